"""The odds in words, for the window and the terminal."""

from .....core.messages import Text, all_of, msg, plural
from .chances import Odds
from .supplies import LeftOut

_MOST_NAMED = 3


def percent(win: float) -> Text:
    """Never rounded to a certainty that it is not."""
    if 0 < win <= 0.005:
        return msg("<{chance:.0%}", chance=0.01)
    if 0.995 <= win < 1:
        return msg(">{chance:.0%}", chance=0.99)
    return msg("{chance:.0%}", chance=round(win, 2))


def verdict(odds: Odds) -> Text:
    """What the bag does for this fight. `left_out_in_words` belongs after it."""
    if not odds.chances:
        return msg("No attack is possible.")
    chance, without = percent(odds.win), percent(odds.win_without_items)
    names = list(dict.fromkeys(item.name for item in odds.items_used))
    if not names:
        return msg("{chance} to win with best play, using no item.", chance=chance)
    if len(names) > _MOST_NAMED:
        return msg("{chance} with your items, {without} without.", chance=chance, without=without)
    return msg("{chance} with {items}, {without} without.", chance=chance, items=all_of(names), without=without)


def left_out_in_words(left_out: tuple[LeftOut, ...]) -> Text | None:
    if not left_out:
        return None
    items = all_of(map(_uses_in_words, left_out))
    return msg("There is too much to count, so your real chance may be higher. Left out: {items}.", items=items)


def _uses_in_words(left_out: LeftOut) -> Text:
    item, uses = left_out
    if uses == item.uses_left:
        return item.name
    return plural("{count} use of {item}", "{count} uses of {item}", uses, item=item.name)
