"""Looking for an enemy that is not in sight."""

from typing import Final

from farway.systems.vectors.captains.posts import drawing_up
from farway.systems.vectors.geometry import sized
from farway.systems.vectors.rules.flight import Flight, way_round
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.navigation import solids
from farway.systems.vectors.rules.orbits import to_orbit
from farway.systems.vectors.rules.plots import flight_of, presumed
from farway.systems.vectors.rules.terrain import blocker, buried_in
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place, VectorShip

_STALE: Final = 8
"""Exchanges after which a ship that had somewhere to hide will hardly have coasted on."""
_LOOK: Final = 14
"""Exchanges given to each hiding place."""
_LOW: Final = 6.0
_SHARE: Final = 0.7
"""Of its fuel, the most that a hunter plans to spend on one lead."""
_CRUISE: Final = 2.0
"""The speed at which it goes round a body."""


def hideouts(battle: VectorBattle) -> list[Place]:
    return [place for place in battle.places if place.solid or place.cover]


def hunt(
    battle: VectorBattle, ship: VectorShip, shunned: Places = ()
) -> tuple[complex, str] | None:
    """A burn and its reason, or None if there is nowhere to look."""
    flight, close = flight_of(battle, ship), battle.numbers.close

    def toward_it(lead: Flight, within: float) -> complex:
        return drawing_up(battle, ship, lead, within, shunned, _SHARE)

    marks, hides = [mark for mark in battle.marks if mark.observer == ship.side], hideouts(battle)
    last = presumed(battle, marks[-1]) if marks else None
    if last:
        hidden = blocker(battle.places, flight.position, last.position)
        worth_a_look = hidden or abs(last.position - flight.position) > close
        fresh = battle.exchange - marks[-1].exchange <= _STALE
        if not hides or (fresh and worth_a_look and not buried_in(battle.places, last.position)):
            return toward_it(last, close / 2 if hidden else close), "Go and find them."
    for side in range(len(battle.sides)):
        if battle.hostile(ship.side, side) and (goal := battle.goal_place(side)):
            within = close + goal.radius * goal.solid
            if goal.solid and abs(goal.center - flight.position) <= 2 * within:
                return _round_the_back(flight, goal, shunned), f"They may be behind {goal.name}."
            return toward_it(Flight((), goal.center, 0j), within), "Go and find them."
    if not hides:
        return None
    since = battle.exchange - (marks[-1].exchange if marks else 0)
    near = complex(*marks[-1].position) if marks else 0j
    hides.sort(key=lambda one: abs(one.center - near) - one.radius if marks else not one.solid)
    place = hides[since // _LOOK % len(hides)]
    if place.solid:
        return _round_the_back(flight, place, shunned), f"They may be behind {place.name}."
    return toward_it(Flight((), place.center, 0j), close / 2), f"They may be in {place.name}."


def _round_the_back(flight: Flight, body: Place, shunned: Places) -> complex:
    """On round a body, the way that it is already going. Short of fuel, it lets gravity do that."""
    r = flight.position - body.center
    wide = 2 * body.radius + 1
    if body.gravity and flight.fuel < _LOW and abs(r) < 2 * wide:
        return to_orbit(flight, body) or 0j
    ahead = 1j if (flight.velocity / r).imag > 0 else -1j
    way = way_round(flight, body.center + sized(r * ahead, wide), solids(flight.places) + shunned)[
        0
    ]
    speed = min(max(abs(flight.velocity), _CRUISE), _CRUISE + abs(r) / wide / 2, flight.fuel / 2)
    burn = sized(way, speed) - flight.velocity
    return burn if abs(burn) > _CRUISE / 4 else 0j
