import errno
import os
import select
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import serial

from loup_garou.disc import finding, flash, prompt
from loup_garou.disc.errors import DiscError
from tests import outside
from tests.disc.raw_repl import FIRMWARE, ReplPico
from tests.playing import run

THEIRS = {"main.py": b"print('caf\xc3\xa9')\r\n\x00\x04\xff" * 200, "led.py": b"", "notes.txt": b"mine"}
CALIBRATION = {"calibration.json": b'{"format": 1}'}


@pytest.fixture
def board(tmp_path):
    """A Pico's flash, holding another project and a calibration."""
    (folder := tmp_path / "pico").mkdir()
    for name, data in (THEIRS | CALIBRATION).items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def pico(board):
    with ReplPico(board) as pico:
        yield pico


def backups(home):
    return [{path.name: path.read_bytes() for path in folder.iterdir()} for folder in home.glob("backups/*")]


def test_the_command_installs_backs_up_and_hears_the_disc(pico, home):
    done = run("disc", "flash", "--disc", pico.port)
    assert done.returncode == 0, done.stderr
    assert pico.files == THEIRS | CALIBRATION | FIRMWARE
    assert backups(home) == [{name: THEIRS[name] for name in ("main.py", "led.py")}]
    for said in ("installed and verified", str(home / "backups"), "loup-garou disc calibrate"):
        assert said in done.stdout.decode()

    again = flash.flash(pico.port)  # this time it has to interrupt a running Disc
    assert (again.written, again.backup, *map(str, again.summary)) == ([], None, "The firmware was up to date.")


def test_against_the_real_interpreter(board, home, mocker):
    """MicroPython's unix port has the Pico's raw REPL and file functions. A soft reset would end it, so skip that."""
    program, pty, tty = outside.program("micropython"), outside.library("pty"), outside.library("tty")
    mocker.patch.object(prompt.Prompt, "_soft_reset")
    mocker.patch.object(finding, "LISTEN_SECONDS", 0)
    (inner, console), (outer, port) = pty.openpty(), pty.openpty()
    tty.setraw(console)
    tty.setraw(port)
    with subprocess.Popen(program, stdin=console, stdout=console, cwd=board) as python, ThreadPoolExecutor() as pool:
        try:
            while b">" not in os.read(inner, 1):
                pass
            flashing = pool.submit(flash.flash, os.ttyname(port))
            while not flashing.done():
                for ready in select.select([inner, outer], [], [], 0.05)[0]:
                    os.write(outer if ready == inner else inner, os.read(ready, 1024))
        finally:
            python.kill()
    for descriptor in (inner, console, outer, port):
        os.close(descriptor)
    assert flashing.result().saved == ["led.py", "main.py"]
    assert {path.name: path.read_bytes() for path in board.iterdir()} == THEIRS | CALIBRATION | FIRMWARE
    assert backups(home)[0]["main.py"] == THEIRS["main.py"]


def test_a_flash_cut_short_harms_nothing_and_can_be_run_again(board, home, mocker):
    mocker.patch.object(finding, "LISTEN_SECONDS", 0)
    for unplug_at in (1, 7, 12, 25, 40):
        with ReplPico(board) as pico:
            pico.unplug_at = unplug_at
            with pytest.raises(DiscError, match=r"cut short.*flash again"):
                flash.flash(pico.port)
        assert (THEIRS | CALIBRATION).items() <= pico.files.items()
    with ReplPico(board) as pico:
        flashed = flash.flash(pico.port)
    assert pico.files == THEIRS | CALIBRATION | FIRMWARE
    assert all(backup["main.py"] == THEIRS["main.py"] for backup in backups(home))
    assert "has not answered" in str(flashed.summary[-1])


@pytest.mark.parametrize(
    ("trouble", "message"),
    [("garble", "garbled.*another cable"), ("full", "flash is full"), ("deaf", "does not answer.*install MicroPython")],
)
def test_a_troubled_board_keeps_its_files(pico, trouble, message, mocker, capsys):
    if trouble == "deaf":
        mocker.patch.object(prompt, "PATIENCE_SECONDS", 0.2)
    setattr(pico, trouble, True)
    with pytest.raises(DiscError, match=message):
        flash.flash(pico.port)
    assert pico.files == THEIRS | CALIBRATION
    assert capsys.readouterr().out == ""


def test_an_old_micropython_is_refused_with_the_cure(pico):
    pico.version = (1, 19, 1)
    done = run("disc", "flash", "--disc", pico.port)
    assert done.returncode == 1
    assert all(
        part in done.stderr.decode() for part in ("has MicroPython 1.19.1", "1.20 or later", "BOOTSEL", "RP2350")
    )
    assert pico.files == THEIRS | CALIBRATION


def test_nothing_is_written_when_the_backup_cannot_be(pico, home):
    home.mkdir(exist_ok=True)
    (home / "backups").write_bytes(b"in the way")
    with pytest.raises(DiscError, match="cannot be backed up"):
        flash.flash(pico.port)
    assert pico.files == THEIRS | CALIBRATION


def test_a_busy_port_is_named(pico):
    with serial.Serial(pico.port, exclusive=True), pytest.raises(DiscError, match=r"busy\. Close the program"):
        flash.flash(pico.port)


def test_no_permission_has_its_cure(pico, mocker):
    mocker.patch("serial.serial_for_url", side_effect=serial.SerialException(errno.EACCES, "denied"))
    with pytest.raises(DiscError, match="dialout"):
        flash.flash(pico.port)


@pytest.mark.parametrize(("ports", "message"), [([], "BOOTSEL"), (["COM3", "COM4"], "Several.*COM3, COM4")])
def test_it_never_guesses_a_board(ports, message, mocker):
    mocker.patch.object(finding, "pico_ports", return_value=ports)
    with pytest.raises(DiscError, match=message):
        flash.only_pico()


@pytest.mark.parametrize(("source", "message"), [("sim://", "already runs"), ("manual", "your own die")])
def test_what_is_not_a_board_is_refused(source, message):
    done = run("disc", "flash", "--disc", source)
    assert (done.returncode, message in done.stderr.decode()) == (1, True)
