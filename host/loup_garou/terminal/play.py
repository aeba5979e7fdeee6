"""`loup-garou play`: lines in, replies out, and the Disc's spins in between."""

import io
import json
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import filterfalse, takewhile
from pathlib import Path
from typing import Any, cast

from ..core.messages import Text, sentences
from ..disc.advice import HOW_TO_GO_ON
from ..disc.errors import DiscError
from ..disc.spinner import Spinner
from ..rules.moves import Line, Refusal
from ..table import games, library
from ..table.grammar import is_blank
from ..table.save import SaveError
from ..table.table import Reply, Table

Show = Callable[[Iterable[Line]], None]


def play(save: Path | None, game: str | None, source: str, *, new: bool, as_json: bool) -> None:
    with closing(Spinner(source)) as spinner, _open(save, game, new) as table:
        if as_json:
            for line in _script():
                print(_as_json(table, spinner, line), flush=True)
        elif sys.stdin.isatty() and sys.stdout.isatty():
            from . import console

            console.welcome(table, str(spinner.status.label))
            for line in _commands(console.typed_lines(table, lambda: str(spinner.status.label))):
                answer(table, spinner, line, console.show)
        else:
            for line in _script():
                answer(table, spinner, line, _print)


def _open(save: Path | None, game: str | None, new: bool) -> Table[Any]:
    if save and new and save.exists():
        raise Refusal(f"{save} already exists, and a new game never overwrites an old one.")
    if save:
        return Table.open(save, game)
    game = game or games.DEFAULT
    last = None if new else library.last_played(game)
    try:
        return library.resume(last) if last else library.create(game)
    except SaveError as error:
        raise SaveError(f"{error} To start another game, add --new." if last else str(error)) from error


def _script() -> Iterable[str]:
    cast(io.TextIOWrapper, sys.stdin).reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return _commands(sys.stdin)


def _commands(lines: Iterable[str]) -> Iterable[str]:
    until_quit = takewhile(lambda line: line.strip().lower() not in ("quit", "exit"), lines)
    return filterfalse(is_blank, until_quit)


def _print(lines: Iterable[Line]) -> None:
    for line in lines:
        print(line.text, flush=True)


def _as_json(table: Table[Any], spinner: Spinner, line: str) -> str:
    said: list[Line] = []
    replies = answer(table, spinner, line, said.extend)
    state = table.game.summary(table.state)
    extra = {key: value for reply in replies for key, value in reply.extra.items()}
    # A move that was saved stands, even if its spin then failed: the reply says so, and it is still awaited.
    head = {"ok": replies[0].ok, "say": [line.text for line in said], "state": state}
    return json.dumps(head | {"awaiting": state["awaiting"]} | extra)


def answer(table: Table[Any], spinner: Spinner, line: str, show: Show) -> list[Reply]:
    """Run a line, then take from the Disc every spin that it asked for."""
    replies = [table.run(line)]
    show(replies[-1].lines)
    while replies[-1].wants_spin and table.prompt:
        show([Line(table.prompt, "ask")])
        face = None if spinner.status.kind == "manual" else _face(spinner, show)
        if face is None:
            break
        replies.append(table.spin(face))
        show(replies[-1].lines)
    if any(line.moment == "ask" for line in replies[-1].lines) and (hint := table.game.hint(table.state)):
        show([Line(hint, "ask")])
    if (page := table.game.page(table.state)) and any(line.moment == "panel" for line in replies[0].lines):
        show([Line(text, "page") for text in page])
    return replies


def _on_hold(cause: Text) -> None:
    print(sentences(cause, HOW_TO_GO_ON), file=sys.stderr, flush=True)  # a JSON reply is not whole yet


def _face(spinner: Spinner, show: Show) -> int | None:
    try:
        while (verdict := spinner.wait(_on_hold)).face is None:
            show([Line(str(verdict.message), "refused")])
    except (DiscError, KeyboardInterrupt) as trouble:
        spinner.cancel()
        if isinstance(trouble, KeyboardInterrupt) and not sys.stdin.isatty():
            raise
        show([Line(f"{trouble} Type spin to try again, or a die's face.".strip(), "refused")])
        return None
    if problem := spinner.status.problem:
        show([Line(str(problem), "refused")])  # why a Disc that is plugged in was not used, or not tallied
    show([Line(str(verdict.message) + ("" if verdict.real else " (emulated)"), "verdict")])
    return verdict.face
