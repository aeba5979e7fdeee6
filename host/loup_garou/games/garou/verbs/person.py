"""The commands that make the character, and correct the sheet."""

from functools import partial

from .....rules.garou import character, clock, health, items, pools, renown, terms, traits
from .... import values
from ....grammar import flag, option, word
from ....values import choice, number
from . import params as p
from .params import move_verb

_IDENTITY = (option("tribe", values.name()), option("allergy", p.METAL))
_GIFT = (p.NAME, option("rank", number(1, terms.ELDER), required=True))
_CLOCK_COUNT = number(1, 999_999)
_ADJUSTS = "a sign adjusts, and a bare number sets."

CHARACTER = [
    move_verb(
        "new",
        "Make a character, in breed form. The old one stays readable.",
        character.create,
        p.NAME,
        option("breed", p.BREED, required=True),
        option("auspice", p.AUSPICE, required=True),
        *p.POOL_RATINGS,
        *(option(category, p.RATING, required=True) for category in terms.CATEGORIES),
        *_IDENTITY,
        option("rank", p.RANK),
        option("date", p.DATE),
    ),
    move_verb(
        "character",
        "Correct who the character is. allergy=none is no metal.",
        character.correct,
        option("name", values.name()),
        option("breed", p.BREED),
        option("auspice", p.AUSPICE),
        *_IDENTITY,
    ),
    move_verb(
        "trait",
        "Name Traits. Once all have names, each further name adds one.",
        traits.name_traits,
        word("category", p.CATEGORY),
        word("names", p.NAMES),
        flag("negative"),
    ),
    move_verb(
        "negatives", "Give Negative Traits by count.", traits.count_negatives, word("category", p.CATEGORY), p.AMOUNT
    ),
    move_verb("remove-trait", "Take a named Trait off the sheet.", traits.remove_trait, p.NAME),
    move_verb(
        "ability",
        "Set an Ability's levels. 0 removes it.",
        traits.set_ability,
        p.NAME,
        word("levels", p.RATING),
        option("spent", p.RATING),
    ),
    move_verb("gift", "Add or correct a Gift.", partial(renown.learn, kind="gift"), *_GIFT),
    move_verb("rite", "Add or correct a rite.", partial(renown.learn, kind="rite"), *_GIFT),
    move_verb("invoke", "Use a Gift or rite, with a warning if it is above Rank.", renown.invoke, p.NAME),
    move_verb("forget", "Take a Gift or rite off the sheet.", renown.forget, p.NAME),
]

RENOWN = [
    move_verb(
        "renown", "Change temporary or permanent Renown.", renown.change, word("kind", p.RENOWN), p.AMOUNT, p.PERMANENT
    ),
    move_verb(
        "convert",
        "Make one Renown permanent, within the month's limit.",
        renown.convert,
        word("kind", p.RENOWN),
        option("approval", choice(terms.APPROVALS)),
    ),
    move_verb(
        "rank-up", "Record a challenge won for the next Rank. What it needs is remembered.", renown.rank_up, *p.NEEDS
    ),
    move_verb(
        "needs",
        "Say what a Rank needs, for this or another auspice.",
        renown.enter_needs,
        word("rank", number(1, terms.ELDER)),
        *p.NEEDS,
        option("auspice", p.AUSPICE),
    ),
    move_verb(
        "notice",
        "Fill in the Elder notice, or mark it sent.",
        renown.write_notice,
        *(option(part, p.WORDS) for part in (*renown.NOTICE_PARTS, "more")),
        flag("sent"),
    ),
]

CORRECTIONS = [
    *(
        move_verb(pool, f"Change {pool.title()}: {_ADJUSTS}", partial(pools.correct, pool=pool), p.AMOUNT, p.PERMANENT)
        for pool in terms.POOLS
    ),
    *(
        move_verb(
            kind,
            f"Change {kind.title()} Traits: {_ADJUSTS}",
            partial(traits.correct, category=kind),
            p.AMOUNT,
            p.PERMANENT,
        )
        for kind in terms.CATEGORIES
    ),
    move_verb(
        "refresh",
        "Bring back one category's lost Traits, or all Traits and Abilities.",
        traits.refresh,
        word("category", p.CATEGORY, required=False),
    ),
    move_verb("wounds", f"Change one kind of wound: {_ADJUSTS}", health.correct, word("kind", p.DAMAGE), p.AMOUNT),
    move_verb("add-scar", "Add a scar from before.", health.add_scar, word("text", p.WORDS, required=False)),
    move_verb("remove-scar", "Take a scar away.", health.remove_scar, p.SCAR),
    move_verb("rank", "Set the Rank.", renown.set_rank, word("rank", p.RANK)),
    move_verb(
        "item",
        "Correct an item.",
        items.correct,
        p.ITEM,
        option("attuned", values.SWITCH),
        option("charges", p.RATING),
        option("holds", p.POOL),
        option("session_uses", p.RATING),
        option("dead", values.SWITCH),
        flag("ready"),
        p.ID,
    ),
    move_verb(
        "clock",
        "Set the date or the counts, with no time passing.",
        clock.correct,
        option("date", p.DATE),
        *(option(count, _CLOCK_COUNT) for count in ("session", "scene", "turn")),
    ),
    move_verb(
        "limits",
        "Correct what has been used: this month's conversions, this scene's Rage Healing, this turn's actions.",
        character.correct_limits,
        option("converted", number(0, max(renown.MONTHLY_LIMITS.values()))),
        option("rage_healing_tried", values.SWITCH),
        option("extra_actions", p.RATING),
    ),
]
