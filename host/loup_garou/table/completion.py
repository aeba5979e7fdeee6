"""What could come next in a half-typed command."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core.commands import Command
from ..core.fields import Style
from ..core.messages import Text
from ..core.words import fold
from .commands.looking import Help
from .table import Table


class Completion(NamedTuple):
    text: str
    replaces: int  # how many of the last typed characters
    help: Text = ""


def completions(table: Table[Any], typed: str) -> list[Completion]:
    verb, space, rest = typed.lstrip().partition(" ")
    if not space or fold(verb) == Help.verb:
        start = rest if space else verb
        kinds = [kind for kind in table.verbs.values() if kind.verb.startswith(fold(start))]
        return [Completion(kind.verb, len(start), kind.help) for kind in kinds]
    kind = table.verbs.get(fold(verb))
    if not kind:
        return []
    candidates = dict.fromkeys(_candidates(table, kind, rest))
    return [Completion(text, len(start)) for text, start in candidates if fold(text).startswith(fold(start))]


def _candidates(table: Table[Any], kind: type[Command[Any]], rest: str) -> Iterator[tuple[str, str]]:
    """Each with the typed text that it would replace."""
    last_word = rest.rpartition(" ")[2]
    key, equals, value = last_word.partition("=")
    for field in kind.fields:
        names = [choice.word for choice in field.value.choices]
        if field.value.names_a_thing:
            names += table.game.names(table.state)
        if equals:
            yield from ((name, value) for name in names if field.key == fold(key))
        elif field.style is Style.WORD:
            start = rest.lstrip() if field.value.many_words else last_word
            yield from ((name, start) for name in names)
        elif f"{field.key}=" not in rest:
            yield f"{field.key}=" if field.style is Style.OPTION else field.key, last_word
