"""Going back to an earlier sheet. Each return is a move, so it can be undone, and all that is known is kept."""

from copy import replace
from itertools import chain, takewhile

from ....core.commands import Action
from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, msg, sentences
from ....core.moves import Move, Situation
from ....core.records import Event, Happening
from ....core.refusals import Refusal
from . import growth, pools, runs
from .actions import PANEL, current_fight
from .fight import update
from .records import Arrived, Done, EnemyRetyped, FightBegan
from .sheet import Sheet
from .things import Enemy


class Retry(
    Action[Sheet], verb="retry", help=msg("Go back to the start of this fight or the last, even after a death.")
):
    def apply(self, move: Move[Sheet]) -> None:
        began = next(move.journal.events(FightBegan), None)
        if not began:
            raise Refusal(msg("There has been no fight to try again."))
        if not move.journal.state_at(began.step).fight:
            raise Refusal(msg("The last fight was over before Eoras could act. Undo it, or rewind to a panel."))
        retyped = next(move.journal.events(EnemyRetyped), None)
        before = move.state
        _return_to(move, began)
        if retyped and retyped.step > began.step:
            _keep_correction(move, retyped.event.enemy)
            if move.state != before:  # or else this is no step, and the first record stands
                move.record(retyped.event)
        fight = current_fight(move.state)
        again = msg(
            "Back to the start of the fight with {enemy}, who has {hp} HP.", enemy=fight.enemy.label, hp=fight.enemy_hp
        )
        move.say(sentences(again, _points(move.state)), Cue.FIGHT)
        growth.pay_levels(move)


def _keep_correction(move: Move[Sheet], enemy: Enemy) -> None:
    fight = current_fight(move.state)
    opening_damage = fight.enemy.hp - fight.enemy_hp
    update(move, replace(fight, enemy=enemy, enemy_hp=max(1, enemy.hp - opening_damage)))


class Rewind(Action[Sheet], verb="rewind", help=msg("Go back to the sheet as it was when you last came to a panel.")):
    panel: Field[int] = word(PANEL, msg("Panel"))

    def apply(self, move: Move[Sheet]) -> None:
        _return_to(move, _last_arrival(move, self.panel))
        back = msg("Back at panel {panel}, as things were then.", panel=self.panel)
        move.say(sentences(back, _points(move.state)), Cue.PANEL)
        growth.pay_levels(move)


def _last_arrival(situation: Situation[Sheet], panel: int) -> Happening[Arrived]:
    """On the way to this sheet or, failing that, on a way that a retry or a rewind left."""
    journal = situation.journal
    for arrival in chain(journal.events(Arrived), journal.logged_events(Arrived)):
        # A game read from an old export has only each run's last sheet, which may be at another panel.
        if arrival.event.panel == panel and journal.state_at(arrival.step).panel == panel:
            return arrival
    raise Refusal(
        msg("Eoras did not pass panel {panel} on his way here, so there is no sheet to go back to.", panel=panel)
    )


def _points(sheet: Sheet) -> Text:
    return msg("Eoras has {hp} HP and {mp} MP.", hp=sheet.hp, mp=sheet.mp)


def _return_to[E: Event](move: Move[Sheet], happening: Happening[E]) -> None:
    present = move.state
    then = move.journal.state_at(happening.step)
    if then.run == present.run:
        move.return_to(happening)
    else:
        _start_run_from(move, then, happening.step)
    move.state = runs.with_settings_of(present, move.state)
    pools.keep_within_maximum(move)


def _start_run_from(move: Move[Sheet], then: Sheet, step: int) -> None:
    """A sheet from an earlier run starts a run of its own, so that the runs since stay readable."""
    run = runs.end_run(move)
    move.state = replace(then, run=run, trail_length=min(1, then.trail_length))
    if then.panel:
        move.record(Arrived(then.panel, depth=1))
    if then.fight:
        move.record(FightBegan())
    for done in takewhile(lambda done: done.event.run == then.run, move.journal.events(Done, up_to=step)):
        move.record(replace(done.event, run=run))
    move.say(msg("Run {run} starts from a sheet of run {earlier}.", run=run, earlier=then.run), Cue.START)
