"""A whole encounter as one file, without its seats, its links or the seed of its dice.

One line of plain text names the format and the release. The rest is xz-compressed lines of JSON:
the table's settings, each step, and then each picture.
"""

import io
import lzma
import re
import secrets
import zlib
from collections.abc import Iterator
from importlib.metadata import version
from typing import Final

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from farway import presentation
from farway.captains import LEVELS
from farway.engine import GM, view
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.presentation.screen import Line
from farway.saves import codec, folder, pictures, upgrades
from farway.saves.record import (
    PEOPLE,
    Entry,
    Note,
    SavedStep,
    Settings,
    State,
    new_links,
    news,
    reader_of,
)
from farway.saves.store import Store, later
from farway.scenario.file_kinds import EXPORT_SIGN

SUFFIX: Final = ".farway"
FILE_LIMIT: Final = 50 * 1024 * 1024
_STEP_LIMIT: Final = 16 * 1024 * 1024
_UNPACKED_LIMIT: Final = 1024 * 1024 * 1024
_LIMITS: Final = "the limit of 50 MB, or 1 GB unpacked"
_HEAD: Final = re.compile(rb"format (\d{1,9}), release ([\w.+-]{1,40})\n")


class Told(Struct, frozen=True, forbid_unknown_fields=True):
    reader: int
    line: Raw
    why: str = ""


class Packed(Struct, frozen=True, forbid_unknown_fields=True):
    note: Raw
    snapshot: Raw
    lines: tuple[Told, ...]


class Enclosed(Struct, frozen=True, forbid_unknown_fields=True):
    address: str
    webp: bytes


def exported(encounter: str) -> bytes:
    out, unpacked = io.BytesIO(), 0
    out.write(EXPORT_SIGN + f"format {upgrades.FORMAT}, release {version('farway')}\n".encode())
    store = Store(folder.path_of(encounter))
    with lzma.open(out, "wb", preset=1) as packed:
        for part in _parts(store):
            unpacked += packed.write(msgspec.json.encode(part) + b"\n")
    if out.tell() > FILE_LIMIT or unpacked > _UNPACKED_LIMIT:
        raise TableError(f"This encounter is over {_LIMITS}. Copy {store.path} instead.")
    return out.getvalue()


def _parts(store: Store) -> Iterator[Settings | Packed | Enclosed]:
    (state, _), notes = store.state(), store.notes()
    yield Settings(
        len(notes), state.cursor, state.control, state.ready, state.pace, state.started,
        state.title, state.remarks,
    )  # fmt: skip
    addresses: set[str] = set()
    for number, note in enumerate(notes):
        lines = [
            Told(reader, Raw(line), why)
            for reader, start, end in news(notes, number)
            for line, why in store.lines(reader, start, end)
        ]
        snapshot = Raw(codec.as_json(store.snapshot(number)))
        addresses |= pictures.addresses_in(bytes(snapshot))
        yield Packed(Raw(msgspec.json.encode(replace(note, player=""))), snapshot, tuple(lines))
    for address, webp in pictures.loaded(addresses).items():
        yield Enclosed(address, webp)


def is_export(data: bytes) -> bool:
    return data.startswith(EXPORT_SIGN)


def contents(data: bytes, name: str) -> tuple[State, list[SavedStep]]:
    """An export's steps, and its state with new dice and as yet no links. Its pictures are kept."""
    if len(data) > FILE_LIMIT:
        raise TableError(f"{name} is over {_LIMITS}.")
    if not is_export(data):
        raise TableError(f"{name} is not an encounter from `farway export`.")
    try:
        if not (head := _HEAD.match(data, len(EXPORT_SIGN))):
            raise ValueError("its first line has been changed")
        if int(head[1]) > upgrades.FORMAT:
            raise codec.LaterSave
        settings, steps = _unpacked(data[head.end() :], name, int(head[1]))
    except codec.LaterSave:
        raise TableError(later(name, head[2].decode() if head else "")) from None
    except (ValueError, LookupError, EOFError, lzma.LZMAError, RecursionError):
        raise TableError(f"{name} is damaged. Export it again.") from None
    state = State(
        seed=secrets.token_hex(16),
        control=settings.control,
        links=(),
        cursor=settings.cursor,
        epochs=(0,) * (len(settings.control) + 1),
        pace=settings.pace,
        ready=settings.ready,
        started=settings.started,
        title=settings.title,
        remarks=settings.remarks,
    )
    return state, steps


def restore(data: bytes, name: str) -> str:
    """Make a new saved encounter from an export, with new links and new dice. Gives its id."""
    (state, steps), path = contents(data, name), folder.new_path()
    state = replace(state, links=tuple(new_links(path.stem) for _ in state.control))
    try:
        store = Store(path, new=True)
        store.write(replace(state, cursor=len(steps) - 1), steps)
        store.write(state)
    except TableError:
        folder.delete(path)
        raise
    return path.stem


def _unpacked(data: bytes, name: str, written: int) -> tuple[Settings, list[SavedStep]]:
    steps: list[SavedStep] = []
    enclosed: list[Enclosed] = []
    with lzma.open(io.BytesIO(data)) as packed:
        settings = codec.record(packed.readline(_STEP_LIMIT), Settings, written)
        logs: list[int] = []  # By reader.
        while row := packed.readline(_STEP_LIMIT):
            if packed.tell() > _UNPACKED_LIMIT:
                raise TableError(f"{name} is over {_LIMITS}.")
            if len(steps) == settings.steps:
                enclosed.append(msgspec.json.decode(row, type=Enclosed))
                continue
            step = msgspec.json.decode(row, type=Packed)
            snapshot = zlib.compress(step.snapshot, 1)
            note = codec.record(step.note, Note, written)
            sides, first_sides = note.sides, (steps[0].note if steps else note).sides
            if not len(logs) - 1 <= sides <= len(settings.control):
                raise ValueError("its sides do not match its settings")
            logs += [0] * (sides + 1 - len(logs))
            _check(snapshot, sides, len(steps) == settings.cursor)
            entries = []
            for told in step.lines:
                line = msgspec.json.encode(codec.record(told.line, Line, written))
                entries.append(
                    Entry(
                        range(sides + 1)[told.reader],
                        logs[told.reader],
                        line,
                        without_controls(told.why),
                    )
                )
                logs[told.reader] += 1
            if tuple(logs[reader_of(s, first_sides)] for s in (*range(sides), GM)) != note.logs:
                raise ValueError("its log does not match its steps")
            steps.append(SavedStep(note, snapshot, tuple(entries)))
    played = all(one in (*PEOPLE, *LEVELS) for one in settings.control) and settings.pace > 0
    if len(steps) != settings.steps or not 0 <= settings.cursor < len(steps) or not played:
        raise ValueError("its settings do not match its steps")
    pictures.adopt({one.address: one.webp for one in enclosed})
    return settings, steps


def _check(snapshot: bytes, sides: int, on_the_table: bool) -> None:
    saved = codec.snapshot(snapshot)
    # Sides are used as bit positions, so a vast number would fill the memory.
    named = [ship.side for ship in saved.battle.ships.values()] + [
        a.side or 0 for a in saved.pending
    ]
    if len(saved.battle.sides) != sides or not all(0 <= side < sides for side in named):
        raise ValueError("its sides do not match its steps")
    if on_the_table:  # Else it would break the list of saves, or the table.
        try:
            presentation.screen(view(codec.decode(snapshot), GM))
        except Exception as error:
            raise ValueError("its position makes no sense") from error
