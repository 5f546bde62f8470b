"""What boxes of a track, and a limited use, are worth to a captain (F22, F24)."""

from typing import Final

from farway.engine import total
from farway.systems.fate.captains.worth import INVOKE, SHIELD, toll
from farway.systems.fate.rules.costs import Priced, overflow, uses_left
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import FATE, Tally, Weapon
from farway.systems.fate.state.ship import FateShip
from farway.systems.fate.state.track import Track

_LAST_BOX: Final = 1.5
"""The last box of a track that pays for things. Earlier ones are much cheaper."""
_LAST_USE: Final = 1.2
_HINDRANCE: Final = {
    "attack": 0.6,
    "defend": 0.6,
    "roll": 1.2,
    "weapon": 0.45,
    "armor": 0.45,
    "fly": 0.3,
    "thrust": 0.2,
}
"""About what -1 to each costs an enemy for an exchange."""


def _boxes(battle: FateBattle, ship: FateShip, track: Track, marked: int) -> float:
    """Price having so many boxes of a track marked, against having none."""
    things: tuple[Priced, ...] = (*ship.weapons, *battle.orders)
    pays = any(name == track.name for thing in things for name, _ in thing.costs)
    lasting = range(track.regains + 1, marked + 1)
    worth = pays * sum([_LAST_BOX * (box / track.boxes) ** 2 for box in lasting])
    return worth + track.absorbs * SHIELD * (len(lasting) + 0.5 * (marked - len(lasting)))


def setback(battle: FateBattle, ship: FateShip, marks: Tally, clears: Tally = ()) -> float:
    """Price what marking and clearing these boxes does to a ship. A gain is below 0."""
    after = ship.marking(clears, -1).marking(marks)
    return sum(
        _boxes(battle, ship, now, now.marked) - _boxes(battle, ship, was, was.marked)
        for was, now in zip(ship.tracks, after.tracks, strict=True)
        if was != now
    )


def cost_of(battle: FateBattle, ship: FateShip, thing: Priced) -> float:
    """Price paying for an order or a shot. A use is dearer the fewer are left."""
    cost = setback(battle, ship, thing.costs) + 0.8 * INVOKE * dict(thing.costs).get(FATE, 0)
    if hit := total(overflow(ship, thing.costs)):
        cost += toll(soak_of(battle, ship, [track.name for track in ship.tracks]), hit)
    return cost + (_LAST_USE / left if (left := uses_left(ship, thing)) else 0)


def payload_worth(battle: FateBattle, weapon: Weapon, target: FateShip) -> float:
    """Price what a hit does besides harm."""
    hindered = [-grant.by * _HINDRANCE.get(grant.moves, 0.1) for grant in weapon.on_hit]
    return sum(hindered) + setback(battle, target, weapon.marks)
