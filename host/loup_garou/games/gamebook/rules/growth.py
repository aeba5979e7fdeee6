"""Experience and levels."""

from copy import replace

from ....core.fields import Field, option, word
from ....core.lines import Cue
from ....core.messages import Text, joined, msg, plural, sentences
from ....core.moves import Move, Situation
from ....core.refusals import Refusal
from ....core.values import number, numbers
from . import pools
from .actions import MOST_AMOUNT, RunAction, Setting
from .pools import Pool
from .records import Done, Feat
from .sheet import LEVELS, Sheet
from .skills import Effect
from .wording import points_to_spend

MOST_XP = 999_999


class _Achievement(RunAction):
    xp: Field[int] = word(number(0, MOST_AMOUNT, "XP"), msg("XP earned"))

    def achieve(self, move: Move[Sheet], feat: Feat, words: Text) -> None:
        move.learn(feat)
        move.record(Done(move.state.run, feat.key))
        move.say(words, Cue.SUCCESS)
        succeed(move, self.xp)


class Riddle(_Achievement, verb="riddle", help=msg("Solve a riddle.")):
    def apply(self, move: Move[Sheet]) -> None:
        self.achieve(move, Feat(move.state.panel, "riddle", self.xp), msg("Riddle solved."))


class Quest(_Achievement, verb="quest", help=msg("Finish a quest.")):
    def apply(self, move: Move[Sheet]) -> None:
        self.achieve(move, Feat(move.state.panel, "quest", self.xp), msg("Quest done."))


def succeed(move: Move[Sheet], xp: int) -> None:
    """What a fight won, a riddle and a quest all bring."""
    pools.gain_from_skills(move, Pool.MP, Effect.MAGIC_ON_SUCCESS)
    before = move.state.xp
    total = min(MOST_XP, before + xp)
    if total > before:
        move.state = replace(move.state, xp=total)
        move.say(msg("Experience: {before} + {xp} = {total} XP.", before=before, xp=total - before, total=total))
        pay_levels(move)


def pay_levels(move: Move[Sheet]) -> None:
    """A section pays once, even if a correction empties it and it fills again."""
    pools.keep_within_maximum(move)
    while move.state.alive and move.state.sections_paid < move.state.sections_filled:
        _pay_section(move)
    if level := move.state.squares_needed:
        question = msg(
            "How many XP squares has level {level} on your printed sheet? The XP is kept until you say.", level=level
        )
        move.say(question, Cue.ASK)
        offer_squares(move)


def squares_counted_elsewhere(situation: Situation[Sheet]) -> CountSquares | None:
    """Another game's count, if it agrees with this game's and goes further. The practice's squares are made up."""
    sheet = situation.state
    if sheet.practice or len(sheet.squares) == LEVELS:
        return None
    best = sheet.squares
    for other in situation.journal.other_games():
        if not other.practice and other.squares[: len(best)] == best:
            best = other.squares
    return CountSquares(squares=best) if best != sheet.squares else None


def offer_squares(move: Move[Sheet]) -> None:
    if counted := squares_counted_elsewhere(move):
        offer = msg(
            "You counted the XP squares in another game. This command uses them: {command}", command=str(counted)
        )
        move.say(offer, Cue.ASK)


def _pay_section(move: Move[Sheet]) -> None:
    sheet = move.state
    section = sheet.sections_paid + 1
    move.state = replace(sheet, sections_paid=section, skill_points=sheet.skill_points + 1)
    heading = msg("Level {level}", level=section + 1) if section < LEVELS else msg("The last section")
    filled = plural(
        "{heading}! {count} square filled: +1 Skill Point.",
        "{heading}! {count} squares filled: +1 Skill Point.",
        sheet.squares[section - 1],
        heading=heading,
    )
    move.say(sentences(filled, points_to_spend(move.state)), Cue.LEVEL)
    pools.gain(move, Pool.HP, 1, heading)
    pools.gain(move, Pool.MP, 1, heading)
    pools.gain_from_skills(move, Pool.HP, Effect.HEAL_ON_LEVEL)


class CountSquares(
    Setting, verb="squares", help=msg("Give the XP squares on your printed sheet, from level 1 or another level up.")
):
    squares: Field[tuple[int, ...]] = word(numbers(1, 999), msg("The number of squares"))
    level: Field[int] = option(number(1, LEVELS), msg("The first level"), default=1)

    def apply(self, move: Move[Sheet]) -> None:
        known = move.state.squares
        if self.level > len(known) + 1:
            raise Refusal(msg("Give the squares of level {level} first.", level=len(known) + 1))
        last = self.level + len(self.squares) - 1
        if last > LEVELS:
            raise Refusal(
                msg("The sheet has {most} sections, and those numbers would need {last}.", most=LEVELS, last=last)
            )
        squares = known[: self.level - 1] + self.squares + known[last:]
        move.state = replace(move.state, squares=squares)
        move.say(msg("XP squares from level 1 up: {squares}.", squares=joined(squares)))
        for level, (old, new) in enumerate(zip(known, squares, strict=False), 1):
            if old != new:
                move.say(
                    msg("The squares of level {level} were {old}, and are now {new}.", level=level, old=old, new=new)
                )
        pay_levels(move)
