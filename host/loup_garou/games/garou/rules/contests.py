"""A challenge that the player starts, with all that can be said before the throw."""

from typing import Any

from ..moves import Refusal
from . import challenges, spirits
from .sheet import Turn
from .terms import Category, Pool


def challenge(
    move: Turn,
    category: Category | Pool,
    vs: int | None = None,
    spirit: str = "",
    willing: bool = False,
    call: bool | None = None,
    called: str = "",
    **facts: Any,
) -> None:
    if vs is None and not spirit:
        raise Refusal("The other side's Traits, or the difficulty, must be given (vs=N).")
    if vs is not None and spirit:
        raise Refusal("A spirit's Traits are on the roster. Give either vs= or spirit=.")
    if vs is None:
        spirits.challenge(move, category, spirit, willing, **facts)
    else:
        title = f"{'Static ' if facts.get('static') else ''}{category.title()} Challenge"
        challenges.begin(move, title, category, vs, **facts)
    challenges.require_bid(move)
    if call is not None:
        challenges.call(move, call)
    if called:
        challenges.be_called(move, called)
