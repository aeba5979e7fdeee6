"""No text overlaps, runs off or lacks contrast, on any screen at any size."""

import pytest

from loup_garou.games.gamebook import LISTING
from loup_garou.games.gamebook.practice import story
from loup_garou.games.gamebook.rules.skills import SKILLS, Effect, Skill
from loup_garou.languages import codes
from loup_garou.window.kit import BODY, Box

from .scenes import BEAR_FIGHT, LONG, OVERFULL_FIGHT, overfull, wander

SIZES = [
    ((1024, 640), "Normal"),
    ((1024, 640), "Largest"),
    ((1280, 800), "Normal"),
    ((1280, 800), "Large"),
    ((1100, 1300), "Normal"),
    ((3840, 2160), "Largest"),
]
DIALOGS = ["e", "t", "w", "n", "Ctrl+F", "g", "h", "j", "?", "Esc", "Ctrl+,"]


@pytest.fixture(params=SIZES, ids=str)
def window(request, launch):
    size, text_size = request.param
    return launch(size=size, text_size=text_size, games=[LISTING])


def pages(window):
    for tab in "54321":
        window.press(f"Ctrl+{tab}")
        yield tab


def test_an_ordinary_game_shows_every_word_whole(window):
    assert window.faults(allow_cut=False) == []
    window.press("b")
    for tab in pages(window):
        assert window.faults(allow_cut=False) == [], tab
    for key in DIALOGS:
        window.press(key)
        assert window.ui.dialogs
        assert window.faults(allow_cut=False) == [], key
        window.press("Esc")
    window.press("Ctrl+1")
    window.run(f"{BEAR_FIGHT}; attack; 4")
    window.until(lambda: "% " in window.text)
    assert window.faults(allow_cut=False) == []
    for scene in ("leave; road 12 needs the horn; road 77; counter Days 3", "fight hp=50 strength=30; attack; 1"):
        window.run(scene)
        for tab in pages(window):
            assert window.faults(allow_cut=False) == [], (scene, tab)


def test_an_overfull_game(window):
    window.press("b")
    overfull(window.table)
    for scene in ("bookmark 9990", "form wolf", "hp 0"):
        window.run(scene)
        for tab in pages(window):
            assert window.faults() == [], (scene, tab)
    for scene in (f"undo; {OVERFULL_FIGHT}", "cast necromancy; 3"):
        window.run(scene)
        window.until(lambda: "%" in window.text)
        assert window.faults() == [], scene
    window.click("Use an item")
    assert window.faults() == []
    window.press("Esc")
    window.click(LONG)
    assert window.faults() == []
    window.press("Esc", "Ctrl+O")
    assert window.faults() == []


@pytest.mark.parametrize("window", SIZES[1:3], indirect=True, ids=str)
def test_every_practice_page_and_a_full_map(window):
    window.press("p")
    for panel in [*story.pages(), 999]:
        window.run(f"panel {panel}")
        assert window.faults(allow_cut=False) == [], panel
    wander(window.table)
    window.click("Map")
    assert window.faults(allow_cut=False) == []


@pytest.mark.parametrize("window", SIZES[2:3], indirect=True, ids=str)
def test_the_checks_find_what_they_look_for(window, mocker):
    def faulty(ui, box):
        ui.text("One", Box(100, 100, 99, 20))
        ui.text("Two", Box(105, 104, 99, 20))
        ui.text("Dim", Box(100, 200, 99, 20), BODY, ui.palette.line)
        ui.text("Far away", Box(box.right, 300, 99, 20))

    window.press("b")
    mocker.patch.object(window.app.game, "body", faulty)
    assert [fault.split()[0] for fault in window.faults()] == ["runs", "overlap:"] * len(codes()) + ["contrast"]


def test_resizing_keeps_the_controls_under_their_pictures(launch):
    window = launch(games=[LISTING])
    window.resize((1900, 1000))
    assert window.ui.surface.size == (1900, 1000)
    window.click("Play the book", "Hit Points +1")
    assert window.state.hp == 11


def test_a_number_stays_on_the_line_of_its_unit(launch):
    ui, words = launch(games=[LISTING]).ui, "Become a werewolf at will, for 1 HP or 12 MP."
    for width in range(90, 400, 3):
        lines = ui.wrap(words, width)
        assert " ".join(lines) == words
        assert [line for line in lines if line[-1].isdigit()] == []
    assert ui.wrap("111 222 333", ui.width("111 222 3")) == ("111 222", "333")


def test_a_skill_point_is_offered_only_while_there_is_a_skill_to_learn(launch):
    window = launch(games=[LISTING])
    *most, last = (f"learn {skill}" for skill in SKILLS)
    window.press("b")
    window.run("; ".join(["skill-points 30", *most]))
    assert "Choose a skill" in window.labels
    window.run(last)
    assert "Choose a skill" not in window.labels


@pytest.mark.parametrize("window", SIZES[2:3], indirect=True, ids=str)
@pytest.mark.parametrize("profession", ["apprentice", "barbarian"])
def test_a_new_skill_row_needs_no_change_to_any_page(window, monkeypatch, profession):
    window.press("b")
    window.run("; ".join(["skill-points 30", *(f"learn {skill}" for skill in SKILLS), "panel 1"]))
    hail = Skill("hail", "Hail", profession, 4, "snowflake-1", Effect.DAMAGE, 30, mp_cost=3)
    monkeypatch.setitem(SKILLS, hail.id, hail)
    window.run("gold 1")
    window.click("Skills", "Hail")
    window.run("fight hp=60 strength=2")
    for tab in pages(window):
        assert window.faults() == [], tab
    window.click("Hail", "Die 2")
    assert window.state.fight.enemy_hp == 60 - 2 - 32
