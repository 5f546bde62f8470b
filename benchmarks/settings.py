"""Whether the shipped settings give real choices, and whether random ones hold together.

Run: python -m benchmarks.settings [--runs 200] [--random 500] [SETTING ...]
"""

from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, Final

from msgspec.structs import replace

from benchmarks.tricks import gain, trick, wins
from farway.captains import Captain, Intent, captain_for
from farway.engine import Decision, View, begin
from farway.scenario.library.settings import shipped
from farway.systems.fate import check
from tests.fate.test_buttons import press_buttons
from tests.house.generate import random_battle
from tests.scenes.stage import fought

SYSTEMS: Final = ("zones", "vectors")
_SHOTS: Final = ("attack", "launch", "called_shot")


def by_habit(habits: Mapping[str, str], veteran: Captain) -> Captain:
    """Have each station give its one order whenever it can. The guns are a veteran's."""

    def captain(view: View[Any], decision: Decision, rng: Random) -> Intent:
        intent = replace(veteran(view, decision, rng), for_crewmate=None)
        if decision.topic != "action" or intent.command:
            return intent
        ship = view.battle.ships[decision.piece]
        habit = habits.get(ship.crew[decision.crew or 0].station or "pilot")
        acts = [choice.act for choice in decision.choices]
        if habit in acts:
            return Intent(acts.index(habit), "")
        if habit is None or (isinstance(intent.answer, int) and acts[intent.answer] in _SHOTS):
            return intent
        return Intent(acts.index("attack") if len(ship.crew) == 1 and "attack" in acts else 0, "")

    return captain


def report(file: Path, system: str, runs: int) -> None:
    data = file.read_bytes()
    *_, usage = check.played(data, file.name, system, runs // 4)
    commonest = usage.commonest()
    shares = ", ".join(f"{post} {name} {share:.0%}" for post, (name, share) in commonest.items())
    print(f"{file.stem}, {system}: {shares}; never chosen: {usage.unchosen()}")
    hull = check.trial(data, file.name, system).sides[0].ships[0].ship_class
    battle = check.crewed(check.trial(data, file.name, system, (hull, hull)))
    acts = {order.name: order.act for order in battle.orders}
    habits = {
        post: acts.get(name, name.lower().replace(" ", "_"))
        for post, (name, _) in commonest.items()
    }
    veteran = captain_for(system, "veteran")
    usual = wins(battle, veteran, range(runs))
    same = fmean(wins(battle, by_habit(habits, veteran), range(runs)))
    print(f"  Between {hull}s, a veteran wins {fmean(usual):.0%}, and the same orders {same:.0%}")
    ideas = {name: gain(battle, trick((act,), veteran), usual) for name, act in acts.items()}
    name, (mean, margin) = max(ideas.items(), key=lambda idea: idea[1][0])
    print(f"  The best one idea, {name}, gains {100 * mean:+.0f} ± {100 * margin:.0f}", flush=True)


def random_settings(count: int) -> None:
    ended = 0
    for seed in range(count):
        battle = random_battle(seed)
        ended += fought(battle, "veteran", seed).outcome is not None
        press_buttons(Random(seed), begin(battle, limit=2)[0])
    print(f"{ended} of {count} random settings ended, and each pressed button's chance was true")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--random", type=int, default=500)
    parser.add_argument("settings", nargs="*", default=[file.stem for file in shipped()])
    given = parser.parse_args()
    for setting in shipped() if given.runs else ():
        for system in SYSTEMS if setting.stem in given.settings else ():
            report(setting, system, given.runs)
    if given.random:
        random_settings(given.random)
