"""A Fate ship, and the ordnance that it launches. Each system adds where they are."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Any, Final, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import NOBODY, Illegal, Part, Piece, Seat, Ship
from farway.engine.fields import (
    ARMAMENT,
    BODY,
    BUILD,
    CARRIED,
    EDITABLE,
    OUTLINE,
    OWN,
    PUBLIC,
    RESETS,
    RESETS_EACH_EXCHANGE,
    SHEET,
    Resets,
)
from farway.engine.piece import Renumbering, relieved
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.effect import Effect, Grant, Number
from farway.systems.fate.state.sheet import (
    ABSORBS,
    FALLBACKS,
    LEVELS,
    MOST,
    PILOT,
    SHOOT,
    WHOLE,
    WRECKED,
    Amount,
    Aspect,
    Character,
    Rating,
    Severity,
    Stunt,
    System,
    Tally,
    Weapon,
)
from farway.systems.fate.state.track import Track

N = TypeVar("N", int, float)
_MOST_ACTIONS: Final = 3
MOST_CRAFT: Final = 24


def numbers_bonus(craft: int) -> int:
    """Give 1 at each of 2, 4, 8 and 16 craft (F20)."""
    return max(craft.bit_length() - 1, 0)


class Activity(Struct, frozen=True, gc=False):
    """What a ship has done this exchange."""

    acted: Annotated[tuple[int, ...], OWN] = ()
    """A character's index, once for each action."""
    fired: Annotated[tuple[int, ...], OWN] = ()
    helping: Annotated[tuple[tuple[int, str], ...], OWN] = ()
    """Who is ready to add +1 to a crewmate's next roll of which skill (F6)."""
    moved: Annotated[bool, OWN] = False
    """It moved, shoved or burned."""
    covered: Annotated[bool, OWN] = False
    """Its point defense has fired for a friend (F12)."""
    stood_down: Annotated[bool, OWN] = False
    began: Annotated[bool, OWN] = False
    """Its turn has begun."""
    ordered: Annotated[tuple[str, ...], OWN] = ()
    """The orders that it has given (F15)."""


IDLE = Activity()


class Grapple(Struct, frozen=True):
    holder: int
    gunner: Annotated[int, SHEET]
    weapon: Annotated[int, SHEET]
    since: Annotated[int, SHEET]


class Boarders(Struct, frozen=True):
    """A party that has crossed to a ship, and the victories of each side in the fight for it."""

    side: Annotated[int, PUBLIC]
    won: Annotated[int, PUBLIC] = 0
    lost: Annotated[int, PUBLIC] = 0
    ship: int = NOBODY
    """The one that they came from."""


def _unmarked(ship: Any) -> tuple[bool, ...]:
    return (False,) * len(ship.stress)


def _as_built(ship: Any) -> tuple[Aspect, ...]:
    return tuple(aspect for aspect in ship.aspects if aspect.kind == "aspect")


class FateShip(Ship, frozen=True, kw_only=True):
    crew: Annotated[tuple[Character, ...], BUILD, EDITABLE]
    size: Annotated[Rating, OUTLINE, EDITABLE, CARRIED] = 0
    sensors: Annotated[Amount, BUILD, EDITABLE, CARRIED] = 3
    """A ship without a rating detects as one with 3 (Z9, V11)."""
    armor: Annotated[Amount, BUILD, EDITABLE, CARRIED] = 0
    stress: Annotated[tuple[bool, ...], ARMAMENT, EDITABLE, Resets(_unmarked)] = ()
    """A box for each, true when marked."""
    consequences: Annotated[tuple[Severity, ...], ARMAMENT] = ()
    """Its slots. A consequence that it has taken is among its aspects."""
    aspects: Annotated[tuple[Aspect, ...], SHEET, EDITABLE, Resets(_as_built)] = ()
    weapons: Annotated[tuple[Weapon, ...], ARMAMENT, EDITABLE, CARRIED] = ()
    stunts: Annotated[tuple[Stunt, ...], BUILD, EDITABLE, CARRIED] = ()
    """Those of a ship with a named crew, which serve everyone aboard (F8)."""
    silent: Annotated[bool, PUBLIC, RESETS, CARRIED] = False
    activity: Annotated[Activity, OWN, RESETS_EACH_EXCHANGE] = IDLE
    effects: Annotated[tuple[Effect, ...], RESETS] = ()
    """Those that it holds until a rule takes them away."""
    evade: Annotated[tuple[Part, ...], SHEET, RESETS_EACH_EXCHANGE] = ()
    """This exchange's Evade, dice included (F11)."""
    repairs: Annotated[int, SHEET, RESETS] = 0
    grapple: Annotated[Grapple | None, RESETS, BODY] = None
    struck: Annotated[bool, SHEET, RESETS, BODY] = False
    """It has a hit still to absorb, so it is too late to concede (F7)."""
    fate: Annotated[Amount | None, SHEET, EDITABLE, CARRIED] = None
    """A pool of fate points for all its crew (F5)."""
    marines: Annotated[Amount, BUILD, EDITABLE, CARRIED] = 0
    actions: Annotated[Annotated[int, Meta(ge=1, le=9)] | None, SHEET, CARRIED] = None
    """How many a ship with no named crew takes, if not as its size says (F10)."""
    boarders: Annotated[Boarders | None, RESETS, BODY] = None
    last_orders: Annotated[Mapping[str, ActionChoice], RESETS] = {}
    """What was last chosen on each of its turns, for "Same again"."""
    fixed: Annotated[bool, PUBLIC, CARRIED] = False
    """It is a station, a turret or a part of another ship, and does not fly (F18)."""
    defense: Annotated[Rating, PUBLIC, EDITABLE, CARRIED] = 0
    """The difficulty of hitting it, if it is fixed."""
    hit_from: Annotated[str, PUBLIC, CARRIED] = ""
    """The farthest range from which it can be attacked, in the system's words."""
    grants: Annotated[tuple[Grant, ...], BUILD, CARRIED, BODY] = ()
    """What its host, and that ship's other parts, have while it stands (F19)."""
    squadron: Annotated[Annotated[int, Meta(ge=0, le=MOST_CRAFT)], OUTLINE, CARRIED] = 0
    """How many craft it has at full strength, if it is a squadron (F20)."""
    craft: Annotated[
        Annotated[int, Meta(ge=0, le=MOST_CRAFT)], OUTLINE, EDITABLE, Resets(attrgetter("squadron"))
    ] = 0
    """How many are left. Its stress boxes are those of the next to be hit."""
    landed: Annotated[int, OWN, RESETS] = 0
    """The exchange in which it last came aboard its carrier (F21)."""
    tracks: Annotated[tuple[Track, ...], ARMAMENT, EDITABLE] = ()
    lacks: Annotated[tuple[str, ...], BUILD] = ()
    """The names of the battle's tracks of which it has no box."""
    used: Annotated[Mapping[str, int], SHEET, RESETS] = {}
    """By the `key` of an order, a weapon or a stunt, how many of its uses are gone (F24)."""
    ship_skills: Annotated[Mapping[str, Rating], BUILD, EDITABLE, CARRIED] = {}
    """The ship's own ratings, which help or hinder its named crew (F26)."""

    def track(self, name: str) -> Track | None:
        return next((track for track in self.tracks if track.name == name), None)

    def marking(self, tally: Tally, sign: int = 1) -> Self:
        """Return it with so many boxes marked or, with -1, cleared, as far as there is room."""
        if not tally:
            return self
        by = dict(tally)
        tracks = [
            replace(own, marked=max(0, min(own.marked + sign * by.get(own.name, 0), own.boxes)))
            for own in self.tracks
        ]
        return replace(self, tracks=tuple(tracks))

    def all_stunts(self) -> list[Stunt]:
        return [*self.stunts, *[stunt for person in self.crew for stunt in person.stunts]]

    def effective(self, number: Number, written: N) -> N:
        """A number on its sheet that no roll's context bears on, after its effects."""
        for effect in self.effects:
            if effect.moves == number:
                written += effect.part.value
        return written

    def damage(self, system: System, which: int = WHOLE) -> int:
        """F16: from 0 to `WRECKED`. The consequences on one system add up."""
        level = 0
        for aspect in self.aspects:
            if aspect.system == system and aspect.which == which and not aspect.mended:
                level += LEVELS[aspect.kind]
        return level if level < WRECKED else WRECKED

    @property
    def adrift(self) -> bool:
        return self.damage("drive") == WRECKED

    @property
    def immobile(self) -> bool:
        return self.fixed or self.adrift

    def beside(self, other: Any) -> Self:
        """Return it where another ship is, and moving as that one does."""
        raise NotImplementedError

    def restocked(self) -> Self:
        """Return it with all that a hangar can refill (F21)."""
        weapons = [replace(gun, ammo=gun.magazine) if gun.magazine else gun for gun in self.weapons]
        return replace(self, weapons=tuple(weapons))

    def able(self) -> list[int]:
        """The characters who can take turns."""
        return [crew for crew in range(len(self.crew)) if self.damage("crew", crew) < WRECKED]

    def sensor_rating(self) -> int | None:
        """None if its sensors are wrecked."""
        damage = self.damage("sensors")
        return (
            None if damage == WRECKED else max(self.effective("sensors", self.sensors) - damage, 0)
        )

    def actions_each_exchange(self) -> int:
        """For each of its characters (F10)."""
        if self.crew[0].name:
            return 1
        return self.actions or min(1 + max(self.size, 0), _MOST_ACTIONS)

    def best(self, skill: str) -> int:
        """The index of the able character who is best at a skill."""
        return self._at(None, skill)

    def best_rating(self, skill: str) -> int:
        if len(self.crew) == 1:
            return self.crew[0].skills.get(skill, 0)
        return self.crew[self.best(skill)].skills.get(skill, 0)

    def pilot(self) -> int:
        return self._at("pilot", PILOT)

    def gunner(self, weapon: int = NO_WEAPON) -> int:
        """The character whose job it is to fire this weapon, or the guns in general (G4)."""
        return self.on_duty(SHOOT if weapon == NO_WEAPON else self.weapons[weapon].skill)

    def gunners(self) -> set[int]:
        return {self.gunner(weapon) for weapon in range(len(self.weapons))}

    def on_duty(self, skill: str) -> int:
        """The character whose job a skill is: the pilot, the gunner, or else the best at it."""
        return self._at({PILOT: "pilot", SHOOT: "gunner"}.get(skill), skill)

    def _at(self, station: str | None, skill: str) -> int:
        if len(self.crew) == 1:
            return 0
        found, highest = 0, -2 * MOST
        stood_in_for = skill in FALLBACKS
        for crew, one in enumerate(self.crew):
            rank = one.skills.get(one.skill_for(skill) if stood_in_for else skill, 0)
            if one.station == station:
                rank += MOST
            if rank > highest and self.damage("crew", crew) < WRECKED:
                found, highest = crew, rank
        return found

    def free_slots(self) -> list[Severity]:
        slots = [] if self.squadron else list(self.consequences)
        for aspect in self.aspects:
            if aspect.kind in slots:
                slots.remove(aspect.kind)
        return slots

    def harm_taken(self) -> tuple[str, ...]:
        """The names of its consequences."""
        return tuple(aspect.name for aspect in self.aspects if aspect.kind in ABSORBS)

    def characters(self) -> tuple[Character, ...]:
        return self.crew if self.crew[0].name else ()

    def stunts_of(self, crew: int) -> tuple[Stunt, ...]:
        return self.crew[crew].stunts + self.stunts

    def crew_name(self, crew: int) -> str:
        return self.crew[crew].name

    def amended(self, before: Any) -> Self:
        """A stunt follows its weapon to a new name, and a new pilot swaps with the old."""
        if any(one.station and not one.name for one in self.crew):
            raise Illegal(f"{self.name} has no named crew to put at a station.")
        if self.defense and not self.fixed:
            raise Illegal(f"{self.name} can dodge, so it has no defense of its own.")
        if self.craft and not self.squadron:
            raise Illegal(f"{self.name} is not a squadron.")
        if self.squadron and not 0 < self.craft <= self.squadron and self.takes_turns:
            if self.squadron == before.squadron:
                raise Illegal(f"{self.name} has from 1 to {self.squadron} craft.")
            return replace(self, craft=max(min(self.craft, self.squadron), 1)).amended(before)
        if any(track.marked > track.boxes for track in self.tracks):
            tracks = [replace(t, marked=min(t.marked, t.boxes)) for t in self.tracks]
            return replace(self, tracks=tuple(tracks)).amended(before)
        kept = {one.name for one in self.weapons}
        pairs = zip(before.weapons, self.weapons, strict=True)
        renamed = {old.name: new.name for old, new in pairs if old.name not in kept}

        def following(holder: Any) -> Any:
            stunts = [replace(s, weapon=renamed.get(s.weapon, s.weapon)) for s in holder.stunts]
            return replace(holder, stunts=tuple(stunts))

        crew = tuple(map(following, relieved(self.crew, before.crew)))
        return replace(following(super().amended(before)), crew=crew)  # type: ignore[no-any-return]

    def renumbered(self, moves: Renumbering) -> Self:
        """A character's aspects leave with them. Damage to what is gone still fills its slot."""
        crew, done, aspects, effects = moves.crew, self.activity, [], []
        for one in self.aspects:
            if one.which != WHOLE:
                which = (crew if one.system == "crew" else moves.weapons)[one.which]
                one = (
                    replace(one, system="", which=WHOLE)
                    if which is None
                    else replace(one, which=which)
                )
            if one.crew is None:
                aspects.append(one)
            elif crew[one.crew] is not None:
                aspects.append(replace(one, crew=crew[one.crew]))
        for effect in self.effects:
            if (whose := effect.when.crew) is None:
                effects.append(effect)
            elif crew[whose] is not None:
                effects.append(replace(effect, when=replace(effect.when, crew=crew[whose])))
        done = replace(
            done,
            acted=tuple(now for was in done.acted if (now := crew[was]) is not None),
            fired=tuple(now for was in done.fired if (now := moves.weapons[was]) is not None),
            helping=tuple((now, at) for was, at in done.helping if (now := crew[was]) is not None),
        )
        return replace(
            self, aspects=tuple(aspects), effects=tuple(effects), activity=done, last_orders={}
        )

    def sheet_seen_by(self) -> int:
        """The sides that see its whole sheet: crew, stunts, weapons and damage."""
        return self.seen_by

    def aspects_seen_by(self, side: int) -> tuple[Aspect, ...]:
        return self.aspects_open_to(side) if self.sheet_seen_by() >> side & 1 else ()

    def aspects_open_to(self, side: int) -> tuple[Aspect, ...]:
        """Those that are no secret from a side (G9)."""
        if side != self.side:
            for aspect in self.aspects:
                if aspect.secret:
                    return tuple([one for one in self.aspects if not one.secret])
        return self.aspects


class Ordnance(Piece, frozen=True, kw_only=True):
    """It carries all that its attack needs, as it arrives even if its launcher is out."""

    weapon: Annotated[Weapon, PUBLIC]
    launcher: int = NOBODY
    gunner: Annotated[int, OWN] = 0
    target: int
    size: Annotated[int, PUBLIC] = 0
    """Its launcher's, for scale (F9)."""
    craft: Annotated[int, PUBLIC] = 0
    """How many fired it, if it is a squadron's salvo (F20)."""
    attack: Annotated[tuple[Part, ...], OWN]
    """Its bonus, or its whole total in a system that rolls at launch."""
    tickable: tuple[str, ...] = ()
    due: Annotated[int | None, PUBLIC] = None
    """The exchange in which it attacks, once that is known."""

    def flown_from(self) -> int:
        return self.launcher or self.id

    def name_for(self, seat: Seat) -> str | None:
        """Return its kind and the seat's own id for it, which betrays nothing hidden (F14).

        The GM uses the first side's number, once it has one, as those are usually the players.
        """
        number = self.id_for(seat) if seat is not None else next(iter(self.contacts), NOBODY)
        kind = self.weapon.kind.capitalize()
        return super().name_for(seat) and (f"{kind} {number}" if number else kind)
