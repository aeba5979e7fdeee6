"""Every page, menu and form, empty and overfull."""

import pytest

from loup_garou.window.kit.dialogs import Menu
from loup_garou.window.kit.form import Form
from tests.garou import LOSE, WIN, new, overfull

PAGES = ["Sheet", "Traits", "Renown", "Fetishes", "Spirits", "Table", "Notes"]
EMPTY = new(rage=0, gnosis=0, willpower=0, physical=0, social=0, mental=0)
# What these show in the terminal, the pages show at all times. Two presses of a sign make a `throw`.
SHOWN_ANYWAY = {"odds", "spirits", "catalogue", "table", "throw"}


@pytest.mark.parametrize("script", [EMPTY, overfull()], ids=["empty", "overfull"])
@pytest.mark.parametrize(
    ("size", "text_size"), [((1024, 640), "Largest"), ((1280, 800), "Normal"), ((3840, 2160), "Normal")]
)
def test_nothing_overlaps_runs_off_or_is_hard_to_read(launch, tmp_path, script, size, text_size):
    window = launch(tmp_path / "w", "garou", size=size, text_size=text_size)
    window.run(f"{script}; note Seen")
    for page, then in zip(
        PAGES, ["next turn", "challenge rage vs=9", "sign rock", "sign paper", *["note ."] * 3], strict=True
    ):
        window.click(page)
        assert window.faults() == [], page
        window.run(then)


def explore(window, seen):
    """Press each control in view once, and each control of the menus and forms that open."""
    ui = window.ui
    outer = list(ui.dialogs)
    for action in [control.action for control in ui.controls]:
        name = (outer[-1].title if outer else "", action.label.strip("0123456789 "))
        if name in seen or action.why_not or action.label in (*PAGES, "Quit", "Games", "Set up the Disc", "Settings"):
            continue
        if action.label in ("Undo", "Redo", "Full screen", "On-screen Disc", "Flick the Disc", "Close"):
            continue
        seen.add(name)
        action.run()
        window.step()
        if ui.dialogs and ui.dialogs != outer:
            ui.focus = None  # a caret beside one digit would count as its background
            assert window.faults() == [], name
            if isinstance(ui.dialogs[-1], Menu) or action.label == "Gain":
                explore(window, seen)
            elif isinstance(form := ui.dialogs[-1], Form) and "Export" not in action.label:
                for button in (ui.find("Submit").action, *form.others):
                    button.run()
        ui.close()
        for dialog in outer:
            ui.open(dialog)


def test_every_command_has_a_control_and_every_dialog_is_readable(launch, tmp_path, mocker):
    window = launch(tmp_path / "w", "garou", size=(1024, 640), text_size="Largest")
    table, used, seen = window.table, set(), set()

    def note_instead(*commands):
        used.update(order.verb for order in commands)
        return table.run("runs")

    fetishes = ("heart of the spirit", "wise bag", "key to the umbra")
    scenes = [
        "; ".join(f"gain {item}; attune {item}; {WIN}; activate {item}; {WIN}" for item in fetishes)
        + "; store heart of the spirit pool=rage; add-scar; renown glory 20; sands sleep; rank 5; notice; rank 4"
        + "; table-set gauntlet park value=7; needs 5 total=0; physical -1",
        "challenge physical vs=1",
        f"{LOSE}",
        "damage 8 lethal",
    ]
    for scene in scenes:
        window.run(scene)
        spy = mocker.patch.object(table, "do", note_instead)
        for page in PAGES:
            window.click(page)
            for _ in range(9):
                window.step()
                explore(window, seen)
                window.step()
                window.point(200, 300)
                window.wheel(-6)
            window.wheel(99)
        mocker.stop(spy)
    own = {verb.name for verbs in table.game.verbs.values() for verb in verbs}
    assert own - used == SHOWN_ANYWAY


def test_an_attribute_of_zero_says_that_it_has_no_traits(launch, tmp_path):
    window = launch(tmp_path / "w", "garou")
    window.run(new(social=0))
    assert (window.text.count("no Traits"), window.text.count("none lost")) == (1, 2)
