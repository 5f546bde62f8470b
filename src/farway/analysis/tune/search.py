"""The search: try what looks small and likely to land, then confirm it on fresh seeds."""

from collections.abc import Generator
from typing import Final, NamedTuple

import numpy as np

from farway.analysis.forecast.figures import estimate
from farway.analysis.forecast.workers import Workers
from farway.analysis.tune.bench import Bench
from farway.analysis.tune.estimator import Estimator, Variant, chance_between, log_odds
from farway.analysis.tune.findings import Findings, Proposal

TOLERANCE: Final = 0.05
"""A change is confirmed once its whole 95% interval is this near the target."""
_AIM: Final = 0.035
"""A change is also confirmed if its estimate is this near after the last stage."""
_STAGES: Final = (300, 600, 900, 1200, 1600, 2000)
_WANTED: Final = 3
_MOST_CHANGES: Final = 5
_GLANCE: Final = 40
_SHORTLISTED: Final = 160
"""The fights that a variant needs before it is worth confirming."""
_AT_ONCE: Final = 4
_BUDGET: Final = 14_000
_BUDGET_FOR_MORE: Final = 7_000
"""The fights after which it settles for what it has, if it has anything."""
_THRIFT: Final = 0.8
"""How much of its log-chance of landing a variant loses for each unit of size."""


class _Lead(NamedTuple):
    variant: Variant
    lands: float
    """The chance that it is on target."""


class Tuner:
    def __init__(self, bench: Bench, target: float) -> None:
        self.bench, self.target = bench, target
        self._estimator = Estimator(bench.levers, bench.team)
        self._found: dict[Variant, Proposal] = {}
        self._judged: set[Variant] = set()
        self._nearest: Proposal | None = None
        self._doing, self._done = "Flying it as it is", False

    def findings(self) -> Findings:
        bench = self.bench
        spent = bench.runs / (_BUDGET_FOR_MORE + _STAGES[2] if self._found else _BUDGET)
        return Findings(
            side=bench.scenario.sides[bench.side].name,
            target=self.target,
            before=estimate(*bench.tried.get(bench.unchanged, (0, 0))),
            proposals=sorted(self._found.values(), key=lambda one: one.size),
            nearest=self._nearest,
            runs=bench.runs,
            tried=len(bench.tried.keys() - {bench.unchanged}),
            doing=self._doing,
            progress=1 if self._done else min(0.98, max(spent, len(self._found) / (_WANTED + 1))),
            done=self._done,
        )

    def run(self, workers: Workers) -> Generator[None]:
        """Yields after each batch of fights. `findings` may be asked at any time."""
        bench = self.bench
        yield from self._confirm(workers, bench.unchanged)
        if not self._found and bench.levers:
            self._doing = "Trying changes"
            yield from bench.play(workers, dict.fromkeys(self._openers(), _GLANCE))
            yield from self._search(workers)
        if not self._found and bench.levers:
            yield from self._settle(workers)
        self._doing, self._done = "", True
        yield

    def _search(self, workers: Workers) -> Generator[None]:
        bench = self.bench
        while len(self._found) < _WANTED:
            if bench.runs >= (_BUDGET_FOR_MORE if self._found else _BUDGET):
                return
            if not (leads := self._leads()):
                return
            best, lands = leads[0]
            runs = {variant: bench.tried.get(variant, (0, 0))[1] for variant, _ in leads}
            if runs[best] >= _SHORTLISTED * (1 if lands > 0.45 else 3):
                self._doing = "Confirming a change with fresh dice"
                yield from self._confirm(workers, best)
            else:
                self._doing = "Trying changes"
                more = {one: min(max(_GLANCE, had), 3 * _GLANCE) for one, had in runs.items()}
                yield from bench.play(workers, more)

    def _openers(self) -> list[Variant]:
        """List the first variants to try: each lever turned about one unit, as might help."""
        bench, found = self.bench, []
        for place, lever in enumerate(bench.levers):
            for way in (-1, 1):
                notches = [notch for notch in lever.changes if notch * way > 0]
                if notches and self._helps(place, way):
                    notch = min(notches, key=lambda notch: abs(abs(notch) * lever.size - 1))
                    found.append(_with(bench.unchanged, place, notch))
        return [variant for variant in found[:40] if bench.trial(variant)]

    def _helps(self, place: int, notch: int) -> bool:
        """Whether to turn a lever this way might bring the chance nearer the target."""
        wins, runs = self.bench.tried[self.bench.unchanged]
        return bool(notch * self._estimator.slopes[place] * (self.target - wins / runs) >= 0)

    def _pulls_together(self, variant: Variant) -> bool:
        """Whether, by the fights so far, each of its changes moves the chance the same way."""
        without = [_with(variant, place, 0) for place in _turned(variant)]
        mean, _ = self._estimator.guess(self.bench.tried, [variant, *without])
        return len({bool(mean[0] > other) for other in mean[1:]}) <= 1

    def _by_nearness(self) -> list[Variant]:
        tried = sorted(self.bench.tried)
        mean, _ = self._estimator.guess(self.bench.tried, tried)
        return [tried[n] for n in np.argsort(abs(mean - log_odds(self.target)), kind="stable")]

    def _candidates(self) -> list[Variant]:
        """List the variants that are one turn from the file, a near miss or a small change."""
        bench, near = self.bench, self._by_nearness()
        small = sorted(near[:30], key=self._size)[:8]
        variants = {
            _with(base, place, notch)
            for base in (bench.unchanged, *near[:10], *small)
            for place, lever in enumerate(bench.levers)
            for notch in (0, *lever.changes)
            if self._helps(place, notch)
        }
        # Adding to an answer, or turning it a notch further, is not another answer.
        answers = [_turned(variant) for variant in self._found]
        return sorted(
            variant
            for variant in variants - self._judged
            if len(turned := _turned(variant)) <= _MOST_CHANGES
            and not any(answer <= turned for answer in answers)
        )

    def _leads(self) -> list[_Lead]:
        """The most promising few, each on other levers."""
        if not (variants := self._candidates()):
            return []
        mean, spread = self._estimator.guess(self.bench.tried, variants)
        lands = chance_between(self.target - _AIM, self.target + _AIM, mean, spread)
        sizes = self._estimator.sizes(variants)
        largest = min((2 * one.size + 1.5 for one in self._found.values()), default=np.inf)
        promise = np.log(lands + 1e-12) - _THRIFT * sizes
        leads: dict[frozenset[int], _Lead] = {}
        for index in np.argsort(-promise, kind="stable"):
            variant = variants[index]
            if lands[index] < 0.01 or sizes[index] > largest or _turned(variant) in leads:
                continue
            if not self._pulls_together(variant):
                continue
            if self.bench.trial(variant):
                leads[_turned(variant)] = _Lead(variant, lands[index])
            else:
                self._judged.add(variant)
            if len(leads) == _AT_ONCE:
                break
        return list(leads.values())

    def _confirm(self, workers: Workers, variant: Variant) -> Generator[None, None, Proposal]:
        """Play more fights, in stages, until it is clearly on target or clearly off."""
        bench, wins, runs = self.bench, 0, 0
        won, flown = bench.tried.get(variant, (0, 0))
        for stage in _STAGES:
            yield from bench.play(workers, {variant: stage - runs})
            wins, runs = bench.tried[variant][0] - won, bench.tried[variant][1] - flown
            chance = estimate(wins, runs)
            off, margin = abs(chance.p - self.target), (chance.high - chance.low) / 2
            sure = max(chance.high - self.target, self.target - chance.low) <= TOLERANCE
            if sure or off > _AIM + margin / 3:
                break
        words = [change.words for change in bench.changes(variant)]
        proposal = Proposal(words, chance, runs, self._size(variant), bench.file(variant))
        self._judged.add(variant)
        if sure or off <= _AIM:
            self._found[variant] = proposal
        return proposal

    def _settle(self, workers: Workers) -> Generator[None]:
        self._doing = "Measuring the nearest miss"
        nearest = yield from self._confirm(workers, self._by_nearness()[0])
        before = self.findings().before
        gain = abs(before.p - self.target) - abs(nearest.chance.p - self.target)
        if not self._found and nearest.changes and gain > _AIM:
            self._nearest = nearest

    def _size(self, variant: Variant) -> float:
        return round(float(self._estimator.sizes([variant])[0]), 2)


def _with(variant: Variant, place: int, notch: int) -> Variant:
    return (*variant[:place], notch, *variant[place + 1 :])


def _turned(variant: Variant) -> frozenset[int]:
    return frozenset(place for place, notch in enumerate(variant) if notch)
