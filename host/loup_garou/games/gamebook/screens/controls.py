"""From the game's offers to the actions that controls show."""

from collections.abc import Callable, Iterable
from copy import replace
from functools import partial

from ....core.commands import Command
from ....core.offers import Offer, Unfilled
from ....window.controller import Controller
from ....window.kit import Action
from ..offers import Group
from ..rules.sheet import Sheet
from .forms import ask


def kind_of(offer: Offer[Sheet]) -> type[Command[Sheet]]:
    command = offer.command
    return command.kind if isinstance(command, Unfilled) else type(command)


class Controls:
    def __init__(self, controller: Controller[Sheet]) -> None:
        self.controller = controller
        self.ui = controller.ui

    @property
    def sheet(self) -> Sheet:
        return self.controller.state

    def offers(self, group: Group) -> list[Offer[Sheet]]:
        return self.controller.cached(group, lambda: self.controller.offers(group))

    def action(self, offer: Offer[Sheet]) -> Action:
        """It makes the move, opens its form, or says why not."""
        command = offer.command
        if isinstance(command, Unfilled):
            run: Callable[[], object] = partial(ask, self.controller, offer.label, command)
        else:
            run = partial(self.controller.do, command)
        return Action(offer.label, run, offer.why_not, offer.key, offer.hint, offer.icon)

    def actions(self, group: Group) -> list[Action]:
        return self.controller.cached((Action, group), lambda: [self.action(offer) for offer in self.offers(group)])

    def only(self, group: Group, kind: type[Command[Sheet]]) -> Action:
        """The group's one offer of this kind."""
        return self.controller.cached(
            (group, kind), lambda: next(self.action(offer) for offer in self.offers(group) if kind_of(offer) is kind)
        )

    def tried(self, offers: Iterable[Offer[Sheet]]) -> list[Action]:
        """For the offers about one item, skill or panel, which the table has not tried."""
        return [self.action(self.with_reason(offer)) for offer in offers]

    def with_reason(self, offer: Offer[Sheet]) -> Offer[Sheet]:
        command = offer.command
        if isinstance(command, Unfilled):
            return replace(offer, why_not=command.kind.ruled_out(self.sheet))
        return replace(offer, why_not=self.controller.why_not(command))
