"""The first page: what changes in play."""

import math
from functools import lru_cache, partial

import pygame

from ...rules.garou import base, challenges, character, forms, health, traits
from ...rules.garou.sheet import Scar, Sheet, titled
from ...rules.garou.terms import AUSPICES, CATEGORIES, DAMAGES, FORMS, POOLS, Category, Damage, Pool
from ...rules.sums import signed
from ...table.games.garou.reading import trait_names
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BOLD, CAPS, ITALIC, SMALL, TITLE, mix
from ..kit.ui import Action, Ui
from ..kit.widgets import area, button, button_width, pips, surface
from . import moves
from .column import Choices, Column, Game, adjuster, menu, quick
from .look import FOREST, ICONS

_STROKES: dict[Damage, tuple[int, ...]] = {"bashing": (45,), "lethal": (45, 135), "aggravated": (0, 45, 90, 135)}
_SHORT = {"incapacitated": "Incap.", "mortally-wounded": "Mortal"}
_ADJUSTS = "A sign adjusts, and a bare number sets."


def draw(play: Game, page: Column) -> None:
    sheet = play.table.state
    _header(play, page.ui, page.take(64), sheet)
    page.heading("Form", ", ".join(forms.nature(sheet)))
    _forms(play, page.ui, page.take(72), sheet)
    page.heading("Health", health.condition(sheet), menu(play, "Heal, frenzy…", partial(_body_choices, play), "Health"))
    _track(play, page.ui, page.take(62), sheet)
    page.heading("Attributes", challenges.wound_penalty(sheet))
    for cell, category in zip(page.take(84).columns(3, 8), CATEGORIES, strict=True):
        _attribute(play, page.ui, cell, sheet, category)
    page.down += 8
    if negatives := sheet.negative_traits:
        words = f"Negative Traits: {', '.join(trait_names(negatives))}"
        page.ui.text(words, page.take(22), ITALIC, page.ui.palette.soft)
    page.down += 4
    for pool in POOLS:
        _pool(play, page.ui, page.take(42), sheet, pool)
    page.heading("Battle Scars", "", play.form("+ Scar", "add-scar", title="Add a scar", labels={"text": "What it is"}))
    for number, scar in enumerate(sheet.scars, 1):
        words = scar.text or ("For the Storyteller to choose" if scar.kind == "chart" else "Not described")
        page.line(f"{number}. {words}", scar.kind, partial(scar_action, play, number, scar))
    if not sheet.scars:
        page.note("None yet. A mortal wound leaves one, and so does Rage Healing.")


def _header(play: Game, ui: Ui, box: Box, sheet: Sheet) -> None:
    facts = {name: getattr(sheet, name) for name in ("name", "breed", "auspice", "tribe")}
    edit = play.form(
        "Edit the character",
        "character",
        values={**facts, "allergy": sheet.allergy or "none"},
        labels={"allergy": "Metal allergy, or none"},
        others=[moves.new_character(play)],
        button="Save",
        hint="Edit this character, or make a new one",
    )
    moon, words = box.cut_right(56, 10)
    if sheet.run == 1 and sheet.name == character.READY_MADE.name:
        own = moves.new_character(play)._replace(label="Make your own", icon="", hint="This character is ready-made")
        cell, words = words.cut_right(button_width(ui, own), 12)
        button(ui, cell.middle(cell.w, 34), own)
    area(ui, words.inset(-4, 0), edit)
    ui.text(sheet.name, words.row(2, 36), TITLE)
    ui.text(character.standing(sheet), words.row(38, 22), ITALIC.at(18), ui.palette.soft)
    rect = ui.pixels(moon.middle(56))
    ui.surface.blit(_moon(rect.w, AUSPICES.index(sheet.auspice) / (len(AUSPICES) - 1)), rect)


@lru_cache(maxsize=2)
def _moon(pixels: int, lit: float) -> pygame.Surface:
    """The auspice, from new to full, against the night. It is drawn large and shrunk, for smooth edges."""
    middle = 2 * pixels
    radius, sky = middle * 0.7, pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    pygame.draw.circle(sky, FOREST.card, (middle, middle), middle)
    pygame.draw.circle(sky, FOREST.line, (middle, middle), radius)
    limb = [(math.sin(step * math.pi / 48) * radius, -math.cos(step * math.pi / 48) * radius) for step in range(49)]
    outline = [*limb, *((across * (1 - 2 * lit), down) for across, down in reversed(limb))]
    pygame.draw.polygon(sky, "#f4f1d8", [(middle + across, middle + down) for across, down in outline])
    for across, down, size in ((-0.3, -0.35, 0.22), (0.35, 0.1, 0.15), (-0.1, 0.5, 0.12), (0.3, -0.5, 0.09)):
        crater = round(middle + across * radius), round(middle + down * radius)
        pygame.draw.circle(sky, mix(sky.get_at(crater).hex[:7], FOREST.card, 0.16), crater, size * radius)
    return pygame.transform.smoothscale(sky, (pixels, pixels))


def _forms(play: Game, ui: Ui, box: Box, sheet: Sheet) -> None:
    for cell, form in zip(box.columns(len(FORMS), 8), FORMS, strict=True):
        current = form == sheet.form
        surface(ui, cell, ui.control(cell, moves.shift(play, form)), current)
        color = ui.palette.accent if current else ui.palette.soft
        ui.icon(ICONS[form], cell.row(7, 38), color)
        ui.text(form.title(), cell.row(47, 20), BOLD.at(16) if current else SMALL.at(16), None, "center")
        if bonus := sheet.form_traits(form):
            ui.text(signed(bonus), cell.inset(6, 0).row(4, 18), BOLD.at(14), color, "right")
        if form == sheet.shifting_to:
            ui.icon("hourglass", Box(cell.x + 5, cell.y + 6, 16, 16), ui.palette.accent)


def _track(play: Game, ui: Ui, box: Box, sheet: Sheet) -> None:
    area(
        ui,
        box.inset(-4, -2),
        moves.damage(play, "Health track", hint="Take damage.  / bashing,  × lethal,  * aggravated"),
    )
    track, colors = sheet.track, ui.palette
    cells = box.row(2, 38).columns(len(track), 4)
    flash = play.moments.progress("hurt") or play.moments.progress("fall")
    for index, cell in enumerate(cells):
        square = cell.middle(min(cell.w, 38))
        if index >= len(sheet.wounds):
            ui.plate(square, colors.card, colors.line, 6)
            continue
        ui.plate(square, mix(colors.bad, colors.card, 0.3 + 0.55 * round(flash or 1, 1)), colors.bad, 6, 1.5)
        (x, y), reach = square.center, square.w * 0.34
        for degrees in _STROKES[sheet.wounds[index]]:
            across, down = reach * math.sin(math.radians(degrees)), reach * math.cos(math.radians(degrees))
            ui.line([(x - across, y + down), (x + across, y - down)], colors.bad, 3)
    for level in dict.fromkeys(track):
        first, last = cells[track.index(level)], cells[track.index(level) + track.count(level) - 1]
        label, current = Box(first.x, box.y + 45, last.right - first.x, 16), level == sheet.health
        ui.fill(label.inset(3, 0).row(-2, 2 if current else 1), colors.ink if current else colors.line)
        style = (BOLD if current else SMALL).at(14)
        ui.text(_SHORT.get(level, titled(level)), label.moved(0, 2), style, None if current else colors.soft, "center")


def _body_choices(play: Game) -> Choices:
    sheet = play.table.state
    frenzied = sheet.frenzy == "frenzied"
    return [
        *(play.move(f"Heal one {kind}", command("wounds", kind=kind, change="-1")) for kind in DAMAGES),
        play.form("Set the wounds…", "wounds", labels={"change": "Levels"}, note=f"{_ADJUSTS} No scar comes of it."),
        None,
        play.move("Rage Heal", command("rage-heal")),
        moves.frenzy_test(play),
        play.move(
            "End the frenzy" if frenzied else "Start a frenzy", command("frenzy", on="off" if frenzied else "on")
        ),
        *([play.move("No frenzy test after all", command("frenzy", on="off"))] if sheet.frenzy == "test-due" else []),
    ]


def _correction(play: Game, name: str) -> Action:
    labels = {"change": "Traits", "permanent": "Change the permanent number"}
    return play.form("Correct…", name, title=f"Correct {name.title()}", labels=labels, note=_ADJUSTS)


def attribute_choices(play: Game, category: Category) -> Choices:
    return [
        moves.challenge(play, "Challenge…", category, icon="fist", key="C"),
        None,
        play.move("Lose one", command(category, change="-1")),
        play.move("Regain one", command(category, change="+1")),
        play.move("Refresh them all", command("refresh", category=category)),
        _correction(play, category),
    ]


def _attribute(play: Game, ui: Ui, box: Box, sheet: Sheet, category: Category) -> None:
    held, full = play.cached(category, lambda: (sheet.attribute(category), traits.full(sheet, category)))
    surface(ui, box, ui.control(box, menu(play, category.title(), partial(attribute_choices, play, category))))
    top, rest = box.inset(10, 6).cut_top(34)
    mark, top = top.cut_left(24, 6)
    ui.icon(ICONS[category], mark, ui.palette.accent)
    used = ui.text(str(held.total), top, BOLD.at(28), None, "right")
    ui.text(category.title(), top.cut_right(used, 4)[1], CAPS, ui.palette.soft)
    pips(ui, rest.row(0, 16), held.total, full, ui.palette.accent, square=True, step=16)
    if len(held) > 1:
        detail = str(held)
    elif full > held.total:
        detail = f"{full - held.total} lost this session"
    else:
        detail = "none lost" if full else "no Traits"
    ui.text(detail, rest.row(19, 18), ITALIC.at(15), ui.palette.soft)


def _pool(play: Game, ui: Ui, box: Box, sheet: Sheet, pool: Pool) -> None:
    rating, colors = sheet.pools[pool], ui.palette
    color = {"rage": colors.bad, "gnosis": colors.magic, "willpower": colors.accent}[pool]

    def choices() -> Choices:
        return [moves.challenge(play, "Challenge…", pool, icon="fist", key="C"), None, _correction(play, pool)]

    head, box = box.cut_left(186, 10)
    area(ui, head.inset(-4, 2), menu(play, pool.title(), choices))
    mark, head = head.cut_left(28, 10)
    ui.icon(ICONS[pool], mark, color)
    number, label = head.cut_right(40)
    ui.text(pool.title(), label, CAPS.at(14), colors.soft)
    ui.text(str(rating.current), number, BOLD.at(28), color, "center")
    steps, row = box.cut_right(56, 10)

    def choose(count: int) -> Action:
        return quick(play, f"{pool.title()} {count}", pool, change=count - (count == rating.current))

    pips(ui, row.middle(row.w, 22), rating.current, rating.permanent, color, step=27, choose=choose)
    adjuster(ui, steps, play, pool.title(), pool)


def scar_action(play: Game, number: int, scar: Scar, label: str = "") -> Action:
    remove = play.move("Remove", command("remove-scar", number=number))
    title, chart = f"Scar {number}", base.family(play.table.state.base, "scar") if scar.kind == "chart" else {}

    def describe(words: str) -> Action:
        return play.form(
            words,
            "scar",
            title=title,
            fixed={"number": number},
            values={"text": scar.text},
            labels={"text": "What it is"},
            others=[remove],
            button="Save",
        )

    def choices() -> Choices:
        picks = (quick(play, name, "scar", number=number, text=name) for name in chart)
        return [*picks, None, describe("Something else…")]

    return menu(play, label or title, choices, title) if chart else describe(label or title)
