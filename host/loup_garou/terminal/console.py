"""Playing by hand: a prompt with history and completion, a status bar, and colour."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from ..core.lines import Cue, Line
from ..core.messages import Text, msg
from ..folders import data_folder
from ..table.completion import completions
from ..table.table import Table

_STYLES: dict[str, str] = {
    Cue.REFUSED: "ansired",
    Cue.HURT: "ansired",
    Cue.DEATH: "ansired bold",
    Cue.HEAL: "ansigreen",
    Cue.VICTORY: "ansiyellow bold",
    Cue.LEVEL: "ansiyellow bold",
    Cue.TRANSFORM: "ansimagenta",
    Cue.ASK: "ansicyan",
    Cue.VERDICT: "italic",
}


def show(lines: Iterable[Line]) -> None:
    for line in lines:
        print_formatted_text(FormattedText([(_STYLES.get(line.cue, ""), str(line.text))]))


def welcome(table: Table[Any], disc: Text) -> None:
    state = table.state
    show(map(Line, [*table.game.describe(state), *table.game.story(state)]))
    keys = msg("{disc}. Type help for the commands, Tab to complete, and quit to stop: every move is saved.", disc=disc)
    show([Line(keys, Cue.ASK)])
    if table.prompt:
        show([Line(msg("Type spin to use the Disc, or a die's face."), Cue.ASK)])


class _Commands(Completer):
    def __init__(self, table: Table[Any]) -> None:
        self._table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for found in completions(self._table, document.text_before_cursor):
            yield Completion(found.text, -found.replaces, display_meta=str(found.help))


def _history() -> History:
    path = data_folder() / "history"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError:
        return InMemoryHistory()  # the save may be somewhere that can be written, so play on
    return FileHistory(path)


def typed_lines(table: Table[Any], disc: Callable[[], Text]) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(
        history=_history(),
        completer=_Commands(table),
        complete_while_typing=False,
        auto_suggest=AutoSuggestFromHistory(),
        bottom_toolbar=lambda: f" {table.game.headline(table.state)} · {disc()}",
    )
    while True:
        try:
            typed = session.prompt("spin> " if table.prompt else "> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        yield from typed.splitlines()  # a paste can hold several
