"""The form for each command that takes values. Most need only a title; a few are laid out by hand."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Any

from ....core.commands import Command
from ....core.fields import Field
from ....core.messages import Text, joined, msg
from ....core.offers import Unfilled
from ....core.refusals import Refusal
from ....window.command_form import FormOptions, command_form, input_for
from ....window.controller import Controller
from ....window.kit import Action, Form, Input
from ..offers.sheet import for_counter
from ..practice.commands import NewRun, captions, page
from ..rules.companions import Befriend
from ..rules.corrections import CorrectGold, CorrectHp, Correction, CorrectMp, CorrectXp, Count
from ..rules.enemies import CorrectEnemy, MakeException, StartFight
from ..rules.growth import CountSquares, Quest, Riddle
from ..rules.items import Buy, CorrectItem, Take
from ..rules.mapping import NoteRoad
from ..rules.pools import Despair
from ..rules.returning import Rewind
from ..rules.runs import Retitle
from ..rules.sheet import LEVELS, Sheet
from ..rules.things import Slot
from ..rules.trail import Jump, TurnTo
from ..rules.wording import SLOT_LOOKS

_WAYS = {"gain": msg("Gain"), "lose": msg("Lose"), "set": msg("Set to")}
_SIGNS = {"gain": "+", "lose": "-", "set": ""}
_USUALLY_GAINED = (CorrectHp, CorrectMp, CorrectGold, CorrectXp)

_EXCEPTIONS: list[Field[Any]] = [field for field in MakeException.fields if field is not MakeException.clear]
_BONUSES: list[Field[Any]] = [Take.strength, Take.defense]
_ON_USE: list[Field[Any]] = [Take.hp, Take.mp, Take.damage, Take.uses]

_OPTIONS: dict[type[Command[Sheet]], FormOptions] = {
    TurnTo: {"button": msg("Go")},
    Jump: {"button": msg("Go"), "note": msg("No road is drawn on the map.")},
    Rewind: {"note": msg("The sheet goes back to how it was there. Your map and notes are kept.")},
    NoteRoad: {
        "title": msg("A road to try later"),
        "only": [NoteRoad.end, NoteRoad.note],
        "labels": {NoteRoad.note: msg("Note, if you like")},
        "note": msg("Seen a number that you are not turning to now? The map will remember it."),
        "button": msg("Save"),
    },
    StartFight: {
        "title": msg("An enemy"),
        "only": [StartFight.hp, StartFight.strength, StartFight.loot, StartFight.xp, StartFight.name, *_EXCEPTIONS],
        "labels": {StartFight.name: msg("Name, if you like")},
        "note": msg("Type its four numbers with spaces between them, then press Enter."),
        "button": msg("Start the fight"),
    },
    CorrectEnemy: {
        "title": msg("Correct the enemy"),
        "only": [
            CorrectEnemy.full_hp,
            CorrectEnemy.strength,
            CorrectEnemy.loot,
            CorrectEnemy.xp,
            CorrectEnemy.name,
            CorrectEnemy.hp,
        ],
        "note": msg("If you change its full Hit Points, the damage that you have dealt still counts."),
    },
    MakeException: {"title": msg("Special rules for this fight")},
    Despair: {"note": msg("With 0 and 0, Eoras swaps points only when he has no other choice.")},
    Riddle: {"title": msg("Riddle solved")},
    Quest: {"title": msg("Quest done")},
    CorrectItem: {
        "title": msg("Correct the item"),
        "only": [CorrectItem.rename, *_BONUSES, CorrectItem.count, *_ON_USE, CorrectItem.lasts, CorrectItem.slot],
        "blanks": [field.of(0) for field in (*_BONUSES, Take.hp, Take.mp, Take.damage)],
    },
    Befriend: {"labels": {Befriend.needs: msg("The spin needed, if any, as in 4-6")}},
    Count: {
        "labels": {Count.change: msg("It starts at")},
        "note": msg("For anything else that the book asks you to count, such as days or arrows."),
    },
    Retitle: {"note": msg("A title or nickname, as in “Eoras, Darkstalker”."), "button": msg("Save")},
    NewRun: {
        "note": msg("Eoras starts again from the beginning. Your map, your notes and this run's last sheet are kept."),
        "button": msg("Set out"),
    },
}


def ask(controller: Controller[Sheet], title: Text, unfilled: Unfilled[Sheet], *others: Action) -> None:
    """`others` are more buttons."""
    if unfilled.kind is CountSquares:
        _ask_for_squares(controller)
        return
    form = _form(controller, title, unfilled, others)
    form.note = _copied_from_the_comic(controller.state, unfilled.kind) or form.note
    form.show(controller.ui)


def _form(controller: Controller[Sheet], title: Text, unfilled: Unfilled[Sheet], others: Sequence[Action]) -> Form:
    kind = unfilled.kind
    sheet = controller.state
    if kind is Take:
        return _item_form(controller, unfilled)
    if issubclass(kind, Correction):
        way = "gain" if kind in _USUALLY_GAINED else "set"
        return _change_form(controller, title, kind.present(sheet), way, unfilled, kind.change)
    if kind is Count and unfilled.fixed:
        counter = next(each for each in sheet.counters if Count.name.of(each.name) in unfilled.fixed)
        drop = controller.offered(for_counter(counter)[-1])
        return _change_form(controller, title, counter.number, "gain", unfilled, Count.change, drop)
    options: FormOptions = {"title": title, "others": others, **_OPTIONS.get(kind, {})}
    return command_form(unfilled, controller.submit, **options)


def _copied_from_the_comic(sheet: Sheet, kind: type[Command[Sheet]]) -> Text:
    """A form covers the practice panel whose numbers it asks for."""
    comic = page(sheet)
    if not comic:
        return ""
    kinds = (Take, Buy) if kind is Take else (kind,)
    entries = tuple(entry for entry in comic.to_enter if isinstance(entry, kinds))
    printed = joined(captions(comic._replace(to_enter=entries)))
    return msg("The comic says: {numbers}", numbers=printed) if printed else ""


def _send(controller: Controller[Sheet], read: Callable[[], Command[Sheet]]) -> Text | None:
    """Make a form's move. Returns what is wrong with it."""
    try:
        return controller.submit(read())
    except Refusal as refusal:
        return refusal.reason


def _change_form(
    controller: Controller[Sheet],
    name: Text,
    present: int,
    usual_way: str,
    unfilled: Unfilled[Sheet],
    change: Field[Any],
    *others: Action,
) -> Form:
    amount = Input("amount", msg("Amount"), "number", required=True, placeholder=msg("Type −2 to lose 2"), signed=True)
    way = Input("way", msg("Change"), "choice", usual_way, required=True, choices=_WAYS)

    def submit(typed: Mapping[str, str]) -> Text | None:
        text = typed.get(amount.name, "").strip()
        sign = _SIGNS[typed[way.name]] if text[:1].isdigit() else ""
        return _send(controller, lambda: unfilled.fill({change: sign + text}))

    return Form(msg("{what}: {number:,}", what=name, number=present), [amount, way], submit, others=others)


def _item_form(controller: Controller[Sheet], unfilled: Unfilled[Sheet]) -> Form:
    """With a price, the item is bought. One that is for a slot goes straight on, and needs few fields."""
    slot = next((slot for slot in SLOT_LOOKS if Take.slot.of(slot) in unfilled.suggested), None)
    fields: list[Field[Any]]
    if slot:
        title = msg("{slot}: take one and wear it", slot=SLOT_LOOKS[slot].name)
        fields = [Take.name, *_likeliest_first(slot), Buy.price]
        note: Text = ""
    else:
        title = msg("Take or buy an item")
        fields = [Take.name, *_ON_USE, *_BONUSES, Take.count, Buy.price, Take.lasts, Take.slot, Take.equipped]
        note = msg("Only the name is needed. If a spin decides the HP or MP, type “spin” there.")

    def submit(typed: Mapping[str, str]) -> Text | None:
        kind = Buy if Buy.price.name in typed else Take
        texts = {field: typed.get(field.name, "") for field in fields}
        return _send(controller, lambda: kind.from_text(texts, *unfilled.suggested))

    price = input_for(Buy.price, label=msg("Price, if bought"))._replace(required=False)
    inputs = [price if field is Buy.price else input_for(field) for field in fields]
    return Form(title, inputs, submit, msg("Take"), note)


def _likeliest_first(slot: Slot) -> list[Field[Any]]:
    return _BONUSES if slot == "weapon" else _BONUSES[::-1]


def _ask_for_squares(controller: Controller[Sheet]) -> None:
    """All ten sections, as far as the player has counted them."""
    levels = [str(level) for level in range(1, LEVELS + 1)]
    known = dict(zip(levels, map(str, controller.state.squares), strict=False))

    def submit(typed: Mapping[str, str]) -> Text | None:
        counts = [typed[level] for level in takewhile(typed.__contains__, levels)]
        if len(counts) < max(1, len(typed), len(known)):
            return msg("The squares of level {level} are missing.", level=len(counts) + 1)
        for count in counts:
            if len(count.replace(",", " ").replace(";", " ").split()) > 1:
                return msg('Each level takes one number, not "{text}".', text=count)
        return _send(controller, lambda: CountSquares.from_text({CountSquares.squares: " ".join(counts)}))

    inputs = [Input(level, msg("Level {level}", level=level), "number", known.get(level, "")) for level in levels]
    note = msg("Count the squares in each Experience section of your printed sheet. Later levels can wait.")
    form = Form(msg("XP squares"), inputs, submit, msg("Save"), note)
    first_blank = levels[min(len(known), LEVELS - 1)]
    controller.ui.open(form, form.fields[first_blank].id)
