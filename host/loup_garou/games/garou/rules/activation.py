"""Activating a fetish or talen, and what its design then does."""

from copy import replace

from ....core.fields import Field, flag, option
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from . import challenges, designs, health, inputs, items, pools, stores, traits
from .acting import Actor, find_character
from .challenge import ToActivate, ToKeepItem
from .character import Character, Effect, Item
from .design import Design
from .english import capital, counted
from .items import OnItem
from .table import GNOSIS_PER_ACTIVATION, TALEN_TEST, StorytellersTable
from .terms import Damage
from .world import World


def needs_test(table: StorytellersTable, design: Design) -> bool:
    return not design.untested and (not design.is_talen or table.is_on(TALEN_TEST))


def difficulty(design: Design, item: Item) -> int:
    return design.gnosis + design.harder_each_use * item.session_uses


def _is_at_its_fullest(character: Character, design: Design, item: Item) -> bool:
    """Whether its power is at work, and would gain nothing by another activation."""
    effect = character.effect(design.id)
    if not effect or design.repeatable:
        return False
    if design.store:
        return item.id in effect.items
    return effect.scenes is None or effect.scenes >= design.scenes


def against_activation(world: World, item: Item) -> str | None:
    character = world.character
    design = world.design(item.design)
    it = capital(design.the)
    if reason := items.against_use(design, item):
        return reason
    if item.ready_at > world.clock.hours:
        return f"{it} is recharging, for {counted(item.ready_at - world.clock.hours, 'hour')} more."
    if item.used_this_scene:
        return f"{it} can work only once in a scene."
    if design.charges and not item.charges:
        return f"{it} is empty."
    if _is_at_its_fullest(character, design, item):
        return f"{it} is at work already."
    if design.refill:
        rating = character.pools[design.refill.pool]
        if rating.current == rating.permanent:
            return f"{design.refill.pool.title()} is full, so {design.the} would give nothing."
    return None


def _begin_effect(actor: Actor, design: Design, item: Item) -> None:
    character = actor.character
    effect = character.effect(design.id) or Effect(design.id)
    effect = replace(effect, scenes=design.scenes or None, items=tuple(sorted({*effect.items, item.id})))
    others = [other for other in character.effects if other.design != design.id]
    actor.character = replace(character, effects=(*others, effect))


def _heal(actor: Actor, design: Design, use: ToActivate) -> None:
    if use.wound:
        health.heal(Actor(actor.move, use.patient), [use.wound], capital(design.the))
    else:
        actor.say("It is laid on someone else, who heals one level.")


def _work(actor: Actor, use: ToActivate) -> None:
    item = items.with_id(actor.character, use.item)
    design = actor.world.design(item.design)
    actor.move.always_logged = True
    actor.say(f"{design.name}: {design.call or design.text or 'it answers.'}", Cue.SPELL)
    if design.lasts:
        _begin_effect(actor, design, item)
    if design.once_a_scene:
        item = items.put(actor, replace(item, used_this_scene=True))
    if design.recharge_hours:
        item = items.put(actor, replace(item, ready_at=actor.world.clock.hours + design.recharge_hours))
    if design.heals:
        _heal(actor, design, use)
    if design.lends:
        traits.lend(actor, design.id, *design.lends)
    if design.refill:
        pools.regain(actor, design.refill.pool, design.refill.amount)
    if design.store and not design.lasts:
        item = stores.take_trait(actor, item)
    if design.overuse:
        item = items.put(actor, replace(item, session_uses=item.session_uses + 1))
        if item.session_uses > 1:
            challenges.begin_simple(actor.move, design.overuse.title, ToKeepItem(item.id))
    waits_for_a_strike = design.trial and design.trial.is_strike
    if design.charges and not (design.store or waits_for_a_strike):
        items.use_charge(actor, item)


def after_test(actor: Actor, use: ToActivate, won: bool) -> None:
    if won:
        _work(actor, use)
    else:
        design = actor.world.design(items.with_id(actor.character, use.item).design)
        actor.say(f"No answer comes from {design.the}.")


def after_overuse(actor: Actor, id: int, won: bool) -> None:
    item = next((item for item in actor.character.items if item.id == id), None)  # its last charge may have gone
    overuse = item and actor.world.design(item.design).overuse
    if not item or not overuse:
        return
    if won:
        actor.say(overuse.kept)
    else:
        items.remove(actor, item)
        actor.say(overuse.destroyed, Cue.SPELL)


class Activate(OnItem, verb="activate", help="Activate an item by a test, or spend Gnosis to skip it."):
    wound: Field[Damage | None] = option(inputs.DAMAGE, "The wound", default=None)
    on: Field[str] = option(inputs.CHARACTER, "On another of the cast", default="")
    spend: Field[bool] = flag("For Gnosis, with no test", default=False)
    another: Field[bool] = flag("On someone outside the cast", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        world = move.state
        design = designs.find_at_hand(world, self.item)
        item = items.held(world.character, [design], self.id, lambda item: against_activation(world, item))
        use = self._use(world, design, item)
        if design.harder_each_use:
            items.put(actor, replace(item, session_uses=item.session_uses + 1))
        if not needs_test(world.table, design):
            _work(actor, use)
        elif self.spend:
            pools.spend(actor, "gnosis", world.table.number(GNOSIS_PER_ACTIVATION), "to activate it with no test")
            _work(actor, use)
        else:
            challenges.begin_static(move, f"Activate {design.the}", "gnosis", difficulty(design, item), use)

    def _use(self, world: World, design: Design, item: Item) -> ToActivate:
        """One that heals goes on the worst wound, unless told otherwise."""
        if not design.heals and (self.wound or self.another or self.on):
            raise Refusal(f"{capital(design.the)} is not laid on a wound.")
        if not design.heals or (self.another and not self.on):
            return ToActivate(item.id)
        patient = find_character(world, self.on) if self.on else world.character
        if self.wound and self.wound not in patient.wounds:
            raise Refusal(f"{patient.name} has no {self.wound} wound for {design.the} to heal.")
        if self.on and not patient.wounds:
            raise Refusal(f"{patient.name} has no wound for {design.the} to heal.")
        wound = self.wound or next(iter(patient.wounds), None)
        return ToActivate(item.id, wound, patient.id if self.on else None)
