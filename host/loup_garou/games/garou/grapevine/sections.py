"""The binary layout of everything that is not a character."""

from .cursor import Cursor
from .races import experience
from .records import Record


def calendar(at: Cursor) -> None:
    at.dates("lastmodified")
    for _ in at.parts():
        at.dates("date")
        at.texts("time place notes")


def settings(at: Cursor) -> None:
    """For actions, plots and rumors."""
    at.shorts("personalactions")
    at.flags("addcommon carryunused public personal race group subgroup influence previous copyprevious")
    at.lists("backgrounds actions")


def award(at: Cursor) -> None:
    at.flags("xp")
    at.texts("name")
    at.longs("type")
    at.singles("change")
    at.texts("reason")


def template(at: Cursor) -> None:
    at.texts("name")
    at.flags("sheet")
    at.texts("text rtf html")


def player(at: Cursor) -> None:
    at.texts("name id email phone position")
    if at.since(2.397):
        at.texts("status")
    else:
        at.flags("active")
    at.dates("lastmodified")
    experience(at)
    at.texts("address notes")


def query(at: Cursor) -> None:
    at.texts("name")
    at.longs("inventory")
    at.flags("matchall")
    at.texts("sortkey")
    at.flags("descending")
    if at.since(2.395):
        at.dates("lastmodified")
    for _ in at.parts():
        at.texts("key")
        at.longs("comparison")
        at.flags("not")
        at.texts("find")
        at.doubles("number")


def item(at: Cursor) -> None:
    at.texts("name type subtype")
    at.shorts("level bonus")
    at.texts("damage")
    at.shorts("amount")
    at.texts("conceal")
    at.lists("tempers abilities negatives availability")
    at.texts("powers appearance notes")
    at.dates("lastmodified")


def rote(at: Cursor) -> None:
    at.texts("name")
    at.shorts("level")
    at.texts("duration")
    at.lists("spheres")
    at.texts("description grades")
    at.dates("lastmodified")


def location(at: Cursor) -> None:
    at.texts("name type")
    at.shorts("level")
    at.texts("owner")
    if at.since(2.399):
        at.texts("access")
    at.texts("affinity totem")
    if at.since(2.396):
        at.shorts("traits retests gauntlet")
    if at.since(2.399):
        at.lists("links")
    at.texts("where appearance security")
    if at.since(2.396):
        at.texts("umbra")
    at.texts("notes")
    at.dates("lastmodified")


def _effects(at: Cursor) -> None:
    for _ in at.parts():
        at.longs("kind")
        at.dates("date")
        at.texts("item subitem")


def action(at: Cursor) -> None:
    at.dates("date")
    at.texts("character")
    at.flags("done")
    at.dates("lastmodified")
    for _ in at.parts():
        at.texts("name")
        at.shorts("level unused total growth")
        _effects(at)
        at.texts("action result")


def plot(at: Cursor) -> None:
    at.texts("name")
    at.dates("start end")
    if at.since(2.399):
        at.texts("narrator")
    at.dates("lastmodified")
    at.texts("outline")
    if at.since(2.399):
        at.lists("cast")
    for _ in at.parts():
        at.dates("date")
        _effects(at)
        at.texts("development")


def rumor(at: Cursor) -> None:
    at.texts("title")
    at.dates("date")
    at.longs("category")
    at.texts("multikey multimatch")
    at.flags("done")
    at.dates("lastmodified")
    if not at.record.fields["multikey"]:
        at.record = Record("query")
        query(at)
    for _ in at.parts():
        at.shorts("level")
        at.texts("rumor")
