"""Fetishes and talens."""

from functools import partial

from ...rules.garou import items
from ...rules.garou.catalogue import KINDS, Kind
from ...rules.garou.reminders import lasting
from ...rules.garou.sheet import Effect, Item
from ...rules.garou.trials import TRIALS
from ...table.grammar import command
from ..kit.box import Box
from ..kit.dialogs import Dialog
from ..kit.ui import Action, Ui
from .column import Choices, Column, Game, menu, quick
from .look import ICONS
from .spirits_page import sidestep


def draw(play: Game, page: Column) -> None:
    sheet = play.table.state
    page.title("Fetishes and Talens", _catalogue(play))
    if sheet.effects:
        page.heading("At Work")
        for effect in sheet.effects:
            shut_out = f"shut out: {', '.join(effect.barred)}" if effect.barred else ""
            page.line(lasting(effect), shut_out, partial(at_work, play, effect))
    page.heading("Carried")
    for item in sheet.items:
        kind = KINDS[item.kind]
        page.entry(
            ICONS[kind.id], kind.name, kind.rating, items.status(sheet, item), kind.text, partial(_item, play, item)
        )
    if not sheet.items:
        page.note("Nothing yet. Gain shows the chapter's 15 fetishes and 4 talens.")
    page.heading("Used on You")
    page.buttons(menu(play, "Caught in the Sands of Sleep", partial(_sands, play), icon=ICONS["sands-of-sleep"]))


def _catalogue(play: Game) -> Action:
    def body(ui: Ui, box: Box) -> float:
        page = Column(ui, box)
        for kind in KINDS.values():
            gain = partial(dialog.closing, ui, quick(play, kind.name, "gain", kind=kind.id))
            page.entry(ICONS[kind.id], kind.name, "", kind.rating, kind.text, gain)
        return page.down

    dialog = Dialog("Gain a fetish or talen", body, 640)
    return Action("Gain", lambda: play.ui.open(dialog), play.ruled_out("gain"), hint="A fetish or talen")


def usable(play: Game) -> Choices:
    """Each item and each power at work, for a menu."""
    sheet = play.table.state
    return [
        *(_item(play, item) for item in sheet.items),
        *(at_work(play, effect) for effect in sheet.effects if _follow_ups(play, KINDS[effect.kind])),
        *([None] if sheet.items else []),
        _catalogue(play),
    ]


def _sands(play: Game) -> Choices:
    return [
        play.move("Spend a Willpower", command("sands", resist="resist"), icon=ICONS["willpower"]),
        play.move("Fall asleep", command("sands", resist="sleep"), icon="night-sleep"),
        play.move("Wake", command("wake")),
    ]


def at_work(play: Game, effect: Effect) -> Action:
    kind = KINDS[effect.kind]
    return menu(play, lasting(effect), partial(_follow_ups, play, kind), kind.name, kind.text, icon=ICONS[kind.id])


def _follow_ups(play: Game, kind: Kind) -> list[Action]:
    """What a working item lets one do next."""
    if kind.id == "key-to-the-umbra":
        return [sidestep(play)]
    if kind.id not in TRIALS:
        return []
    trial, sheet = TRIALS[kind.id], play.table.state
    return [
        play.form(
            "Its test, against anyone…",
            "test",
            title=kind.name,
            fixed={"kind": kind.id},
            labels={
                "who": "Who",
                "vs": f"Their {trial.their.title()} Traits",
                "willing": "A great spirit, willing to lose",
            },
            note="A spirit of the roster needs only its name.",
            button="Begin",
            why_not=play.why_not(command("test", kind=kind.id, vs=0)),
        ),
        *(
            play.move(
                f"Its test, against {spirit.name}", command("test", kind=kind.id, who=spirit.name), icon="spectre"
            )
            for spirit in sheet.spirits[-5:]
        ),
    ]


def _item(play: Game, item: Item) -> Action:
    kind = KINDS[item.kind]
    note = f"{kind.rating}: {items.status(play.table.state, item)}."
    return menu(play, kind.name, partial(_choices, play, item), note=note, icon=ICONS[kind.id])


def _choices(play: Game, item: Item) -> Choices:
    sheet, kind = play.table.state, KINDS[item.kind]
    this = {"kind": kind.id, "id": item.id}
    choices: list[Action | None] = []
    if not (item.attuned or kind.is_talen):
        choices.append(
            play.move(f"Attune: a test against {kind.gnosis}", command("attune", **this), icon="fist", key="T")
        )
    if items.needs_test(sheet, kind):
        test = f"Activate: a test against {items.difficulty(item)}"
        choices.append(play.move(test, command("activate", **this), icon="fist", key="A"))
        choices.append(play.move("Activate, for Gnosis", command("activate", spend="on", **this), icon="moon", key="G"))
    else:
        choices.append(play.move("Activate", command("activate", **this), icon=ICONS[kind.id], key="A"))
    if kind.id == items.POULTICE and sheet.wounds:
        labels = {"wound": "Your wound", "another": "On someone else", "spend": "For Gnosis, no test"}
        why_not = play.why_not(command("activate", **this))
        choices.append(
            play.form(
                "Choose the wound…",
                "activate",
                title=kind.name,
                fixed=this,
                only=list(labels),
                labels=labels,
                why_not=why_not,
            )
        )
    if kind.capacity:
        only = ["count", *([] if kind.untested else ["pool"])]
        choices.append(
            play.form("Store Traits…", "store", fixed=this, only=only, values={"count": 1, "pool": item.holds})
        )
    if kind.id == items.HEART:
        choices.append(play.move("Draw a Trait", command("draw", id=item.id)))
    if kind.id == "wise-bag":
        piece = "lost" if item.piece_lost_at is None else "found"
        choices.append(play.move(f"A piece is {piece}", command("piece", lost=piece, id=item.id)))
    drop = play.move("Give it up", command("drop", **this), icon="trash-can")
    return [*choices, *_follow_ups(play, kind), None, _correction(play, item), drop]


def _correction(play: Game, item: Item) -> Action:
    kind = KINDS[item.kind]
    asked = {
        "charges": kind.charges or kind.capacity,
        "session_uses": item.session_uses,
        "holds": kind.capacity and not kind.untested,
        "attuned": not kind.is_talen,
        "dead": True,
        "ready": kind.recharge_hours or kind.once_a_scene or item.drawn_this_turn,
    }
    return play.form(
        "Correct…",
        "item",
        title=f"Correct {kind.the}",
        fixed={"kind": kind.id, "id": item.id},
        values={name: getattr(item, name) for name in asked if name != "ready"},
        only=[name for name, applies in asked.items() if applies],
        labels={"session_uses": "Uses this session", "ready": "Ready now"},
        button="Save",
    )
