"""Rank, Renown, and the Gifts and rites that hang on them."""

from functools import partial

from ...rules.garou import renown
from ...rules.garou.sheet import Gift, Sheet
from ...rules.garou.terms import ELDER, RANKS, RENOWN_KINDS, RenownKind
from ...rules.words import listed
from ...table.games.garou.reading import gift_note
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BODY, BOLD, CAPS, ITALIC, SMALL
from ..kit.ui import Action, Ui
from ..kit.widgets import area, button, surface
from . import moves
from .column import Choices, Column, Game, adjuster, menu, quick


def draw(play: Game, page: Column) -> None:
    sheet, ui = play.table.state, page.ui
    page.title("Rank and Renown", _rank_up(play, sheet))
    page.down += 8
    for rank, cell in enumerate(page.take(54, 8).columns(len(RANKS), 6)):
        current = rank == sheet.rank
        surface(
            ui,
            cell,
            ui.control(cell, quick(play, RANKS[rank], "rank", rank=rank)._replace(hint="Set the Rank")),
            current,
        )
        ui.text(str(rank), cell.row(5, 24), BOLD.at(22), ui.palette.accent if current else ui.palette.soft, "center")
        ui.text(RANKS[rank], cell.row(29, 20), BOLD.at(15) if current else SMALL, None, "center")
    if sheet.rank < ELDER:
        page.note(_next_rank(sheet))
    if sheet.rank_in_doubt:
        page.note(renown.rank_question(sheet), ui.palette.bad)
    page.heading("Renown", f"{sheet.converted} of {renown.MONTHLY_LIMITS[sheet.approval]} made permanent this month")
    for cell, kind in zip(page.take(148).columns(3, 8), RENOWN_KINDS, strict=True):
        _renown(play, ui, cell, sheet, kind)
    if sheet.notice or sheet.rank == ELDER:
        page.heading("Elder Notice", "", moves.notice(play, "Write it"))
        page.note(renown.notice_status(sheet, sheet.notice) if sheet.notice else "None is being kept.")
        for part in renown.notice_contents(sheet.notice):
            page.note(part, ui.palette.ink)
    page.heading(
        "Gifts and Rites",
        "",
        *(play.form(f"+ {kind}", kind.lower(), title=f"A new {kind}") for kind in ("Gift", "Rite")),
    )
    for gift in sheet.gifts:
        page.line(
            gift.name,
            gift_note(sheet, gift),
            partial(_gift, play, gift),
            ui.palette.bad if gift.rank > sheet.rank else None,
        )
    if not sheet.gifts:
        page.note("None yet. Using one above your Rank puts Renown at risk.")


def _next_rank(sheet: Sheet) -> str:
    rank = sheet.rank + 1
    if not renown.needs(sheet, rank):
        return f"What {RANKS[rank]} needs is not in the table yet. Rank up asks for it."
    lacking = renown.shortfall(sheet, rank)
    return f"{RANKS[rank]} needs {listed(lacking)} more." if lacking else f"There is Renown enough for {RANKS[rank]}."


def _rank_up(play: Game, sheet: Sheet) -> Action:
    if sheet.rank == ELDER or renown.needs(sheet, sheet.rank + 1):
        return play.move("Rank up", command("rank-up"), hint="A challenge for the next Rank is won")
    note = "Ask the Storyteller what permanent Renown it needs: that will be remembered."
    return play.form(
        "Rank up", "rank-up", title=f"Rise to {RANKS[sheet.rank + 1]}", labels={"total": "In all"}, note=note
    )


def _renown(play: Game, ui: Ui, box: Box, sheet: Sheet, kind: RenownKind) -> None:
    has, name, colors = sheet.renown[kind], kind.title(), ui.palette
    ui.plate(box, None, colors.line)
    top, rest = box.inset(10, 8).cut_top(58, 4)
    note = (
        "A sign adjusts, and a bare number sets. Losing permanent Renown can cost a Rank. "
        "A change sought from outside the sept goes through this character's Storyteller."
    )
    area(ui, top.inset(-4, 0), play.form(name, "renown", fixed={"kind": kind}, labels={"change": "Renown"}, note=note))
    ui.text(name, top.row(2, 18), CAPS.at(14), colors.accent)
    used = ui.text(str(has.permanent), top.row(22, 34), BOLD.at(30))
    ui.text("permanent", top.row(26, 32).cut_left(used, 8)[1], ITALIC, colors.soft)
    steps, count = rest.row(0, 30).cut_right(56, 4)
    ui.text(f"{has.temporary:,} temp.", count, BODY)
    adjuster(ui, steps, play, name, "renown", kind=kind)
    convert = play.move(f"Convert {name}", command("convert", kind=kind), hint="Make one permanent")
    if convert.why_not and not play.why_not(command("convert", kind=kind, approval="top")):
        convert = play.form(convert.label, "convert", fixed={"kind": kind}, note=convert.why_not, button="Convert")
    button(ui, rest.cut_bottom(30)[0], convert, text="Convert")


def _gift(play: Game, gift: Gift) -> Action:
    def choices() -> Choices:
        return [
            play.move("Use it", command("invoke", name=gift.name), icon="magic-swirl"),
            play.form("Change its Rank…", gift.kind, fixed={"name": gift.name}, values={"rank": gift.rank}),
            play.move("Take it off the sheet", command("forget", name=gift.name), icon="trash-can"),
        ]

    return menu(play, gift.name, choices, note=f"{gift_note(play.table.state, gift)}.")
