"""Beside the map: what is known of the chosen panel, what can be done with it, and where there is still to go."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from .....core.messages import Text, msg
from .....window.kit import BODY, BUTTON, FILL, ICON, TITLE, Action, Choices, Stack, button, menu
from ...offers import places
from ...queries import explored
from ...rules.atlas import Atlas
from ...rules.mapping import NoteRoad
from ...rules.returning import Rewind
from ...rules.trail import Jump, ToggleBookmark, TurnTo
from ...rules.wording import ending_in_words, find_in_words, way_in_words
from ...search import road_in_words
from .. import icons
from ..controls import Controls, kind_of
from ..panel import known_book
from .picture import icon_color

_MOST_LISTED = 24
_SHOWN_AT_ONCE = (TurnTo, Jump, Rewind, ToggleBookmark, NoteRoad)


class Details:
    """Made once for each chosen panel, and each state of the game."""

    def __init__(self, controls: Controls, panel: int, choose: Callable[[int], None]) -> None:
        self._controls = controls
        self._panel = panel
        self._choose = choose
        self._known = known_book(controls)
        here = controls.sheet.panel
        self.route = (self._known.route(here, panel) if here else None) or []
        offers = [controls.with_reason(offer) for offer in places.for_panel(controls.controller.situation, panel)]
        self._actions = {kind_of(offer): controls.action(offer) for offer in offers}
        self._erasures = [controls.action(offer) for offer in offers if kind_of(offer) not in _SHOWN_AT_ONCE]
        self._facts = self._list_facts()
        self._untried = _nearest_untried(self._known, here)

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
        known = self._known
        place = known.places[self._panel]
        ui.text(msg("Panel {panel}", panel=self._panel), stack.take(TITLE.leading, 0), TITLE)
        self._draw_standing(stack)
        self._draw_buttons(stack)
        for icon, words in self._facts:
            with stack.columns(ICON, FILL, gap=stack.gap) as (picture, text):
                ui.icon(icon, picture.take(BODY.leading), icon_color(icon, ui.palette))
                text.text(words)
        self._draw_panels(stack, msg("Leads to"), sorted(road.end for road in place.roads))
        reached_from = sorted(road.start for road in known.roads if road.end == self._panel)
        self._draw_panels(stack, msg("Reached from"), reached_from)
        stack.rule()
        stack.note(explored(known))
        self._draw_panels(stack, msg("Not tried yet, nearest first"), self._untried)
        bookmarks = sorted(panel for panel, other in known.places.items() if other.bookmarked)
        self._draw_panels(stack, msg("Bookmarks"), bookmarks)

    def _draw_standing(self, stack: Stack) -> None:
        colors = stack.ui.palette
        if not self._known.places[self._panel].visited:
            stack.note(msg("You have never been here."), colors.good)
        if len(self.route) == 1:
            stack.note(msg("You are here."), colors.accent)
        elif self.route:
            stack.text(msg("The way: {panels}", panels=way_in_words(self.route)), BODY, colors.accent, most=4)
        elif self._controls.sheet.panel:
            stack.note(msg("No road that you know leads here from where you are."))

    def _draw_buttons(self, stack: Stack) -> None:
        ui = stack.ui
        marked = self._known.places[self._panel].bookmarked
        rewind = self._actions[Rewind]._replace(label=msg("Rewind to it"), key="R")
        bookmark = self._actions[ToggleBookmark]._replace(label=msg("Unmark") if marked else msg("Bookmark"), key="K")
        road = self._actions[NoteRoad]._replace(key="N", hint=msg("Note an exit from this panel"))
        turn, *cells = stack.grid(4, 2, BUTTON)
        button(ui, turn, self.turn, "primary")
        for cell, action in zip(cells, (rewind, bookmark._replace(id="Bookmark"), road), strict=True):
            button(ui, cell, action._replace(icon=""))
        button(ui, stack.take(BUTTON), mending(self._controls, self._erasures))

    def _draw_panels(self, stack: Stack, title: Text, panels: Sequence[int]) -> None:
        if panels:
            stack.label(title)
            stack.chips([Action(str(panel), partial(self._choose, panel)) for panel in panels])


def mending(controls: Controls, erasures: Iterable[Action]) -> Action:
    def choices() -> Choices:
        restorations = controls.tried(places.restorations(controls.controller.situation))
        return [*erasures, None, *restorations] if restorations else list(erasures)

    note = msg("Whatever you erase can be put back from here.")
    return menu(controls.ui, msg("Mend the map"), choices, note=note, key="Delete")


def _nearest_untried(known: Atlas, here: int | None) -> list[int]:
    """The ends of the roads that no run has taken. Those that no known way reaches come last."""
    reached = [here] if here in known.places else []
    seen = set(reached)
    for panel in reached:
        fresh = [road.end for road in known.places[panel].roads if road.taken and road.end not in seen]
        seen.update(fresh)
        reached += fresh
    rank = {panel: index for index, panel in enumerate(reached)}
    roads = sorted(known.roads_left, key=lambda road: rank.get(road.start, len(rank)))
    return list(dict.fromkeys(road.end for road in roads))[:_MOST_LISTED]
