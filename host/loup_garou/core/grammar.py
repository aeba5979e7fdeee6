"""From a typed line to a command."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from .commands import Command, Missing
from .fields import Field, Style
from .messages import Text, msg, sentences
from .refusals import Unreadable
from .values import tidy
from .words import did_you_mean, fold

LONGEST_LINE = 2_000
_QUOTED = 40  # characters of a mistake that are said back

type Verbs[S] = Mapping[str, type[Command[S]]]


def is_blank(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def how_to_use(usage: str) -> Text:
    return msg("Use: {usage}", usage=usage)


def find_verb[S](name: str, verbs: Verbs[S]) -> type[Command[S]]:
    key = fold(name)
    kind = verbs.get(key) or next((kind for kind in verbs.values() if key in kind.aliases), None)
    if not kind:
        unknown = msg('There is no command "{name}".', name=name[:_QUOTED])
        raise Unreadable(sentences(unknown, did_you_mean(name, verbs) or msg("Try help.")))
    return kind


def parse[S](line: str, verbs: Verbs[S]) -> Command[S]:
    if len(line) > LONGEST_LINE:
        raise Unreadable(msg("A command can have {most:,} characters, and this has more.", most=LONGEST_LINE))
    # "hp+2" and "hp=5" are "hp +2" and "hp 5".
    spaced = re.sub(r"^([^\W\d]+(?:-[^\W\d]+)*)(?: ?= ?|(?=[-+−–] ?\d))", r"\1 ", tidy(line))
    words = spaced.split() or [""]
    verb_length = 2 if "-".join(map(fold, words[:2])) in verbs else 1
    kind = find_verb(" ".join(words[:verb_length]), verbs)
    return kind.from_text(_Sorter(kind).sort(words[verb_length:]))


class _Sorter:
    """Shares a line's words out among a command's fields."""

    def __init__(self, kind: type[Command[Any]]) -> None:
        self._kind = kind
        self._positional = [field for field in kind.fields if field.style is Style.WORD]
        self._named = {field.key: field for field in kind.fields if field.style is not Style.WORD}
        self._texts: dict[Field[Any], str] = {}

    def sort(self, words: list[str]) -> dict[Field[Any], str]:
        loose = self._take_options(words)
        loose = self._take_flags(loose)
        if not self._kind.takes_any_words:
            self._refuse_lost_equals(loose)
        self._take_positional(loose)
        return self._texts

    def _take_options(self, words: list[str]) -> list[str]:
        """Take each name=value, and return the other words."""
        if not self._named:
            return words
        keys = "|".join(self._named) if self._kind.takes_any_words else r"[^\W\d][\w-]*"
        head, *pieces = re.split(rf"(?i)(?:^|[ ,;]+)({keys}) ?= ?", self._hyphenated(" ".join(words)))
        loose = head.split()
        began_with_a_name = bool(loose) and any(field.value.many_words for field in self._positional)
        for key, tail in zip(pieces[::2], pieces[1::2], strict=True):
            left_over = self._take_value(self._option(key), tail.split())
            if began_with_a_name and left_over:  # they would be taken for more of the name
                raise self._not_understood(left_over)
            loose += left_over
        return loose

    def _hyphenated(self, line: str) -> str:
        """An option of two words may be typed with a space, as in "spell bonus=2"."""
        for key in self._named:
            if "-" in key:
                line = re.sub(rf"(?i)\b{key.replace('-', ' ')}(?= ?=)", key, line)
        return line

    def _option(self, key: str) -> Field[Any]:
        field = self._named.get(fold(key))
        if field in self._texts:
            raise Unreadable(msg("{key}= is given twice.", key=fold(key)))
        if field:
            return field
        unknown = msg('{verb} takes no "{key}=".', verb=self._kind.verb, key=key[:_QUOTED])
        advice = self._kind.mistaken_options.get(fold(key)) or did_you_mean(key, self._named)
        raise Unreadable(sentences(unknown, advice, how_to_use(self._kind.usage())))

    def _take_value(self, field: Field[Any], words: list[str]) -> list[str]:
        words = self._take_flags(words, keep=1)
        if not words:
            raise Missing(field, self._kind.usage())
        length = 2 if words[0] in ("+", "-", "−") else 1
        if field.value.many_words:
            length = len(words)
        self._texts[field] = " ".join(words[:length])
        return words[length:]

    def _take_flags(self, words: list[str], keep: int = 0) -> list[str]:
        """Flags are looked for at the end only, so that a name may hold the same word."""
        for length in (3, 2, 1):  # "no magic" is as good as "no-magic"
            field = self._named.get(fold(" ".join(words[-length:]).rstrip(",;")))
            if field and field.style is Style.FLAG and len(words) - keep >= length:
                self._texts[field] = "on"
                return self._take_flags(words[:-length], keep)
        return words

    def _refuse_lost_equals(self, words: list[str]) -> None:
        """In "take Potion hp 4", the last two words are hardly part of the name."""
        for key, value in pairwise(words):
            field = self._named.get(fold(key))
            if field and field.style is Style.OPTION and re.fullmatch(r"[-+−]?\d+[,;]?", value):
                meant = f"{field.key}={value}"
                raise Unreadable(
                    msg("Did you mean {option}? If that is part of a name, put the name in quotes.", option=meant)
                )

    def _take_positional(self, words: list[str]) -> None:
        if words and not self._positional:
            raise self._not_understood(words)
        for index, field in enumerate(self._positional):
            later = self._positional[index + 1 :]
            length = 1 if later else len(words)
            if later and field.value.many_words:
                length = len(words) - _tail_length(later, words)
            self._texts[field] = " ".join(words[:length])
            words = words[length:]

    def _not_understood(self, words: list[str]) -> Unreadable:
        strange = msg('"{words}" is not understood.', words=" ".join(words)[:_QUOTED])
        return Unreadable(sentences(strange, how_to_use(self._kind.usage())))


def _tail_length(later: list[Field[Any]], words: list[str]) -> int:
    """How many last words belong to the fields that follow a name of unknown length."""
    last = later[-1]
    choices = {fold(choice.word) for choice in last.value.choices}
    ends_with_a_choice = not last.required and bool(words) and fold(words[-1]) in choices
    needed = sum(field.required for field in later) + ends_with_a_choice
    return max(0, min(len(words) - 1, needed))
