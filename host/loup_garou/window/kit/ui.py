"""A frame's controls, the focus, and the layers above them: dialogs, the notice and tips."""

import math
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Protocol

import pygame
from msgspec import Struct

from ...core.messages import Text, msg
from .action import Action, key_label
from .box import Box, Point, Space
from .canvas import Canvas
from .theme import BODY, SMALL, Palette, TextStyle

type Phase = Literal["press", "move", "release"]
TIP_DELAY = 0.45
_WIDEST_TIP = 340
_WIDEST_NOTICE = 560


class Control(Struct):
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
    text: Text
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
        self.next_frame = math.inf
        self.unsettled = False
        self.touched = True
        self.overlaid = bool(self.dialogs)
        self._new_layer(live=not self.dialogs)

    def _new_layer(self, live: bool) -> None:
        self.controls = []
        self.shortcuts = []
        self.wheels = []
        self._live = live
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

    def remembered[T](self, name: str, make: Callable[[], T]) -> T:
        """A widget's own state, such as how far it is scrolled."""
        if name not in self._memory:
            self._memory[name] = make()
        kept: T = self._memory[name]
        return kept

    def reset(self) -> None:
        """Forget all that belonged to what was on show."""
        self.close()
        self.focus = None
        self.notice = None
        self.redraw()

    # Controls

    def control(
        self,
        box: Box,
        action: Action,
        *,
        radius: float = 8,
        tab: bool = True,
        on_key: Callable[[str], bool] | None = None,
        on_text: Callable[[str], None] | None = None,
        on_drag: Callable[[Phase, Point], None] | None = None,
    ) -> Control:
        """Make a box clickable and focusable, and ring it if focused. The caller draws the rest."""
        name = action.name
        self._seen[name] += 1
        if self._seen[name] > 1:
            name = f"{name} #{self._seen[name]}"
        hot = self._live and name == self.hovered
        focused = self._live and name == self.focus
        control = Control(name, action, box, box.within(self.clip), hot, focused, tab, on_key, on_text, on_drag)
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

    def tell(self, text: Text, trouble: bool = False) -> None:
        """A notice that takes no click. Trouble stays until the player does something else."""
        reading_time = math.inf if trouble else 3 + len(str(text)) / 25
        self.notice = Notice(text, trouble, time.monotonic() + reading_time)
        self.redraw()

    def _draw_notice(self) -> None:
        if self.notice and self.notice.until <= time.monotonic():
            self.notice = None
        if not self.notice:
            return
        self.redraw(self.notice.until - time.monotonic())
        room = self.whole.cut_left(self.whole.w / 2)[0].inset(Space.XL)
        w, h = self._bubble_size(self.notice.text, min(_WIDEST_NOTICE, room.w - 2 * Space.L), BODY)
        border = self.palette.bad if self.notice.trouble else self.palette.accent
        self._bubble(self.notice.text, room.cut_bottom(h)[0].middle(w, h), BODY, border)

    def _draw_tip(self) -> None:
        wait = self.tip_from - time.monotonic()
        tip = self.tip() if wait < math.inf else None
        if tip and wait > 0:
            self.redraw(wait)
        elif tip:
            text, anchor = tip
            room = self.whole.inset(Space.S)
            w, h = self._bubble_size(text, _WIDEST_TIP, SMALL)
            x = min(max(room.x, anchor.center[0] - w / 2), room.right - w)
            y = anchor.bottom + Space.S
            if y + h > room.bottom:
                y = max(room.y, anchor.y - h - Space.S)
            self._bubble(text, Box(x, y, w, h), SMALL, self.palette.line)

    def tip(self) -> tuple[str, Box] | None:
        """What there is to add about the thing pointed at: text that was cut short, and why it cannot be used."""
        control = self.find(self.focus if self.tip_for_focus else self.hovered)
        anchor = control.visible if control else Box.around(self.mouse, 2, 16)
        rect = self.pixels(anchor)
        cut = [each.text for each in self.written if each.shown != each.text and each.rect.colliderect(rect)]
        hint = str(_hint(control.action)) if control else ""
        lines = [line for line in cut[:3] if line not in hint]
        if hint:
            lines.append(hint)
        return ("\n".join(lines), anchor) if lines else None

    def _bubble_size(self, text: Text, widest: float, style: TextStyle) -> Point:
        lines = self.wrap(text, widest, style)
        width = max((self.width(line, style) for line in lines), default=0)
        return width + 2 * Space.L + 1, len(lines) * style.leading + 2 * Space.S

    def _bubble(self, text: Text, box: Box, style: TextStyle, border: str) -> None:
        self.overlaid = True
        self.cover(box)
        self.plate(box, self.palette.well, border, 8, 1.5)
        self.paragraph(text, box.inset(Space.L, Space.S), style)


def _hint(action: Action) -> Text:
    if action.why_not:
        return action.why_not
    if action.hint and action.key:
        return msg("{hint} ({key})", hint=action.hint, key=key_label(action.key))
    return action.hint
