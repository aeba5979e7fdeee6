import contextlib
import itertools
import math
import subprocess
import sys
from types import SimpleNamespace

import pytest
import serial

from loup_garou.disc.spinner import DiscError, Spinner
from loup_garou.emulator import physics, reference
from loup_garou.emulator.options import Options
from loup_garou.emulator.pico import FIFO_BYTES
from loup_garou.emulator.rig import Rig
from loup_garou.onboard import protocol
from tests import outside
from tests.emulator.lines import read_lines


def first(count, source):
    with contextlib.closing(Spinner(source)) as spinner:
        return list(itertools.islice(spinner.watch(), count))


def test_a_coast_matches_the_closed_form():
    dry, viscous, speed = 300, 0.8, 2000
    expected = speed / viscous - dry / viscous**2 * math.log(1 + viscous * speed / dry)
    assert physics.Build(dry, viscous).coast(10, -speed) == pytest.approx(10 - expected, abs=0.05)


def test_a_pull_draws_the_pointer_toward_its_angle():
    build = physics.Build(dry=600, pull=100, pull_toward=90)
    assert build.coast(0, 200) > physics.Build(600).coast(0, 200) > build.coast(180, 200) - 180


def test_the_default_physics_are_the_designed_discs():
    pointer = Rig(Options()).pointer
    assert math.radians(pointer.build.dry) * reference.INERTIA == pytest.approx(reference.DRY_TORQUE)
    assert math.radians(pointer.build.pull) * reference.INERTIA == pytest.approx(reference.PULL_TORQUE)


@pytest.mark.parametrize("options", ["", "&sensor=encoder", "&build=oily", "&fouls=0.5"])
def test_a_seed_repeats_its_spins_and_another_does_not(options):
    once, again, other = (first(6, f"sim://?seed={seed}&fast=1{options}") for seed in (1, 1, 2))
    assert once == again != other
    assert any(verdict.face for verdict in once)


def test_quick_spins_are_the_same_spins():
    with contextlib.closing(Spinner("sim://?seed=4")) as spinner:
        spinner.quick = True
        quick = [spinner.wait() for _ in range(2)]
    assert [(each.face, each.turns) for each in quick] == [
        (each.face, each.turns) for each in first(2, "sim://?seed=4&fast=1")
    ]


@pytest.mark.parametrize("tempo", [1, 7])
def test_the_tempo_is_emulated_time_to_real_time(monkeypatch, tempo):
    now = 0
    monkeypatch.setattr("loup_garou.emulator.protocol_sim.time", SimpleNamespace(monotonic=lambda: now))
    with serial.serial_for_url("sim://", timeout=0) as port:
        port.rig.tempo, began_us = tempo, port.rig.pico.clock.us
        now = 0.5
        port.read(1)
        assert (port.rig.pico.clock.us - began_us) / 1e6 == pytest.approx(0.5 * tempo, abs=0.01)


def test_every_face_comes_up():
    assert {verdict.face for verdict in first(30, "SIM://?Seed=3&FAST=true")} >= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("fast", [0, 1])
def test_plain_pyserial_hears_the_board(fast):
    with serial.serial_for_url(f"sim://?fast={fast}", timeout=30) as port:
        assert [kind for kind, _ in read_lines(port.readline() + port.readline())] == [protocol.HELLO] * 2


def test_a_closed_ports_next_reader_gets_a_spliced_line_and_stale_ones():
    rig = Rig(Options(seed=1))
    for _ in range(1000):
        rig.step()
    data = rig.pico.usb.take()
    assert len(data) == FIFO_BYTES
    assert not data.startswith(b"$")
    assert len(read_lines(data)) == data.count(b"\n") - 1 > 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sed=1", "no option 'sed'"),
        ("seed=one", "seed takes a whole number, not 'one'"),
        ("sensor=hall", "takes as5600, encoder, "),
        ("fast", "1 or 0"),
        ("pull=nan", "from 0 to 0.9"),
        ("trace=", "a file's name"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(DiscError, match=cause):
        Spinner(f"sim://?{options}")


def test_it_appears_as_a_serial_port():
    outside.library("tty")
    command = [sys.executable, "-m", "loup_garou.emulator", "sim://?seed=1&fast=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as emulator:
        try:
            (verdict,) = first(1, emulator.stdout.readline())
        finally:
            emulator.kill()
    assert verdict.face
    assert not verdict.real
