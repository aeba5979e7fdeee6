"""The whole cast at a glance: each one's form, health, pools and reminders."""

import math
from functools import partial
from typing import NamedTuple

from ....window.kit import (
    BIG_ICON,
    BOLD,
    BUTTON,
    FILL,
    ITALIC,
    LARGE,
    SMALL,
    TITLE,
    Action,
    Box,
    Choices,
    Space,
    Stack,
    Ui,
    button,
    button_width,
    menu,
    surface,
)
from ..offers import cast, scene
from ..rules import health, reminders
from ..rules.character import Character
from ..rules.english import counted, titled
from ..rules.world import World
from .controls import Troupe, action, link, offered
from .theme import ICONS, pool_color

_FEW = 12
_FEWEST_COLUMNS = 4
_NARROWEST_CARD = 170
_LOW_CARD = 78
_TALL_CARD = 108  # for a few, with a line for a reminder


class _Member(NamedTuple):
    character: Character
    action: Action
    health: str
    is_hurt: bool
    owed: str


def draw(troupe: Troupe, tools: list[Action], stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    members = troupe.cached(_Member, lambda: [_member(troupe, character) for character in world.cast])
    _header(troupe, tools, stack)
    is_tall = len(members) <= _FEW
    columns = _columns(stack, len(members), _TALL_CARD if is_tall else _LOW_CARD)
    cells = stack.grid(len(members), columns, _TALL_CARD if is_tall else _LOW_CARD)
    for cell, member in zip(cells, members, strict=True):
        if stack.near(cell):
            _card(ui, cell, world, member, is_tall)
    if len(members) == 1:
        stack.note("Add the rest of the pack with New character. One clock, roster and table serve them all.")
    owing = [member for member in members if member.owed]
    if owing:
        stack.heading("Reminders")
    for member in owing:
        stack.text(f"{member.character.name}: {member.owed}")


def _columns(stack: Stack, count: int, height: float) -> int:
    """As few as let everyone be seen at once."""
    rows = max(1, int((stack.rest.h + Space.S) // (height + Space.S)))
    most = max(1, int((stack.box.w + Space.S) // (_NARROWEST_CARD + Space.S)))
    return min(most, max(_FEWEST_COLUMNS, math.ceil(count / rows)))


def _header(troupe: Troupe, tools: list[Action], stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    actions = [action(troupe, scene.NEXT_TURN)._replace(label="Next turn"), *tools]
    title, aside, *cells = stack.row(
        TITLE.leading, ui.width("Cast", TITLE), FILL, *(button_width(ui, each) for each in actions), gap=Space.M
    )
    ui.text("Cast", title, TITLE)
    ui.text(f"{counted(len(world.cast), 'character')} · {world.clock.in_words}", aside, ITALIC, ui.palette.soft)
    for cell, each in zip(cells, actions, strict=True):
        button(ui, cell.band(BUTTON), each, "primary" if each is actions[-1] else "plain")


def _member(troupe: Troupe, character: Character) -> _Member:
    world = troupe.state
    owed = " ".join(reminder.text for reminder in reminders.of(world, character))
    note = f"{character.standing}. {health.condition(character, world.table)}. {owed}"
    choices = menu(troupe.ui, character.name, partial(_choices, troupe, character), note=note, hint=owed)
    is_hurt = character.hurt(world.table) != "unhurt"
    return _Member(
        character, choices._replace(id=f"Cast {character.name}"), titled(character.health(world.table)), is_hurt, owed
    )


def _choices(troupe: Troupe, character: Character) -> Choices:
    world = troupe.state
    moves = [] if character.id == world.present else [cast.become(character), cast.duel(character)]
    damage = link(troupe, scene.damage(world, character.id), "Damage…")._replace(icon="scar-wound")
    return [*offered(troupe, moves), damage, None, action(troupe, cast.retire(character))]


def _card(ui: Ui, box: Box, world: World, member: _Member, is_tall: bool) -> None:
    colors = ui.palette
    character = member.character
    is_present = character.id == world.present
    surface(ui, box, member.action, is_present)
    inner = box.inset(Space.M, Space.S) if is_tall else box.inset(Space.S, Space.XS)
    top, gauges, foot = inner.stack(FILL, BOLD.leading, SMALL.leading if is_tall else 0, gap=0)
    picture, words, mark = top.row(BIG_ICON, FILL, Space.M if member.owed else 0)
    name, state = words.stack(FILL, SMALL.leading, gap=0)
    ui.icon(scene.FORM_ICONS[character.form], picture, colors.accent if is_present else colors.soft)
    ui.text(character.name, name, LARGE if is_tall else BOLD)
    ui.text(f"{character.form.title()} · {member.health}", state, SMALL, colors.bad if member.is_hurt else colors.soft)
    if member.owed:
        ui.dot(mark.cut_top(name.h)[0].center, Space.XS, colors.bad)
    track, *pools = gauges.row(FILL, *[BIG_ICON] * len(character.pools), gap=Space.XS)
    _track(ui, track.band(Space.M), len(world.table.track), len(character.wounds))
    for cell, (pool, rating) in zip(pools, character.pools.items(), strict=True):
        icon, number = cell.row(Space.L, FILL, gap=0)
        ui.icon(ICONS[pool], icon, pool_color(colors, pool))
        ui.text(str(rating.current), number, BOLD, None, "center")
    if is_tall:
        ui.text(member.owed or character.standing, foot, SMALL, colors.bad if member.owed else colors.soft)


def _track(ui: Ui, box: Box, levels: int, wounds: int) -> None:
    for index, cell in enumerate(box.columns(levels, 2)):
        ui.fill(cell, ui.palette.bad if index < wounds else ui.palette.well)
