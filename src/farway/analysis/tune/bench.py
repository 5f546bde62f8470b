"""A scenario file with its levers set, and the fights played on each variant."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import lru_cache

from farway.analysis.forecast.trial import Trial, seeds_of
from farway.analysis.forecast.workers import Workers
from farway.analysis.tune.estimator import Variant
from farway.analysis.tune.levers import Change, Lever
from farway.captains import handed_to
from farway.engine import only
from farway.scenario import ScenarioError, parse
from farway.scenario.inherited import edited
from farway.scenario.rewrite import Remove, Set
from farway.systems import system_called


class Bench:
    def __init__(
        self, data: bytes, name: str, side: int, controls: Sequence[str], seed: int
    ) -> None:
        self._data, self._name, self._controls = data, name, controls
        self.side = side
        self.scenario = scenario = parse(data, name)
        everyone = range(len(scenario.sides))
        # The players' sheets are their own, unless there is nobody else to change.
        sides = [n for n in everyone if scenario.sides[n].control != "players"]
        sides = sides or [n for n in everyone if n != side]
        allies = scenario.alliances()[side].allies  # They are part of the story, and stay too.
        self.team = allies | only(side)
        sides = [n for n in sides if not allies >> n & 1] or sides
        offered = system_called(scenario.system).levers(scenario, sides)
        self.levers: list[Lever] = [lever for lever in offered if lever.changes]
        # An offer holds only against the captains that it was tuned for, so its file names them.
        levels = handed_to([one.control for one in scenario.sides], controls)
        self._captains = [Set(("sides", n, "control"), level) for n, level in levels.items()]
        self.unchanged: Variant = (0,) * len(self.levers)
        self.tried: dict[Variant, tuple[int, int]] = {}
        """The wins and the fights of each variant that has been played."""
        self.runs = 0
        self._unused = seeds_of(seed)
        self.trial = lru_cache(64)(self._trial)

    def changes(self, variant: Variant) -> list[Change]:
        turned = zip(self.levers, variant, strict=True)
        return [lever.changes[notch] for lever, notch in turned if notch]

    def file(self, variant: Variant) -> bytes:
        edits = [edit for change in self.changes(variant) for edit in change.edits]
        # A removal moves the ships after it, so those come last, from the bottom up.
        removals = sorted((e for e in edits if isinstance(e, Remove)), key=lambda e: e.path)
        edits = [edit for edit in edits if not isinstance(edit, Remove)] + removals[::-1]
        return edited(self._data, [*self._captains, *edits], self._name)

    def _trial(self, variant: Variant) -> Trial | None:
        """The trial of the file that a variant would write, or None if that file has faults."""
        edits = [edit for change in self.changes(variant) for edit in change.edits]
        gone = [edit.path for edit in edits if isinstance(edit, Remove)]
        if any(e.path != path == e.path[: len(path)] for e in edits for path in gone):
            return None
        try:
            scenario = parse(self.file(variant), self._name)
        except ScenarioError:
            return None
        return Trial.opening(scenario.battle(), self._controls)

    def play(self, workers: Workers, runs: Mapping[Variant, int]) -> Generator[None]:
        """Add fights to `tried`, each on a seed that no fight has had. Yields after each batch."""
        jobs = []
        for variant, count in runs.items():
            trial = self.trial(variant)
            assert trial is not None
            jobs.append((trial, self._unused[:count]))
            self._unused = self._unused[count:]
        variants = list(runs)
        with closing(workers.play(jobs)) as batches:
            for job, tally in batches:
                wins, played = self.tried.get(variants[job], (0, 0))
                self.tried[variants[job]] = wins + tally.wins(self.side), played + tally.runs
                self.runs += tally.runs
                yield
