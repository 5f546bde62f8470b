"""A saved encounter as one seat lived it: its own log, and its own view whenever that log grew."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import msgspec
from msgspec.structs import replace

from farway.engine import GM, NOBODY, Seat
from farway.errors import TableError
from farway.presentation.after.story import Chapter, Story
from farway.presentation.outlook import Frame, Stop, still
from farway.presentation.screen import Line, Screen, Span
from farway.saves import folder, pictures
from farway.saves.record import reader_of
from farway.saves.remarks import Said, said_to, with_words
from farway.saves.store import DAMAGED, Store
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import Party, Placed, lost_by, party_of

_OPENING: Final = "The opening position"
_EARLIER: Final = 150
"""Lines of the log that a replay shows above a frame's own."""


class History:
    """It ends at the step on the table: what has been undone did not happen."""

    def __init__(self, encounter: str) -> None:
        self._store = Store(folder.path_of(encounter))
        self.id = folder.id_of(self._store.path)
        self.state = self._store.state()[0]
        self._last = self.state.cursor
        self._notes = self._store.notes()[: self._last + 1]
        battle = self._store.snapshot(self._last).battle
        self.battle = replace(battle, title=self.state.title or battle.title)

    def _screen(self, step: int, seat: Seat) -> Screen:
        screen = still(self._store.snapshot(step).position(), seat)
        return replace(screen, title=self.state.title or screen.title)

    def _told(self, seat: Seat) -> list[tuple[int, list[Line]]]:
        """The first step, and each that brought the seat news, with its lines."""
        lines, words = self._lines(seat, 0, self._told_by(self._last, seat)), self._words(seat)
        told: list[tuple[int, list[Line]]] = []
        start = 0
        for step, note in enumerate(self._notes):
            if (note.told(seat) > start or not told) and self._shown(step, seat):
                told.append((step, with_words(lines[start : note.told(seat)], start, words)))
                start = note.told(seat)
        return told

    def _held(self, step: int, seat: Seat) -> bool:
        """Whether play waits for an unseen ship, or a secret roll. The pause would give it away."""
        if seat is GM or step == self._last:
            return False
        saved = self._store.snapshot(step)
        unseen = [
            ask
            for ask in saved.pending
            if ask.side is None
            or (ask.side != seat and saved.battle.id_for(ask.piece, seat) == NOBODY)
        ]
        alone = 0 < len(unseen) == len(saved.pending)  # Other dice fall with the seat's own.
        return alone or any(ask.kind == "decision" for ask in unseen)

    def replay_end(self, seat: Seat) -> int:
        """A replay's last position. Each counts the lines told, so no unseen step shows in it.

        There is one more than lines if the seat's screen has changed since its last line.
        """
        told = self._told_by(self._last, seat)
        changed = self._screen(self._step_at(told, seat), seat) != self._screen(self._last, seat)
        return told + changed

    def position(self, step: int, seat: Seat) -> int:
        """Where a step comes in a seat's replay."""
        return self._told_by(max(0, min(step, self._last)), seat)

    def _told_by(self, step: int, seat: Seat) -> int:
        if seat is not GM and not 0 <= seat < len(self.battle.sides):
            raise TableError("There is no such side.")
        return self._notes[step].told(seat)

    def _shown(self, step: int, seat: Seat) -> bool:
        return (seat or 0) < self._notes[step].sides and not self._held(step, seat)

    def _step_at(self, position: int, seat: Seat) -> int:
        told = bisect_left(self._notes, position, key=lambda note: note.told(seat))
        steps = range(told, self._last)
        return next((step for step in steps if self._shown(step, seat)), self._last)

    def stop(self, position: int, seat: Seat) -> Stop:
        """The frame at a position of the replay. Only the steps beside it are read."""
        step = self._step_at(position := max(position, 0), seat)
        start = end = self._told_by(step, seat)
        if position > end:
            first = last = end + 1
        else:
            before = (one for one in reversed(range(step)) if self._shown(one, seat))
            first = next((self._told_by(one, seat) + 1 for one in before), 0)
            start, last = max(first - 1, 0), end
        top, said = max(start - _EARLIER, 0), self._words(seat)
        earlier = with_words(self._lines(seat, top, start), top, said) if start else []
        words = [Line(tuple(Span(s.text, s.side) for s in one.spans), one.kind) for one in earlier]
        frame = Frame(
            self._screen(step, seat), with_words(self._lines(seat, start, end), start, said)
        )
        return Stop(frame, first, last, step, words, start <= _EARLIER)

    def _lines(self, seat: Seat, start: int, end: int) -> list[Line]:
        rows = self._store.lines(reader_of(seat, self._notes[0].sides), start, end)
        return [replace(msgspec.json.decode(row, type=Line), rewinds=()) for row, _ in rows]

    def _words(self, seat: Seat) -> list[Said]:
        return said_to(self.state.remarks, seat, self._told_by(self._last, seat))

    def sides(self, seat: Seat) -> list[str]:
        return [side.name for side in self._screen(self._last, seat).sides]

    def outline(self, seat: Seat) -> Story:
        """The whole log as one chapter, which is enough for the luck and the tale."""
        lines = self._lines(seat, 0, self._told_by(self._last, seat))
        whole = Chapter(
            _OPENING, self._screen(self._last, seat), with_words(lines, 0, self._words(seat))
        )
        return Story(self.battle.system, seat, [whole], self._heroes(seat))

    def _heroes(self, seat: Seat) -> int:
        return self.players_side() if seat is GM else seat

    def story(self, seat: Seat) -> Story:
        """Each chapter's picture is the board as that exchange closed."""
        chapters: list[Chapter] = []
        title, lines = _OPENING, list[Line]()
        for step, some in self._told(seat):
            for line in some:
                if line.kind == "heading":
                    chapters.append(Chapter(title, self._screen(step, seat), lines))
                    title, lines = line.text, []
                else:
                    lines.append(line)
        chapters.append(Chapter(title, self._screen(self._last, seat), lines))
        shown = pictures.addresses_in(msgspec.json.encode(chapters[-1].screen.cards))
        return Story(self.battle.system, seat, chapters, self._heroes(seat), pictures.uris(shown))

    def sequel(self, parties: Sequence[Party] = ()) -> Placed:
        return sequel(self._store.snapshot(0).battle, self.battle, parties)

    def party(self, side: int) -> Party:
        return party_of(self._store.snapshot(0).battle, self.battle, side)

    def lost(self, side: int) -> list[str]:
        return lost_by(self._store.snapshot(0).battle, self.battle, side)

    def players_side(self) -> int:
        """The first that players have, or else the first."""
        controls = [
            self.state.control[: len(self.battle.sides)],
            [side.control for side in self.battle.sides],
        ]
        return next((one.index("players") for one in controls if "players" in one), 0)


@contextmanager
def opened(encounter: str) -> Iterator[History]:
    """Types cannot tell that an edited export points at a ship, side or face that is not there."""
    try:
        yield History(encounter)
    except LookupError as error:
        raise TableError(DAMAGED) from error
