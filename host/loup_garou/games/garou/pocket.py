"""The pocket sheet: half a page for each character, to cut out and fold, with boxes to strike through in pencil."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...paper.page import INK, RULE, SOFT, Page
from ...paper.pen import Color, Face
from ...table.table import Table
from .rules import cast, gifts
from .rules.character import Character, Item
from .rules.english import titled
from .rules.table import FORM_TRAITS, SHIFT_DIFFICULTY
from .rules.terms import CATEGORIES, FORMS, Category
from .rules.world import World
from .text import asset_lists, trait_names

_GREEN: Color = (24, 88, 72)
_MARGIN = 9  # around each panel, which printers can reach
_BOX = 3.2
_PITCH = 3.9
_ROW = 4.9
_SIZE = 9.0
_BETWEEN = 2.8
_PANELS = 4  # on a page: two characters, each with two to fold together


class _Boxes(NamedTuple):
    label: str
    total: int
    struck: int = 0


class _Panels:
    """Rows that run on from one quarter of a page to the next."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.width = page.paper_width / 2 - 2 * _MARGIN
        self._height = page.paper_height / 2 - 2 * _MARGIN
        self._panel = -1
        self._name = ""
        self.left = self.y = self._bottom = 0.0

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def is_first_of_two(self) -> bool:
        return self._panel % 2 == 0

    def begin(self, name: str) -> None:
        """A fresh half of a page."""
        self._name = ""
        self._panel += self.is_first_of_two
        self.turn()
        self._name = name

    def turn(self) -> None:
        self._panel += 1
        down, across = divmod(self._panel % _PANELS, 2)
        if self._panel % _PANELS == 0:
            self._new_page()
        self.left = across * self.page.paper_width / 2 + _MARGIN
        self.y = down * self.page.paper_height / 2 + _MARGIN
        self._bottom = self.y + self._height
        if self._name and self.is_first_of_two:
            self.text(f"{self._name}, continued", "bold")

    def _new_page(self) -> None:
        page = self.page
        if self._panel:
            page.turn()
        page.line(page.paper_width / 2, _MARGIN, page.paper_width / 2, page.paper_height - _MARGIN, RULE, 0.1)
        middle = page.paper_height / 2
        page.polyline([(_MARGIN, middle), (page.paper_width - _MARGIN, middle)], SOFT, 0.2, dash=2)

    def has_room(self, height: float) -> bool:
        return self.y + height <= self._bottom

    def row(self, height: float = _ROW) -> float:
        """Returns its baseline."""
        if not self.has_room(height):
            self.turn()
        self.y += height
        return self.y

    def heading(self, title: str, aside: str = "") -> None:
        if not self.has_room(2 * _ROW + 1):
            self.turn()
        y = self.row(_ROW + 0.8)
        start = self.left + self.page.text(self.left, y, title, 8, "heading", _GREEN) + 2
        used = self.page.text(self.right, y, aside, 8, "italic", SOFT, width=self.right - start, align=1)
        self.page.line(start, y - 1, max(start, self.right - used - 1), y - 1)

    def text(self, words: str, face: Face = "regular", color: Color = INK) -> None:
        if not words:
            return
        self.y += 0.7
        for line in self.page.wrapped(words, self.width, _SIZE, face):
            y = self.row(_ROW - 1)
            self.page.text(self.left, y, line, _SIZE, face, color)

    def box(self, x: float, baseline: float, struck: bool = False, size: float = _BOX) -> None:
        top = baseline - size + 0.5
        self.page.box(x, top, size, size, SOFT, radius=0.4)
        if struck:
            self.page.line(x, top + size, x + size, top, INK, 0.35)

    def boxes(self, groups: Iterable[_Boxes]) -> None:
        """Each label with its boxes, side by side and wrapping."""
        x = self.right
        y = self.y
        for label, count, struck in groups:
            width = min(self.page.measure(label, _SIZE), self.width * 0.7)
            if x + width + 1 + count * _PITCH > self.right:
                y = self.row()
                x = self.left
            x += self.page.text(x, y, label, _SIZE, width=width + 0.1) + 1
            for index in range(count):
                if x + _BOX > self.right:
                    y = self.row()
                    x = self.left
                self.box(x, y, index < struck)
                x += _PITCH
            x += _BETWEEN


def draw(page: Page, table: Table[World], everyone: bool) -> None:
    world = table.state
    panels = _Panels(page)
    for character in world.cast if everyone else [world.character]:
        panels.begin(character.name)
        _front(panels, world, character)
        if panels.is_first_of_two:
            panels.turn()
        _back(panels, world, character)


def _front(panels: _Panels, world: World, character: Character) -> None:
    """What changes in a fight."""
    panels.page.text(panels.left, panels.row(5), character.name, 16, "bold", width=panels.width)
    panels.text(character.standing, "italic", SOFT)
    panels.text(cast.company(character), "italic", SOFT)
    panels.heading("Pools", "strike what is spent")
    pools = character.pools.items()
    panels.boxes(_Boxes(pool.title(), has.permanent, has.permanent - has.current) for pool, has in pools)
    _health(panels, world, character)
    for category in CATEGORIES:
        _attribute(panels, character, category)
    negatives = trait_names(trait for trait in character.negative_traits if not trait.lent_by)
    panels.text(negatives and f"Negative Traits: {negatives}", "italic")
    panels.heading("Forms", "bonus Physical Traits (difficulty to leave)")
    panels.boxes(_forms(world, character))


def _health(panels: _Panels, world: World, character: Character) -> None:
    page = panels.page
    track = world.table.track
    panels.heading("Health", "B bashing, L lethal, A aggravated")
    pitch = panels.width / len(track)
    size = min(5.5, pitch - 0.5)
    y = panels.row(size + 0.8)
    for index in range(len(track)):
        panels.box(panels.left + pitch * (index + 0.5) - size / 2, y, size=size)
    for index, wound in enumerate(character.wounds):
        page.text(panels.left + pitch * (index + 0.5), y - size / 5, wound[0].upper(), size * 1.8, "bold", align=0.5)
    y = panels.row(3.8)
    for level, count in Counter(track).items():
        start = panels.left + pitch * track.index(level)
        name = {"incapacitated": "Incap.", "mortally-wounded": "Mortal"}.get(level, titled(level))
        page.line(start + 0.7, y - 2.6, start + pitch * count - 0.7, y - 2.6)
        page.text(start + pitch * count / 2, y, name, 7.5, color=SOFT, width=pitch * count, align=0.5)


def _attribute(panels: _Panels, character: Character, category: Category) -> None:
    traits = character.own_traits(category)
    lost = Counter(trait.name for trait in traits if trait.lost)
    panels.heading(category.title(), str(len(traits)))
    panels.boxes(_Boxes(name, count, lost[name]) for name, count in Counter(each.name for each in traits).items())


def _forms(world: World, character: Character) -> Iterable[_Boxes]:
    for form in FORMS:
        bonus = world.table.number(FORM_TRAITS[form])
        label = f"{form.title()} ({world.table.number(SHIFT_DIFFICULTY[form])})"
        yield _Boxes(label, bonus, bonus - character.form_traits(world.table, form))


def _back(panels: _Panels, world: World, character: Character) -> None:
    if character.abilities:
        panels.heading("Abilities", "a level pays for a retest")
        panels.boxes(_Boxes(ability.name, ability.levels, ability.spent) for ability in character.abilities)
    if character.gifts:
        panels.heading("Gifts and Rites")
        panels.text(" · ".join(gifts.with_terms(gift) for gift in character.gifts))
    if character.items:
        panels.heading("Fetishes and Talens", "with each one's Gnosis")
        panels.boxes(_item(world, item) for item in character.items)
    panels.heading("Renown and the Rest", f"{character.xp:,} XP")
    renown = character.renown.items()
    panels.text(" · ".join(f"{kind.title()} {has.permanent} (+{has.temporary:,} temp.)" for kind, has in renown))
    scars = ", ".join(scar.text or scar.kind for scar in character.scars)
    for heading, words in (asset_lists(character) | {"Scars": scars}).items():
        panels.text(words and f"{heading}: {words}")
    if panels.has_room(3 * _ROW):
        panels.heading("Notes")
    while panels.has_room(_ROW + 1):
        y = panels.row(_ROW + 1)
        panels.page.line(panels.left, y, panels.right, y)


def _item(world: World, item: Item) -> _Boxes:
    design = world.design(item.design)
    facts = str(design.gnosis) if item.attuned or design.is_talen else f"{design.gnosis}, not attuned"
    return _Boxes(f"{design.name} ({facts})", design.most_charges, design.most_charges - item.charges)
