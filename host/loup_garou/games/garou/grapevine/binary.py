"""Reading a binary exchange file."""

import math
from contextlib import suppress

from ....core.refusals import Refusal
from . import sections
from .cursor import Cursor, Misread
from .races import RACES, Layout
from .records import Contents, Record, one_line, short
from .report import label, named_by_kind

MARK = b"\x04\x00GVB"  # the start of a string of four letters, of which the last says what the file is

_AS_XML = (
    "In Grapevine, save it from Data Exchange with the file type Grapevine Exchange File [XML Format], and import that."
)
_GAME = (
    "It is a whole game in Grapevine's binary format. In Grapevine, choose Save Game As and the file type "
    "Grapevine Game File (XML Format), and import that."
)
_NEWEST_KNOWN = 3.0
_AFTER_CHARACTERS: dict[str, Layout] = {
    "query": sections.query,
    "item": sections.item,
    "rote": sections.rote,
    "location": sections.location,
    "action": sections.action,
    "plot": sections.plot,
    "rumor": sections.rumor,
}


def read(content: bytes) -> Contents:
    contents = Contents()
    at = Cursor(content, contents)
    try:
        _header(at)
        _sections(at)
    except Misread as misread:
        raise Refusal(_cause(at, misread)) from misread
    contents.spare_bytes = len(content) - at.offset
    if contents.spare_bytes and contents.version > _NEWEST_KNOWN:
        raise Refusal(_too_new(contents))
    return contents


def _header(at: Cursor) -> None:
    mark = at.text()
    if mark == "GVBG":
        raise Refusal(_GAME)
    if mark != "GVBE":
        raise Refusal("It is one of Grapevine's other files, such as its menus, and holds no characters or items.")
    version = at.double()
    if not 0 < version < math.inf:
        raise Misread("It is damaged")
    at.contents.version = version


def _sections(at: Cursor) -> None:
    if at.since(2.395):
        _at_most_one(at, "calendar", sections.calendar)
    if at.since(2.397):
        _at_most_one(at, "aprsettings", sections.settings)
        _several(at, "award", sections.award)
        _several(at, "template", sections.template)
    _several(at, "player", sections.player)
    for _ in range(at.count()):
        _character(at)
    for kind, layout in _AFTER_CHARACTERS.items():
        _several(at, kind, layout)


def _one(at: Cursor, kind: str, layout: Layout) -> None:
    at.record = at.contents.add(kind)
    layout(at)


def _at_most_one(at: Cursor, kind: str, layout: Layout) -> None:
    if at.short() > 0:
        _one(at, kind, layout)


def _several(at: Cursor, kind: str, layout: Layout) -> None:
    for _ in range(at.count()):
        _one(at, kind, layout)


def _character(at: Cursor) -> None:
    race = at.short()
    if race in RACES:
        _one(at, *RACES[race])
        return
    name = ""
    with suppress(Misread):
        name = short(one_line(at.text()))  # every known race begins with it
    who = f'"{name}", a character' if name else "a character"
    cause = f"It holds {who} of race {race}, whose layout we do not know, so nothing after it can be read."
    raise Refusal(" ".join([cause, *_read_so_far(at.contents.records), _AS_XML]))


def _read_so_far(records: list[Record]) -> list[str]:
    return [f"Before that it has {'; '.join(named_by_kind(records, most_names=10))}."] if records else []


def _too_new(contents: Contents) -> str:
    cause = f"It is from Grapevine {contents.version:g}, whose layout we do not know."
    return " ".join([cause, *_read_so_far(contents.records[:-1]), _AS_XML])


def _cause(at: Cursor, misread: Misread) -> str:
    if at.contents.version > _NEWEST_KNOWN:
        return _too_new(at.contents)
    records = at.contents.records
    near = f", in or after {label(records[-1])}" if records else ""
    return f"{misread} at byte {at.offset:,}{near}. Save it again from Grapevine, as XML if this recurs."
