"""Reading and writing whole files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .core.messages import msg
from .core.refusals import Refusal


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A hidden draft to fill. It takes the file's place once it is whole and on the disk, or else is dropped."""
    path = Path(os.path.realpath(path))  # so that a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no file yet, or no modes on this disk
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Write all of it or, raising a `Refusal`, leave the file as it was."""
    try:
        with replacing(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise Refusal(msg("{path} cannot be written: {cause}.", path=path, cause=error.strerror)) from error


def read_whole(path: Path, most_megabytes: int) -> bytes:
    most = most_megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise Refusal(msg("{path} cannot be read: {cause}.", path=path, cause=error.strerror)) from error
    if len(content) > most:
        raise Refusal(msg("{path} is larger than the limit of {most} MB.", path=path, most=most_megabytes))
    return content
