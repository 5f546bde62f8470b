"""A ship as far as steering goes, and keeping it off solid bodies (T3, T4)."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator
from math import inf, sqrt, tau
from typing import Final

from msgspec import Struct

from farway.systems.vectors.geometry import HAIR, Path, capped, entry, sized
from farway.systems.vectors.rules.motion import Places, advance, pull
from farway.systems.vectors.rules.terrain import crash_on
from farway.systems.vectors.state.pieces import Place

BERTH: Final = 0.4
"""How far above a surface a course is laid."""
_LOOKAHEAD: Final = 32
"""Exchanges for which a ship with nothing to spare must be seen to stay clear."""
_RESERVE: Final = 1.5
"""The delta-v with which the little that is not foreseen can be put right."""
_COMPASS: Final = tuple(rect(1, tau * point / 16) for point in range(16))


class Flight(Struct, frozen=True, gc=False):
    places: Places
    position: complex
    velocity: complex
    thrust: float = 0.0
    fuel: float = inf

    @property
    def most_burn(self) -> float:
        return max(min(self.thrust, self.fuel), 0)

    def move(self, burn: complex = 0j) -> tuple[Path, complex]:
        return advance(self.places, self.position, self.velocity, burn)

    def step(self, burn: complex = 0j) -> tuple[Path, Flight]:
        """The path of a move, and the flight after it."""
        path, velocity = advance(self.places, self.position, self.velocity, burn)
        return path, Flight(self.places, path[-1], velocity, self.thrust, self.fuel - abs(burn))

    def after(self, burn: complex = 0j) -> Flight:
        return self.step(burn)[1]


def swerve(body: Place, position: complex, velocity: complex, berth: float = BERTH) -> complex:
    """A small change of velocity after which a coast clears one body, if no other pulls on it.

    With `up` and `across` the parts of a velocity, energy and angular momentum put the lowest point
    of the path at `low` or above just when across² × spread ≥ up² + climb.
    """
    r = position - body.center
    far = abs(r)
    if far <= HAIR:
        return 0j
    low, outward = min(body.radius + berth, (body.radius + 3 * far) / 4), r / far
    local = velocity / outward
    up, across = local.real, local.imag
    if far <= low or (up >= 0 and abs(velocity) ** 2 * far >= 2 * body.mass):
        return 0j  # It is not coming back.
    spread, climb = (far / low) ** 2 - 1, 2 * body.mass * (1 / low - 1 / far)
    needed = sqrt((up * up + climb) / spread)
    if abs(across) >= needed:
        return 0j
    # Square to the edge of the safe velocities, and then exactly onto it.
    slope = up / (spread * needed)
    eased = up - slope * (needed - abs(across)) / (1 + slope * slope)
    needed = sqrt((eased * eased + climb) / spread) * (1 + 1e-6)
    return (complex(eased, needed if across > 0 else -needed) - local) * outward


def _threats(flight: Flight) -> list[tuple[float, complex]]:
    """For each solid body, roughly how soon a ship could hit it, and the swerve that it needs."""
    found, position, velocity = [], flight.position, flight.velocity
    falling = sum([abs(pull(place, position)) for place in flight.places if place.gravity])
    for body in flight.places:
        if body.solid:
            r = body.center - position
            gap = max(abs(r) - body.radius, HAIR)
            closing = max((velocity / r).real * abs(r), 0) if r else 0
            soon = gap / (closing + sqrt(falling * gap) + HAIR)
            found.append((soon, swerve(body, position, velocity)))
    return found


def _evasion(flight: Flight, threats: list[tuple[float, complex]]) -> complex:
    """The burn of a ship that thinks only of the body that it would hit first."""
    soonest, burn = inf, 0j
    for soon, change in threats:
        if change and soon < soonest:
            soonest, burn = soon, change
    return capped(burn, flight.most_burn)


def _at_ease(flight: Flight, threats: list[tuple[float, complex]], waited: int) -> bool:
    """Whether it plainly has the time, the thrust and the fuel for whatever lies ahead."""
    needed = 0.0
    for soon, change in threats:
        if change or waited < 2:
            if soon < 2.5 or abs(change) > 0.3 * flight.thrust * (soon - 2):
                return False
            needed += abs(change)
    return flight.thrust >= 0.5 and flight.fuel >= 1.5 * needed + _RESERVE


def _lasts(flight: Flight, burn: complex) -> float:
    """For how many exchanges it stays clear if it makes this burn, and then looks to its safety."""
    for exchange in range(_LOOKAHEAD):
        path, flight = flight.step(burn)
        if crash := crash_on(flight.places, path):
            return exchange + crash.time
        if _at_ease(flight, threats := _threats(flight), exchange):
            break
        burn = _evasion(flight, threats)
    return inf


def drifts(flight: Flight, burn: complex, exchanges: int = _LOOKAHEAD) -> float:
    """For how many exchanges it stays clear if it makes this burn and no other, up to so many."""
    for exchange in range(exchanges):
        path, flight = flight.step(burn)
        if crash := crash_on(flight.places, path):
            return exchange + crash.time
        burn = 0j
    return inf


def _other_burns(flight: Flight, wanted: complex) -> Iterator[complex]:
    """Those most like the one that was wanted come first."""
    most, position = flight.most_burn, flight.position
    mended = [
        capped(wanted + change * share, most)
        for body in flight.places
        if body.solid and (change := swerve(body, position, flight.velocity + wanted))
        for share in (1, 1.5)
    ]
    plain = _evasion(flight, _threats(flight))
    yield from sorted([*mended, (wanted + plain) / 2, plain, 0j], key=lambda one: abs(one - wanted))
    ring = [way * most * share for way in _COMPASS for share in (1, 0.5)]
    yield from sorted(ring, key=lambda one: abs(one - wanted))


def safe_burn(flight: Flight, wanted: complex) -> complex:
    """That burn if it leaves a way to miss every solid body, or else the nearest that does.

    If none does, it is the one that puts the crash off longest.
    """
    wanted = capped(wanted, flight.most_burn)
    if not any(place.solid for place in flight.places) or not flight.most_burn:
        return wanted
    best, longest = wanted, _lasts(flight, wanted)
    if longest == inf or drifts(flight, wanted) == inf:
        return wanted
    for burn in _other_burns(flight, wanted):
        if (lasts := _lasts(flight, burn)) == inf or drifts(flight, burn) == inf:
            return burn
        if lasts > longest:
            best, longest = burn, lasts
    return best


def has_a_way_out(flight: Flight) -> bool:
    if not any(place.solid for place in flight.places):
        return True
    burn = safe_burn(flight, 0j)
    return _lasts(flight, burn) == inf or drifts(flight, burn) == inf


def way_round(flight: Flight, to: complex, obstacles: Places) -> tuple[complex, Place | None]:
    """The first obstacle on the straight way to a spot, and an arrow as long as the way round it.

    The arrow points past the obstacle's edge, on the side that the ship is already making for.
    """
    here, first, soonest = flight.position, None, inf
    for place in obstacles:
        time = entry((here, to), place.center, place.radius)
        if time is not None and 0 < time < soonest and abs(to - place.center) > place.radius:
            first, soonest = place, time
    if first is None:
        return to - here, None
    r, beyond = first.center - here, to - first.center
    wide = min(first.radius + 2 * BERTH, abs(r))
    lean = sized(to - here, 1) + flight.velocity
    side = 1 if (lean / r).imag >= 0 else -1
    edge = r * complex(sqrt(max(abs(r) ** 2 - wide * wide, 0)), side * wide)
    return sized(edge, abs(r) + abs(beyond)), first
