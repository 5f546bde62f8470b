"""A ship in a chase scenario."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Final

from pydantic import Field

from farway.engine.fields import bounds
from farway.scenario.base import Identified, ShipEntry
from farway.scenario.entry import Entry, names_of, repeats
from farway.scenario.faults import Fault, Misread, of_the_file
from farway.scenario.goals import one_key
from farway.scenario.nodes import Keyed, Node, Scalar
from farway.scenario.values import Many, Name, PictureValue, Reads, Text, keyed, one_of, text, whole
from farway.scenario.words import match
from farway.systems.chase.rules.bands import bands
from farway.systems.chase.rules.turn import reckoned
from farway.systems.chase.schema.options import ChaseBase, Start, beyond_farway
from farway.systems.chase.state import ship
from farway.systems.chase.state.ship import (
    FURTHEST,
    NOTICE,
    PILOT,
    SHOOT,
    BandName,
    Complement,
    Cover,
    CrewMember,
    Gun,
    Limits,
)

USUAL_DICE: Final = 4
USUAL_VITALITY: Final = 10
USUAL_SKILL: Final = 10
"""Pilot, Shoot and Notice, where nobody aboard is given them."""

_VP: Final = whole(1, FURTHEST)
_ROUNDS: Final = whole(1, 500)


def with_usual_skills(sheets: list[dict[str, int]], stations: list[str]) -> list[dict[str, int]]:
    """Each character's skills, with any of the three that nobody aboard has."""
    sheets = [dict(skills) for skills in sheets]
    for skill, station in ((PILOT, "pilot"), (SHOOT, "gunner"), (NOTICE, "sensors")):
        if not any(skill in skills for skills in sheets):
            sheets[stations.index(station) if station in stations else 0][skill] = USUAL_SKILL
    return sheets


def _safety(node: Node) -> int | dict[str, int] | None:
    if isinstance(node, Keyed):
        if len(node) != 1 or not match(next(iter(node)), ["rounds"]):
            raise Misread('the only key here is "rounds".', "Write 400, or 20 rounds.")
        return {"rounds": _ROUNDS.read(next(iter(node.values())))}
    amount, _, unit = text(node).partition(" ")
    if match(unit, ["rounds", "round"]):
        return {"rounds": _ROUNDS.read(Scalar.at(node.line, amount))}
    return None if match(text(node), ["none"]) else int(_VP.read(node))


_KEYED: Final = keyed(
    "each skill needs a goal number.", of_the_file("Write them like {Pilot: 13, Shoot: 11}.")
)
Safety = Annotated[Any, Reads(_safety, {"anyOf": [_VP.schema, one_key("rounds", _ROUNDS.schema)]})]
Skills = Annotated[dict[Name, Annotated[int, whole(*bounds(ship.Skill))]], _KEYED]
Amount = Annotated[int, whole(*bounds(ship.Amount))]
_MOST_POINTS: Final = bounds(ship.Points)[1]
Turns = Annotated[int, whole(1, _MOST_POINTS)]


class GunEntry(Identified):
    noun: ClassVar[str] = "a weapon"
    shorthand: ClassVar[str] = "name"

    name: Name = "Gun"
    damage: Amount = USUAL_DICE
    """Its damage dice."""
    ammo: Annotated[int, whole(0, _MOST_POINTS)] | None = None
    """How many shots it has, if they are counted."""
    magazine: Annotated[int, whole(0, _MOST_POINTS)] | None = None
    """Its full load, if some has been fired."""
    range: Many[Annotated[BandName, one_of(BandName)]] = ()
    """The bands in which it can fire, if not all."""

    def gun(self) -> Gun:
        left = self.magazine if self.ammo is None else self.ammo
        full = self.ammo if self.magazine is None else self.magazine
        return Gun(self.name, self.damage, left, self.range, full, self.id)


class LimitsEntry(Entry):
    """How many turns a ship can last on what it is short of."""

    noun: ClassVar[str] = "the limits"

    fuel: Turns | None = None
    energy: Turns | None = None
    air: Turns | None = None


class _Skilled(Entry):
    skills: Skills = Field(default_factory=dict)
    """Each skill's goal number for a d20."""

    def check_skills(self, scenario: ChaseBase) -> Iterator[Fault]:
        for cause, fix in scenario.options.skills.slips(self.skills):
            yield self.fault("skills", cause, fix)


class ChaseCrewEntry(_Skilled, Identified):
    noun: ClassVar[str] = "a crew member"
    shorthand: ClassVar[str] = "name"

    name: Name
    station: Text = ""
    """The pilot, engineer, gunner and sensors roll for their stations. Any other is a label."""
    picture: PictureValue = ""
    """Where its picture is kept. Farway writes it."""

    def fill(self, scenario: ChaseBase) -> None:
        stations = ("pilot", "gunner", "engineer", "sensors")
        self.station = match(self.station, stations) or self.station


class ChaseShipEntry(_Skilled, ShipEntry):
    drive: Amount
    """Its speed, in percent of light speed: 15 is a fair freighter."""
    crew: Many[ChaseCrewEntry] = ()
    """Named characters, in place of the ship's own skills."""
    complement: Annotated[Complement, one_of(Complement)] = "engineer"
    """Whose roll complements the other's: the engineer's, the pilot's, or none."""
    vitality: Turns = USUAL_VITALITY
    damage: Annotated[int, whole(0, _MOST_POINTS - 1)] = 0
    """The vitality that it has already lost."""
    armor: Amount = 0
    """Its armor dice."""
    weapons: Many[GunEntry] = ()
    safety: Safety = None
    """How far its Safety is: a number of VP, or {rounds: N}."""
    limits: LimitsEntry = Field(default_factory=LimitsEntry)
    start: Start | None = None
    """A hunter's own starting range, in place of the option."""
    screen: Many[Annotated[Cover, one_of(Cover)]] = ()
    """Sand, chaff or a buoy to hide behind. A named crew can put out the first two in a chase."""
    stealth: Amount = 0
    """The VP that an unseen ship's stealth takes from each sensor roll."""
    turns_back: Annotated[int, whole(0, FURTHEST)] | None = None
    """A hunter leaves once the quarry is within this many VP of Safety."""

    def fields(self, scenario: ChaseBase, name: str) -> dict[str, Any]:
        numbers = scenario.options.numbers
        role = scenario.role_of(self)
        hunts = role == "hunter"
        start = scenario.options.start if self.start is None else self.start
        middles = {band.name.lower(): band.middle for band in bands(numbers)}
        middles["spot"] = middles["farway"]
        safety, found_later = self.safety, scenario.options.unseen == "quarry"
        if isinstance(safety, dict):
            safety = min(max(1, reckoned(safety["rounds"], self.drive, numbers)), FURTHEST)
        return super().fields(scenario, name) | {
            "role": role,
            "drive": self.drive,
            "crew": self._crew(scenario, name),
            "complement": self.complement,
            "vitality": self.vitality - self.damage,
            "hull": self.vitality,
            "armor": self.armor,
            "weapons": tuple(one.gun() for one in self.weapons),
            "safety": safety,
            "limits": Limits(self.limits.fuel, self.limits.energy, self.limits.air),
            "range": (middles[start] if isinstance(start, str) else start) if hunts else 0,
            "lurking": start == "spot" and not found_later
            if hunts
            else found_later and role == "quarry",
            "searching": hunts and start == "spot" and found_later,
            "turns_back": self.turns_back,
            "screen": self.screen,
            "stealth": self.stealth,
        }

    def _crew(self, scenario: ChaseBase, name: str) -> tuple[CrewMember, ...]:
        crew = self.crew or [ChaseCrewEntry.model_construct(name=name, skills=self.skills)]
        sheets = [scenario.options.skills.ratings(person.skills) for person in crew]
        sheets = with_usual_skills(sheets, [person.station for person in crew])
        return tuple(
            CrewMember(person.name, person.station, skills, person.picture, person.id)
            for person, skills in zip(crew, sheets, strict=True)
        )

    def check_crew(self, scenario: ChaseBase) -> Iterator[Fault]:
        yield from repeats(names_of(self.crew), "crew member")
        if self.crew and self.skills:
            cause = "A ship with a crew has no skills of its own."
            yield self.fault("skills", cause, 'Move "skills" to a crew member.')

    def check_damage(self, scenario: ChaseBase) -> Iterator[Fault]:
        if self.damage >= self.vitality:
            cause = "With this much damage, the ship is disabled before the chase begins."
            yield self.fault("damage", cause, f"Use less than its vitality of {self.vitality}.")

    def check_start(self, scenario: ChaseBase) -> Iterator[Fault]:
        yield from beyond_farway(self, self.start, scenario.options.numbers)
