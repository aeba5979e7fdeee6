"""The firmware's files, as the host finds them: to flash, to emulate, and to share the protocol."""

import builtins
from collections.abc import Mapping
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

_IN_A_WHEEL = Path(__file__).parent / "firmware"
FOLDER = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else Path(__file__).parents[2] / "firmware"


def files() -> list[Path]:
    """What goes into the board's root folder. main.py is last, so that a half-flashed board runs nothing new."""
    return sorted(FOLDER.glob("*.py"), key=lambda path: (path.name == "main.py", path.name))


@cache
def _compiled(name: str) -> CodeType | None:
    """From cached bytecode where there is some, as for any module."""
    path = FOLDER / f"{name}.py"
    return SourceFileLoader(name, str(path)).get_code(name) if path.exists() else None


def _unchanged(value: object) -> object:
    return value


# These only tell MicroPython's compiler how to make faster code.
_MICROPYTHON = SimpleNamespace(const=_unchanged, native=_unchanged, viper=_unchanged)
_VIPER_CASTS = {"ptr8": _unchanged, "ptr16": _unchanged, "ptr32": _unchanged}


class Interpreter:
    """Imports firmware modules into a world of their own, where `fakes` stand for the board's modules."""

    def __init__(self, fakes: Mapping[str, object], **fake_builtins: object) -> None:
        self._modules = {"micropython": _MICROPYTHON, **fakes}
        self._builtins = vars(builtins) | _VIPER_CASTS | fake_builtins | {"__import__": self.load}

    def load(self, name: str, *_: object) -> Any:
        if name not in self._modules:
            code = _compiled(name)
            if code is None:
                return builtins.__import__(name)
            module = self._modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            exec(code, vars(module))
        return self._modules[name]


protocol = Interpreter({}).load("protocol")
dial = Interpreter({}).load("dial")
pins = Interpreter({}).load("pins")
