"""The stone Disc on the screen. Its pointer follows the real one, and can be flicked with the mouse."""

import math
import random
import time
from collections import deque
from collections.abc import Mapping
from functools import lru_cache

import pygame

from ..core.messages import Text, msg
from ..disc.spinner import Spinner
from .kit import BOLD, CAPS, Action, Box, Phase, Point, Ui, art, mix

_STONE, _RIM, _GROOVE, _CARVED, _LIT = "#8a8f9b", "#a9aeb9", "#3a3f4c", "#0d1017", "#e9d59c"
_BRASS, _BRASS_SHADE, _BRASS_DARK = "#f0cb72", "#c1953c", "#6f5219"
_FACE = 0.9  # of the radius: where the rim begins
_SWING_SECONDS = 0.12  # a flick's speed is measured over the last of the drag
_GAIN = 2.5  # a mouse cannot whirl as a finger does
_HARDEST = (1868, 2095)  # degrees/s: eight and ten turns of the on-screen pointer


def _at(center: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return center[0] + distance * math.sin(angle), center[1] - distance * math.cos(angle)


def _tamed(speed: float) -> float:
    """A wild swing would keep the player waiting, and one fixed top speed would let them choose the face."""
    low, high = _HARDEST
    hard = math.sqrt(random.uniform(low**2, high**2))  # turns go with the square of the speed
    return speed if abs(speed) < high else math.copysign(hard, speed)


@lru_cache(maxsize=2)
def _grain(pixels: int) -> pygame.Surface:
    return art.grain((pixels, pixels), _STONE, 17, pixels / 330)


@lru_cache(maxsize=8)
def _stone(pixels: int, lit: int | None) -> pygame.Surface:
    stone = _grain(pixels).convert_alpha()
    radius = pixels / 2
    center, groove = (radius, radius), max(2, round(pixels / 130))
    if lit:
        glow = pygame.Surface(stone.size, pygame.SRCALPHA)
        arc = [_at(center, (lit - 1) * 60 + step * 3, radius * _FACE) for step in range(21)]
        pygame.draw.polygon(glow, (*pygame.Color(_LIT)[:3], 205), [center, *arc])
        stone.blit(glow, (0, 0))
    for shift, color, width in ((groove * 0.8, _RIM, 1), (0, _GROOVE, groove)):
        middle = (radius + shift, radius + shift)
        pygame.draw.aacircle(stone, color, middle, radius * _FACE, width)
        for line in range(6):
            pygame.draw.aaline(stone, color, middle, _at(middle, line * 60, radius * _FACE - 1), width)
    stone.blit(art.plate(stone.size, pixels, None, _RIM, groove), (0, 0))
    stone.blit(art.plate(stone.size, pixels, "#ffffff", None, 1), (0, 0), None, pygame.BLEND_RGBA_MULT)
    stone.set_alpha(255, pygame.RLEACCEL)
    return stone


class Dial:
    """`names` are carved under the numbers, for a game in which the faces mean something."""

    def __init__(self, spinner: Spinner, names: Mapping[int, Text] = {}) -> None:
        self.spinner = spinner
        self.names = names
        self._box: Box | None = None
        self._bare: pygame.Surface | None = None  # the last frame's Disc, without its pointer
        self._swing: deque[tuple[float, float]] = deque()  # of the drag: when, and degrees not wrapped
        self._held = False

    def draw(self, ui: Ui, box: Box, face: int | None = None, glowing: bool = False) -> None:
        """`face` is lit while the pointer rests on it. A `glowing` ring says that a spin is awaited."""
        self._box = box = box.middle(min(box.w, box.h))
        manual = self.spinner.status.kind == "manual"
        why_not = msg("You are playing with a die. Press the number that you rolled.") if manual else None
        action = Action(msg("Flick the Disc"), self.spinner.flick, why_not, "Space")
        ui.control(box, action, radius=box.w, on_drag=None if manual else self._drag)
        angle = (face or 1) * 60 - 30 if manual else self.spinner.angle
        lit = face if face == int(angle % 360 // 60) + 1 and not self.spinner.moving else None
        stone = box.inset(6)
        if glowing:
            ui.plate(box, mix(ui.palette.ground, ui.palette.accent, 0.3), ui.palette.accent, box.w, 2.5)
        else:
            ui.plate(stone.moved(1, 5), mix(ui.palette.ground, "#000000", 0.55), None, box.w)
        rect = ui.pixels(stone)
        ui.surface.blit(_stone(rect.w, lit), rect)
        for number in range(1, 7):
            self._carve(ui, stone, number)
        self._bare = ui.surface.subsurface(ui.pixels(box).clip(ui.surface.get_rect())).copy()
        self._point(ui, box, angle)

    def _carve(self, ui: Ui, stone: Box, number: int) -> None:
        size = stone.w * (0.11 if self.names else 0.14)
        name = self.names.get(number)
        cell = Box.around(_at(stone.center, number * 60 - 30, stone.w * (0.3 if self.names else 0.335)), size * 2, size)
        if name:
            cell = cell.moved(0, -size * 0.3)
            label = Box.around(cell.moved(0, size * 0.8).center, stone.w * 0.26, 12)
            ui.text(name, label, CAPS.at(stone.w * 0.05), _CARVED, "center")
        ui.text(str(number), cell, BOLD.at(size), _CARVED, "center")

    def hide(self) -> None:
        self._box = None

    def repaint(self, ui: Ui) -> bool:
        """Move the pointer without drawing a whole frame, if nothing lies over the Disc."""
        if not self._box or not self._bare or ui.overlaid:
            return False
        ui.surface.blit(self._bare, ui.pixels(self._box).clip(ui.surface.get_rect()))
        self._point(ui, self._box, self.spinner.angle)
        ui.touched = True
        return True

    def _point(self, ui: Ui, box: Box, angle: float) -> None:
        radius = box.w / 2 - 6
        reach = 0.44 if self.names else 0.56
        tip, right, tail, left = (
            _at(box.center, angle + turn, radius * length)
            for turn, length in ((0, reach), (90, 0.09), (180, 0.27), (270, 0.09))
        )
        ui.polygon([tip, left, tail], _BRASS)
        ui.polygon([tip, right, tail], _BRASS_SHADE)
        ui.line([tip, right, tail, left, tip], _BRASS_DARK, 1.5)
        ui.dot(box.center, radius * 0.115, _BRASS_DARK)
        ui.dot(box.center, radius * 0.07, _BRASS)

    def _drag(self, phase: Phase, point: Point) -> None:
        """A click is an ordinary flick. A drag holds the pointer, and lets go at the speed of the hand."""
        if not self._box:
            return
        now = time.monotonic()
        x, y = self._box.center
        swing = self._swing
        degrees = math.degrees(math.atan2(point[0] - x, y - point[1]))
        if phase == "press":
            self._swing, self._held = deque([(now, degrees)]), False
            return
        degrees = swing[-1][1] + (degrees - swing[-1][1] + 180) % 360 - 180
        if phase == "move" and (self._held or abs(degrees - swing[0][1]) > 8):
            self._held = True
            swing.append((now, degrees))
            self.spinner.drag(degrees % 360)
        elif phase == "release" and self._held:
            then, start = next((sample for sample in swing if now - sample[0] < _SWING_SECONDS), (now, degrees))
            self.spinner.flick(_tamed(_GAIN * (degrees - start) / max(now - then, 0.02)))
        elif phase == "release":
            self.spinner.flick()
