import pytest
from pypdf import PdfReader

from loup_garou.core.refusals import Refusal
from loup_garou.paper.export import Pocket, export
from loup_garou.paper.page import Page
from tests.games.gamebook.test_printed import exported, printed
from tests.garou import overfull, state, troupe
from tests.playing import LIBRARY, play, run


def test_the_pdf_holds_the_sheet(table, tmp_path):
    play(table, "trait social Éloquent; form crinos; damage 9 lethal; gain tear of renewal; note Ask the elders")
    text = "".join(printed(exported(table, tmp_path / "sheet.pdf")))
    wanted = (
        "Anna",
        "Éloquent",
        "7 Physical + 8 Crinos",
        "Mortally Wounded",
        "Superficial",
        "7 uses left",
        "Ask the elders",
    )
    assert [each for each in wanted if each not in text] == []


def test_an_overfull_sheet_runs_on_to_more_pages(table, tmp_path):
    play(table, overfull())
    text = "".join(printed(exported(table, tmp_path / "sheet.pdf")))
    assert all(each in text for each in ("Trait29", "31. Chart", "Wise Bag", "Celestine", "28 October 2031"))


@pytest.mark.parametrize(
    ("options", "size", "names"),
    [
        (["--pocket"], (595, 842), [["Bram Two-Rivers"]]),
        (["--pocket", "--all", "--paper", "Letter"], (612, 792), [["Anna", "Ansa Ironjaw"], ["Bram Two-Rivers"]]),
    ],
)
def test_a_pocket_sheet_takes_half_a_page(table, tmp_path, options, size, names):
    play(table, troupe(2))
    done = run("export", "--save", table.save.path, tmp_path / "pocket.pdf", *options)
    assert (done.returncode, done.stderr) == (0, b"")
    pages = PdfReader(tmp_path / "pocket.pdf").pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    texts = [page.extract_text() for page in pages]
    assert [[name for name in state(table, "characters") if name in text] for text in texts] == names
    assert all(each in texts[-1] for each in ("Tough", "Razor Claws (1 Rage)", "Klaive (6)", "Kinfolk x2", "14 XP"))
    assert "continued" not in "".join(texts)


def test_a_pocket_sheet_has_a_box_for_each_thing_to_spend_and_keeps_to_the_paper(table, tmp_path, mocker):
    box = mocker.spy(Page, "box")
    export(table, tmp_path / "plain.pdf", pocket=Pocket())
    assert box.call_count == (5 + 3 + 4) + 9 + (7 + 5 + 3) + (4 + 8 + 8 + 5)
    play(table, overfull())
    export(table, tmp_path / "overfull.pdf", pocket=Pocket("letter"))
    assert all(5 < call.args[1] < 207 and 5 < call.args[2] < 274 for call in box.call_args_list)
    assert "continued" in "".join(printed(tmp_path / "overfull.pdf"))


def test_a_pocket_sheet_is_refused_where_there_is_none(table, tmp_path):
    with pytest.raises(Refusal, match=r"end in \.pdf"):
        export(table, tmp_path / "pocket.json", pocket=Pocket())
    with LIBRARY.open(tmp_path / "book.garou") as book, pytest.raises(Refusal, match="no pocket sheet"):
        export(book, tmp_path / "pocket.pdf", pocket=Pocket())
