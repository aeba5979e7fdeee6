"""Words for people: whole sentences with named values, put into a language only when they are shown.

Babel extracts the literal templates of `msg`, `msg_in` and `plural`. A plain `str` is shown as it is: it is the
player's own text, or Garou's, which stays English.
"""

import re
from collections.abc import Callable, Iterable
from gettext import NullTranslations
from typing import NamedTuple

from msgspec import Struct

type Text = str | Message | Joined

UNTRANSLATED = NullTranslations()
_language = UNTRANSLATED
_understood: Callable[[], Iterable[NullTranslations]] = tuple


def speak(language: NullTranslations, understood: Callable[[], Iterable[NullTranslations]]) -> None:
    """From now on, render every message in this language. Names can be typed in any that is `understood`."""
    global _language, _understood
    _language = language
    _understood = understood


def language() -> NullTranslations:
    return _language


class Message(Struct, frozen=True):
    template: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""  # the template for a `count` other than 1
    count: int = 1
    context: str = ""

    def __str__(self) -> str:
        return self.in_language(_language)

    def in_language(self, language: NullTranslations) -> str:
        values = {name: _localised(value, language) for name, value in self.values}
        return self._template_in(language).format_map(values)

    def _template_in(self, language: NullTranslations) -> str:
        if self.plural:
            return language.ngettext(self.template, self.plural, self.count)
        if self.context:
            return language.pgettext(self.context, self.template)
        return language.gettext(self.template)


class _Number(NamedTuple):
    """It is written with a language's own signs: "1,234.5%" is "1 234,5 %" in French."""

    value: float
    language: NullTranslations

    def __format__(self, form: str) -> str:
        return re.sub("[,.%]", lambda sign: self.language.pgettext("number", sign[0]), format(self.value, form))


def _localised(value: object, language: NullTranslations) -> object:
    if isinstance(value, int | float) and language is not UNTRANSLATED:
        return _Number(value, language)
    return value


def spellings(name: Text) -> list[str]:
    """A name in each language that is understood."""
    if isinstance(name, Message):
        return [name.in_language(language) for language in (_language, *_understood())]
    return [str(name)]


def grouped(number: int) -> Message:
    """As in "1,234"."""
    return msg("{number:,}", number=number)


class Joined(Struct, frozen=True):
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
