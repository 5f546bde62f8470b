"""What a scenario has in every system: sides, goals, names and counts."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Final, get_args

from msgspec.structs import replace
from pydantic import Field

import farway
from farway.engine import Battle, Goal, Side, among, only
from farway.engine.clock import CLOCK_LIMIT
from farway.engine.piece import SHIP_LIMIT, TEXT_LIMIT
from farway.engine.side import Control, allied
from farway.engine.skills import skill_called
from farway.scenario.authoring import TRAININGS
from farway.scenario.document import SIZE_LIMIT, TOO_MANY_SHIPS
from farway.scenario.entry import Entry, names_of, repeats
from farway.scenario.faults import ADD_A_PLACE, Fault, of_the_file
from farway.scenario.goals import GoalValue
from farway.scenario.ship.papers import PapersValue
from farway.scenario.skills import SkillNames
from farway.scenario.story import Arrival, ClockEntry, unknown
from farway.scenario.values import Flag, Many, Name, PictureValue, Text, one_of, whole
from farway.scenario.wants import Wanting
from farway.scenario.words import match_name, quoted, suggest

CONTROLS: Final = get_args(Control)

Limit = Annotated[int, whole(1, 9999)]


class Identified(Entry):
    """A ship, a character or a weapon. See `engine/ids.py`."""

    id: Text = ""
    """What other fights know it by, whatever its name becomes. Farway writes it."""


def _settle_ids(items: Sequence[Any]) -> None:
    """An id stays only where it differs from the name, and a copied entry does not share one."""
    taken = {item.id for item in items if item.id == item.name}
    for item in items:
        item.id = "" if item.id in taken else item.id
        taken.add(item.id)


class ShipEntry(Wanting, Identified):
    noun: ClassVar[str] = "a ship"

    name: Name
    hull: Text = Field(default="", exclude=True)
    """A hull from the library. It supplies every key that is not given here."""
    copy_of: Text = ""
    """The ship in the library that has this one's stats for the other systems."""
    training: Annotated[str, one_of(TRAININGS)] | None = Field(default=None, exclude=True)
    """How good its crew is. Beside named characters, it adds a deck crew."""
    ship_class: Text = Field(default="", alias="class")
    """What kind of ship it is, in your own words."""
    count: Annotated[int, whole(1, SHIP_LIMIT)] = 1
    """How many there are. They are numbered: Wasp 1, Wasp 2."""
    vip: Flag = False
    """The side's goal of escape, reach or survive depends on this ship."""
    party: PapersValue | None = None
    """What a party's ship keeps for other fights. Farway writes it."""
    picture: PictureValue = ""
    """Where its picture is kept. Farway writes it."""
    arrives: Arrival | None = None
    """It is held in reserve until this exchange begins or, with cue, until the GM brings it in."""
    notes: Text = ""
    """For the GM alone."""

    def fill(self, scenario: Any) -> None:
        self.copy_of = self.copy_of or self.hull
        for key in ("crew", "weapons"):
            for item in getattr(self, key, ()):
                item.fill(scenario)  # A weapon may be named for its kind.
            _settle_ids(getattr(self, key, ()))

    def names(self) -> list[str]:
        if self.count == 1:
            return [self.name]
        return [f"{self.name} {number}" for number in range(1, self.count + 1)]

    def fields(self, scenario: Any, name: str) -> dict[str, Any]:
        """The engine ship's fields, but for its id and side. A system adds its own."""
        return {
            "name": name,
            "record_id": "" if self.id == name or self.count > 1 else self.id,
            "copy_of": self.copy_of,
            "ship_class": self.ship_class,
            "vip": self.vip,
            "party": self.party or "",
            "arrives": self.arrives,
            "notes": self.notes,
            "picture": self.picture,
        }

    def bearer(self, scenario: Any) -> Any:
        """Find the entry whose place this one shares: its host's or carrier's, or else its own."""
        return self

    def copied(self) -> int:
        """Roughly how many characters the battle holds that the file does not."""
        return (self.count - 1) * len(repr(self))

    def check_numbered_name(self, scenario: "Scenario") -> Iterator[Fault]:
        if len(self.names()[-1]) > TEXT_LIMIT:
            cause = f"With its number, this name is over the limit of {TEXT_LIMIT:,} characters."
            yield self.fault("name", cause, "Shorten it.")


class PlaceEntry(Entry):
    noun: ClassVar[str] = "a place"

    name: Name
    notes: Text = ""
    """For the GM alone."""


class SideEntry(Wanting):
    noun: ClassVar[str] = "a side"

    name: Name
    control: Annotated[str, one_of(CONTROLS)] = "gm"
    """Who plays it: the players, the GM or a captain. Unless told, players have the first side."""
    goal: GoalValue = Goal()
    """How it wins."""
    allies: Many[Name] = ()
    """The sides that fight beside it, share what they detect and win with it."""
    briefing: Text = ""
    """What only this side knows as the fight opens. The GM reads it too."""
    ships: Many[ShipEntry]
    """A list of its ships."""

    def fill(self, scenario: "Scenario") -> None:
        if self is scenario.sides[0] and not self.given("control"):
            self.control = "players"
        if self.goal.kind == "reach":
            place = match_name(self.goal.place, scenario.place_names())
            self.goal = replace(self.goal, place=place or self.goal.place)
        elif ward := self.goal.ship:
            self.goal = replace(self.goal, ship=match_name(ward, scenario.ship_entries()) or ward)
        self.goal = replace(self.goal, targets=scenario.ships_called(self.goal.targets))
        self.allies = tuple(match_name(one, scenario.side_names()) or one for one in self.allies)

    def check_allies(self, scenario: "Scenario") -> Iterator[Fault]:
        for ally in self.allies:
            if ally == self.name:
                yield self.fault("allies", "A side cannot be its own ally.", "Name another side.")
            else:
                others = [name for name in scenario.side_names() if name != self.name]
                yield from unknown(self, "allies", "side", ally, others)

    def check_ward(self, scenario: "Scenario") -> Iterator[Fault]:
        if ward := self.goal.ship:
            yield from unknown(self, "goal", "ship", ward, list(scenario.ship_entries()))
            if any(ward in ship.names() for ship in self.ships):
                fix = "Give it the goal that the ship has, and "
                fix = of_the_file(f"{fix}mark the ship as a vip.", f'{fix}tick its "vip".')
                yield self.fault("goal", "A side protects a ship of another side.", fix)

    def check_goal_targets(self, scenario: "Scenario") -> Iterator[Fault]:
        yield from scenario.not_enemies(self, "goal", self.goal.targets)

    def check_has_ships(self, scenario: "Scenario") -> Iterator[Fault]:
        if not self.ships:
            yield self.fault("ships", "This side has no ships.", "Give it at least one.")

    def check_goal_is_possible(self, scenario: "Scenario") -> Iterator[Fault]:
        if self.goal.kind == "reach" and self.goal.place not in (known := scenario.place_names()):
            fix = suggest(self.goal.place, known) if known else ADD_A_PLACE
            yield self.fault("goal", f"There is no place called {quoted(self.goal.place)}.", fix)


class Options(Entry):
    noun: ClassVar[str] = "the options"

    limit: Limit = 30
    """The exchange after which a fight between captains is a draw. Live play has no limit."""
    skills: SkillNames = Field(default_factory=SkillNames)


def _rated(holder: Entry) -> list[Any]:
    return [entry for entry in holder.entries() if isinstance(getattr(entry, "skills", 0), dict)]


class Scenario(Entry):
    """An encounter, ready to play. Each system has a subclass."""

    noun: ClassVar[str] = "a scenario"

    title: Text = ""
    """The file's name, unless told."""
    system: str
    intro: Text = ""
    """A few lines to read out to everybody."""
    notes: Text = ""
    """For the GM alone."""
    clocks: Many[ClockEntry] = ()
    """Boxes that fill, by a crew's work or by time, until something happens."""
    options: Options = Field(default_factory=Options)
    sides: Many[SideEntry]
    """A list of two or more sides, each with a name and ships."""

    @property
    def limit(self) -> int:
        return self.options.limit

    def battle(self) -> Battle:
        """The opening position, for `engine.begin`."""
        raise NotImplementedError

    def data(self) -> dict[str, Any]:
        """Plain data with the defaults filled in. As JSON, it loads as the same scenario."""
        return self.model_dump(mode="json", exclude_none=True)

    def _repr_svg_(self) -> str:
        """Its opening position, in a notebook."""
        return farway.draw(self)

    def warnings(self) -> Iterator[Fault]:
        """Point out what a sound scenario can be played with, but is unlikely to mean."""
        return iter(())

    def place_names(self) -> list[str]:
        """The places that a goal may name."""
        return []

    @property
    def track_names(self) -> list[str]:
        return []

    def house_keys(self) -> dict[str, Any]:
        """Give the keys by which another scenario would have this one's setting and house rules."""
        return {}

    def side_names(self) -> list[str]:
        return [side.name for side in self.sides]

    def ship_entries(self) -> dict[str, ShipEntry]:
        """Give each ship's entry, under every name by which a goal or a clock may call it."""
        return {name: one for side in self.sides for one in side.ships for name in one.names()}

    def spot_names(self) -> list[str]:
        return [*self.ship_entries(), *self.place_names()]

    def ships_called(self, typed: Sequence[str]) -> tuple[str, ...]:
        """Spell out typed names. That of an entry with a `count` stands for each of its ships."""
        if not typed:
            return ()
        ships, found = self.ship_entries(), list[str]()
        entries = {entry.name: entry for entry in ships.values()}
        for name in typed:
            if (known := match_name(name, ships)) or not (many := match_name(name, entries)):
                found.append(known or name)
            else:
                found += entries[many].names()
        return tuple(dict.fromkeys(found))

    def ships_named(self) -> list[str]:
        """List the names that goals, clocks, captains' wants, parts and craft depend on."""
        entries = [*self.sides, *self.ship_entries().values(), *self.clocks]
        keys = ("guards", "part_of", "aboard", "ship", "at")
        names = [getattr(entry, key, "") for entry in entries for key in keys]
        names += [name for entry in entries for name in getattr(entry, "targets", ())]
        names += [name for side in self.sides for name in (side.goal.ship, *side.goal.targets)]
        return list(filter(None, names))

    def side_of(self, entry: Entry) -> int:
        return next(
            number
            for number, side in enumerate(self.sides)
            if side is entry or any(ship is entry for ship in side.ships)
        )

    def not_enemies(self, entry: Entry, key: str, names: Sequence[str]) -> Iterator[Fault]:
        """Give a fault for each name that is not a ship of an enemy of a side, or of a ship's."""
        for name in names:
            ships, side = self.ship_entries(), self.side_of(entry)
            yield from unknown(entry, key, "ship", name, list(ships))
            team = self.alliances()[side].allies | only(side)
            if name in ships and among(self.side_of(ships[name]), team):
                yield entry.fault(key, f"{quoted(name)} is not an enemy.", "Name an enemy's ship.")

    def placed(self, keys: dict[str, Any]) -> dict[str, Any]:
        """Make the editor's keys for a spot suit this scenario's map."""
        return keys

    def skill_called(self, typed: str, ship: Entry | None = None) -> str:
        """Read a skill that this ship, or else any, will roll."""
        names = self.options.skills
        own = (
            [skill for entry in _rated(ship) for skill in names.ratings(entry.skills)]
            if ship
            else []
        )
        return skill_called(typed, names.names(), own, self.rated_skills)

    @cached_property
    def rated_skills(self) -> list[str]:
        return list(dict.fromkeys(skill for entry in _rated(self) for skill in entry.skills))

    def alliances(self) -> tuple[Side, ...]:
        """The engine's sides. To protect a ship is to be its side's ally."""
        sides = tuple(Side(side.name, side.goal, side.control) for side in self.sides)
        for index, side in enumerate(self.sides):
            for ally, other in enumerate(self.sides):
                ward = side.goal.ship and any(side.goal.ship in s.names() for s in other.ships)
                if ward or other.name in side.allies:
                    sides = allied(sides, index, ally)
        return sides

    def fields(self, ship_type: Any) -> dict[str, Any]:
        """The fields that every battle has, with ships of the system's type."""
        ships = [
            (side, ship.fields(self, name) | entry.wants(self) | ship.wants(self), ship)
            for side, entry in enumerate(self.sides)
            for ship in entry.ships
            for name in ship.names()
        ]
        built = [ship_type(id=n, side=side, **own) for n, (side, own, _) in enumerate(ships, 1)]
        late = [ship.bearer(self).arrives is not None for _, _, ship in ships]
        ids = {ship.name: ship.id for ship in built}
        notes = {"": self.notes} | {one.name: one.notes for one in getattr(self, "places", ())}
        briefings = tuple(side.briefing for side in self.sides)
        return {
            "title": self.title,
            "intro": self.intro,
            "briefings": briefings if any(briefings) else (),
            "limit": self.limit,
            "skill_names": self.options.skills.names(),
            "sides": self.alliances(),
            "ships": {ship.id: ship for ship in built if not late[ship.id - 1]},
            "reserves": {ship.id: ship for ship in built if late[ship.id - 1]},
            "clocks": tuple(clock.clock(ids, self.side_names()) for clock in self.clocks),
            "notes": {about: text for about, text in notes.items() if text},
        }

    def check_sides(self, scenario: "Scenario") -> Iterator[Fault]:
        if len(self.sides) < 2:
            yield self.fault("sides", "A fight needs two or more sides.", "Add another.")
        yield from repeats(names_of(self.sides), "side")

    def check_enemies(self, scenario: "Scenario") -> Iterator[Fault]:
        if len(self.sides) > 1 and self.alliances()[0].allies.bit_count() == len(self.sides) - 1:
            last = max(reversed(self.sides), key=lambda side: bool(side.allies or side.goal.ship))
            key = "allies" if last.allies else "goal"
            yield last.fault(key, "Every side is an ally, so none has an enemy.", "Add one.")

    def check_opening(self, scenario: "Scenario") -> Iterator[Fault]:
        ships = [ship for side in self.sides for ship in side.ships]
        if ships and all(ship.bearer(self).arrives is not None for ship in ships):
            yield self.fault("sides", "Every ship is in reserve.", "Let one begin the fight.")

    def check_clocks(self, scenario: "Scenario") -> Iterator[Fault]:
        if len(self.clocks) > CLOCK_LIMIT:
            yield self.fault("clocks", f"There are over {CLOCK_LIMIT} clocks.", "Use fewer.")
        yield from repeats(names_of(self.clocks), "clock")

    def check_ships(self, scenario: "Scenario") -> Iterator[Fault]:
        named: list[tuple[str, Entry]] = []
        for side in self.sides:
            for ship in getattr(side, "ships", ()):
                if hasattr(ship, "name") and hasattr(ship, "count"):
                    named += [(name, ship) for name in ship.names()]
                if len(named) > SHIP_LIMIT:
                    yield ship.fault("count", *TOO_MANY_SHIPS)
                    return
        # Of a repeated squadron, one member is enough to name.
        yield from {fault.line: fault for fault in repeats(named, "ship")}.values()

    def check_copies(self, scenario: "Scenario") -> Iterator[Fault]:
        copied = 0
        for ship in (ship for side in self.sides for ship in side.ships):
            if (copied := copied + ship.copied()) > SIZE_LIMIT:
                cause = "With every copy written out, the ships pass the limit of 2 MB."
                yield ship.fault("count", cause, "Use fewer copies, or shorter sheets.")
                return
