import re
from pathlib import Path

from loup_garou.games.garou.rules.catalogue import CHAPTER
from loup_garou.games.garou.rules.table import GENERAL
from tests.playing import play

MANUAL = (Path(__file__).parents[3] / "docs" / "garou.md").read_text(encoding="utf-8")


def test_the_manual_has_every_command_item_and_base_value(table):
    verbs = [verb.verb for section in table.game.commands.values() for verb in section]
    assert [verb for verb in verbs if not re.search(f"`{verb}[ `]", MANUAL)] == []
    assert [
        kind for kind in CHAPTER.values() if f"| {kind.name} | {kind.level or 'Talen'} | {kind.gnosis} |" not in MANUAL
    ] == []
    assert [row.name for row in GENERAL if f"`{row.name}`" not in MANUAL] == []


def test_the_manual_s_scene_plays_as_told(table):
    (scene,) = re.findall(r"```text\n(.*?)\n```", MANUAL, re.DOTALL)
    for line in scene.splitlines():
        typed, _, told = line.partition("→")
        assert told.strip() in play(table, typed)
