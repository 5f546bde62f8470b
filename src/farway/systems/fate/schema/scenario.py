"""What a scenario has in both Fate systems."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field

from farway.engine import Clock
from farway.scenario.base import Options, Scenario, SideEntry
from farway.scenario.entry import Entry, names_of, repeats
from farway.scenario.faults import Fault, Misread
from farway.scenario.library import settings
from farway.scenario.nodes import Node, Scalar, child, listed
from farway.scenario.ship.keys import changed, filled
from farway.scenario.story import ClockEntry, unknown
from farway.scenario.values import Flag, Many, Name, Reads, Text, one_of, plain_data, whole
from farway.scenario.words import match, match_name, quoted, suggest
from farway.systems.fate.rules.boarding import MOST_OUTSIZED
from farway.systems.fate.rules.interface import FateInterface
from farway.systems.fate.rules.turns import PASSES
from farway.systems.fate.schema.aspects import AspectEntry
from farway.systems.fate.schema.house import (
    OrderEntry,
    Orders,
    Tracks,
    barred_by,
    orders_of,
    tracks_of,
)
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import FateOverrides, rated
from farway.systems.fate.state.options import FateNumbers, FateOptions, ScaleEffect
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.track import Track

Edges = Literal["open", "closed"]
Stress = Literal["core", "condensed"]


def _or_by_name(schema: dict[str, Any]) -> None:
    schema["type"] = ["array", "object"]


class FateOptionsEntry(Options):
    phased: Flag = FateOptions().phased
    """Split each exchange into piloting, gunnery, detection and damage control."""
    edges: Annotated[Edges, one_of(Edges)] = FateOptions().edges
    """With closed edges, nobody breaks off by distance or by leaving the map."""
    stress: Annotated[Stress, one_of(Stress)] = FateOptions().stress
    """In core, boxes are worth 1, 2, 3 and a hit takes one. In condensed, each is worth 1."""
    scale: Many[Annotated[ScaleEffect, one_of(ScaleEffect)]] = FateOptions().scale
    """What a difference in size changes."""
    tracks: Tracks = Field(default=(), json_schema_extra=_or_by_name)
    """Rows of boxes that every ship has, such as Shields or Heat."""
    orders: Orders = ()
    """Orders of your own, and changes to the usual ones."""

    def check_names(self, scenario: Scenario) -> Iterator[Fault]:
        yield from repeats(names_of(self.tracks), "track")
        yield from repeats(names_of(self.orders), "order")

    def fields(self, options_type: Any) -> dict[str, Any]:
        """The values of the engine's options, whose fields have the names of these keys."""
        return {key: getattr(self, key) for key in options_type.__struct_fields__}


class SettingOptions(FateOptionsEntry):
    numbers: Annotated[FateNumbers, FateOverrides()] = FateNumbers()
    """House rules for the numbers that both Fate systems have."""


def _read_hulls(node: Node) -> list[Any]:
    hulls = listed(node)
    if len(hulls) > settings.MOST_HULLS:
        raise Misread(f"there are over {settings.MOST_HULLS} hulls.", "Use fewer.")
    if not all(isinstance(child(hull, "name"), Scalar) for hull in hulls):
        raise Misread("each hull needs a name.", "Write it as a ship of the library is written.")
    return [plain_data(hull, typed=True) for hull in hulls]


class SettingEntry(Entry):
    noun: ClassVar[str] = "a setting"

    name: Name
    about: Text = ""
    """A line on how it plays."""
    format: Annotated[int, whole(1, 999)] = 1
    """Farway writes it."""
    options: SettingOptions = Field(default_factory=SettingOptions)
    hulls: Annotated[Any, Reads(_read_hulls, {"type": "array", "items": {"type": "object"}})] = ()
    """Its ships, each written as one of the library's is."""

    def check_format(self, scenario: Scenario) -> Iterator[Fault]:
        if self.format > settings.FORMAT:
            yield self.fault(
                "format", "This setting is from a later release of Farway.", "Upgrade to use it."
            )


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


def _or_a_name(schema: dict[str, Any]) -> None:
    schema["anyOf"].append({"type": "string"})


def _is_outsized(battle: Any, side: int) -> bool:
    """Whether a side has ships to board, and no ship of its own could take any of them (F17)."""
    ships = battle.roster().values()
    prizes = [s for s in ships if battle.hostile(side, s.side) and battle.is_prize(s, side)]
    largest = max(ship.size for ship in ships if ship.side == side)
    return bool(prizes) and all(prize.size - largest > MOST_OUTSIZED for prize in prizes)


class FateScenario(Scenario):
    setting: SettingEntry | None = Field(default=None, json_schema_extra=_or_a_name)
    """The name of a setting in the library, or a whole one. The options here go on top."""
    clocks: Many[FateClockEntry] = ()
    """Boxes that fill, by a crew's work or by time, until something happens."""
    options: FateOptionsEntry = Field(default_factory=FateOptionsEntry)
    aspects: Many[AspectEntry] = ()
    """Aspects of the scene."""
    places: Many[FatePlaceEntry] = ()
    """Stations, moons and the like."""

    rules: ClassVar[FateInterface[Any]]

    def _house(self, key: str) -> tuple[Any, ...]:
        """Give the setting's tracks or orders, and then the scenario's own."""
        return (
            *(getattr(self.setting.options, key) if self.setting else ()),
            *getattr(self.options, key),
        )

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        return tracks_of(self._house("tracks"))

    @property
    def orders(self) -> tuple[Order, ...]:
        return orders_of(self._house("orders"), self)

    @property
    def track_names(self) -> list[str]:
        return [track.name for track in self.tracks]

    def orders_before(self, entry: OrderEntry) -> tuple[Order, ...]:
        return orders_of(
            [*takewhile(lambda other: other is not entry, self._house("orders"))], self
        )

    def reserved_acts(self, orders: tuple[Order, ...]) -> set[str]:
        return {*self.rules.kinds(orders), *PASSES, "dodge", "cover", "point_defense"}

    def house_keys(self) -> dict[str, Any]:
        how: dict[str, Any] = {"mode": "json", "exclude_defaults": True, "exclude_none": True}
        own = self.options.model_dump(include={"tracks", "orders"}, **how)
        setting = self.setting and self.setting.model_dump(**how)
        if setting and self.setting and (numbers := changed(self.setting.options.numbers)):
            setting["options"]["numbers"] = numbers
        return filled({"setting": setting, "options": filled(own)})

    def ranges(self) -> Sequence[str]:
        """The ranges that a stunt may name, in the engine's words."""
        raise NotImplementedError

    def unknown_range(self, entry: Entry, key: str, typed: str) -> Iterator[Fault]:
        """Give a fault if something is typed that is none of the system's ranges."""
        if typed and not match(typed, self.ranges()):
            cause = f"{key}: {quoted(typed)} is not a range in this system."
            yield entry.fault(key, cause, suggest(typed, self.ranges()))

    def weapon_range_faults(self, weapon: Any) -> Iterator[Fault]:
        for typed in weapon.range:
            yield from self.unknown_range(weapon, "range", typed)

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
            "orders": self.orders,
            "barred": barred_by(self._house("orders")),
            "tracks": self.tracks,
            "house": json.dumps(keys) if (keys := self.house_keys()) else "",
            "pools": pools if any(pool is not None for pool in pools) else (),
        }

    def warnings(self) -> Iterator[Fault]:
        for number, side in enumerate(self.sides):
            if side.goal.kind == "board" and _is_outsized(self.battle(), number):
                cause = f"Every ship that {quoted(side.name)} must board is too large for it."
                fix = f"Give it a ship that is at most {MOST_OUTSIZED} steps of size smaller."
                yield side.fault("goal", cause, fix)
        for order in self._house("orders"):
            yield from order.warnings(self)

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
