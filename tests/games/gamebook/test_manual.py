"""The manual names every command and house rule."""

import re
from pathlib import Path

from loup_garou.games.gamebook.game import GAME
from loup_garou.games.gamebook.rules.house import HOUSE_RULES

DOCS = Path(__file__).parents[3] / "docs"


def named_in(page):
    return set(re.findall(r"`([\w-]+)", (DOCS / page).read_text(encoding="utf-8")))


def test_every_command_is_in_the_manual():
    assert {kind.verb for section in GAME.commands.values() for kind in section} <= named_in("commands.md")


def test_every_house_rule_is_in_the_rulings():
    assert {rule.id for rule in HOUSE_RULES} <= named_in("rulings.md")
