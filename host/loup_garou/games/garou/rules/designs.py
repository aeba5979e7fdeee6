"""This game's catalogue: the chapter's fetishes and talens, and the troupe's own."""

import re
from collections.abc import Iterable
from copy import replace
from itertools import count

from ....core import values
from ....core.commands import Query
from ....core.fields import Field, flag, option, word
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from ....core.words import fold
from . import inputs, lists
from .acting import Onward, amended
from .design import Design
from .world import World

LEVEL = values.number(0, 9)


def look_up(world: World, name: str) -> Design | None:
    """By its name or else by a short one, with or without "the"."""
    wanted = fold(name)
    bare = wanted.removeprefix("the-")
    by_name = lists.look_up(world.catalogue, wanted) or lists.look_up(world.catalogue, bare)
    return by_name or next((each for each in world.catalogue if bare in map(fold, each.short_names)), None)


def on_a_sheet(world: World, name: str) -> Design | None:
    """There one word must be a whole name: the "Dagger" among someone's equipment is no Pine Dagger."""
    return look_up(world, name) if "-" in fold(name) else lists.look_up(world.catalogue, name)


def _only_one_with(words: str, designs: Iterable[Design]) -> Design | None:
    wanted = set(fold(words).split("-"))
    match [design for design in designs if wanted <= set(re.split("[-,]", fold(design.name)))]:
        case [only]:
            return only
    return None


def find(world: World, name: str) -> Design:
    """By a name, or by words of it that no other has."""
    design = look_up(world, name) or _only_one_with(name, world.catalogue)
    if not design:
        raise lists.not_found(world.catalogue, name, "fetish or talen")
    return design


def find_at_hand(world: World, name: str) -> Design:
    """A part of a name means first what is carried: "dagger" may be a Fang Dagger."""
    ids = {item.design for item in world.character.items}
    carried = [design for design in world.catalogue if design.id in ids]
    return lists.look_up(world.catalogue, name) or _only_one_with(name, carried) or find(world, name)


def add(move: Move[World], name: str, gnosis: int, level: int | None, is_talen: bool, text: str = "") -> Design:
    """One of the troupe's own, whose name must be new. A talen of theirs works once."""
    own = move.state.own_designs
    taken = {design.id for design in own}
    design = Design(
        id=next(id for id in map("own-{}".format, count(1)) if id not in taken),
        name=name,
        gnosis=gnosis,
        level=None if is_talen else level or None,
        is_talen=is_talen,
        text=text,
        icon="powder-bag" if is_talen else "pouch-with-beads",
        charges=1 if is_talen else 0,
    )
    move.state = replace(move.state, own_designs=lists.added(own, design, "fetishes and talens of the troupe's own"))
    return design


def found_or_added(
    move: Move[World], name: str, gnosis: int, level: int | None, is_talen: bool, text: str = ""
) -> Design:
    """A name that the catalogue has must come with the same ratings."""
    known = lists.look_up(move.state.catalogue, name)
    if not known:
        return add(move, name, gnosis, level, is_talen, text)
    level_differs = bool(level) and not known.is_talen and level != known.level
    if gnosis != known.gnosis or level_differs or (is_talen and not known.is_talen):
        remedy = "correct it with redefine" if known in move.state.own_designs else "give yours another name"
        raise Refusal(f"The catalogue has {known.the} already ({known.rating}). Gain it by name alone, or {remedy}.")
    return known


class Redefine(Onward, verb="redefine", help="Correct one of the troupe's own fetishes or talens, or remove it."):
    item: Field[str] = word(inputs.ITEM, "Item")
    name: Field[str | None] = option(values.name(), "Name", default=None)
    level: Field[int | None] = option(LEVEL, "Level", default=None)
    gnosis: Field[int | None] = option(inputs.COUNT, "Gnosis", default=None)
    text: Field[str | None] = option(values.text("WORDS"), "What it does", default=None)
    remove: Field[bool] = flag("Remove it from the catalogue", default=False)

    def apply(self, move: Move[World]) -> None:
        world = move.state
        old = find(world, self.item)
        if old not in world.own_designs:
            raise Refusal(f"{old.name} is the chapter's, and stays as the chapter gives it.")
        if self.remove:
            self._remove(move, old)
            return
        if self.name and lists.look_up(world.catalogue, self.name) not in (None, old):
            raise Refusal(f"The catalogue has another {self.name}.")
        new = amended(old, name=self.name, level=self.level, gnosis=self.gnosis, text=self.text)
        move.state = replace(world, own_designs=lists.swapped(world.own_designs, old, new))
        move.say(in_words(new))

    def _remove(self, move: Move[World], design: Design) -> None:
        for character in move.state.cast:
            if any(item.design == design.id for item in character.items):
                raise Refusal(f"{character.name} carries {design.the}, so it stays in the catalogue.")
        move.state = replace(move.state, own_designs=lists.without(move.state.own_designs, design))
        move.say(f"{design.name} is out of the catalogue.")


def in_words(design: Design) -> str:
    return f"{design.name} ({design.rating}). {design.text}".rstrip()


class ShowCatalogue(Query[World], verb="catalogue", help="List the fetishes and talens.", aliases=("catalog",)):
    def answer(self, report: Report[World]) -> None:
        for design in report.state.catalogue:
            report.say(in_words(design))
