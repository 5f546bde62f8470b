"""How large an order's edge is, and when its effects end (F15)."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from farway.engine import Referee
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import Edge
from farway.systems.fate.state.order import Until
from farway.systems.fate.state.ship import FateShip

S = TypeVar("S", bound=FateShip)


def edge_for(shifts: int) -> int:
    return 0 if shifts < 0 else 2 if shifts >= STYLE else 1


def _without(ship: S, lapses: Callable[[Edge, FateShip], bool]) -> S:
    kept = tuple([held for held in ship.effects if not (held.edge and lapses(held.edge, ship))])
    return replace(ship, effects=kept) if len(kept) < len(ship.effects) else ship


def lapse_edges(ref: Referee[FateBattle], lapses: Callable[[Edge, FateShip], bool]) -> None:
    """End each edge for which `lapses` is true, given the edge and the ship that holds it."""
    for ship in ref.battle.ships.values():
        if ship.effects and (left := _without(ship, lapses)) is not ship:
            ref.put(left)


def without_edges(battle: FateBattle, ship: S, until: Until) -> S:
    """The ship once it has been hit, or has moved, without the effects that last until then."""
    return _without(
        ship, lambda edge, _: bool(edge.order) and battle.order(edge.order).until == until
    )


def is_moot(battle: FateBattle, edge: Edge, holder: FateShip) -> bool:
    """Whether its giver has left the fight, or it is on a ship that is an enemy no longer (G6)."""
    giver = battle.ships.get(edge.ship)
    if giver is None or not giver.in_play:
        return True
    return edge.ship != holder.id and not battle.hostile(edge.side, holder.side)
