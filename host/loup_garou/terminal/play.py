"""`loup-garou play`: lines in, replies out, and the Disc's spins in between."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import filterfalse, takewhile
from pathlib import Path
from typing import Any

from ..core.grammar import is_blank
from ..core.lines import Cue, Line
from ..core.messages import Text, msg, sentences
from ..core.refusals import Refusal
from ..disc.advice import HOW_TO_GO_ON
from ..disc.errors import DiscError
from ..disc.spinner import Spinner
from ..table.errors import SaveError
from ..table.library import Library
from ..table.table import Reply, Table
from .script import script_lines

type Show = Callable[[Iterable[Line]], None]


def play(library: Library, save: Path | None, game: str | None, source: str, *, new: bool, as_json: bool) -> None:
    with closing(Spinner(source)) as spinner:
        table = _open(library, save, game, new)
        try:
            _play_at(table, spinner, as_json)
        finally:
            if problem := table.close():
                print(f"loup-garou: {problem}", file=sys.stderr)


def _open(library: Library, save: Path | None, game: str | None, new: bool) -> Table[Any]:
    if save and new and save.exists():
        raise Refusal(msg("{path} already exists, and a new game never overwrites an old one.", path=save))
    if save:
        return library.open(save, game)
    last = None if new else library.last_played(game or library.games.default)
    if not last:
        return library.create(game)
    try:
        return library.resume(last)
    except SaveError as error:
        error.reason = sentences(error.reason, msg("To start another game, add --new."))
        raise


def _play_at(table: Table[Any], spinner: Spinner, as_json: bool) -> None:
    if as_json:
        for line in _commands(script_lines()):
            print(_as_json(table, spinner, line), flush=True)
    elif sys.stdin.isatty() and sys.stdout.isatty():
        from . import console

        console.welcome(table, spinner.status.label)
        for line in _commands(console.typed_lines(table, lambda: spinner.status.label)):
            answer(table, spinner, line, console.show)
    else:
        for line in _commands(script_lines()):
            answer(table, spinner, line, _print)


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
    head = {"ok": replies[0].ok, "say": [str(line.text) for line in said], "state": state}
    return json.dumps(head | {"awaiting": state["awaiting"]} | extra)


def answer(table: Table[Any], spinner: Spinner, line: str, show: Show) -> list[Reply]:
    """Run a line, then take from the Disc every spin that it asked for."""
    replies = [table.run(line)]
    show(replies[-1].lines)
    while replies[-1].wants_spin and table.prompt:
        show([Line(table.prompt, Cue.ASK)])
        face = None if spinner.status.kind == "manual" else _face(spinner, show)
        if face is None:
            break
        replies.append(table.spin(face))
        show(replies[-1].lines)
    hint = table.game.hint(table.state)
    if hint and _has_cue(replies[-1], Cue.ASK):
        show([Line(hint, Cue.ASK)])
    if _has_cue(replies[0], Cue.PANEL):
        show([Line(text, Cue.PAGE) for text in table.game.story(table.state)])
    return replies


def _has_cue(reply: Reply, cue: Cue) -> bool:
    return any(line.cue == cue for line in reply.lines)


def _on_hold(cause: Text) -> None:
    print(sentences(cause, HOW_TO_GO_ON), file=sys.stderr, flush=True)  # a JSON reply is not whole yet


def _face(spinner: Spinner, show: Show) -> int | None:
    try:
        verdict = spinner.wait(_on_hold)
        while verdict.face is None:
            show([Line(verdict.message, Cue.REFUSED)])
            verdict = spinner.wait(_on_hold)
    except (DiscError, KeyboardInterrupt) as trouble:
        spinner.cancel()
        if isinstance(trouble, KeyboardInterrupt) and not sys.stdin.isatty():
            raise
        cause = trouble.text if isinstance(trouble, DiscError) else None
        show([Line(sentences(cause, msg("Type spin to try again, or a die's face.")), Cue.REFUSED)])
        return None
    if problem := spinner.status.problem:
        show([Line(problem, Cue.REFUSED)])  # why a Disc that is plugged in was not used, or not tallied
    words = verdict.message if verdict.real else msg("{verdict} (emulated)", verdict=verdict.message)
    show([Line(words, Cue.VERDICT)])
    return verdict.face
