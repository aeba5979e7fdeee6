"""Experience, levels, and spending Skill Points."""

from collections.abc import Collection

from ..moves import Mark, Refusal
from ..words import counted, listed
from . import pools
from .sheet import HERO, LEVELS, Sheet, Turn
from .skills import PROFESSION_OF, PROFESSIONS, SKILLS, Effect, Skill
from .trail import remember

MOST_XP = 999_999


def succeed(move: Turn, xp: int) -> None:
    """What a fight won, a riddle and a quest all bring."""
    pools.gain_from_skills(move, "mp", Effect.MAGIC_ON_SUCCESS)
    before = move.state.xp
    if xp := min(xp, MOST_XP - before):
        move.set(xp=before + xp)
        move.say(f"Experience: {before} + {xp} = {before + xp} XP.")
        pay_levels(move)


def solve_riddle(move: Turn, xp: int = 0) -> None:
    _achieve(move, "riddle", "Riddle solved.", xp)


def finish_quest(move: Turn, xp: int = 0) -> None:
    _achieve(move, "quest", "Quest done.", xp)


def _achieve(move: Turn, kind: str, words: str, xp: int) -> None:
    remember(move, Mark(kind, details={"xp": str(xp)}))
    move.say(words, "success")
    succeed(move, xp)


def pay_levels(move: Turn) -> None:
    """A section pays once, even if a correction empties it and it fills again."""
    pools.keep_within_maximum(move)
    while move.state.alive and move.state.sections_paid < move.state.sections_filled:
        section, points = move.state.sections_paid + 1, move.state.skill_points + 1
        move.set(sections_paid=section, skill_points=points)
        heading = f"Level {section + 1}" if section < LEVELS else "The last section"
        squares = counted(move.state.squares[section - 1], "square")
        move.say(f"{heading}! {squares} filled: +1 Skill Point, {points} to spend.", "level")
        pools.gain(move, "hp", 1, heading)
        pools.gain(move, "mp", 1, heading)
        pools.gain_from_skills(move, "hp", Effect.HEAL_ON_LEVEL)
    if level := move.state.squares_needed:
        move.say(
            f"How many XP squares has level {level} on your printed sheet? The XP is kept until you say.",
            "ask",
        )


def count_squares(move: Turn, squares: tuple[int, ...], level: int = 1) -> None:
    known = move.state.squares
    if level > len(known) + 1:
        raise Refusal(f"Give the squares of level {len(known) + 1} first.")
    last = level + len(squares) - 1
    if last > LEVELS:
        raise Refusal(f"The sheet has {LEVELS} sections, and those numbers would reach section {last}.")
    move.set(squares=known[: level - 1] + squares + known[last:])
    move.say(f"XP squares from level 1 up: {', '.join(map(str, move.state.squares))}.")
    for section, (old, new) in enumerate(zip(known, move.state.squares, strict=False), 1):
        if old != new:
            move.say(f"Level {section} had {counted(old, 'square')}, and now has {new}.")
    pay_levels(move)


def lock(sheet: Sheet, skill: Skill) -> str | None:
    """What stands between the sheet and this box, Skill Points aside."""
    return _lock(sheet.skills, skill, sheet.house.both_parents)


def _lock(known: Collection[str], skill: Skill, both_parents: bool) -> str | None:
    profession = PROFESSION_OF[skill.id]
    below = profession.skills[: profession.skills.index(skill)]
    if missing := [box.name for box in below if box.id not in known]:
        return f"{skill.name} needs {listed(missing)} first."
    complete = [PROFESSIONS[parent].skills[-1].id in known for parent in profession.parents]
    if below or not complete or (all if both_parents else any)(complete):
        return None
    return f"{skill.name} needs all three boxes of {listed(profession.parents, 'and' if both_parents else 'or')}."


def learn(move: Turn, skill: Skill) -> None:
    sheet = move.state
    if skill.id in sheet.skills:
        raise Refusal(f"{HERO} already knows {skill.name}.")
    if reason := lock(sheet, skill):
        raise Refusal(reason)
    if not sheet.skill_points:
        raise Refusal(f"{skill.name} takes a Skill Point, and {HERO} has none. Each level brings one.")
    move.set(skills=(*sheet.skills, skill.id), skill_points=sheet.skill_points - 1)
    move.say(f"Learned {skill.name}: {skill.text} {counted(sheet.skill_points - 1, 'Skill Point')} left.", "learn")


def forget(move: Turn, skill: Skill) -> None:
    sheet = move.state
    if skill.id not in sheet.skills:
        raise Refusal(f"{HERO} has not learned {skill.name}.")
    rest = tuple(known for known in sheet.skills if known != skill.id)
    both = sheet.house.both_parents
    for other in (SKILLS[known] for known in rest):
        if _lock(rest, other, False) or (_lock(rest, other, both) and not lock(sheet, other)):
            raise Refusal(f"{other.name} rests on {skill.name}. Forget that first.")
    move.set(skills=rest, skill_points=sheet.skill_points + 1)
    move.say(f"Forgot {skill.name}. {counted(sheet.skill_points + 1, 'Skill Point')} to spend.")
