import random

import pytest

from loup_garou.disc import tally
from loup_garou.disc.errors import DiscError
from loup_garou.disc.tally import Tally


def test_each_disc_has_its_own_counts():
    for board, face in [("a", 1), ("a", 6), ("b", 3), ("a", 6)]:
        tally.record(board, face)
    assert [tally.load(board).counts for board in "abc"] == [(1, 0, 0, 0, 0, 2), (0, 0, 1, 0, 0, 0), (0,) * 6]


def test_the_test_is_as_strict_as_it_says():
    rng = random.Random(1)
    dice = [rng.choices(range(6), k=300) for _ in range(3000)]
    tallies = [Tally(tuple(rolls.count(face) for face in range(6))) for rolls in dice]
    for level in (0.01, 0.1, 0.5, 0.9):
        assert sum(each.p_value < level for each in tallies) / 3000 == pytest.approx(level, abs=0.025, rel=0)
    assert 15 <= sum(each.suspicious for each in tallies) <= 45


@pytest.mark.parametrize(
    ("counts", "finding"),
    [
        ((0,) * 6, "Too few spins to test: 0 of 30."),
        ((29, 0, 0, 0, 0, 0), "Too few spins to test: 29 of 30."),
        ((5, 8, 9, 8, 10, 20), "No sign of bias. Chi-square 13.4: a fair Disc is at least this uneven 2% of the time."),
        ((5, 5, 5, 5, 5, 35), "Suspiciously uneven. Chi-square 75.0: a fair Disc is at least this uneven under 1%"),
    ],
)
def test_findings(counts, finding):
    assert str(Tally(counts).finding).startswith(finding)


@pytest.fixture
def stored(home):
    (home / "tallies").mkdir(parents=True)
    return home / "tallies" / "a.json"


def test_the_first_format_still_opens(stored):
    stored.write_bytes(b'\xef\xbb\xbf{"format": 1, "counts": [1, 2, 3, 4, 5, 6]}\r\n')
    assert tally.load("a").spins == 21


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (b"[1]", "damaged"),
        (b'{"format": 1, "counts": [1, 2]}', "damaged"),
        (b'{"format": 1, "counts": [1, 2, 3, 4, 5, -6]}', "damaged"),
        (b'{"format": 2, "faces": {}}', "newer"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(stored, data, message):
    stored.write_bytes(data)
    with pytest.raises(DiscError, match=rf"a\.json is .*{message}"):
        tally.record("a", 1)
    tally.start_again("a")
    tally.record("a", 2)
    assert tally.load("a").counts == (0, 1, 0, 0, 0, 0)
    assert [path.read_bytes() for path in stored.parent.glob("a-until-*")] == [data]


def test_a_full_disk_keeps_the_old_counts_and_is_reported(mocker):
    tally.record("a", 1)
    mocker.patch("os.fsync", side_effect=OSError(28, "No space left on device"))
    with pytest.raises(DiscError, match=r"missing from the tally .*No space left"):
        tally.record("a", 2)
    assert tally.load("a").counts == (1, 0, 0, 0, 0, 0)
