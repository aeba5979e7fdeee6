"""Which way to go: towards a panel that the player has picked on the map, or towards a road not yet tried."""

from itertools import pairwise

from ....core.messages import Text, msg, plural
from ..rules import atlas
from ..rules.atlas import Atlas
from .controls import Controls


def known_book(controls: Controls) -> Atlas:
    controller = controls.controller
    return controller.cached(Atlas, lambda: atlas.chart(controller.situation))


def _distances(known: Atlas, start: int | None, avoiding: int | None = None) -> dict[int, int]:
    """By roads that have been taken, the nearest first."""
    if start not in known.places:
        return {}
    distances = {start: 0}
    queue = [start]
    for panel in queue:
        for road in known.places[panel].roads:
            if road.taken and road.end != avoiding and road.end not in distances:
                distances[road.end] = distances[panel] + 1
                queue.append(road.end)
    return distances


def untried_ends(known: Atlas, here: int | None) -> list[int]:
    """Where the roads that no run has taken lead, the nearest first."""
    distances = _distances(known, here)
    roads = sorted(known.roads_left, key=lambda road: distances.get(road.start, len(distances)))
    return list(dict.fromkeys(road.end for road in roads))


class Compass:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.goal: int | None = None
        controls.controller.listeners.append(self._forget_once_there)

    def _forget_once_there(self, reply: object) -> None:
        if self._controls.sheet.panel == self.goal:
            self.goal = None

    def about(self, end: int) -> Text:
        """What lies that way, from the panel being read."""
        return self._controls.controller.cached((Compass, end, self.goal), lambda: self._look(end))

    def _look(self, end: int) -> Text:
        known = known_book(self._controls)
        here = self._controls.sheet.panel
        if here not in known.places:
            return ""
        route = known.route(here, self.goal) if self.goal else None
        if route and (here, end) in pairwise(route):
            return msg("the way to {panel}", panel=self.goal)
        if not any(road.end == end and road.taken for road in known.places[here].roads):
            return msg("not tried yet")
        for panel, distance in _distances(known, end, avoiding=here).items():
            if not route and not all(road.taken for road in known.places[panel].roads):
                return plural("new road in {count} step", "new road in {count} steps", distance + 1)
        return ""
