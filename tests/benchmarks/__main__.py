"""`python -m tests.benchmarks [NAME ...]` prints the tables of docs/figures.md."""

import argparse
import os
import platform
from importlib import import_module

from .saves import scratch

BENCHMARKS = ["window", "table", "cast", "kills", "odds", "verdicts", "firmware", "knob", "fairness", "bundle"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
names = parser.parse_args().names or BENCHMARKS
if unknown := set(names) - set(BENCHMARKS):
    parser.error(f"no benchmark is called {min(unknown)}")

os.environ["LOUP_GAROU_HOME"] = str(scratch() / "home")
print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for name in names:
    print(f"\n## {name}\n\n| | Measured | Target |\n|---|---|---|")
    for figure in import_module(f"tests.benchmarks.{name}").measure():
        print(
            f"| {figure.name} | {figure.measured} | {figure.target}{', missed' * (figure.met is False)} |", flush=True
        )
