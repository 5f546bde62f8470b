"""People's own words (G18). They are kept beside the steps, and join a log as it is read."""

from collections.abc import Sequence
from heapq import merge

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Seat
from farway.engine.text import without_controls
from farway.presentation.screen import Line, Span
from farway.saves.record import Note, Remark


class Said(Struct, frozen=True):
    """A remark as one seat has it. The line's first span is the speaker, and its last the words."""

    id: str
    after: int
    """How many of the log's lines come before it."""
    line: Line


def said_to(remarks: Sequence[Remark], seat: Seat, told: int) -> list[Said]:
    """Give what a seat has heard, in order, for a log that is now `told` lines long."""
    found = []
    for remark in remarks:
        for heard in remark.heard:
            if heard.seat == seat:
                manner = f", {remark.manner}: " if remark.manner else ": "
                # An export may have been edited.
                who, how, what = map(without_controls, (heard.speaker, manner, remark.text))
                spans = Span(who, heard.side), Span(how), Span(f"“{what}”")
                found.append(Said(remark.id, min(heard.after, told), Line(spans, "said", "G18")))
    return sorted(found, key=lambda said: said.after)


def with_words(lines: Sequence[Line], start: int, words: Sequence[Said]) -> list[Line]:
    """Set among the lines from `start` on what was said after each, or before the very first."""
    first, last = start + 1 if start else 0, start + len(lines)
    spoken = [(said.after, said.line) for said in words if first <= said.after <= last]
    return [line for _, line in merge(enumerate(lines, start + 1), spoken, key=lambda at: at[0])]


def cut_back(remarks: Sequence[Remark], last: Note) -> tuple[Remark, ...]:
    """Move up what was said during play that is gone, to follow the `last` step that stands."""
    return tuple(
        replace(
            remark,
            heard=tuple(replace(h, after=min(h.after, last.told(h.seat))) for h in remark.heard),
        )
        for remark in remarks
    )


def unheard_by(remarks: Sequence[Remark], side: int) -> tuple[Remark, ...]:
    return tuple(
        replace(remark, heard=tuple(h for h in remark.heard if h.seat != side))
        for remark in remarks
    )
