"""The game as text and as JSON. Nothing here changes it."""

from collections.abc import Iterable

from msgspec.structs import asdict

from ...core.messages import Text
from .rules import cast, forms, gifts, health, items, notice, reminders, retests, throws
from .rules.abilities import ASSET_HEADINGS, asset_in_words
from .rules.character import Character, Trait
from .rules.english import counted, listed
from .rules.lists import Named
from .rules.terms import CATEGORIES, DAMAGES, Category
from .rules.world import World
from .rules.written_lists import write_names


def summary(world: World) -> dict[str, object]:
    character = world.character
    clock = world.clock
    return {
        "name": character.name,
        "breed": character.breed,
        "auspice": character.auspice,
        "tribe": character.tribe,
        "pack": character.pack,
        "totem": character.totem,
        "rank": character.rank,
        "form": character.form,
        "shifting_to": character.shifting_to,
        "health": character.health(world.table),
        "wounds": {kind: character.wounds.count(kind) for kind in DAMAGES},
        "scars": [asdict(scar) for scar in character.scars],
        **{str(pool): rating.current for pool, rating in character.pools.items()},
        **{str(category): character.attribute(world.table, category).total for category in CATEGORIES},
        "permanent": {pool: rating.permanent for pool, rating in character.pools.items()},
        "negative_traits": [trait.name for trait in character.negative_traits],
        "abilities": {ability.name: ability.left for ability in character.abilities},
        "gifts": [gift.name for gift in character.gifts],
        **{f"{kind}s": {each.name: each.points for each in character.assets.get(kind, ())} for kind in ASSET_HEADINGS},
        "renown": {kind: asdict(renown) for kind, renown in character.renown.items()},
        "xp": character.xp,
        "remarks": list(character.notes),
        "frenzy": character.frenzy,
        "asleep": character.asleep_until is not None,
        "extra_actions": character.extra_actions,
        "items": [
            {"id": item.id, "name": world.design(item.design).name, "status": items.status(world, item)}
            for item in character.items
        ],
        "effects": [effect.design for effect in character.effects],
        "characters": [each.name for each in world.cast],
        "spirits": [spirit.name for spirit in world.spirits],
        "clock": asdict(clock) | {"date": str(clock.date) if clock.dated else None},
        "offers": retests.in_words(world),
        "reminders": reminders.everyones(world),
        "awaiting": "throw" if world.awaiting else None,
    }


def headline(world: World) -> str:
    return cast.at_a_glance(world.character, world.table)


def names(world: World) -> list[str]:
    character = world.character
    things: list[Named] = [*world.cast, *world.spirits, *world.catalogue]
    things += [*character.abilities, *character.gifts, *character.traits]
    return [thing.name for thing in things if thing.name]


def hint(world: World) -> str | None:
    """What to type next, for the terminal."""
    if challenge := world.awaiting:
        example = "sign rock" if challenge.first_sign else "throw rock paper"
        return f"Type what was thrown, as in: {example}. A die's face gives one sign."
    lines = _ways_to_throw_again(world, theirs=False)
    if world.last_throw and world.last_throw.challenge.opponent.character is not None:
        lines += [f"{line} theirs" for line in _ways_to_throw_again(world, theirs=True)]
    owed = reminders.of(world, world.character)
    lines += [reminder.matter for reminder in owed if reminder.matter in ("rage-heal", "frenzy-test")]
    return f"You can type {listed(lines, 'or')}." if lines else None


def _ways_to_throw_again(world: World, theirs: bool) -> list[str]:
    lines = [f"retest {ability.name}" for ability in retests.usable_abilities(world, theirs)]
    return [*lines, "overbid"] if retests.can_overbid(world, theirs) else lines


def trait_names(traits: Iterable[Trait]) -> str:
    """As in "Tough x3, Quick (lost), 2 unnamed"."""
    every = list(traits)
    named = [f"{trait.name} (lost)" if trait.lost else trait.name for trait in every if trait.name]
    unnamed = f"{len(every) - len(named)} unnamed" if len(every) > len(named) else ""
    return ", ".join(filter(None, [write_names(named), unnamed]))


def asset_lists(character: Character) -> dict[str, str]:
    """Those that are not empty, by heading."""
    return {
        ASSET_HEADINGS[kind]: ", ".join(asset_in_words(kind, asset) for asset in assets)
        for kind, assets in character.assets.items()
        if assets
    }


def _attribute(world: World, category: Category) -> str:
    character = world.character
    held = character.attribute(world.table, category)
    full = character.full_attribute(world.table, category)
    named = trait_names(character.own_traits(category)) or "none"
    return f"{category.title()} {held.total} of {full} = {held}: {named}"


def _lists(world: World) -> dict[str, str]:
    character = world.character
    renown = character.renown.items()
    entries = {
        "Abilities": [f"{ability.name} {ability.left} of {ability.levels}" for ability in character.abilities],
        "Gifts and rites": [f"{gift.name} ({gifts.described(character, gift)})" for gift in character.gifts],
        "Renown": [f"{kind.title()} {has.permanent} (+{has.temporary} temporary)" for kind, has in renown],
        "XP": [str(character.xp)] if character.xp else [],
        "Elder notice": notice.contents(character.notice),
        "Scars": [f"{number}. {scar.kind} {scar.text}".strip() for number, scar in enumerate(character.scars, 1)],
        "Items": [
            f"{world.design(item.design).name} (id {item.id}; {items.status(world, item)})" for item in character.items
        ],
        "At work": [reminders.lasting(world, effect) for effect in character.effects],
        "This turn": [counted(character.extra_actions, "extra action")] if character.extra_actions else [],
        "Spirits": [spirit.name for spirit in world.spirits],
    }
    joined = {heading: ", ".join(words) for heading, words in entries.items()}
    return {"Negative Traits": trait_names(character.negative_traits), **asset_lists(character), **joined}


def describe(world: World) -> list[Text]:
    character = world.character
    pools = [f"{pool.title()} {rating.current} of {rating.permanent}" for pool, rating in character.pools.items()]
    lines = [
        f"{character.name} · {character.standing}",
        cast.company(character),
        f"{character.form.title()} form: {forms.nature(character)}",
        health.condition(character, world.table),
        " · ".join(pools),
        *(_attribute(world, category) for category in CATEGORIES),
        *(f"{heading}: {words}" for heading, words in _lists(world).items() if words),
        *(f"Remark {number}: {note}" for number, note in enumerate(character.notes, 1)),
        world.clock.in_words,
        *reminders.everyones(world),
        f"{world.awaiting.title}. {throws.prompt(world)}" if world.awaiting else "",
    ]
    return [line for line in lines if line]
