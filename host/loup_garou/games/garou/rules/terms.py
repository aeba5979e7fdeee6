"""The game's fixed vocabulary. These words are stored in saves, so they never change."""

from typing import Literal, get_args

Breed = Literal["homid", "metis", "lupus"]
Auspice = Literal["ragabash", "theurge", "philodox", "galliard", "ahroun"]
Form = Literal["homid", "glabro", "crinos", "hispo", "lupus"]
Category = Literal["physical", "social", "mental"]
Pool = Literal["rage", "gnosis", "willpower"]
Damage = Literal["bashing", "lethal", "aggravated"]
RenownKind = Literal["glory", "honor", "wisdom"]
Approval = Literal["low", "mid", "high", "top"]
SpiritKind = Literal["gaffling", "jaggling", "incarna", "celestine", "triat"]
Sign = Literal["rock", "paper", "scissors"]
Result = Literal["win", "lose", "draw"]

BREEDS: tuple[Breed, ...] = get_args(Breed)
AUSPICES: tuple[Auspice, ...] = get_args(Auspice)
FORMS: tuple[Form, ...] = get_args(Form)  # in the order that a shift passes through them
CATEGORIES: tuple[Category, ...] = get_args(Category)
POOLS: tuple[Pool, ...] = get_args(Pool)
DAMAGES: tuple[Damage, ...] = get_args(Damage)  # least severe first
RENOWN_KINDS: tuple[RenownKind, ...] = get_args(RenownKind)
APPROVALS: tuple[Approval, ...] = get_args(Approval)
SPIRIT_KINDS: tuple[SpiritKind, ...] = get_args(SpiritKind)
SIGNS: tuple[Sign, ...] = get_args(Sign)  # each beats the one before it

BREED_FORMS: dict[Breed, Form] = {"homid": "homid", "metis": "crinos", "lupus": "lupus"}
RANKS = ("Cub", "Cliath", "Fostern", "Adren", "Athro", "Elder")
ELDER = RANKS.index("Elder")

# Limits, far above real play. They keep the state small, since it is stored whole at each move.
MOST_TRAITS = 99
MOST_ENTRIES = 300  # of each list: Abilities, Gifts, items, spirits, scars and the table's named rows
