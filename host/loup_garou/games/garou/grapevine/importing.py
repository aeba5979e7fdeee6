"""The one move that brings in a Grapevine file."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import replace

from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ..rules import cast, ledger
from ..rules.acting import Actor, Onward
from ..rules.terms import MOST_ENTRIES
from ..rules.world import World
from . import binary, fetishes
from .records import MOST_MEGABYTES, Contents, Record, one_line
from .report import label, named_by_kind
from .werewolves import Werewolf

_OLD_TEXT_MARK = b"<-"


@contextmanager
def _prefaced(preface: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{preface} {refusal.reason}") from refusal


def _read(content: bytes) -> Contents:
    if not content:
        raise Refusal("It is empty.")
    if len(content) > MOST_MEGABYTES * 1_000_000:
        raise Refusal(f"It is larger than the limit of {MOST_MEGABYTES} MB.")
    if content.startswith(_OLD_TEXT_MARK):
        raise Refusal("It is from Grapevine 2.3 or earlier. Open it in Grapevine 3, and save it as XML.")
    if binary.MARK.startswith(content[: len(binary.MARK)]):
        return binary.read(content)
    from . import markup

    return markup.read(content)


class ImportFile(Onward):
    def __init__(self, name: str, content: bytes) -> None:
        self.name = one_line(name)
        self.not_imported = f"{self.name} was not imported."
        with _prefaced(self.not_imported):
            self.contents = _read(content)

    def perform(self, move: Move[World]) -> None:
        with _prefaced(self.not_imported):
            super().perform(move)

    def apply(self, move: Move[World]) -> None:
        move.always_logged = True  # so that undo takes back this import, even one that brought nothing
        before = move.state
        records = self.contents.records
        about_items = fetishes.add_all(move, (each for each in records if each.kind == "item"))  # before their owners
        self._join(move, [each for each in records if each.kind == "werewolf"])
        if move.state == before:
            move.say(f"{self.name} has no werewolf, and no new fetish or talen.", Cue.ASK)
        for text, cue in about_items:
            move.say(text, cue)
        for kind in named_by_kind(each for each in records if each.kind not in ("item", "werewolf")):
            move.say(f"Passed over {kind}.")
        if self.contents.spare_bytes:
            move.say(f"Passed over what follows the file's last section ({self.contents.spare_bytes:,} bytes).")

    def _join(self, move: Move[World], records: list[Record]) -> None:
        if not records:
            return
        cast.send_off_ready_made(move)
        room = MOST_ENTRIES - len(move.state.cast)
        if len(records) > room:
            raise Refusal(f"It has {len(records):,} werewolves. A cast holds {MOST_ENTRIES}, so {room} can join.")
        catalogue = fetishes.by_key(move.state)
        first = move.state.joined + 1
        for record in records:
            with _prefaced(f"In {label(record)}:"):
                werewolf = Werewolf(record, self.contents.version, catalogue)
            _welcome(move, werewolf)
        move.state = replace(move.state, present=first)


def _welcome(move: Move[World], werewolf: Werewolf) -> None:
    character = cast.join(move, werewolf.character)
    ledger.bring_forward(Actor(move))
    move.say(f"{character.name} joins the cast: {character.standing}.", Cue.START)
    if character.name != werewolf.character.name:
        move.say(f"The cast has another {werewolf.character.name}, who stays. Use retire for the one you do not want.")
    for doubt in werewolf.doubts:
        move.say(f"{character.name}: {doubt}", Cue.ASK)
