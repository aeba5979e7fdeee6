"""Installing the firmware on a Pico.

Nothing on the board is replaced until its old contents are safe on this computer, and every new file has arrived
under a temporary name and been verified. So a flash that is cut short at any point can simply be run again.
"""

import contextlib
import hashlib
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from loup_garou import onboard
from loup_garou.core.messages import Text, joined, msg, sentences
from loup_garou.disc import finding
from loup_garou.disc.advice import BLANK_PICO_STEPS, NO_PICO
from loup_garou.disc.errors import DiscError
from loup_garou.disc.prompt import BoardError, Prompt
from loup_garou.folders import data_folder

OLDEST_MICROPYTHON = (1, 20)
_ARRIVING = ".flashing"
_AGAIN = msg("Nothing is lost: plug it in again, and flash again.")

type Progress = Callable[[float, Text], None]  # the share done, and what is being done


@dataclass(frozen=True)
class Flashed:
    written: list[str]
    saved: list[str]  # the files that were backed up
    backup: Path | None
    micropython: str
    board: finding.Board  # as found after its restart

    @property
    def summary(self) -> list[Text]:
        outcome = (
            msg("The firmware is installed and verified.") if self.written else msg("The firmware was up to date.")
        )
        lines: list[Text] = [outcome]
        if self.backup:
            lines.append(
                msg("What it replaced ({files}) is kept in {folder}.", files=joined(self.saved), folder=self.backup)
            )
        if not self.board.reading:
            silent = msg(
                "The Disc has not answered yet: unplug it and plug it in again. If it stays silent, install the newest "
                "MicroPython (it has {version}).",
                version=self.micropython,
            )
            lines.append(silent)
        return lines


def only_pico() -> str:
    """The port of the one Pico that is plugged in."""
    ports = finding.pico_ports()
    if not ports:
        raise DiscError(NO_PICO)
    if len(ports) > 1:
        raise DiscError(
            msg(
                "Several Picos are plugged in: {ports}. Unplug the others, or name one: "
                "`loup-garou disc flash --disc {first}`.",
                ports=joined(ports),
                first=ports[0],
            )
        )
    return ports[0]


def flash(port: str, progress: Progress = lambda share, doing: None) -> Flashed:
    if finding.is_emulated(port):
        raise DiscError(msg("The emulated Disc already runs this firmware. Flashing is for a Pico on USB."))
    firmware = {path.name: path.read_bytes() for path in onboard.files()}
    progress(0, msg("Connecting to {port}", port=port))
    with _prompt_on(port) as pico:
        micropython = _check_version(pico)
        progress(0.05, msg("Looking at what is on the board"))
        present = pico.value("os.listdir()")
        new = {name: data for name, data in firmware.items() if name not in present or not _holds(pico, name, data)}
        replaced = [name for name in new if name in present]
        backup = _back_up(pico, replaced, progress) if replaced else None
        _install(pico, new, progress)
        progress(0.95, msg("Starting the Disc"))
    return Flashed(list(new), replaced, backup, micropython, finding.examine(port))


@contextlib.contextmanager
def _prompt_on(name: str) -> Iterator[Prompt]:
    """Afterwards the board runs its main.py, whatever happened."""
    with finding.open_port(name) as port:
        try:
            pico = Prompt(port)
            _enter(pico, name)
            try:
                yield pico
            finally:
                with contextlib.suppress(*finding.PORT_ERRORS):
                    pico.restart()
        except finding.PORT_ERRORS as error:
            if isinstance(error, BoardError) and error.is_flash_full:
                raise DiscError(msg("The Pico's flash is full. Delete some of its files, and flash again.")) from error
            cause = msg("Flashing {port} was cut short ({error}).", port=name, error=str(error))
            raise DiscError(sentences(cause, _AGAIN)) from error


def _enter(pico: Prompt, port: str) -> None:
    try:
        pico.enter()
    except BoardError as error:
        silent = msg(
            "MicroPython does not answer on {port}. Unplug the board, plug it in again and retry. "
            "If it runs something else, install MicroPython: `loup-garou disc flash --help` says how.",
            port=port,
        )
        raise DiscError(silent) from error


def _check_version(pico: Prompt) -> str:
    pico.run("import os, sys")
    version = pico.value("tuple(sys.implementation.version)[:3]")
    dotted = ".".join(map(str, version))
    if version < OLDEST_MICROPYTHON:
        too_old = msg(
            "This Pico has MicroPython {version}, and the Disc needs {oldest} or later. Nothing was changed. "
            "Install the newest, and flash again:\n{steps}",
            version=dotted,
            oldest=".".join(map(str, OLDEST_MICROPYTHON)),
            steps=BLANK_PICO_STEPS,
        )
        raise DiscError(too_old)
    return dotted


def _holds(pico: Prompt, name: str, data: bytes) -> bool:
    return pico.sha256(name) == hashlib.sha256(data).digest()


def _back_up(pico: Prompt, names: list[str], progress: Progress) -> Path:
    files = {}
    for done, name in enumerate(names):
        progress(0.1 + 0.2 * done / len(names), msg("Backing up {file}", file=name))
        files[name] = pico.read(name)
        if not _holds(pico, name, files[name]):
            raise DiscError(
                sentences(msg("{file} was garbled on its way from the board. Try another cable.", file=name), _AGAIN)
            )
    backups = data_folder() / "backups"
    try:
        backups.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M%S-"), dir=backups))
        for name, data in files.items():
            with (folder / name).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise DiscError(
            msg(
                "The board's files cannot be backed up in {folder}: {cause}. The board was left as it was.",
                folder=backups,
                cause=error.strerror,
            )
        ) from error
    return folder


def _install(pico: Prompt, files: dict[str, bytes], progress: Progress) -> None:
    try:
        for done, (name, data) in enumerate(files.items()):
            progress(0.3 + 0.6 * done / len(files), msg("Writing {file}", file=name))
            pico.write(name + _ARRIVING, data)
            if not _holds(pico, name + _ARRIVING, data):
                raise DiscError(
                    sentences(msg("{file} was garbled on its way to the board. Try another cable.", file=name), _AGAIN)
                )
    except DiscError, OSError:
        with contextlib.suppress(OSError):
            pico.run(f"for name in os.listdir():\n if name.endswith({_ARRIVING!r}):\n  os.remove(name)")
        raise
    # One command, so that the board finishes the swap even if this program stops.
    pico.run(f"for name in {list(files)!r}:\n os.rename(name + {_ARRIVING!r}, name)")
