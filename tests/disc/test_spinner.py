import subprocess
import sys
from concurrent.futures import Future

import pytest

from loup_garou.core.messages import msg
from loup_garou.disc import finding
from loup_garou.disc.spinner import DiscError, Status
from tests.disc.waiting import eventually, heard_spinner

pytestmark = pytest.mark.system


@pytest.fixture
def spinner_on(monkeypatch):
    monkeypatch.setattr(finding, "pico_ports", list)
    spinners = []
    yield lambda source: spinners.append(heard_spinner(source)) or spinners[-1]
    for spinner in spinners:
        spinner.close()


BY_HAND = "sim://?seed=1&fast=1&hand=0"


def test_a_request_takes_one_face_however_often_it_is_made(spinner_on):
    spinner = spinner_on(BY_HAND)
    spinner.ask()
    spinner.ask()
    spinner.flick()
    (first,) = eventually(spinner.poll)
    assert int(spinner.angle // 60) + 1 == first.face
    spinner.flick()
    (second,) = eventually(spinner.poll)
    assert (first.asked, second.asked) == (True, False)
    assert str(first.message) == f"A fair spin: {first.face}, after {first.turns} turns"


def test_a_refusal_leaves_the_request_open(spinner_on):
    spinner = spinner_on(BY_HAND)
    spinner.ask()
    spinner.flick(-800)
    (weak,) = eventually(spinner.poll)
    assert (weak.asked, str(weak.message)) == (True, "Too weak: 1.5 turns. Spin again, three turns or more.")
    spinner.flick(-2000)
    (fair,) = eventually(spinner.poll)
    assert fair.asked
    assert fair.face


@pytest.mark.parametrize("asked_before", [False, True])
def test_a_spin_under_way_does_not_answer_a_later_request(spinner_on, asked_before):
    spinner = spinner_on("sim://?seed=1&hand=0&build=stiff&at=0")
    spinner.connect()
    if asked_before:
        spinner.ask()
    spinner.flick(3000)
    eventually(lambda: spinner.angle > 150)
    spinner.cancel()
    spinner.ask()
    (verdict,) = eventually(spinner.poll)
    assert not verdict.asked


def test_a_drag_moves_the_pointer_says_nothing_and_does_not_spoil_the_flick(spinner_on):
    spinner = spinner_on(BY_HAND + "&at=0")
    spinner.ask()
    for degrees in (115, 290, 200):
        spinner.drag(degrees)
        eventually(lambda degrees=degrees: abs(spinner.angle - degrees) < 1 and not spinner.moving)
    spinner.drag(330)
    spinner.flick(2000)
    (verdict,) = eventually(spinner.poll)
    assert verdict.asked
    assert verdict.face


def has_come_to_rest(spinner, *, asked):
    """Whether the emulator has stopped its clock, so that nothing more can happen. Its own thread is asked."""
    answer, rig = Future(), spinner._screen.rig
    spinner._screen.do(lambda: answer.set_result(rig.idle and bool(rig.firmware.request) == asked))
    return answer.result(60)


def test_the_emulator_never_starts_a_round_and_is_silent_at_rest(spinner_on):
    spinner = spinner_on("sim://?seed=1&fast=1")
    assert spinner.wait().face
    eventually(lambda: has_come_to_rest(spinner, asked=False))
    assert (spinner.poll(), spinner.moving) == ([], False)


def test_a_round_that_is_only_armed_waits_for_the_players_flick(spinner_on):
    spinner = spinner_on("sim://?seed=1&fast=1")
    spinner.ask(hand=False)
    spinner.connect()
    eventually(lambda: has_come_to_rest(spinner, asked=True))
    assert (spinner.poll(), spinner.moving) == ([], False)
    spinner.flick()
    assert eventually(spinner.poll)[0].asked


def test_with_no_disc_on_usb_the_emulated_one_stands_in(spinner_on):
    spinner = spinner_on("auto")
    assert (spinner.status, spinner.flicks_itself) == (Status("emulated", msg("Emulated Disc")), False)
    verdict = spinner.wait()
    assert verdict.asked
    assert not verdict.real


def test_a_die_cannot_be_waited_for(spinner_on):
    spinner = spinner_on(" Manual ")
    spinner.flick()
    assert spinner.status.kind == "manual"
    with pytest.raises(DiscError, match="manual"):
        spinner.wait()


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ("calibrated=0", "disc calibrate"),
        ("sensor=encoder&homed=0", "disc home"),
        ("magnet=missing", "Seat the magnet"),
        ("sensor=none", "No sensor answers"),
    ],
)
def test_waiting_ends_with_the_cure_when_no_face_can_come(spinner_on, options, cure):
    spinner = spinner_on(f"sim://?fast=1&{options}")
    spinner.connect()
    with pytest.raises(DiscError, match=cure):
        spinner.wait()
    assert cure in str(spinner.status.problem)


def test_a_knob_is_electronic_and_turns_the_pointer_to_its_face(spinner_on):
    spinner = spinner_on("sim://?fast=1&seed=1&sensor=knob")
    for _ in range(6):
        face = spinner.wait().face
        assert spinner.angle == pytest.approx(60 * face - 30, abs=1)
    assert (spinner.status.electronic, spinner.status.problem) == (True, None)


def test_a_weak_magnet_is_a_warning(spinner_on):
    spinner = spinner_on("sim://?magnet=weak")
    assert spinner.connect().problem is None
    assert "closer" in str(spinner.status.problem)


def test_playing_does_not_import_numpy():
    script = "from loup_garou.disc.spinner import *; import sys; Spinner('sim://?fast=1').wait(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"serial" in modules
    assert b"numpy" not in modules
