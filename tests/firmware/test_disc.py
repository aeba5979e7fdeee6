"""The whole firmware on the fake Pico, as the host and the player see it."""

import itertools
import json
import random

import pytest

from loup_garou.emulator import chips, hands
from loup_garou.emulator.pico import FIFO_BYTES, TICKS_PERIOD
from loup_garou.onboard import dial, protocol
from tests.emulator.lines import line, read_lines
from tests.emulator.trials import Bench


def overheard(bench, seconds):
    """The kinds of line that the board sends while the host only listens."""
    data = b""
    for _ in range(round(seconds * 200)):
        bench.rig.step()
        data += bench.usb.take()
    return [kind for kind, _ in read_lines(data)]


def led_over(bench, seconds):
    return "".join(str(bench.step() or bench.rig.pico.led) for _ in range(round(seconds * 200)))


@pytest.mark.parametrize("sensor", ["as5600", "encoder"])
def test_faces_are_true_across_the_wrap_of_the_ticks(sensor):
    bench = Bench(sensor=sensor)
    assert bench.rig.pico.clock.ticks_us() > TICKS_PERIOD - 10_000_000
    for _ in range(5):
        (verdict,) = bench.spin()
        assert verdict.refused == "line" or verdict.face == bench.true_face
    assert bench.rig.pico.clock.ticks_us() < 30_000_000


def test_the_angle_is_streamed_100_times_a_second_and_only_in_motion():
    bench = Bench()
    assert protocol.ANGLE not in overheard(bench, 1)
    bench.step()
    bench.rig.flick()
    bench.run(0.3)
    assert overheard(bench, 1).count(protocol.ANGLE) == 100


def test_the_stream_stops_when_the_host_goes_quiet_and_a_spin_then_answers_nothing():
    bench = Bench()
    overheard(bench, 3.1)
    bench.rig.flick()
    assert set(overheard(bench, 1)) == {protocol.HELLO}
    bench.run_until(lambda: bench.host.verdicts)
    assert bench.host.verdicts[0][0] == 0


@pytest.mark.parametrize(
    ("damage", "fault"),
    [({"connected": False}, "bus"), ({"magnet": "missing"}, "no-magnet")],
)
@pytest.mark.parametrize("seconds", [0.005, 0.4, 9])
def test_a_sensor_fault_voids_the_spin_once(damage, fault, seconds):
    bench = Bench()
    bench.rig.flick()
    bench.run(0.8)
    vars(bench.rig.sensor).update(damage)
    bench.run(seconds)
    vars(bench.rig.sensor).update(connected=True, magnet="good")
    bench.run(0.1)
    assert [(verdict.refused, verdict.fault) for verdict in bench.finish()] == [("sensor", fault)]
    assert bench.spin()[0].face == bench.true_face


def test_a_flick_made_while_the_sensor_was_blind_gives_no_face():
    bench = Bench()
    bench.rig.sensor.connected = False
    bench.rig.flick(2500)
    bench.run(0.2)
    bench.rig.sensor.connected = True
    assert [verdict.refused for verdict in bench.finish()] == ["sensor"]


@pytest.mark.parametrize(("stall_ms", "fault"), [(6, None), (14, None), (16, "gap"), (700, "gap")])
def test_a_late_sample_is_forgiven_and_a_missed_one_voids_the_spin(stall_ms, fault):
    bench = Bench()
    bench.rig.flick()
    bench.run(0.8)
    bench.rig.pico.clock.sleep_ms(stall_ms)
    (verdict,) = bench.finish()
    assert (verdict.fault, verdict.face) == (fault, None if fault else bench.true_face)


@pytest.mark.parametrize("build", ["reference", "stiff", "oily"])
def test_a_board_that_often_runs_late_judges_as_well(build):
    bench, rng = Bench(build=build), random.Random(2)
    passes_ms, step = itertools.cycle([12, 3, 4, 2, 3, 9, 2, 3]), bench.rig.firmware.step
    bench.rig.firmware.step = lambda: (step(), bench.rig.pico.clock.sleep_ms(next(passes_ms)))
    for hand in [hands.honest, hands.caught, hands.braked, hands.steered] * 2:
        bench.rig.pointer.finger = hand(bench.rig.pointer, rng)
        (verdict,) = bench.finish()
        assert verdict.refused in ((None, "line") if hand is hands.honest else ("touched",))
        assert verdict.face in (None, bench.true_face)


def test_an_open_port_that_nobody_reads_stalls_the_board_and_voids_the_spin():
    bench = Bench()
    bench.rig.flick()
    bench.run(0.3)
    started_us = bench.rig.pico.clock.us
    while bench.rig.pico.clock.us - started_us < 450_000:
        bench.rig.step()
    assert len(bench.usb.take()) == FIFO_BYTES
    assert [(verdict.refused, verdict.fault) for verdict in bench.finish()] == [("sensor", "gap")]


def test_the_led_shows_ready_spinning_and_fault():
    bench = Bench()
    assert set(led_over(bench, 1.1)) == {"1"}
    bench.rig.flick()
    bench.run(0.1)
    assert led_over(bench, 1.03).count("10") == 8
    bench.finish()
    bench.rig.sensor.magnet = "missing"
    bench.run(0.1)
    assert led_over(bench, 2.048).count("10") == 4


@pytest.mark.parametrize(
    ("options", "fault"), [({"calibrated": False}, "uncalibrated"), ({"sensor": "encoder", "homed": False}, "unhomed")]
)
def test_a_disc_that_does_not_know_its_dial_gives_no_face(options, fault):
    assert [(verdict.refused, verdict.fault) for verdict in Bench(**options).spin()] == [("sensor", fault)]


def fault_after_a_reboot(bench):
    bench.rig.reboot()
    bench.run(0.6)
    return bench.host.reading.fault


def test_the_first_format_of_the_calibration_opens():
    bench = Bench(calibrated=False)
    stored = '{"format": 1, "sensor": "as5600", "lines": [100, 3513, 2831, 2148, 1465, 783]}'
    bench.rig.pico.flash["calibration.json"] = stored
    assert fault_after_a_reboot(bench) is None


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "[]",
        '{"format": 1, "sensor": "as5600", "lines": [0, 683',
        '{"format": 1, "sensor": "as5600", "lines": [0, 0, 0, 0, 0, 0]}',
        '{"format": 1, "sensor": "as5600", "lines": "abcdef"}',
        json.dumps({"format": 2, "sensor": "as5600", "lines": dial.EVEN_LINES}),
        json.dumps({"format": 1, "sensor": "encoder", "lines": dial.EVEN_LINES}),
    ],
)
def test_a_calibration_that_cannot_be_trusted_counts_as_none_and_is_left_alone(stored):
    bench = Bench()
    bench.rig.pico.flash["calibration.json"] = stored
    assert fault_after_a_reboot(bench) == "uncalibrated"
    assert bench.rig.pico.flash["calibration.json"] == stored


def test_a_power_cut_while_saving_keeps_the_old_calibration(monkeypatch):
    class PowerCut(BaseException):
        pass

    def cut(*_):
        raise PowerCut

    bench = Bench()
    monkeypatch.setattr("loup_garou.emulator.pico._Draft.__exit__", cut)
    bench.usb.to_board += line(protocol.CALIBRATE, 1, *dial.EVEN_LINES)
    with pytest.raises(PowerCut):
        bench.run(1)
    assert fault_after_a_reboot(bench) is None
    assert bench.spin()[0].face == bench.true_face


def test_a_loose_as5600_is_not_mistaken_for_an_encoder():
    bench = Bench()
    bench.rig.sensor.connected = False
    assert fault_after_a_reboot(bench) == "bus"


def test_nothing_sent_to_the_board_crashes_it_or_bends_a_face():
    bench, rng = Bench(), random.Random(2)
    stored = dict(bench.rig.pico.flash)
    numbers = [0, 1, 2, 683, 4095, 4096, 999_999_999]
    for _ in range(6):
        bench.rig.flick()
        for _ in range(200):
            kind = rng.choice([*protocol.FIELDS, rng.randrange(256)])
            count = len(protocol.FIELDS.get(kind, "")) + rng.choice([0, 0, 0, 1, -1])
            bench.usb.to_board += rng.choice(
                [rng.randbytes(40), b"AT+GCAP\r", b"$" + b"9" * 300, line(kind, *rng.choices(numbers, k=max(0, count)))]
            )
        bench.finish()
        bench.run_until(lambda: not bench.usb.to_board)
        bench.run(1.5)
        assert bench.spin()[-1].face in (None, bench.true_face)
    assert bench.rig.pico.flash == stored
    assert bench.spin()[-1].face == bench.true_face


def test_a_new_board_claims_no_sensor_until_one_shows_itself():
    bench = Bench(sensor="none")
    assert (bench.host.reading.sensor, bench.host.reading.fault) == ("none", "no-sensor")
    bench.rig.sensor.connected = True
    bench.run(1.1)
    assert (bench.host.reading.sensor, bench.host.reading.fault) == ("as5600", "uncalibrated")


@pytest.mark.parametrize(("calibrated", "fault"), [(False, "no-sensor"), (True, "unhomed")])
def test_an_encoder_at_rest_with_both_outputs_high_is_known_by_its_calibration_or_once_turned(calibrated, fault):
    bench = Bench(sensor="encoder", calibrated=calibrated)
    bench.rig.sensor.grounds_a_pin = False
    assert fault_after_a_reboot(bench) == fault
    bench.rig.sensor.grounds_a_pin = True
    bench.run(1.1)
    assert bench.host.reading.sensor == "encoder"


def test_an_encoder_calibrated_in_the_first_format_has_600_pulses():
    bench = Bench(chips.Mounting(zero=100 * 360 / 4096, direction=-1), sensor="encoder")
    stored = '{"format": 1, "sensor": "encoder", "lines": [100, 3513, 2831, 2148, 1465, 783]}'
    bench.rig.pico.flash["calibration.json"] = stored
    bench.rig.reboot(homed=True)
    bench.run(0.6)
    for _ in range(4):
        (verdict,) = bench.spin()
        assert verdict.refused == "line" or verdict.face == bench.true_face


def test_a_pico_w_leaves_its_slow_led_alone_in_a_spin():
    bench = Bench()
    bench.rig.pico.wireless = True
    assert fault_after_a_reboot(bench) is None
    assert bench.spin()[0].refused in (None, "line")
    bench.rig.sensor.magnet = "missing"
    assert "10" in led_over(bench, 1)
