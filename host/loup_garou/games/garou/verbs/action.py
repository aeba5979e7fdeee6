"""The commands of a scene: challenges, wounds, forms and time."""

from .....rules.garou import challenges, clock, contests, forms, frenzy, health, pools, terms, throws
from .... import values
from ....grammar import Verb, flag, option, word
from ....values import choice, number
from .. import reading
from . import params as p
from .params import move_verb

CHALLENGES = [
    move_verb(
        "challenge",
        "Start a challenge against so many Traits, or against a spirit of the roster.",
        contests.challenge,
        word("category", choice([*terms.CATEGORIES, *terms.POOLS]), label="The kind of challenge"),
        p.VS,
        flag("static"),
        flag("wins_ties"),
        option("bid", values.name("TRAIT")),
        option("call", p.RIGHT),
        option("called", values.name("TRAIT")),
        option("spirit", values.name()),
        p.WILLING,
    ),
    move_verb(
        "simple-test", "Start a Simple Test, which a win or a tie passes.", challenges.simple_test, aliases=("simple",)
    ),
    Verb(
        "call",
        "Call a Negative Trait on the opponent.",
        challenges.call,
        word("right", p.RIGHT, label="The call"),
        answers=True,
    ),
    Verb(
        "called",
        "The opponent calls a Negative Trait. The sheet knows whether it is right.",
        challenges.be_called,
        word("name", values.name("TRAIT")),
        word("right", p.RIGHT, required=False, label="The call"),
        answers=True,
    ),
    Verb(
        "throw",
        "Give both signs, or two faces: 1-2 rock, 3-4 paper, 5-6 scissors.",
        throws.throw,
        word("mine", p.SIGN._replace(hint="MINE"), label="Your sign"),
        word("theirs", p.SIGN._replace(hint="THEIRS"), label="Their sign"),
        answers=True,
    ),
    Verb(
        "spin",
        "Give a die's face for one sign: yours, then theirs.",
        throws.spin,
        word("face", values.FACE._replace(hint="FACE"), required=False, label="A face"),
        answers=True,
        aliases=("roll",),
    ),
    Verb("sign", "Give one hand sign: yours, then theirs.", throws.show_sign, word("sign", p.SIGN), answers=True),
    Verb("relent", "Lose without a throw, and keep the bid.", throws.relent, answers=True),
    Verb(
        "retest",
        "Throw again by an Ability, a Gift or some other source, yours or theirs.",
        throws.retest,
        word("source", values.name("SOURCE")),
        flag("other"),
        p.THEIRS,
    ),
    Verb("overbid", "Throw again for a new Trait, with far more Traits than the other side.", throws.overbid, p.THEIRS),
    Verb("odds", "Show the chances of the waiting challenge.", reading.show_odds, reads=True),
    move_verb(
        "actions", "Spend Rage on extra actions this turn.", pools.buy_actions, word("count", p.COUNT, required=False)
    ),
]

BODY = [
    move_verb(
        "damage",
        "Take damage.",
        health.damage,
        word("amount", number(1, 999), label="The damage"),
        word("kind", p.DAMAGE, label="The kind of damage"),
        flag("silver"),
        option("metal", p.METAL),
        flag("unsoakable"),
    ),
    move_verb("rage-heal", "Try to rise from Incapacitated or Mortally Wounded.", health.rage_heal),
    move_verb("frenzy-test", "Test for frenzy. The difficulty is remembered.", frenzy.begin_test, p.DIFFICULTY),
    move_verb("frenzy", "Start or end a frenzy.", frenzy.switch, word("on", values.SWITCH, label="The switch")),
    move_verb(
        "form",
        "Shift: freely, by a test under stress, or at once for Rage.",
        forms.shift,
        word("form", choice(terms.FORMS, "FORM")),
        flag("stress"),
        flag("rage"),
        aliases=("shift",),
    ),
    move_verb(
        "scar", "Describe a scar, or name one from the chart.", health.describe_scar, p.SCAR, word("text", p.WORDS)
    ),
    move_verb(
        "next",
        "Move game time on. A day or a month is spent resting.",
        clock.advance,
        word("unit", choice(clock.UNITS, aliases={f"{unit}s": unit for unit in clock.UNITS}), label="The span"),
        word("count", p.COUNT, required=False),
    ),
]
