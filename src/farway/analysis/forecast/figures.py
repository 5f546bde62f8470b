"""A tally as chances."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import Final, get_args

from msgspec import Struct

from farway.analysis.forecast.trial import Tally, Trial
from farway.engine import Outcome, Status
from farway.engine.lull import Deadlock
from farway.engine.piece import OUT

_Z: Final = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    """A chance, and its 95% interval."""

    p: float
    low: float
    high: float


def estimate(hits: int, runs: int) -> Estimate:
    """Wilson's interval, which stays accurate near 0 and 1."""
    if not runs:
        return Estimate(0, 0, 1)
    middle = (hits + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * sqrt(hits * (runs - hits) / runs + _Z**2 / 4) / (runs + _Z**2)
    return Estimate(hits / runs, middle - half if hits else 0, middle + half if hits < runs else 1)


class Ending(Struct, frozen=True):
    winner: int | None
    ending: str
    p: float
    lengths: dict[int, float]
    """The chance of this ending after each number of exchanges."""
    exchanges: int
    """Its median length."""
    seed: int
    """The seed of one fight that had this ending and that length."""
    deadlock: Deadlock = ""
    """Why it was a stand-off (G16)."""


class Risk(Struct, frozen=True):
    name: str
    side: int
    damaged: float
    lost: float
    """It is out (G2), in whatever way."""
    conceded: float
    """The part of `lost` in which it gave in."""
    either: float
    """It is damaged, lost or both."""


def endings(tally: Tally) -> list[Ending]:
    """The likeliest first."""
    lengths: dict[Outcome, Counter[int]] = {}
    for (outcome, length), fights in tally.fights.items():
        lengths.setdefault(outcome, Counter())[length] = fights
    found, runs = [], tally.runs
    for outcome, counted in lengths.items():
        usual = quantile(counted, 0.5)
        shares = {length: counted[length] / runs for length in sorted(counted)}
        p, seed = counted.total() / runs, tally.examples[outcome, usual]
        found.append(
            Ending(outcome.winner, outcome.ending, p, shares, usual, seed, outcome.deadlock)
        )
    return sorted(found, key=lambda ending: (-ending.p, ending.seed))


def quantile(counted: Counter[int], share: float) -> int:
    """The least length by which this share of the fights had ended."""
    left = share * counted.total()
    for length in sorted(counted):
        if (left := left - counted[length]) <= 0:
            return length
    return 0


def lengths(tally: Tally) -> Counter[int]:
    counted = Counter[int]()
    for (_, length), fights in tally.fights.items():
        counted[length] += fights
    return counted


def risks(trial: Trial, tally: Tally) -> list[Risk]:
    found, runs = [], tally.runs or 1
    for ship in trial.ships():
        hurt = {status: tally.ships[ship.id, True, status] for status in get_args(Status)}
        whole = {status: tally.ships[ship.id, False, status] for status in OUT}
        counts = (
            sum(hurt.values()),
            sum(hurt[status] + whole[status] for status in OUT),
            tally.gave_in[ship.id],
            sum(hurt.values()) + sum(whole.values()),
        )
        found.append(Risk(ship.name, ship.side, *(count / runs for count in counts)))
    return found
