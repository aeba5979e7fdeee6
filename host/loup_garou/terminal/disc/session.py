"""What the commands share: a connected Disc, and a way to speak without spoiling JSON."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.disc.spinner import DiscError, Reading, Spinner

NO_DISC = msg("No Disc is plugged in. `loup-garou disc list` looks for one.")


def remark(text: Text) -> None:
    print(text, file=sys.stderr, flush=True)


def announce(spinner: Spinner) -> None:
    status = spinner.status
    if status.kind == "emulated" and spinner.source == "auto":
        which = msg("{disc} (no Disc answers on USB).", disc=status.label)
    else:
        which = msg("{disc}.", disc=status.label)
    remark(sentences(which, status.problem))


@contextmanager
def connected(source: str, *, stand_in: bool = True) -> Iterator[tuple[Spinner, Reading]]:
    """Without `stand_in`, `auto` does not fall back on the emulator."""
    with closing(Spinner(source)) as spinner:
        reading = spinner.connect()
        if not stand_in and spinner.source == "auto" and not spinner.port:
            raise DiscError(spinner.status.problem or NO_DISC)
        yield spinner, reading
    if spinner.tally_problem:
        remark(spinner.tally_problem)
