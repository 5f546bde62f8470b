"""Forecasts, typical fights and tuning: long jobs, which the table's host runs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import aclosing
from secrets import randbelow
from time import monotonic
from typing import Annotated, Final, TypeVar

from msgspec import Meta, field

from farway.analysis.forecast.prediction import Forecaster
from farway.analysis.forecast.trial import Trial
from farway.analysis.forecast.workers import Workers
from farway.analysis.tune.findings import Findings
from farway.engine import Refused
from farway.presentation.outlook import Frame, Worded, frames, worded
from farway.saves import folder
from farway.saves.store import Store
from farway.table import wire
from farway.table.tools import Call, Tool
from farway.table.tools.shelf import Subject

R = TypeVar("R")
_PAUSE: Final = 0.15
"""The least time between two reports."""


class Job(Tool[R], frozen=True, kw_only=True):
    """Each report is a reply marked `more`. A last reply, with no value, says that it has ended."""

    subject: Subject
    captains: tuple[str, ...] = ()
    """A level for each side, if not those that would play it."""
    seed: int = field(default_factory=lambda: randbelow(1_000_000))

    def reports(self, workers: Workers) -> Iterator[R]:
        raise NotImplementedError

    async def serve(self, call: Call) -> None:  # type: ignore[override]
        limit, running = call.rooms.limits.long_jobs, call.rooms.long_jobs
        if running.locked():
            raise Refused(f"{limit} forecasts are running already. Close one, or let it end.")
        reports = call.host.reports(self.reports, beside_play=bool(self.subject.encounter))
        async with running, aclosing(reports):
            async for report in reports:
                await call.caller.tell(wire.Reply(self.id, report, more=True))

    def trial(self, side: int = 0) -> tuple[Trial, Sequence[str]]:
        """The trial that is asked for, which must have `side`, and who controls each side."""
        if self.subject.encounter:
            # The save is never behind the table, so the table does nothing for this.
            store = Store(folder.path_of(self.subject.encounter))
            encounter = store.encounter(self.subject.step)
            controls: Sequence[str] = store.state()[0].control[: len(encounter.battle.sides)]
            trial = Trial.midway(encounter, controls)
        else:
            battle = self.subject.battle()
            controls = [each.control for each in battle.sides]
            trial = Trial.opening(battle, controls)
        if len(self.captains) not in (0, len(controls)) or side >= len(controls):
            raise Refused(f"This fight has {len(controls)} sides.")
        return trial.under(self.captains or controls), controls


class Forecast(Job[Worded], frozen=True):
    runs: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None

    def reports(self, workers: Workers) -> Iterator[Worded]:
        forecaster = Forecaster(*self.trial(), self.runs, self.seed)
        return _paced(forecaster.run(workers), lambda: worded(forecaster.prediction()))


class PlayOut(Job[Frame], frozen=True):
    """The one fight that `seed` leads to, frame by frame."""

    def reports(self, workers: Workers) -> Iterator[Frame]:
        trial, _ = self.trial()
        yield from frames(trial.start, trial.fight(self.seed))


class Tune(Job[Findings], frozen=True):
    side: wire.Count = 0
    target: Annotated[float, Meta(ge=0, le=1)] = 0.5

    def reports(self, workers: Workers) -> Iterator[Findings]:
        from farway.analysis.tune.bench import Bench  # A forecast need not wait for these.
        from farway.analysis.tune.search import Tuner

        levels = self.trial(self.side)[0].levels
        tuner = Tuner(Bench(*self.subject.source(), self.side, levels, self.seed), self.target)
        return _paced(tuner.run(workers), tuner.findings)


class Cancel(Tool[None], frozen=True):
    """Stops this page's request whose id is `job`, which gets no further reply."""

    job: wire.Word

    async def serve(self, call: Call) -> None:
        for task in call.caller.jobs:
            if task.get_name() == self.job:
                task.cancel()


def _paced(batches: Iterable[object], so_far: Callable[[], R]) -> Iterator[R]:
    yield so_far()
    told = monotonic()
    for _ in batches:
        if monotonic() - told > _PAUSE:
            told = monotonic()
            yield so_far()
    yield so_far()
