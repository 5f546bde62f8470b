"""What the ships of a vector diagram read of each other."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import asdict

from farway.api.arguments import BadInput, Source, index_of, scenario_from
from farway.engine import Encounter, Part, total
from farway.systems.vectors.presentation.words import reading_words
from farway.systems.vectors.rules.difficulty import blocked_by, difficulty
from farway.systems.vectors.rules.reading import Reading, read
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import TASKS
from farway.systems.vectors.state.pieces import VectorShip


@dataclass(frozen=True)
class Assessment:
    """One ship's reading of another. `print` it for the book's words."""

    observer: str
    target: str
    reading: Reading
    parts: dict[str, tuple[Part, ...] | None]
    """Each task's difficulty line by line, or None where it cannot be done."""
    blocked_by: str | None = None
    """The name of the solid body that stands between them."""

    @property
    def difficulty(self) -> dict[str, int | None]:
        return {task: total(parts) if parts else None for task, parts in self.parts.items()}

    def data(self) -> dict[str, Any]:
        names = {"observer": self.observer, "target": self.target}
        return {
            **names,
            **asdict(self.reading),
            "difficulty": self.difficulty,
            "blocked_by": self.blocked_by,
        }

    def __str__(self) -> str:
        behind = [f"behind {self.blocked_by}"] if self.blocked_by else []
        return ", ".join([*reading_words(self.reading), *behind])


def assess(
    source: Source | Encounter, observer: str | None = None, target: str | None = None
) -> list[Assessment]:
    """Range, bearing and difficulty as the GM sees them, for every ordered pair of ships.

    Naming an `observer`, or a `target` too, keeps only those pairs.
    """
    battle = source.battle if isinstance(source, Encounter) else scenario_from(source).battle()
    if not isinstance(battle, VectorBattle):
        raise BadInput(f"Only a vector diagram can be assessed, and this uses {battle.system}.")
    ships = battle.afloat()
    observers, targets = _called(ships, observer), _called(ships, target)
    if observer is not None and target is not None and observers == targets:
        raise BadInput("The observer and the target are the same ship. Name two ships.")
    return [
        Assessment(
            one.name,
            other.name,
            read(battle.numbers, one, other, battle.places),
            {task: difficulty(battle.numbers, one, task, other, battle.places) for task in TASKS},
            body.name if (body := blocked_by(battle.places, one, other)) else None,
        )
        for one in observers
        for other in targets
        if one is not other
    ]


def _called(ships: list[VectorShip], name: str | None) -> list[VectorShip]:
    return ships if name is None else [ships[index_of("ship", name, [s.name for s in ships])]]
