"""A frame's controls, the focus, and the layers above them: dialogs, the notice and tips."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

import pygame

from .box import Box, Point
from .canvas import Canvas
from .look import BODY, SMALL, Palette

T = TypeVar("T")
Phase = Literal["press", "move", "release"]
TIP_DELAY = 0.45


class Action(NamedTuple):
    """Something that the player can do, whatever it looks like."""

    label: str
    run: Callable[[], object] = lambda: None
    why_not: str | None = None
    key: str = ""  # as in "W", "?", "Ctrl+Z", "F11"
    hint: str = ""
    icon: str = ""


@dataclass(slots=True)
class Control:
    id: str
    action: Action
    box: Box
    visible: Box
    hot: bool  # under the mouse
    focused: bool
    tab: bool = True
    on_key: Callable[[str], bool] | None = None  # says whether it took the key
    on_text: Callable[[str], None] | None = None
    on_drag: Callable[[Phase, Point], None] | None = None  # in place of a click


class Layer(Protocol):
    def draw(self, ui: Ui) -> None: ...


class Notice(NamedTuple):
    text: str
    trouble: bool
    until: float


class Ui(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.controls: list[Control] = []
        self.shortcuts: list[Action] = []
        self.wheels: list[tuple[Box, Callable[[float], None]]] = []
        self.dialogs: list[Layer] = []
        self.notice: Notice | None = None
        self.focus: str | None = None
        self.focus_moved = False  # since the last frame, so scrolled areas should bring it into view
        self.hovered: str | None = None
        self.mouse: Point = (-1, -1)
        self.tip_from: float = math.inf
        self.tip_for_focus = False
        self.next_frame = 0.0  # when the picture will be out of date
        self.unsettled = False  # the frame just drawn is not fit to show
        self.touched = False  # the surface has changed since it was last shown
        self.overlaid = False  # by a dialog, a notice or a tip
        self._outer_focus: list[str | None] = []
        self._memory: dict[str, Any] = {}
        self._seen: Counter[str] = Counter()
        self._live = True

    # A frame

    def start(self, surface: pygame.Surface, scale: float, palette: Palette) -> None:
        super().start(surface, scale, palette)
        self.next_frame, self.unsettled, self.touched, self.overlaid = math.inf, False, True, bool(self.dialogs)
        self._new_layer(live=not self.dialogs)

    def _new_layer(self, live: bool) -> None:
        self.controls, self.shortcuts, self.wheels, self._live = [], [], [], live
        self._seen.clear()

    def finish(self) -> None:
        if self.dialogs:
            self._new_layer(live=True)
            self.cover(self.whole)
            self.surface.fill((88, 88, 96), None, pygame.BLEND_RGB_MULT)
            self.dialogs[-1].draw(self)
        self.focus_moved &= self.unsettled  # scrolled areas may need another pass
        if self.hover():
            self.redraw()
        self._draw_tip()
        self._draw_notice()

    def redraw(self, after: float = 0) -> None:
        """Ask for another frame, so many seconds from now. With none asked for, the window sleeps."""
        self.next_frame = min(self.next_frame, time.monotonic() + after)
        self.unsettled |= not after

    def remembered(self, name: str, make: Callable[[], T]) -> T:
        """A widget's own state, such as how far it is scrolled."""
        if name not in self._memory:
            self._memory[name] = make()
        kept: T = self._memory[name]
        return kept

    # Controls

    def control(self, box: Box, action: Action, *, id: str = "", radius: float = 8, **options: Any) -> Control:
        """Make a box clickable and focusable, and ring it if focused. The caller draws the rest.

        The focus follows the label from frame to frame, so a control whose label changes needs an `id`.
        """
        name = id or action.label
        self._seen[name] += 1
        if self._seen[name] > 1:
            name = f"{name} #{self._seen[name]}"
        hot, focused = self._live and name == self.hovered, self._live and name == self.focus
        control = Control(name, action, box, box.within(self.clip), hot, focused, **options)
        self.controls.append(control)
        if action.key:
            self.shortcuts.append(action)
        if focused and not control.on_text:
            self.plate(box.inset(-3), None, self.palette.ink, radius + 3, 2)
        return control

    def shortcut(self, action: Action) -> None:
        """A key with no control of its own."""
        self.shortcuts.append(action)

    def wheel(self, box: Box, turn: Callable[[float], None]) -> None:
        self.wheels.append((box.within(self.clip), turn))

    def find(self, id: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == id), None)

    def focus_on(self, id: str | None) -> None:
        self.focus, self.focus_moved = id, True
        self.redraw()

    def hover(self) -> bool:
        """Find the control under the mouse, and say whether it is another than before."""
        under = next((each.id for each in reversed(self.controls) if each.visible.holds(self.mouse)), None)
        changed, self.hovered = under != self.hovered, under
        return changed

    def activate(self, action: Action) -> None:
        self.notice = None
        if action.why_not:
            self.tell(action.why_not, trouble=True)
        else:
            action.run()

    # Layers

    def open(self, dialog: Layer, focus: str | None = None) -> None:
        self.dialogs.append(dialog)
        self._outer_focus.append(self.focus)
        self.focus_on(focus)

    def close(self, dialog: Layer | None = None) -> None:
        """Close this dialog if it is still open or, given none, all of them."""
        while dialog in self.dialogs or (self.dialogs and dialog is None):
            self.dialogs.pop()
            self.focus = self._outer_focus.pop()
            self.redraw()

    def tell(self, text: str, trouble: bool = False) -> None:
        """A notice that takes no click. Trouble stays until the player does something else."""
        self.notice = Notice(text, trouble, math.inf if trouble else time.monotonic() + 3 + len(text) / 25)
        self.redraw()

    def _draw_notice(self) -> None:
        if self.notice and self.notice.until <= time.monotonic():
            self.notice = None
        if self.notice:
            self.redraw(self.notice.until - time.monotonic())
            w, h = self._bubble_size(self.notice.text, min(560, self.whole.w / 2 - 60), BODY.size)
            box = Box(max(24, (self.whole.w / 2 - w) / 2), self.whole.h - h - 24, w, h)
            self._bubble(self.notice.text, box, BODY.size, self.palette.bad if self.notice.trouble else None)

    def _draw_tip(self) -> None:
        wait = self.tip_from - time.monotonic()
        tip = self.tip() if wait < math.inf else None
        if tip and wait > 0:
            self.redraw(wait)
        elif tip:
            text, anchor = tip
            w, h = self._bubble_size(text, 340, SMALL.size)
            x = min(max(8, anchor.center[0] - w / 2), self.whole.w - w - 8)
            y = anchor.bottom + 8 if anchor.bottom + h + 16 < self.whole.h else max(8, anchor.y - h - 8)
            self._bubble(text, Box(x, y, w, h), SMALL.size, self.palette.line)

    def tip(self) -> tuple[str, Box] | None:
        """What there is to add about the thing pointed at: text that was cut short, and why it cannot be used."""
        control = self.find(self.focus if self.tip_for_focus else self.hovered)
        anchor = control.visible if control else Box.around(self.mouse, 2, 16)
        rect = self.pixels(anchor)
        lines = [each.text for each in self.written if each.shown != each.text and each.rect.colliderect(rect)][:3]
        if control:
            action = control.action
            hint = action.why_not or (f"{action.hint} ({action.key})" if action.hint and action.key else action.hint)
            lines = [*(line for line in lines if line not in hint), *filter(None, [hint])]
        return ("\n".join(lines), anchor) if lines else None

    def _bubble_size(self, text: str, widest: float, size: float) -> Point:
        style = BODY.at(size)
        lines = self.wrap(text, widest, style)
        return max(self.width(line, style) for line in lines) + 29, len(lines) * style.leading + 18

    def _bubble(self, text: str, box: Box, size: float, border: str | None) -> None:
        self.overlaid = True
        self.cover(box)
        self.plate(box, self.palette.well, border or self.palette.accent, 8, 1.5)
        self.paragraph(text, box.inset(14, 9), BODY.at(size))
