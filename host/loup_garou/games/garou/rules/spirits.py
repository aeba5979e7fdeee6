"""The roster of spirits, and caerns."""

from copy import replace
from typing import Literal, NamedTuple

from ....core import values
from ....core.commands import Query
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from . import inputs, lists
from .acting import Onward, amended
from .challenge import Opponent
from .english import capital, counted
from .terms import SPIRIT_KINDS, Category, Pool, SpiritKind, is_attribute
from .world import Spirit, World
from .written_lists import ENTRY, Entry

LESSER_MAXIMUM = 10
MOST_WOUNDS = 9_999
GREAT: dict[SpiritKind, str] = {
    "incarna": "An Incarna can be found, but punishes those who waste its time or shirk their own task.",
    "celestine": "Meeting a Celestine directly takes High Approval.",
    "triat": "The Triat never show themselves in a manifest form.",
}

_KIND = inputs.term(SPIRIT_KINDS, "KIND")
_WOUNDS = values.number(0, MOST_WOUNDS)


class Figures(NamedTuple):
    physical: int
    defense: int
    mental: int
    damage: int
    blast: int
    freeze: int
    armor: int


def figures(spirit: Spirit) -> Figures:
    return Figures(
        physical=2 * spirit.willpower,
        defense=2 * spirit.rage,
        mental=2 * spirit.gnosis,
        damage=max(1, spirit.rage // 3),
        blast=-(-spirit.rage // 3),
        freeze=2 * spirit.rage,
        armor=spirit.gnosis // 2,
    )


def _pools(spirit: Spirit) -> dict[Pool, int]:
    return {"rage": spirit.rage, "gnosis": spirit.gnosis, "willpower": spirit.willpower}


def traits_in(spirit: Spirit, category: Category | Pool) -> int:
    """What it counts in a challenge of that kind."""
    if not is_attribute(category):
        return _pools(spirit)[category]
    return figures(spirit).physical if category == "physical" else figures(spirit).mental


def as_opponent(spirit: Spirit, traits: int, willing: bool) -> Opponent:
    return Opponent(traits, spirit.name, is_spirit=True, unbeatable=spirit.kind in GREAT and not willing)


def ratings(spirit: Spirit) -> str:
    return ", ".join(f"{pool.title()} {rating}" for pool, rating in _pools(spirit).items())


def strengths(spirit: Spirit) -> str:
    its = figures(spirit)
    return (
        f"attacks with {its.physical} for {its.damage} aggravated, defends with {its.defense}, "
        f"Mental and Social {its.mental}, Blast {its.blast}, Freeze against {its.freeze}, Armor {its.armor}"
    )


def described(spirit: Spirit) -> str:
    now = f" {capital(status(spirit))}." if status(spirit) else ""
    return f"{spirit.name} ({spirit.kind.title()}; {ratings(spirit)}): {strengths(spirit)}.{now}"


def wounds(spirit: Spirit) -> str:
    return f"{spirit.wounds} of {counted(spirit.health, 'wound')}" if spirit.health else counted(spirit.wounds, "wound")


def is_spent(spirit: Spirit) -> bool:
    return spirit.health is not None and spirit.wounds >= spirit.health


def status(spirit: Spirit) -> str:
    facts = {
        "loses only willingly": spirit.kind in GREAT,
        wounds(spirit): bool(spirit.wounds or spirit.health),
        f"Armor {spirit.armor_left} left": spirit.armor_left is not None,
        "banished": spirit.banished,
    }
    return ", ".join(words for words, holds in facts.items() if holds)


def find(world: World, name: str) -> Spirit:
    return lists.find(world.spirits, name, "spirit")


def find_active(world: World, name: str) -> Spirit:
    spirit = find(world, name)
    if spirit.banished:
        raise Refusal(f"{spirit.name} is banished, and takes no part until the Storyteller recalls it.")
    return spirit


def foe(world: World) -> Spirit | None:
    """The one that Attack and Defend mean: the last added or challenged, or else the newest that still stands."""
    standing = [spirit for spirit in reversed(world.spirits) if not (spirit.banished or is_spent(spirit))]
    return lists.look_up(standing, world.foe) or next(iter(standing), None)


def put(move: Move[World], old: Spirit, new: Spirit) -> None:
    move.state = replace(move.state, spirits=lists.swapped(move.state.spirits, old, new))


def _present(move: Move[World], spirit: Spirit) -> None:
    for pool, rating in _pools(spirit).items():
        if spirit.kind not in GREAT and rating > LESSER_MAXIMUM:
            raise Refusal(
                f"A {spirit.kind.title()} has {LESSER_MAXIMUM} {pool.title()} at most, not {rating}. "
                "Only an Incarna, a Celestine or one of the Triat has more."
            )
    move.reply["spirit"] = figures(spirit)._asdict()
    move.say(described(spirit), Cue.SUMMON)
    if spirit.kind in GREAT:
        move.say(f"It loses a challenge only willingly. {GREAT[spirit.kind]}", Cue.ASK)


class AddSpirit(Onward, verb="spirit", help="Put one or more spirits on the roster. Namesakes are numbered."):
    name: Field[Entry] = word(ENTRY, "Name")
    rage: Field[int] = option(inputs.RATING, "Rage")
    gnosis: Field[int] = option(inputs.RATING, "Gnosis")
    willpower: Field[int] = option(inputs.RATING, "Willpower")
    health: Field[int] = option(_WOUNDS, "Health, if known", default=0)
    count: Field[int | None] = option(inputs.COUNT, "How many", default=None)
    kind: Field[SpiritKind] = option(_KIND, "Kind", default="jaggling")
    wounds: Field[int] = option(_WOUNDS, "Wounds", default=0)
    banished: Field[bool] = flag("Banished", default=False)

    def apply(self, move: Move[World]) -> None:
        names = [self._add(move) for _ in range(self.count or self.name.amount)]
        move.state = replace(move.state, foe=names[0])

    def _add(self, move: Move[World]) -> str:
        name = lists.free_name(move.state.spirits, self.name.name)
        spirit = Spirit(name, self.rage, self.gnosis, self.willpower, self.kind, self.wounds)
        spirit = replace(spirit, health=self.health or None, banished=self.banished)
        move.state = replace(move.state, spirits=lists.added(move.state.spirits, spirit, "spirits"))
        _present(move, spirit)
        return name


class OnSpirit(Onward):
    spirit: Field[str] = word(inputs.SPIRIT, "The spirit")


class CorrectSpirit(OnSpirit, verb="correct-spirit", help="Correct a spirit. health=0 is none given."):
    name: Field[str | None] = option(values.name(), "Name", default=None)
    rage: Field[int | None] = option(inputs.RATING, "Rage", default=None)
    gnosis: Field[int | None] = option(inputs.RATING, "Gnosis", default=None)
    willpower: Field[int | None] = option(inputs.RATING, "Willpower", default=None)
    wounds: Field[int | None] = option(_WOUNDS, "Wounds", default=None)
    health: Field[int | None] = option(_WOUNDS, "Health", default=None)
    kind: Field[SpiritKind | None] = option(_KIND, "Kind", default=None)
    banished: Field[bool | None] = flag("Banished", default=None)

    def apply(self, move: Move[World]) -> None:
        old = find(move.state, self.spirit)
        if self.name and lists.look_up(lists.without(move.state.spirits, old), self.name):
            raise Refusal(f"Another spirit is called {self.name}.")
        new = amended(old, name=self.name, kind=self.kind, wounds=self.wounds, banished=self.banished)
        new = amended(new, rage=self.rage, gnosis=self.gnosis, willpower=self.willpower)
        if self.health is not None:
            new = replace(new, health=self.health or None)
        put(move, old, new)
        _present(move, new)


class Recall(OnSpirit, verb="recall", help="Bring a banished spirit back."):
    def apply(self, move: Move[World]) -> None:
        spirit = find(move.state, self.spirit)
        if not spirit.banished:
            raise Refusal(f"{spirit.name} is not banished.")
        put(move, spirit, replace(spirit, banished=False))
        move.say(f"{spirit.name} is back.", Cue.SUMMON)


class Dismiss(OnSpirit, verb="dismiss", help="Take a spirit off the roster."):
    def apply(self, move: Move[World]) -> None:
        spirit = find(move.state, self.spirit)
        move.state = replace(move.state, spirits=lists.without(move.state.spirits, spirit))
        move.say(f"{spirit.name} is off the roster.")


class ShowSpirits(Query[World], verb="spirits", help="List the roster."):
    def answer(self, report: Report[World]) -> None:
        report.reply["spirits"] = [
            {"name": each.name, **_pools(each), "wounds": each.wounds, "health": each.health, "banished": each.banished}
            for each in report.state.spirits
        ]
        for spirit in report.state.spirits:
            report.say(described(spirit))
        if not report.state.spirits:
            report.say("The roster has no spirit yet.")


class AskCaern(Query[World], verb="caern", help="Say what approval a caern needs. The count includes it."):
    rank: Field[int] = option(values.number(1, 5), "Rank")
    count: Field[int] = option(values.number(1, 999), "Caerns in the city, with it")

    def answer(self, report: Report[World]) -> None:
        approval = self._approval()
        report.reply["approval"] = approval
        needed = "no further approval" if approval == "none" else f"{approval.title()} Approval"
        city = f"a city with {counted(self.count, 'caern')} in all"
        report.say(f"A caern of rank {self.rank}, in {city}, needs {needed}.")

    def _approval(self) -> Literal["none", "high", "top"]:
        if self.rank == 5 or self.count >= 3:
            return "top"
        return "high" if self.rank == 4 or self.count == 2 else "none"
