"""A forest at night: birch bark to write on in the shapes of a human, and dark moss in those of the wolf."""

from ....window.kit import Palette, Theme
from ..rules.terms import Category, Form, Pool

FOREST = Palette(
    ground="#0e1815",
    card="#192a25",
    well="#08100e",
    line="#375048",
    ink="#ebf1ea",
    soft="#a0b6ac",
    accent="#86d9c0",
    good="#a4dc8c",
    bad="#f7998a",
    magic="#b7b3f7",
)
BIRCH = Palette(
    ground="#e3e4d8",
    card="#f3f4ec",
    well="#d5d8c8",
    line="#9aa391",
    ink="#1b241f",
    soft="#48554b",
    accent="#185848",
    good="#29591f",
    bad="#93231b",
    magic="#45408f",
)
MOSS = Palette(
    ground="#222e29",
    card="#2d3d36",
    well="#17201c",
    line="#55695f",
    ink="#f0f2e8",
    soft="#b4c3b8",
    accent="#f0b878",
    good="#a9df93",
    bad="#faa294",
    magic="#c0bcfa",
)

ICONS: dict[Category | Pool, str] = {
    "physical": "biceps",
    "social": "drama-masks",
    "mental": "brain",
    "rage": "flame",
    "gnosis": "moon",
    "willpower": "checked-shield",
}


def theme_of(form: Form) -> Theme:
    return Theme(FOREST, BIRCH if form in ("homid", "glabro") else MOSS)


def pool_color(palette: Palette, pool: Pool) -> str:
    return {"rage": palette.bad, "gnosis": palette.magic, "willpower": palette.accent}[pool]
