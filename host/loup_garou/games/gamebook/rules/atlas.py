"""The book as far as it is known, over all runs: what a map is drawn from."""

from collections import defaultdict, deque
from itertools import takewhile

from msgspec import Struct, field

from ....core.moves import Situation
from ....core.notes import Note, notes
from .records import Bookmark, Done, Ending, Erasure, Feat, Find, FoundItem, MetEnemy, SeenRoad, Visited, WalkedRoad
from .sheet import Sheet


class Road(Struct, frozen=True):
    start: int
    end: int
    note: str
    taken: bool  # in any run


class Place(Struct):
    visited: bool = False  # or else only a road or a bookmark names it
    bookmarked: bool = False
    finds: list[Find] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    roads: list[Road] = field(default_factory=list)  # those that leave it


class Atlas(Struct):
    places: dict[int, Place]  # those visited first, each in the order first learnt
    roads: list[Road]  # those taken first

    @property
    def panels_seen(self) -> int:
        return sum(place.visited for place in self.places.values())

    @property
    def roads_left(self) -> list[Road]:
        return [road for road in self.roads if not road.taken]

    def route(self, start: int, end: int) -> list[int] | None:
        """The shortest known way, with both its ends."""
        came_from = {start: start}
        frontier = deque([start])
        while frontier and end not in came_from:
            panel = frontier.popleft()
            for road in self.places.get(panel, Place()).roads:
                if road.end not in came_from:
                    came_from[road.end] = panel
                    frontier.append(road.end)
        if end not in came_from:
            return None
        way = [end]
        while way[-1] != start:
            way.append(came_from[way[-1]])
        return way[::-1]


def chart(situation: Situation[Sheet]) -> Atlas:
    """A panel is on the map for as long as any fact mentions it."""
    places: defaultdict[int, Place] = defaultdict(Place)
    known_roads = roads(situation)

    def place(panel: int | None, visited: bool = True) -> Place:
        found = places[panel] if panel else Place()
        found.visited |= visited
        return found

    for visit in situation.known(Visited).values():
        place(visit.panel)
    for find in finds(situation):
        place(find.panel).finds.append(find)
    for ending in situation.known(Ending).values():
        place(ending.panel).endings.append(ending)
    for road in known_roads:
        place(road.start).roads.append(road)
        place(road.end, road.taken)
    for bookmark in situation.known(Bookmark).values():
        place(bookmark.panel, visited=False).bookmarked = True
    erased = situation.known(Erasure)
    for note in notes(situation):
        if note.panel in places or str(note.panel) not in erased:  # erasing a panel spares its notes
            place(note.panel).notes.append(note)
    return Atlas(dict(places), known_roads)


def roads(situation: Situation[Sheet]) -> list[Road]:
    walked = situation.known(WalkedRoad)
    seen = situation.known(SeenRoad)
    found = {key: Road(road.start, road.end, "", True) for key, road in walked.items()}
    for key, road in seen.items():
        found[key] = Road(road.start, road.end, road.note, key in walked)
    return list(found.values())


def finds(situation: Situation[Sheet]) -> list[Find]:
    enemies = situation.known(MetEnemy).values()
    items = situation.known(FoundItem).values()
    feats = situation.known(Feat).values()
    return [*enemies, *items, *feats]


def finds_at(situation: Situation[Sheet], panel: int | None) -> list[Find]:
    return [find for find in finds(situation) if panel and find.panel == panel]


def done_in_this_run(situation: Situation[Sheet]) -> set[str]:
    """The keys of those finds."""
    run = situation.state.run
    return {done.find for done in takewhile(lambda done: done.run == run, situation.events(Done))}
