"""What can be done with spirits, and the Gauntlet."""

from copy import replace
from typing import Any

from ....core.fields import Field
from ....core.offers import Offer
from ..rules import combat, spirits, trials
from ..rules.combat import Armor, Attack, Blast, Defend, Facing, Freeze, Unopposed
from ..rules.contests import StartChallenge
from ..rules.spirits import AddSpirit, AskCaern, CorrectSpirit, Dismiss, OnSpirit, Recall
from ..rules.table import GAUNTLET, SPIRIT_ACTION
from ..rules.trials import Sidestep
from ..rules.world import Spirit, World
from .building import ASK_THE_STORYTELLER, Choice, as_they_stand, asking

ADD = Offer(
    "New spirit",
    asking(
        AddSpirit,
        AddSpirit.name,
        AddSpirit.rage,
        AddSpirit.gnosis,
        AddSpirit.willpower,
        AddSpirit.health,
        AddSpirit.count,
        AddSpirit.kind,
        suggested=[AddSpirit.kind.of("jaggling")],
    ),
    detail="A new spirit",
)
CAERN = Offer("Caern approval", asking(AskCaern, *AskCaern.fields), icon="menhir")


def _if_great(spirit: Spirit, willing: Field[bool] = Facing.willing) -> list[Field[Any]]:
    return [willing] if spirit.kind in spirits.GREAT else []


def _unless_banished(spirit: Spirit, offers: list[Choice]) -> list[Choice]:
    return [replace(offer, why_not=f"{spirit.name} is banished.") for offer in offers] if spirit.banished else offers


def _remembered_blow(world: World) -> int | None:
    return world.character.blows.get(combat.kind_of_attack(world.character))


def _attack_form(world: World, spirit: Spirit, label: str) -> Choice:
    unfilled = asking(
        Attack,
        Attack.damage,
        Attack.with_,
        Attack.counter,
        *_if_great(spirit),
        fixed=[OnSpirit.spirit.of(spirit.name)],
    )
    known = _remembered_blow(world)
    unarmed = f"Unarmed in {world.character.form.title()} form, your blow does {known}. " if known is not None else ""
    note = f"{unarmed}The damage is remembered for each form and each weapon, so give it only once."
    return Offer(label, unfilled, detail=f"Attack {spirit.name}", hint=note, icon="claw-slashes")


def blows(world: World, spirit: Spirit) -> list[Choice]:
    """Attacking it, then being attacked."""
    label = f"Attack {spirit.name}"
    attack: Choice = Offer(label, Attack(spirit=spirit.name), hint=label, icon="claw-slashes")
    if _remembered_blow(world) is None or _if_great(spirit):
        attack = _attack_form(world, spirit, label)
    label = f"{spirit.name} attacks"
    return _unless_banished(spirit, [attack, Offer(label, Defend(spirit=spirit.name), hint=label, icon="spectre")])


def other_challenges(world: World, spirit: Spirit) -> list[Choice]:
    this = [OnSpirit.spirit.of(spirit.name)]
    defend = asking(Defend, Defend.kind, *_if_great(spirit), fixed=this, suggested=[Defend.kind.of("aggravated")])
    challenge = asking(
        StartChallenge,
        StartChallenge.category,
        *_if_great(spirit, StartChallenge.willing),
        fixed=[StartChallenge.spirit.of(spirit.name)],
        suggested=[StartChallenge.category.of("social")],
    )
    offers = [
        _attack_form(world, spirit, "Attack, with choices…"),
        *(
            Offer(f"Attack with {name}", Attack(spirit=spirit.name, with_=name), icon="plain-dagger")
            for name in combat.named_weapons(world.character)
        ),
        Offer("It attacks, with choices…", defend),
        Offer("Another challenge…", challenge, detail=f"Challenge {spirit.name}", icon="fist"),
    ]
    return _unless_banished(spirit, offers)


def charms(world: World, spirit: Spirit) -> list[Choice]:
    this = [OnSpirit.spirit.of(spirit.name)]
    blast = asking(Blast, Facing.willing, fixed=this) if _if_great(spirit) else Blast(spirit=spirit.name)
    known = [Freeze.damage.of(spirit.freeze_damage), Freeze.kind.of(spirit.freeze_kind)]
    freeze = asking(Freeze, Freeze.damage, Freeze.kind, *_if_great(spirit), fixed=this, suggested=known)
    unopposed = asking(Unopposed, Unopposed.action, Unopposed.vs, fixed=this)
    offers = [
        Offer("Blast", blast, icon="flame"),
        Offer("Freeze…", freeze, hint=ASK_THE_STORYTELLER, icon="snowflake-1"),
        Offer("Armor", Armor(spirit=spirit.name), icon="checked-shield"),
        *(
            Offer(f"{row.entry}: {world.table.value(row)}", Unopposed(spirit=spirit.name, action=row.entry))
            for row in world.table.members(SPIRIT_ACTION)
        ),
        Offer("Unopposed action…", unopposed, hint=ASK_THE_STORYTELLER),
    ]
    return _unless_banished(spirit, offers)


def corrections(spirit: Spirit) -> list[Choice]:
    present = as_they_stand(spirit, CorrectSpirit.fields)
    correct = asking(CorrectSpirit, *CorrectSpirit.fields, fixed=[OnSpirit.spirit.of(spirit.name)], present=present)
    recall = [Offer("Bring it back", Recall(spirit=spirit.name), icon="magic-portal")] if spirit.banished else []
    return [
        *recall,
        Offer("Correct…", correct, detail=spirit.name),
        Offer("Take it off the roster", Dismiss(spirit=spirit.name), icon="trash-can"),
    ]


def sidesteps(world: World) -> list[Choice]:
    """Each place whose rating is known, then any other."""
    passenger = [Sidestep.passenger] if trials.passage_at_work(world) else []
    offers: list[Choice] = []
    for row in world.table.members(GAUNTLET):
        known = [Sidestep.place.of(row.entry), Sidestep.vs.of(world.table.number(row))]
        unfilled = asking(Sidestep, Sidestep.place, Sidestep.vs, *passenger, suggested=known)
        offers.append(Offer(f"{row.entry}: {world.table.number(row)}", unfilled, detail="Cross the Gauntlet"))
    unfilled = asking(Sidestep, Sidestep.place, Sidestep.vs, *passenger)
    return [*offers, Offer("Another place…", unfilled, detail="Cross the Gauntlet", hint=ASK_THE_STORYTELLER)]
