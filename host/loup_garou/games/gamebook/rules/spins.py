"""The one door for every spin, whether it came from the Disc, the screen or a die."""

from msgspec.structs import replace

from ..words import listed
from . import companions, fight, pools
from .arithmetic import FACES, power
from .sheet import Request, Sheet, Turn
from .skills import SKILLS, Effect


def spin(move: Turn, face: int | None = None) -> None:
    """Answer the waiting request. With none waiting, this is a spin that the story asks for."""
    request = move.state.awaiting or Request("story")
    if face is None:
        move.set(awaiting=request)
        return
    sheet = move.state
    own = not (request.purpose == "attack" and fight.current(sheet).summon_hp)
    if own and face == 1 and respins(sheet, request.respun):
        move.set(awaiting=replace(request, respun=True))
        move.say("Lucky: a 1 is spun again.", "spin")
        return
    move.set(awaiting=None)
    if request.purpose != "attack":
        move.say(f"The spin is {face}.", "spin")
    if own and face == FACES[-1]:
        pools.gain_from_skills(move, "hp", Effect.HEAL_ON_SIX)
    if request.courtship:
        companions.court(move, request.courtship, face)
    elif request.purpose == "attack":
        fight.play_round(move, request, face)


def respins(sheet: Sheet, already: bool) -> bool:
    """Whether Eoras would spin a 1 again."""
    return sheet.has(Effect.RESPIN_ONES) and not (already and sheet.house.lucky_once)


def prompt(sheet: Sheet) -> str | None:
    """What the awaited spin is for."""
    request = sheet.awaiting
    if not request:
        return None
    if request.courtship:
        faces = listed(map(str, request.courtship.faces), "or")
        return f"Spin for {request.courtship.companion.name}: {faces}."
    if request.purpose == "story":
        return "Spin for the story."
    under_way, spell = fight.current(sheet), SKILLS[request.spell] if request.spell else None
    return f"Spin for {fight.attacker(under_way, spell)}: {power(sheet, under_way, spell).total} + spin."


def armed(sheet: Sheet) -> bool:
    """Whether a flick alone plays the next round: so it does once a first attack has been chosen."""
    under_way = sheet.fight
    if not under_way or not under_way.rounds or sheet.awaiting:
        return False
    return bool(under_way.summon_hp) or not under_way.exceptions.no_weapon
