"""The first page: what changes in play."""

from functools import cache, partial

from ....core.lines import Cue
from ....core.sums import Change, signed
from ....window.kit import (
    BIG_ICON,
    BOLD,
    BUTTON,
    CAPS,
    FIELD,
    FILL,
    ICON,
    ITALIC,
    LINE,
    SMALL,
    STEPPER,
    TITLE,
    Action,
    Box,
    Choices,
    Space,
    Stack,
    Ui,
    area,
    button,
    button_width,
    menu,
    mix,
    numbered,
    pips,
    stepper,
    surface,
)
from ..offers import cast, scene, sheet, standing
from ..rules import challenges, forms, health, ready_made
from ..rules.english import titled
from ..rules.pools import CORRECT_POOL
from ..rules.terms import CATEGORIES, FORMS, POOLS, Category, Form, Health, Pool
from ..text import trait_names
from . import pictures
from .controls import Troupe, action, link, offers_menu, only_or_menu, ruled
from .theme import ICONS, pool_color

_SHORT: dict[Health, str] = {"incapacitated": "Incap.", "mortally-wounded": "Mortal"}
_FORM_TILE = 72
_ATTRIBUTE_TILE = 84
_POOL_NAME = 186


def draw(troupe: Troupe, new_character: Action, stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    character = world.character
    stack.gap = Space.M
    _header(troupe, new_character, stack)
    stack.heading("Form", forms.nature(character))
    for cell, form in zip(stack.take(_FORM_TILE).columns(len(FORMS)), FORMS, strict=True):
        _form(troupe, ui, cell, form)
    body = offers_menu(troupe, "Heal, frenzy…", lambda world: [scene.healing(), scene.fury(world)], "Health")
    stack.heading("Health", health.condition(character, world.table), body)
    _track(troupe, ui, stack.take(FIELD + LINE))
    stack.heading("Attributes", challenges.wound_penalty(world))
    for cell, category in zip(stack.take(_ATTRIBUTE_TILE).columns(len(CATEGORIES)), CATEGORIES, strict=True):
        _attribute(troupe, ui, cell, category)
    negatives = troupe.cached(trait_names, lambda: trait_names(character.negative_traits))
    if negatives:
        stack.text(f"Negative Traits: {negatives}", ITALIC, ui.palette.soft, most=1)
    for pool in POOLS:
        _pool(troupe, ui, stack.take(FIELD, Space.XS), pool)
    stack.skip()
    stack.heading("Battle Scars", "", link(troupe, standing.ADD_SCAR))
    for number, scar in enumerate(character.scars, 1):
        blank = "For the Storyteller to choose" if scar.kind == "chart" else "Not described"
        stack.line(f"{number}. {scar.text or blank}", scar.kind, partial(_scar, troupe, number))
    if not character.scars:
        stack.note("None yet. A mortal wound leaves one, and so does Rage Healing.")


def _scar(troupe: Troupe, number: int) -> Action:
    return offers_menu(troupe, f"Scar {number}", lambda world: [standing.for_scar(world, number)])


def change_character(troupe: Troupe, new_character: Action) -> Action:
    def choices() -> Choices:
        others = [action(troupe, cast.become(other)) for other in cast.others(troupe.state)]
        return numbered(ruled(others, [new_character]))

    return menu(troupe.ui, "Switch", choices, "Play another character", key="W", hint="Play another character")


def _header(troupe: Troupe, new_character: Action, stack: Stack) -> None:
    ui = stack.ui
    world = troupe.state
    character = world.character
    beside = None
    if len(world.cast) > 1:
        beside = change_character(troupe, new_character)
    elif (character.id, character.name) == (ready_made.CHARACTER.id, ready_made.CHARACTER.name):
        beside = new_character._replace(label="Make your own", icon="", hint="This character is ready-made")
    height = TITLE.leading + ITALIC.leading
    words, cell, sky = stack.row(height, FILL, button_width(ui, beside) if beside else 0, height, gap=Space.M)
    edit = troupe.cached(_header, lambda: action(troupe, sheet.identity(character), hint="Edit this character"))
    area(ui, words.inset(-Space.XS, 0), edit)
    name, under = words.stack(TITLE.leading, FILL, gap=0)
    ui.text(character.name, name, TITLE)
    ui.text(character.standing, under, ITALIC, ui.palette.soft)
    if beside:
        button(ui, cell.band(BUTTON), beside)
    pictures.moon(ui, sky, character.auspice)


def shift(troupe: Troupe, form: Form) -> Action:
    ways = scene.shifts(troupe.state, form)
    return only_or_menu(troupe, form.title(), ways, f"Shift to {form.title()}", scene.FORM_ICONS[form])


def _form(troupe: Troupe, ui: Ui, box: Box, form: Form) -> None:
    character = troupe.state.character
    is_present = form == character.form
    surface(ui, box, troupe.cached(form, lambda: shift(troupe, form)), is_present)
    color = ui.palette.accent if is_present else ui.palette.soft
    picture, name = box.inset(Space.XS).stack(FILL, BOLD.leading, gap=0)
    left, _, right = picture.cut_top(ICON)[0].row(ICON, FILL, BIG_ICON)
    ui.icon(scene.FORM_ICONS[form], picture.inset(0, 2), color)
    ui.text(form.title(), name, BOLD if is_present else SMALL, None, "center")
    if bonus := character.form_traits(troupe.state.table, form):
        ui.text(signed(bonus), right, SMALL, color, "right")
    if form == character.shifting_to:
        ui.icon("hourglass", left.inset(2), ui.palette.accent)


def _track(troupe: Troupe, ui: Ui, box: Box) -> None:
    world = troupe.state
    colors = ui.palette
    track = world.table.track
    wounds = world.character.wounds
    hit = troupe.cached(_track, lambda: link(troupe, scene.damage(world), "Health track"))
    area(ui, box.inset(-Space.XS, 0), hit._replace(hint="Take damage.  / bashing,  × lethal,  * aggravated"))
    squares, labels = box.stack(FIELD, FILL, gap=Space.XS)
    flash = troupe.animations.progress(Cue.HURT) or troupe.animations.progress(Cue.FALL)
    for index, cell in enumerate(squares.columns(len(track), Space.XS)):
        square = cell.middle(min(cell.w, cell.h))
        if index < len(wounds):
            ui.plate(square, mix(colors.bad, colors.card, 0.3 + 0.55 * round(flash or 1, 1)), colors.bad, 6, 1.5)
            pictures.wound(ui, square, wounds[index])
        else:
            ui.plate(square, colors.card, colors.line, 6)
    levels = list(dict.fromkeys(track))
    pitch = (labels.w + Space.XS) / len(track)
    cells = labels.row(*(pitch * track.count(level) - Space.XS for level in levels), gap=Space.XS)
    for cell, level in zip(cells, levels, strict=True):
        name = _SHORT.get(level, titled(level))
        if level == world.character.health(world.table):
            ui.fill(cell.cut_top(2)[0], colors.ink)
            ui.text(name, cell.moved(0, 2), BOLD, None, "center")
        else:
            ui.fill(cell.cut_top(1)[0], colors.line)
            ui.text(name, cell.moved(0, 2), SMALL, colors.soft, "center")


def _attribute(troupe: Troupe, ui: Ui, box: Box, category: Category) -> None:
    world = troupe.state
    held = troupe.cached(category, lambda: world.character.attribute(world.table, category))
    full = troupe.cached((category, "full"), lambda: world.character.full_attribute(world.table, category))
    surface(ui, box, offers_menu(troupe, category.title(), lambda _: [sheet.for_attribute(category)]))
    top, track, under = box.inset(Space.S, Space.XS).stack(FILL, Space.L, ITALIC.leading, gap=0)
    mark, name, number = top.row(LINE, FILL, ui.width(str(held.total), TITLE), gap=Space.XS)
    ui.icon(ICONS[category], mark, ui.palette.accent)
    ui.text(category.title(), name, CAPS, ui.palette.soft)
    ui.text(str(held.total), number, TITLE)
    pips(ui, track, held.total, full, ui.palette.accent, square=True, step=Space.L)
    if len(held) > 1:
        detail = str(held)
    elif full > held.total:
        detail = f"{full - held.total} lost this session"
    else:
        detail = "none lost" if full else "no Traits"
    ui.text(detail, under, ITALIC, ui.palette.soft)


def _pool(troupe: Troupe, ui: Ui, box: Box, pool: Pool) -> None:
    rating = troupe.state.character.pools[pool]
    color = pool_color(ui.palette, pool)
    correct = CORRECT_POOL[pool]
    title = pool.title()

    def set_to(count: int) -> Action:
        wanted = count - 1 if count == rating.current else count
        return troupe.untried(f"{title} {count}", correct(change=Change(wanted, relative=False)))

    choose = troupe.cached((pool, "pips"), lambda: cache(set_to))

    head, track, steps = box.row(_POOL_NAME, FILL, STEPPER, gap=Space.M)
    area(ui, head.inset(-Space.XS, 0), offers_menu(troupe, title, lambda _: [sheet.for_pool(pool)]))
    mark, name, number = head.row(LINE, FILL, FIELD)
    ui.icon(ICONS[pool], mark, color)
    ui.text(title, name, CAPS, ui.palette.soft)
    ui.text(str(rating.current), number, TITLE, color, "center")
    pips(ui, track.band(ICON), rating.current, rating.permanent, color, step=27, choose=choose)
    stepper(ui, steps, *troupe.cached(pool, lambda: _steps(troupe, pool)))


def _steps(troupe: Troupe, pool: Pool) -> tuple[Action, Action]:
    correct = CORRECT_POOL[pool]
    less = troupe.move(f"Less {pool.title()}", correct(change=sheet.ONE_LESS))
    more = troupe.move(f"More {pool.title()}", correct(change=sheet.ONE_MORE))
    return less, more
