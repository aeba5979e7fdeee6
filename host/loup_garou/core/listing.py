"""A game as it is known before it is loaded.

A game is one package. Its `__init__` has only the `Listing`, so that a launch loads no game but the one being played.
Its module `game` has `GAME`, `screens` has `SCREEN`, and `printed` has `draw`.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Listing(NamedTuple):
    id: str
    title: str
    package: str
    imports: tuple[str, ...] = ()  # the endings of other programs' files that it reads
    has_pocket_sheet: bool = False  # so its module `pocket` has `draw`

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")
