"""Around a throw: the signs, the calls, relenting, and throwing again."""

from ....core.offers import Offer
from ..rules import challenges, retests
from ..rules.calls import BeCalled, Call
from ..rules.retests import Overbid, Retest
from ..rules.terms import SIGNS, Sign
from ..rules.throws import Relent, ShowSign
from ..rules.world import World
from .building import Choice, asking

SIGN_ICONS: dict[Sign, str] = {"rock": "fist", "paper": "hand", "scissors": "scissors"}


def signs(world: World) -> list[Choice]:
    challenge = challenges.waiting(world)
    theirs = challenge.first_sign is not None
    whose = "Their hand" if theirs else "Your hand"
    if challenge.opponent.character is not None:
        whose = challenges.name_on(world, challenge, theirs)
    return [
        Offer(sign.title(), ShowSign(sign=sign), detail=whose, key=sign[0].upper(), icon=SIGN_ICONS[sign])
        for sign in SIGNS
    ]


def calls(world: World) -> list[Choice]:
    """The ways to call a Negative Trait on the other side."""
    by_verdict = [
        Offer("Right: they bid one more", Call(call=True), key="R"),
        Offer("Wrong: you bid one more", Call(call=False), key="W"),
    ]
    if challenges.waiting(world).opponent.character is None:
        return by_verdict
    by_name = Offer("By name: their sheet decides…", asking(Call, Call.call), detail="Call a Negative Trait", key="N")
    return [by_name, *by_verdict]


def before_a_sign(world: World) -> list[Choice]:
    offers = [
        Offer("They call", asking(BeCalled, *BeCalled.fields), detail="They call a Negative Trait", key="T"),
        Offer("Relent", Relent(), key="L", hint="Lose without a throw, and keep the bid"),
    ]
    if not challenges.waiting(world).static:
        offers.append(Offer("They relent", Relent(theirs=True), key="Y", hint="Win without a throw"))
    return offers


def again(world: World, theirs: bool) -> list[Choice]:
    """One side's ways to throw again."""
    throw = world.last_throw
    if not throw or not retests.can_gain(throw, theirs):
        return []
    character = challenges.character_on(world, throw.challenge, theirs)
    if not character:
        by_any = asking(
            Retest, Retest.source, fixed=[Retest.theirs.of(True)], suggested=[Retest.source.of("an Ability")]
        )
        return [Offer("They retest…", by_any), Offer("They overbid", Overbid(theirs=True))]
    is_duel = throw.challenge.opponent.character is not None
    who = f"{character.name}: " if is_duel else ""
    by_other = asking(Retest, Retest.source, fixed=[Retest.theirs.of(theirs), Retest.other.of(True)])
    return [
        *(
            Offer(f"{who}Spend a level of {ability.name}", Retest(source=ability.name, theirs=theirs))
            for ability in retests.usable_abilities(world, theirs)
        ),
        Offer(f"{who}Overbid", Overbid(theirs=theirs)),
        Offer(f"{who}By another source…", by_other, detail="Retest"),
    ]
