import ast
import math
import random

import pytest

from loup_garou import onboard
from loup_garou.emulator import chips, hands, physics
from tests.emulator.trials import Bench, trials


@pytest.mark.parametrize("seed", range(8))
def test_on_any_build_honest_spins_pass_and_nothing_else_does(seed):
    for trial in trials(seed, [hands.honest] * 3 + hands.FOULS + hands.ACCIDENTS):
        refusals = [verdict.refused for verdict in trial.verdicts]
        if trial.hand is hands.honest:
            assert refusals in ([None], ["line"])
            assert not trial.wrong_face
            assert 0 < trial.delay_ms <= 120
        elif trial.hand in hands.ACCIDENTS:
            assert refusals == []
        else:
            assert refusals == ["weak" if trial.hand is hands.weak else "touched"], trial.hand


@pytest.mark.parametrize("build", ["smooth", "light", "stiff", "oily", "biased"])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(("turns", "refused"), [(0.6, "weak"), (2.9, "weak"), (3.1, None), (14.1, None)])
def test_three_turns_is_the_least(build, direction, turns, refused):
    bench = Bench(build=build, at=20, pull=0)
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


def test_a_bare_bearing_may_run_for_a_minute():
    bench = Bench(at=10)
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
    trials(3, [hands.honest, hands.caught, hands.pushed, hands.steered])
    bench, rng = Bench(build="stiff"), random.Random(0)
    bench.rig.pointer.build = physics.Build(dry=9000)
    bench.spin(30_000)
    bench.rig.pointer.finger = (rng.uniform(-36_000, 36_000) * math.sin(step / 99) for step in range(1500))
    bench.finish()
    assert 2**24 < largest < 2**30
