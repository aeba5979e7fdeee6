"""Spending Skill Points, and taking them back."""

from collections.abc import Collection
from copy import replace

from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, all_of, msg, one_of, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import Choice, choice
from .actions import RunAction
from .sheet import Sheet
from .skills import PROFESSIONS, SKILLS, Skill
from .wording import points_to_spend


def _as_typed(skill: Skill) -> str:
    return skill.id.replace("-", " ")


_CHOICES = [Choice(_as_typed(skill), skill, skill.name) for skill in SKILLS.values()]
_AS_PRINTED = {f"{prefix} {skill.id}": skill for skill in SKILLS.values() for prefix in ("spell:", "spell")}
SKILL = replace(choice(_CHOICES, "SKILL", _AS_PRINTED), write=_as_typed)
# Any skill is understood here, so that casting one that is no spell can be explained.
SPELL = replace(SKILL, hint="SPELL", choices=tuple(each for each in _CHOICES if each.value.is_spell))


def lock(sheet: Sheet, skill: Skill) -> Text | None:
    """What stands between the sheet and this box, Skill Points aside."""
    return _lock(sheet.skills, skill, sheet.house.both_parents)


def learnable(sheet: Sheet) -> list[Skill]:
    """The boxes that a Skill Point could fill."""
    return [skill for skill in SKILLS.values() if skill.id not in sheet.skills and not lock(sheet, skill)]


def _lock(known: Collection[str], skill: Skill, both_parents: bool) -> Text | None:
    profession = PROFESSIONS[skill.profession]
    below = [box for box in profession.skills if box.box < skill.box]
    missing = [box.name for box in below if box.id not in known]
    if missing:
        return msg("{skill} needs {others} first.", skill=skill.name, others=all_of(missing))
    if below or not profession.parents:
        return None
    parents = [PROFESSIONS[parent] for parent in profession.parents]
    enough, listed = (all, all_of) if both_parents else (any, one_of)
    if enough(parent.skills[-1].id in known for parent in parents):
        return None
    return msg("{skill} needs every box of {parents}.", skill=skill.name, parents=listed(each.name for each in parents))


def require_known(sheet: Sheet, skill: Skill) -> None:
    if skill.id not in sheet.skills:
        raise Refusal(msg("Eoras has not learned {skill}.", skill=skill.name))


class Learn(RunAction, verb="learn", help=msg("Spend a Skill Point.")):
    skill: Field[Skill] = word(SKILL, msg("The skill"))

    def apply(self, move: Move[Sheet]) -> None:
        sheet, skill = move.state, self.skill
        if skill.id in sheet.skills:
            raise Refusal(msg("Eoras already knows {skill}.", skill=skill.name))
        if reason := lock(sheet, skill):
            raise Refusal(reason)
        if not sheet.skill_points:
            raise Refusal(
                msg("{skill} takes a Skill Point, and Eoras has none. Each level brings one.", skill=skill.name)
            )
        move.state = replace(sheet, skills=(*sheet.skills, skill.id), skill_points=sheet.skill_points - 1)
        learned = msg("Learned {skill}.", skill=skill.name)
        left = points_to_spend(move.state) if move.state.skill_points else None
        move.say(sentences(learned, skill.text, left), Cue.LEARN)


class Forget(RunAction, verb="forget", help=msg("Take a skill back, and its point.")):
    skill: Field[Skill] = word(SKILL, msg("The skill"))

    def apply(self, move: Move[Sheet]) -> None:
        sheet, skill = move.state, self.skill
        require_known(sheet, skill)
        rest = tuple(known for known in sheet.skills if known != skill.id)
        for other in (SKILLS[known] for known in rest):
            # A box learnt before the house rule both-parents was switched on is judged by the rule of its day.
            strictly = sheet.house.both_parents and not lock(sheet, other)
            if _lock(rest, other, strictly):
                raise Refusal(msg("{other} rests on {skill}. Forget that first.", other=other.name, skill=skill.name))
        move.state = replace(sheet, skills=rest, skill_points=sheet.skill_points + 1)
        move.say(sentences(msg("Forgot {skill}.", skill=skill.name), points_to_spend(move.state)))
