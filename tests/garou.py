"""What the tests of the second game share."""

import pytest

from loup_garou.games.garou.rules.catalogue import CHAPTER
from tests.playing import LIBRARY, play

WIN, LOSE, TIE = "throw rock scissors", "throw rock paper", "throw rock rock"
BANE = "spirit Bane rage=8 gnosis=5 willpower=3"


def new(**changes):
    facts = {"breed": "homid", "auspice": "ahroun", "rage": 5, "gnosis": 3, "willpower": 4}
    facts |= {"physical": 7, "social": 5, "mental": 3, **changes}
    return "new Anna " + " ".join(f"{key}={value}" for key, value in facts.items())


@pytest.fixture
def table(tmp_path):
    with LIBRARY.open(tmp_path / "game.garou", "garou") as opened:
        play(opened, new())
        yield opened


def result(table, script):
    """The `result` that the script's last line replies with."""
    first, _, last = script.rpartition(";")
    if first:
        play(table, first)
    reply = table.run(last)
    assert reply.ok, reply.say
    return reply.extra["result"]


def state(table, *fields):
    summary = table.game.summary(table.state)
    return summary[fields[0]] if len(fields) == 1 else tuple(summary[field] for field in fields)


def wounds(table):
    """Bashing, lethal and aggravated."""
    return tuple(state(table, "wounds").values())


def overfull():
    """A script that leaves every part of the sheet crowded."""
    long = "Wolfgang Wilhelmina-Æthelflæd Walks-With-the-Winter-Moon-Over-Many-Mountains"
    names = ", ".join([long, *(f"Trait{number}" for number in range(30))])
    lines = [
        *(f"{new().replace('Anna', f'{number} {long[:60]}')}; damage {number % 9 + 1} lethal" for number in range(29)),
        new(
            rage=99, gnosis=20, willpower=12, physical=99, social=31, tribe=long, allergy="white-gold electrum"
        ).replace("Anna", long),
        *(f"trait {category} {names}{kind}" for category in ("physical", "mental") for kind in ("", " negative")),
        *(f"ability {number} {long[:70]} 5; gift {number} {long[:70]} rank=5; add-scar {long}" for number in range(30)),
        *(f"{kind} {number} {long[:70]} 5" for kind in ("background", "merit", "flaw") for number in range(9)),
        f"character pack={long} totem={long} player={long}; remark {long} {long}; xp 999999 why={long} {long}",
        f"gift {long} rank=legend cost=2 gnosis + 1 mental test=static mental 12",
        f"gain {long} level=5 gnosis=9 text={long} {long}",
        *(f"gain {kind}; item {kind} attuned=on" for kind in CHAPTER),
        *(f"activate {kind} spend" for kind in CHAPTER if CHAPTER[kind].lasts),
        *(f"table-set {family} {long[:60]} value=7" for family in ("gauntlet", "spirit action", "scar")),
        *(f"spirit {number} {long[:70]} rage=10 gnosis=10 willpower=10 wounds=9999" for number in range(30)),
        f"spirit {long} rage=99 gnosis=99 willpower=99 kind=celestine wounds=9999 banished=off; armor {long}",
        "table-set bruised levels value=10; table-set wounded levels value=5; form hispo; piece lost; add-scar",
        "clock date=2031-09-28 session=999 scene=9999 turn=99999; rank 4; rank-up total=0 glory=0 honor=0 wisdom=0",
        "renown glory 999999; renown honor 99 permanent; rank 3; renown honor -1 permanent; actions 12; frenzy on",
        f"form glabro stress; {WIN}; damage 6 bashing; damage 6 lethal; damage 6 aggravated",
    ]
    return "; ".join(lines)
