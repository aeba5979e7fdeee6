"""Starting a run, and what is chosen for a whole game: the title and the house rules."""

import re

from msgspec.structs import replace

from ..moves import Mark
from . import pools
from .sheet import HERO, Sheet, Turn

HOUSE_RULES = {
    "growing_maximum": "The most HP or MP is 10 plus the sections filled, not 20.",
    "both_parents": "Mage and Lycanthrope need both parent professions, not either.",
    "lucky_once": "Lucky spins a 1 again only once.",
    "poison_after_defense": "Poisoned Bite halves the blow after Defense, not before.",
}


def start(move: Turn, title: str = "") -> None:
    old = move.state
    fresh = Sheet(run=old.run, squares=old.squares, house=old.house, practice=old.practice)
    if replace(old, title="") != fresh:
        move.mark(Mark("run", old.run, old.name))
        fresh = replace(fresh, run=old.run + 1)
    move.state = sheet = replace(fresh, title=_bare(title))
    move.say(
        f"{sheet.name} sets out: {sheet.hp} HP, {sheet.mp} MP, Strength {sheet.base_strength}, "
        f"Defense {sheet.base_defense}, {sheet.gold} Gold Pieces and {sheet.skill_points} Skill Point.",
        "start",
    )


def retitle(move: Turn, title: str = "") -> None:
    move.set(title=_bare(title))
    move.say(f"He is now {move.state.name}.")


def _bare(title: str) -> str:
    return re.sub(rf"^{HERO}(\s*,\s*|\s+|$)", "", title, flags=re.IGNORECASE)


def switch_house_rule(move: Turn, rule: str, on: bool = True) -> None:
    move.set(house=replace(move.state.house, **{rule: on}))
    move.say(f"{'House rule' if on else 'No longer a house rule'}: {HOUSE_RULES[rule]}")
    pools.keep_within_maximum(move)
