"""Lists as people write them, Gifts that cost, the ledger, and the troupe's own items."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loup_garou.core.refusals import Refusal
from loup_garou.games.garou import sheet_text
from loup_garou.games.garou.rules.abilities import SetAbilities
from loup_garou.games.garou.rules.character import Gift, GiftTest, Price
from loup_garou.games.garou.rules.making import NewCharacter
from loup_garou.games.garou.rules.written_lists import Entry
from tests.garou import BANE, LOSE, TIE, WIN, new, result, state
from tests.playing import play, refusal

from .test_manual import MANUAL

(SHEET,) = re.findall(r"```sheet\n(.*?)\n```", MANUAL, re.DOTALL)
UNDER_HEADINGS = """# Anna Two-Rivers
**Homid Theurge** of the Uktena, Rank 2
Pack:\tStorm's Eye
Totem - Stag

## Attributes
Physical Traits (7)
- Tough (3)
- 2x Quick

SOCIAL
Commanding
Eloquent, Eloquent
Mental Traits: 5
Negative Social Traits: Tactless
Physical Negatives: Lame

Abilities:
* Brawl ●●○○○
* Occult: 3
* Primal-Urge
Gifts
Basic: Spirit Speech
Mother's Touch (1 Gnosis; Static Mental Challenge vs 7)
Backgrounds
Kinfolk 2
Merits: none
Equipment: Gaia’s Poultice (attuned); Klaive (Level 4 fetish, Gnosis 6)
Rage: 2/3 | Gnosis: ●●●●● | Willpower = 4
Renown: Glory 2 (6 temporary), Honour 1, Wisdom 4
Experience: 12
"""


IN_COLUMNS = """\
============================================================
Anna Two-Rivers
------------------------------------------------------------
Tribe: Uktena                 Rank:   Fostern
Breed: Homid                  Honor:  1.0
Auspice: Theurge              Glory:  2.6
Pack: Storm's Eye             Wisdom: 4.0
Totem: Stag                   XP Unspent:   12
------------------------------------------------------------

Rage:      3 OOO              Gnosis: 5 OOOOO
Willpower: 4 OOOO

7 Physical Traits:            0 Negative Mental Traits:
------------------            -------------------------
Tough x3
Quick x2

3 Social Traits:              1 Negative Social Traits:
----------------              -------------------------
Commanding                    Tactless
Eloquent x2

5 Mental Traits:              1 Negative Physical Traits:
----------------              ---------------------------
                              Lame

6 Abilities:                  2 Backgrounds:
------------                  --------------
Brawl x2                      Kinfolk x2
Occult x3
Primal-Urge

Gifts:
------
Spirit Speech (3, basic)
Mother's Touch (3, basic, 1 Gnosis, static Mental 7)

Merits:                       Flaws:
-------                       ------

Equipment / Fetishes:
---------------------
Gaia's Poultice (attuned)
Klaive (level 4, Gnosis 6)
"""
ANNOTATED = """\
Name: Anna Two-Rivers
Breed/Auspice/Tribe: Homid / Theurge (Crescent Moon) / Uktena
Rank: 2 (Fostern)\tPack: Storm's Eye\tTotem: Stag
Rage: OOO
Gnosis: Permanent 5, Temporary 2
Willpower: 4 (3)
Physical: Tough x3, Quick x2 = 7
Social (3) Commanding, Eloquent and Eloquent
Mental: 5
Negatives: Tactless & Lame
Skills:
1. Brawl x2
2.\tOccult x3
•\tPrimal-Urge
Basic Gifts: Spirit Speech (B), Mother's Touch [1 Gnosis, static Mental 7]
Backgrounds: Kinfolk (2 pts)
Fetishes: Gaia's Poultice (attuned), Klaive (level 4, Gnosis 6)
Glory: 2/6   Honor: 1 (Just)   Wisdom: 4
Experience: 30 earned, 12 unspent
"""
ROWS = [
    ["Name", "Anna Two-Rivers"],
    ["Breed", "Homid", "Auspice", "Theurge", "Tribe", "Uktena", "Rank", "Fostern"],
    ["Pack", "Storm's Eye", "Totem", "Stag"],
    ["Rage", "•••", "Gnosis", "5", "Willpower", "4"],
    ["Physical (7)", "Tough x3", "Quick", "Quick"],
    ["Social", "Commanding, Eloquent x2"],
    ["Mental", "5", ""],
    ["Negative Traits", "Tactless", "Lame"],
    ["Abilities", "Brawl x2", "Occult 3", "Primal-Urge"],
    ["Gifts", "Spirit Speech", "Mother's Touch (basic, 1 Gnosis, static Mental 7)"],
    ["Backgrounds", "Kinfolk x2"],
    ["Merits", "-"],
    ["Fetishes", "Gaia's Poultice (attuned)", "Klaive (level 4, Gnosis 6)"],
    ["Glory", "2/6", "Honor", "1", "Wisdom", "4", "XP", "12"],
]
LAYOUTS = {
    "headings": UNDER_HEADINGS,
    "columns": IN_COLUMNS,
    "crlf": "\ufeff" + SHEET.replace("\n", "\r\n\r\n"),
    "annotated": ANNOTATED,
    "spreadsheet": "\n".join("\t".join(row) for row in ROWS),
    "markdown": "\n".join(f"| **{row[0]}** | {' | '.join(row[1:])} |\n|---|:--|" for row in ROWS),
    "csv": "\r\n".join(row[0] + "".join(f',"{cell}"' for cell in row[1:]) for row in ROWS),
}


def read_sheet(table, tmp_path, text):
    (tmp_path / "sheet.txt").write_bytes(text.encode())
    return table.run(f"read-sheet {tmp_path / 'sheet.txt'}")


def test_the_manual_s_sheet_is_read_whole(table, tmp_path):
    assert read_sheet(table, tmp_path, SHEET).ok
    assert state(table, "name", "tribe", "rank", "pack", "totem") == (
        "Anna Two-Rivers",
        "Uktena",
        2,
        "Storm's Eye",
        "Stag",
    )
    assert state(table, "physical", "social", "mental", "rage", "gnosis", "willpower") == (7, 3, 5, 3, 5, 4)
    assert state(table, "abilities") == {"Brawl": 2, "Occult": 3, "Primal-Urge": 1}
    assert state(table, "negative_traits", "backgrounds", "xp") == (["Tactless", "Lame"], {"Kinfolk": 2}, 12)
    assert state(table, "renown")["glory"] == {"permanent": 2, "temporary": 6}
    assert [item["status"] for item in state(table, "items")] == ["attuned", "not attuned"]
    assert state(table, "remarks") == []
    assert "Mother's Touch (Gift, Rank 1, 1 Gnosis, Static Mental Challenge against 7)" in play(table, "sheet")


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_sheet_reads_the_same_however_it_is_laid_out(table, tmp_path, text):
    read_sheet(table, tmp_path, SHEET)
    clean = table.state
    play(table, "undo")
    reply = read_sheet(table, tmp_path, text)
    assert reply.ok, reply.say
    assert table.state == clean


def test_a_spreadsheet_may_have_its_labels_along_the_top():
    texts = sheet_text.read("Physical\tSocial\tMental\nTough\tWitty\tAlert\nQuick\t\tWily")
    assert list(texts.values()) == ["Tough, Quick", "Witty", "Alert, Wily"]


@pytest.mark.parametrize("gap", ["    ", "\t"])
def test_a_label_with_no_field_is_not_part_of_the_value_before_it(gap):
    texts = sheet_text.read(f"Name: Anna\nPlayer: Sam{gap}Chronicle: Green Sept")
    assert list(texts.values()) == ["Anna", "Sam", "Chronicle: Green Sept"]


def test_merits_and_flaws_are_read_with_their_points(table):
    play(table, "merit Huge Size (4 pt Merit), Luck (+3); flaw Short Fuse (-2), Lame (3-point flaw)")
    assert state(table, "merits", "flaws") == ({"Huge Size": 4, "Luck": 3}, {"Short Fuse": 2, "Lame": 3})


def test_an_ability_answers_without_its_specialty(table):
    play(table, "ability Survival x2 (Forest), Primal Urge: Hunting; form crinos primal-urge cost=1")
    play(table, f"damage 8 lethal; rage-heal; {LOSE}; retest survival; {WIN}")
    assert state(table, "abilities", "health") == ({"Survival (Forest)": 1, "Primal Urge: Hunting": 0}, "wounded")


def test_raising_an_ability_keeps_its_spelling_and_what_is_spent(table):
    play(table, "ability Brawl 2 spent=1; ability brawl 3")
    assert state(table, "abilities") == {"Brawl": 2}


def test_a_stored_name_with_a_comma_can_be_corrected(table):
    assert table.do(SetAbilities(entries=(Entry("Lore, Wyrm", 2),))).ok
    play(table, "ability Lore, Wyrm 3")
    assert state(table, "abilities") == {"Lore, Wyrm": 3}


def test_gifts_are_typed_as_on_a_sheet_and_corrected_without_their_rank(table):
    play(table, "gift Silver Claws (intermediate, 1 Rage), Howl; gift silver claws test=simple; rite Moot (A)")
    assert table.state.character.gifts == (
        Gift("Silver Claws", 3, cost=(Price(1, "rage"),), test=GiftTest()),
        Gift("Howl", 1),
        Gift("Moot", 5, "rite"),
    )


def test_words_of_an_item_s_name_mean_what_is_carried(table):
    play(table, "gain Fang Dagger level=3 gnosis=6; gain Bane Arrow gnosis=4 talen; gain arrow; gain Rat's Tooth")
    assert "Attune the Fang Dagger" in play(table, f"attune dagger; {WIN}")
    assert "Pine Dagger" in play(table, "gain dagger; drop dagger; drop arrow")
    assert [item["name"] for item in state(table, "items")] == ["Fang Dagger", "Bane Arrow", "Rat's Tooth Necklace"]
    assert "no fetish or talen" in refusal(table, "gain necklace")


def test_ordinary_equipment_is_not_taken_for_a_talen(table):
    play(table, new(fetishes="Dagger, Watch, Rat's Tooth, Nightshade"))
    assert [item["name"] for item in state(table, "items")] == ["Rat's Tooth Necklace", "Nightshade"]
    assert state(table, "remarks") == ["Carries: Dagger", "Carries: Watch"]


def test_what_has_no_field_is_kept_as_a_remark(table, tmp_path):
    read_sheet(table, tmp_path, f"{SHEET}\nNature: Caregiver\nItems:\nA bicycle\nAllies:\nJo\nRage: 9")
    assert state(table, "remarks", "rage") == (
        ["Nature: Caregiver", "Allies:", "Jo", "Rage: 9", "Carries: A bicycle"],
        3,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEET.replace("Breed: Homid", ""), "Breed must be given"),
        (SHEET.replace("(7)", "(4)"), "4 Traits, but 5 are named"),
        (SHEET.replace("Tough x3", "Tough x300"), "count of Tough"),
        (SHEET + "\n" * 20_000, "20,000"),
    ],
    ids=["missing", "miscounted", "too many", "too long"],
)
def test_a_bad_sheet_names_its_cause_and_adds_nobody(table, tmp_path, text, cause):
    assert cause in read_sheet(table, tmp_path, text).say[0]
    assert state(table, "characters") == ["Anna"]


@given(st.lists(st.sampled_from([*re.findall(r"\w+|\W", UNDER_HEADINGS), "x", "()", "-1"]), max_size=30), st.data())
def test_a_mangled_sheet_is_read_or_refused(pieces, data):
    at = data.draw(st.integers(0, len(SHEET)))
    try:
        command = NewCharacter.from_text(sheet_text.read(SHEET[:at] + "".join(pieces) + SHEET[at:]))
    except Refusal as refused:
        assert str(refused.reason)  # noqa: PT017
    else:
        assert command.name


@pytest.mark.parametrize(
    "typed", ["Tough x3", "Tough ×3", "Tough X 3", "Tough (x3)", "Tough (3)", "3x Tough", "Tough 3"]
)
def test_a_count_is_read_wherever_it_is_typed(table, typed):
    play(table, f"{new(physical=0)}; trait physical {typed}, Quick; ability {typed}; background {typed}; merit {typed}")
    assert [trait.name for trait in table.state.character.own_traits("physical")] == ["Tough"] * 3 + ["Quick"]
    assert state(table, "abilities", "backgrounds", "merits") == ({"Tough": 3},) * 3
    play(table, "remove-trait tough x2; gain Clear Water x2; merit Tough 0")
    assert (state(table, "physical", "merits"), len(state(table, "items"))) == ((2, {}), 2)


@pytest.mark.parametrize("rank", ["Adren", "adren", "3", "3 (Adren)"])
def test_a_rank_is_read_by_name(table, rank):
    play(table, f"rank {rank}")
    assert state(table, "rank") == 3


def test_rank_names_and_gift_levels_are_read_in_every_command(table):
    play(table, f"{new(rank='Fostern')}; needs Adren total=0; rank-up")
    play(table, "gift A rank=basic; gift B rank=int.; rite C rank=Advanced; gift D rank=Athro; rite E rank=minor")
    assert [gift.rank for gift in table.state.character.gifts] == [1, 3, 5, 4, 0]
    assert state(table, "rank") == 3
    assert "ahroun rank 4 glory is now 2" in play(table, "table-set Ahroun rank Athro glory value=2")
    assert "cliath" in refusal(table, "rank Alpha")
    assert "must be" in refusal(table, "rank 2 (Adren)")


def test_a_gift_pays_its_cost_and_runs_its_test(table):
    play(table, "gift Touch rank=basic cost=1 Gnosis + 2 Rage test=static mental 3")
    assert "Touch fails" in play(table, f"invoke touch; {TIE}")
    assert state(table, "gnosis", "rage", "mental") == (2, 3, 2)
    assert "Touch works" in play(table, f"invoke touch vs=1; {TIE}")
    assert "2 Rage" in refusal(table, "invoke touch")
    play(table, "gift Touch rank=2 cost=1 mental; gift Touch rank=1 test=none; invoke touch")
    assert state(table, "mental", "awaiting") == (1, None)


def test_a_gift_s_opposed_test_takes_a_number_a_spirit_or_a_character(table):
    play(table, f"{BANE}; {new(social=4).replace('Anna', 'Bo')}; as Anna; gift Stare rank=1 cost=rage test=social")
    assert "vs=N" in refusal(table, "invoke Stare")
    assert result(table, f"invoke Stare against=Bo; {TIE}") == "win"
    assert result(table, f"invoke Stare against=Bane; {TIE}") == "lose"
    assert state(table, "rage") == 3


def test_a_gift_answers_to_its_name_without_its_prefix(table):
    assert "uses Theurge: Spirit Speech" in play(table, "gift Theurge: Spirit Speech rank=1; invoke spirit speech")


def test_the_ledger_says_what_when_and_why_and_follows_undo(table):
    play(table, "clock date=2031-10-24; renown glory +12 why=Held the bridge; next session; convert glory; xp +5")
    play(table, f"xp -2 why=Brawl; xp +9; undo; {new().replace('Anna', 'Bo')}; xp 7; as Anna")
    assert table.run("ledger").say == [
        "+12 temporary Glory (session 1, 24 October 2031): Held the bridge",
        "−10 temporary Glory (session 2, 24 October 2031): Converted",
        "+1 permanent Glory (session 2, 24 October 2031): Converted",
        "+5 XP (session 2, 24 October 2031)",
        "−2 XP (session 2, 24 October 2031): Brawl",
    ]
    assert [entry["amount"] for entry in table.run("ledger xp").extra["ledger"]] == [5, -2]
    assert "cannot become -1" in refusal(table, "xp -4")


def test_the_troupe_s_own_fetish_attunes_and_activates_like_the_chapter_s(table):
    play(table, "gain Grand Klaive level=5 gnosis=4")
    assert refusal(table, "activate grand klaive").startswith("Attune")
    assert result(table, f"attune grand klaive; {TIE}") == "lose"
    assert result(table, f"redefine grand klaive gnosis=3; attune grand klaive; {TIE}") == "win"
    play(table, f"activate grand klaive; {WIN}; activate grand klaive spend")
    assert state(table, "gnosis") == 2
    assert "Level 5 fetish, Gnosis 3" in play(table, f"{new()}; gain the grand klaive")
    assert "redefine" in refusal(table, "gain Grand Klaive level=5 gnosis=7")
    assert "carries" in refusal(table, "redefine grand klaive remove")


def test_the_troupe_s_own_talen_works_once(table):
    play(table, f"gain Bane Arrow gnosis=4 talen; activate bane arrow; {LOSE}; activate bane arrow; {WIN}")
    assert state(table, "items") == []
    assert "Bane Arrow" not in play(table, "redefine bane arrow remove; catalogue").split("\n", 1)[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gain Klaive level=4", "gnosis=N"),
        ("gain Moon Watch x0", "1 or more"),
        ("gain Pine Dagger gnosis=5 talen", "another name"),
        ("redefine dagger gnosis=5", "chapter's"),
        ("gift Howl rank=1 cost=a goat", "Cost"),
        ("gift Howl rank=1 vs=7", "test=mental"),
    ],
)
def test_a_bad_gift_or_item_names_its_cause(table, line, cause):
    assert cause in refusal(table, line)
