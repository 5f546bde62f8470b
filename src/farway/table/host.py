"""What a table is handed by whatever runs it: a folder, somewhere to work, and a network."""

from collections.abc import AsyncGenerator, Callable, Iterator
from pathlib import Path
from typing import Protocol, TypeVar

from farway.analysis.forecast.workers import Workers
from farway.table import wire

T = TypeVar("T")
LongJob = Callable[[Workers], Iterator[object]]


class Host(Protocol):
    home: Path
    """The folder of saves, parties, ships and pictures."""

    async def aside(self, work: Callable[[], T]) -> T:
        """Do work of up to a few seconds, if possible without holding up play."""

    def reports(self, job: LongJob, *, beside_play: bool) -> AsyncGenerator[object]:
        """Yield what a job yields, or its raw JSON, and raise what it raises. Closing stops it.

        The job can be pickled. With `beside_play`, a core should be left to the table.
        """

    async def share(self, change: wire.Shared) -> wire.Sharing:
        """Make a change, which may be none, and say how things then stand."""
