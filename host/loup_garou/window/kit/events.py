"""From pygame's mouse and key events to the controls of the last frame."""

import math
import time

import pygame

from .box import Point
from .ui import TIP_DELAY, Control, Ui

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_NAMES = {"Return": "Enter", "Keypad Enter": "Enter", "Escape": "Esc"}


def key_name(event: pygame.Event) -> str:
    """As in "W", "?", "Shift+Tab" and "Ctrl+Z". A character goes by what is typed, so any layout works."""
    # Command stands for Ctrl on a Mac, and Windows reports AltGr as Ctrl with Alt.
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    alt = event.mod & pygame.KMOD_LALT and not event.mod & pygame.KMOD_CTRL
    typed: str = event.unicode
    if not (ctrl or alt) and typed.strip() and typed.isprintable():
        return typed.upper()
    name = pygame.key.name(event.key, use_compat=False)
    shift = event.mod & pygame.KMOD_SHIFT and not (len(name) == 1 and name.isdigit())
    return ("Ctrl+" if ctrl else "Alt+" if alt else "") + ("Shift+" if shift else "") + _NAMES.get(name, name)


class Events:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._held: set[int] = set()
        self._pressed: Control | None = None
        self._last_stop = -1  # where Tab goes on from, when the focused control has gone
        self._typed_a_shortcut = False

    def handle(self, event: pygame.Event, units_per_point: float) -> None:
        ui = self.ui
        if hasattr(event, "pos"):
            self._point((event.pos[0] * units_per_point, event.pos[1] * units_per_point))
        match event.type:
            case pygame.MOUSEMOTION if self._pressed and self._pressed.on_drag:
                self._pressed.on_drag("move", ui.mouse)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release()
            case pygame.MOUSEWHEEL:
                if turn := next((turn for box, turn in reversed(ui.wheels) if box.holds(ui.mouse)), None):
                    turn(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                self._key(key_name(event), repeated=event.key in self._held)
                self._held.add(event.key)
            case pygame.TEXTINPUT if not self._typed_a_shortcut:
                if (focused := ui.find(ui.focus)) and focused.on_text:
                    focused.on_text(event.text)
            case pygame.WINDOWLEAVE:
                self._point((-1, -1))
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._typed_a_shortcut = False
                return
            case _:
                return
        ui.redraw()

    def _point(self, mouse: Point) -> None:
        ui = self.ui
        before = ui.tip()
        ui.mouse, ui.tip_for_focus = mouse, False
        moved_on, tip = ui.hover(), ui.tip()
        if moved_on or (tip and tip[0]) != (before and before[0]):
            ui.tip_from = time.monotonic() + TIP_DELAY
            ui.redraw()

    def _press(self) -> None:
        ui = self.ui
        ui.tip_from = math.inf
        self._pressed = control = ui.find(ui.hovered)
        if control and (control.on_text or control.on_key) and control.tab:
            ui.focus = control.id
        elif not ui.dialogs:
            ui.focus = None
        if not control:
            ui.notice = None
        elif control.on_drag:
            control.on_drag("press", ui.mouse)

    def _release(self) -> None:
        ui = self.ui
        pressed, self._pressed = self._pressed, None
        if pressed and pressed.on_drag:
            pressed.on_drag("release", ui.mouse)
        elif pressed and pressed.id == ui.hovered and (control := ui.find(pressed.id)):
            ui.activate(control.action)

    def _key(self, key: str, repeated: bool) -> None:
        ui = self.ui
        focused = ui.find(ui.focus)
        ui.tip_from = math.inf
        if not repeated:
            self._typed_a_shortcut = False
        # A key held down must not play round after round, or answer the dialog that it has just opened.
        if repeated and key in ("Enter", "Space", "Esc"):
            return
        if focused and focused.on_key and focused.on_key(key):
            return
        if focused and focused.on_text and (len(key) == 1 or key.endswith("Space")):
            return
        if key in ("Tab", "Shift+Tab"):
            self._go(self._next_stop(focused, 1 if key == "Tab" else -1))
        elif key in _ARROWS:
            self._go(self._neighbour(focused, _ARROWS[key]) if focused else self._next_stop(None, 1))
        elif focused and not focused.on_text and (key == "Enter" or (key == "Space" and ui.dialogs)):
            ui.activate(focused.action)
        elif key == "Esc" and not ui.dialogs and (focused or ui.notice):
            ui.focus = ui.notice = None
        elif action := next((action for action in reversed(ui.shortcuts) if action.key == key), None):
            self._typed_a_shortcut = True
            if not repeated or action.repeats:
                ui.activate(action)

    @property
    def _stops(self) -> list[Control]:
        return [control for control in self.ui.controls if control.tab]

    def _next_stop(self, focused: Control | None, step: int) -> Control | None:
        stops = self._stops
        if focused in stops:
            index = stops.index(focused) + step
        elif self.ui.focus:
            index = min(self._last_stop, len(stops) - 1)
        else:
            index = min(0, step)
        return stops[index % len(stops)] if stops else None

    def _neighbour(self, focused: Control, way: tuple[int, int]) -> Control | None:
        def distance(other: Control) -> float:
            x, y = (a - b for a, b in zip(other.box.center, focused.box.center, strict=True))
            ahead, aside = x * way[0] + y * way[1], abs(x * way[1] + y * way[0])
            return ahead + 2.5 * aside if ahead > 4 else math.inf

        return min((other for other in self._stops if distance(other) < math.inf), key=distance, default=None)

    def _go(self, control: Control | None) -> None:
        if control:
            self._last_stop = self._stops.index(control)
            self.ui.focus_on(control.id)
            self.ui.tip_for_focus, self.ui.tip_from = True, time.monotonic() + TIP_DELAY
