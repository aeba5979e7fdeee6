"""The languages that the program speaks, and the one that the system asks for."""

import locale
import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from .core import messages

ENGLISH = "en"
_FOLDER = Path(__file__).with_name("translations")


@cache
def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in _FOLDER.glob("*.mo"))]


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return messages.UNTRANSLATED
    with (_FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(code: str) -> str:
    return "English" if code == ENGLISH else _catalogue(code).pgettext("own name", "language")


def chosen(setting: str) -> str:
    """The player's choice if there is one, else the first of the system's that the program speaks."""
    wishes = [re.split("[-_.@]", name)[0].lower() for name in (setting, *_asked_by_the_system())]
    return next((wish for wish in wishes if wish in codes()), ENGLISH)


def _asked_by_the_system() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def in_use() -> str:
    return messages.language().info().get("language", ENGLISH)


def use(code: str) -> None:
    messages.speak(_catalogue(code), understood=lambda: map(_catalogue, codes()))
