"""Drawing on the map, and mending it. None of this touches the sheet, so it can be done at any time."""

from collections.abc import Sequence
from copy import replace

from ....core.commands import Action
from ....core.fields import Field, option, word
from ....core.lines import Cue
from ....core.messages import msg, sentences
from ....core.moves import Move, Situation
from ....core.notes import notes
from ....core.refusals import Refusal
from ....core.values import text
from .actions import PANEL
from .atlas import chart, finds_at
from .records import Bookmark, Ending, Erasure, MapFact, SeenRoad, Visited, WalkedRoad
from .sheet import Sheet

_LONGEST_ROAD_NOTE = 200
_PANEL = msg("Panel")
_FROM = msg("From panel")
_TO = msg("To panel")


class NoteRoad(Action[Sheet], verb="road", help=msg("Put an exit that you have seen on the map, to take it later.")):
    end: Field[int] = word(PANEL, _TO)
    note: Field[str] = word(text(longest=_LONGEST_ROAD_NOTE), msg("Note"), default="")
    from_: Field[int | None] = option(PANEL, _FROM, default=None)

    takes_any_words = True

    def apply(self, move: Move[Sheet]) -> None:
        start = self.from_ or move.state.panel
        if start is None:
            raise Refusal(msg("A road starts from the panel that you are on. Turn to one first."))
        if start == self.end:
            raise Refusal(msg("A road from panel {panel} must lead to another panel.", panel=start))
        road = SeenRoad(start, self.end, self.note)
        if not self.note:
            road = move.known(SeenRoad).get(road.key, road)
        move.learn(road)
        if road.note:
            move.say(msg("Road from {start} to {end}: {note}", start=start, end=self.end, note=road.note), Cue.NOTE)
        else:
            move.say(msg("Road from {start} to {end}.", start=start, end=self.end), Cue.NOTE)


def _roads(situation: Situation[Sheet]) -> list[WalkedRoad | SeenRoad]:
    return [*situation.known(WalkedRoad).values(), *situation.known(SeenRoad).values()]


def _erase(move: Move[Sheet], erasure: Erasure, facts: Sequence[MapFact]) -> None:
    for fact in facts:
        move.forget(fact)
    earlier = move.known(Erasure).get(erasure.key, erasure)
    move.learn(replace(erasure, facts=tuple(dict.fromkeys([*facts, *earlier.facts]))))
    move.mends_knowledge = True


def _restore(move: Move[Sheet], erasure: Erasure) -> None:
    erased = move.known(Erasure).get(erasure.key)
    if not erased:
        raise Refusal(msg("That has not been erased from the map."))
    for fact in erased.facts:
        if fact.key not in move.known(type(fact)):  # what was learnt since is newer
            move.learn(fact)
    move.forget(erased)
    move.mends_knowledge = True


class ErasePanel(
    Action[Sheet], verb="erase-panel", help=msg("Take a wrong panel off the map, with its roads. Notes are kept.")
):
    panel: Field[int] = word(PANEL, _PANEL)

    def apply(self, move: Move[Sheet]) -> None:
        panel = self.panel
        if panel not in chart(move).places:
            raise Refusal(msg("Panel {panel} is not on the map.", panel=panel))
        marks: list[Visited | Bookmark | Ending] = [
            *move.known(Visited).values(),
            *move.known(Bookmark).values(),
            *move.known(Ending).values(),
        ]
        marks_here = [mark for mark in marks if mark.panel == panel]
        roads = [road for road in _roads(move) if panel in (road.start, road.end)]
        _erase(move, Erasure(panel), [*marks_here, *roads, *finds_at(move, panel)])
        has_notes = any(note.panel == panel for note in notes(move))
        erased = msg("Panel {panel} is off the map, with its roads.", panel=panel)
        move.say(sentences(erased, msg("Its notes are kept.") if has_notes else None), Cue.NOTE)


class RestorePanel(Action[Sheet], verb="restore-panel", help=msg("Put an erased panel back on the map.")):
    panel: Field[int] = word(PANEL, _PANEL)

    def apply(self, move: Move[Sheet]) -> None:
        _restore(move, Erasure(self.panel))
        move.say(msg("Panel {panel} is back on the map.", panel=self.panel), Cue.NOTE)


class _RoadAction(Action[Sheet]):
    start: Field[int] = word(replace(PANEL, hint="FROM"), _FROM)
    end: Field[int] = word(replace(PANEL, hint="TO"), _TO)


class EraseRoad(_RoadAction, verb="erase-road", help=msg("Take a wrong road off the map.")):
    def apply(self, move: Move[Sheet]) -> None:
        start, end = self.start, self.end
        roads = [road for road in _roads(move) if (road.start, road.end) == (start, end)]
        if not roads:
            raise Refusal(msg("The map has no road from {start} to {end}.", start=start, end=end))
        _erase(move, Erasure(start, end), roads)
        move.say(msg("The road from {start} to {end} is off the map.", start=start, end=end), Cue.NOTE)


class RestoreRoad(_RoadAction, verb="restore-road", help=msg("Put an erased road back on the map.")):
    def apply(self, move: Move[Sheet]) -> None:
        _restore(move, Erasure(self.start, self.end))
        move.say(msg("The road from {start} to {end} is back on the map.", start=self.start, end=self.end), Cue.NOTE)
