"""Small pieces of English. Garou is not translated."""

from collections.abc import Iterable


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def titled(term: str) -> str:
    """As in "Mortally Wounded"."""
    return term.replace("-", " ").title()


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def times(name: str, count: int) -> str:
    """As in "Tough x3"."""
    return name if count == 1 else f"{name} x{count}"
