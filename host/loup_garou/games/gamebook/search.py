"""Searching all that the player knows of the book."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...core.messages import Text, msg
from ...core.moves import Situation
from ...core.notes import notes
from ...core.words import holds_words
from .rules import atlas
from .rules.records import FoundItem, MetEnemy
from .rules.sheet import Sheet
from .rules.wording import find_in_words


class Found(NamedTuple):
    kind: Literal["note", "item", "enemy", "road"]
    panel: int | None
    searched: str  # the player's own words for it
    text: Text


def search(situation: Situation[Sheet], words: str) -> list[Found]:
    """Whatever holds every word, whatever the case and accents. A panel's number counts as a word."""
    return [found for found in _everything(situation) if holds_words(f"{found.searched} {found.panel or ''}", words)]


def _everything(situation: Situation[Sheet]) -> Iterator[Found]:
    for note in notes(situation):
        yield Found("note", note.panel, note.text, msg("Note {number}: {text}", number=note.number, text=note.text))
    for item in situation.known(FoundItem).values():
        yield Found("item", item.panel, item.item.name, find_in_words(item))
    for met in situation.known(MetEnemy).values():
        yield Found("enemy", met.panel, str(met.enemy.label), find_in_words(met))
    for road in atlas.roads(situation):
        yield Found("road", road.start, f"{road.note} {road.end}".strip(), road_in_words(road))


def road_in_words(road: atlas.Road) -> Text:
    if road.taken:
        way = msg("Road to {panel}", panel=road.end)
    else:
        way = msg("Road to {panel}, not taken yet", panel=road.end)
    return msg("{road} ({note})", road=way, note=road.note) if road.note else way
