"""Where each value stands in a file's text."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Literal

from ruamel.yaml import YAML, events, tokens

from farway.scenario.nodes import Scalar
from farway.scenario.words import fold

_LINE_END: Final = re.compile(r"\r\n|\r|\n|\Z")
_COLON: Final = re.compile(r"(?:\s*:)?")


@dataclass(eq=False)
class Stretch:
    """One value, as the characters from `start` up to `end`."""

    kind: Literal["text", "list", "keys", "alias"]
    start: int
    end: int
    flow: bool = False
    """It is written in brackets or braces."""
    text: Scalar | None = None
    items: list[Stretch] = field(default_factory=list)
    key: Stretch | None = None
    """The key whose value it is."""
    original: Stretch | None = None
    """What an alias repeats."""
    aliases: list[Stretch] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.key.value()) if self.key else ""

    @property
    def first(self) -> int:
        """Where it starts, counting its key."""
        return (self.key or self).start

    @property
    def is_nothing(self) -> bool:
        text = self.text
        return text is not None and (text.is_null or (text.plain and fold(text) == "none"))

    def value(self) -> Any:
        """Give the value as plain data, with aliases written out."""
        if self.original:
            return self.original.value()
        if self.kind == "keys":
            return {item.key.value(): item.value() for item in self.items if item.key}
        return [item.value() for item in self.items] if self.kind == "list" else self.text

    def within(self) -> Iterator[Stretch]:
        yield self
        for item in self.items:
            yield from item.key.within() if item.key else ()
            yield from item.within()

    def own(self, key: str) -> Stretch | None:
        folded = fold(key)
        return next((item for item in self.items if fold(item.name) == folded), None)

    def merged(self) -> Iterator[Stretch]:
        """What "<<" copies keys from."""
        for item in self.items:
            if item.name == "<<":
                yield from item.items if item.kind == "list" else [item]

    def find(self, key: str) -> Stretch | None:
        """A key's value, whether its own or copied."""
        keys = self.original or self
        return keys.own(key) or next(filter(None, (one.find(key) for one in keys.merged())), None)

    def listed(self) -> list[Stretch]:
        """Its items as the reader counts them: one thing needs no brackets, and blanks drop out."""
        if self.kind == "list":
            return [item for item in self.items if item.start < item.end]
        return [] if self.is_nothing else [self]


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = next(_LINE_END.finditer(text))[0] or "\n"
        self._anchors: dict[str, Stretch] = {}
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        tops = [self._read(one) for one in self._events if isinstance(one, events.NodeEvent)]
        self.top = next(top for top in tops if top.start < top.end)

    @property
    def is_json(self) -> bool:
        return self.top.flow and all(self.text[item.first] == '"' for item in self.top.items)

    def _read(self, event: Any) -> Stretch:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            made = Stretch("alias", start, end, original=self._anchors[event.anchor])
            self._anchors[event.anchor].aliases.append(made)
            return made
        if isinstance(event, events.ScalarEvent):
            end = start + len(self.text[start:end].rstrip(" \t\r\n"))
            made = Stretch("text", start, end, text=Scalar.at(0, event.value, event.style is None))
        else:
            listed = isinstance(event, events.SequenceStartEvent)
            made = Stretch("list" if listed else "keys", start, end, bool(event.flow_style))
            while not isinstance(inner := next(self._events), events.CollectionEndEvent):
                item = self._read(inner)
                made.items.append(item if listed else self._value_of(item))
            closed = self.text[inner.start_mark.index : inner.end_mark.index] in ("]", "}")
            made.end = inner.end_mark.index if made.flow and closed else made.items[-1].end
        if event.anchor:
            self._anchors[event.anchor] = made
        return made

    def _value_of(self, key: Stretch) -> Stretch:
        value = self._read(next(self._events))
        value.key = key
        if value.start == value.end:  # The parser may put a missing value on the next line.
            value.start = value.end = self.after_colon(key)
        return value

    def after_colon(self, key: Stretch) -> int:
        return next(_COLON.finditer(self.text, key.end)).end()

    def line_start(self, at: int) -> int:
        begins = self.text.rfind(self.newline[-1], 0, at) + 1
        return begins + self.text.startswith("\ufeff", begins)

    def line_end(self, at: int) -> tuple[int, int]:
        """Where the line's text stops, and where the next line starts."""
        return next(_LINE_END.finditer(self.text, at)).span()

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def opening(self, item: Stretch) -> int:
        """Where an item of a block begins: at its key or its dash."""
        return item.first if item.key else self._dashes[bisect_left(self._dashes, item.start) - 1]

    @cached_property
    def _dashes(self) -> list[int]:
        scanned = YAML(typ="safe", pure=True).scan(self.text)
        return [one.start_mark.index for one in scanned if isinstance(one, tokens.BlockEntryToken)]
