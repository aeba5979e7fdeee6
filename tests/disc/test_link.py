"""Discs and other things on real serial ports, which are ptys."""

import contextlib
import errno
import os
import sys
import time

import pytest
import serial

from loup_garou.disc import finding, link, tally
from loup_garou.disc.spinner import DiscError
from loup_garou.emulator.options import Options
from loup_garou.emulator.rig import Rig
from loup_garou.onboard import protocol
from tests import outside
from tests.disc.waiting import eventually, heard_spinner
from tests.emulator.lines import line

pytestmark = pytest.mark.system

PERMISSION_CURE = r"70-loup-garou\.rules.*dialout" if sys.platform == "linux" else "allow it"


@pytest.fixture
def socket(tmp_path, monkeypatch):
    """A USB socket: `with socket.plugged(...)` puts an emulated Disc behind `socket.name`."""
    outside.library("tty")
    from loup_garou.emulator.serial_port import SerialPort

    class Socket:
        name = str(tmp_path / "ttyACM0")

        @contextlib.contextmanager
        def plugged(self, **options):
            with SerialPort(Rig(Options(**{"seed": 1, "fast": True} | options))) as port:
                os.symlink(port.name, self.name)
                yield port.rig
                os.unlink(self.name)

    monkeypatch.setattr(finding, "pico_ports", lambda: [Socket.name] * os.path.exists(Socket.name))
    monkeypatch.setattr(finding, "plugged_devices", time.monotonic)
    monkeypatch.setattr(link, "_SCAN_SECONDS", 0.05)
    monkeypatch.setattr(link, "_RETRY_SECONDS", 0.05)
    return Socket()


@pytest.fixture
def stranger(monkeypatch):
    """A port's name, and the far end of it."""
    tty = outside.library("tty")
    monkeypatch.setattr(finding, "LISTEN_SECONDS", 0.3)
    far_end, near_end = os.openpty()
    tty.setraw(near_end)
    os.set_blocking(far_end, False)
    yield os.ttyname(near_end), far_end
    os.close(far_end)
    os.close(near_end)


def face(spinner):
    while not (verdict := spinner.wait()).face:
        pass
    return verdict


@pytest.mark.parametrize("named", [False, True])
def test_a_disc_is_found_lost_and_found_again_and_meanwhile_the_screen_spins(socket, named):
    with contextlib.closing(heard_spinner(socket.name if named else "auto")) as spinner:
        with socket.plugged():
            eventually(lambda: spinner.port)
            assert (spinner.status.kind, str(spinner.status.label)) == ("usb", f"Emulated Disc on {socket.name}")
            spinner.ask()
            eventually(lambda: spinner.moving)
        eventually(lambda: spinner.status.kind == "emulated" and spinner.status.problem)
        spinner.cancel()
        spinner.poll()
        spinner.ask()
        spinner.flick(500)
        assert [(verdict.asked, verdict.refused) for verdict in eventually(spinner.poll)] == [(True, "weak")]
        with socket.plugged(seed=2) as rig:
            eventually(lambda: spinner.port)
            assert face(spinner).face == rig.pointer.degrees % 360 // 60 + 1


def test_a_real_boards_faces_are_tallied(socket, monkeypatch):
    recorded = []
    monkeypatch.setattr(protocol, "EMULATED_BOARD", 1)
    monkeypatch.setattr(tally, "record", lambda *arguments: recorded.append(arguments))
    with socket.plugged(), contextlib.closing(heard_spinner(socket.name)) as spinner:
        verdict = face(spinner)
    assert verdict.real
    assert recorded == [(verdict.board, verdict.face)]


def test_a_tally_that_cannot_be_written_is_reported_and_the_game_goes_on(socket, monkeypatch, home):
    monkeypatch.setattr(protocol, "EMULATED_BOARD", 1)
    home.mkdir(parents=True, exist_ok=True)
    (home / "tallies").touch()
    with socket.plugged(), contextlib.closing(heard_spinner(socket.name)) as spinner:
        assert face(spinner).real
        eventually(lambda: "tally" in str(spinner.status.problem))
        (home / "tallies").unlink()
        assert face(spinner).real
        eventually(lambda: spinner.status.problem is None)


def test_a_port_is_held_by_one_program_until_it_lets_go(socket):
    with socket.plugged(sensor="encoder", homed=False), contextlib.closing(heard_spinner(socket.name)) as spinner:
        spinner.connect()
        assert "busy. Close the program" in str(finding.list_boards()[0].problem)
        spinner.close()
        (board,) = finding.list_boards()
        assert (board.reading.sensor, board.reading.fault) == ("encoder", "unhomed")
        spinner.reopen()
        assert spinner.connect().sensor == "encoder"


def test_a_board_that_runs_something_else_is_named_and_never_written_to(stranger):
    name, far_end = stranger
    with contextlib.closing(heard_spinner(name)) as spinner:
        os.write(far_end, b"temperature 21.5\r\n>>> ")
        with pytest.raises(DiscError, match=r"running something else.*disc flash"):
            spinner.wait()
    assert "running something else" in str(finding.examine(name).problem)
    with pytest.raises(BlockingIOError):
        os.read(far_end, 1)


def test_a_firmware_of_another_version_is_named(stranger):
    name, far_end = stranger
    with contextlib.closing(heard_spinner(name)) as spinner:
        eventually(lambda: os.write(far_end, line(protocol.HELLO, 9)) and "version 9" in str(spinner.status.problem))


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        (serial.SerialException(errno.EACCES, "denied"), PERMISSION_CURE),
        (serial.SerialException(errno.EBUSY, "busy"), "Close the program"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, 'denied')"), "Close the program"),
        (serial.SerialException("could not open port 'COM3': FileNotFoundError(2, 'none')"), "Plug the Disc in"),
    ],
)
def test_a_port_that_will_not_open_gets_its_cure(mocker, error, cure):
    mocker.patch("serial.serial_for_url", side_effect=error)
    with pytest.raises(DiscError, match=cure):
        finding.open_port("COM3")


@pytest.mark.parametrize(("name", "cause"), [("none", "There is no port"), ("file", "as a serial port")])
def test_what_is_not_a_port_is_refused(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with contextlib.closing(heard_spinner(str(tmp_path / name))) as spinner, pytest.raises(DiscError, match=cause):
        spinner.wait()


def test_a_port_unplugged_while_it_opens_is_tried_again(socket, mocker):
    termios, flush = outside.library("termios"), mocker.patch("termios.tcflush")
    flush.side_effect = [termios.error(errno.EIO, "Input/output error"), None]
    with socket.plugged(), contextlib.closing(heard_spinner(socket.name)) as spinner:
        eventually(lambda: spinner.port)
    assert flush.call_count == 2


def test_only_picos_that_run_micropython_are_looked_at(mocker):
    ports = [
        mocker.Mock(device=device, vid=vid, pid=pid)
        for device, vid, pid in [("modem", 0x1199, 5), ("pico", 0x2E8A, 5), ("probe", 0x2E8A, 12), ("uart", None, None)]
    ]
    mocker.patch("serial.tools.list_ports.comports", return_value=ports)
    assert finding.pico_ports() == ["pico"]
    mocker.patch("serial.tools.list_ports.comports", side_effect=[TypeError("unplugged in mid-scan"), ports])
    assert finding.pico_ports() == ["pico"]
    assert 'ATTRS{idVendor}=="2e8a", ATTRS{idProduct}=="0005"' in finding.UDEV_RULE.read_text(encoding="ascii")


def test_macos_lists_its_ports_only_when_they_change_and_is_not_told_of_udev(mocker):
    listing = mocker.patch("serial.tools.list_ports.comports", return_value=[])
    mocker.patch.object(finding, "sys", platform="darwin")
    mocker.patch.object(finding, "plugged_devices", side_effect=["one", "one", "one", "two"])
    for _ in range(4):
        finding.pico_ports()
    assert listing.call_count == 2
    mocker.patch("serial.serial_for_url", side_effect=serial.SerialException(errno.EACCES, "denied"))
    with pytest.raises(DiscError, match="No permission") as raised:
        finding.open_port("/dev/cu.usbmodem1")
    assert "udev" not in str(raised.value)


def test_a_wait_for_a_disc_that_stays_away_ends_with_the_cause(socket, monkeypatch):
    monkeypatch.setattr("loup_garou.disc.spinner._ABSENCE_SECONDS", 0)
    told = []
    with contextlib.closing(heard_spinner("auto")) as spinner:
        with socket.plugged():
            eventually(lambda: spinner.port)
        with pytest.raises(DiscError) as raised:
            spinner.wait(told.append)
    assert told == [raised.value.text]


def test_a_link_that_fails_says_so_and_mends_itself(socket, mocker):
    with socket.plugged(), contextlib.closing(heard_spinner(socket.name)) as spinner:
        spinner.connect()
        broken = mocker.patch.object(link.Conversation, "hear", side_effect=RuntimeError("unforeseen"))
        eventually(lambda: "failed (RuntimeError('unforeseen'))" in str(spinner.status.problem))
        mocker.stop(broken)
        assert face(spinner).asked


def test_a_failure_of_the_emulated_stand_in_ends_the_wait(socket, mocker):
    mocker.patch.object(Rig, "step", side_effect=RuntimeError("unforeseen"))
    with contextlib.closing(heard_spinner("auto")) as spinner, pytest.raises(DiscError, match="unforeseen"):
        spinner.wait()
