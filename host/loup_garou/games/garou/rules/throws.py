"""The one door for every sign, from the Disc or from hands, and what comes of a throw."""

from copy import replace

from ....core.fields import Field, flag, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import FACE
from . import activation, challenges, combat, forms, frenzy, gifts, health, inputs, items, retests, traits, trials
from . import challenge as purposes
from .acting import Actor, Answer
from .challenge import Challenge
from .english import counted
from .terms import Result, Sign, is_attribute
from .world import Throw, World

VERDICTS: dict[Result, str] = {"win": "Won", "lose": "Lost", "draw": "A draw"}


def prompt(world: World) -> str | None:
    """What the awaited spin is for."""
    challenge = world.awaiting
    if not challenge:
        return None
    is_duel = challenge.opponent.character is not None
    if challenge.first_sign:
        whose = f"{challenge.opponent.name}'s" if is_duel else "their"
        return f"Spin for {whose} sign, against {challenge.first_sign}."
    return f"Spin for {world.character.name}'s sign." if is_duel else "Spin for your sign."


def _show_sign(move: Move[World], sign: Sign) -> None:
    challenge = challenges.waiting(move.state)
    if challenge.first_sign:
        _throw(move, challenge.first_sign, sign)
    else:
        move.state = replace(move.state, awaiting=replace(challenge, first_sign=sign))


def _throw(move: Move[World], mine: Sign, theirs: Sign) -> None:
    challenge = replace(challenges.waiting(move.state), first_sign=None)
    result, why = challenges.outcome(move.state, challenge, mine, theirs)
    cue = Cue.SUCCESS if result == "win" else Cue.FAILURE
    move.say(f"{mine.title()} against {theirs}. {verdict(move.state, challenge, result)}: {why}.", cue)
    move.state = replace(move.state, awaiting=None)
    if result != "win":
        challenge = _forfeit(move, challenge, theirs=False)
    if result != "lose" and not challenge.opponent.is_spirit:
        challenge = _forfeit(move, challenge, theirs=True)
    before = move.state
    _conclude(move, challenge, result)
    if move.state.awaiting:  # one test has led to another
        return
    move.state = retests.keep_open(move.state, Throw(challenge, result, (mine, theirs), why), before)
    if on_offer := retests.in_words(move.state):
        move.say(f"On offer until the next move: {', '.join(on_offer)}.", Cue.ASK)


def verdict(world: World, challenge: Challenge, result: Result) -> str:
    if challenge.opponent.character is None or result == "draw":
        return VERDICTS[result]
    return f"{challenges.name_on(world, challenge, theirs=result == 'lose')} wins"


def _forfeit(move: Move[World], challenge: Challenge, theirs: bool) -> Challenge:
    """One side loses its stake."""
    side = challenge.side(theirs)
    if not side.stake or not is_attribute(challenge.category):
        return challenge
    if character := challenges.character_on(move.state, challenge, theirs):
        traits.lose(Actor(move, character.id), challenge.category, side.stake, side.bid)
    else:
        opponent = challenge.opponent
        move.say(f"That costs {opponent.name} {counted(side.stake, 'Trait')}.")
        challenge = replace(challenge, opponent=replace(opponent, traits=max(0, opponent.traits - side.stake)))
    return challenge.with_side(theirs, replace(side, stake=0, bid=""))


def _conclude(move: Move[World], challenge: Challenge, result: Result) -> None:
    move.reply["result"] = result
    actor = Actor(move)
    won = result == "win"
    match challenge.purpose:
        case purposes.ToShift(form):
            forms.after_test(actor, form, won)
        case purposes.ToRageHeal():
            health.after_rage_healing(actor, won)
        case purposes.ToKeepControl():
            frenzy.switch(actor, on=won == (challenge.category == "rage"))
        case purposes.ToStrike() as blow:
            combat.after_attack(actor, challenge.opponent.name, blow, result)
        case purposes.ToDefend() as blow:
            combat.after_defense(actor, blow, result)
        case purposes.ToAttune(item):
            items.after_attunement(actor, item, won)
        case purposes.ToActivate() as use:
            activation.after_test(actor, use, won)
        case purposes.ToKeepItem(item):
            activation.after_overuse(actor, item, won)
        case purposes.ToTry(design):
            trials.after_trial(actor, design, challenge.opponent.name, result)
        case purposes.ToSidestep(passenger):
            trials.after_sidestep(actor, passenger, won)
        case purposes.ToInvoke(gift):
            gifts.after_test(actor, gift, won)


class ThrowSigns(Answer, verb="throw", help="Give both signs, or two faces: 1-2 rock, 3-4 paper, 5-6 scissors."):
    mine: Field[Sign] = word(replace(inputs.SIGN, hint="MINE"), "Your sign")
    theirs: Field[Sign] = word(replace(inputs.SIGN, hint="THEIRS"), "Their sign")

    def apply(self, move: Move[World]) -> None:
        _throw(move, self.mine, self.theirs)


class Spin(Answer, verb="spin", help="Give a die's face for one sign: yours, then theirs.", aliases=("roll",)):
    face: Field[int | None] = word(FACE, "A face", default=None)

    def apply(self, move: Move[World]) -> None:
        if self.face is not None:
            sign = inputs.sign_of(self.face)
            move.say(f"The spin is {self.face}: {sign}.", Cue.SPIN)
            _show_sign(move, sign)


class ShowSign(Answer, verb="sign", help="Give one hand sign: yours, then theirs."):
    sign: Field[Sign] = word(inputs.SIGN, "The sign")

    def apply(self, move: Move[World]) -> None:
        _show_sign(move, self.sign)


class Relent(Answer, verb="relent", help="Lose without a throw, and keep the bid. The other side may, too."):
    theirs: Field[bool] = flag("They relent", default=False)

    def apply(self, move: Move[World]) -> None:
        challenge = challenges.waiting(move.state)
        if challenge.first_sign:
            raise Refusal("A sign has been thrown, so it is too late to relent.")
        if self.theirs and challenge.static:
            raise Refusal("There is nobody to relent in that test.")
        move.state = replace(move.state, awaiting=None)
        name = challenges.name_on(move.state, challenge, self.theirs)
        cue = Cue.SUCCESS if self.theirs else Cue.FAILURE
        move.say(f"No throw is made: {name} gives in, and keeps the bid.", cue)
        _conclude(move, challenge, "win" if self.theirs else "lose")
