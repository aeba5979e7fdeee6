"""The player's preferences for the window, shared by all games."""

import msgspec

from ..folders import data_folder
from ..rules.moves import Refusal

TEXT_SIZES = {"Normal": 1.0, "Large": 1.125, "Largest": 1.25}
_FILE = "settings.json"


class Settings(msgspec.Struct, frozen=True):
    format: int = 1
    text_size: str = "Normal"
    full_screen: bool = False
    reduced_motion: bool = False
    sounds: bool = True
    odds: bool = True

    @property
    def zoom(self) -> float:
        return TEXT_SIZES.get(self.text_size, 1)


def load() -> Settings:
    """A file that cannot be read costs a few clicks, so it does not stop the game."""
    try:
        return msgspec.json.decode((data_folder() / _FILE).read_text(encoding="utf-8-sig"), type=Settings)
    except OSError, ValueError:
        return Settings()


def save(settings: Settings) -> None:
    path = data_folder() / _FILE
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        draft.replace(path)
    except OSError as error:
        raise Refusal(f"This setting will not be kept: {path} cannot be written ({error.strerror}).") from error
