"""Whether a Fate fight is getting anywhere, and if not, why not (G16)."""

from collections.abc import Sequence
from typing import Any, Final

from farway.engine import GM, Clock, Seat, among
from farway.engine.lull import FAR, Deadlock, Headway
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.costs import uses_left
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.sums import aim, dodge, stakes_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import ABSORBS, WRECKED
from farway.systems.fate.state.ship import FateShip

_LUCK: Final = 5
"""The shifts that good dice and an edge can add to a shot, about one time in fifteen."""
_OUT: Final = 1000
"""A ship that has left counts for more deeds than any harm to it."""


def loaded_guns(ship: FateShip) -> list[int]:
    """List the weapons that could still do harm."""
    return [
        gun
        for gun, weapon in enumerate(ship.weapons)
        if weapon.ammo != 0
        and weapon.kind != "tractor"
        and ship.damage("weapon", gun) < WRECKED
        and not weapon.harmless
        and uses_left(ship, weapon) != 0
    ]


def can_hurt(battle: FateBattle, ship: FateShip, target: FateShip) -> bool:
    """Whether a lucky shot from one ship would harm another, at a range that suits it."""
    for gun in loaded_guns(ship):
        weapon = ship.weapons[gun]
        attack = aim(battle, ship, ship.gunner(gun), gun, target, is_turn=False).total
        defense = dodge(battle, target, "defend", ship, weapon).total
        if blow(attack + _LUCK - defense, stakes_of(battle, ship, weapon, target)).harm:
            return True
    return False


def headway(battle: FateBattle, seat: Seat) -> Headway:
    """A side counts only what it can make out, and takes no comfort from time passing."""
    deeds, ships = 0, []
    for ship in battle.ships.values():
        if ship.crewed and among(seat, ship.sheet_seen_by()):
            deeds += _deeds(ship)
        if ship.in_play and (ship.crewed if seat is GM else among(seat, ship.seen_by)):
            ships.append(ship)
    sides = range(len(battle.sides)) if seat is GM else (seat,)
    gaps = [_gap(battle, side, ships) for side in sides]
    busy = any(among(seat, shot.seen_by) for shot in battle.ordnance.values())
    for clock in battle.clocks:
        if seat is GM or clock.side == seat:
            deeds += clock.filled
            busy |= seat is GM and not clock.skill and _is_running(battle, clock)
            workers = [ship for ship in ships if battle.is_for(clock, ship)]
            gaps.append(_nearest(battle, workers, [battle.spot_called(clock.at)]))
    if seat is GM:
        busy |= any(side.goal.kind == "survive" for side in battle.sides)
        busy |= any(ship.arrives and ship.takes_turns for ship in battle.roster().values())
        busy |= any(ship.boarders for ship in ships)
    return Headway(deeds, tuple(gaps), busy)


def _is_running(battle: FateBattle, clock: Clock) -> bool:
    ship = battle.ships.get(clock.ship)
    return bool(clock.left and (ship.in_play if ship else not clock.ship))


def _deeds(ship: FateShip) -> int:
    if not ship.takes_turns:
        return _OUT
    lost = (ship.squadron - ship.craft) * (len(ship.stress) + 1)
    taken = sum([aspect.kind in ABSORBS for aspect in ship.aspects])
    return sum(ship.stress) + ship.repairs + taken + lost


def _gap(battle: FateBattle, side: int, ships: Sequence[FateShip]) -> float:
    goal, own = battle.sides[side].goal, [ship for ship in ships if ship.side == side]
    enemies = [ship for ship in ships if battle.hostile(side, ship.side)]
    runners = [ship for ship in own if ship.vip] or own
    if goal.kind == "reach":
        return sum([_nearest(battle, [ship], [battle.spot_called(goal.place)]) for ship in runners])
    if goal.kind == "escape":
        return sum([rules_of(battle).way_out(battle, ship, enemies) for ship in runners])
    named = [ship for ship in enemies if ship.name in goal.targets] if goal.targets else []
    return _nearest(battle, own, named or enemies)


def _nearest(battle: FateBattle, ships: Sequence[FateShip], others: Sequence[Any]) -> float:
    step = rules_of(battle).stride
    gaps = [battle.distance(ship, other) / step for ship in ships for other in others if other]
    return min(gaps, default=FAR)


def deadlock(battle: FateBattle) -> Deadlock:
    """Give the reason that holds for the side which has come nearest to doing harm."""
    ships = battle.fighting()
    pairs = [(a, b) for a in ships for b in ships if battle.hostile(a.side, b.side)]
    armed = [(ship, target) for ship, target in pairs if can_hurt(battle, ship, target)]
    in_range = rules_of(battle).in_range
    firing = any(
        in_range(battle, ship, ship.weapons[gun], target) and among(ship.side, target.seen_by)
        for ship, target in armed
        for gun in loaded_guns(ship)
    )
    if firing or not armed:
        dry = any(weapon.ammo == 0 for ship in ships for weapon in ship.weapons)
        return "ammo" if dry and not firing else "harmless"
    hunters = [ship for ship, _ in armed if not ship.immobile]
    if hunters and all(map(rules_of(battle).is_dry, hunters)):
        return "fuel"
    return "outrun" if any(among(ship.side, target.seen_by) for ship, target in armed) else "lost"
