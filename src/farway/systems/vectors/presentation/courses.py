"""Where a piece has been, and where a burn would take it and with what upshot."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Final

from msgspec.structs import replace

from farway.engine import total
from farway.presentation.words import count
from farway.systems.fate.presentation.places import getting_through
from farway.systems.fate.presentation.rolls import percent, success
from farway.systems.fate.presentation.words import rung
from farway.systems.fate.rules.hazards import hazard_contest
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.state.contest import Contest
from farway.systems.vectors.geometry import HAIR, Path, Point, along, entry, nearest, point, until
from farway.systems.vectors.presentation.board import Caution, Course, Craft, Leg
from farway.systems.vectors.presentation.words import units
from farway.systems.vectors.rules.foresight import Rehearsal, rehearsals
from farway.systems.vectors.rules.motion import Places, advance, has_gravity, pull
from farway.systems.vectors.rules.terrain import crash_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place, VectorShip

_AHEAD: Final = 3
_AHEAD_OF_BODIES: Final = 6
"""Exchanges for which a course is shown, in empty space and where there is a body to mind."""
_TRIES: Final = 30
_LEAVING: Final = {
    "escaped": "Breaks off from the fight",
    "arrived": "Reaches its goal and leaves",
    "withdrawn": "Its ship leaves the fight",
}


def _leg(places: Places, path: Path) -> Leg:
    """Each straight stretch is bowed by the pull on it, so that the line has no corners."""
    if not has_gravity(places):
        return tuple(map(point, path))
    spots, time = [], 1 / (len(path) - 1)
    for start, end in pairwise(path):
        bow = sum(pull(place, (start + end) / 2) for place in places) * time * time / 2
        spots += [start + (end - start) * at - bow * at * (1 - at) for at in (0, 1 / 3, 2 / 3)]
    between = [(round(spot.real, 3), round(spot.imag, 3)) for spot in spots[1:]]
    return point(path[0]), *between, point(path[-1])


@lru_cache(maxsize=4096)
def retraced(places: Places, start: Point, end: Point) -> tuple[Path, complex] | None:
    """The move that led from one spot to another, and the velocity at its end, if one is found."""
    here, there = complex(*start), complex(*end)
    velocity = there - here
    for _ in range(_TRIES):
        path, after = advance(places, here, velocity, 0j)
        if abs(miss := there - path[-1]) <= HAIR:
            return (*path[:-1], there), after
        velocity += miss
    return None


@lru_cache(maxsize=4096)
def _flown(places: Places, start: Point, end: Point) -> Leg:
    found = retraced(places, start, end)
    return _leg(places, found[0]) if found else (start, end)


def curved(places: Places, craft: Craft) -> Craft:
    """With its wake and its fall, which tell a side nothing that its trail and arrow do not."""
    if not has_gravity(places):
        return craft
    wake = [_flown(places, *move) for move in pairwise((*craft.trail, craft.position))]
    path, _ = advance(places, complex(*craft.position), complex(*craft.velocity), 0j)
    return replace(craft, wake=tuple(wake), fall=_drawn(places, path))


def _drawn(places: Places, path: Path) -> Leg:
    """Return a move's leg, which stops at the surface of any solid body."""
    crash = crash_on(places, path)
    return _leg((), until(path, crash.time)) if crash else _leg(places, path)


def course(battle: VectorBattle, ship: int, burn: Point) -> Course:
    """Return where a burn leads if the ship then coasts. `battle` is `staged`."""
    places = battle.places
    far = any(place.solid or place.gravity for place in places)
    moves = list(islice(rehearsals(battle, ship, burn), _AHEAD_OF_BODIES if far else _AHEAD))
    paths = [_path(move, ship) for move in moves]
    last = moves[-1].closed.ships[ship]
    legs, cautions = [_drawn(places, path) for path in paths], list(_hazards(moves, ship))
    said, struck = upshot(moves[0], ship), None
    if last.status == "taken_out":
        struck, legs[-1] = _struck(places, last), _leg((), paths[-1])
        crash = leaving(moves, ship)
        cautions.insert(0, Caution("crash", last.position, struck.position, "Crash", crash))
        said = list(dict.fromkeys([crash, *said]))
    cautions += _approaches([body for body in places if body.solid and body != struck], paths)
    return Course(ship, tuple(legs), tuple(cautions), ". ".join(said), is_grave(moves, ship))


def _path(move: Rehearsal, ship: int) -> Path:
    made = move.moved.ships[ship].move
    assert made
    return made.path()


def _struck(places: Places, wreck: VectorShip) -> Place:
    spot = complex(*wreck.position)
    solids = [place for place in places if place.solid]
    return min(solids, key=lambda body: abs(spot - body.center) - body.radius)


def when(exchanges: int) -> str:
    return "this exchange" if exchanges == 1 else f"in {exchanges} exchanges"


def leaving(moves: Sequence[Rehearsal], ship: int) -> str:
    """Say how and when a ship leaves the fight in the last of these moves."""
    battle = moves[-1].closed
    gone = battle.ships[ship]
    if gone.status == "taken_out":
        return f"Hits {_struck(battle.places, gone).name} {when(len(moves))}"
    return f"{_LEAVING[gone.status]} {when(len(moves))}" + ", and loses" * loses(moves[-1], ship)


def loses(move: Rehearsal, ship: int) -> bool:
    """Return whether a ship breaks off in this move, and its enemies have then won."""
    gone = move.closed.ships[ship]
    outcome = rules_of(move.closed).outcome(move.closed) if gone.status == "escaped" else None
    winner = outcome.winner if outcome else None
    return winner is not None and move.closed.hostile(gone.side, winner)


def is_grave(moves: Sequence[Rehearsal], ship: int) -> bool:
    """Return whether the moves end in a crash, or the first breaks off against the ship's goal."""
    battle = moves[-1].closed
    last = battle.ships[ship]
    quits = last.status == "escaped" and len(moves) == 1
    wanted = battle.sides[last.side].goal.kind in ("escape", "survive")
    return last.status == "taken_out" or (quits and (not wanted or loses(moves[0], ship)))


def upshot(move: Rehearsal, ship: int) -> list[str]:
    """Say what this exchange's move does to a ship, besides moving it. The gravest is first."""
    was, now = move.before.ships[ship], move.moved.ships[ship]
    said = [getting_through([contest]) for contest in _hazard_rolls(move, ship)]
    if not move.closed.ships[ship].in_play:
        return [leaving([move], ship), *said]
    if was.silent and not now.silent:
        said.append("Ends its silence")
    if was.twin and not now.twin:
        said.append("Gives the decoy away")
    lost = [foe.name for foe in move.before.enemies(was.side) if is_lost(move, foe.id, was.side)]
    if lost:
        said.append(f"Loses sight of {count(len(lost), 'ship') if lost[1:] else lost[0]}")
    return said


def is_lost(move: Rehearsal, ship: int, side: int) -> bool:
    """Return whether a ship is still in the fight after a move, but out of a side's sight."""
    moved = move.moved.ships[ship]
    return moved.in_play and not moved.id_for(side)


def _hazard_rolls(move: Rehearsal, ship: int) -> list[Contest]:
    moved = move.moved.ships[ship]
    met = [hazard for hazard in move.hazards if hazard.piece == ship]
    return [hazard_contest(move.moved, moved, hazard.place, hazard.harder) for hazard in met]


def _hazards(moves: Sequence[Rehearsal], ship: int) -> Iterator[Caution]:
    """Yield the first roll in each hazard."""
    met = set()
    for exchanges, move in enumerate(moves, 1):
        for contest in _hazard_rolls(move, ship):
            place = next(one for one in move.moved.places if one.name == contest.choice.place)
            if place.name not in met:
                met.add(place.name)
                path = _path(move, ship)
                spot = along(path, entry(path, place.center, place.radius) or 0)
                odds, against = percent(success(contest)), rung(total(contest.difficulty or ()))
                text = f"{place.name} {when(exchanges)}: {odds} to get through, against {against}"
                yield Caution("hazard", point(spot), place.position, f"{odds} safe", text)


def _approaches(bodies: list[Place], paths: list[Path]) -> list[Caution]:
    """Return the nearest approach to each body that the ship is not leaving, the closest first."""
    found = []
    for body in bodies:
        passes = [
            (nearest(start - body.center, end - start), exchanges)
            for exchanges, path in enumerate(paths, 1)
            for start, end in pairwise(path)
        ]
        offset, exchanges = min(passes, key=lambda passed: abs(passed[0]))
        spot, height = body.center + offset, abs(offset) - body.radius
        if abs(spot - paths[0][0]) > HAIR and height > HAIR:
            closing = abs(spot - paths[-1][-1]) <= HAIR
            tag = f"{units(height)} above {body.name}"
            text = f"{'Down to' if closing else 'Nearest:'} {tag}, {when(exchanges)}"
            found.append((height, Caution("nearest", point(spot), body.position, tag, text)))
    return [caution for _, caution in sorted(found, key=lambda one: one[0])]
