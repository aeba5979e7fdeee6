"""Looking at the sheet, the log and the commands."""

from typing import Any

from ...core import values
from ...core.fields import Field, option, word
from ...core.grammar import find_verb
from ...core.messages import joined, msg
from ...core.moves import Report
from ...core.offers import Offer
from ...core.refusals import Refusal
from ..table import Table, TableQuery

_COUNT = values.number(1, 999_999)


class ShowSheet(TableQuery, verb="sheet", help=msg("Show the sheet, or an earlier run's.")):
    run: Field[int | None] = option(_COUNT, msg("The run"), default=None)

    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        for text in table.game.describe(self._state(report)):
            report.say(text)

    def _state(self, report: Report[Any]) -> Any:
        if self.run is None:
            return report.state
        runs = [*report.journal.past_runs(), report.state]
        if self.run > len(runs):
            raise Refusal(msg("There is no run {asked}: this is run {last}.", asked=self.run, last=len(runs)))
        return runs[self.run - 1]


class ShowRuns(TableQuery, verb="runs", help=msg("List this game's runs.")):
    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        for number, state in enumerate([*report.journal.past_runs(), report.state], 1):
            name = table.game.name(state)
            headline = table.game.headline(state)
            report.say(msg("{number}. {name}: {headline}", number=number, name=name, headline=headline))


class ShowLog(TableQuery, verb="log", help=msg("Show the last lines of the log.")):
    count: Field[int] = word(_COUNT, msg("The number of lines"), default=20)

    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        length = table.history.step.logged
        report.lines += [line for _, line in table.history.log(length - self.count, length)]
        if not report.lines:
            report.say(msg("Nothing has happened yet."))


class ShowOffers(TableQuery, verb="offers", help=msg("List what can be done now.")):
    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        offers = table.offers()
        report.reply["offers"] = [_as_json(offer) for offer in offers]
        for offer in offers:
            if not offer.why_not:
                report.say(msg("{label}: {command}", label=offer.label, command=str(offer.command)))


def _as_json(offer: Offer[Any]) -> dict[str, object]:
    return {
        "command": str(offer.command),
        "label": str(offer.label),
        "group": offer.group,
        "why_not": str(offer.why_not) if offer.why_not else None,
    }


class Help(TableQuery, verb="help", help=msg("List the commands, or explain one."), aliases=("?",)):
    topic: Field[str] = word(values.text("COMMAND"), msg("The command"), default="")

    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        if self.topic:
            kind = find_verb(self.topic, table.verbs)
            report.say(kind.usage())
            report.say(kind.help)
            return
        for heading, section in table.sections.items():
            report.say(msg("{heading}: {verbs}", heading=heading, verbs=joined(kind.verb for kind in section)))
        report.say(msg("Type help and a command to see how it is used."))
