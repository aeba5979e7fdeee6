"""Loup Garou at the table."""

from ....rules.gamebook import spins
from ....rules.gamebook.sheet import Sheet
from ...game import Game
from ...grammar import command
from . import reading
from .practice import RUN_VERBS, page_lines
from .verbs import VERBS, guard

GAME = Game(
    id="loup-garou",
    title="Loup Garou",
    start=Sheet(),
    verbs={"Runs": RUN_VERBS, **VERBS},
    name=lambda sheet: sheet.name,
    headline=reading.headline,
    summary=reading.summary,
    describe=reading.describe,
    prompt=spins.prompt,
    guard=guard,
    armed=lambda sheet: command("attack") if spins.armed(sheet) else None,
    panel=lambda sheet: sheet.panel,
    page=page_lines,
    hint=reading.hint,
    words=lambda sheet: [item.name for item in (*sheet.bag, *sheet.equipment)],
)
