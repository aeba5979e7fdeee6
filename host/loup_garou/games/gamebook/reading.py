"""The gamebook's sheet as text and as JSON. Nothing here changes the game."""

from typing import Any

from ....rules import notes
from ....rules.gamebook import atlas, fight, growth, spins, trail
from ....rules.gamebook.arithmetic import strike
from ....rules.gamebook.forms import WARNING
from ....rules.gamebook.items import described, effects
from ....rules.gamebook.pools import split_in_words
from ....rules.gamebook.runs import HOUSE_RULES
from ....rules.gamebook.sheet import LEVELS, Sheet, Turn
from ....rules.gamebook.skills import PROFESSIONS, SKILLS, Effect
from ....rules.words import counted


def summary(sheet: Sheet) -> dict[str, Any]:
    under_way = sheet.fight
    return {
        "name": sheet.name,
        "alive": sheet.alive,
        "hp": sheet.hp,
        "mp": sheet.mp,
        "strength": sheet.strength.total,
        "defense": sheet.defense.total,
        "gold": sheet.gold,
        "xp": sheet.xp,
        "level": sheet.level,
        "skill_points": sheet.skill_points,
        "skills": list(sheet.skills),
        "form": sheet.form,
        "bag": [item.name for item in sheet.bag],
        "equipment": {item.slot: item.name for item in sheet.equipment},
        "companion": sheet.companion and sheet.companion.name,
        "panel": sheet.panel,
        "squares_needed": sheet.squares_needed,
        "awaiting": "spin" if sheet.awaiting else None,
        "fight": under_way
        and {
            "enemy": under_way.enemy.name,
            "enemy_hp": under_way.enemy_hp,
            "minion_hp": under_way.summon_hp or None,
        },
    }


def standing(sheet: Sheet) -> str:
    """As in "Level 4 Apprentice · Human form"."""
    form = "Dead" if not sheet.alive else "Werewolf form" if sheet.form == "wolf" else "Human form"
    return f"Level {sheet.level} {sheet.profession}".strip() + f" · {form}"


def headline(sheet: Sheet) -> str:
    facts = [
        "Practice" if sheet.practice else "",
        standing(sheet),
        f"{sheet.hp} HP · {sheet.mp} MP" if sheet.alive else "",
        f"Panel {sheet.panel}" if sheet.panel else "",
        f"{sheet.fight.enemy.name}: {sheet.fight.enemy_hp} HP" if sheet.fight else "",
    ]
    return " · ".join(filter(None, facts))


def hint(sheet: Sheet) -> str:
    hints = (
        (sheet.fight, "Type attack, or cast a spell, and then spin."),
        (sheet.squares_needed, f"To give the XP squares, type squares N level={sheet.squares_needed}."),
        (sheet.form_offered, "To change back, type form human."),
        (sheet.practice and not sheet.fight, "To go on, type choose and a number."),
    )
    return " ".join(text for applies, text in hints if applies)


def next_level(sheet: Sheet) -> str:
    xp, squares = sheet.progress
    if squares is not None:
        return f"{squares - xp} to the {'next level' if sheet.level < LEVELS else 'last reward'}"
    if sheet.sections_filled == LEVELS:
        return "every section is filled"
    return f"the squares of level {len(sheet.squares) + 1} are not counted yet"


def describe(sheet: Sheet) -> list[str]:
    skills = ", ".join(SKILLS[known].name for known in sheet.skills) or "none"
    lines = [
        f"{sheet.name} · {'Practice · ' * sheet.practice}{standing(sheet)}"
        + (f" · Panel {sheet.panel}" if sheet.panel else ""),
        f"Hit Points {sheet.hp} and Magic Points {sheet.mp}, of {sheet.maximum} at most · Gold Pieces {sheet.gold}",
        f"Strength {sheet.strength.total} = {sheet.strength}",
        f"Defense {sheet.defense.total} = {sheet.defense}",
        f"Experience {sheet.xp}: {next_level(sheet)}",
        f"Skills: {skills} · {counted(sheet.skill_points, 'Skill Point')} to spend",
        f"Equipment: {', '.join(map(described, sheet.equipment)) or 'none'}",
        f"Bag, {len(sheet.bag)} of {sheet.bag_size}: {', '.join(map(described, sheet.bag)) or 'empty'}",
    ]
    if companion := sheet.companion:
        lines.append(f"Companion: {', '.join(filter(None, [companion.name, companion.bonus, effects(companion)]))}")
    if sheet.has(Effect.OPEN_CHESTS):
        lines.append("Street Thief: locked chests can be opened.")
    if sheet.has(Effect.SHARE_LOSSES):
        lines.append(split_in_words(sheet.split))
    if sheet.form == "wolf":
        lines.append(WARNING)
    lines += describe_fight(sheet)
    if waiting := spins.prompt(sheet):
        lines.append(waiting)
    return lines


def describe_fight(sheet: Sheet) -> list[str]:
    if not (under_way := sheet.fight):
        return []
    enemy = under_way.enemy
    lines = [
        f"Round {under_way.rounds + 1} against {enemy.name}: {under_way.enemy_hp} of {enemy.hp} Hit Points, "
        f"Strength {enemy.strength}, hits for {strike(sheet, under_way).total}. Loot {enemy.loot} GP, {enemy.xp} XP."
    ]
    if under_way.summon_hp:
        lines.append(f"The {under_way.summon} stands, with {counted(under_way.summon_hp, 'Hit Point')}.")
    if exceptions := fight.exceptions_in_words(under_way.exceptions):
        lines.append(f"This fight: {', '.join(exceptions)}.")
    return lines


def show_skills(move: Turn) -> None:
    sheet = move.state
    for profession in PROFESSIONS.values():
        parents = (" and " if sheet.house.both_parents else " or ").join(profession.parents)
        move.say(profession.name + (f", after {parents}" if parents else ""))
        for skill in profession.skills:
            status = "owned" if skill.id in sheet.skills else "locked" if growth.lock(sheet, skill) else "open"
            move.say(f"  {status:6}  {skill.name}: {skill.text}")
    move.say(f"{counted(sheet.skill_points, 'Skill Point')} to spend.")


def show_house_rules(move: Turn) -> None:
    for rule, text in HOUSE_RULES.items():
        move.say(f"{rule.replace('_', '-')} is {'on' if getattr(move.state.house, rule) else 'off'}. When on: {text}")


def show_trail(move: Turn) -> None:
    sheet = move.state
    move.say(f"Trail: {' › '.join(map(str, trail.recent(sheet, move.journal, 30))) or 'no panel yet'}")
    if bookmarks := notes.current(move.journal, "bookmark"):
        move.say(f"Bookmarks: {', '.join(str(mark.key) for mark in bookmarks)}")
    for find in atlas.finds_at(move.journal, sheet.panel):
        facts = [f"{key.replace('_', '-')}={value}" for key, value in find.details.items() if key != "name"]
        move.say(f"Met here: {' '.join(filter(None, [find.kind, find.text, *facts]))}")


def show_odds(move: Turn) -> None:
    from ....rules.gamebook.odds import odds, percent

    found = odds(move.state)
    actions = [
        {
            "command": chance.action.typed,
            "win": chance.win,
            "hp_left": chance.hp_left,
            "mp_left": chance.mp_left,
        }
        for chance in found
    ]
    best = found[0] if found else None
    move.reply["odds"] = {
        "win": best.win if best else 0.0,
        "best": best and best.action.typed,
        "actions": actions,
    }
    for chance in found:
        left = f", with about {chance.hp_left:.1f} HP and {chance.mp_left:.1f} MP left" if chance.win else ""
        move.say(f"{chance.action.typed}: {percent(chance.win)} to win{left}{' (best)' if chance is best else ''}.")
    move.say("With best play afterwards, and nothing used from the bag." if found else "No attack is possible.")
