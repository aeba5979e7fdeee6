"""What the player knows: all the lessons, less those withdrawn as typos."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import convert

from ..core.records import Fact
from .format_2 import Entry, Lesson


class Knowledge:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._lessons: list[Lesson] = []
        self._withdrawn: set[int] = set()
        # By kind and key: every entry ever made, with its lesson's number.
        self._versions: defaultdict[str, dict[str, list[tuple[int, Entry]]]] = defaultdict(dict)
        self._known: dict[type[Fact], dict[str, Any]] = {}
        for lesson in lessons:
            self._file(lesson)

    def _file(self, lesson: Lesson) -> None:
        for entry in lesson.entries:
            versions = self._versions[entry.fact["kind"]].setdefault(entry.key, [])
            versions.append((len(self._lessons), entry))
        self._lessons.append(lesson)
        self._withdrawn.update(lesson.withdraws)
        self._withdrawn.difference_update(lesson.reinstates)

    def add(self, lesson: Lesson) -> None:
        self._file(lesson)
        affected = [lesson, *(self._lessons[number] for number in (*lesson.withdraws, *lesson.reinstates))]
        for entry in (entry for each in affected for entry in each.entries):
            self._refresh(entry)

    def _refresh(self, entry: Entry) -> None:
        kind = next((kind for kind in self._known if kind.tag() == entry.fact["kind"]), None)
        if not kind:
            return
        facts = self._known[kind]
        fact = self._current(kind, entry.key)
        if not fact:
            facts.pop(entry.key, None)
        elif entry.key in facts or entry.key == next(reversed(self._versions[kind.tag()])):
            facts[entry.key] = fact
        else:
            del self._known[kind]  # it is back in its old place in the order

    def _standing(self, kind: type[Fact], key: str) -> list[tuple[int, Entry]]:
        return [version for version in self._versions[kind.tag()][key] if version[0] not in self._withdrawn]

    def _current[F: Fact](self, kind: type[F], key: str) -> F | None:
        for number, entry in reversed(self._versions[kind.tag()][key]):
            if number not in self._withdrawn:
                return convert(entry.fact, kind) if entry.known else None
        return None

    def known[F: Fact](self, kind: type[F]) -> Mapping[str, F]:
        if kind not in self._known:
            facts = {key: self._current(kind, key) for key in self._versions[kind.tag()]}
            self._known[kind] = {key: fact for key, fact in facts.items() if fact}
        return self._known[kind]

    def superseded[F: Fact](self, kind: type[F]) -> list[F]:
        known = self.known(kind)
        versions = [version for key in self._versions[kind.tag()] for version in self._standing(kind, key)]
        versions.sort(key=lambda version: version[0], reverse=True)
        facts = dict.fromkeys(convert(entry.fact, kind) for _, entry in versions if entry.known)
        return [fact for fact in facts if known.get(fact.key) != fact]

    def withdrawn_from(self, steps: set[int]) -> tuple[int, ...]:
        return tuple(sorted(number for number in self._withdrawn if self._lessons[number].step in steps))

    def keys_ever_used(self, kind: type[Fact]) -> Iterable[str]:
        return self._versions[kind.tag()].keys()
