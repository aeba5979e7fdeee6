"""Asking where an export should go."""

import os
import re
from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path

from ..core.messages import Text, msg
from ..core.refusals import Refusal
from ..core.words import fold
from ..paper.export import Pocket, export
from .controller import Controller
from .file_dialog import documents, typed_path
from .kit import Action, Alert, Form, Input

_SUFFIXES = (".pdf", ".json")
_LONGEST_STEM = 60


def _free_path(name: str, suffix: str) -> Path:
    stem = "-".join(re.findall(r"\w+", fold(name)))[:_LONGEST_STEM] or "sheet"
    path = documents() / f"{stem}{suffix}"
    numbers = count(2)
    while os.path.lexists(path):
        path = path.with_stem(f"{stem}-{next(numbers)}")
    return path


def export_action[S](controller: Controller[S], label: Text, suffix: str, pocket: Pocket | None = None) -> Action:
    ui = controller.ui

    def write(path: Path, replace: bool) -> None:
        export(controller.table, path, replace=replace, pocket=pocket)
        ui.tell(msg("Saved as {path}", path=path))

    def submit(values: Mapping[str, str]) -> Text | None:
        typed = values.get("path", "").strip().strip('"')
        if not typed:
            return msg("Give a name for the file.")
        path = typed_path(typed if typed.lower().endswith(_SUFFIXES) else typed + suffix, documents())
        if os.path.lexists(path):
            ui.close()
            words = msg("There is already a file called {path}.", path=path)
            Alert(msg("Replace the file?"), words, Action(msg("Replace"), partial(write, path, replace=True))).show(ui)
            return None
        try:
            write(path, replace=False)
        except Refusal as refusal:
            return refusal.reason
        return None

    def ask() -> None:
        path = Input("path", msg("File"), value=str(_free_path(str(controller.table.name), suffix)), required=True)
        Form(label, [path], submit, msg("Export")).show(ui)

    return Action(label, ask, icon="scroll-unfurled")
