"""The player's preferences, shared by all games."""

from contextlib import suppress

import msgspec

from .core.messages import msg, sentences
from .core.refusals import Refusal
from .files import write_whole
from .folders import data_folder

_ZOOMS = {"Normal": 1.0, "Large": 1.125, "Largest": 1.25}
_FILE = "settings.json"


class Settings(msgspec.Struct, frozen=True):
    format: int = 1
    language: str = ""  # the system's, until one is chosen
    text_size: str = "Normal"
    full_screen: bool = False
    reduced_motion: bool = False
    quick_spins: bool = False
    sounds: bool = True
    odds: bool = True

    @property
    def spins_quickly(self) -> bool:
        return self.quick_spins or self.reduced_motion

    @property
    def zoom(self) -> float:
        return _ZOOMS.get(self.text_size, 1)


def load() -> Settings:
    """A file that cannot be read costs a few clicks, so it does not stop the game."""
    try:
        return msgspec.json.decode((data_folder() / _FILE).read_text(encoding="utf-8-sig"), type=Settings)
    except OSError, ValueError:
        return Settings()


def save(settings: Settings) -> None:
    path = data_folder() / _FILE
    with suppress(OSError):  # the writing then fails, and says why
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, msgspec.json.format(msgspec.json.encode(settings)))
    except Refusal as refusal:
        raise Refusal(sentences(msg("This setting will only last until you quit."), refusal.reason)) from refusal
