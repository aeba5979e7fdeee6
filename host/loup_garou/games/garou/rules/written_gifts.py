"""A Gift's cost and test as people write them, and whole lists of Gifts."""

import re
from collections.abc import Iterable
from contextlib import suppress
from copy import replace

from ....core.messages import Text
from ....core.refusals import Unreadable
from ....core.values import Value, name
from . import inputs
from .character import Gift, GiftTest, Price
from .terms import GIFT_LEVELS, is_attribute
from .written_lists import split, take_remarks

_FILLERS = re.compile(r"\b(?:a|an|costs?|spend|traits?|tests?|challenge|vs|against|difficulty)\b|[.:=]", re.IGNORECASE)
_NONE = "none"
_LEVEL_INITIALS = {"B": "basic", "I": "intermediate", "A": "advanced"}


def _words(text: str) -> str:
    return " ".join(_FILLERS.sub(" ", text).lower().split())


def _read_price(text: str, what: Text) -> Price:
    found = re.fullmatch(r"(\d*) ?([a-z]+)(?: x?(\d+))?", _words(text))
    if not found:
        raise Unreadable(f'{what} must be as in "1 Gnosis" or "1 Rage + 1 Willpower", not "{text[:40]}".')
    amount = inputs.COUNT.read(found[1] or found[3] or "1", what)
    return Price(amount, inputs.CHALLENGE_KIND.read(found[2], what))


def _read_cost(text: str, what: Text) -> tuple[Price, ...]:
    if text.lower() in (_NONE, "0"):
        return ()
    return tuple(_read_price(part, what) for part in re.split(r"[+,&]| and ", text))


def _write_cost(cost: Iterable[Price]) -> str:
    return " + ".join(f"{price.amount} {price.kind.title()}" for price in cost) or _NONE


def _read_test(text: str, what: Text) -> GiftTest | None:
    found = re.fullmatch(r"(static )?([a-z]+)( static)?(?: (\d+))?", _words(text))
    if not found:
        raise Unreadable(f'{what} must be as in "Social", "static Mental 7" or "simple", not "{text[:40]}".')
    kind, difficulty = found[2], found[4]
    if kind == _NONE:
        return None
    if kind == "simple":
        return GiftTest()
    return GiftTest(
        inputs.CHALLENGE_KIND.read(kind, what),
        static=bool(found[1] or found[3] or difficulty),
        difficulty=inputs.THEIR_TRAITS.read(difficulty, what) if difficulty else None,
    )


def _write_test(test: GiftTest | None) -> str:
    if not test:
        return _NONE
    if not test.kind:
        return "Simple Test"
    title = f"{'Static ' if test.static else ''}{test.kind.title()} Challenge"
    return title if test.difficulty is None else f"{title} against {test.difficulty}"


COST = Value(_read_cost, "COST", _write_cost, many_words=True)
TEST = Value(_read_test, "TEST", _write_test, many_words=True)


def terms_of(gift: Gift) -> list[str]:
    """What using it takes."""
    cost = [_write_cost(gift.cost)] if gift.cost else []
    test = [_write_test(gift.test)] if gift.test else []
    return cost + test


def _with_remark(gift: Gift, remark: str) -> Gift:
    """A remark is a level, a cost or a test, or else is kept as a note."""
    with suppress(Unreadable):
        return replace(gift, rank=inputs.GIFT_RANK.read(_LEVEL_INITIALS.get(remark, remark), remark))
    with suppress(Unreadable):
        if _is_cost(remark):
            return replace(gift, cost=gift.cost + _read_cost(remark, remark))
    with suppress(Unreadable):
        return replace(gift, test=_read_test(remark, remark))
    return replace(gift, note=", ".join(filter(None, [gift.note, remark])))


def _is_cost(remark: str) -> bool:
    """A bare "Gnosis" is paid, and a bare "Social" is tested."""
    if re.search(r"\b(?:test|challenge|static|vs|against)\b", remark, re.IGNORECASE):
        return False
    first = _read_cost(remark, remark)[:1]
    return bool(re.match(r"\d|cost|spend", remark, re.IGNORECASE)) or not any(is_attribute(each.kind) for each in first)


def _read_gifts(text: str, what: Text) -> tuple[Gift, ...]:
    """A level such as "Intermediate:" holds for those that follow it. With no level, a Gift is basic."""
    gifts = []
    rank = GIFT_LEVELS["basic"]
    for piece in split(text):
        heading, _, rest = piece.partition(":")
        with suppress(Unreadable):
            rank, piece = inputs.GIFT_RANK.read(heading, what), rest.strip()
        if piece:
            gifts.append(_read_gift(piece, rank, what))
    return tuple(gifts)


def _read_gift(text: str, rank: int, what: Text) -> Gift:
    title, remarks = take_remarks(text)
    if len(remarks) > 1 and remarks[0].isdecimal():
        with suppress(Unreadable):  # a number before a level is a price in XP, as in "(3, basic)"
            inputs.GIFT_RANK.read(remarks[1], what)
            remarks = remarks[1:]
    if found := re.fullmatch(r"(.+?)(?: [-–] |: | (?=\d$))([\w. ]+)", title):
        with suppress(Unreadable):
            rank, title = inputs.GIFT_RANK.read(found[2], what), found[1]
    gift = Gift(name().read(title, what), rank)
    for remark in remarks:
        gift = _with_remark(gift, remark)
    return gift


def _write_gifts(gifts: Iterable[Gift]) -> str:
    written = []
    for gift in gifts:
        remarks = filter(None, [inputs.GIFT_RANK.write(gift.rank), *terms_of(gift), gift.note])
        written.append(f"{gift.name} ({', '.join(remarks)})")
    return ", ".join(written)


GIFTS = Value(_read_gifts, "NAMES", _write_gifts, many_words=True)
