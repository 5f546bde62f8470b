"""The processor time that veterans take to fly a fight, over that at an earlier commit.

Each flies its own copy of the example, and the two take turns.
Run: python -m benchmarks.release [COMMIT]
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

ROOT: Final = Path(__file__).parents[1]
_TURNS: Final = 3
_FLY: Final = """
import sys, time, farway
from farway.analysis.forecast.trial import Trial, play
trial = Trial.opening(farway.load(sys.argv[1]).battle(), ["veteran"] * 2)
play(trial, range(5))
began = time.process_time()
play(trial, range(40))
print(time.process_time() - began)
"""


def seconds(checkout: Path, example: str) -> float:
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return float(subprocess.check_output([sys.executable, "-c", _FLY, example], env=environment))


def main(commit: str = "ae25a09") -> None:
    with TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        for example in ("gate-run", "duel"):
            ratios = [
                seconds(ROOT, example) / seconds(Path(folder), example) for _ in range(_TURNS)
            ]
            print(f"{example}: {median(ratios):.2f} times as long as at {commit}")


if __name__ == "__main__":
    main(*sys.argv[1:])
