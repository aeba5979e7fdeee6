"""Rank, Renown, XP, and their ledger."""

from ....window.kit import (
    BOLD,
    BUTTON,
    CAPS,
    CHIP,
    FILL,
    ITALIC,
    LARGE,
    SMALL,
    STEPPER,
    TILE,
    TITLE,
    Box,
    Space,
    Stack,
    Ui,
    area,
    button,
    stepper,
    surface,
)
from ..offers import sheet, standing
from ..rules import ledger, notice, renown
from ..rules.english import listed
from ..rules.renown import ChangeRenown, SetRank
from ..rules.terms import ELDER, RANKS, RENOWN_KINDS, RenownKind
from ..rules.world import World
from .controls import Troupe, action, link, whose

_RENOWN_TILE = 148


def draw(troupe: Troupe, stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    character = world.character
    stack.title("Rank and Renown", action(troupe, standing.rank_up(world)), whose(world))
    for rank, cell in enumerate(stack.take(TILE).columns(len(RANKS), Space.XS)):
        _rank(troupe, ui, cell, rank)
    stack.note(_next_rank(world))
    if character.rank_in_doubt:
        stack.note(renown.rank_question(character), ui.palette.bad)
    limit = renown.MONTHLY_LIMITS[character.approval]
    stack.heading("Renown", f"{character.converted} of {limit} made permanent this month")
    for cell, kind in zip(stack.take(_RENOWN_TILE).columns(len(RENOWN_KINDS)), RENOWN_KINDS, strict=True):
        _renown(troupe, ui, cell, kind)
    if character.notice or character.rank == ELDER:
        stack.heading("Elder Notice", "", link(troupe, standing.notice(world), "Write it"))
        stack.note(notice.status(character.notice, world.clock) if character.notice else "None is being kept.")
        for part in notice.contents(character.notice):
            stack.text(part)
    stack.heading("Experience", "", link(troupe, standing.XP))
    stack.text(f"{character.xp:,} XP unspent", LARGE)
    stack.heading("Ledger")
    entries = troupe.cached(ledger.entries, lambda: ledger.entries(troupe.situation, character.id))
    for entry in entries:
        stack.line(f"{entry.what}: {entry.why}" if entry.why else entry.what, entry.when)
    if not entries:
        stack.note("Each change to Renown or XP is written here, with when and why.")


def _rank(troupe: Troupe, ui: Ui, box: Box, rank: int) -> None:
    is_present = rank == troupe.state.character.rank
    surface(ui, box, troupe.untried(RANKS[rank], SetRank(rank=rank), hint="Set the Rank"), is_present)
    number, name = box.inset(Space.XS).stack(FILL, BOLD.leading, gap=0)
    ui.text(str(rank), number, LARGE, ui.palette.accent if is_present else ui.palette.soft, "center")
    ui.text(RANKS[rank], name, BOLD if is_present else SMALL, None, "center")


def _next_rank(world: World) -> str:
    character = world.character
    rank = character.rank + 1
    if rank > ELDER:
        return ""
    if not renown.needs(world.table, character.auspice, rank):
        return f"What {RANKS[rank]} needs is not in the table yet. Rank up asks for it."
    lacking = renown.shortfall(character, world.table, rank)
    return f"{RANKS[rank]} needs {listed(lacking)} more." if lacking else f"There is Renown enough for {RANKS[rank]}."


def _renown(troupe: Troupe, ui: Ui, box: Box, kind: RenownKind) -> None:
    has = troupe.state.character.renown[kind]
    name = kind.title()
    colors = ui.palette
    ui.plate(box, None, colors.line)
    top, middle, bottom = box.inset(Space.S).stack(FILL, CHIP, BUTTON, gap=Space.XS)
    area(ui, top.inset(-Space.XS, 0), action(troupe, standing.change_renown(kind, permanent=True)))
    heading, permanent = top.stack(CAPS.leading, FILL, gap=0)
    number, word = permanent.row(ui.width(str(has.permanent), TITLE), FILL)
    ui.text(name, heading, CAPS, colors.accent)
    ui.text(str(has.permanent), number, TITLE)
    ui.text("permanent", word, ITALIC, colors.soft)
    temporary, steps = middle.row(FILL, STEPPER)
    area(ui, temporary.inset(-Space.XS, 0), action(troupe, standing.change_renown(kind, permanent=False)))
    ui.text(f"{has.temporary:,} temp.", temporary)
    less = troupe.move(f"Less {name}", ChangeRenown(kind=kind, change=sheet.ONE_LESS))
    more = troupe.move(f"More {name}", ChangeRenown(kind=kind, change=sheet.ONE_MORE))
    stepper(ui, steps, less, more)
    button(ui, bottom, action(troupe, standing.convert(troupe.state, kind)), text="Convert")
