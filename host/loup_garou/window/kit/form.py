"""A dialog that asks for values. Its own keys make it work with the mouse alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from ...core.messages import Text, msg
from .action import Action
from .box import Space
from .dialogs import Dialog, answers
from .stack import Stack
from .text_field import TextField
from .theme import BODY, CAPS, LARGE
from .ui import Ui
from .widgets import BUTTON, FIELD, ICON, button, button_width, switch

ON, OFF = "on", "off"  # what a switch holds
_DIGITS = "1234567890-+"
_LETTERS = ("qwertyuiop'é", "asdfghjkl,.è", "zxcvbnm?!àç ")
_KEY_FACES = {"-": "−", " ": "_"}
_SIGNS = ("+", "-", "−")
_OK = msg("OK")


class Input(NamedTuple):
    name: str
    label: Text
    kind: Literal["text", "number", "switch", "choice"] = "text"
    value: str = ""
    required: bool = False
    choices: Mapping[str, Text] = {}  # each value, and its label
    placeholder: Text = ""
    signed: bool = False  # a number that may start with a minus


class Form(Dialog):
    """`submit` gets the text of each input that is not blank, and returns what is wrong, or None when done."""

    def __init__(
        self,
        title: Text,
        inputs: Sequence[Input],
        submit: Callable[[Mapping[str, str]], Text | None],
        button: Text = _OK,
        note: Text = "",
        others: Sequence[Action] = (),
    ) -> None:
        super().__init__(title, width=680 if len(inputs) > 1 else 520)
        self.inputs = inputs
        self.submit = submit
        self.button = button
        self.note = note
        self.others = others
        self.fields = {
            each.name: TextField(each.label, each.value, each.placeholder, f"Field {each.name}") for each in inputs
        }
        self.typed = [each for each in inputs if each.kind in ("text", "number")]
        self.problem: Text | None = None
        self.letters = False
        self._digit = ""  # of the key that is being pressed

    def show(self, ui: Ui) -> None:
        ui.open(self, self.fields[self.typed[0].name].id if self.typed else None)

    def begin_with(self, text: str) -> None:
        """As if this had just been typed into the first field."""
        self.fields[self.typed[0].name].begin_with(text)

    def _send(self, ui: Ui) -> None:
        values = {name: field.text for name, field in self.fields.items() if field.text.strip()}
        self.problem = self.submit(values)
        blank = [each for each in self.typed if each.required and each.name not in values]
        if self.problem is None:
            ui.close(self)
        elif blank:
            ui.focus_on(self.fields[blank[0].name].id)
        else:
            for each in self.typed:
                if each.kind == "number":
                    self.fields[each.name].select_all()  # quicker to type again than to mend

    # The inputs

    def body(self, stack: Stack) -> None:
        stack.note(self.note)
        for kind, group in groupby(self.inputs, key=lambda each: each.kind):
            alike = list(group)
            match kind:
                case "switch":
                    self._switches(stack, alike)
                case "choice":
                    for each in alike:
                        stack.label(each.label)
                        stack.choice(each.choices, self.fields[each.name].text, partial(self._choose, each))
                case _:
                    self._typed_in(stack, alike)

    def _typed_in(self, stack: Stack, inputs: Sequence[Input]) -> None:
        ui = stack.ui
        numbers = inputs[0].kind == "number"
        widest = max(ui.width(each.label, CAPS) for each in inputs)
        columns = _columns(stack, widest, min(4, len(inputs)) if numbers else 1)
        cells = stack.grid(len(inputs), columns, CAPS.leading + Space.XS + FIELD)
        for cell, each in zip(cells, inputs, strict=True):
            label, box = cell.stack(CAPS.leading, FIELD, gap=Space.XS)
            ui.text(each.label, label, CAPS, ui.palette.soft)
            field = self.fields[each.name]
            if numbers:
                field.draw(ui, box, self._press, partial(self._type, ui, each), LARGE)
            else:
                field.draw(ui, box)

    def _switches(self, stack: Stack, inputs: Sequence[Input]) -> None:
        widest = max(stack.ui.width(each.label) for each in inputs) + ICON + Space.L
        cells = stack.grid(len(inputs), _columns(stack, widest, 3), BUTTON, 0)
        for cell, each in zip(cells, inputs, strict=True):
            field = self.fields[each.name]
            on = field.text == ON
            switch(stack.ui, cell, Action(each.label, partial(field.set, OFF if on else ON)), on)

    def _choose(self, each: Input, value: str) -> None:
        field = self.fields[each.name]
        field.set("" if value == field.text and not each.required else value)

    def _press(self, key: str) -> bool:
        """In a number the digit row gives digits, though a French keyboard would want Shift for them."""
        self._digit = key if key.isdecimal() else ""
        return False

    def _type(self, ui: Ui, each: Input, text: str) -> None:
        """A space after a number moves on, so that several can be typed as they are read."""
        field = self.fields[each.name]
        following = self.typed[self.typed.index(each) + 1 :]
        digit, self._digit = self._digit, ""
        is_sign = text == "-" and each.signed and field.at_start  # a French keyboard has it under the 6
        if digit and not is_sign:
            field.insert(digit)
        elif text == " " and following and not field.text.endswith(_SIGNS):
            ui.focus_on(self.fields[following[0].name].id)
        else:
            field.insert(text)

    # The problem, the keys on the screen, and the buttons

    def foot(self, stack: Stack) -> None:
        ui = stack.ui
        stack.text(self.problem or "", BODY, ui.palette.bad)
        tools = []
        if self.typed:
            self._keyboard(stack)
            tools.append(Action(msg("Erase"), partial(self._tap, ui, ""), repeats=True))
        if any(each.kind == "text" for each in self.typed):
            tools.append(Action(msg("Letters"), self._toggle_letters))
        send = Action(self.button, partial(self._send, ui), key="Enter", id="Submit")
        others = [self.closing(ui, other) for other in self.others]
        rest = answers(ui, stack.take(BUTTON), send, "primary", others)
        for cell, tool in zip(rest.row(*(button_width(ui, tool) for tool in tools)), tools, strict=True):
            button(ui, cell, tool, tab=False)

    def _keyboard(self, stack: Stack) -> None:
        rows = (_DIGITS, *_LETTERS) if self.letters else (_DIGITS,)
        keys = "".join(rows)
        for cell, key in zip(stack.grid(len(keys), len(_DIGITS), BUTTON, Space.XS), keys, strict=True):
            name = f"Key {key.strip() or 'space'}"
            tap = Action(_KEY_FACES.get(key, key), partial(self._tap, stack.ui, key), id=name, repeats=True)
            button(stack.ui, cell, tap, tab=False)

    def _toggle_letters(self) -> None:
        self.letters = not self.letters

    def _tap(self, ui: Ui, key: str) -> None:
        fields = [self.fields[each.name] for each in self.typed]
        field = next((each for each in fields if each.id == ui.focus), fields[0])
        ui.focus = field.id
        if not key:
            field.press("Backspace")
        else:
            field.insert(key.upper() if field.at_start else key)


def _columns(stack: Stack, widest: float, most: int) -> int:
    return max(1, min(most, int((stack.box.w + Space.S) // (widest * 0.9 + Space.S))))
