"""The sub-commands that deal with whole games: `games`, `export`, `import` and `recover`."""

from pathlib import Path

from ..core.messages import msg
from ..core.refusals import Refusal
from ..paper.export import Pocket, export
from ..table.importing import import_file
from ..table.library import Library
from ..table.recovery import recover


def list_games(library: Library) -> None:
    entries = library.entries()
    for entry in entries:
        if entry.problem:
            print(entry.problem)
            continue
        name = f"{entry.name} ({entry.player})" if entry.player else entry.name
        print(msg("{name}: {headline}", name=name, headline=entry.headline))
        print(f"  {entry.path}")
    if not entries:
        print(msg("No games yet."))


def export_game(
    library: Library, save: Path | None, game: str | None, out: Path, replace: bool, pocket: Pocket | None
) -> None:
    save = save or library.last_played(game)
    if not save:
        raise Refusal(msg("There is no game to export yet."))
    with library.open(save, game, writable=False) as table:
        export(table, out, replace=replace, pocket=pocket)
    print(msg("Wrote {path}.", path=out))


def import_game(library: Library, file: Path, save: Path | None) -> None:
    print(*import_file(library, file, save).lines, sep="\n")


def recover_game(library: Library, file: Path, save: Path | None) -> None:
    print(*recover(library, file, save).lines, sep="\n")
