"""A fight's actions, each with its chance of winning."""

from typing import NamedTuple

from msgspec.structs import asdict

from ...rules.gamebook.arithmetic import power
from ...rules.gamebook.odds import Chance, percent
from ...rules.gamebook.sheet import Fight, Sheet
from ...rules.gamebook.skills import Effect, Skill
from ...table.grammar import Command, command
from ..kit.box import Box
from ..kit.look import ITALIC
from ..kit.ui import Action, Ui
from ..kit.widgets import tile
from ..play import Play
from .looks import SPELLS


class Option(NamedTuple):
    action: Action
    detail: str
    order: Command | None = None  # what the odds call it
    cost: str = ""


def spell_option(play: Play[Sheet], spell: Skill) -> Option:
    sheet, order, (icon, key) = play.table.state, command("cast", spell=spell.id), SPELLS[spell.id]
    if spell.takes_round and sheet.fight and not sheet.fight.summon_hp:
        effect = f"{power(sheet, sheet.fight, spell).total} + spin"
    else:
        effect = {Effect.GOLD: f"+{spell.amount} GP", Effect.TRANSFORM: "werewolf"}.get(spell.effect, "")
    action = play.move(spell.name, order, key=key, icon=icon, hint=spell.text)
    return Option(action, ", ".join(filter(None, [effect, spell.cost])), order, spell.cost)


def _despair(play: Play[Sheet], chances: list[Chance]) -> Option:
    split = play.table.state.split
    better = next((chance.action for chance in chances if chance.action.verb == "despair"), None)
    action = play.form(
        "Despair",
        "despair",
        values=better.args if better else asdict(split),
        labels={"hp": "Of each MP cost, pay in HP", "mp": "Of each wound, take from MP"},
        note="This split raises your chance." if better else "With 0 and 0, the other pool covers only what it must.",
        key="Z",
        icon="despair",
        hint="Choose how losses are split",
    )
    return Option(action, f"{split.hp} HP, {split.mp} MP", Command("despair", better.args) if better else None)


def _options(play: Play[Sheet], fight: Fight, chances: list[Chance]) -> list[Option]:
    sheet, attack, dismiss = play.table.state, command("attack"), command("dismiss")
    name, icon = (
        (fight.summon.split()[-1].capitalize(), "crossed-swords") if fight.summon_hp else ("Weapon", "broadsword")
    )
    detail = f"{power(sheet, fight, None).total} + spin, free"
    options = [Option(play.move(name, attack, key="W", icon=icon, hint=detail), detail, attack)]
    if fight.summon_hp:
        options.append(Option(play.move("Dismiss", dismiss, key="X", icon="exit-door"), "free", dismiss))
    options += [spell_option(play, spell) for spell in sheet.spells if not (fight.summon_hp and spell.takes_round)]
    return options + ([_despair(play, chances)] if sheet.has(Effect.SHARE_LOSSES) else [])


def _left(chance: Chance) -> str:
    return f"{chance.hp_left:.1f} HP, {chance.mp_left:.1f} MP"


def draw_attacks(ui: Ui, box: Box, play: Play[Sheet], fight: Fight, odds: list[Chance] | str | None) -> float:
    """`odds` are None while they are being worked out, and words if there are none. Returns the height."""
    shown = play.app.settings.odds
    chances = odds if shown and isinstance(odds, list) else []
    options = _options(play, fight, chances)
    columns = 3 if len(options) <= 6 else 4
    rows = -(-len(options) // columns)
    room = (box.h - 124 - (24 if shown else 0) + 8) / rows - 8  # the log keeps its last lines
    height = max(44, min(room, 104 if shown else 62))
    request = play.table.state.awaiting
    in_hand = request and request.purpose == "attack"
    awaited = request and (command("cast", spell=request.spell) if request.spell else command("attack"))
    for cell, option in zip(box.grid(len(options), columns, height, 8), options, strict=True):
        chance = next((each for each in chances if Command(each.action.verb, each.action.args) == option.order), None)
        best = bool(chance and chance.win and chance is chances[0] and len(chances) > 1)
        action, detail, foot, aside = _words(cell, option, chance, best) if shown else (*option[:2], "", "")
        tile(ui, cell, action, detail, foot, best or bool(in_hand and option.order == awaited), aside)
    used = rows * (height + 8) - 8
    if not shown:
        return used
    if isinstance(odds, str):
        words = odds
    elif chances and not chances[0].win:
        words = "No play can win as things stand. Items in the bag are not counted."
    elif chances and height < 96:
        words = f"Best play leaves about {_left(chances[0])}. Items in the bag are not counted."
    else:
        words = "Exact chances, with best play afterwards. Items in the bag are not counted."
    ui.text(words, box.row(used + 4, 20), ITALIC.at(15), ui.palette.soft)
    return used + 20


def _words(box: Box, option: Option, chance: Chance | None, best: bool) -> tuple[Action, str, str, str]:
    """As much about an action as its tile has room for. A space keeps a line's place until the odds come."""
    action, win, left = option.action, percent(chance.win) if chance else "", ""
    if chance:
        left = f"leaves {'about ' if box.w > 170 else ''}{_left(chance)}" if chance.win else ""
        action = action._replace(hint="\n".join(filter(None, [action.hint, f"{win} to win", left])))
    if box.h < 62:
        return action, "", " · ".join(filter(None, [win, "best" * best, option.cost])) or option.detail, ""
    foot = win + " to win" * (box.w > 150 or not best) + " · best" * best if chance else " "
    return action, option.detail, foot, (left or " ") if box.h >= 96 else ""
