"""How often each level of captain beats the one below, over the mirror encounters.

Every seed is played twice, with the captains on opposite sides.
Run: python -m benchmarks.strength [--system zones] [--level ace] [--fights 200]
"""

import argparse
from math import sqrt
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from joblib import Parallel, delayed

import farway
from farway.captains import LEVELS, Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Battle, Decision, View, begin

MIRRORS = Path(__file__).parent / "mirrors"


def bout(battle: Battle, better: str, worse: str, number: int) -> tuple[bool | None, float]:
    """Whether the better captain won, if anyone did, and its slowest answer in seconds."""
    slowest, side = 0.0, number % 2

    def timed(view: View[Any], decision: Decision, rng: Random) -> Intent:
        nonlocal slowest
        start = process_time()
        order = captain_for(battle.system, better)(view, decision, rng)
        slowest = max(slowest, process_time() - start)
        return order

    captains = [timed, captain_for(battle.system, worse)][:: 1 - 2 * side]
    *_, (end, _) = fight(begin(battle, limit=30)[0], captains, number // 2)
    winner = end.outcome.winner if end.outcome else None
    return None if winner is None else winner == side, slowest


def report(name: str, results: list[tuple[bool | None, float]]) -> None:
    decided = [won for won, _ in results if won is not None]
    share = sum(decided) / max(len(decided), 1)
    margin = 1.96 * sqrt(share * (1 - share) / max(len(decided), 1))
    slowest = max(seconds for _, seconds in results)
    print(f"  {name:20} {share:6.1%} ± {margin:.1%} of {len(decided)} decided fights", end="")
    print(f" in {len(results)}; slowest answer {slowest:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=("zones", "vectors"), action="append")
    parser.add_argument("--level", choices=LEVELS[1:], action="append")
    parser.add_argument("--fights", type=int, default=200, help="for each encounter")
    parser.add_argument("--workers", type=int, default=-1)
    asked = parser.parse_args()
    for system in asked.system or ("zones", "vectors"):
        for better in asked.level or LEVELS[1:]:
            worse = LEVELS[LEVELS.index(better) - 1]
            print(f"{system}: {better} over {worse}")
            pooled = []
            for path in sorted(MIRRORS.glob(f"{system}-*.yaml")):
                battle = farway.load(path).battle()
                bouts = (delayed(bout)(battle, better, worse, n) for n in range(asked.fights))
                results = Parallel(asked.workers)(bouts)
                report(path.stem, results)
                pooled += results
            report("all", pooled)


if __name__ == "__main__":
    main()
