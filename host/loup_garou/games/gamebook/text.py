"""The gamebook's sheet as text and as JSON."""

from ...core.messages import Text, grouped, joined, msg, plural, sentences
from .practice.commands import is_retired
from .rules.arithmetic import strike
from .rules.sheet import LEVELS, Sheet
from .rules.skills import Effect
from .rules.things import Fight, Item
from .rules.wording import (
    WOLF_WARNING,
    companion_effects,
    exceptions_in_words,
    item_in_words,
    points_to_spend,
    spin_prompt,
    split_in_words,
)

_DOT = " · "


def summary(sheet: Sheet) -> dict[str, object]:
    return {
        "name": sheet.name,
        "alive": sheet.alive,
        "won": sheet.won,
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
        "companion": sheet.companion.name if sheet.companion else None,
        "counters": {counter.name: counter.number for counter in sheet.counters},
        "panel": sheet.panel,
        "squares_needed": sheet.squares_needed,
        "awaiting": "spin" if sheet.awaiting else None,
        "fight": _fight_summary(sheet.fight) if sheet.fight else None,
    }


def _fight_summary(fight: Fight) -> dict[str, object]:
    return {"enemy": fight.enemy.name, "enemy_hp": fight.enemy_hp, "minion_hp": fight.summon_hp or None}


def standing(sheet: Sheet) -> Text:
    """As in "Level 4 Apprentice · Human form"."""
    if sheet.profession:
        rank = msg("Level {level} {profession}", level=sheet.level, profession=sheet.profession.name)
    else:
        rank = msg("Level {level}", level=sheet.level)
    return joined([rank, _condition(sheet)], _DOT)


def _condition(sheet: Sheet) -> Text:
    if sheet.won:
        return msg("Won")
    if not sheet.alive:
        return msg("Dead")
    return msg("Werewolf form") if sheet.form == "wolf" else msg("Human form")


def headline(sheet: Sheet) -> Text:
    parts = [msg("Practice")] if sheet.practice else []
    facts: list[Text] = [*parts, standing(sheet)]
    if not sheet.over:
        facts.append(msg("{hp} HP · {mp} MP", hp=sheet.hp, mp=sheet.mp))
    if sheet.panel:
        facts.append(msg("Panel {panel}", panel=sheet.panel))
    if sheet.fight:
        facts.append(msg("{enemy}: {hp} HP", enemy=sheet.fight.enemy.label, hp=sheet.fight.enemy_hp))
    if sheet.killer:
        facts.append(msg("Beaten by {enemy}", enemy=sheet.killer.label))
    return joined(facts, _DOT)


def hint(sheet: Sheet) -> Text:
    if sheet.won:
        return msg("To start again, type new.")
    if not sheet.alive:
        return msg("Type new to start again, retry for the last fight, or rewind and a panel's number.")
    hints = [
        (is_retired(sheet), msg("To start the new practice story, type practice.")),
        (sheet.fight, msg("Type attack, or cast a spell, and then spin.")),
        (
            sheet.squares_needed,
            msg("To give the XP squares, type squares N level={level}.", level=sheet.squares_needed),
        ),
        (sheet.form_offered, msg("To change back, type form human.")),
    ]
    return sentences(*[text for applies, text in hints if applies]) or msg(
        "To turn to a panel, type panel and its number."
    )


def next_level(sheet: Sheet) -> Text:
    xp, squares = sheet.progress
    if squares is not None and sheet.level < LEVELS:
        return msg("{xp} to the next level", xp=squares - xp)
    if squares is not None:
        return msg("{xp} to the last reward", xp=squares - xp)
    if sheet.sections_filled == LEVELS:
        return msg("every section is filled")
    return msg("the squares of level {level} are not counted yet", level=len(sheet.squares) + 1)


def _items(items: tuple[Item, ...]) -> Text:
    return joined(map(item_in_words, items)) or msg("nothing")


def describe(sheet: Sheet) -> list[Text]:
    skills = joined(skill.name for skill in sheet.known_skills) or msg("none")
    lines: list[Text] = [
        joined([sheet.name, headline(sheet)], _DOT),
        msg(
            "Hit Points {hp} and Magic Points {mp}, of {most} at most · Gold Pieces {gold}",
            hp=sheet.hp,
            mp=sheet.mp,
            most=sheet.maximum,
            gold=sheet.gold,
        ),
        msg("Strength {total} = {parts}", total=sheet.strength.total, parts=sheet.strength),
        msg("Defense {total} = {parts}", total=sheet.defense.total, parts=sheet.defense),
        msg("Experience {xp}: {next_level}", xp=sheet.xp, next_level=next_level(sheet)),
        sentences(msg("Skills: {skills}.", skills=skills), points_to_spend(sheet) if sheet.skill_points else None),
        msg("Equipment: {items}", items=_items(sheet.equipment)),
        msg("Bag, {held} of {size}: {items}", held=len(sheet.bag), size=sheet.bag_size, items=_items(sheet.bag)),
        *_extras(sheet),
        *describe_fight(sheet),
    ]
    waiting = spin_prompt(sheet)
    return [*lines, waiting] if waiting else lines


def companion_in_words(sheet: Sheet) -> Text:
    if not sheet.companion:
        return ""
    return joined(filter(None, [sheet.companion.name, companion_effects(sheet.companion)]))


def counters_in_words(sheet: Sheet) -> Text:
    return joined((joined([counter.name, grouped(counter.number)], " ") for counter in sheet.counters), _DOT)


def _extras(sheet: Sheet) -> list[Text]:
    lines: list[Text] = []
    if sheet.companion:
        lines.append(msg("Companion: {companion}", companion=companion_in_words(sheet)))
    if sheet.counters:
        lines.append(msg("Counters: {counters}", counters=counters_in_words(sheet)))
    for skill in sheet.skills_with(Effect.OPEN_CHESTS):
        lines.append(msg("{skill}: locked chests can be opened.", skill=skill.name))
    if sheet.has(Effect.SHARE_LOSSES):
        lines.append(split_in_words(sheet.split))
    if sheet.form == "wolf":
        lines.append(WOLF_WARNING)
    return lines


def describe_fight(sheet: Sheet) -> list[Text]:
    fight = sheet.fight
    if not fight:
        return []
    enemy = fight.enemy
    against = msg(
        "Round {round} against {enemy}: {left} of {full} Hit Points, Strength {strength}, hits for {blow}.",
        round=fight.rounds + 1,
        enemy=enemy.label,
        left=fight.enemy_hp,
        full=enemy.hp,
        strength=enemy.strength,
        blow=strike(sheet, fight).total,
    )
    lines: list[Text] = [sentences(against, msg("Loot {loot} GP, {xp} XP.", loot=enemy.loot, xp=enemy.xp))]
    if fight.summon_hp:
        lines.append(
            plural(
                "{summon} stands, with {count} Hit Point.",
                "{summon} stands, with {count} Hit Points.",
                fight.summon_hp,
                summon=fight.summon_name,
            )
        )
    if exceptions := exceptions_in_words(fight.exceptions):
        lines.append(msg("This fight: {exceptions}.", exceptions=exceptions))
    return lines
