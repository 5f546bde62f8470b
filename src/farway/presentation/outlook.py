"""A forecast's endings in words, and a fight as pictures to step through."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from farway import presentation
from farway.analysis.forecast.prediction import Prediction
from farway.captains import LEVELS
from farway.engine import GM, Encounter, Progress, Seat, view
from farway.presentation.log import ending_words
from farway.presentation.screen import Line, Screen

_REPLAY_BYTES: Final = 20_000_000


class Frame(Struct, frozen=True):
    screen: Screen
    lines: list[Line]
    """What led to it from the frame before."""


class Stop(Struct, frozen=True):
    """A frame of a replay, with all that the page needs to show it alone."""

    frame: Frame
    first: int
    last: int
    """The positions of the slider that show it."""
    step: int
    earlier: list[Line]
    """The words of the lines just before the frame's own."""
    from_the_start: bool
    """Whether those go back to the first."""


class Worded(Struct, frozen=True):
    outlook: Prediction
    endings: list[str]
    """The words for each of its endings."""
    levels: list[str]
    """The captains to choose from."""


def worded(outlook: Prediction) -> Worded:
    endings = [
        ending_words(outlook.system, end.ending, end.deadlock, drawn=end.winner is None)
        for end in outlook.endings
    ]
    return Worded(outlook, endings, list(LEVELS))


def frames(start: Encounter, steps: Iterable[Progress], seat: Seat = GM) -> Iterator[Frame]:
    """A frame for the start, and for each step that wrote in the log. A vast fight gets fewer."""
    told = [
        (one, lines)
        for one, events in steps
        if (lines := presentation.lines(events, one.battle, seat))
    ]
    yield (first := Frame(still(start, seat), []))
    stride = max(1, ceil(len(told) * len(msgspec.json.encode(first)) / _REPLAY_BYTES))
    for begin in range(0, len(told), stride):
        part = told[begin : begin + stride]
        lines = [replace(line, rewinds=()) for _, lines in part for line in lines]
        yield Frame(still(part[-1][0], seat), lines)


def still(encounter: Encounter, seat: Seat) -> Screen:
    """A screen with nothing to press."""
    screen = presentation.screen(replace(view(encounter, seat), asks=()))
    return replace(screen, offers=(), cards=tuple(replace(one, offers=()) for one in screen.cards))
