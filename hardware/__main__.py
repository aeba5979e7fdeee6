"""Regenerate what is made from the source: `python -m hardware [STEP ...]`."""

import argparse
from pathlib import Path

from PIL import Image
from wireviz.wireviz import parse  # type: ignore[import-untyped]

from hardware import prints, render, section, tables
from hardware.layout import BUILDS

HERE = Path(__file__).parent


def exports() -> None:
    for name in prints.PRINTS:
        prints.export(name)


def wiring() -> None:
    for source in (HERE / "wiring").glob("*.yml"):
        parse(source, output_formats=("svg",))


def views() -> None:
    pictures = {f"section_{build.name}": section.section(build) for build in BUILDS}
    pictures |= {view.__name__: view() for view in (render.assembled, render.exploded, render.inside, render.fit_test)}
    for name, picture in pictures.items():
        small = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)  # a quarter of the bytes
        small.save(HERE / "views" / f"{name}.png", optimize=True)


def budget() -> None:
    print(tables.torques(), tables.weights(), tables.encoders(), tables.forces(), sep="\n\n")


def slicing() -> None:
    print(tables.printing())


def main() -> None:
    steps = {step.__name__: step for step in (exports, wiring, views, budget, slicing)}
    parser = argparse.ArgumentParser(prog="python -m hardware", description="Regenerate the Disc's files.")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(steps)}; all of them by default")
    chosen = parser.parse_args().steps or list(steps)
    if unknown := [name for name in chosen if name not in steps]:
        parser.error(f"no step is called {unknown[0]}; choose from {', '.join(steps)}")
    for name in chosen:
        steps[name]()


main()
