"""The running count of each real Disc's faces, and a chi-square test of it."""

import contextlib
import json
import math
import time
from pathlib import Path

from msgspec import Struct

from loup_garou.core.messages import Text, msg
from loup_garou.disc.errors import DiscError
from loup_garou.files import replacing
from loup_garou.folders import data_folder

FORMAT = 1
FEWEST_TO_TEST = 30  # the test needs five spins expected on each face
SUSPICIOUS = 0.01  # stricter than the usual 5%, because a running tally is looked at again and again


class Tally(Struct, frozen=True):
    counts: tuple[int, ...] = (0,) * 6

    @property
    def spins(self) -> int:
        return sum(self.counts)

    @property
    def chi_square(self) -> float:
        expected = self.spins / 6
        return sum((count - expected) ** 2 / expected for count in self.counts) if self.spins else 0

    @property
    def p_value(self) -> float:
        """How often a fair Disc is at least this uneven: the chi-square tail for five degrees of freedom."""
        x = self.chi_square
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)

    @property
    def suspicious(self) -> bool:
        return self.spins >= FEWEST_TO_TEST and self.p_value < SUSPICIOUS

    @property
    def finding(self) -> Text:
        if self.spins < FEWEST_TO_TEST:
            return msg("Too few spins to test: {spins} of {needed}.", spins=self.spins, needed=FEWEST_TO_TEST)
        if self.suspicious:
            return msg(
                "Suspiciously uneven. Chi-square {score:.1f}: a fair Disc is at least this uneven under {often:.0%} of "
                "the time.",
                score=self.chi_square,
                often=SUSPICIOUS,
            )
        return msg(
            "No sign of bias. Chi-square {score:.1f}: a fair Disc is at least this uneven {often:.0%} of the time.",
            score=self.chi_square,
            often=self.p_value,
        )


def _path(board: str) -> Path:
    return data_folder() / "tallies" / f"{board}.json"


def load(board: str) -> Tally:
    path = _path(board)
    try:
        match json.loads(path.read_bytes()):
            case {"format": 1, "counts": [*counts]} if len(counts) == 6 and all(map(_is_count, counts)):
                return Tally(tuple(counts))
            case {"format": int(version)} if version > FORMAT:
                raise DiscError(
                    msg("The tally {path} is from a newer loup-garou. Update, to go on counting.", path=path)
                )
    except FileNotFoundError:
        return Tally()
    except OSError as error:
        raise DiscError(msg("The tally {path} cannot be read: {cause}.", path=path, cause=error.strerror)) from error
    except ValueError:
        pass
    raise DiscError(msg("The tally {path} is damaged, so spins are not being counted. Start a new tally.", path=path))


def _is_count(count: object) -> bool:
    return isinstance(count, int) and 0 <= count < 10**12


def record(board: str, face: int) -> None:
    """Count a spin. Only one program can hold a Disc's port, so there is only one writer.

    A file that cannot be read or replaced is left as it is.
    """
    counts = list(load(board).counts)
    counts[face - 1] += 1
    path = _path(board)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_text(json.dumps({"format": FORMAT, "counts": counts}), encoding="utf-8")
    except OSError as error:
        problem = msg("That spin is missing from the tally {path}: {cause}.", path=path, cause=error.strerror)
        raise DiscError(problem) from error


def start_again(board: str) -> None:
    """For a Disc that has been rebuilt or moved. The old counts stay, in a file named for today."""
    path = _path(board)
    try:
        with contextlib.suppress(FileNotFoundError):
            path.rename(path.with_stem(f"{board}-until-{time.strftime('%Y-%m-%d-%H%M%S')}"))
    except OSError as error:
        problem = msg("The tally {path} cannot be put aside: {cause}.", path=path, cause=error.strerror)
        raise DiscError(problem) from error
