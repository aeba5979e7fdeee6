"""Wounds and healing."""

from collections.abc import Iterable, Sequence
from copy import replace

from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.messages import Text
from ....core.moves import Move
from ....core.sums import Change
from ....core.values import number
from ....core.words import fold
from . import challenges, inputs, pools, scars
from .acting import Actor, Onward, find_character
from .challenge import ToRageHeal
from .character import Character, Fall
from .english import counted, listed, titled
from .table import ONE_SCAR, StorytellersTable
from .terms import DAMAGES, Damage
from .world import World

RAGE_HEALING_DIFFICULTY = 8


def in_words(wounds: Sequence[Damage]) -> str:
    """As in "2 bashing and 1 lethal"."""
    return listed([f"{wounds.count(kind)} {kind}" for kind in DAMAGES if kind in wounds] or ["no wounds"])


def condition(character: Character, table: StorytellersTable) -> str:
    return f"{titled(character.health(table))}, with {in_words(character.wounds)}"


def set_wounds(actor: Actor, wounds: Iterable[Damage]) -> None:
    """The track keeps the most severe that fit on it."""
    ordered = sorted(wounds, key=DAMAGES.index, reverse=True)
    character = replace(actor.character, wounds=tuple(ordered[: len(actor.table.track)]))
    actor.character = character if character.is_down(actor.table) else replace(character, fall=None)


def hurt(actor: Actor, amount: int, kind: Damage, unsoakable: bool = False) -> None:
    old = actor.character
    table = actor.table
    set_wounds(actor, old.wounds + (kind,) * amount)
    new = actor.character
    cue = Cue.FALL if new.is_down(table) else Cue.HURT
    actor.say(f"{new.name} takes {amount} {kind}: {condition(new, table)}.", cue)
    beyond = len(old.wounds) + amount - len(new.wounds)
    if beyond > 0:
        actor.say(
            f"That is {counted(beyond, 'level')} past the track's end: the Storyteller says what follows.", Cue.ASK
        )
    if new.asleep_until is not None:
        actor.character = replace(new, asleep_until=None)
        actor.say("The blow ends the sleep.")
    if new.is_down(table) and new.health(table) != old.health(table):
        _fall(actor, unsoakable)


def _fall(actor: Actor, unsoakable: bool) -> None:
    earlier = actor.character.fall or Fall()
    is_mortal = actor.character.health(actor.table) == "mortally-wounded"
    fall = Fall(unsoakable=earlier.unsoakable or unsoakable, scarred=earlier.scarred or is_mortal)
    actor.character = replace(actor.character, fall=fall)
    if is_mortal:
        scars.add(actor)
    reason = against_rage_healing(actor.character, actor.table)
    actor.tell(reason or "Rage Healing can be tried, for 1 Rage.", Cue.ASK)


def heal(actor: Actor, healed: Sequence[Damage], how: str) -> None:
    if not healed:
        return
    wounds = list(actor.character.wounds)
    for wound in healed:
        wounds.remove(wound)
    set_wounds(actor, wounds)
    actor.tell(f"{how} heals {in_words(healed)}: {condition(actor.character, actor.table)}.", Cue.HEAL)


def regenerating(character: Character) -> list[Damage]:
    """The wounds that turns would heal, mildest first."""
    if not character.regenerates:
        return []
    return [wound for wound in reversed(character.wounds) if wound != "aggravated"]


def regenerate(actor: Actor, turns: int | None = None) -> None:
    """For so many turns, or for as long as it takes."""
    heal(actor, regenerating(actor.character)[:turns], "Regeneration")


def tell_of_regeneration(actor: Actor) -> None:
    """A scene has no set length, so the player says whether time has passed."""
    if wounds := regenerating(actor.character):
        actor.tell(f"Still to regenerate: {in_words(wounds)}. Pass {counted(len(wounds), 'turn')}, or an hour.")


def rest(actor: Actor, days: int) -> None:
    healed: list[Damage] = []
    for kind in DAMAGES:
        taken = actor.character.wounds.count(kind)
        healed += [kind] * (taken if kind == "bashing" else min(taken, days))
    heal(actor, healed, "Rest")


def against_rage_healing(character: Character, table: StorytellersTable) -> str | None:
    if not character.is_down(table):
        health = titled(character.health(table))
        return f"Rage Healing is for the Incapacitated or Mortally Wounded, and {character.name} is {health}."
    if character.fall and character.fall.unsoakable:
        return "No Rage Healing: the blow that brought the fall could not be soaked."
    if character.rage_healing_tried:
        return "No Rage Healing: it has been tried once in this scene."
    if not character.pools["rage"].current:
        return "No Rage Healing: there is no Rage left to spend."
    return None


def after_rage_healing(actor: Actor, won: bool) -> None:
    fallen = actor.character
    if not won:
        actor.say(f"{fallen.name} stays {titled(fallen.health(actor.table))}.")
        return
    heal(actor, fallen.wounds[actor.table.track.index("wounded") + 1 :], "Rage")
    if not (fallen.fall and fallen.fall.scarred and actor.table.is_on(ONE_SCAR)):
        scars.add(actor)
    actor.character = replace(actor.character, frenzy="test-due")
    actor.tell("A frenzy test is due at once.", Cue.ASK)


class TakeDamage(Onward, verb="damage", help="Take damage, or give it to another of the cast."):
    amount: Field[int] = word(number(1, 999), "The damage")
    kind: Field[Damage] = word(inputs.DAMAGE, "The kind of damage")
    metal: Field[str] = option(inputs.METAL, "Another metal", default="")
    to: Field[str] = option(inputs.CHARACTER, "To", default="")
    silver: Field[bool] = flag("Silver", default=False)
    unsoakable: Field[bool] = flag("Unsoakable", default=False)

    def apply(self, move: Move[World]) -> None:
        victim = find_character(move.state, self.to) if self.to else move.state.character
        actor = Actor(move, victim.id)
        metal = "silver" if self.silver else self.metal
        if metal and victim.allergic and fold(metal) == fold(victim.allergy):
            move.say(f"The {metal} makes the damage aggravated, and it cannot be soaked.")
            hurt(actor, self.amount, "aggravated", unsoakable=True)
            return
        if metal:
            move.say(f"The {metal} does nothing more to {victim.name} in {victim.form.title()} form.")
        hurt(actor, self.amount, self.kind, self.unsoakable)


class RageHeal(Onward, verb="rage-heal", help="Try to rise from Incapacitated or Mortally Wounded."):
    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return super().ruled_out(state) or against_rage_healing(state.character, state.table)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        pools.spend(actor, "rage", 1, "to stay in the fight")
        actor.character = replace(actor.character, rage_healing_tried=True)
        challenges.begin_static(move, "Rage Healing", "rage", RAGE_HEALING_DIFFICULTY, ToRageHeal())


class CorrectWounds(Onward, verb="wounds", help=f"Change one kind of wound. No scar comes of it. {pools.ADJUSTS}"):
    kind: Field[Damage] = word(inputs.DAMAGE, "The kind of damage")
    change: Field[Change] = word(inputs.AMOUNT, "Levels")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        wounds = actor.character.wounds
        others = [wound for wound in wounds if wound != self.kind]
        room = len(actor.table.track) - len(others)
        count = pools.corrected(self.change, wounds.count(self.kind), room, f"{self.kind.title()} damage")
        set_wounds(actor, others + [self.kind] * count)
        move.say(f"{actor.name} is now {condition(actor.character, actor.table)}.")
