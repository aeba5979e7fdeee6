"""A whole emulated Disc: a pointer, a sensor, and a Pico that runs the firmware. Time passes only in `step`."""

import json
import random
from dataclasses import replace

from loup_garou.emulator import chips, hands
from loup_garou.emulator.options import Options
from loup_garou.emulator.physics import BUILDS, ORDINARY_TURNS, STEP, Build, Finger, Pointer
from loup_garou.emulator.pico import Pico
from loup_garou.emulator.replay import Replay
from loup_garou.emulator.roughness import SMOOTH
from loup_garou.emulator.trace import read_trace
from loup_garou.onboard import protocol

_PAUSE_US = 300_000  # between one of its own flicks coming to rest and the next
_TRACE_TAIL_MS = 200
_DETENTS = Build(dry=20_000)  # a knob stops almost as it is let go
_BEAT_MS = round(STEP * 1000)
# Of a long rest in a hurried trace, so much is played: the board learns its noise, or sees a reading prove steady.
_REST_PLAYED_US = 1_000_000
_PROOF_PLAYED_US = 601_000_000


def _build(options: Options) -> Build:
    if options.sensor == "knob":
        return _DETENTS
    build = BUILDS[options.build]
    pull = build.pull if options.pull is None else options.pull * build.dry
    toward = build.pull_toward if options.toward is None else options.toward
    causes = {name: getattr(options, name, None) for name in vars(SMOOTH)}
    chosen = {name: size for name, size in causes.items() if size is not None}
    roughness = SMOOTH if options.trace else build.roughness  # a trace already holds its own
    return replace(build, pull=pull, pull_toward=toward, roughness=replace(roughness, **chosen))


def _mounting(options: Options, rng: random.Random) -> chips.Mounting:
    if options.trace:
        return chips.Mounting()  # a trace already holds its sensor's error and noise
    return chips.any_mounting(rng, error=0.8 if options.sensor == "as5600" else 0.05, noise=0.02)


class Rig:
    def __init__(self, options: Options, mounting: chips.Mounting | None = None) -> None:
        self.options = options
        self.flicks_itself = options.hand
        self.tempo = 1.0  # how many times faster than real time its port runs it; the firmware cannot tell
        self._rng = random.Random(options.seed)
        at = self._rng.uniform(0, 360) if options.at is None else options.at
        self.pointer = Pointer(_build(options), at, seed=self._rng.random())
        self.replay = Replay(read_trace(options.trace)) if options.trace else None
        self.trace_began_ms = 0  # by the board's clock
        self.holding = False  # a finger holds the pointer before a flick, which need take no real time
        self._moved_until_us = self._rested_at_us = 0
        self._held_at: float | None = None

        mounting = mounting or _mounting(options, self._rng)
        self.sensor: chips.AS5600 | chips.Encoder
        if options.sensor in ("as5600", "none"):
            self.sensor = chips.AS5600(mounting, self._degrees, random.Random(self._rng.random()))
            self.sensor.connected = options.sensor == "as5600"
            self.sensor.magnet = options.magnet
            self.sensor.roughness = self.pointer.build.roughness
            self.sensor.dir_floats = options.dir == "floating"
        elif options.sensor == "knob":
            self.sensor = chips.Knob(self._degrees, random.Random(self._rng.random()))
        else:
            self.sensor = chips.Encoder(mounting, self._degrees, options.pulses)
        self.pico = Pico(self.sensor, random.Random(self._rng.random()))
        if options.calibrated and options.sensor in ("as5600", "encoder"):
            lines = [round(mounting.turns(60 * line) * 4096) % 4096 for line in range(6)]
            stored = {"format": 2, "sensor": options.sensor, "lines": lines, "pulses": options.pulses}
            self.pico.flash["calibration.json"] = json.dumps(stored)
        self.reboot(homed=options.homed)

    def reboot(self, homed: bool = False) -> None:
        """A power cut: only the flash survives. With `homed`, an encoder is then homed as its owner would."""
        self._held_at = 0 if homed and isinstance(self.sensor, chips.Encoder) else None
        self.firmware = self.pico.boot()
        self.firmware.step()
        if self._held_at is not None:
            self.firmware.home()
            self._held_at = None
        for _ in range(40):
            self.firmware.step()
        self.pico.usb.take()
        self._rested_at_us = self.pico.clock.us

    def _degrees(self) -> float:
        if self._held_at is not None:
            return self._held_at
        now = self.pico.clock.us
        seconds, self._moved_until_us = (now - self._moved_until_us) / 1e6, now
        return (self.replay or self.pointer).advance(seconds)

    @property
    def moving(self) -> bool:
        return bool(self.firmware.judge.moving) or not self.pointer.still

    @property
    def ended(self) -> bool:
        """Whether a trace has run out. Its last spin gets time to settle, unless it was cut short."""
        if not self.replay or not self.replay.started or self.replay.ms_past_the_end < 0:
            return False
        return self.replay.cut_short or (self.replay.ms_past_the_end > _TRACE_TAIL_MS and not self.moving)

    @property
    def idle(self) -> bool:
        """Whether nothing would happen if time passed, so that it need not."""
        firmware = self.firmware
        if self.moving or self.pico.usb.to_board or firmware.is_busy() or not firmware.session:
            return False
        if not self.options.fast and (self.replay or firmware.live):
            return False
        if self.replay:
            return not self._wants_the_trace()
        return not (firmware.request and self.flicks_itself) and self.pico.clock.us > self._rested_at_us + 50_000

    def _wants_the_trace(self) -> bool:
        """A hurried trace waits for requests, or it would be over before the game had asked for a spin."""
        return bool((self.firmware.request or self.firmware.live) if self.options.fast else self.firmware.session)

    def step(self) -> None:
        """One pass of the firmware's loop: 5 ms."""
        self.holding = False
        self.firmware.step()
        now = self.pico.clock.us
        if self.moving:
            self._rested_at_us = now
        if self.replay:
            self._play(self.replay)
        elif self.firmware.request and self.flicks_itself and now >= self._rested_at_us + _PAUSE_US:
            self.pointer.finger = self._own_flick()

    def _play(self, replay: Replay) -> None:
        firmware = self.firmware
        if not replay.started and self._wants_the_trace():
            replay.started, self.trace_began_ms = True, firmware.sampler.ms
        if replay.unseen:
            self.pico.clock.sleep_ms(20)  # the board misses these samples too
        enough_us = _PROOF_PLAYED_US if firmware.judge.mirrored else _REST_PLAYED_US
        hurried = replay.started and self.options.fast and not firmware.live
        if hurried and self.pico.clock.us > self._rested_at_us + enough_us:
            firmware.sampler.ms = firmware.sampler.ms + replay.skip_rest(_BEAT_MS) & protocol.COUNTER_MASK

    def flick(self, speed: float | None = None) -> None:
        """An ordinary flick leaves a turning pointer alone; one with a speed stops it first."""
        if speed is not None:
            self.pointer.finger = self._from_rest(hands.flick(self.pointer, speed))
        elif not self.pointer.speed:
            self.pointer.finger = self._from_rest(self._ordinary_flick())

    def drag(self, degrees: float) -> None:
        self.pointer.finger = hands.place(self.pointer, degrees)

    def _from_rest(self, finger: Finger) -> Finger:
        """Holds the pointer until the board has seen it stand and has heard the host, so that this spin counts."""
        self.pointer.speed = 0
        yield 0
        while self.firmware.judge.moving or self.pico.usb.to_board:
            self.holding = True
            yield 0
        yield from finger

    def _ordinary_flick(self) -> Finger:
        """Its strength spans a whole number of turns, so that no face is favoured from any start."""
        if self.options.sensor == "knob":
            return hands.flick(self.pointer, self._rng.uniform(1200, 2000), seconds=0.15)
        return hands.flick(self.pointer, self.pointer.build.speed_for(ORDINARY_TURNS + self._rng.uniform(-2, 2)))

    def _own_flick(self) -> Finger:
        if self._rng.random() < self.options.fouls:
            return self._rng.choice(hands.FOULS + hands.ACCIDENTS)(self.pointer, self._rng)
        return self._ordinary_flick()
