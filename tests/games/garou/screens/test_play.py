from tests.garou import state, wounds


def throw_by_disc(window):
    while window.table.prompt:
        window.flick()
    return window.state.last_throw.result


def test_a_scene_by_mouse_with_the_disc(window):
    while not window.state.character.shifting_to:
        window.click("Crinos", "Under stress: a test")
        assert "67% to win" in window.text
        throw_by_disc(window)
    window.click("Turn")
    assert state(window.table, "form") == "glabro"
    window.click("Turn")
    assert state(window.table, "form", "physical") == ("crinos", 15)

    while not window.state.spirits[0].wounds:
        window.click("Attack")
        throw_by_disc(window)
    while not window.state.character.is_down(window.state.table):
        window.click("Defend")
        throw_by_disc(window)
    assert wounds(window.table) == (0, 0, 8)

    window.click("Rage Heal", "Rock", "Paper", "Retest", "Spend a level of Survival", "Scissors", "Paper")
    assert state(window.table, "health", "rage") == ("wounded", 4)
    assert "superficial" in window.text
    window.click("Frenzy test")
    window.tap("The difficulty", "3")
    window.click("Begin", "Rock", "Rock")
    assert state(window.table, "frenzy") == "calm"

    window.click("Use", "Gaia's Poultice", "Activate, for Gnosis")
    assert wounds(window.table) == (0, 0, 5)
    window.click("Time", "A day of rest")
    assert wounds(window.table) == (0, 0, 4)


def test_a_scene_by_keys(window):
    window.type("f3trstt")
    assert state(window.table, "form") == "crinos"
    window.type("arsdrp")
    assert (window.state.spirits[0].wounds, wounds(window.table)) == (1, (0, 0, 2))
    window.type("h6\ng53z4\nrs")
    assert state(window.table, "health", "frenzy") == ("wounded", "calm")
    window.type("i1g")
    assert wounds(window.table) == (0, 4, 1)
    window.press("n")
    window.enter("A day of rest")
    assert wounds(window.table) == (0, 0, 0)


def test_the_first_screen_leads_to_a_challenge(launch):
    window = launch()
    window.click(next(label for label in window.labels if "Garou" in label and "Loup" not in label))
    window.type("c9\n")
    assert "33% to win" in window.text
    throw_by_disc(window)
    window.press("Ctrl+Z")
    assert state(window.table, "physical", "awaiting") == (7, None)


def test_making_a_character(window):
    window.click("Less Rage", "Menu", "New character")
    window.type("Zoë rage=9\n")
    assert "Breed must be given" in window.text
    window.type("m\tth\n2\t6\t4\n7\t5\t3\n")  # each Enter goes on to the next field that is needed
    assert state(window.table, "name", "physical", "gnosis", "form") == ("Zoë rage=9", 15, 6, "crinos")
    window.click("Switch", "Play Maren Stormcaller")
    assert "Fianna" in window.text


def test_the_storyteller_edits_the_table(window):
    window.click("Table", "Crinos traits")
    window.press("Ctrl+A")
    window.type("x\n")
    assert "whole number" in window.text
    window.press("Ctrl+A")
    window.type("6\n")
    window.press("f", "3", "c")
    assert state(window.table, "physical") == 13
    window.click("Crinos traits", "Back to 8")
    assert state(window.table, "physical") == 15


def test_a_caern_s_approval_is_shown(window):
    window.click("Spirits", "Caern approval")
    window.type("4 1\n")
    assert "High Approval" in window.text


def test_the_ready_made_sheet_offers_a_character_of_one_s_own(window):
    window.click("Make your own")
    window.type("Ada\thomid\tgalliard\n2\t6\t4\n7\t5\t3\n")
    assert state(window.table, "characters") == ["Ada"]
    assert "Make your own" not in window.labels


def test_a_ready_pine_dagger_is_offered_for_its_strike(window):
    window.run("gain dagger; activate dagger spend")
    window.click("Strike", "Begin", "Rock", "Scissors")
    assert window.state.spirits[0].banished
    assert "Strike" not in window.labels


def test_the_sheet_says_what_wounds_cost(window):
    window.type("h3\n")
    assert "1 Trait less on ties" in window.text
    window.type("h3\n")
    assert "ties are lost" in window.text
