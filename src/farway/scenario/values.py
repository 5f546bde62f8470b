"""How each kind of value is read. Use these as annotations on the fields of an `Entry`."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Final, TypeVar, get_args

from pydantic import BeforeValidator
from pydantic_core import CoreSchema, core_schema

from farway.engine.piece import ADDRESS, TEXT_LIMIT
from farway.scenario.faults import Misread, of_the_file
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, listed
from farway.scenario.words import fold, match, quoted, suggest

T = TypeVar("T")

_NUMBER: Final = re.compile(r"[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})(e[+-]?\d{1,3})?", re.I)
SIGNS: Final = str.maketrans("−–－＋", "---+")
_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, eq=False)
class Reads:
    """A function from a node to a value, with the JSON Schema of what it accepts."""

    read: Callable[[Node], Any]
    schema: dict[str, Any]
    write: Callable[[Any], Any] = lambda value: value
    """The other way, if the value is not plain data."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=written)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return dict(self.schema)


def text(node: Node) -> str:
    if isinstance(node, Listed):
        fix = "Give just one. If the brackets are part of a name, put it in quotes."
        raise Misread(
            "this is a list, where one value belongs.", of_the_file(fix, "Give just one.")
        )
    if isinstance(node, Keyed):
        fix = 'Give just one. If a ":" or braces are part of a name, put it in quotes.'
        cause = of_the_file("this has keys, where one value belongs.", "this has several parts.")
        raise Misread(cause, of_the_file(fix, "Give just one."))
    return node.strip()


def name(node: Node) -> str:
    if not (typed := text(node)):
        fix = 'Give a name, in quotes if it starts with "#" or "&".'
        raise Misread("this is empty.", of_the_file(fix, "Give a name."))
    return typed


def _picture(node: Node) -> str:
    if not re.fullmatch(f"({ADDRESS})?", typed := text(node)):
        fix = "Remove it, and give the picture on Farway's page."
        raise Misread("Farway writes this key, and it is not the name of a file.", fix)
    return typed


PictureValue = Annotated[str, Reads(_picture, {"type": "string"})]


def number(node: Node) -> float | None:
    """The number that was typed, if it is one."""
    typed = re.sub(r"^([+-]) ", r"\1", text(node).translate(SIGNS))
    return float(typed) if _NUMBER.fullmatch(typed) else None


def plain_data(node: Node, *, typed: bool = False) -> Any:
    """Turn nodes into data. Where a person `typed` them, `none` is an empty list."""
    if isinstance(node, Keyed):
        return {str(key): plain_data(value, typed=typed) for key, value in node.items()}
    if isinstance(node, Listed) or (typed and not listed(node) and not node.is_null):
        return [
            plain_data(item, typed=typed) for item in (node if isinstance(node, Listed) else ())
        ]
    if node.plain and (value := number(node)) is not None and abs(value) < 1e15:
        return int(value) if value.is_integer() else value
    words = {"true": True, "false": False, "null": None} if node.plain else {}
    return words.get(node, str(node))


def within(node: Node, value: float | None, low: float, high: float, kind: str) -> float:
    fix = f"Use {kind} from {low:,} to {high:,}."
    if value is None:
        raise Misread(f"{quoted(text(node))} is not {kind}.", fix)
    if not low <= value <= high:
        raise Misread(f"{quoted(text(node))} is too {'low' if value < low else 'high'}.", fix)
    return value


def whole(low: int, high: int) -> Reads:
    def read(node: Node) -> int:
        value = number(node)
        value = value if value is not None and value.is_integer() else None
        return int(within(node, value, low, high, "a whole number"))

    return Reads(read, {"type": "integer", "minimum": low, "maximum": high})


def real(low: float, high: float) -> Reads:
    return Reads(
        lambda node: within(node, number(node), low, high, "a number"),
        {"type": "number", "minimum": low, "maximum": high},
    )


def one_of(known: Any) -> Reads:
    """Make a reader of one of some words, which are given as a `Literal` or a collection."""
    words: Collection[str] = get_args(known) or known

    def read(node: Node) -> str:
        typed = text(node)
        if (word := match(typed, words)) is None:
            raise Misread(f"{quoted(typed)} is not one of the choices.", suggest(typed, words))
        return word

    return Reads(read, {"enum": list(words)})


def _flag(node: Node) -> bool:
    typed = text(node)
    if fold(typed) not in _FLAGS:
        raise Misread(f"{quoted(typed)} is neither yes nor no.", "Use true or false.")
    return _FLAGS[fold(typed)]


def _listed(node: Node) -> list[Node]:
    if isinstance(node, Scalar) and node.plain and "," in node:
        fix = of_the_file("Put a list in [brackets], or one text in quotes.", "Add each by itself.")
        raise Misread(f"{quoted(node)} could be one item or several.", fix)
    return listed(node)


FLAG: Final = Reads(_flag, {"type": "boolean"})
_TEXT: Final = {"type": ["string", "number", "boolean"], "maxLength": TEXT_LIMIT}

Name = Annotated[str, Reads(name, _TEXT)]
Text = Annotated[str, Reads(text, _TEXT)]
Flag = Annotated[bool, FLAG]
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]


def keyed(cause: str, fix: str) -> BeforeValidator:
    """Annotate a dict, so that anything but keys and values is a fault with these words."""

    def check(node: Node) -> Keyed:
        if not isinstance(node, Keyed):
            raise Misread(cause, fix)
        return node

    return BeforeValidator(check)
