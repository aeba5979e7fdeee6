"""From a file to a table."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Raw, json

from ..core.game import Game
from ..core.listing import Listing
from ..core.messages import msg
from ..core.refusals import Refusal
from . import backups, format_1
from .commands import COMMON
from .database import FORMAT, Database
from .errors import SaveError
from .format_2 import Archive, Head, Outcome
from .history import History
from .save import CHECKED_BYTES, Save, fill, in_memory
from .table import Table


class Games:
    """The games that there are. The first is the default."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = {listing.id: listing for listing in listings}
        self.default = listings[0].id

    def load(self, game_id: str) -> Game[Any]:
        game: Game[Any] = self.listings[game_id].module("game").GAME
        return game

    def held_by(self, path: Path, found: str, wanted: str | None = None) -> Game[Any]:
        if found not in self.listings:
            raise SaveError(
                msg("{path} holds a game that this loup-garou does not know. It was left as it is.", path=path)
            )
        if wanted and found != wanted:
            titles = {"found": self.listings[found].title, "wanted": self.listings[wanted].title}
            raise SaveError(msg("{path} holds a game of {found}, not {wanted}.", path=path, **titles))
        return self.load(found)

    def blank_save(self, path: Path, game_id: str) -> Save:
        """In memory. Its time tells it from an earlier game that had the same file."""
        first = Outcome(time=time.time(), sheet=Raw(json.encode(self.load(game_id).start)))
        return in_memory(path, Archive(Head(game_id, changed=first.time, backed_up=True), [first]))

    def table_for(self, save: Save, other_games: Callable[[], Sequence[Any]] = list) -> Table[Any]:
        game = self.held_by(save.path, save.head.game)
        history = History(save, type(game.start), other_games)
        return Table(self.listings[save.head.game], game, history, COMMON)


def open_save(path: Path, games: Games, wanted: str | None, *, playing: bool) -> Save:
    database = Database.open(path, playing=playing)
    try:
        save = Save(database) if database.format == FORMAT else _upgraded(database, games, wanted)
        games.held_by(path, save.head.game, wanted)
        if save.database.size <= CHECKED_BYTES:
            save.check_whole()
    except Refusal:
        database.close()
        raise
    with suppress(Refusal):  # it is due only after a crash; closing tries again, and reports
        backups.back_up_if_changed(save)
    return save


def _upgraded(database: Database, games: Games, wanted: str | None) -> Save:
    """Only a save that is opened for play is written to."""
    game = games.held_by(database.path, format_1.read_head(database).game, wanted)
    archive = format_1.read_save(database, game)
    if not database.playing:
        database.close()
        return in_memory(database.path, archive)
    backups.back_up_before_upgrade(database)
    fill(database, archive)
    return Save(database)


class Glance(NamedTuple):
    head: Head
    game: Game[Any]
    state: Any


def glance(path: Path, games: Games) -> Glance:
    """A save's present sheet, without reading the rest."""
    with closing(Database.open(path, playing=False)) as database:
        if database.format == FORMAT:
            table = games.table_for(Save(database))
            return Glance(table.save.head, table.game, table.state)
        head = format_1.read_head(database)
        game = games.held_by(path, head.game)
        return Glance(head, game, format_1.present_state(database, game))
