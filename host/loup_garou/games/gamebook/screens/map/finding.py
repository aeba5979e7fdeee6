"""Finding a panel by its number, or by anything that was met or written there."""

from collections.abc import Callable, Mapping
from functools import partial

from .....core.messages import Text, msg
from .....window.kit import Action, Dialog, Form, Input, Stack
from ...search import Found, search
from ..compass import known_book
from ..controls import Controls


def ask_what_to_find(controls: Controls, show: Callable[[int], None]) -> None:
    ui = controls.ui
    places = known_book(controls).places
    by_number = {str(panel): panel for panel in places}
    words = Input("words", msg("A panel's number, or words"), required=True)

    def choose(found: Found) -> None:
        ui.close()
        if found.panel in places:
            show(found.panel)

    def list_results(results: list[Found], stack: Stack) -> None:
        for found in results:
            where = msg("Panel {panel}", panel=found.panel) if found.panel else ""
            stack.line(found.text, where, Action(found.text, partial(choose, found)))

    def submit(typed: Mapping[str, str]) -> Text | None:
        wanted = typed.get(words.name, "").strip()
        if not wanted:
            return msg("Type a number or a word.")
        if panel := by_number.get(wanted.lstrip("0")):
            show(panel)
            return None
        results = search(controls.controller.situation, wanted)
        if not results and wanted.isdecimal():
            return msg("Panel {panel} is not on the map.", panel=wanted[:20])
        if not results:
            return msg("No note, item, enemy or road has those words.")
        ui.close()
        first = Action(results[0].text).name
        ui.open(Dialog(msg("Found in all your runs"), partial(list_results, results), 720), first)
        return None

    Form(msg("Find"), [words], submit, msg("Find")).show(ui)
