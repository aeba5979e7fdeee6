"""The notice that the High Approval Storyteller is owed, within a month of a challenge for Elder."""

from copy import replace

from ....core.fields import Field, flag, option
from ....core.lines import Cue
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from . import inputs
from .acting import Actor, Onward, amended
from .character import Notice
from .dates import Date
from .english import listed
from .terms import ELDER
from .world import Clock, World


def _required_parts(notice: Notice) -> dict[str, str]:
    return {"challenge": notice.challenge, "challenger": notice.challenger, "challenged": notice.challenged}


def _missing(notice: Notice) -> list[str]:
    return [f"the {part}" for part, text in _required_parts(notice).items() if not text]


def contents(notice: Notice | None) -> list[str]:
    parts = {**_required_parts(notice), "more": notice.more} if notice else {}
    return [f"{part.title()}: {text}" for part, text in parts.items() if text]


def status(notice: Notice, clock: Clock) -> str:
    if notice.sent:
        return "The Elder notice has been sent."
    due = notice.due.in_words(notice.dated)
    when = f"was due by {due}, and is late" if clock.date > notice.due else f"is due by {due}"
    missing = _missing(notice)
    lacks = f" It lacks details of {listed(missing)}." if missing else ""
    return f"The Elder notice to the High Approval Storyteller {when}.{lacks}"


def begun(actor: Actor, challenge_day: Date | None) -> Notice:
    """A blank one, for a challenge won on that day or else today."""
    clock = actor.world.clock
    if challenge_day and clock.dated and challenge_day > clock.date:
        raise Refusal(f"The challenge cannot be later than today, which is {clock.today}.")
    due = (challenge_day or clock.date).months_later(1)
    return Notice(due, dated=bool(challenge_day) or clock.dated, challenger=actor.name)


def keep(actor: Actor, notice: Notice) -> None:
    actor.character = replace(actor.character, notice=notice)
    actor.tell(status(notice, actor.world.clock), Cue.ASK)


class WriteNotice(Onward, verb="notice", help="Fill in the Elder notice, or mark it sent."):
    challenge: Field[str | None] = option(inputs.WORDS, "The challenge", default=None)
    challenger: Field[str | None] = option(inputs.WORDS, "The challenger", default=None)
    challenged: Field[str | None] = option(inputs.WORDS, "The challenged", default=None)
    more: Field[str | None] = option(inputs.WORDS, "Anything else asked for", default=None)
    date: Field[Date | None] = option(inputs.DATE, "The challenge's date", default=None)
    sent: Field[bool | None] = flag("It has been sent", default=None)

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        if not state.character.notice and state.character.rank != ELDER:
            return "A notice is owed only after a challenge for Elder has been won."
        return super().ruled_out(state)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        blank = begun(actor, self.date)
        notice = amended(
            actor.character.notice or blank,
            challenge=self.challenge,
            challenger=self.challenger,
            challenged=self.challenged,
            more=self.more,
            sent=self.sent,
        )
        if self.date:
            notice = replace(notice, due=blank.due, dated=True)
        if self.sent and _missing(notice):
            raise Refusal(f"The notice cannot go without details of {listed(_missing(notice))}.")
        keep(actor, notice)
