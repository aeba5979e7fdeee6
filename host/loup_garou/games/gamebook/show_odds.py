"""The odds, in the answers to typed commands."""

from ...core.commands import Query
from ...core.messages import Text, joined, msg, sentences
from ...core.moves import Report
from .rules.odds import (
    Chance,
    LeftOut,
    Odds,
    Prospect,
    known_foes,
    left_out_in_words,
    odds,
    percent,
    prospects,
    verdict,
)
from .rules.sheet import Sheet
from .rules.skills import SKILLS


class ShowOdds(Query[Sheet], verb="odds", help=msg("Show each action's chance of winning, counting the bag.")):
    def answer(self, report: Report[Sheet]) -> None:
        found = odds(report.state)
        chances = sorted(found.chances, key=lambda chance: chance is not found.chosen)
        report.reply["odds"] = {
            "win": found.win,
            "best": str(found.ahead.action) if found.ahead else None,
            "win_without_items": found.win_without_items,
            "win_as_wolf": found.win_as_wolf,
            "left_out": _left_out_as_json(found.left_out),
            "actions": [_as_json(chance) for chance in chances],
        }
        for chance in chances:
            report.say(sentences(_in_words(chance), _remark(chance, found)))
        report.say(sentences(verdict(found), left_out_in_words(found.left_out)))
        if found.win_as_wolf is not None and found.win_as_wolf > found.win:
            report.say(msg("As a werewolf, if the story allows it: {chance}.", chance=percent(found.win_as_wolf)))


def report_prospects(report: Report[Sheet]) -> None:
    """Add what each box that can be learnt would do to the odds."""
    found = prospects(report.state, known_foes(report))
    report.reply["skill_odds"] = [_prospect_as_json(prospect) for prospect in found]
    for prospect in found:
        now = msg("Against {enemy}, your chance is {chance}.", enemy=prospect.enemy.label, chance=percent(prospect.win))
        report.say(sentences(now, _gains(prospect), left_out_in_words(prospect.left_out)))


def _gains(prospect: Prospect) -> Text:
    gains = [
        msg("{chance} with {skill}", chance=percent(win), skill=SKILLS[skill].name)
        for skill, win in sorted(prospect.with_skill.items(), key=lambda entry: -entry[1])
        if percent(win) != percent(prospect.win)
    ]
    return msg("It would be {chances}.", chances=joined(gains)) if gains else msg("No one box would change it much.")


def _prospect_as_json(prospect: Prospect) -> dict[str, object]:
    return {
        "enemy": prospect.enemy.name,
        "win": prospect.win,
        "with_skill": prospect.with_skill,
        "left_out": _left_out_as_json(prospect.left_out),
    }


def _left_out_as_json(left_out: tuple[LeftOut, ...]) -> list[dict[str, object]]:
    return [{"item": item.name, "uses": uses} for item, uses in left_out]


def _as_json(chance: Chance) -> dict[str, object]:
    return {"command": str(chance.action), "win": chance.win, "hp_left": chance.hp_left, "mp_left": chance.mp_left}


def _remark(chance: Chance, found: Odds) -> Text | None:
    if chance is found.chosen:
        return msg("This is chosen.")
    if chance is not found.best:
        return None
    return msg("This is best, and you can still change to it.") if found.chosen else msg("This is best.")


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
