"""Owning fetishes and talens: attunement, activation, charges and stored Traits."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ..moves import Refusal
from ..words import counted
from . import challenges, health, named, pools, traits
from .catalogue import KINDS, Kind
from .sheet import Challenge, Effect, Item, Sheet, Trait, Turn
from .terms import Damage, Pool, Result

POULTICE = "gaias-poultice"
HEART = "heart-of-the-spirit"
TEAR_GNOSIS = 3
PIECE_HOURS = 24


def held(sheet: Sheet, kind: Kind, id: int | None, trouble: Callable[[Item], object] = lambda item: None) -> Item:
    """Of several alike, the first with no `trouble`. If all have some, the first one's is the refusal."""
    alike = [item for item in sheet.items if item.kind == kind.id and id in (None, item.id)]
    if not alike:
        raise Refusal(f"{sheet.name} has no {kind.name}{f' with id {id}' if id else ''}.")
    item = next((item for item in alike if not trouble(item)), alike[0])
    if reason := trouble(item):
        raise Refusal(str(reason))
    return item


def _update(move: Turn, item: Item, **changes: Any) -> Item:
    new = replace(item, **changes)
    move.set(items=named.swapped(move.state.items, item, new))
    return new


def _remove(move: Turn, item: Item) -> None:
    move.set(items=named.swapped(move.state.items, item))


def _tested(move: Turn, challenge: Challenge) -> Item:
    return held(move.state, KINDS[challenge.subject], challenge.item)


def reset(move: Turn, **changes: Any) -> None:
    move.set(items=tuple(replace(item, **changes) for item in move.state.items))


def gain(move: Turn, kind: Kind) -> None:
    item = Item(move.state.items_gained + 1, kind.id, charges=kind.charges)
    move.set(items=named.added(move.state.items, item, "items"), items_gained=item.id)
    move.say(f"Gained: {kind.name} ({kind.rating}; Low Approval). {kind.text}", "spell")


def drop(move: Turn, kind: Kind, id: int | None = None) -> None:
    _remove(move, held(move.state, kind, id))
    move.say(f"{move.state.name} gives up {kind.the}.")


def correct(move: Turn, kind: Kind, id: int | None = None, **facts: Any) -> None:
    item = held(move.state, kind, id)
    if facts.get("charges", 0) > (most := max(kind.charges, kind.capacity)):
        raise Refusal(f"The most for {kind.the} is {counted(most, 'charge')}.")
    if facts.pop("ready", False):
        facts |= {"ready_at": 0, "used_this_scene": False, "drawn_this_turn": False}
    item = _update(move, item, **facts)
    if kind.id == HEART and item.charges and not item.holds:
        raise Refusal("Say which pool the Heart holds, as holds=rage, gnosis or willpower.")
    move.say(f"{kind.name}: {status(move.state, item)}.")


def status(sheet: Sheet, item: Item) -> str:
    kind = KINDS[item.kind]
    if item.dead:
        return "its spirit is dead"
    wait = item.ready_at - sheet.clock.hours
    facts = [
        "" if kind.is_talen else "attuned" if item.attuned else "not attuned",
        f"{item.charges} of {kind.capacity} {_pool(item).title() if item.charges else 'Traits'}" * bool(kind.capacity),
        f"{counted(item.charges, 'use')} left" if kind.charges and not kind.capacity else "",
        f"ready in {counted(wait, 'hour')}" if wait > 0 else "",
        "used this scene" if item.used_this_scene else "",
        f"{counted(item.session_uses, 'use')} this session" if item.session_uses else "",
        "a piece is missing" if item.piece_lost_at is not None else "",
    ]
    return ", ".join(filter(None, facts))


def _pool(item: Item) -> Pool:
    return item.holds if item.holds and item.kind == HEART else "gnosis"


def against_use(item: Item) -> str | None:
    kind = KINDS[item.kind]
    if item.dead:
        return f"The spirit of {kind.the} is dead."
    if not (item.attuned or kind.is_talen):
        return f"Attune {kind.the} first."
    return None


def _against_activation(sheet: Sheet, item: Item) -> str | None:
    kind = KINDS[item.kind]
    if reason := against_use(item):
        return reason
    if item.ready_at > sheet.clock.hours:
        return f"{kind.name} is recharging, for {counted(item.ready_at - sheet.clock.hours, 'hour')} more."
    if item.used_this_scene:
        return f"The {kind.name} can work only once in a scene."
    if kind.charges and not item.charges:
        return f"The {kind.name} is empty."
    if kind.id == HEART and _is_active(sheet, item):
        return f"The {kind.name} is open already, for this scene."
    return None


def _is_active(sheet: Sheet, item: Item) -> bool:
    effect = sheet.effect(item.kind)
    return effect is not None and item.id in effect.items


def difficulty(item: Item) -> int:
    kind = KINDS[item.kind]
    return kind.gnosis + kind.harder_each_use * item.session_uses


def attune(move: Turn, kind: Kind, id: int | None = None) -> None:
    item = held(
        move.state, kind, id, lambda item: item.attuned and f"{move.state.name} has attuned {kind.the} already."
    )
    if kind.is_talen:
        move.say(f"{kind.name}: a talen needs no attunement.")
        return
    title = f"Attune {kind.the}"
    challenges.begin(move, title, "gnosis", kind.gnosis, static=True, purpose="attune", subject=kind.id, item=item.id)


def after_attunement(move: Turn, challenge: Challenge, result: Result) -> None:
    _update(move, _tested(move, challenge), attuned=result == "win")
    outcome = "attunes" if result == "win" else "fails to attune"
    move.say(f"{move.state.name} {outcome} {KINDS[challenge.subject].the}.", "spell")


def needs_test(sheet: Sheet, kind: Kind) -> bool:
    return not kind.untested and (not kind.is_talen or sheet.switched_on("talen test"))


def activate(
    move: Turn,
    kind: Kind,
    id: int | None = None,
    spend: bool = False,
    wound: Damage | None = None,
    another: bool = False,
) -> None:
    """`wound` and `another` say where Gaia's Poultice is laid."""
    sheet = move.state
    item = held(sheet, kind, id, lambda item: _against_activation(sheet, item))
    if (wound or another) and kind.id != POULTICE:
        raise Refusal("Only Gaia's Poultice is laid on a wound.")
    if wound and not another and wound not in sheet.wounds:
        raise Refusal(f"There is no {wound} wound for {kind.the} to heal.")
    own_wound = wound or next(iter(sheet.wounds), None)
    wound = own_wound if kind.id == POULTICE and not another else None
    against = difficulty(item)
    if kind.harder_each_use:
        item = _update(move, item, session_uses=item.session_uses + 1)
    if needs_test(sheet, kind) and not spend:
        facts = {"purpose": "activate", "subject": kind.id, "item": item.id, "damage": wound}
        challenges.begin(move, f"Activate {kind.the}", "gnosis", against, static=True, **facts)
        return
    if needs_test(sheet, kind):
        pools.spend(move, "gnosis", sheet.number("gnosis per activation"), "to activate it with no test")
    _work(move, item, wound)


def after_activation(move: Turn, challenge: Challenge, result: Result) -> None:
    if result == "win":
        _work(move, _tested(move, challenge), challenge.damage)
    else:
        move.say(f"No answer comes from {KINDS[challenge.subject].the}.")


def _work(move: Turn, item: Item, wound: Damage | None) -> None:
    kind = KINDS[item.kind]
    move.say(f"{kind.name}: {kind.call or kind.text}", "spell")
    if kind.scenes or kind.all_night:
        effect = move.state.effect(kind.id) or Effect(kind.id)
        effect = replace(effect, scenes=kind.scenes or None, items=tuple(sorted({*effect.items, item.id})))
        move.set(effects=(*(other for other in move.state.effects if other.kind != kind.id), effect))
    if kind.once_a_scene:
        item = _update(move, item, used_this_scene=True)
    if kind.recharge_hours:
        item = _update(move, item, ready_at=move.state.clock.hours + kind.recharge_hours)
    if wound:
        health.heal(move, [wound], "The poultice")
    elif power := _POWERS.get(kind.id):
        power(move, item)
    if kind.charges and not kind.capacity:
        _use_charge(move, item)


def _use_charge(move: Turn, item: Item) -> None:
    kind = KINDS[item.kind]
    item = _update(move, item, charges=item.charges - 1, dead=item.charges == 1)
    if item.dead and kind.is_talen:
        _remove(move, item)
        move.say(f"{kind.name}: no use is left after this one.")
    else:
        move.say(f"{kind.name}: {status(move.state, item)}.")


def _take_trait(move: Turn, item: Item) -> Item:
    item = _update(move, item, charges=item.charges - pools.regain(move, _pool(item), 1))
    move.say(f"{KINDS[item.kind].name}: {status(move.state, item)}.")
    return item


def _refund(move: Turn, item: Item) -> None:
    if _update(move, item, session_uses=item.session_uses + 1).session_uses > 1:
        title = "Simple Test to keep the card from the Weaver"
        challenges.simple_test(move, title, purpose="weaver", subject=item.kind, item=item.id)


def after_weaver(move: Turn, challenge: Challenge, result: Result) -> None:
    if result == "win":
        move.say("The card escapes notice.")
    else:
        _remove(move, _tested(move, challenge))
        move.say("Weaver spirits destroy the Loon's Refund.", "spell")


_RAT_TRAITS = (Trait("physical", "Nimble"), Trait("mental", "Cunning"), Trait("mental", "Impatient", negative=True))
_POWERS: dict[str, Callable[[Turn, Item], object]] = {
    POULTICE: lambda move, item: move.say("It is laid on someone else, who heals one level."),
    "gnostic-bag": _take_trait,
    "loons-refund": _refund,
    "rats-tooth-necklace": lambda move, item: traits.lend(move, item.kind, *_RAT_TRAITS),
    "tear-of-renewal": lambda move, item: pools.regain(move, "gnosis", TEAR_GNOSIS),
}


def _activate_first(kind: Kind) -> str:
    return f"Activate {kind.the} first."


def require_active(sheet: Sheet, kind: Kind) -> Effect:
    if not (effect := sheet.effect(kind.id)):
        raise Refusal(_activate_first(kind))
    return effect


def store(move: Turn, kind: Kind, count: int = 1, pool: Pool | None = None, id: int | None = None) -> None:
    def trouble(item: Item) -> str | None:
        if reason := against_use(item):
            return reason
        if not (kind.untested or _is_active(move.state, item)):
            return _activate_first(kind)
        if pool and pool != _pool(item) and (item.charges or kind.id != HEART):
            return f"The {kind.name} holds {_pool(item).title()}, and cannot take {pool.title()} as well."
        if item.charges + count > kind.capacity:
            return f"The {kind.name} has room for {kind.capacity - item.charges} more, not {count}."
        return None

    if not kind.capacity:
        raise Refusal(f"No Traits can be stored in {kind.the}.")
    item = held(move.state, kind, id, trouble)
    holds = pool or _pool(item)
    pools.spend(move, holds, count, "to store")
    move.say(f"{kind.name}: {status(move.state, _update(move, item, charges=item.charges + count, holds=holds))}.")


def draw(move: Turn, id: int | None = None) -> None:
    def trouble(item: Item) -> str | None:
        if reason := against_use(item):
            return reason
        if not item.charges:
            return "The Heart is empty."
        if not _is_active(move.state, item):
            return _activate_first(KINDS[HEART])
        if item.drawn_this_turn:
            return "The Heart gives one Trait a turn."
        rating = move.state.pools[_pool(item)]
        return f"{_pool(item).title()} is full." if rating.current == rating.permanent else None

    _update(move, _take_trait(move, held(move.state, KINDS[HEART], id, trouble)), drawn_this_turn=True)


def mislay_piece(move: Turn, lost: bool, id: int | None = None) -> None:
    def trouble(item: Item) -> object:
        if item.dead:
            return against_use(item)
        return lost == (item.piece_lost_at is not None) and f"{'A' if lost else 'No'} piece is missing now."

    item = held(move.state, KINDS["wise-bag"], id, trouble)
    _update(move, item, piece_lost_at=move.state.clock.hours if lost else None)
    move.say(f"A piece of the Wise Bag is missing: it has {PIECE_HOURS} hours." if lost else "The Wise Bag is whole.")


def age(move: Turn) -> None:
    for item in move.state.items:
        if item.piece_lost_at is not None and move.state.clock.hours - item.piece_lost_at > PIECE_HOURS:
            _update(move, item, dead=True, piece_lost_at=None)
            move.say("The Wise Bag's piece has been gone too long: its spirit is dead.", "spell")
