"""Wounds, healing and battle scars."""

from collections.abc import Iterable

from ..moves import Refusal
from ..sums import Change
from ..words import counted, fold, listed
from . import base, challenges, pools
from .sheet import Challenge, Fall, Scar, Sheet, Turn, titled
from .terms import DAMAGES, MOST_ENTRIES, Damage, Result

RAGE_HEALING_DIFFICULTY = 8
SUPERFICIAL_SCARS = 3
DEEP_SCARS = 2


def in_words(wounds: Iterable[Damage]) -> str:
    """As in "2 bashing and 1 lethal"."""
    taken = list(wounds)
    return listed([f"{taken.count(kind)} {kind}" for kind in DAMAGES if kind in taken] or ["no wounds"])


def condition(sheet: Sheet) -> str:
    return f"{titled(sheet.health)}, with {in_words(sheet.wounds)}"


def set_wounds(move: Turn, wounds: Iterable[Damage]) -> None:
    """The track keeps the most severe that fit on it."""
    ordered = sorted(wounds, key=DAMAGES.index, reverse=True)
    move.set(wounds=tuple(ordered[: len(move.state.track)]))
    if not move.state.down:
        move.set(fall=Fall())


def allergic(sheet: Sheet) -> bool:
    """Whether the character's metal does its worst just now."""
    return bool(sheet.allergy) and not (sheet.breed == "homid" and sheet.form == "homid")


def damage(
    move: Turn, amount: int, kind: Damage, silver: bool = False, metal: str = "", unsoakable: bool = False
) -> None:
    old = move.state
    if metal := "silver" if silver else metal:
        if allergic(old) and fold(metal) == fold(old.allergy):
            kind, unsoakable = "aggravated", True
            move.say(f"The {metal} makes the damage aggravated, and it cannot be soaked.")
        else:
            move.say(f"The {metal} does nothing more to {old.name} in {old.form.title()} form.")
    set_wounds(move, old.wounds + (kind,) * amount)
    sheet = move.state
    move.say(f"{old.name} takes {amount} {kind}: {condition(sheet)}.", "fall" if sheet.down else "hurt")
    if (beyond := len(old.wounds) + amount - len(sheet.wounds)) > 0:
        move.say(f"That is {counted(beyond, 'level')} past the track's end: the Storyteller says what follows.", "ask")
    if sheet.asleep_until is not None:
        move.set(asleep_until=None)
        move.say("The blow ends the sleep.")
    if sheet.down and sheet.health != old.health:
        mortal = sheet.health == "mortally-wounded"
        move.set(fall=Fall(old.fall.unsoakable or unsoakable, old.fall.scarred or mortal))
        if mortal:
            add_scar(move)
        reason = against_rage_healing(move.state)
        move.say(reason or "Rage Healing can be tried, for 1 Rage.", "ask")


def heal(move: Turn, healed: list[Damage], how: str) -> None:
    if not healed:
        return
    wounds = list(move.state.wounds)
    for wound in healed:
        wounds.remove(wound)
    set_wounds(move, wounds)
    move.say(f"{how} heals {in_words(healed)}: {condition(move.state)}.", "heal")


def _regenerating(sheet: Sheet) -> list[Damage]:
    """Mildest first."""
    return [wound for wound in reversed(sheet.wounds) if wound != "aggravated" and sheet.regenerates]


def regenerate(move: Turn, turns: int) -> None:
    heal(move, _regenerating(move.state)[:turns], "Regeneration")


def tell_of_regeneration(move: Turn) -> None:
    """A scene has no set length, so the player says whether time has passed."""
    if wounds := _regenerating(move.state):
        move.say(f"Still to regenerate: {in_words(wounds)}. Pass {counted(len(wounds), 'turn')}, or an hour.")


def rest(move: Turn, days: int) -> None:
    wounds = move.state.wounds
    most = {"bashing": len(wounds), "lethal": days, "aggravated": days}
    heal(move, [kind for kind in DAMAGES for _ in range(min(most[kind], wounds.count(kind)))], "Rest")


def correct(move: Turn, kind: Damage, change: Change) -> None:
    """No scar and no fall come of a correction."""
    others = tuple(wound for wound in move.state.wounds if wound != kind)
    room = len(move.state.track) - len(others)
    count = pools.corrected(change, move.state.wounds.count(kind), room, f"{kind.title()} damage")
    set_wounds(move, others + (kind,) * count)
    move.say(f"{move.state.name} is now {condition(move.state)}.")


def against_rage_healing(sheet: Sheet) -> str | None:
    if not sheet.down:
        return f"Rage Healing is for the Incapacitated or Mortally Wounded, and {sheet.name} is {titled(sheet.health)}."
    if sheet.fall.unsoakable:
        return "No Rage Healing: the blow that brought the fall could not be soaked."
    if sheet.rage_healing_tried:
        return "No Rage Healing: it has been tried once in this scene."
    if not sheet.pools["rage"].current:
        return "No Rage Healing: there is no Rage left to spend."
    return None


def rage_heal(move: Turn) -> None:
    if reason := against_rage_healing(move.state):
        raise Refusal(reason)
    pools.spend(move, "rage", 1, "to stay in the fight")
    move.set(rage_healing_tried=True)
    challenges.begin(move, "Rage Healing", "rage", RAGE_HEALING_DIFFICULTY, static=True, purpose="rage-heal")


def after_rage_healing(move: Turn, challenge: Challenge, result: Result) -> None:
    sheet = move.state
    if result != "win":
        move.say(f"{sheet.name} stays {titled(sheet.health)}.")
        return
    heal(move, list(sheet.wounds[sheet.track.index("wounded") + 1 :]), "Rage")
    if not (sheet.fall.scarred and sheet.switched_on("one scar")):
        add_scar(move)
    move.set(frenzy="test-due")
    move.say("A frenzy test is due at once.", "ask")


def _scar(number: int, text: str) -> Scar:
    if number <= SUPERFICIAL_SCARS:
        return Scar("superficial", text)
    return Scar("deep" if number <= SUPERFICIAL_SCARS + DEEP_SCARS else "chart", text)


def add_scar(move: Turn, text: str = "") -> None:
    number = len(move.state.scars) + 1
    if number > MOST_ENTRIES:
        move.say(f"Another battle scar, but the sheet holds only {MOST_ENTRIES}.")
        return
    scar = _scar(number, text)
    move.set(scars=(*move.state.scars, scar))
    kind = "from the chart, as the Storyteller finds fitting" if scar.kind == "chart" else scar.kind
    move.say(f"Battle scar {number}: {kind}.")


def _texts(sheet: Sheet, number: int) -> list[str]:
    if number > len(sheet.scars):
        raise Refusal(f"There is no scar {number}: {sheet.name} has {counted(len(sheet.scars), 'scar')}.")
    return [scar.text for scar in sheet.scars]


def _set_scars(move: Turn, texts: list[str]) -> None:
    move.set(scars=tuple(_scar(number, text) for number, text in enumerate(texts, 1)))


def describe_scar(move: Turn, number: int, text: str) -> None:
    """A name from the Storyteller's chart brings its effect with it."""
    texts = _texts(move.state, number)
    chart = {fold(name): f"{name}: {effect}" for name, effect in base.family(move.state.base, "scar").items()}
    texts[number - 1] = chart.get(fold(text), text)
    _set_scars(move, texts)
    move.say(f"Scar {number}: {texts[number - 1]}")


def remove_scar(move: Turn, number: int) -> None:
    texts = _texts(move.state, number)
    del texts[number - 1]
    _set_scars(move, texts)
    move.say(f"Scar {number} is gone: {counted(len(texts), 'scar')} left.")
