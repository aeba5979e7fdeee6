"""A game's screen: its pages at the left, and at the right the Disc, its card and actions, the log and the commands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from ..core.messages import Text, msg, sentences
from ..core.offers import Unfilled
from ..disc.spinner import Verdict
from ..table.commands.notes import NamePlayer
from ..table.table import Reply
from .animations import Banner
from .chronicle import Chronicle
from .command_bar import CommandBar
from .controller import Controller
from .dial import Dial
from .exporting import export_action
from .history_page import Branches
from .keys_dialog import KeyHelp
from .kit import (
    BOLD,
    CHIP,
    FIELD,
    FILL,
    ITALIC,
    Action,
    Box,
    Choices,
    Form,
    Space,
    Stack,
    Ui,
    key_label,
    scrolling,
    surface,
)
from .notes import Notes, new_note
from .screen import Page, Screen
from .spins import Spins

_PIPS = ("4", "08", "048", "0268", "02468", "023568")  # of a die's faces, on a grid of nine
_FACES = range(1, 7)
_CAPTION = 44


class GameScreen[S](Screen):
    face_names: ClassVar[Mapping[int, Text]] = {}  # carved on the Disc

    def __init__(self, controller: Controller[S]) -> None:
        super().__init__(controller.shell)
        self.controller = controller
        self.table = controller.table
        self.title = self.table.listing.title
        self.spins = Spins(controller)
        self.dial = Dial(self.shell.spinner, self.face_names)
        self.chronicle = Chronicle(controller)
        self.command_bar = CommandBar(controller)
        self.notes = Notes(controller)
        self.branches = Branches(controller)
        self._disc_status = self.shell.spinner.status
        self._moving = False
        controller.listeners.append(self._moved)

    @property
    def state(self) -> S:
        return self.table.state

    @property
    def with_a_die(self) -> bool:
        return self.shell.spinner.status.kind == "manual"

    # What a game provides, beside what any screen does. With none of it, the game can already be played.

    def own_pages(self) -> Sequence[Page]:
        """The shell adds its own after them."""
        return [self.paper_page(msg("Sheet"), self._describe)]

    def card(self, ui: Ui, box: Box) -> None:
        """The plate beside the Disc."""

    def actions(self, stack: Stack) -> None:
        """What can be done now. The log gets the room that is left."""
        stack.buttons(*map(self.controller.offered, self.controller.offers()))

    def banners(self) -> Sequence[Banner]:
        """Of those whose cue a move has, the first is shown."""
        return []

    def ways_back(self, stack: Stack) -> None:
        """The game's own part of the History page."""

    def armed_advice(self) -> Text:
        """What a flick will do, while a flick alone makes a move."""
        return msg("Each flick plays the next round.")

    def resting_advice(self) -> Text:
        """Shown under the Disc while no spin is wanted."""
        if self.with_a_die:
            return msg("A move will say when it needs your die.")
        if self.shell.spinner.status.electronic:
            return msg("This Disc is electronic. Twirl its knob when a move asks for a spin.")
        return msg("Flick the Disc when a move asks for a spin.")

    def digits_form(self) -> Action | None:
        """The action whose form takes the digits that are typed while no spin is wanted."""
        return None

    # What all games have in common

    def paper_page(self, label: Text, draw: Callable[[Stack], object], wide: bool = False, badge: Text = "") -> Page:
        """A page that is a sheet of paper, and scrolls if it must."""

        def on_paper(ui: Ui, box: Box) -> None:
            with ui.paper(box, self.theme.paper) as inner, scrolling(ui, Action(label).name, inner) as stack:
                draw(stack)

        return Page(label, on_paper, wide, badge)

    def pages(self) -> Sequence[Page]:
        return [
            *self.own_pages(),
            Page(msg("Notes"), self._draw_notes),
            self.paper_page(msg("History"), self._draw_history),
        ]

    def _describe(self, stack: Stack) -> None:
        stack.title(self.table.name)
        for line in self.table.game.describe(self.state):
            stack.text(line)

    def _draw_notes(self, ui: Ui, box: Box) -> None:
        with ui.paper(box, self.theme.paper) as inner:
            self.notes.draw(ui, inner)

    def _draw_history(self, stack: Stack) -> None:
        stack.title(msg("History"))
        self.ways_back(stack)
        self.branches.draw(stack)

    def _name_the_player(self) -> Action:
        unfilled = Unfilled(NamePlayer, present=(NamePlayer.name.of(self.table.save.head.player),))
        note = msg("It is shown in the list of games, so that everyone can find their own.")
        return self.controller.form(msg("Who is playing?"), unfilled, note=note, button=msg("Save"), icon="person")

    def menu(self) -> Choices:
        return [
            new_note(self.controller),
            self._name_the_player(),
            export_action(self.controller, msg("Export the sheet as PDF"), ".pdf"),
            export_action(self.controller, msg("Export the game as JSON"), ".json"),
            Action(msg("Games"), self.shell.go_home, key="Ctrl+O", icon="bookshelf"),
        ]

    def keys(self) -> list[KeyHelp]:
        return [
            (key_label("Space"), msg("Flick the Disc on the screen")),
            (msg("1 to 6"), msg("Enter a die's roll")),
            ("Ctrl+Z, Ctrl+Y", msg("Undo, redo")),
            ("J", msg("Write a note")),
            ("/", msg("Type a command")),
            (msg("Page Up, Down"), msg("Scroll the Chronicle")),
            ("Ctrl+O", msg("Your games")),
        ]

    # News

    @property
    def _page_is_wide(self) -> bool:
        return self.pages()[self.page].wide

    @property
    def _disc_in_view(self) -> bool:
        return not self.ui.dialogs and not self._page_is_wide

    def update(self) -> None:
        self.spins.keep_request(self._disc_in_view)

    def hear(self, verdicts: list[Verdict]) -> None:
        spinner = self.shell.spinner
        for verdict in verdicts:
            self.spins.hear(verdict, self._disc_in_view)
        same_status = spinner.status == self._disc_status
        only_turned = self._moving and spinner.moving and same_status and not verdicts
        self._disc_status = spinner.status
        self._moving = spinner.moving
        if self._disc_status.problem and not same_status and not verdicts:
            self.spins.last = ""  # the new problem takes its place
        if not (only_turned and self.dial.repaint(self.ui)):
            self.ui.redraw()

    def _moved(self, reply: Reply) -> None:
        self.update()
        if reply.wants_spin:
            self._show_the_disc()
        elif self._page_is_wide and reply.lines:
            self.ui.tell(sentences(*(line.text for line in reply.lines[:3])))

    def _show_the_disc(self) -> None:
        if self._page_is_wide:
            self.turn_to(0)
            self.ui.notice = None

    def _type_a_command(self) -> None:
        self._show_the_disc()
        self.ui.focus_on(self.command_bar.field.id)

    def _type_a_number(self, action: Action, digit: str) -> None:
        self.ui.activate(action)
        match self.ui.dialogs:
            case [Form() as form]:
                form.begin_with(digit)

    # Drawing

    def body(self, ui: Ui, box: Box) -> None:
        controller = self.controller
        page = self.pages()[self.page]
        ui.shortcut(Action(msg("Type a command"), self._type_a_command, key="/"))
        for action in (controller.undo, controller.redo, controller.redo._replace(key="Ctrl+Shift+Z")):
            ui.shortcut(action)
        digits = None if self.spins.wanted else self.digits_form()
        if digits:
            for digit in "123456789":
                ui.shortcut(Action(digit, partial(self._type_a_number, digits, digit), key=digit))
        left, right = box.row(FILL, 0 if page.wide else FILL, gap=Space.L)
        page.draw(ui, left)
        if page.wide:
            self.dial.hide()
        else:
            self._draw_side(ui, right, die_has_keys=not digits)
        controller.animations.draw_banner(ui, left, self.banners())
        controller.animations.draw_fade(ui)

    def disc_size(self, box: Box) -> float:
        share_of_height = 0.41 if box.h > 620 else 0.36
        return min(292, box.w * 0.49, box.h * share_of_height)

    def _draw_side(self, ui: Ui, box: Box, die_has_keys: bool) -> None:
        size = self.disc_size(box)
        top, strip, middle, bar = box.stack(size, _CAPTION, FILL, FIELD, gap=Space.XS)
        disc, card = top.row(size, FILL, gap=Space.M)
        self.dial.draw(ui, disc, self.spins.face, self.spins.wanted)
        self.card(ui, card)
        words, dice = strip.row(FILL, len(_FACES) * (CHIP + 2) - 2)
        self._draw_caption(ui, words)
        for face, cell in zip(_FACES, dice.band(CHIP).columns(len(_FACES), 2), strict=True):
            self._draw_die(ui, cell, face, die_has_keys)
        stack = Stack(ui, middle)
        self.actions(stack)
        self.chronicle.draw(ui, stack.rest)
        self.command_bar.draw(ui, bar)

    def _draw_caption(self, ui: Ui, box: Box) -> None:
        """What a spin would do now, over how the last one went."""
        asks = self.table.prompt or (self.armed_advice() if self.spins.wanted else "")
        words, is_trouble = self._news()
        color = ui.palette.bad if is_trouble else ui.palette.soft
        height = ui.height(words, box.w, ITALIC, most=2)
        if asks and not (is_trouble and height > ITALIC.leading):
            above, below = box.stack(FILL, FILL, gap=0)
            ui.text(asks, above, BOLD, ui.palette.accent)
            ui.text(words, below, ITALIC, color)
        else:
            ui.paragraph(words, box.band(height), ITALIC, color, most=2)

    def _news(self) -> tuple[Text, bool]:
        """The caption's second line, and whether it tells of trouble."""
        spinner = self.shell.spinner
        if spinner.moving:
            return msg("Spinning…"), False
        if self.spins.last:
            return self.spins.last, self.spins.refused
        if problem := spinner.status.problem:
            return problem, True
        if not self.spins.wanted:
            return self.resting_advice(), False
        if self.with_a_die:
            return msg("Press the number that you rolled."), False
        if spinner.status.electronic:
            return msg("Twirl the knob: this Disc is electronic."), False
        return msg("Flick it, or press Space."), False

    def _draw_die(self, ui: Ui, box: Box, face: int, has_key: bool) -> None:
        action = Action(
            msg("Die {face}", face=face),
            partial(self.spins.roll, face),
            None if self.spins.wanted else msg("Nothing is waiting for a spin."),
            str(face) if has_key else "",
            msg("Enter a real die's roll"),
        )
        color = surface(ui, box, action, radius=6)
        inner = box.inset(Space.XS)
        cells = inner.grid(9, 3, inner.h / 3, 0)
        for pip in _PIPS[face - 1]:
            ui.dot(cells[int(pip)].center, 2.2, ui.palette.line if action.why_not else color)
