"""What a plot comes to if it is chosen every exchange and every other ship in sight coasts."""

from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from farway.systems.vectors.geometry import Path
from farway.systems.vectors.rules.leaving import breaks_off, reaches
from farway.systems.vectors.rules.motion import advance
from farway.systems.vectors.rules.plots import Plot, aim_of, flight_of, is_done, steer
from farway.systems.vectors.rules.steering import HORIZON
from farway.systems.vectors.rules.terrain import crash_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import VectorShip

End = Literal["done", "breaks_off", "arrives", "target_leaves", "target_crashes", "crashes"]

_steer: Final = lru_cache(maxsize=8192)(steer)
"""Every screen of an exchange asks for the same burns again."""


class Promise(Struct, frozen=True):
    exchanges: int
    delta_v: float
    end: End = "done"
    """Anything else is V13 or T3 cutting the plot short, after so many exchanges."""


def promise(battle: VectorBattle, ship: VectorShip, plot: Plot) -> Promise | None:
    """None if the plot never gets there."""
    flight, aim = flight_of(battle, ship), aim_of(battle, ship, plot)
    fuel, sky, target = flight.fuel, _Sky(battle, ship), battle.ships.get(plot.target)
    if is_done(battle.numbers, flight, aim):
        return Promise(0, 0.0)
    if dock_prevents(battle, ship, plot):
        return None
    for exchanges in range(1, HORIZON + 1):
        burn = _steer(battle.numbers, flight, aim)
        if burn is None:
            return None
        path, flight = flight.step(burn)
        theirs = [other.step() for other in aim.others]
        aim = replace(aim, others=tuple([other for _, other in theirs]))
        done = is_done(battle.numbers, flight, aim, (path, *[move for move, _ in theirs]))
        sky.move(path, flight.velocity)
        end = sky.leaving(ship, burn)
        if (plot.act, end) == ("flee", "breaks_off") or (done and end == "arrives" and aim.place):
            end = "done"
        elif end != "crashes" and not ship.crewed:
            end = None  # A drone never leaves.
        if not end and target and target.crewed and target.in_play:
            its_end = sky.leaving(target, 0j)
            end = its_end and ("target_crashes" if its_end == "crashes" else "target_leaves")
        if end or done:
            return Promise(exchanges, fuel - flight.fuel, end or "done")
    return None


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


class _Sky:
    """The diagram some exchanges from now, when only one ship has burned."""

    def __init__(self, battle: VectorBattle, ship: VectorShip) -> None:
        self.battle, self.ship = battle, ship
        self.moves: dict[int, tuple[Path, complex]] = {
            one.id: ((complex(*one.position),), complex(*one.velocity))
            for one in (*battle.fighting(), ship)
        }
        """The last path of each, and its velocity."""

    def move(self, path: Path, velocity: complex) -> None:
        """On by an exchange, in which the ship has made this move."""
        ship = self.ship
        for key, (last, drift) in self.moves.items():
            if key == ship.id:
                self.moves[key] = path, velocity
            elif ship.dock and ship.dock.partner == key:
                self.moves[key] = tuple([last[-1] + spot - path[0] for spot in path]), velocity
            else:
                self.moves[key] = advance(self.battle.places, last[-1], drift, 0j)

    def leaving(self, one: VectorShip, burn: complex) -> End | None:
        """How a ship leaves the fight in that exchange, if it does."""
        battle, (path, velocity) = self.battle, self.moves[one.id]
        place = battle.goal_place(one.side) if one.crewed else None
        if place and reaches(battle.places, place, path, abs(velocity)):
            return "arrives"
        if crash_on(battle.places, path):
            return "crashes"
        enemies = (
            (theirs[-1], drift)
            for key, (theirs, drift) in self.moves.items()
            if battle.hostile(one.side, battle.ships[key].side)
        )
        gone = breaks_off(battle, one.side, path[-1], velocity, burn, enemies)
        return "breaks_off" if gone else None
