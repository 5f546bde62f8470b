"""An encounter's steps in memory, which reach the disk only when they are saved."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Self

from msgspec import DecodeError
from msgspec.structs import replace

from farway.engine import Encounter
from farway.errors import TableError
from farway.saves import codec, folder
from farway.saves.pictured import pictured
from farway.saves.record import Note, SavedStep, State, new_links, seat_of
from farway.saves.store import DAMAGED, Store
from farway.table.play.transaction import TakenStep

_Step = TakenStep | SavedStep
"""Taken here, or read from a file and not unpacked unless play goes back to it."""


class MemoryStore:
    """It reads as a `Store` does."""

    def __init__(self, state: State, steps: Sequence[_Step]) -> None:
        self._state = state
        self._steps = list(steps)
        self._path: Path | None = None
        self._played = 0.0
        """When the file was last written, as far as is known here."""
        self._in_file: list[_Step] = []

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        state, played = (store := Store(path)).state()
        steps: list[_Step] = [*store.steps(store.notes())]
        copy = cls(state, steps)
        copy._path, copy._played, copy._in_file = path, played, steps
        return copy

    def state(self) -> tuple[State, float]:
        return self._state, self._played

    def notes(self) -> list[Note]:
        return [step.note for step in self._steps]

    def encounter(self, step: int) -> Encounter:
        found = self._steps[step]
        try:
            made = found.encounter if isinstance(found, TakenStep) else codec.decode(found.snapshot)
        except (DecodeError, codec.LaterSave) as error:
            raise TableError(DAMAGED) from error
        return replace(made, battle=pictured(made.battle, self._state.pictures))

    def lines(self, reader: int, start: int, end: int) -> list[tuple[bytes, str]]:
        seat = seat_of(reader, self._steps[0].note.sides)
        recent = takewhile(lambda step: step.note.told(seat) > start, reversed(self._steps))
        return [
            (entry.line, entry.why)
            for step in reversed(list(recent))
            for entry in step.entries
            if entry.reader == reader and start <= entry.number < end
        ]

    def write(self, state: State, steps: Sequence[_Step] | None = None) -> None:
        """Keep the state, and any steps that end at its cursor in place of all that were there."""
        if steps is not None:
            self._steps[state.cursor - len(steps) + 1 :] = steps
        self._state = state

    def save(self) -> Path:
        """Bring its file up to date.

        If it has none, or the file has been played elsewhere since, it gets a new one with new
        links, so that neither course of play is lost.
        """
        if self._path and self._path.exists():
            store = Store(self._path)
            if store.state()[1] == self._played:
                self._write_to(store, self._in_file)
                return self._path
        path, unsaved = folder.new_path(), self._state
        links = tuple(new_links(path.stem) for _ in unsaved.control)
        self._state = replace(unsaved, links=links, players=(), asides=())
        try:
            self._write_to(Store(path, new=True), [])
        except TableError:
            self._state = unsaved
            folder.delete(path)
            raise
        self._path = path
        return path

    def _write_to(self, store: Store, there: list[_Step]) -> None:
        pairs = zip(self._steps, there, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], pairs))
        cut = there[shared - 1].note if shared < len(there) else None
        last = len(self._steps) - 1
        packed = [
            step.packed() if isinstance(step, TakenStep) else step for step in self._steps[shared:]
        ]
        store.write(replace(self._state, cursor=last), packed, cut)
        if self._state.cursor < last:
            store.write(self._state)
        self._played, self._in_file = store.state()[1], list(self._steps)
