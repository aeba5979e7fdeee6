"""The installed command and the flashed firmware, on an emulated chip. `CHIP_BOARD=RPI_PICO2` makes it a Pico 2."""

import json

import pytest

from loup_garou.emulator import hands
from tests.chip.pico import Pico, flashed

pytestmark = pytest.mark.chip

BEAT_US = 5000
GAP_US = 10_000


@pytest.fixture(scope="module")
def new_board(tmp_path_factory):
    return flashed(tmp_path_factory.mktemp("flashed"))


@pytest.fixture
def plug_in(new_board, tmp_path):
    def started(sensor, flash=new_board[0], **options):
        pico = Pico(tmp_path, flash, sensor, **options)
        assert pico.order("untilSampling")
        return pico

    return started


def flick(turns):
    return lambda pointer, _: hands.flick(pointer, pointer.build.speed_for(abs(turns)) * turns / abs(turns))


def twirl(pointer, _):
    yield from [900] * 30
    yield 0


def true_answers(degrees):
    """Close to the edge of the band around a line, either answer is right."""
    margin = min(degrees % 60, -degrees % 60)
    face = {int(degrees // 60) + 1} if margin > 0.5 else set()
    return face | ({"line"} if margin < 1.5 else set())


def assert_true_faces(pico, *each_turns):
    stops, answers = pico.watch([flick(turns) for turns in each_turns])
    for degrees, answer in zip(stops, answers, strict=True):
        assert answer in true_answers(degrees)


def test_a_new_board_is_flashed_and_claims_no_sensor(new_board):
    _, said = new_board
    assert "installed and verified" in said
    assert "with no sensor yet. No sensor answers." in said


def test_an_as5600_is_calibrated_and_a_fight_is_won_within_the_beat(plug_in, tmp_path):
    with plug_in("as5600") as pico:
        assert "Calibrated" in pico.follow("calibrate")
        pico.order("save", tmp_path / "calibrated.bin")
    with plug_in("as5600", tmp_path / "calibrated.bin") as pico:
        pico.passes()
        assert pico.watch([flick(2), hands.caught])[1] == ["weak", "touched"]
        assert_true_faces(pico, -9.3)
        stops = pico.spin_when_asked([flick(4.1), flick(-3.7), flick(5.2)])
        script = "new\ndefense 9\nstrength 2\nfight Frog hp=9 strength=1\n" + "attack\n" * 3
        replies = pico.run("play", "--json", "--disc", pico.port, typed=script).splitlines()
        fights = [json.loads(reply)["state"]["fight"] for reply in replies[4:]]
        assert {9 - 2 - fights[0]["enemy_hp"]} == true_answers(stops[0])
        assert fights[-1] is None
        assert max(each.work_us for each in pico.passes()) < BEAT_US
        assert pico.order("as5600", {})["writes"] == 0


def test_a_listing_is_never_stale_and_a_late_wire_is_found(plug_in):
    with plug_in("none") as pico:
        pico.order("run", 1)  # hellos pile up in the USB buffers
        pico.order("as5600", {"wired": True})
        pico.order("run", 0.1)
        assert "a magnetic sensor. The Disc does not know its dial" in pico.disc("list")
        pico.order("run", 1.1)
        pico.order("as5600", {"status": 0x10})
        pico.order("run", 0.1)
        assert "finds no magnet" in pico.disc("list")


def test_the_disc_comes_back_by_itself_after_mpremote_and_is_flashed_in_a_spin(plug_in):
    with plug_in("as5600") as pico:
        pico.mpremote("exec", "with open('led.py', 'a') as file: file.write('#')")
        assert pico.order("untilSampling")
        assert "a magnetic sensor" in pico.disc("list")
        pico.move(flick(12))
        said = pico.disc("flash")
        assert "What it replaced (led.py)" in said
        assert "a magnetic sensor" in said


def test_an_encoders_count_is_learnt_and_it_is_homed_after_a_restart(plug_in):
    with plug_in("encoder", pulses=360) as pico:
        assert "No sensor answers" in pico.disc("list")  # it stands with both outputs high
        pico.place(30.5)
        pico.order("run", 0.1)
        assert "of 360 pulses" in pico.follow("calibrate")
        assert_true_faces(pico, 4.4)
        pico.mpremote("resume", "exec", "pass")  # the soft reset that follows must find room in the PIO again
        assert pico.order("untilSampling")
        assert "Homed" in pico.follow("home")
        pico.passes()
        assert_true_faces(pico, -5.6)
        assert max(each.late_us for each in pico.passes()) < GAP_US


def test_a_bouncing_knob_needs_no_setting_up_and_is_tallied(plug_in):
    with plug_in("knob") as pico:
        pico.order("run", pico.move(hands.bumped))
        _, faces = pico.watch([twirl] * 2)
        counts = json.loads(pico.disc("tally", "--json"))["counts"]
        assert sum(counts) == 2
        assert counts == [faces.count(face) for face in range(1, 7)]
