"""Traits by name, and Abilities."""

from functools import partial

from ...rules.garou import traits
from ...rules.garou.sheet import Ability, Trait
from ...rules.garou.terms import CATEGORIES
from ...table.grammar import command
from ..kit.ui import Action
from . import moves
from .column import Choices, Column, Game, menu
from .sheet_page import attribute_choices

_NAMING = "Put commas between names. Each goes to a Trait that has none, or else adds one."


def draw(play: Game, page: Column) -> None:
    sheet = play.table.state
    page.title("Traits", play.move("Refresh all", command("refresh"), hint="Bring back every lost Trait and Ability"))
    for category in CATEGORIES:
        name = play.form(
            f"+ {category.title()} names", "trait", fixed={"category": category}, only=["names"], note=_NAMING
        )
        page.heading(category.title(), f"{sheet.attribute(category).total} of {traits.full(sheet, category)}", name)
        _chips(play, page, [t for t in sheet.traits if t.category == category and not t.negative])
    by_name = play.form("+ By name", "trait", title="Negative Traits", fixed={"negative": "on"}, note=_NAMING)
    page.heading("Negative Traits", "", by_name, _count_negatives(play, "+ By count"))
    _chips(play, page, sheet.negative_traits)
    page.heading("Abilities", "", play.form("+ Ability", "ability", title="A new Ability", only=["name", "levels"]))
    for ability in sheet.abilities:
        page.line(
            ability.name, f"{ability.levels - ability.spent} of {ability.levels}", partial(_ability, play, ability)
        )
    if not sheet.abilities:
        page.note("None yet. A level of an Ability pays for a retest.")


def _count_negatives(play: Game, label: str) -> Action:
    return play.form(label, "negatives", title="Negative Traits by count", labels={"change": "How many"})


def _chips(play: Game, page: Column, some: list[Trait]) -> None:
    if some:
        page.chips(play.cached(some[0], lambda: _chip_list(play, some)))
    else:
        page.note("None.")


def _chip_list(play: Game, some: list[Trait]) -> list[tuple[Action, bool]]:
    chips = [(_trait(play, trait), trait.lost) for trait in some if trait.name]
    if unnamed := [trait for trait in some if not trait.name]:
        text, first = f"{len(unnamed)} unnamed", unnamed[0]
        choices = partial(attribute_choices, play, first.category)
        chips.append((_count_negatives(play, text) if first.negative else menu(play, text, choices), False))
    return chips


def _trait(play: Game, trait: Trait) -> Action:
    def choices() -> Choices:
        bid = moves.challenge(play, "Bid it in a challenge…", trait.category, trait.name, icon="fist")
        remove = play.move("Take it off the sheet", command("remove-trait", name=trait.name), icon="trash-can")
        return [remove] if trait.negative or trait.lost else [bid, remove]

    notes = [f"{'Negative ' * trait.negative}{trait.category.title()} Trait", "lost" * trait.lost]
    note = ", ".join(filter(None, [*notes, "for this scene only" * bool(trait.lent_by)]))
    return menu(play, trait.name, choices, note=f"{note}.")


def _ability(play: Game, ability: Ability) -> Action:
    return play.form(
        ability.name,
        "ability",
        fixed={"name": ability.name},
        values={"levels": ability.levels, "spent": ability.spent},
        others=[play.move("Remove", command("ability", name=ability.name, levels=0))],
        button="Save",
    )
