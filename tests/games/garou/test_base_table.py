import pytest

from tests.garou import state
from tests.playing import play, refusal


def test_an_edit_changes_the_rule_and_can_be_reset(table):
    play(table, "table-set Healthy-Levels value=4; damage 4 lethal")
    assert state(table, "health") == "healthy"
    play(table, "table-reset healthy levels")
    assert state(table, "health") == "bruised"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("table-set crinos trats value=6", "Did you mean crinos traits"),
        ("table-set crinos traits value=six", "whole number"),
        ("table-set healthy levels value=0", "from 1 to 10"),
        ("table-set frenzy pool value=gnosis", "willpower or rage"),
        ("table-set bruised levels value=1", "too short"),
        ("table-import nowhere.csv", "no file"),
        ("table-export game.garou", ".csv"),
    ],
)
def test_a_bad_edit_names_its_cause(table, line, cause):
    play(table, "wounds lethal 9")
    assert cause in refusal(table, line)


def test_a_file_carries_the_table_and_its_text_stays_text(table, tmp_path):
    file = tmp_path / "base values.csv"
    play(
        table,
        "table-set gauntlet: Café, north value=7; table-set scar Limp value=-1 to run; table-set lupus shift value=9",
    )
    play(table, f"table-set spirit action {'x' * 80} value=1")
    edited = table.state.table
    play(table, f"table-export {file}" + "; undo" * 4)
    assert "'-1 to run" in file.read_text(encoding="utf-8-sig")
    assert "exists" in refusal(table, f"table-export {file}")
    assert "4 changed" in play(table, f"table-import {file}")
    assert table.state.table == edited


@pytest.mark.parametrize(
    "text",
    [
        "name,value\ncrinos traits,6\n",
        "\ufeffName;Value\r\n\r\n;\r\nCrinos  Traits; 6,00\r\n",
        'Our table\n\nnote\tVALUE\tname\nx\t"6"\tcrinos_traits',
    ],
)
def test_a_file_reads_the_same_however_it_is_saved(table, tmp_path, text):
    (tmp_path / "t.csv").write_bytes(text.encode())
    play(table, f"table-import {tmp_path / 't.csv'}; form crinos")
    assert state(table, "physical") == 13


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name,value\nlupus traits,1\ncrinos traits,lots\n", "line 3"),
        (b"name,value\ncrinos traits,6\nCrinos traits,7\n", "twice"),
        (b"name,value\ncrinos traits,6,5\n", "more cells"),
        (b"crinos traits,6\n", "no header"),
        ("name,value\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_file_changes_nothing(table, tmp_path, content, cause):
    (tmp_path / "t.csv").write_bytes(content)
    assert cause in refusal(table, f"table-import {tmp_path / 't.csv'}")
