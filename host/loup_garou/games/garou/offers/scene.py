"""The present character's moves in a scene: challenges, wounds, forms, time, and what is owed."""

from copy import replace
from typing import Any

from ....core.fields import Field
from ....core.offers import Offer
from ....core.sums import Change
from ..rules import forms, reminders, scars
from ..rules.cast import CorrectLimits
from ..rules.clock import PassTime, SetClock
from ..rules.contests import SimpleTest, StartChallenge
from ..rules.forms import Shift
from ..rules.frenzy import FrenzyTest, MeetSands, SetFrenzy, Wake
from ..rules.health import CorrectWounds, RageHeal, TakeDamage
from ..rules.pools import ADJUSTS, BuyActions
from ..rules.reminders import Matter
from ..rules.table import FRENZY_DIFFICULTY, URGE_PER_SHIFT
from ..rules.terms import DAMAGES, Category, Form, Pool, Span, is_attribute
from ..rules.world import World
from . import items, standing
from .building import ASK_THE_STORYTELLER, Choice, asking

FORM_ICONS: dict[Form, str] = {
    "homid": "hooded-figure",
    "glabro": "muscle-up",
    "crinos": "werewolf",
    "hispo": "wolf-head",
    "lupus": "wolf-howl",
}
SIMPLE_TEST = Offer("Simple Test", SimpleTest(), icon="hand", hint="A win or a tie passes")
EXTRA_ACTION = Offer("Action", BuyActions(), key="X", icon="sprint", hint="Spend Rage on an extra action")
NEXT_TURN = Offer("Turn", PassTime(span="turn"), key="T", icon="hourglass", hint="The next turn, for everyone")
SANDS = (
    Offer("Spend a Willpower", MeetSands(resist=True), icon="checked-shield"),
    Offer("Fall asleep", MeetSands(resist=False), icon="night-sleep"),
    Offer("Wake", Wake()),
)

_RAGE_HEAL = Offer("Rage Heal", RageHeal(), key="G", hint="Spend a Rage to rise")
_SPANS: dict[Span, tuple[str, str, str]] = {
    "turn": ("Next turn", "T", "hourglass"),
    "scene": ("Next scene", "S", "drama-masks"),
    "hour": ("An hour passes", "H", "watch"),
    "night": ("The night passes", "N", "night-sleep"),
    "day": ("A day of rest", "D", "bandage-roll"),
    "session": ("Next game session", "G", "open-book"),
    "month": ("A month of rest", "M", "moon"),
}


def challenge(category: Category | Pool | None = None, bid: str = "") -> Choice:
    """Against so many Traits."""
    asked: list[Field[Any]] = [StartChallenge.vs, StartChallenge.static]
    if category in (None, "physical"):
        asked.append(StartChallenge.wins_ties)
    if category is None or is_attribute(category):
        asked += [StartChallenge.bruised, StartChallenge.wounded]
    if category is None:
        unfilled = asking(
            StartChallenge, StartChallenge.category, *asked, suggested=[StartChallenge.category.of("physical")]
        )
        return Offer("Challenge", unfilled, key="C", icon="fist")
    unfilled = asking(StartChallenge, *asked, fixed=[StartChallenge.category.of(category), StartChallenge.bid.of(bid)])
    label = "Bid it in a challenge…" if bid else "Challenge…"
    return Offer(label, unfilled, detail=f"{category.title()} Challenge", key="C", icon="fist")


def damage(world: World, to: int | None = None) -> Choice:
    victim = world.character if to is None else world.member(to)
    asked: list[Field[Any]] = [TakeDamage.amount, TakeDamage.kind, TakeDamage.silver, TakeDamage.unsoakable]
    other_metal = [TakeDamage.metal] if victim.allergy not in ("silver", "") else []
    fixed = [] if to is None else [TakeDamage.to.of(victim.name)]
    unfilled = asking(TakeDamage, *asked, *other_metal, fixed=fixed, suggested=[TakeDamage.kind.of("lethal")])
    return Offer("Damage", unfilled, detail=f"{victim.name} takes damage", key="H", icon="scar-wound")


def shifts(world: World, form: Form) -> list[Choice]:
    """One way into breed form, and several into any other."""
    character = world.character
    calmly = Offer("Calmly", Shift(form=form), key="C", icon=FORM_ICONS[form])
    if form == character.form:
        return [replace(calmly, hint="The present form", marked=True)]
    if form == character.breed_form:
        return [replace(calmly, hint="Breed form comes at once, with no test")]
    by_urge = [_by_urge(world, form)] if forms.primal_urge(character) else []
    return [
        Offer("Under stress: a test", Shift(form=form, stress=True), key="T", icon="fist"),
        Offer("At once, for Rage", Shift(form=form, rage=True), key="R", icon="flame"),
        *by_urge,
        calmly,
    ]


def _by_urge(world: World, form: Form) -> Choice:
    offer = Offer("At once, for Primal-Urge", Shift(form=form, primal_urge=True), key="U", icon="fangs")
    if world.table.value(URGE_PER_SHIFT) is not None:
        return offer
    unfilled = asking(Shift, Shift.cost, fixed=[Shift.form.of(form), Shift.primal_urge.of(True)])
    return replace(offer, command=unfilled, hint=ASK_THE_STORYTELLER)


def spans() -> list[Choice]:
    return [Offer(label, PassTime(span=span), key=key, icon=icon) for span, (label, key, icon) in _SPANS.items()]


def clock_corrections(world: World) -> list[Choice]:
    clock = world.clock
    character = world.character
    now = [
        SetClock.session.of(clock.session),
        SetClock.scene.of(clock.scene),
        SetClock.turn.of(clock.turn),
        SetClock.date.of(clock.date if clock.dated else None),
    ]
    used = [
        CorrectLimits.converted.of(character.converted),
        CorrectLimits.extra_actions.of(character.extra_actions),
        CorrectLimits.rage_healing_tried.of(character.rage_healing_tried),
    ]
    note = "Give the date as year-month-day. No time passes, so nothing heals or ends."
    return [
        Offer("A longer time…", asking(PassTime, *PassTime.fields), detail="Move time on"),
        Offer("Set the clock…", asking(SetClock, *SetClock.fields, present=now), hint=note),
        Offer("Correct what is used up…", asking(CorrectLimits, *CorrectLimits.fields, present=used)),
    ]


def healing() -> list[Choice]:
    by_one = [Offer(f"Heal one {kind}", CorrectWounds(kind=kind, change=Change(-1, relative=True))) for kind in DAMAGES]
    note = f"{ADJUSTS} No scar comes of it."
    return [*by_one, Offer("Set the wounds…", asking(CorrectWounds, *CorrectWounds.fields), hint=note)]


def _frenzy_test(world: World) -> Choice:
    if world.table.value(FRENZY_DIFFICULTY) is None:
        return Offer("Frenzy test", asking(FrenzyTest, FrenzyTest.vs), key="Z", hint=ASK_THE_STORYTELLER)
    return Offer("Frenzy test", FrenzyTest(), key="Z", hint="Test for frenzy")


def fury(world: World) -> list[Choice]:
    offers = [_RAGE_HEAL, _frenzy_test(world)]
    frenzy = world.character.frenzy
    if frenzy == "frenzied":
        return [*offers, Offer("End the frenzy", SetFrenzy(on=False))]
    offers.append(Offer("Start a frenzy", SetFrenzy(on=True)))
    if frenzy == "test-due":
        offers.append(Offer("No frenzy test after all", SetFrenzy(on=False)))
    return offers


def owed(world: World) -> list[Choice]:
    """What deals with each of the present character's reminders, and any strike that is ready."""
    character = world.character
    settling = [_settling(world, reminder.matter) for reminder in reminders.of(world, character)]
    return [*filter(None, settling), *items.strikes(world)]


def _settling(world: World, matter: Matter) -> Choice | None:
    character = world.character
    match matter:
        case "rage-heal":
            return _RAGE_HEAL
        case "frenzy-test":
            return _frenzy_test(world)
        case "frenzy":
            return Offer("End frenzy", SetFrenzy(on=False))
        case "sleep":
            return Offer("Wake", Wake())
        case "scar":
            return replace(standing.describe_scar(world, scars.to_choose(character) or 1), label="Choose a scar")
        case "rank":
            return replace(standing.needs(world, character.auspice, character.rank), label="Check the Rank")
        case "notice":
            return standing.notice(world)
        case "shift":
            return None
