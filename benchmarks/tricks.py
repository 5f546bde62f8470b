"""Whether a policy with one idea does better than a veteran, against veterans.

Each flies the first side of every Fate mirror encounter and example. It takes its favorite act
whenever it can, and otherwise leaves the decision to a veteran, so that only the idea is on trial.
Run: python -m benchmarks.tricks [--runs 300] [--only convoy] [TRICK ...]
"""

import argparse
from collections import deque
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from joblib import Parallel, delayed
from msgspec.structs import replace

import farway
from benchmarks.strength import MIRRORS
from farway.captains import Captain, Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Battle, Decision, View, begin
from farway.systems.fate.state.battle import FateBattle

BATCH = 25
SLIGHT = 0.05
TRICKS = {
    "jink": ("jink", "evade"),
    "turtle": ("full_defense", "power_screens", "brace"),
    "jam": ("jam",),
    "shoot": ("attack",),
    "launch": ("launch",),
    "aim": ("called_shot",),
    "demand": ("demand_surrender",),
    "board": ("cross", "dock", "match"),
    "shove": ("shove", "ram"),
    "work": ("work_clock",),
    "bank": ("advantage",),
    "hide": ("rig_silent", "hold", "coast"),
    "flee": ("flee", "away"),
}


def trick(acts: Sequence[str], veteran: Captain) -> Captain:
    def captain(view: View[Any], decision: Decision, rng: Random) -> Intent:
        battle, choices = view.battle, decision.choices
        if decision.topic in ("action", "move", "burn"):
            ship = battle.ships.get(decision.piece)
            enemies = battle.enemies(decision.side) if ship else ()
            # Advantages are banked in the first exchanges, and spent by the veteran after.
            for act in () if acts == TRICKS["bank"] and battle.exchange > 3 else acts:
                for index, one in enumerate(choices):
                    away = act == "away" and one.act == "move" and enemies
                    if one.act == act or (away and one.way * (ship.zone - enemies[0].zone) >= 0):
                        return Intent(index, "")
        return replace(veteran(view, decision, rng), for_crewmate=None)

    return captain


def wins(battle: Battle, captain: Captain, seeds: range) -> list[bool]:
    start = begin(battle, limit=battle.limit)[0]
    captains = [captain, *[captain_for(battle.system, "veteran")] * (len(battle.sides) - 1)]
    ends = (deque(fight(start, captains, seed), 1)[0][0].outcome for seed in seeds)
    return [bool(end and end.won_by(0)) for end in ends]


def gain(battle: Battle, captain: Captain, usual: list[bool]) -> tuple[float, float]:
    """Over a veteran on the same seeds, with its 95% margin. It stops once a gain is unlikely."""
    gains: list[int] = []
    for first in range(0, len(usual), BATCH):
        tried = wins(battle, captain, range(first, min(first + BATCH, len(usual))))
        gains += [one - other for one, other in zip(tried, usual[first:], strict=False)]
        mean, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
        if mean + margin < SLIGHT:
            break
    return mean, margin


def row(path: Path, tricks: list[str], runs: int) -> str:
    battle = farway.load(path).battle()
    veteran = captain_for(battle.system, "veteran")
    usual = wins(battle, veteran, range(runs))
    gains = {name: gain(battle, trick(TRICKS[name], veteran), usual) for name in tricks}
    best = sorted(gains.items(), key=lambda item: -item[1][0])[:3]
    shown = [f"{name} {100 * mean:+.0f} ± {100 * margin:.0f}" for name, (mean, margin) in best]
    return f"{path.stem:16} veteran {fmean(usual):.0%}; the best tricks gain {', '.join(shown)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--only", action="append", help="an encounter's name")
    parser.add_argument("--workers", type=int, default=-1)
    parser.add_argument("tricks", nargs="*", default=list(TRICKS), help=", ".join(TRICKS))
    asked = parser.parse_args()
    paths = [
        path
        for path in (*sorted(MIRRORS.glob("*.yaml")), *farway.examples())
        if path.stem in (asked.only or [path.stem])
        and isinstance(farway.load(path).battle(), FateBattle)
    ]
    rows = (delayed(row)(path, asked.tricks, asked.runs) for path in paths)
    for line in Parallel(asked.workers, return_as="generator")(rows):
        print(line, flush=True)


if __name__ == "__main__":
    main()
