"""The form for a command, made from the command's own declaration."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from ..core.commands import Command
from ..core.fields import Field, Given
from ..core.messages import Text, msg
from ..core.offers import Unfilled
from ..core.refusals import Refusal
from ..core.values import SWITCH
from .kit import Action, Form, Input


class FormOptions(TypedDict, total=False):
    title: Text
    only: Sequence[Field[Any]]  # the fields to ask for, in this order
    labels: Mapping[Field[Any], Text]  # in place of the fields' own
    blanks: Sequence[Given]  # what a field stands for when it is left empty
    button: Text
    note: Text
    others: Sequence[Action]  # more buttons


def input_for(field: Field[Any], text: str = "", label: Text = "") -> Input:
    """The part of a form that asks for a command's field."""
    plain = Input(field.name, label or field.label, value=text, required=field.required)
    if field.value is SWITCH:
        return plain._replace(kind="switch")
    if field.value.choices:
        return plain._replace(kind="choice", choices={choice.word: choice.label for choice in field.value.choices})
    return plain if field.value.many_words else plain._replace(kind="number", signed=_takes_a_minus(field))


def _takes_a_minus(field: Field[Any]) -> bool:
    try:
        field.value.read("-1", field.label)
    except Refusal:
        return False
    return True


def command_form[S](
    unfilled: Unfilled[S], send: Callable[[Command[S]], Text | None], **options: Unpack[FormOptions]
) -> Form:
    """`send` makes the move, and returns what is wrong with it. A correction that changes nothing is not sent."""
    fields = options.get("only", unfilled.asked)
    first = {field: unfilled.first_text(field) for field in unfilled.asked}
    blanks = dict(options.get("blanks", ()))

    def submit(typed: Mapping[str, str]) -> Text | None:
        texts = first | {field: typed.get(field.name, "") for field in fields}
        if texts == first and unfilled.present and not unfilled.suggested:
            return None
        for field in fields:
            if not texts[field] and field.name in blanks:
                texts[field] = field.value.write(blanks[field.name])
        try:
            return send(unfilled.fill(texts))
        except Refusal as refusal:
            return refusal.reason

    labels = options.get("labels", {})
    return Form(
        options.get("title", ""),
        [input_for(field, first[field], labels.get(field, "")) for field in fields],
        submit,
        options.get("button", msg("OK")),
        options.get("note", ""),
        options.get("others", ()),
    )
