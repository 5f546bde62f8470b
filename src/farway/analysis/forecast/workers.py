"""What a forecast needs of whatever plays its fights."""

from collections.abc import Generator, Sequence
from typing import Protocol

from farway.analysis.forecast.trial import Tally, Trial

Job = tuple[Trial, range]


class Workers(Protocol):
    def play(self, jobs: Sequence[Job]) -> Generator[tuple[int, Tally]]:
        """Yield each batch's job and tally. Jobs advance together, each with its seeds in order."""
