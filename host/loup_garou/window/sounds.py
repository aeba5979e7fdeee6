"""Quiet sounds, made of plucked notes. With no audio device there is simply silence."""

import math
import time
from array import array
from collections.abc import Sequence
from functools import cache

import pygame

from ..core.lines import Cue

_RATE = 11_025
_VOLUME = 0.1
_KEEP_OPEN = 8  # seconds; an open device costs CPU even when silent
_BEAT, _RING = 0.09, 0.3
# In semitones from A 440. Of a move's cues, the first in this table is the one heard.
_TUNES: dict[str, tuple[int, ...]] = {
    Cue.DEATH: (-12, -13, -17, -24),
    Cue.FALL: (-12, -17, -24),
    Cue.TRANSFORM: (-17, -12, -5, -2, -3),
    Cue.LEVEL: (3, 7, 10, 15),
    Cue.VICTORY: (-2, 3, 10),
    Cue.SUCCESS: (3, 10),
    Cue.FAILURE: (-9, -14),
    Cue.HURT: (-14, -20),
    Cue.HIT: (-9,),
    Cue.LEARN: (7, 12),
    Cue.SPELL: (12, 19),
    Cue.HEAL: (5, 9),
    Cue.GOLD: (19, 24),
    Cue.REFUSED: (-15, -15),
    Cue.SPIN: (0,),
}


@cache
def _samples(cue: str) -> bytes:
    tune = _TUNES[cue]
    wave = [0.0] * int(_RATE * (_BEAT * len(tune) + _RING))
    ring = int(_RATE * _RING)
    for beat, semitones in enumerate(tune):
        start, step = int(beat * _BEAT * _RATE), math.tau * 440 * 2 ** (semitones / 12) / _RATE
        for n in range(ring):
            wave[start + n] += min(1, n / 40) * (1 - n / ring) ** 3 * (math.sin(n * step) + math.sin(2 * n * step) / 4)
    return array("h", [int(level * _VOLUME * 32_767) for level in wave]).tobytes()


class Sounds:
    def __init__(self) -> None:
        self._queued: str | None = None
        self._close_at = math.inf
        self._no_device = False

    def queue(self, cues: Sequence[str]) -> None:
        self._queued = next((cue for cue in _TUNES if cue in cues), None)

    def play_queued(self) -> None:
        """Called once the frame is on the screen, so that sound never delays it."""
        cue, self._queued = self._queued, None
        if not cue or self._no_device:
            return
        try:
            pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            pygame.mixer.Sound(buffer=_samples(cue)).play()
            self._close_at = time.monotonic() + _KEEP_OPEN
        except pygame.error:
            self._no_device = True

    def rest(self) -> float:
        """Close the device if it has long been silent. Returns the seconds until it is worth asking again."""
        if time.monotonic() >= self._close_at:
            self.close()
        return self._close_at - time.monotonic()

    def close(self) -> None:
        self._close_at = math.inf
        pygame.mixer.quit()
