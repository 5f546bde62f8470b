"""The named bands of range (C7)."""

from functools import lru_cache

from msgspec import Struct

from farway.systems.chase.state.options import ChaseNumbers


class Band(Struct, frozen=True):
    name: str
    low: int
    high: int
    aim: int | None
    """What it adds to a gunner's goal. None where nobody can fire."""

    @property
    def middle(self) -> int:
        return (self.low + self.high) // 2


@lru_cache(maxsize=64)
def bands(numbers: ChaseNumbers) -> tuple[Band, ...]:
    """List the bands, from Contact outward."""
    found = [Band("Contact", 0, 0, numbers.contact_aim)]
    for name, high, aim in (
        ("Close", numbers.close_reach, numbers.close_aim),
        ("Short", numbers.short_reach, numbers.short_aim),
        ("Optimal", numbers.optimal_reach, numbers.optimal_aim),
        ("Long", numbers.long_reach, numbers.long_aim),
        ("Extreme", numbers.extreme_reach, numbers.extreme_aim),
        ("Farway", numbers.farway_reach, None),
    ):
        found.append(Band(name, found[-1].high + 1, high, aim))
    return tuple(found)


def band_at(distance: int, numbers: ChaseNumbers) -> Band:
    for band in bands(numbers):
        if distance <= band.high:
            return band
    return Band("Beyond Farway", numbers.farway_reach + 1, distance, None)
