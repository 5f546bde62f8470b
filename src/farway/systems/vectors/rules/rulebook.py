"""The rules of a vector diagram, as the engine and the shared Fate rules call them."""

from collections.abc import Sequence
from math import dist

from msgspec.structs import replace

from farway.engine import Illegal, Part, Referee
from farway.engine.lull import FAR
from farway.systems.fate.rules.parts import review_parts
from farway.systems.fate.rules.rulebook import FATE_ACTIONS, FateRules
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.options import UNITS_A_BAND
from farway.systems.fate.state.sheet import PILOT, Weapon
from farway.systems.vectors.geometry import HAIR, ZERO
from farway.systems.vectors.rules.difficulty import can_try, difficulty
from farway.systems.vectors.rules.drones import LaunchDrone, review_drones, wreck
from farway.systems.vectors.rules.guessing import filled_in
from farway.systems.vectors.rules.knowledge import known_to
from farway.systems.vectors.rules.leaving import BreakOff, ReachPlaces
from farway.systems.vectors.rules.maneuvers import (
    BoardDocked,
    DockWith,
    MatchCourse,
    Ram,
    Undock,
    alongside,
    cast_off,
    is_being_boarded,
    review_docks,
)
from farway.systems.vectors.rules.movement import CallForBurns
from farway.systems.vectors.rules.ordnance import FiringSolution, show_launches
from farway.systems.vectors.rules.reading import band
from farway.systems.vectors.rules.ruse import unmask
from farway.systems.vectors.rules.sensors import detect
from farway.systems.vectors.rules.stealth import CloseLook, GoSilent, Sweep, can_scan, expire_fixes
from farway.systems.vectors.rules.terrain import buried_in
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import BANDS
from farway.systems.vectors.state.pieces import Body, Place, VectorShip


class VectorRules(FateRules[VectorBattle]):
    actions = (
        FiringSolution(), *FATE_ACTIONS, MatchCourse(), DockWith(), Undock(), Ram(), Sweep(),
        CloseLook(), GoSilent(), LaunchDrone(),
    )  # fmt: skip
    movement = (CallForBurns(),)
    ordnance_rolls = False
    strafes = 0
    stride = 0.75

    can_scan = staticmethod(can_scan)
    detect = staticmethod(detect)
    known_to = staticmethod(known_to)
    filled_in = staticmethod(filled_in)

    def set_up(self, ref: Referee[VectorBattle]) -> None:
        # Own ships first, so that their ids do not depend on what is in sight.
        ships = ref.battle.ships.items()
        ref.set(ships={key: ref.sighted(ship, 1 << ship.side) for key, ship in ships})
        review_parts(ref)
        detect(ref)

    def in_range(self, battle: VectorBattle, ship: Body, weapon: Weapon, target: Body) -> bool:
        return can_try(battle.numbers, ship, weapon, target, battle.places)

    def can_maneuver(self, battle: VectorBattle, ship: Body, target: Body) -> bool:
        return can_try(battle.numbers, ship, "maneuver", target, battle.places)

    def difficulty(
        self, battle: VectorBattle, ship: Body, task: str | Weapon, target: Body
    ) -> tuple[Part, ...] | None:
        return difficulty(battle.numbers, ship, task, target, battle.places)

    def range_word(self, battle: VectorBattle, ship: Body, other: Body) -> str:
        return BANDS[band(battle.numbers, dist(ship.position, other.position))]

    def can_cross(self, battle: VectorBattle, ship: VectorShip, target: VectorShip) -> bool:
        return alongside(battle, ship, target)

    def can_land(self, battle: VectorBattle, ship: VectorShip, carrier: VectorShip) -> bool:
        return alongside(battle, ship, carrier) and not ship.dock

    def within(self, battle: VectorBattle, ship: VectorShip, other: VectorShip, steps: int) -> bool:
        return (
            battle.distance(ship, other) <= max(steps * UNITS_A_BAND, battle.numbers.close) + HAIR
        )

    def way_out(
        self, battle: VectorBattle, ship: VectorShip, enemies: Sequence[VectorShip]
    ) -> float:
        if battle.options.edges == "closed" or not enemies:
            return FAR
        nearest = min(battle.distance(ship, enemy) for enemy in enemies)
        return max(battle.numbers.very_long - nearest, 0) / self.stride

    def is_dry(self, ship: VectorShip) -> bool:
        return ship.delta_v < 1

    def shake_off(self, ref: Referee[VectorBattle], ship: int, by: int) -> None:
        super().shake_off(ref, ship, by)
        held = ref.battle.ships[ship]
        if held.dock and held.dock.partner == by and is_being_boarded(ref.battle, held):
            cast_off(ref, ship)

    def is_held(self, battle: VectorBattle, ship: VectorShip) -> bool:
        return ship.grapple is not None or is_being_boarded(battle, ship)

    def give_away(self, ref: Referee[VectorBattle], ship: int) -> None:
        if ref.battle.ships[ship].twin:
            unmask(ref, ship, "act")
            detect(ref)

    def takes_hit(self, ref: Referee[VectorBattle], ship: int) -> bool:
        """A hit destroys a decoy, and a twin that survives one is plainly the ship."""
        target = ref.battle.ships[ship]
        unmask(ref, ship, "hit")
        if target.drone:
            wreck(ref, ship)
        elif target.twin:
            detect(ref)
        return target.crewed

    def learn_from(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        for roller in contest.rollers:
            if roller.skill in (PILOT, "Evade") and (ship := ref.battle.ships.get(roller.piece)):
                watchers = contest.seen_by & ship.seen_by
                if watchers & ~ship.flown_for and roller.crew == ship.pilot():
                    ref.put(replace(ship, flown_for=ship.flown_for | watchers))

    def destroy(self, ref: Referee[VectorBattle], piece: int) -> None:
        if piece in ref.battle.ships:
            wreck(ref, piece)
        else:
            super().destroy(ref, piece)

    def require_room(self, battle: VectorBattle, place: Place) -> None:
        for ship in (*battle.afloat(), *battle.reserves.values()):
            if buried_in((place,), complex(*ship.position)):
                raise Illegal(f"That would put {ship.name} inside {place.name}, which is solid.")

    def close_exchange(self, ref: Referee[VectorBattle]) -> None:
        expire_fixes(ref)
        show_launches(ref)
        ref.then(ReachPlaces(), BreakOff(), BoardDocked())

    def abandon_exchange(self, ref: Referee[VectorBattle]) -> None:
        ref.set(ships={key: replace(ship, plotted=None) for key, ship in ref.battle.ships.items()})
        super().abandon_exchange(ref)

    def review(self, ref: Referee[VectorBattle]) -> None:
        for ship in ref.battle.ships.values():
            if ship.fixed and not ship.part_of and ship.velocity != ZERO:
                ref.put(ship := replace(ship, velocity=ZERO))
            placed = not ship.move or ship.move.end != ship.position
            placed = placed and not ship.borne_by
            body = placed and ship.in_play and buried_in(ref.battle.places, complex(*ship.position))
            if body:
                raise Illegal(f"That would put {ship.name} inside {body.name}, which is solid.")
            if placed and ship.move:
                # The GM has put it somewhere else, so it passed nothing on the way.
                ref.put(replace(ship, move=None, trail=()))
        review_drones(ref)
        review_docks(ref)
        super().review(ref)
