"""What an unspent Skill Point would do to the odds: of the present fight, or against the hardest enemies known."""

from typing import NamedTuple

from ....core.messages import Text, joined, msg, sentences
from ....window.kit import Action
from ..offers import Group
from ..rules.odds import Prospect, Wanted, known_foes, left_out_in_words, percent, prospects
from ..rules.records import MetEnemy
from ..rules.sheet import Sheet
from ..rules.skills import Skill
from .controls import Controls
from .odds import Oddsmaker

type Question = tuple[Sheet, tuple[MetEnemy, ...]]


class Outlook(NamedTuple):
    chance: Text
    helps: bool
    in_full: Text  # against each enemy


def _solve(question: Question, wanted: Wanted) -> list[Prospect]:
    return prospects(*question, wanted)


def _gain(prospect: Prospect) -> float:
    return max(prospect.with_skill.values(), default=0) - prospect.win


class SkillOdds:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._oddsmaker = Oddsmaker(_solve, controls.controller.shell.wake)
        self._turns = 0  # how often the player has asked for the next enemy

    def _question(self) -> Question | None:
        controller = self._controls.controller
        if not (controller.shell.settings.odds and self._controls.offers(Group.SKILL)):
            return None
        return controller.cached(SkillOdds, lambda: (controller.state, known_foes(controller.situation)))

    def want(self, in_view: bool) -> None:
        self._oddsmaker.want(self._question() if in_view else None)

    def _prospects(self) -> list[Prospect]:
        """The one on show comes first: to begin with, that on which a skill has most effect."""
        question = self._question()
        known = self._oddsmaker.known(question) if question else None
        if not known or not isinstance(known, list):
            return []
        ranked = sorted(known, key=_gain, reverse=True)
        first = self._turns % len(ranked)
        return ranked[first:] + ranked[:first]

    def heading(self) -> Action | None:
        """Says what the boxes' numbers mean, and goes on to the next enemy."""
        found = self._prospects()
        if not found:
            return None
        shown = found[0]
        label = msg(
            "Your chance against {enemy} is {chance}. Each box shows what it would be.",
            enemy=shown.enemy.label,
            chance=percent(shown.win),
        )
        hint = sentences(left_out_in_words(shown.left_out), msg("Click for another enemy.") if found[1:] else None)
        return Action(label, self._next_enemy, hint=hint, id="Another enemy")

    def _next_enemy(self) -> None:
        self._turns += 1

    def of(self, skill: Skill) -> Outlook | None:
        found = [prospect for prospect in self._prospects() if skill.id in prospect.with_skill]
        if not found:
            return None
        lines = [
            msg(
                "Against {enemy}: from {now} to {then}",
                enemy=prospect.enemy.label,
                now=percent(prospect.win),
                then=percent(prospect.with_skill[skill.id]),
            )
            for prospect in found
        ]
        win = found[0].with_skill[skill.id]
        return Outlook(percent(win), win > found[0].win, joined(lines, "\n"))
