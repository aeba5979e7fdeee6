"""What can be done now, under the Disc."""

from ...rules.garou import renown, throws
from ...rules.garou.reminders import reminders
from ...rules.garou.sheet import Challenge, Sheet, Spirit
from ...rules.garou.terms import FORMS, SIGNS
from ...table.grammar import command
from ..kit.box import Box
from ..kit.ui import Action, Ui
from ..kit.widgets import button, tile
from . import items_page, moves, sheet_page, spirits_page
from .column import Choices, Game, menu, numbered
from .look import ICONS

_TILE, _ROW, _GAP = 44, 32, 7
_MOST_OFFERS = 4


def draw(play: Game, ui: Ui, box: Box, foe: Spirit | None) -> float:
    sheet = play.table.state
    if sheet.awaiting:
        return _signs(play, ui, box, sheet.awaiting)
    tiles, offers = play.cached(("actions", foe), lambda: (_tiles(play, foe), _offers(play, sheet)))
    cells = box.grid(len(tiles), 4, _TILE, _GAP)
    for cell, action in zip(cells, tiles, strict=True):
        tile(ui, cell, action)
    if not offers:
        return cells[-1].bottom - box.y
    row = Box(box.x, cells[-1].bottom + _GAP, box.w, _ROW)
    if len(offers) > _MOST_OFFERS:
        rest = offers[_MOST_OFFERS - 1 :]
        offers = [*offers[: _MOST_OFFERS - 1], menu(play, "More…", lambda: rest, "Also on offer")]
    for cell, action in zip(row.columns(max(2, len(offers)), _GAP), offers, strict=False):
        button(ui, cell, action, "chosen")
    return row.bottom - box.y


def _signs(play: Game, ui: Ui, box: Box, challenge: Challenge) -> float:
    whose = "Their" if challenge.first_sign else "Your"
    signs, rest = box.cut_top(56, _GAP)
    for cell, sign in zip(signs.columns(3, _GAP), SIGNS, strict=True):
        action = play.move(sign.title(), command("sign", sign=sign), key=sign[0].upper(), icon=ICONS[sign])
        tile(ui, cell, action, f"{whose} hand")
    no_call = play.why_not(command("call", right="right"))
    others = [
        menu(play, "Call a Negative", lambda: _calls(play), "Your call was…", key="C")._replace(why_not=no_call),
        play.form(
            "They call one",
            "called",
            title="They call a Negative Trait",
            labels={"name": "The Trait", "right": "If the sheet cannot tell"},
            why_not=no_call,
            key="T",
        ),
        play.move("Relent", command("relent"), key="L", hint="Lose without a throw, and keep the bid"),
    ]
    for cell, action in zip(rest.row(0, _ROW).columns(3, _GAP), others, strict=True):
        button(ui, cell, action)
    return 56 + _GAP + _ROW


def _calls(play: Game) -> Choices:
    return [
        play.move("Right: they bid one more", command("call", right="right"), key="R"),
        play.move("Wrong: you bid one more", command("call", right="wrong"), key="W"),
    ]


def _tiles(play: Game, foe: Spirit | None) -> list[Action]:
    if foe:
        attack = moves.attack(play, foe, "Attack", key="A", icon="claw-slashes", hint=f"Attack {foe.name}")
        defend = play.move(
            "Defend", command("defend", name=foe.name), key="D", icon="spectre", hint=f"{foe.name} attacks"
        )
    else:
        attack = spirits_page.new_spirit(play, "Spirit", key="A", icon="spectre", hint="Add a spirit to fight")
        defend = play.move("Simple", command("simple-test"), key="D", icon="hand", hint="A Simple Test")

    def forms() -> Choices:
        return numbered([moves.shift(play, form) for form in FORMS])

    return [
        moves.challenge(play, key="C", icon="fist"),
        attack,
        defend,
        moves.damage(play, key="H", icon="scar-wound"),
        menu(play, "Shift", forms, "Shift to…", key="F", icon="werewolf"),
        menu(play, "Item", lambda: numbered(items_page.usable(play)), "Use an item", key="I", icon="pouch-with-beads"),
        play.move("Action", command("actions"), key="X", icon="sprint", hint="Spend Rage on an extra action"),
        play.move("Turn", command("next", unit="turn"), key="T", icon="hourglass", hint="The next turn"),
    ]


def _offers(play: Game, sheet: Sheet) -> list[Action]:
    offers = [_settle(play, sheet, reminder.verb) for reminder in reminders(sheet) if reminder.verb != "next"]
    if dagger := sheet.effect("pine-dagger"):
        offers.append(items_page.at_work(play, dagger)._replace(label="Strike", icon="", hint="With the Pine Dagger"))
    if (last := sheet.last_throw) and not (last.result == "win" and last.challenge.static):
        label = "They retest" if last.result == "win" else "Retest"
        offers.insert(0, menu(play, label, lambda: _retests(play), "Throw again", key="R", hint="Throw again"))
    return offers


def _retests(play: Game) -> Choices:
    sheet = play.table.state
    result = sheet.last_throw and sheet.last_throw.result
    source = {"source": "The Gift, Merit or other source"}
    mine = [
        *(
            play.move(f"Spend a level of {name}", command("retest", source=name))
            for name in throws.retest_abilities(sheet)
        ),
        play.move("Overbid", command("overbid")),
        play.form(
            "By another source…", "retest", title="Retest", fixed={"other": "on"}, only=["source"], labels=source
        ),
    ]
    theirs = [
        play.form(
            "They retest…",
            "retest",
            fixed={"theirs": "on"},
            only=["source"],
            values={"source": "an Ability"},
            labels=source,
        ),
        play.move("They overbid", command("overbid", theirs="on")),
    ]
    return numbered(theirs if result == "win" else mine if result == "lose" else [*mine, None, *theirs])


def _settle(play: Game, sheet: Sheet, verb: str) -> Action:
    """The action that deals with a reminder."""
    match verb:
        case "rage-heal":
            return play.move("Rage Heal", command(verb), key="G", hint="Spend a Rage to rise")
        case "frenzy-test":
            return moves.frenzy_test(play)._replace(key="Z", hint="Test for frenzy")
        case "frenzy":
            return play.move("End frenzy", command(verb, on="off"))
        case "wake":
            return play.move("Wake", command(verb))
        case "scar":
            number = next(n for n, scar in enumerate(sheet.scars, 1) if scar.kind == "chart" and not scar.text)
            return sheet_page.scar_action(play, number, sheet.scars[number - 1], "Choose a scar")
        case "needs":
            return moves.needs(play, "Check the Rank", sheet.rank, renown.needs(sheet, sheet.rank), sheet.auspice, [])
    return moves.notice(play)
