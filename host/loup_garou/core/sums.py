"""A number as a sum of labelled parts, so that one list both computes and explains."""

from typing import NamedTuple

from .messages import Text


class Part(NamedTuple):
    amount: int
    label: Text


class Sum(tuple[Part, ...]):
    __slots__ = ()

    @classmethod
    def of(cls, first: Part, *others: Part) -> Sum:
        """Parts that add nothing are left out, except the first."""
        return cls([first, *[part for part in others if part.amount]])

    @property
    def total(self) -> int:
        """Never below 0, however heavy the penalties."""
        return max(0, sum([part.amount for part in self]))

    def __str__(self) -> str:
        """As in "4 base + 2 Iron sword − 1 this fight"."""
        terms = (f"{'−' if amount < 0 else '+'} {abs(amount)} {label}" for amount, label in self)
        return " ".join(terms).removeprefix("+ ")


class Change(NamedTuple):
    """A correction: so much more or less, or a new value."""

    amount: int
    relative: bool

    def applied_to(self, value: int) -> int:
        return value + self.amount if self.relative else self.amount

    def __str__(self) -> str:
        return f"{self.amount:+}" if self.relative else str(self.amount)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
