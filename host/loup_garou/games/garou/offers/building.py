"""What the offers are built with."""

from collections.abc import Iterable
from typing import Any

from ....core.commands import Command
from ....core.fields import Field, Given
from ....core.offers import Offer, Unfilled
from ..rules.world import World

type Choice = Offer[World]

ASK_THE_STORYTELLER = "The chapter does not give this number. Ask the Storyteller: it will be remembered."


def as_they_stand(thing: object, fields: Iterable[Field[Any]]) -> list[Given]:
    """What a form that corrects a thing begins with: for each field, the thing's own value of that name."""
    return [field.of(getattr(thing, field.name)) for field in fields if hasattr(thing, field.name)]


def asking(
    kind: type[Command[World]],
    *asked: Field[Any],
    fixed: Iterable[Given] = (),
    suggested: Iterable[Given] = (),
    present: Iterable[Given] = (),
) -> Unfilled[World]:
    """A command of which only these fields are asked for. Any that is not `fixed` either keeps its default."""
    defaults = {field.name: field.default for field in kind.fields if field not in asked}
    settled = tuple(Given(*pair) for pair in (defaults | dict(fixed)).items())
    return Unfilled(kind, settled, tuple(suggested), tuple(present))
