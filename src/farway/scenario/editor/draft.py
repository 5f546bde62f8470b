"""A scenario's text, read as far as it can be, with each fault traced to its key."""

from typing import Any, Self

from farway.scenario.base import Scenario
from farway.scenario.document import read
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.inherited import at
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, listed
from farway.scenario.reader import interpret
from farway.scenario.rewrite import Path
from farway.scenario.words import fold
from farway.systems import system_called

NAME = "The scenario"


class _Line(int):
    """A line number that remembers its key, as one line may hold many."""

    path: Path

    @classmethod
    def of(cls, line: int, path: Path) -> Self:
        made = cls(line)
        made.path = path
        return made


def _traced(node: Node, path: Path) -> Node:
    line = _Line.of(node.line, path)
    if isinstance(node, Scalar):
        return Scalar.at(line, node, node.plain)
    if isinstance(node, Listed):
        items = Listed(line)
        items += [_traced(one, (*path, number)) for number, one in enumerate(listed(node))]
        return items
    keyed = Keyed(line)
    for key, value in node.items():
        inner = (*path, fold(key))
        keyed[Scalar.at(_Line.of(key.line, inner), key)] = _traced(value, inner)
    return keyed


def _keyed(entry: Entry) -> dict[str, Any]:
    """Give an entry's values under the keys of a file, which are not always its fields' names."""
    fields = type(entry).model_fields
    return {info.alias or name: vars(entry).get(name) for name, info in fields.items()}


def path_of(fault: Fault) -> Path:
    """Give the folded path of a fault's key, which is empty if it belongs to no one key."""
    return getattr(fault.line, "path", ())


def refusal(cause: str, fix: str = "Open the scenario again.") -> ScenarioError:
    return ScenarioError(NAME, [Fault(0, cause, fix)])


class Draft:
    def __init__(self, text: str) -> None:
        self.text = text
        self.data = text.encode()
        self.top, faults = read(self.data, NAME)
        self.scenario: Scenario
        self.scenario, self.faults = interpret(_traced(self.top, ()), faults)
        if not isinstance(self.top, Keyed) or not hasattr(self.scenario, "sides"):
            raise ScenarioError(NAME, self.faults)
        self.authoring = system_called(self.scenario.system).authoring

    def typed(self, path: Path) -> Any:
        """The node that the file itself has there, or None."""
        return at(self.top, path)

    def value(self, path: Path) -> Any:
        """What the scenario has there, with defaults and hulls filled in, or None."""
        found: Any = self.scenario
        for step in path:
            if isinstance(step, str):
                found = _keyed(found).get(step) if isinstance(found, Entry) else None
            else:
                found = found[step] if isinstance(found, tuple) and 0 <= step < len(found) else None
        return found

    def ships(self) -> list[tuple[Path, Any]]:
        return [
            (("sides", number, "ships", place), ship)
            for number, side in enumerate(self.scenario.sides)
            for place, ship in enumerate(getattr(side, "ships", ()))
        ]
