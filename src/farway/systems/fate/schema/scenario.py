"""What a scenario has in both Fate systems."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field

from farway.engine import Clock
from farway.scenario.base import Options, Scenario, SideEntry
from farway.scenario.entry import names_of, repeats
from farway.scenario.faults import Fault
from farway.scenario.story import ClockEntry, unknown
from farway.scenario.values import Flag, Many, Text, one_of, whole
from farway.scenario.words import match, match_name, quoted, suggest
from farway.systems.fate.schema.aspects import AspectEntry
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.state.options import FateOptions, ScaleEffect

Edges = Literal["open", "closed"]
Stress = Literal["core", "condensed"]


class FateOptionsEntry(Options):
    phased: Flag = FateOptions().phased
    """Split each exchange into piloting, gunnery, detection and damage control."""
    edges: Annotated[Edges, one_of(Edges)] = FateOptions().edges
    """With closed edges, nobody breaks off by distance or by leaving the map."""
    stress: Annotated[Stress, one_of(Stress)] = FateOptions().stress
    """In core, boxes are worth 1, 2, 3 and a hit takes one. In condensed, each is worth 1."""
    scale: Many[Annotated[ScaleEffect, one_of(ScaleEffect)]] = FateOptions().scale
    """What a difference in size changes."""

    def fields(self, options_type: Any) -> dict[str, Any]:
        """The values of the engine's options, whose fields have the names of these keys."""
        return {key: getattr(self, key) for key in options_type.__struct_fields__}


class FateSideEntry(SideEntry):
    fate: Annotated[int, whole(0, 999)] | None = None
    """A pool of fate points for all its ships. A GM's starts at one for each player character."""


class FateClockEntry(ClockEntry):
    difficulty: Annotated[int, rated(-20, 20)] | None = None
    """How hard that roll is, on the ladder. Unless told, it is as hard as any order."""
    at: Text = ""
    """The place or ship where the work must be done."""
    side: Text = ""
    """With no ship of its own, any ship of this side may do the work there."""

    def fill(self, scenario: Any) -> None:
        super().fill(scenario)
        self.at = match_name(self.at, scenario.spot_names()) or self.at
        self.side = match_name(self.side, scenario.side_names()) or self.side

    def clock(self, ships: Mapping[str, int], sides: list[str]) -> Clock:
        side = sides.index(self.side) if self.side else None
        return replace(super().clock(ships, sides), at=self.at, side=side)

    def check_at(self, scenario: Any) -> Iterator[Fault]:
        if self.at:
            yield from unknown(self, "at", "ship or place", self.at, scenario.spot_names())
            if not self.skill:
                yield self.fault("at", "Work at a place needs a skill.", "Give it one.")
            if not (self.side or self.ship):
                yield self.fault("at", "Nobody can work this clock.", "Name its side, or its ship.")
        if self.side:
            yield from unknown(self, "side", "side", self.side, scenario.side_names())
            if self.ship or not self.at:
                cause = "A clock has a side only if it is worked at a place, by any of its ships."
                yield self.fault("side", cause, "Say where it is worked, and give it no ship.")


class FateScenario(Scenario):
    clocks: Many[FateClockEntry] = ()
    """Boxes that fill, by a crew's work or by time, until something happens."""
    options: FateOptionsEntry = Field(default_factory=FateOptionsEntry)
    aspects: Many[AspectEntry] = ()
    """Aspects of the scene."""
    places: Many[FatePlaceEntry] = ()
    """Stations, moons and the like."""

    def ranges(self) -> Sequence[str]:
        """The ranges that a stunt may name, in the engine's words."""
        raise NotImplementedError

    def range_fault(self, typed: Sequence[str]) -> tuple[str, str] | None:
        """The cause and the fix, if this is no range for a weapon."""
        for one in typed:
            if not match(one, self.ranges()):
                return f"range: {quoted(one)} is not a range in this system.", suggest(
                    one, self.ranges()
                )
        return None

    def weapon_ranges(self, typed: Sequence[str]) -> tuple[str, ...]:
        """Each range at which such a weapon fires."""
        named = [match(one, self.ranges()) for one in typed]
        return tuple(one for one in self.ranges() if one in named)

    # For `farway switch`, which carries pieces between systems by way of a plane.

    place_type: ClassVar[type[FatePlaceEntry]]
    spot_key: ClassVar[str]
    """The key that says where a piece is."""
    switch_notes: ClassVar[list[str]] = []
    """What a GM is always told on switching to this system."""

    def to_plane(self, spots: list[Any]) -> list[Any]:
        return spots

    @staticmethod
    def from_plane(points: list[Any]) -> tuple[list[Any], list[str]]:
        """A spot for each point, and notes on what was lost."""
        return points, []

    def place_names(self) -> list[str]:
        return [place.name for place in self.places]

    def fields(self, ship_type: Any) -> dict[str, Any]:
        pools = tuple(getattr(side, "fate", None) for side in self.sides)
        return super().fields(ship_type) | {
            "aspects": tuple(aspect.aspect() for aspect in self.aspects),
            "pools": pools if any(pool is not None for pool in pools) else (),
        }

    def has_a_way_out(self) -> bool:
        return self.options.edges == "open"

    def check_way_out(self, scenario: Scenario) -> Iterator[Fault]:
        jumping = [
            clock.ship for clock in self.clocks if clock.then and clock.then.kind == "escape"
        ]
        for side in () if self.has_a_way_out() else self.sides:
            names = [name for ship in side.ships for name in ship.names()]
            if side.goal.kind == "escape" and not set(names) & set(jumping):
                cause = f"{quoted(side.name)} must get away, but the map has no way out."
                fix = "Open the edges, mark an exit, or give a ship a clock that takes it away."
                yield side.fault("goal", cause, fix)

    def check_places(self, scenario: Scenario) -> Iterator[Fault]:
        yield from repeats(names_of(self.places), "place")
