"""Carrying fetishes and talens: gaining, attuning, correcting and losing them."""

from collections.abc import Callable, Iterable
from copy import replace

from ....core import values
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.messages import sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from . import challenges, designs, inputs, lists
from .acting import Actor, Onward, amended
from .challenge import ToAttune
from .character import Character, Item
from .design import Design
from .english import counted, listed
from .terms import Pool
from .world import World
from .written_lists import ENTRY, Entry

type Trouble = Callable[[Item], str | None]


def _no_trouble(item: Item) -> None:
    return None


def held(character: Character, wanted: Iterable[Design], id: int | None, trouble: Trouble = _no_trouble) -> Item:
    """Of several alike, the first with no `trouble`. If all have some, the first one's is the refusal."""
    names = {design.id: design.name for design in wanted}
    alike = [item for item in character.items if item.design in names and id in (None, item.id)]
    if not alike:
        which = f" with id {id}" if id else ""
        raise Refusal(f"{character.name} has no {listed(names.values(), 'or')}{which}.")
    item = next((item for item in alike if not trouble(item)), alike[0])
    if reason := trouble(item):
        raise Refusal(reason)
    return item


def with_id(character: Character, id: int) -> Item:
    return next(item for item in character.items if item.id == id)


def put(actor: Actor, new: Item) -> Item:
    character = actor.character
    actor.character = replace(character, items=lists.swapped(character.items, with_id(character, new.id), new))
    return new


def remove(actor: Actor, item: Item) -> None:
    actor.character = replace(actor.character, items=lists.without(actor.character.items, item))


def given(character: Character, design: Design, attuned: bool = False) -> Character:
    """With one more item, new."""
    item = Item(character.items_gained + 1, design.id, attuned=attuned and not design.is_talen, charges=design.charges)
    return replace(character, items=lists.added(character.items, item, "items"), items_gained=item.id)


def stored_pool(design: Design, item: Item) -> Pool:
    fixed = design.store.pool if design.store else None
    return fixed or item.holds or "gnosis"


def status(world: World, item: Item) -> str:
    design = world.design(item.design)
    if item.dead:
        return "its spirit is dead"
    wait = item.ready_at - world.clock.hours
    contents = stored_pool(design, item).title() if item.charges else "Traits"
    facts = {
        "attuned" if item.attuned else "not attuned": not design.is_talen,
        f"{item.charges} of {design.most_charges} {contents}": bool(design.store),
        f"{counted(item.charges, 'use')} left": bool(design.charges) and not design.store,
        f"ready in {counted(wait, 'hour')}": wait > 0,
        "used this scene": item.used_this_scene,
        f"{counted(item.session_uses, 'use')} this session": bool(item.session_uses),
        "a piece is missing": item.piece_lost_at is not None,
    }
    return ", ".join(words for words, holds in facts.items() if holds)


def tell_status(actor: Actor, item: Item) -> None:
    actor.say(f"{actor.world.design(item.design).name}: {status(actor.world, item)}.")


def against_use(design: Design, item: Item) -> str | None:
    if item.dead:
        return f"The spirit of {design.the} is dead."
    if not (item.attuned or design.is_talen):
        return f"Attune {design.the} first."
    return None


def is_at_work(character: Character, item: Item) -> bool:
    effect = character.effect(item.design)
    return effect is not None and item.id in effect.items


def activate_first(design: Design) -> str:
    return f"Activate {design.the} first."


def use_charge(actor: Actor, item: Item) -> None:
    design = actor.world.design(item.design)
    item = put(actor, replace(item, charges=max(0, item.charges - 1), dead=item.charges <= 1))
    if item.dead and design.is_talen:
        remove(actor, item)
        actor.say(f"{design.name}: no use is left after this one.")
    else:
        tell_status(actor, item)


def after_attunement(actor: Actor, id: int, won: bool) -> None:
    item = put(actor, replace(with_id(actor.character, id), attuned=won))
    outcome = "attunes" if won else "fails to attune"
    actor.say(f"{actor.name} {outcome} {actor.world.design(item.design).the}.", Cue.SPELL)


def age(actor: Actor) -> None:
    """Settle what hours have done to them."""
    for item in actor.character.items:
        if item.piece_lost_at is None:
            continue
        design = actor.world.design(item.design)
        if actor.world.clock.hours - item.piece_lost_at > design.piece_hours:
            put(actor, replace(item, dead=True, piece_lost_at=None))
            actor.tell(f"The piece of {design.the} has been gone too long: its spirit is dead.", Cue.SPELL)


class Gain(Onward, verb="gain", help="Gain a fetish or talen. Given its Gnosis, a new one joins the catalogue."):
    item: Field[Entry] = word(replace(ENTRY, hint="ITEM [xN]"), "Name")
    level: Field[int | None] = option(designs.LEVEL, "Level", default=None)
    gnosis: Field[int | None] = option(inputs.COUNT, "Gnosis", default=None)
    text: Field[str] = option(values.text("WORDS"), "What it does", default="")
    talen: Field[bool] = flag("It is a talen", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        design = self._design(move)
        for _ in range(self.item.amount):
            actor.character = given(actor.character, design)
        approval = "" if design in move.state.own_designs else "; Low Approval"
        how_many = "" if self.item.amount == 1 else f" x{self.item.amount}"
        actor.tell(f"Gained: {design.name}{how_many} ({design.rating}{approval}). {design.text}".rstrip(), Cue.SPELL)

    def _design(self, move: Move[World]) -> Design:
        name = self.item.name
        if self.gnosis:
            return designs.found_or_added(move, name, self.gnosis, self.level, self.talen, self.text)
        try:
            return designs.find(move.state, name)
        except Refusal as unknown:
            raise Refusal(sentences(unknown.reason, "A new one needs its Gnosis (gnosis=N).")) from unknown


class OnOneOfSeveral(Onward):
    id: Field[int | None] = option(values.number(1, 999_999_999), "Which one", default=None)


class OnItem(OnOneOfSeveral):
    item: Field[str] = word(inputs.ITEM, "Item")


class Drop(OnItem, verb="drop", help="Give an item up."):
    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        design = designs.find_at_hand(move.state, self.item)
        remove(actor, held(actor.character, [design], self.id))
        move.say(f"{actor.name} gives up {design.the}.")


class Attune(OnItem, verb="attune", help="Attune a fetish."):
    def apply(self, move: Move[World]) -> None:
        character = move.state.character
        design = designs.find_at_hand(move.state, self.item)

        def trouble(item: Item) -> str | None:
            return f"{character.name} has attuned {design.the} already." if item.attuned else None

        item = held(character, [design], self.id, trouble)
        if design.is_talen:
            move.say(f"{design.name}: a talen needs no attunement.")
        else:
            challenges.begin_static(move, f"Attune {design.the}", "gnosis", design.gnosis, ToAttune(item.id))


class CorrectItem(OnItem, verb="item", help="Correct an item."):
    charges: Field[int | None] = option(inputs.RATING, "Charges", default=None)
    session_uses: Field[int | None] = option(inputs.RATING, "Uses this session", default=None)
    holds: Field[Pool | None] = option(inputs.POOL, "It holds", default=None)
    attuned: Field[bool | None] = flag("Attuned", default=None)
    dead: Field[bool | None] = flag("Dead", default=None)
    ready: Field[bool] = flag("Ready now", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        design = designs.find_at_hand(move.state, self.item)
        item = held(actor.character, [design], self.id)
        item = amended(item, charges=self.charges, session_uses=self.session_uses, holds=self.holds)
        item = amended(item, attuned=self.attuned, dead=self.dead)
        if self.ready:
            item = replace(item, ready_at=0, used_this_scene=False, drawn_this_turn=False)
        if item.charges > design.most_charges:
            raise Refusal(f"The most for {design.the} is {counted(design.most_charges, 'charge')}.")
        if design.store and item.charges and not (design.store.pool or item.holds):
            raise Refusal(f"Say which pool {design.the} holds, as holds=rage, gnosis or willpower.")
        tell_status(actor, put(actor, item))


class MislayPiece(OnOneOfSeveral, verb="piece", help="Lose or find a piece of the Wise Bag."):
    lost: Field[bool] = word(inputs.either("lost", "found"), "The piece")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        world = move.state

        def trouble(item: Item) -> str | None:
            if item.dead:
                return against_use(world.design(item.design), item)
            if self.lost == (item.piece_lost_at is not None):
                return f"{'A' if self.lost else 'No'} piece is missing now."
            return None

        item = held(actor.character, [each for each in world.catalogue if each.piece_hours], self.id, trouble)
        design = world.design(item.design)
        put(actor, replace(item, piece_lost_at=world.clock.hours if self.lost else None))
        if self.lost:
            actor.tell(f"A piece of {design.the} is missing: it has {design.piece_hours} hours.")
        else:
            actor.tell(f"{design.name}: it is whole again.")
