"""Game time. It moves only when the player says so, and everything that waits on it is settled here."""

from msgspec.structs import replace

from ..moves import Refusal
from ..words import counted
from . import forms, frenzy, health, items, renown, traits
from .catalogue import KINDS
from .dates import Date
from .sheet import Clock, Effect, Turn

UNITS = ("turn", "scene", "session", "hour", "night", "day", "month")
NIGHT_HOURS = 8
LAST_YEAR = 9_000


def in_words(clock: Clock) -> str:
    return f"Session {clock.session}, scene {clock.scene}, turn {clock.turn} · {clock.today}"


def _tick(move: Turn, **changes: object) -> None:
    move.set(clock=replace(move.state.clock, **changes))


def advance(move: Turn, unit: str, count: int = 1) -> None:
    clock = move.state.clock
    if clock.date.year >= LAST_YEAR and unit in UNITS[3:]:
        raise Refusal(f"The calendar ends in the year {LAST_YEAR}.")
    if unit == "turn":
        for _ in range(count):
            _turn(move)
    elif unit == "scene":
        move.say(f"Scene {clock.scene + count} begins.")
        _end_scenes(move, count)
        health.tell_of_regeneration(move)
    elif unit == "session":
        move.say(f"Session {clock.session + count} begins.")
        _end_scenes(move, count)
        _tick(move, session=clock.session + count, scene=1)
        traits.refresh(move)
        items.reset(move, session_uses=0)
        health.tell_of_regeneration(move)
    elif unit == "hour":
        move.say(f"{counted(count, 'hour')} later.")
        _pass_hours(move, count)
    else:
        _pass_nights(move, unit, count)


def _end_turn(move: Turn) -> None:
    move.set(extra_actions=0)
    items.reset(move, drawn_this_turn=False)


def _turn(move: Turn) -> None:
    _end_turn(move)
    _tick(move, turn=move.state.clock.turn + 1)
    move.say(f"Turn {move.state.clock.turn}.")
    forms.step(move)  # it took the turn just ended, so the new turn begins in the new form
    health.regenerate(move, 1)


def _keep_effects(move: Turn, kept: list[Effect]) -> None:
    for kind in [effect.kind for effect in move.state.effects if effect.kind not in {e.kind for e in kept}]:
        move.say(f"The power of the {KINDS[kind].name} ends.")
    move.set(effects=tuple(kept))


def _end_scenes(move: Turn, count: int) -> None:
    _end_turn(move)
    _tick(move, scene=move.state.clock.scene + count, turn=1)
    forms.finish(move)
    sheet = move.state
    aged = [e if e.scenes is None else replace(e, scenes=e.scenes - count) for e in sheet.effects]
    _keep_effects(move, [effect for effect in aged if effect.scenes is None or effect.scenes > 0])
    items.reset(move, used_this_scene=False)
    move.set(
        traits=tuple(trait for trait in sheet.traits if not trait.lent_by),
        spirits=tuple(replace(spirit, armor_left=None) for spirit in sheet.spirits),
        rage_healing_tried=False,
    )


def _end_night(move: Turn) -> None:
    _keep_effects(move, [effect for effect in move.state.effects if effect.scenes is not None])


def _pass_nights(move: Turn, unit: str, count: int) -> None:
    today = move.state.clock.date
    days = {"night": count - 1, "day": count, "month": today.days_until(today.months_later(count))}[unit]
    move.say(f"{counted(count, unit)} {'later' if unit == 'night' else 'of rest'}.")
    _end_scenes(move, 1)
    _end_night(move)
    if move.state.frenzy != "calm":
        frenzy.switch(move, on=False)
    if days:
        _keep_effects(move, [])
    _pass_hours(move, 24 * days + NIGHT_HOURS * (unit == "night"))
    if unit != "night":
        health.rest(move, days)


def _pass_hours(move: Turn, hours: int) -> None:
    old = move.state.clock
    days = (old.hours + hours) // 24 - old.hours // 24
    _end_turn(move)
    _tick(move, hours=old.hours + hours, date=old.date.days_later(days))
    forms.finish(move)
    health.regenerate(move, len(move.state.wounds))
    sheet = move.state
    if sheet.asleep_until is not None and sheet.asleep_until <= sheet.clock.hours:
        frenzy.wake(move)
    items.age(move)
    if days:
        _end_night(move)
        move.say(f"It is {sheet.clock.today}.")
        renown.after_days(move, new_month=sheet.clock.date[:2] != old.date[:2])


def correct(
    move: Turn,
    date: Date | None = None,
    session: int | None = None,
    scene: int | None = None,
    turn: int | None = None,
) -> None:
    """Nothing heals or expires: no time passes."""
    old, notice = move.state.clock, move.state.notice
    if date and notice and not old.dated:
        move.set(notice=replace(notice, due=date.days_later(old.date.days_until(notice.due))))
    if date:
        _tick(move, date=date, dated=True)
    _tick(move, session=session or old.session, scene=scene or old.scene, turn=turn or old.turn)
    move.say(f"{in_words(move.state.clock)}.")
