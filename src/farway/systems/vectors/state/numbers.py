"""The numbers that are ours rather than the book's. A scenario may override each."""

from typing import Annotated, ClassVar, Final, Literal, get_args

from msgspec import Meta

from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.sheet import Weapon

Band = Literal["contact", "proximity", "close", "medium", "long", "very_long", "extreme"]
BANDS: Final[tuple[Band, ...]] = get_args(Band)
CONTACT, PROXIMITY, CLOSE, MEDIUM, LONG, VERY_LONG, EXTREME = range(len(BANDS))

TASKS: Final = ("point_defense", "beam", "spinal", "missile", "torpedo", "maneuver")

ByBand = tuple[int | None, ...]
"""What each band adds to a task's difficulty, or None where it cannot be done."""
Degrees = Annotated[float, Meta(ge=0, le=180)]
Exchanges = Annotated[int, Meta(ge=1, le=99)]


class VectorNumbers(FateNumbers, frozen=True, kw_only=True):
    has_thrust: ClassVar[bool] = True

    # V3: the greatest distance in each band.
    contact: float = 0.1
    proximity: float = 1.0
    close: float = 4.0
    medium: float = 10.0
    long: float = 20.0
    very_long: float = 32.0

    still: float = 0.05
    """V4: a speed or a burn no greater than this is none."""
    matched: float = 0.5
    """V4, V5: speeds or velocities this near each other are the same."""
    abreast_angle: Degrees = 5.0
    """V5."""
    escape_angle: Degrees = 15.0
    """V5."""
    oncoming_angle: Degrees = 45.0
    """V6."""
    overtaking_angle: Degrees = 135.0
    """V6."""
    fast: float = 6.0
    """V7: above this relative speed, it adds 2."""

    evasive_burn: float = 0.5
    """V7: a burn of at least this adds 1."""
    # V7: range by task. Tractors use the row for point defense.
    point_defense: ByBand = (0, 0, None, None, None, None, None)
    beam: ByBand = (None, 1, 0, 1, 2, None, None)
    spinal: ByBand = (None, None, 2, 0, 0, 2, None)
    missile: ByBand = (None, None, -1, 0, 1, 2, None)
    torpedo: ByBand = (None, None, -1, 0, 2, None, None)
    maneuver: ByBand = (0, 0, 0, 1, 2, 3, None)

    # V9.
    missile_thrust: float = 6.0
    missile_endurance: Exchanges = 3
    torpedo_thrust: float = 2.0
    torpedo_endurance: Exchanges = 8

    silence: int = 2
    """V11: what silent running takes off a signature."""
    usual_sensors: int = 3
    """V11: the rating that shifts no signature."""
    scan_difficulty: int = 2
    """V11: before the signature comes off."""
    scan_bands: int = 2
    """V11: how much nearer a scanned ship looks."""
    assumed_pilot: int = 2
    """V3: the Pilot skill that a side's odds allow a ship until it has learned the true one."""

    # V12.
    drone_thrust: float = 3.0
    drone_delta_v: float = 12.0
    drone_signature: Annotated[int, Meta(ge=-20, le=20)] = -1
    decoy_difficulty: int = 3

    hazard_speed: Annotated[float, Meta(ge=0.1, le=1000)] = 3.0
    """T1: a hazard is 1 harder for each full so much of speed."""

    def limits(self) -> tuple[float, ...]:
        """The greatest distance in each band but Extreme."""
        return self.contact, self.proximity, self.close, self.medium, self.long, self.very_long

    def by_band(self, task: str | Weapon) -> ByBand:
        """For a weapon with a range of its own (F12), a band that its kind lacks adds 2."""
        kind = task if isinstance(task, str) else task.kind
        row: ByBand = getattr(self, "point_defense" if kind == "tractor" else kind)
        if isinstance(task, str) or not task.range:
            return row
        adds = [2 if add is None else add for add in row]
        return tuple(
            add if band in task.range else None for band, add in zip(BANDS, adds, strict=True)
        )
