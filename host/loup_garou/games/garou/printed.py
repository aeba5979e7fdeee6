"""Garou's printed sheet: the character first, then items, spirits and notes on as many pages as they need."""

from collections.abc import Sequence

from ...core.notes import notes
from ...paper.page import BLUE, INK, LEFT, RED, RIGHT, RULE, SOFT, WASH, WIDTH, Page
from ...paper.pen import Color
from ...table.table import Table
from .rules import cast, forms, gifts, health, items, ledger, notice, reminders, renown, spirits
from .rules.english import titled
from .rules.table import SHIFT_DIFFICULTY
from .rules.terms import CATEGORIES, FORMS, POOLS
from .rules.world import World
from .text import asset_lists, trait_names

_GREEN: Color = (24, 88, 72)
_GAP = 4
_THIRD = (WIDTH - 2 * _GAP) / 3
_HALF = (WIDTH - _GAP) / 2
_MOST_PIPS = 20


def draw(page: Page, table: Table[World]) -> None:
    world = table.state
    character = world.character
    page.accent = _GREEN
    _title(page, world)
    _attributes(page, world)
    _pools(page, world)
    _health(page, world)
    _forms(page, world)
    _renown(page, world)
    _ruled(page, "Abilities", [(each.name, f"{each.left} of {each.levels}") for each in character.abilities])
    _ruled(page, "Gifts and Rites", [(gift.name, gifts.described(character, gift)) for gift in character.gifts])
    _paragraphs(
        page, "Backgrounds, Merits and Flaws", [f"{name}: {words}" for name, words in asset_lists(character).items()]
    )
    scars = [f"{number}. {scar.kind.title()}. {scar.text}" for number, scar in enumerate(character.scars, 1)]
    _paragraphs(page, "Battle Scars", scars)
    _items(page, world)
    _paragraphs(page, "Elder Notice", notice.contents(character.notice))
    owed = [reminder.text for reminder in reminders.of(world, character)]
    _paragraphs(page, "Under Way", owed + [reminders.lasting(world, effect) for effect in character.effects])
    _paragraphs(page, "Remarks", character.notes)
    _paragraphs(page, "Ledger", [entry.in_words for entry in reversed(ledger.entries(table.situation, character.id))])
    _cast(page, world)
    _spirits(page, world)
    page.notes(notes(table.situation))


def _title(page: Page, world: World) -> None:
    character = world.character
    page.icon("triple-claws", LEFT, 18, 15, _GREEN)
    page.text(LEFT + 20, 25, character.name, 24, "bold", width=WIDTH - 20)
    used = page.text(RIGHT, 32, world.clock.in_words, 9, "italic", SOFT, width=WIDTH / 2, align=1)
    page.text(LEFT + 20, 32, character.standing, 12, "italic", SOFT, width=WIDTH - used - 24)
    page.y = 33
    if company := cast.company(character):
        page.y += 4.5
        page.text(LEFT + 20, page.y, company, 10, "italic", SOFT, width=WIDTH - 20)


def _rating(page: Page, column: int, label: str, current: int, full: int, color: Color, square: bool = False) -> None:
    x = LEFT + (_THIRD + _GAP) * column
    page.text(x, page.y + 4, label, 9.5, "heading", SOFT)
    page.text(x + _THIRD - 2, page.y + 4, f"{current} of {full}", 12, "bold", color, align=1)
    if 0 < full <= _MOST_PIPS:
        page.pips(x, page.y + 8.5, current, full, color, min(5.4, (_THIRD - 1) / full), square)


def _attributes(page: Page, world: World) -> None:
    character = world.character
    page.heading("Attributes")
    names = []
    for column, category in enumerate(CATEGORIES):
        held = character.attribute(world.table, category)
        _rating(
            page,
            column,
            category.title(),
            held.total,
            character.full_attribute(world.table, category),
            INK,
            square=True,
        )
        words = [str(held)] if len(held) > 1 else []
        words.append(trait_names(character.own_traits(category)))
        names.append([line for text in words for line in page.wrapped(text, _THIRD - 2, 9.5, "italic")])
    page.y += 11.5
    for row in range(max(map(len, names))):
        page.need(4)
        page.y += 4
        for column, lines in enumerate(names):
            for line in lines[row : row + 1]:
                page.text(LEFT + (_THIRD + _GAP) * column, page.y, line, 9.5, "italic", SOFT)
    if negatives := trait_names(character.negative_traits):
        page.y += 1
        page.paragraph(f"Negative Traits: {negatives}", 10)


def _pools(page: Page, world: World) -> None:
    character = world.character
    page.heading("Pools")
    for column, (pool, color) in enumerate(zip(POOLS, (RED, BLUE, _GREEN), strict=True)):
        _rating(page, column, pool.title(), character.pools[pool].current, character.pools[pool].permanent, color)
    page.y += 9


def _health(page: Page, world: World) -> None:
    character = world.character
    page.heading("Health", health.condition(character, world.table), room=16)
    track = world.table.track
    pitch = WIDTH / len(track)
    size = min(8, pitch - 1)
    for index, level in enumerate(track):
        middle = LEFT + pitch * (index + 0.5)
        page.box(middle - size / 2, page.y + 1, size, size, SOFT, radius=1)
        for wound in character.wounds[index : index + 1]:
            page.text(middle, page.y + 1 + size * 0.72, wound[0].upper(), size * 1.8, "bold", RED, align=0.5)
        if index == track.index(level):
            span = pitch * track.count(level)
            page.line(middle - pitch / 2 + 1, page.y + 10.5, middle - pitch / 2 + span - 1, page.y + 10.5)
            label = titled(level).removesuffix(" Wounded").replace("Mortally", "Mortal")
            page.text(middle + (span - pitch) / 2, page.y + 14, label, 8.5, color=SOFT, width=span - 1, align=0.5)
    page.y += 12.5


def _forms(page: Page, world: World) -> None:
    character = world.character
    page.heading("Forms", f"{character.form.title()}: {forms.nature(character)}", room=14)
    width = (WIDTH + _GAP) / len(FORMS) - _GAP
    for index, form in enumerate(FORMS):
        x = LEFT + (width + _GAP) * index
        page.box(x, page.y, width, 12, *((INK, WASH) if form == character.form else (RULE, None)))
        name = f"{form.title()} (breed)" if form == character.breed_form else form.title()
        page.text(x + width / 2, page.y + 5.2, name, 11, "bold", align=0.5)
        facts = (
            f"+{character.form_traits(world.table, form)} Physical · shift {world.table.number(SHIFT_DIFFICULTY[form])}"
        )
        page.text(x + width / 2, page.y + 9.6, facts, 8.5, "italic", SOFT, width=width - 2, align=0.5)
    page.y += 10.5


def _renown(page: Page, world: World) -> None:
    character = world.character
    page.heading("Renown", f"{renown.rank_name(character.rank)} · {character.xp:,} XP", room=6)
    page.y += 4
    for column, (kind, has) in enumerate(character.renown.items()):
        x = LEFT + (_THIRD + _GAP) * column
        x += page.text(x, page.y, kind.title(), 9.5, "heading", SOFT) + 2
        x += page.text(x, page.y, str(has.permanent), 14, "bold") + 2
        page.text(x, page.y, f"and {has.temporary:,} temporary", 9.5, "italic", SOFT, width=_THIRD - 24)
    page.y -= 1


def _ruled(page: Page, title: str, entries: Sequence[tuple[str, str]]) -> None:
    """Two columns of ruled lines, with some left blank to write on."""
    page.heading(title, room=6)
    page.y -= 1
    for index in range(len(entries) // 2 * 2 + 2):
        if index % 2 == 0:
            page.need(6)
            page.y += 6
        x = LEFT + (_HALF + _GAP) * (index % 2)
        page.line(x, page.y, x + _HALF, page.y)
        for name, aside in entries[index : index + 1]:
            used = page.text(x + _HALF, page.y - 1.4, aside, 9, "italic", SOFT, width=_HALF * 0.66, align=1)
            page.text(x, page.y - 1.4, name, width=_HALF - used - 2)
    page.y -= 1.5


def _paragraphs(page: Page, title: str, texts: Sequence[str]) -> None:
    if texts:
        page.heading(title, room=6)
    for text in texts:
        page.paragraph(text, 10.5)


def _entry(page: Page, name: str, facts: list[str], text: str) -> None:
    page.need(12)
    page.y += 5.5
    aside = "; ".join(filter(None, facts))
    used = page.text(RIGHT, page.y, aside, 9, "italic", SOFT, width=WIDTH * 0.7, align=1)
    page.text(LEFT, page.y, name, 11, "bold", width=WIDTH - used - 3)
    if text:
        page.paragraph(text, 9.5, color=SOFT)


def _items(page: Page, world: World) -> None:
    character = world.character
    if character.items:
        page.heading("Fetishes and Talens")
    for item in character.items:
        design = world.design(item.design)
        _entry(page, design.name, [design.rating, items.status(world, item)], design.text)


def _cast(page: Page, world: World) -> None:
    others = [character for character in world.cast if character.id != world.present]
    _paragraphs(
        page, "The Rest of the Cast", [f"{each.name}: {cast.at_a_glance(each, world.table)}" for each in others]
    )


def _spirits(page: Page, world: World) -> None:
    if world.spirits:
        page.heading("Spirits")
    for spirit in world.spirits:
        facts = [spirit.kind.title(), spirits.ratings(spirit), spirits.status(spirit)]
        _entry(page, spirit.name, facts, f"It {spirits.strengths(spirit)}.")
