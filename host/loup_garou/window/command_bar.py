"""The same typed commands as in the terminal, with history and completion."""

from ..core.grammar import is_blank
from ..core.messages import msg
from ..core.words import fold
from ..table.completion import Completion, completions
from .controller import Controller
from .kit import BOLD, FILL, ITALIC, LINE, SMALL, Box, Space, Stack, TextField, Ui

_MOST_SUGGESTIONS = 5
_WORD_WIDTH = 96


class CommandBar[S]:
    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller
        self.field = TextField(msg("Command"), placeholder=msg("Press / to type a command, or ? for the keys"))
        self.history: list[str] = []
        self._recalled = 0  # how far back in the history

    def _completions(self) -> list[Completion]:
        text = self.field.text
        return completions(self.controller.table, text) if text.strip() and self.field.caret == len(text) else []

    def _press(self, key: str) -> bool:
        if key == "Enter":
            self._send()
        elif key in ("Up", "Down") and self.history:
            self._recall(1 if key == "Up" else -1)
        elif key == "Tab" and self._completions():
            self._complete(self._completions()[0])
        else:
            return False
        return True

    def _recall(self, steps: int) -> None:
        self._recalled = max(0, min(len(self.history), self._recalled + steps))
        self.field.set(self.history[-self._recalled] if self._recalled else "")

    def _complete(self, completion: Completion) -> None:
        self.field.anchor = self.field.caret - completion.replaces
        self.field.insert(completion.text if completion.text.endswith("=") else f"{completion.text} ")

    def _send(self) -> None:
        line = self.field.text
        if not is_blank(line):
            self.history = [*(old for old in self.history if old != line), line]
            self._recalled = 0
            if not self.controller.run(line).ok:
                self.field.select_all()  # to be mended, or typed over
                return
        self.field.set("")

    def _type(self, text: str) -> None:
        if text == " " and not self.field.text:
            self.controller.shell.spinner.flick()
        else:
            self.field.insert(text)

    def draw(self, ui: Ui, box: Box) -> None:
        field = self.field
        focused = ui.focus == field.id and not ui.dialogs
        found = self._completions() if focused else []
        field.draw(ui, box, self._press, self._type, ghost=found[0].text[found[0].replaces :] if found else "")
        first, space, _ = field.text.lstrip().partition(" ")
        command = self.controller.table.verbs.get(fold(first)) if focused and space else None
        if command or found:
            _suggest(ui, box, found[:_MOST_SUGGESTIONS], command.usage() if command else "")


def _suggest(ui: Ui, bar: Box, found: list[Completion], usage: str) -> None:
    height = len(found) * LINE + ui.height(usage, bar.inset(Space.M).w, ITALIC) + 2 * Space.S
    box = bar.strip(-height - Space.XS, height)
    ui.cover(box)
    ui.overlaid = True
    ui.plate(box, ui.palette.card, ui.palette.line)
    stack = Stack(ui, box.inset(Space.M, Space.S), gap=0)
    for index, completion in enumerate(found):
        word, meaning = stack.row(LINE, max(_WORD_WIDTH, ui.width(completion.text, BOLD)), FILL)
        ui.text(completion.text, word, BOLD, ui.palette.ink if index else ui.palette.accent)
        ui.text(completion.help, meaning, SMALL, ui.palette.soft)
    stack.note(usage)
