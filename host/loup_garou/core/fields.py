"""A command's fields. On the class, a field is its declaration; on a command, it is the value."""

from enum import Enum, IntEnum
from typing import NamedTuple, Self, overload

from .messages import Text
from .values import SWITCH, Value


class Style(IntEnum):
    """How a field is typed, in the order that a usage lists them."""

    WORD = 1  # by position
    OPTION = 2  # as name=value
    FLAG = 3  # by its name alone, or as name=on and name=off


class _NoDefault(Enum):
    REQUIRED = 1


class Given(NamedTuple):
    """A field with a value, as `Field.of` makes it."""

    name: str
    value: object


class Field[T]:
    def __init__(self, style: Style, value: Value[T], label: Text, default: T | _NoDefault) -> None:
        self.style = style
        self.value = value
        self.label = label
        self.default = default
        self.required = default is _NoDefault.REQUIRED

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.key = name.strip("_").replace("_", "-")  # as it is typed

    @overload
    def __get__(self, command: None, owner: type) -> Self: ...
    @overload
    def __get__(self, command: object, owner: type) -> T: ...
    def __get__(self, command: object, owner: type) -> object:
        return self if command is None else vars(command)[self.name]

    def __set__(self, command: object, value: T) -> None:
        raise AttributeError("A command cannot be changed.")

    def of(self, value: T) -> Given:
        return Given(self.name, value)

    @property
    def usage(self) -> str:
        match self.style:
            case Style.WORD:
                form = self.value.hint
            case Style.OPTION:
                form = f"{self.key}={self.value.hint}"
            case Style.FLAG:
                form = self.key
        return form if self.required else f"[{form}]"

    def typed(self, value: T) -> str:
        """This value as part of a typed command."""
        if self.style is Style.WORD:
            return self.value.write(value)
        if self.style is Style.FLAG and value:
            return self.key
        return f"{self.key}={self.value.write(value)}"


def word[T](value: Value[T], label: Text, *, default: T | _NoDefault = _NoDefault.REQUIRED) -> Field[T]:
    return Field(Style.WORD, value, label, default)


def option[T](value: Value[T], label: Text, *, default: T | _NoDefault = _NoDefault.REQUIRED) -> Field[T]:
    return Field(Style.OPTION, value, label, default)


def flag[T](label: Text, *, default: T) -> Field[T | bool]:
    """With a default of None, a rule can tell "off" from "not given"."""
    return Field[T | bool](Style.FLAG, SWITCH, label, default)
