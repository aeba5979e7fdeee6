"""What a game says can be done now. Buttons and hints show these, and decide nothing themselves."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from .commands import Command
from .fields import Field, Given
from .messages import Text


class Unfilled[S](Struct, frozen=True):
    """A command whose values the player has yet to give, in a form."""

    kind: type[Command[S]]
    fixed: tuple[Given, ...] = ()  # not asked for
    suggested: tuple[Given, ...] = ()  # filled in beforehand
    present: tuple[Given, ...] = ()  # how things stand, for a correction: filled in too, but sent only if changed

    @property
    def asked(self) -> list[Field[Any]]:
        fixed = dict(self.fixed)
        return [field for field in self.kind.fields if field.name not in fixed]

    def first_text(self, field: Field[Any]) -> str:
        value = dict((*self.suggested, *self.present)).get(field.name)
        return "" if value is None else field.value.write(value)

    def fill(self, texts: Mapping[Field[Any], str]) -> Command[S]:
        present = dict(self.present)
        unchanged = {field for field in texts if field.name in present and texts[field] == self.first_text(field)}
        sent = {field: text for field, text in texts.items() if field.required or field not in unchanged}
        return self.kind.from_text(sent, *self.fixed)

    def __str__(self) -> str:
        """The line to type, with its blanks."""
        fixed = dict(self.fixed)
        shown = [field for field in self.kind.fields if field.name not in fixed or fixed[field.name] != field.default]
        parts = [field.typed(fixed[field.name]) if field.name in fixed else field.usage for field in shown]
        return " ".join([self.kind.verb, *parts])


class Offer[S](Struct, frozen=True):
    label: Text
    command: Command[S] | Unfilled[S]
    group: str = ""  # an id for those that are shown together
    detail: Text = ""
    hint: Text = ""  # a longer word about it, for a tooltip
    icon: str = ""
    key: str = ""  # if it always has the same one in the window
    marked: bool = False  # it is the one chosen, or switched on, or already done
    why_not: Text | None = None  # the table fills it in, by trying the move, unless the game has
