"""Renown, Rank, and the Gifts and rites that a Rank allows."""

from typing import Literal

from msgspec.structs import replace

from ..moves import Refusal
from ..sums import Change
from ..words import listed
from . import base, named, storyteller
from .pools import corrected
from .sheet import Gift, Notice, Renown, Sheet, Turn
from .terms import ELDER, MOST_TRAITS, RANKS, Approval, Auspice, RenownKind

MOST_TEMPORARY = 999_999
MONTHLY_LIMITS: dict[Approval, int] = {"low": 1, "mid": 1, "high": 2, "top": 3}
NOTICE_PARTS = ("challenge", "challenger", "challenged")


def rank_name(rank: int) -> str:
    return f"Rank {rank} ({RANKS[rank]})"


def needs(sheet: Sheet, rank: int, auspice: Auspice | None = None) -> dict[str, int]:
    """What the table says that a Rank takes, by default for the character's auspice: empty if it does not say."""
    rows = {kind: base.need_name(auspice or sheet.auspice, rank, kind) for kind in base.NEEDS}
    return {kind: int(sheet.base[row]) for kind, row in rows.items() if row in sheet.base}


def shortfall(sheet: Sheet, rank: int) -> list[str]:
    has = {str(kind): renown.permanent for kind, renown in sheet.renown.items()}
    has["total"] = sum(has.values())
    return in_words({kind: needed - has[kind] for kind, needed in needs(sheet, rank).items() if needed > has[kind]})


def in_words(amounts: dict[str, int]) -> list[str]:
    return [f"{amount} {'Renown in all' if kind == 'total' else kind.title()}" for kind, amount in amounts.items()]


def _put(move: Turn, kind: RenownKind, renown: Renown) -> None:
    move.set(renown={**move.state.renown, kind: renown})
    move.say(f"{kind.title()}: {renown.permanent} permanent, {renown.temporary} temporary.")


def change(move: Turn, kind: RenownKind, change: Change, permanent: bool = False) -> None:
    old = move.state.renown[kind]
    if not permanent:
        temporary = corrected(change, old.temporary, MOST_TEMPORARY, f"Temporary {kind.title()}")
        _put(move, kind, replace(old, temporary=temporary))
        return
    now = corrected(change, old.permanent, MOST_TRAITS, f"Permanent {kind.title()}")
    _put(move, kind, replace(old, permanent=now))
    if now < old.permanent:
        review_rank(move)


def convert(move: Turn, kind: RenownKind, approval: Approval | None = None) -> None:
    sheet = move.state
    old, price, approval = sheet.renown[kind], sheet.number("renown exchange"), approval or sheet.approval
    if sheet.converted >= MONTHLY_LIMITS[approval]:
        higher = [level for level, limit in MONTHLY_LIMITS.items() if limit > sheet.converted]
        more = f"Another needs {higher[0].title()} Approval." if higher else "No approval allows more."
        raise Refusal(f"{sheet.converted} Renown became permanent this month. {more}")
    if old.temporary < price:
        raise Refusal(f"One permanent {kind.title()} takes {price} temporary, and there are {old.temporary}.")
    move.set(converted=sheet.converted + 1, approval=approval)
    move.say(f"Conversion {sheet.converted + 1} of {MONTHLY_LIMITS[approval]} this month, for {price} temporary.")
    permanent = corrected(Change(1, True), old.permanent, MOST_TRAITS, f"Permanent {kind.title()}")
    _put(move, kind, Renown(permanent, old.temporary - price))


def review_rank(move: Turn) -> None:
    """After a loss, go down to a Rank that the Renown still holds, or that the table is silent on."""
    rank = move.state.rank
    while rank and shortfall(move.state, rank):
        rank -= 1
    if rank != move.state.rank:
        move.say(f"{rank_name(move.state.rank)} needs {listed(shortfall(move.state, move.state.rank))} more.")
        set_rank(move, rank)
    move.set(rank_in_doubt=bool(rank) and not needs(move.state, rank))
    if move.state.rank_in_doubt:
        move.say(rank_question(move.state), "ask")


def rank_question(sheet: Sheet) -> str:
    return f"Renown was lost. Ask the Storyteller what {rank_name(sheet.rank)} needs, to see whether it stands."


def _remember_needs(move: Turn, rank: int, amounts: dict[str, int], auspice: Auspice | None = None) -> None:
    sheet = move.state
    rows = {base.need_name(auspice or sheet.auspice, rank, kind): amount for kind, amount in amounts.items()}
    storyteller.edit(move, [(base.row_named(sheet.base, row), amount) for row, amount in rows.items()])
    if not needs(move.state, rank, auspice):
        raise Refusal(
            f"The table does not say what {rank_name(rank)} needs. Ask the Storyteller, and give it as "
            "glory=N honor=N wisdom=N or total=N: it will be remembered."
        )


def enter_needs(move: Turn, rank: int, auspice: Auspice | None = None, **amounts: int) -> None:
    _remember_needs(move, rank, amounts, auspice)
    move.say(f"{rank_name(rank)} needs {listed(in_words(needs(move.state, rank, auspice)))}.")
    if move.state.rank_in_doubt:
        review_rank(move)


def above_rank(sheet: Sheet) -> list[Gift]:
    return [gift for gift in sheet.gifts if gift.rank > sheet.rank]


def set_rank(move: Turn, rank: int) -> None:
    rose = rank > move.state.rank
    move.set(rank=rank, rank_in_doubt=False)
    move.say(f"{move.state.name} is now of {rank_name(rank)}.", "level" if rose else "")
    if risky := above_rank(move.state):
        move.say(f"Above this Rank, and a risk to Renown if used: {listed(gift.name for gift in risky)}.", "ask")


def rank_up(move: Turn, **amounts: int) -> None:
    """A challenge for the next Rank has been won."""
    rank = move.state.rank + 1
    if rank > ELDER:
        raise Refusal("There is no Rank above Elder here.")
    _remember_needs(move, rank, amounts)
    if lacking := shortfall(move.state, rank):
        raise Refusal(f"{rank_name(rank)} needs {listed(lacking)} more.")
    set_rank(move, rank)
    if rank == ELDER:
        move.set(notice=None)
        write_notice(move)


def _missing(notice: Notice) -> list[str]:
    return [f"the {part}" for part in NOTICE_PARTS if not getattr(notice, part)]


def notice_status(sheet: Sheet, notice: Notice) -> str:
    if notice.sent:
        return "The Elder notice has been sent."
    due = notice.due.in_words(sheet.clock.dated)
    when = f"was due by {due}, and is late" if sheet.clock.date > notice.due else f"is due by {due}"
    lacks = f" It lacks details of {listed(missing)}." if (missing := _missing(notice)) else ""
    return f"The Elder notice to the High Approval Storyteller {when}.{lacks}"


def notice_contents(notice: Notice | None) -> list[str]:
    parts = {part: getattr(notice, part, "") for part in (*NOTICE_PARTS, "more")}
    return [f"{part.title()}: {text}" for part, text in parts.items() if text]


def write_notice(move: Turn, sent: bool = False, **parts: str) -> None:
    sheet = move.state
    if not sheet.notice and sheet.rank != ELDER:
        raise Refusal("A notice is owed only after a challenge for Elder has been won.")
    notice = replace(sheet.notice or Notice(sheet.clock.date.months_later(1), challenger=sheet.name), **parts)
    if sent and (missing := _missing(notice)):
        raise Refusal(f"The notice cannot go without details of {listed(missing)}.")
    move.set(notice=(notice := replace(notice, sent=sent or notice.sent)))
    move.say(notice_status(sheet, notice), "ask")


def after_days(move: Turn, new_month: bool) -> None:
    if new_month:
        move.set(converted=0, approval="low")
        move.say("A new month: Renown can be made permanent again.")
    if (notice := move.state.notice) and not notice.sent:
        move.say(notice_status(move.state, notice), "ask")


def learn(move: Turn, kind: Literal["gift", "rite"], name: str, rank: int) -> None:
    move.set(gifts=named.entered(move.state.gifts, Gift(name, rank, kind), "Gifts and rites"))
    move.say(f"{kind.title()}: {name}, of Rank {rank}.")


def forget(move: Turn, name: str) -> None:
    gift = named.find(move.state.gifts, name, "Gift or rite")
    move.set(gifts=named.swapped(move.state.gifts, gift))
    move.say(f"{gift.name} is off the sheet.")


def invoke(move: Turn, name: str) -> None:
    gift = named.find(move.state.gifts, name, "Gift or rite")
    move.say(f"{move.state.name} uses {gift.name}.")
    if gift in above_rank(move.state):
        move.say(f"It is of Rank {gift.rank}, above {move.state.rank}: the Storyteller may take Renown.", "ask")
