"""The electronic Disc. The rest of it is tested on the chip, and through the installed command."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from loup_garou.disc.tally import Tally
from loup_garou.emulator import hands
from loup_garou.onboard import Interpreter, dial, protocol
from tests.emulator.lines import line
from tests.emulator.trials import Bench

CLICK = 4  # edges
REST = [0] * 200


def firmware(name, urandom=None, **fakes):
    urandom = urandom or random.Random(1).randbytes
    return Interpreter({"os": SimpleNamespace(urandom=urandom), **fakes}).load(name)


def answers(twirl, steps):
    """The faces and refusals for a knob that moves by these edges, one number a sample."""
    position, said = twirl._last, []
    for step in [0, *steps]:
        position += step
        if twirl.feed(position % dial.TURN, protocol.SOUND):
            said.append(protocol.REFUSALS[twirl.refusal] or twirl.raw * 6 // dial.TURN + 1)
    return said


def turning(edges, samples):
    return [edges * (sample + 1) // samples - edges * sample // samples for sample in range(samples)]


def test_6000_twirls_pass_the_chi_square_test_on_a_biased_oscillator():
    rng = random.Random(2)

    def mostly_ones(count):
        return (rng.getrandbits(8 * count) | rng.getrandbits(8 * count)).to_bytes(count)

    twirl, faces = firmware("twirl", mostly_ones).Twirl(), Counter()
    for _ in range(6000):
        (face,) = answers(twirl, turning(rng.choice([-1, 1]) * rng.randint(20, 60), rng.randint(8, 40)) + REST[:162])
        faces[face] += 1
    assert Tally(tuple(faces[face] for face in range(1, 7))).p_value > 0.05


def test_every_face_has_the_same_share_of_the_bytes():
    faces = Counter()
    for byte in range(256):
        digests = iter([bytes([byte]), bytes([0])])
        hashlib = SimpleNamespace(sha256=lambda _, digests=digests: SimpleNamespace(digest=lambda: next(digests)))
        face = firmware("entropy", hashlib=hashlib).draw_face()
        faces[face if list(digests) else "drawn again"] += 1
    assert faces == dict.fromkeys(range(1, 7), 42) | {"drawn again": 4}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (turning(5 * CLICK, 100), ["face"]),
        (turning(-4 * CLICK, 20), ["face"]),
        (turning(200 * CLICK, 1000), ["face"]),
        (turning(-2 * CLICK, 20) + turning(6 * CLICK, 20), ["face"]),
        (turning(6 * CLICK, 20) + turning(-6 * CLICK, 20), ["face"]),
        ((turning(6 * CLICK, 20) + REST) * 2, ["face", "face"]),
        (([1] * 16 + REST[:159]) * 2, ["face", "face"]),  # the second begins as the pointer stops
        (turning(3 * CLICK, 20), ["weak"]),
        (turning(10 * CLICK, 600), ["weak"]),
        (turning(2 * CLICK, 8), []),
        ((turning(2 * CLICK, 10) + turning(-2 * CLICK, 10)) * 30, []),
        ([1, -1] * 500, []),
        ([9, 9, 9], []),
    ],
)
def test_what_counts_as_a_twirl(steps, expected):
    said = answers(firmware("twirl").Twirl(), steps + REST)
    assert ["face" if each in range(1, 7) else each for each in said] == expected


def test_no_bump_or_rattle_gives_a_face():
    rng, twirl, said = random.Random(3), firmware("twirl").Twirl(), []
    for _ in range(1000):
        knock = turning(rng.randint(-2 * CLICK, 2 * CLICK), rng.randint(1, 30))
        one_contact = [step for _ in range(rng.randint(0, 50)) for step in rng.choice([(1, -1), (-1, 1), (0, 0)])]
        both_contacts = [rng.randint(-3, 3) for _ in range(rng.randint(0, 2))]
        said += answers(twirl, knock + one_contact + both_contacts + REST[:60])
    assert set(said) <= {"weak"}


def test_the_pointer_spins_to_the_face_and_a_bump_says_nothing():
    bench, rng, angles = Bench(sensor="knob", calibrated=False), random.Random(4), []
    bench.host.on_sample = lambda _, degrees: angles.append(degrees)
    for _ in range(5):
        angles.clear()
        (verdict,) = bench.spin()
        assert (verdict.electronic, verdict.samples) == (True, ())
        assert angles[-1] == pytest.approx(60 * verdict.face - 30, abs=0.2)
        assert len(set(angles)) > 60
        bench.rig.pointer.finger = hands.bumped(bench.rig.pointer, rng)
        assert bench.finish() == []


def test_a_knob_cannot_be_taught_a_crooked_dial():
    bench = Bench(sensor="knob")
    for command in (line(protocol.CALIBRATE, 1, *dial.EVEN_LINES), line(protocol.SCALE, 2, 600, 0, 0)):
        bench.usb.to_board += command
        bench.run(0.5)
    assert bench.rig.pico.flash == {}
