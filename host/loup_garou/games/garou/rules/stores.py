"""Fetishes that hold Traits."""

from copy import replace

from ....core.fields import Field, option
from ....core.moves import Move
from ....core.refusals import Refusal
from . import designs, inputs, items, pools
from .acting import Actor
from .character import Item
from .design import Design
from .english import capital
from .items import OnItem, OnOneOfSeveral
from .terms import Pool
from .world import World


def gives_each_turn(design: Design) -> bool:
    return bool(design.store) and design.lasts


def take_trait(actor: Actor, item: Item) -> Item:
    """One that there is no room for stays inside."""
    pool = items.stored_pool(actor.world.design(item.design), item)
    taken = pools.regain(actor, pool, 1)
    item = items.put(actor, replace(item, charges=item.charges - taken))
    items.tell_status(actor, item)
    return item


def _against_opening(world: World, item: Item) -> str | None:
    design = world.design(item.design)
    if reason := items.against_use(design, item):
        return reason
    if design.lasts and not items.is_at_work(world.character, item):
        return items.activate_first(design)
    return None


class StoreTraits(OnItem, verb="store", help="Put Traits in the Bag or the Heart."):
    count: Field[int] = option(inputs.COUNT, "How many", default=1)
    pool: Field[Pool | None] = option(inputs.POOL, "Pool", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        design = designs.find_at_hand(move.state, self.item)
        if not design.store:
            raise Refusal(f"No Traits can be stored in {design.the}.")
        item = items.held(actor.character, [design], self.id, lambda item: self._trouble(move.state, item))
        pool = self.pool or items.stored_pool(design, item)
        pools.spend(actor, pool, self.count, "to store")
        items.tell_status(actor, items.put(actor, replace(item, charges=item.charges + self.count, holds=pool)))

    def _trouble(self, world: World, item: Item) -> str | None:
        design = world.design(item.design)
        if reason := _against_opening(world, item):
            return reason
        holds = items.stored_pool(design, item)
        is_bound = item.charges or (design.store and design.store.pool)
        if self.pool and self.pool != holds and is_bound:
            return f"{capital(design.the)} holds {holds.title()}, and cannot take {self.pool.title()} as well."
        room = design.most_charges - item.charges
        if self.count > room:
            return f"{capital(design.the)} has room for {room} more, not {self.count}."
        return None


def _against_drawing(world: World, item: Item) -> str | None:
    design = world.design(item.design)
    if reason := _against_opening(world, item):
        return reason
    if not item.charges:
        return f"{capital(design.the)} is empty."
    if item.drawn_this_turn:
        return f"{capital(design.the)} gives one Trait a turn."
    pool = items.stored_pool(design, item)
    rating = world.character.pools[pool]
    return f"{pool.title()} is full." if rating.current == rating.permanent else None


class DrawTrait(OnOneOfSeveral, verb="draw", help="Draw this turn's Trait from the Heart of the Spirit."):
    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        world = move.state
        wanted = filter(gives_each_turn, world.catalogue)
        item = items.held(world.character, wanted, self.id, lambda item: _against_drawing(world, item))
        items.put(actor, replace(take_trait(actor, item), drawn_this_turn=True))
