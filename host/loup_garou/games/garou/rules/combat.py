"""Fighting spirits: blows, Charms and unopposed actions."""

from copy import replace

from ....core import values
from ....core.fields import Field, flag, option
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import challenges, health, inputs, spirits, storyteller
from .acting import Actor, amended
from .challenge import Challenge, Opponent, StandIn, ToDefend, ToStrike
from .character import Character
from .english import counted
from .spirits import OnSpirit, figures
from .table import SPIRIT_ACTION
from .terms import Damage, Result
from .world import Spirit, World

ANY_WEAPON = "weapon"
_NAMED_WEAPON = "weapon:"


def kind_of_attack(character: Character, armed: bool = False, weapon: str = "") -> str:
    """What its damage is remembered under: each form unarmed, each named weapon, and any other weapon."""
    if weapon:
        known = (name for name in named_weapons(character) if fold(name) == fold(weapon))
        return _NAMED_WEAPON + next(known, weapon)
    return ANY_WEAPON if armed else character.form


def named_weapons(character: Character) -> list[str]:
    return [kind.removeprefix(_NAMED_WEAPON) for kind in character.blows if kind.startswith(_NAMED_WEAPON)]


def after_attack(actor: Actor, name: str, blow: ToStrike, result: Result) -> None:
    if result == "lose" and blow.suffers:
        health.hurt(actor, blow.suffers, "aggravated")
    if result != "win":
        return
    old = spirits.find(actor.world, name)
    ignored = min(blow.deals, old.armor_left or 0)
    new = replace(old, wounds=min(spirits.MOST_WOUNDS, old.wounds + blow.deals - ignored))
    if old.armor_left:
        new = replace(new, armor_left=old.armor_left - ignored)
    spirits.put(actor.move, old, new)
    armor = f", less {ignored} for Armor" if ignored else ""
    actor.say(f"{name} takes {blow.deals} {blow.kind or 'damage'}{armor}: {spirits.wounds(new)} in all.", Cue.HIT)
    if spirits.is_spent(new):
        actor.say(f"{name} has no health left: the Storyteller says what becomes of it.", Cue.ASK)


def after_defense(actor: Actor, blow: ToDefend, result: Result) -> None:
    if result != "lose" or blow.suffers == 0:
        actor.say(f"{actor.name} is unharmed.")
    elif blow.suffers and blow.kind:
        health.hurt(actor, blow.suffers, blow.kind)
    else:
        actor.say("The Charm strikes. Ask the Storyteller how much damage, and of what kind, and enter it.", Cue.ASK)


class Facing(OnSpirit):
    willing: Field[bool] = flag("It is willing to lose", default=False)

    def challenge(self, title: str, spirit: Spirit, traits: int, blow: ToStrike | ToDefend) -> Challenge:
        return Challenge(title, "physical", spirits.as_opponent(spirit, traits, self.willing), purpose=blow)


class Attack(Facing, verb="attack", help="Attack a spirit. The damage is remembered, for each form and each weapon."):
    damage: Field[int | None] = option(inputs.RATING, "Levels your blow does", default=None)
    with_: Field[str] = option(values.name("WEAPON"), "A weapon by name", default="")
    weapon: Field[bool] = flag("With a weapon", default=False)
    counter: Field[bool] = flag("It counterattacks", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        spirit = spirits.find_active(move.state, self.spirit)
        its = figures(spirit)
        is_bite = actor.character.form == "hispo" and not (self.weapon or self.with_)
        blow = ToStrike(self._damage(actor), "aggravated" if is_bite else None)
        if self.counter:
            blow = replace(blow, suffers=its.damage)
            challenges.begin(move, self.challenge(f"Trade blows with {spirit.name}", spirit, its.physical, blow))
        else:
            challenges.begin(move, self.challenge(f"Attack {spirit.name}", spirit, its.defense, blow))
        challenges.require_bid(actor)

    def _damage(self, actor: Actor) -> int:
        character = actor.character
        kind = kind_of_attack(character, self.weapon, self.with_)
        damage = character.blows.get(kind) if self.damage is None else self.damage
        if damage is None:
            means = self.with_ or ("a weapon" if self.weapon else f"{character.form.title()} form, unarmed,")
            raise Refusal(f"How many levels of damage does {means} do? Give it as damage=N: it will be remembered.")
        actor.character = replace(character, blows={**character.blows, kind: damage})
        return damage


class Defend(Facing, verb="defend", help="Be attacked by a spirit."):
    kind: Field[Damage] = option(inputs.DAMAGE, "The kind of damage", default="aggravated")

    def apply(self, move: Move[World]) -> None:
        spirit = spirits.find_active(move.state, self.spirit)
        its = figures(spirit)
        blow = ToDefend(its.damage, self.kind)
        challenges.begin(move, self.challenge(f"{spirit.name} attacks", spirit, its.physical, blow))


class Blast(Facing, verb="blast", help="Face a spirit's Blast."):
    def apply(self, move: Move[World]) -> None:
        spirit = spirits.find_active(move.state, self.spirit)
        its = figures(spirit)
        blow = ToDefend(its.blast, "aggravated")
        challenges.begin(move, self.challenge(f"Blast from {spirit.name}", spirit, its.physical, blow))


class Freeze(Facing, verb="freeze", help="Face a spirit's Freeze. Its damage is remembered."):
    damage: Field[int | None] = option(inputs.RATING, "Levels it does", default=None)
    kind: Field[Damage | None] = option(inputs.DAMAGE, "The kind of damage", default=None)

    def apply(self, move: Move[World]) -> None:
        old = spirits.find_active(move.state, self.spirit)
        spirit = amended(old, freeze_damage=self.damage, freeze_kind=self.kind)
        spirits.put(move, old, spirit)
        blow = ToDefend(spirit.freeze_damage, spirit.freeze_kind)
        challenge = self.challenge(f"Freeze from {spirit.name}", spirit, figures(spirit).freeze, blow)
        challenges.begin(move, replace(challenge, static=True))


class Armor(OnSpirit, verb="armor", help="A spirit uses Armor."):
    def apply(self, move: Move[World]) -> None:
        spirit = spirits.find_active(move.state, self.spirit)
        if spirit.armor_left is not None:
            raise Refusal(f"{spirit.name} has used Armor once in this scene.")
        levels = figures(spirit).armor
        spirits.put(move, spirit, replace(spirit, armor_left=levels))
        move.say(f"{spirit.name} will ignore {counted(levels, 'wound')} in this scene: half its Gnosis.", Cue.SUMMON)


class Unopposed(OnSpirit, verb="unopposed", help="Throw for a spirit's own action. The difficulty is remembered."):
    action: Field[str] = option(values.name("ACTION"), "The action")
    vs: Field[int | None] = option(inputs.RATING, "The difficulty", default=None)

    def apply(self, move: Move[World]) -> None:
        spirit = spirits.find_active(move.state, self.spirit)
        difficulty = storyteller.remembered(move, move.state.table.member(SPIRIT_ACTION, self.action), self.vs)
        challenge = Challenge(
            f"{spirit.name}: {self.action}",
            opponent=Opponent(difficulty),
            static=True,
            stand_in=StandIn(spirit.willpower, "Willpower"),
            true_tie="win",
        )
        challenges.announce(move, challenge)
