"""The odds of the fight under way."""

from copy import replace
from typing import NamedTuple

from .....core.commands import Action
from ..actions import current_fight
from ..arithmetic import after_change
from ..attacks import Attack, Cast, before_choosing, chosen_attack
from ..sheet import Sheet
from ..things import Item
from ..using import use_command
from .effort import Effort, Wanted, always
from .supplies import LeftOut, Supply, supplies_of, with_as_many_as_fit

_WITHOUT_ITEMS = 2.5  # times the usual effort, since nothing more can be left out


class Chance(NamedTuple):
    action: Action[Sheet]
    win: float
    hp_left: float  # expected at the end of a won fight, before its rewards
    mp_left: float
    items_used: tuple[Item, ...] = ()  # on some way to a win


class Odds(NamedTuple):
    chances: list[Chance]  # best first
    chosen: Chance | None  # the attack whose spin is awaited. The other chances are what it can still be changed to.
    win_without_items: float
    win_as_wolf: float | None  # None if Eoras cannot change now
    left_out: tuple[LeftOut, ...]  # if any, each chance may really be higher

    @property
    def best(self) -> Chance | None:
        return self.chances[0] if self.chances else None

    @property
    def ahead(self) -> Chance | None:
        """What happens next, with best play from here."""
        return self.chosen or self.best

    @property
    def win(self) -> float:
        return self.ahead.win if self.ahead else 0.0

    @property
    def items_used(self) -> tuple[Item, ...]:
        return self.ahead.items_used if self.ahead else ()


def odds(sheet: Sheet, wanted: Wanted = always) -> Odds:
    current_fight(sheet)
    free = before_choosing(sheet)
    chosen = chosen_attack(sheet)
    wolf = _as_wolf(free)

    def solve(supplies: list[Supply]) -> list[Chance]:
        found = chances_with(free, supplies, wanted)
        return [chance for chance in found if _is_attack(chance.action)] if chosen else found

    def gathered(chances: list[Chance], as_wolf: float | None, left_out: tuple[LeftOut, ...] = ()) -> Odds:
        waiting = next((chance for chance in chances if chance.action == chosen), None)
        return Odds(chances, waiting, 0.0, as_wolf, left_out)

    bare = gathered(solve([]), win_with(wolf, [], wanted) if wolf else None)

    def with_items(supplies: list[Supply]) -> tuple[list[Chance], float | None]:
        chances = solve(supplies)
        if wolf is None or bare.win_as_wolf == 1:
            return chances, bare.win_as_wolf
        return chances, win_with(wolf, supplies, wanted)

    found = bare
    supplies = supplies_of([free])
    if supplies and not (bare.chances and bare.chances[-1].win == 1):
        (chances, as_wolf), left_out = with_as_many_as_fit(free, supplies, with_items)
        found = gathered(chances, as_wolf, left_out)
    as_wolf = found.win if sheet.form == "wolf" else found.win_as_wolf
    return found._replace(win_without_items=bare.win, win_as_wolf=as_wolf)


def _is_attack(action: Action[Sheet]) -> bool:
    return isinstance(action, Attack) or (isinstance(action, Cast) and action.spell.takes_round)


def _as_wolf(sheet: Sheet) -> Sheet | None:
    left = after_change(sheet)
    if sheet.form == "wolf" or sheet.awaiting or not left:
        return None
    hp, mp = left
    return replace(sheet, form="wolf", hp=hp, mp=mp)


def win_with(sheet: Sheet, supplies: list[Supply], wanted: Wanted, share: float = 1) -> float:
    return max((chance.win for chance in chances_with(sheet, supplies, wanted, share)), default=0.0)


def chances_with(sheet: Sheet, supplies: list[Supply], wanted: Wanted, share: float = 1) -> list[Chance]:
    """Best first."""
    from .best_play import openings  # numpy is slow to import, and only a fight needs it
    from .matchup import Matchup

    effort = Effort(wanted, share if supplies else _WITHOUT_ITEMS)
    found: dict[Action[Sheet], Chance] = {}
    for option, win, hp, mp, spent in openings(Matchup(sheet, supplies), effort):
        actions = [option.resplit or option.action]
        if option.supply is not None and not option.resplit:
            actions = [use_command(sheet, item) for item in supplies[option.supply].items]
        points = win and _tidy(hp / win), win and _tidy(mp / win)
        items = tuple(supply.item for supply in spent)
        for action in actions:
            found.setdefault(action, Chance(action, _tidy(win), *points, items))
    return list(found.values())


def _tidy(number: float) -> float:
    """Without the noise of floating point, so that a sure win is 1."""
    return float(f"{number:.12g}")
