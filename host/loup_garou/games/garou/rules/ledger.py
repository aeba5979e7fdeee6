"""XP, and the ledger of what Renown and XP were won or lost, when and why."""

from copy import replace
from typing import Literal

from ....core.commands import Query
from ....core.fields import Field, option, word
from ....core.moves import Move, Report, Situation
from ....core.records import Event
from ....core.sums import Change, signed
from ....core.values import Value
from . import inputs
from .acting import Actor, Onward
from .pools import ADJUSTS, corrected
from .terms import MOST_POINTS, RENOWN_KINDS, RenownKind
from .world import World

type Account = RenownKind | Literal["xp"]

_ACCOUNTS: tuple[Account, ...] = (*RENOWN_KINDS, "xp")
_ACCOUNT: Value[Account] = inputs.term(_ACCOUNTS, aliases={"honour": "honor"})


class LedgerEntry(Event, frozen=True, tag="ledger"):
    character: int
    account: Account
    amount: int
    session: int
    day: str  # in words, as the clock then had it
    why: str = ""
    permanent: bool = False

    @property
    def what(self) -> str:
        if self.account == "xp":
            return f"{signed(self.amount)} XP"
        return f"{signed(self.amount)} {'permanent' if self.permanent else 'temporary'} {self.account.title()}"

    @property
    def when(self) -> str:
        return f"session {self.session}, {self.day}"

    @property
    def in_words(self) -> str:
        return f"{self.what} ({self.when}){': ' if self.why else ''}{self.why}"


def enter(actor: Actor, account: Account, amount: int, why: str, permanent: bool = False) -> None:
    clock = actor.world.clock
    if amount:
        actor.move.record(LedgerEntry(actor.id, account, amount, clock.session, clock.today, why, permanent))


def bring_forward(actor: Actor) -> None:
    """Open the ledger of a character who comes with Renown or XP."""
    why = "Brought forward"
    for kind, renown in actor.character.renown.items():
        enter(actor, kind, renown.permanent, why, permanent=True)
        enter(actor, kind, renown.temporary, why)
    enter(actor, "xp", actor.character.xp, why)


def entries(situation: Situation[World], character: int) -> list[LedgerEntry]:
    """The latest first."""
    return [entry for entry in situation.events(LedgerEntry) if entry.character == character]


class ChangeXp(Onward, verb="xp", help=f"Award or spend experience. {ADJUSTS}"):
    change: Field[Change] = word(inputs.AMOUNT, "XP")
    why: Field[str] = option(inputs.WORDS, "Why", default="")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        old = actor.character.xp
        new = corrected(self.change, old, MOST_POINTS, "XP")
        actor.character = replace(actor.character, xp=new)
        enter(actor, "xp", new - old, self.why)
        move.say(f"{actor.name} has {new} XP.")


class ShowLedger(Query[World], verb="ledger", help="List the changes to Renown and XP: what, when and why."):
    account: Field[Account | None] = word(_ACCOUNT, "Which", default=None)

    def answer(self, report: Report[World]) -> None:
        every = reversed(entries(report, report.state.present))
        chosen = [entry for entry in every if self.account in (None, entry.account)]
        report.reply["ledger"] = [
            {"what": e.account, "amount": e.amount, "permanent": e.permanent, "when": e.when, "why": e.why}
            for e in chosen
        ]
        for entry in chosen:
            report.say(entry.in_words)
        if not chosen:
            report.say(f"The ledger of {report.state.character.name} has no such entry yet.")
