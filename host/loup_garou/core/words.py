"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from .messages import Message, msg, one_of


def fold(name: str) -> str:
    """The form in which names are compared: "Gaia’s  Poultice" and "gaias-poultice" are the same."""
    decomposed = unicodedata.normalize("NFKD", re.sub("['’‘`´ʼ]", "", name).casefold())  # noqa: RUF001
    bare = re.sub("[\u0300-\u036f]", "", decomposed).replace("œ", "oe").replace("æ", "ae")
    return re.sub(r"[\s_\-\u2010-\u2015]+", "-", bare).strip("-")


def holds_words(text: str, search: str) -> bool:
    """Whether the text has every word of the search, whatever the case and accents."""
    if not search:
        return True
    folded = fold(text)
    return all(word in folded for word in fold(search).split("-"))


def did_you_mean(typed: str, names: Iterable[str]) -> Message | None:
    from difflib import get_close_matches

    known = {fold(name): name for name in names}
    wanted = fold(typed)
    close = [key for key in known if len(wanted) > 2 and wanted in key] or get_close_matches(wanted, known, 1)
    if not close:
        return None
    return msg("Did you mean {names}?", names=one_of(known[key] for key in close[:3]))
