"""The kinds of value that a command takes, each read from text the way people type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from .messages import Text, msg, one_of, sentences, spellings
from .refusals import Unreadable
from .sums import Change
from .words import did_you_mean, fold

LONGEST_NAME = 80
LONGEST_NOTE = 1_000
_MOST_CHOICES_LISTED = 10


class Choice[T](Struct, frozen=True):
    word: str  # as it is typed, in any language
    value: T
    label: Text  # as it is shown; this is understood too


class Value[T](Struct, frozen=True):
    read: Callable[[str, Text], T]  # from the text, and what to call it in a refusal
    hint: str  # stands for it in a command's usage
    write: Callable[[Any], str] = str  # the text that `read` would turn back into the value
    many_words: bool = False
    choices: tuple[Choice[T], ...] = ()
    names_a_thing: bool = False  # so the names on the sheet can complete it


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", text):
        raise Unreadable(msg("That holds characters that are not text. Save scripts as UTF-8."))
    return text


def _whole(text: str, what: Text) -> Change:
    plain = unicodedata.normalize("NFKC", text).rstrip(",;")
    found = re.fullmatch(r"([-+−–]?) ?([0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3})", plain)
    if not found:
        raise Unreadable(msg('{what} must be a whole number, not "{text}".', what=what, text=text[:LONGEST_NAME]))
    sign, digits = found.groups()
    size = int(digits.replace(",", ""))
    return Change(size if sign in ("", "+") else -size, relative=bool(sign))


def _require_within(amount: int, least: int, most: int, what: Text) -> None:
    if not least <= amount <= most:
        raise Unreadable(
            msg(
                "{what} must be from {least:,} to {most:,}, not {amount:,}.",
                what=what,
                least=least,
                most=most,
                amount=amount,
            )
        )


def number(least: int, most: int, hint: str = "N") -> Value[int]:
    def read(text: str, what: Text) -> int:
        amount = _whole(text, what).amount
        _require_within(amount, least, most, what)
        return amount

    return Value(read, hint)


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def numbers(least: int, most: int) -> Value[tuple[int, ...]]:
    def read(text: str, what: Text) -> tuple[int, ...]:
        words = re.findall("[^ ,;]+", text) or [text]
        return tuple(number(least, most).read(word, what) for word in words)

    return Value(read, "N [N ...]", _spaced, many_words=True)


def change(most: int) -> Value[Change]:
    """A sign adjusts, and a bare number sets."""

    def read(text: str, what: Text) -> Change:
        typed = _whole(text, what)
        _require_within(typed.amount, -most if typed.relative else 0, most, what)
        return typed

    return Value(read, "[+|-]N")


def text(hint: str = "TEXT", longest: int = LONGEST_NOTE) -> Value[str]:
    def read(text: str, what: Text) -> str:
        if len(text) > longest:
            raise Unreadable(
                msg(
                    "{what} can have {longest:,} characters, and this has {length:,}.",
                    what=what,
                    longest=longest,
                    length=len(text),
                )
            )
        return text

    return Value(read, hint, many_words=True)


def name(hint: str = "NAME") -> Value[str]:
    """A short text. Quotes around it are not needed, and are not part of it."""

    def read(typed: str, what: Text) -> str:
        unquoted = re.sub(r'^["“«] ?([^"“”«»]+?) ?["”»]$', r"\1", typed)
        return text(hint, LONGEST_NAME).read(unquoted, what)

    return Value(read, hint, many_words=True, names_a_thing=hint == "NAME")


def choice[T](choices: Iterable[Choice[T]], hint: str = "", aliases: Mapping[str, T] | None = None) -> Value[T]:
    """One of some things. `aliases` are understood, but not offered."""
    offered = tuple(choices)
    words = [each.word for each in offered]

    def understood() -> Iterator[tuple[str, T]]:
        """Other languages come last, since they have to be loaded."""
        yield from ((each.word, each.value) for each in offered)
        yield from (aliases or {}).items()
        yield from ((spelling, each.value) for each in offered for spelling in spellings(each.label))

    def read(text: str, what: Text) -> T:
        wanted = fold(text.rstrip(",;"))
        for spelling, value in understood():
            if fold(spelling) == wanted:
                return value
        typed = text[:LONGEST_NAME]
        if len(offered) <= _MOST_CHOICES_LISTED:
            raise Unreadable(msg('{what} must be {words}, not "{text}".', what=what, words=one_of(words), text=typed))
        unknown = msg('{what}: there is no "{text}".', what=what, text=typed)
        raise Unreadable(sentences(unknown, did_you_mean(text, [str(each.label) for each in offered])))

    def write(value: T) -> str:
        return next(each.word for each in offered if each.value == value)

    many_words = any(" " in f"{each.word}{each.label}" for each in offered)
    return Value(read, hint or "|".join(words), write, many_words, offered)


def one_word_of[T: str](words: Iterable[T], hint: str = "", aliases: Mapping[str, T] | None = None) -> Value[T]:
    """A choice among ids that are shown as they are typed."""
    return choice([Choice(word, word, word) for word in words], hint, aliases)


def _read_faces(text: str, what: Text) -> tuple[int, ...]:
    spans = re.sub(r" ?[-–] ?", "-", text).replace("+", "-6")
    spans = re.sub("(?i)or|ou", " ", spans)
    faces: set[int] = set()
    for span in re.findall("[^ ,;]+", spans):
        ends = [FACE.read(end, what) for end in span.split("-", 1)]
        faces.update(range(min(ends), max(ends) + 1))
    if not faces:
        raise Unreadable(msg("{what} must name faces, such as 4-6.", what=what))
    return tuple(sorted(faces))


FACE = number(1, 6, "FACE")
FACES = Value(_read_faces, "FACES", _spaced, many_words=True)
SWITCH = choice(
    [Choice("on", True, msg("on")), Choice("off", False, msg("off"))],
    aliases={"yes": True, "no": False, "true": True, "false": False},
)
