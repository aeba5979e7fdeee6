"""Making a character: from nine values, or from a whole sheet."""

from collections.abc import Iterable
from copy import replace

from ....core import values
from ....core.commands import Action
from ....core.fields import Field, option, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from . import cast, clock, designs, inputs, items, ledger, lists
from .acting import Actor
from .character import Ability, Asset, AssetKind, Character, Gift, Rating, Renown, Trait
from .dates import Date
from .terms import BREED_FORMS, CATEGORIES, MOST_ENTRIES, MOST_POINTS, Auspice, Breed
from .world import World
from .written_gifts import GIFTS
from .written_lists import ENTRIES, TRAITS, Entry
from .written_sheet import ITEMS, NEGATIVES, RENOWN, WrittenItem


def _read_notes(text: str, what: object) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.split(NOTE_BREAK) if line.strip())


NOTE_BREAK = " | "
_NOTES = values.Value(_read_notes, "WORDS", NOTE_BREAK.join, many_words=True)
_NAME = values.name()
_NO_RENOWN = Renown()


def _summed(entries: Iterable[Entry], what: str) -> tuple[Entry, ...]:
    """ "Brawl, Brawl" is two levels, as on a paper sheet."""
    summed: tuple[Entry, ...] = ()
    for entry in entries:
        earlier = lists.look_up(summed, entry.name) or Entry(entry.name, 0)
        total = inputs.RATING.read(str(earlier.amount + entry.amount), f"The count of {entry.name}")
        summed = lists.entered(summed, Entry(earlier.name, total), what)
    return tuple(entry for entry in summed if entry.amount)


class NewCharacter(Action[World], verb="new", help="Add a character, in breed form, who becomes the present one."):
    name: Field[str] = word(_NAME, "Name")
    breed: Field[Breed] = option(inputs.BREED, "Breed")
    auspice: Field[Auspice] = option(inputs.AUSPICE, "Auspice")
    rage: Field[int] = option(inputs.RATING, "Rage")
    gnosis: Field[int] = option(inputs.RATING, "Gnosis")
    willpower: Field[int] = option(inputs.RATING, "Willpower")
    physical: Field[tuple[str, ...]] = option(TRAITS, "Physical")
    social: Field[tuple[str, ...]] = option(TRAITS, "Social")
    mental: Field[tuple[str, ...]] = option(TRAITS, "Mental")
    tribe: Field[str] = option(_NAME, "Tribe", default="")
    rank: Field[int] = option(inputs.RANK, "Rank", default=1)
    pack: Field[str] = option(_NAME, "Pack", default="")
    totem: Field[str] = option(_NAME, "Totem", default="")
    player: Field[str] = option(_NAME, "Player", default="")
    allergy: Field[str] = option(inputs.METAL, "Metal allergy", default="silver")
    negatives: Field[tuple[Trait, ...]] = option(NEGATIVES, "Negative Traits", default=())
    abilities: Field[tuple[Entry, ...]] = option(ENTRIES, "Abilities", default=())
    backgrounds: Field[tuple[Entry, ...]] = option(ENTRIES, "Backgrounds", default=())
    merits: Field[tuple[Entry, ...]] = option(ENTRIES, "Merits", default=())
    flaws: Field[tuple[Entry, ...]] = option(ENTRIES, "Flaws", default=())
    gifts: Field[tuple[Gift, ...]] = option(GIFTS, "Gifts", default=())
    rites: Field[tuple[Gift, ...]] = option(GIFTS, "Rites", default=())
    fetishes: Field[tuple[WrittenItem, ...]] = option(ITEMS, "Fetishes", default=())
    glory: Field[Renown] = option(RENOWN, "Glory", default=_NO_RENOWN)
    honor: Field[Renown] = option(RENOWN, "Honor", default=_NO_RENOWN)
    wisdom: Field[Renown] = option(RENOWN, "Wisdom", default=_NO_RENOWN)
    xp: Field[int] = option(values.number(0, MOST_POINTS), "XP", default=0)
    remarks: Field[tuple[str, ...]] = option(_NOTES, "Remarks", default=())
    date: Field[Date | None] = option(inputs.DATE, "Game date", default=None)

    def apply(self, move: Move[World]) -> None:
        if move.state.awaiting:
            move.say(f"{move.state.awaiting.title} is dropped, with no throw.")
        cast.send_off_ready_made(move)
        character = cast.join(move, self._character())
        move.say(f"{character.name} steps in: {character.standing}, in {character.form.title()} form.", Cue.START)
        if character.name != self.name:
            move.say(f"The cast has another {self.name}. To rename this one, use: character name=NAME.")
        if self.date:
            clock.set_date(move, self.date)
            move.say(f"{move.state.clock.in_words}.")
        actor = Actor(move)
        for written in self.fetishes:
            _carry(actor, written)
        ledger.bring_forward(actor)

    def _character(self) -> Character:
        if len(self.remarks) > MOST_ENTRIES:
            raise Refusal(f"A sheet holds {MOST_ENTRIES} remarks at most, not {len(self.remarks)}.")
        return Character(
            name=self.name,
            breed=self.breed,
            auspice=self.auspice,
            form=BREED_FORMS[self.breed],
            tribe=self.tribe,
            pack=self.pack,
            totem=self.totem,
            player=self.player,
            rank=self.rank,
            allergy=cast.unless_none(self.allergy),
            pools={
                "rage": Rating(self.rage, self.rage),
                "gnosis": Rating(self.gnosis, self.gnosis),
                "willpower": Rating(self.willpower, self.willpower),
            },
            traits=self._traits() + self.negatives,
            abilities=tuple(Ability(*entry) for entry in _summed(self.abilities, "Abilities")),
            gifts=self._gifts(),
            assets=self._assets(),
            renown={"glory": self.glory, "honor": self.honor, "wisdom": self.wisdom},
            xp=self.xp,
            notes=self.remarks,
        )

    def _traits(self) -> tuple[Trait, ...]:
        attributes = zip(CATEGORIES, (self.physical, self.social, self.mental), strict=True)
        return tuple(Trait(category, name) for category, names in attributes for name in names)

    def _gifts(self) -> tuple[Gift, ...]:
        known: tuple[Gift, ...] = ()
        for gift in (*self.gifts, *(replace(rite, kind="rite") for rite in self.rites)):
            known = lists.entered(known, gift, "Gifts and rites")
        return known

    def _assets(self) -> dict[AssetKind, tuple[Asset, ...]]:
        written: dict[AssetKind, tuple[Entry, ...]] = {
            "background": self.backgrounds,
            "merit": self.merits,
            "flaw": self.flaws,
        }
        return {
            kind: tuple(Asset(*entry) for entry in _summed(entries, f"{kind.title()}s"))
            for kind, entries in written.items()
            if entries
        }


def _carry(actor: Actor, written: WrittenItem) -> None:
    """One that is not in the catalogue, and comes with no Gnosis, is kept as a remark."""
    if written.gnosis:
        design = designs.found_or_added(actor.move, written.name, written.gnosis, written.level, written.is_talen)
    elif known := designs.on_a_sheet(actor.world, written.name):
        design = known
    else:
        notes = lists.added(actor.character.notes, f"Carries: {written.as_written}", "remarks")
        actor.character = replace(actor.character, notes=notes)
        actor.say(f"{written.name} is not in the catalogue and has no Gnosis, so it is kept as a remark.", Cue.ASK)
        return
    for _ in range(written.amount):
        actor.character = items.given(actor.character, design, written.attuned)
