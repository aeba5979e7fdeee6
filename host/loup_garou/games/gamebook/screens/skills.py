"""The skill tree. It grows upward, as on the printed sheet."""

from itertools import pairwise

from ...rules.gamebook import growth
from ...rules.gamebook.sheet import Sheet
from ...rules.gamebook.skills import PROFESSIONS, Skill
from ...rules.words import counted
from ...table.grammar import command
from ..kit.box import Box
from ..kit.dialogs import Menu
from ..kit.look import BOLD, CAPS, ITALIC, SMALL, TITLE, mix
from ..kit.ui import Action, Ui
from ..kit.widgets import link, tick
from ..play import Play
from . import numbers
from .looks import skill_icon

_BASE = [profession for profession in PROFESSIONS.values() if not profession.parents]
_ADVANCED = [profession for profession in PROFESSIONS.values() if profession.parents]


def draw_skills(ui: Ui, box: Box, play: Play[Sheet]) -> None:
    sheet, colors = play.table.state, ui.palette
    roomy = box.h > 640
    head, tree = ui.paper(box).cut_top(44 if roomy else 30, 2)
    width = ui.text("Skills", head, TITLE if roomy else TITLE.at(24))
    points = f"{counted(sheet.skill_points, 'Skill Point')} to spend"
    color = colors.accent if sheet.skill_points else colors.soft
    width += link(
        ui,
        head.cut_left(width + 20)[1].inset(0, 2),
        numbers.change(play, "skill-points"),
        BOLD.at(19),
        color,
        text=points,
    )
    parents = "both professions" if sheet.house.both_parents else "either profession"
    advice = f"Start at the bottom. Where two links meet, {parents} must be complete."
    ui.text(advice, head.cut_left(width + 40)[1], ITALIC, colors.soft, "right")

    gap, bridge = (14, 46) if roomy else (7, 28)
    height = (tree.h - 48 - bridge - 4 * gap) / 6
    boxes: dict[str, Box] = {}
    for column, base, advanced in zip(tree.columns(len(_BASE), 26 if roomy else 14), _BASE, _ADVANCED, strict=True):
        ui.text(base.name, column.cut_bottom(22)[0], CAPS.at(16), colors.accent, "center")
        ui.text(advanced.name, column.row(0, 22), CAPS.at(16), colors.accent, "center")
        for rank, skill in enumerate(base.skills + advanced.skills):
            rise = 24 + rank * (height + gap) + (bridge - gap if rank >= len(base.skills) else 0)
            boxes[skill.id] = column.row(column.h - rise - height, height)
    _links(ui, boxes, sheet)
    for profession in _BASE + _ADVANCED:
        for skill in profession.skills:
            _box(ui, boxes[skill.id], skill, play)


def _links(ui: Ui, boxes: dict[str, Box], sheet: Sheet) -> None:
    links = [link for profession in PROFESSIONS.values() for link in pairwise(profession.skills)]
    links += [(PROFESSIONS[parent].skills[-1], child.skills[0]) for child in _ADVANCED for parent in child.parents]
    for lower, upper in sorted(links, key=lambda link: link[0].id in sheet.skills):
        below, above = boxes[lower.id], boxes[upper.id]
        aside = 0 if below.x == above.x else below.w * 0.3
        (x0, y0), (x1, y1) = (below.center[0] + aside, below.y), (above.center[0] - aside, above.bottom)
        shares = [step / 16 for step in range(17)] if aside else [0, 1]
        curve = [(x0 + (x1 - x0) * t * t * (3 - 2 * t), y0 + (y1 - y0) * t * (1.5 - t * (1.5 - t))) for t in shares]
        owned = lower.id in sheet.skills
        ui.line(curve, ui.palette.accent if owned else ui.palette.line, 3 if owned else 2)


def _action(play: Play[Sheet], skill: Skill) -> Action:
    if skill.id not in play.table.state.skills:
        return play.move(skill.name, command("learn", skill=skill.id), hint="Learn it, for one Skill Point")

    def actions() -> list[Action | None]:
        cast = [play.move("Cast", command("cast", spell=skill.id), icon=skill_icon(skill))] if skill.is_spell else []
        return [
            *cast,
            play.move("Forget it, and take the point back", command("forget", skill=skill.id), icon="trash-can"),
        ]

    return Action(skill.name, lambda: play.ui.open(Menu(skill.name, actions, skill.text)))


def _box(ui: Ui, box: Box, skill: Skill, play: Play[Sheet]) -> None:
    sheet, colors, action = play.table.state, ui.palette, _action(play, skill)
    owned, locked = skill.id in sheet.skills, growth.lock(sheet, skill) is not None
    hot = ui.control(box, action).hot and not action.why_not
    if owned:
        ui.plate(box, mix(colors.ink, colors.accent, 0.25 if hot else 0.08))
        ink, soft, mark = colors.card, colors.ground, colors.card
    elif locked:
        ui.plate(box, None, colors.line)
        ink, soft, mark = colors.soft, colors.soft, colors.line
    else:
        ui.plate(
            box, colors.card, colors.soft if action.why_not else colors.accent, 8, 1 if action.why_not else 2 + hot
        )
        ink, soft, mark = colors.ink, colors.soft, colors.accent
    roomy = box.h >= 72 and box.w > 250
    picture, words = box.inset(12 if roomy else 8, 0).cut_left(38 if roomy else 20, 12 if roomy else 7)
    room, top = (words, 24) if roomy else (box.inset(8, 0), 19)
    style = SMALL if roomy and len(ui.wrap(skill.text, room.w, SMALL)) <= 2 else SMALL.at(13)
    lines = min(int((box.h - top - 2) / style.leading), len(ui.wrap(skill.text, room.w, style)))
    title = words.middle(words.w, top + lines * style.leading).row(0, top)
    ui.icon(skill_icon(skill), picture if roomy else picture.row(title.y - picture.y, top), mark)
    state, title = title.cut_right(18 if owned or locked else 42, 4)
    ui.text(skill.name, title, BOLD.at(19 if roomy else 16), ink)
    ui.paragraph(skill.text, room.row(title.bottom - room.y, 0), style, soft, most=lines)
    if owned:
        tick(ui, state.center, 13, ink)
    elif locked:
        ui.icon("padlock", state.middle(15), colors.soft)
    else:
        ui.text("Open" if action.why_not else "Learn", state, BOLD.at(15), soft if action.why_not else mark, "right")
