"""The enemy's card."""

import math

from msgspec.structs import asdict

from ...rules.gamebook.arithmetic import strike
from ...rules.gamebook.fight import exceptions_in_words
from ...rules.gamebook.sheet import Fight, Sheet
from ...rules.gamebook.skills import SUMMON_HP
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BOLD, CAPS, ITALIC, SMALL, mix
from ..kit.ui import Action, Ui
from ..kit.widgets import area, bar, link, pips
from ..play import Play
from .looks import creature_icon
from .story import EXCEPTION_LABELS

_BLOOD = "#c9453d"


def _corrections(play: Play[Sheet], fight: Fight) -> list[Action]:
    enemy = {**asdict(fight.enemy), "hp": fight.enemy_hp}
    return [
        play.form(
            "Edit",
            "enemy",
            title="Correct the enemy",
            values=enemy,
            only=["hp", "strength", "loot", "xp", "name"],
            hint="Change the enemy's numbers or name",
        ),
        play.form(
            "Exceptions",
            "exception",
            title="This fight's exceptions",
            fixed={"clear": "on"},
            values={name: value for name, value in asdict(fight.exceptions).items() if value},
            labels=EXCEPTION_LABELS,
            hint="What the book changes for this fight",
        ),
        play.move("Leave", command("leave"), hint="Leave the fight, with no reward"),
    ]


class EnemyCard:
    def __init__(self, play: Play[Sheet]) -> None:
        self.play = play
        self._hp = self._hp_before = 0

    def draw(self, ui: Ui, box: Box, fight: Fight) -> None:
        if fight.enemy_hp != self._hp:
            self._hp_before, self._hp = self._hp, fight.enemy_hp
        colors, enemy = ui.palette, fight.enemy
        ui.plate(box, colors.card, None, 12)
        head, box = box.inset(16, 8).cut_top(24)
        actions = _corrections(self.play, fight)
        widths = [ui.width(action.label, SMALL) + 1 for action in actions]
        links, head = head.cut_right(sum(widths) + 22, 6)
        ui.text(f"Round {fight.rounds + 1}", head, CAPS, colors.soft)
        for action, width in zip(actions, widths, strict=True):
            cell, links = links.cut_left(width, 11)
            link(ui, cell, action, SMALL, colors.soft)

        exceptions = ", ".join(exceptions_in_words(fight.exceptions))
        whom = "it" if fight.summon_hp else "you"
        lines = [
            (f"{fight.enemy_hp:,} of {enemy.hp:,} Hit Points", SMALL.at(16), colors.ink),
            (
                f"Strength {enemy.strength:,}: hits {whom} for {strike(self.play.table.state, fight).total:,}",
                SMALL,
                colors.soft,
            ),
            (f"Loot {enemy.loot:,} GP  ·  {enemy.xp:,} XP", SMALL, colors.soft),
            *([(exceptions[0].upper() + exceptions[1:], ITALIC.at(15), colors.accent)] if exceptions else []),
        ]
        if fight.summon_hp:
            summon, box = box.cut_bottom(24)
            self._summon(ui, summon, fight)
        step = min(23, (box.h - 48) / len(lines))
        words, box = box.cut_bottom(step * len(lines) + (4 if step == 23 else 0))
        for index, (text, style, color) in enumerate(lines):
            ui.text(text, words.row(index * step, step), style, color, "center")
        gauge, box = box.cut_bottom(20)
        name, portrait = box.cut_bottom(min(box.h, 36))
        ui.text(enemy.name, name, BOLD.at(26 if name.h > 32 else 22), None, "center")
        self._wounds(ui, portrait, gauge.row(1, 14), fight)

    def _wounds(self, ui: Ui, portrait: Box, gauge: Box, fight: Fight) -> None:
        """The picture shakes at a hit, and the Hit Points drain."""
        share = self.play.moments.progress("hit", 0.7)
        lost = max(0, self._hp_before - self._hp) if share is not None else 0
        left = 1 - (share or 0)
        bar(ui, gauge, (fight.enemy_hp + lost * left) / fight.enemy.hp, ui.palette.ink if lost else _BLOOD)
        if lost:
            with ui.clipped(gauge.cut_left(gauge.w * fight.enemy_hp / fight.enemy.hp)[0]):
                ui.plate(gauge, _BLOOD, None, gauge.h)
        if portrait.h >= 30:
            picture = portrait.inset(0, portrait.h * 0.05).moved(7 * left**2 * math.sin(left * 30) if lost else 0, 0)
            color = ui.palette.bad if lost and left > 0.7 else mix(ui.palette.soft, ui.palette.ink, 0.5)
            ui.icon(creature_icon(fight.enemy.name, "beast-eye"), picture, color)
        if lost and portrait.h >= 30:
            number = portrait.cut_right(portrait.w * 0.3)[0].middle(portrait.w * 0.3, 30)
            ui.text(f"−{lost}", number.moved(0, (left - 0.5) * (portrait.h - 30) * 0.6), BOLD.at(30), ui.palette.bad)

    def _summon(self, ui: Ui, box: Box, fight: Fight) -> None:
        values, labels = {"change": fight.summon_hp}, {"change": "Hit Points"}
        correct = self.play.form("The summon", "summon-hp", values=values, labels=labels, hint="Correct its Hit Points")
        area(ui, box.inset(-4, 0), correct)
        track, words = box.cut_right(SUMMON_HP * 15, 8)
        ui.text(f"Your {fight.summon}: {fight.summon_hp} HP", words, BOLD.at(15), ui.palette.magic)
        pips(ui, track, fight.summon_hp, SUMMON_HP, ui.palette.magic)
