import re

import pytest
from pypdf import PdfReader

from loup_garou.games.gamebook.rules.skills import SKILLS, Effect, Skill
from loup_garou.games.gamebook.rules.things import SLOTS
from loup_garou.paper.export import export

from ...playing import play, run


def exported(table, out):
    done = run("export", "--save", table.save.path, out)
    assert (done.returncode, done.stderr) == (0, b"")
    return out


def printed(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_the_pdf_holds_the_sheet_while_the_game_is_still_open(table, tmp_path):
    play(table, "new Darkstalker; take Épée slot=weapon strength=2 equipped; note Page {nb} of (a) \\ 狼; gold 35")
    front, back = printed(exported(table, tmp_path / "sheet.PDF"))
    assert all(text in front for text in ("Eoras, Darkstalker", "4 base + 2 Épée", "35"))
    assert all(text in back for text in ("Poisoned Bite", "Page {nb} of (a) \\ ?"))


def test_an_overfull_sheet_runs_on_to_more_pages(table, tmp_path):
    long = "W" * 70
    play(table, f"new {long}; bag-size 99; squares 999 30; companion {long} bonus={'word ' * 39}")
    play(table, "; ".join(f"take {long} slot={slot} strength=99 defense=99 equipped" for slot in SLOTS))
    play(table, "; ".join(f"take Thing {number}; note Clue {number} {long * 3}" for number in range(99)))
    text = "".join(printed(exported(table, tmp_path / "sheet.pdf")))
    assert all(f"Thing {number}" in text and f"Clue {number}" in text for number in range(99))


def test_the_map_shows_every_panel_once_however_many_pages_it_takes(table, tmp_path):
    play(table, "counter Arrows 12; panel 1001; road 7777 needs the horn; fight hp=1 strength=0; leave")
    play(table, "; ".join(f"panel {panel}; jump 1001" for panel in range(1002, 1060)))
    _, back, *map_pages = printed(exported(table, tmp_path / "sheet.pdf"))
    drawn, listed = "\n".join(map_pages).split("Roads left to take")
    assert len(map_pages) > 1
    assert sorted(re.findall(r"\d{4}", drawn)) == [*map(str, range(1001, 1060)), "7777"]
    assert "59 panels seen. 1 road left to take." in drawn
    assert "1001 › 7777: needs the horn" in listed
    assert "Arrows 12" in back


def test_a_new_skill_row_is_offered_played_and_printed(table, tmp_path, monkeypatch):
    row = Skill("hail", "Hail", "survivor", 4, "snowflake-1", Effect.DAMAGE, 9, mp_cost=2, key="J")
    monkeypatch.setitem(SKILLS, row.id, row)
    play(table, "skill-points 4; learn animal husbandry; learn street thief; learn lucky; fight hp=50 strength=1")
    for group in ("skill", "attack"):
        (offer,) = [offer for offer in table.offers() if (offer.group, offer.label) == (group, "Hail")]
        assert table.do(offer.command).ok
    assert "9 spell + 2 spin = 11" in play(table, "2")
    assert "Hail (learned): 9 + spin damage for 2 MP." in play(table, "skills")
    export(table, tmp_path / "sheet.pdf")
    assert "Hail" in printed(tmp_path / "sheet.pdf")[1]


@pytest.mark.parametrize(("out", "cause"), [("sheet.txt", ".pdf or .json"), ("nowhere/sheet.pdf", "cannot be written")])
def test_a_bad_target_is_named(table, tmp_path, out, cause):
    done = run("export", "--save", table.save.path, tmp_path / out)
    assert (done.returncode, cause in done.stderr.decode()) == (1, True)


def test_export_neither_creates_nor_overwrites_a_save(tmp_path):
    save = tmp_path / "game.json"
    assert b"does not exist" in run("export", "--save", save, tmp_path / "out.pdf").stderr
    run("play", "--save", save)
    assert b"the save itself" in run("export", "--save", save, save).stderr
