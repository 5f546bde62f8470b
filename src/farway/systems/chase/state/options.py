"""What a chase may choose, and the numbers that are ours rather than the book's."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Reach = Annotated[int, Meta(ge=1, le=500)]
Aim = Annotated[int, Meta(ge=-20, le=20)]
Few = Annotated[int, Meta(ge=0, le=100)]
Divisor = Annotated[int, Meta(ge=1, le=100)]

Opens = Literal["all", "half", "none"]
Role = Literal["quarry", "hunter"]
AnyRole = Literal["quarry", "hunter", "escort"]


class ChaseNumbers(Struct, frozen=True, kw_only=True):
    reckoning: Few = 5
    """C3: a round of Safety is the ship's drive plus this."""
    close_reach: Reach = 5
    """C7: the greatest range in each band."""
    short_reach: Reach = 15
    optimal_reach: Reach = 30
    long_reach: Reach = 50
    extreme_reach: Reach = 80
    farway_reach: Reach = 120
    contact_aim: Aim = -2
    """C7: what each band adds to a gunner's goal."""
    close_aim: Aim = -2
    short_aim: Aim = -1
    optimal_aim: Aim = 0
    long_aim: Aim = -2
    extreme_aim: Aim = -4
    full_sighting: Divisor = 6
    """C8: the VP with which a hunter is seen at the far edge of a band."""
    evasion_step: Divisor = 3
    """C10: the points of evasion that take one off a gunner's goal."""
    cripple_aim: Aim = -3
    """C14: what a shot at the drive adds to a gunner's goal."""
    most_crippled: Few = 3
    """C14: a drive that has lost this much can be crippled no further."""
    low_supply: Few = 3
    """With this many turns left, a time limit interrupts standing orders."""


class ChaseOptions(Struct, frozen=True, kw_only=True):
    start: int | str = "spot"
    """Where a hunter begins unless told: a range, a band, or wherever it is spotted (C8)."""
    safety_opens_range: Opens = "all"
    unseen: Role = "hunter"
    """Who sees the other first, where the starting range is rolled for (C8)."""
    effect_dice: Literal["d20", "d6"] = "d20"
    numbers: ChaseNumbers = ChaseNumbers()
