"""The list of keys."""

from collections.abc import Sequence
from itertools import batched

from ..core.messages import Text, msg
from .kit import BOLD, FILL, Dialog, Share, Space, Stack, Ui, key_label

type KeyHelp = tuple[Text, Text]  # the keys, and what they do

_EVERYWHERE: list[KeyHelp] = [
    (msg("Tab, arrows"), msg("Move from button to button")),
    (key_label("Enter"), msg("Press the ringed button")),
    (key_label("Esc"), msg("Close, or open the menu")),
    ("Ctrl+1, 2…", msg("Turn to a page")),
    ("Ctrl+,", msg("Settings")),
    ("F11", msg("Full screen")),
    ("?, F1", msg("These keys")),
    ("Ctrl+Q", msg("Quit")),
]


def show_keys(ui: Ui, own: Sequence[KeyHelp]) -> None:
    keys = [*own, *_EVERYWHERE]

    def body(stack: Stack) -> None:
        stack.gap = Space.XS
        with stack.columns(FILL, FILL, gap=Space.XL) as halves:
            for half, listed in zip(halves, batched(keys, (len(keys) + 1) // 2, strict=False), strict=True):
                for key, effect in listed:
                    with half.columns(FILL, Share(2), gap=Space.S) as (left, right):
                        left.text(key, BOLD, ui.palette.accent)
                        right.text(effect)

    ui.open(Dialog(msg("Keys"), body, 920))
