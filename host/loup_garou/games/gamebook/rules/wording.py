"""The names of things, and their numbers in words."""

from typing import NamedTuple

from ....core.messages import Joined, Text, joined, msg, one_of, plural
from ....core.sums import signed
from .arithmetic import power
from .records import Ending, Feat, Find, FoundItem, MetEnemy
from .sheet import Sheet
from .skills import SKILLS, Skill
from .things import UNNAMED, Companion, Dose, Exceptions, Fight, Item, Slot, Split

HIT_POINTS = msg("Hit Points")
MAGIC_POINTS = msg("Magic Points")
GOLD_PIECES = msg("Gold Pieces")
STRENGTH = msg("Strength")
DEFENSE = msg("Defense")
WOLF_WARNING = msg("The Black Brotherhood hunts werewolves in town.")


class SlotLook(NamedTuple):
    name: Text
    icon: str


SLOT_LOOKS: dict[Slot, SlotLook] = {
    "helm": SlotLook(msg("Helm"), "barbute"),
    "amulet": SlotLook(msg("Amulet"), "gem-pendant"),
    "armor": SlotLook(msg("Armor"), "breastplate"),
    "shield": SlotLook(msg("Shield"), "round-shield"),
    "gloves": SlotLook(msg("Gloves"), "gloves"),
    "weapon": SlotLook(msg("Weapon"), "broadsword"),
    "ring": SlotLook(msg("Ring"), "ring"),
    "boots": SlotLook(msg("Boots"), "boots"),
}


def _those_that_apply(*candidates: tuple[object, Text]) -> Joined:
    return joined(text for applies, text in candidates if applies)


def _bonuses(strength: int, defense: int, spell: int = 0) -> list[tuple[object, Text]]:
    return [
        (strength, msg("{amount} Strength", amount=signed(strength))),
        (defense, msg("{amount} Defense", amount=signed(defense))),
        (spell, msg("{amount} spell damage", amount=signed(spell))),
    ]


def _dose(dose: Dose) -> Text:
    return msg("+spin") if dose == "spin" else signed(dose)


def item_effects(item: Item) -> Joined:
    """As in "+2 Strength, −1 Defense"; empty for an item with no numbers."""
    return _those_that_apply(
        *_bonuses(item.strength, item.defense),
        (item.boosts, msg("for one fight")),
        (item.hp, msg("{amount} HP", amount=_dose(item.hp))),
        (item.mp, msg("{amount} MP", amount=_dose(item.mp))),
        (item.damage, msg("{amount} damage", amount=item.damage)),
        (item.uses > 1, plural("{count} use left", "{count} uses left", item.uses_left)),
    )


def item_label(item: Item) -> str:
    return f"{item.name} ×{item.count}" if item.count > 1 else item.name


def item_in_words(item: Item) -> Text:
    slot = SLOT_LOOKS[item.slot].name if item.slot else ""
    details = joined(filter(None, [slot, item_effects(item)]))
    return msg("{name} ({details})", name=item_label(item), details=details) if details else item_label(item)


def companion_effects(companion: Companion) -> Joined:
    numbers = _bonuses(companion.strength, companion.defense, companion.spell_bonus)
    return _those_that_apply((companion.bonus, companion.bonus), *numbers)


def exceptions_in_words(exceptions: Exceptions) -> Joined:
    return _those_that_apply(
        *_bonuses(exceptions.strength_bonus, exceptions.defense_bonus, exceptions.spell_bonus),
        (exceptions.no_weapon, msg("no weapon")),
        (exceptions.no_magic, msg("no magic")),
        (exceptions.no_gear, msg("no gear")),
        (exceptions.strikes_first, msg("the enemy strikes first")),
    )


def split_in_words(split: Split) -> Text:
    if split.hp and split.mp:
        return msg(
            "Despair: HP pays up to {hp} of each spell, and MP takes up to {mp} of each wound.",
            hp=split.hp,
            mp=split.mp,
        )
    if split.hp:
        return msg("Despair: HP pays up to {hp} of each spell, and wounds take HP first.", hp=split.hp)
    if split.mp:
        return msg("Despair: spells use MP first, and MP takes up to {mp} of each wound.", mp=split.mp)
    return msg("Despair: spells use MP first, and wounds take HP first.")


def points_to_spend(sheet: Sheet) -> Text:
    return plural("{count} Skill Point to spend.", "{count} Skill Points to spend.", sheet.skill_points)


def attacker(fight: Fight, spell: Skill | None) -> Text:
    if spell:
        return spell.name
    return fight.summon_name if fight.summon_hp else msg("Weapon")


def spin_prompt(sheet: Sheet) -> Text | None:
    """What the awaited spin is for."""
    request = sheet.awaiting
    if not request:
        return None
    if request.courtship:
        name = request.courtship.companion.name
        return msg("Spin for {name}: {faces}.", name=name, faces=one_of(request.courtship.faces))
    if request.item:
        return msg("Spin for {name}.", name=request.item.name)
    if request.purpose == "attack" and sheet.fight:
        spell = SKILLS[request.spell] if request.spell else None
        damage = power(sheet, sheet.fight, spell).total
        if sheet.fight.summon_hp:
            return msg("Spin for your summon: {damage} + spin.", damage=damage)
        return msg("Spin for {attack}: {damage} + spin.", attack=attacker(sheet.fight, spell), damage=damage)
    return msg("Spin for the story.")


def find_in_words(find: Find) -> Text:
    match find:
        case MetEnemy(enemy=enemy):
            return msg("{name}: {hp} HP, Strength {strength}", name=enemy.label, hp=enemy.hp, strength=enemy.strength)
        case FoundItem(price=None):
            return item_in_words(find.item)
        case FoundItem():
            return msg("{item}, for {price} GP", item=item_in_words(find.item), price=find.price)
        case Feat(what="riddle"):
            return msg("Riddle: {xp} XP", xp=find.xp)
        case Feat():
            return msg("Quest: {xp} XP", xp=find.xp)


def ending_in_words(ending: Ending) -> Text:
    if ending.won:
        return msg("Run {run} was won here.", run=ending.run)
    if ending.killer == UNNAMED:
        return msg("Eoras died here in run {run}, in a fight.", run=ending.run)
    if ending.killer:
        return msg("Eoras died here in run {run}, against {enemy}.", run=ending.run, enemy=ending.killer)
    return msg("Eoras died here in run {run}.", run=ending.run)


def way_in_words(panels: list[int]) -> Joined:
    return joined(panels, " › ")
