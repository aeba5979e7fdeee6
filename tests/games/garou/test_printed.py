from tests.games.gamebook.test_printed import exported, printed
from tests.garou import overfull
from tests.playing import play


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
