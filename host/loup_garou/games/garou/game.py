"""Live-action Garou at the table."""

from ....rules.garou import throws
from ....rules.garou.character import READY_MADE
from ...game import Game
from . import reading
from .verbs import VERBS, guard

GAME = Game(
    id="garou",
    title="Garou",
    start=READY_MADE,
    verbs=VERBS,
    name=lambda sheet: sheet.name,
    headline=reading.headline,
    summary=reading.summary,
    describe=reading.describe,
    prompt=throws.prompt,
    guard=guard,
    hint=reading.hint,
    words=reading.names,
)
