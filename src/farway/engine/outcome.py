"""Who has won (G2, G3, G6)."""

from collections.abc import Collection, Sequence
from typing import Final

from msgspec import Struct

from farway.engine.lull import Deadlock
from farway.engine.piece import OUT, Ship
from farway.engine.side import Goal, Side

_RANK: Final = {"escape": 0, "reach": 1, "survive": 2, "board": 3, "defeat": 4, "destroy": 4}
_FULFILS: Final = {"escape": "escaped", "reach": "arrived"}
_AWAY: Final = frozenset(_FULFILS.values())


class Outcome(Struct, frozen=True):
    winner: int | None
    """A side, or None for a draw."""
    ending: str
    """The goal that was met, `outlast`, `draw`, `limit`, `standoff`, `called` or `clock`, or else
    a system's word."""
    allies: int = 0
    """The sides that win with it."""
    clock: str = ""
    """The name of the clock that ended it. A seat is told only of one that it knows."""
    deadlock: Deadlock = ""
    """Why it was a stand-off."""

    def won_by(self, side: int | None) -> bool:
        """With None, whether it is a draw."""
        return side == self.winner or (side is not None and bool(self.allies >> side & 1))


class SetAside(Struct, frozen=True):
    """A result that the GM has played on past."""

    outcome: Outcome
    exchange: int
    """The one in which the GM did so."""


def judge(
    sides: Sequence[Side], ships: Collection[Ship], completed: int, ordnance_flying: bool = False
) -> Outcome | None:
    """The outcome after `completed` whole exchanges, or None while the fight goes on."""
    if _nothing_decided(sides, ships, completed):
        return None
    fleets: list[list[Ship]] = [[] for _ in sides]
    present = 0
    boarders = set()
    for ship in ships:
        if not ship.part_of:
            fleets[ship.side].append(ship)
        if ship.in_play:
            present |= 1 << ship.side
        elif ship.status == "boarded" and sides[ship.side].goal.kind != "protect":
            boarders.add(ship.boarded_by)

    teams = [1 << index | side.allies for index, side in enumerate(sides)]
    met = []
    standing: dict[int, int] = {}  # By alliance, the first side in it that can still win.
    for index, side in enumerate(sides):
        goal, fleet, team = side.goal, fleets[index], teams[index]
        unopposed = not present & ~team and not ordnance_flying
        if not fleet:
            continue
        if goal.kind == "protect":
            # It stands or falls with its ward's side, unless that one only protects in turn.
            allies = [one for n, one in enumerate(sides) if team >> n & 1 and fleets[n]]
            if all(one.goal.kind == "protect" for one in allies):
                standing.setdefault(team, index)
        elif goal.kind == "defeat":
            if unopposed and _holds_the_field(team, fleets):
                met.append(index)
            standing.setdefault(team, index)
        elif goal.targets:
            named = [ship for ship in ships if ship.name in goal.targets]
            done, lost = _of_named(goal, named, index)
            met += [index] * done
            if not lost:
                standing.setdefault(team, index)
        elif goal.kind == "board":
            if index in boarders:
                met.append(index)
            if not _all_wrecked([ship for ship in ships if not team >> ship.side & 1]):
                standing.setdefault(team, index)
        elif _still_possible(goal, fleet):
            standing.setdefault(team, index)
            if _done(goal, fleet, completed, unopposed):
                met.append(index)

    if met:
        first = min(_RANK[sides[index].goal.kind] for index in met)
        winners = {teams[n]: n for n in reversed(met) if _RANK[sides[n].goal.kind] == first}
        return _won_by(list(winners.values()), sides[min(winners.values())].goal.kind)
    if len(standing) > 1 and not ordnance_flying:
        standing = {team: index for team, index in standing.items() if team & present}
    if len(standing) > 1:
        return None
    return _won_by([n for team, n in standing.items() if _holds_the_field(team, fleets)], "outlast")


def _of_named(goal: Goal, named: list[Ship], side: int) -> tuple[bool, bool]:
    """Say whether a goal that names ships is met, and whether it has become impossible (G12)."""
    gone = [ship for ship in named if not ship.takes_turns]
    all_gone = len(gone) == len(goal.targets)
    if goal.kind == "board":
        return any(ship.boarded_by == side for ship in gone), all_gone
    away = any(ship.status not in OUT for ship in gone)
    return all_gone and not away, away


def _holds_the_field(team: int, fleets: list[list[Ship]]) -> bool:
    """It has a ship in the fight, or else one that got away while every enemy was beaten."""
    own = [ship for side, fleet in enumerate(fleets) if team >> side & 1 for ship in fleet]
    if any(ship.in_play for ship in own):
        return True
    others = [fleet for side, fleet in enumerate(fleets) if not team >> side & 1]
    return any(ship.status in _AWAY for ship in own) and not any(map(_survives, others))


def _nothing_decided(sides: Sequence[Side], ships: Collection[Ship], completed: int) -> bool:
    """The usual case, told quickly: no ship has left, and no side has lasted long enough."""
    for ship in ships:
        if not ship.takes_turns:
            return False
    for side in sides:
        if side.goal.kind == "survive" and completed >= side.goal.exchanges:
            return False
    return len({1 << ship.side | sides[ship.side].allies for ship in ships}) > 1


def _won_by(winners: list[int], ending: str) -> Outcome:
    return Outcome(winners[0], ending) if len(winners) == 1 else Outcome(None, "draw")


def _enough(fleet: list[Ship], fits: list[bool]) -> bool:
    """Every vip fits or, if the fleet has none, any ship does."""
    vips = [fit for ship, fit in zip(fleet, fits, strict=True) if ship.vip]
    return all(vips) if vips else any(fits)


def _all_wrecked(ships: list[Ship]) -> bool:
    return bool(ships) and all(ship.status == "taken_out" for ship in ships)


def _survives(fleet: list[Ship]) -> bool:
    return _enough(fleet, [ship.status not in OUT for ship in fleet])


def fails_its_side(goal: Goal, ship: Ship) -> bool:
    """Whether it is a vip that can no longer do what its side's goal needs of it."""
    return ship.vip and goal.kind in ("survive", *_FULFILS) and not _still_possible(goal, [ship])


def _still_possible(goal: Goal, fleet: list[Ship]) -> bool:
    if goal.kind == "survive":
        return _survives(fleet)
    return _enough(
        fleet, [ship.takes_turns or ship.status == _FULFILS[goal.kind] for ship in fleet]
    )


def _done(goal: Goal, fleet: list[Ship], completed: int, unopposed: bool) -> bool:
    if goal.kind == "survive":
        away = _enough(fleet, [ship.status in _AWAY for ship in fleet])
        return completed >= goal.exchanges or unopposed or away
    return _enough(fleet, [ship.status == _FULFILS[goal.kind] for ship in fleet])
