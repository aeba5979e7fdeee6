"""Something that the player can do, whatever it looks like."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.messages import Joined, Message, Text, joined, msg_in

_KEY_NAMES = {
    "Backspace": msg_in("key", "Backspace"),
    "Enter": msg_in("key", "Enter"),
    "Esc": msg_in("key", "Esc"),
    "Shift": msg_in("key", "Shift"),
    "Space": msg_in("key", "Space"),
}


class Action(NamedTuple):
    label: Text
    run: Callable[[], object] = lambda: None
    why_not: Text | None = None
    key: str = ""  # as in "W", "?", "Ctrl+Z", "F11"
    hint: Text = ""
    icon: str = ""
    id: str = ""  # keeps the focus on a control whose label changes
    repeats: bool = False  # meant to be pressed again and again, so a double click or a held key counts each time

    @property
    def name(self) -> str:
        """What tells its control from the others, the same in every language."""
        return self.id or str(_untranslated(self.label))


def _untranslated(value: object) -> object:
    match value:
        case Message(template=template, values=()):
            return template
        case Message():
            template = value.template if value.count == 1 else value.plural
            return template.format_map({name: _untranslated(each) for name, each in value.values})
        case Joined():
            return value.separator.join(str(_untranslated(part)) for part in value.parts)
    return value


def key_label(key: str) -> Text:
    """A key as it is printed on the player's keyboard."""
    return joined((_KEY_NAMES.get(part, part) for part in key.split("+")), "+")
