"""A forest at night: birch bark to write on in the shapes of a human, and dark moss in those of the wolf."""

from ...rules.garou.sheet import Sheet
from ..kit.look import Look, Palette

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

ICONS = {
    "homid": "hooded-figure",
    "glabro": "muscle-up",
    "crinos": "werewolf",
    "hispo": "wolf-head",
    "lupus": "wolf-howl",
    "physical": "biceps",
    "social": "drama-masks",
    "mental": "brain",
    "rage": "flame",
    "gnosis": "moon",
    "willpower": "checked-shield",
    "rock": "fist",
    "paper": "hand",
    "scissors": "scissors",
    "baneskin": "animal-hide",
    "basket-of-bones": "basket",
    "blanket-of-peaceful-dreams": "blanket",
    "clear-water": "water-flask",
    "elk-tooth-necklace": "primitive-necklace",
    "gaias-poultice": "bandage-roll",
    "gnostic-bag": "pouch-with-beads",
    "heart-of-the-spirit": "crystal-shine",
    "key-to-the-umbra": "skeleton-key",
    "kinship-doll": "voodoo-doll",
    "loons-refund": "swipe-card",
    "moon-watch": "watch",
    "nightshade": "bottled-shadow",
    "pine-dagger": "plain-dagger",
    "rats-tooth-necklace": "fangs",
    "sands-of-sleep": "powder-bag",
    "stone-of-wealth": "stone-sphere",
    "tear-of-renewal": "water-drop",
    "wise-bag": "swap-bag",
}


def look_of(sheet: Sheet) -> Look:
    return Look(FOREST, BIRCH if sheet.form in ("homid", "glabro") else MOSS)
