"""Days of the game's calendar. The rules never ask what day it really is."""

from calendar import month_name, monthrange
from typing import NamedTuple


class Date(NamedTuple):
    year: int = 1
    month: int = 1
    day: int = 1

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    @property
    def month_length(self) -> int:
        return monthrange(self.year, self.month)[1]

    def months_later(self, months: int) -> Date:
        """The same day of a later month, or that month's last."""
        year, month = divmod(self.year * 12 + self.month - 1 + months, 12)
        first = Date(year, month + 1)
        return first._replace(day=min(self.day, first.month_length))

    def days_later(self, days: int) -> Date:
        date = self._replace(day=self.day + days)
        while date.day > date.month_length:
            date = date.months_later(1)._replace(day=date.day - date.month_length)
        return date

    def days_until(self, other: Date) -> int:
        """0 if it is past."""
        days, month = other.day - self.day, self
        while month[:2] < other[:2]:
            days, month = days + month.month_length, month.months_later(1)
        return days if other > self else 0

    def in_words(self, dated: bool) -> str:
        """Until the player gives a date, months and days are only counted."""
        if dated:
            return f"{self.day} {month_name[self.month]} {self.year}"
        return f"month {(self.year - 1) * 12 + self.month}, day {self.day}"
