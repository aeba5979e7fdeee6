import pygame
import pytest
from pypdf import PdfReader

from tests.garou import state, troupe

from .. import night


def paste(window, text):
    pygame.scrap.put_text(text)
    window.press("Ctrl+V")


def test_the_night_through_the_window(window):
    for sheet in night.SHEETS:
        window.click("Cast", "New character")
        paste(window, sheet)
        window.press("Enter")
    for _, actions in night.STEPS:
        for action in actions:
            window.type(action) if isinstance(action, str) else window.click(*action)
    assert "Eli: A frenzy test is due." in window.text
    table = window.table
    night.check(*({**table.run(line).extra, "state": table.game.summary(table.state)} for line in night.LAST_LINES))


def test_a_whole_character_is_typed_on_one_page_with_no_dialog(window):
    fields = [
        *("Ada Stone", "lu", "phi", "Uktena", "adren", "Storm's Eye", "Stag"),
        *("3", "5", "4", "2/6", "1", "4", "12", "Jo", "", "2031-10-24"),
        *("Tough x3, Quick", "Wise 2", "5", "Shy", "Brawl x2, Occult", "Howl (int, 1 Rage)", "Moot Rite"),
        *("Kinfolk x2", "Luck (3)", "Nightmares", "Klaive (level 4, Gnosis 6)", "Owes a favour"),
    ]
    window.click("Make your own")
    for text in fields:
        window.type(f"{text}\t")
        assert not window.ui.dialogs
    window.click("Add to the cast")
    assert state(window.table, "characters", "form", "auspice", "rank") == (["Ada Stone"], "lupus", "philodox", 3)
    assert state(window.table, "physical", "social", "xp", "merits") == (4 + 5, 2, 12, {"Luck": 3})
    assert state(window.table, "gifts", "remarks") == (["Howl", "Moot Rite"], ["Owes a favour"])
    assert state(window.table, "clock")["date"] == "2031-10-24"
    assert "Lupus Philodox · Uktena · Adren" in window.text
    window.press("Ctrl+Z")
    assert state(window.table, "characters") == ["Maren Stormcaller"]


def test_a_fault_in_a_pasted_sheet_is_named_and_nothing_typed_is_lost(window):
    window.click("Make your own")
    paste(window, night.SHEETS[0].replace("Rage 5", "Rage: lots"))
    assert 'Rage must be a whole number, not "lots"' in window.text
    window.click("Traits", "Cast", "New character", "Field rage")
    window.press("Ctrl+A")
    window.type("5\n")
    assert state(window.table, "name", "rage", "physical") == ("Anna", 5, 7)


def test_a_character_can_be_made_with_the_mouse_alone(window):
    window.click("Make your own", "Short form", "Metis", "Theurge")
    for field in ("name", "physical", "social", "mental", "rage", "gnosis", "willpower"):
        window.tap(f"Field {field}", "Bo" if field == "name" else "4")
    window.click("Begin")
    assert state(window.table, "name", "physical", "gnosis") == ("Bo", 4 + 8, 4)


def test_a_dropped_text_file_fills_the_page(window, tmp_path):
    (tmp_path / "bo.txt").write_text(night.SHEETS[1], encoding="utf-8")
    window.post(pygame.DROPFILE, file=str(tmp_path / "bo.txt"))
    window.press("Enter")
    assert state(window.table, "name", "abilities") == ("Bo", {"Dodge": 2})


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_thirty_characters_are_seen_at_once(launch, tmp_path, size):
    window = launch(tmp_path / "w", "garou", size=size)
    window.run(f"{troupe(30)}; damage 6 lethal to=Wren; frenzy on")
    window.click("Cast")
    cards = [window.control(f"Cast {character.name}") for character in window.state.cast]
    assert [card.id for card in cards if card.visible != card.box] == []
    assert "Wren Crinos · Wounded 5 5 5" in window.text
    assert "Dusk Runner: In a frenzy." in window.text
    assert window.faults(allow_cut=False) == []


def test_the_big_renown_number_is_the_permanent_one(window):
    window.click("Renown")
    number = next(written for written in window.ui.written if written.text == "permanent").rect
    window.click_at(window.point(number.left - 12, number.centery))
    window.type("+1\tThe hunt\n")
    assert state(window.table, "renown")["glory"] == {"permanent": 3, "temporary": 6}
    assert "+1 permanent Glory: The hunt" in window.text
    window.click("Temporary Glory")
    window.type("2\n")
    assert state(window.table, "renown")["glory"] == {"permanent": 3, "temporary": 2}


def test_a_spirit_s_wounds_show_on_its_card_against_its_health(window):
    window.click("Spirits", "More for Smog Bane", "Correct…", "Health")
    window.type("5\n")
    window.type("ars")
    assert "Smog Bane 1 of 5 wounds" in window.text


def test_pocket_sheets_are_printed_from_the_cast_page(window, tmp_path):
    window.run(troupe(3))
    window.click("Cast", "Pocket sheets", "Everyone, on Letter")
    paste(window, str(tmp_path / "pack.pdf"))
    window.press("Enter")
    assert [round(page.mediabox.height) for page in PdfReader(tmp_path / "pack.pdf").pages] == [792, 792]


def test_a_gift_s_form_reads_a_name_written_as_on_a_sheet(window):
    window.click("Traits", "+ Gift")
    window.type("Howl (intermediate, 1 Rage, Social)\n")
    assert "Howl (Gift, Rank 3, 1 Rage, Social Challenge" in window.text
