"""What a scenario has in both Fate systems."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from farway.scenario.base import Options, Scenario, SideEntry
from farway.scenario.entry import names_of, repeats
from farway.scenario.faults import Fault
from farway.scenario.story import ClockEntry
from farway.scenario.values import Flag, Many, one_of, whole
from farway.scenario.words import match, quoted, suggest
from farway.systems.fate.schema.aspects import AspectEntry
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.state.options import FateOptions, ScaleEffect

Stress = Literal["core", "condensed"]


class FateOptionsEntry(Options):
    phased: Flag = FateOptions().phased
    """Split each exchange into piloting, gunnery, detection and damage control."""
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

    @staticmethod
    def to_plane(spots: list[Any]) -> list[Any]:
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

    def check_places(self, scenario: Scenario) -> Iterator[Fault]:
        yield from repeats(names_of(self.places), "place")
