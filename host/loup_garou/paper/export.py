"""Writing a game out: its sheet as a printable PDF, or all of it as JSON."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from ..core.messages import msg
from ..core.refusals import Refusal
from ..files import write_whole
from ..table.exporting import as_json
from ..table.table import Table


class AlreadyThere(Refusal):
    """The file exists, and replacing it was not asked for."""


class Pocket(NamedTuple):
    """How a pocket sheet is wanted, in place of the full one."""

    paper: str = "a4"  # or "letter"
    everyone: bool = False


def export(table: Table[Any], path: Path, *, replace: bool = False, pocket: Pocket | None = None) -> None:
    render = {".pdf": _as_pdf, ".json": as_json}.get(path.suffix.lower())
    if not render:
        raise Refusal(msg("{path} must end in .pdf or .json.", path=path))
    if pocket and render is not _as_pdf:
        raise Refusal(msg("A pocket sheet is a PDF, so {path} must end in .pdf.", path=path))
    if path.exists() and path.samefile(table.save.path):
        raise Refusal(msg("{path} is the save itself. Choose another name.", path=path))
    if os.path.lexists(path) and not replace:
        raise AlreadyThere(msg("{path} already exists. Add --replace, or choose another name.", path=path))
    write_whole(path, _as_pocket_sheet(table, pocket) if pocket else render(table))


def _as_pdf(table: Table[Any]) -> bytes:
    from .page import Page

    page = Page(table.game.name(table.state))
    table.listing.module("printed").draw(page, table)
    return page.finish()


def _as_pocket_sheet(table: Table[Any], pocket: Pocket) -> bytes:
    from .page import Page

    if not table.listing.has_pocket_sheet:
        raise Refusal(msg("{game} has no pocket sheet.", game=table.listing.title))
    page = Page(table.name, pocket.paper, framed=False)
    table.listing.module("pocket").draw(page, table, pocket.everyone)
    return page.finish()
