"""A save's backups, in a folder beside it."""

from pathlib import Path

from ..files import write_whole
from .database import Database
from .errors import reporting
from .save import Save

KEPT = 3
_BEFORE_UPGRADE = "format-1.backup"  # this one is never rotated out


def folder_of(path: Path) -> Path:
    """A save has one folder, by whichever link it is opened."""
    file = path.resolve() if path.is_symlink() else path
    return file.with_name(f"{file.name}.backups")


def _rotated(path: Path) -> list[Path]:
    numbered = [backup for backup in folder_of(path).glob("*.backup") if backup.stem.isdecimal()]
    return sorted(numbered, key=lambda backup: int(backup.stem), reverse=True)


def backups_of(path: Path) -> list[Path]:
    """The newest first."""
    return [*_rotated(path), *folder_of(path).glob(_BEFORE_UPGRADE)]


def _copy(database: Database, name: str) -> None:
    folder = folder_of(database.path)
    with reporting(folder):
        folder.mkdir(exist_ok=True)
        for unfinished in folder.glob(".*.part"):
            unfinished.unlink()
    write_whole(folder / name, database.content())


def back_up_before_upgrade(database: Database) -> None:
    _copy(database, _BEFORE_UPGRADE)


def back_up_if_changed(save: Save) -> None:
    if save.head.backed_up or not save.database.playing:
        return
    save.check_whole()  # or damage would push the sound backups out
    older = _rotated(save.path)
    number = int(older[0].stem) + 1 if older else 1
    _copy(save.database, f"{number}.backup")
    with reporting(folder_of(save.path)):
        for backup in older[KEPT - 1 :]:
            backup.unlink()
    save.note_backup()
