"""What can be done now, under the Disc."""

from ....window.kit import BUTTON, Action, Choices, Space, Stack, button, menu, numbered, tile
from ..offers import cast, scene, spirits, throws
from ..rules import spirits as roster
from ..rules.calls import Call
from ..rules.terms import FORMS
from . import items_page, sheet_page
from .controls import Troupe, action, offered, offers_menu

_TILE = 44
_MOST_OWED = 4


def draw(troupe: Troupe, stack: Stack) -> None:
    if troupe.state.awaiting:
        signs = throws.signs(troupe.state)
        stack.tiles([(action(troupe, offer), offer.detail) for offer in signs], len(signs))
        _row(stack, troupe.cached(_before_a_sign, lambda: _before_a_sign(troupe)), chosen=False)
        return
    tiles = troupe.cached(_tiles, lambda: _tiles(troupe))
    for cell, each in zip(stack.grid(len(tiles), 4, _TILE), tiles, strict=True):
        tile(stack.ui, cell, each)
    _row(stack, troupe.cached(_owed, lambda: _owed(troupe)), chosen=True)


def _row(stack: Stack, actions: list[Action], chosen: bool) -> None:
    cells = stack.grid(len(actions), max(2, len(actions)), BUTTON, Space.S)
    for cell, each in zip(cells, actions, strict=True):
        button(stack.ui, cell, each, "chosen" if chosen else "plain")


def _before_a_sign(troupe: Troupe) -> list[Action]:
    world = troupe.state
    call = offers_menu(troupe, "You call", lambda world: [throws.calls(world)], "Call a Negative Trait")
    call = call._replace(key="C", why_not=Call.ruled_out(world), hint="Call a Negative Trait")
    return [call, *(action(troupe, offer) for offer in throws.before_a_sign(world))]


def _tiles(troupe: Troupe) -> list[Action]:
    def forms() -> Choices:
        return numbered([sheet_page.shift(troupe, form) for form in FORMS])

    ui = troupe.ui
    return [
        action(troupe, scene.challenge(), others=_other_challenges(troupe)),
        *_fight(troupe),
        action(troupe, scene.damage(troupe.state)),
        menu(ui, "Shift", forms, "Shift to…", key="F", icon="werewolf"),
        menu(
            ui,
            "Use",
            lambda: numbered(items_page.usable(troupe)),
            "Use an item or a Gift",
            key="I",
            icon="pouch-with-beads",
        ),
        action(troupe, scene.EXTRA_ACTION),
        action(troupe, scene.NEXT_TURN),
    ]


def _other_challenges(troupe: Troupe) -> list[Action]:
    simple = action(troupe, scene.SIMPLE_TEST, icon="")
    return [duels(troupe)._replace(key=""), simple] if cast.others(troupe.state) else [simple]


def duels(troupe: Troupe) -> Action:
    def rivals() -> Choices:
        return numbered(offered(troupe, map(cast.duel, cast.others(troupe.state))))

    alone = None if cast.others(troupe.state) else "There is nobody else in the cast."
    return menu(troupe.ui, "A character…", rivals, "Challenge one of the cast", key="V", why_not=alone)


def _fight(troupe: Troupe) -> list[Action]:
    foe = roster.foe(troupe.state)
    if not foe:
        add = action(troupe, spirits.ADD, key="A", icon="spectre", hint="Add a spirit to fight")
        return [add._replace(label="Spirit"), action(troupe, scene.SIMPLE_TEST, key="D")._replace(label="Simple")]
    attack, defend = spirits.blows(troupe.state, foe)
    return [
        action(troupe, attack, key="A")._replace(label="Attack"),
        action(troupe, defend, key="D")._replace(label="Defend"),
    ]


def _owed(troupe: Troupe) -> list[Action]:
    world = troupe.state
    owed = [action(troupe, offer) for offer in scene.owed(world)]
    mine = throws.again(world, theirs=False)
    theirs = throws.again(world, theirs=True)
    if mine or theirs:
        label = "Retest" if mine else "They retest"
        again = menu(troupe.ui, label, lambda: numbered(offered(troupe, mine, theirs)), "Throw again", key="R")
        owed.insert(0, again._replace(hint="Throw again"))
    if len(owed) <= _MOST_OWED:
        return owed
    shown, rest = owed[: _MOST_OWED - 1], owed[_MOST_OWED - 1 :]
    return [*shown, menu(troupe.ui, "More…", lambda: rest, "Also on offer")]
