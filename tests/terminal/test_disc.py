"""`loup-garou disc`, as the installed command. Flashing is tested beside its module."""

import json
import math
import random
import signal
import subprocess
import sys
from itertools import chain

import pytest

from loup_garou.cli import main
from loup_garou.disc import finding
from loup_garou.emulator.trace import read_trace, write_trace
from tests.disc.fairness.physics import Pointer, readings, spins
from tests.disc.raw_repl import ReplPico
from tests.playing import PROGRAM, replies, run


def disc(*arguments):
    done = run("disc", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def complaint(*arguments):
    done = run("disc", *arguments)
    assert (done.returncode != 0, done.stdout, b"Traceback" in done.stderr) == (True, b"", False)
    return done.stderr.decode()


def json_lines(*arguments):
    return [json.loads(line) for line in disc(*arguments, "--json").splitlines()]


@pytest.fixture
def replay(tmp_path):
    def source(motions, **sensor):
        with (tmp_path / "trace.csv").open("w", encoding="utf-8") as file:
            write_trace(file, readings(list(chain(*motions)), random.Random(0), **sensor))
        return f"sim://?fast=1&trace={file.name}"

    return source


@pytest.fixture
def plugged_in(tmp_path):
    return lambda options: ReplPico(tmp_path / "pico", options, flashed=True)


@pytest.mark.parametrize("command", [(), ("play",), ("disc", "flash")])
@pytest.mark.parametrize("blank", ["", " "])
def test_a_blank_source_is_refused(command, blank):
    done = run(*command, "--disc", blank)
    assert (done.returncode, b"it is blank" in done.stderr) == (2, True)


def test_watch_gives_each_verdict_of_a_trace_and_ends_with_it(replay):
    fair, weak = next(spins(Pointer(), 1)), next(spins(Pointer(), 1, turns=(1.5, 1.5)))
    weak = [angle - weak[0] + fair[-1] for angle in weak]
    first, second = json_lines("watch", "--disc", replay([fair, weak], error=(0, 0)))
    assert list(first) == ["ms", "face", "refused", "turns"]
    assert (first["face"], first["refused"]) == (math.degrees(fair[-1]) % 360 // 60 + 1, None)
    assert len(fair) - 350 < first["ms"] < len(fair) - 150  # the last 300 ms are at rest
    assert (second["face"], second["refused"]) == (None, "weak")


def test_watch_of_a_still_trace_prints_nothing(replay):
    assert disc("watch", "--disc", replay([[0] * 20])) == ""


def test_a_recording_replays_to_the_same_faces_and_overwrites_nothing(tmp_path):
    trace, source = tmp_path / "mes lancés.csv", "sim://?fast=1&seed=5"
    disc("record", trace, "--count", 3, "--disc", source)
    assert trace.read_text(encoding="utf-8").startswith("ms,degrees\n0,")
    assert "exists already" in complaint("record", trace, "--disc", source)
    live = json_lines("watch", "--count", 3, "--disc", source)
    replayed = json_lines("watch", "--disc", f"sim://?fast=1&trace={trace}")
    assert [each["face"] for each in replayed] == [each["face"] for each in live]
    assert "Cannot write" in complaint("record", tmp_path / "nowhere" / "trace.csv", "--disc", source)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_a_recording_and_keeps_it(tmp_path):
    arguments = [PROGRAM, "disc", "record", tmp_path / "trace.csv", "--disc", "sim://?fast=1&seed=1"]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as command:
        next(line for line in command.stderr if b"fair spin" in line)
        command.send_signal(signal.SIGINT)
        command.communicate()
    assert command.returncode == 0
    assert len(read_trace(tmp_path / "trace.csv")) > 100


@pytest.mark.parametrize("sensor", ["as5600", "encoder"])
def test_the_designed_disc_is_fair(sensor):
    (report,) = json_lines("check", "--disc", f"sim://?fast=1&seed=3&fouls=0.2&sensor={sensor}")
    assert (report["verdict"], report["fair"], len(report["faces"])) == ("fair", True, 6)
    assert 10 <= report["spins"] <= 60


def test_a_check_that_is_not_sure_says_so(replay):
    source = replay(spins(Pointer(pull=0.02, wander=0.05), 1, count=12), noise=0.03)
    (report,) = json_lines("check", "--spins", 4, "--disc", source)
    assert (report["spins"], report["verdict"], report["fair"]) == (4, "unsure", None)
    assert 0.0005 < report["margin"] < 0.01


@pytest.mark.parametrize("hertz", [40, 100, 1000])
def test_check_of_a_trace_from_other_physics_with_a_foul_in_it(replay, hertz):
    pointer = Pointer(dry=14, viscous=0.2, pull=0.12, toward=300)
    motions = spins(pointer, 2, count=11, directions=(1, 1, -1), brakes={3: (200, 0, 12)})
    (report,) = json_lines("check", "--disc", replay(motions, hertz=hertz, noise=0.05))
    assert (report["spins"], report["verdict"], report["fair"]) == (10, "biased", False)
    assert report["faces"] == pytest.approx(pointer.chances(), abs=0.0025)
    assert report["pull_toward"] == pytest.approx(300, abs=3)


def test_check_in_words():
    said = disc("check", "--disc", "sim://?fast=1&seed=1&pull=0.15&toward=90")
    assert "This Disc is biased" in said
    assert "pulled toward 2" in said


def test_a_short_trace_says_how_short(replay):
    done = run("disc", "check", "--json", "--disc", replay(spins(Pointer(), 1, count=4)))
    assert json.loads(done.stdout)["spins"] == 4
    assert b"only 4 usable spins" in done.stderr
    assert "Too few spins" in complaint("check", "--json", "--disc", replay(spins(Pointer(), 1, count=2)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check --spins 2", "from 3 to 1,000"),
        ("watch --count many", "whole number"),
        ("check --disc sim://?calibrated=0", "disc calibrate"),
        ("check --disc sim://?sensor=knob", "electronic"),
        ("record knob.csv --disc sim://?sensor=knob", "electronic"),
        ("home --disc sim://?sensor=none", "No sensor answers"),
        ("watch --disc sim://?pulses=99", "from 100 to 5000"),
        ("check --disc manual", "manual"),
        ("calibrate --disc sim://?magnet=missing", "no magnet"),
        ("home --disc sim://?sensor=encoder&calibrated=0", "disc calibrate"),
    ],
)
def test_refusals(arguments, cause):
    assert cause in complaint(*arguments.split())


def test_with_nothing_plugged_in(mocker, capsys):
    mocker.patch.object(finding, "pico_ports", return_value=[])
    assert main(["disc", "list"]) == 0
    assert "BOOTSEL" in capsys.readouterr().out
    assert main(["disc", "calibrate"]) == 1
    assert "No Disc is plugged in" in capsys.readouterr().err


def test_list_says_what_each_board_needs(plugged_in, tmp_path, mocker, capsys):
    with plugged_in("sensor=encoder&homed=0") as ours, ReplPico(tmp_path / "other") as other:
        mocker.patch.object(finding, "pico_ports", return_value=[ours.port, other.port])
        main(["disc", "list"])
    first, second = capsys.readouterr().out.splitlines()
    assert all(part in first for part in (ours.port, "optical encoder", "disc home"))
    assert all(part in second for part in (other.port, "disc flash"))


def test_calibrating_by_hand_with_a_slip_and_a_step_back(plugged_in):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        plugged_in("calibrated=0&hand=0") as pico,
        subprocess.Popen([PROGRAM, "disc", "calibrate", "--disc", pico.port], **pipes) as command,
    ):
        said = []
        turns = iter(
            [(0, ""), (100, ""), (60, ""), (60, " Back"), (60, ""), (120, ""), (180, ""), (240, ""), (300, "")]
        )
        for line in command.stdout:
            said.append(line)
            if " of 6: " in line:
                degrees, typed = next(turns)
                pico.rig.drag(degrees)
                print(typed, file=command.stdin, flush=True)
    assert "".join(line[0] for line in said if " of 6: " in line) == "122323456"
    assert any("should see 60°" in line for line in said)
    assert said[-1].startswith("Calibrated")
    assert "calibration.json" in pico.rig.pico.flash


def test_the_emulator_follows_the_guides_by_itself():
    assert "Calibrated" in disc("calibrate", "--disc", "sim://?fast=1&calibrated=0")
    assert "Homed" in disc("home", "--disc", "sim://?fast=1&sensor=encoder&homed=0")
    assert "needs no homing" in disc("home", "--disc", "sim://?fast=1")


def test_play_on_a_real_port_feeds_the_tally_and_the_emulator_does_not(plugged_in, home):
    replies("--disc", "sim://?fast=1", script="new\nspin")
    assert not (home / "tallies").exists()
    with plugged_in("build=stiff") as pico:
        replies("--disc", pico.port, script="spin")
        (counted,) = json_lines("tally", "--disc", pico.port)
        face = int(pico.rig.pointer.degrees % 360 // 60)
        assert counted["counts"] == [int(each == face) for each in range(6)]
        assert "0 of 30" in disc("tally", "--reset", "--disc", pico.port)


@pytest.mark.parametrize(
    ("options", "finding"),
    [
        ("sensor=as5600", "strong enough"),
        ("magnet=weak", "faint throughout"),
        ("sensor=encoder&pulses=100", "the sensor works"),
        ("sensor=knob", "the sensor works"),
    ],
)
def test_the_bench_test_needs_no_calibration(options, finding):
    last = disc("test", "--disc", f"sim://?fast=1&seed=1&calibrated=0&{options}").splitlines()[-1]
    assert last.startswith("Passed")
    assert finding in last


@pytest.mark.parametrize(("options", "cure"), [("sensor=none", "check each wire"), ("magnet=missing", "no magnet")])
def test_a_failed_bench_test_says_what_to_mend(options, cure):
    done = run("disc", "test", "--disc", f"sim://?fast=1&{options}")
    assert done.returncode == 1
    assert cure in done.stderr.decode().partition("Not passed")[2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize(("sensor", "cure"), [("as5600", "must be diametric"), ("encoder", "both signal wires")])
def test_a_bench_test_that_sees_no_turning_says_why_that_may_be(plugged_in, sensor, cure):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with (
        plugged_in(f"sensor={sensor}&calibrated=0") as pico,
        subprocess.Popen([PROGRAM, "disc", "test", "--disc", pico.port], **pipes) as command,
    ):
        assert "slowly" in command.stdout.readline()
        command.send_signal(signal.SIGINT)
        assert cure in command.stderr.read()
    assert command.returncode == 1


def test_a_knob_is_listed_as_electronic_and_needs_no_teaching(plugged_in):
    with plugged_in("sensor=knob") as pico:
        assert "with a knob. Ready. It is electronic" in disc("list", "--disc", pico.port)
        assert "needs no calibrating" in disc("calibrate", "--disc", pico.port)
