"""A command is a typed value, declared once beside its rule. Parsing, limits, help and forms come from that.

    class Rest(Action[Sheet], verb="rest", help=msg("Sleep, and heal.")):
        hours: Field[int] = word(number(1, 12), msg("Hours"), default=8)

        def apply(self, move: Move[Sheet]) -> None: ...

A window builds `Rest(hours=3)` directly, so a name typed into a form is never parsed as anything but a name.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, Self, dataclass_transform

from .fields import Field, Given, flag, option, word
from .messages import Text, msg
from .moves import Move, Report
from .refusals import Refusal, Unreadable
from .values import tidy


class Missing(Unreadable):
    def __init__(self, field: Field[Any], usage: str) -> None:
        super().__init__(msg("{what} must be given.", what=field.label))
        self.usage = usage  # of use to someone typing, but not to someone filling in a form


@dataclass_transform(kw_only_default=True, field_specifiers=(word, option, flag))
class Command[S]:
    """A subclass with no verb only lends its fields to others."""

    verb: ClassVar[str]
    help: ClassVar[Text]
    aliases: ClassVar[tuple[str, ...]]
    fields: ClassVar[tuple[Field[Any], ...]] = ()
    takes_any_words: ClassVar[bool] = False  # a name=value that is not one of its options is part of its text
    mistaken_options: ClassVar[Mapping[str, Text]] = {}  # what to say of an option that people expect here

    def __init_subclass__(cls, verb: str = "", help: Text = "", aliases: tuple[str, ...] = ()) -> None:
        super().__init_subclass__()
        cls.verb = verb
        cls.help = help
        cls.aliases = aliases
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        fields = [member for member in members.values() if isinstance(member, Field)]
        cls.fields = tuple(sorted(fields, key=lambda field: field.style))

    def __init__(self, **values: object) -> None:
        for field in self.fields:
            if field.required and field.name not in values:
                raise Missing(field, self.usage())
            vars(self)[field.name] = values.pop(field.name, field.default)
        if values:
            raise TypeError(f"{type(self).__name__} has no field {min(values)}.")

    @classmethod
    def from_text(cls, texts: Mapping[Field[Any], str], *given: Given) -> Self:
        """Read what was typed for each field, within its limits. A blank falls back on `given`, then the default."""
        values = dict(given)
        for field in cls.fields:
            if text := tidy(texts.get(field, "")):
                values[field.name] = field.value.read(text, field.label)
            elif field.required and field.name not in values:
                raise Missing(field, cls.usage())
        return cls(**values)

    @classmethod
    def usage(cls) -> str:
        return " ".join([cls.verb, *(field.usage for field in cls.fields)])

    @classmethod
    def ruled_out(cls, state: S) -> Text | None:
        """Why no command of this class can be used now, whatever its values."""
        return None

    def __str__(self) -> str:
        """The line that would be typed."""
        values = vars(self)
        given = [field.typed(values[field.name]) for field in self.fields if values[field.name] != field.default]
        return " ".join([self.verb, *given])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))


class Action[S](Command[S]):
    """A command that makes a move."""

    answers: ClassVar[bool] = False  # it answers a waiting request, and is undone with the move that asked

    def apply(self, move: Move[S]) -> None:
        raise NotImplementedError

    def perform(self, move: Move[S]) -> None:
        """Apply it, unless it is ruled out."""
        if reason := self.ruled_out(move.state):
            raise Refusal(reason)
        self.apply(move)


class Query[S](Command[S]):
    """A command that only reads."""

    def answer(self, report: Report[S]) -> None:
        raise NotImplementedError
