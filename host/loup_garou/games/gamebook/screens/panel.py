"""Between fights: the card of the panel being read, what the game is asking, and the trail."""

from collections.abc import Sequence
from functools import partial

from ...rules.gamebook import atlas, trail
from ...rules.gamebook.fight import UNNAMED
from ...rules.gamebook.sheet import HERO, Sheet
from ...rules.moves import Mark
from ...table.games.gamebook.practice import Page
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BODY, BOLD, CAPS, ITALIC, SMALL
from ..kit.scroll import scroll
from ..kit.ui import Action, Ui
from ..kit.widgets import area, button, button_width, keycap, link, surface
from ..play import Play
from . import story
from .looks import FIND_ICONS

CHOICE_KEYS = "ABC"


def find_in_words(find: Mark) -> str:
    facts = find.details
    if find.kind == "fight":
        return f"{'Fight' if find.text == UNNAMED else find.text}: {facts['hp']} HP, Strength {facts['strength']}"
    if find.kind in ("riddle", "quest"):
        return f"{find.kind.capitalize()}: {facts['xp']} XP"
    return f"{find.text}, for {facts['price']} GP" if find.kind == "buy" else find.text


def _offer(play: Play[Sheet], find: Mark, key: str) -> Action:
    label = {"take": "Take ", "buy": "Buy "}.get(find.kind, "") + find_in_words(find)
    if find.kind == "fight" and find.text != UNNAMED:
        label = f"Fight {find.text}"
    order = command(find.kind, **find.details)
    return play.move(label, order, key=key, icon=FIND_ICONS[find.kind], hint=find_in_words(find))


def choice_button(ui: Ui, box: Box, action: Action, chosen: bool = False) -> None:
    color = surface(ui, box, ui.control(box, action), chosen)
    words = box.inset(10, 0)
    if action.key:
        cap, words = words.cut_right(19, 6)
        keycap(ui, cap.middle(19), action.key)
    if action.icon:
        mark, words = words.cut_left(20, 8)
        ui.icon(action.icon, mark, ui.palette.soft if action.why_not else ui.palette.accent)
    ui.text(action.label, words, BOLD, color)


def draw_panel(ui: Ui, box: Box, play: Play[Sheet]) -> None:
    panel, colors, save = play.table.state.panel, ui.palette, play.table.save
    ui.plate(box, colors.card, None, 12)
    box = box.inset(18, 12)
    if panel is None:
        mark, words = box.middle(box.w, min(box.h, 220)).cut_bottom(122)[::-1]
        ui.icon("open-book", mark.inset(0, 6), colors.soft)
        advice = "Give each panel's number as you turn to it, and you will never lose your place."
        ui.paragraph(advice, words.row(4, 0), ITALIC, colors.soft, "center", 3)
        button(ui, words.cut_bottom(38)[0].middle(170, 38), story.go_to(play), "primary", id="First panel")
        return
    marked = play.cached("bookmarked", lambda: bool((mark := save.last("bookmark", panel)) and mark.text))
    head, box = box.cut_top(36, 6)
    ribbon, head = head.cut_right(96, 4)
    ui.text(f"Panel {panel}", head, BOLD.at(26))
    area(ui, ribbon.inset(-3, 3), story.bookmark(play, panel, marked, "K"), id="Bookmark")
    mark, words = ribbon.cut_right(20, 4)
    ui.icon("ribbon", mark, colors.accent if marked else colors.line)
    ui.text("Marked" if marked else "Bookmark", words, SMALL, colors.accent if marked else colors.soft, "right")
    scroll(ui, "the panel", box, partial(_remembered, ui, play, panel))


def _remembered(ui: Ui, play: Play[Sheet], panel: int, box: Box) -> float:
    """What earlier visits left here. Each find can be had again in one click."""
    save, colors = play.table.save, ui.palette
    finds = play.cached("finds", lambda: atlas.finds_at(save, panel))
    marks = play.cached("marks here", lambda: save.marks_at(panel))
    written = [note for note in {mark.key: mark for mark in marks if mark.kind == "note"}.values() if note.text]
    lines = [(death_in_words(mark), colors.bad) for mark in marks if mark.kind == "death"][-1:]
    lines += [(f"“{note.text}”", colors.ink) for note in written]
    down = 0.0
    if finds:
        ui.text("Met here", box.row(0, 18), CAPS, colors.soft)
        down = 24
    for index, find in enumerate(finds):
        choice_button(ui, box.row(down, 34), _offer(play, find, CHOICE_KEYS[index : index + 1]))
        down += 40
    for text, color in lines:
        down += ui.paragraph(text, box.row(down, 0), ITALIC, color) + 4
    if not down:
        advice = "Enemies, items and notes from this panel will be waiting here when you come back, in any run."
        down = ui.paragraph(advice, box, ITALIC, colors.soft)
    return down


def death_in_words(death: Mark) -> str:
    return f"Run {death.key} ended here" + {"": ".", UNNAMED: ", in a fight."}.get(
        death.text, f", against {death.text}."
    )


def draw_story(ui: Ui, box: Box, page: Page, play: Play[Sheet]) -> None:
    """A page of the practice adventure, on paper."""

    def contents(room: Box) -> float:
        roomy = box.h > 260
        down = ui.paragraph(page.title, room, BOLD.at(22 if roomy else 19)) + 2
        return down + ui.paragraph(page.text, room.row(down, 0), BODY.at(18 if roomy else 15))

    ui.plate(box, ui.palette.ground, None, 12)
    scroll(ui, f"panel {play.table.state.panel}", box.inset(18, 12), contents)


def draw_grave(ui: Ui, box: Box, sheet: Sheet) -> None:
    ui.plate(box, ui.palette.card, None, 12)
    words, mark = box.inset(18, 14).cut_bottom(100, 4)
    ui.icon("tombstone", mark, ui.palette.soft)
    ui.text(f"{HERO} is dead", words.row(0, 34), BOLD.at(26), None, "center")
    ending = f"Run {sheet.run} is over. The map and your notes will serve the next."
    ui.paragraph(ending, words.row(36, 0), ITALIC, ui.palette.soft, "center", 3)


def draw_question(ui: Ui, box: Box, words: str, answers: Sequence[Action]) -> float:
    """Something that the game would like to know, but does not wait for."""
    box = box.row(0, 44)
    ui.plate(box, ui.palette.well, ui.palette.accent, 10)
    widths = [button_width(ui, answer) for answer in answers]
    row, text = box.inset(6).cut_right(sum(widths) + 6 * (len(widths) - 1), 8)
    ui.text(words, text.cut_left(8)[1], BODY, ui.palette.accent)
    for answer, width in zip(answers, widths, strict=True):
        cell, row = row.cut_left(width, 6)
        button(ui, cell, answer)
    return 52


def draw_trail(ui: Ui, box: Box, play: Play[Sheet]) -> None:
    """The last panels, as many as fit, then the current one."""
    sheet, colors = play.table.state, ui.palette
    back = play.move("Back", command("back"), key="Backspace", hint="Go back one panel")
    go, box = box.cut_right(104, 10)
    panels = play.cached("trail", lambda: trail.recent(sheet, play.table.save, 8))
    if panels:
        here, box = box.cut_right(max(56, ui.width(str(panels[-1]), BOLD.at(19)) + 24), 8)
        step_back, box = box.cut_left(ui.width("‹ Back") + 1, 14)
        steps: list[tuple[Box, int]] = []
        for panel in reversed(panels[:-1]):
            cell, rest = box.cut_right(ui.width(str(panel)) + 18)
            if rest.w >= 0:
                steps, box = [(cell, panel), *steps], rest
            else:
                break
        link(ui, step_back.moved(box.w, 0).inset(0, 13), back, BODY, colors.soft, text="‹ Back")
        for cell, panel in steps:
            turn = play.move(f"Panel {panel}", command("panel", panel=panel), hint="Turn to this panel again")
            link(ui, cell.inset(0, 13), turn, BODY, colors.soft, text=str(panel))
            ui.text("›", cell.cut_right(18)[0], BODY, colors.soft, "center")
        ui.plate(here.inset(0, 10), None, colors.accent, 7, 1.5)
        ui.text(str(panels[-1]), here, BOLD.at(19), None, "center")
    link(ui, go.inset(0, 13), story.go_to(play), ITALIC.at(17), colors.soft, text="Go to panel…")
