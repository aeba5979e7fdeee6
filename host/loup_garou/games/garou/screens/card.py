"""The plate beside the Disc: the challenge that waits, the throw just made, or else the time and the foe."""

from typing import NamedTuple

from ....core.lines import Cue
from ....window.kit import (
    BODY,
    BOLD,
    CAPS,
    FILL,
    ITALIC,
    LARGE,
    SMALL,
    TITLE,
    Box,
    Space,
    Stack,
    Ui,
    bar,
    card,
    icon_text,
)
from ..offers.scene import FORM_ICONS
from ..offers.throws import SIGN_ICONS
from ..rules import challenges, reminders, spirits, throws
from ..rules.challenge import Challenge
from ..rules.english import capital, counted
from ..rules.terms import Sign
from ..rules.world import Throw, World
from .controls import Troupe

_ROOMY = 240
_LEAST_PORTRAIT = 110


class _Hand(NamedTuple):
    sign: Sign | None
    label: str
    lit: bool


def draw(troupe: Troupe, ui: Ui, box: Box) -> None:
    world = troupe.state
    stack = Stack(ui, card(ui, box, ui.palette.accent if world.awaiting else None), Space.XS)
    if world.awaiting:
        _waiting(stack, world, world.awaiting)
    elif world.last_throw:
        _thrown(troupe, stack, world.last_throw)
    else:
        _between(troupe, stack)


def _is_roomy(stack: Stack) -> bool:
    return stack.box.h > _ROOMY


def _title(stack: Stack, challenge: Challenge) -> None:
    most = 2 if _is_roomy(stack) else 1
    height = stack.ui.height(challenge.title, stack.box.w, BOLD, most)
    stack.ui.paragraph(challenge.title, stack.take(most * BOLD.leading).band(height), BOLD, None, "center", most)


def _hands(ui: Ui, box: Box, mine: _Hand, theirs: _Hand) -> None:
    colors = ui.palette
    discs, labels = box.stack(FILL, SMALL.leading, gap=Space.XS)
    left, between, right = discs.row(FILL, ui.width("against", ITALIC), FILL, gap=Space.XS)
    ui.text("against", between, ITALIC, colors.soft, "center")
    for cell, under, hand in zip((left, right), labels.columns(2), (mine, theirs), strict=True):
        disc = cell.middle(min(cell.w, cell.h))
        color = colors.accent if hand.lit else colors.soft
        ui.plate(disc, colors.well, color if hand.lit else colors.line, disc.w, 2 if hand.lit else 1)
        if hand.sign:
            ui.icon(SIGN_ICONS[hand.sign], disc.middle(disc.w * 0.62), color)
        else:
            ui.text("?", disc, BOLD.at(disc.w * 0.45), color, "center")
        width = min(under.w, max(disc.w, ui.width(hand.label, SMALL)))
        place = Box.around((disc.center[0], under.center[1]), width, under.h).within(under)
        ui.text(hand.label, place, SMALL, colors.soft, "center")


def _names(world: World, challenge: Challenge) -> tuple[str, str]:
    if challenge.opponent.character is not None:
        return world.character.name.split()[0], challenge.opponent.name.split()[0]
    return "You", "Them"


def _waiting(stack: Stack, world: World, challenge: Challenge) -> None:
    ui = stack.ui
    first = challenge.first_sign
    me, them = _names(world, challenge)
    if not challenge.is_simple:
        me += f": {challenges.tie_count(world, challenge, theirs=False).total}"
        them = "Difficulty" if challenge.static else them
        them += f": {challenges.tie_count(world, challenge, theirs=True).total}"
    _title(stack, challenge)
    _hands(ui, stack.take(stack.box.h * 0.36), _Hand(first, me, not first), _Hand(None, them, bool(first)))
    style = TITLE if _is_roomy(stack) else LARGE
    chance = f"{challenges.chance(world, challenge):.0%} to win"
    ui.text(chance, stack.take(style.leading, 0), style, ui.palette.accent, "center")
    risk = f" You\xa0risk\xa0{challenge.mine.stake}." if challenge.mine.stake else ""
    _small_print(stack, challenges.forecast(world, challenge) + risk)


def _thrown(troupe: Troupe, stack: Stack, throw: Throw) -> None:
    ui = stack.ui
    world = troupe.state
    result = throw.result
    me, them = _names(world, throw.challenge)
    mine, theirs = throw.signs
    share = troupe.animations.progress(Cue.SUCCESS if result == "win" else Cue.FAILURE, 0.3)
    apart = 0 if share is None else (1 - share) ** 2 * Space.M
    _title(stack, throw.challenge)
    hands = stack.take(stack.box.h * 0.4).inset(-apart, 0)
    _hands(
        ui, hands, _Hand(mine, f"{me}: {mine}", result == "win"), _Hand(theirs, f"{them}: {theirs}", result == "lose")
    )
    color = {"win": ui.palette.good, "lose": ui.palette.bad, "draw": ui.palette.ink}[result]
    style = TITLE if _is_roomy(stack) else LARGE
    ui.text(throws.verdict(world, throw.challenge, result), stack.take(style.leading), style, color, "center")
    _small_print(stack, f"{capital(throw.why)}.")


def _lines_left(stack: Stack, leading: float) -> int:
    return max(1, int(stack.rest.h / leading))


def _small_print(stack: Stack, words: str) -> None:
    stack.text(words, SMALL, stack.ui.palette.soft, "center", _lines_left(stack, SMALL.leading))


def _between(troupe: Troupe, stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    clock = world.clock
    ui.text(f"Session {clock.session} · Scene {clock.scene}", stack.take(CAPS.leading, 0), CAPS, ui.palette.soft)
    turn = f"Turn {clock.turn}"
    left, right = stack.row(TITLE.leading, min(ui.width(turn, TITLE), stack.box.w / 2), FILL)
    ui.text(turn, left, TITLE)
    ui.text(capital(clock.today), right, ITALIC, ui.palette.soft, "right")
    stack.rule()
    news = troupe.cached(_news, lambda: _news(ui, world))
    height = sum(ui.height(text, stack.box.w, BODY) for text, _ in news)
    if not news or stack.rest.h - height >= _LEAST_PORTRAIT:
        _tell(stack, news)
        _portrait(ui, stack.rest, world)
        return
    foe = spirits.foe(world)
    above, last = stack.rest.stack(FILL, BOLD.leading if foe else 0, gap=0)
    _tell(Stack(ui, above), news)
    if foe:
        words = " · ".join(filter(None, [foe.name, spirits.status(foe)]))
        icon_text(ui, last, "spectre", words, BOLD, icon_color=ui.palette.magic)


def _news(ui: Ui, world: World) -> list[tuple[str, str]]:
    """Each with its colour."""
    character = world.character
    colors = ui.palette
    news = [(reminder.text, colors.accent) for reminder in reminders.of(world, character)]
    if character.extra_actions:
        news.append((f"{counted(character.extra_actions, 'extra action')} this turn.", colors.ink))
    news += [(f"{reminders.lasting(world, effect)}.", colors.magic) for effect in character.effects]
    return news + [(text, colors.ink) for text in reminders.of_the_others(world)]


def _tell(stack: Stack, news: list[tuple[str, str]]) -> None:
    """Each gets a line at least. What is cut short is whole in a tip."""
    ui = stack.ui
    room = _lines_left(stack, BODY.leading)
    if len(news) > room:
        rest = " ".join(text for text, _ in news[room - 1 :])
        news = [*news[: room - 1], (rest, ui.palette.ink)]
    for index, (text, color) in enumerate(news):
        still_to_come = len(news) - index - 1
        most = max(1, _lines_left(stack, BODY.leading) - still_to_come)
        ui.paragraph(text, stack.take(ui.height(text, stack.box.w, BODY, most), 0), BODY, color, most=most)


def _portrait(ui: Ui, box: Box, world: World) -> None:
    """The spirit that Attack and Defend mean or, with none, the present form."""
    colors = ui.palette
    foe = spirits.foe(world)
    gauge_height = Space.S if foe and foe.health else 0
    picture, name, gauge, detail = box.stack(FILL, LARGE.leading, gauge_height, SMALL.leading, gap=Space.XS)
    if not foe:
        ui.icon(FORM_ICONS[world.character.form], picture.inset(0, Space.XS), colors.line)
        ui.text(f"{world.character.form.title()} form", name, LARGE, None, "center")
        ui.text("No spirit is about.", detail, SMALL, colors.soft, "center")
        return
    its = spirits.figures(foe)
    ui.icon("spectre", picture.inset(0, Space.XS), colors.magic)
    ui.text(foe.name, name, LARGE, None, "center")
    if foe.health:
        bar(ui, gauge.inset(Space.XL, 0), 1 - foe.wounds / foe.health, colors.magic)
    words = spirits.status(foe) or f"Attacks with {its.physical}, defends with {its.defense}"
    ui.text(words, detail, SMALL, colors.soft, "center")
