"""Values of the engine as a scenario's keys."""

from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

Keys = dict[str, Any]


def filled(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value not in (None, "", [], {}, ())}


def changed(values: Struct) -> Keys:
    """The fields that differ from their defaults, which have the names of a scenario's keys."""
    usual = dict(
        zip(values.__struct_fields__[::-1], values.__struct_defaults__[::-1], strict=False)
    )
    return {k: to_builtins(v) for k, v in asdict(values).items() if k not in usual or v != usual[k]}


def options_of(options: Struct, numbers: Struct) -> Keys:
    return changed(options) | filled({"numbers": changed(numbers)})
