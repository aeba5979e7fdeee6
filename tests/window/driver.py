"""A player at the window: real pygame events in, and only what is on the screen out."""

import itertools
import time
from unittest import mock

import pygame
from msgspec.structs import replace

from loup_garou import languages
from loup_garou.cli import GAMES
from loup_garou.table.library import Library
from loup_garou.window.app import App
from loup_garou.window.kit import Ui

SCREEN_DISC = "sim://?fast=1&hand=0&seed=1"  # spins only when flicked
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT}
_KEYS = {"Enter": "return", "Esc": "escape", "PageUp": "pageup", "PageDown": "pagedown"}


def until(condition):
    """Wait for another process or thread, without running the window's loop."""
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Driver:
    def __init__(self, save=None, game=None, disc=SCREEN_DISC, size=(1280, 800), games=GAMES, **settings):
        if pygame.display.get_init():
            pygame.event.clear()
        self.app = App(Library(games), disc, size)
        self.ui = self.app.ui
        self.errors = []
        self._watch = mock.patch("loup_garou.window.failures.report", self._note_error)
        self._watch.start()
        self.change(**{"reduced_motion": True, "sounds": False, **settings})
        self.app.begin(save, game)
        self.step()

    def change(self, **settings):
        self.app.change_settings(replace(self.app.settings, **settings))

    def _note_error(self, error):
        self.errors.append(error)
        return repr(error)

    def expect_errors(self):
        """Leave errors to the window, as outside a test."""
        self._watch.stop()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        if self._watch:
            self._watch.stop()
            self._watch = None
            self.app.close()

    @property
    def table(self):
        return self.app.game.table

    @property
    def state(self):
        return self.table.state

    # Time

    def step(self, longest=0):
        """One pass of the window's loop. An error that the window would survive fails the test."""
        self.app.step(longest)
        if self.errors:
            raise self.errors.pop()

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, with this on the screen: {self.text}"
            self.step(0.02)
        self.step()

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        self.step()

    def resize(self, size):
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    # What is on the screen

    @property
    def text(self):
        """Every line in view, whole, joined by spaces. Under a dialog nothing is in view."""
        return " ".join(written.text for written in self.ui.written)

    @property
    def labels(self):
        return [str(control.action.label) for control in self.ui.controls]

    def control(self, label):
        """By its id, which is its English label unless it has another, or by its label as shown.

        A second control with one id is "id #2".
        """
        controls = self.ui.controls
        found = self.ui.find(label) or next((each for each in controls if str(each.action.label) == label), None)
        assert found, f"No control {label!r} among {self.labels}"
        return found

    def why_not(self, label):
        reason = self.control(label).action.why_not
        return reason and str(reason)

    # The mouse

    def point(self, x, y):
        """Move to a place in layout units, and return it in the window's."""
        position = (round(x * self.ui.scale), round(y * self.ui.scale))
        self.post(pygame.MOUSEMOTION, pos=position)
        return position

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=float(notches))

    def hover(self, label):
        """Point at a control, wheeling it into view if need be."""
        for _ in range(200):
            control = self.control(label)
            if control.visible.h >= min(control.box.h, 40) - 1:
                return self.point(*control.visible.center)
            x, y = control.box.center
            area = min(
                (box for box, _ in self.ui.wheels if box.x <= x <= box.right), key=lambda b: abs(b.center[1] - y)
            )
            self.point(*area.center)
            self.wheel(1 if y < area.center[1] else -1)
        raise AssertionError(f"{label!r} cannot be scrolled into view")

    def click(self, *labels):
        for label in labels:
            position = self.hover(label)
            assert self.ui.hovered == self.control(label).id, f"{label!r} lies under {self.ui.hovered!r}"
            self.click_at(position)

    def click_at(self, position, clicks=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1, clicks=clicks)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=1, clicks=clicks)

    def double_click(self, label):
        position = self.hover(label)
        self.click_at(position)
        self.click_at(position, clicks=2)

    def drag(self, *points):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(*points[0]), button=1, clicks=1)
        positions = [self.point(*point) for point in points[1:]]
        self.post(pygame.MOUSEBUTTONUP, pos=positions[-1], button=1, clicks=1)

    def tap(self, label, text):
        """Fill a form's field with the mouse alone."""
        self.click(label)
        for character in text.lower():
            key = f"Key {character.strip() or 'space'}"
            self.click(*([] if self.ui.find(key) else ["Letters"]), key)

    # The keyboard

    def press(self, *keys):
        """As in "w", "Enter", "Space" and "Ctrl+Z"."""
        for key in keys:
            *modifiers, name = [key] if len(key) == 1 else key.split("+")
            typed = " " if name == "Space" else name if len(name) == 1 and not modifiers else ""
            code = ord(name.lower()) if len(name) == 1 else pygame.key.key_code(_KEYS.get(name, name))
            mod = sum(_MODIFIERS[each] for each in modifiers)
            details = {"key": code, "scancode": 0, "mod": mod, "unicode": typed}
            pygame.event.post(pygame.Event(pygame.KEYDOWN, **details))
            if typed:
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=typed))
            self.post(pygame.KEYUP, **details)

    def type(self, text):
        self.press(*({" ": "Space", "\n": "Enter", "\t": "Tab"}.get(character, character) for character in text))

    def tab_to(self, label):
        for _ in range(400):
            if (focused := self.ui.find(self.ui.focus)) and label in (focused.id, str(focused.action.label)):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {label!r} among {self.labels}")

    def enter(self, *labels):
        """Press controls with the keyboard alone."""
        for label in labels:
            self.tab_to(label)
            self.press("Enter")

    def run(self, script):
        """Set a scene with commands separated by ";", each of which must be accepted."""
        for line in script.split(";"):
            reply = self.app.game.controller.run(line)
            assert reply.ok, (line, [str(each.text) for each in reply.lines])
        self.step()

    def flick(self, how=None):
        """Press Space, or flick some other way, until a spin makes a move."""
        revision = self.table.history.revision
        while self.table.history.revision == revision:
            self.app.game.spins.last = ""
            how() if how else self.press("Space")
            self.until(lambda: self.table.history.revision != revision or self.app.game.spins.last)

    def flick_unheeded(self):
        """Spin the pointer as a hand on a real Disc would, whatever is on the screen, until a face is heard of."""
        spins = self.app.game.spins
        spins.face = None
        while not spins.face:
            with mock.patch.object(spins, "hear", wraps=spins.hear) as hear:
                self.app.spinner.flick()
                self.until(lambda hear=hear: hear.called)

    # Looking

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.ui.surface, str(path))

    def faults(self, allow_cut=True):
        """What overflows, text that overlaps, runs off the window or fails WCAG AA, and controls that overlap.

        The layout is tried in every language.
        """
        spoken, found = languages.in_use(), []
        for language in sorted(languages.codes(), key=spoken.__eq__):
            languages.use(language)
            found += [fault if language == "en" else f"{fault} ({language})" for fault in self._misplaced(allow_cut)]
        return found + self._faint_text()

    def _settle(self):
        for _ in range(4):
            self.app.draw()
            if not self.ui.unsettled:
                return

    def _inks(self):
        return [(each, each.image.get_bounding_rect(128).move(each.rect.topleft)) for each in self.ui.written]

    def _misplaced(self, allow_cut):
        self._settle()
        found = [misfit for misfit in self.ui.misfits() if not (allow_cut and misfit.startswith("cut short"))]
        inks = self._inks()
        for each, ink in inks:
            if each.clip == self.ui.surface.get_rect() and not each.clip.contains(ink):
                found.append(f"runs off the window: {each.text!r}")
        for (one, here), (other, there) in itertools.combinations(inks, 2):
            if here.clip(one.clip).colliderect(there.clip(other.clip)):
                found.append(f"overlap: {one.text!r} and {other.text!r}")
        return found + self._stray_controls()

    def _faint_text(self):
        inks, found = self._inks(), []
        with mock.patch.object(Ui, "write"):
            self.app.draw()
        backdrop = self.ui.surface.copy()
        self.app.draw()
        still_there = {(each.text, *ink) for each, ink in self._inks()}  # a banner may have gone between the draws
        for each, ink in inks:
            if (each.text, *ink) not in still_there:
                continue
            if (visible := ink.clip(each.clip)) and (ratio := _least_contrast(each.color, backdrop, visible)) < 4.5:
                found.append(f"contrast {ratio:.1f}: {each.text!r} in {each.color}")
        return found

    def _stray_controls(self):
        controls = [each for each in self.ui.controls if each.visible.w and each.visible.h]
        found = [f"out of sight: {each.id!r}" for each in self.ui.controls if each.tab and each.visible.w < 4]
        for one, other in itertools.combinations(controls, 2):
            shared = one.visible.within(other.visible)
            smaller = min(one.visible.w * one.visible.h, other.visible.w * other.visible.h)
            if shared.w > 2 and shared.h > 2 and shared.w * shared.h < smaller - 1:
                found.append(f"controls overlap: {one.id!r} and {other.id!r}")
        return found


def _luminance(color):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def _least_contrast(color, backdrop, rect):
    """Against the backdrop's average at the left, middle and right of the text."""
    ink, third = _luminance(pygame.Color(color)), max(1, rect.w // 3)
    parts = [pygame.Rect(x, rect.y, third, rect.h) for x in (rect.x, rect.centerx - third // 2, rect.right - third)]
    grounds = [_luminance(pygame.Color(pygame.transform.average_color(backdrop, part))) for part in parts]
    return min(max(ink, ground) / min(ink, ground) for ground in grounds)
