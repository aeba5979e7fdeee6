"""`disc watch`, `record`, `check` and `tally`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.disc import tally
from loup_garou.disc.advice import FEWEST_SPINS, KNOB_HAS_NO_COAST
from loup_garou.disc.fairness import words
from loup_garou.disc.fairness.report import Outcome, Report
from loup_garou.disc.fairness.survey import Survey
from loup_garou.disc.spinner import DiscError, Spinner, Verdict
from loup_garou.terminal.disc.session import announce, connected, remark

_BAR = 30  # characters, for the likeliest face


def run_watch(args: Namespace) -> None:
    with connected(args.disc) as (spinner, reading), suppress(KeyboardInterrupt):
        announce(spinner)
        board = reading.board
        for verdict in islice(spinner.watch(remark), args.count):
            if verdict.board != board:
                board = verdict.board
                announce(spinner)
            fields = {"ms": verdict.ms, "face": verdict.face, "refused": verdict.refused, "turns": verdict.turns}
            print(json.dumps(fields) if args.json else f"{verdict.ms / 1000:7.1f} s  {verdict.message}", flush=True)


def run_record(args: Namespace) -> None:
    from loup_garou.emulator.trace import write_trace

    with connected(args.disc) as (spinner, reading):
        if reading.electronic:
            raise DiscError(KNOB_HAS_NO_COAST)
        try:
            with args.file.open("a", encoding="utf-8", newline="") as file, suppress(KeyboardInterrupt):
                if args.file.stat().st_size:
                    raise DiscError(msg("{file} exists already. Choose another name, or delete it.", file=args.file))
                announce(spinner)
                remark(msg("Recording. Ctrl-C stops."))
                write_trace(file, _samples(spinner, args.count))
        except OSError as error:
            raise DiscError(msg("Cannot write {file}: {cause}.", file=args.file, cause=error.strerror)) from error
    print(msg("Wrote {file}.", file=args.file))


def _samples(spinner: Spinner, verdicts: int | None) -> Iterator[tuple[int, float]]:
    """Timed from the first."""
    start, seen = None, 0
    for event in spinner.record():
        if isinstance(event, Verdict):
            remark(event.message)
            if (seen := seen + 1) == verdicts:
                return
        else:
            start = event[0] if start is None else start
            yield event[0] - start, event[1]


def run_check(args: Namespace) -> None:
    with connected(args.disc) as (spinner, reading):
        if reading.problem:
            raise DiscError(reading.problem)
        if reading.electronic:
            raise DiscError(KNOB_HAS_NO_COAST)
        announce(spinner)
        survey = Survey(reading.board, args.spins, args.spins) if args.spins else Survey(reading.board)
        if spinner.port:
            remark(_instructions(survey))
        with suppress(KeyboardInterrupt):
            _gather(survey, spinner)
    report = survey.report
    if report is None:
        raise DiscError(
            msg(
                "Too few spins to judge the Disc: {spins} coasted freely for three turns or more. The check needs at "
                "least {fewest}.",
                spins=survey.spins,
                fewest=FEWEST_SPINS,
            )
        )
    if not survey.complete:
        remark(msg("The check ended after only {spins} usable spins, so it is less exact.", spins=survey.spins))
    if args.json:
        print(json.dumps(_as_json(report)))
    else:
        _print_report(report)


def _instructions(survey: Survey) -> Text:
    if survey.fewest == survey.most:
        return msg("Flick the pointer {spins} times, and let it stop by itself each time.", spins=survey.most)
    return msg(
        "Flick the pointer hard, both ways, and let it stop by itself each time. It takes {fewest} to {most} spins. "
        "Ctrl-C gives the result so far.",
        fewest=survey.fewest,
        most=survey.most,
    )


def _gather(survey: Survey, spinner: Spinner) -> None:
    for verdict in spinner.watch():
        remark(survey.add(verdict))
        if survey.complete:
            return
        if survey.spins >= survey.fewest and survey.report:
            remark(words.progress(survey.report))


def _print_report(report: Report) -> None:
    chances = report.chances
    print(f"\n{sentences(words.headline(report), words.finding(report))}\n")
    for face, (chance, excess) in enumerate(zip(chances.faces, chances.excesses, strict=True), 1):
        print(f"  {face}  {_bar(chance, max(chances.faces))}  {chance:6.2%}  {excess:+z6.1%} ± {chances.margin:.1%}")
    print("", *words.advice(report), sep="\n")


def _as_json(report: Report) -> dict[str, object]:
    return {
        "spins": report.spins,
        "verdict": report.outcome,
        "fair": {Outcome.FAIR: True, Outcome.BIASED: False, Outcome.UNSURE: None}[report.outcome],
        "faces": report.chances.faces,
        "margin": round(report.chances.margin / 6, 5),
        "pull": round(report.pull.strength, 4),
        "pull_toward": round(report.pull.degrees) % 360,
        "advice": [str(sentence) for sentence in words.advice(report)],
    }


def run_tally(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading):
        if args.reset:
            tally.start_again(reading.board)
        counted = tally.load(reading.board)
        if not spinner.port:
            remark(msg("Only a real Disc's spins are counted."))
    if args.json:
        test = {"chi_square": counted.chi_square, "p": counted.p_value}
        print(json.dumps({"spins": counted.spins, "counts": counted.counts, **test}))
        return
    for face, count in enumerate(counted.counts, 1):
        print(f"  {face}  {_bar(count, max(*counted.counts, 1))}  {count:,}")
    print(counted.finding)


def _bar(value: float, largest: float) -> str:
    return f"{'█' * round(_BAR * value / largest):{_BAR}}"
