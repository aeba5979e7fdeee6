"""All that the table and its interfaces know about a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from .commands import Action, Command
from .format_1 import OldStep, UpgradedStep
from .messages import Text
from .moves import Situation
from .offers import Offer
from .records import Record


class Opening[S](NamedTuple):
    """A way to begin, for the first screen."""

    title: Text
    blurb: Text
    icon: str
    first_move: Action[S] | None = None
    key: str = ""  # a capital letter


class Game[S](Struct, frozen=True, kw_only=True):
    start: S  # a frozen msgspec Struct
    openings: Sequence[Opening[S]]
    commands: Mapping[Text, Sequence[type[Command[S]]]]  # under the headings of `help`
    records: Sequence[type[Record]] = ()  # its own events and facts
    offers: Callable[[Situation[S]], Iterable[Offer[S]]]

    name: Callable[[S], Text]
    headline: Callable[[S], Text]  # a line about the character, for a list of games or a prompt
    summary: Callable[[S], dict[str, object]]  # the `state` of a JSON reply, "awaiting" included
    describe: Callable[[S], list[Text]]  # the sheet as text
    panel: Callable[[S], int | None] = lambda state: None  # where a note is pinned
    story: Callable[[S], list[Text]] = lambda state: []  # the page being read, if the game tells a story
    hint: Callable[[S], Text | None] = lambda state: None  # what to type now, when the game has asked something
    names: Callable[[S], Sequence[str]] = lambda state: ()  # worth completing

    prompt: Callable[[S], Text | None]  # what the awaited spin is for; None if none is awaited
    spun: Callable[[int], Action[S]]  # the answer that a face gives
    armed: Callable[[S], Action[S] | None] = lambda state: None  # the move that a flick alone would choose

    upgrade: Callable[[Iterable[OldStep]], Iterator[UpgradedStep[S]]] | None = None  # if it had saves in format 1
    read_import: Callable[[str, bytes], Action[S]] | None = None  # from the name and content of a file that it imports
