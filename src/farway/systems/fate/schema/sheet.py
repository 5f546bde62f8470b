"""A Fate ship's sheet: weapons, stunts, crew and the ship itself, but not where it is."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Annotated, Any, ClassVar, Final, get_args

from msgspec.structs import replace
from pydantic import Field

from farway.engine.fields import bounds
from farway.engine.text import fold_name
from farway.scenario.base import Identified
from farway.scenario.entry import Entry, names_of, repeats
from farway.scenario.faults import Fault, of_the_file
from farway.scenario.ship.crossing import Rest
from farway.scenario.skills import SkillList
from farway.scenario.values import Flag, Many, Name, PictureValue, Text, keyed, one_of, whole
from farway.scenario.words import match, nearest, quoted, suggest
from farway.systems.fate.schema.aspects import AspectEntry, DamageEntry
from farway.systems.fate.schema.bearing import BorneEntry
from farway.systems.fate.schema.costs import (
    ByTrack,
    Costing,
    GrantEntry,
    tally,
    track_called,
    unknown_tracks,
)
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.schema.scenario import FateScenario
from farway.systems.fate.state import sheet
from farway.systems.fate.state.sheet import (
    PILOT,
    SHOOT,
    WHOLE,
    Action,
    Aspect,
    Character,
    Severity,
    Stunt,
    Weapon,
    WeaponKind,
    system_named,
    systems_aboard,
)
from farway.systems.fate.state.track import Track

USUAL_SLOTS: Final = ("mild", "moderate")
_AMMO: Final = {"missile": 4, "torpedo": 2}
_STATIONS: Final = {
    name: station
    for station, names in {
        "pilot": "helm helmsman navigator", "gunner": "guns weapons tactical",
        "engineer": "mechanic engineering chief", "sensors": "science scientist comms",
        "captain": "commander skipper command", "medic": "doctor surgeon medical",
        "marine": "marines security gunman",
    }.items()
    for name in (station, *names.split())
}  # fmt: skip
_KINDS: Final = get_args(WeaponKind)


_KEYED: Final = keyed(
    "each skill needs a rating.", of_the_file("Write them like {Pilot: 3, Shoot: Fair}.")
)
Rating = Annotated[int, rated(*bounds(sheet.Rating))]
Grade = Annotated[int, rated(*bounds(sheet.Amount))]
Amount = Annotated[int, whole(*bounds(sheet.Amount))]
Skills = Annotated[dict[Name, Rating], _KEYED]


class WeaponEntry(Costing, Identified):
    noun: ClassVar[str] = "a weapon"
    shorthand: ClassVar[str] = "kind"

    name: Text = ""
    """Its kind, unless told."""
    kind: Annotated[WeaponKind, one_of(WeaponKind)]
    """One of point_defense, tractor, beam, spinal, missile or torpedo."""
    rating: Grade = 0
    """Its Weapon rating: extra shifts on a hit."""
    ammo: Amount | None = None
    """Its shots. Unless told, 4 missiles or 2 torpedoes; other weapons never run out."""
    magazine: Amount | None = None
    """Its full load, if some has been fired."""
    range: Many[Name] = ()
    """If not its kind's. In zones, a most or [least, most]; on a diagram, a list of bands."""
    skill: Text = ""
    """The skill that fires it, if not Shoot."""
    defend: Text = ""
    """The skill that its target defends with, if not Pilot."""
    ignores: Many[Name] = ()
    """Armor, or the tracks, that do not stop it."""
    on_hit: Many[GrantEntry] = ()
    """The effects that a ship which it hits has until the attacker's next turn."""
    marks: ByTrack = Field(default_factory=dict)
    """The boxes of that ship's tracks that a hit marks."""
    harmless: Flag = False
    """A hit does those, and nothing more."""
    blast: Flag = False
    """A hit strikes up to three craft of a squadron."""

    def check_payload(self, scenario: FateScenario) -> Iterator[Fault]:
        yield from unknown_tracks(self, "ignores", self.ignores, scenario, sheet.ARMOR)
        yield from unknown_tracks(self, "marks", self.marks, scenario)
        if self.harmless and not (self.on_hit or self.marks):
            fix = "Give it an effect on a hit, or boxes to mark."
            yield self.fault("harmless", "This weapon would do nothing.", fix)

    def fill(self, scenario: FateScenario) -> None:
        self.name = self.name or self.kind.replace("_", " ").capitalize()
        if self.ammo is None:
            self.ammo = _AMMO.get(self.kind) if self.magazine is None else self.magazine

    def check_range(self, scenario: FateScenario) -> Iterator[Fault]:
        yield from islice(scenario.weapon_range_faults(self), 1)

    def weapon(self, scenario: FateScenario, ship: Entry) -> Weapon:
        skill = scenario.skill_called(self.skill, ship) if self.skill else SHOOT
        defend = scenario.skill_called(self.defend) if self.defend else PILOT
        full = self.ammo if self.magazine is None else self.magazine
        return Weapon(
            self.name, self.kind, self.rating, self.ammo, full, skill, defend,
            scenario.weapon_ranges(self.range) if self.range else (), self.id,
            tally(self.costs, scenario), self.uses,
            tuple(track_called(name, scenario, sheet.ARMOR) for name in self.ignores),
            tuple(effect.grant() for effect in self.on_hit), tally(self.marks, scenario),
            self.harmless, self.blast,
        )  # fmt: skip


class StuntEntry(Costing):
    """With a skill and an action it applies by itself. Otherwise it is a tick box on the roll."""

    noun: ClassVar[str] = "a stunt"
    shorthand: ClassVar[str] = "name"

    name: Name
    skill: Text = ""
    action: Annotated[Action, one_of(Action)] | None = None
    weapon: Text = ""
    """Only with this kind of weapon, or the weapon of this name."""
    range: Text = ""
    """Only at this range."""
    bonus: Rating = 2
    effects: Many[GrantEntry] = ()
    """In place of a bonus. With no costs or uses, they always apply."""
    text: Text = ""

    def check_effects(self, scenario: FateScenario) -> Iterator[Fault]:
        for effect in self.effects if self.costs or self.uses else ():
            if effect.moves in ("thrust", "sensors"):
                cause = (
                    f"A stunt with a cost is ticked on a roll, so it cannot move {effect.moves}."
                )
                yield effect.fault("moves", cause, "Make it an order, or remove the cost.")

    def check_range(self, scenario: FateScenario) -> Iterator[Fault]:
        yield from scenario.unknown_range(self, "range", self.range)


class _Acting(Entry):
    """What a crew member has, and so has a ship that acts as one character."""

    skills: Skills = Field(default_factory=dict)
    """Each skill's rating: a number or a ladder word."""
    fate: Amount = 0
    """Fate points."""
    refresh: Amount = sheet.REFRESH
    """The fate points that a rest between fights brings them up to."""
    stunts: Many[StuntEntry] = ()
    aspects: Many[AspectEntry] = ()

    def check_skills(self, scenario: FateScenario) -> Iterator[Fault]:
        for cause, fix in scenario.options.skills.slips(self.skills):
            yield self.fault("skills", cause, fix)


class CrewEntry(_Acting, Identified):
    noun: ClassVar[str] = "a crew member"
    shorthand: ClassVar[str] = "name"

    name: Name
    station: Text = ""
    """One of pilot, gunner, engineer, sensors, captain, medic or marine. Any other is a label."""
    picture: PictureValue = ""
    """Where its picture is kept. Farway writes it."""

    def fill(self, scenario: FateScenario) -> None:
        self.station = _STATIONS.get(match(self.station, _STATIONS) or "", self.station)


class FateShipEntry(_Acting, BorneEntry):
    size: Rating = 0
    """Its scale. 0 is a small freighter."""
    sensors: Grade = 3
    """How far it sees."""
    armor: Grade = 0
    stress: Annotated[int, whole(0, 20)] = 3
    """How many stress boxes it has."""
    consequences: Many[Annotated[Severity, one_of(Severity)]] = USUAL_SLOTS
    """Its consequence slots."""
    damage: Many[DamageEntry] = ()
    """Consequences that it has already taken. Each fills a slot."""
    silent: Flag = False
    """It starts rigged for silent running."""
    weapons: Many[WeaponEntry] = ()
    crew: Many[CrewEntry] = ()
    """Named characters, in place of the ship's own skills. Its `fate` is then a pool for them."""
    marines: Amount = 0
    """The side with more has +1 in a fight aboard."""
    actions: Annotated[int, whole(1, 9)] | None = None
    """With no named crew, how many it takes each exchange. Unless told, 1 to 3 by its size."""
    ship_skills: Skills = Field(default_factory=dict)
    """The ship's own ratings. Each gives +1 to a worse character, and -1 to a better one."""
    tracks: ByTrack = Field(default_factory=dict)
    """How many boxes it has of each track, if not the usual number. 0 is none."""
    marked: ByTrack = Field(default_factory=dict)
    """The boxes of its tracks that start marked."""
    cleared_by: dict[Name, Annotated[Rest, one_of(Rest)]] = Field(default_factory=dict)
    """The rest that clears each of those, between fights. Farway writes it."""

    def _tracks(self, scenario: FateScenario) -> Iterator[Track]:
        own = {track_called(name, scenario): boxes for name, boxes in self.tracks.items()}
        marked = dict(tally(self.marked, scenario))
        for track in scenario.tracks:
            if boxes := own.get(track.name, 0 if self.part_of else track.boxes):
                yield replace(track, boxes=boxes, marked=min(marked.get(track.name, 0), boxes))

    def check_tracks(self, scenario: FateScenario) -> Iterator[Fault]:
        for key in ("tracks", "marked"):
            yield from unknown_tracks(self, key, getattr(self, key), scenario)

    def fields(self, scenario: FateScenario, name: str) -> dict[str, Any]:
        crew = [self._character(scenario, person) for person in self.crew]
        aboard = {skill: 0 for person in self.crew for skill in person.skills}
        own = self._stunts(scenario, self, SkillList(aboard, scenario.options.skills))
        aspects = [aspect.aspect() for aspect in self.aspects]
        for taken in self.damage:
            system, which = system_named(taken.system, self.weapons, self.crew) or ("", WHOLE)
            aspects.append(Aspect(taken.name, taken.severity, system=system, which=which))
        for index, one in enumerate(self.crew):
            aspects += [aspect.aspect(index) for aspect in one.aspects]
        return super().fields(scenario, name) | {
            "crew": tuple(crew or [self._character(scenario, self)]),
            "stunts": own if crew else (),
            "size": self.size,
            "sensors": self.sensors,
            "armor": self.armor,
            "stress": (False,) * self.stress,
            "consequences": self.consequences,
            "aspects": tuple(aspects),
            "weapons": tuple(weapon.weapon(scenario, self) for weapon in self.weapons),
            "fate": self.fate if self.crew and self.fate else None,
            "marines": self.marines,
            "actions": self.actions,
            "silent": self.silent,
            "tracks": tuple(self._tracks(scenario)),
            "lacks": tuple(
                track_called(n, scenario) for n, boxes in self.tracks.items() if not boxes
            ),
            "ship_skills": SkillList(self.ship_skills, scenario.options.skills).ratings,
        }

    def _character(self, scenario: FateScenario, who: _Acting) -> Character:
        skills = SkillList(who.skills, scenario.options.skills)
        person = who if isinstance(who, CrewEntry) else CrewEntry.model_construct(name="")
        return Character(
            name=person.name,
            id=person.id,
            station=person.station,
            picture=person.picture,
            skills=skills.ratings,
            fate=who.fate,
            stunts=self._stunts(scenario, who, skills),
            refresh=who.refresh,
        )

    def _stunts(self, scenario: FateScenario, who: _Acting, skills: SkillList) -> tuple[Stunt, ...]:
        return tuple(
            Stunt(
                stunt.name,
                skill=skill,
                action=stunt.action,
                weapon=self._weapon_called(stunt.weapon) or "",
                range=match(stunt.range, scenario.ranges()) or "",
                bonus=stunt.bonus,
                text=stunt.text,
                effects=tuple(effect.grant() for effect in stunt.effects),
                costs=tally(stunt.costs, scenario),
                uses=stunt.uses,
            )
            for stunt in who.stunts
            for skill in skills.read_as(stunt.skill)
        )

    def _weapon_called(self, typed: str) -> str | None:
        return match(typed, _KINDS) or self._weapon_names.get(fold_name(typed))

    @cached_property
    def _weapon_names(self) -> dict[str, str]:
        return {fold_name(weapon.name): weapon.name for weapon in self.weapons}

    def check_crew(self, scenario: FateScenario) -> Iterator[Fault]:
        yield from repeats(names_of(self.crew), "crew member")
        if self.ship_skills and not self.crew:
            cause = "Only a ship with a named crew has ship skills."
            yield self.fault("ship_skills", cause, "Give it a crew, or make these its skills.")
        for key in ("skills", "actions"):
            if self.crew and getattr(self, key, None):
                cause = f"A ship with a crew has no {key} of its own."
                fix = (
                    'Move "skills" to a crew member.'
                    if key == "skills"
                    else "Each character takes one."
                )
                yield self.fault(key, cause, fix)

    def check_damaged_systems(self, scenario: FateScenario) -> Iterator[Fault]:
        for taken in self.damage:
            if not system_named(taken.system, self.weapons, self.crew):
                known = systems_aboard(self.weapons, self.crew)
                cause = f"system: this ship has no {quoted(taken.system)}."
                yield taken.fault("system", cause, suggest(taken.system, known))

    def check_damage(self, scenario: FateScenario) -> Iterator[Fault]:
        free = list(self.consequences)
        for taken in self.damage:
            if taken.severity in free:
                free.remove(taken.severity)
            else:
                cause = f"The ship has no free {taken.severity} slot for this consequence."
                yield taken.fault("severity", cause, 'Add one to "consequences", or remove this.')

    def check_stunt_skills(self, scenario: FateScenario) -> Iterator[Fault]:
        aboard: tuple[_Acting, ...] = (self, *self.crew)
        known = [*scenario.options.skills.known(), *(name for one in aboard for name in one.skills)]
        for stunt in (stunt for one in aboard for stunt in one.stunts):
            if not match(stunt.skill, known) and (meant := nearest(stunt.skill, known, 0.75)):
                cause = f"Nobody aboard has the skill {quoted(stunt.skill)}."
                yield stunt.fault("skill", cause, f"Did you mean {quoted(meant)}?")

    def check_stunt_weapons(self, scenario: FateScenario) -> Iterator[Fault]:
        for stunt in self.entries():
            typed = getattr(stunt, "weapon", "") if isinstance(stunt, StuntEntry) else ""
            if typed and not self._weapon_called(typed):
                cause = f"{quoted(typed)} is neither a kind of weapon nor one of this ship's."
                known = [*_KINDS, *self._weapon_names.values()]
                yield stunt.fault("weapon", cause, suggest(typed, known))
