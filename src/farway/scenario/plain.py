"""Scenario text that Farway writes for people to read."""

import codecs
from collections.abc import Iterator, Mapping
from typing import Any, Final

from farway.scenario import spelling
from farway.scenario.outline import Outline, Stretch

_WIDE: Final = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LONGEST: Final = 100


def as_text(data: bytes) -> tuple[str, str]:
    """A file that the reader has accepted, and the encoding that gives its bytes back."""
    encoding = _WIDE.get(data[:2], "utf-8")
    return data.decode(encoding), encoding


def written(keys: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for key, one in keys.items() for line in spelling.keyed(key, one))


def unfolded(text: str, before: str) -> str:
    """Spread out each line that an edit has made too long. Lines that were there stay."""
    old = set(before.splitlines())
    if all(len(line) <= _LONGEST or line in old for line in text.splitlines()):
        return text
    file = Outline(text)
    for item in reversed(list(_brackets(file.top))):
        start, (end, _) = file.opening(item), file.line_end(item.first)
        line = file.text[file.line_start(start) : end]
        shared = any(one.original or one.aliases for one in item.within())
        if len(line) > _LONGEST and line not in old and item.end <= end and not shared:
            value = item.value()
            lines = spelling.keyed(item.name, value) if item.key else spelling.dashed(value)
            spread = (file.newline + " " * file.column(start)).join(lines)
            text = text[:start] + spread + text[item.end :]
    return text


def _brackets(holder: Stretch) -> Iterator[Stretch]:
    """The values in brackets or braces that stand directly in a block."""
    for item in () if holder.flow else holder.items:
        yield from [item] if item.flow else _brackets(item)
