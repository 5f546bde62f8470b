"""Saved data as bytes, and back. Reading upgrades it, and then refuses what it would drop."""

import zlib
from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import DecodeError, Struct, ValidationError
from msgspec.structs import asdict, astuple, replace

from farway.engine import Battle, Encounter, Outcome, Step
from farway.engine import refit as refit  # Importing it registers its command.
from farway.engine.outcome import SetAside
from farway.engine.play import Asked, resume
from farway.engine.text import CONTROLS, all_without_controls
from farway.saves import upgrades
from farway.systems import SYSTEMS, system_called
from farway.systems.record import Upgrade

T = TypeVar("T")
B = TypeVar("B", bound=Battle)


class LaterSave(Exception):
    """It comes from a later release. Damage is a `msgspec.DecodeError`."""


class UpgradeFailed(ValidationError):
    """The data does not fit the format that it claims, or the upgrade is wrong."""


class Snapshot(Struct, Generic[B], frozen=True):
    """An `Encounter` as it is saved. Its steps are plain data, which only `decode` reads."""

    battle: B
    agenda: Any
    pending: tuple[Asked, ...]
    askers: Any
    asked: tuple[int, ...]
    outcome: Outcome | None
    limit: int | None
    playing_on: SetAside | None

    def position(self) -> Encounter:
        """To look at: it has no steps and no questions."""
        fields: dict[str, Any] = asdict(self) | {"agenda": (), "pending": (), "askers": ()}
        return Encounter(**fields)


class _Envelope(Struct):
    format: int
    system: str
    encounter: Any


def kinds_of(base: type[T], system: str = "") -> list[type[T]]:
    """The subclasses of `base` in a system and in what it builds on, or else in all of Farway."""
    battles = [system_called(one).battle for one in ([system] if system else SYSTEMS)]
    found: set[type[T]] = set()
    for kind in base.__subclasses__():
        if kind.__module__.startswith("farway.") and any(one.takes(kind) for one in battles):
            found |= {kind, *kinds_of(kind, system)}
    return sorted(found, key=lambda kind: kind.__name__)


@cache
def union_of(base: type, system: str) -> Any:
    """msgspec must be given the union: through a base class it silently drops fields."""
    return reduce(or_, kinds_of(base, system))


def _loaded(text: bytes, kind: Any = Any) -> Any:
    """JSON's data. An old save or an edited export may hold control characters."""
    if b"\\" in text or CONTROLS.search(text.decode()):
        text = msgspec.json.encode(all_without_controls(msgspec.json.decode(text)))
    return msgspec.json.decode(text, type=kind)


def _read(data: Any, kind: Any, written: int = 0, *ladders: Mapping[int, Upgrade]) -> Any:
    try:
        for rung in range(max(written, 1) + 1, upgrades.FORMAT + 1):
            for ladder in ladders:
                if rung in ladder:
                    ladder[rung](data)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise UpgradeFailed(f"it does not fit format {written}: {error!r}") from error
    made = msgspec.convert(data, kind, str_keys=True)
    _refuse_unknown(data, made)
    return made


def _refuse_unknown(data: Any, made: Any) -> None:
    """msgspec drops an unknown field in silence, unless its very struct says otherwise."""
    if isinstance(made, Struct):
        fields = dict(zip(made.__struct_encode_fields__, astuple(made), strict=True))
        if unknown := data.keys() - fields.keys() - {made.__struct_config__.tag_field}:
            raise ValidationError(f"{type(made).__name__} has no field {min(unknown)!r}")
        made = [fields.get(name) for name in data]
    parts = (one.values() if isinstance(one, dict) else one for one in (data, made))
    for part, made_part in zip(*parts, strict=False):
        if part and part is not made_part and isinstance(part, (dict, list)):
            _refuse_unknown(part, made_part)


def record(row: bytes | msgspec.Raw, kind: type[T], written: int) -> T:
    """One of `upgrades.RECORDS`, from JSON that was `written` in that format."""
    made: T = _read(_loaded(bytes(memoryview(row))), kind, written, upgrades.RECORDS[kind])
    return made


def as_json(snapshot: Snapshot[Battle]) -> bytes:
    return msgspec.json.encode(_Envelope(upgrades.FORMAT, snapshot.battle.system, snapshot))


def framed(text: bytes) -> bytes:
    """A snapshot's JSON as a zlib stream, for its checksum alone: a store packs it its own way."""
    return zlib.compress(text, 0)


def encode(encounter: Encounter) -> bytes:
    fields = asdict(encounter)
    fields["pending"] = tuple(map(Asked.of, encounter.pending))
    del fields["untold"]
    return framed(as_json(Snapshot(**fields)))


def snapshot(data: bytes) -> Snapshot[Battle]:
    try:
        saved = _loaded(zlib.decompress(data), _Envelope)
    except zlib.error as error:
        raise DecodeError(error) from error
    if saved.format > upgrades.FORMAT or saved.system not in SYSTEMS:
        raise LaterSave
    system = system_called(saved.system)
    kind = Snapshot[system.battle]  # type: ignore[name-defined]
    return _read(saved.encounter, kind, saved.format, upgrades.ENCOUNTERS, system.upgrades)  # type: ignore[no-any-return]


def decode(data: bytes) -> Encounter:
    """The encounter, ready to play on under today's rules. See `resume`."""
    saved = snapshot(data)
    steps = tuple[union_of(Step, saved.battle.system), ...]  # type: ignore[misc, valid-type]
    try:
        agenda, askers = _read(saved.agenda, steps), _read(saved.askers, steps)
    except ValidationError:
        agenda = askers = ()
    try:
        return resume(replace(saved.position(), agenda=agenda, askers=askers), saved.pending)
    except Exception as error:  # Types cannot tell that a step names a ship that is not there.
        raise ValidationError("its parts do not fit together") from error
