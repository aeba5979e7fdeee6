import json

import pytest

from loup_garou.core.refusals import Refusal
from loup_garou.table import importing
from loup_garou.table.exporting import as_json

from ..playing import LIBRARY, play, replies, run

pytestmark = pytest.mark.system


@pytest.fixture
def exported(path):
    with LIBRARY.open(path, writable=False) as table:
        path.with_suffix(".json").write_bytes(as_json(table))
    return path.with_suffix(".json")


def imported(file):
    return LIBRARY.open(importing.import_file(LIBRARY, file).path)


def test_export_import_and_export_give_the_same_file_and_the_same_game(path, tmp_path):
    first, new, second = tmp_path / "first.json", tmp_path / "new.garou", tmp_path / "second.json"
    assert run("export", "--save", path, first).returncode == 0
    assert run("import", first, "--save", new).returncode == 0
    assert run("export", "--save", new, second).returncode == 0
    assert first.read_bytes() == second.read_bytes()
    script = "notes\nold-notes\nbranches\nruns\ntrail\nredo\nundo\nundo\ntitle Grey\nlog 99"
    assert replies("--save", new, script=script) == replies("--save", path, script=script)


def test_neither_export_nor_import_replaces_a_file_unasked(path, exported):
    before = exported.read_bytes(), path.read_bytes()
    for done in (run("export", "--save", path, exported), run("import", exported, "--save", path)):
        assert (done.returncode, b"already exists" in done.stderr) == (1, True)
    assert (exported.read_bytes(), path.read_bytes()) == before
    exported.write_text("old")
    assert run("export", "--save", path, exported, "--replace").returncode == 0
    assert exported.read_bytes() == before[0]


def test_text_stays_text(table, tmp_path):
    note = r'C:\u0000\back "{0}" %s 狼'
    play(table, f"note {note}")
    (tmp_path / "x.json").write_bytes(as_json(table))
    with imported(tmp_path / "x.json") as again:
        assert play(again, "notes") == f"1. {note}"


def test_a_name_is_kept_only_if_the_player_gave_it(path, exported):
    with imported(exported) as table:
        play(table, "title Grey")
        assert str(table.name) == "Eoras, Grey"
        table.history.rename("Sunday")
        exported.write_bytes(as_json(table))
    with imported(exported) as table:
        assert table.name == "Sunday"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_is_the_same_game(exported, encoding):
    clean = exported.read_bytes()
    exported.write_text(json.dumps(json.loads(clean), indent="\t"), encoding=encoding, newline="\r\n")
    with imported(exported) as table:
        assert as_json(table) == clean


SPOILERS = {
    "newer": (lambda game: game.update(format=3), "newer"),
    "chess": (lambda game: game.update(game="chess"), "does not know"),
    "no steps": (lambda game: game.pop("steps"), "`steps`"),
    "edited sheet": (lambda game: game["sheet"].update(gold=999), "`sheet` is not the one"),
    "circle": (lambda game: game["steps"][5].update(parent=5), r"`steps\[5\]` follows no earlier"),
    "second start": (lambda game: game["steps"][5].pop("parent"), r"`steps\[5\]` follows no earlier"),
    "return to the future": (lambda game: game["steps"][5].update(returned_to=5), r"`steps\[5\]`"),
    "cursor astray": (lambda game: game.update(cursor=9999), "`cursor` and `tip`"),
    "tip astray": (lambda game: game.update(tip=game["cursor"]), "`cursor` and `tip`"),
    "bad old sheet": (lambda game: game["steps"][0]["sheet"].update(hp="ten"), "Expected `int`"),
    "bad event": (lambda game: game["steps"][5].update(events=[{"kind": "party"}]), "party"),
    "bad note": (lambda game: game["lessons"][0]["entries"][0]["fact"].pop("text"), "`text`"),
    "escape": (lambda game: game.update(player="\x1b[2J"), "control character"),
    "bad lesson": (lambda game: game["lessons"][0].update(withdraws=[9]), "names no earlier lesson"),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_spoiled_export_is_refused_with_its_cause_and_creates_nothing(exported, spoiler):
    spoil, cause = SPOILERS[spoiler]
    game = json.loads(exported.read_bytes())
    spoil(game)
    exported.write_text(json.dumps(game))
    with pytest.raises(Refusal, match=f"my game.json .*{cause}"):
        imported(exported)
    assert LIBRARY.entries() == []


@pytest.mark.parametrize("content", [b"", b"[]", b'{"format": 2, "ga', b"\xff\x00\xfe", b"[" * 100_000], ids=len)
def test_what_is_no_export_is_named(tmp_path, content):
    (tmp_path / "x.json").write_bytes(content)
    with pytest.raises(Refusal, match=r"x\.json is not a JSON export"):
        imported(tmp_path / "x.json")


def test_a_file_past_the_limit_or_missing_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"x\.json cannot be read"):
        imported(tmp_path / "x.json")
    with (tmp_path / "x.json").open("wb") as file:
        file.truncate(importing.MOST_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(Refusal, match="larger than the limit of 80 MB"):
        imported(tmp_path / "x.json")
