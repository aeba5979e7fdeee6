"""The one door for every sign, from the Disc or from hands, and the retests that may follow it."""

from collections.abc import Callable

from msgspec.structs import replace

from ..moves import Refusal
from ..words import counted, fold
from . import challenges, forms, frenzy, health, items, named, spirits, traits, trials
from .challenges import is_attribute, own_count, their_count
from .sheet import Challenge, Purpose, Sheet, Throw, Turn
from .terms import SIGNS, Result, Sign

_CONSEQUENCES: dict[Purpose, Callable[[Turn, Challenge, Result], None]] = {
    "plain": lambda move, challenge, result: None,
    "shift": forms.after_test,
    "rage-heal": health.after_rage_healing,
    "frenzy": frenzy.after_test,
    "attack": spirits.after_attack,
    "defend": spirits.after_defense,
    "attune": items.after_attunement,
    "activate": items.after_activation,
    "weaver": items.after_weaver,
    "item": trials.after_trial,
    "sidestep": trials.after_sidestep,
}
VERDICTS = {"win": "Won", "lose": "Lost", "draw": "A draw"}


def sign_of(face: int) -> Sign:
    return SIGNS[(face - 1) // 2]


def prompt(sheet: Sheet) -> str | None:
    """What the awaited spin is for."""
    if not (challenge := sheet.awaiting):
        return None
    return f"Spin for their sign, against {challenge.first_sign}." if challenge.first_sign else "Spin for your sign."


def spin(move: Turn, face: int | None = None) -> None:
    """One face is one sign: the player's, then the other side's."""
    challenges.current(move.state)
    if face is not None:
        move.say(f"The spin is {face}: {sign_of(face)}.", "spin")
        show_sign(move, sign_of(face))


def show_sign(move: Turn, sign: Sign) -> None:
    challenge = challenges.current(move.state)
    if challenge.first_sign:
        throw(move, challenge.first_sign, sign)
    else:
        move.set(awaiting=replace(challenge, first_sign=sign))


def throw(move: Turn, mine: Sign, theirs: Sign) -> None:
    challenge = replace(challenges.current(move.state), first_sign=None)
    result, why = challenges.outcome(move.state, challenge, mine, theirs)
    move.say(
        f"{mine.title()} against {theirs}. {VERDICTS[result]}: {why}.", "success" if result == "win" else "failure"
    )
    move.set(awaiting=None)
    if result != "win" and is_attribute(challenge.category):
        traits.lose(move, challenge.category, challenge.stake, challenge.bid)
        challenge = replace(challenge, stake=0, bid="")
    if result != "lose" and challenge.their_stake and not challenge.is_spirit:
        move.say(f"That costs {challenge.opponent} {counted(challenge.their_stake, 'Trait')}.")
        challenge = replace(challenge, against=max(0, challenge.against - challenge.their_stake), their_stake=0)
    before = move.state
    _conclude(move, challenge, result)
    if not move.state.awaiting:
        move.set(last_throw=Throw(challenge, result, (mine, theirs), why, before))
        if options := offers(move.state):
            move.say(f"On offer until the next move: {', '.join(options)}.", "ask")


def relent(move: Turn) -> None:
    challenge = challenges.current(move.state)
    if challenge.first_sign:
        raise Refusal("A sign has been thrown, so it is too late to relent.")
    move.set(awaiting=None)
    move.say(f"{move.state.name} gives in without a throw, and keeps the bid.", "failure")
    _conclude(move, challenge, "lose")


def _conclude(move: Turn, challenge: Challenge, result: Result) -> None:
    move.reply["result"] = result
    _CONSEQUENCES[challenge.purpose](move, challenge, result)


def _open_to_retest(sheet: Sheet) -> Throw | None:
    """The last throw, if throwing again could do the player any good."""
    last = sheet.last_throw
    return last if last and last.result != "win" and not last.challenge.unbeatable else None


def retest_abilities(sheet: Sheet) -> list[str]:
    """The Abilities that could pay for a retest of the last throw."""
    last = _open_to_retest(sheet)
    if not last or "ability" in last.challenge.retests or last.challenge.category is None:
        return []
    usable = [ability.name for ability in sheet.abilities if ability.spent < ability.levels]
    return [name for name in usable if last.challenge.purpose != "rage-heal" or fold(name) == "survival"]


def can_overbid(sheet: Sheet) -> bool:
    last = _open_to_retest(sheet)
    return last is not None and not _against_overbid(last, theirs=False)


def offers(sheet: Sheet) -> list[str]:
    return ["a retest with an Ability"] * bool(retest_abilities(sheet)) + ["an overbid"] * can_overbid(sheet)


def _last(sheet: Sheet, theirs: bool) -> Throw:
    if not (last := sheet.last_throw):
        raise Refusal("There is no throw to retest: a retest comes straight after it.")
    if last.result == ("lose" if theirs else "win"):
        raise Refusal(f"{'The other side' if theirs else sheet.name} won that throw, and needs no retest.")
    return last


def _reopen(move: Turn, last: Throw, source: str, shown: str) -> Challenge:
    """Take back all that came of the throw, but for the bids lost."""
    if source in last.challenge.retests:
        raise Refusal(f"Each source gives one retest, and {shown} has given one.")
    move.state = last.before
    move.say(f"Retest by {shown}. The last throw's outcome is set aside; any bid lost stays lost.")
    return replace(last.challenge, retests=named.added(last.challenge.retests, source, "retests"))


def retest(move: Turn, source: str, other: bool = False, theirs: bool = False) -> None:
    last = _last(move.state, theirs)
    if theirs or other or named.look_up(move.state.gifts, source):
        challenges.announce(move, _reopen(move, last, f"{'their' if theirs else 'own'} {fold(source)}", source))
        return
    ability = named.find(move.state.abilities, source, "Ability or Gift")
    if last.challenge.category is None:
        raise Refusal("An Ability retests only a challenge on the character's own Traits.")
    if last.challenge.purpose == "rage-heal" and fold(ability.name) != "survival":
        raise Refusal(f"Rage Healing is retested with Survival, not {ability.name}.")
    challenge = _reopen(move, last, "ability", "an Ability")
    traits.spend_ability(move, ability)
    challenges.announce(move, challenge)


def _against_overbid(last: Throw, theirs: bool) -> str | None:
    challenge = last.challenge
    if challenges.is_simple(challenge) or (theirs and challenge.static):
        return "There is nobody to overbid in that test."
    if f"{'their ' * theirs}overbid" in challenge.retests:
        return "Each side may overbid once."
    counts = [own_count(last.before, challenge), their_count(challenge)]
    bidder, other = reversed(counts) if theirs else counts
    times = last.before.number("overbid times")
    if bidder.total < (needed := max(1, times * other.total)):
        return f"An overbid needs {times} times the other side's Traits: {bidder} is short of {needed}."
    return None


def overbid(move: Turn, theirs: bool = False) -> None:
    last = _last(move.state, theirs)
    if reason := _against_overbid(last, theirs):
        raise Refusal(reason)
    challenge = _reopen(move, last, f"{'their ' * theirs}overbid", "an overbid")
    if challenge.risks_traits:
        challenge = replace(challenge, their_stake=1) if theirs else replace(challenge, stake=1)
    challenges.announce(move, challenge)
