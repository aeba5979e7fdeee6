"""The odds of the fight under way."""

from copy import replace
from functools import partial
from typing import NamedTuple

from .....core.commands import Action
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
    free = before_choosing(sheet)
    solve = partial(_odds_with, free, chosen_attack(sheet), wanted)
    bare = solve(None, [])
    supplies = supplies_of([free])
    all_sure = bare.chances and bare.chances[-1].win == 1
    if all_sure or not supplies:
        return bare
    found, left_out = with_as_many_as_fit(free, supplies, partial(solve, bare))
    return found._replace(win_without_items=bare.win, left_out=left_out)


def _odds_with(
    sheet: Sheet, chosen: Action[Sheet] | None, wanted: Wanted, bare: Odds | None, supplies: list[Supply]
) -> Odds:
    """`bare` is what was found with no supplies, if that has been tried."""
    chances = _chances(sheet, supplies, Effort(wanted))
    if chosen:
        chances = [chance for chance in chances if _is_attack(chance.action)]
    waiting = next((chance for chance in chances if chance.action == chosen), None)
    found = Odds(chances, waiting, 0.0, None, ())
    known_sure = bare and bare.win_as_wolf == 1
    as_wolf = 1.0 if known_sure else _win_as_wolf(sheet, found.win, supplies, wanted)
    return found._replace(win_without_items=found.win, win_as_wolf=as_wolf)


def _is_attack(action: Action[Sheet]) -> bool:
    return isinstance(action, Attack) or (isinstance(action, Cast) and action.spell.takes_round)


def _win_as_wolf(sheet: Sheet, win: float, supplies: list[Supply], wanted: Wanted) -> float | None:
    if sheet.form == "wolf":
        return win
    left = after_change(sheet)
    if sheet.awaiting or not left:
        return None
    if win == 1 and left == (sheet.hp, sheet.mp):  # a free change never does harm
        return win
    hp, mp = left
    return win_with(replace(sheet, form="wolf", hp=hp, mp=mp), supplies, wanted)


def win_with(sheet: Sheet, supplies: list[Supply], wanted: Wanted, share: float = 1) -> float:
    best = _chances(sheet, supplies, Effort(wanted, share), most=1)
    return best[0].win if best else 0.0


def _chances(sheet: Sheet, supplies: list[Supply], effort: Effort, most: int | None = None) -> list[Chance]:
    """Best first."""
    from .best_play import openings  # numpy is slow to import, and only a fight needs it
    from .matchup import Matchup

    if not supplies:
        effort = effort._replace(share=effort.share * _WITHOUT_ITEMS)
    found: dict[Action[Sheet], Chance] = {}
    for option, win, hp, mp, spent in openings(Matchup(sheet, supplies), effort, most):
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
