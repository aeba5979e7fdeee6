"""The card beside the Disc between fights: the panel being read, or the end of the run."""

from collections.abc import Iterator
from itertools import chain, repeat

from ....core.messages import Text, joined, msg, sentences
from ....core.offers import Offer
from ....window.kit import (
    BODY,
    BOLD,
    BUTTON,
    FIELD,
    FILL,
    ICON,
    ITALIC,
    SMALL,
    TITLE,
    Action,
    Box,
    Space,
    Stack,
    Ui,
    area,
    button,
    button_width,
    card,
    keycap,
    scrolling,
    surface,
    tick,
)
from ..offers import Group
from ..queries import explored
from ..rules.atlas import Place
from ..rules.sheet import Sheet
from ..rules.trail import ToggleBookmark, TurnTo
from ..rules.wording import ending_in_words
from .compass import Compass, known_book
from .controls import Controls

OFFER_KEYS = "ABCFILPSZ"  # the letters that mean nothing else between fights


def draw_notice(ui: Ui, box: Box, icon: str, title: Text, words: Text, action: Action | None = None) -> None:
    """A picture, as large as the words under it allow."""
    heights = (TITLE.leading if title else 0, ui.height(words, box.w, ITALIC), FIELD if action else 0)
    picture, name, sentence, foot = box.stack(FILL, *heights)
    if picture.h >= ICON:
        ui.icon(icon, picture, ui.palette.soft)
    ui.text(title, name, TITLE, align="center")
    ui.paragraph(words, sentence, ITALIC, ui.palette.soft, "center")
    if action:
        button(ui, foot.middle(button_width(ui, action) + Space.XL, FIELD), action, "primary")


def first_panel(controls: Controls) -> Action:
    return controls.only(Group.TRAVEL, TurnTo)._replace(id="First panel")


def draw_ending(controls: Controls, ui: Ui, box: Box) -> None:
    sheet = controls.sheet
    known = explored(known_book(controls)) if sheet.panel else None
    if sheet.won:
        words = sentences(msg("You won run {run}!", run=sheet.run), known)
        draw_notice(ui, card(ui, box), "laurels", msg("Eoras lives"), words)
    else:
        words = sentences(msg("Run {run} is over. Your map and notes are kept.", run=sheet.run), known)
        draw_notice(ui, card(ui, box), "tombstone", msg("Eoras is dead"), words)


def draw_panel(controls: Controls, compass: Compass, ui: Ui, box: Box) -> None:
    inner = card(ui, box)
    panel = controls.sheet.panel
    if panel is None:
        advice = msg("Type each panel's number as you turn to it, and you will never lose your place.")
        draw_notice(ui, inner, "open-book", "", advice, first_panel(controls))
        return
    head, body = inner.stack(BUTTON, FILL, gap=Space.XS)
    title = msg("Panel {panel}", panel=panel)
    name, ribbon = head.row(ui.width(title, TITLE), FILL)
    ui.text(title, name, TITLE)
    place = known_book(controls).places.get(panel, Place())
    _draw_ribbon(controls, ui, ribbon, place.bookmarked)
    with scrolling(ui, f"panel {panel}", body, Space.XS) as stack:
        _draw_remembered(controls, compass, stack, place)


def _draw_ribbon(controls: Controls, ui: Ui, box: Box, marked: bool) -> None:
    colors = ui.palette
    action = controls.only(Group.TRAVEL, ToggleBookmark)
    label = msg("Marked") if marked else msg("Bookmark")
    width = ui.width(label, SMALL) + ICON + Space.M
    box = box.cut_right(width if width <= box.w else ICON + Space.S)[0]
    area(ui, box, action._replace(id="Bookmark", hint=action.label))
    words, mark = box.inset(Space.XS, 0).cut_right(ICON)[::-1]
    ui.icon(action.icon, mark, colors.accent if marked else colors.line)
    if words.w > 0:
        ui.text(label, words, SMALL, colors.accent if marked else colors.soft)


def _draw_remembered(controls: Controls, compass: Compass, stack: Stack, place: Place) -> None:
    """What earlier visits left here. Each thing can be had again with one key or one click."""
    colors = stack.ui.palette
    keys: Iterator[str] = chain(OFFER_KEYS, repeat(""))
    for ending in place.endings[-1:]:
        stack.note(ending_in_words(ending), colors.good if ending.won else colors.bad)
    for note in place.notes:
        stack.text(msg("“{note}”", note=note.text), ITALIC, most=2)
    for offer in controls.offers(Group.FIND):
        hint = sentences(offer.detail, msg("(already done in this run)") if offer.marked else None)
        _draw_offer(stack, controls.action(offer)._replace(key=next(keys), hint=hint), offer, "")
    for offer in controls.offers(Group.ROAD):
        ahead = compass.about(offer.command.panel) if isinstance(offer.command, TurnTo) else ""
        remark = joined(filter(None, [offer.detail, ahead]), " · ")
        _draw_offer(stack, controls.action(offer)._replace(key=next(keys)), offer, remark)
    if not stack.height:
        stack.note(msg("Enemies, items, roads and notes from this panel will be waiting here when you come back."))


def _draw_offer(stack: Stack, action: Action, offer: Offer[Sheet], remark: Text) -> None:
    """One that is marked has been done, or taken: it is ticked."""
    ui = stack.ui
    colors = ui.palette
    style = BODY if offer.marked else BOLD
    room = stack.box.inset(Space.S, 0).row(ICON, FILL, ICON)[1].w
    beside = ui.width(action.label, style) + Space.S + ui.width(remark, ITALIC) <= room
    under = 0 if beside else ui.height(remark, room, ITALIC, most=2)
    box = stack.take(BUTTON + under)
    color = surface(ui, box, action)
    head, foot = box.inset(Space.S, 0).cut_top(BUTTON)
    mark, words, cap = head.row(ICON, FILL, ICON)
    if offer.marked:
        tick(ui, mark.center, Space.M, colors.soft)
    else:
        ui.icon(action.icon, mark, colors.good if offer.group == Group.ROAD else colors.accent)
    ui.text(action.label, words, style, color)
    if beside:
        ui.text(remark, words, ITALIC, colors.good, "right")
    else:
        ui.paragraph(remark, foot.row(ICON, FILL, ICON)[1].moved(0, -Space.XS), ITALIC, colors.good, most=2)
    if action.key:
        keycap(ui, cap, action.key)
