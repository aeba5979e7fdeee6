"""From pygame's mouse and key events to the controls of the last frame."""

import math
import time

import pygame

from .box import Point
from .keys import key_name
from .ui import TIP_DELAY, Control, Ui

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ALIASES = {"F1": "?"}
_STILL = 4  # the pointer moves less than this between the halves of a double click


class Events:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._held: set[int] = set()
        self._pressed: Control | None = None
        self._last_click: tuple[str | None, Point] = (None, (-1, -1))
        self._last_stop = -1  # where Tab goes on from, when the focused control has gone
        self._key_was_used = False  # so the text that it types is not wanted
        self._text_comes = True  # as SDL starts

    def listen(self) -> None:
        """Ask the system for text only while it is wanted. Else a held key opens macOS's accents, or an IME.

        It is wanted under Shift too, for only the text tells which symbol a shifted key has.
        """
        focused = self.ui.find(self.ui.focus)
        wanted = bool(focused and focused.on_text) or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        if wanted and not self._text_comes:
            pygame.key.start_text_input()
        elif self._text_comes and not wanted:
            pygame.key.stop_text_input()
        self._text_comes = wanted

    def handle(self, event: pygame.Event, units_per_point: float) -> None:
        ui = self.ui
        if hasattr(event, "pos"):
            self._point((event.pos[0] * units_per_point, event.pos[1] * units_per_point))
        match event.type:
            case pygame.MOUSEMOTION if self._pressed and self._pressed.on_drag:
                self._pressed.on_drag("move", ui.mouse)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(second=event.clicks % 2 == 0)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release()
            case pygame.MOUSEWHEEL:
                self._wheel(event.precise_y)
            case pygame.KEYDOWN:
                self._key(key_name(event), event.unicode, repeated=event.key in self._held)
                self._held.add(event.key)
            case pygame.TEXTINPUT if self._text_comes and not self._key_was_used:
                focused = ui.find(ui.focus)
                if focused and focused.on_text:
                    focused.on_text(event.text)
            case pygame.WINDOWLEAVE:
                self._point((-1, -1))
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._key_was_used = False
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

    def _wheel(self, notches: float) -> None:
        for box, turn in reversed(self.ui.wheels):
            if box.holds(self.ui.mouse):
                turn(notches)
                return

    def _is_an_echo(self, control: Control | None) -> bool:
        """Whether the second half of a double click would do again, or do something else, what was meant once."""
        first, place = self._last_click
        if math.dist(place, self.ui.mouse) > _STILL:
            return False
        return not (control and control.id == first and (control.action.repeats or control.on_text))

    def _press(self, second: bool) -> None:
        ui = self.ui
        control = ui.find(ui.hovered)
        if second and self._is_an_echo(control):
            return
        self._last_click = (ui.hovered, ui.mouse)
        self._pressed = control
        ui.tip_from = math.inf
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
        elif pressed and pressed.id == ui.hovered:
            ui.activate((ui.find(pressed.id) or pressed).action)

    def _key(self, key: str, typed: str, repeated: bool) -> None:
        ui = self.ui
        focused = ui.find(ui.focus)
        ui.tip_from = math.inf
        if not repeated:
            self._key_was_used = False
        # A key held down must not play round after round, or answer the dialog that it has just opened.
        if repeated and key in ("Enter", "Space", "Esc"):
            return
        if focused and focused.on_key and focused.on_key(key):
            self._key_was_used = True
            return
        if focused and focused.on_text and (len(key) == 1 or key.endswith("Space")):
            if key.isdecimal() and not typed:  # the keypad, with Num Lock off
                self._key_was_used = True
                focused.on_text(key)
            elif not self._text_comes:  # it was pressed before the field had the focus
                focused.on_text(typed)
            return
        if key in ("Tab", "Shift+Tab"):
            self._go(self._next_stop(focused, 1 if key == "Tab" else -1))
        elif key in _ARROWS:
            self._go(self._neighbour(focused, _ARROWS[key]) if focused else self._next_stop(None, 1))
        elif focused and not focused.on_text and (key == "Enter" or (key == "Space" and ui.dialogs)):
            ui.activate(focused.action)
        elif key == "Esc" and not ui.dialogs and (focused or ui.notice):
            ui.focus = ui.notice = None
        else:
            self._shortcut(_ALIASES.get(key, key), repeated)

    def _shortcut(self, key: str, repeated: bool) -> None:
        action = next((action for action in reversed(self.ui.shortcuts) if action.key == key), None)
        if action:
            self._key_was_used = True
            if action.repeats or not repeated:
                self.ui.activate(action)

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
