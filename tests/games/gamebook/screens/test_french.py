"""A whole run in French."""

import re

import pytest

from host import catalogues
from loup_garou import languages, settings
from loup_garou.games.gamebook.practice import story

from .test_layout import DIALOGS, pages

RUN = (
    "squares 5 8; panel 1; learn choc; road 12 Cor; note Levier; panel 34; quest 6; riddle 1; counter Jours 3",
    "bookmark; take Épée slot=weapon strength=2 equipped; take Fiole hp=4 count=2 uses=2; companion Corbin defense=1",
    "fight Ours hp=30 strength=6 loot=12 xp=8 no-gear; cast shock; 4; use Fiole; form wolf; undo; attack; 2",
    "enemy strength=40; attack; 1",
    "retry; enemy hp=0; erase 1; win",
    "new; panel 1",
)


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{.*?\}", "", text).casefold()))


@pytest.fixture(scope="module")
def english_words():
    """Those of the original sentences that the French ones never use."""
    messages = [message for message in catalogues.read(catalogues.FOLDER / "fr.po") if message.id]
    return words_of(str([each.id for each in messages])) - words_of(str([each.string for each in messages]))


def test_settings_change_the_language_at_once_and_for_good(window, english_words):
    window.run("panel 1; road 2; fight Ours hp=30 strength=6")
    window.until(lambda: "%" in window.text)
    window.press("Ctrl+,")
    window.click("Français")
    assert "Taille du texte" in window.text
    window.press("Esc")
    logged = " ".join(line.text for _, line in window.table.history.log(0, 99))
    assert words_of(window.text) & english_words <= words_of(logged)
    assert languages.chosen(settings.load().language) == "fr"


def test_a_whole_run_shows_no_english(launch, english_words):
    def shown():
        said = [part for each in window.ui.controls for part in (each.action.hint, each.action.why_not) if part]
        return words_of(" ".join([window.text, *map(str, said)]))

    languages.use("fr")
    window = launch(size=(1024, 640))
    seen = shown()
    window.press("b")
    for key in DIALOGS:
        window.press(key)
        seen |= shown()
        window.press("Esc")
    for script in RUN:
        window.run(script)
        window.until(lambda: not window.state.fight or not window.state.alive or "%" in window.text)
        for tab in pages(window):
            seen |= shown()
            quotes_the_log = tab == "5"
            assert window.faults(allow_cut=quotes_the_log) == [], (script, tab)
    window.press("Ctrl+O")
    seen |= shown()
    window.press("p")
    for panel in story.pages():
        window.run(f"jump {panel}")
        seen |= shown()
    assert {"chronique", "victoire", "cloche"} <= seen
    assert seen & english_words == set()
