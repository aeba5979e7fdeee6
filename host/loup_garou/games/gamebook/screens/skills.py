"""The skill tree. It grows upward, as on the printed sheet."""

from itertools import pairwise

from ....core.messages import Text, joined, msg, msg_in, plural
from ....window.kit import (
    BOLD,
    CAPS,
    FIELD,
    FILL,
    ICON,
    ITALIC,
    LARGE,
    LINE,
    SMALL,
    TITLE,
    Action,
    Box,
    Point,
    Space,
    Ui,
    link,
    menu,
    mix,
    numbered,
    tick,
)
from ..offers import Group
from ..offers.sheet import for_skill
from ..rules.corrections import CorrectSkillPoints
from ..rules.learning import lock
from ..rules.sheet import Sheet
from ..rules.skills import PROFESSIONS, SKILLS, Skill
from .controls import Controls
from .skill_odds import SkillOdds

_ROOMY_PAGE = 600
_ROOMY_BOX = (270, 72)
_PROFESSION = CAPS.at(16)
_FINE_PRINT = SMALL.at(13)  # a small window has 24 boxes to explain
_CURVE_STEPS = 16


def draw_skills(controls: Controls, odds: SkillOdds, ui: Ui, box: Box) -> None:
    roomy = box.h > _ROOMY_PAGE
    head, tree = box.stack(TITLE.leading if roomy else LINE, FILL, gap=Space.XS)
    _draw_head(controls, odds, ui, head)
    boxes = _lay_out(ui, tree, roomy)
    _draw_links(ui, boxes, controls.sheet)
    for skill in SKILLS.values():
        _draw_box(controls, odds, ui, boxes[skill.id], skill)


def _draw_head(controls: Controls, odds: SkillOdds, ui: Ui, box: Box) -> None:
    sheet = controls.sheet
    title = msg("Skills")
    points = plural("{count} Skill Point to spend", "{count} Skill Points to spend", sheet.skill_points)
    if sheet.house.both_parents:
        advice = msg("Start at the bottom. Where two lines meet, you need both professions.")
    else:
        advice = msg("Start at the bottom. Where two lines meet, either profession will do.")
    name, count, remark = box.row(ui.width(title, TITLE), ui.width(points, LARGE), FILL, gap=Space.XL)
    ui.text(title, name, TITLE)
    color = ui.palette.accent if sheet.skill_points else ui.palette.soft
    link(ui, count, controls.only(Group.NUMBER, CorrectSkillPoints), LARGE, color, text=points)
    if heading := odds.heading():
        link(ui, remark, heading, ITALIC, ui.palette.good, "right")
    else:
        ui.text(advice, remark, ITALIC, ui.palette.soft, "right")


def _lay_out(ui: Ui, box: Box, roomy: bool) -> dict[str, Box]:
    """Writes the professions' names, and returns each skill's box."""
    professions = PROFESSIONS.values()
    upper_rows = max(len(each.skills) for each in professions if each.parents)
    lower_rows = max(len(each.skills) for each in professions if not each.parents)
    columns = box.columns(1 + max(each.column for each in professions), Space.XL if roomy else Space.M)
    gap = Space.M if roomy else Space.XS + 2
    bridge = Space.XL if roomy else Space.M
    boxes: dict[str, Box] = {}
    for profession in professions:
        top_name, middle, bottom_name = columns[profession.column].stack(LINE, FILL, LINE, gap=0)
        cells = middle.stack(*[FILL] * upper_rows, bridge, *[FILL] * lower_rows, gap=gap)
        own = cells[:upper_rows] if profession.parents else cells[-lower_rows:]
        name = top_name if profession.parents else bottom_name
        ui.text(profession.name, name, _PROFESSION, ui.palette.accent, "center")
        boxes |= {skill.id: cell for skill, cell in zip(profession.skills, reversed(own), strict=False)}
    return boxes


def _draw_links(ui: Ui, boxes: dict[str, Box], sheet: Sheet) -> None:
    links: list[tuple[Skill, Skill]] = []
    for profession in PROFESSIONS.values():
        links += pairwise(profession.skills)
        links += [(PROFESSIONS[parent].skills[-1], profession.skills[0]) for parent in profession.parents]
    for lower, upper in sorted(links, key=lambda link: link[0].id in sheet.skills):
        owned = lower.id in sheet.skills
        way = _way_up(boxes[lower.id], boxes[upper.id])
        ui.line(way, ui.palette.accent if owned else ui.palette.line, 3 if owned else 2)


def _way_up(below: Box, above: Box) -> list[Point]:
    if below.x == above.x:
        return [(below.center[0], below.y), (above.center[0], above.bottom)]
    aside = below.w * (0.3 if above.x > below.x else -0.3)
    start = below.center[0] + aside
    width = above.center[0] - aside - start
    height = above.bottom - below.y
    shares = [step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
    return [(start + width * t * t * (3 - 2 * t), below.y + height * t * (1.5 - t * (1.5 - t))) for t in shares]


def _action(controls: Controls, skill: Skill) -> Action:
    def choices() -> list[Action]:
        return controls.tried(for_skill(controls.sheet, skill))

    if skill.id in controls.sheet.skills:
        return menu(controls.ui, skill.name, lambda: numbered(choices()), note=skill.text)
    return choices()[0]


def _draw_box(controls: Controls, odds: SkillOdds, ui: Ui, box: Box, skill: Skill) -> None:
    controller = controls.controller
    colors = ui.palette
    action = controller.cached((Action, skill), lambda: _action(controls, skill))
    owned = skill.id in controls.sheet.skills
    locked = not owned and controller.cached((lock, skill), lambda: lock(controls.sheet, skill)) is not None
    effect = odds.of(skill)
    if effect:
        action = action._replace(hint=joined([action.hint, effect.in_full], "\n"))
    hot = ui.control(box, action).hot and not action.why_not
    if owned:
        ui.plate(box, mix(colors.ink, colors.accent, 0.25 if hot else 0.08))
        corner = _draw_words(ui, box, skill, ICON, colors.card, colors.ground, colors.card)
        tick(ui, corner.center, 13, colors.card)
    elif locked:
        ui.plate(box, None, colors.line)
        corner = _draw_words(ui, box, skill, ICON, colors.soft, colors.soft, colors.line)
        ui.icon("padlock", corner.middle(Space.L), colors.soft)
    else:
        color = colors.soft if action.why_not else colors.accent
        ui.plate(box, colors.card, color, width=1 if action.why_not else 2 + hot)
        state: Text = msg_in("a skill", "Open") if action.why_not else msg("Learn")
        if effect:
            state = effect.chance
            color = colors.good if effect.helps else colors.soft
        corner = _draw_words(ui, box, skill, ui.width(state, BOLD), colors.ink, colors.soft, colors.accent)
        ui.text(state, corner, BOLD, color, "right")


def _draw_words(ui: Ui, box: Box, skill: Skill, corner_width: float, ink: str, soft: str, mark: str) -> Box:
    """A box's picture, name and text. Returns the corner that is kept for saying how it stands."""
    roomy = box.w > _ROOMY_BOX[0] and box.h >= _ROOMY_BOX[1]
    picture, words = box.inset(Space.M if roomy else Space.S, 0).row(FIELD if roomy else 0, FILL, gap=Space.M)
    name_style = LARGE if roomy else BOLD
    name_height = LINE if roomy else ICON
    style = SMALL if roomy and len(ui.wrap(skill.text, words.w, SMALL)) <= 2 else _FINE_PRINT
    lines = max(1, int((box.h - name_height) / style.leading))
    head, text = words.band(name_height + ui.height(skill.text, words.w, style, lines)).cut_top(name_height)
    small_picture, name, corner = head.row(0 if roomy else ICON, FILL, corner_width, gap=Space.XS)
    ui.icon(skill.icon, picture if roomy else small_picture, mark)
    ui.text(skill.name, name, name_style, ink)
    ui.paragraph(skill.text, text, style, soft, most=lines)
    return corner
