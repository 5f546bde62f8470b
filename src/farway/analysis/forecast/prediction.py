"""A forecast: the fights as asked for and, beside them, the same with the players as rookies."""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import islice
from typing import Final

from msgspec import Struct

from farway.analysis.forecast import figures
from farway.analysis.forecast.figures import Ending, Estimate, Risk, estimate
from farway.analysis.forecast.trial import Tally, Trial, seeds_of
from farway.analysis.forecast.workers import Workers
from farway.systems import system_called

_USUAL_RUNS: Final = (1000, 600, 400, 300, 200, 100, 50, 20)
_STEP_BUDGET: Final = 50_000
_SAMPLED_FIGHTS: Final = 5
_SAMPLED_STEPS: Final = 1000
_SMALL_FLEET: Final = 8
_FIRST_LOOK: Final = 4
"""A forecast of the usual size may stop after one part in so many."""


class Standing(Struct, frozen=True):
    name: str
    captain: str
    players: bool
    wins: Estimate
    with_rookies: Estimate | None
    """Its chance if the players' sides are flown by rookies, and they are not already."""
    wins_with: int | None = None
    """The earlier side whose ally it is, and whose chance it therefore shares (G6)."""


class Prediction(Struct, frozen=True):
    title: str
    system: str
    seed: int
    runs: int
    rookie_runs: int
    planned: int
    done: bool
    sides: list[Standing]
    draws: float
    endings: list[Ending]
    mean_exchanges: float
    likely_exchanges: tuple[int, int]
    """Eight fights in ten end within these."""
    ships: list[Risk]
    round: str
    """What the system calls an exchange."""
    damage: str
    """What it means by damaged."""
    left_out: list[str] = []
    """The ships that wait for the GM's cue, and so took no part (G7)."""


def usual_runs(trial: Trial) -> int:
    """Give as many fights as take a few seconds. It counts steps, so every machine agrees."""
    if "ace" in trial.levels:
        return _USUAL_RUNS[-1]
    steps = fights = 0
    while fights < _SAMPLED_FIGHTS and steps < _SAMPLED_STEPS:
        steps += sum(1 for _ in islice(trial.fight(fights), 2 * _SAMPLED_STEPS))
        fights += 1
    cost = steps / fights * max(1, len(trial.ships()) / _SMALL_FLEET)
    return next((runs for runs in _USUAL_RUNS if runs * cost <= _STEP_BUDGET), _USUAL_RUNS[-1])


class Forecaster:
    def __init__(
        self,
        trial: Trial,
        controls: Sequence[str],
        runs: int | None,
        seed: int,
        rookies: bool = True,
    ) -> None:
        """`controls` say which sides are the players'."""
        self.trial, self.seed = trial, seed
        self.players = [control == "players" for control in controls]
        self.planned, self.may_stop = runs or usual_runs(trial), not runs
        beginners = [
            "rookie" if ours else level
            for ours, level in zip(self.players, trial.levels, strict=True)
        ]
        compared = rookies and tuple(beginners) != trial.levels
        self.trials = [trial, trial.under(beginners)] if compared else [trial]
        self.tallies = [Tally() for _ in self.trials]

    def run(self, workers: Workers) -> Generator[float]:
        """Yields the share that is done after each batch, when `prediction` may be called."""
        seeds = seeds_of(self.seed)[: self.planned]
        first = self.planned // _FIRST_LOOK if self.may_stop else 0
        for stage in filter(None, (seeds[:first], seeds[first:])):
            with closing(workers.play([(trial, stage) for trial in self.trials])) as batches:
                for job, tally in batches:
                    self.tallies[job] += tally
                    if all(own.runs == first for own in self.tallies) and self._is_plain():
                        self.planned = first
                    yield sum(own.runs for own in self.tallies) / self.planned / len(self.tallies)
            if self.planned == first:
                return

    def _is_plain(self) -> bool:
        """Whether every chance is already as sure as an even one would be after all the fights."""
        even = estimate(self.planned // 2, self.planned)
        sides = range(len(self.players))
        chances = [estimate(own.wins(side), own.runs) for own in self.tallies for side in sides]
        return all(chance.high - chance.low <= even.high - even.low for chance in chances)

    def prediction(self) -> Prediction:
        trial, battle, (tally, *other) = self.trial, self.trial.start.battle, self.tallies
        runs, lengths = tally.runs, figures.lengths(tally)
        sides = [
            Standing(
                side.name,
                trial.levels[index],
                self.players[index],
                estimate(tally.wins(index), runs),
                next((estimate(one.wins(index), one.runs) for one in other if one.runs), None),
                next((ally for ally in range(index) if not battle.hostile(index, ally)), None),
            )
            for index, side in enumerate(battle.sides)
        ]
        return Prediction(
            title=battle.title,
            system=battle.system,
            seed=self.seed,
            runs=runs,
            rookie_runs=sum(one.runs for one in other),
            planned=self.planned,
            done=all(one.runs == self.planned for one in self.tallies),
            sides=sides,
            draws=tally.wins(None) / (runs or 1),
            endings=figures.endings(tally),
            mean_exchanges=sum(length * n for length, n in lengths.items()) / (runs or 1),
            likely_exchanges=(figures.quantile(lengths, 0.1), figures.quantile(lengths, 0.9)),
            ships=figures.risks(trial, tally),
            round=trial.start.battle.round_word,
            damage=system_called(battle.system).damage,
            left_out=[ship.name for ship in trial.left_out()],
        )
