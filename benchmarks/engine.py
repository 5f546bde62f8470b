"""Engine steps a second on one core, as a ratio to python-chess's plies in random playouts.

A step is one decision or one roll. Each case takes turns with chess in short bursts of processor
time, so that both meet the same machine, and the median ratio is shown.
Run: python -m benchmarks.engine [--bursts 15]
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

import chess
from msgspec.structs import replace

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Battle, Decision, Encounter, answer, begin

TWO_SHIPS = {"zones": "gate-run", "vectors": "intercept", "chase": "run-for-home"}
BURST = 0.2

Steps = Iterator[object]


def chess_plies() -> Steps:
    rng = Random(0)
    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            yield board


def random_steps(battle: Battle, limit: int) -> Iterator[Encounter]:
    rng = Random(0)
    while True:
        encounter, _ = begin(battle, limit=limit)
        while encounter.pending:
            ask = encounter.pending[0]
            given = (
                rng.randrange(len(ask.choices))
                if isinstance(ask, Decision)
                else ask.dice.throw(rng)
            )
            encounter, _ = answer(encounter, ask.id, given)
            yield encounter


def veteran_steps(battle: Battle, limit: int) -> Iterator[Encounter]:
    captains = [captain_for(battle.system, "veteran")] * len(battle.sides)
    for seed in count():
        for encounter, _ in fight(begin(battle, limit=limit)[0], captains, seed):
            yield encounter


def steps_in_a_fight(steps: Iterator[Encounter], fights: int = 100) -> float:
    ends = (taken for taken, encounter in enumerate(steps, 1) if encounter.outcome)
    return next(islice(ends, fights - 1, None)) / fights


def multiplied(battle: Battle, times: int) -> Battle:
    """With so many of each ship; in a chase, of each hunter."""
    ships = list(battle.ships.values())
    single = ships[:1] if battle.system == "chase" else []
    wanted = len(ships) * times - len(single)
    fleet = single + (ships[len(single) :] * wanted)[:wanted]
    numbered = {n: replace(ship, id=n, name=f"{ship.name} {n}") for n, ship in enumerate(fleet, 1)}
    return replace(battle, ships=numbered)


def rate(steps: Steps, seconds: float = BURST) -> float:
    start, taken = process_time(), 0
    while process_time() - start < seconds:
        for _ in range(100):
            next(steps)
        taken += 100
    return taken / (process_time() - start)


def ratio(steps: Steps, baseline: Steps, bursts: int) -> tuple[float, float]:
    """The median ratio of rates, and the median rate."""
    rate(steps, 1.0)  # Caches of odds fill once.
    pairs = [(rate(steps), rate(baseline)) for _ in range(bursts)]
    return median(ours / theirs for ours, theirs in pairs), median(ours for ours, _ in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bursts", type=int, default=15)
    parser.add_argument("--system", choices=TWO_SHIPS, action="append")
    asked = parser.parse_args()
    plies = chess_plies()
    print(f"python-chess: {rate(plies, 1.0):,.0f} plies a second")
    players: dict[str, Callable[[Battle, int], Iterator[Encounter]]] = {
        "random": random_steps,
        "veterans": veteran_steps,
    }
    for system in asked.system or TWO_SHIPS:
        scenario = farway.load(TWO_SHIPS[system])
        battle, limit = scenario.battle(), scenario.limit
        for name, play in players.items():
            times, speed = ratio(play(battle, limit), plies, asked.bursts)
            few, many = (play(multiplied(battle, n), limit) for n in (4, 40))
            growth = rate(few, asked.bursts * BURST) / rate(many, asked.bursts * BURST)
            fights = speed / steps_in_a_fight(play(battle, limit))
            print(f"{system:8} {name:9} {speed:7,.0f} steps and {fights:.0f} fights", end=" ")
            print(f"a second, {times:.2f} times chess;", end=" ")
            print(f"a step with 80 ships costs {growth:.1f} times one with 8", flush=True)


if __name__ == "__main__":
    main()
