"""The roster of spirits, challenges with them, and caerns."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from ..moves import Refusal
from ..words import counted
from . import challenges, health, named, storyteller
from .sheet import Challenge, Spirit, Turn
from .terms import POOLS, Category, Damage, Pool, Result, SpiritKind

LESSER_MAXIMUM = 10
MOST_WOUNDS = 9_999
GREAT: dict[SpiritKind, str] = {
    "incarna": "An Incarna can be found, but punishes those who waste its time or shirk their own task.",
    "celestine": "Meeting a Celestine directly takes High Approval.",
    "triat": "The Triat never show themselves in a manifest form.",
}


class Figures(NamedTuple):
    physical: int
    defense: int
    mental: int
    damage: int
    blast: int
    freeze: int
    armor: int


def figures(spirit: Spirit) -> Figures:
    return Figures(
        physical=2 * spirit.willpower,
        defense=2 * spirit.rage,
        mental=2 * spirit.gnosis,
        damage=max(1, spirit.rage // 3),
        blast=-(-spirit.rage // 3),
        freeze=2 * spirit.rage,
        armor=spirit.gnosis // 2,
    )


def traits_in(spirit: Spirit, category: Category | Pool) -> int:
    """What it counts in a challenge of that kind."""
    its = figures(spirit)
    doubled = {"physical": its.physical, "social": its.mental, "mental": its.mental}
    return doubled[category] if category in doubled else int(getattr(spirit, category))


def ratings(spirit: Spirit) -> str:
    return ", ".join(f"{pool.title()} {getattr(spirit, pool)}" for pool in POOLS)


def strengths(spirit: Spirit) -> str:
    its = figures(spirit)
    return (
        f"attacks with {its.physical} for {its.damage} aggravated, defends with {its.defense}, "
        f"Mental and Social {its.mental}, Blast {its.blast}, Freeze against {its.freeze}, Armor {its.armor}"
    )


def described(spirit: Spirit) -> str:
    return f"{spirit.name} ({spirit.kind.title()}; {ratings(spirit)}): {strengths(spirit)}."


def status(spirit: Spirit) -> str:
    facts = [
        "loses only willingly" if spirit.kind in GREAT else "",
        counted(spirit.wounds, "wound") if spirit.wounds else "",
        f"Armor {spirit.armor_left} left" if spirit.armor_left is not None else "",
        "banished" if spirit.banished else "",
    ]
    return ", ".join(filter(None, facts))


def find(move: Turn, name: str) -> Spirit:
    return named.find(move.state.spirits, name, "spirit")


def update(move: Turn, spirit: Spirit, **changes: Any) -> None:
    move.set(spirits=named.entered(move.state.spirits, replace(spirit, **changes), "spirits"))


def enter(move: Turn, name: str, **facts: Any) -> None:
    """Add a spirit, or correct the one of that name."""
    old = named.look_up(move.state.spirits, name)
    spirit = replace(old, **facts) if old else Spirit(name, **facts)
    for pool in POOLS:
        if spirit.kind not in GREAT and getattr(spirit, pool) > LESSER_MAXIMUM:
            raise Refusal(
                f"A {spirit.kind.title()} has {LESSER_MAXIMUM} {pool.title()} at most, not {getattr(spirit, pool)}. "
                "Only an Incarna, a Celestine or one of the Triat has more."
            )
    if old:
        move.say(f"{old.name} is on the roster already, and is corrected.")
    update(move, spirit)
    move.reply["spirit"] = figures(spirit)._asdict()
    move.say(described(spirit), "summon")
    if spirit.kind in GREAT:
        move.say(f"It loses a challenge only willingly. {GREAT[spirit.kind]}", "ask")


def dismiss(move: Turn, name: str) -> None:
    spirit = find(move, name)
    move.set(spirits=named.swapped(move.state.spirits, spirit))
    move.say(f"{spirit.name} is off the roster.")


def facing(spirit: Spirit, willing: bool) -> dict[str, Any]:
    """What every challenge with a spirit holds."""
    return {"opponent": spirit.name, "is_spirit": True, "unbeatable": spirit.kind in GREAT and not willing}


def _begin(
    move: Turn, title: str, spirit: Spirit, category: Category | Pool, against: int, willing: bool, **facts: Any
) -> None:
    challenges.begin(move, title, category, against, **facing(spirit, willing), **facts)


def challenge(move: Turn, category: Category | Pool, name: str, willing: bool, **facts: Any) -> None:
    spirit = find(move, name)
    against = traits_in(spirit, category)
    _begin(move, f"{category.title()} Challenge with {spirit.name}", spirit, category, against, willing, **facts)


def attack(
    move: Turn, name: str, damage: int | None = None, weapon: bool = False, counter: bool = False, willing: bool = False
) -> None:
    spirit = find(move, name)
    blow = move.state.blow if damage is None else damage
    if blow is None:
        raise Refusal("How many levels of damage does this attack do? Give it as damage=N: it will be remembered.")
    move.set(blow=blow)
    its = figures(spirit)
    _begin(
        move,
        f"{'Trade blows with' if counter else 'Attack'} {spirit.name}",
        spirit,
        "physical",
        its.physical if counter else its.defense,
        willing,
        purpose="attack",
        deals=blow,
        suffers=its.damage if counter else 0,
        damage="aggravated" if move.state.form == "hispo" and not weapon else None,
    )
    challenges.require_bid(move)


def after_attack(move: Turn, challenge: Challenge, result: Result) -> None:
    if result == "lose" and challenge.suffers:
        health.damage(move, challenge.suffers, "aggravated")
    if result != "win":
        return
    spirit = find(move, challenge.opponent)
    ignored = min(challenge.deals, spirit.armor_left or 0)
    wounds = min(MOST_WOUNDS, spirit.wounds + challenge.deals - ignored)
    update(move, spirit, wounds=wounds, armor_left=spirit.armor_left and spirit.armor_left - ignored)
    armor = f", less {ignored} for Armor" if ignored else ""
    blow = f"{challenge.deals} {challenge.damage or 'damage'}"
    move.say(f"{spirit.name} takes {blow}{armor}: {counted(wounds, 'wound')} in all.", "hit")


def _defend(move: Turn, title: str, spirit: Spirit, against: int, willing: bool, **facts: Any) -> None:
    _begin(move, title, spirit, "physical", against, willing, purpose="defend", **facts)


def defend(move: Turn, name: str, kind: Damage = "aggravated", willing: bool = False) -> None:
    spirit = find(move, name)
    its = figures(spirit)
    _defend(move, f"{spirit.name} attacks", spirit, its.physical, willing, suffers=its.damage, damage=kind)


def blast(move: Turn, name: str, willing: bool = False) -> None:
    spirit = find(move, name)
    its = figures(spirit)
    _defend(move, f"Blast from {spirit.name}", spirit, its.physical, willing, suffers=its.blast, damage="aggravated")


def freeze(move: Turn, name: str, damage: int | None = None, kind: Damage | None = None, willing: bool = False) -> None:
    """The chapter gives the test but not the damage, which is remembered once the Storyteller has said."""
    spirit = find(move, name)
    damage, kind = spirit.freeze_damage if damage is None else damage, kind or spirit.freeze_kind
    update(move, spirit, freeze_damage=damage, freeze_kind=kind)
    against = figures(spirit).freeze
    _defend(move, f"Freeze from {spirit.name}", spirit, against, willing, static=True, suffers=damage, damage=kind)


def after_defense(move: Turn, challenge: Challenge, result: Result) -> None:
    if result != "lose" or challenge.suffers == 0:
        move.say(f"{move.state.name} is unharmed.")
    elif challenge.suffers and challenge.damage:
        health.damage(move, challenge.suffers, challenge.damage)
    else:
        move.say("The Charm strikes. Ask the Storyteller how much damage, and of what kind, and enter it.", "ask")


def armor(move: Turn, name: str) -> None:
    spirit = find(move, name)
    if spirit.armor_left is not None:
        raise Refusal(f"{spirit.name} has used Armor once in this scene.")
    levels = figures(spirit).armor
    update(move, spirit, armor_left=levels)
    move.say(f"{spirit.name} will ignore {counted(levels, 'wound')} in this scene: half its Gnosis.", "summon")


def act(move: Turn, name: str, action: str, vs: int | None = None) -> None:
    """An unopposed action. The player throws for the spirit."""
    spirit = find(move, name)
    against = storyteller.difficulty(move, f"spirit action: {action}", vs)
    title = f"{spirit.name}: {action}"
    test = Challenge(title, None, against, static=True, true_tie="win", rating=spirit.willpower, rated="Willpower")
    challenges.announce(move, test)


def caern_approval(rank: int, count: int) -> str:
    return "top" if rank == 5 or count >= 3 else "high" if rank == 4 or count == 2 else "none"


def caern(move: Turn, rank: int, count: int) -> None:
    move.reply["approval"] = approval = caern_approval(rank, count)
    needed = "no further approval" if approval == "none" else f"{approval.title()} Approval"
    move.say(f"A caern of rank {rank}, in a city with {counted(count, 'caern')} in all, needs {needed}.")
