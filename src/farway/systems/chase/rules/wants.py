"""What a goal may name in a chase, and which of a captain's wants mean anything (G12, G15)."""

from typing import NamedTuple

from msgspec.structs import replace

from farway.engine import Referee, Ship
from farway.engine.side import GoalKind
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.options import AnyRole
from farway.systems.chase.state.ship import ChaseShip


class Entrant(NamedTuple):
    """An entrant holds as much of a ship as a scenario and a battle both know."""

    name: str
    role: AnyRole
    team: int
    armed: bool


Objection = tuple[str, str]
"""A cause and its fix."""


def against_goal(kind: GoalKind, role: AnyRole, enemy: Entrant) -> Objection | None:
    if role == enemy.role == "hunter":
        cause = f'Hunters cannot fight each other, and "{enemy.name}" is one.'
        return cause, "Name the quarry." if kind == "board" else "Name the quarry or an escort."
    if kind == "board" and enemy.role == "escort":
        cause = f'Only the quarry can be caught, and "{enemy.name}" is an escort.'
        return cause, "Board the quarry, or destroy the escort."
    return None


def against_want(ship: Entrant, key: str, value: str, named: Entrant | None) -> Objection | None:
    """`named` is the ship that the value names, if it names one."""
    if key == "nerve":
        if value == "timid" and ship.role == "escort" and not ship.armed:
            cause = "An escort with no weapon decides nothing, so it cannot be timid."
            return cause, "Give it a weapon, or leave its nerve steady."
    elif named is None:
        return None
    elif key == "targets":
        if named.team == ship.team:
            return f'"{value}" is not an enemy.', "Name an enemy's ship."
        if not ship.armed:
            return "A ship with no weapon has no targets.", "Give it a weapon, or no targets."
        return against_goal("destroy", ship.role, named)
    elif ship.role == "quarry":
        return "The quarry guards nobody: its escorts fly with it.", "Let an escort guard it."
    elif named.team != ship.team or named.name == ship.name:
        hunts = ship.role == "hunter"
        whom = "another hunter of its alliance" if hunts else "the quarry or another escort"
        return f'"{ship.name}" cannot guard "{value}" in a chase.', f"Name {whom}."
    elif ship.role == "escort" and not ship.armed:
        return "An escort guards with its weapons, and this has none.", "Give it one."
    return None


def _role(battle: Chase, side: int) -> AnyRole:
    """A ship's own role lags behind a change of sides, until it is reviewed."""
    fleeing = battle.ships[battle.quarry].side
    return "quarry" if side == fleeing else "hunter" if battle.hostile(side, fleeing) else "escort"


def _entrant(battle: Chase, ship: Ship) -> Entrant:
    assert isinstance(ship, ChaseShip)
    return Entrant(ship.name, _role(battle, ship.side), battle.team(ship.side), bool(ship.weapons))


def can_name(battle: Chase, kind: GoalKind, side: int, enemy: Ship) -> bool:
    return not against_goal(kind, _role(battle, side), _entrant(battle, enemy))


def senseless(battle: Chase, ship: Ship, key: str, value: str) -> str:
    named = next((_entrant(battle, s) for s in battle.roster().values() if s.name == value), None)
    return " ".join(against_want(_entrant(battle, ship), key, value, named) or ())


def drop_senseless(ref: Referee[Chase]) -> None:
    """A side's wants may not suit each of its ships, and a change of sides may outdate some."""
    battle = ref.battle
    for ship in battle.ships.values():
        if ship.targets or ship.guards or ship.nerve == "timid":
            targets = [
                name for name in ship.targets if not senseless(battle, ship, "targets", name)
            ]
            guards = "" if senseless(battle, ship, "guards", ship.guards) else ship.guards
            nerve = "steady" if senseless(battle, ship, "nerve", ship.nerve) else ship.nerve
            ref.put(replace(ship, targets=tuple(targets), guards=guards, nerve=nerve))


def means_to_fight(battle: Chase) -> bool:
    """Say whether the quarry's captain would sooner fight than run, as C13's does not."""
    quarry = battle.ships[battle.quarry]
    goal = battle.sides[quarry.side].goal
    return goal.attacks and bool(goal.targets or quarry.targets or quarry.nerve == "fanatic")
