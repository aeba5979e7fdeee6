"""The `loup-garou` command, and the only place that knows which games there are.

Each branch imports only what it needs, to start quickly.
"""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import languages, settings
from .core.listing import Listing
from .core.messages import Text, msg, sentences
from .core.refusals import Refusal
from .disc.errors import DiscError
from .games import gamebook, garou
from .table.errors import Damaged
from .table.library import Library
from .terminal import disc

GAMES = [gamebook.LISTING, garou.LISTING]


def _window(args: argparse.Namespace) -> None:
    gc.disable()  # until the first frame: what is being loaded is not garbage
    from .window.app import run

    run(args.library, args.save, args.game, args.disc)


def _play(args: argparse.Namespace) -> None:
    from .terminal.play import play

    play(args.library, args.save, args.game, args.disc, new=args.new, as_json=args.json)


def _games(args: argparse.Namespace) -> None:
    from .terminal.saves import list_games

    list_games(args.library)


def _export(args: argparse.Namespace) -> None:
    from .paper.export import Pocket
    from .terminal.saves import export_game

    pocket = Pocket(args.paper or "a4", args.all) if args.pocket or args.paper or args.all else None
    export_game(args.library, args.save, args.game, args.out, args.replace, pocket)


def _import(args: argparse.Namespace) -> None:
    from .terminal.saves import import_game

    import_game(args.library, args.file, args.save)


def _recover(args: argparse.Namespace) -> None:
    from .terminal.saves import recover_game

    recover_game(args.library, args.file, args.save)


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))


def _add_language(parser: argparse.ArgumentParser) -> None:
    purpose = "in place of the system's language, or of English in a pipe"
    parser.add_argument(
        "--language", type=str.lower, choices=languages.codes(), default=argparse.SUPPRESS, help=purpose
    )


def _language(args: argparse.Namespace) -> str:
    """Programs that read the output get English, unless they ask."""
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    read_by_a_person = args.run is _window or (at_a_terminal and not args.json)
    return args.language or (languages.chosen(settings.load().language) if read_by_a_person else languages.ENGLISH)


def _add_game_options(parser: argparse.ArgumentParser, games: Sequence[Listing], *, spins: bool = True) -> None:
    # With no defaults here, an option given before the sub-command is not overwritten.
    group = parser.add_argument_group("the game", argument_default=argparse.SUPPRESS)
    group.add_argument("--game", type=str.lower, choices=[game.id for game in games], help="which game to play")
    group.add_argument("--save", type=_path, metavar="FILE", help="a save to use in place of the last game")
    if spins:
        sources = "auto (default), manual for a die, a serial port, a pyserial URL, or sim://"
        group.add_argument("--disc", type=disc.named_source, metavar="SOURCE", help=f"where spins come from: {sources}")


def _add_source_and_save(parser: argparse.ArgumentParser, source: str) -> None:
    parser.add_argument("file", type=_path, metavar="FILE", help=source)
    where = "the save to make, in place of a new one among your games"
    parser.add_argument("--save", type=_path, metavar="NEW", default=argparse.SUPPRESS, help=where)


def _parser(games: Sequence[Listing]) -> argparse.ArgumentParser:
    purpose = "A companion for the gamebook Loup Garou. With no command, opens the window."
    parser = argparse.ArgumentParser(prog="loup-garou", description=purpose, suggest_on_error=True)
    _add_game_options(parser, games)
    parser.set_defaults(
        run=_window, library=Library(games), game=None, save=None, disc="auto", language=None, json=False
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="play in the terminal, or from standard input", suggest_on_error=True)
    _add_game_options(play, games)
    play.add_argument("--new", action="store_true", help="start another game, and keep the old ones")
    play.add_argument("--json", action="store_true", help="answer each line with one line of JSON")
    play.set_defaults(run=_play)

    commands.add_parser("games", help="list your games and their files").set_defaults(run=_games)

    export = commands.add_parser("export", help="write the sheet as a PDF, or the whole game as JSON")
    _add_game_options(export, games, spins=False)
    export.add_argument("out", type=_path, metavar="OUT", help="a file ending in .pdf or .json")
    export.add_argument("--replace", action="store_true", help="replace OUT if it exists")
    export.add_argument("--pocket", action="store_true", help="a pocket sheet to mark in pencil, if the game has one")
    export.add_argument("--all", action="store_true", help="a pocket sheet for every character")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="for a pocket sheet (default: a4)")
    export.set_defaults(run=_export)

    endings = ", ".join([".json", *(ending for game in games for ending in game.imports)])
    importing = commands.add_parser("import", help="read an exported game, or another program's characters")
    _add_source_and_save(importing, f"what to read: {endings}")
    importing.set_defaults(run=_import)

    recover = commands.add_parser("recover", help="build a new save from a damaged one and its backups")
    _add_source_and_save(recover, "the damaged save, which is left as it is")
    recover.set_defaults(run=_recover)

    disc_parser = commands.add_parser("disc", help="find, set up, watch or check a Disc", suggest_on_error=True)
    disc_commands = disc.add_commands(disc_parser)
    for each in (parser, *commands.choices.values(), *disc_commands):
        _add_language(each)
    return parser


def main(arguments: Sequence[str] | None = None, games: Sequence[Listing] = GAMES) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows is otherwise cp1252
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's other threads would only spin, beside the window
    args = _parser(games).parse_args(arguments)
    languages.use(_language(args))
    try:
        return args.run(args) or 0
    except Damaged as damage:
        return _fail(sentences(damage.reason, msg("`loup-garou recover` can rebuild a damaged game.")))
    except Refusal as refusal:
        return _fail(refusal.reason)
    except DiscError as error:
        return _fail(error.text)
    except MemoryError:
        return _fail(msg("There is not enough memory for that."))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if _is_a_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
            return 141
        return _fail(msg("{path} cannot be used: {cause}.", path=error.filename or msg("A file"), cause=error.strerror))


def _is_a_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or as_windows_says_it


def _fail(reason: Text) -> int:
    print(f"loup-garou: {reason}", file=sys.stderr)
    return 1
