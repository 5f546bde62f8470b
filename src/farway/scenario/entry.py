"""The base of every block of keys in a scenario file.

Reading never stops at a fault. A value that makes no sense is reported and left unread, and a
check that touches an unread value is skipped, so one fault neither hides nor causes another.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self, get_origin

from pydantic import (
    BaseModel,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from farway.engine.text import fold_name
from farway.scenario.faults import Fault, Misread, about, of_the_file
from farway.scenario.nodes import Keyed, Node, Scalar
from farway.scenario.other_systems import where_known
from farway.scenario.words import fold, match, nearest, quoted, suggest

UNREAD: Final[Any] = object()


class Unread(AttributeError):
    """The value had a fault, which is already reported."""


class Entry(BaseModel):
    """Fields are keys. Each method named `check_...` takes the scenario, and yields faults."""

    model_config = ConfigDict(
        extra="forbid", defer_build=True, use_attribute_docstrings=True, serialize_by_alias=True
    )

    noun: ClassVar[str] = "this"
    """What a message calls it."""
    shorthand: ClassVar[str] = ""
    """The key that a bare text stands for."""

    _lines: dict[str, int] = PrivateAttr(default_factory=dict)

    def fault(self, key: str, cause: str, fix: str) -> Fault:
        return Fault(self.line_of(key), cause, fix)

    def line_of(self, key: str) -> int:
        """The line of a key or, if it was not given, of this entry."""
        return self._lines.get(key, self._lines.get("", 0))

    def given(self, key: str) -> bool:
        return key in self._lines

    def fill(self, scenario: Any) -> None:
        """Set the defaults that depend on other values. It runs before the checks."""

    def entries(self) -> Iterator["Entry"]:
        """This entry, and all within it."""
        yield self
        for value in list(vars(self).values()):
            for item in value if isinstance(value, tuple) else [value]:
                if isinstance(item, Entry):
                    yield from item.entries()

    def faults(self, scenario: Any) -> Iterator[Fault]:
        for check in dir(type(self)):
            if check.startswith("check_"):
                with suppress(Unread):
                    yield from getattr(self, check)(scenario)

    def __eq__(self, other: object) -> bool:
        """Compare values only, and not lines or which keys were left to their defaults."""
        keys = [key for key, field in type(self).model_fields.items() if not field.exclude]
        return type(self) is type(other) and all(
            getattr(self, k) == getattr(other, k) for k in keys
        )

    if not TYPE_CHECKING:  # Else mypy would allow any attribute.

        def __getattr__(self, key: str) -> Any:
            if key in type(self).model_fields:
                raise Unread(key)
            if isinstance(getattr(type(self), key, None), property | cached_property):
                return object.__getattribute__(self, key)  # Let its own error through.
            return super().__getattr__(key)

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, node: Node | dict[str, Any], handler: Any, info: ValidationInfo) -> Any:
        if not isinstance(node, Node):
            # The defaults, or these same values again: pydantic wraps a nested model twice.
            return handler(node)
        faults = _faults(info)
        fields = {field.alias or key: field for key, field in cls.model_fields.items()}
        values: dict[str, Any] = {}
        lines = {"": node.line}
        if isinstance(node, Scalar) and cls.shorthand:
            values[cls.shorthand] = node
        elif not isinstance(node, Keyed):
            found = quoted(node) if isinstance(node, Scalar) else "a list"
            first = [key for key, field in fields.items() if field.is_required()] or list(fields)
            fix = f'Write "key: value", with a space, for {", ".join(first[:3])} and so on.'
            cause = f"Expected the keys of {cls.noun}, not {found}."
            cause = of_the_file(cause, f"This cannot be read as {cls.noun}.")
            faults.append(Fault(node.line, cause, of_the_file(fix, "Remove it, and add it anew.")))
            values = dict.fromkeys(fields, UNREAD)
        for typed, value in node.items() if isinstance(node, Keyed) else ():
            if (key := match(typed, fields)) is None:
                faults.append(cls._unknown(typed, value, list(fields)))
                if meant := nearest(typed, fields):
                    values.setdefault(meant, UNREAD)
                continue
            lines[key] = typed.line
            if not (isinstance(value, Scalar) and value.is_null) or key in ("name", "title"):
                values[key] = value
            elif get_origin(fields[key].annotation) is tuple:
                values[key] = Scalar.at(typed.line, "")
            else:
                del lines[key]
        for key, field in fields.items():
            if field.is_required() and key not in values:
                cause = f"{cls.noun.capitalize()} needs {quoted(key)}."
                fix = of_the_file(f"Add it. {field.description or ''}".strip(), "Fill it in.")
                faults.append(Fault(node.line, cause, fix))
                values[key] = UNREAD
        entry: Self = handler(values)
        entry._lines = lines
        for key in [key for key, value in vars(entry).items() if value is UNREAD]:
            del vars(entry)[key]
        return entry

    @classmethod
    def _unknown(cls, typed: Scalar, value: Node, keys: list[str]) -> Fault:
        fix = suggest(typed, keys)
        if where := where_known(cls.noun, typed):
            cause = f"{quoted(typed)} is a key of {cls.noun} only {where}."
            cause = of_the_file(cause, f"{quoted(typed)} applies to {cls.noun} only {where}.")
            return Fault(typed.line, cause, "Remove it, or change the system.")
        if ":" in typed:
            fix = 'Put an ordinary space after the ":".'
        elif isinstance(value, Keyed) and "name" in keys and not nearest(typed, keys):
            fix = f'If it is a name, write "- name:" before it, and no ":" after it. {fix}'
        elif value == "" and not nearest(typed, keys):
            fix = f"If it is part of a text with a comma, put that text in quotes. {fix}"
        cause = f"{quoted(typed)} is not a key of {cls.noun}."
        cause = of_the_file(cause, f"{quoted(typed)} means nothing for {cls.noun}.")
        meant = nearest(typed, keys)
        in_a_form = f"Did you mean {quoted(meant)}?" if meant else "Remove it."
        return Fault(typed.line, cause, of_the_file(fix, in_a_form))

    @field_validator("*", mode="wrap")
    @classmethod
    def _read_value(cls, node: Node, handler: Any, info: ValidationInfo) -> Any:
        if node is UNREAD:
            return UNREAD
        try:
            return handler(node)
        except ValidationError as invalid:
            key = cls.model_fields[info.field_name or ""].alias or info.field_name
            for error in invalid.errors():
                why = error.get("ctx", {}).get("error")
                if not isinstance(why, Misread):
                    why = Misread("this cannot be read.", "See the scenario format.")
                inner = [step for step in error["loc"] if isinstance(step, str) and fold(step)]
                where = f"{key}, {quoted(inner[0])}" if inner else key
                line = getattr(error["input"], "line", node.line)
                _faults(info).append(Fault(line, about(str(where), why.cause), why.fix))
            return UNREAD


def repeats(named: Iterable[tuple[str, Entry]], noun: str) -> Iterator[Fault]:
    """A fault for each entry that takes a name which an earlier one has."""
    taken: dict[str, int] = {}
    for name, entry in named:
        if (line := taken.get(fold_name(name))) is not None:
            cause = f"The {noun} on line {line} is also called {quoted(name)}."
            cause = of_the_file(cause, f"Another {noun} is also called {quoted(name)}.")
            yield entry.fault("name", cause, "Give each its own name.")
        taken.setdefault(fold_name(name), entry.line_of("name"))


def names_of(entries: Iterable[Any]) -> Iterator[tuple[str, Entry]]:
    """Each entry whose name could be read, with that name."""
    return ((entry.name, entry) for entry in entries if hasattr(entry, "name"))


def _faults(info: ValidationInfo) -> list[Fault]:
    found: list[Fault] = info.context  # type: ignore[assignment]
    return found
