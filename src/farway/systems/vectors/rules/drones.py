"""Launching decoys and sensor drones, and losing them (V12)."""

from math import dist
from typing import Any, Final

from msgspec.structs import replace

from farway.engine import NOBODY, Dice, Referee, Step
from farway.engine.piece import TEXT_LIMIT
from farway.systems.fate.rules.kinds import Action, Actor
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.vectors.geometry import HAIR
from farway.systems.vectors.rules.events import DroneLaunched, DroneLost
from farway.systems.vectors.rules.ruse import stripped, unmask
from farway.systems.vectors.rules.sensors import detect
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import DETAILS, DroneKind, VectorShip

COIN: Final = Dice(1, 0, 1)


DECOY: Final = ActionChoice("drone", kind="decoy")
SENSOR: Final = ActionChoice("drone", kind="sensor")


class LaunchDrone(Action):
    act = "drone"
    rule = "V12"
    skill = None

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        ship = actor.ship
        found: list[ActionChoice] = [SENSOR] if ship.sensor_drones else []
        if ship.decoys and not why_no_decoy(actor.battle, ship):
            found.insert(0, DECOY)
        return found

    def ends_silence(self, choice: ActionChoice) -> bool:
        return True

    def take(self, ref: Referee[Any], ship: VectorShip, crew: int, choice: ActionChoice) -> None:
        if choice == DECOY:
            ref.put(replace(ship, decoys=ship.decoys - 1))
            ref.then(SplitContact(ship.id))
            return
        ship = replace(ship, sensor_drones=ship.sensor_drones - 1)
        drone = stripped(ref.battle, _drone(ref, ship, "sensor"))
        drone = replace(drone, sensors=ship.sensors, trail=(), move=None, seen_by=0, contacts=())
        drone = ref.sighted(replace(drone, shown=(), learned=()), 1 << ship.side)
        ref.put(ship)
        ref.put(drone)
        ref.tell(DroneLaunched(ship.sheet_seen_by(), ship, (ship, drone)))
        detect(ref)


def why_no_decoy(battle: VectorBattle, ship: VectorShip) -> str:
    if ship.fixed or any(one.part_of == ship.name for one in battle.ships.values()):
        return "No decoy could pass for it"
    if ship.dock:
        return "Not while docked"
    for other in battle.afloat():
        seen = battle.hostile(ship.side, other.side) and other.seen_by >> ship.side & 1
        if seen and dist(ship.position, other.position) <= battle.numbers.close + HAIR:
            return "An enemy is near enough to see through it"
    return ""


def _drone(ref: Referee[VectorBattle], ship: VectorShip, kind: DroneKind) -> VectorShip:
    """A copy of the ship, with a drone's engine."""
    numbers, noun = ref.battle.numbers, " decoy" if kind == "decoy" else " probe"
    return replace(
        ship,
        id=ref.new_id(),
        name=ship.name[: TEXT_LIMIT - len(noun)] + noun,
        drone=kind,
        launcher=ship.id,
        thrust=numbers.drone_thrust,
        delta_v=numbers.drone_delta_v,
        tank=numbers.drone_delta_v,
        decoys=0,
        sensor_drones=0,
        dock=None,
        grapple=None,
        boarders=None,
        fixes=ship.fixes if kind == "decoy" else (),
    )


class SplitContact(Step, frozen=True, tag="split_contact"):
    """A hidden coin settles which twin comes first, in all that enemies see."""

    ship: int

    def run(self, ref: Referee[VectorBattle]) -> None:
        if ref.battle.ships[self.ship].in_play:
            ref.roll(self, None, self.ship, "decoy", COIN)

    def rolled(self, ref: Referee[VectorBattle], faces: tuple[int, ...]) -> None:
        old = ref.battle.ships[self.ship]
        decoy = _drone(ref, old, "decoy")
        own_id = tuple(
            [one if side == old.side else NOBODY for side, one in enumerate(old.contacts)]
        )
        shown = tuple(
            [one if side == old.side else min(one, DETAILS) for side, one in enumerate(old.shown)]
        )
        twins = [
            replace(old, twin=decoy.id, lot=faces[0], contacts=own_id),
            replace(decoy, twin=old.id, lot=1 - faces[0], contacts=(), guise=old.name),
        ]
        first, second = [
            ref.sighted(replace(twin, shown=shown, doubled_for=old.seen_by), old.seen_by, False)
            for twin in sorted(twins, key=lambda twin: twin.lot)
        ]
        # Whatever pointed at the old contact now points at the first of the two, real or not.
        ordnance = {
            key: replace(
                one,
                target=first.id if one.target == old.id else one.target,
                launcher=first.id if one.launcher == old.id else one.launcher,
            )
            for key, one in ref.battle.ordnance.items()
        }
        marks = [replace(m, ship=first.id) if m.ship == old.id else m for m in ref.battle.marks]
        ships = {**ref.battle.ships, first.id: first, second.id: second}
        for key, one in ships.items():
            again = {
                slot: replace(last, target=first.id) if last.target == old.id else last
                for slot, last in one.last_orders.items()
            }
            ships[key] = replace(one, last_orders=again)
        ref.set(ships=ships, ordnance=ordnance, marks=tuple(marks))
        ref.tell(DroneLaunched(old.seen_by, old, (ships[old.id], ships[decoy.id])))
        detect(ref)


def wreck(ref: Referee[VectorBattle], drone_id: int) -> None:
    drone = ref.battle.ships[drone_id]
    ref.tell(DroneLost(drone.seen_by, drone))
    ref.put(replace(drone, status="taken_out"))
    ref.review()


def review_drones(ref: Referee[VectorBattle]) -> None:
    """A ruse needs both twins, and a drone needs a ship of its side to fly it."""
    battle = ref.battle
    flying = {ship.side for ship in battle.fighting()}
    for ship in battle.ships.values():
        if ship.twin and not ship.in_play:
            unmask(ref, ship.id, "gone")
    for drone in ref.battle.ships.values():
        if drone.drone and drone.in_play and drone.side not in flying:
            ref.put(replace(drone, status="withdrawn"))
