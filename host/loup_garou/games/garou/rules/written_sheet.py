"""The parts of a whole sheet that have a way of their own to be written: Negative Traits, Renown and items."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ....core.messages import Text
from ....core.refusals import Unreadable
from ....core.values import Value, number
from ....core.words import fold
from . import designs, inputs
from .character import Renown, Trait
from .english import times
from .terms import CATEGORIES, MOST_POINTS, MOST_TRAITS, Category
from .written_lists import NAMES, TRAITS, marked_entry, split, take_remarks

# A Negative Trait's category changes no rule, so one that is not given is taken from these, or else is Social.
_USUAL_NEGATIVES: dict[Category, str] = {
    "physical": "clumsy cowardly decrepit delicate docile flabby lame lethargic puny sickly",
    "mental": "forgetful gullible ignorant impatient oblivious predictable shortsighted submissive violent witless",
}


def _usual_category(name: str) -> Category:
    return next((kind for kind, names in _USUAL_NEGATIVES.items() if fold(name) in names.split()), "social")


def _read_negatives(text: str, what: Text) -> tuple[Trait, ...]:
    """As in "Lame, Tactless x2 (social)"."""
    traits: list[Trait] = []
    for piece in split(text):
        bare, remarks = take_remarks(piece)
        given = [category for category in CATEGORIES if [category] == list(map(fold, remarks))]
        for name in TRAITS.read(bare if given else piece, what):
            traits.append(Trait(given[0] if given else _usual_category(name), name, negative=True))
    if len(traits) > MOST_TRAITS:
        raise Unreadable(f"{what} can be {MOST_TRAITS} at most, not {len(traits)}.")
    return tuple(traits)


def _write_negatives(traits: Iterable[Trait]) -> str:
    return ", ".join(f"{trait.name or 1} ({trait.category})" for trait in traits)


def _read_renown(text: str, what: Text) -> Renown:
    """Permanent, then any temporary: "2", "2/6", "2.6" or "2 (6 temporary)". Named Renown Traits are counted."""
    if text[0].isalpha():
        return Renown(len(NAMES.read(text, what)))
    found = re.fullmatch(
        r"(\d+)(?: ?perm\w*\.?)?(?:[ ,./(+]+(?:temp\w*\.?:? )?(\d+)(?: ?temp\w*\.?)?\)?)?", text.lower()
    )
    if not found:
        raise Unreadable(f'{what} must be permanent, or permanent/temporary as in 2/6, not "{text[:40]}".')
    return Renown(inputs.RATING.read(found[1], what), number(0, MOST_POINTS).read(found[2] or "0", what))


class WrittenItem(NamedTuple):
    name: str
    amount: int = 1
    level: int | None = None
    gnosis: int | None = None
    is_talen: bool = False
    attuned: bool = False
    as_written: str = ""


def _read_item(text: str, what: Text) -> WrittenItem:
    """As in "Klaive (level 4, Gnosis 6, attuned)" or "Clear Water x2"."""
    name, amount = marked_entry(text, what) if not text.endswith(")") else (text, 1)
    bare, remarks = take_remarks(name)
    said = " ".join(remarks).lower()
    if count := re.search(r"(?:^| )[x×] ?(\d+)", said):
        amount = inputs.COUNT.read(count[1], what)
    name, more = marked_entry(bare, what)
    level = re.search(r"level[ :=]*(\d+)", said)
    gnosis = re.search(r"gnosis[ :=]*(\d+)", said)
    return WrittenItem(
        name,
        amount * more,
        level=designs.LEVEL.read(level[1], f"The level of {name}") if level else None,
        gnosis=inputs.COUNT.read(gnosis[1], f"The Gnosis of {name}") if gnosis else None,
        is_talen="talen" in said,
        attuned=bool(re.search(r"(?<!not )\battuned", said)),
        as_written=text,
    )


def _read_items(text: str, what: Text) -> tuple[WrittenItem, ...]:
    return tuple(_read_item(piece, what) for piece in split(text))


def _write_items(items: Iterable[WrittenItem]) -> str:
    return ", ".join(item.as_written or times(item.name, item.amount) for item in items)


NEGATIVES = Value(_read_negatives, "NAMES", _write_negatives, many_words=True)
RENOWN = Value(_read_renown, "N[/N]", lambda renown: f"{renown.permanent}/{renown.temporary}", many_words=True)
ITEMS = Value(_read_items, "NAMES", _write_items, many_words=True)
