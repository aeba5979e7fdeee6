"""From Grapevine's items to this game's catalogue."""

from collections import defaultdict
from collections.abc import Iterable

from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from ..rules import designs
from ..rules.design import Design
from ..rules.terms import MOST_TRAITS
from ..rules.world import World
from . import remarks
from .records import MOST_LETTERS, Record, Row, number_in, short
from .report import in_a_row, label

_HIGHEST_LEVEL = 9
_ADDED = "Added to the catalogue"
_NOT_ONE = "Passed over, as neither fetish nor talen"
_NO_GNOSIS = f"Passed over, with no Gnosis from 1 to {MOST_TRAITS}"
_CHAPTERS = "Left as the chapter gives it"
_KNOWN = "Left as the catalogue has it"


def key_of(name: str) -> str:
    """Only a whole name counts: a plain "Dagger" is not the Pine Dagger."""
    return fold(short(name)).removeprefix("the-")


def by_key(world: World) -> dict[str, Design]:
    return {key_of(design.name): design for design in world.catalogue}


def add_all(move: Move[World], items: Iterable[Record]) -> list[tuple[str, str]]:
    """Returns what to say, with its cue."""
    catalogue = by_key(move.state)
    names: defaultdict[str, list[str]] = defaultdict(list)
    for item in items:
        outcome, name = _add(move, catalogue, item)
        names[outcome].append(name)
    cues = {_ADDED: Cue.ITEM, _CHAPTERS: Cue.NONE, _KNOWN: Cue.NONE, _NO_GNOSIS: Cue.ASK, _NOT_ONE: Cue.NONE}
    return [(f"{what} ({len(names[what])}): {in_a_row(names[what])}.", cues[what]) for what in cues if names[what]]


def _add(move: Move[World], catalogue: dict[str, Design], item: Record) -> tuple[str, str]:
    name = item.name or "Unnamed"
    types = {fold(item["type"]), fold(item["subtype"])}
    if types.isdisjoint({"fetish", "talen"}):
        return _NOT_ONE, name
    gnosis = _gnosis(item)
    if known := catalogue.get(key_of(name)):
        differs = f" (Gnosis {known.gnosis} and not the file's {gnosis})" if gnosis not in (None, known.gnosis) else ""
        return (_KNOWN if known in move.state.own_designs else _CHAPTERS), name + differs
    if gnosis is None:
        return _NO_GNOSIS, name
    is_talen = "talen" in types
    level = None if is_talen else _from_one_to(_HIGHEST_LEVEL, item["level"])
    catalogue[key_of(name)] = designs.add(move, name, gnosis, level, is_talen, _description(item, level))
    return _ADDED, name


def _from_one_to(most: int, text: str) -> int | None:
    number = number_in(text) or 0
    return int(number) if number in range(1, most + 1) else None


def _is_gnosis(row: Row) -> bool:
    return fold(row.name) == "gnosis"


def _gnosis(item: Record) -> int | None:
    row = next(filter(_is_gnosis, item.rows("tempers")), None)
    return _from_one_to(MOST_TRAITS, row.value or "1") if row else None


def _description(item: Record, level: int | None) -> str:
    """All that a design has no field for."""
    facts = {
        "Name": "" if item["name"] == item.name else item["name"],
        "Level": "" if level else item["level"],
        "Bonus Traits": item["bonus"],
        "Damage": " ".join(part for part in (item["amount"], item["damage"]) if part not in ("", "0")),
        "Concealability": item["conceal"],
    }
    parts = [
        item["powers"],
        item["appearance"],
        *(kind for kind in (item["type"], item["subtype"]) if fold(kind) not in ("fetish", "talen")),
        *(f"{title}: {fact}" for title, fact in facts.items() if fact not in ("", "0")),
        *(remark for title in item.lists for remark in remarks.of_rows(title, _other_rows(item, title))),
        item["notes"],
    ]
    text = " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part)
    if len(text) > MOST_LETTERS:
        raise Refusal(f"The description of {label(item)} is longer than the limit of {MOST_LETTERS:,} characters.")
    return text


def _other_rows(item: Record, title: str) -> list[Row]:
    return [row for row in item.rows(title) if title != "tempers" or row.note or not _is_gnosis(row)]
