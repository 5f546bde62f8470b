"""What a plot comes to if it is chosen every exchange, found by rehearsing each in turn."""

from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from farway.systems.vectors.geometry import point
from farway.systems.vectors.rules.foresight import Rehearsal, rehearse
from farway.systems.vectors.rules.plots import Aim, Plot, aim_of, flight_of, is_done, steer
from farway.systems.vectors.rules.steering import HORIZON
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import VectorShip

End = Literal["done", "stays", "passes", "leaves", "target_leaves", "target_crashes", "blind"]

_steer: Final = lru_cache(maxsize=8192)(steer)
"""Every screen of an exchange asks for the same burns again."""


class Promise(Struct, frozen=True):
    moves: tuple[Rehearsal, ...]
    """One for each exchange that the plot takes."""
    end: End
    """A ship that is there already `stays` or `passes` on. One that `leaves` is cut short."""


def promise(battle: VectorBattle, ship: VectorShip, plot: Plot) -> Promise | None:
    """Return None if the plot never gets there. `battle` is `staged`."""
    flight, aim = flight_of(battle, ship), aim_of(battle, ship, plot)
    there = aim.place.holds(ship.position) if aim.place else is_done(battle.numbers, flight, aim)
    if not there and dock_prevents(battle, ship, plot):
        return None
    foes = [foe.id for foe in battle.enemies(ship.side) if plot.act in ("flee", "take_cover")]
    targets = [plot.target] if plot.target else foes
    moves: list[Rehearsal] = []
    while len(moves) < HORIZON:
        burn = _steer(battle.numbers, flight, aim)
        if burn is None:
            return None
        moves.append(rehearse(battle, ship.id, point(burn)))
        battle = moves[-1].closed
        ship = battle.ships[ship.id]
        flight, end = flight_of(battle, ship), _end(battle, ship, plot, aim, targets)
        if there and end == "done" and len(moves) == 1:
            end = "passes" if aim.place and not aim.place.holds(ship.position) else "stays"
        if end:
            return Promise(tuple(moves), end)
        aim = aim_of(battle, ship, plot)
    return None


def _end(
    battle: VectorBattle, ship: VectorShip, plot: Plot, aim: Aim, targets: list[int]
) -> End | None:
    """Return how the move just made ends a plot, if it does. `aim` is from before that move."""
    assert ship.move
    if not ship.in_play:
        home = ship.status == "arrived" and aim.place == battle.goal_place(ship.side)
        return "done" if home or (plot.act, ship.status) == ("flee", "escaped") else "leaves"
    statuses = {battle.ships[target].status for target in targets}
    if statuses and "fighting" not in statuses:
        return "target_crashes" if statuses == {"taken_out"} else "target_leaves"
    if plot.act == "flee" and not battle.enemies(ship.side):
        return "blind"
    theirs = [other.step() for other in aim.others]
    if (target := battle.ships.get(plot.target)) and target.move:
        theirs = [(target.move.path(), flight_of(battle, target))]
    aim = replace(aim, others=tuple([other for _, other in theirs]))
    paths = (ship.move.path(), *[path for path, _ in theirs])
    return "done" if is_done(battle.numbers, flight_of(battle, ship), aim, paths) else None


def dock_prevents(battle: VectorBattle, ship: VectorShip, plot: Plot) -> bool:
    """V10, V13: a partner goes wherever the ship does, and an enemy one keeps it in the fight."""
    if ship.dock is None:
        return False
    partner = battle.ships.get(ship.dock.partner)
    leaves = plot.act == "flee" or (
        plot.act in ("make_for", "slingshot")
        and not plot.target
        and battle.places[plot.place] == battle.goal_place(ship.side)
    )
    held = partner is not None and battle.hostile(ship.side, partner.side)
    return (leaves and held) or (partner is not None and plot.target == partner.id)
