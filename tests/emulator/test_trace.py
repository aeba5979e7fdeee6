"""Traces made by other physics than the emulator's: closed forms, with no shared code."""

import contextlib
import math
import random
import tracemalloc

import pytest

from loup_garou.disc.spinner import DiscError, Spinner, TraceEnded
from loup_garou.emulator.trace import TraceError, read_trace, write_trace


def dry(turns, seconds):
    return seconds, lambda t: turns * 360 * (1 - (1 - t / seconds) ** 2)


def oily(turns, seconds, rate=1.2):
    def shape(t):
        return math.exp(rate * seconds) * (1 - math.exp(-rate * t)) / rate - t

    return seconds, lambda t: turns * 360 * shape(t) / shape(seconds)


def rest(seconds=0.6):
    return seconds, lambda _: 0


def until(seconds, motion):
    return seconds, motion[1]


def rows(*motions, hertz=100, noise=0.05):
    rng, samples, began, start = random.Random(0), [], 0, 30
    for seconds, angle in motions:
        while (t := len(samples) / hertz) < began + seconds:
            samples.append((t * 1000, start + angle(t - began) + rng.gauss(0, noise)))
        began, start = began + seconds, start + angle(seconds)
    return samples


@pytest.fixture
def source(tmp_path):
    def write(samples, options="fast=1"):
        with (tmp_path / "my trace+1.csv").open("w", encoding="utf-8") as file:
            write_trace(file, samples)
        return f"sim://?trace={tmp_path / 'my trace+1.csv'}&{options}"

    return write


def watched(source):
    with contextlib.closing(Spinner(source)) as spinner:
        return list(spinner.watch())


def outcomes(source):
    return [verdict.face or verdict.refused for verdict in watched(source)]


@pytest.mark.parametrize("hertz", [30, 60, 100, 333, 1000])
@pytest.mark.parametrize("wrapped", [False, True])
def test_any_rate_either_direction_dry_or_oily(source, hertz, wrapped):
    samples = rows(rest(), dry(6.5, 3), rest(), oily(-4 - 1 / 3, 3), rest(), dry(1.5, 1), rest(), hertz=hertz)
    verdicts = watched(source([(ms, degrees % 360 if wrapped else degrees) for ms, degrees in samples]))
    assert [(verdict.face, verdict.refused) for verdict in verdicts] == [(4, None), (2, None), (None, "weak")]
    assert [verdict.turns for verdict in verdicts] == pytest.approx([6.5, 4.3, 1.5], abs=0.21)
    assert [verdict.ms for verdict in verdicts] == pytest.approx([3660, 7260, 8860], abs=65)


@pytest.mark.parametrize("sensor", ["as5600", "encoder"])
@pytest.mark.parametrize(
    "motions",
    [
        [until(0.12, dry(9, 3))],
        [until(1, dry(9, 3))],
        [until(2.7, dry(9, 3))],
        [until(1.5, dry(9, 3)), dry(0.75, 0.5)],
        [until(2, dry(9, 3)), dry(4, 2)],
        [(4, lambda t: 400 * t), dry(0.28, 0.5)],
        [(4, lambda t: 900 * (1 - math.cos(math.pi * t / 4)))],
        [(4, lambda t: dry(5, 4)[1](t) + 3 * math.sin(4 * math.pi * t))],
    ],
    ids=["caught at once", "caught early", "caught late", "braked", "pushed on", "steered", "eased", "imitated"],
)
def test_fouls(source, motions, sensor):
    assert outcomes(source(rows(rest(), *motions, rest()), f"fast=1&sensor={sensor}")) == ["touched"]


def test_bumps_and_lifting_give_nothing(source):
    bump = (0.5, lambda t: 12 * math.sin(40 * t) * math.exp(-6 * t))
    lifting = (3, lambda t: 80 * math.sin(2 * math.pi * t) + 25 * t)
    knock = (0.02, lambda t: 7000 * t)
    assert outcomes(source(rows(rest(), bump, rest(), lifting, rest(), knock, rest()))) == []


def test_a_trace_may_begin_with_the_flick_and_end_with_the_stop(source):
    with contextlib.closing(Spinner(source(rows(dry(6.5, 3))))) as spinner:
        spinner.connect()
        verdict = spinner.wait()
        assert (verdict.face, verdict.ms) == (4, pytest.approx(3060, abs=60))
        with pytest.raises(TraceEnded):
            spinner.wait()


def test_a_trace_that_ends_in_mid_spin_gives_no_verdict(source):
    assert outcomes(source(rows(rest(), until(2.5, dry(9, 3))))) == []


def test_rows_missing_in_mid_spin_are_a_gap_but_at_rest_they_are_not(source):
    samples = rows(rest(2), dry(6.5, 3), rest(), dry(6, 3), rest())
    kept = [(ms, degrees % 360) for ms, degrees in samples if not (300 < ms < 1900 or 6500 < ms < 6800)]
    assert outcomes(source(kept)) == [4, "sensor"]


@pytest.mark.parametrize("hertz", [100, 1000])
@pytest.mark.parametrize(
    ("start", "end", "outcome"),
    [(500, 700, "sensor"), (2000, 2080, "sensor"), (3300, 3800, "sensor"), (100, 600, 4), (3600, 4100, 4)],
    ids=["the flick", "the coast", "the stop", "the rest before", "the rest after"],
)
def test_missing_rows_void_a_spin_only_if_they_hide_some_of_it(source, hertz, start, end, outcome):
    samples = rows(rest(), dry(6.5, 3), rest(), hertz=hertz)
    kept = [(ms, degrees) for ms, degrees in samples if not start < ms < end]
    assert outcomes(source(kept)) == [outcome]


def spoilt(samples, row, *errors):
    return [(ms, degrees + dict(enumerate(errors, row)).get(each, 0)) for each, (ms, degrees) in enumerate(samples)]


@pytest.mark.parametrize("hertz", [100, 200])
@pytest.mark.parametrize("error", [1, -5.6, 22.5, 180])
def test_a_misread_of_any_size_at_any_moment_changes_nothing(source, hertz, error):
    spin = [rest(0.3), dry(4, 1.2), rest(0.3)]
    samples = rows(*spin * 7, hertz=hertz)
    for number, seconds in enumerate([0.28, 0.32, 0.45, 0.9, 1.45, 1.5, 1.54]):
        samples = spoilt(samples, round((1.8 * number + seconds) * hertz), error)
    assert outcomes(source([(ms, degrees % 360) for ms, degrees in samples])) == [1] * 7


@pytest.mark.parametrize("hertz", [100, 200])
@pytest.mark.parametrize("seconds", [0.9, 2, 3, 3.3, 3.5])
def test_two_stale_readings_change_nothing(source, hertz, seconds):
    samples, row = rows(rest(), dry(6.5, 3), rest(), hertz=hertz), round(seconds * hertz)
    samples[row + 1 : row + 3] = [(ms, samples[row][1]) for ms, _ in samples[row + 1 : row + 3]]
    assert outcomes(source(samples)) == [4]


def mirrored(samples, start, end=math.inf):
    return [(ms, -degrees % 360 if start <= ms / 1000 < end else degrees % 360) for ms, degrees in samples]


@pytest.mark.parametrize("hertz", [100, 200])
@pytest.mark.parametrize("seconds", [0.3, 1, 2.2, 3.4, 3.62])
def test_a_mirrored_reading_gives_no_face_however_long_it_stays(source, hertz, seconds):
    samples = rows(rest(), dry(6.3, 3), rest(70), dry(5, 3), rest(), hertz=hertz)
    verdicts = watched(source(mirrored(samples, seconds)))
    assert [(verdict.refused, verdict.fault) for verdict in verdicts] == [("sensor", "mirror")] * 2
    assert "DIR" in str(verdicts[0].message)


def test_faces_return_when_the_reading_is_back_and_has_proved_steady(source):
    samples = rows(rest(2), dry(6.5, 3), rest(8), dry(5, 3), rest())
    assert outcomes(source(mirrored(samples, 0.5, 1))) == ["sensor", 4]


@pytest.mark.parametrize("rows_at_rest", ["all", "none"])
def test_a_hurried_trace_leaps_its_long_rests_and_keeps_time(source, rows_at_rest):
    samples = rows(rest(), dry(6.5, 3), rest(600), dry(5, 3), rest())
    for row in range(1000, 60_000, 300):
        samples[row] = (samples[row][0], samples[row][1] + 90)
    if rows_at_rest == "none":
        del samples[400:60_355]
    with contextlib.closing(Spinner(source(samples))) as spinner:
        rig = spinner._screen.rig
        verdicts = list(spinner.watch())
    assert [verdict.face for verdict in verdicts] == [4, 4]
    assert [verdict.ms for verdict in verdicts] == pytest.approx([3660, 606_660], abs=65)
    assert rig.pico.clock.us < 12_000_000


def test_a_long_trace_takes_about_as_much_memory_as_its_file(tmp_path):
    with (tmp_path / "t.csv").open("w", encoding="utf-8") as file:
        write_trace(file, ((10_000_000 + 5 * row, 123_456.78) for row in range(20_000)))
    tracemalloc.start()
    try:
        assert len(read_trace(tmp_path / "t.csv")) == 20_000
        assert tracemalloc.get_traced_memory()[1] < 1.5 * (tmp_path / "t.csv").stat().st_size
    finally:
        tracemalloc.stop()


def test_a_trace_plays_in_real_time_too(source):
    (verdict,) = watched(source(rows(rest(0.2), dry(3.5, 0.8), rest(0.1)), "fast=0"))
    assert (verdict.face, verdict.ms) == (4, pytest.approx(1060, abs=60))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffms,degrees\r\n0,350.5\r\n10,2\r\n",
        "ms,degrees\r0,350.5\r10,2",
        "\n MS , Degrees \n\n0, 350.5\n,\n10 ,2\n\n",
        '"ms","degrees"\n"0","350.5"\n"10","2"\n',
        "ms;degrees\n0;350,5\n10;2\n;\n",
        "sep=;\nms;degrees\n0;350.5\n10;2\n",
        'ms,degrees\n0,"350,5"\n10,2\n',
        "Spins of 3 May, in degrees\nms;degrees\n0;350,5\n10;2\n",
        "ms\tdegrees\n0\t350.5\n10\t2\n",
        "degrees,note,ms,\n350.5,start,0,\n2,,1E+1,\n",
    ],
)
def test_a_trace_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "t.csv").write_bytes(text.encode())
    assert list(read_trace(tmp_path / "t.csv")) == [(0, 350.5), (10, 362)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "header ms,degrees"),
        (b"0,1\n10,2\n", "header ms,degrees"),
        (b"ms,degrees\n", "no rows"),
        (b"ms,degrees\n0,1\n10,lots\n", "line 3 has 'lots'"),
        (b"ms,degrees\n0,nan\n", "line 2 has 'nan'"),
        (b"ms,degrees\n0,\n", "line 2 has ''"),
        (b'ms,degrees\n0,"1,234"\n', "thousands or decimals"),
        (b"ms,degrees\n0\n", "line 2 does not have"),
        (b"ms,degrees\n0,1,5\n", "line 2 does not have"),
        (b"ms,degrees\n10,1\n0,2\n", "line 3 goes back in time"),
        (b"ms,degrees\n0,1\n1e12,2\n", "more than 24 hours"),
        pytest.param(b"ms,degrees\n" + b"," * 20_000, "line 2 has over 10000", id="a long line"),
        ("ms,degrees\n0,1\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_trace_is_refused_by_name_and_cause(tmp_path, content, cause):
    (tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(TraceError, match=rf"t\.csv.*{cause}"):
        read_trace(tmp_path / "t.csv")


def test_a_missing_trace_is_refused_at_once(tmp_path):
    with pytest.raises(DiscError, match=r"nowhere\.csv"):
        Spinner(f"sim://?trace={tmp_path}/nowhere.csv")
