"""What can be changed on the sheet itself."""

from collections.abc import Iterator

from ....core.messages import grouped, msg
from ....core.offers import Offer, Unfilled
from ....core.sums import Change
from ..practice.commands import NewRun
from ..rules import corrections
from ..rules.corrections import Correction, Count, DropCounter
from ..rules.growth import CountSquares
from ..rules.house import HOUSE_RULES, SwitchHouseRule
from ..rules.learning import Forget, Learn, learnable
from ..rules.runs import Retitle, Win
from ..rules.sheet import Sheet
from ..rules.skills import Skill
from ..rules.things import Counter
from .fighting import casting, retrying
from .groups import Group

# Each with its icon and its key.
_NUMBERS: tuple[tuple[type[Correction], str, str], ...] = (
    (corrections.CorrectHp, "hearts", "H"),
    (corrections.CorrectMp, "magic-swirl", "M"),
    (corrections.CorrectGold, "two-coins", "O"),
    (corrections.CorrectXp, "laurels", ""),
    (corrections.CorrectStrength, "biceps", ""),
    (corrections.CorrectDefense, "checked-shield", ""),
    (corrections.CorrectSkillPoints, "sword-brandish", ""),
    (corrections.CorrectBagSize, "swap-bag", ""),
)


def skills(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    if sheet.skill_points and not sheet.over:
        yield from map(_learning, learnable(sheet))


def _learning(skill: Skill) -> Offer[Sheet]:
    hint = msg("Learn it, for one Skill Point")
    return Offer(skill.name, Learn(skill=skill), Group.SKILL, skill.text, hint, skill.icon)


def for_skill(sheet: Sheet, skill: Skill) -> list[Offer[Sheet]]:
    """For a box of the tree: learning it, or what can be done with it once it is known."""
    if skill.id not in sheet.skills:
        return [_learning(skill)]
    forget = Offer(msg("Forget it, and take the point back"), Forget(skill=skill), icon="trash-can")
    return [casting(sheet, skill, Group.SKILL), forget] if skill.is_spell else [forget]


def numbers(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    hint = msg("Change this number")
    for kind, icon, key in _NUMBERS:
        yield Offer(kind.label, Unfilled(kind), Group.NUMBER, grouped(kind.present(sheet)), hint, icon, key)


def counters(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    for counter in sheet.counters:
        form = Unfilled(Count, fixed=(Count.name.of(counter.name),))
        yield Offer(counter.name, form, Group.COUNTER, grouped(counter.number), icon="hourglass")
    hint = msg("Keep any other number that the story asks for")
    yield Offer(msg("New counter"), Unfilled(Count), Group.COUNTER, hint=hint, icon="quill-ink")


def for_counter(counter: Counter) -> list[Offer[Sheet]]:
    name = counter.name
    return [
        Offer(msg("One more"), Count(name=name, change=Change(1, relative=True))),
        Offer(msg("One less"), Count(name=name, change=Change(-1, relative=True))),
        Offer(msg("Stop counting"), DropCounter(name=name), icon="trash-can"),
    ]


def settings(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    for rule in HOUSE_RULES:
        is_on = rule.is_on(sheet.house)
        yield Offer(rule.text, SwitchHouseRule(rule=rule, on=not is_on), Group.HOUSE_RULE, marked=is_on)
    title = (Retitle.title.of(sheet.title),)
    hint = msg("A title or nickname, as in “Eoras, Darkstalker”")
    yield Offer(msg("Title"), Unfilled(Retitle, suggested=title), Group.RUN, hint=hint, icon="quill-ink")
    squares = Unfilled(CountSquares, suggested=(CountSquares.squares.of(sheet.squares),))
    yield Offer(msg("XP squares"), squares, Group.RUN, hint=msg("The squares that each level takes"), icon="laurels")
    yield Offer(msg("I won the book"), Win(), Group.RUN, hint=Win.help, icon="flying-flag")
    yield retrying(Group.RUN)
    yield Offer(msg("New run"), Unfilled(NewRun, suggested=title), Group.RUN, hint=NewRun.help, icon="wolf-howl")
