"""What can be done at a panel, and with one on the map."""

from collections.abc import Iterator

from ....core.commands import Action
from ....core.messages import Text, msg, msg_in
from ....core.moves import Situation
from ....core.offers import Offer, Unfilled
from ..rules import atlas
from ..rules.enemies import StartFight
from ..rules.growth import Quest, Riddle
from ..rules.items import Buy, Take
from ..rules.mapping import ErasePanel, EraseRoad, NoteRoad, RestorePanel, RestoreRoad
from ..rules.records import Bookmark, Erasure, Feat, Find, FoundItem, MetEnemy
from ..rules.sheet import Sheet
from ..rules.things import UNNAMED
from ..rules.trail import GoBack, Jump, ToggleBookmark, TurnTo
from ..rules.wording import find_in_words, item_label
from .groups import Group
from .story import rewinding


def finds(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    here = atlas.finds_at(situation, situation.state.panel)
    done = atlas.done_in_this_run(situation) if here else set()
    for find in here:
        detail = find_in_words(find)
        yield Offer(
            _label(find),
            _again(situation.state, find),
            Group.FIND,
            detail,
            icon=find_icon(find),
            marked=find.key in done,
        )


def _label(find: Find) -> Text:
    match find:
        case MetEnemy(enemy=enemy) if enemy.name == UNNAMED:
            return msg("Fight: {hp} HP, Strength {strength}", hp=enemy.hp, strength=enemy.strength)
        case MetEnemy():
            return msg("Fight {enemy}", enemy=find.enemy.name)
        case FoundItem(price=None):
            return msg("Take {item}", item=item_label(find.item))
        case FoundItem():
            return msg("Buy {item}, for {price} GP", item=item_label(find.item), price=find.price)
        case Feat():
            return find_in_words(find)


def find_icon(find: Find) -> str:
    match find:
        case MetEnemy():
            return "crossed-swords"
        case FoundItem():
            return "swap-bag"
        case Feat():
            return "jigsaw-piece" if find.what == "riddle" else "flying-flag"


def _again(sheet: Sheet, find: Find) -> Action[Sheet]:
    """The command that meets it again."""
    match find:
        case MetEnemy():
            return _fight_again(find)
        case FoundItem():
            return _take_again(sheet, find)
        case Feat():
            return Riddle(xp=find.xp) if find.what == "riddle" else Quest(xp=find.xp)


def _fight_again(met: MetEnemy) -> StartFight:
    """Without the bonuses and penalties, which belonged to the run that met it."""
    enemy, exceptions = met.enemy, met.exceptions
    return StartFight(
        name=enemy.name,
        hp=enemy.hp,
        strength=enemy.strength,
        loot=enemy.loot,
        xp=enemy.xp,
        no_weapon=exceptions.no_weapon or None,
        no_magic=exceptions.no_magic or None,
        no_gear=exceptions.no_gear or None,
        strikes_first=exceptions.strikes_first or None,
    )


def _take_again(sheet: Sheet, found: FoundItem) -> Take | Buy:
    """Gear that can only help goes straight on, if its slot is empty."""
    item = found.item
    given = [Take.name.of(item.name), *Take.numbers_of(item)]
    if item.slot and not sheet.worn(item.slot) and min(item.strength, item.defense) >= 0:
        given.append(Take.equipped.of(True))
    if found.price is None:
        return Take.from_text({}, *given)
    return Buy.from_text({}, *given, Buy.price.of(found.price))


def roads(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    exits = [road for road in atlas.roads(situation) if road.start == situation.state.panel]
    for road in sorted(exits, key=lambda road: road.taken):
        label = msg("Turn to {panel}", panel=road.end)
        hint = msg("You have been this way.") if road.taken else msg("You have never been this way.")
        yield Offer(label, TurnTo(panel=road.end), Group.ROAD, road.note, hint, "exit-door", marked=road.taken)


def travel(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    group = Group.TRAVEL
    yield Offer(msg("Go to panel"), Unfilled(TurnTo), group, hint=msg("Turn to another panel"), key="G")
    yield Offer(msg_in("along the trail", "Back"), GoBack(), group, hint=msg("Go back one panel"), key="Backspace")
    yield Offer(msg("Jump to panel"), Unfilled(Jump), group, hint=Jump.help)
    if situation.state.panel:
        yield _bookmarking(situation, situation.state.panel, group, key="K")


def _bookmarking(situation: Situation[Sheet], panel: int, group: str = "", key: str = "") -> Offer[Sheet]:
    marked = Bookmark(panel).key in situation.known(Bookmark)
    label = msg("Take out the bookmark") if marked else msg("Bookmark")
    return Offer(label, ToggleBookmark(panel=panel), group, icon="ribbon", key=key, marked=marked)


def for_panel(situation: Situation[Sheet], panel: int) -> list[Offer[Sheet]]:
    """For a panel that is chosen on the map."""
    known = atlas.roads(situation)
    here = situation.state.panel
    found: list[Offer[Sheet]] = []
    if any((road.start, road.end) == (here, panel) for road in known):
        found.append(Offer(msg("Turn to {panel}", panel=panel), TurnTo(panel=panel), icon="exit-door"))
    elif panel != here:
        found.append(Offer(msg("Jump to {panel}", panel=panel), Jump(panel=panel), hint=Jump.help, icon="sprint"))
    found += [
        rewinding(panel),
        _bookmarking(situation, panel),
        Offer(msg("Add a road"), Unfilled(NoteRoad, fixed=(NoteRoad.from_.of(panel),)), icon="quill-ink"),
        Offer(msg("Erase the panel"), ErasePanel(panel=panel), hint=ErasePanel.help, icon="trash-can"),
    ]
    for road in known:
        if panel in (road.start, road.end):
            label = msg("Erase the road from {start} to {end}", start=road.start, end=road.end)
            found.append(Offer(label, EraseRoad(start=road.start, end=road.end), icon="scissors"))
    return found


def restorations(situation: Situation[Sheet]) -> list[Offer[Sheet]]:
    """One for each thing that was erased from the map."""
    return [_restoring(erasure) for erasure in situation.known(Erasure).values()]


def _restoring(erasure: Erasure) -> Offer[Sheet]:
    if not erasure.end:
        return Offer(msg("Put back panel {panel}", panel=erasure.panel), RestorePanel(panel=erasure.panel))
    label = msg("Put back the road from {start} to {end}", start=erasure.panel, end=erasure.end)
    return Offer(label, RestoreRoad(start=erasure.panel, end=erasure.end))
