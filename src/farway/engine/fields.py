"""What a field of the state declares about itself, as marks in its `Annotated` type.

A field with no mark is secret, is kept by a sister ship, cannot be edited, and is not carried into
the next encounter. Marks hold at any depth.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, Final, TypeVar, get_args, get_type_hints

from msgspec import NODEFAULT, Meta, Struct
from msgspec.structs import fields, replace

S = TypeVar("S", bound=Struct)
M = TypeVar("M")


class Sight(IntEnum):
    """How well a side knows something. As a mark, it is the least that shows the field."""

    PUBLIC = 0
    OUTLINE = 1
    ARMAMENT = 2
    BUILD = 3
    SHEET = 4
    OWN = 5


PUBLIC, OUTLINE, ARMAMENT, BUILD, SHEET, OWN = Sight


@dataclass(frozen=True)
class Resets:
    """A new ship has the field's default, or what `to` gives from the field's holder."""

    to: Callable[[Any], Any] | None = None
    each_exchange: bool = False


@dataclass(frozen=True)
class Flag:
    name: str


RESETS: Final = Resets()
RESETS_EACH_EXCHANGE: Final = Resets(each_exchange=True)
EDITABLE: Final = Flag("The GM may change it, within the bounds of its type (G5).")
CARRIED: Final = Flag("It goes into the next encounter, under the scenario key of its name.")
SETTINGS: Final = Flag("It holds settings of the rules, so whoever sees it sees all within it.")
BY_SIDE: Final = Flag("It has a number for each side, or is empty. A new side gets a 0.")
PAIRS: Final = Flag("It holds pairs of a name and a number, which a scenario writes as a map.")
BODY: Final = Flag("It belongs to one body on the board, and no stand-in for the ship copies it.")


@cache
def _hints(kind: type[Struct]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.__struct_fields__}


@cache
def _marks(kind: type[Struct], sort: type[M]) -> dict[str, list[M]]:
    return {
        name: [mark for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, sort)]
        for name, hint in _hints(kind).items()
    }


@cache
def flagged(kind: type[Struct], flag: Flag) -> tuple[str, ...]:
    """The names of the fields that have this mark."""
    return tuple(name for name, flags in _marks(kind, Flag).items() if flag in flags)


@cache
def defaults(kind: type[Struct]) -> dict[str, Any]:
    """By field. One that has none gives `NODEFAULT`."""
    return {
        one.name: one.default if one.default_factory is NODEFAULT else one.default_factory()
        for one in fields(kind)
    }


def bounds(number: Any) -> tuple[int, int]:
    """The least and the most of a number's type. They hold for a file as for the GM's edits."""
    [limits] = [mark for mark in get_args(number) if isinstance(mark, Meta)]
    assert limits.ge is not None
    assert limits.le is not None
    return int(limits.ge), int(limits.le)


def _structs_in(hint: Any) -> list[type[Struct]]:
    if isinstance(hint, type) and issubclass(hint, Struct):
        return [hint]
    return [kind for inner in get_args(hint) for kind in _structs_in(inner)]


def within(value: Any, change: Callable[[Any], Any]) -> Any:
    """A field's value, with `change` made to each struct in it."""
    if isinstance(value, Struct):
        return change(value)
    if isinstance(value, tuple):
        return tuple([within(one, change) for one in value])
    if isinstance(value, Mapping):
        return {key: within(one, change) for key, one in value.items()}
    return value


def known(value: S, sight: Sight, /, **told: Any) -> S:
    """A value as it looks with this much sight: hidden fields have their defaults.

    `told` gives fields that must be translated for the viewer, such as ids. They are not filtered.
    """
    blanks, mixed = _hidden(type(value), sight)
    for name in mixed:
        if name not in told:
            told[name] = within(getattr(value, name), lambda one: known(one, sight))
    if not told:
        return replace(value, **blanks) if blanks else value
    return replace(value, **blanks | told) if blanks else replace(value, **told)


@cache
def _hidden(kind: type[Struct], sight: Sight) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The hidden fields with their defaults, and the visible ones that hide something within."""
    blanks, mixed = {}, []
    for name, least in _marks(kind, Sight).items():
        if not least or least[0] > sight:
            blanks[name] = defaults(kind)[name]
        elif name not in flagged(kind, SETTINGS) and any(
            any(_hidden(inner, sight)) for inner in _structs_in(_hints(kind)[name])
        ):
            mixed.append(name)
    return blanks, tuple(mixed)


def as_new(value: S) -> S:
    """With every field that resets put back, at any depth."""
    changes = {}
    for name, marks in _marks(type(value), Resets).items():
        now = getattr(value, name)
        if marks:
            now = marks[0].to(value) if marks[0].to else defaults(type(value))[name]
        changes[name] = within(now, as_new)
    return replace(value, **changes)


def with_another_side(value: S) -> S:
    """With room for one more side in every field that goes by side, at any depth."""
    changes = {}
    for name in value.__struct_fields__:
        now = getattr(value, name)
        by_side = now and name in flagged(type(value), BY_SIDE)
        changes[name] = (*now, 0) if by_side else within(now, with_another_side)
    return replace(value, **changes)


@cache
def each_exchange(kind: type[Struct]) -> dict[str, Any]:
    """The fields that reset as an exchange begins, with their defaults."""
    marks = _marks(kind, Resets)
    return {name: defaults(kind)[name] for name in marks if RESETS_EACH_EXCHANGE in marks[name]}
