"""What the fights so far suggest about variants that have had few fights or none.

It is a Gaussian process on the log-odds of a win. Each lever adds an effect that is roughly a
straight line and may wander from it, and levers may interact. It only chooses what to try next:
every figure that is reported comes from fights.
"""

from collections.abc import Mapping, Sequence
from math import erf, log
from typing import Final

import numpy as np
from numpy.typing import NDArray

from farway.analysis.tune.levers import Lever
from farway.engine import among

Variant = tuple[int, ...]
"""A variant of a scenario is a notch for each of its levers."""
Numbers = NDArray[np.float64]

# Variances before any fight, in log-odds, for each unit of size.
_LEVEL: Final = 9.0
_SLOPE: Final = 0.25
_WANDER: Final = 0.25
_INTERACTION: Final = 0.25
_EXPECTED_SLOPE: Final = 0.5
_erf: Final = np.vectorize(erf, otypes=[float])


def log_odds(p: float) -> float:
    p = min(max(p, 1e-4), 1 - 1e-4)
    return log(p / (1 - p))


class Estimator:
    def __init__(self, levers: Sequence[Lever], team: int) -> None:
        """`team` is the mask of the side that is tuned for, and its allies."""
        self._sizes = np.array([lever.size for lever in levers])
        leanings = [
            0 if one.favors is None else 1 if among(one.favors, team) else -1 for one in levers
        ]
        self.slopes = _EXPECTED_SLOPE * np.array(leanings)

    def sizes(self, variants: Sequence[Variant]) -> Numbers:
        """Measure how much each variant changes. A change beyond the first counts extra."""
        turned = np.abs(self._turns(variants))
        return np.asarray(turned.sum(1) + 0.4 * np.maximum((turned > 0).sum(1) - 1, 0))

    def guess(
        self, tried: Mapping[Variant, tuple[int, int]], variants: Sequence[Variant]
    ) -> tuple[Numbers, Numbers]:
        """The mean and standard deviation of each variant's log-odds, from wins and runs."""
        known, asked = self._turns(list(tried)), self._turns(variants)
        wins, runs = np.array(list(tried.values())).T
        won, lost = wins + 0.5, runs - wins + 0.5
        precision = np.linalg.inv(_alike(known, known) + np.diag(1 / won + 1 / lost))
        cross = _alike(asked, known)
        weights = cross @ precision
        mean = asked @ self.slopes + weights @ (np.log(won / lost) - known @ self.slopes)
        prior = _LEVEL + _INTERACTION + (_SLOPE * asked**2 + _WANDER * np.abs(asked)).sum(1)
        return mean, np.sqrt(np.maximum(prior - (weights * cross).sum(1), 1e-6))

    def _turns(self, variants: Sequence[Variant]) -> Numbers:
        return np.asarray(np.array(variants, float).reshape(len(variants), -1) * self._sizes)


def chance_between(low: float, high: float, mean: Numbers, spread: Numbers) -> Numbers:
    below = [_erf((log_odds(edge) - mean) / spread / 2**0.5) for edge in (low, high)]
    return np.asarray((below[1] - below[0]) / 2)


def _alike(these: Numbers, those: Numbers) -> Numbers:
    apart = np.zeros((len(these), len(those)))
    for a, b in zip(these.T, those.T, strict=True):
        apart += np.abs(a[:, None] - b)
    shared = (np.abs(these).sum(1)[:, None] + np.abs(those).sum(1) - apart) / 2
    line = _LEVEL + _SLOPE * these @ those.T
    return np.asarray(line + _WANDER * shared + _INTERACTION * np.exp(-apart / 2))
