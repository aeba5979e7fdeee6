"""The gamebook's printed sheet: the character on the front, the skill tree and the notes on the back."""

from ..rules.gamebook import trail
from ..rules.gamebook.items import effects
from ..rules.gamebook.sheet import LEVELS, SLOTS, Sheet
from ..rules.gamebook.skills import PROFESSIONS, Profession
from ..rules.words import counted
from ..table.games.gamebook.reading import describe_fight, next_level, standing
from ..table.table import Table
from .page import BLUE, GOLD, INK, LEFT, RED, RIGHT, RULE, SOFT, WASH, WIDTH, Page

_GAP = 3
_COLUMN = (WIDTH - 3 * _GAP) / 4
_HALF = WIDTH / 2
_BOX_HEIGHT = 16


def draw(page: Page, table: Table[Sheet]) -> None:
    sheet = table.state
    _title(page, sheet)
    _numbers(page, sheet)
    _experience(page, sheet)
    _equipment(page, sheet)
    _bag(page, sheet)
    _companion(page, sheet)
    if panels := trail.recent(sheet, table.save, 20):
        page.heading("Trail", room=5)
        page.paragraph("  ›  ".join(map(str, panels)))
    if sheet.fight:
        page.heading("Fight", room=5)
        page.paragraph(" ".join(describe_fight(sheet)))
    page.turn()
    page.y -= 10
    _skill_tree(page, sheet)
    page.notes(table.save)


def _title(page: Page, sheet: Sheet) -> None:
    page.icon("wolf-howl", LEFT, 17, 17)
    page.text(LEFT + 21, 26, sheet.name, 24, "bold", width=WIDTH - 62)
    page.text(LEFT + 21, 33, standing(sheet), 12, "italic", SOFT)
    width = page.text(RIGHT, 26, f"{sheet.gold:,}", 20, "bold", align=1)
    page.icon("two-coins", RIGHT - width - 11, 19, 9, GOLD)
    page.text(RIGHT, 33, "Gold Pieces", 9, "heading", SOFT, align=1)
    page.y = 42


def _number(page: Page, x: float, icon: str, color: tuple[int, int, int], value: int, label: str) -> None:
    page.icon(icon, x, page.y, 9, color)
    page.text(x + 17, page.y + 7, str(value), 20, "bold", color, width=12, align=0.5)
    page.text(x + 26, page.y + 2.5, label, 9, "heading", SOFT)


def _numbers(page: Page, sheet: Sheet) -> None:
    for icon, color, value, label in (
        ("hearts", RED, sheet.hp, "Hit Points"),
        ("magic-swirl", BLUE, sheet.mp, "Magic Points"),
    ):
        _number(page, LEFT, icon, color, value, label)
        page.pips(LEFT + 26, page.y + 7.3, value, sheet.maximum, color, pitch=7.5)
        page.y += 14
    rows = 1
    for x, icon, parts, label in (
        (LEFT, "biceps", sheet.strength, "Strength"),
        (LEFT + _HALF, "checked-shield", sheet.defense, "Defense"),
    ):
        _number(page, x, icon, INK, parts.total, label)
        lines = page.wrapped(str(parts), _HALF - 29, 10, "italic")
        rows = max(rows, len(lines))
        for row, line in enumerate(lines):
            page.text(x + 26, page.y + 7.5 + 4.2 * row, line, 10, "italic", SOFT)
    page.y += 4 + 4.2 * rows


def _experience(page: Page, sheet: Sheet) -> None:
    page.heading("Experience", f"{sheet.xp} XP: {next_level(sheet)}", room=30)
    per_column, room = LEVELS // 2, _HALF - 22
    for section in range(LEVELS):
        x, y = LEFT + _HALF * (section // per_column), page.y + 4 + 5.6 * (section % per_column)
        page.text(x, y, f"Level {section + 1}", 8.5, "heading", SOFT)
        if section >= len(sheet.squares):
            page.line(x + 18, y, x + 18 + room, y)
            continue
        squares = sheet.squares[section]
        filled = min(squares, max(0, sheet.xp - sum(sheet.squares[:section])))
        if squares <= 30:
            page.pips(x + 18, y - 1.1, filled, squares, INK, min(4.2, room / squares), square=True)
        else:
            page.text(x + 18, y, f"{filled} of {squares} squares", 10)
    page.y += 5.6 * per_column - 1


def _equipment(page: Page, sheet: Sheet) -> None:
    page.heading("Equipment", room=2 * _BOX_HEIGHT + _GAP)
    for index, slot in enumerate(SLOTS):
        x, y = LEFT + (_COLUMN + _GAP) * (index % 4), page.y + (_BOX_HEIGHT + _GAP) * (index // 4)
        item = sheet.worn(slot)
        page.box(x, y, _COLUMN, _BOX_HEIGHT, *((SOFT, WASH) if item else (RULE, None)))
        page.text(x + 2.5, y + 4.4, slot.capitalize(), 8, "heading", SOFT)
        if item:
            page.text(x + 2.5, y + 9.4, item.name, 11, "bold", width=_COLUMN - 5)
            page.text(x + 2.5, y + 13.6, effects(item), 9, "italic", SOFT, width=_COLUMN - 5)
    page.y += 2 * _BOX_HEIGHT + _GAP - 1


def _bag(page: Page, sheet: Sheet) -> None:
    page.heading("Bag", f"{len(sheet.bag)} of {sheet.bag_size}")
    room = _HALF - _GAP
    for index in range(sheet.bag_size):
        if index % 2 == 0:
            page.need(7)
            page.y += 7
        x = LEFT + (_HALF + _GAP) * (index % 2)
        page.line(x, page.y, x + room, page.y)
        for item in sheet.bag[index : index + 1]:
            used = page.text(x + room, page.y - 1.6, effects(item), 9, "italic", RED, width=room / 2, align=1)
            page.text(x, page.y - 1.6, item.name, width=room - used - 2)


def _companion(page: Page, sheet: Sheet) -> None:
    page.heading("Animal Companion", room=6)
    if companion := sheet.companion:
        page.paragraph(" · ".join(filter(None, [companion.name, companion.bonus, effects(companion)])))
    else:
        page.y += 6
        page.line(LEFT, page.y, RIGHT, page.y)


def _skill_tree(page: Page, sheet: Sheet) -> None:
    """It grows upward: the base professions below, the advanced ones above."""
    page.heading("Skill Tree", f"{counted(sheet.skill_points, 'Skill Point')} to spend")
    tier, link = 3 * (_BOX_HEIGHT + _GAP) + 4, 12
    places = {}
    for advanced in (True, False):
        row = [profession for profession in PROFESSIONS.values() if bool(profession.parents) == advanced]
        for column, profession in enumerate(row):
            places[profession.name] = LEFT + (_COLUMN + _GAP) * column, page.y + 1 + (0 if advanced else tier + link)
            _profession(page, sheet, profession, *places[profession.name])
    for profession in PROFESSIONS.values():
        x, y = places[profession.name]
        for parent_x, parent_y in (places[parent] for parent in profession.parents):
            page.line(x + _COLUMN / 2, y + tier, parent_x + _COLUMN / 2, parent_y, SOFT, 0.35)
    page.y += 2 * tier + link


def _profession(page: Page, sheet: Sheet, profession: Profession, x: float, top: float) -> None:
    for row, skill in enumerate(reversed(profession.skills)):
        y, owned = top + row * (_BOX_HEIGHT + _GAP), skill.id in sheet.skills
        page.box(x, y, _COLUMN, _BOX_HEIGHT, *((INK, WASH) if owned else (RULE, None)))
        page.pips(x + 2, y + 3.5, owned, 1, INK, pitch=4, square=True)
        page.text(x + 6.3, y + 4.6, skill.name, 10, "bold", width=_COLUMN - 8)
        for index, line in enumerate(page.wrapped(skill.text, _COLUMN - 4, 7.5)):
            page.text(x + 2, y + 8.4 + 3 * index, line, 7.5, color=SOFT)
        if row:
            page.line(x + _COLUMN / 2, y - _GAP, x + _COLUMN / 2, y, SOFT, 0.35)
    page.text(x + _COLUMN / 2, top + 3 * (_BOX_HEIGHT + _GAP) + 2, profession.name, 10, "heading", align=0.5)
