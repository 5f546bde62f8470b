"""Whether the Fate examples play as a space fight: who rolls what, how often, and who wins.

Fights are between veterans. A "full crew" is three or more characters.
Run: python -m benchmarks.play [--runs 200] [EXAMPLE ...]
"""

import argparse
from collections import Counter, defaultdict
from random import Random

from msgspec.structs import replace

import farway
from farway.captains import Captain, Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Battle, Decision, Encounter, View, begin
from farway.systems.fate.rules.events import Settled
from farway.systems.fate.state.battle import FateBattle

ORDERS = (
    "jink", "line_up", "attack", "launch", "called_shot", "power_drive", "power_guns",
    "power_screens", "jury_rig", "lock", "jam", "direct", "bluff", "demand_surrender", "treat",
    "brace", "cross", "repel",
)  # fmt: skip


class Record:
    """What happened in some fights, by ship."""

    def __init__(self) -> None:
        self.invokes: list[int] = []
        self.kinds: dict[str, Counter[str]] = defaultdict(Counter)
        self.rolled: dict[str, Counter[str]] = defaultdict(Counter)
        self.decisions, self.exchanges = Counter[str](), Counter[str]()
        self.chosen, self.wins, self.endings = Counter[str](), Counter[int | None](), Counter[str]()
        self.length = 0

    def play(self, start: Encounter, captains: list[Captain], seed: int) -> None:
        most, rolled, present, now = 0, set(), set(), start
        for after, events in fight(start, [self._counted(one) for one in captains], seed):
            present |= {(ship.name, now.battle.exchange) for ship in now.battle.fighting()}
            for event in events:
                if isinstance(event, Settled) and (contest := event.battle.contest):
                    most = max(most, sum(roller.invokes for roller in contest.rollers))
                    if ship := event.battle.ships.get(contest.actor.ship):
                        self.kinds[ship.name][contest.choice.act] += 1
                        rolled.add(
                            (ship.name, ship.crew[contest.actor.crew].name, event.battle.exchange)
                        )
            now = after
        assert now.outcome
        self.invokes.append(most)
        self.exchanges.update(name for name, _ in present)
        for ship_name, name, _ in rolled:
            self.rolled[ship_name][name] += 1
        self.wins[now.outcome.winner] += 1
        self.endings[f"{now.outcome.winner}:{now.outcome.ending}"] += 1
        self.length += now.battle.exchange

    def _counted(self, captain: Captain) -> Captain:
        def counting(view: View[Battle], decision: Decision, rng: Random) -> Intent:
            order = captain(view, decision, rng)
            piece = view.battle.piece(decision.piece)
            self.decisions[piece.name if piece else ""] += 1
            if decision.topic == "action" and isinstance(order.answer, int):
                self.chosen[decision.choices[order.answer].act] += 1
            return replace(order, for_crewmate=None)

        return counting


def only_pilot_and_gunner(captain: Captain) -> Captain:
    def idle(view: View[FateBattle], decision: Decision, rng: Random) -> Intent:
        if decision.topic == "action":
            ship = view.battle.ships[decision.piece]
            if decision.crew not in (ship.pilot(), ship.gunner()):
                return Intent(0, "")
        return replace(captain(view, decision, rng), for_crewmate=None)

    return idle


def played(battle: Battle, captains: list[Captain], runs: int) -> Record:
    record, start = Record(), begin(battle, limit=battle.limit)[0]
    for seed in range(runs):
        record.play(start, captains, seed)
    return record


def report(example: str, runs: int) -> Counter[str]:
    battle = farway.load(example).battle()
    if not isinstance(battle, FateBattle):
        return Counter()
    veteran, rookie = (captain_for(battle.system, level) for level in ("veteran", "rookie"))
    ours = [side.control for side in battle.sides].index("players")

    def against_veterans(players: Captain) -> Record:
        return played(
            battle, [players if at == ours else veteran for at in range(len(battle.sides))], runs
        )

    record = against_veterans(veteran)
    wins, green = record.wins[ours] / runs, against_veterans(rookie).wins[ours] / runs
    few = sum(most <= 6 for most in record.invokes) / runs
    print(f"{example}: players win {wins:.0%}, or {green:.0%} as rookies;", end=" ")
    print(f"{record.length / runs:.1f} exchanges; no roll over 6 invokes in {few:.0%}")
    print("  endings, by winner:", dict(record.endings.most_common()))
    for ship in battle.ships.values():
        if len(ship.crew) >= 3:
            kinds, exchanges = record.kinds[ship.name], record.exchanges[ship.name]
            ((kind, count),) = kinds.most_common(1)
            least = min(record.rolled[ship.name][one.name] for one in ship.crew) / exchanges
            each = record.decisions[ship.name] / exchanges / len(ship.crew)
            share = count / kinds.total()
            print(f"  {ship.name}: {len(kinds)} kinds of roll, most {kind} {share:.0%};", end=" ")
            print(f"everyone rolls in {least:.0%} of exchanges; {each:.2f} decisions a character")
    if any(len(ship.crew) >= 3 and ship.side == ours for ship in battle.ships.values()):
        idle = against_veterans(only_pilot_and_gunner(veteran)).wins[ours] / runs
        print(f"  with all but the pilot and gunner passing, they win {idle:.0%}")
    return record.chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("examples", nargs="*", default=[path.stem for path in farway.examples()])
    asked = parser.parse_args()
    chosen = sum((report(example, asked.runs) for example in asked.examples), Counter[str]())
    print("Orders chosen:", ", ".join(f"{order} {chosen[order]}" for order in ORDERS))


if __name__ == "__main__":
    main()
