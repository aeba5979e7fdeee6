"""Days of the game's calendar. The rules never ask what day it really is."""

import datetime
from calendar import month_name, monthrange
from typing import NamedTuple

LAST_YEAR = 9_000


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
        later = datetime.date(*self) + datetime.timedelta(days)
        return Date(later.year, later.month, later.day)

    def days_until(self, other: Date) -> int:
        """0 if it is past."""
        return max(0, (datetime.date(*other) - datetime.date(*self)).days)

    def same_month(self, other: Date) -> bool:
        return (self.year, self.month) == (other.year, other.month)

    def in_words(self, dated: bool) -> str:
        """Until the player gives a date, months and days are only counted."""
        if dated:
            return f"{self.day} {month_name[self.month]} {self.year}"
        return f"month {(self.year - 1) * 12 + self.month}, day {self.day}"
