"""A fight's actions, each with its chance of winning."""

import math
from collections.abc import Sequence
from copy import replace
from typing import NamedTuple

from ....core.messages import Text, joined, msg
from ....core.offers import Offer, Unfilled
from ....window.kit import ITALIC, TILE, Action, Box, Choices, Space, Stack, Ui, menu, numbered, tile
from ..offers import Group
from ..rules.forms import ChangeForm
from ..rules.odds import Chance, percent
from ..rules.pools import Despair
from ..rules.sheet import Sheet
from .controls import Controls, kind_of
from .odds import NoOdds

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
    chance: Chance | None = None
    best: bool = False
    next_spin: bool = False  # a flick would play it


def draw_attacks(controls: Controls, stack: Stack, odds: list[Chance] | NoOdds | None) -> None:
    """`odds` are None while they are being worked out."""
    ui = stack.ui
    shown = controls.controller.shell.settings.odds
    chances = odds if shown and isinstance(odds, list) else []
    offers = controls.offers(Group.ATTACK)
    attacks = [_tile(controls, offer, chances) for offer in offers if kind_of(offer) is not ChangeForm]
    extras = [_tile(controls, offer, chances) for offer in offers if kind_of(offer) is ChangeForm]
    if controls.offers(Group.USE):
        extras.insert(0, _bag_tile(controls, chances))
    if len(attacks) > _FEW or len(attacks) + len(extras) <= 3:
        attacks += extras
        extras = []
    columns = 3 if len(attacks) <= _FEW else 4
    rows = math.ceil(len(attacks) / columns)
    under = (_LOW + Space.S) * bool(extras) + (ITALIC.leading + Space.S) * shown
    room = (stack.rest.h - _LOG - under) / rows - Space.S
    height = max(_LOW, min(room, _TALLEST if shown else TILE))
    cells = [*stack.grid(len(attacks), columns, height), *stack.grid(len(extras), 2, _LOW)]
    for cell, each in zip(cells, [*attacks, *extras], strict=True):
        _draw_tile(ui, cell, each, shown)
    if shown:
        stack.skip(-Space.XS)
        ui.text(_verdict(odds, height >= _TALL), stack.take(ITALIC.leading, Space.XS), ITALIC, ui.palette.soft)


def _tile(controls: Controls, offer: Offer[Sheet], chances: Sequence[Chance]) -> Tile:
    chance = next((each for each in chances if each.action == offer.command), None)
    if kind_of(offer) is Despair:
        offer, chance = _with_the_better_split(offer, chances)
    best = len(chances) > 1 and chance is chances[0] and chances[0].win > 0
    next_spin = offer.marked or offer.command == controls.controller.table.armed
    return Tile(controls.action(offer), offer.detail, chance, best, next_spin)


def _with_the_better_split(offer: Offer[Sheet], chances: Sequence[Chance]) -> tuple[Offer[Sheet], Chance | None]:
    for chance in chances:
        if isinstance(chance.action, Despair):
            split = (Despair.hp.of(chance.action.hp), Despair.mp.of(chance.action.mp))
            return replace(offer, command=Unfilled(Despair, suggested=split)), chance
    return offer, None


def bag_menu(controls: Controls, chances: Sequence[Chance] = ()) -> Action:
    """One key opens it, and a digit uses an item."""

    def choice(offer: Offer[Sheet]) -> Action:
        item = _tile(controls, offer, chances)
        label = joined(filter(None, [offer.label, offer.detail, _chance_in_short(item)]), " · ")
        return item.action._replace(label=label, id=item.action.name)

    def choices() -> Choices:
        return numbered([choice(offer) for offer in controls.offers(Group.USE)])

    note = msg("Using an item does not take your turn.")
    why_not = None if controls.offers(Group.USE) else msg("Eoras has nothing to drink or throw.")
    return menu(controls.ui, msg("Use an item"), choices, note=note, why_not=why_not, key="Q", icon="water-flask")


def _bag_tile(controls: Controls, chances: Sequence[Chance]) -> Tile:
    items = [_tile(controls, offer, chances) for offer in controls.offers(Group.USE)]
    likeliest = max(items, key=lambda item: (item.best, item.chance.win if item.chance else -1))
    return likeliest._replace(action=bag_menu(controls, chances), detail=likeliest.action.label)


def _chance_in_short(each: Tile) -> Text:
    if not each.chance:
        return ""
    chance = percent(each.chance.win)
    return msg("{chance} · best", chance=chance) if each.best else chance


def _chance_in_full(each: Tile) -> Text:
    if not each.chance:
        return ""
    chance = percent(each.chance.win)
    return msg("{chance} to win · best", chance=chance) if each.best else msg("{chance} to win", chance=chance)


def _points_left(chance: Chance | None, roomy: bool) -> Text:
    if not chance or not chance.win:
        return ""
    if roomy:
        return msg("leaves about {hp:.1f} HP, {mp:.1f} MP", hp=chance.hp_left, mp=chance.mp_left)
    return msg("{hp:.1f} HP, {mp:.1f} MP left", hp=chance.hp_left, mp=chance.mp_left)


def _draw_tile(ui: Ui, box: Box, each: Tile, odds_shown: bool) -> None:
    """As much as the tile has room for. Its tip has all of it."""
    wide = box.w > _WIDE
    about = [each.action.hint or each.detail, _chance_in_full(each), _points_left(each.chance, roomy=True)]
    action = each.action._replace(hint=joined(filter(None, about), "\n"))
    chosen = each.next_spin
    if not odds_shown:
        tile(ui, box, action, each.detail, chosen=chosen)
    elif box.h < _MIDDLING:
        parts = [_chance_in_short(each), each.detail if wide or not each.chance else ""]
        tile(ui, box, action, joined(filter(None, parts), " · "), chosen=chosen)
    else:
        foot = _chance_in_full(each) if wide else _chance_in_short(each)
        left = _points_left(each.chance, wide) or _KEEP_THE_LINE
        tile(ui, box, action, each.detail, foot or _KEEP_THE_LINE, chosen, left if box.h >= _TALL else "")
    if each.best and not chosen:
        ui.plate(box, None, ui.palette.good, 10, 2)


def _verdict(odds: list[Chance] | NoOdds | None, tiles_tell_all: bool) -> Text:
    if isinstance(odds, NoOdds):
        return odds.reason
    if odds and not odds[0].win:
        return msg("No play can win as things stand.")
    return msg("Exact chances, with best play afterwards.")
