"""A report in words, with what to do about it."""

from collections.abc import Iterator

from loup_garou.core.messages import Text, all_of, msg, sentences
from loup_garou.disc.fairness.report import FAIR_WITHIN, Force, Outcome, Report
from loup_garou.disc.fairness.survey import PATIENCE


def headline(report: Report) -> Text:
    match report.outcome:
        case Outcome.FAIR:
            return msg("This Disc is fair.")
        case Outcome.BIASED:
            return msg("This Disc is biased.")
        case Outcome.UNSURE if report.spins >= PATIENCE:
            return msg("Too close to call.")
        case Outcome.UNSURE:
            return msg("Not sure yet.")


def finding(report: Report) -> Text:
    chances = report.chances
    if report.outcome is Outcome.BIASED:
        most, least = max(chances.excesses), min(chances.excesses)
        return msg(
            "Flicked clockwise, face {commonest} comes up {excess:.1%} too often, and face {rarest} comes up "
            "{lack:.1%} too seldom. Only {limit:.0%} is allowed.",
            commonest=chances.excesses.index(most) + 1,
            excess=most,
            rarest=chances.excesses.index(least) + 1,
            lack=-least,
            limit=FAIR_WITHIN,
        )
    measured = msg(
        "The least even face is {unevenness:.1%} from its due, give or take {margin:.1%}, and {limit:.0%} is allowed.",
        unevenness=chances.unevenness,
        margin=chances.margin,
        limit=FAIR_WITHIN,
    )
    if report.outcome is Outcome.FAIR:
        return measured
    worst = chances.unevenness + chances.utmost_margin
    return sentences(measured, msg("At the very worst, it is {worst:.1%} out.", worst=worst))


def progress(report: Report) -> Text:
    return msg(
        "Not sure yet: {unevenness:.1%} uneven, give or take {margin:.1%}.",
        unevenness=report.chances.unevenness,
        margin=report.chances.margin,
    )


def advice(report: Report) -> list[Text]:
    match report.outcome:
        case Outcome.FAIR:
            return list(_calibration_warning(report))
        case Outcome.BIASED:
            return list(_cures(report))
        case Outcome.UNSURE:
            return [_how_to_be_sure(), *_calibration_warning(report)]


def _how_to_be_sure() -> Text:
    return msg(
        "More spins narrow the margin, and hard flicks do it fastest. A level table and a weight on the brake make any "
        "Disc fairer."
    )


def _calibration_warning(report: Report) -> Iterator[Text]:
    if report.widths_off > FAIR_WITHIN or report.lines_misplaced:
        yield msg(
            "The board reads a line {degrees:.1f}° out, which puts a face {unevenness:.1%} from its due. Calibrate it "
            "again, with care.",
            degrees=report.lines_off,
            unevenness=report.widths_off,
        )


def _cures(report: Report) -> Iterator[Text]:
    yield from map(_cure, report.causes)
    if report.lines_misplaced:
        yield from _calibration_warning(report)
    if report.lines_misplaced and not report.causes:
        return
    if not report.causes:
        yield msg("The spins do not show the cause yet. Add more, in both directions.")
    elif not report.both_ways:
        yield msg("Uneven felt can look the same when the spins all go one way. Add some in the other direction.")
    if report.blamed_pull:
        yield msg("Turn the whole Disc half round, and check again. If the pull stays on the same face, it is inside.")
    yield msg("Adding a weight to the brake makes the bias smaller, whatever its cause.")


def _cure(force: Force) -> Text:
    places = [force.degrees + place * 360 / force.places for place in range(force.places)]
    faces = all_of(int(degrees % 360 // 60) + 1 for degrees in places)
    if force.rubs:
        return msg(
            "The pointer rubs as it passes {faces}, by {strength:.1%} of its friction. Check that the felt lies flat, "
            "and that nothing else touches.",
            faces=faces,
            strength=force.strength,
        )
    if force.places == 1:
        return msg(
            "The pointer is pulled toward {face} (at {degrees:.0f}°), by {strength:.1%} of its friction. Level the "
            "table, and move magnets, speakers, laptops and steel away.",
            face=faces,
            degrees=force.degrees,
            strength=force.strength,
        )
    return msg(
        "The pointer is drawn to both {faces}, by {strength:.1%} of its friction. Steel near the magnet does that: "
        "check the lower bearing and the screws.",
        faces=faces,
        strength=force.strength,
    )
