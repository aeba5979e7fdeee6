"""What the tables of limits and of cases share."""

import pkgutil
from importlib import import_module

from msgspec import Struct

from .playing import LIBRARY, play, refusal


def check_range(table, line, least, most):
    """`line` has {} for a number. Both ends get past the reader, and the numbers beyond them do not."""
    stated = f"from {least:,} to {most:,}"
    for beyond in (least - 1, most + 1):
        assert stated in refusal(table, line.format(beyond))
    for end in (least, most):
        reply = table.run(line.format(end))
        assert reply.ok or stated not in reply.say[0]


def cases(text):
    """Rows of "script → answer", which may run on after an indent."""
    rows = text.strip().replace("\n    ", " ").splitlines()
    return [tuple(row.split(" → ")) for row in rows]


def check_answer(table, script, answer):
    """The last line, typed after a restart, says `answer`. "!" marks a refusal, and "not" words that it must lack."""
    first, _, last = script.rpartition(";")
    if first:
        play(table, first)
    table.close()
    with LIBRARY.open(table.save.path) as resumed:
        if answer.startswith("!"):
            assert answer[1:] in refusal(resumed, last)
        elif answer.startswith("not "):
            assert answer[4:] not in play(resumed, last)
        else:
            assert answer in play(resumed, last).replace("\n", " ")


def changeable_structs(package):
    """States share their parts with earlier ones, so a part that could be changed in place would rewrite history."""
    modules = [
        import_module(f"{package}.{each.name}") for each in pkgutil.iter_modules(import_module(package).__path__)
    ]
    kinds = {kind for module in modules for kind in vars(module).values() if isinstance(kind, type)}
    structs = {kind for kind in kinds if issubclass(kind, Struct) and kind is not Struct}
    assert structs
    return [kind for kind in structs if not kind.__struct_config__.frozen]
