from collections import Counter

import pytest

from loup_garou.games.garou.rules.character import Ability, Asset, Gift, Rating, Renown
from tests.garou import new
from tests.playing import play

from .writer import SHAPES, VERSIONS, as_binary, as_xml, everything, item, other, werewolf

WRITERS = pytest.mark.parametrize("write", [as_xml, as_binary])


@WRITERS
def test_a_werewolf_comes_whole(table, bring, write):
    bring(write(werewolf(), item()))
    (her,) = table.state.cast
    assert (her.name, her.standing, her.form) == ("Renée Ashfoot", "Metis Theurge · Fianna · Adren", "crinos")
    assert (her.pack, her.totem, her.player, her.xp) == ("Storm's Eye", "Stag", "Sam", 6)
    assert her.pools == {"rage": Rating(4, 3), "gnosis": Rating(6, 5), "willpower": Rating(7, 1)}
    assert her.renown == {"glory": Renown(2, 0), "honor": Renown(3, 4), "wisdom": Renown(5, 9)}
    assert Counter((trait.category, trait.name, trait.negative) for trait in her.traits) == {
        ("physical", "Tough", False): 3,
        ("physical", "Quick", False): 1,
        ("social", "Eloquent", False): 2,
        ("mental", "Alert", False): 4,
        ("physical", "Lame", True): 1,
        ("social", "Tactless", True): 2,
        ("mental", "Impatient", True): 1,
    }
    assert her.abilities == (Ability("Brawl", 3), Ability("Occult", 2))
    assert her.assets == {
        "background": (Asset("Kinfolk", 2),),
        "merit": (Asset("Luck", 3),),
        "flaw": (Asset("Nightmares", 1),),
    }
    assert her.gifts == (
        Gift("Theurge: Mother's Touch", 1),
        Gift("Tribal: Fianna: Faerie Kin", 3, note="2nd ed."),
        Gift("Greet the Moon", 0, "rite"),
    )
    carried = [(table.state.design(each.design).name, each.attuned) for each in her.items]
    assert carried == [("Klaive", True), ("Clear Water", False), ("Clear Water", False)]
    assert her.notes == (
        "Nature: Survivor · Demeanor: Bravo · Camp: Grandchildren · Position: Warder · Notoriety: 2 · Status: Active · "
        "ID: W-7 · Narrator: Kit · Started: 2004-05-01 · Last changed: 2004-05-01 · Most Physical Traits: 12 · "
        "Most Social Traits: 13 · Most Mental Traits: 14 · XP earned: 30",
        "Influences: Street x2",
        "Health Levels: Healthy x2",
        "Features: Hairless (metis)",
        "Honor: Fair x3",
        "Glory: Bold x2",
        "Wisdom: Wise x5",
        "Locations: The Mill",
        "Abilities: Brawl x3 (claws)",
        "XP paid for Gifts: Theurge: Mother's Touch 3, Tribal: Fianna: Faerie Kin 6",
        "Equipment: Klaive (attuned), Dagger",
        "Biography: Born at the ford.",
        "Notes: Owes a favour.",
        "Fears fire.",
        "XP history: 2004-05-01 spent 3 (A Gift)",
    )
    assert "+6 XP" in play(table, "ledger xp")


def test_a_gift_answers_without_its_prefix_and_costs_nothing(table, bring):
    bring(as_xml(werewolf()))
    before = table.state
    play(table, "invoke Mother's Touch; invoke faerie kin; invoke Fianna: Faerie Kin")
    assert table.state == before


@pytest.mark.parametrize(
    ("name", "note", "rank", "kept"),
    [
        ("A", "adv., wyld west", 5, "wyld west"),
        ("A", "Legend", 6, ""),
        ("A", "int. mystical", 3, "mystical"),
        ("A", "Rank 2", 2, ""),
        ("A", "3 uses a day", 1, "3 uses a day"),
        ("Advanced: A", "", 5, ""),
        ("A", "", 1, ""),
    ],
)
def test_a_gifts_level(table, bring, name, note, rank, kept):
    bring(as_xml(werewolf(lists={"Gifts": [(name, "9", note)]})))
    assert table.state.character.gifts[0] == Gift(name, rank, note=kept)


@pytest.mark.parametrize("version", VERSIONS)
def test_every_binary_version_is_read_through_every_section(table, bring, version):
    said = bring(everything(version))
    (her,) = table.state.cast
    assert her.renown == {"glory": Renown(2, 0), "honor": Renown(3, 4), "wisdom": Renown(5, 9)}
    assert her.pools["rage"] == Rating(4, 3 if version >= 2.397 else 4)
    assert "Fears fire." in her.notes
    assert table.state.own_designs[0].gnosis == 6
    named = set(SHAPES) - {"calendar", "settings"} - (set() if version >= 2.397 else {"award", "template"})
    assert {kind for kind in SHAPES if f"Some {kind}" in said} == named
    assert ("1 calendar" in said, "rumor settings" in said) == (version >= 2.395, version >= 2.397)
    assert "last section" not in said


def test_old_xml_holds_temporary_renown_in_tenths(table, bring):
    bring(as_xml(werewolf(honor="3.4", temphonor=None), version=2.39))
    assert table.state.character.renown["honor"] == Renown(3, 4)


def test_missing_and_empty_numbers(table, bring):
    content = as_xml(werewolf(temprage=None, tempwisdom=None, glory="BLANK", tempgnosis="BLANK"))
    bring(content.replace(b"BLANK", b""))
    her = table.state.character
    assert (her.pools["rage"], her.pools["gnosis"]) == (Rating(4, 4), Rating(6, 6))
    assert (her.renown["wisdom"], her.renown["glory"]) == (Renown(5, 0), Renown(0, 0))


@pytest.mark.parametrize(
    ("changes", "doubt"),
    [
        ({"temphonor": "2,5"}, 'Temporary Honor is "2.5" in Grapevine, and was entered as 2.'),
        ({"unspent": -4}, 'XP is "-4" in Grapevine, and was entered as 0.'),
        ({"temprage": 9}, 'Temporary Rage is "9" in Grapevine, and was entered as 4.'),
        ({"rank": "Legend"}, 'Rank is "Legend" in Grapevine, and was entered as Elder.'),
        ({"auspice": ""}, "Auspice is not given in Grapevine, and was entered as Ragabash."),
        ({"breed": "Lupus (lost)"}, 'Breed is "Lupus (lost)" in Grapevine, and was entered as Lupus.'),
        ({"lists": {"Merits": [("Ally", "1-3", "")]}}, 'Ally is "1-3" in Grapevine, and was entered as 1.'),
    ],
)
def test_what_a_sheet_cannot_hold_is_said_and_kept(table, bring, changes, doubt):
    assert doubt in bring(as_xml(werewolf(**changes)))
    assert table.state.character.notes[0] == doubt


def test_rows_of_one_name_add_up_and_a_flaw_may_be_negative(table, bring):
    lists = {"Abilities": [("Brawl", "2", ""), ("brawl", "", ""), ("Law", "0", "")], "Flaws": [("Shy", "-2", "")]}
    bring(as_xml(werewolf(lists=lists)))
    her = table.state.character
    assert (her.abilities, her.assets["flaw"]) == ((Ability("Brawl", 3),), (Asset("Shy", 2),))
    assert "Abilities: Law x0" in her.notes


@pytest.mark.parametrize("gap", [" ", "\r\n"])
def test_long_notes_are_not_cut(table, bring, gap):
    words = [f"w{number}" for number in range(4000)]
    name = "Long " * 30 + "End"
    bring(as_binary(werewolf(name, notes=gap.join(words), lists={"Gifts": [("A", "1", "basic")]})))
    her = table.state.character
    assert " ".join(words) in " ".join(her.notes).replace(" ¶", "")
    assert f"In full: {name}" in " ".join(her.notes)
    assert len(her.name) <= 80
    assert max(map(len, her.notes)) <= 1000
    play(table, "remark There is still room")


@WRITERS
def test_control_characters_never_reach_the_sheet(table, bring, write):
    nasty = "A\x1b\x00\x07\x7fB\x0bC"
    lists = {"Abilities": [(nasty, "1", nasty)]}
    said = bring(write(werewolf(nasty, lists, notes=nasty), item(nasty, powers=nasty), other("mage", nasty)))
    assert table.state.character.name == table.state.own_designs[0].name == "AB C"
    assert "\\x" not in repr((table.state, said))


def test_controls_written_as_references_are_dropped_too(table, bring):
    bring(as_xml(werewolf("AXB")).replace(b"AXB", b"A&#x9b;&#x202e;&#10;B"))
    assert table.state.character.name == "A B"


def test_an_import_replaces_nobody_and_is_one_move(table, bring):
    play(table, new())
    before = table.state
    said = bring(as_xml(werewolf("Anna"), werewolf("Bram"), item()))
    assert [each.name for each in table.state.cast] == ["Anna", "Anna 2", "Bram"]
    assert (table.state.cast[0], table.state.character.name) == (before.character, "Anna 2")
    assert "another Anna" in said
    play(table, "undo")
    assert table.state == before


def test_undo_after_an_import_that_brought_nothing_takes_back_no_earlier_move(table, bring):
    play(table, new())
    before = table.state
    assert "no werewolf" in bring(as_xml(other("vampire", "Lucian")))
    play(table, "undo")
    assert table.state == before


@WRITERS
def test_fetishes_and_talens_join_the_catalogue(table, bring, write):
    said = bring(
        write(
            item(),
            item("Bane Arrow", "Talen", "4", level=0),
            item("The Pine Dagger", "Talen", "4"),
            item("Dagger", level=0),
            item("Rattle", gnosis=None),
            item("Club, Heavy", "Weapon"),
            item("klaive", gnosis="9"),
        )
    )
    assert said.splitlines() == [
        "Added to the catalogue (3): Klaive, Bane Arrow, Dagger.",
        "Left as the chapter gives it (1): The Pine Dagger (Gnosis 6 and not the file's 4).",
        "Left as the catalogue has it (1): klaive (Gnosis 6 and not the file's 9).",
        "Passed over, with no Gnosis from 1 to 99 (1): Rattle.",
        'Passed over, as neither fetish nor talen (1): "Club, Heavy".',
    ]
    assert play(table, "gain Klaive").startswith(
        "Gained: Klaive (Level 4 fetish, Gnosis 6). Cuts deep. A long knife. Weapon. Bonus Traits: 3. "
        "Damage: 2 Aggravated. Concealability: Jacket. Abilities: Silver."
    )
    assert "Talen, Gnosis 4" in play(table, "gain Bane Arrow")
    assert "(Fetish, Gnosis 6)" in play(table, "gain Dagger")
    assert "Gnosis 6" in play(table, "gain Pine Dagger")
