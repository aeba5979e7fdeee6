"""Encodings, bad files and limits."""

import random
import struct

import pytest

from loup_garou.core.moves import Move
from loup_garou.core.refusals import Refusal
from loup_garou.games.garou.game import GAME

from .writer import VERSIONS, as_binary, as_xml, everything, item, other, werewolf


def outcome(table, content):
    """The move, not kept."""
    move = Move(table.state, table.history)
    GAME.read_import("pack.gex", content).perform(move)
    return move


def cause(table, content):
    with pytest.raises(Refusal) as refused:
        outcome(table, content)
    assert refused.value.reason.startswith("pack.gex was not imported. ")
    return refused.value.reason


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_any_lone_accent_is_read_in_any_encoding(table, encoding):
    letters = [letter for letter in bytes(range(128, 256)).decode("cp1252", "ignore") if not letter.isspace()]
    for name in (shape.format(letter) for letter in letters for shape in ("Ren{}e", "{}LAN")):
        content = f'<grapevine version="3"><werewolf name="{name}"/></grapevine>'.encode(encoding)
        assert outcome(table, content).state.character.name == name


def test_an_editors_changes_give_the_same_cast(table):
    plain = as_xml(werewolf(), item())
    text = plain.decode("cp1252")
    edited = [
        text.encode(),
        text.replace("é", "e\u0301").encode(),
        text.replace('"1.0"', '"1.0" encoding="windows-1252"').encode(),
        b"\r\n" + plain.replace(b'"1.0"', b'"1.0" encoding="UTF-8"'),
        plain.replace(b"\r\n", b"\n") + b"\x1a",
        plain.replace(b'"Negative Social"', b'" negative social"'),
    ]
    assert [outcome(table, each).state for each in edited] == [outcome(table, plain).state] * len(edited)


def test_grapevines_own_doubled_aura_is_read_past(bring):
    content = as_xml(other("vampire", "Lucian"), werewolf()).replace(b'"Lucian"', b'"Lucian" aura="Calm" aura="+1"')
    assert "Passed over 1 vampire: Lucian." in bring(content)


def test_bytes_after_the_end_are_told_of(bring):
    assert "last section (3 bytes)" in bring(as_binary(item()) + b"abc")


def test_an_unknown_race_is_named_with_what_came_before(table):
    content = as_binary(werewolf("Anna"), other("demon", "Zed"))
    said = cause(table, content.replace(b"\x0d\x00\x03\x00Zed", b"\x0e\x00\x03\x00Zed"))
    assert '"Zed", a character of race 14' in said
    assert "1 werewolf: Anna" in said
    assert "[XML Format]" in said


def _holding(inside):
    return b"<grapevine>" + inside + b"</grapevine>"


BAD = {
    "It is empty": lambda: b"",
    "not a Grapevine file.": lambda: b"Dear diary",
    "nor text": lambda: bytes(range(256)),
    "begins with <html>": lambda: b"<html></html>",
    "broken at line 2": lambda: b"<grapevine>\n<item></rote></grapevine>",
    "DOCTYPE": lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><grapevine>&b;</grapevine>',
    "Save Game As": lambda: as_binary(mark="GVBG"),
    "menus": lambda: as_binary(mark="GVBM"),
    "2.3 or earlier": lambda: b"<-Exchange File / Grapevine 2.3 / Format 1 ->",
    "from Grapevine 4": lambda: as_binary(item(), version=4) + b"new",
    "damaged at byte 16": lambda: as_binary(version=2.39)[:14] + struct.pack("<h", -5),
    'werewolf Anna: Rage must be a number, not "lots"': lambda: as_xml(werewolf("Anna", rage="lots")),
    "Rage is 100, and the limit is 99": lambda: as_binary(werewolf(rage=100)),
    "Tough is 999,999,999": lambda: as_xml(werewolf(lists={"Physical": [("Tough", "999999999", "")]})),
    "Physical Traits is 100": lambda: as_xml(werewolf(lists={"Physical": [("A", "50", ""), ("B", "50", "")]})),
    "301 rows": lambda: as_xml(werewolf(lists={"Gifts": [("A", "1", "")] * 301})),
    "301 werewolves": lambda: _holding(b"<werewolf/>" * 301),
    "300 fetishes": lambda: as_binary(*(item(f"Bone {number}") for number in range(301))),
    "notes are longer than the limit": lambda: as_xml(werewolf(notes="a" * 150_000, biography="b" * 150_000)),
    "description of the item Klaive": lambda: as_xml(item(notes="a" * 150_000, powers="b" * 150_000)),
    "A text in it is longer": lambda: as_xml(other("mage", "a" * 200_001)),
    "limit of 200,000 characters": lambda: _holding(b"<mage>" + b"<notes>%b</notes>" % (b"a" * 999) * 201 + b"</mage>"),
    "1,000 attributes": lambda: _holding(b"<mage %b/>" % b" ".join(b'a%d=""' % number for number in range(1001))),
    "10,000 characters, items": lambda: _holding(b"<plot/>" * 10_001),
    "200,000 Traits": lambda: _holding(b"<a>" * 200_001),
    "1,000,000 attributes": lambda: _holding(b"=" * 1_000_001),
    "20 MB": lambda: bytes(20_000_001),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_file_is_refused_with_the_cause(table, words):
    assert words in cause(table, BAD[words]())


@pytest.mark.parametrize(("write", "step"), [(as_binary, 1), (as_xml, 13)])
def test_a_file_cut_anywhere_is_refused_as_cut_short(table, write, step):
    content = write(werewolf(), item())
    for length in range(3, len(content.rstrip()), step):
        assert "cut short" in cause(table, content[:length])


def mutated(chance, content):
    content = bytearray(content)
    for _ in range(chance.choice((1, 1, 2, 8))):
        at = chance.randrange(len(content))
        extreme = chance.choice((b"\xff\x7f", b"\xff\xff", b"\0\0", b"\xc0\x7f", b"\x80\x7f", b"\xf0\x7f", b"\x1b"))
        new = chance.choice((extreme, chance.randbytes(1), chance.randbytes(4)))
        content[at : at + chance.choice((len(new), len(new), len(new), 0, 9))] = new
    return bytes(content)


def fuzz(table, seed, rounds):
    """Returns how many were imported, and how many refused."""
    chance = random.Random(seed)
    files = [everything(version) for version in VERSIONS]
    files += [as_binary(werewolf(), item(), version=version) for version in VERSIONS]
    files += [as_xml(werewolf(), item())]
    imported = 0
    for _ in range(rounds):
        try:
            move = outcome(table, mutated(chance, chance.choice(files)))
        except Refusal as refusal:
            said = [refusal.reason]
        else:
            imported += 1
            said = [line.text for line in move.lines] + GAME.describe(move.state)
        assert not any(letter < " " or "\x7f" <= letter <= "\x9f" for line in said for letter in line)
    return imported, rounds - imported


def test_a_damaged_file_is_imported_or_refused_and_never_crashes(table):
    assert min(fuzz(table, seed=1, rounds=400)) > 50
