"""The practice adventure. Its story is data, and each choice in it is a list of ordinary commands."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ....rules.gamebook import runs
from ....rules.gamebook.sheet import HouseRules, Sheet, Turn
from ....rules.moves import Refusal
from ... import values
from ...grammar import Verb, parse, word
from .verbs import TITLE, VERBS, guard

_VERBS = {verb.name: verb for section in VERBS.values() for verb in section}


class Choice(msgspec.Struct, frozen=True):
    label: str
    do: list[str]


class Page(msgspec.Struct, frozen=True):
    title: str
    text: str
    tip: str = ""
    after: str = ""  # in place of the text and the tip, once the panel's fight is over
    choices: list[Choice] = []  # none at the end


class Adventure(msgspec.Struct, frozen=True):
    title: str
    opening: list[str]
    panels: dict[int, Page]


@cache
def adventure() -> Adventure:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Adventure)


def page(sheet: Sheet) -> Page | None:
    """What the player is reading, in a practice game."""
    found = adventure().panels.get(sheet.panel or 0) if sheet.practice else None
    return replace(found, text=found.after, tip="") if found and found.after and not sheet.fight else found


def _perform(move: Turn, lines: list[str]) -> None:
    for line in lines:
        order = parse(line, _VERBS)
        verb = _VERBS[order.verb]
        guard(move.state, verb.name)
        verb.rule(move, **verb.bind(order.args))


def begin(move: Turn, title: str = "") -> None:
    sheet = move.state
    if not sheet.practice and replace(sheet, title="", house=HouseRules()) != Sheet():
        raise Refusal("This game follows the book. Practice needs a new game, such as `loup-garou play --new` starts.")
    runs.start(move, title)
    move.set(practice=True)
    _perform(move, adventure().opening)


def new_run(move: Turn, title: str = "") -> None:
    """A practice game stays one, so that its made-up XP squares never reach the book."""
    if move.state.practice:
        begin(move, title)
        move.say("This is the practice adventure again. The book needs a game of its own.")
    else:
        runs.start(move, title)


def choose(move: Turn, number: int) -> None:
    choices = _current(move.state).choices
    if move.state.fight:
        raise Refusal("Finish the fight first.")
    if number > len(choices):
        raise Refusal(f"This panel has no choice {number}.")
    move.say(f"{choices[number - 1].label}.")
    _perform(move, choices[number - 1].do)


def read(move: Turn) -> None:
    _current(move.state)
    for line in page_lines(move.state):
        move.say(line)


def page_lines(sheet: Sheet) -> list[str]:
    if not (current := page(sheet)):
        return []
    choices = [f"choose {number}: {choice.label}" for number, choice in enumerate(current.choices, 1)]
    return [f"{current.title}. {current.text}", *filter(None, [current.tip]), *choices]


def _current(sheet: Sheet) -> Page:
    if current := page(sheet):
        return current
    if sheet.practice:
        raise Refusal("The practice adventure has no such panel. Go back, or turn to panel 1.")
    raise Refusal("This game follows the book, not the practice adventure.")


RUN_VERBS = [
    Verb("new", "Start a new run. The old one stays readable.", new_run, TITLE),
    Verb(
        "practice",
        "Start the practice adventure.",
        begin,
        TITLE,
    ),
    Verb("read", "Read the practice adventure's panel.", read, reads=True),
    Verb("choose", "Take one of the practice panel's choices.", choose, word("number", values.number(1, 9))),
]
