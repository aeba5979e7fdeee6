"""Seeded faults on the wire between the real firmware and the host."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loup_garou.disc.conversation import Conversation, OtherVersion, new_id
from loup_garou.onboard import protocol
from tests.emulator.lines import line
from tests.emulator.trials import Bench


class BadWire:
    """Loses, damages, splits and repeats lines, and adds junk."""

    def __init__(self, rng):
        self.rng, self.history, self.in_flight = rng, [], b""

    def carry(self, data):
        rng = self.rng
        for text in data.splitlines(keepends=True):
            if not text.startswith(b"$A") or rng.random() < 0.01:
                self.history.append(text)
            at = rng.randrange(len(text))
            damaged = text[:at] + rng.randbytes(1) + text[at + 1 :]
            stale = rng.choice(self.history or [b""]) if rng.random() < 0.05 else b"AT\r"
            mishaps = [b"", damaged, text[:at], text * 2, stale + text, rng.randbytes(9) + text]
            self.in_flight += rng.choice(mishaps) if rng.random() < 0.3 else text
        cut = rng.randint(0, 120)
        arrived, self.in_flight = self.in_flight[:cut], self.in_flight[cut:]
        return arrived


@pytest.mark.parametrize("seed", range(6))
def test_no_fault_gives_a_wrong_face_or_one_spin_twice(seed):
    rng = random.Random(seed)
    bench = Bench(seed=seed, build="stiff", hand=True)
    rig, host, up, down = bench.rig, bench.host, BadWire(rng), BadWire(rng)
    stops, taken, heard, request, asleep = [], [], 0, new_id(), 0
    for _ in range(200_000):
        was_turning = rig.pointer.speed
        rig.step()
        if was_turning and not rig.pointer.speed:
            stops.append(bench.true_face)
        if rng.random() < 1 / 2000:
            match rng.choice(["reboot", "unplug", "sleep"]):
                case "reboot":
                    rig.reboot()
                case "unplug":
                    rig.reboot()
                    host.restart()
                case "sleep":
                    asleep = rng.randint(5, 30)
        if asleep:
            asleep -= rng.random() < 0.3
            continue
        host.hear(up.carry(bench.usb.take()))
        bench.usb.to_board += down.carry(host.say(request, live=False))
        while host.verdicts:
            answers, verdict = host.verdicts.popleft()
            heard += 1
            if answers == request and verdict.face:
                assert verdict.face == stops[-1]
                taken.append(len(stops))
                request = new_id()
        if len(taken) == 12:
            break
    assert len(set(taken)) == 12
    assert heard <= len(stops)


def test_a_lost_verdict_is_sent_again():
    bench = Bench()
    bench.rig.flick()
    bench.run(0.5)
    while bench.rig.moving:
        bench.rig.step()
        if b"$V" not in (data := bench.usb.take()):
            bench.host.hear(data)
        bench.usb.to_board += bench.host.say(bench.request, live=False)
    bench.run(3)
    assert [(request, verdict.face) for request, verdict in bench.host.verdicts] == [(1, bench.true_face)]


def test_a_reboot_just_before_a_ping_is_noticed():
    bench = Bench()
    bench.spin()
    bench.rig.reboot()
    bench.request = 2
    bench.run(1)
    assert [verdict.face for verdict in bench.spin()] == [bench.true_face]


def test_a_verdict_left_in_the_fifo_by_an_earlier_host_is_not_believed():
    bench = Bench()
    bench.rig.flick()
    bench.run(0.5)
    bench.run_until(lambda: not bench.rig.pointer.speed)
    bench.usb.open = False
    while bench.rig.moving:
        bench.rig.step()
    bench.host = Conversation()
    bench.request = 2
    bench.run(2)
    assert bench.host.connected
    assert not bench.host.verdicts


def test_nothing_is_written_until_a_disc_is_heard():
    host = Conversation()
    host.hear(b">>> \r\nMicroPython v1.25.0\r\n$GPGGA,1*00\n")
    assert host.say(1, live=True) == b""


def test_the_first_version_is_named_with_its_cure():
    with pytest.raises(OtherVersion, match=r"version 1.*version 2.*disc flash"):
        Conversation().hear(line(protocol.HELLO, 1, 7))


numbers = st.sampled_from([0, 1, 2, 4, 6, 7, 4096, 36000, 999_999_999])
well_formed = st.builds(
    lambda kind, fields: line(kind, protocol.VERSION, *fields[: len(protocol.FIELDS[kind]) - 1]),
    st.sampled_from(sorted(protocol.FIELDS)),
    st.lists(numbers, min_size=15, max_size=15),
)


@given(st.lists(well_formed | st.binary(), max_size=12), st.lists(numbers, min_size=7, max_size=7))
def test_no_bytes_crash_the_host_or_give_an_impossible_verdict(chunks, verdict_fields):
    bench = Bench()
    host = bench.host
    host.hear(line(protocol.VERDICT, 5000, 0, host.reading.boot, *verdict_fields) + b"".join(chunks))
    assert 0 <= host.angle < 360
    for _, verdict in host.verdicts:
        assert (verdict.face in range(1, 7)) != (verdict.refused in ("weak", "touched", "line", "sensor"))
        assert verdict.message
