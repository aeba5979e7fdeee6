"""Format 1 kept everything as marks. Here they become events and facts."""

from collections.abc import Iterable, Iterator, Sequence
from copy import replace

import msgspec

from ...core.format_1 import Mark, OldStep, UpgradedStep
from ...core.records import Event, Fact
from .rules.fight import as_met
from .rules.records import (
    Arrived,
    Bookmark,
    Done,
    Ending,
    Feat,
    FightBegan,
    Find,
    FoundItem,
    MetEnemy,
    Visited,
    WalkedRoad,
)
from .rules.sheet import Sheet
from .rules.things import Enemy, Exceptions, Item

_DECODER = msgspec.json.Decoder(Sheet)


def upgrade(steps: Iterable[OldStep]) -> Iterator[UpgradedStep[Sheet]]:
    before = Sheet()
    numbered_finds: dict[object, Find] = {}
    for step in steps:
        sheet = _completed(_DECODER.decode(step.state), before)
        learnt, forgotten = _facts(step.marks, numbered_finds)
        yield UpgradedStep(sheet, list(_events(before, sheet, step.marks)), learnt, forgotten)
        before = sheet


def _completed(sheet: Sheet, before: Sheet) -> Sheet:
    """With what format 1 did not hold: where the fight began, and who ended the run."""
    fight_before = before.fight if before.run == sheet.run else None
    if sheet.fight:
        began_at = fight_before.panel if fight_before else sheet.panel
        return replace(sheet, fight=replace(sheet.fight, panel=began_at))
    if not sheet.alive:
        return replace(sheet, killer=fight_before.enemy if fight_before else before.killer)
    return sheet


def _events(before: Sheet, sheet: Sheet, marks: Sequence[Mark]) -> Iterator[Event]:
    same_run = before.run == sheet.run
    arrivals = [Arrived(int(mark.text), mark.key) for mark in marks if mark.kind == "trail"]
    yield from arrivals
    depth = arrivals[-1].depth if arrivals else before.trail_length
    if sheet.panel and sheet.trail_length < depth:  # going back left no mark
        yield Arrived(sheet.panel, sheet.trail_length)
    if sheet.fight and not sheet.fight.rounds and not (same_run and before.fight):
        yield FightBegan()
    for find in map(_find, marks):
        if isinstance(find, FoundItem | Feat):
            yield Done(sheet.run, find.key)
    rewarded = sheet.xp > before.xp or sheet.gold > before.gold
    if same_run and before.fight and not sheet.fight and rewarded:
        yield Done(sheet.run, as_met(before.fight).key)


def _facts(marks: Sequence[Mark], numbered_finds: dict[object, Find]) -> tuple[list[Fact], list[Fact]]:
    """Those learnt, and those forgotten. Of several marks about one thing, the last stands."""
    lessons: dict[tuple[type[Fact], str], tuple[Fact, bool]] = {}
    for mark in marks:
        for fact, is_known in _lessons(mark, numbered_finds):
            lessons[type(fact), fact.key] = fact, is_known
    learnt = [fact for fact, is_known in lessons.values() if is_known]
    forgotten = [fact for fact, is_known in lessons.values() if not is_known]
    return learnt, forgotten


def _lessons(mark: Mark, numbered_finds: dict[object, Find]) -> Iterator[tuple[Fact, bool]]:
    if mark.kind == "path" and mark.panel:
        yield Visited(mark.panel), True
        if mark.key:
            yield WalkedRoad(mark.key, mark.panel), True
    elif mark.kind == "bookmark":
        yield Bookmark(mark.key), bool(mark.text)
    elif mark.kind == "death":
        yield Ending(mark.panel, mark.key, killer=mark.text), True
    elif find := _find(mark):
        identity = mark.panel, mark.kind, mark.key or mark.text  # a correction kept this, whatever it changed
        if identity in numbered_finds:
            yield numbered_finds[identity], False
        numbered_finds[identity] = find
        yield find, True


def _find(mark: Mark) -> Find | None:
    """A find's details were the options of the command that met it, as text."""
    details = mark.details
    match mark.kind:
        case "fight":
            switched = {key: "true" if value == "yes" else value for key, value in details.items()}
            enemy = msgspec.convert(details, Enemy, strict=False)
            return MetEnemy(mark.panel, enemy, msgspec.convert(switched, Exceptions, strict=False))
        case "take" | "buy":
            numbers: dict[str, object] = {
                key: int(details[key]) for key in ("strength", "defense", "hp", "mp") if key in details
            }
            item = msgspec.convert({"id": 0, "name": mark.text, "slot": details.get("slot"), **numbers}, Item)
            return FoundItem(mark.panel, item, int(details["price"]) if "price" in details else None)
        case "riddle":
            return Feat(mark.panel, "riddle", int(details["xp"]))
        case "quest":
            return Feat(mark.panel, "quest", int(details["xp"]))
    return None
