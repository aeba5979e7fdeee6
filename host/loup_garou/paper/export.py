"""Writing a game out: its sheet as a printable PDF, or all of it as JSON."""

import os
from pathlib import Path
from typing import Any

from ..core.messages import msg
from ..core.refusals import Refusal
from ..files import write_whole
from ..table.exporting import as_json
from ..table.table import Table


class AlreadyThere(Refusal):
    """The file exists, and replacing it was not asked for."""


def export(table: Table[Any], path: Path, *, replace: bool = False) -> None:
    render = {".pdf": _as_pdf, ".json": as_json}.get(path.suffix.lower())
    if not render:
        raise Refusal(msg("{path} must end in .pdf or .json.", path=path))
    if path.exists() and path.samefile(table.save.path):
        raise Refusal(msg("{path} is the save itself. Choose another name.", path=path))
    if os.path.lexists(path) and not replace:
        raise AlreadyThere(msg("{path} already exists. Add --replace, or choose another name.", path=path))
    write_whole(path, render(table))


def _as_pdf(table: Table[Any]) -> bytes:
    from .page import Page

    page = Page(table.game.name(table.state))
    table.listing.module("printed").draw(page, table)
    return page.finish()
