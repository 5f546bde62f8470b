"""The four orders, and the splits of a total that each allows (C5, C6)."""

from typing import Final, Literal, get_args

from msgspec import Struct

from farway.systems.chase.state.options import Opens
from farway.systems.chase.state.ship import OrderName, Split

ORDERS: Final[tuple[OrderName, ...]] = get_args(OrderName)
EVADES: Final = "maneuver"
"""The one order that can spend on evasion."""
_SHARE: Final = {"close": 4, "increase": 2}
"""One in this many points of range also counts toward Safety."""


class Allowance(Struct, frozen=True):
    """What one ship may do with this turn's total."""

    order: OrderName
    total: int
    margin: int = 0
    """By how much its total beats every enemy's."""
    has_safety: bool = True
    opens: Opens = "all"

    def span(self) -> tuple[int, int]:
        """The most that it can close, as a negative number, and open."""
        if self.order == "safety":
            return 0, self._opened_by(self.total)
        least = 0 if self.order == "increase" else -self.total
        return least, 0 if self.order == "close" else self.total

    def most_evasion(self) -> int:
        return self.total if self.order == EVADES else 0

    def most_safety(self, on_range: int = 0, evasion: int = 0) -> int:
        """The most Safety that can go with these points of range and evasion."""
        if not self.has_safety:
            return 0
        if self.order == "safety":
            return self.total
        left = self.total - abs(on_range) - evasion
        if self.order == "maneuver":
            return min(left, self.total // 3 + self.margin)
        return abs(on_range) // _SHARE[self.order] + min(left, self.margin)

    def best_for_safety(self) -> Split:
        """The split that gains most Safety, and does most for the range besides."""
        least, most = self.span()
        if self.order == "safety":
            return Split(most, self.most_safety())
        if self.order == "maneuver":
            return Split(0, self.most_safety())
        on_range = max(0, self.total - self.margin) * (-1 if least else 1)
        return Split(on_range, self.most_safety(on_range))

    def fault(self, split: Split) -> str:
        """Why a split is not allowed, or nothing if it is."""
        least, most = self.span()
        if split.safety < 0 or split.evasion < 0:
            return "Safety and evasion cannot be less than 0."
        if split.range < least:
            return f"This order can close the range by {-least} at most."
        if split.range > most:
            return f"This order can open the range by {most} at most."
        if split.evasion and self.order != EVADES:
            return "Only Maneuver can spend on evasion."
        if abs(split.range) + split.evasion > self.total:
            return f"There are only {self.total} points to spend."
        if split.safety and not self.has_safety:
            return "This ship has no Safety to run for."
        if split.safety > (room := self.most_safety(split.range, split.evasion)):
            return f"That leaves room for {room} toward Safety at most."
        if self.order == "safety" and split.range > self._opened_by(split.safety):
            return "Only points that go toward Safety can also open the range."
        return ""

    def nearest(self, wanted: Split, keep: Literal["range", "safety", "evasion"]) -> Split:
        """An allowed split like the one wanted, in which the others give way to `keep`."""
        least, most = self.span()
        on_range = min(max(wanted.range, least), most)
        safety = min(max(wanted.safety, 0), self.best_for_safety().safety)
        evasion = min(max(wanted.evasion, 0), self.most_evasion())
        if keep != "range" and self.order == EVADES:
            # The range gives way first, so that Safety and evasion can be set one after the other.
            if keep == "safety":
                evasion = min(evasion, self.total - safety)
            safety = min(safety, self.total - evasion)
            room = self.total - safety - evasion
            return Split(min(max(on_range, -room), room), safety, evasion)
        if keep == "safety":
            fits = [r for r in range(least, most + 1) if not self.fault(Split(r, safety))]
            return Split(min(fits, key=lambda r: abs(r - on_range)), safety)
        evasion = min(evasion, self.total - abs(on_range))
        room = self.most_safety(on_range, evasion)
        # Outside Maneuver, Safety costs nothing once the range is settled.
        return Split(on_range, min(safety, room) if self.order == "maneuver" else room, evasion)

    def _opened_by(self, safety: int) -> int:
        return safety if self.opens == "all" else safety // 2 if self.opens == "half" else 0

    def all_out(self) -> Split:
        """Every point on the range, with whatever Safety comes with that. Not for Maneuver."""
        least, most = self.span()
        return Split(least or most, self.most_safety(least or most))


def range_after(distance: int, opened: int) -> int:
    """A hunter's range once it and the quarry have opened it by this much between them."""
    return max(0, distance + opened)
