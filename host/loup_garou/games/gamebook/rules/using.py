"""Using an item. It takes no round."""

from copy import replace

from ....core.grammar import parse
from ....core.lines import Cue
from ....core.messages import msg, plural, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from . import bag, fight, pools
from .items import HeldItem
from .pools import Pool
from .sheet import Sheet
from .things import Boost, Item, Request


class Use(HeldItem, verb="use", help=msg("Use an item: drink it, throw it, or spend one of its uses.")):
    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        item = self.held(before)
        if not item.is_usable:
            raise Refusal(msg("{item} does nothing when used. If the story uses it up, drop it.", item=item.name))
        if item.is_for_fights and not item.restores and not before.fight:
            raise Refusal(msg("{item} only works in a fight.", item=item.name))
        _spend(move, item)
        _restore(move, item)
        if not move.state.alive:
            return
        _boost(move, item)
        pools.say_attributes(move, before)
        if item.damage and move.state.fight:
            fight.hit_with(move, item.damage, item.name)
            fight.win_if_beaten(move)
        if item.needs_spin:
            move.state = replace(move.state, awaiting=Request("item", item=item))


def use_command(sheet: Sheet, item: Item) -> Use:
    """By name, as a player would type it, unless that could mean another item, or would be misread."""
    by_name = Use(name=item.name)
    try:
        named = bag.find(sheet, item.name, None)
        in_the_same_place = (named in sheet.bag) == (item in sheet.bag)  # a worn one takes its bonus with it
        if named.sort == item.sort and in_the_same_place and parse(str(by_name), {Use.verb: Use}) == by_name:
            return by_name
    except Refusal:
        pass
    return Use(id=item.id)


def _spend(move: Move[Sheet], item: Item) -> None:
    if item.used + 1 < item.uses:
        bag.exchange(move, item, replace(item, used=item.used + 1))
    else:
        bag.remove(move, item)
    left = item.uses_left - 1
    more = plural("It can be used {count} more time.", "It can be used {count} more times.", left) if left else None
    move.say(sentences(msg("Used {item}.", item=item.name), more), Cue.ITEM)


def _restore(move: Move[Sheet], item: Item) -> None:
    # Magic Points first, in case the Hit Points are a fatal loss.
    for pool, dose in ((Pool.MP, item.mp), (Pool.HP, item.hp)):
        if dose and dose != "spin":
            pools.adjust(move, pool, dose, item.name)


def _boost(move: Move[Sheet], item: Item) -> None:
    under_way = move.state.fight
    if item.boosts and under_way:
        boost = Boost(item.name, item.strength, item.defense)
        fight.update(move, replace(under_way, boosts=(*under_way.boosts, boost)))


def restore_by_spin(move: Move[Sheet], item: Item, face: int) -> None:
    """One spin serves for both pools."""
    for pool, dose in ((Pool.MP, item.mp), (Pool.HP, item.hp)):
        if dose == "spin":
            pools.gain(move, pool, face, item.name)
