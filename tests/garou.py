"""What the tests of the second game share."""

from itertools import cycle

import pytest

from loup_garou.games.garou.rules.catalogue import CHAPTER
from loup_garou.games.garou.rules.terms import AUSPICES
from tests.playing import LIBRARY, play

WIN, LOSE, TIE = "throw rock scissors", "throw rock paper", "throw rock rock"
BANE = "spirit Bane rage=8 gnosis=5 willpower=3"

_NAMES = (
    "Ansa Ironjaw, Bram Two-Rivers, Cai Longstride, Dara Ashfoot, Edda Storm-Eye, Finn Greymane, Gale, Hawthorn, "
    "Isa Walks-Late, Jorun, Kestrel, Lio Mudpaw, Mira Nightsong, Nox, Oren Breaks-Doors, Pia Quickfang, Quill, "
    "Rook, Sunna Far-Howl, Tove, Ulf the Younger, Vera Sees-Thrice, Wren, Xan, Yara Thornback, Zeph, Alder, "
    "Birch-That-Bends, Cinder, Dusk Runner"
)
_TRIBES = ("Fianna", "Uktena", "Bone Gnawers", "Silver Fangs", "Red Talons", "Glass Walkers", "Get of Fenris")
_FULL_SHEET = (
    "rank=Adren pack=Storm's Eye totem=Stag "
    "physical=Tough x3, Quick x2, Brawny x2, Wiry, Tireless, Ferocious x2 "
    "social=Commanding x2, Eloquent x2, Intimidating x3, Dignified "
    "mental=Alert x2, Wily, Calm x2, Determined x2 negatives=Tactless, Impatient "
    "abilities=Brawl x4, Melee x3, Dodge x2, Survival x3, Primal-Urge x2, Occult x2, Enigmas, Rituals x2, "
    "Leadership, Stealth x2, Athletics, Medicine "
    "gifts=Razor Claws (basic, 1 Rage), Mother's Touch (basic, 1 Gnosis, static Mental 7), Persuasion (basic, Social), "
    "Resist Toxin, Sense Wyrm (basic, Mental), Spirit Speech, Silver Claws (intermediate, static Gnosis 7), "
    "Staredown (basic, Social) rites=Rite of Cleansing, Talisman Dedication, Moot Rite (intermediate) "
    "backgrounds=Kinfolk x2, Totem x3, Pure Breed, Fetish x4 merits=Luck (3), Ambidextrous flaws=Nightmares "
    "fetishes=Gaia's Poultice (attuned), Klaive (level 4, Gnosis 6, attuned), Clear Water x2 "
    "glory=5/6 honor=3/2 wisdom=4/9 xp=14 remarks=Owes the sept's Warder a favour"
)


def new(**changes):
    facts = {"breed": "homid", "auspice": "ahroun", "rage": 5, "gnosis": 3, "willpower": 4}
    facts |= {"physical": 7, "social": 5, "mental": 3, **changes}
    return "new Anna " + " ".join(f"{key}={value}" for key, value in facts.items())


def troupe(count):
    """A script that adds so many characters, up to 30, each with a sheet as full as a seasoned player's."""
    births = zip(cycle(("homid", "homid", "metis", "lupus")), cycle(AUSPICES), cycle(_TRIBES))
    return "; ".join(
        f"new {name} breed={breed} auspice={auspice} tribe={tribe} rage={3 + index % 4} gnosis={4 + index % 3} "
        f"willpower={3 + index % 5} {_FULL_SHEET}"
        for index, (name, (breed, auspice, tribe)) in enumerate(zip(_NAMES.split(", ")[:count], births, strict=False))
    )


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
