"""The gamebook's papers: one for each form, and a grey one for the dead."""

from ....window.kit import NIGHT, PARCHMENT, Palette, Theme
from ..rules.sheet import Sheet

_HUMAN = Theme()
_WOLF = Theme(
    NIGHT._replace(ground="#140f17", card="#251c2b", well="#0c090f", line="#4b3c55", soft="#b3a7bd"),
    Palette(
        ground="#263044",
        card="#313d55",
        well="#1a2232",
        line="#63739a",
        ink="#f1f4fb",
        soft="#b9c4dc",
        accent="#f2d58a",
        good="#9fe0a4",
        bad="#ffa69e",
        magic="#a5c6ff",
    ),
)
_DEAD = Theme(
    NIGHT, PARCHMENT._replace(ground="#d2d0cb", card="#e2e0dc", well="#c6c4bf", line="#94918a", soft="#4a4843")
)


def theme_of(sheet: Sheet) -> Theme:
    if not sheet.alive:
        return _DEAD
    return _WOLF if sheet.form == "wolf" else _HUMAN
