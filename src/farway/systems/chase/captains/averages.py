"""The mean and variance of what the dice do, worked out once from the rules."""

from functools import lru_cache
from statistics import fmean
from typing import Final

from farway.engine import total
from farway.systems.chase.rules.bands import Band, bands
from farway.systems.chase.rules.duties import settled
from farway.systems.chase.rules.gunnery import bears, goal_at
from farway.systems.chase.rules.harm import Spread, spread, volley
from farway.systems.chase.rules.orders import Allowance
from farway.systems.chase.rules.turn import Engines, engines, plain_order, totals_for
from farway.systems.chase.state.options import ChaseNumbers, Opens
from farway.systems.chase.state.ship import ChaseShip, Gun, OrderName

_BLUR: Final = 9
_TURNS_OF_FIRE: Final = 8
"""What a weapon's ammo is taken to be spread over."""


def bearing(weapons: tuple[Gun, ...], band: Band) -> tuple[Gun, ...]:
    return tuple([gun for gun in weapons if bears(gun, band)])


@lru_cache(maxsize=4096)
def fire_by_range(
    skill: int, weapons: tuple[Gun, ...], armor: int, sides: int, numbers: ChaseNumbers
) -> list[Spread]:
    """A volley's damage about each range, up to one beyond Farway.

    A range that is turns away is unsure, so each is averaged with its neighbours. Sharp edges
    would also be taken for real differences between one idea and the next.
    """
    found = []
    for band in bands(numbers):
        goal = total(goal_at(skill, band, 0, numbers.evasion_step))
        mean = variance = 0.0
        for gun in bearing(weapons, band):
            share = min(1.0, (gun.ammo or _TURNS_OF_FIRE) / _TURNS_OF_FIRE)
            one = volley(goal, (gun,), armor, sides)
            mean, variance = mean + share * one[0], variance + share * one[1]
        found += [(mean, variance)] * (band.high - band.low + 1)
    about = [found[max(0, at - _BLUR) : at + _BLUR + 1] for at in range(len(found) + 1)]
    return [(fmean(m for m, _ in near), fmean(v for _, v in near)) for near in about]


def stride(
    ship: ChaseShip, opens: Opens, order: OrderName | None = None
) -> tuple[float, float, float, float]:
    """Flat out: the mean total, the mean and variance of what it opens, and the mean Safety."""
    return _stride(engines(ship, settled(ship)), order or plain_order(ship), opens)


@lru_cache(maxsize=4096)
def _stride(power: Engines, order: OrderName, opens: Opens) -> tuple[float, float, float, float]:
    totals = [(made, float(p)) for made, p in totals_for(*power).items()]
    splits = [(Allowance(order, made, opens=opens).all_out(), p) for made, p in totals]
    opened = spread((split.range, p) for split, p in splits)
    return spread(totals)[0], *opened, spread((split.safety, p) for split, p in splits)[0]
