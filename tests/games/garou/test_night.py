from tests.playing import replies

from . import night


def test_the_night_in_the_terminal(tmp_path):
    lines = []
    for number, sheet in enumerate(night.SHEETS):
        (tmp_path / f"{number}.txt").write_text(sheet, encoding="utf-8")
        lines.append(f"read-sheet {tmp_path / f'{number}.txt'}")
    lines += [line for typed, _ in night.STEPS for line in typed.split("; ")]
    script = "\n".join(lines + night.LAST_LINES)
    said = replies("--game", "garou", "--save", tmp_path / "night.garou", "--disc", "manual", script=script)
    assert [reply["say"] for reply in said if not reply["ok"]] == []
    night.check(*said[-len(night.LAST_LINES) :])
