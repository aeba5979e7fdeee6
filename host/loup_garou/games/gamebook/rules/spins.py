"""The one door for every spin, whether it came from the Disc, the screen or a die."""

from copy import replace

from ....core.commands import Action
from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, msg
from ....core.moves import Move
from ....core.values import FACE
from . import companions, fight, pools, using
from .actions import current_fight, run_is_over
from .arithmetic import FACES, respins
from .sheet import Sheet
from .skills import SKILLS, Effect
from .things import Request


class Spin(
    Action[Sheet],
    verb="spin",
    help=msg("Spin for the story, or give a die's face for the spin that is awaited."),
    aliases=("roll",),
):
    face: Field[int | None] = word(FACE, msg("A face"), default=None)

    answers = True

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return run_is_over(state)

    def apply(self, move: Move[Sheet]) -> None:
        request = move.state.awaiting or Request("story")
        if self.face is None:
            move.state = replace(move.state, awaiting=request)
        else:
            move.always_logged = True
            _answer(move, request, self.face)


def _answer(move: Move[Sheet], request: Request, face: int) -> None:
    sheet = move.state
    is_attack = request.purpose == "attack"
    by_eoras = not (is_attack and current_fight(sheet).summon_hp)
    if by_eoras and face == FACES[0] and respins(sheet, request.respun):
        move.state = replace(sheet, awaiting=replace(request, respun=True))
        move.say(msg("{skill}: a 1 is spun again.", skill=sheet.skills_with(Effect.RESPIN_ONES)[0].name), Cue.SPIN)
        return
    move.state = replace(sheet, awaiting=None)
    if not is_attack:
        move.say(msg("The spin is {face}.", face=face), Cue.SPIN)
    if by_eoras and face == FACES[-1]:
        pools.gain_from_skills(move, pools.Pool.HP, Effect.HEAL_ON_SIX)
    if request.courtship:
        companions.court(move, request.courtship, face)
    elif request.item:
        using.restore_by_spin(move, request.item, face)
    elif is_attack:
        fight.play_round(move, SKILLS[request.spell] if request.spell else None, face)
