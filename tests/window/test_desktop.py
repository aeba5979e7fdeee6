"""The window among other programs: its first size, and a failure when there is no console."""

import pytest

from loup_garou.core.refusals import Refusal
from loup_garou.table.library import Library
from loup_garou.window import app, failures

from ..third_game.well import LISTING


@pytest.mark.parametrize("desktop", [(800, 600), (1024, 600), (1280, 800), (1366, 768), (1920, 1080), (3840, 2160)])
def test_the_first_size_fits_the_screen_with_a_title_and_a_task_bar(launch, mocker, desktop):
    mocker.patch("pygame.display.get_desktop_sizes", return_value=[desktop])
    window = launch(size=None, games=[LISTING])
    width, height = window.app.window.size
    assert 0.6 * desktop[0] < width < desktop[0]
    assert height <= desktop[1] - 80
    assert window.faults(allow_cut=False) == []


@pytest.mark.parametrize("has_console", [True, False])
def test_a_refusal_at_start_gets_a_box_only_where_there_is_no_console(tmp_path, mocker, has_console):
    mocker.patch.object(failures, "_HAS_CONSOLE", has_console)
    box = mocker.patch("pygame.display.message_box")
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear all", encoding="utf-8")
    with pytest.raises(Refusal):
        app.run(Library([LISTING]), letter, None, "manual")
    assert ["letter.txt" in call.args[1] for call in box.call_args_list] == ([] if has_console else [True])


def test_an_unforeseen_failure_at_start_is_logged_too(home, mocker):
    mocker.patch.object(failures, "_HAS_CONSOLE", False)
    mocker.patch("pygame.font.init", side_effect=OSError("no fonts"))
    box = mocker.patch("pygame.display.message_box")
    with pytest.raises(OSError, match="no fonts"):
        app.run(Library([LISTING]), None, None, "manual")
    assert "errors.log" in box.call_args.args[1]
    assert "no fonts" in (home / "errors.log").read_text(encoding="utf-8")
