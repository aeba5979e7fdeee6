"""A fight's actions, each with its chance of winning."""

import math
from collections.abc import Callable
from copy import replace
from typing import NamedTuple

from ....core.messages import Text, joined, msg, sentences
from ....core.offers import Offer, Unfilled
from ....window.kit import ITALIC, SMALL, TILE, Action, Box, Choices, Space, Stack, Ui, menu, numbered, tile
from ..offers import Group
from ..rules.attacks import Cast
from ..rules.forms import ChangeForm
from ..rules.odds import Chance, Odds, left_out_in_words, percent, verdict
from ..rules.pools import Despair
from ..rules.sheet import Sheet
from .controls import Controls, kind_of
from .odds import NoOdds

type KnownOdds = Callable[[], Odds | NoOdds | None]  # None while they are hidden, or being worked out

_LOG = 116  # the height that the Chronicle keeps, while the tiles can spare it
_LOW = 44  # a tile with a label and one line
_MIDDLING = 62  # and a second
_TALL = 96  # and a third
_TALLEST = 104
_WIDE = 170
_FEW = 6
_KEEP_THE_LINE = " "  # until the odds come


class Tile(NamedTuple):
    action: Action
    detail: Text
    cost: Text = ""  # all that a small tile keeps of the detail
    win: float | None = None
    points_left: tuple[float, float] | None = None
    best: bool = False
    next_spin: bool = False  # a flick would play it


def draw_attacks(controls: Controls, stack: Stack, known: KnownOdds) -> None:
    ui = stack.ui
    shown = controls.controller.shell.settings.odds
    odds = known()
    attacks, extras = controls.controller.cached((Tile, type(odds)), lambda: _tiles(controls, odds, known))
    columns = max(2, min(3, len(attacks))) if len(attacks) <= _FEW else 4
    rows = math.ceil(len(attacks) / columns)
    under = (_LOW + Space.S) * bool(extras) + (ITALIC.leading + Space.S) * shown
    room = (stack.rest.h - _LOG - under) / rows - Space.S
    height = max(_LOW, min(room, _TALLEST if shown else TILE))
    cells = [*stack.grid(len(attacks), columns, height), *stack.grid(len(extras), 2, _LOW)]
    for cell, each in zip(cells, [*attacks, *extras], strict=True):
        _draw_tile(ui, cell, each, shown)
    if shown:
        stack.skip(-Space.XS)
        stack.text(_in_a_sentence(odds), ITALIC, ui.palette.ink, most=2)
        stack.skip(-Space.XS)


def _in_a_sentence(odds: Odds | NoOdds | None) -> Text:
    if isinstance(odds, Odds):
        return sentences(verdict(odds), left_out_in_words(odds.left_out))
    return odds.reason if odds else _KEEP_THE_LINE


def _tiles(controls: Controls, odds: Odds | NoOdds | None, known: KnownOdds) -> tuple[list[Tile], list[Tile]]:
    """The attacks, and then what takes no round and can make do with a low row."""
    offers = controls.offers(Group.ATTACK)
    attacks = [_tile(controls, offer, odds) for offer in offers if kind_of(offer) is not ChangeForm]
    extras = [_bag_tile(controls, odds, known)] if controls.offers(Group.USE) else []
    extras += [_tile(controls, offer, odds) for offer in offers if kind_of(offer) is ChangeForm]
    if len(attacks) > _FEW or len(attacks) + len(extras) <= 3:
        return attacks + extras, []
    return attacks, extras


def _tile(controls: Controls, offer: Offer[Sheet], odds: Odds | NoOdds | None) -> Tile:
    command = offer.command
    next_spin = offer.marked or command == controls.controller.table.armed
    cost = command.spell.cost if isinstance(command, Cast) else ""
    plain = Tile(controls.action(offer), offer.detail, cost, next_spin=next_spin)
    if not isinstance(odds, Odds):
        return plain
    if isinstance(command, ChangeForm):
        return plain._replace(win=odds.win_as_wolf)
    chance = next((each for each in odds.chances if _is_for(each, offer)), None)
    if not chance:
        return plain
    if isinstance(chance.action, Despair):
        better_split = (Despair.hp.of(chance.action.hp), Despair.mp.of(chance.action.mp))
        plain = plain._replace(
            action=controls.action(replace(offer, command=Unfilled(Despair, suggested=better_split)))
        )
    best = len(odds.chances) > 1 and chance is odds.best and chance.win > 0
    points_left = (chance.hp_left, chance.mp_left) if chance.win else None
    return plain._replace(win=chance.win, points_left=points_left, best=best)


def _is_for(chance: Chance, offer: Offer[Sheet]) -> bool:
    return isinstance(chance.action, Despair) if kind_of(offer) is Despair else chance.action == offer.command


def bag_menu(controls: Controls, known: KnownOdds) -> Action:
    """One key opens it, and a digit uses an item."""

    def choice(offer: Offer[Sheet]) -> Action:
        item = _tile(controls, offer, known())
        label = joined(filter(None, [offer.label, offer.detail, _chance_in_short(item)]), " · ")
        return item.action._replace(label=label, id=item.action.name)

    def choices() -> Choices:
        return numbered([choice(offer) for offer in controls.offers(Group.USE)])

    note = msg("Using an item does not take your turn.") if controls.sheet.fight else ""
    why_not = None if controls.offers(Group.USE) else msg("Eoras has nothing to drink or throw.")
    return menu(controls.ui, msg("Use an item"), choices, note=note, why_not=why_not, key="Q", icon="water-flask")


def _bag_tile(controls: Controls, odds: Odds | NoOdds | None, known: KnownOdds) -> Tile:
    items = [_tile(controls, offer, odds) for offer in controls.offers(Group.USE)]
    likeliest = max(items, key=lambda item: (item.best, item.win or 0))
    return likeliest._replace(action=bag_menu(controls, known), detail=likeliest.action.label)


def _chance_in_short(each: Tile) -> Text:
    if each.win is None:
        return ""
    return msg("{chance} · best", chance=percent(each.win)) if each.best else percent(each.win)


def _chance_in_full(each: Tile) -> Text:
    if each.win is None:
        return ""
    chance = percent(each.win)
    return msg("{chance} to win · best", chance=chance) if each.best else msg("{chance} to win", chance=chance)


def _points_left(each: Tile, roomy: bool) -> Text:
    if not each.points_left:
        return ""
    hp, mp = each.points_left
    if roomy:
        return msg("leaves about {hp:.1f} HP, {mp:.1f} MP", hp=hp, mp=mp)
    return msg("{hp:.1f} HP, {mp:.1f} MP left", hp=hp, mp=mp)


def _in_one_line(ui: Ui, each: Tile, room: float) -> Text:
    chance = _chance_in_short(each)
    for more in (each.detail, each.cost):
        line = joined(filter(None, [chance, more]), " · ")
        if line and ui.width(line, SMALL) <= room:
            return line
    return chance


def _draw_tile(ui: Ui, box: Box, each: Tile, odds_shown: bool) -> None:
    """As much as the tile has room for. Its tip has all of it."""
    wide = box.w > _WIDE
    about = [each.action.hint or each.detail, _chance_in_full(each), _points_left(each, roomy=True)]
    action = each.action._replace(hint=joined(filter(None, about), "\n"))
    if box.h < _MIDDLING or not odds_shown:
        beside_the_icon = box.w - (TILE if wide else _LOW) if box.w >= 130 else box.w - Space.S
        tile(ui, box, action, _in_one_line(ui, each, beside_the_icon), chosen=each.next_spin)
    else:
        foot = _chance_in_full(each) if wide else _chance_in_short(each)
        left = _points_left(each, wide) or _KEEP_THE_LINE
        tile(ui, box, action, each.detail, foot or _KEEP_THE_LINE, each.next_spin, left if box.h >= _TALL else "")
    if each.best and not each.next_spin:
        ui.plate(box, None, ui.palette.good, 10, 2)
