"""The build guide's computed tables, as Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hardware import margins
from hardware.budget import FLICK_SPEED, budget
from hardware.dimensions import WEIGHT_COUNT
from hardware.layout import AS5600, BUILDS, ENCODER
from hardware.prints import PRINTS
from hardware.slicer import sliced


def printing() -> str:
    rows = []
    for name, job in PRINTS.items():
        grams, hours = sliced(name)
        settings = ", ".join(setting.words for setting in job.settings)
        rows.append((f"`{name}`", job.copies, ", ".join(job.trials), settings, f"{grams:.1f}", f"{hours:.2f}"))
    return _markdown(("Part", "Copies", "Fit chosen by", "Settings", "Grams", "Hours"), rows)


def torques() -> str:
    budgets = budget(AS5600), budget(ENCODER)
    rows = [
        ("Turning mass, g", *(f"{one.mass * 1e3:.0f}" for one in budgets)),
        ("Inertia, kg·mm²", *(f"{one.inertia * 1e6:.0f}" for one in budgets)),
        ("Mass centre off the axis, mm", *(f"{one.off_centre * 1e3:.2f}" for one in budgets)),
        *(
            (f"Friction: {name}, µN·m", *(f"{one.friction[name] * 1e6:.0f}" for one in budgets))
            for name in budgets[0].friction
        ),
        ("Viscous drag at the flick, µN·m", *(f"{one.viscous * FLICK_SPEED * 1e6:.0f}" for one in budgets)),
        *(
            (f"Pull: {name}, µN·m", *(f"{one.pulls.get(name, 0) * 1e6:.1f}" for one in budgets))
            for name in budgets[0].pulls
        ),
        ("Friction ÷ all pulls", *(f"{one.dry / one.pull:.0f}" for one in budgets)),
        ("Turns", *(f"{one.coast()[1]:.1f}" for one in budgets)),
        ("Seconds to stop", *(f"{one.coast()[0]:.1f}" for one in budgets)),
        ("Worst face, from 1/6", *(f"{one.worst_face():.1%}" for one in budgets)),
    ]
    return _markdown(("", "AS5600", "Encoder"), rows)


def forces() -> str:
    rows = {
        "An ordinary flick": [margins.flick_force(build) for build in BUILDS],
        "Tips the Disc": [margins.tipping_force(build) for build in BUILDS],
        "Tips it without its ballast": [margins.tipping_force(build, ballast=False) for build in BUILDS],
        "Slides it": [margins.skating_force(build) for build in BUILDS],
    }
    cells = [(name, *(f"{force:.1f}" for force in row)) for name, row in rows.items()]
    cells.append(("Snaps the spindle", f"{margins.snapping_force():.0f}", "–"))
    return _markdown(("Sideways at the pointer, N", "AS5600", "Encoder"), cells)


def weights() -> str:
    rows = []
    for count in range(WEIGHT_COUNT + 1):
        one = budget(AS5600, weights=count)
        seconds, turns = one.coast()
        rows.append((count, f"{one.dry * 1e6:.0f}", f"{seconds:.1f}", f"{turns:.1f}", f"{one.worst_face():.1%}"))
    return _markdown(("Weights", "Friction, µN·m", "Seconds", "Turns", "Worst face"), rows)


def encoders() -> str:
    designed = budget(ENCODER)
    same_effort = FLICK_SPEED * (budget(AS5600).inertia / designed.inertia) ** 0.5
    rows = []
    for friction in (0.3e-3, 1e-3, 2e-3):
        one = replace(designed, friction={"bearings": friction})
        seconds, turns = one.coast()
        rows.append((f"{friction * 1e3:.1f}", f"{seconds:.1f}", f"{turns:.1f}", f"{one.coast(same_effort)[1]:.1f}"))
    return _markdown(("Encoder's friction, mN·m", "Seconds", "Turns", "Turns for the same effort"), rows)


def _markdown(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
