from msgspec import Struct
from msgspec.structs import asdict, replace

from loup_garou.core import values
from loup_garou.core.commands import Action
from loup_garou.core.fields import Field, option, word
from loup_garou.core.game import Game, Opening
from loup_garou.core.lines import Cue
from loup_garou.core.messages import msg, plural
from loup_garou.core.offers import Offer, Unfilled
from loup_garou.core.refusals import Refusal


class Well(Struct, frozen=True):
    name: str = "Frog"
    depth: int = 20
    leaping: bool = False


class Leap(Action[Well], verb="leap", help=msg("Leap, as high as the spin says.")):
    @classmethod
    def ruled_out(cls, state):
        return None if state.depth else msg("You are out of the well.")

    def apply(self, move):
        move.state = replace(move.state, leaping=True)


class Land(Action[Well], verb="spin", help=msg("Say how high the leap was.")):
    answers = True
    face: Field[int] = word(values.FACE, msg("Face"))

    def apply(self, move):
        if not move.state.leaping:
            raise Refusal(msg("Leap first."))
        move.state = replace(move.state, depth=max(0, move.state.depth - self.face), leaping=False)
        move.say(plural("Up {count} foot.", "Up {count} feet.", self.face))
        if not move.state.depth:
            move.say(msg("Daylight!"), Cue.VICTORY)


class Correct(Action[Well], verb="correct", help=msg("Change the depth or the name.")):
    depth: Field[int | None] = option(values.number(1, 999), msg("Depth"), default=None)
    name: Field[str | None] = option(values.name(), msg("Name"), default=None)

    def apply(self, move):
        move.state = replace(move.state, depth=self.depth or move.state.depth, name=self.name or move.state.name)
        move.say(_headline(move.state))


def _headline(state):
    return msg("{name} is {depth} feet down.", name=state.name, depth=state.depth)


def _offers(situation):
    present = (Correct.depth.of(situation.state.depth), Correct.name.of(situation.state.name))
    return [Offer(msg("Leap"), Leap()), Offer(msg("Correct"), Unfilled(Correct, present=present))]


GAME = Game(
    start=Well(),
    openings=[Opening(msg("Climb the well"), msg("A frog, a well and a Disc."), "frog")],
    commands={msg("The well"): [Leap, Land, Correct]},
    offers=_offers,
    name=lambda state: state.name,
    headline=_headline,
    summary=lambda state: {**asdict(state), "awaiting": "leap" if state.leaping else None},
    describe=lambda state: [_headline(state)],
    prompt=lambda state: msg("Spin for the leap.") if state.leaping else None,
    spun=lambda face: Land(face=face),
)
