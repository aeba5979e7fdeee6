"""The Disc: one pass of `step` takes a sample, judges it, and talks to the host."""

import led
import micropython
import protocol
from alignment import Alignment
from dial import TURN, face_at
from judge import Judge
from micropython import const
from port import Port
from protocol import COUNTER_MASK, FAIR, LINE, MIRROR, SENSOR, SOUND, WEAK_MAGNET
from sampler import PERIOD_MS, Sampler
from sensor import Sensor
from twirl import Twirl

_BEACON_MS = const(250)  # between hellos while no host is listening
_HEARTBEAT_MS = const(1000)
_LIVE_MS = const(100)
_STEADY_MS = const(150)  # a command waits for the pointer to stand this long
_GIVE_UP_MS = const(1000)  # a spin that has been out of sight this long is over
_VISIBLE = const(50)  # at rest, an angle is sent when it has changed by half a degree
_COMMANDS = (protocol.READ, protocol.HOME, protocol.CALIBRATE, protocol.SCALE)


class Disc:
    def __init__(self, sensor: Sensor, light: led.Led, board: int, boot: int) -> None:
        self.session = 0  # the listening host's token, or 0
        self.request = 0  # the spin that the host wants, or 0
        self.live = False
        self.command = 0  # the kind of the command that is waiting its turn, or 0

        self._light, self._board, self._boot = light, board, boot
        self._port = Port()
        self._writer = protocol.Writer()

        self._sequence = self._quiet_ms = self._steady_ms = self._ticket = self._angle_sent = 0
        self._hello_in_ms = 0
        self._off_beat = self._was_moving = self._failed = False
        self._arguments = [0] * len(protocol.FIELDS[protocol.CALIBRATE])
        self._spin = self._spin_request = self._answered = 0
        self._verdict = [0] * (len(protocol.FIELDS[protocol.VERDICT]) - 1)
        self._use(sensor, 0)

    def _use(self, sensor: Sensor, ms: int) -> None:
        self._sensor = sensor
        self._alignment = Alignment(sensor)
        self.judge = Twirl() if sensor.is_electronic else Judge(self._face_at)
        self.sampler = Sampler(sensor)
        self.sampler.ms = ms

    @micropython.native
    def step(self) -> None:
        sampler, judge = self.sampler, self.judge
        given_up = sampler.blind_ms >= _GIVE_UP_MS
        elapsed = sampler.take()
        if given_up and not sampler.blind_ms and not judge.moving:
            judge.look_afresh()
        out_of_sight = 0 < sampler.blind_ms < _GIVE_UP_MS
        decided = not out_of_sight and judge.feed(sampler.raw, sampler.fault)
        if judge.just_flicked:
            self._spin_request = self.request
        self._hello_in_ms -= elapsed
        if self.session:
            self._keep_lease(elapsed)
        self._talk(decided)
        if self.command:
            self._steady_ms = 0 if judge.moving else self._steady_ms + PERIOD_MS
            if self._steady_ms >= _STEADY_MS:
                self._obey()
        self._light.show(self._pattern(), sampler.ms)
        if self._sensor.successor:
            self._use(self._sensor.successor, sampler.ms)

    def is_busy(self) -> bool:
        """Whether a command or a hello is waiting its turn."""
        return bool(self.command) or self._hello_in_ms <= 0

    def home(self) -> None:
        """The pointer is on the line between 6 and 1."""
        self._alignment.home(self.judge.raw)

    @micropython.native
    def _face_at(self, raw: int) -> int:
        return face_at(self._alignment.angle(raw))

    @micropython.native
    def _fault(self) -> int:
        """A weak magnet is only a warning, so it hides no other fault."""
        fault = self._sensor.fault
        if fault == SOUND or fault == WEAK_MAGNET:  # noqa: SIM109 (a tuple would allocate)
            return MIRROR if self.judge.mirrored else self._alignment.fault or fault
        return fault

    @micropython.native
    def _pattern(self) -> int:
        if self.judge.moving:
            return led.SPINNING
        fault = self._fault()
        return led.FAULT if fault and fault != WEAK_MAGNET else led.READY

    @micropython.native
    def _keep_lease(self, elapsed: int) -> None:
        self._quiet_ms += elapsed
        if self._quiet_ms > protocol.LEASE_MS:
            self.session = self.request = self.command = 0
            self.live = False

    @micropython.native
    def _talk(self, decided: bool) -> None:
        """One line a pass, in or out: there is no time for two. Angles leave every other pass free."""
        if decided:
            self._announce()
        elif (self.session and self._stream()) or self.judge.busy:
            pass
        elif self._hello_in_ms <= 0:
            self._say_hello()
        elif self._port.receive():
            self._hear(self._port.reader.kind, self._port.reader.fields)

    def _hear(self, kind: int, fields: list[int]) -> None:
        if kind == protocol.PING:
            self._pinged(fields[0], fields[1], fields[2] != 0)
        elif kind in _COMMANDS and self.session and not self.command and fields[0] != self._ticket:
            self.command, self._steady_ms = kind, 0
            for index in range(len(self._arguments)):
                self._arguments[index] = fields[index]

    def _pinged(self, session: int, request: int, live: bool) -> None:
        if session != self.session or live != self.live:
            self._hello_in_ms = 0
        self.session, self.live, self._quiet_ms = session, live, 0
        if request and request == self._answered:
            self._send_verdict()  # the host has not seen it yet
        else:
            self.request = request

    def _obey(self) -> None:
        self._failed = False
        arguments = self._arguments
        try:
            if self.command == protocol.HOME:
                self.home()
            elif self.command == protocol.CALIBRATE:
                self._alignment.learn_lines(arguments[1:])
            elif self.command == protocol.SCALE:
                self._alignment.learn_count(arguments[1], arguments[2], arguments[3] != 0)
                self.judge.look_afresh()
        except (ValueError, OSError):
            self._failed = True
        self._ticket = arguments[0]
        self.command = self._hello_in_ms = 0

    def _announce(self) -> None:
        judge, verdict = self.judge, self._verdict
        fault = judge.fault or self._alignment.fault
        refusal = SENSOR if fault else judge.refusal
        face = self._face_at(judge.raw) if refusal == FAIR else 0
        if refusal == FAIR and not face:
            refusal = LINE
        request = self._spin_request if self._spin_request == self.request else 0
        self._spin_request = 0
        self._answered = request if face else 0
        if self._answered:
            self.request = 0
        self._spin = self._spin + 1 & COUNTER_MASK
        verdict[0] = self.sampler.ms
        verdict[1] = self._boot
        verdict[2] = self._spin
        verdict[3] = request
        verdict[4] = face
        verdict[5] = refusal
        verdict[6] = fault
        verdict[7] = judge.travel // 16 * 10 // (TURN // 16)
        verdict[8] = judge.free_samples * PERIOD_MS
        if self.session:
            self._send_verdict()

    def _next_in_sequence(self) -> int:
        self._sequence = self._sequence + 1 & COUNTER_MASK
        return self._sequence

    def _send_verdict(self) -> None:
        line = self._writer.begin(protocol.VERDICT).add(self._next_in_sequence())
        for field in self._verdict:
            line.add(field)
        self._port.send(line.finish())

    @micropython.native
    def _stream(self) -> bool:
        """Every other sample, which is 100 a second, while there is something to see. Returns whether it sent."""
        moving = self.judge.moving
        self._off_beat = not self._off_beat
        if self._off_beat and moving == self._was_moving:
            return False
        angle = self._alignment.angle(self.judge.raw)
        changed = _VISIBLE < abs(angle - self._angle_sent) < 36000 - _VISIBLE
        if not (moving or self._was_moving or self.live or changed):
            return False
        self._angle_sent, self._was_moving = angle, moving
        line = self._writer.begin(protocol.ANGLE).add(self._next_in_sequence()).add(self.sampler.ms)
        self._port.send(line.add(angle).add(moving).finish())
        return True

    @micropython.native
    def _say_hello(self) -> None:
        self._hello_in_ms = _LIVE_MS if self.live else _HEARTBEAT_MS if self.session else _BEACON_MS
        raw, sensor = self.judge.raw, self._sensor
        self._angle_sent = self._alignment.angle(raw)
        line = self._writer.begin(protocol.HELLO).add(protocol.VERSION).add(self._next_in_sequence())
        line.add(self.sampler.ms).add(self._angle_sent).add(self.judge.moving)
        line.add(self._boot).add(self._board).add(self.session).add(self._ticket).add(self._failed)
        line.add(sensor.kind).add(self._fault()).add(sensor.magnet).add(self._alignment.homed(raw)).add(sensor.edges)
        self._port.send(line.finish())
