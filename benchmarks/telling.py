"""How long an exchange is to read aloud: `python -m benchmarks.telling [--runs N]`.

Veterans play each example. The GM's log is measured, as no side's is longer.
"""

import argparse
from statistics import median, quantiles

import farway
from farway.presentation.screen import Line, Passage
from farway.presentation.telling import told


def exchanges(lines: list[Line] | list[Passage]) -> list[list[str]]:
    """Give the texts under each heading, but for the result."""
    found: list[list[str]] = []
    for line in lines:
        if line.kind == "heading":
            found.append([])
        elif found and line.kind != "result":
            found[-1].append(line.text)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    runs = parser.parse_args().runs
    print("example        median lines  9 in 10  words   every roll: lines  words")
    for example in farway.examples():
        logs = [[*farway.run(example.stem, seed=seed).lines] for seed in range(runs)]
        aloud = [texts for log in logs for texts in exchanges(told(log))]
        full = [texts for log in logs for texts in exchanges(log)]
        lines, rolls = ([len(texts) for texts in each] for each in (aloud, full))
        words, all_words = (
            median(len(" ".join(texts).split()) for texts in each) for each in (aloud, full)
        )
        print(
            f"{example.stem:14} {median(lines):12.0f} {quantiles(lines, n=10)[-1]:8.0f}"
            f" {words:6.0f} {median(rolls):19.0f} {all_words:6.0f}"
        )


if __name__ == "__main__":
    main()
