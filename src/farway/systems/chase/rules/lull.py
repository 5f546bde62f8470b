"""Whether a chase is getting anywhere, and if not, why not (G16)."""

from typing import Final

from msgspec.structs import replace

from farway.engine import GM, Seat, among
from farway.engine.lull import Deadlock, Headway
from farway.systems.chase.rules.ending import boards
from farway.systems.chase.rules.gunnery import band_between
from farway.systems.chase.rules.reach import PATIENCE, best_band, can_beat, damage_by_band
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import UNLIMITED, ChaseShip

_OUT: Final = 10_000
"""A ship that has left counts for more deeds than any harm to it."""
_BUSY: Final = Headway(0, (), busy=True)


def headway(battle: Chase, seat: Seat) -> Headway:
    """A side counts only what it sees, and takes no comfort from time passing."""
    if _will_come_to_a_head(battle) if seat is GM else not battle.sides[seat].goal.attacks:
        return _BUSY
    ships = [ship for ship in battle.ships.values() if among(seat, ship.seen_by)]
    deeds = sum([ship.hull - ship.vitality + ship.patched + ship.lamed for ship in ships])
    deeds += sum([_OUT for ship in ships if not ship.in_play])
    deeds += sum([clock.filled for clock in battle.clocks if among(seat, battle.watching(clock))])
    own = [ship for ship in ships if ship.racing and seat in (GM, ship.side)]
    return Headway(deeds, tuple([gap for ship in own for gap in _gaps(battle, ship)]))


def _will_come_to_a_head(battle: Chase) -> bool:
    """Say whether time or the dice may yet decide the chase, however dull the last turn was."""
    ships = battle.fighting()
    return (
        any(ship.limits != UNLIMITED for ship in ships)
        or any(boards(battle, ship) for ship in ships if ship.role == "hunter")
        or any(side.goal.kind == "survive" for side in battle.sides)
        or any(ship.arrives for ship in battle.reserves.values())
        or any(hazard.turn > battle.exchange for hazard in battle.hazards)
        or any(
            clock.left and clock.then and (not clock.ship or clock.ship in [s.id for s in ships])
            for clock in battle.clocks
        )
        or any(_is_under_telling_fire(battle, ship) for ship in ships)
    )


def _is_under_telling_fire(battle: Chase, ship: ChaseShip) -> bool:
    evasion = battle.evasion_of(ship)
    damage = [
        damage_by_band(battle, enemy, ship, evasion).get(band_between(battle, enemy, ship), 0)
        for enemy in battle.enemies(ship)
    ]
    return PATIENCE * sum(damage) >= ship.vitality


def _gaps(battle: Chase, ship: ChaseShip) -> list[float]:
    """List how far a ship is from each way in which it could end the chase."""
    goal, gaps = battle.sides[ship.side].goal, list[float]()
    enemies = [enemy for enemy in battle.enemies(ship) if among(ship.side, enemy.seen_by)]
    if ship.safety and (ship.role == "quarry" or goal.kind == "escape"):
        gaps.append(ship.safety - ship.progress)
    if ship.role == "quarry":
        gaps += [-enemy.range for enemy in enemies]
    if goal.kind == "board":
        gaps.append(ship.range)
    elif goal.attacks:
        beatable = [enemy for enemy in enemies if can_beat(battle, [ship], enemy)]
        gaps += [_off_range(battle, ship, enemy) for enemy in beatable]
    return gaps


def _off_range(battle: Chase, ship: ChaseShip, enemy: ChaseShip) -> int:
    band, distance = best_band(battle, ship, enemy), max(ship.range, enemy.range)
    return max(0, band.low - distance, distance - band.high)


def deadlock(battle: Chase) -> Deadlock:
    """Fuel is never the reason, as a ship that runs out of it leaves the chase."""

    def reloaded(ship: ChaseShip) -> ChaseShip:
        return replace(ship, weapons=tuple(replace(gun, ammo=None) for gun in ship.weapons))

    ships = battle.fighting()
    if any(can_beat(battle, battle.enemies(ship), ship) for ship in ships):
        return "outrun"
    dry = any(can_beat(battle, map(reloaded, battle.enemies(ship)), ship) for ship in ships)
    return "ammo" if dry else "harmless"
