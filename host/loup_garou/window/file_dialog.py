"""Choosing a file to open."""

import os
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from ..core.messages import Text, msg
from ..core.refusals import Refusal
from .kit import BOLD, BUTTON, Action, Dialog, Form, Input, Stack, Ui
from .kit.dialogs import answers


def documents() -> Path:
    import platformdirs

    folder = platformdirs.user_documents_path()
    return folder if folder.is_dir() else Path.home()


def typed_path(typed: str, folder: Path) -> Path:
    """A bare name is in this folder: a window's working folder could be anywhere."""
    return folder / os.path.expanduser(typed.strip().strip('"'))


class FileDialog(Dialog):
    """`choose` may raise a `Refusal`, which is shown here."""

    def __init__(self, title: Text, note: Text, suffixes: Collection[str], choose: Callable[[Path], object]) -> None:
        super().__init__(title, width=640)
        self.note = note
        self.suffixes = suffixes
        self.choose = choose
        self._enter(documents())

    def _enter(self, folder: Path) -> None:
        self.folder = folder
        self.problem: Text = ""
        self.scroll.offset = 0
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
        except OSError as error:
            self.problem = msg("{path} cannot be read: {cause}.", path=folder, cause=error.strerror)
            paths = []
        visible = [path for path in paths if not path.name.startswith(".")]
        self.folders = [path for path in visible if path.is_dir()]
        self.files = [path for path in visible if path.suffix.lower() in self.suffixes and path.is_file()]

    def _open(self, ui: Ui, path: Path) -> None:
        if path.is_dir():
            self._enter(path)
            return
        try:
            self.choose(path)
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            ui.close(self)

    def _ask(self, ui: Ui) -> None:
        path = Input("path", msg("File or folder"), required=True)

        def submit(typed: Mapping[str, str]) -> None:
            self._open(ui, typed_path(typed.get(path.name, ""), self.folder))

        Form(self.title, [path], submit, msg("Open")).show(ui)

    def body(self, stack: Stack) -> None:
        stack.note(self.note)
        stack.text(_printable(str(self.folder)), BOLD)
        for paths, kind in ((self.files, ""), (self.folders, msg("folder"))):
            for path in paths:
                name = _printable(path.name)
                stack.line(name, kind, Action(name, partial(self._open, stack.ui, path)))
        if not self.files and not self.folders:
            stack.note(msg("There is nothing to open here."))

    def foot(self, stack: Stack) -> None:
        ui = stack.ui
        stack.text(self.problem, color=ui.palette.bad)
        up = Action(msg("Up a folder"), partial(self._enter, self.folder.parent), key="Backspace")
        answers(ui, stack.take(BUTTON), Action(msg("Type its name"), partial(self._ask, ui), key="/"), "plain", [up])


def _printable(name: str) -> str:
    """A file's name need not be text."""
    return name.encode(errors="replace").decode()
