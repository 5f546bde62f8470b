"""The GM's commands for sides, reserves, clocks and notes (G6 to G9)."""

from string import digits
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from farway.engine.battle import Battle
from farway.engine.clock import CLOCK_LIMIT, Boxes, Clock, Difficulty, Then
from farway.engine.errors import Illegal
from farway.engine.event import Allied, ChangedSide, ClockSet, Noted, SideAdded, WantsSet
from farway.engine.fields import with_another_side
from farway.engine.gm import makes_sense, require_free, set_goal, settle_sides
from farway.engine.piece import NOBODY, Name, Nerve, Text
from farway.engine.referee import Referee
from farway.engine.side import GM_ONLY, SIDE_LIMIT, Control, Goal, GoalKind, Side, allied, apart
from farway.engine.step import Command
from farway.engine.story import fill_clock, join, waiting
from farway.engine.text import fold_name


class BringIn(Command, frozen=True, kw_only=True, tag="BringIn"):
    """Bring a reserve into the fight now, or launch a craft."""

    after_the_end = True

    def apply(self, ref: Referee[Battle]) -> None:
        if (ship := next((s for s in waiting(ref.battle) if s.id == self.ship), None)) is None:
            raise Illegal("That ship is not in reserve.")
        join(ref, ship, by_gm=True)


class AddSide(Command, frozen=True, kw_only=True, tag="AddSide"):
    """Add a side, as yet with no ships. Nobody else knows of it until it has one in the fight."""

    after_the_end = True

    name: Name
    control: Control = "gm"
    ally: int | None = None

    def apply(self, ref: Referee[Battle]) -> None:
        battle, side = ref.battle, len(ref.battle.sides)
        if side >= SIDE_LIMIT:
            raise Illegal(f"The GM can add sides until there are {SIDE_LIMIT}.")
        require_free(self.name, [one.name for one in battle.sides])
        sides = (*battle.sides, Side(self.name, control=self.control))
        if self.ally is not None:
            battle.require_side(self.ally)
            sides = allied(sides, side, self.ally)
        briefings = battle.briefings and (*battle.briefings, "")
        ref.battle = replace(with_another_side(battle), sides=sides, briefings=briefings)
        goal = ref.rules.goals(ref.battle, side)[0]
        ref.set(sides=(*sides[:-1], replace(sides[-1], goal=goal)))
        ref.asked.insert(side, 0)
        for ship in ref.battle.ships.values():
            if ship.seen_by >> side & 1:  # What everyone sees needs an id for the newcomer.
                ref.put(ref.sighted(ship, ship.seen_by, announce=False))
        ref.tell(SideAdded(1 << side, side))
        ref.review()


class ChangeSide(Command, frozen=True, kw_only=True, tag="ChangeSide"):
    """Hand a ship, or a reserve, to another side."""

    after_the_end = True

    side: int

    def apply(self, ref: Referee[Battle]) -> None:
        battle = ref.battle
        battle.require_side(self.side)
        ship = battle.require_ship(self.ship)
        if ship.side == self.side:
            raise Illegal(f"{ship.name} is on that side already.")
        if ship.borne_by:
            raise Illegal(f"{ship.name} goes with {ship.borne_by}.")
        going = {one.id: replace(one, side=self.side) for one in (ship, *battle.borne(ship))}
        if ship.id in battle.reserves:
            ref.set(reserves={**battle.reserves, **going})
            ref.tell(ChangedSide(GM_ONLY, ship, self.side))
        else:
            battle.require_fighting(ship.id)
            if not ship.crewed:
                raise Illegal("A drone goes with the ship that flies it.")
            for key in going:
                ref.rules.part_ways(ref, key)
            ref.tell(ChangedSide(ship.watched_by(), ship, self.side))
            for one in ref.battle.ships.values():
                if one.flown_from() in going:
                    turned = replace(one, side=self.side)
                    ref.put(ref.sighted(turned, one.seen_by | 1 << self.side, announce=False))
        settle_sides(ref)


class SetAlliance(Command, frozen=True, kw_only=True, tag="SetAlliance"):
    """Make a side the ally of another and of its allies or, with no `ally`, of nobody."""

    after_the_end = True

    side: int
    ally: int | None = None

    def apply(self, ref: Referee[Battle]) -> None:
        battle = ref.battle
        battle.require_side(self.side)
        sides, others = apart(battle.sides, self.side), battle.sides[self.side].allies
        if self.ally is not None:
            battle.require_side(self.ally)
            if not battle.hostile(self.side, self.ally):
                raise Illegal("Those are not enemies.")
            sides = allied(sides, self.side, self.ally)
        elif not others:
            raise Illegal(f"{sides[self.side].name} has no allies.")
        ref.set(sides=sides)
        seen_by = battle.aware_of(self.side)
        if self.ally is not None:
            seen_by &= battle.aware_of(self.ally)
        ref.tell(Allied(seen_by, self.side, self.ally))
        settle_sides(ref)


class SetGoal(Command, frozen=True, kw_only=True, tag="SetGoal"):
    """Give a side a new goal. The ship, if any, is the one to protect, destroy or board."""

    after_the_end = True

    side: int
    kind: GoalKind
    place: Text = ""
    exchanges: Annotated[int, Meta(ge=1, le=999)] = 1
    """To survive, counted from the start of the fight."""

    def apply(self, ref: Referee[Battle]) -> None:
        battle = ref.battle
        battle.require_side(self.side)
        named = battle.require_ship(self.ship).name if self.ship else ""
        goal = Goal(self.kind, self.place, ship=named)
        if named and goal.attacks and self.kind != "defeat":
            goal = Goal(self.kind, self.place, targets=(named,))
        if not makes_sense(ref, self.side, goal):
            needs = {
                "reach": " It needs a place.",
                "protect": " It needs a ship of an ally.",
                "destroy": " It needs a ship of an enemy.",
            }
            name = battle.sides[self.side].name
            raise Illegal(f"{name} cannot have that goal.{needs.get(self.kind, '')}")
        exchanges = self.exchanges if self.kind == "survive" else 0
        set_goal(ref, self.side, replace(goal, exchanges=exchanges))
        settle_sides(ref)


class AddClock(Command, frozen=True, kw_only=True, tag="AddClock"):
    """Start a clock, on a ship or on none. `brings` is a reserve, and `winner` a side."""

    name: Name
    boxes: Boxes = 4
    skill: Text = ""
    difficulty: Difficulty | None = None
    then: Then = ""
    brings: int = NOBODY
    winner: int | None = None
    secret: bool = False
    at: Text = ""
    """The place or ship where it is worked, by its own ship or else by any of `side`'s (G13)."""
    side: int | None = None

    def apply(self, ref: Referee[Battle]) -> None:
        battle = ref.battle
        if len(battle.clocks) >= CLOCK_LIMIT:
            raise Illegal(f"An encounter holds at most {CLOCK_LIMIT} clocks.")
        require_free(self.name, [one.name for one in battle.clocks])
        if self.ship and not battle.require_ship(self.ship).crewed:
            raise Illegal("A drone has nobody aboard.")
        at = self.at and spot_called(battle, self.at)
        if at and not self.skill:
            raise Illegal("Work at a place needs a skill.")
        if at and not self.ship:
            battle.require_side(-1 if self.side is None else self.side)
        if not self.ship and ((self.skill and not at) or self.then == "escape"):
            raise Illegal("That clock needs a ship.")
        if self.then == "arrive" and self.brings not in [one.id for one in waiting(battle)]:
            raise Illegal("That clock needs a ship in reserve to bring in.")
        if self.then == "win":
            battle.require_side(-1 if self.winner is None else self.winner)
        skill = self.skill and battle.skill_called(self.skill, self.ship)
        clock = Clock(
            self.name, self.boxes, 0, self.ship, skill, self.difficulty, self.then,
            self.brings if self.then == "arrive" else NOBODY,
            self.winner if self.then == "win" else None, self.secret,
            at, self.side if at and not self.ship else None,
        )  # fmt: skip
        ref.set(clocks=(*battle.clocks, clock))
        ref.tell(ClockSet(battle.watching(clock), clock, True))


def _ships_called(battle: Battle, typed: str) -> list[str]:
    """Find the ship of a typed name, or all those that have it with a number."""
    names, wanted = (
        [ship.name for ship in battle.roster().values() if ship.crewed],
        fold_name(typed),
    )
    exact = [name for name in names if fold_name(name) == wanted]
    if found := exact or [name for name in names if fold_name(name).rstrip(digits) == f"{wanted} "]:
        return found
    raise Illegal(f'There is no ship called "{typed.strip()}".')


def spot_called(battle: Battle, typed: str) -> str:
    """Find the ship or place that the GM has typed the name of."""
    names = [ship.name for ship in battle.roster().values() if ship.crewed]
    for name in (*names, *battle.place_names()):
        if fold_name(name) == fold_name(typed):
            return name
    raise Illegal(f'There is no ship or place called "{typed}".')


class SetWants(Command, frozen=True, kw_only=True, tag="SetWants"):
    """Say what a ship's captain wants, or each of a side's. What is left out stays (G15)."""

    after_the_end = True

    side: int | None = None
    targets: tuple[Name, ...] | Text | None = None
    """Their names, as a list or one on each line."""
    nerve: Nerve | None = None
    guards: Text | None = None

    def apply(self, ref: Referee[Battle]) -> None:
        battle, wants = ref.battle, dict[str, Any]()
        ship = battle.require_ship(self.ship) if self.side is None else None
        battle.require_side(side := ship.side if ship else self.side or 0)
        if self.targets is not None:
            typed = self.targets.splitlines() if isinstance(self.targets, str) else self.targets
            names = [name for each in typed if each.strip() for name in _ships_called(battle, each)]
            wants["targets"] = tuple(dict.fromkeys(names))
        if self.nerve is not None:
            wants["nerve"] = self.nerve
        if self.guards is not None:
            wants["guards"] = self.guards.strip() and spot_called(battle, self.guards)
        if not wants:
            raise Illegal("Give targets, a nerve or something to guard.")
        fleet = [ship] if ship else [one for one in battle.roster().values() if one.side == side]
        for key, wanted in wants.items():
            for value in filter(None, wanted if key == "targets" else [wanted]):
                faults = [ref.rules.senseless(battle, one, key, value) for one in fleet]
                if faults and all(faults):
                    raise Illegal(faults[0])
        for one in fleet:
            if one.id in battle.reserves:
                ref.set(reserves={**ref.battle.reserves, one.id: replace(one, **wants)})
            else:
                ref.put(replace(ref.battle.ships[one.id], **wants))
        ref.tell(
            WantsSet(GM_ONLY, ship, side, wants.get("targets"), self.nerve, wants.get("guards"))
        )


class RemoveClock(Command, frozen=True, kw_only=True, tag="RemoveClock"):
    after_the_end = True

    name: Name

    def apply(self, ref: Referee[Battle]) -> None:
        clock = _clock(ref.battle, self.name)
        ref.set(clocks=tuple([one for one in ref.battle.clocks if one is not clock]))
        ref.tell(ClockSet(ref.battle.watching(clock), clock, False))
        ref.review()


class TickClock(Command, frozen=True, kw_only=True, tag="TickClock"):
    """Fill boxes of a clock or, with fewer than none, rub them out."""

    name: Name
    boxes: int = 1

    def apply(self, ref: Referee[Battle]) -> None:
        clock = _clock(ref.battle, self.name)
        if not (clock.left if self.boxes > 0 else self.boxes and clock.filled):
            raise Illegal(f"That would leave “{clock.name}” as it is.")
        fill_clock(ref, clock, self.boxes, by_gm=True)


def _clock(battle: Battle, name: str) -> Clock:
    if (clock := battle.clock(name)) is None:
        raise Illegal("There is no such clock.")
    return clock


class SetNotes(Command, frozen=True, kw_only=True, tag="SetNotes"):
    """Write the GM's notes on a ship, on a place or, with neither, on the encounter."""

    after_the_end = True

    text: Text
    place: Text = ""

    def apply(self, ref: Referee[Battle]) -> None:
        battle, about = ref.battle, self.place
        if self.ship:
            ship = replace(battle.require_ship(self.ship), notes=self.text)
            about = ship.name
            if ship.id in battle.reserves:
                ref.set(reserves={**battle.reserves, ship.id: ship})
            else:
                ref.put(ship)
        elif about and about not in battle.place_names():
            raise Illegal("There is no such place.")
        else:
            notes = {**battle.notes, about: self.text}
            ref.set(notes={key: text for key, text in notes.items() if text})
        ref.tell(Noted(GM_ONLY, about))
