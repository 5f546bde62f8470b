"""Counting the exchanges in which nothing happens (G16)."""

from typing import Final, Literal

from msgspec import Struct

RESTLESS: Final = 3
"""After so many quiet exchanges, a captain who must act stops being careful."""
STANDOFF: Final = 8
FAR: Final = 1e12
"""It stands for a distance that cannot be told."""

Deadlock = Literal["", "harmless", "fuel", "ammo", "lost", "outrun"]
"""Why nobody can win."""


class Headway(Struct, frozen=True, gc=False):
    """How far a fight has got as an exchange ends, as one seat sees it."""

    deeds: int
    """A count that rises with every harm done, and every box of a clock."""
    gaps: tuple[float, ...]
    """How far there is still to go toward each goal, in steps that are worth noticing."""
    busy: bool = False
    """Something is under way that will come to a head by itself, such as a missile's flight."""


class Lull(Struct, frozen=True, gc=False):
    quiet: int = 0
    deeds: int = 0
    last: tuple[float, ...] = ()
    """The gaps as the last exchange ended."""
    least: tuple[float, ...] = ()
    """The least that each has been, since the last deed."""

    def after(self, now: Headway) -> "Lull":
        """Count one more exchange. Making up lost ground is not quiet, but ends no lull."""
        if not (self.last or now.busy) and min(now.gaps, default=0) >= FAR:
            return Lull(1, now.deeds, now.gaps, now.gaps)  # The fight opens with nobody in sight.
        if now.busy or now.deeds > self.deeds or len(now.gaps) != len(self.last):
            return Lull(0, max(now.deeds, self.deeds), now.gaps, now.gaps)
        pairs = list(zip(now.gaps, self.least, strict=True))
        least = tuple([gap if gap <= best - 1 else best for gap, best in pairs])
        nearer = any(gap <= last - 1 for gap, last in zip(now.gaps, self.last, strict=True))
        quiet = 0 if least != self.least else self.quiet + (not nearer)
        return Lull(quiet, self.deeds, now.gaps, least)
