"""The keys of fixed things (F18), parts (F19), squadrons (F20) and craft in hangars (F21)."""

from collections.abc import Iterator
from typing import Annotated, Any

from farway.engine.fields import bounds
from farway.scenario.base import ShipEntry
from farway.scenario.faults import Fault, of_the_file
from farway.scenario.story import unknown
from farway.scenario.values import Flag, Many, Text, whole
from farway.scenario.words import match, match_name, quoted
from farway.systems.fate.rules.parts import misfit
from farway.systems.fate.schema.costs import GrantEntry
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.state.sheet import Rating
from farway.systems.fate.state.ship import MOST_CRAFT


class BorneEntry(ShipEntry):
    fixed: Flag = False
    """It is a station, a turret or a bunker, and neither moves nor dodges."""
    defense: Annotated[int, rated(*bounds(Rating))] = 0
    """The difficulty of hitting it, if it is fixed or a part."""
    hit_from: Text = ""
    """The farthest range from which it can be attacked."""
    part_of: Text = ""
    """The ship that it is fixed to, as a turret or a weak point is."""
    vital: Flag = False
    """That ship is taken out with this part."""
    grants: Many[GrantEntry] = ()
    """What that ship and its other parts have while this one stands."""
    squadron: Annotated[int, whole(2, MOST_CRAFT)] | None = None
    """How many craft fly as this one piece."""
    craft: Annotated[int, whole(1, MOST_CRAFT)] | None = None
    """How many of them are left, if some have been lost."""
    aboard: Text = ""
    """The ship in whose hangar it starts."""

    @property
    def is_fixed(self) -> bool:
        return self.fixed or bool(self.part_of)

    def _host_name(self, scenario: Any) -> str:
        typed = self.part_of or self.aboard
        return typed and (match_name(typed, scenario.ship_entries()) or typed)

    def bearer(self, scenario: Any) -> Any:
        entry = self
        for _ in ("a craft's hangar may be a part", "which has a host"):
            name = entry._host_name(scenario)
            entry = scenario.ship_entries().get(name, entry) if name else entry
        return entry

    def fields(self, scenario: Any, name: str) -> dict[str, Any]:
        host = self._host_name(scenario)
        return super().fields(scenario, name) | {
            "fixed": self.is_fixed,
            "defense": self.defense,
            "hit_from": match(self.hit_from, scenario.ranges()) or "",
            "part_of": host if self.part_of else "",
            "vital": self.vital,
            "grants": tuple(grant.grant() for grant in self.grants),
            "squadron": self.squadron or 0,
            "craft": min(self.craft or MOST_CRAFT, self.squadron or 0),
            "aboard": host if self.aboard else "",
            "status": "aboard" if self.aboard else "fighting",
            "arrives": None if self.part_of else self.arrives,
        }

    def check_spot(self, scenario: Any) -> Iterator[Fault]:
        key = scenario.spot_key
        if getattr(self, key) is None and not (self.part_of or self.aboard):
            advice = f"Add it. {type(self).model_fields[key].description}"
            cause = f"A ship needs {quoted(key)}."
            yield self.fault(key, cause, of_the_file(advice, "Fill it in."))

    def check_host(self, scenario: Any) -> Iterator[Fault]:
        if not (name := self._host_name(scenario)):
            return
        key, ships = "part_of" if self.part_of else "aboard", scenario.ship_entries()
        yield from unknown(self, key, "ship", name, list(ships))
        if self.aboard and self.is_fixed:
            cause = "A fixed ship, or a part, cannot be launched from a hangar."
            yield self.fault("aboard", cause, "Make it one or the other.")
        elif name in ships:
            ours = scenario.side_of(self) == scenario.side_of(ships[name])
            own = name if name in self.names() else self.name
            if why := misfit(own, bool(self.part_of), name, ships[name], same_side=ours):
                yield self.fault(key, why, "Name another ship of its own side.")

    def check_part(self, scenario: Any) -> Iterator[Fault]:
        for key in ("vital", "grants"):
            if getattr(self, key) and not self.part_of:
                cause = f"Only a part of another ship has {quoted(key)}."
                yield self.fault(key, cause, "Say which ship it is part of, or remove this.")
        if self.defense and not self.is_fixed:
            cause = "A ship that can dodge has no defense of its own."
            yield self.fault("defense", cause, "Make it fixed, or remove this.")
        yield from scenario.unknown_range(self, "hit_from", self.hit_from)

    def check_craft(self, scenario: Any) -> Iterator[Fault]:
        if self.craft and self.craft > (self.squadron or 1):
            cause = "It has more craft left than its squadron holds."
            yield self.fault("craft", cause, "Make the squadron larger, or remove this.")
