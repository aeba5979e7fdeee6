"""The page of notes, which every game has."""

from functools import partial
from itertools import accumulate

from ..core.messages import msg, plural
from ..core.notes import Note, notes
from ..core.offers import Unfilled
from ..table.commands.notes import EraseNote, RestoreNote, RewriteNote, WriteNote, old_notes
from .controller import Controller
from .kit import (
    BODY,
    CAPS,
    FIELD,
    FILL,
    LINE,
    Action,
    Box,
    Dialog,
    Form,
    Input,
    Space,
    Stack,
    TextField,
    Ui,
    area,
    button,
    links,
    scrolling,
)

_SEARCH = msg("Search the notes")


def new_note[S](controller: Controller[S]) -> Action:
    return controller.form(msg("Write a note"), WriteNote, button=msg("Save"), key="J", icon="quill-ink")


def edit_note[S](controller: Controller[S], note: Note) -> Action:
    return controller.form(
        msg("Note {number}", number=note.number),
        Unfilled(RewriteNote, fixed=(RewriteNote.number.of(note.number),), present=(RewriteNote.text.of(note.text),)),
        button=msg("Save"),
        others=[controller.untried(msg("Erase the note"), EraseNote(number=note.number))],
    )


class Notes[S]:
    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller
        self.search = TextField(_SEARCH, placeholder=_SEARCH)

    def _found(self, search: str) -> list[Note]:
        return self.controller.cached((Note, search), lambda: notes(self.controller.situation, search)[::-1])

    def draw(self, ui: Ui, box: Box) -> None:
        written = self._found("")
        found = self._found(self.search.text)
        count = plural("{count} note", "{count} notes", len(written))
        if self.search.text:
            count = plural("{found} of {count} note", "{found} of {count} notes", len(written), found=len(found))
        page = Stack(ui, box)
        page.title(msg("Notes"), new_note(self.controller), count)
        self._draw_search(ui, *page.row(FIELD, FILL, FIELD))
        if not found:
            page.skip(Space.XL)
            empty = (
                msg("No note has those words.") if written else msg("Keep your clues here. Undo never removes them.")
            )
            page.note(empty, align="center")
        room = page.rest
        if self.controller.cached(old_notes, lambda: old_notes(self.controller.situation)):
            room, foot = room.stack(FILL, LINE)
            label = msg("Erased and rewritten notes")
            links(
                ui, foot, [Action(label, lambda: ui.open(Dialog(label, self._list_old, 640)))], color=ui.palette.accent
            )
        with scrolling(ui, "the notes", room, gap=0) as stack:
            self._list(stack, found)

    def _draw_search(self, ui: Ui, field: Box, tool: Box) -> None:
        self.search.draw(ui, field)
        if self.search.text:
            label = msg("Clear the search")
            button(ui, tool, Action(label, partial(self.search.set, ""), hint=label), text="×")
        else:
            hint = msg("Search, with keys on the screen")
            button(ui, tool, Action(msg("Search"), self._ask, icon="magnifying-glass", hint=hint), text="")

    def _ask(self) -> None:
        words = Input("words", msg("Words"))
        Form(_SEARCH, [words], lambda typed: self.search.set(typed.get(words.name, ""))).show(self.controller.ui)

    def _list_old(self, stack: Stack) -> None:
        controller = self.controller
        stack.note(msg("Choose one to bring it back."))
        for restore, note in controller.cached(old_notes, lambda: old_notes(controller.situation)).items():
            action = Action(note.text, partial(self._restore, restore))
            stack.line(note.text, msg("Note {number}", number=note.number), action)

    def _restore(self, restore: RestoreNote) -> None:
        self.controller.ui.close()
        self.controller.do(restore)

    def _list(self, stack: Stack, found: list[Note]) -> None:
        ui = stack.ui
        margin = ui.width(msg("Panel {panel}", panel=8888), CAPS) if any(note.panel for note in found) else 0
        width = stack.box.inset(Space.XS).row(FILL, margin)[0].w

        def measure() -> list[float]:
            return [ui.height(note.text, width) + Space.L for note in found]

        heights = self.controller.cached((Notes, self.search.text, width, ui.scale), measure)
        whole = stack.take(sum(heights))
        for note, height, down in zip(found, heights, accumulate(heights, initial=0.0), strict=False):
            row = whole.strip(down, height)
            if not stack.near(row):
                continue
            area(ui, row, edit_note(self.controller, note))
            text, panel = row.inset(Space.XS, Space.S).row(FILL, margin)
            ui.paragraph(note.text, text)
            if note.panel:
                label = msg("Panel {panel}", panel=note.panel)
                ui.text(label, panel.cut_top(BODY.leading)[0], CAPS, ui.palette.soft, "right")
            ui.fill(row.cut_bottom(1)[0], ui.palette.line)
