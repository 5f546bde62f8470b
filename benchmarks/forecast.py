"""Forecasts and tune, measured: `python benchmarks/forecast.py [PART ...]`."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from statistics import median
from time import perf_counter, sleep

import psutil

import farway

UNARMED = """
system: chase
options: {{start: {start}}}
sides:
  - name: Quarry
    ships: [{{name: Hare, drive: 15, safety: 120, skills: {{Pilot: 13, Engineering: 13}}}}]
  - name: Hunter
    ships: [{{name: Hound, drive: 19, skills: {{Pilot: 13, Engineering: 13}}}}]
"""
TARGETS = (
    ("gate-run", 0.4),
    ("convoy", 0.55),
    ("intercept", 0.8),
    ("run-for-home", 0.8),
)


def coverage() -> None:
    """How often the 95% interval holds the exact chance."""
    for start in (22, 28, "spot"):
        scenario = farway.parse(UNARMED.format(start=start).encode())
        exact = farway.chase_odds(scenario)["capture"]
        found = [
            farway.forecast(scenario, runs=200, seed=seed, captains="rookie").wins["Hunter"]
            for seed in range(100)
        ]
        covered = sum(chance.low <= exact <= chance.high for chance in found)
        print(f"Start {start}: {covered} of 100 intervals cover the exact {exact:.4f}.")


def tune() -> None:
    """Where the first offer lands in 2,000 fights on another seed."""
    for example, target in TARGETS:
        side = farway.load(example).sides[0].name
        found = farway.tune(example, side=side, target=target, seed=1)
        if not found.reached:
            print(f"{example}: nothing reaches {target:.0%} from {found.before:.1%}.")
            continue
        fresh = farway.forecast(found.scenario(), runs=2000, seed=2, rookies=False).wins[side].p
        print(
            f"{example}: from {found.before:.1%} to {fresh:.1%} for a target of {target:.0%}, "
            f"after {found.findings.runs:,} fights. {'; '.join(found.changes)}."
        )


def started(example: str, runs: int, workers: int) -> psutil.Popen:
    options = f"forecast {example} --runs {runs} --workers {workers} --seed 1 --no-rookies --json"
    return psutil.Popen(
        [sys.executable, "-m", "farway", *options.split()], stdout=subprocess.DEVNULL
    )


def memory() -> None:
    """The peak of the command's and its workers' resident memory, summed."""
    peaks = []
    for runs in (2000, 20_000):
        process, peak = started("thin-air", runs, 2), 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_info().rss for one in family))
            sleep(0.05)
        assert process.returncode == 0
        peaks.append(peak)
        print(f"{runs:,} runs peak at {peak / 1e6:.1f} MB.")
    print(f"Ten times the runs takes {peaks[1] / peaks[0]:.3f} times the memory.")


def workers() -> None:
    """The whole command, start-up included. It needs two idle cores."""

    def seconds(count: int) -> float:
        began = perf_counter()
        assert started("gate-run", 2000, count).wait() == 0
        return perf_counter() - began

    print(f"The load before it is {psutil.getloadavg()[0]:.1f}.")
    pairs = [(seconds(1), seconds(2)) for _ in range(3)]
    one, two = (median(times) for times in zip(*pairs, strict=True))
    print(f"One worker takes {one:.1f} s and two {two:.1f} s: {one / two:.2f} times as fast.")


def first() -> None:
    began, useful = perf_counter(), []

    def watch(share: float, so_far: Callable[[], farway.Forecast]) -> None:
        if not useful and so_far().runs >= 20:
            useful.append(perf_counter() - began)

    farway.forecast("gate-run", seed=1, progress=watch)
    print(f"Twenty fights take {useful[0]:.1f} s, and all {perf_counter() - began:.1f} s.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (first, coverage, tune, memory, workers)}
    for name in sys.argv[1:] or parts:
        parts[name]()
