"""What a scenario may choose, and the numbers that are ours rather than the book's."""

from typing import ClassVar, Final, Literal

from msgspec import Struct

ScaleEffect = Literal["attack", "defend", "weapon", "armor", "maneuver"]


UNITS_A_BAND: Final = 5
"""So two bands is Medium range, four Long and six Very Long, and seven is Extreme."""
BANDS_AT: Final = {
    "contact": 0, "proximity": 0, "close": 0, "medium": 2, "long": 4, "very_long": 6, "extreme": 7,
}  # fmt: skip
"""Each range of a diagram, in zones."""


class FateNumbers(Struct, frozen=True, kw_only=True, cache_hash=True):
    has_thrust: ClassVar[bool] = False

    difficulty: int = 2
    """F6: of an action that nobody opposes."""
    full_defense: int = 2
    """F10: its bonus to defend."""
    repair_difficulty: int = 2
    """F10."""
    repairs: int = 1
    """F10: how many boxes a ship may clear in an encounter."""
    ordnance_difficulty: int = 2
    """F12: of shooting ordnance down."""
    exchanges_to_board: int = 1
    """F13: how many exchanges after its own a grapple must last."""
    order_difficulty: int = 2
    """F15: of an order that nobody opposes."""
    most_edge: int = 2
    """F15: how far a side's edges may move one number."""
    surrender_difficulty: int = 2
    """F15: what is added to the Will of a ship that is told to surrender."""
    called_shot: int = 2
    """F15: what a called shot takes off the attack."""
    cross_difficulty: int = 3
    """F17: of crossing to a ship with no dock."""
    victories_to_board: int = 3
    """F17."""


class FateOptions(Struct, frozen=True, kw_only=True):
    phased: bool = False
    edges: Literal["open", "closed"] = "open"
    stress: Literal["core", "condensed"] = "core"
    scale: tuple[ScaleEffect, ...] = ("attack", "weapon", "armor", "maneuver")
