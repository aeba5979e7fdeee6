"""The enemy's card."""

import math

from ....core.lines import Cue
from ....core.messages import Text, msg
from ....window.kit import (
    BOLD,
    CAPS,
    FILL,
    ITALIC,
    LARGE,
    LINE,
    SMALL,
    TITLE,
    Box,
    Share,
    Space,
    TextStyle,
    Ui,
    area,
    bar,
    card,
    links,
    mix,
    pips,
)
from ..offers import Group
from ..rules.arithmetic import strike
from ..rules.enemies import CorrectEnemy, Leave, MakeException
from ..rules.sheet import Sheet
from ..rules.skills import SUMMON_HP
from ..rules.things import Fight
from ..rules.wording import exceptions_in_words
from . import icons
from .controls import Controls

_BLOOD = "#c9453d"
_GAUGE = 14
_SMALLEST_PORTRAIT = 30
_ROOMY = 230  # a lower card has a smaller name


def _facts(ui: Ui, sheet: Sheet, fight: Fight) -> list[tuple[Text, TextStyle, str]]:
    colors = ui.palette
    enemy = fight.enemy
    blow = strike(sheet, fight).total
    if fight.summon_hp:
        hits = msg("Strength {strength:,}: hits your summon for {blow:,}", strength=enemy.strength, blow=blow)
    else:
        hits = msg("Strength {strength:,}: hits you for {blow:,}", strength=enemy.strength, blow=blow)
    facts: list[tuple[Text, TextStyle, str]] = [
        (msg("{left:,} of {full:,} Hit Points", left=fight.enemy_hp, full=enemy.hp), SMALL, colors.ink),
        (hits, SMALL, colors.soft),
        (msg("Loot {loot:,} GP  ·  {xp:,} XP", loot=enemy.loot, xp=enemy.xp), SMALL, colors.soft),
    ]
    if exceptions := exceptions_in_words(fight.exceptions):
        facts.append((msg("Special: {exceptions}", exceptions=exceptions), ITALIC, colors.accent))
    return facts


class EnemyCard:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self._hp = 0
        self._hp_before = 0

    def draw(self, ui: Ui, box: Box, fight: Fight) -> None:
        controls = self.controls
        if fight.enemy_hp != self._hp:
            self._hp_before = self._hp
            self._hp = fight.enemy_hp
        facts = _facts(ui, controls.sheet, fight)
        name_style = TITLE if box.h > _ROOMY else LARGE
        leading = BOLD.leading if box.h > _ROOMY else SMALL.leading
        heights = (name_style.leading, _GAUGE + Space.XS, len(facts) * leading, LINE if fight.summon_hp else 0)
        inner = card(ui, box).inset(0, -Space.XS)
        head, portrait, name, gauge, words, summon = inner.stack(LINE, FILL, *heights, gap=0)
        actions = [controls.only(Group.ENEMY, kind) for kind in (CorrectEnemy, MakeException, Leave)]
        head = links(ui, head, actions, SMALL, ui.palette.soft)
        round_number = msg("Round {number}", number=fight.rounds + 1)
        if ui.width(round_number, CAPS) <= head.w:
            ui.text(round_number, head, CAPS, ui.palette.soft)
        ui.text(fight.enemy.label, name, name_style, align="center")
        self._draw_wounds(ui, portrait, gauge.band(_GAUGE), fight)
        for line, (text, style, color) in zip(words.stack(*[FILL] * len(facts), gap=0), facts, strict=True):
            ui.text(text, line, style, color, "center")
        if fight.summon_hp:
            self._draw_summon(ui, summon, fight)

    def _draw_wounds(self, ui: Ui, portrait: Box, gauge: Box, fight: Fight) -> None:
        """At a hit the Hit Points drain, the picture shakes, and the damage floats up."""
        colors = ui.palette
        share = self.controls.controller.animations.progress(Cue.HIT, 0.7)
        lost = 0 if share is None else max(0, self._hp_before - self._hp)
        force = 1 - (share or 0) if lost else 0
        bar(ui, gauge, (fight.enemy_hp + lost * force) / fight.enemy.hp, colors.ink if lost else _BLOOD)
        if lost:
            with ui.clipped(gauge.cut_left(gauge.w * fight.enemy_hp / fight.enemy.hp)[0]):
                ui.plate(gauge, _BLOOD, None, gauge.h)
        if portrait.h < _SMALLEST_PORTRAIT:
            return
        shake = Space.S * force**2 * math.sin(force * 30)
        color = colors.bad if force > 0.7 else mix(colors.soft, colors.ink, 0.5)
        ui.icon(icons.creature(fight.enemy.name, "beast-eye"), portrait.inset(0, Space.XS).moved(shake, 0), color)
        if lost:
            number = portrait.row(Share(7), Share(3))[1].band(_SMALLEST_PORTRAIT)
            rise = (0.5 - force) * (portrait.h - number.h) / 2
            ui.text(f"−{lost}", number.moved(0, -rise), TITLE, colors.bad)

    def _draw_summon(self, ui: Ui, box: Box, fight: Fight) -> None:
        [correct] = self.controls.actions(Group.SUMMON)
        area(ui, box.inset(-Space.XS, 0), correct)
        words, track = box.row(FILL, SUMMON_HP * _GAUGE)
        ui.text(msg("{summon}: {hp} HP", summon=fight.summon_name, hp=fight.summon_hp), words, SMALL, ui.palette.magic)
        pips(ui, track, fight.summon_hp, SUMMON_HP, ui.palette.magic)
