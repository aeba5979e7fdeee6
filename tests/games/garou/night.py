"""A game night of five characters, two duels and three spirits, worked by hand from the rules."""

SHEETS = [
    "Anna\nHomid Ahroun\nRage 5 Gnosis 3 Willpower 4\nPhysical: Tough x3, Quick x2, Brawny x2\nSocial 5\nMental 3",
    "Bo\nMetis Philodox\nRage 3 Gnosis 4 Willpower 5\nPhysical 5\nSocial: Commanding x4, Eloquent x3\nMental 5\n"
    "Negative Traits: Lame\nAbilities: Dodge x2",
    "Cai\nLupus Theurge\nRage 2 Gnosis 6 Willpower 3\nPhysical 4 Social 3 Mental 7\n"
    "Gifts: Spirit Ward (basic, 1 Gnosis, static Mental 7)\nFetishes: Pine Dagger, Gaia's Poultice (attuned)",
    "Dara\nHomid Galliard\nRage 4 Gnosis 3 Willpower 4\nPhysical 3 Social 3 Mental 5\nNegative Social: Shy",
    "Eli\nHomid Ragabash\nRage 8 Gnosis 3 Willpower 3\nPhysical 6 Social 5 Mental 4",
]

# Each step: what is typed in the terminal, and what is done in the window, where a list is clicks and text is keys.
STEPS = [
    # Each Bane attacks with 10 for 2 aggravated, and defends with 12.
    (
        "spirit Bane x3 rage=6 gnosis=4 willpower=5 health=4",
        [["Spirits", "New spirit"], "Bane\t6 4 5 4 3\n"],
    ),
    # Anna has 4 Rage left, and 7 + 8 = 15 Physical.
    ("as Anna; form crinos rage", [["Cast", "Cast Anna", "Play Anna", "Sheet"], "f3r"]),
    # Bo has 5 + 8 = 13. Lame is rightly called, so he risks 2. The tie is 15 against 13: he has 11.
    (
        "challenge physical against=Bo; call Lame; throw rock rock",
        [["Cast", "Cast Bo", "Challenge Bo", "Begin"], "cnLame\nrr"],
    ),
    # His Dodge retests, and he wins: Anna has 14.
    ("retest Dodge theirs; throw rock paper", [["They retest", "Bo: Spend a level of Dodge"], "rp"]),
    # Bo is Bruised.
    ("damage 3 lethal to=Bo", [["Cast", "Cast Bo", "Damage…"], "3\n", ["Sheet"]]),
    # Shy is rightly called, so Dara risks 2 of her 3. She wins: Bo has 6 Social.
    (
        "as Dara; challenge social against=Bo; called Shy; throw paper rock",
        [["Switch", "Play Dara"], "v2", ["Social", "Begin"], "tShy\npr"],
    ),
    # His 6 are twice her 3, so he overbids. The tie is 3 against 6 − 1: she has 1, and he keeps 6.
    ("overbid theirs; throw scissors scissors", [["They retest", "Bo: Overbid"], "ss"]),
    # The tie is 14 against 12: the first Bane has 4 wounds of 4.
    ("as Anna; attack Bane damage=4; throw rock rock", [["Switch", "Play Anna", "Attack"], "4\nrr"]),
    # Eli loses a Physical Trait and takes 2 aggravated. With 6 lethal more, he is Incapacitated.
    (
        "as Eli; defend Bane 2; throw rock paper; damage 6 lethal",
        [["Switch", "Play Eli", "Spirits", "Bane 2 attacks"], "rph6\n"],
    ),
    # He has 7 Rage left. A true tie, 8 against 8, wins: 2 aggravated and 4 lethal stay, with a scar.
    ("rage-heal; throw rock rock", ["grr"]),
    # Silver does nothing more to a lupus in Lupus form.
    ("as Cai; damage 1 lethal silver", [["Sheet", "Switch", "Play Cai"], "h1", ["Silver", "Take it"]]),
    # Cai has 5 Gnosis left. The tie is the dagger's 6 against 5: the third Bane is banished.
    ("activate dagger spend; test dagger who=Bane 3; throw rock rock", ["i1g", ["Strike"], "Bane 3\nrr"]),
    # She has 4 Gnosis left. A true tie, 7 against 7, fails a Static Mental Challenge: she has 6 Mental.
    ("invoke Spirit Ward; throw paper paper", [["Use", "Spirit Ward"], "pp"]),
    # She has 3 Gnosis left, and Eli 1 aggravated and 4 lethal.
    (
        "activate poultice on=Eli spend",
        [["Use", "Gaia's Poultice", "Lay it on Eli…", "For Gnosis, with no test", "OK"]],
    ),
    # Only Bo, a metis, regenerates.
    ("next turn", ["t"]),
]

COLUMNS = ("form", "health", "rage", "gnosis", "willpower", "physical", "social", "mental", "reminders")
AT_DAWN = {
    "Anna": ("crinos", "healthy", 4, 3, 4, 14, 5, 3, []),
    "Bo": ("crinos", "healthy", 3, 4, 5, 11, 6, 5, []),
    "Cai": ("lupus", "healthy", 2, 3, 3, 9, 3, 6, []),
    "Dara": ("homid", "healthy", 4, 3, 4, 3, 1, 5, []),
    "Eli": ("homid", "bruised", 7, 3, 3, 5, 5, 4, ["A frenzy test is due."]),
}
LAST_LINES = ["characters", "spirits", "as Bo", "as Cai", "as Eli"]


def check(characters, spirits, bo, cai, eli):
    """Given the JSON replies to `LAST_LINES`."""
    assert {each["name"]: tuple(each[column] for column in COLUMNS) for each in characters["characters"]} == AT_DAWN
    assert [(each["name"], each["wounds"], each["banished"]) for each in spirits["spirits"]] == [
        ("Bane", 4, False),
        ("Bane 2", 0, False),
        ("Bane 3", 0, True),
    ]
    assert [tuple(each["state"]["wounds"].values()) for each in (bo, cai, eli)] == [(0, 2, 0), (0, 1, 0), (0, 4, 1)]
    assert bo["state"]["abilities"] == {"Dodge": 1}
    assert [item["name"] for item in cai["state"]["items"]] == ["Gaia's Poultice"]
    assert len(eli["state"]["scars"]) == 1
