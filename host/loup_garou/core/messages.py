"""Words for people: whole sentences with named values, put into a language only when they are shown.

Babel extracts the literal templates of `msg`, `msg_in` and `plural`. A plain `str` is shown as it is: it is the
player's own text, or Garou's, which stays English.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations

type Text = str | Message | Joined

_language = NullTranslations()


def speak(language: NullTranslations) -> None:
    """From now on, render every message in this language."""
    global _language
    _language = language


@dataclass(frozen=True, slots=True)
class Message:
    template: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""  # the template for a `count` other than 1
    count: int = 1
    context: str = ""

    def __str__(self) -> str:
        return self._translated().format_map(dict(self.values))

    def _translated(self) -> str:
        if self.plural:
            return _language.ngettext(self.template, self.plural, self.count)
        if self.context:
            return _language.pgettext(self.context, self.template)
        return _language.gettext(self.template)


@dataclass(frozen=True, slots=True)
class Joined:
    """Whole sentences, or the items of a list, one after another."""

    parts: tuple[object, ...]
    separator: str

    def __str__(self) -> str:
        return self.separator.join(map(str, self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)


def msg(template: str, /, **values: object) -> Message:
    return Message(template, tuple(values.items()))


def msg_in(context: str, template: str, /, **values: object) -> Message:
    """For a word that English uses in two senses, such as "Back"."""
    return Message(template, tuple(values.items()), context=context)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """Either template may hold {count}."""
    return Message(one, (("count", count), *values.items()), plural=many, count=count)


def joined(parts: Iterable[object], separator: str = ", ") -> Joined:
    return Joined(tuple(parts), separator)


def sentences(*parts: Text | None) -> Joined:
    """Those that are empty are left out."""
    return joined(filter(None, parts), " ")


def all_of(items: Iterable[object]) -> Text:
    """As in "a, b and c"."""
    *first, last = items
    return msg("{first} and {last}", first=joined(first), last=last) if first else joined([last])


def one_of(items: Iterable[object]) -> Text:
    """As in "a, b or c"."""
    *first, last = items
    return msg("{first} or {last}", first=joined(first), last=last) if first else joined([last])
