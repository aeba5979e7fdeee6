"""The moves that the book asks for, what the game is asking, and the ways on after a run's end."""

from collections.abc import Iterator

from ....core.messages import joined, msg
from ....core.moves import Situation
from ....core.offers import Offer, Unfilled
from ..practice.commands import NewRun, StartPractice, is_retired
from ..rules import trail
from ..rules.enemies import StartFight
from ..rules.forms import ChangeForm
from ..rules.growth import CountSquares, Quest, Riddle, squares_counted_elsewhere
from ..rules.items import Take
from ..rules.mapping import NoteRoad
from ..rules.returning import Rewind
from ..rules.sheet import Sheet
from ..rules.spins import Spin
from .fighting import casting, changing_form, retrying
from .groups import Group


def questions(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    sheet = situation.state
    if is_retired(sheet):
        yield Offer(msg("Start the new story"), StartPractice(title=sheet.title), Group.NEW_STORY, icon="open-book")
    if sheet.form_offered:
        yield Offer(msg("Turn human"), ChangeForm(form="human"), Group.FORM_QUESTION, icon="person", key="V")
        yield Offer(msg("Stay a werewolf"), ChangeForm(form="wolf"), Group.FORM_QUESTION, icon="werewolf")
    just_begun = not sheet.squares and sheet.trail_length <= 1
    if sheet.over or not (sheet.squares_needed or just_begun):
        return
    counted = squares_counted_elsewhere(situation)
    if counted:
        detail = msg("In another game you counted these XP squares: {squares}.", squares=joined(counted.squares))
        yield Offer(msg("Use them"), counted, Group.SQUARES_QUESTION, detail, icon="laurels", key="X")
    if sheet.squares_needed:
        detail = msg("How many XP squares has level {level} on your sheet?", level=sheet.squares_needed)
        form = Unfilled(CountSquares, fixed=(CountSquares.level.of(sheet.squares_needed),))
        yield Offer(msg("Count them"), form, Group.SQUARES_QUESTION, detail, icon="laurels", key="" if counted else "X")


def returns(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    sheet = situation.state
    if not sheet.over:
        return
    hint = msg("Eoras starts again from the beginning. Your map, your notes and this run's last sheet are kept.")
    yield Offer(msg("New run"), NewRun(title=sheet.title), Group.ENDING, hint=hint, icon="wolf-howl", key="N")
    if sheet.won:
        return
    if sheet.killer:
        yield retrying(Group.ENDING)
    for panel in dict.fromkeys(reversed(trail.recent(situation, 2))):
        yield rewinding(panel, Group.ENDING)


def rewinding(panel: int, group: str = "") -> Offer[Sheet]:
    hint = msg("Go back to the sheet as it was when you last came here. Your notes and map are kept.")
    return Offer(msg("Rewind to {panel}", panel=panel), Rewind(panel=panel), group, hint=hint, icon="hourglass")


def moves(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    story = Group.STORY
    yield Offer(msg("Fight"), Unfilled(StartFight), story, msg("meet an enemy"), icon="crossed-swords", key="E")
    yield Offer(msg("Item"), Unfilled(Take), story, msg("take or buy"), icon="swap-bag", key="T")
    yield Offer(msg("Road"), Unfilled(NoteRoad), story, msg("an exit for later"), icon="exit-door")
    yield Offer(msg("Riddle"), Unfilled(Riddle), story, msg("solved, for XP"), icon="jigsaw-piece", key="R")
    yield Offer(msg("Quest"), Unfilled(Quest), story, msg("done, for XP"), icon="flying-flag", key="Q")
    yield Offer(msg("Spin"), Spin(), story, msg("for the story"), icon="disc", key="D")
    if not sheet.fight or sheet.form == "wolf":  # or else it is among the attacks
        yield changing_form(sheet, story)
    if not sheet.fight:
        yield from (casting(sheet, spell, story) for spell in sheet.spells if not spell.takes_round)
