"""The commands that every game has."""

from ..table import TableCommand
from .looking import Help, ShowLog, ShowOffers, ShowRuns, ShowSheet
from .notes import EraseNote, NamePlayer, RestoreNote, RewriteNote, ShowNotes, ShowOldNotes, WriteNote
from .travel import GoToBranch, Redo, ShowBranches, Undo

COMMON: list[type[TableCommand]] = [
    *(ShowSheet, ShowRuns, ShowLog, ShowOffers),
    *(WriteNote, ShowNotes, RewriteNote, EraseNote, ShowOldNotes, RestoreNote, NamePlayer),
    *(Undo, Redo, ShowBranches, GoToBranch),
    Help,
]
