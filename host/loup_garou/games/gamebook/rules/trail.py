"""The way through the book: the panel being read, and the way back."""

from copy import replace

from ....core.commands import Action
from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, msg
from ....core.moves import Move, Situation
from ....core.refusals import Refusal
from . import forms
from .actions import PANEL, RunAction
from .records import Arrived, Bookmark, Erasure, Visited, WalkedRoad
from .sheet import Sheet

_PANEL = msg("Panel")


def recent(situation: Situation[Sheet], count: int) -> list[int]:
    """The last panels of the trail, ending with the present one."""
    depth = situation.state.trail_length
    wanted = min(count, depth)
    panels: list[int] = []
    for arrival in situation.events(Arrived):
        if len(panels) == wanted:
            break
        if arrival.depth == depth - len(panels):
            panels.append(arrival.panel)
    return panels[::-1]


def arrive(move: Move[Sheet], panel: int, depth: int) -> None:
    forms.go_on(move)
    move.state = replace(move.state, panel=panel, trail_length=depth)
    move.record(Arrived(panel, depth))


class Jump(RunAction, verb="jump", help=msg("Turn to a panel, and draw no road to it on the map.")):
    panel: Field[int] = word(PANEL, _PANEL)

    def apply(self, move: Move[Sheet]) -> None:
        move.learn(Visited(self.panel))
        if self.panel == move.state.panel:
            move.say(msg("Still at panel {panel}.", panel=self.panel))
            return
        arrive(move, self.panel, move.state.trail_length + 1)
        move.say(msg("Panel {panel}.", panel=self.panel), Cue.PANEL)


class TurnTo(RunAction, verb="panel", help=msg("Turn to a panel."), aliases=("go",)):
    panel: Field[int] = word(PANEL, _PANEL)

    def apply(self, move: Move[Sheet]) -> None:
        start = move.state.panel
        if start and start != self.panel and not _is_erased(move, start):
            move.learn(WalkedRoad(start, self.panel))
        Jump(panel=self.panel).apply(move)


def _is_erased(situation: Situation[Sheet], panel: int) -> bool:
    return str(panel) in situation.known(Erasure) and str(panel) not in situation.known(Visited)


class GoBack(RunAction, verb="back", help=msg("Go back one panel along the trail.")):
    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        at_the_start = msg("The trail has no earlier panel.") if state.trail_length < 2 else None
        return super().ruled_out(state) or at_the_start

    def apply(self, move: Move[Sheet]) -> None:
        panel = recent(move, 2)[0]
        arrive(move, panel, move.state.trail_length - 1)
        move.say(msg("Back to panel {panel}.", panel=panel), Cue.PANEL)


class ToggleBookmark(Action[Sheet], verb="bookmark", help=msg("Put in or take out a bookmark.")):
    panel: Field[int | None] = word(PANEL, _PANEL, default=None)

    def apply(self, move: Move[Sheet]) -> None:
        panel = self.panel or move.state.panel
        if panel is None:
            raise Refusal(msg("There is no panel to bookmark yet."))
        bookmark = Bookmark(panel)
        if bookmark.key in move.known(Bookmark):
            move.forget(bookmark)
            move.say(msg("Took the bookmark out of panel {panel}.", panel=panel), Cue.NOTE)
        else:
            move.learn(bookmark)
            move.say(msg("Bookmarked panel {panel}.", panel=panel), Cue.NOTE)
