"""What can be done with each fetish and talen. It all follows from the design's row."""

from copy import replace
from typing import Any

from ....core.fields import Field
from ....core.offers import Offer
from ..rules import activation, stores
from ..rules.activation import Activate
from ..rules.character import Item
from ..rules.design import Design
from ..rules.designs import Redefine
from ..rules.items import Attune, CorrectItem, Drop, Gain, MislayPiece, OnItem
from ..rules.spirits import foe as foe_of
from ..rules.stores import DrawTrait, StoreTraits
from ..rules.trials import RunTrial
from ..rules.world import World
from ..rules.written_lists import Entry
from . import cast, spirits
from .building import Choice, as_they_stand, asking

GAIN_OWN = Offer(
    "One of the troupe's own…",
    asking(Gain, *Gain.fields),
    detail="A new fetish or talen",
    hint="It joins this game's catalogue, and is attuned and activated like the chapter's.",
    icon="pouch-with-beads",
)


def gain(design: Design) -> Choice:
    return Offer(design.name, Gain(item=Entry(design.name)), icon=design.icon)


def uses(world: World, item: Item) -> list[Choice]:
    design = world.design(item.design)
    offers: list[Choice] = []
    if not (item.attuned or design.is_talen):
        attune = Attune(item=design.name, id=item.id)
        offers.append(Offer(f"Attune: a test against {design.gnosis}", attune, icon="fist", key="T"))
    offers += _activations(world, design, item)
    if design.store:
        pool = [] if design.store.pool else [StoreTraits.pool]
        fixed = [OnItem.item.of(design.name), OnItem.id.of(item.id)]
        suggested = [StoreTraits.count.of(1), StoreTraits.pool.of(item.holds)]
        offers.append(
            Offer("Store Traits…", asking(StoreTraits, StoreTraits.count, *pool, fixed=fixed, suggested=suggested))
        )
    if stores.gives_each_turn(design):
        offers.append(Offer("Draw a Trait", DrawTrait(id=item.id)))
    if design.piece_hours:
        is_whole = item.piece_lost_at is None
        offers.append(Offer(f"A piece is {'lost' if is_whole else 'found'}", MislayPiece(lost=is_whole, id=item.id)))
    return offers + follow_ups(world, design)


def _activations(world: World, design: Design, item: Item) -> list[Choice]:
    plain = Activate(item=design.name, id=item.id)
    offers: list[Choice] = [Offer("Activate", plain, icon=design.icon, key="A")]
    if activation.needs_test(world.table, design):
        offers = [
            Offer(f"Activate: a test against {activation.difficulty(design, item)}", plain, icon="fist", key="A"),
            Offer("Activate, for Gnosis", Activate(item=design.name, id=item.id, spend=True), icon="moon", key="G"),
        ]
    if not design.heals:
        return offers
    fixed = [OnItem.item.of(design.name), OnItem.id.of(item.id)]
    why_not = activation.against_activation(world, item)
    if world.character.wounds:
        unfilled = asking(Activate, Activate.wound, Activate.spend, Activate.another, fixed=fixed)
        offers.append(Offer("Choose the wound…", unfilled, detail=design.name, why_not=why_not))
    for patient in cast.others(world):
        if patient.wounds:
            unfilled = asking(Activate, Activate.wound, Activate.spend, fixed=[*fixed, Activate.on.of(patient.name)])
            offers.append(Offer(f"Lay it on {patient.name}…", unfilled, why_not=why_not))
    return offers


def follow_ups(world: World, design: Design) -> list[Choice]:
    """What its power lets one do next."""
    offers: list[Choice] = []
    if design.passage:
        offers.append(replace(spirits.sidesteps(world)[-1], label="Cross the Gauntlet…", icon="magic-portal"))
    if design.trial:
        unfilled = asking(RunTrial, RunTrial.who, RunTrial.vs, RunTrial.willing, fixed=[RunTrial.item.of(design.name)])
        note = f"Give their {design.trial.against.title()} Traits. A spirit or one of the cast needs only a name."
        offers.append(Offer("Its test, against anyone…", unfilled, detail=design.name, hint=note))
        offers += [
            Offer(f"Its test, against {spirit.name}", RunTrial(item=design.name, who=spirit.name), icon="spectre")
            for spirit in world.spirits
            if not spirit.banished
        ]
    return offers


def strikes(world: World) -> list[Choice]:
    """With each item that has been made ready for one, at the foe if there is one."""
    offers: list[Choice] = []
    for effect in world.character.effects:
        design = world.design(effect.design)
        if design.trial and design.trial.is_strike:
            foe = foe_of(world)
            fixed = [RunTrial.item.of(design.name)]
            suggested = [RunTrial.who.of(foe.name if foe else "")]
            unfilled = asking(RunTrial, RunTrial.who, RunTrial.vs, RunTrial.willing, fixed=fixed, suggested=suggested)
            offers.append(Offer("Strike", unfilled, detail=f"Strike with {design.the}"))
    return offers


def corrections(world: World, item: Item) -> list[Choice]:
    design = world.design(item.design)
    applies: dict[Field[Any], object] = {
        CorrectItem.charges: design.most_charges,
        CorrectItem.session_uses: item.session_uses,
        CorrectItem.holds: design.store and not design.store.pool,
        CorrectItem.attuned: not design.is_talen,
        CorrectItem.dead: True,
        CorrectItem.ready: design.recharge_hours or design.once_a_scene or item.drawn_this_turn,
    }
    asked = [field for field, it_does in applies.items() if it_does]
    present = as_they_stand(item, asked)
    correct = asking(CorrectItem, *asked, fixed=[OnItem.item.of(design.name), OnItem.id.of(item.id)], present=present)
    return [
        Offer("Correct…", correct, detail=f"Correct {design.the}"),
        *([_redefine(design)] if design in world.own_designs else []),
        Offer("Give it up", Drop(item=design.name, id=item.id), icon="trash-can"),
    ]


def _redefine(design: Design) -> Choice:
    asked = (Redefine.name, Redefine.level, Redefine.gnosis, Redefine.text)
    present = as_they_stand(design, asked)
    unfilled = asking(Redefine, *asked, fixed=[Redefine.item.of(design.name)], present=present)
    return Offer("Change it in the catalogue…", unfilled, detail=design.name)
