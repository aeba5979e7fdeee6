"""The gamebook's printed sheet: the character on the front, the skill tree and the notes on the back, then the map."""

from ...core.messages import Text, grouped, joined, msg, sentences
from ...core.notes import notes
from ...core.sums import Sum
from ...paper.page import BLUE, GOLD, INK, LEFT, RED, RIGHT, RULE, SOFT, WASH, WIDTH, Page
from ...paper.pen import Color
from ...table.table import Table
from .printed_map import draw_map
from .rules import atlas, trail
from .rules.sheet import LEVELS, Sheet
from .rules.skills import PROFESSIONS, Profession
from .rules.wording import (
    DEFENSE,
    GOLD_PIECES,
    HIT_POINTS,
    MAGIC_POINTS,
    SLOT_LOOKS,
    STRENGTH,
    item_effects,
    item_label,
    points_to_spend,
)
from .text import companion_in_words, counters_in_words, describe_fight, next_level, standing

_GAP = 3
_COLUMN = (WIDTH - 3 * _GAP) / 4
_HALF = WIDTH / 2
_BOX_HEIGHT = 16
_BOX_PITCH = _BOX_HEIGHT + _GAP
_TRAIL_SHOWN = 20
_MOST_SQUARES_DRAWN = 30


def draw(page: Page, table: Table[Sheet]) -> None:
    sheet = table.state
    _title(page, sheet)
    _pool(page, "hearts", RED, sheet.hp, sheet.maximum, HIT_POINTS)
    _pool(page, "magic-swirl", BLUE, sheet.mp, sheet.maximum, MAGIC_POINTS)
    _attributes(page, sheet)
    _experience(page, sheet)
    _equipment(page, sheet)
    _bag(page, sheet)
    _companion(page, sheet)
    _section(page, msg("Trail"), joined(trail.recent(table.situation, _TRAIL_SHOWN), "  ›  "))
    _section(page, msg("Fight"), sentences(*describe_fight(sheet)))
    page.turn()
    page.y -= 10
    _skill_tree(page, sheet)
    _section(page, msg("Counters"), counters_in_words(sheet))
    page.notes(notes(table.situation))
    known = atlas.chart(table.situation)
    if len(known.places) > 1:
        draw_map(page, known, sheet.panel)


def _section(page: Page, heading: Text, text: Text) -> None:
    if text:
        page.heading(heading, room=5)
        page.paragraph(text)


def _title(page: Page, sheet: Sheet) -> None:
    page.icon("wolf-howl", LEFT, 17, 17)
    page.text(LEFT + 21, 26, sheet.name, 24, "bold", width=WIDTH - 62)
    page.text(LEFT + 21, 33, standing(sheet), 12, "italic", SOFT)
    width = page.text(RIGHT, 26, grouped(sheet.gold), 20, "bold", align=1)
    page.icon("two-coins", RIGHT - width - 11, 19, 9, GOLD)
    page.text(RIGHT, 33, GOLD_PIECES, 9, "heading", SOFT, align=1)
    page.y = 42


def _number(page: Page, x: float, icon: str, color: Color, value: int, label: Text) -> None:
    page.icon(icon, x, page.y, 9, color)
    page.text(x + 17, page.y + 7, str(value), 20, "bold", color, width=12, align=0.5)
    page.text(x + 26, page.y + 2.5, label, 9, "heading", SOFT)


def _pool(page: Page, icon: str, color: Color, points: int, most: int, label: Text) -> None:
    _number(page, LEFT, icon, color, points, label)
    page.pips(LEFT + 26, page.y + 7.3, points, most, color, pitch=7.5)
    page.y += 14


def _attributes(page: Page, sheet: Sheet) -> None:
    left = _attribute(page, LEFT, "biceps", sheet.strength, STRENGTH)
    right = _attribute(page, LEFT + _HALF, "checked-shield", sheet.defense, DEFENSE)
    page.y += 4 + max(left, right)


def _attribute(page: Page, x: float, icon: str, parts: Sum, label: Text) -> float:
    """Returns the height of its explanation."""
    _number(page, x, icon, INK, parts.total, label)
    lines = page.wrapped(str(parts), _HALF - 29, 10, "italic")
    for row, line in enumerate(lines):
        page.text(x + 26, page.y + 7.5 + 4.2 * row, line, 10, "italic", SOFT)
    return 4.2 * len(lines)


def _experience(page: Page, sheet: Sheet) -> None:
    page.heading(msg("Experience"), msg("{xp} XP: {next_level}", xp=sheet.xp, next_level=next_level(sheet)), room=30)
    per_column = LEVELS // 2
    room = _HALF - 22
    for section in range(LEVELS):
        column, row = divmod(section, per_column)
        x = LEFT + _HALF * column
        y = page.y + 4 + 5.6 * row
        page.text(x, y, msg("Level {level}", level=section + 1), 8.5, "heading", SOFT, width=17)
        if section >= len(sheet.squares):
            page.line(x + 18, y, x + 18 + room, y)
            continue
        squares = sheet.squares[section]
        filled = min(squares, max(0, sheet.xp - sum(sheet.squares[:section])))
        if squares <= _MOST_SQUARES_DRAWN:
            page.pips(x + 18, y - 1.1, filled, squares, INK, min(4.2, room / squares), square=True)
        else:
            page.text(x + 18, y, msg("{filled} of {squares} squares", filled=filled, squares=squares), 10)
    page.y += 5.6 * per_column - 1


def _equipment(page: Page, sheet: Sheet) -> None:
    page.heading(msg("Equipment"), room=2 * _BOX_PITCH)
    for index, (slot, look) in enumerate(SLOT_LOOKS.items()):
        row, column = divmod(index, 4)
        x = LEFT + (_COLUMN + _GAP) * column
        y = page.y + _BOX_PITCH * row
        item = sheet.worn(slot)
        if item:
            page.box(x, y, _COLUMN, _BOX_HEIGHT, SOFT, WASH)
            page.text(x + 2.5, y + 9.4, item.name, 11, "bold", width=_COLUMN - 5)
            page.text(x + 2.5, y + 13.6, item_effects(item), 9, "italic", SOFT, width=_COLUMN - 5)
        else:
            page.box(x, y, _COLUMN, _BOX_HEIGHT)
        page.text(x + 2.5, y + 4.4, look.name, 8, "heading", SOFT)
    page.y += _BOX_PITCH + _BOX_HEIGHT - 1


def _bag(page: Page, sheet: Sheet) -> None:
    page.heading(msg("Bag"), msg("{held} of {size}", held=len(sheet.bag), size=sheet.bag_size))
    room = _HALF - _GAP
    for index in range(sheet.bag_size):
        column = index % 2
        if column == 0:
            page.need(7)
            page.y += 7
        x = LEFT + (_HALF + _GAP) * column
        page.line(x, page.y, x + room, page.y)
        if index < len(sheet.bag):
            item = sheet.bag[index]
            used = page.text(x + room, page.y - 1.6, item_effects(item), 9, "italic", RED, width=room / 2, align=1)
            page.text(x, page.y - 1.6, item_label(item), width=room - used - 2)


def _companion(page: Page, sheet: Sheet) -> None:
    page.heading(msg("Animal Companion"), room=6)
    if sheet.companion:
        page.paragraph(companion_in_words(sheet))
    else:
        page.y += 6
        page.line(LEFT, page.y, RIGHT, page.y)


def _skill_tree(page: Page, sheet: Sheet) -> None:
    """It grows upward: the base professions below, the advanced ones above."""
    page.heading(msg("Skill Tree"), points_to_spend(sheet))
    professions = PROFESSIONS.values()
    columns = 1 + max(profession.column for profession in professions)
    pitch = (WIDTH + _GAP) / columns
    width = pitch - _GAP
    tier = _BOX_PITCH * max(len(profession.skills) for profession in professions) + 4
    link = 12
    upper_foot = page.y + 1 + tier
    lower_foot = upper_foot + link + tier
    for profession in professions:
        x = LEFT + pitch * profession.column
        _profession(page, sheet, profession, x, upper_foot if profession.parents else lower_foot, width)
        for parent in (PROFESSIONS[parent] for parent in profession.parents):
            parent_top = lower_foot - 4 - _BOX_PITCH * len(parent.skills)
            page.line(x + width / 2, upper_foot, LEFT + pitch * parent.column + width / 2, parent_top, SOFT, 0.35)
    page.y = lower_foot - 1


def _profession(page: Page, sheet: Sheet, profession: Profession, x: float, foot: float, width: float) -> None:
    middle = x + width / 2
    page.text(middle, foot - 2, profession.name, 10, "heading", align=0.5, width=width)
    for rank, skill in enumerate(profession.skills, 1):
        y = foot - 4 - rank * _BOX_PITCH
        owned = skill.id in sheet.skills
        page.box(x, y, width, _BOX_HEIGHT, INK if owned else RULE, WASH if owned else None)
        page.pips(x + 2, y + 3.5, owned, 1, INK, pitch=4, square=True)
        page.text(x + 6.3, y + 4.6, skill.name, 10, "bold", width=width - 8)
        for index, line in enumerate(page.wrapped(skill.text, width - 4, 7.5)):
            page.text(x + 2, y + 8.4 + 3 * index, line, 7.5, color=SOFT)
        if rank > 1:
            page.line(middle, y + _BOX_HEIGHT, middle, y + _BOX_PITCH, SOFT, 0.35)
