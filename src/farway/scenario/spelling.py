"""Plain data as YAML, in the style of the examples."""

import json
import re
from collections.abc import Mapping
from typing import Any, Final

from farway.scenario.nodes import Scalar

_WIDTH: Final = 72
_BARE: Final = re.compile(r"[^\W\d_]([\w .'()-]*[\w.')])?")
_MISTAKEN: Final = {"true", "false", "yes", "no", "on", "off", "y", "n", "null", "none"}
_AS_TYPED: Final = re.compile(r"<<|~|[+-]?[\w.]+")
# JSON leaves these bare, and YAML forbids them or takes them for line ends.
_UNPRINTABLE: Final = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def as_json(value: Any) -> str:
    written = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", written)


def inline(value: Any) -> str:
    """Write a value on one line, in a form that is valid anywhere in a file."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, Scalar) and value.plain and _AS_TYPED.fullmatch(value or "~"):
        return value or "~"
    if isinstance(value, str) and _BARE.fullmatch(value) and value.lower() not in _MISTAKEN:
        return value
    return as_json(value)


def keyed(key: str, value: Any) -> list[str]:
    """The lines of a key and its value."""
    if (lines := _spread(value)) is None:
        return [f"{inline(key)}: {inline(value)}"]
    return [f"{inline(key)}:", *(f"  {line}" for line in lines)]


def dashed(value: Any) -> list[str]:
    """The lines of a list's item."""
    first, *rest = _spread(value) or [inline(value)]
    return [f"- {first}", *(f"  {line}" for line in rest)]


def _spread(value: Any) -> list[str] | None:
    """Over several lines, if one would be too long."""
    if not isinstance(value, Mapping | list | tuple) or len(inline(value)) <= _WIDTH:
        return None
    if isinstance(value, Mapping):
        return [line for key, one in value.items() for line in keyed(key, one)]
    return [line for one in value for line in dashed(one)]
