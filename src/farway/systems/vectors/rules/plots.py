"""One-tap plots, and the burn that each calls for now.

They assume that other ships coast, and use only what the ship's side can see.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import dist
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import NOBODY, Choice
from farway.systems.vectors.geometry import (
    HAIR,
    ZERO,
    Path,
    Point,
    capped,
    closest,
    point,
    relative,
    sized,
)
from farway.systems.vectors.rules.flight import BERTH, Flight, safe_burn, way_round
from farway.systems.vectors.rules.leaving import reaches
from farway.systems.vectors.rules.motion import Places, coast, has_gravity, pull
from farway.systems.vectors.rules.navigation import Law, Quarry, navigate, solids
from farway.systems.vectors.rules.orbits import has_rounded, in_orbit, to_orbit, to_sling
from farway.systems.vectors.rules.reading import band
from farway.systems.vectors.rules.steering import fly_by, rendezvous
from farway.systems.vectors.rules.terrain import blocker
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import CLOSE, LONG, MEDIUM, VectorNumbers
from farway.systems.vectors.state.pieces import Mark, Place, VectorShip


class Plot(Choice, frozen=True):
    band: int = 0
    """The one to hold."""
    place: int = 0
    """The index of the one to make for, which a slingshot with no `target` does too."""
    body: int = 0
    """The index of the place to orbit, to take cover at, or to slingshot round."""


COAST: Final = Plot("coast")
BRAKE: Final = Plot("brake")
FLEE: Final = Plot("flee")
_MARGIN: Final = 0.9
"""Plots aim this far inside a limit, so that a small correction cannot spoil them."""
_BY_A_BODY: Final = ("orbit", "take_cover", "slingshot")
_SHELTER: Final = 1.5
"""How far above its surface a ship hides behind a body."""


class Aim(Struct, frozen=True, gc=False):
    """A plot with all that it needs to know, so that its burns can be remembered."""

    act: str
    others: tuple[Flight, ...] = ()
    band: int = 0
    place: Place | None = None
    body: Place | None = None
    shunned: Places = ()
    """Places to go round, besides the solid ones."""


def plots_for(battle: VectorBattle, ship: VectorShip) -> tuple[Plot, ...]:
    """Coasting first. Only the nearest enemy is listed: `plots_on` serves for any other."""
    enemies = battle.enemies(ship.side)
    if len(enemies) > 1:
        enemies = [min(enemies, key=lambda enemy: dist(enemy.position, ship.position))]
    places, foe = battle.places, enemies[0].id if enemies else NOBODY
    wells = [index for index, place in enumerate(places) if place.gravity]
    here = complex(*ship.position)
    well = max(wells, key=lambda index: abs(pull(places[index], here))) if wells else None
    hunted = bool(foe) or any(mark.observer == ship.side for mark in battle.marks)
    return _plots(places, ship.velocity != ZERO, foe, hunted, well, battle.goal_place(ship.side))


@lru_cache(maxsize=1024)
def _plots(
    places: Places, moving: bool, foe: int, hunted: bool, well: int | None, goal: Place | None
) -> tuple[Plot, ...]:
    """`well` is the place that pulls hardest, which is the one to slingshot round."""
    found = [COAST, BRAKE] if moving or well is not None else [COAST]
    # Making for a solid body is a crash, unless it ends the ship's fight.
    bound = [index for index, place in enumerate(places) if not place.solid or place == goal]
    found += [Plot("make_for", place=index) for index in bound]
    found += [*plots_on(foe), FLEE] if foe else []
    for index, place in enumerate(places):
        found += [Plot("orbit", body=index)] * bool(place.gravity)
        found += [Plot("take_cover", body=index)] * bool(hunted if place.solid else place.cover)
    if well is not None:
        found += [Plot("slingshot", place=index, body=well) for index in bound if index != well]
        found += [Plot("slingshot", foe, body=well)] * bool(foe)
    return tuple(found)


@lru_cache(maxsize=1024)
def plots_on(target: int) -> tuple[Plot, ...]:
    holds = [Plot("hold_range", target, at) for at in (CLOSE, MEDIUM, LONG)]
    return Plot("intercept", target), Plot("match_course", target), *holds


def burn_for(battle: VectorBattle, ship: VectorShip, plot: Plot) -> Point:
    """This exchange's burn. A plot that cannot be done gets the nearest thing to it."""
    if plot.act == "coast":
        return ZERO
    flight, aim = flight_of(battle, ship), aim_of(battle, ship, plot)
    burn = steer(battle.numbers, flight, aim)
    if burn is None:
        drift = aim.others[0].velocity if aim.others else 0j
        burn = safe_burn(flight, drift - flight.velocity)
    return point(burn)


def first_burn(
    battle: VectorBattle, ship: VectorShip, plot: Plot, fuel: float, shunned: Places = ()
) -> complex | None:
    """This exchange's burn on so much fuel, or None if that is too little for the plot."""
    aim = aim_of(battle, ship, plot)
    aim = replace(aim, shunned=shunned) if shunned else aim
    burn = _wish(battle.numbers, replace(flight_of(battle, ship), fuel=fuel), aim)
    return burn and capped(burn, min(ship.usable_thrust(), fuel))


def flight_of(battle: VectorBattle, ship: VectorShip) -> Flight:
    thrust = ship.usable_thrust()
    if ship.drone and ship.twin:
        # A decoy that outruns its ship fools nobody.
        thrust = min(thrust, battle.ships[ship.twin].usable_thrust())
    position, velocity = complex(*ship.position), complex(*ship.velocity)
    return Flight(battle.places, position, velocity, thrust, ship.delta_v)


def coasting(places: Places, ship: VectorShip) -> Flight:
    return Flight(
        () if ship.is_anchored else places, complex(*ship.position), complex(*ship.velocity)
    )


def presumed(battle: VectorBattle, mark: Mark) -> Flight:
    """Where a lost contact is, if it has coasted since it was last seen."""
    moves = battle.exchange - mark.exchange
    start, velocity = complex(*mark.position), complex(*mark.velocity)
    return Flight(battle.places, *coast(battle.places, start, velocity, moves))


def aim_of(battle: VectorBattle, ship: VectorShip, plot: Plot) -> Aim:
    places = battle.places
    body = places[plot.body] if plot.act in _BY_A_BODY else None
    if plot.act in ("make_for", "slingshot") and not plot.target:
        place = places[plot.place]
        if any(clock.at == place.name and battle.is_for(clock, ship) for clock in battle.clocks):
            place = replace(place, max_speed=battle.numbers.matched)  # It has work to do there.
        return Aim(plot.act, place=place, body=body)
    others: Sequence[VectorShip] = ()
    if plot.target:
        others = [battle.ships[plot.target]]
    elif plot.act in ("flee", "take_cover"):
        others = battle.enemies(ship.side)
    flights = [coasting(places, one) for one in others]
    if plot.act == "take_cover":
        lost = [presumed(battle, mark) for mark in battle.marks if mark.observer == ship.side]
        here = complex(*ship.position)
        flights = sorted(flights or lost, key=lambda one: abs(one.position - here))[:1]
    return Aim(plot.act, tuple(flights), plot.band, body=body)


def steer(numbers: VectorNumbers, flight: Flight, aim: Aim) -> complex | None:
    """This exchange's burn, within the ship's means, or None if the plot cannot be done."""
    if aim.act == "coast" or _holds_unaided(numbers, flight, aim):
        return 0j
    burn = _wish(numbers, flight, aim)
    return None if burn is None else kept_safe(flight, burn, aim.place)


def _holds_unaided(numbers: VectorNumbers, flight: Flight, aim: Aim) -> bool:
    """Return whether a ship has met its aim, and can coast safely and still meet it."""
    if not is_done(numbers, flight, aim):
        return False
    later = replace(aim, others=tuple([other.after() for other in aim.others]))
    return is_done(numbers, flight.after(), later) and not safe_burn(flight, 0j)


def kept_safe(flight: Flight, burn: complex, bound_for: Place | None) -> complex:
    """As `safe_burn`, for a ship that may be meant to come down on a body."""
    if bound_for and bound_for.solid:
        burn = capped(burn, flight.most_burn)
        path, velocity = flight.move(burn)
        if reaches(flight.places, bound_for, path, abs(velocity)):
            return burn
    return safe_burn(flight, burn)


def _still(spot: complex) -> Quarry:
    return (spot, spot), 0j


def _wish(numbers: VectorNumbers, flight: Flight, aim: Aim) -> complex | None:
    """The burn that the plot would like, with no thought of what comes after it."""
    thrust, fuel, body = flight.thrust, max(flight.fuel, 0), aim.body
    obstacles = solids(flight.places) + aim.shunned
    other = aim.others[0] if aim.others else None
    within = numbers.proximity * _MARGIN

    def passing(within: float) -> Law:
        return lambda r, w: fly_by(r, w, thrust, fuel, within)

    def meeting(within: float, speed: float = 0.0) -> Law:
        return lambda r, w: rendezvous(r, w, thrust, fuel, within, speed)

    if body and aim.act == "slingshot":
        to = aim.place.center if aim.place else _ahead(flight, body, aim.others[0])
        # The last of the way, with room to stop in, is flown as any approach is.
        speed = abs(flight.velocity)
        last = 1 + speed * (1.5 + speed / max(2 * thrust, HAIR))
        # A ship will not stay on a conic's end, so it is run down once the body is behind.
        early = abs(to - flight.position) > last and not (other and has_rounded(flight, body, to))
        if early and (burn := to_sling(flight, body, to)) is not None:
            return burn
    if place := aim.place:
        spot, limit = _still(place.center), place.max_speed
        within = place.reach - (1 - _MARGIN) * (2 if place.solid else place.radius)
        if limit is None:
            return navigate(flight, spot, passing(within), obstacles)
        # Under gravity, the speed of a stretch is a little more than was aimed for.
        limit *= _MARGIN if has_gravity(flight.places) else 1
        burn = navigate(flight, spot, meeting(within, limit), obstacles)
        if burn is None:
            return navigate(flight, spot, meeting(place.reach * (1 - 1e-6), limit), obstacles)
        return burn
    if body and aim.act == "orbit":
        return to_orbit(flight, body)
    if body and aim.act == "take_cover":
        post, room = body.center, body.radius * _MARGIN**2
        if body.solid and other:
            post += sized(body.center - other.after().position, body.radius + _SHELTER)
            room = _SHELTER - 2 * BERTH
        return navigate(flight, _still(post), meeting(room), obstacles)
    if aim.act == "brake":
        return navigate(flight, _still(0j), lambda r, w: w if abs(w) <= fuel + HAIR else None, ())
    if aim.act == "flee":
        # Away from all of them, and most of all from the nearest.
        gaps = [flight.position - one.position for one in aim.others]
        away = sum([sized(gap, 1 / (1 + abs(gap))) for gap in gaps])
        if obstacles:
            away = way_round(flight, flight.position + sized(away, numbers.long), obstacles)[0]
        return sized(away, thrust)
    assert other
    if aim.act == "hold_range":
        near, far = numbers.limits()[aim.band - 1 : aim.band + 1]
        room = (far - near) / 2 * _MARGIN
        if obstacles:
            return navigate(flight, _post(flight, other, near, far), meeting(room / 2), obstacles)

        def holding(r: complex, w: complex) -> complex | None:
            post = r - sized(_stop(r, w, thrust), (near + far) / 2)
            return rendezvous(post, w, thrust, fuel, room)

        return navigate(flight, other.move(), holding, ())
    law = meeting(within) if aim.act == "match_course" else passing(within)
    return navigate(flight, other.move(), law, obstacles)


def _stop(r: complex, w: complex, thrust: float) -> complex:
    """Where the aim would be from a ship that braked now. A post is taken on that side of it."""
    return r + w * max(abs(w) / thrust - 1, 0) / 2 if thrust else r


def _post(flight: Flight, other: Flight, near: float, far: float) -> Quarry:
    """A spot that keeps pace with another ship, at this range and with a clear line to it."""
    path, velocity = other.move()
    r, w = other.position - flight.position, other.velocity - flight.velocity
    back = -sized(_stop(r, w, flight.thrust), (near + far) / 2)
    offsets = [back * 1j ** (turn / 4) for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8)]
    clear = (
        one
        for one in offsets
        if not blocker(flight.places, path[-1], path[-1] + one + sized(one, _SHELTER))
    )
    offset = next(clear, back)
    return (path[0] + offset, path[-1] + offset), velocity


def _ahead(flight: Flight, body: Place, other: Flight) -> complex:
    """About where another ship will be when a slingshot gets to it."""
    way = abs(flight.position - body.center) + abs(other.position - body.center)
    exchanges = min(round(way / max(abs(flight.velocity), 2)), 12)
    return coast(flight.places, other.position, other.velocity, exchanges)[0]


def is_done(numbers: VectorNumbers, flight: Flight, aim: Aim, moves: tuple[Path, ...] = ()) -> bool:
    """`moves` are the last of the ship and of each of the aim's others, if any have been made."""
    if aim.place:
        return bool(moves) and reaches(flight.places, aim.place, moves[0], abs(flight.velocity))
    other = aim.others[0] if aim.others else Flight((), 0j, 0j)
    r, w = other.position - flight.position, other.velocity - flight.velocity
    matched = abs(w) <= numbers.matched + HAIR
    if aim.body and aim.act == "orbit":
        return in_orbit(flight, aim.body)
    if aim.body and aim.act == "take_cover":
        if aim.body.solid:
            return blocker((aim.body,), flight.position, other.position) is not None
        return aim.body.holds(point(flight.position)) and abs(flight.velocity) <= numbers.matched
    match aim.act:
        case "brake":
            if has_gravity(flight.places):
                return bool(moves) and abs(w) <= numbers.still
            return abs(w) <= HAIR
        case "intercept" | "slingshot":
            return bool(moves) and closest(relative(*moves)) <= numbers.proximity + HAIR
        case "match_course":
            return matched and abs(r) <= numbers.proximity + HAIR
        case "hold_range":
            in_sight = not blocker(flight.places, flight.position, other.position)
            return matched and in_sight and band(numbers, abs(r)) == aim.band
        case "flee":
            return False  # It ends by breaking off.
        case "coast":
            return bool(moves)
    return True
