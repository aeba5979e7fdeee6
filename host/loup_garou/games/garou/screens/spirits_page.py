"""The roster of spirits, the Gauntlet and caerns."""

from ....window.kit import BOLD, BUTTON, FIELD, FILL, ITALIC, LARGE, SMALL, Box, Space, Stack, Ui, bar, button
from ..offers import spirits as offers
from ..rules import spirits
from ..rules.world import Spirit
from .controls import Troupe, action, link, offers_menu, only_or_menu

_FIGURES = ("Attacks", "Defends", "Mental", "Damage", "Blast", "Freeze", "Armor")
_CARD = 160


def draw(troupe: Troupe, stack: Stack) -> None:
    world = troupe.state
    stack.title("Spirits", action(troupe, offers.ADD))
    sidestep = only_or_menu(troupe, "Cross the Gauntlet", offers.sidesteps(world), icon="magic-portal")
    stack.buttons(sidestep, action(troupe, offers.CAERN))
    stack.heading("Roster")
    for spirit in world.spirits:
        plate = stack.take(_CARD)
        if stack.near(plate):
            _card(troupe, stack.ui, plate, spirit)
    if not world.spirits:
        stack.note("No spirit yet. Give one its Rage, Gnosis and Willpower, and the rest is worked out.")


def _card(troupe: Troupe, ui: Ui, box: Box, spirit: Spirit) -> None:
    colors = ui.palette
    ui.plate(box, colors.card, colors.line)
    head, figures, buttons = box.inset(Space.M, Space.S).stack(LARGE.leading + ITALIC.leading, FILL, BUTTON)
    _head(ui, head, spirit)
    for cell, label, figure in zip(figures.columns(len(_FIGURES), 0), _FIGURES, spirits.figures(spirit), strict=True):
        number, name = cell.stack(FILL, SMALL.leading, gap=0)
        ui.text(str(figure), number, LARGE, None, "center")
        ui.text(label, name, SMALL, colors.soft, "center")
    attack, defend = offers.blows(troupe.state, spirit)
    more = offers_menu(
        troupe,
        f"More for {spirit.name}",
        lambda world: [
            offers.other_challenges(world, spirit),
            offers.charms(world, spirit),
            offers.corrections(spirit),
        ],
        spirit.name,
    )
    actions = {"Attack": link(troupe, attack), "It attacks": link(troupe, defend), "More…": more}
    for cell, (text, each) in zip(buttons.columns(len(actions)), actions.items(), strict=True):
        button(ui, cell, each, text=text)


def _head(ui: Ui, box: Box, spirit: Spirit) -> None:
    colors = ui.palette
    status = spirits.status(spirit)
    mark, words = box.row(FIELD, FILL, gap=Space.M)
    top, under = words.stack(LARGE.leading, FILL, gap=0)
    name, state = top.row(FILL, min(ui.width(status, BOLD), top.w * 0.6))
    ratings, gauge = under.row(FILL, top.w / 4 if spirit.health else 0)
    ui.icon("spectre", mark, colors.soft if spirit.banished or spirits.is_spent(spirit) else colors.magic)
    ui.text(spirit.name, name, LARGE)
    ui.text(status, state, BOLD, colors.bad if spirit.wounds or spirit.banished else colors.soft, "right")
    ui.text(f"{spirit.kind.title()} · {spirits.ratings(spirit)}", ratings, ITALIC, colors.soft)
    if spirit.health:
        bar(ui, gauge.band(Space.S), 1 - spirit.wounds / spirit.health, colors.magic)
