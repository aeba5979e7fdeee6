"""Writes Grapevine files for the tests. It shares nothing with the reader."""

import re
import struct
from xml.sax.saxutils import quoteattr

VERSIONS = (2.39, 2.395, 2.396, 2.397, 2.398, 2.399, 3.0)
RACES = ("vampire", "werewolf", "mortal", "changeling", "wraith", "mage", "fera", "various", "mummy", "kueijin")
RACES += ("hunter", "demon")  # numbered from 2

# What Grapevine's reader takes for each kind, from each version on. s: text. h, i, f, d: as in `struct`.
# L: a list of Traits. X: experience. A number repeats a letter, and brackets hold what follows a count.
SHAPES = {
    "calendar": {2.395: "d(ds3)"},
    "settings": {2.397: "h11LL"},
    "award": {0: "hsifs"},
    "template": {0: "shs3"},
    "player": {0: "s5hdXss", 2.397: "s6dXss"},
    "vampire": {
        0: "s5hsh5shs5hdXL19s",
        2.395: "s6hsh5shs5hdXL20s",
        2.397: "s6hsh10sh5s3dshdXL20ss",
        2.399: "s7hsh10shhssh3s3dshdXL20(sshds)ss",
    },
    "mortal": {0: "s6h7s5hdXL16ss", 2.395: "s6h7s5hdXL17ss", 2.397: "s6h17s3dshdXL17s3", 2.399: "s7h17s3dshdXL17s3"},
    "changeling": {0: "s9h3s5hdXL16ss", 2.395: "s9h3s5hdXL17ss", 2.397: "s9h9s3dshdXL17s3"},
    "wraith": {0: "sis6h3sshs5hdXL10s6L4sLs", 2.395: "sis6h3sshs5hdXL10s6L5sLs", 2.397: "sis6h6ssh5s3dshdXL10s6L5sLs"},
    "mage": {0: "s8h4s5hdXL17ss", 2.395: "s8h4s5hdXL18ss", 2.397: "s8h11s3dshdXL18s3"},
    "fera": {0: "s10h4f3s5hdXL19s", 2.395: "s10h7f3s5hdXL20s", 2.397: "s10h10f3h3s3dshdXL20ss"},
    "various": {0: "s12hdXL13ss", 2.395: "s12hdXL14ss", 2.397: "s8h3s3dshdXL14s3"},
    "mummy": {0: "s4h8s5hdXL18ss", 2.395: "s4h8s5hdXL19ss", 2.397: "s4h19s3dshdXL19s3"},
    "kueijin": {0: "s8h7s5hdXL17s", 2.395: "s8h7s5hdXL18s", 2.397: "s8h17s3dshdXL18ss"},
    "hunter": {0: "s6h13s3dshdXL16s", 2.397: "s6h13s3dshdXL16ss"},
    "demon": {0: "s5h15s3dshdXL16s", 2.397: "s5h15s3dshdXL16ss"},
    "query": {0: "sihsh(sihsd)", 2.395: "sihshd(sihsd)"},
    "rote": {0: "shsLssd"},
    "location": {0: "sshs7d", 2.396: "sshs3h3s5d", 2.399: "sshs4h3Ls5d"},
    "action": {0: "dshd(sh4(idss)ss)"},
    "plot": {0: "sd3s(d(idss)s)", 2.399: "sddsdsL(d(idss)s)"},
    "rumor": {0: "sdisshdsihsh(sihsd)(hs)", 2.395: "sdisshdsihshd(sihsd)(hs)"},
    "rumor by level": {0: "sdisshd(hs)"},
}
WEREWOLF_LISTS = (
    "Physical,Social,Mental,Negative Physical,Negative Social,Negative Mental,Abilities,Influences,Backgrounds,"
    "Health Levels,Features,Gifts,Rites,Honor,Glory,Wisdom,Merits,Flaws,Equipment,Locations"
)


def werewolf(name="Renée Ashfoot", lists=None, **changes):
    facts = {"nature": "Survivor", "demeanor": "Bravo", "tribe": "Fianna", "breed": "Metis", "auspice": "Theurge"}
    facts |= {"rank": "Adren", "pack": "Storm's Eye", "totem": "Stag", "camp": "Grandchildren", "position": "Warder"}
    facts |= {"notoriety": 2, "rage": 4, "temprage": 3, "gnosis": 6, "tempgnosis": 5, "willpower": 7}
    facts |= {"tempwillpower": 1, "honor": 3, "glory": 2, "wisdom": 5, "temphonor": 4, "tempglory": 0, "tempwisdom": 9}
    facts |= {"physicalmax": 12, "socialmax": 13, "mentalmax": 14, "player": "Sam", "status": "Active", "id": "W-7"}
    facts |= {"startdate": "2004-05-01", "narrator": "Kit", "npc": "no", "lastmodified": "2004-05-01"}
    facts |= {"unspent": 6, "earned": 30, "biography": "Born at the ford.", "notes": "Owes a favour.\r\nFears fire."}
    rows = {
        "Physical": [("Tough", "3", ""), ("Quick", "", "")],
        "Social": [("Eloquent", "2", "")],
        "Mental": [("Alert", "4", "")],
        "Negative Physical": [("Lame", "1", "")],
        "Negative Social": [("Tactless", "2", "")],
        "Negative Mental": [("Impatient", "1", "")],
        "Abilities": [("Brawl", "3", "claws"), ("----------", "0", ""), ("Occult", "2", "")],
        "Influences": [("Street", "2", "")],
        "Backgrounds": [("Kinfolk", "2", "")],
        "Health Levels": [("Healthy", "2", "")],
        "Features": [("Hairless", "1", "metis")],
        "Gifts": [
            ("Theurge: Mother's Touch", "3", "basic"),
            ("== Tribe ==", "", ""),
            ("Tribal: Fianna: Faerie Kin", "6", "int., 2nd ed."),
        ],
        "Rites": [("Greet the Moon", "1", "minor")],
        "Honor": [("Fair", "3", "")],
        "Glory": [("Bold", "2", "")],
        "Wisdom": [("Wise", "5", "")],
        "Merits": [("Luck", "3", "")],
        "Flaws": [("Nightmares", "1", "")],
        "Equipment": [("Klaive", "1", "attuned"), ("Clear Water", "2", ""), ("Dagger", "1", "")],
        "Locations": [("The Mill", "1", "")],
    }
    return {"kind": "werewolf", "name": name, **facts, **changes, "lists": rows | (lists or {})}


def item(name="Klaive", type="Fetish", gnosis="6", **changes):
    facts = {"subtype": "Weapon", "level": 4, "bonus": 3, "damage": "Aggravated", "amount": 2, "conceal": "Jacket"}
    facts |= {"powers": "Cuts deep.", "appearance": "A long knife", "notes": ""}
    tempers = [] if gnosis is None else [("Gnosis", gnosis, "")]
    lists = {"Tempers": tempers, "Abilities": [("Silver", "1", "")], "Negatives": [], "Availability": []}
    return {"kind": "item", "name": name, "type": type, **facts, **changes, "lists": lists}


def other(kind, name):
    return {"kind": kind, "name": name, "lists": {}}


def as_xml(*records, version=3.0, encoding="cp1252"):
    lines = ['<?xml version="1.0"?>', f'<grapevine version="{version:g}">']
    for record in records:
        lines += _element(record)
    return "\r\n".join([*lines, "</grapevine>", ""]).encode(encoding)


def _attributes(**values):
    return "".join(f" {name}={quoteattr(str(value))}" for name, value in values.items() if value not in ("", None))


def _element(record):
    facts = dict(record)
    kind, lists = facts.pop("kind"), facts.pop("lists")
    texts = {name: facts.pop(name, "") for name in ("biography", "powers", "appearance", "notes")}
    xp = {name: facts.pop(name, None) for name in ("unspent", "earned")}
    yield f"  <{kind}{_attributes(**facts)}>"
    if kind == "werewolf":
        yield f"    <experience{_attributes(**xp)}>"
        yield '      <entry date="2004-05-01" change="3" type="3" reason="A Gift" earned="30" unspent="6"/>'
        yield "    </experience>"
    for title, rows in lists.items():
        yield f'    <traitlist name="{title}" abc="yes" display="1">'
        yield from (f"      <trait{_attributes(name=name, val=val, note=note)}/>" for name, val, note in rows)
        yield "    </traitlist>"
    yield from (f"    <{name}>\r\n      <![CDATA[{text}]]>\r\n    </{name}>" for name, text in texts.items() if text)
    yield f"  </{kind}>"


def _pack(shape, *values):
    return struct.pack(f"<{shape}", *values)


def _texts(*texts):
    return b"".join(_pack("h", len(text)) + text.encode("cp1252") for text in texts)


def _list(title, rows):
    return _texts(title) + _pack("hhhih", -1, 0, 0, 1, len(rows)) + b"".join(_texts(*row) for row in rows)


_MAY_DAY = 38108.5  # 2004-05-01, at noon


def _experience(unspent, earned):
    return _pack("ffhdfi", unspent, earned, 1, _MAY_DAY, 3, 3) + _texts("A Gift") + _pack("ff", earned, unspent)


def _werewolf(record, version):
    def take(names):
        return [record[name] for name in names.split()]

    out = _texts(*take("name nature demeanor tribe breed auspice rank pack totem camp position"))
    if version >= 2.397:
        out += _pack("7h", *take("notoriety rage temprage gnosis tempgnosis willpower tempwillpower"))
    else:
        out += _pack("4h", *take("notoriety rage gnosis willpower"))
    if version >= 2.395:
        out += _pack("3h3f", *take("honor glory wisdom temphonor tempglory tempwisdom"))
    else:
        out += _pack("3f", *(record[kind] + record[f"temp{kind}"] / 10 for kind in ("honor", "glory", "wisdom")))
    if version >= 2.397:
        out += _pack("3h", *take("physicalmax socialmax mentalmax"))
    out += _texts(*take("player status id"))
    out += _pack("d", _MAY_DAY) if version >= 2.397 else _texts(record["startdate"])
    out += _texts(record["narrator"]) + _pack("hd", -(record["npc"] == "yes"), _MAY_DAY)
    out += _experience(*take("unspent earned"))
    titles = WEREWOLF_LISTS.split(",")[: 20 if version >= 2.395 else 19]
    out += b"".join(_list(title, record["lists"][title]) for title in titles)
    return out + _texts(*take("biography notes" if version >= 2.397 else "notes"))


def _item(record):
    out = _texts(record["name"], record["type"], record["subtype"]) + _pack("hh", record["level"], record["bonus"])
    out += _texts(record["damage"]) + _pack("h", record["amount"]) + _texts(record["conceal"])
    out += b"".join(_list(title, rows) for title, rows in record["lists"].items())
    return out + _texts(record["powers"], record["appearance"], record["notes"]) + _pack("d", _MAY_DAY)


def _filled(record, version):
    """Its first text is its name, and each count is 2."""
    kind = record["kind"]
    shape = SHAPES[kind][max(since for since in SHAPES[kind] if since <= version)]
    shape = re.sub(r"([a-zL])(\d+)", lambda run: run[1] * int(run[2]), shape)
    while "(" in shape:
        shape = re.sub(r"\(([^()]*)\)", r"h\1\1", shape)
    texts = iter([record["name"], "" if kind == "rumor" else "key"])  # a rumor with no key has a query
    fixed = {"L": _list("List", [("Row", "2", "note")]), "X": _experience(1, 2)}
    fixed |= {letter: _pack(letter, 2) for letter in "hifd"}
    return b"".join(_texts(next(texts, "words")) if letter == "s" else fixed[letter] for letter in shape)


def _record(record, version):
    kind = record["kind"]
    race = _pack("h", RACES.index(kind) + 2) if kind in RACES else b""
    if kind == "werewolf":
        return race + _werewolf(record, version)
    return _item(record) if kind == "item" else race + _filled(record, version)


def as_binary(*records, version=3.0, mark="GVBE"):
    """What a version has no section for is left out."""
    sections = [["calendar"]] if version >= 2.395 else []
    sections += [["settings"], ["award"], ["template"]] if version >= 2.397 else []
    sections += [["player"], RACES, ["query"], ["item"], ["rote"], ["location"], ["action"], ["plot"]]
    sections += [["rumor", "rumor by level"]]
    out = _texts(mark) + _pack("d", version)
    for kinds in sections:
        held = [_record(record, version) for record in records if record["kind"] in kinds]
        out += _pack("h", len(held)) + b"".join(held)
    return out


def everything(version=3.0):
    """A binary file with one of each kind."""
    return as_binary(*(other(kind, f"Some {kind}") for kind in SHAPES), werewolf(), item(), version=version)
