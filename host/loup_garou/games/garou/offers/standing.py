"""Renown, Rank, XP and scars."""

from copy import replace

from ....core.fields import Given
from ....core.offers import Offer
from ..rules import renown
from ..rules.ledger import ChangeXp
from ..rules.notice import WriteNotice
from ..rules.pools import ADJUSTS
from ..rules.renown import ChangeRenown, Convert, EnterNeeds, RankUp
from ..rules.scars import AddScar, DescribeScar, RemoveScar
from ..rules.table import SCAR
from ..rules.terms import ELDER, RANKS, Auspice, RenownKind
from ..rules.world import World
from .building import Choice, as_they_stand, asking

XP = Offer("Award or spend XP", asking(ChangeXp, *ChangeXp.fields), hint=ADJUSTS)
ADD_SCAR = Offer("+ Scar", asking(AddScar, AddScar.text), detail="Add a scar")

_NEEDS = (RankUp.glory, RankUp.honor, RankUp.wisdom, RankUp.total)
_LOSS = "Losing permanent Renown can cost a Rank. A change sought from outside the sept goes through the Storyteller."


def change_renown(kind: RenownKind, permanent: bool) -> Choice:
    fixed = [ChangeRenown.kind.of(kind), ChangeRenown.permanent.of(permanent)]
    unfilled = asking(ChangeRenown, ChangeRenown.change, ChangeRenown.why, fixed=fixed)
    if permanent:
        return Offer(f"Permanent {kind.title()}", unfilled, hint=f"{ADJUSTS} {_LOSS}")
    return Offer(f"Temporary {kind.title()}", unfilled, hint=ADJUSTS)


def convert(world: World, kind: RenownKind) -> Choice:
    """Once the month's limit is reached, a higher approval is asked for."""
    character = world.character
    offer = Offer(f"Convert {kind.title()}", Convert(kind=kind), hint="Make one permanent")
    if not renown.MONTHLY_LIMITS[character.approval] <= character.converted < renown.MONTHLY_LIMITS["top"]:
        return offer
    note = f"{character.converted} became permanent this month. Another needs a higher approval."
    return replace(offer, command=asking(Convert, Convert.approval, fixed=[Convert.kind.of(kind)]), hint=note)


def rank_up(world: World) -> Choice:
    rank = world.character.rank + 1
    is_known = rank > ELDER or renown.needs(world.table, world.character.auspice, rank)
    if is_known and rank != ELDER:
        return Offer("Rank up", RankUp(), hint="A challenge for the next Rank is won")
    asked = () if is_known else _NEEDS
    day = (RankUp.date,) if rank == ELDER else ()
    notes = [
        "" if is_known else "Ask the Storyteller what permanent Renown it needs: that will be remembered.",
        "The Elder notice is due a month after the challenge: today, unless you give year-month-day." if day else "",
    ]
    return Offer("Rank up", asking(RankUp, *asked, *day), detail=f"Rise to {RANKS[rank]}", hint=" ".join(notes).strip())


def needs(world: World, auspice: Auspice, rank: int) -> Choice:
    fixed = [EnterNeeds.rank.of(rank), EnterNeeds.auspice.of(auspice)]
    known = [Given(need, amount) for need, amount in renown.needs(world.table, auspice, rank).items()]
    return Offer(
        f"{auspice.title()} {RANKS[rank]}",
        asking(EnterNeeds, *_NEEDS, fixed=fixed, suggested=known),
        detail=f"{auspice.title()}: what {RANKS[rank]} needs",
        hint="Permanent Renown, as the Storyteller gives it. Leave out what does not count.",
    )


def notice(world: World) -> Choice:
    written = world.character.notice
    present = as_they_stand(written, WriteNotice.fields) if written else []
    note = "It is due a month after the challenge, whose date can be given as year-month-day."
    return Offer("Elder notice", asking(WriteNotice, *WriteNotice.fields, present=present), hint=note)


def describe_scar(world: World, number: int) -> Choice:
    scar = world.character.scars[number - 1]
    chart = [row.entry for row in world.table.members(SCAR)] if scar.kind == "chart" else []
    note = f"A name from the chart brings its effect: {', '.join(chart[:12])}." if chart else ""
    unfilled = asking(
        DescribeScar,
        DescribeScar.text,
        fixed=[DescribeScar.number.of(number)],
        present=[DescribeScar.text.of(scar.text)],
    )
    return Offer("Describe it…", unfilled, detail=f"Scar {number}", hint=note)


def for_scar(world: World, number: int) -> list[Choice]:
    chart = world.table.members(SCAR) if world.character.scars[number - 1].kind == "chart" else []
    return [
        *(Offer(row.entry, DescribeScar(number=number, text=row.entry)) for row in chart),
        describe_scar(world, number),
        Offer("Remove", RemoveScar(number=number), icon="trash-can"),
    ]
