"""Every page, menu and form, empty and overfull."""

import pytest

from loup_garou.games.garou.rules.catalogue import CHAPTER
from loup_garou.games.garou.rules.character import Trait
from loup_garou.games.garou.rules.design import Design, Passage, Refill, Trial
from loup_garou.paper.export import Pocket, export
from loup_garou.table.table import Reply
from loup_garou.window.command_form import command_form
from loup_garou.window.kit import Form, Menu
from tests.games.gamebook.test_printed import printed
from tests.garou import LOSE, WIN, new, overfull, state
from tests.playing import play

PAGES = ["Sheet", "Traits", "Renown", "Fetishes", "Spirits", "Cast", "Table"]
EMPTY = new(rage=0, gnosis=0, willpower=0, physical=0, social=0, mental=0)
# What these show in the terminal, the pages show at all times. Two presses of a sign make a `throw`.
SHOWN_ANYWAY = {"odds", "spirits", "catalogue", "table", "throw", "characters", "ledger"}
TESTED_APART = {"new", "read-sheet", "spin"}  # the page for a new character, and the Disc
NOT_THE_GAME_S = {*PAGES, "Notes", "History", "Menu", "Undo", "Redo", "Disc status", "Flick the Disc", "Close"}


@pytest.mark.parametrize("script", [EMPTY, overfull()], ids=["empty", "overfull"])
@pytest.mark.parametrize(("size", "text_size"), [((1024, 640), "Largest"), ((1280, 800), "Normal")])
def test_nothing_overlaps_runs_off_or_is_hard_to_read(launch, tmp_path, script, size, text_size):
    window = launch(tmp_path / "w", "garou", size=size, text_size=text_size)
    window.run(f"{script}; note Seen")
    for page, then in zip(
        PAGES, ["next turn", "challenge rage vs=9", "sign rock", "sign paper", *["note ."] * 3], strict=True
    ):
        window.click(page)
        assert window.faults() == [], page
        window.run(then)
    window.click("Cast", "New character")
    window.press("Enter")
    window.ui.focus = None  # a caret would count as a label's background
    assert window.faults() == []


def explore(window, seen):
    """Press each control in view once, and each control of the menus and forms that open."""
    ui = window.ui
    outer = list(ui.dialogs)
    for action in [control.action for control in ui.controls]:
        name = (outer[-1].title if outer else "", action.name.strip("0123456789 "))
        if (
            name in seen
            or action.why_not
            or action.name in (*NOT_THE_GAME_S, "New character", "Make your own", "Import", "Pocket sheets")
        ):
            continue
        seen.add(name)
        action.run()
        window.step()
        if ui.dialogs and ui.dialogs != outer:
            ui.focus = None  # a caret beside one digit would count as its background
            assert window.faults() == [], name
            if isinstance(ui.dialogs[-1], Menu) or action.label == "Gain":
                explore(window, seen)
            elif isinstance(form := ui.dialogs[-1], Form):
                for button in (ui.find("Submit").action, *form.others):
                    button.run()
        ui.close()
        for dialog in outer:
            ui.open(dialog)


def test_every_command_has_a_control_and_every_dialog_is_readable(launch, tmp_path, mocker):
    window = launch(tmp_path / "w", "garou", size=(1024, 640), text_size="Largest")
    table, used, seen = window.table, set(), set()

    def note_instead(*commands):
        used.update(command.verb for command in commands)
        return Reply(True, [])

    def note_the_form(unfilled, *arguments, **options):
        used.add(unfilled.kind.verb)
        return command_form(unfilled, *arguments, **options)

    mocker.patch("loup_garou.window.controller.command_form", note_the_form)

    fetishes = ("heart of the spirit", "wise bag", "key to the umbra")
    scenes = [
        "; ".join(f"gain {item}; attune {item}; {WIN}; activate {item}; {WIN}" for item in fetishes)
        + "; store heart of the spirit pool=rage; add-scar; renown glory 20; sands sleep; rank 5; notice; rank 4"
        + "; table-set gauntlet park value=7; needs 5 total=0; physical -1"
        + f"; remark Tall; gain Klaive gnosis=6; spirit Wisp rage=1 gnosis=1 willpower=1 banished; {new()}; as Maren",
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
    own = {verb.verb for verbs in table.game.commands.values() for verb in verbs}
    assert own - used - TESTED_APART == SHOWN_ANYWAY


def test_an_attribute_of_zero_says_that_it_has_no_traits(launch, tmp_path):
    window = launch(tmp_path / "w", "garou")
    window.run(new(social=0))
    assert (window.text.count("no Traits"), window.text.count("none lost")) == (1, 2)


def test_a_new_row_of_the_catalogue_works_on_every_page(launch, tmp_path, mocker):
    drum = Design(
        id="moot-drum",
        name="Moot Drum",
        level=2,
        gnosis=5,
        text="It rouses the pack.",
        icon="shouting",
        short_names=("drum",),
        charges=2,
        scenes=1,
        heals=True,
        lends=(Trait("social", "Rousing"),),
        refill=Refill("rage", 2),
        passage=Passage(eases=1, passenger_gnosis=1),
        trial=Trial("{} hears the drum", "willpower", "It sends {} away.", "It leaves {} be.", banishes=True),
    )
    mocker.patch.dict(CHAPTER, {drum.id: drum})
    window = launch(tmp_path / "w", "garou")
    window.run("rage 1; damage 2 lethal")
    window.click("Fetishes", "Gain")
    window.enter("Moot Drum", "Moot Drum")
    window.type("trsi3g")
    assert state(window.table, "rage", "social", "effects") == (3, 6, ["moot-drum"])
    assert state(window.table, "wounds")["lethal"] == 1
    window.click("Moot Drum, for this scene", "Its test, against Smog Bane", "Rock", "Scissors")
    assert window.state.spirits[0].banished
    for page in PAGES:
        window.click(page)
        assert window.faults() == [], page
    assert "Moot Drum (id 3; attuned, 1 use left)" in play(window.table, "sheet")
    for name, pocket in (("full", None), ("pocket", Pocket())):
        export(window.table, tmp_path / f"{name}.pdf", pocket=pocket)
        assert "Moot Drum" in "".join(printed(tmp_path / f"{name}.pdf"))
