"""Firing solutions, and missiles and torpedoes that home (V9)."""

from collections.abc import Hashable
from typing import Literal

from msgspec.structs import replace

from farway.engine import Part, Referee, only
from farway.systems.fate.rules.attack import Firing, shots, spend_ammo
from farway.systems.fate.rules.events import Launched
from farway.systems.fate.rules.hazards import MeetHazard
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Actor
from farway.systems.fate.rules.ordnance import put_ordnance, remove_ordnance
from farway.systems.fate.rules.sums import aim
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.vectors.geometry import HAIR, entry, point, relative
from farway.systems.vectors.rules.events import Incoming
from farway.systems.vectors.rules.flight import Flight
from farway.systems.vectors.rules.navigation import homing
from farway.systems.vectors.rules.terrain import crash_on, hazards_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import VectorNumbers
from farway.systems.vectors.state.pieces import Move, Place, VectorOrdnance, VectorShip, trailed


def motor(numbers: VectorNumbers, kind: str) -> tuple[float, int]:
    """Its thrust and its endurance."""
    if kind == "missile":
        return numbers.missile_thrust, numbers.missile_endurance
    return numbers.torpedo_thrust, numbers.torpedo_endurance


def loaded(battle: VectorBattle, ship: VectorShip, choice: ActionChoice) -> VectorOrdnance:
    """The ordnance that a launch would send, as yet with no id and no attack."""
    weapon = ship.weapons[choice.weapon]
    return VectorOrdnance(
        id=0,
        side=ship.side,
        name=weapon.kind.capitalize(),
        weapon=weapon,
        launcher=ship.id,
        target=choice.target,
        size=ship.size,
        craft=ship.craft,
        attack=(),
        position=ship.position,
        velocity=ship.velocity,
        endurance=motor(battle.numbers, weapon.kind)[1],
    )


class FiringSolution(Firing):
    act = "launch"
    rule = "V9"

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        return shots(actor, self.act, ordnance=True)

    def contest(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice
    ) -> Contest:
        weapon, target = ship.weapons[choice.weapon], battle.ships[choice.target]
        difficulty = rules_of(battle).difficulty(battle, ship, weapon, target)
        return Contest(
            choice,
            (aim(battle, ship, crew, choice.weapon, target),),
            battle.team(ship.side),
            difficulty,
        )

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        # A higher total is better too, but that invoke can wait until the ordnance arrives.
        return contest.shifts(totals) >= 0

    def finish(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        if contest.shifts() < 0:
            return
        battle, solution = ref.battle, contest.actor
        ship, target = battle.ships[solution.ship], battle.ships[contest.choice.target]
        attack = (*solution.parts, Part("Firing solution's dice", sum(solution.dice or ()), "V9"))
        ordnance = replace(
            loaded(battle, ship, contest.choice),
            id=ref.new_id(),
            gunner=solution.crew,
            attack=attack,
        )
        ordnance = ref.sighted(ordnance, only(ship.side), announce=False)
        put_ordnance(ref, ordnance)
        spend_ammo(ref, ship.id, contest.choice.weapon)
        ref.tell(Launched(ordnance.seen_by, ship, ordnance, target, None))


def show_launches(ref: Referee[VectorBattle]) -> None:
    """Let every side see all ordnance.

    This waits for the exchange to end. Otherwise it would pay to act last, as only the later ship
    could brace for what strikes in the next move.
    """
    everyone, ships = (1 << len(ref.battle.sides)) - 1, ref.battle.ships
    for shot in ref.battle.ordnance.values():
        if unaware := everyone & ~shot.seen_by:
            put_ordnance(ref, seen := ref.sighted(shot, everyone, announce=False))
            if launcher := ships.get(shot.launcher):  # A captain's guess at the battle may lack it.
                ref.tell(Incoming(unaware, launcher, seen, ships[shot.target]))


def homed(battle: VectorBattle, ordnance: VectorOrdnance, target: VectorShip) -> VectorOrdnance:
    """Ordnance after one move, given a target that has just made its own."""
    assert target.move
    thrust = motor(battle.numbers, ordnance.weapon.kind)[0]
    flight = Flight(battle.places, complex(*ordnance.position), complex(*ordnance.velocity), thrust)
    # Steering for a ship that its side has lost would point that ship out.
    in_sight = target.seen_by >> ordnance.side & 1
    aim = (target.move.path(), complex(*target.velocity)) if in_sight else None
    burn = homing(flight, aim, ordnance.endurance, battle.numbers.proximity)
    path, velocity = flight.move(burn)
    move = Move.of(path)
    trail, tracked = trailed(ordnance)
    return replace(
        ordnance,
        position=move.end,
        velocity=point(velocity),
        burn=point(burn),
        move=move,
        trail=trail,
        tracked=tracked,
        endurance=ordnance.endurance - 1,
    )


def journey(
    battle: VectorBattle, ordnance: VectorOrdnance, target: VectorShip
) -> tuple[Literal["arrives", "flies"] | Place, float]:
    """How its last move ended, which may be on a solid body, and at what time in that move."""
    assert ordnance.move and target.move
    path = ordnance.move.path()
    arrival = entry(relative(path, target.move.path()), 0j, battle.numbers.proximity + HAIR)
    crash = crash_on(battle.places, path)
    if arrival is not None and not (crash and crash.time < arrival):
        return "arrives", arrival
    return (crash.body, crash.time) if crash else ("flies", 1.0)


def fly_ordnance(ref: Referee[VectorBattle]) -> None:
    battle = ref.battle
    flying, crashes, rolls = {}, {}, []
    for key, one in battle.ordnance.items():
        if one.due is None:
            target = battle.ships[one.target]
            one = homed(battle, one, target)
            assert one.move
            end, time = journey(battle, one, target)
            rolls += [MeetHazard(key, *met) for met in hazards_on(battle, one.move.path(), time)]
            if end == "arrives":
                one = replace(one, due=battle.exchange)
            elif isinstance(end, Place):
                crashes[key] = end.name
        flying[key] = one
    ref.set(ordnance=flying)
    for key, one in flying.items():
        if key in crashes:
            remove_ordnance(ref, one, "crash", crashes[key])
        elif not battle.ships[one.target].passes_for_ship:
            remove_ordnance(ref, one, "lost")
        elif one.due is None and not one.endurance:
            remove_ordnance(ref, one, "spent")
    ref.then(*rolls)
