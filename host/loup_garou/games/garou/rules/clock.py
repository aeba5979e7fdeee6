"""Game time. It moves only when the player says so, and all that waits on it is settled here, for the whole cast."""

from collections.abc import Callable, Iterable
from copy import replace

from ....core.fields import Field, option, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import number
from . import forms, frenzy, health, inputs, items, notice, traits
from .acting import Actor, Onward, amended
from .character import Character, Effect, Item
from .dates import LAST_YEAR, Date
from .english import counted
from .terms import SPANS, Span
from .world import Clock, World

NIGHT_HOURS = 8

_SPAN = inputs.term(SPANS, aliases={f"{span}s": span for span in SPANS})
_CLOCK_COUNT = number(1, 999_999)


def _set(move: Move[World], clock: Clock) -> None:
    move.state = replace(move.state, clock=clock)


def _those(move: Move[World], concerned: Callable[[Character], object]) -> list[Actor]:
    return [Actor(move, character.id) for character in move.state.cast if concerned(character)]


def _change_cast(move: Move[World], changed: Callable[[Character], Character]) -> None:
    """Those who come out the same stay the same objects, which a save need not look at again."""
    pairs = [(old, changed(old)) for old in move.state.cast]
    move.state = replace(move.state, cast=tuple(old if new == old else new for old, new in pairs))


def _with_items(character: Character, changed: Callable[[Item], Item]) -> Character:
    return replace(character, items=tuple(map(changed, character.items)))


def _keep_effects(actor: Actor, kept: Iterable[Effect]) -> None:
    had = actor.character.effects
    actor.character = replace(actor.character, effects=tuple(kept))
    for effect in had:
        if not actor.character.effect(effect.design):
            actor.tell(f"The power of {actor.world.design(effect.design).the} ends.")


def _after_a_turn(character: Character) -> Character:
    if character.extra_actions:
        character = replace(character, extra_actions=0)
    if character.effects:  # only a power at work gives Traits by the turn
        character = _with_items(character, lambda item: replace(item, drawn_this_turn=False))
    return character


def _after_a_scene(character: Character) -> Character:
    if any(item.used_this_scene or item.drawn_this_turn for item in character.items):
        character = _with_items(character, lambda item: replace(item, used_this_scene=False, drawn_this_turn=False))
    own_traits = tuple([trait for trait in character.traits if not trait.lent_by])
    return replace(character, traits=own_traits, rage_healing_tried=False, extra_actions=0)


def _after_a_session(character: Character) -> Character:
    return _with_items(traits.refreshed(character), lambda item: replace(item, session_uses=0))


def _pass_turn(move: Move[World]) -> None:
    _change_cast(move, _after_a_turn)
    _set(move, replace(move.state.clock, turn=move.state.clock.turn + 1))
    move.say(f"Turn {move.state.clock.turn}.")
    for actor in _those(move, lambda character: character.shifting_to or character.wounds):
        forms.step(actor)  # it took the turn just ended, so the new turn begins in the new form
        health.regenerate(actor, 1)


def _end_scenes(move: Move[World], count: int) -> None:
    _set(move, replace(move.state.clock, scene=move.state.clock.scene + count, turn=1))
    for actor in _those(move, lambda character: character.shifting_to or character.effects):
        forms.finish(actor)
        aged = [amended(each, scenes=each.scenes and each.scenes - count) for each in actor.character.effects]
        _keep_effects(actor, [effect for effect in aged if effect.scenes is None or effect.scenes > 0])
    _change_cast(move, _after_a_scene)
    move.state = replace(move.state, spirits=tuple(replace(each, armor_left=None) for each in move.state.spirits))


def _end_sessions(move: Move[World], count: int) -> None:
    _set(move, replace(move.state.clock, session=move.state.clock.session + count, scene=1))
    _change_cast(move, _after_a_session)
    move.say(f"Session {move.state.clock.session} begins. Traits and Abilities are refreshed.")


def _tell_of_regeneration(move: Move[World]) -> None:
    for actor in _those(move, lambda character: character.wounds):
        health.tell_of_regeneration(actor)


def _end_night(move: Move[World]) -> None:
    for actor in _those(move, lambda character: character.effects):
        _keep_effects(actor, [effect for effect in actor.character.effects if effect.scenes is not None])


def _pass_nights(move: Move[World], days: int, more_hours: int = 0) -> None:
    _end_scenes(move, 1)
    _end_night(move)
    for actor in _those(move, lambda character: character.frenzy != "calm"):
        frenzy.switch(actor, on=False)
    for actor in _those(move, lambda character: days and character.effects):
        _keep_effects(actor, [])
    _pass_hours(move, 24 * days + more_hours)


def _rest(move: Move[World], days: int) -> None:
    _pass_nights(move, days)
    for actor in _those(move, lambda character: character.wounds):
        health.rest(actor, days)


def _pass_hours(move: Move[World], hours: int) -> None:
    old = move.state.clock
    now = old.hours + hours
    days = now // 24 - old.hours // 24
    _change_cast(move, _after_a_turn)
    _set(move, replace(old, hours=now, date=old.date.days_later(days)))
    for character in move.state.cast:
        actor = Actor(move, character.id)
        forms.finish(actor)
        health.regenerate(actor)
        if character.asleep_until is not None and character.asleep_until <= now:
            frenzy.wake(actor)
        items.age(actor)
    if days:
        _begin_day(move, old.date)


def _begin_day(move: Move[World], last_day: Date) -> None:
    clock = move.state.clock
    _end_night(move)
    move.say(f"It is {clock.today}.")
    if not clock.date.same_month(last_day):
        _change_cast(move, lambda character: replace(character, converted=0, approval="low"))
        move.say("A new month: Renown can be made permanent again.")
    for character in move.state.cast:
        if character.notice and not character.notice.sent:
            Actor(move, character.id).tell(notice.status(character.notice, clock), Cue.ASK)


def set_date(move: Move[World], date: Date) -> None:
    """A notice whose days were only counted keeps the time that it has left."""
    old = move.state.clock

    def dated(character: Character) -> Character:
        owed = character.notice
        if not owed or owed.dated:
            return character
        due = date.days_later(old.date.days_until(owed.due))
        return replace(character, notice=replace(owed, due=due, dated=True))

    _change_cast(move, dated)
    _set(move, replace(old, date=date, dated=True))


class PassTime(Onward, verb="next", help="Move game time on, for the whole cast. A day or a month is spent resting."):
    span: Field[Span] = word(_SPAN, "The span")
    count: Field[int] = word(inputs.COUNT, "How many", default=1)

    def apply(self, move: Move[World]) -> None:
        clock = move.state.clock
        length = counted(self.count, self.span)
        if clock.date.year >= LAST_YEAR and self.span not in ("turn", "scene", "session"):
            raise Refusal(f"The calendar ends in the year {LAST_YEAR}.")
        match self.span:
            case "turn":
                for _ in range(self.count):
                    _pass_turn(move)
            case "scene":
                move.say(f"Scene {clock.scene + self.count} begins.")
                _end_scenes(move, self.count)
                _tell_of_regeneration(move)
            case "session":
                _end_scenes(move, self.count)
                _end_sessions(move, self.count)
                _tell_of_regeneration(move)
            case "hour":
                move.say(f"{length} later.")
                _pass_hours(move, self.count)
            case "night":
                move.say(f"{length} later.")
                _pass_nights(move, self.count - 1, NIGHT_HOURS)
            case "day":
                move.say(f"{length} of rest.")
                _rest(move, self.count)
            case "month":
                move.say(f"{length} of rest.")
                _rest(move, clock.date.days_until(clock.date.months_later(self.count)))
                _end_sessions(move, 1)


class SetClock(Onward, verb="clock", help="Set the date or the counts. No time passes, so nothing heals or ends."):
    session: Field[int | None] = option(_CLOCK_COUNT, "Session", default=None)
    scene: Field[int | None] = option(_CLOCK_COUNT, "Scene", default=None)
    turn: Field[int | None] = option(_CLOCK_COUNT, "Turn", default=None)
    date: Field[Date | None] = option(inputs.DATE, "The date", default=None)

    def apply(self, move: Move[World]) -> None:
        if self.date:
            set_date(move, self.date)
        _set(move, amended(move.state.clock, session=self.session, scene=self.scene, turn=self.turn))
        move.say(f"{move.state.clock.in_words}.")
