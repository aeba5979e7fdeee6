"""The difference between two JSON texts. Parts that are the same are compared as bytes, and never decoded."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Raw, Struct, json

_ONE_LEVEL = json.Decoder(dict[str, Raw] | list[Raw])


class Edit(Struct, frozen=True, array_like=True):
    path: tuple[str | int, ...]
    value: Raw  # one place past a list's end adds to it


def edits_between(old: bytes, new: bytes) -> list[Edit]:
    return list(_edits((), Raw(old), Raw(new)))


def _edits(path: tuple[str | int, ...], old: Raw, new: Raw) -> Iterator[Edit]:
    if old == new:
        return
    old_parts = _parts(old)
    new_parts = _parts(new)
    if not old_parts or not old_parts.keys() <= new_parts.keys():
        yield Edit(path, new.copy())
        return
    for key, part in new_parts.items():
        if key in old_parts:
            yield from _edits((*path, key), old_parts[key], part)
        else:
            yield Edit((*path, key), part.copy())


def _parts(text: Raw) -> dict[Any, Raw]:
    if memoryview(text)[0] not in b"{[":
        return {}
    parts: dict[str, Raw] | list[Raw] = _ONE_LEVEL.decode(text)
    return parts if isinstance(parts, dict) else dict(enumerate(parts))


def edited(text: bytes, edits: Sequence[Edit]) -> bytes:
    root: list[Any] = [Raw(text)]
    for edit in edits:
        holder: Any = root
        key: str | int = 0
        for next_key in edit.path:
            if isinstance(holder[key], Raw):
                holder[key] = _ONE_LEVEL.decode(holder[key])
            holder = holder[key]
            key = next_key
        if isinstance(holder, list) and key == len(holder):
            holder.append(edit.value)
        else:
            holder[key] = edit.value
    return json.encode(root[0])
