"""How much of a Fate fight is filler, and who has a part in a boarding. Captains play every side.

Run: python -m benchmarks.parts [--runs 100] [EXAMPLE ...]
"""

import argparse
from collections import Counter

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin
from farway.systems.fate.rules.advantage import Exploit, NewAdvantage
from farway.systems.fate.rules.events import AspectGained, Settled
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.state.battle import FateBattle


def report(example: str, battle: FateBattle, level: str, runs: int) -> None:
    """Only orders count as rolls. A boarding's exchanges count from its first victory."""
    rolls, names, wins = Counter[bool](), set[str](), 0
    present, rolled = set[tuple[str, int, int]](), set[tuple[str, int, int]]()
    start = begin(battle, limit=battle.limit)[0]
    captains = [captain_for(battle.system, level)] * len(battle.sides)
    for seed in range(runs):
        after = start
        for after, events in fight(start, captains, seed):  # noqa: B007
            for event in events:
                if isinstance(event, AspectGained) and event.aspect.kind == "advantage":
                    names.add(event.aspect.name)
                if not (isinstance(event, Settled) and (contest := event.battle.contest)):
                    continue
                now, actor = event.battle, contest.actor
                kind = kind_of(now, contest.choice.act)
                if isinstance(kind, Action) and actor.ship == actor.piece:
                    rolls[isinstance(kind, NewAdvantage | Exploit)] += 1
                    rolled.add((now.ships[actor.ship].crew[actor.crew].name, seed, now.exchange))
                party = now.ships[contest.choice.target].boarders if kind.act == "board" else None
                if party and (party.won or party.lost):
                    for ship in (now.ships[roller.ship] for roller in contest.rollers):
                        able = [ship.crew[crew].name for crew in ship.able()]
                        present |= {(name, seed, now.exchange) for name in able if name}
        wins += bool(after.outcome and after.outcome.won_by(0))
    print(f"{example}, {level}: the first side wins {wins / runs:.0%};", end=" ")
    print(f"{rolls[True] / rolls.total():.1%} of rolls are for an advantage, of {len(names)} names")
    there, took_part = (Counter(name for name, *_ in each) for each in (present, present & rolled))
    if there:
        shares = ", ".join(f"{name} {took_part[name]}/{of}" for name, of in sorted(there.items()))
        print(f"  gives a rolled order, in exchanges of a boarding: {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--levels", nargs="+", default=["rookie", "veteran"])
    parser.add_argument("examples", nargs="*", default=[path.stem for path in farway.examples()])
    asked = parser.parse_args()
    for example in asked.examples:
        if isinstance(battle := farway.load(example).battle(), FateBattle):
            for level in asked.levels:
                report(example, battle, level, asked.runs)


if __name__ == "__main__":
    main()
