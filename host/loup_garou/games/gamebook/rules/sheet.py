"""The character sheet: everything that one moment of a game holds, and what follows from it."""

from itertools import accumulate

from msgspec import Struct

from ....core.messages import msg
from ....core.sums import Part, Sum
from .skills import PROFESSIONS, SKILLS, Effect, Profession, Skill
from .things import Bonus, Companion, Counter, Enemy, Fight, Form, HouseRules, Item, Request, Slot, Split

HERO = "Eoras"
STARTING_POINTS = 10
TRACK = 20  # boxes on the Hit Point and Magic Point tracks
LEVELS = 10
WOLF_BONUS = 5

_BASE = msg("base")
_WEREWOLF = Bonus(msg("werewolf"), WOLF_BONUS, WOLF_BONUS)
THIS_FIGHT = msg("this fight")


class Sheet(Struct, frozen=True):
    title: str = ""
    run: int = 1
    hp: int = STARTING_POINTS
    mp: int = STARTING_POINTS
    base_strength: int = 4
    base_defense: int = 1
    gold: int = 20
    xp: int = 0
    sections_paid: int = 0
    skill_points: int = 1
    skills: tuple[str, ...] = ()
    form: Form = "human"
    form_offered: bool = False  # a fight has just been won as a werewolf
    bag: tuple[Item, ...] = ()
    bag_size: int = 10
    equipment: tuple[Item, ...] = ()
    items_taken: int = 0  # the last id given out
    companion: Companion | None = None
    counters: tuple[Counter, ...] = ()
    panel: int | None = None
    trail_length: int = 0
    fight: Fight | None = None
    awaiting: Request | None = None
    split: Split = Split()
    won: bool = False
    killer: Enemy | None = None
    # These outlive a run.
    squares: tuple[int, ...] = ()
    house: HouseRules = HouseRules()
    practice: bool = False
    practice_story: int = 1  # which one the practice is: 1 is no longer told

    @property
    def name(self) -> str:
        return f"{HERO}, {self.title}" if self.title else HERO

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def over(self) -> bool:
        """Whether the run has ended, either way."""
        return self.won or not self.alive

    @property
    def sections_filled(self) -> int:
        return sum(needed <= self.xp for needed in accumulate(self.squares))

    @property
    def level(self) -> int:
        return min(LEVELS, self.sections_filled + 1)

    @property
    def progress(self) -> tuple[int, int | None]:
        """The XP in the section being filled, and its squares: None if unknown, or if all ten are full."""
        filled = self.sections_filled
        squares = self.squares[filled] if filled < len(self.squares) else None
        return self.xp - sum(self.squares[:filled]), squares

    @property
    def squares_needed(self) -> int | None:
        """The level whose squares the player must count before the XP in hand can pay."""
        xp, squares = self.progress
        if xp and squares is None and len(self.squares) < LEVELS:
            return len(self.squares) + 1
        return None

    @property
    def maximum(self) -> int:
        """Of Hit Points, and of Magic Points."""
        return STARTING_POINTS + self.sections_filled if self.house.growing_maximum else TRACK

    @property
    def known_skills(self) -> list[Skill]:
        return [SKILLS[known] for known in self.skills]

    @property
    def profession(self) -> Profession | None:
        """The one with most boxes, an advanced one first."""
        boxes = [skill.profession for skill in self.known_skills]
        begun = [PROFESSIONS[profession] for profession in boxes]
        return max(begun, key=lambda each: (bool(each.parents), boxes.count(each.id), each.id), default=None)

    @property
    def spells(self) -> list[Skill]:
        return [skill for skill in self.known_skills if skill.is_spell]

    @property
    def items(self) -> tuple[Item, ...]:
        return *self.bag, *self.equipment

    def skills_with(self, effect: Effect) -> list[Skill]:
        return [skill for skill in self.known_skills if skill.effect is effect]

    def bonuses(self, effect: Effect) -> list[Part]:
        """What each known skill with this effect gives."""
        return [Part(skill.amount, skill.name) for skill in self.skills_with(effect)]

    def has(self, effect: Effect) -> bool:
        return bool(self.skills_with(effect))

    def worn(self, slot: str) -> Item | None:
        return next((item for item in self.equipment if item.slot == slot), None)

    def fitting(self, slot: Slot) -> list[Item]:
        return [item for item in self.bag if item.slot == slot]

    @property
    def strength(self) -> Sum:
        added = [Part(bonus.strength, bonus.source) for bonus in self._added()]
        return Sum.of(Part(self.base_strength, _BASE), *self.bonuses(Effect.STRENGTH), *added)

    @property
    def defense(self) -> Sum:
        added = [Part(bonus.defense, bonus.source) for bonus in self._added()]
        return Sum.of(Part(self.base_defense, _BASE), *self.bonuses(Effect.DEFENSE), *added)

    def _added(self) -> list[Bonus]:
        """All that adds to Strength and Defense, skills aside."""
        fight = self.fight
        gear = () if fight and fight.exceptions.no_gear else self.equipment
        added = [Bonus(item.name, item.strength, item.defense) for item in gear if not item.lasts]
        if self.companion:
            added.append(Bonus(self.companion.name, self.companion.strength, self.companion.defense))
        if self.form == "wolf":
            added.append(_WEREWOLF)
        if fight:
            added += [Bonus(boost.name, boost.strength, boost.defense) for boost in fight.boosts]
            added.append(Bonus(THIS_FIGHT, fight.exceptions.strength_bonus, fight.exceptions.defense_bonus))
        return added
