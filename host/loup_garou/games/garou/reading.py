"""The Garou sheet as text and as JSON. Nothing here changes the game."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins

from ....rules.garou import challenges, character, clock, forms, health, items, renown, spirits, throws, traits
from ....rules.garou.catalogue import KINDS
from ....rules.garou.reminders import lasting, reminders
from ....rules.garou.sheet import Gift, Sheet, Trait, Turn, titled
from ....rules.garou.terms import CATEGORIES, DAMAGES
from ....rules.words import counted, listed


def summary(sheet: Sheet) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "breed": sheet.breed,
        "auspice": sheet.auspice,
        "tribe": sheet.tribe,
        "rank": sheet.rank,
        "form": sheet.form,
        "shifting_to": sheet.shifting_to,
        "health": sheet.health,
        "wounds": {kind: sheet.wounds.count(kind) for kind in DAMAGES},
        "scars": [to_builtins(scar) for scar in sheet.scars],
        **{str(pool): rating.current for pool, rating in sheet.pools.items()},
        **{str(category): sheet.attribute(category).total for category in CATEGORIES},
        "permanent": {pool: rating.permanent for pool, rating in sheet.pools.items()},
        "negative_traits": [trait.name for trait in sheet.negative_traits],
        "abilities": {ability.name: ability.levels - ability.spent for ability in sheet.abilities},
        "renown": to_builtins(sheet.renown),
        "frenzy": sheet.frenzy,
        "asleep": sheet.asleep_until is not None,
        "extra_actions": sheet.extra_actions,
        "items": [
            {"id": item.id, "name": KINDS[item.kind].name, "status": items.status(sheet, item)} for item in sheet.items
        ],
        "effects": [effect.kind for effect in sheet.effects],
        "spirits": [spirit.name for spirit in sheet.spirits],
        "clock": to_builtins(sheet.clock) | {"date": str(sheet.clock.date) if sheet.clock.dated else None},
        "offers": throws.offers(sheet),
        "reminders": [reminder.text for reminder in reminders(sheet)],
        "awaiting": "throw" if sheet.awaiting else None,
    }


def headline(sheet: Sheet) -> str:
    pools = " · ".join(f"{pool.title()} {rating.current}" for pool, rating in sheet.pools.items())
    return f"{sheet.form.title()} form · {titled(sheet.health)} · {pools}"


def names(sheet: Sheet) -> list[str]:
    lists = (sheet.spirits, sheet.abilities, sheet.gifts, sheet.traits)
    return [thing.name for things in lists for thing in things if thing.name]


def hint(sheet: Sheet) -> str:
    """What to type next, for the terminal."""
    if challenge := sheet.awaiting:
        example = "sign rock" if challenge.first_sign else "throw rock paper"
        return f"Type what was thrown, as in: {example}. A die's face gives one sign."
    lines = [
        *(f"retest {name}" for name in throws.retest_abilities(sheet)),
        *["overbid"] * throws.can_overbid(sheet),
        *(reminder.verb for reminder in reminders(sheet) if reminder.verb in ("rage-heal", "frenzy-test")),
    ]
    return f"You can type {listed(lines, 'or')}." if lines else ""


def trait_names(some: Iterable[Trait]) -> list[str]:
    """The named ones, then a count of the rest."""
    chosen = list(some)
    named = [trait.name + " (lost)" * trait.lost for trait in chosen if trait.name]
    return [*named, f"{len(chosen) - len(named)} unnamed"] if len(chosen) > len(named) else named


def gift_note(sheet: Sheet, gift: Gift) -> str:
    return f"{gift.kind.title()}, Rank {gift.rank}" + (": above Rank" if gift.rank > sheet.rank else "")


def describe(sheet: Sheet) -> list[str]:
    lists = {
        "Negative Traits": trait_names(sheet.negative_traits),
        "Abilities": [f"{each.name} {each.levels - each.spent} of {each.levels}" for each in sheet.abilities],
        "Gifts and rites": [f"{gift.name} ({gift_note(sheet, gift)})" for gift in sheet.gifts],
        "Renown": [f"{k.title()} {r.permanent} (+{r.temporary} temporary)" for k, r in sheet.renown.items()],
        "Elder notice": renown.notice_contents(sheet.notice),
        "Scars": [f"{number}. {scar.kind} {scar.text}".strip() for number, scar in enumerate(sheet.scars, 1)],
        "Items": [f"{KINDS[item.kind].name} (id {item.id}; {items.status(sheet, item)})" for item in sheet.items],
        "At work": [lasting(effect) for effect in sheet.effects],
        "This turn": [counted(sheet.extra_actions, "extra action")] if sheet.extra_actions else [],
        "Spirits": [spirit.name for spirit in sheet.spirits],
    }
    return [
        f"{sheet.name} · {character.standing(sheet)}",
        f"{sheet.form.title()} form: {', '.join(forms.nature(sheet))}",
        health.condition(sheet),
        " · ".join(f"{pool.title()} {rating.current} of {rating.permanent}" for pool, rating in sheet.pools.items()),
        *(
            f"{category.title()} {sheet.attribute(category).total} of {traits.full(sheet, category)} = "
            f"{sheet.attribute(category)}: {', '.join(trait_names(sheet.own_traits(category))) or 'none'}"
            for category in CATEGORIES
        ),
        *(f"{heading}: {', '.join(entries)}" for heading, entries in lists.items() if entries),
        clock.in_words(sheet.clock),
        *(reminder.text for reminder in reminders(sheet)),
        *([f"{sheet.awaiting.title}. {throws.prompt(sheet)}"] if sheet.awaiting else []),
    ]


def show_odds(move: Turn) -> None:
    challenge = challenges.current(move.state)
    chances = {result: challenges.chance(move.state, challenge, result) for result in ("win", "draw", "lose")}
    move.reply["odds"] = chances
    move.say(f"{challenge.title}: {', '.join(f'{chance:.0%} to {result}' for result, chance in chances.items())}.")
    move.say(challenges.forecast(move.state, challenge))


def show_spirits(move: Turn) -> None:
    for spirit in move.state.spirits:
        move.say(spirits.described(spirit) + (f" Now: {now}." if (now := spirits.status(spirit)) else ""))
    if not move.state.spirits:
        move.say("The roster has no spirit yet.")


def show_catalogue(move: Turn) -> None:
    for kind in KINDS.values():
        move.say(f"{kind.name} ({kind.rating}): {kind.text}")
