"""Many fights between captains."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass
from typing import Any

from msgspec import to_builtins

from farway.analysis.forecast.figures import Estimate
from farway.analysis.forecast.prediction import Forecaster
from farway.analysis.forecast.trial import MOST_RUNS, Trial
from farway.api.arguments import Captains, Source, controls, scenario_from, seed_from, value_of
from farway.api.workers import workers_for
from farway.scenario.values import whole
from farway.systems import system_called


@dataclass(frozen=True, repr=False)
class Forecast:
    """How a scenario goes. Its fields are the keys of `farway forecast --json`."""

    title: str
    system: str
    seed: int
    runs: int
    complete: bool
    """False if Ctrl+C cut it short."""
    captains: dict[str, str]
    wins: dict[str, Estimate]
    draws: float
    endings: dict[str, float]
    outcomes: list[dict[str, Any]]
    """Each winner and ending, with its chance and the length and seed of a typical fight."""
    mean_exchanges: float
    likely_exchanges: tuple[int, int]
    lengths: dict[int, float]
    ships: list[dict[str, Any]]
    rookies: dict[str, Any] | None
    """`sides` are the players', and `wins` is for `runs` fights in which rookies fly them."""
    left_out: list[str]
    """The ships that wait for the GM's cue, and so took no part."""

    def data(self) -> dict[str, Any]:
        return dict(to_builtins(asdict(self)))

    def __repr__(self) -> str:
        wins = {side: round(chance.p, 3) for side, chance in self.wins.items()}
        return f"Forecast(runs={self.runs}, wins={wins}, draws={self.draws:.3g})"


def forecast(
    scenario: Source,
    *,
    runs: int | None = None,
    seed: int | None = None,
    captains: Captains = None,
    rookies: bool = True,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[float, Callable[[], Forecast]], object] | None = None,
) -> Forecast:
    """Let captains play a scenario many times. A seed gives the same on any number of workers.

    `rookies=False` skips the second set of fights, in which the players' sides are rookies.
    `progress` is called with the share that is done, and a function for the forecast so far.
    """
    scenario = scenario_from(scenario)
    runs = None if runs is None else value_of("runs", runs, whole(1, MOST_RUNS))
    trial = Trial.opening(scenario.battle(), controls(scenario, captains))
    with workers_for(workers, cluster) as pool:
        own = [side.control for side in scenario.sides]
        forecaster = Forecaster(trial, own, runs, seed_from(seed), rookies)
        with closing(forecaster.run(pool)) as shares:
            for share in shares:
                if progress:
                    progress(share, lambda: _result(forecaster))
    return _result(forecaster)


def _result(forecaster: Forecaster) -> Forecast:
    found = forecaster.prediction()
    names = [side.name for side in found.sides]
    endings = dict.fromkeys(system_called(found.system).usual_endings, 0.0)
    lengths: dict[int, float] = {}
    for one in found.endings:
        endings[one.ending] = min(1, endings.get(one.ending, 0) + one.p)
        for length, p in one.lengths.items():
            lengths[length] = min(1, lengths.get(length, 0) + p)
    rookies = {
        "sides": [side.name for side in found.sides if side.players],
        "runs": found.rookie_runs,
        "wins": {side.name: side.with_rookies for side in found.sides},
    }
    return Forecast(
        title=found.title,
        system=found.system,
        seed=found.seed,
        runs=found.runs,
        complete=found.done,
        captains={side.name: side.captain for side in found.sides},
        wins={side.name: side.wins for side in found.sides},
        draws=found.draws,
        endings=endings,
        outcomes=[
            {
                "winner": None if one.winner is None else names[one.winner],
                **{key: getattr(one, key) for key in ("ending", "p", "exchanges", "seed")},
                **({"deadlock": one.deadlock} if one.deadlock else {}),
            }
            for one in found.endings
        ],
        mean_exchanges=found.mean_exchanges,
        likely_exchanges=found.likely_exchanges,
        lengths=dict(sorted(lengths.items())),
        ships=[to_builtins(ship) | {"side": names[ship.side]} for ship in found.ships],
        rookies=rookies if found.rookie_runs else None,
        left_out=found.left_out,
    )
