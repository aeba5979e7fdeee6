"""Renown and Rank."""

from collections.abc import Mapping
from copy import replace

from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Change
from . import inputs, ledger, notice, storyteller
from .acting import Actor, Onward
from .character import Character, Renown
from .dates import Date
from .english import listed
from .pools import ADJUSTS, corrected
from .table import NEEDS, RENOWN_EXCHANGE, Need, StorytellersTable, need_row
from .terms import APPROVALS, ELDER, MOST_POINTS, MOST_TRAITS, RANKS, Approval, Auspice, RenownKind
from .world import World

MONTHLY_LIMITS: dict[Approval, int] = {"low": 1, "mid": 1, "high": 2, "top": 3}


def rank_name(rank: int) -> str:
    return f"Rank {rank} ({RANKS[rank]})"


def needs(table: StorytellersTable, auspice: Auspice, rank: int) -> dict[Need, int]:
    """What the table says that a Rank takes: empty if it does not say."""
    rows = {need: need_row(auspice, rank, need) for need in NEEDS}
    return {need: table.number(row) for need, row in rows.items() if table.value(row) is not None}


def shortfall(character: Character, table: StorytellersTable, rank: int) -> list[str]:
    has: dict[Need, int] = {kind: renown.permanent for kind, renown in character.renown.items()}
    has["total"] = sum(has.values())
    needed = needs(table, character.auspice, rank)
    return in_words({need: amount - has[need] for need, amount in needed.items() if amount > has[need]})


def in_words(amounts: Mapping[Need, int]) -> list[str]:
    return [f"{amount} {'Renown in all' if need == 'total' else need.title()}" for need, amount in amounts.items()]


def rank_question(character: Character) -> str:
    return f"Renown was lost. Ask the Storyteller what {rank_name(character.rank)} needs, to see whether it stands."


def _put(actor: Actor, kind: RenownKind, new: Renown, why: str) -> None:
    old = actor.character.renown[kind]
    actor.character = replace(actor.character, renown={**actor.character.renown, kind: new})
    ledger.enter(actor, kind, new.temporary - old.temporary, why)
    ledger.enter(actor, kind, new.permanent - old.permanent, why, permanent=True)
    actor.tell(f"{kind.title()} is {new.permanent} permanent, {new.temporary} temporary.")


def _set_rank(actor: Actor, rank: int) -> None:
    cue = Cue.LEVEL if rank > actor.character.rank else Cue.NONE
    actor.character = replace(actor.character, rank=rank, rank_in_doubt=False)
    actor.say(f"{actor.name} is now of {rank_name(rank)}.", cue)
    if risky := [gift.name for gift in actor.character.gifts if gift.rank > rank]:
        actor.say(f"Above this Rank, and a risk to Renown if used: {listed(risky)}.", Cue.ASK)


def _review_rank(actor: Actor) -> None:
    """After a loss, go down to a Rank that the Renown still holds, or that the table is silent on."""
    character = actor.character
    rank = character.rank
    while rank and shortfall(character, actor.table, rank):
        rank -= 1
    if rank != character.rank:
        lacking = shortfall(character, actor.table, character.rank)
        actor.tell(f"{rank_name(character.rank)} needs {listed(lacking)} more.")
        _set_rank(actor, rank)
    in_doubt = bool(rank) and not needs(actor.table, character.auspice, rank)
    actor.character = replace(actor.character, rank_in_doubt=in_doubt)
    if in_doubt:
        actor.tell(rank_question(actor.character), Cue.ASK)


class ChangeRenown(Onward, verb="renown", help=f"Change temporary or permanent Renown. {ADJUSTS}"):
    kind: Field[RenownKind] = word(inputs.RENOWN, "The kind of Renown")
    change: Field[Change] = word(inputs.AMOUNT, "Renown")
    why: Field[str] = option(inputs.WORDS, "Why", default="")
    permanent: Field[bool] = flag("Permanent", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        old = actor.character.renown[self.kind]
        name = self.kind.title()
        if self.permanent:
            new = replace(old, permanent=corrected(self.change, old.permanent, MOST_TRAITS, f"Permanent {name}"))
        else:
            new = replace(old, temporary=corrected(self.change, old.temporary, MOST_POINTS, f"Temporary {name}"))
        _put(actor, self.kind, new, self.why)
        if new.permanent < old.permanent:
            _review_rank(actor)


class Convert(Onward, verb="convert", help="Make one Renown permanent, within the month's limit."):
    kind: Field[RenownKind] = word(inputs.RENOWN, "The kind of Renown")
    approval: Field[Approval | None] = option(inputs.term(APPROVALS), "Approval", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        converted = actor.character.converted
        approval = self.approval or actor.character.approval
        if converted >= MONTHLY_LIMITS[approval]:
            higher = [level for level, limit in MONTHLY_LIMITS.items() if limit > converted]
            more = f"Another needs {higher[0].title()} Approval." if higher else "No approval allows more."
            raise Refusal(f"{converted} Renown became permanent this month. {more}")
        old = actor.character.renown[self.kind]
        price = actor.table.number(RENOWN_EXCHANGE)
        if old.temporary < price:
            raise Refusal(f"One permanent {self.kind.title()} takes {price} temporary, and there are {old.temporary}.")
        permanent = corrected(Change(1, relative=True), old.permanent, MOST_TRAITS, f"Permanent {self.kind.title()}")
        actor.character = replace(actor.character, converted=converted + 1, approval=approval)
        move.say(f"Conversion {converted + 1} of {MONTHLY_LIMITS[approval]} this month, for {price} temporary.")
        _put(actor, self.kind, Renown(permanent, old.temporary - price), "Converted")


class GivesNeeds(Onward):
    glory: Field[int | None] = option(inputs.RATING, "Glory", default=None)
    honor: Field[int | None] = option(inputs.RATING, "Honor", default=None)
    wisdom: Field[int | None] = option(inputs.RATING, "Wisdom", default=None)
    total: Field[int | None] = option(inputs.RATING, "In all", default=None)

    def remember(self, move: Move[World], auspice: Auspice, rank: int) -> None:
        given = zip(NEEDS, (self.glory, self.honor, self.wisdom, self.total), strict=True)
        edits = [(need_row(auspice, rank, need), amount) for need, amount in given if amount is not None]
        storyteller.edit(move, edits)
        if not needs(move.state.table, auspice, rank):
            raise Refusal(
                f"The table does not say what {rank_name(rank)} needs. Ask the Storyteller, and give it as "
                "glory=N honor=N wisdom=N or total=N: it will be remembered."
            )


class EnterNeeds(GivesNeeds, verb="needs", help="Say what a Rank needs, for this or another auspice."):
    rank: Field[int] = word(inputs.EARNED_RANK, "Rank")
    auspice: Field[Auspice | None] = option(inputs.AUSPICE, "Auspice", default=None)

    def apply(self, move: Move[World]) -> None:
        auspice = self.auspice or move.state.character.auspice
        self.remember(move, auspice, self.rank)
        move.say(f"{rank_name(self.rank)} needs {listed(in_words(needs(move.state.table, auspice, self.rank)))}.")
        for character in move.state.cast:
            if character.rank_in_doubt and character.auspice == auspice:
                _review_rank(Actor(move, character.id))


class RankUp(GivesNeeds, verb="rank-up", help="Record a challenge won for the next Rank. Its needs are remembered."):
    date: Field[Date | None] = option(inputs.DATE, "The challenge's date", default=None)

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        if state.character.rank == ELDER:
            return "There is no Rank above Elder here."
        return super().ruled_out(state)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        rank = actor.character.rank + 1
        self.remember(move, actor.character.auspice, rank)
        if lacking := shortfall(actor.character, actor.table, rank):
            raise Refusal(f"{rank_name(rank)} needs {listed(lacking)} more.")
        _set_rank(actor, rank)
        if rank == ELDER:
            notice.keep(actor, notice.begun(actor, self.date))


class SetRank(Onward, verb="rank", help="Set the Rank, by its number or its name."):
    rank: Field[int] = word(inputs.RANK, "Rank")

    def apply(self, move: Move[World]) -> None:
        _set_rank(Actor(move), self.rank)
