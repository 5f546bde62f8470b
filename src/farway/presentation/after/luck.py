"""How each side's dice fell, against what they would give on average."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from msgspec import Struct

from farway.presentation.screen import Line, SideCard, Sum

_VERDICTS: Final = (
    (0.05, "Cursed"), (0.25, "Unlucky"), (0.75, "About even"), (0.95, "Lucky"), (2, "Charmed"),
)  # fmt: skip


class Scoring(Struct, frozen=True):
    """How a system's dice are weighed."""

    worths: Callable[[Sum], Mapping[int, int]]
    """What each face of one die is worth in a roll. It is empty for a roll that is left out."""
    unit: str
    """Of a worth. With none, worths are signed and average 0."""
    rule: str
    """The same, as a sentence for the report."""
    summed: int = 0
    """How many dice a roll adds up, if it does. Only their total may then be known."""


class Luck(Struct, frozen=True):
    side: int
    name: str
    rolls: int
    got: int
    expected: float
    rank: float
    """The chance that the same rolls would total less, counting a tie as half."""
    unit: str
    verdict: str

    def cells(self) -> tuple[str, ...]:
        got = f"{self.got} {self.unit}" if self.unit else f"{self.got:+}"
        expected = f"{self.expected:.1f} {self.unit}" if self.unit else "0"
        rank = min(max(round(100 * self.rank), 1), 99)
        beside = f"better than {rank}%" if rank >= 50 else f"worse than {100 - rank}%"
        return str(self.rolls), got, expected, f"{self.verdict}: {beside} of tries"


HEADS: Final = ("Side", "Rolls", "Dice gave", "Expected", "Luck")


def luck(scoring: Scoring, sides: Sequence[SideCard], lines: Iterable[Line]) -> list[Luck]:
    rolled: dict[int, list[Sum]] = defaultdict(list)
    for line in lines:
        for one in line.roll.sums if line.roll else ():
            if one.side is not None and one.faces and scoring.worths(one):
                rolled[one.side].append(one)
    return [_weighed(scoring, side, sides[side].name, rolled[side]) for side in sorted(rolled)]


def _weighed(scoring: Scoring, side: int, name: str, rolls: list[Sum]) -> Luck:
    import numpy as np  # It would slow the table's start.

    chances, least, got, expected = np.ones(1), 0, 0, 0.0
    for roll in rolls:
        by_face = scoring.worths(roll)
        worths = list(by_face.values())
        got += sum(roll.faces) if scoring.summed else sum(by_face[face] for face in roll.faces)
        for _ in range(scoring.summed or len(roll.faces)):
            expected += sum(worths) / len(worths)
            least += min(worths)
            chances = np.convolve(
                chances, np.bincount(np.array(worths) - min(worths)) / len(worths)
            )
    rank = float(chances[: got - least].sum() + chances[got - least] / 2)
    verdict = next(word for under, word in _VERDICTS if rank < under)
    return Luck(side, name, len(rolls), got, expected, rank, scoring.unit, verdict)
