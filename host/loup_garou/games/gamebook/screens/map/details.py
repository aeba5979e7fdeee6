"""Beside the map: what is known of the chosen panel, what can be done with it, and where there is still to go."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from .....core.messages import Text, msg
from .....window.kit import BODY, BUTTON, FILL, ICON, TITLE, Action, Choices, Dialog, Stack, button, menu
from ...offers import places
from ...queries import explored
from ...rules.mapping import NoteRoad
from ...rules.returning import Rewind
from ...rules.trail import Jump, ToggleBookmark, TurnTo
from ...rules.wording import ending_in_words, find_in_words, way_in_words
from ...search import road_in_words
from .. import icons
from ..compass import Compass, known_book, untried_ends
from ..controls import Controls, kind_of
from .picture import icon_color

_MOST_LISTED = 9
_LONGEST_WAY = 12  # of a longer one, the middle is left out
_SHOWN_AT_ONCE = (TurnTo, Jump, Rewind, ToggleBookmark, NoteRoad)


class Details:
    """Made once for each chosen panel, and each state of the game."""

    def __init__(self, controls: Controls, compass: Compass, panel: int, choose: Callable[[int], None]) -> None:
        self._controls = controls
        self._compass = compass
        self._panel = panel
        self._choose = choose
        self._known = known_book(controls)
        here = controls.sheet.panel
        self.route = (self._known.route(here, panel) if here else None) or []
        offers = [controls.with_reason(offer) for offer in places.for_panel(controls.controller.situation, panel)]
        self._actions = {kind_of(offer): controls.action(offer) for offer in offers}
        self._erasures = [controls.action(offer) for offer in offers if kind_of(offer) not in _SHOWN_AT_ONCE]
        self._facts = self._list_facts()
        known = self._known
        self._explored = explored(known)
        self._neighbours = [
            self._chips(msg("Leads to"), sorted(road.end for road in known.places[panel].roads)),
            self._chips(msg("Reached from"), sorted(road.start for road in known.roads if road.end == panel)),
        ]
        self._elsewhere = [
            self._chips(msg("Not tried yet, nearest first"), untried_ends(known, here)),
            self._chips(msg("Bookmarks"), sorted(each for each, place in known.places.items() if place.bookmarked)),
        ]

    def _chips(self, title: Text, panels: Sequence[int]) -> tuple[Text, list[Action]]:
        """A long list gives its first few, and a dialog with all of them."""
        ui = self._controls.ui
        chips = [Action(str(panel), partial(self._choose, panel)) for panel in panels]
        if len(chips) <= _MOST_LISTED:
            return title, chips
        dialog: Dialog = Dialog(title, lambda stack: stack.chips([dialog.closing(ui, chip) for chip in chips]))
        more = Action(msg("All {count}", count=len(chips)), partial(ui.open, dialog))
        return title, [*chips[: _MOST_LISTED - 1], more]

    @property
    def turn(self) -> Action:
        label = msg("Turn to it")
        action = self._actions.get(TurnTo) or self._actions.get(Jump)
        if action:
            return action._replace(label=label, key="Enter", icon="")
        return Action(label, why_not=msg("You are at this panel."), key="Enter")

    def _list_facts(self) -> list[tuple[str, Text]]:
        place = self._known.places[self._panel]
        facts = [(places.find_icon(find), find_in_words(find)) for find in place.finds]
        facts += [(icons.of_ending(ending), ending_in_words(ending)) for ending in place.endings]
        facts += [(icons.NOTE, note.text) for note in place.notes]
        return facts + [(icons.ROAD, road_in_words(road)) for road in place.roads if road.note or not road.taken]

    def draw(self, stack: Stack) -> None:
        ui = stack.ui
        ui.text(msg("Panel {panel}", panel=self._panel), stack.take(TITLE.leading, 0), TITLE)
        self._draw_standing(stack)
        self._draw_buttons(stack)
        for icon, words in self._facts:
            with stack.columns(ICON, FILL, gap=stack.gap) as (picture, text):
                ui.icon(icon, picture.take(BODY.leading), icon_color(icon, ui.palette))
                text.text(words)
        for title, chips in self._neighbours:
            _draw_chips(stack, title, chips)
        stack.rule()
        stack.note(self._explored)
        for title, chips in self._elsewhere:
            _draw_chips(stack, title, chips)

    def _draw_standing(self, stack: Stack) -> None:
        colors = stack.ui.palette
        if not self._known.places[self._panel].visited:
            stack.note(msg("You have never been here."), colors.good)
        if len(self.route) == 1:
            stack.note(msg("You are here."), colors.accent)
        elif self.route:
            stack.text(_way(self.route), BODY, colors.accent)
        elif self._controls.sheet.panel:
            stack.note(msg("No road that you know leads here from where you are."))

    def _draw_buttons(self, stack: Stack) -> None:
        ui = stack.ui
        marked = self._known.places[self._panel].bookmarked
        rewind = self._actions[Rewind]._replace(label=msg("Rewind to it"), key="R")
        bookmark = self._actions[ToggleBookmark]._replace(label=msg("Unmark") if marked else msg("Bookmark"), key="K")
        road = self._actions[NoteRoad]._replace(key="N", hint=msg("Note an exit from this panel"))
        bookmark = bookmark._replace(id="Bookmark", hint=bookmark.label)
        actions = (self._guiding(), rewind, bookmark, road, mending(self._controls, self._erasures))
        turn, *cells = stack.grid(1 + len(actions), 2, BUTTON)
        button(ui, turn, self.turn, "primary")
        for cell, action in zip(cells, actions, strict=True):
            button(ui, cell, action._replace(icon=""))

    def _guiding(self) -> Action:
        compass = self._compass
        guided = compass.goal == self._panel

        def switch() -> None:
            compass.goal = None if guided else self._panel

        label = msg("Stop guiding") if guided else msg("Guide me")
        no_way = None if guided or len(self.route) > 1 else msg("Choose a panel that a known road leads to.")
        return Action(label, switch, no_way, "W", msg("Each panel's card will show the way"), id="Guide me")


def _draw_chips(stack: Stack, title: Text, chips: Sequence[Action]) -> None:
    if chips:
        stack.label(title)
        stack.chips(chips)


def _way(route: list[int]) -> Text:
    if len(route) <= _LONGEST_WAY:
        return msg("The way: {panels}", panels=way_in_words(route))
    first = way_in_words(route[: _LONGEST_WAY // 2])
    return msg("The way, in {steps} steps: {panels} … {last}", steps=len(route) - 1, panels=first, last=route[-1])


def mending(controls: Controls, erasures: Iterable[Action]) -> Action:
    def choices() -> Choices:
        restorations = controls.tried(places.restorations(controls.controller.situation))
        return [*erasures, None, *restorations] if restorations else list(erasures)

    note = msg("Whatever you erase can be put back from here.")
    return menu(
        controls.ui, msg("Mend the map"), choices, note=note, key="Delete", hint=msg("Erase a wrong panel or road")
    )
