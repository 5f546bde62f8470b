"""One encounter's SQLite file. A file each, so that damage to one harms no other.

Between steps it is one whole file that nothing holds open, so it can be copied, moved or synced.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from time import time
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from farway.captains import LEVELS
from farway.engine import GM, Battle, Encounter
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.presentation.screen import Line, Span
from farway.saves import aside, codec, packing, upgrades
from farway.saves.pictured import Pictures, pictured
from farway.saves.record import PEOPLE, Entry, Note, SavedStep, State, news, reader_of

_SCHEMA: Final = f"""
    BEGIN;
    CREATE TABLE state (revision INTEGER NOT NULL, played REAL NOT NULL, body BLOB NOT NULL);
    CREATE TABLE steps (number INTEGER PRIMARY KEY, note BLOB NOT NULL, snapshot BLOB NOT NULL);
    CREATE TABLE lines (
        reader INTEGER, number INTEGER, line BLOB NOT NULL, why TEXT NOT NULL,
        PRIMARY KEY (reader, number)
    ) WITHOUT ROWID;
    {aside.TABLE};
    {packing.TABLE};
    INSERT INTO state VALUES (0, 0, '');
"""
DURABLE: Final = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
"""A write-ahead log would be a second file, and fails on a network drive. Without EXTRA, a power
cut may undo the last step. On macOS, a plain fsync stops at the drive's cache."""
GONE: Final = "The save has been moved or deleted. Put it back, or open it from the start page."
DAMAGED: Final = "The save is damaged. Open a backup or an export of it, if you have one."
_DAMAGED_LINE: Final = msgspec.json.encode(Line((Span("(This line of the log is damaged.)"),)))
_ALLOW: Final = "Check that Farway may write to the save and its folder."
_ADVICE: Final = {
    sqlite3.SQLITE_FULL: "Make room on the GM's disk and try again.",
    sqlite3.SQLITE_BUSY: "Close whatever else has the save open, and try again.",
    sqlite3.SQLITE_IOERR: "Check the disk that holds the save, and try again.",
    sqlite3.SQLITE_CANTOPEN: _ALLOW,
    sqlite3.SQLITE_PERM: _ALLOW,
    sqlite3.SQLITE_READONLY: _ALLOW,
}
"""For each failure that does not mean damage."""
_UNREADABLE: Final = (ValueError, TypeError, IndexError, MemoryError, msgspec.DecodeError)
_SAMPLED_LINES: Final = 40
_YEAR_3000: Final = 32_503_680_000


def later(name: str, release: str = "") -> str:
    which = f" ({release})" if release else ""
    return f"{name} was saved by a later release of Farway{which}. Upgrade to open it."


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not from SQLite."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except codec.LaterSave:
        raise TableError(later(path.name)) from None
    except (sqlite3.Error, *_UNREADABLE) as error:
        if advice := _ADVICE.get(_code(error)):
            raise TableError(f"The save cannot be read ({error}). {advice}") from error
        raise TableError(DAMAGED) from error


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        advice = _ADVICE.get(_code(error))
        why = f" ({error})" if advice else ""
        raise TableError(
            f"That could not be saved{why}, so it has not happened. {advice or DAMAGED}"
        ) from error


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network drive's goes in the path: file:////host/share."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Store:
    """An old file is upgraded as it is read, and is changed only with the first `write`."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        self._uri = file_uri(path.resolve())
        self._revision = 0
        self._pictures: Pictures = {}
        self._writer: sqlite3.Connection | None = None
        self._packer = packing.Packer(self._sql)
        if new:
            with _writing(), closing(sqlite3.connect(self._uri, uri=True)) as db:
                version = f"PRAGMA user_version = {upgrades.FORMAT};"
                db.executescript(f"{DURABLE} {_SCHEMA} {version} COMMIT;")
        with _reading(path):
            if (written := self._format()) > upgrades.FORMAT:
                raise codec.LaterSave
        if written < 1:
            raise TableError(DAMAGED)

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            raise TableError(GONE)
        return sqlite3.connect(f"{self._uri}?mode=rw", uri=True, timeout=2)

    def _sql(self, statement: str, *values: object) -> list[Any]:
        """Run one statement: within the write that is under way, or else by itself."""
        if self._writer:
            return self._writer.execute(statement, values).fetchall()
        with closing(self._connect()) as db:
            return db.execute(statement, values).fetchall()

    def _format(self) -> int:
        return int(self._sql("PRAGMA user_version")[0][0])

    def _rows(self, columns: str, rest: str, *values: int) -> list[Any]:
        """Each ends with its format, read at one moment, as another Farway may upgrade the file."""
        return self._sql(
            f"SELECT {columns}, user_version FROM pragma_user_version, {rest}", *values
        )

    def whole(self) -> bytes:
        """Return the file's bytes as they are between two steps."""
        with _reading(self.path), closing(self._connect()) as db:
            return db.serialize()

    def state(self) -> tuple[State, float]:
        """The state, and when it was written."""
        with _reading(self.path):
            self._revision, played, state = self._state_row()
            self._pictures = state.pictures
            return state, played

    def _state_row(self) -> tuple[int, float, State]:
        revision, played, body, written = self._rows("state.*", "state")[0]
        state = codec.record(body, State, written)
        if not (type(revision) is int and 0 < played < _YEAR_3000 and _sound(state)):
            raise TableError(DAMAGED)
        return revision, played, state

    def notes(self) -> list[Note]:
        with _reading(self.path):
            state, rows = self._state_row()[2], self._rows("note", "steps ORDER BY number")
            notes = [codec.record(note, Note, written) for note, written in rows]
        if not _agree(state, notes):
            raise TableError(DAMAGED)
        return notes

    def packed(self, step: int) -> bytes:
        """A step's snapshot as `codec` reads it, in its own format. Damage shows only there."""
        with _reading(self.path):
            row = bytes(self._rows("snapshot", "steps WHERE number = ?", step)[0][0])
            return codec.framed(self._plain(row)) if packing.is_packed(row) else row

    def _plain(self, row: bytes) -> bytes:
        """What a row holds, packed or not. Nothing, if it cannot be unpacked."""
        try:
            return self._packer.unpack(row) if packing.is_packed(row) else row
        except (ValueError, TypeError):
            return b""

    def snapshot(self, step: int) -> codec.Snapshot[Battle]:
        """A step to look at, whatever has become of its agenda."""
        with _reading(self.path):
            saved = codec.snapshot(self.packed(step))
        return replace(saved, battle=pictured(saved.battle, self._pictures))

    def encounter(self, step: int) -> Encounter:
        """A step to play on from."""
        return self.unpacked(self.packed(step))

    def unpacked(self, snapshot: bytes) -> Encounter:
        with _reading(self.path):
            saved = codec.decode(snapshot)
        return replace(saved, battle=pictured(saved.battle, self._pictures))

    def lines(self, reader: int, start: int, end: int) -> list[tuple[bytes, str]]:
        """Each line as JSON, with the captain's reason for it. One that is damaged says so."""
        which = "lines WHERE reader = ? AND number >= ? AND number < ?"
        with _reading(self.path):
            rows = self._rows("number, line, CAST(why AS BLOB)", which, reader, start, end)
            found = {
                number: (self._line(line, written), (why or b"").decode(errors="replace"))
                for number, line, why, written in rows
            }
        lines = [found.get(number, (None, "")) for number in range(start, end)]
        return [(line or _DAMAGED_LINE, without_controls(why)) for line, why in lines]

    def _line(self, row: bytes, written: int) -> bytes | None:
        line = self._plain(row)
        if line and packing.is_packed(row) and written == upgrades.FORMAT:
            return line  # Its checksum says that it is as it was written.
        return _upgraded(line, Line, written)

    def steps(self, notes: Sequence[Note], first: int = 0) -> list[SavedStep]:
        """The steps from `first` on, whole. `notes` are this store's."""
        steps = []
        for number, note in enumerate(notes[first:], first):
            entries = [
                Entry(reader, place, line, why)
                for reader, start, end in news(notes, number)
                for place, (line, why) in enumerate(self.lines(reader, start, end), start)
            ]
            steps.append(SavedStep(note, self.packed(number), tuple(entries)))
        return steps

    def set_aside(self, number: int) -> list[SavedStep]:
        with _reading(self.path):
            return aside.unpack(self._rows("body", "asides WHERE number = ?", number)[0][0])

    def write(
        self,
        state: State,
        steps: Sequence[SavedStep] = (),
        cut: Note | None = None,
        keep: tuple[int, Sequence[SavedStep]] | None = None,
    ) -> None:
        """Save the state and the steps that end at its cursor, all or nothing.

        `cut` is the note of the step that they follow, if it already has followers to drop. `keep`
        is a number, and the steps to set aside under it.
        """
        first = state.cursor - len(steps) + 1
        with _reading(self.path), _writing(), self._transaction() as db:
            updated = db.execute(
                "UPDATE state SET revision = revision + 1, played = ?, body = ? WHERE revision = ?",
                (time(), msgspec.json.encode(state), self._revision),
            )
            if not updated.rowcount:
                raise TableError(
                    "Another Farway has played this encounter since it was opened here. "
                    "Go on there, or start this one again."
                )
            if self._format() < upgrades.FORMAT:
                self._upgrade(db)
            if keep:
                db.execute("REPLACE INTO asides VALUES (?, ?)", (keep[0], aside.pack(keep[1])))
            if cut:
                db.execute("DELETE FROM steps WHERE number >= ?", (first,))
                db.execute("DELETE FROM lines WHERE reader > ?", (cut.sides,))
                opening = self._opening_sides()
                kept = [
                    (reader_of(seat, opening), cut.told(seat)) for seat in (*range(cut.sides), None)
                ]
                db.executemany("DELETE FROM lines WHERE reader = ? AND number >= ?", kept)
            for number, step in enumerate(steps, first):
                self._add(number, step)
        self._revision += 1
        self._pictures = state.pictures

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(self._connect()) as db:
            db.executescript(DURABLE)
            self._writer = db
            try:
                with db:
                    yield db
            finally:
                self._writer = None

    def _add(self, number: int, step: SavedStep) -> None:
        packer, snapshot = self._packer, step.snapshot
        with suppress(zlib.error):  # A damaged step that is copied stays damaged.
            plain = zlib.decompress(snapshot)
            if packing.sample_due(number):
                packer.add_sample("snapshot", plain)
            snapshot = packer.pack("snapshot", plain)
        if number and packing.sample_due(number):
            reader, told = self._opening_sides(), step.note.told(GM)
            told -= sum(entry.reader == reader for entry in step.entries)
            latest = self.lines(reader, max(0, told - _SAMPLED_LINES), told)
            packer.add_sample("line", b"".join(line for line, _ in latest)[-packing.PIECE :])
        row = (number, msgspec.json.encode(step.note), snapshot)
        self._sql("INSERT INTO steps VALUES (?, ?, ?)", *row)
        lines = {one.line: b"" for one in step.entries}  # Readers are often told the same.
        lines = {line: packer.pack("line", line) for line in lines}
        for entry in step.entries:
            values = entry.reader, entry.number, lines[entry.line], entry.why
            self._sql("INSERT INTO lines VALUES (?, ?, ?, ?)", *values)

    def _opening_sides(self) -> int:
        note, written = self._rows("note", "steps WHERE number = 0")[0]
        return codec.record(note, Note, written).sides

    def _upgrade(self, db: sqlite3.Connection) -> None:
        """Snapshots are left as they are, as each has its own format."""
        for table, column, kind in (("steps", "note", Note), ("lines", "line", Line)):
            rows = self._rows(column, table)
            new = {old: _upgraded(self._plain(old), kind, written) or old for old, written in rows}
            db.create_function(f"new_{column}", 1, new.get)
            db.execute(f"UPDATE {table} SET {column} = new_{column}({column})")
        if self._format() < 2:
            db.execute(aside.TABLE)
            db.execute(packing.TABLE)
        db.execute(f"PRAGMA user_version = {upgrades.FORMAT}")


def _upgraded(row: bytes, kind: type, written: int) -> bytes | None:
    """In today's format, or None if it is damaged."""
    try:
        return msgspec.json.encode(codec.record(row, kind, written))
    except codec.UpgradeFailed:
        raise  # Else a wrong upgrade would cost the whole log.
    except (ValueError, TypeError, msgspec.DecodeError):
        return None


def _sound(state: State) -> bool:
    """Snapshots have a checksum. The state and the notes can only be checked against each other."""
    sides = len(state.control)
    return (
        all(one in (*PEOPLE, *LEVELS) for one in state.control)
        and len(state.links) == len(state.epochs) - 1 == sides
        and all(0 <= player.side < sides for player in state.players)
        and state.pace > 0
    )


def _agree(state: State, notes: Sequence[Note]) -> bool:
    sides = len(state.control)
    return 0 <= state.cursor < len(notes) and all(
        0 <= (note.side or 0) < note.sides and before.sides <= note.sides <= sides
        for before, note in zip((*notes[:1], *notes), notes, strict=False)
    )
