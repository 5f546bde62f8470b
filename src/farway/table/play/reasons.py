"""Which captains' reasons go under a line of the GM's log. Most orders write no line of their own.

Notes are given latest first.
"""

from collections.abc import Iterable
from itertools import pairwise, takewhile

from farway.presentation.log import SQUADRON
from farway.presentation.screen import Line
from farway.saves.record import Note


def untold(note: Note, earlier: Iterable[Note]) -> list[str]:
    """For the first line that `note` writes: every reason since the GM's last line."""
    silent = takewhile(lambda pair: pair[0].logs[-1] == pair[1].logs[-1], pairwise(earlier))
    notes = (note, *(later for later, _ in silent))
    return [one.why for one in notes if one.by == "captain" and not one.deferred]


def awaited(line: Line, notes: Iterable[Note]) -> list[str]:
    """For a roll: the reasons for the deferred orders of whoever the line names first."""
    roller = next((span.text for span in line.spans if span.side is not None), None)
    if line.kind != "roll" or roller is None:
        return []
    names = (f"{roller}: ", f"{roller.removesuffix(SQUADRON)}: ")
    return [one.why for one in notes if one.deferred and one.why.startswith(names)]


def in_order(reasons: list[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, reversed(reasons))))
