"""The gamebook's commands that only read."""

from itertools import pairwise

from ...core.commands import Query
from ...core.fields import Field, flag, word
from ...core.messages import Text, all_of, joined, msg, one_of, plural, sentences
from ...core.moves import Report
from ...core.refusals import Refusal
from ...core.values import text
from .offers import places
from .rules import atlas, trail
from .rules.actions import PANEL
from .rules.house import HOUSE_RULES
from .rules.learning import lock
from .rules.records import Bookmark, Ending
from .rules.sheet import Sheet
from .rules.skills import PROFESSIONS, Profession, Skill
from .rules.wording import ending_in_words, points_to_spend, way_in_words
from .search import road_in_words, search
from .show_odds import report_prospects

_TRAIL_SHOWN = 30


class ShowSkills(Query[Sheet], verb="skills", help=msg("Show the skill tree.")):
    def answer(self, report: Report[Sheet]) -> None:
        sheet = report.state
        for profession in PROFESSIONS.values():
            report.say(_heading(sheet, profession))
            for skill in profession.skills:
                line = msg(
                    "{skill} ({status}): {text}", skill=skill.name, status=_status(sheet, skill), text=skill.text
                )
                report.say(joined(["  ", line], ""))
        report.say(points_to_spend(sheet))
        report_prospects(report)


def _heading(sheet: Sheet, profession: Profession) -> Text:
    if not profession.parents:
        return profession.name
    listed = all_of if sheet.house.both_parents else one_of
    parents = listed(PROFESSIONS[parent].name for parent in profession.parents)
    return msg("{profession}, after {parents}", profession=profession.name, parents=parents)


def _status(sheet: Sheet, skill: Skill) -> Text:
    if skill.id in sheet.skills:
        return msg("learned")
    return msg("locked") if lock(sheet, skill) else msg("open")


class ShowHouseRules(Query[Sheet], verb="rules", help=msg("List the house rules.")):
    def answer(self, report: Report[Sheet]) -> None:
        for rule in HOUSE_RULES:
            if rule.is_on(report.state.house):
                report.say(msg("{rule} is on: {text}", rule=rule.id, text=rule.text))
            else:
                report.say(msg("{rule} is off. When on: {text}", rule=rule.id, text=rule.text))


class ShowTrail(
    Query[Sheet], verb="trail", help=msg("Show the trail, the bookmarks, and what is known of this panel.")
):
    def answer(self, report: Report[Sheet]) -> None:
        panel = report.state.panel
        way = way_in_words(trail.recent(report, _TRAIL_SHOWN))
        report.say(msg("Trail: {panels}", panels=way) if way else msg("You have not turned to a panel yet."))
        if bookmarks := report.known(Bookmark):
            report.say(msg("Bookmarks: {panels}", panels=joined(bookmarks)))
        for offer in places.finds(report):
            if offer.marked:
                report.say(msg("Met here, and done in this run: {command}", command=str(offer.command)))
            else:
                report.say(msg("Met here: {command}", command=str(offer.command)))
        for ending in report.known(Ending).values():
            if panel and ending.panel == panel:
                report.say(ending_in_words(ending))
        for road in atlas.roads(report):
            if road.start == panel:
                report.say(road_in_words(road))


def explored(known: atlas.Atlas) -> Text:
    seen = plural("{count} panel seen.", "{count} panels seen.", known.panels_seen)
    left = plural("{count} road left to take.", "{count} roads left to take.", len(known.roads_left))
    return sentences(seen, left)


def _at(panel: int | None, what: Text) -> Text:
    return msg("Panel {panel}: {what}", panel=panel, what=what) if panel else what


class ShowRoads(Query[Sheet], verb="roads", help=msg("List every road that you know, or only those left to take.")):
    left: Field[bool] = flag(msg("Only those left to take"), default=False)

    def answer(self, report: Report[Sheet]) -> None:
        known = atlas.chart(report)
        roads = known.roads_left if self.left else known.roads
        report.reply["roads"] = [
            {"from": road.start, "to": road.end, "note": road.note, "taken": road.taken} for road in roads
        ]
        for road in roads:
            report.say(_at(road.start, road_in_words(road)))
        report.say(explored(known))


class ShowRoute(Query[Sheet], verb="route", help=msg("Show the shortest known way from here to a panel.")):
    panel: Field[int] = word(PANEL, msg("Panel"))

    def answer(self, report: Report[Sheet]) -> None:
        here = report.state.panel
        if here is None:
            raise Refusal(msg("A route starts from the panel that you are on. Turn to one first."))
        known = atlas.chart(report)
        route = known.route(here, self.panel)
        if not route:
            raise Refusal(msg("No known road leads from panel {start} to panel {end}.", start=here, end=self.panel))
        report.reply["route"] = route
        report.say(msg("Route: {panels}", panels=way_in_words(route)))
        roads = {(road.start, road.end): road for road in known.roads}
        for road in (roads[step] for step in pairwise(route)):
            if road.note or not road.taken:
                report.say(_at(road.start, road_in_words(road)))


class Search(Query[Sheet], verb="find", help=msg("Search the notes, items, enemies and roads of every run.")):
    words: Field[str] = word(text("WORDS"), msg("A word to look for"))

    def answer(self, report: Report[Sheet]) -> None:
        found = search(report, self.words)
        report.reply["found"] = [{"kind": each.kind, "panel": each.panel, "text": str(each.text)} for each in found]
        for each in found:
            report.say(_at(each.panel, each.text))
        if not found:
            report.say(msg("No note, item, enemy or road has those words."))
