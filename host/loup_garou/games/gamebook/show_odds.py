"""The odds, as a typed command."""

from ...core.commands import Query
from ...core.messages import Text, msg, sentences
from ...core.moves import Report
from .rules.odds import Chance, odds, percent
from .rules.sheet import Sheet


class ShowOdds(Query[Sheet], verb="odds", help=msg("Show each action's chance of winning, the bag aside.")):
    def answer(self, report: Report[Sheet]) -> None:
        chances = odds(report.state)
        best = chances[0] if chances else None
        report.reply["odds"] = {
            "win": best.win if best else 0.0,
            "best": str(best.action) if best else None,
            "actions": [_as_json(chance) for chance in chances],
        }
        for chance in chances:
            report.say(sentences(_in_words(chance), msg("This is best.") if chance is best else None))
        if chances:
            report.say(msg("With best play afterwards, and nothing used from the bag."))
        else:
            report.say(msg("No attack is possible."))


def _as_json(chance: Chance) -> dict[str, object]:
    return {"command": str(chance.action), "win": chance.win, "hp_left": chance.hp_left, "mp_left": chance.mp_left}


def _in_words(chance: Chance) -> Text:
    if not chance.win:
        return msg("{command}: {chance} to win.", command=str(chance.action), chance=percent(chance.win))
    return msg(
        "{command}: {chance} to win, with about {hp:.1f} HP and {mp:.1f} MP left.",
        command=str(chance.action),
        chance=percent(chance.win),
        hp=chance.hp_left,
        mp=chance.mp_left,
    )
