"""The game's fixed vocabulary. These words are stored in saves, so they never change."""

from typing import Literal, TypeIs, get_args

type Breed = Literal["homid", "metis", "lupus"]
type Auspice = Literal["ragabash", "theurge", "philodox", "galliard", "ahroun"]
type Form = Literal["homid", "glabro", "crinos", "hispo", "lupus"]
type Category = Literal["physical", "social", "mental"]
type Pool = Literal["rage", "gnosis", "willpower"]
type Damage = Literal["bashing", "lethal", "aggravated"]
type RenownKind = Literal["glory", "honor", "wisdom"]
type Approval = Literal["low", "mid", "high", "top"]
type SpiritKind = Literal["gaffling", "jaggling", "incarna", "celestine", "triat"]
type Sign = Literal["rock", "paper", "scissors"]
type Result = Literal["win", "lose", "draw"]
type Health = Literal["healthy", "bruised", "wounded", "incapacitated", "mortally-wounded"]
type Hurt = Literal["unhurt", "bruised", "wounded"]  # as far as a challenge is concerned
type Span = Literal["turn", "scene", "session", "hour", "night", "day", "month"]

BREEDS: tuple[Breed, ...] = get_args(Breed.__value__)
AUSPICES: tuple[Auspice, ...] = get_args(Auspice.__value__)
FORMS: tuple[Form, ...] = get_args(Form.__value__)  # in the order that a shift passes through them
CATEGORIES: tuple[Category, ...] = get_args(Category.__value__)
POOLS: tuple[Pool, ...] = get_args(Pool.__value__)
DAMAGES: tuple[Damage, ...] = get_args(Damage.__value__)  # least severe first
RENOWN_KINDS: tuple[RenownKind, ...] = get_args(RenownKind.__value__)
APPROVALS: tuple[Approval, ...] = get_args(Approval.__value__)
SPIRIT_KINDS: tuple[SpiritKind, ...] = get_args(SpiritKind.__value__)
SIGNS: tuple[Sign, ...] = get_args(Sign.__value__)  # each beats the one before it
SPANS: tuple[Span, ...] = get_args(Span.__value__)

BREED_FORMS: dict[Breed, Form] = {"homid": "homid", "metis": "crinos", "lupus": "lupus"}
RANKS = ("Cub", "Cliath", "Fostern", "Adren", "Athro", "Elder")
ELDER = RANKS.index("Elder")
GIFT_LEVELS = {"minor": 0, "basic": 1, "intermediate": 3, "advanced": 5, "legend": 6}  # the Rank that each takes

# Limits, far above real play. They keep the state small, since it is stored whole at each move.
MOST_TRAITS = 99
MOST_ENTRIES = 300  # of each list: the cast, Abilities, Gifts, items, spirits, scars, the table's named rows
MOST_POINTS = 999_999  # of temporary Renown, or XP


def is_attribute(kind: Category | Pool | None) -> TypeIs[Category]:
    return kind in CATEGORIES
