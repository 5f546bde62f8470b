"""What the check of a setting tells the GM."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from farway.presentation.words import in_a_list
from farway.systems.fate import check
from farway.systems.fate.switch import fate_systems

FIGHTS: Final = 40


class Verdict(Struct, frozen=True):
    fights: int
    shares: dict[str, dict[str, float]]
    """By station, each order's share of those that it gave, the commonest first."""
    warnings: list[str]


def require_sound(data: bytes, name: str) -> None:
    """Raise `ScenarioError` if a setting has a fault in either Fate system."""
    for system in fate_systems():
        check.trial(data, name, system)


def verdicts(data: bytes, name: str, fights: int = FIGHTS) -> Iterator[Verdict]:
    """Have veterans play a setting, and yield what is known after each fight."""
    require_sound(data, name)
    for usage in check.played(data, name, fate_systems()[0], fights):
        warnings = [
            f"The {station} station chose {order} most of the time ({share:.0%})."
            for station, (order, share) in usage.commonest().items()
            if share > check.COMMON and order in usage.orders
        ]
        if unchosen := usage.unchosen():
            warnings.append(f"Never chosen: {in_a_list(unchosen)}.")
        shares = {
            station: {order: times / given.total() for order, times in given.most_common()}
            for station, given in sorted(usage.given.items())
        }
        yield Verdict(usage.fights, shares, warnings)
