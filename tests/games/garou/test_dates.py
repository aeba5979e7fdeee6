import datetime

from hypothesis import given
from hypothesis import strategies as st

from loup_garou.games.garou.rules.dates import Date


@given(st.dates(max_value=datetime.date(9000, 1, 1)), st.integers(0, 4000))
def test_days_are_counted_as_the_standard_library_counts_them(start, days):
    date = Date(start.year, start.month, start.day)
    later = date.days_later(days)
    assert str(later) == str(start + datetime.timedelta(days))
    assert (date.days_until(later), later.days_until(date)) == (days, 0)
