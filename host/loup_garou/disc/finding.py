"""Finds boards, opens their ports, and says what is wrong when it cannot."""

import errno
import os
import sys
import time
from functools import lru_cache
from pathlib import Path

import serial
from msgspec import Struct

from loup_garou.core.messages import Text, msg
from loup_garou.disc.conversation import Conversation
from loup_garou.disc.errors import DiscError, OutOfReach
from loup_garou.disc.reports import Reading

# On an unplugged port, pyserial lets through termios' own error, which is no OSError.
PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
if sys.platform != "win32":
    import termios

    PORT_ERRORS += (termios.error,)

MICROPYTHON_PICO = (0x2E8A, 0x0005)  # every Pico that runs MicroPython, whatever its program
UDEV_RULE = Path(__file__).with_name("70-loup-garou.rules")
LISTEN_SECONDS = 3.0  # a Disc speaks every second, but one whose port was left unread may be stalled for 1.5


class NotADisc(DiscError):
    def __init__(self, port: str) -> None:
        super().__init__(
            msg(
                "No Disc answers on {port}: the board is running something else, or nothing. "
                "If it is a Disc, unplug it and plug it in again. To make it one, run `loup-garou disc flash`.",
                port=port,
            )
        )


class Board(Struct, frozen=True):
    port: str
    reading: Reading | None  # None if no Disc could be heard there
    problem: Text | None  # with its cure


def is_emulated(source: str) -> bool:
    return source.lower().startswith("sim://")


def pico_ports() -> list[str]:
    """Raises DiscError if the system will not list its ports."""
    if sys.platform == "darwin":
        return list(_list_once_for(plugged_devices()))
    return _list_picos()


@lru_cache(maxsize=1)
def _list_once_for(_devices: object) -> list[str]:
    """On macOS, each of pyserial's listings leaks memory."""
    return _list_picos()


def _list_picos(tries: int = 3) -> list[str]:
    try:
        from serial.tools.list_ports import comports

        return sorted(port.device for port in comports() if (port.vid, port.pid) == MICROPYTHON_PICO)
    except Exception as error:
        if tries > 1:  # pyserial trips over any device that is unplugged as it looks
            return _list_picos(tries - 1)
        problem = msg(
            "This computer's ports cannot be listed ({error}). To use a Disc, name its port with --disc.",
            error=repr(error),
        )
        raise DiscError(problem) from error


def plugged_devices() -> object:
    """Changes when something is plugged in. Far cheaper than listing ports, where there is a /dev to ask."""
    if sys.platform == "linux":
        return os.stat("/dev").st_mtime
    if sys.platform == "darwin":
        return frozenset((entry.name, entry.inode()) for entry in os.scandir("/dev") if entry.name.startswith("cu."))
    return time.monotonic()


def open_port(name: str) -> serial.Serial:
    if is_emulated(name):
        import loup_garou.emulator  # noqa: F401 (registers the handler)
    try:
        return serial.serial_for_url(name, baudrate=115200, timeout=1.5, write_timeout=1, exclusive=True)
    except ValueError as error:
        if is_emulated(name):
            raise DiscError(error.args[0]) from error
        raise DiscError(msg("Cannot open {port}: {error}.", port=name, error=str(error))) from error
    except PORT_ERRORS as error:
        raise _diagnose(name, error) from error


def _diagnose(port: str, error: Exception) -> DiscError:
    code = getattr(error, "errno", None)
    # Windows reports a port in use as a denied access, and pyserial passes that on only as text.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in str(error):
        busy = msg(
            "{port} is busy. Close the program that is using it: another loup-garou, Thonny or mpremote, say.",
            port=port,
        )
        return OutOfReach(busy)
    if code in (errno.EACCES, errno.EPERM):
        return OutOfReach(_no_permission(port))
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        absent = msg("There is no port {port}. Plug the Disc in; `loup-garou disc list` shows where it is.", port=port)
        return DiscError(absent)
    unusable = msg(
        "Cannot open {port} as a serial port: {error}. `loup-garou disc list` shows the Disc's port.",
        port=port,
        error=str(error),
    )
    return DiscError(unusable)


def _no_permission(port: str) -> Text:
    if sys.platform != "linux":
        return msg(
            "No permission to open {port}. Plug the Disc in again, and allow it if the computer asks.", port=port
        )
    return msg(
        "No permission to open {port}. Run `sudo cp {rule} /etc/udev/rules.d/` and plug the Disc in again; "
        "or join the dialout group (uucp on Arch) with `sudo usermod -aG dialout $USER`, and log in again.",
        port=port,
        rule=UDEV_RULE,
    )


def examine(name: str) -> Board:
    """Listens to a port for LISTEN_SECONDS at most, and writes to it only once a Disc has been heard there."""
    conversation = Conversation()
    try:
        with open_port(name) as port:
            port.timeout = 0.2
            deadline = time.monotonic() + LISTEN_SECONDS
            # The first hellos may have waited in the USB buffers for hours. One that echoes our session has not.
            while not conversation.connected and time.monotonic() < deadline:
                if ping := conversation.say(request=0, live=False):
                    port.write(ping)
                conversation.hear(port.read(port.in_waiting or 1))
        if not conversation.connected or conversation.reading is None:
            raise NotADisc(name)
    except DiscError as error:
        return Board(name, None, error.text)
    except PORT_ERRORS:
        return Board(name, None, msg("{port} was unplugged. Plug it in again.", port=name))
    return Board(name, conversation.reading, conversation.reading.problem)


def list_boards() -> list[Board]:
    return [examine(name) for name in pico_ports()]
