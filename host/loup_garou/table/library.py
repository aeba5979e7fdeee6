"""The player's games, kept in the user's data folder, and any other save that they name."""

import os
import shutil
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ..core import values
from ..core.listing import Listing
from ..core.messages import Text, msg
from ..core.refusals import Refusal
from ..files import write_whole
from ..folders import data_folder
from . import backups
from .database import Database
from .errors import Damaged, SaveError, reporting
from .opening import Games, glance, open_save
from .save import write_new
from .table import Table

SUFFIX = ".garou"


class Entry(NamedTuple):
    path: Path
    played: float  # seconds since 1970
    name: Text
    game: str = ""
    headline: Text = ""
    player: str = ""
    problem: Text | None = None  # why it cannot be opened
    damaged: bool = False  # so recovery may help


class Library:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self.games = Games(listings)

    def open(self, path: Path, game_id: str | None = None, *, writable: bool = True) -> Table[Any]:
        """For play, a save is created if need be. Given no game, it may hold any."""
        if writable and _is_unused(path):
            self._create(path, game_id)
        table = self._open(path, game_id, writable)
        table.history.on_change = cache(lambda: self._put_first(path))  # a look at a copy is not playing it
        return table

    def _open(self, path: Path, game_id: str | None, writable: bool) -> Table[Any]:
        save = open_save(path, self.games, game_id, playing=writable)
        try:
            return self.games.table_for(save, lambda: self._other_sheets(save.head.game, path))
        except Refusal:
            save.close()
            raise

    def _create(self, path: Path, game_id: str | None) -> None:
        with closing(self.games.blank_save(path, game_id or self.games.default)) as blank:
            write_new(path, blank)

    def create(self, game_id: str | None = None) -> Table[Any]:
        path = self.new_path(game_id or self.games.default)
        self._create(path, game_id)
        return self.resume(path)

    def new_path(self, game_id: str) -> Path:
        folder = data_folder() / "games" / game_id
        paths = (folder / f"{time.strftime('%Y-%m-%d')}-{number}{SUFFIX}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path) and not backups.backups_of(path))

    def resume(self, path: Path) -> Table[Any]:
        """Open a game, and make it the last played."""
        table = self._open(path, None, writable=True)
        self._put_first(path)
        return table

    def _put_first(self, path: Path) -> None:
        """If it is one of the library's games, by whatever name."""
        with suppress(Refusal, OSError):  # the next move will name whatever is wrong with the disk
            for own in filter(path.samefile, self._paths()):
                played = dict.fromkeys([own, *self._played()])
                lines = "".join(f"{each.parent.name}/{each.name}\n" for each in played)
                write_whole(_order_file(), os.fsencode(lines))

    def _played(self) -> list[Path]:
        """The last played first. This is kept outside the saves, since a copy of one would claim the same."""
        try:
            names = os.fsdecode(_order_file().read_bytes()).splitlines()
        except OSError:
            return []
        paths = [_order_file().parent / name for name in names]
        return [path for path in paths if path.is_file()]

    def _paths(self, game_id: str | None = None) -> list[Path]:
        """Those that were played, then the others by age. Each game has a folder, so that none has to be opened."""
        found = set(filter(Path.is_file, (data_folder() / "games").glob(f"{game_id or '*'}/*{SUFFIX}")))
        played = [path for path in self._played() if path in found]
        return played + sorted(found.difference(played), key=_age, reverse=True)

    def last_played(self, game_id: str | None = None) -> Path | None:
        return next(iter(self._paths(game_id)), None)

    def entries(self) -> list[Entry]:
        return [self._entry(path) for path in self._paths()]

    def _entry(self, path: Path) -> Entry:
        modified = path.stat().st_mtime
        try:
            head, game, state = glance(path, self.games)
        except SaveError as error:
            return Entry(path, modified, path.stem, problem=error.reason, damaged=isinstance(error, Damaged))
        name = head.name or game.name(state)
        return Entry(path, head.changed or modified, name, head.game, game.headline(state), head.player)

    def _other_sheets(self, game_id: str, own: Path) -> list[Any]:
        sheets = []
        for path in self._paths(game_id):
            with suppress(SaveError, OSError):
                if not path.samefile(own):
                    sheets.append(glance(path, self.games))
        return [sheet.state for sheet in sheets if sheet.head.game == game_id]

    def rename(self, path: Path, name: str) -> None:
        """An empty name goes back to the character's."""
        checked = values.name().read(values.tidy(name), msg("A name"))
        with self._open(path, None, writable=True) as table:
            table.history.rename(checked)

    def delete(self, path: Path) -> None:
        """With its backups. Refused while any program, this one too, has the game open."""
        if self._entry(path).problem is None:
            Database.open(path, playing=True).close()
        try:
            path.unlink()
        except OSError as error:
            raise SaveError(msg("{path} cannot be deleted: {cause}.", path=path, cause=error.strerror)) from error
        shutil.rmtree(backups.folder_of(path), ignore_errors=True)


def _is_unused(path: Path) -> bool:
    """An empty file that has backups was a game, and is now a damaged one."""
    with reporting(path):
        if not path.exists():
            return True
        return path.is_file() and not path.stat().st_size and not backups.backups_of(path)


def _order_file() -> Path:
    return data_folder() / "games" / "last-played.txt"


def _age(path: Path) -> tuple[int, str]:
    return path.stat().st_mtime_ns, path.name
