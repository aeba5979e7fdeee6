"""From the game's offers to the window's actions and menus."""

from collections.abc import Callable, Iterable
from copy import replace
from typing import Unpack

from ....core.commands import Command
from ....core.offers import Unfilled
from ....window.command_form import FormOptions
from ....window.controller import Controller, FormActionOptions
from ....window.kit import Action, Choices, menu
from ..offers.building import Choice
from ..rules.cast import CorrectCharacter
from ..rules.combat import Attack, Freeze, Unopposed
from ..rules.contests import StartChallenge
from ..rules.frenzy import FrenzyTest
from ..rules.gifts import Invoke, Learn, LearnGift, LearnRite
from ..rules.health import TakeDamage
from ..rules.spirits import AddSpirit, AskCaern, CorrectSpirit
from ..rules.trials import RunTrial, Sidestep
from ..rules.world import World

type Troupe = Controller[World]

_BEGIN: FormOptions = {"button": "Begin"}
_GIFT: FormOptions = {"blanks": [Learn.cost.of(()), Learn.test.of(None)]}
_CLEARED = (CorrectCharacter.tribe, CorrectCharacter.pack, CorrectCharacter.totem, CorrectCharacter.player)
_FORMS: dict[type[Command[World]], FormOptions] = {
    **dict.fromkeys((StartChallenge, FrenzyTest, Freeze, Unopposed, Sidestep, RunTrial, Invoke), _BEGIN),
    **dict.fromkeys((LearnGift, LearnRite), _GIFT),
    Attack: {"button": "Attack"},
    TakeDamage: {"button": "Take it", "labels": {TakeDamage.amount: "Levels", TakeDamage.kind: "Kind"}},
    AddSpirit: {"button": "Add"},
    AskCaern: {"button": "Ask"},
    CorrectSpirit: {"button": "Save", "blanks": [CorrectSpirit.health.of(0)]},
    CorrectCharacter: {"button": "Save", "blanks": [field.of("none") for field in _CLEARED]},
}


def action(troupe: Troupe, offer: Choice, **changes: Unpack[FormActionOptions]) -> Action:
    options: FormActionOptions = {}
    if isinstance(offer.command, Unfilled):
        why_not = troupe.table.why_not(offer.command)
        options["title"] = offer.detail or str(offer.label).removesuffix("…")
        options["note"] = offer.hint
        options["hint"] = ""
        options.update(_FORMS.get(offer.command.kind, {}))  # type: ignore[typeddict-item]
    else:
        why_not = troupe.why_not(offer.command)
    return troupe.offered(replace(offer, why_not=offer.why_not or why_not), **(options | changes))


def whose(world: World) -> str:
    """Whom a page is about, if there is a choice."""
    return world.character.name.split()[0] if len(world.cast) > 1 else ""


def link(troupe: Troupe, offer: Choice, label: str = "") -> Action:
    """With no key and no icon, and perhaps under another label."""
    return action(troupe, offer, key="", icon="")._replace(label=label or offer.label)


def ruled(*groups: Iterable[Action]) -> Choices:
    """With a rule between each two groups that are not empty."""
    choices: list[Action | None] = []
    for group in filter(None, map(list, groups)):
        choices += [None, *group] if choices else group
    return choices


def offered(troupe: Troupe, *groups: Iterable[Choice]) -> Choices:
    return ruled(*([action(troupe, offer) for offer in group] for group in groups))


def offers_menu(
    troupe: Troupe,
    label: str,
    groups: Callable[[World], Iterable[Iterable[Choice]]],
    title: str = "",
    note: str = "",
    icon: str = "",
) -> Action:
    """An action that opens a menu of offers, which are worked out only then."""
    return menu(troupe.ui, label, lambda: offered(troupe, *groups(troupe.state)), title, note, icon=icon)


def only_or_menu(troupe: Troupe, label: str, offers: list[Choice], title: str = "", icon: str = "") -> Action:
    """A menu, unless it would have one entry."""
    if len(offers) == 1:
        return action(troupe, offers[0], key="", icon=icon)._replace(label=label)
    return offers_menu(troupe, label, lambda _: [offers], title, icon=icon)
