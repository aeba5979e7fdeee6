import ast
import math
import random
from dataclasses import replace

import pytest

from loup_garou import onboard
from loup_garou.emulator import chips, hands, physics
from loup_garou.emulator.roughness import Roughness
from tests.emulator.trials import Bench
from tests.firmware.spins import Spindle, any_spindle

SMOOTH_DISC, ROUGH_DISC = physics.BUILDS["smooth"], physics.BUILDS["rough"]
PLAIN_FOULS = [hands.weak, hands.caught, hands.caught_late, hands.pushed, hands.steered]


@pytest.mark.parametrize("seed", range(12, 24))
def test_on_any_rough_build_honest_spins_pass_and_plain_fouls_do_not(seed):
    spindle = any_spindle(seed)
    for hand in [hands.honest] * 4 + PLAIN_FOULS + hands.ACCIDENTS:
        trial = spindle.attempt(hand)
        if hand is hands.honest:
            assert trial.refusals == [None]
            assert not trial.wrong_face
        elif hand in hands.ACCIDENTS:
            assert trial.refusals == []
        elif hand is hands.caught and spindle.judge.travel < 3 * 4096:
            assert trial.refusals in (["touched"], ["weak"])  # both are true of it
        else:
            assert trial.refusals == ["weak" if hand is hands.weak else "touched"], hand


@pytest.mark.parametrize("hand", [hands.braked, hands.steered_slowing, hands.guided])
def test_subtle_fouls_are_mostly_refused(hand):
    spindle = Spindle(physics.REFERENCE, 1)
    assert sum(spindle.attempt(hand).passed for _ in range(20)) <= 2


@pytest.mark.parametrize("sensor", ["as5600", "encoder"])
def test_the_whole_firmware_gives_a_rough_build_its_faces(sensor):
    bench = Bench(build="rough", sensor=sensor)
    for _ in range(6):
        (verdict,) = bench.spin()
        assert verdict.refused == "line" or verdict.face == bench.true_face


def test_a_smooth_build_has_its_verdict_within_70_ms():
    spindle = Spindle(SMOOTH_DISC, 1)
    assert all(0 < spindle.attempt(hands.honest).delay_ms <= 70 for _ in range(10))


def test_a_coarse_encoder_is_judged_from_its_first_spin():
    for seed in range(8):
        assert Spindle(physics.REFERENCE, seed, edges=400).attempt(hands.honest).refusals == [None]


def rubbed_lightly(pointer, _):
    yield from hands.flick(pointer, pointer.build.speed_for(6))
    while pointer.speed > pointer.build.speed_for(0.4):
        yield None
    yield from hands.rub(pointer, 0.6, until=0)


@pytest.mark.parametrize(("build", "refusal"), [(SMOOTH_DISC, "touched"), (ROUGH_DISC, None)], ids=["smooth", "rough"])
def test_a_board_learns_how_much_to_put_down_to_its_build(build, refusal):
    def try_a_rub():
        spindle.pointer.build = replace(SMOOTH_DISC, pull=0)
        refusals = spindle.attempt(rubbed_lightly).refusals
        spindle.pointer.build = build
        return refusals

    spindle = Spindle(build, 1)
    assert try_a_rub() == [None]
    for _ in range(50):
        spindle.attempt(hands.honest)
    assert try_a_rub() == [refusal]


def test_practice_does_not_teach_it_to_accept_a_foul():
    def braked_hard(pointer, _):
        yield from hands.flick(pointer, pointer.build.speed_for(6))
        yield from [None] * 400
        yield from hands.rub(pointer, 1.2, until=0)

    spindle = Spindle(SMOOTH_DISC, 1)
    assert not any(spindle.attempt(braked_hard).passed for _ in range(12))


@pytest.mark.parametrize("build", ["smooth", "light", "stiff", "oily", "biased"])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(("turns", "refused"), [(0.6, "weak"), (2.9, "weak"), (3.1, None), (14.1, None)])
def test_three_turns_is_the_least(build, direction, turns, refused):
    bench = Bench(build=build, at=20, pull=0, wander=0, ripple=0)
    bench.rig.pointer.speed = direction * bench.rig.pointer.build.speed_for(turns)
    (verdict,) = bench.finish()
    assert verdict.refused == refused
    assert verdict.turns == pytest.approx(turns, abs=0.15)


def coast_to(degrees, build):
    """The verdict on a spin that ends exactly here."""
    speed = build.speed_for(5)
    bench = Bench(chips.Mounting(zero=77, direction=-1, error=(0.5, 0.5)), at=(degrees - build.coast(0, speed)) % 360)
    bench.rig.pointer.build, bench.rig.pointer.speed = build, speed
    (verdict,) = bench.finish()
    return verdict.face or verdict.refused


@pytest.mark.parametrize("build", [physics.Build(600), physics.Build(0.5, viscous=1.5)], ids=["dry", "creeping"])
@pytest.mark.parametrize(
    ("degrees", "outcome"), [(118.5, 2), (119.4, "line"), (120.6, "line"), (121.6, 3), (359.5, "line"), (1.6, 1)]
)
def test_within_a_degree_of_a_line_is_spun_again(build, degrees, outcome):
    assert coast_to(degrees, build) == outcome


@pytest.mark.parametrize("dry", [60, 600, 2500])
@pytest.mark.parametrize("damping", [0.1, 0.8])
@pytest.mark.parametrize(("stop", "outcome"), [(120.2, 2), (121.6, "line"), (123.8, 3)])
def test_the_face_is_where_a_rebound_ends(dry, damping, stop, outcome):
    assert coast_to(stop, physics.Build(dry, roughness=Roughness(spring=2, damping=damping))) == outcome


def test_a_finger_that_draws_it_back_over_a_line_is_no_rebound():
    def drawn_back(pointer, _):
        pointer.degrees = 124.5 - pointer.build.coast(0, 1500)
        yield from [0] * 60
        pointer.speed = 1500
        while pointer.speed:
            yield None
        yield from [-40] * 30 + [0]

    assert Spindle(physics.Build(600), 1).attempt(drawn_back).refusals == ["touched"]


@pytest.mark.parametrize("seed", range(3))
def test_no_stop_near_a_line_gets_a_wrong_face_from_a_rebound(seed):
    rng = random.Random(seed)
    for number in range(15):
        build = physics.Build(rng.uniform(300, 1500), roughness=Roughness(spring=2, damping=rng.uniform(0.1, 0.9)))
        spindle = Spindle(build, number, chips.any_mounting(rng, error=1, noise=0.1))
        speed = build.speed_for(3.3)
        spindle.pointer.degrees = rng.uniform(1.4, 2) - build.coast(0, speed)
        spindle.start(lambda *_: None)
        spindle.pointer.speed = speed
        trial = spindle.finish()
        assert trial.passed
        assert not trial.wrong_face


def test_dragging_and_bumping_it_across_the_mirrors_axis_is_no_mirror():
    spindle = Spindle(ROUGH_DISC, 1, chips.Mounting(noise=0.02))
    pointer, rng = spindle.pointer, spindle.rng
    for _ in range(100):
        for _ in range(10):
            pointer.finger = hands.place(pointer, rng.gauss(0, 10))
            spindle.run(rng.choice([2, 4, 30]))
        spindle.attempt(hands.bumped)
    assert not spindle.judge.mirrored


def test_a_floating_dir_pin_gives_no_face():
    bench = Bench(dir="floating", at=40)
    bench.run(6)
    assert bench.host.reading.fault == "mirror"
    assert {(verdict.refused, verdict.fault) for _ in range(4) for verdict in bench.spin()} == {("sensor", "mirror")}


@pytest.mark.parametrize(("noise", "fault"), [(0.05, None), (1, "weak-magnet")])
def test_a_weak_magnet_voids_a_spin_only_if_its_readings_are_unsound(noise, fault):
    bench = Bench(chips.Mounting(noise=noise), magnet="weak")
    bench.run(1)
    (verdict,) = bench.spin()
    assert (verdict.fault, verdict.face) == (fault, None if fault else bench.true_face)


def test_a_bare_bearing_may_run_for_a_minute():
    bench = Bench(at=10, build="smooth")
    bench.rig.pointer.build = physics.Build(dry=20, viscous=0.01)
    (verdict,) = bench.spin(1800)
    assert verdict.ms > 60_000
    assert verdict.face == bench.true_face


def test_every_number_fits_the_picos_small_integers(monkeypatch):
    """Past 2**30 an integer allocates on the Pico, though not on a computer's MicroPython. So does any float."""

    class Checked(ast.NodeTransformer):
        def visit_BinOp(self, node):
            return ast.Call(ast.Name("small", ast.Load()), [self.generic_visit(node)], [])

    largest = 0

    def small(value):
        nonlocal largest
        assert not isinstance(value, float)
        if isinstance(value, int):
            largest = max(largest, abs(value))
        return value

    def compiled(name):
        path = onboard.FOLDER / f"{name}.py"
        if path.exists():
            return compile(ast.fix_missing_locations(Checked().visit(ast.parse(path.read_bytes()))), path, "exec")
        return None

    monkeypatch.setattr(onboard, "_compiled", compiled)
    monkeypatch.setattr("builtins.small", small, raising=False)
    spindle = Spindle(ROUGH_DISC, 3)
    for hand in [hands.honest, hands.caught, hands.pushed, hands.steered]:
        spindle.attempt(hand)
    bench, rng = Bench(build="stiff"), random.Random(0)
    bench.rig.pointer.build = physics.Build(dry=9000)
    bench.spin(30_000)
    bench.rig.pointer.finger = (rng.uniform(-36_000, 36_000) * math.sin(step / 99) for step in range(1500))
    bench.finish()
    assert 2**24 < largest < 2**30


def eased_on_by(degrees):
    """A perfectly steady finger, from 300 degrees before the free stop."""

    def hand(pointer, _):
        yield from hands.flick(pointer, pointer.build.speed_for(8))
        slow_enough = pointer.build.speed_for(300 / 360)
        while pointer.speed > slow_enough:
            yield None
        speed = pointer.speed
        steps = round(2 * (300 + degrees) / speed / physics.STEP)
        yield from (speed * (1 - step / steps) for step in range(1, steps + 1))

    return hand


@pytest.mark.parametrize("build", ["smooth", "stiff", "oily"])
@pytest.mark.parametrize("seed", range(3))
def test_a_steady_finger_cannot_ease_a_first_spin_on_by_two_faces(build, seed):
    assert Spindle(physics.BUILDS[build], seed).attempt(eased_on_by(130)).refusals == ["touched"]


@pytest.mark.parametrize("steps", range(1, 16))
def test_a_mirror_jump_in_the_flick_gives_no_face_then_or_later(steps):
    spindle = Spindle(SMOOTH_DISC, 1, chips.Mounting(noise=0.02))
    spindle.pointer.degrees = 50
    spindle.start(lambda pointer, _: hands.flick(pointer, 1400, 0.08))
    spindle.run(steps)
    spindle.chip.mirrored = True
    assert spindle.finish().refusals == ["sensor"]
    assert spindle.attempt(hands.honest).refusals == ["sensor"]


@pytest.mark.parametrize("degrees", [1.5, 178.5, 181.5, 358.5])
def test_a_mirror_jump_at_rest_is_seen_close_to_the_axis(degrees):
    spindle = Spindle(SMOOTH_DISC, 1, chips.Mounting(noise=0.02))
    spindle.pointer.degrees = degrees
    spindle.run(200)
    spindle.chip.mirrored = True
    spindle.run(10)
    assert spindle.judge.mirrored


@pytest.mark.parametrize(("jumps", "seconds"), [(2, 10), (4, 40), (6, 160)])
def test_each_mirror_jump_doubles_the_proof(jumps, seconds):
    spindle = Spindle(SMOOTH_DISC, 1, chips.Mounting(noise=0.02))
    spindle.pointer.degrees = 50
    for _ in range(jumps):
        spindle.run(100)
        spindle.chip.mirrored = not spindle.chip.mirrored
    spindle.run(200 * (seconds - 1))
    assert spindle.judge.mirrored
    spindle.run(400)
    assert not spindle.judge.mirrored
