"""One page on which a whole character is typed in, or pasted."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from ....core.commands import Missing
from ....core.fields import Field
from ....core.messages import Text
from ....core.refusals import Refusal
from ....core.values import tidy
from ....core.words import fold
from ....window.kit import (
    BODY,
    BUTTON,
    CAPS,
    FILL,
    ITALIC,
    TITLE,
    Action,
    Box,
    Share,
    Space,
    Stack,
    TextField,
    Ui,
    button,
    button_width,
    scrolling,
)
from .. import sheet_text
from ..rules.english import counted
from ..rules.making import NewCharacter as New
from .controls import Troupe

# Rows of short fields, each with its share of the width and what it shows while empty.
_SHORT_ROWS: tuple[dict[Field[Any], tuple[float, str]], ...] = (
    {
        New.name: (2, ""),
        New.breed: (1, "homid"),
        New.auspice: (1, "ahroun"),
        New.tribe: (1.5, ""),
        New.rank: (1, "Cliath"),
        New.pack: (1.5, ""),
        New.totem: (1, ""),
    },
    {
        New.rage: (1, ""),
        New.gnosis: (1, ""),
        New.willpower: (1, ""),
        New.glory: (1, "2, or 2/6"),
        New.honor: (1, ""),
        New.wisdom: (1, ""),
        New.xp: (1, ""),
        New.player: (1.5, ""),
        New.allergy: (1.3, "silver"),
        New.date: (1.3, ""),
    },
)
_LISTS: dict[Field[Any], str] = {
    New.physical: "Tough x3, Quick x2, Brawny. Or only a number",
    New.social: "Commanding, Intimidating x2",
    New.mental: "Alert x2, Wily",
    New.negatives: "Tactless, Impatient",
    New.abilities: "Brawl x3, Survival 2, Primal-Urge",
    New.gifts: "Razor Claws (basic, 1 Rage), Mother's Touch (basic, 1 Gnosis, static Mental 7)",
    New.rites: "Rite of Cleansing (basic)",
    New.backgrounds: "Kinfolk x2, Totem 3",
    New.merits: "Luck (3)",
    New.flaws: "Nightmares (1)",
    New.fetishes: "Gaia's Poultice (attuned), Clear Water x2, Klaive (level 4, Gnosis 6)",
    New.remarks: "Anything else",
}
_ORDER = [*(field for row in _SHORT_ROWS for field in row), *_LISTS]
_ATTRIBUTES = (New.physical, New.social, New.mental)
_LABEL = 132
_ADVICE = "Tab moves on and Enter adds the character. Paste a whole sheet into any field, or drop a text file here."


class EntryPage:
    """What was typed stays until the character is added, even if the page is left."""

    def __init__(self, troupe: Troupe, leave: Callable[[bool], None]) -> None:
        self._troupe = troupe
        self._leave = leave  # told whether to go to the sheet, or else back to the cast
        examples = {field: example for row in _SHORT_ROWS for field, (_, example) in row.items()} | _LISTS
        self._fields = {field: TextField(field.label, "", examples[field], f"Field {field.name}") for field in _ORDER}
        self._faults: dict[Field[Any], Text] = {}
        self._problem: Text = ""
        self._news = ""
        self._clear()

    def enter(self) -> None:
        if self._troupe.state.clock.dated:
            self._fields[New.date].set("")
        self._focus(New.name)

    def _focus(self, field: Field[Any]) -> None:
        self._troupe.ui.focus_on(self._fields[field].id)

    def _clear(self) -> None:
        for each in self._fields.values():
            each.set("")
        if not self._troupe.state.clock.dated:
            self._fields[New.date].set(str(datetime.date.today()))
        self._faults = {}
        self._problem = self._news = ""

    def take(self, sheet: str) -> None:
        """Fill the page from a whole sheet."""
        try:
            texts = sheet_text.read(sheet)
        except Refusal as refusal:
            self._problem = refusal.reason
            return
        if not texts:
            self._problem = "There is no text to read a sheet from."
            return
        self._clear()
        for field, text in texts.items():
            self._fields[field].set(text)
        self._news = f"{counted(len(texts), 'field')} filled in. Check them, then press Enter."
        self._check()

    def _paste(self) -> None:
        self.take(pygame.scrap.get_text())

    def _text(self, field: Field[Any]) -> str:
        """The start of a breed or an auspice will do."""
        typed = self._fields[field].text
        whole = [choice.word for choice in field.value.choices if choice.word.startswith(fold(typed))]
        return whole[0] if len(whole) == 1 else typed

    def _fault(self, field: Field[Any]) -> Text | None:
        try:
            if text := tidy(self._text(field)):
                field.value.read(text, field.label)
            elif field.required:
                raise Missing(field, "")
        except Refusal as refusal:
            return refusal.reason
        return None

    def _check(self) -> bool:
        """Mark every field that is at fault, and go to the first."""
        faults = {field: self._fault(field) for field in _ORDER}
        self._faults = {field: fault for field, fault in faults.items() if fault}
        self._problem = ""
        self._focus(next(iter(self._faults), New.name))
        return not self._faults

    def _add(self) -> None:
        if not self._check():
            return
        self._problem = self._troupe.submit(New.from_text({field: self._text(field) for field in _ORDER})) or ""
        if not self._problem:
            self._clear()
            self._leave(True)

    def _ask_briefly(self) -> None:
        """For the mouse alone."""
        self._leave(True)
        needed: list[Field[Any]] = [New.name, New.breed, New.auspice, *_ATTRIBUTES, New.rage, New.gnosis, New.willpower]
        self._troupe.form("New character", New, only=needed, button="Begin").run()

    def _on_key(self, key: str) -> bool:
        if key == "Enter":
            self._add()
        elif key in ("Ctrl+V", "Shift+Insert") and "\n" in pygame.scrap.get_text().strip():
            self._paste()
        else:
            return False
        return True

    def draw(self, ui: Ui, box: Box) -> None:
        self._faults = {field: fault for field in self._faults if (fault := self._fault(field))}
        head, body, foot = box.stack(TITLE.leading, FILL, BUTTON)
        self._draw_head(ui, head)
        with scrolling(ui, "the new character", body, Space.XS) as stack:
            for row in _SHORT_ROWS:
                self._draw_short_fields(stack, row)
            for field in _LISTS:
                self._draw_list(stack, field)
        self._draw_foot(ui, foot)

    def _draw_head(self, ui: Ui, box: Box) -> None:
        tools = [
            Action("Paste a sheet", self._paste, icon="scroll-unfurled"),
            Action("Clear", self._clear),
            Action("Short form", self._ask_briefly, hint="Only what is needed, with keys on the screen"),
            Action("Back to the cast", partial(self._leave, False)),
        ]
        title, *cells = box.row(FILL, *(button_width(ui, tool) for tool in tools))
        ui.text("A New Character", title, TITLE)
        for cell, tool in zip(cells, tools, strict=True):
            button(ui, cell.band(BUTTON), tool)

    def _draw_label(self, ui: Ui, box: Box, field: Field[Any]) -> None:
        colors = ui.palette
        color = colors.accent if field.required else colors.soft
        ui.text(field.label, box, CAPS, colors.bad if field in self._faults else color)

    def _draw_field(self, ui: Ui, box: Box, field: Field[Any]) -> None:
        typed = self._fields[field]
        typed.draw(ui, box, self._on_key, ghost=self._text(field)[len(typed.text) :])
        if field in self._faults:
            ui.plate(box, None, ui.palette.bad, 8, 2)

    def _draw_short_fields(self, stack: Stack, row: dict[Field[Any], tuple[float, str]]) -> None:
        cells = stack.row(CAPS.leading + BUTTON, *(Share(share) for share, _ in row.values()))
        for cell, field in zip(cells, row, strict=True):
            label, box = cell.stack(CAPS.leading, FILL, gap=0)
            self._draw_label(stack.ui, label, field)
            self._draw_field(stack.ui, box, field)
        stack.skip(Space.XS)

    def _draw_list(self, stack: Stack, field: Field[Any]) -> None:
        ui = stack.ui
        label, box = stack.row(BUTTON, _LABEL, FILL)
        self._draw_label(ui, label, field)
        if field in _ATTRIBUTES and not self._fault(field):
            count = len(field.value.read(tidy(self._text(field)), field.label))
            ui.text(str(count), label, BODY, ui.palette.soft, "right")
        self._draw_field(ui, box, field)

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        add = Action("Add to the cast", self._add)
        words, cell = box.row(FILL, button_width(ui, add))
        if problem := next(iter(self._faults.values()), self._problem):
            ui.text(problem, words, BODY, ui.palette.bad)
        else:
            ui.text(self._news or _ADVICE, words, ITALIC, ui.palette.soft)
        button(ui, cell, add, "primary")
