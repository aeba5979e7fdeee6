"""A one-line text field, with a selection, the clipboard and its own undo."""

import re
import time
import unicodedata
from bisect import bisect_left
from collections.abc import Callable

import pygame

from ...core.messages import Text
from .action import Action
from .box import Box, Point, Space
from .theme import BODY, ITALIC, TextStyle, mix
from .ui import Phase, Ui

LONGEST = 2_001  # one more than anything the table takes, so that too long a paste is refused and not cut unseen
_DOUBLE_CLICK = 0.35


class TextField:
    def __init__(self, label: Text, text: str = "", placeholder: Text = "", id: str = "") -> None:
        self.action = Action(label, id=id)
        self.id = self.action.name
        self.placeholder = placeholder
        self.text = text
        self.caret = len(text)
        self.anchor = 0  # the selection's other end
        self._earlier: list[str] = []
        self._undone: list[str] = []
        self._word_ends_at: int | None = None  # typing on from there is part of the same change
        self._shift = 0.0  # how far the text is scrolled to the left
        self._clicked = 0.0
        self._had_focus = False

    def set(self, text: str) -> None:
        """Start afresh with this text."""
        self._show(text)
        self._earlier.clear()
        self._undone.clear()

    def begin_with(self, text: str) -> None:
        """Typing goes on after this text, though the field is only now getting the focus."""
        self.set(text)
        self._had_focus = True

    def _show(self, text: str) -> None:
        self.text = text
        self.caret = self.anchor = len(text)
        self._word_ends_at = None

    def _go_back(self, source: list[str], target: list[str]) -> None:
        if source:
            target.append(self.text)
            self._show(source.pop())

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    @property
    def _span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def at_start(self) -> bool:
        """Whether what is typed now will come first."""
        return self._span[0] == 0

    def insert(self, typed: str) -> None:
        start, end = self._span
        clean = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", typed.strip("\r\n")).replace("\ufeff", "")
        head = unicodedata.normalize("NFC", self.text[:start] + clean)[: LONGEST - len(self.text[end:])]
        text = head + self.text[end:]
        one_letter = len(clean) == 1 and clean != " "
        same_word = one_letter and start == end == self._word_ends_at
        if text != self.text and not same_word:
            self._earlier.append(self.text)
            self._undone.clear()
        self.text = text
        self.caret = self.anchor = len(head)
        self._word_ends_at = self.caret if len(clean) == 1 else None

    def press(self, key: str) -> bool:
        """Apply an editing key, and say whether it was one."""
        start, end = self._span
        name = key.rpartition("+")[2]
        by_word = key.startswith(("Ctrl+", "Alt+"))
        selecting = "Shift+" in key
        if name in ("Left", "Right", "Home", "End"):
            if start != end and not selecting and name in ("Left", "Right"):
                self.caret = start if name == "Left" else end
            else:
                self.caret = self._toward(name, by_word)
            self.anchor = self.anchor if selecting else self.caret
        elif name in ("Backspace", "Delete"):
            if start == end:
                self.caret = self._toward("Left" if name == "Backspace" else "Right", by_word)
            self.insert("")
        elif key == "Ctrl+Z":
            self._go_back(self._earlier, self._undone)
        elif key in ("Ctrl+Y", "Ctrl+Shift+Z"):
            self._go_back(self._undone, self._earlier)
        elif key == "Ctrl+A":
            self.select_all()
        elif key in ("Ctrl+C", "Ctrl+X"):
            if start != end:
                pygame.scrap.put_text(self.text[start:end])
            if key == "Ctrl+X":
                self.insert("")
        elif key in ("Ctrl+V", "Shift+Insert"):
            self.insert(pygame.scrap.get_text())
        else:
            return False
        return True

    def _toward(self, way: str, by_word: bool) -> int:
        before, after = self.text[: self.caret], self.text[self.caret :]
        if way == "Left":
            return len(re.sub(r"\S*\s*$", "", before, count=1)) if by_word else max(0, self.caret - 1)
        if way == "Right":
            rest = re.sub(r"^\s*\S*", "", after) if by_word else after[1:]
            return len(self.text) - len(rest)
        return 0 if way == "Home" else len(self.text)

    def draw(
        self,
        ui: Ui,
        box: Box,
        on_key: Callable[[str], bool] = lambda key: False,
        on_text: Callable[[str], None] | None = None,
        style: TextStyle = BODY,
        ghost: str = "",
    ) -> None:
        """`on_key` has the first say on each key. `ghost` is a completion, shown after the text."""
        inner, colors = box.inset(Space.M, 0), ui.palette

        def reach(index: int) -> float:
            return ui.width(self.text[:index], style)

        def drag(phase: Phase, point: Point) -> None:
            if phase != "release":
                self._point(point[0] - inner.x + self._shift, reach, pressed=phase == "press")

        control = ui.control(
            box,
            self.action,
            on_key=lambda key: on_key(key) or self.press(key),
            on_text=on_text or self.insert,
            on_drag=drag,
        )
        focused = control.focused
        if focused and ui.focus_moved and not self._had_focus:
            self.select_all()
        self._had_focus = focused
        if focused:
            ui.plate(box, colors.well, colors.accent, 8, 2)
            self._draw_typing(ui, inner, style, reach, ghost)
        else:
            ui.plate(box, colors.well, colors.soft if control.hot else mix(colors.line, colors.soft, 0.25))
            ui.text(self.text, inner, style)
        if not self.text:
            ui.text(self.placeholder, inner.inset(2, 0), ITALIC, colors.soft)

    def _draw_typing(self, ui: Ui, inner: Box, style: TextStyle, reach: Callable[[int], float], ghost: str) -> None:
        colors = ui.palette
        caret = reach(self.caret)
        self._shift = max(0, caret - inner.w, min(self._shift, caret, reach(len(self.text)) - inner.w))
        x, height = inner.x - self._shift, style.size * 1.2
        top = inner.center[1] - height / 2
        start, end = map(reach, self._span)
        with ui.clipped(inner.inset(-2, 0)):
            if start != end:
                ui.fill(Box(x + start, top, end - start, height), mix(colors.well, colors.accent, 0.3))
            width = ui.text(self.text, Box(x, inner.y, reach(len(self.text)) + 1, inner.h), style)
            if width + 40 < inner.w:
                ui.text(ghost, inner.cut_left(width + 2)[1], style, colors.soft)
            ui.fill(Box(x + caret - 0.5, top, 1.5, height), colors.accent)
        pygame.key.set_text_input_rect(ui.pixels(inner))

    def _point(self, x: float, reach: Callable[[int], float], pressed: bool) -> None:
        nearest = bisect_left(range(len(self.text)), x, key=lambda index: (reach(index) + reach(index + 1)) / 2)
        twice = pressed and nearest == self.caret and time.monotonic() - self._clicked < _DOUBLE_CLICK
        self.caret = nearest
        if twice:
            self.select_all()
        elif pressed:
            self.anchor, self._clicked = nearest, time.monotonic()
