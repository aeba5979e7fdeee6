"""The challenges that a working item brings about, and crossing the Gauntlet."""

from copy import replace

from ....core import values
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import challenges, designs, inputs, items, lists, pools, spirits, storyteller
from .acting import Actor, Onward, characters_called
from .challenge import Challenge, Opponent, StandIn, ToSidestep, ToTry
from .character import Effect
from .design import Design, Trial
from .english import listed
from .table import GAUNTLET
from .terms import Result, is_attribute
from .world import World


def after_trial(actor: Actor, design_id: str, who: str, result: Result) -> None:
    trial = actor.world.design(design_id).trial
    assert trial
    won = result == "win" or (result == "draw" and trial.wins_draws)
    actor.say((trial.won if won else trial.lost).format(who), Cue.SPELL)
    spirit = lists.look_up(actor.world.spirits, who)
    if won and trial.banishes and spirit:
        spirits.put(actor.move, spirit, replace(spirit, banished=True))
    effect = actor.character.effect(design_id)
    if effect and trial.is_strike:
        _end_with_the_strike(actor, effect)
    elif effect and won and trial.bars:
        barring = replace(effect, barred=lists.added(effect.barred, who, "intruders"))
        actor.character = replace(actor.character, effects=lists.swapped(actor.character.effects, effect, barring))


def _end_with_the_strike(actor: Actor, effect: Effect) -> None:
    actor.character = replace(actor.character, effects=lists.without(actor.character.effects, effect))
    for item in actor.character.items:
        if item.id in effect.items and item.charges:
            items.use_charge(actor, item)


class RunTrial(Onward, verb="test", help="Run the test that a working item brings, against someone or some Traits."):
    item: Field[str] = word(inputs.ITEM, "Item")
    who: Field[str] = option(values.name(), "Who", default="")
    vs: Field[int | None] = option(inputs.THEIR_TRAITS, "Their Traits", default=None)
    willing: Field[bool] = flag("A great spirit, willing to lose", default=False)

    def apply(self, move: Move[World]) -> None:
        world = move.state
        design = designs.find_at_hand(world, self.item)
        trial = design.trial
        if not trial:
            raise Refusal(f"Only {listed(each.name for each in world.catalogue if each.trial)} bring a test.")
        self._check(world, design)
        opponent = self._opponent(world, trial)
        effect = world.character.effect(design.id)
        if effect and self.who and fold(opponent.name) in map(fold, effect.barred):
            raise Refusal(f"{opponent.name} is shut out for the rest of the night.")
        if trial.is_strike and opponent.unbeatable:
            raise Refusal(f"{opponent.name} loses only willingly, so {design.the} would be used up for nothing.")
        title = trial.title.format(opponent.name if self.who else "Someone")
        challenge = Challenge(title, opponent=opponent, purpose=ToTry(design.id))
        if is_attribute(trial.against):
            challenges.begin(move, replace(challenge, category=trial.against))
        else:  # it is their Static Challenge, so the item loses a true tie
            challenges.announce(move, replace(challenge, stand_in=StandIn(design.gnosis, design.name), true_tie="lose"))

    def _check(self, world: World, design: Design) -> None:
        if not design.lasts:
            items.held(world.character, [design], None, lambda item: items.against_use(design, item))
            return
        effect = world.character.effect(design.id)
        if not effect:
            raise Refusal(items.activate_first(design))
        carried = any(item.id in effect.items for item in world.character.items)
        if design.trial and design.trial.is_strike and effect.items and not carried:
            raise Refusal(f"{world.character.name} no longer has {design.the} that was made ready.")

    def _opponent(self, world: World, trial: Trial) -> Opponent:
        if lists.look_up(world.spirits, self.who):
            spirit = spirits.find_active(world, self.who)
            traits = spirits.traits_in(spirit, trial.against) if self.vs is None else self.vs
            return spirits.as_opponent(spirit, traits, self.willing)
        if self.vs is not None:
            return Opponent(self.vs, self.who or "the other")
        rivals = characters_called(world, self.who)
        if len(rivals) != 1 or rivals[0].id == world.present:
            what = f"their {trial.against.title()} Traits"
            raise Refusal(f"Name a spirit or another character as who=NAME, or give {what} as vs=N.")
        (rival,) = rivals
        if is_attribute(trial.against):
            return Opponent(name=rival.name, character=rival.id)
        return Opponent(rival.pools[trial.against].permanent, rival.name)


def passage_at_work(world: World) -> Design | None:
    working = (world.design(effect.design) for effect in world.character.effects)
    return next((design for design in working if design.passage), None)


def after_sidestep(actor: Actor, passenger: bool, won: bool) -> None:
    company = " with the passenger" if passenger else ""
    actor.say(f"{actor.name} passes through{company}." if won else "The Gauntlet holds.")


class Sidestep(Onward, verb="sidestep", help="Cross the Gauntlet. The place's rating is remembered."):
    place: Field[str] = word(values.name("PLACE"), "Place")
    vs: Field[int | None] = option(inputs.RATING, "The Gauntlet there", default=None)
    passenger: Field[bool] = flag("With a passenger, for Gnosis", default=False)

    def apply(self, move: Move[World]) -> None:
        rating = storyteller.remembered(move, move.state.table.member(GAUNTLET, self.place), self.vs)
        key = passage_at_work(move.state)
        if key and key.passage:
            if self.passenger:
                reason = "to bring one willing passenger, skin to skin"
                pools.spend(Actor(move), "gnosis", key.passage.passenger_gnosis, reason)
            eased = max(0, rating - key.passage.eases)
            move.say(f"{key.name} lowers the Gauntlet from {rating} to {eased}.")
            rating = eased
        elif self.passenger:
            raise Refusal(items.activate_first(next(each for each in move.state.catalogue if each.passage)))
        challenges.begin_static(move, f"Cross the Gauntlet: {self.place}", "gnosis", rating, ToSidestep(self.passenger))
