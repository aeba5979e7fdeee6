"""The gamebook's commands, and their limits."""

from collections.abc import Callable

from ....rules.gamebook import companions, corrections, fight, forms, growth, items, pools, runs, spins, trail
from ....rules.gamebook.sheet import HERO, LEVELS, SLOTS, TRACK, Sheet
from ....rules.gamebook.skills import SKILLS
from ....rules.moves import Refusal
from ... import values
from ...grammar import Param, Verb, flag, option, word
from ...values import choice, number
from . import reading

_AT_ANY_TIME = {"new", "practice", "note", "rewrite", "erase", "bookmark"}
_WHEN_DEAD = _AT_ANY_TIME | {"squares", "house", "title"}
_WHILE_WAITING = _AT_ANY_TIME | {"spin", "leave"}


def guard(sheet: Sheet, verb: str) -> None:
    if not sheet.alive and verb not in _WHEN_DEAD:
        raise Refusal(f"{HERO} is dead. Start a new run, or undo.")
    if sheet.awaiting and verb not in _WHILE_WAITING:
        raise Refusal(f"A spin comes first, or undo. {spins.prompt(sheet)}")


_AMOUNT = number(0, 9_999)
_ADJUSTED = values.change(fight.MOST_FOR_ENEMY)
_BONUS = number(-999, 999)
_PANEL = number(1, 9_999)
_SKILL_ALIASES = {f"{prefix} {s.name}": s for s in SKILLS.values() for prefix in ("spell:", "spell") if s.is_spell}
_SKILL = choice({skill.name: skill for skill in SKILLS.values()}, "SKILL", _SKILL_ALIASES)
_SPELL = _SKILL._replace(hint="SPELL", choices=tuple(skill.name for skill in SKILLS.values() if skill.is_spell))
_FORM = choice(["wolf", "human"], aliases={"werewolf": "wolf"})
_HOUSE_RULE = choice({rule.replace("_", "-"): rule for rule in runs.HOUSE_RULES}, "RULE")._replace(many_words=True)

TITLE = word("title", values.name("TITLE"), required=False)
_XP = word("xp", _AMOUNT._replace(hint="XP"), label="XP")
_PRICE = option("price", number(0, pools.MOST_GOLD), required=True)
_SLOT = option("slot", choice(SLOTS, "SLOT", {"helmet": "helm", "armour": "armor"}))
_BONUSES = (option("strength", _BONUS), option("defense", _BONUS))
_ITEM_FACTS = (_SLOT, *_BONUSES, option("hp", _BONUS, label="HP"), option("mp", _BONUS, label="MP"))
_NEW_ITEM = (word("name", values.name()), *_ITEM_FACTS, flag("equipped"))
_HELD_ITEM = (word("name", values.name(), required=False), option("id", number(1, 999_999_999)))
_ENEMY_NAME = word("name", values.name(), required=False)
_REWARDS = (option("loot", _AMOUNT), option("xp", _AMOUNT, label="XP"))
_EXCEPTIONS = (
    option("strength_bonus", _BONUS),
    option("defense_bonus", _BONUS),
    option("spell_bonus", _BONUS),
    flag("no_weapon"),
    flag("no_magic"),
    flag("strikes_first"),
)


def _change(most: int, label: str) -> Param:
    return word("change", values.change(most), label=label)


def _correction(name: str, what: str, rule: Callable[..., None], most: int, *aliases: str) -> Verb:
    help = f"Change {what}: a sign adjusts, and a bare number sets."
    return Verb(name, help, rule, _change(most, "The amount"), aliases=aliases)


VERBS = {
    "The story": [
        Verb("title", f"Change {HERO}'s title.", runs.retitle, TITLE),
        Verb("panel", "Turn to a panel.", trail.turn_to, word("panel", _PANEL), aliases=("go",)),
        Verb("back", "Go back one panel along the trail.", trail.go_back),
        Verb("bookmark", "Put in or take out a bookmark.", trail.toggle_bookmark, word("panel", _PANEL, False)),
        Verb("trail", "Show the trail, the bookmarks and what was met here.", reading.show_trail, reads=True),
        Verb(
            "spin",
            "Spin for the story, or give a die's face for the spin that is awaited.",
            spins.spin,
            word("face", values.FACE._replace(hint="FACE"), required=False, label="A face"),
            answers=True,
            aliases=("roll",),
        ),
        Verb("riddle", "Solve a riddle.", growth.solve_riddle, _XP),
        Verb("quest", "Finish a quest.", growth.finish_quest, _XP),
        Verb("form", "Change form at no cost, when the story says so.", forms.change_form, word("form", _FORM)),
    ],
    "Fights": [
        Verb(
            "fight",
            "Start a fight, with any exceptions that the book makes for it.",
            fight.begin,
            _ENEMY_NAME,
            option("hp", number(1, fight.MOST_FOR_ENEMY), required=True, label="Hit Points"),
            option("strength", _AMOUNT, required=True),
            *_REWARDS,
            *_EXCEPTIONS,
        ),
        Verb("attack", "Attack with the weapon, or with the summon if one stands.", fight.attack),
        Verb("cast", "Cast a spell.", fight.cast, word("spell", _SPELL)),
        Verb("dismiss", "Send the summon away.", fight.dismiss),
        Verb("odds", "Show each action's chance of winning, the bag aside.", reading.show_odds, reads=True),
        Verb(
            "despair",
            "From now on pay up to hp of each MP cost in HP, and take up to mp of each HP loss from MP.",
            pools.choose_split,
            option("hp", number(0, TRACK), label="HP"),
            option("mp", number(0, TRACK), label="MP"),
        ),
        Verb(
            "exception",
            "Give this fight an exception, or clear them.",
            fight.make_exceptions,
            *_EXCEPTIONS,
            flag("clear"),
        ),
        Verb(
            "enemy",
            "Correct the enemy. A sign adjusts, and a bare number sets.",
            fight.correct_enemy,
            _ENEMY_NAME,
            option("hp", _ADJUSTED, label="Hit Points"),
            option("strength", _ADJUSTED),
            *[reward._replace(value=_ADJUSTED) for reward in _REWARDS],
        ),
        Verb("leave", "Leave the fight, with no reward.", fight.leave, aliases=("flee",)),
    ],
    "Items": [
        Verb(
            "take",
            "Put an item in the bag, or straight on. Its hp and mp apply on use.",
            items.take,
            *_NEW_ITEM,
        ),
        Verb("buy", "Pay for an item and take it.", items.take, _NEW_ITEM[0], _PRICE, *_NEW_ITEM[1:]),
        Verb("equip", "Equip an item. What it replaces goes in the bag.", items.equip, *_HELD_ITEM, _SLOT),
        Verb("unequip", "Put an equipped item in the bag.", items.unequip, *_HELD_ITEM),
        Verb("use", "Use an item up, for its HP and MP.", items.use, *_HELD_ITEM),
        Verb("drop", "Give an item up.", items.drop, *_HELD_ITEM),
        Verb("sell", "Give an item up for gold.", items.drop, *_HELD_ITEM, _PRICE),
        Verb(
            "item",
            "Correct an item.",
            items.amend,
            *_HELD_ITEM,
            option("rename", values.name()),
            *_ITEM_FACTS,
        ),
        Verb(
            "companion",
            "Gain a companion, for a price or on certain faces (needs=4-6) if the book asks.",
            companions.befriend,
            word("name", values.name()),
            option("bonus", values.text("WORDS", 200)),
            *_BONUSES,
            _PRICE._replace(required=False),
            option("needs", values.FACES, label="The spin needed"),
        ),
        Verb("release", "Part with the companion.", companions.release),
    ],
    "Skills and levels": [
        Verb("learn", "Spend a Skill Point.", growth.learn, word("skill", _SKILL)),
        Verb("forget", "Take a skill back, and its point.", growth.forget, word("skill", _SKILL)),
        Verb("skills", "Show the skill tree.", reading.show_skills, reads=True),
        Verb(
            "squares",
            "Give the XP squares on your printed sheet, from level 1 up or from another level.",
            growth.count_squares,
            word("squares", values.numbers(1, 999)),
            option("level", number(1, LEVELS)),
        ),
    ],
    "Corrections": [
        _correction("hp", "Hit Points", corrections.hp, 9_999),
        _correction("mp", "Magic Points", corrections.mp, 9_999),
        _correction("gold", "Gold Pieces", corrections.gold, pools.MOST_GOLD, "gp"),
        _correction("xp", "experience", corrections.xp, growth.MOST_XP),
        _correction("strength", "base Strength", corrections.strength, corrections.MOST_ATTRIBUTE),
        _correction("defense", "base Defense", corrections.defense, corrections.MOST_ATTRIBUTE, "defence"),
        _correction("skill-points", "Skill Points", corrections.skill_points, corrections.MOST_SKILL_POINTS),
        _correction("bag-size", "the bag's size", corrections.bag_size, corrections.BIGGEST_BAG),
        _correction("summon-hp", "the summon's Hit Points", fight.correct_summon, TRACK),
        Verb(
            "house",
            "Switch a house rule.",
            runs.switch_house_rule,
            word("rule", _HOUSE_RULE, label="The house rule"),
            word("on", values.SWITCH, required=False, label="The switch"),
        ),
        Verb("rules", "List the house rules.", reading.show_house_rules, reads=True),
    ],
}
