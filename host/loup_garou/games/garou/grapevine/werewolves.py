"""From Grapevine's werewolf to our character."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import replace

from ....core.refusals import Refusal, Unreadable
from ....core.words import fold
from ..rules import inputs, items
from ..rules.character import Ability, Asset, AssetKind, Character, Gift, GiftKind, Rating, Renown, Trait
from ..rules.design import Design
from ..rules.english import titled
from ..rules.terms import (
    AUSPICES,
    BREED_FORMS,
    BREEDS,
    CATEGORIES,
    ELDER,
    GIFT_LEVELS,
    MOST_ENTRIES,
    MOST_POINTS,
    MOST_TRAITS,
    POOLS,
    RANKS,
    RENOWN_KINDS,
    Category,
    Pool,
    RenownKind,
)
from . import remarks
from .fetishes import key_of
from .records import Record, Row, number_in, short

_RENOWN_SPLIT_IN = 2.395  # before that version, 3.4 meant 3 permanent and 4 temporary
_ASSET_KINDS: tuple[AssetKind, ...] = ("background", "merit", "flaw")
_GIFT_KINDS: tuple[GiftKind, ...] = ("gift", "rite")


class Werewolf:
    """Makes `character`. Whatever of the record is not taken for a field ends in the remarks."""

    def __init__(self, record: Record, version: float, catalogue: Mapping[str, Design]) -> None:
        self.doubts: list[str] = []  # where the sheet cannot say what the file does
        self._record = record
        self._version = version
        self._taken_fields: set[str] = set()
        self._lists = {title: record.rows(title) for title in record.lists}
        self._details: list[str] = []
        character = self._equipped(self._sheet(), catalogue)
        self.character = replace(character, notes=remarks.fitted(self._remarks()))

    def _sheet(self) -> Character:
        breed = self._one_of("breed", BREEDS)
        assets = {kind: self._assets(kind) for kind in _ASSET_KINDS}
        return Character(
            name=self._name("name") or "Unnamed",
            breed=breed,
            auspice=self._one_of("auspice", AUSPICES),
            form=BREED_FORMS[breed],
            tribe=self._name("tribe"),
            pack=self._name("pack"),
            totem=self._name("totem"),
            player=self._name("player"),
            rank=self._rank(),
            pools={pool: self._pool(pool) for pool in POOLS},
            traits=self._traits(negative=False) + self._traits(negative=True),
            abilities=tuple(Ability(*each) for each in self._counts("abilities").items()),
            gifts=self._gifts(),
            assets={kind: held for kind, held in assets.items() if held},
            renown={kind: self._renown(kind) for kind in RENOWN_KINDS},
            xp=self._number("unspent", "XP", MOST_POINTS),
        )

    def _remarks(self) -> list[str]:
        other_lists = (remark for title, rows in self._lists.items() for remark in remarks.of_rows(title, rows))
        return [
            *self.doubts,
            *remarks.of_facts(self._record),
            *other_lists,
            *self._details,
            *remarks.of_texts(self._record, self._taken_fields),
            *remarks.of_history(self._record),
        ]

    def _take(self, name: str) -> str:
        self._taken_fields.add(name)
        return self._record[name]

    def _doubt(self, what: str, written: str, entered: object) -> None:
        in_file = f'is "{written}"' if written else "is not given"
        self.doubts.append(f"{what} {in_file} in Grapevine, and was entered as {entered}.")

    def _name(self, field: str) -> str:
        return self._shortened(self._take(field))

    def _shortened(self, name: str) -> str:
        if short(name) != name:
            self._details.append(f"In full: {name}")
        return short(name)

    def _one_of[T: str](self, field: str, choices: Sequence[T]) -> T:
        """Grapevine takes any words here, as in "Homid (lost cub)", or none."""
        written = self._take(field)
        named = (choice for word in re.findall(r"\w+", fold(written)) for choice in choices if choice == word)
        choice = next(named, choices[0])
        if fold(written) != choice:
            self._doubt(field.title(), written, choice.title())
        return choice

    def _rank(self) -> int:
        written = self._take("rank")
        with suppress(Unreadable):
            return inputs.RANK.read(written, "Rank")
        rank = ELDER if fold(written) in ("legend", "6") else RANKS.index("Cliath")
        self._doubt("Rank", written, RANKS[rank])
        return rank

    def _amount(self, field: str, what: str, default: int = 0) -> float:
        written = self._take(field)
        amount = number_in(written) if written else default
        if amount is None:
            raise Refusal(f'{what} must be a number, not "{short(written)}".')
        return amount

    def _number(self, field: str, what: str, most: int, default: int = 0) -> int:
        return self._whole(self._amount(field, what, default), what, most)

    def _whole(self, amount: float, what: str, most: int) -> int:
        if amount > most:
            raise Refusal(f"{what} is {amount:,.0f}, and the limit is {most:,}.")
        whole = max(0, math.floor(amount))
        if whole != amount:
            self._doubt(what, f"{amount:g}", whole)
        return whole

    def _pool(self, pool: Pool) -> Rating:
        permanent = self._number(pool, pool.title(), MOST_TRAITS)
        what = f"Temporary {pool.title()}"
        current = self._number(f"temp{pool}", what, MOST_TRAITS, permanent)
        if current > permanent:
            self._doubt(what, str(current), permanent)
        return Rating(permanent, min(current, permanent))

    def _renown(self, kind: RenownKind) -> Renown:
        permanent = self._amount(kind, kind.title())
        temporary = self._amount(f"temp{kind}", f"Temporary {kind.title()}")
        if self._version < _RENOWN_SPLIT_IN:
            permanent, temporary = math.floor(permanent), round(permanent % 1 * 10, 1)
        return Renown(
            self._whole(permanent, kind.title(), MOST_TRAITS),
            self._whole(temporary, f"Temporary {kind.title()}", MOST_POINTS),
        )

    def _rows(self, title: str) -> list[Row]:
        rows = self._lists.pop(title, [])
        if len(rows) > MOST_ENTRIES:
            raise Refusal(f"{titled(title)} has {len(rows):,} rows, and the limit is {MOST_ENTRIES}.")
        return rows

    def _count(self, row: Row) -> int:
        """A value is any words, as in the "1-3" of a Merit whose price was never chosen."""
        amount = number_in(row.value.lstrip("xX×") or "1")
        if amount is None:
            self._doubt(short(row.name), row.value, 1)
            return 1
        return self._whole(amount, short(row.name), MOST_TRAITS)

    def _counts(self, title: str) -> dict[str, int]:
        """Rows of one name add up. One that has a note, or counts for nothing, is a remark too."""
        spellings: dict[str, str] = {}
        counts: dict[str, int] = {}
        remarked = []
        for row in self._rows(title):
            count = self._count(row._replace(value=row.value.removeprefix("-")) if title == "flaws" else row)
            name = spellings.setdefault(fold(short(row.name)), self._shortened(row.name))
            counts[name] = self._whole(counts.get(name, 0) + count, name, MOST_TRAITS)
            if row.note or not count:
                remarked.append(row)
        self._details += remarks.of_rows(title, remarked)
        return {name: count for name, count in counts.items() if count}

    def _traits(self, *, negative: bool) -> tuple[Trait, ...]:
        return tuple(trait for category in CATEGORIES for trait in self._attribute(category, negative))

    def _attribute(self, category: Category, negative: bool) -> Iterator[Trait]:
        title = f"negative-{category}" if negative else category
        counts = self._counts(title)
        self._whole(sum(counts.values()), f"The count of {titled(title)} Traits", MOST_TRAITS)
        for name, count in counts.items():
            yield from [Trait(category, name, negative)] * count

    def _assets(self, kind: AssetKind) -> tuple[Asset, ...]:
        return tuple(Asset(*each) for each in self._counts(f"{kind}s").items())

    def _gifts(self) -> tuple[Gift, ...]:
        gifts: dict[str, Gift] = {}
        for kind in _GIFT_KINDS:
            rows = self._rows(f"{kind}s")
            repeated = []
            for row in rows:
                gift = _gift(self._shortened(row.name), row.note, kind)
                if gifts.setdefault(fold(gift.name), gift) is not gift:
                    repeated.append(row._replace(value=""))
            self._details += remarks.of_rows(f"{kind}s listed twice", repeated)
            if prices := ", ".join(f"{row.name} {row.value}" for row in rows if row.value not in ("", "1")):
                self._details.append(f"XP paid for {kind.title()}s: {prices}")
        if len(gifts) > MOST_ENTRIES:
            raise Refusal(f"There are {len(gifts)} Gifts and rites, and the limit is {MOST_ENTRIES}.")
        return tuple(gifts.values())

    def _equipped(self, character: Character, catalogue: Mapping[str, Design]) -> Character:
        """Grapevine does not record attunement, unless someone has put it in the note."""
        remarked = []
        for row in self._rows("equipment"):
            design = catalogue.get(key_of(row.name))
            count = self._count(row) if design else 0
            if design:
                is_attuned = "attuned" in map(fold, row.note.split(","))
                for _ in range(count):
                    character = items.given(character, design, is_attuned)
            if row.note or not count:
                remarked.append(row)
        self._details += remarks.of_rows("equipment", remarked)
        return character


def _gift(name: str, note: str, kind: GiftKind) -> Gift:
    """The level starts the note, as in "int., wyld west", or else is the name's prefix. With neither, it is basic."""
    level, *rest = re.split("[, ]", note, maxsplit=1)
    with suppress(Unreadable):
        if not level.isdigit():  # "1 Gnosis" is no level
            return Gift(name, inputs.GIFT_RANK.read(level, name), kind, note="".join(rest).strip())
    with suppress(Unreadable):
        return Gift(name, inputs.GIFT_RANK.read(note, name), kind)
    with suppress(Unreadable):
        return Gift(name, inputs.GIFT_RANK.read(name.rpartition(":")[0], name), kind, note=note)
    return Gift(name, GIFT_LEVELS["basic"], kind, note=note)
