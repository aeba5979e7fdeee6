"""The binary layout of each race's character. A record has no length, so the only way past one is to read it."""

from collections.abc import Callable

from .cursor import Cursor

type Layout = Callable[[Cursor], None]

_ATTRIBUTES = "physical social mental negative-physical negative-social negative-mental"
_ADVANTAGES = "abilities influences backgrounds health-levels"
_MAXIMA = "physicalmax socialmax mentalmax"


def experience(at: Cursor) -> None:
    at.singles("unspent earned")
    history = at.record.history
    for entry in at.parts():
        at.dates("date")
        at.singles("change")
        at.longs("type")
        at.texts("reason")
        at.singles("earned unspent")
        history.append(entry)


def _pools(at: Cursor, names: str, *, late_race: bool = False) -> None:
    """A race that came after 2.397 has that version's layout in a file of any version."""
    for name in names.split():
        at.shorts(name)
        if late_race or at.since(2.397):
            at.shorts(f"temp{name}")


def _standing(at: Cursor, *, late_race: bool = False) -> None:
    """What every race has between its own numbers and its lists."""
    is_late = late_race or at.since(2.397)
    if is_late:
        at.shorts(_MAXIMA)
    at.texts("player status id")
    if is_late:
        at.dates("startdate")
    else:
        at.texts("startdate")
    at.texts("narrator")
    at.flags("npc")
    at.dates("lastmodified")
    experience(at)


def _belongings(at: Cursor) -> None:
    at.lists("equipment")
    if at.since(2.395):
        at.lists("locations")


def _story(at: Cursor) -> None:
    if at.since(2.397):
        at.texts("biography")
    at.texts("notes")


def _shapeshifter(at: Cursor) -> None:
    at.shorts("notoriety")
    _pools(at, "rage gnosis willpower")
    if at.since(2.395):
        at.shorts("honor glory wisdom")
        at.singles("temphonor tempglory tempwisdom")
    else:
        at.singles("honor glory wisdom")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} features gifts rites honor glory wisdom merits flaws")
    _belongings(at)
    _story(at)


def _werewolf(at: Cursor) -> None:
    at.texts("name nature demeanor tribe breed auspice rank pack totem camp position")
    _shapeshifter(at)


def _fera(at: Cursor) -> None:
    at.texts("name nature demeanor fera breed auspice rank pack totem position")
    _shapeshifter(at)


def _vampire(at: Cursor) -> None:
    at.texts("name nature demeanor clan sect")
    if at.since(2.395):
        at.texts("coterie")
    if at.since(2.399):
        at.texts("sire")
    at.shorts("generation")
    at.texts("title")
    _pools(at, "blood willpower conscience selfcontrol courage")
    at.texts("path")
    _pools(at, "pathtraits")
    if at.since(2.399):
        at.texts("aura aurabonus")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} status {_ADVANTAGES} bonds miscellaneous derangements disciplines rituals merits flaws")
    _belongings(at)
    if at.since(2.399):
        _boons(at)
    _story(at)


def _boons(at: Cursor) -> None:
    for _ in at.parts():
        at.texts("type partner")
        at.flags("owed")
        at.dates("date")
        at.texts("description")


def _mortal(at: Cursor) -> None:
    at.texts("name nature demeanor motivation association")
    if at.since(2.399):
        at.texts("regnant")
    at.texts("title")
    _pools(at, "willpower humanity conscience selfcontrol courage blood truefaith")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} humanity derangements numina merits flaws")
    _belongings(at)
    at.texts("other")
    _story(at)


def _changeling(at: Cursor) -> None:
    at.texts("name seelie unseelie court kith seeming house threshold title")
    _pools(at, "glamour banality willpower")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} status arts realms merits flaws")
    _belongings(at)
    at.texts("oaths")
    _story(at)


def _wraith(at: Cursor) -> None:
    at.texts("name")
    at.longs("ethnos")
    at.texts("nature demeanor guild faction legion rank")
    _pools(at, "pathos corpus willpower")
    at.texts("shadowarchetype shadowplayer")
    _pools(at, "angst")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} abilities backgrounds status influences")
    at.texts("passions fetters life death haunt regret")
    at.lists("arcanoi merits flaws")
    _belongings(at)
    at.texts("darkpassions")
    at.lists("thorns")
    at.texts("notes")


def _mage(at: Cursor) -> None:
    at.texts("name nature demeanor essence tradition faction cabal rank")
    _pools(at, "willpower arete quintessence paradox")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} resonance reputation spheres rotes merits flaws")
    _belongings(at)
    at.texts("foci")
    _story(at)


def _various(at: Cursor) -> None:
    at.texts("name nature demeanor class subclass affinity plane")
    if at.since(2.397):
        at.texts("brood")
    _standing(at)
    at.lists(f"tempers {_ATTRIBUTES} {_ADVANTAGES} powers")
    _belongings(at)
    at.texts("other")
    _story(at)


def _mummy(at: Cursor) -> None:
    at.texts("name amenti nature demeanor")
    _pools(at, "willpower sekhem balance memory integrity joy ba ka")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} abilities influences humanity status backgrounds health-levels")
    at.lists("hekau spells rituals merits flaws")
    _belongings(at)
    at.texts("inheritance")
    _story(at)


def _kuei_jin(at: Cursor) -> None:
    at.texts("name nature demeanor dharma balance direction station poarchetype")
    _pools(at, "hun po yinchi yangchi demonchi dharmatraits willpower")
    _standing(at)
    at.lists(f"{_ATTRIBUTES} status {_ADVANTAGES} guanxi disciplines rites merits flaws")
    _belongings(at)
    _story(at)


def _hunter(at: Cursor) -> None:
    at.texts("name creed nature demeanor camp handle")
    _pools(at, "conviction willpower mercy vision zeal", late_race=True)
    _standing(at, late_race=True)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} derangements edges merits flaws equipment locations")
    _story(at)


def _demon(at: Cursor) -> None:
    at.texts("name house faction nature demeanor")
    _pools(at, "torment faith willpower conscience conviction courage", late_race=True)
    _standing(at, late_race=True)
    at.lists(f"{_ATTRIBUTES} {_ADVANTAGES} lores visage merits flaws equipment locations")
    _story(at)


RACES: dict[int, tuple[str, Layout]] = {
    2: ("vampire", _vampire),
    3: ("werewolf", _werewolf),
    4: ("mortal", _mortal),
    5: ("changeling", _changeling),
    6: ("wraith", _wraith),
    7: ("mage", _mage),
    8: ("fera", _fera),
    9: ("various", _various),
    10: ("mummy", _mummy),
    11: ("kueijin", _kuei_jin),
    12: ("hunter", _hunter),
    13: ("demon", _demon),
}
