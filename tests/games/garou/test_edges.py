"""The rules at their limits, the values that they start from, and what they say."""

import pytest

from loup_garou.core.grammar import parse
from loup_garou.games.garou.rules.catalogue import CHAPTER
from loup_garou.table.completion import completions
from tests.edges import cases, changeable_structs, check_answer, check_range
from tests.garou import BANE, LOSE, TIE, WIN, new, state
from tests.playing import LIBRARY, play, refusal

# Anna has Rage 5, Gnosis 3, Willpower 4, and 7, 5 and 3 Traits. Bo has the same, and Bane 8, 5 and 3.
SHORTHAND = {
    "WIN": WIN,
    "LOSE": LOSE,
    "TIE": TIE,
    "BANE": BANE,
    "BO": new().replace("Anna", "Bo"),
    "ELDER": "rank 4; rank-up total=0",
}


def in_full(script):
    for word, lines in SHORTHAND.items():
        script = script.replace(word, lines)
    return script


RANGES = {
    (0, 99): [
        "ability Brawl 99 spent={}",
        "frenzy-test vs={}",
        "table-set crinos traits value={}",
        "table-set rage per shift value={}",
    ],
    (1, 99): [
        *("actions {}", "next turn {}", "gain Drum gnosis={}", "table-set overbid times value={}"),
        *(f"table-set {row} value={{}}" for row in ("rage per action", "gnosis per activation", "renown exchange")),
        "table-set primal-urge per shift value={}",
    ],
    (1, 10): ["table-set bruised levels value={}"],
    (0, 999): ["challenge mental vs={}"],
    (1, 999): ["damage {} bashing", "caern rank=1 count={}"],
    (1, 5): ["caern rank={} count=1", "needs {} total=1", "gift Luck rank={}"],
    (0, 5): ["rank {}"],
    (0, 3): ["limits converted={}"],
    (0, 9): ["gain Drum gnosis=3 level={}"],
    (1, 300): ["remove-remark {}", "remove-scar {}"],
    (0, 9_999): [f"{BANE} wounds={{}}"],
    (0, 999_999): [new(xp="{}")],
    (1, 999_999): ["clock turn={}"],
    (1, 999_999_999): ["drop dagger id={}"],
}


@pytest.mark.parametrize(("line", "ends"), [(line, ends) for ends, lines in RANGES.items() for line in lines])
def test_each_number_has_its_range(table, line, ends):
    check_range(table, line, *ends)


@pytest.mark.parametrize(
    ("line", "longest"), [("add-scar {}", 300), ("character allergy={}", 20), ("table-set gauntlet {} value=1", 80)]
)
def test_each_text_has_its_length(table, line, longest):
    play(table, line.format("x" * longest))
    assert f"can have {longest} characters" in refusal(table, line.format("x" * (longest + 1)))


@pytest.mark.parametrize(
    "line", ["clock date={}", "rank {}", "gift Luck rank=1 cost={}", "gift Luck rank=1 test={}", new(glory="{}")]
)
def test_a_refusal_quotes_only_the_start_of_a_long_mistake(table, line):
    assert f'"{"#" * 40}"' in refusal(table, line.format("#" * 50))


def test_a_list_holds_three_hundred(table):
    play(table, "gain dagger x99; gain dagger x99; gain dagger x99; gain dagger x3")
    assert "room for 300 items" in refusal(table, "gain dagger")
    assert "300 remarks at most, not 301" in refusal(table, new(remarks=" | ".join("x" * 301)))
    play(table, new(remarks=" | ".join("x" * 300)))
    assert "Remark 300 is gone" in play(table, "remove-remark 300")


def test_the_table_comes_with_the_base_rules(table):
    shown = dict(line.split(":")[0].split(" = ") for line in play(table, "table").splitlines())
    forms = "homid", "glabro", "crinos", "hispo", "lupus"
    assert shown == {
        "healthy levels": "2",
        "bruised levels": "3",
        "wounded levels": "2",
        "bruised penalty": "1",
        "wounded risk": "1",
        "overbid times": "2",
        **{f"{form} traits": bonus for form, bonus in zip(forms, "04885", strict=True)},
        **{f"{form} shift": difficulty for form, difficulty in zip(forms, "67676", strict=True)},
        "rage per shift": "1",
        "primal-urge per shift": "unknown",
        "rage per action": "1",
        "gnosis per activation": "1",
        "talen test": "on",
        "renown exchange": "10",
        "frenzy difficulty": "unknown",
        "frenzy pool": "willpower",
        "one scar": "off",
    }


def test_the_ready_made_character_is_fresh_and_can_use_all_that_she_has(tmp_path):
    with LIBRARY.open(tmp_path / "first.garou", "garou") as table:
        assert state(table, "rage", "gnosis", "willpower", "physical", "social", "mental") == (5, 4, 4, 7, 5, 3)
        assert state(table, "permanent") == {"rage": 5, "gnosis": 4, "willpower": 4}
        assert state(table, "abilities", "negative_traits") == (
            {"Brawl": 3, "Primal-Urge": 1, "Survival": 2},
            ["Tactless"],
        )
        sheet = play(table, "gain dagger; sheet")
        assert sheet.count("Rank 1") == 3
        assert "Glory 2 (+6 temporary), Honor 1 (+3 temporary), Wisdom 0 (+1 temporary)" in sheet
        assert [(item["id"], item["status"]) for item in state(table, "items")] == [
            (1, "attuned"),
            (2, "not attuned"),
            (3, "1 use left"),
        ]
        assert "Cliath" in sheet
        assert "Rage 7, Gnosis 4, Willpower 6" in play(table, "spirits")
        assert "takes 1 damage: 1 wound in all" in play(table, f"attack smog bane; {WIN}")


def test_a_new_character_starts_with_nothing_that_was_not_given(table):
    assert state(table, "rank", "xp", "extra_actions", "reminders", "asleep") == (1, 0, 0, [], False)
    assert state(table, "renown") == {kind: {"permanent": 0, "temporary": 0} for kind in ("glory", "honor", "wisdom")}
    assert state(table, "clock") == {"turn": 1, "scene": 1, "session": 1, "hours": 0, "date": None, "dated": False}
    assert "month: 0. Extra actions this turn: 0. Rage Healing has not been tried" in play(table, "limits")
    assert "no such entry" in play(table, "ledger")


def test_each_item_has_the_chapter_s_ratings_and_uses(table):
    rows = [  # a fetish's level or a talen's uses, then its Gnosis
        "Baneskin 3 7",
        "Basket of Bones 3x 8",
        "Blanket of Peaceful Dreams 2 7",
        "Clear Water 1x 4",
        "Elk Tooth Necklace 2 5",
        "Gaia's Poultice 2 8",
        "Gnostic Bag 4 9",
        "Heart of the Spirit 5 10",
        "Key to the Umbra 2 8",
        "Kinship Doll 2 8",
        "Loon's Refund 3 8",
        "Moon Watch 1 4",
        "Nightshade 1x 5",
        "Pine Dagger 1x 6",
        "Rat's Tooth Necklace 1 4",
        "Sands of Sleep 1 3",
        "Stone of Wealth 3 8",
        "Tear of Renewal 3 6",
        "Wise Bag 3 4",
    ]
    assert len(rows) == len(CHAPTER)
    for number, row in enumerate(rows, 1):
        name, level, gnosis = row.rsplit(" ", 2)
        kind = "Talen" if "x" in level else f"Level {level} fetish"
        assert f"Gained: {name} ({kind}, Gnosis {gnosis}; Low Approval)" in play(table, f"gain {name}")
        item = state(table, "items")[-1]
        assert item["id"] == number
        assert item["status"].startswith(f"{level[0]} use" if "x" in level else "not attuned")


def test_no_part_of_the_state_can_be_changed_in_place():
    assert changeable_structs("loup_garou.games.garou.rules") == []


CHALLENGES = """
challenge physical vs=1 → Physical Challenge, risking 1 Trait: 67% to win. The same sign wins:
    7 Physical against 1 Trait.
challenge physical vs=0 → against 0 Traits.
challenge physical vs=7; odds → 33% to win, 33% to draw, 33% to lose.
challenge rage vs=2 static → Static Rage Challenge: 67%
simple-test → Simple Test: 67% to win.
challenge physical vs=2; WIN → Won: rock beats scissors. That costs the opponent 1 Trait.
challenge physical vs=2; LOSE → not costs the opponent
challenge physical vs=7; TIE → A draw: 7 Physical against 7 Traits, a true tie.
challenge physical vs=7; TIE → costs the opponent 1 Trait
challenge physical vs=2 static; WIN → not costs
challenge physical vs=9 call=right; WIN; retest luck theirs → against 7 Traits
challenge physical vs=1 call=right; WIN; retest luck theirs → against 0 Traits
challenge physical vs=1 wounded; WIN; retest luck theirs; LOSE; overbid → risking 1 Trait
challenge physical vs=1; WIN → not On offer
challenge physical vs=1; WIN; retest luck other → !Anna won that throw
challenge physical vs=1; LOSE; retest luck theirs → !the opponent won that throw
challenge physical vs=0; physical 0 → !the throw comes first
mental 1; challenge mental vs=0; LOSE; overbid → !short of 1
mental 2; challenge mental vs=0; LOSE; overbid → Retest by an overbid
mental 1; challenge mental vs=3; call wrong → Anna now risks 1 Trait.
challenge mental vs=3; call right; call right → called rightly: the opponent now risks 3 Traits.
challenge mental vs=3 static; call right → !only in an opposed
challenge mental vs=3; call Shy → !Their sheet is not here
challenge mental vs=9 static; WIN; overbid theirs → !nobody to overbid
simple-test; LOSE; overbid → !nobody to overbid
challenge mental vs=3 static; relent theirs → !nobody to relent
challenge mental vs=3; sign rock; relent → !too late to relent
challenge mental vs=3; sheet → Spin for your sign.
challenge mental vs=3; sign rock; sheet → Spin for their sign, against rock.
challenge mental vs=3; throw 1 6 → Rock against scissors.
challenge mental vs=3; throw p s → Paper against scissors.
challenge mental vs=3; throw 0 1 → !rock, paper or scissors
challenge mental vs=3 wins-ties → counts only in Physical
challenge physical vs=3 wins-ties → not counts only
challenge rage vs=3 wins-ties → counts only in Physical
challenge rage vs=3 bruised → Wounds count only
challenge rage vs=3 wounded → Wounds count only
challenge rage vs=3 → not count
challenge social vs=3 bruised → not count
challenge social vs=3 static bruised → !no other side to be Bruised
challenge social vs=3 static wounded → !no other side to be Bruised
challenge rage vs=3 bid=Wily → !No Trait is bid
challenge social vs=3 their-bid=Wily → !Only another character's bid
wounds lethal 7; challenge social vs=3 → not is down
wounds lethal 8; challenge social vs=3 → Anna is down
ability Brawl 1; simple-test; LOSE; retest Brawl → !only a challenge on the character's own
ability Brawl 1 spent=1; challenge rage vs=9; LOSE; retest Brawl → !Every level of Brawl is spent
ability Brawl 1 spent=1; challenge rage vs=9; LOSE → not On offer
ability Brawl 3 spent=1; challenge rage vs=9; LOSE; retest Brawl → Spent 1 level of Brawl: 1 left.
ability Brawl 1, Survival 1, Tracking 1; damage 8 lethal; rage-heal; LOSE; retest Tracking → !retested with Survival
merit Luck; challenge rage vs=9; LOSE; retest luck → Retest by Luck.
BO; challenge social against=Anna; sheet → Spin for Bo's sign.
BO; challenge social against=Anna; sign rock; sheet → Spin for Anna's sign, against rock.
BO; challenge social against=Anna; WIN → Bo wins
BO; challenge social against=Anna; LOSE → Anna wins
BO; challenge social against=Anna; TIE → A draw
BO; challenge social against=Anna wounded → !are on the sheet
BO; challenge social against=Anna bruised → !are on the sheet
BO; as Anna; challenge social against=Bo; LOSE; as Anna; retest luck other → Retest by luck
BO; challenge social vs=3; LOSE; as Anna; retest luck other → !no throw to retest
BANE; challenge social against=Bane → Social Challenge with Bane
BANE; challenge social vs=3 spirit=Bane → !one other side
"""

SHEET = """
ability Brawl 5 spent=2 → Brawl: 3 of 5 levels.
ability Brawl 2 spent=2 → Brawl: 0 of 2 levels.
ability Brawl 2 spent=3 → !3 cannot be spent
ability Brawl 2; ability Brawl 0 → The Ability Brawl is gone.
merit Luck → Merit: Luck.
merit Luck 3 → Merit: Luck (3).
flaw Shy 2 → Flaw: Shy (2).
background Kinfolk 2 → Background: Kinfolk x2.
merit Luck 2, Calm; merit Luck 0; sheet → Merits: Calm
ability Primal-Urge 3; form crinos primal-urge cost=3 → Spent 3 levels of Primal-Urge: 0 left.
ability Primal-Urge 2; form crinos primal-urge cost=3 → !takes 3 levels of Primal-Urge, and Anna has 2 left
form crinos cost=1 → !so add primal-urge
form crinos rage primal-urge → !One price is enough
form crinos stress rage → Spent 1 Rage
form crinos → 7 Physical + 8 Crinos; regenerates, allergic to silver.
form hispo → bite and claws are aggravated
form lupus → not bite
form lupus; form homid → heals only by rest.
form lupus; form glabro stress; WIN → Glabro in 3 turns
form glabro; form hispo stress; WIN → Hispo in 2 turns
form lupus; form glabro stress; WIN; next turn → in Hispo form
form crinos stress; WIN; form crinos stress → !already on the way
form crinos stress; WIN; form homid; next turn → not Glabro
form crinos; physical -3; physical +1 → Physical is now 13 of 15.
form crinos; physical -9; physical +2; form homid; sheet → Physical 7 of 7
form crinos; social 0; refresh physical; sheet → Social 0 of 5
form crinos; physical -3; refresh social; sheet → Physical 12 of 15
ability Brawl 2 spent=2; refresh social; sheet → Brawl 0 of 2
social 3; social 4 permanent; sheet → Social 3 of 4
social 99 permanent; social +1 permanent → !cannot become 100
trait mental Wily; mental -2; sheet → Mental 1 of 3 = 1 Mental: Wily, 2 unnamed
trait mental Wily x4; sheet → Mental 4 of 4
trait mental Wily x3; remove-trait Wily x2; sheet → Mental 1 of 1
trait mental Wily x0 → !between 1 and 99
trait mental Wily x99, Calm → !not 100
trait mental Wily x99 → Wily x99.
trait mental Wily, Calm, Alert; wounds lethal 6; challenge mental vs=9 bid=Calm; LOSE → session: Calm and Wily.
wounds lethal 6; challenge mental vs=9; LOSE → session: 2 Mental Traits. Mental is now 1.
negatives social 2; negatives social +1 → 3 Negative Social Traits now.
rage 1; rage 2 permanent → Rage is now 0 of 2.
rage 2; rage 9 permanent → Rage is now 6 of 9.
rage 99 permanent; rage +1 permanent → !cannot become 100
actions → Spent 1 Rage for 1 extra action: 4 left. Anna has 1 extra action this turn.
table-set rage per action value=2; rage 9 permanent; actions; actions 3 → Spent 6 Rage for 3 extra actions: 1 left.
    Anna has 4 extra actions
actions 2; next scene; limits → this turn: 0.
actions 2; next hour; limits → this turn: 0.
limits converted=2 extra-actions=3 rage-healing-tried → month: 2. Extra actions this turn: 3. Rage Healing has been
remark One; remark Two; remark Three; remove-remark 3; sheet → Remark 1: One Remark 2: Two Session
remark One; remark Two; remark Three; remove-remark 1; sheet → Remark 1: Two Remark 2: Three Session
remark One; remove-remark 2 → !no remark 2
character tribe=Uktena pack=Eye totem=Stag player=Jo → Uktena · Cliath, allergic to silver. Pack: Eye · Totem: Stag ·
    Player: Jo.
character tribe=A pack=B totem=C player=D; character tribe=none pack=none totem=none player=none allergy=none; sheet
    → Anna · Homid Ahroun · Cliath Homid form
character tribe=A pack=B totem=C player=D; character name=anna → A · Cliath, allergic to silver. Pack: B · Totem: C ·
    Player: D.
rage 1 → not Anna
BO; rage 1 → Bo · Rage is now
BO; BO; BO → Bo 3 steps in
BO → not has another
BO; BO → The cast has another Bo.
BO; BO; BO; as Anna; retire Anna; rage 1 → Bo 3 · Rage
BO; BO; as Bo; retire Anna; rage 1 → Bo · Rage
BO; BO; as Bo; retire Bo 2; rage 1 → Bo · Rage
BO; BO; as Bo; characters → Bo (present): Homid form · Healthy · Rage 5 · Gnosis 3 · Willpower 4. Bo 2: Homid
BO; BO; as Bo; characters → Anna: Homid
retire Anna → !only character
xp 5; xp -2; ledger → +5 XP (session 1, month 1, day 1) −2 XP (session 1, month 1, day 1)
xp 999999; xp +1 → !cannot become 1000000
renown glory 5; renown glory 3 why=Fled; ledger glory → −2 temporary Glory (session 1, month 1, day 1): Fled
renown honor 5 permanent; renown honor 6 permanent; ledger → +1 permanent Honor
BO; xp 5; as Anna; ledger → no such entry
xp 5; BO; ledger → no such entry
renown glory 99 permanent; renown glory +1 permanent → !cannot become 100
renown glory 25; renown glory 3 permanent; convert glory → Conversion 1 of 1 this month, for 10 temporary. Glory is
    4 permanent, 15 temporary.
renown glory 99; convert glory approval=mid; convert glory → !Another needs High Approval.
renown glory 99; convert glory approval=high; convert glory → Conversion 2 of 2
renown glory 99; limits converted=2; convert glory → !Another needs Top Approval.
renown glory 99; limits converted=3; convert glory → !No approval allows more.
renown glory 2 permanent; renown honor 1 permanent; rank-up glory=7 honor=1 total=9 → !needs 5 Glory and 6 Renown in
    all more.
renown glory 2 permanent; renown glory +0 permanent → not Renown was lost
renown glory 2 permanent; renown glory -1 permanent → Renown was lost
rank 0; renown glory 2 permanent; renown glory -1 permanent → not Renown was lost
needs 2 glory=1; needs 3 glory=2; rank 3; renown glory 2 permanent; renown glory 1 permanent → now of Rank 2 (Fostern)
rank 2; renown glory 2 permanent; renown glory 1 permanent; needs 2 glory=2 auspice=theurge → not now of Rank
rank 2; renown glory 2 permanent; renown glory 1 permanent; needs 2 glory=1; sheet → not Renown was lost
rank 5; rank-up total=0 → !no Rank above Elder
rank 3; rank-up total=0 → not notice
gift Luck rank=2; rank 2 → not Above this Rank
gift Luck rank=2; rank 1 → Above this Rank
gift Luck rank=1 → Luck (Gift, Rank 1).
gift Luck rank=1; invoke luck → not above
gift Luck rank=minor → Rank 0
gift Luck rank=intermediate → Rank 3: above Rank
gift Luck rank=int → Rank 3
gift Luck rank=inter → Rank 3
gift Luck rank=advanced → Rank 5
gift Luck rank=adv → Rank 5
gift Luck rank=legend → Rank 6
gift Luck rank=legendary → Rank 6
gift Luck rank=cub → !must be from 1 to 5
rank 3 (Fostern) → !must be from 0 to 5
gift Luck rank=1 cost=gnosis x2 + rage → 2 Gnosis + 1 Rage
gift Luck rank=1 cost=rage test=simple; gift Luck rank=1 → 1 Rage, Simple Test)
gift Luck rank=1 cost=rage test=simple; gift Luck rank=1 cost=0 test=none → Luck (Gift, Rank 1).
gift Luck rank=1 test=social → Rank 1, Social Challenge)
gift Luck rank=1 test=static social → Rank 1, Static Social Challenge)
gift Luck rank=1 test=social static → Rank 1, Static Social Challenge)
gift Luck rank=1 test=social 6 → Static Social Challenge against 6
gift Luck rank=1 test=social vs=6; gift Luck rank=1 static → Static Social Challenge against 6
gift Luck rank=1 test=simple vs=6 → !Say which challenge
gift Luck rank=1 cost=3 mental; invoke luck → Mental is now 0.
gift Luck rank=1 cost=4 mental; invoke luck → !takes 4 Mental Traits for Luck, and Anna has 3
gift Luck rank=1 test=simple; invoke luck; WIN → Luck works.
gift Luck rank=1 test=simple; invoke luck; LOSE → Luck fails.
gift Luck rank=1 test=social 6; invoke luck → Luck: Static Social Challenge
gift Homid: Basic: Luck rank=1; forget luck → off the sheet
gift Homid: Basic: Luck rank=1; forget Basic: Luck → off the sheet
"""

HEALTH_AND_TIME = """
damage 9 lethal → not past the track's end
damage 3 lethal; damage 7 lethal → 1 level past the track's end
damage 8 lethal → Rage Healing can be tried
damage 7 lethal → not Rage Healing
damage 9 lethal; damage 1 lethal → not Battle scar
damage 8 lethal unsoakable; damage 1 lethal → No Rage Healing
damage 8 lethal unsoakable; wounds lethal 7; damage 1 lethal → can be tried
damage 8 lethal; rage-heal; WIN → Rage heals 2 lethal: Wounded, with 6 lethal.
table-set one scar value=on; damage 8 lethal; rage-heal; WIN → Battle scar 1
wounds lethal 4; wounds bashing 2; wounds aggravated 4 → !must stay from 0 to 3
wounds lethal 4; wounds bashing 2; wounds aggravated 3 → with 2 bashing, 4 lethal and 3 aggravated.
damage 1 lethal silver → does nothing more to Anna in Homid form
damage 1 lethal → not does nothing
sands sleep; damage 1 bashing → The blow ends the sleep.
next hour 11; sands sleep; next hour 2; sheet → Asleep for 6 hours more.
next hour 3; sands sleep; next hour 9 → Anna wakes.
sands sleep; sands resist → !asleep already
sands resist → Spent 1 Willpower
sands resist; sands resist; sheet → Negative Traits: Lethargic Renown
wake → !is awake
frenzy on; sheet → In a frenzy.
frenzy on; sheet → not frenzy test is due
damage 8 lethal; rage-heal; WIN; sheet → not In a frenzy
add-scar A; add-scar B; add-scar C; scar 3 Z; sheet → 1. superficial A, 2. superficial B, 3. superficial Z
add-scar A; add-scar B; add-scar C; add-scar D; remove-scar 3; sheet → 2. superficial B, 3. superficial D
add-scar A; scar 2 Z → !no scar 2
add-scar; add-scar; add-scar; add-scar; add-scar → Battle scar 5: deep.
add-scar; add-scar; add-scar; add-scar; add-scar; sheet → not scar to choose
add-scar; add-scar; add-scar; add-scar; add-scar; add-scar → Battle scar 6: from the chart
next turn 3; sheet → Session 1, scene 1, turn 4 · month 1, day 1
next turn 3; next scene 2; next scene 3 → Scene 6 begins.
next turn 3; next scene 2; next scene 3; sheet → Session 1, scene 6, turn 1 ·
next scene 3; next session 2; next session 3; sheet → Session 6, scene 1, turn 1 ·
next turn; next hour 23; sheet → Session 1, scene 1, turn 2 · month 1, day 1
next hour 23; next hour → It is month 1, day 2.
next hour 30; next hour 50 → It is month 1, day 4.
next hour 30; next hour → not It is
next night; next night; next hour 7; sheet → scene 3, turn 1 · month 1, day 1
next night; next night; next night → It is month 1, day 2.
next night 4; next hour 15; sheet → scene 2, turn 1 · month 1, day 4
next night 4; next hour 16 → It is month 1, day 5.
next day 30 → not A new month
next day 31 → It is month 2, day 1. A new month
next month 27; sheet → Session 2, scene 1, turn 1 · month 28, day 1
clock date=2031-01-31; next month → It is 28 February 2031.
clock date=2031-11-30; next month 3 → It is 29 February 2032.
clock date=2031-11-30; next month 12 → A new month
clock date=8999-12-31; next day; next session; next hour → !calendar ends in the year 9000
clock date=9000-01-01 → !before the year 9000
wounds aggravated 5; next night 3 → not heals
wounds aggravated 5; next day 3 → Rest heals 3 aggravated
form crinos; wounds lethal 5; next hour → Regeneration heals 5 lethal
notice → !only after a challenge for Elder
rank 5; notice → is due by month 2, day 1. It lacks details of the challenge and the challenged.
ELDER; next day 31 → is due by
ELDER; next day 32 → was due by month 2, day 1, and is late
ELDER; notice challenge=A challenged=B sent; next day → not notice
ELDER; notice challenge=A challenged=B more=C; sheet → Challenge: A, Challenger: Anna, Challenged: B, More: C
clock date=2031-05-10; ELDER; notice date=2031-05-10 → due by 10 June 2031
clock date=2031-05-10; ELDER; notice date=2031-05-11 → !later than today
ELDER; notice date=2031-05-11 → due by 11 June 2031
table-set crinos traits value=8 → stays as it was
table-set crinos traits value=9; table → crinos traits = 9: Bonus Physical Traits in Crinos. Set by the Storyteller.
table-set crinos traits value=7; table → crinos traits = 7: Bonus Physical Traits in Crinos. Set by the Storyteller.
table → Bonus Physical Traits in Crinos. Chronicles
table-set galliard rank 5 total value=9; table → galliard rank 5 total = 9: Permanent Renown in all that
table-set galliard rank 1 wisdom value=9; table → galliard rank 1 wisdom = 9: Permanent Wisdom that
table-set galliard rank 0 total value=9 → !has no row
table-set galliard rank 6 total value=9 → !has no row
table-set gauntlet value=9 → !has no row
table-set gauntlet A value=1; table-set gauntlet B value=2; table-set gauntlet C value=3; table-reset gauntlet b; table
    → gauntlet: A = 1: The Gauntlet's rating in this place. Set by the Storyteller. gauntlet: C = 3
table-set gauntlet Park value=1; table-set gauntlet PARK value=2 → gauntlet: Park is now 2.
wounds lethal 8; table-set bruised levels value=2 → is now 2
wounds lethal 8; table-set bruised levels value=1 → !too short for the 8 wounds
"""

SPIRITS = """
BANE → attacks with 6 for 2 aggravated, defends with 16, Mental and Social 10, Blast 3, Freeze against 16, Armor 2.
BANE; spirits → not wound
spirit Grey Old Bane x2 rage=1 gnosis=1 willpower=1 → Grey Old Bane 2 (Jaggling
BANE; BANE; spirits → Bane 2 (Jaggling
BANE count=3 → Bane 3 (Jaggling
spirit Bane x0 rage=1 gnosis=1 willpower=1 → !1 or more
spirits → no spirit yet
BANE; spirits → not no spirit yet
BANE; recall Bane → !not banished
BANE; BANE; correct-spirit Bane name=bane 2 → !Another spirit
BANE; correct-spirit Bane name=BAne → BAne (Jaggling
BANE health=4; correct-spirit Bane health=0 → not wound
BANE health=4 wounds=1; attack Bane damage=2; WIN → takes 2 damage: 3 of 4 wounds in all.
BANE health=4 wounds=1; attack Bane damage=2; WIN → not no health left
BANE health=4 wounds=1; attack Bane damage=3; WIN → no health left
BANE health=4 wounds=1; attack Bane damage=5; WIN → no health left
BANE wounds=9998; attack Bane damage=5; WIN → 9999 wounds in all
BANE wounds=3; armor Bane; attack Bane damage=7; WIN → takes 7 damage, less 2 for Armor: 8 wounds in all.
BANE; armor Bane; attack Bane damage=1; WIN; spirits → Armor 1 left
BANE; armor Bane; attack Bane damage=2; WIN; armor Bane → !used Armor once
BANE; attack Bane damage=2; WIN; armor Bane → will ignore 2 wounds
BANE; attack Bane damage=2; LOSE → not takes
BANE; attack Bane damage=2 counter; WIN → not Anna takes
BANE; physical 6; attack Bane damage=2 counter; TIE → not takes
BANE; physical 6; defend Bane; TIE → Anna is unharmed.
BANE; freeze Bane damage=0; LOSE → Anna is unharmed.
BANE; freeze Bane damage=1 kind=lethal; LOSE → takes 1 lethal
BANE; freeze Bane damage=2; LOSE → Ask the Storyteller how much
BANE; form lupus; attack Bane damage=1; WIN → takes 1 damage
BANE; form hispo; attack Bane damage=1 with=Axe; WIN → takes 1 damage
BANE; attack Bane → !does Homid form, unarmed, do
BANE; attack Bane weapon → !does a weapon do
BANE; attack Bane with=Axe → !does Axe do
BANE; attack Bane with=Bow damage=1; WIN; attack Bane with=Axe → !does Axe do
BANE; attack Bane with=Bow damage=1; WIN; attack Bane with=Club → !does Club do
BANE; unopposed Bane action=Hide vs=3 → The same sign wins: 3 Willpower against 3 Traits, a true tie.
BANE; unopposed Bane action=Hide vs=3; relent theirs → !nobody to relent
caern rank=3 count=1 → needs no further approval
caern rank=1 count=4 → needs Top Approval
caern rank=4 count=1 → needs High Approval
"""

ITEMS = """
gain dagger x3 → Gained: Pine Dagger x3 (Talen
gain Drum gnosis=3 → Gained: Drum (Fetish, Gnosis 3).
gain Drum gnosis=3; sheet → Drum (id 1; not attuned)
gain Drum level=2 → !needs its Gnosis
gain Drum gnosis=3 level=2; gain Drum gnosis=3 → Gained: Drum (Level 2 fetish
gain Drum gnosis=3 level=2; gain Drum gnosis=3 level=1 → !correct it with redefine
gain Drum gnosis=3 level=2; gain Drum gnosis=3 level=3 → !correct it with redefine
gain Drum gnosis=3; gain Drum gnosis=3 talen → !correct it with redefine
gain Moon Watch gnosis=3 → !give yours another name
gain Moon Watch gnosis=5 → !give yours another name
gain Pine Dagger gnosis=6 level=2 talen → Gained: Pine Dagger
gain Drum gnosis=3; redefine Drum name=DRUM gnosis=4 level=1 text=Loud → DRUM (Level 1 fetish, Gnosis 4). Loud
gain Drum gnosis=3; redefine Drum name=Moon Watch → !has another
gain Drum gnosis=3; gain dagger; gain baneskin; drop drum; redefine Drum remove → out of the catalogue
gain dagger x3; drop dagger id=2; sheet → (id 1; 1 use left), Pine Dagger (id 3;
gain dagger; drop dagger id=2 → !has no Pine Dagger with id 2
gain dagger; attune dagger → needs no attunement
gain watch; attune watch; LOSE → fails to attune
gain watch; attune watch; WIN; attune watch → !already
gain watch; item watch attuned; activate watch; LOSE → No answer comes
gain watch; item watch attuned; activate watch another → !not laid on a wound
gain watch; item watch attuned; activate watch wound=lethal → !not laid on a wound
gain watch; item watch attuned; activate watch on=Anna → !not laid on a wound
gain watch; item watch attuned; store watch → !No Traits can be stored
gain watch; test watch → !bring a test
gain watch; item watch dead → its spirit is dead
gain poultice; item poultice attuned; next hour 5; activate poultice spend; sheet → attuned, ready in 1 hour)
gain poultice; item poultice attuned; next hour 5; activate poultice spend; activate poultice → !for 1 hour more
gain poultice; item poultice attuned; activate poultice spend; item poultice ready → Poultice: attuned.
gain poultice; item poultice attuned; activate poultice wound=lethal → !has no lethal wound
gain poultice; item poultice attuned; activate poultice on=Anna → !has no wound
gain sands; item sands attuned; activate sands spend; item sands ready → Sleep: attuned.
gain sands; item sands attuned; activate sands spend; sheet → attuned, used this scene)
gain stone; item stone attuned session-uses=3; activate stone → against 14 Traits
gain stone; item stone attuned session-uses=3; activate stone spend; sheet → 4 uses this session
gain refund; item refund attuned session-uses=3; activate refund spend; WIN; sheet → 4 uses this session
gain tear; item tear attuned charges=1; gnosis 0; activate tear; WIN; item tear dead=off → attuned, 0 uses left.
gain dagger; gain refund; gain watch; item refund attuned session-uses=1; activate refund spend; LOSE; sheet
    → Items: Pine Dagger (id 1; 1 use left), Moon Watch (id 3;
gain elk; gain key; gain rat; item elk attuned; item key attuned; item rat attuned; activate elk spend;
    activate rat spend; activate key spend; sheet → At work: Elk Tooth Necklace, for this scene, Rat's Tooth Necklace,
    for this scene, Key to the Umbra, for this scene
gain tear; item tear charges=8 → !is 7 charges
gain tear; item tear attuned charges=7; gnosis 2; activate tear; WIN → Gnosis 2 + 1 = 3, and there is no room for the
    other 2. Tear of Renewal: attuned, 6 uses left.
gain tear; item tear attuned; gnosis 9 permanent; gnosis 3; activate tear; WIN → Gnosis 3 + 3 = 6.
gain gnostic bag; item gnostic bag attuned; activate gnostic bag → Gnosis is full already, at 3. Gnostic Bag: attuned,
    9 of 9 Gnosis.
gain gnostic bag; item gnostic bag attuned charges=0; store gnostic bag pool=rage → !holds Gnosis
gain gnostic bag; item gnostic bag attuned charges=0; store gnostic bag → 1 of 9 Gnosis
gain gnostic bag; item gnostic bag attuned charges=7; store gnostic bag count=3 → !room for 2 more, not 3
gain heart; item heart attuned → attuned, 0 of 10 Traits.
gain heart; item heart charges=2 → !Say which pool
gain heart; item heart attuned charges=2 holds=rage; activate heart spend; draw → !Rage is full
gain heart; item heart attuned charges=2 holds=rage; activate heart spend; store heart pool=gnosis → !holds Rage
gain heart; item heart attuned charges=2 holds=rage; activate heart spend; store heart pool=rage count=2 → 4 of 10 Rage
gain heart; item heart attuned charges=2 holds=rage; rage 0; activate heart spend; draw; item heart ready; draw
    → 0 of 10
gain heart; item heart attuned charges=2 holds=rage; rage 0; activate heart spend; draw; next scene;
    activate heart spend; draw → 0 of 10
gain key; item key attuned; activate key spend; sidestep Park vs=1 → from 1 to 0.
gain key; item key attuned; activate key spend; sheet → Key to the Umbra, for this scene
gain key; item key attuned; activate key spend; next scene 2 → The power of the Key to the Umbra ends.
sidestep Park vs=1; WIN → Anna passes through.
sidestep Park vs=1; LOSE → The Gauntlet holds.
gain nightshade; activate nightshade spend; sheet → Nightshade, for 2 scenes
gain nightshade; activate nightshade spend; next scene → not ends
gain nightshade; activate nightshade spend; next scene 2 → ends
gain nightshade; activate nightshade spend; next night → not ends
gain nightshade; activate nightshade spend; next day → ends
gain blanket; item blanket attuned; activate blanket spend; next scene 5; sheet → Dreams, for the night
gain blanket; item blanket attuned; activate blanket spend; test blanket vs=1 → Someone reaches for the sleeper
gain blanket; item blanket attuned; activate blanket spend; test blanket who=Anna → !Name a spirit or another
BANE; gain blanket; item blanket attuned; activate blanket spend; test blanket who=Bane; WIN; spirits → not banished
gain wise bag; item wise bag attuned; activate wise bag spend; sheet → Wise Bag, for this scene
gain heart; item heart attuned; activate heart spend; sheet → Spirit, for this scene
gain dagger; activate dagger spend; sheet → Pine Dagger, for this scene
gain wise bag; piece found → !No piece is missing
gain wise bag; piece lost; piece lost → !A piece is missing
gain wise bag; piece lost; piece found → whole again
gain dagger; gain wise bag; next hour 30; piece lost; next hour 24; sheet → a piece is missing
gain dagger; gain wise bag; next hour 30; piece lost; next hour 25 → its spirit is dead
"""

GROUPS = CHALLENGES, SHEET, HEALTH_AND_TIME, SPIRITS, ITEMS


@pytest.mark.parametrize(("script", "answer"), [row for rows in GROUPS for row in cases(rows)])
def test_each_case_gets_its_answer(table, script, answer):
    check_answer(table, in_full(script), answer)


WRITTEN = """
physical=(4) Tough x2 → Physical 4 of 4 = 4 Physical: Tough x2, 2 unnamed
physical=2: Tough x2 → Physical 2 of 2
physical=3 (Tough) → Tough, 2 unnamed
abilities=Brawl ●●○, Brawl, Melee 0, Lore 2 (Wyrm) → Abilities: Brawl 3 of 3, Lore (Wyrm) 2 of 2 Renown
glory=2 → Glory 2 (+0 temporary)
glory=2 (6 temporary) → Glory 2 (+6 temporary)
glory=Brave, Bold x2 → Glory 3 (+0 temporary)
glory=0/999999 → Glory 0 (+999999 temporary)
negatives=Shy x99 → Shy x99
gifts=Luck, Advanced: Roar, Howl, Leap - 2, Run 4 → Luck (Gift, Rank 1), Roar (Gift, Rank 5: above Rank), Howl (Gift,
    Rank 5: above Rank), Leap (Gift, Rank 2: above Rank), Run (Gift, Rank 4: above Rank)
gifts=Luck (Gnosis, Social, at night, alone) → (Gift, Rank 1, 1 Gnosis, Social Challenge, at night, alone)
gifts=Luck (1 Social, Gnosis test) → (Gift, Rank 1, 1 Social, Gnosis Challenge)
gifts=Luck (Gnosis + Social, Rage) → (Gift, Rank 1, 1 Gnosis + 1 Social + 1 Rage)
fetishes=Moon Watch (not attuned), Baneskin (attuned) → Moon Watch (id 1; not attuned), Baneskin (id 2; attuned) Session
fetishes=Pine Dagger (x2) → (id 2; 1 use left) Session
fetishes=Pine Dagger x2 (x3) → (id 6; 1 use left) Session
fetishes=Ash (talen, Gnosis 2) → Ash (id 1; 1 use left) Session
fetishes=Drum (level 2) → Carries: Drum (level 2)
"""


@pytest.mark.parametrize(("written", "shown"), cases(WRITTEN))
def test_a_part_of_a_sheet_is_read_as_it_is_written(table, written, shown):
    field, text = written.split("=")
    check_answer(table, f"{new(**{field: text})}; sheet", shown)


def test_a_negative_trait_has_the_category_given_or_else_its_usual_one(table):
    play(table, new(negatives="Lame, Witless, Shy, Puny (mental)"))
    counts = [play(table, f"negatives {category} +0") for category in ("physical", "social", "mental")]
    assert [said.split(" Negative")[0][-1] for said in counts] == ["1", "1", "2"]


@pytest.mark.parametrize(
    ("pool", "throw", "after"),
    [("willpower", WIN, "calm"), ("willpower", LOSE, "frenzied"), ("rage", WIN, "frenzied"), ("rage", LOSE, "calm")],
)
def test_frenzy_comes_of_losing_on_willpower_or_winning_on_rage(table, pool, throw, after):
    play(table, f"table-set frenzy pool value={pool}; frenzy-test vs=3; {throw}")
    assert state(table, "frenzy") == after


CUES = """
damage 7 lethal → hurt
damage 8 lethal → fall ask
form crinos → transform
form glabro stress; WIN; next turn → transform
form glabro stress; WIN; BO; next turn → none
BO; form glabro stress; WIN; as Anna; next turn → none
challenge rage vs=9; WIN → success
challenge rage vs=9; LOSE → failure
challenge rage vs=5; TIE → failure
challenge rage vs=9; relent → failure
challenge rage vs=9; relent theirs → success
rank 2 → level
rank 1 → none
rank 0 → none
"""


@pytest.mark.parametrize(("script", "cues"), cases(CUES))
def test_each_outcome_has_its_cue(table, script, cues):
    *_, last = [table.run(line) for line in in_full(script).split(";")]
    assert last.ok
    assert (" ".join(line.cue for line in last.lines if line.cue) or "none") == cues


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        *[("gift Luck rank=minor", "rank=minor"), ("gift Luck rank=basic", "rank=1")],
        *[("gift Luck rank=advanced", "rank=5"), ("gift Luck rank=legend", "rank=legend")],
        *[("rank cub", "rank 0"), ("challenge social vs=1 call=wrong", "call=wrong")],
        (new(physical="3: Tough x2", glory="2/6"), "physical=3: Tough x2 social=5"),
        (new(negatives="Lame, 1 (mental)"), "negatives=Lame (physical), 1 (mental)"),
        (new(gifts="Luck (minor, 1 Rage, at night)"), "gifts=Luck (minor, 1 Rage, at night)"),
        (new(fetishes="Drum (level 2) x2"), "fetishes=Drum (level 2) x2"),
    ],
)
def test_a_command_is_written_as_it_could_be_typed(table, typed, written):
    command = parse(typed, table.verbs)
    assert written in str(command)
    assert parse(str(command), table.verbs) == command


def test_a_namesake_s_number_fits_in_the_longest_name(table):
    name = "x" * 80
    play(table, "; ".join([f"spirit {name} rage=1 gnosis=1 willpower=1 count=51"] * 2))
    assert max(map(len, state(table, "spirits"))) == len(state(table, "spirits")[-1]) == 80


def test_a_name_of_several_words_is_completed_whole(table):
    assert [found.text for found in completions(table, "gain moon w")] == ["Moon Watch"]
