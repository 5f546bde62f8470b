"""What a clock is to a captain, in any system (G8)."""

from farway.engine import Battle, Clock


def stake_in(battle: Battle, clock: Clock, side: int) -> float:
    """What a full clock means to a side: 1 for a win, -1 for a defeat, and 0 if it cannot tell."""
    ship = battle.ships.get(clock.ship)
    if clock.then == "win":
        return 0 if clock.winner is None else -1 if battle.hostile(side, clock.winner) else 1
    whose = ship.side if ship and ship.in_play else clock.side
    if whose is None:
        return 0
    leaving = battle.sides[whose].goal.kind in ("escape", "reach", "survive")
    stake = {"escape": 1.0 if leaving else 0.0, "arrive": 0.5, "": 0.25}[clock.then]
    return -stake if battle.hostile(side, whose) else stake


def pressed_for_time(battle: Battle, side: int) -> bool:
    return any(stake_in(battle, clock, side) < 0 for clock in battle.clocks)
