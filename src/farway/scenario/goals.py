"""A side's goal (G2): `board`, `{reach: Halden Gate}` or `survive 8`."""

from typing import Annotated, Any, Final, cast, get_args

from farway.engine import Goal
from farway.engine.side import GoalKind
from farway.scenario.faults import Misread, of_the_file
from farway.scenario.nodes import Keyed, Listed, Node, Scalar
from farway.scenario.values import Reads, name, one_of, text, whole

_NOTHING: Final = ("", "true", "yes")
_KIND: Final = one_of(GoalKind)
_EXCHANGES: Final = whole(1, 999)
_DETAILED: Final = {
    "reach": "{reach: Halden Gate}",
    "survive": "{survive: 8}",
    "protect": "{protect: Marigold}",
    "destroy": "{destroy: Warrant}",
}
_NEEDS: Final = {
    "reach": "a place",
    "survive": "a number of exchanges",
    "protect": "a ship",
    "destroy": "a ship",
}


def word_and_detail(node: Node, just_one: str, example: str) -> tuple[Node, Node]:
    """Read a word and its detail from `{word: detail}`, `word detail` or `word`."""
    if not isinstance(node, Keyed):
        word, _, detail = text(node).partition(" ")
        return Scalar.at(node.line, word), Scalar.at(node.line, detail)
    if len(node) != 1:
        raise Misread(just_one, of_the_file(f"Give one, such as {example}.", "Choose one."))
    return next(iter(node.items()))


def _read(node: Node) -> Goal:
    word, detail = word_and_detail(node, "a side has one goal.", "{survive: 8}")
    kind = cast("GoalKind", _KIND.read(word))
    if kind in ("destroy", "board") and isinstance(detail, Listed) and detail:
        return Goal(kind, targets=tuple(map(name, detail)))
    if kind == "board" and text(detail).lower() not in _NOTHING:
        return Goal(kind, targets=(name(detail),))
    if kind not in _DETAILED:
        if text(detail).lower() not in _NOTHING:
            raise Misread(
                f"{kind} takes nothing after it.",
                of_the_file(f'Write just "goal: {kind}".', "Choose it again."),
            )
        return Goal(kind)
    if not text(detail):
        raise Misread(
            f"{kind} needs {_NEEDS[kind]}.",
            of_the_file(f"Write it like {_DETAILED[kind]}.", "Fill it in."),
        )
    if kind == "reach":
        return Goal(kind, place=name(detail))
    if kind == "destroy":
        return Goal(kind, targets=(name(detail),))
    if kind == "protect":
        return Goal(kind, ship=name(detail))
    return Goal(kind, exchanges=_EXCHANGES.read(detail))


def written_goal(goal: Goal) -> str | dict[str, object]:
    return {goal.kind: goal.detail} if goal.detail else goal.kind


def one_key(key: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": {key: schema}, "required": [key], "maxProperties": 1}


_SCHEMA: Final = {
    "anyOf": [
        {"enum": [kind for kind in get_args(GoalKind) if kind not in _DETAILED]},
        one_key("reach", {"type": ["string", "number"]}),
        one_key("protect", {"type": ["string", "number"]}),
        one_key("destroy", {"type": ["string", "number", "array"]}),
        one_key("board", {"type": ["string", "number", "array"]}),
        one_key("survive", _EXCHANGES.schema),
    ]
}
GoalValue = Annotated[Goal, Reads(_read, _SCHEMA, written_goal)]
