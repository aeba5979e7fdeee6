"""The whole game as JSON."""

from typing import Any

from msgspec import json

from .database import FORMAT
from .table import Table


def as_json(table: Table[Any]) -> bytes:
    """The first keys are for people and scripts to read. Importing rebuilds the game from the others."""
    archive = table.save.archive()
    head = archive.head
    summary = {
        "format": FORMAT,
        "game": head.game,
        "name": str(table.name),
        "player": head.player,
        "state": table.game.summary(table.state),
        "sheet": table.state,
        "past_runs": table.history.past_runs(),
        "cursor": head.cursor,
        "tip": head.tip,
    }
    log = table.history.log(0, table.history.step.logged)
    lists: dict[str, Any] = {
        "log": [{"move": move, "text": line.text} for move, line in log],
        "lessons": archive.lessons,
        "steps": archive.outcomes,
    }
    parts = [json.format(json.encode(summary)).removesuffix(b"\n}")]
    for key, rows in lists.items():  # one row a line: indenting inside them would treble the file
        lines = b",".join(b"\n    " + json.encode(row) for row in rows)
        parts.append(b'  "%s": [%s\n  ]' % (key.encode(), lines))
    return b",\n".join(parts) + b"\n}\n"
