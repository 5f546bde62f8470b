"""What the ship library and the editor must know of a system's keys."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from farway.scenario.skills import RULES_SKILLS

Keys = dict[str, Any]

TRAININGS: Final = ("green", "regular", "veteran", "elite")
HOSTS: Final = ("part_of", "aboard")
"""The keys by which a ship names the one that bears it. A record has an id under them."""
USUAL: Final = "regular"
DECK_CREW: Final = "Deck crew"
"""What a trained crew is called when named characters are aboard too."""


class Editing:
    """What the editor does for a system's own keys. Each method is given the `Draft`."""

    def dress(self, draft: Any, group: Any, entry: Any) -> None:
        """Change the `FormField` that was made from an entry's types."""

    def edits(self, draft: Any, change: Any) -> Iterable[Any] | None:
        """Give the rewrites for a change, or None to leave it to the editor."""
        return None

    def verify(self, draft: Any, change: Any, text: str) -> None:
        """Raise `ScenarioError` to refuse a change that has led to this text."""

    def column(self, draft: Any, column: int) -> int:
        """Give what `Authoring.spot` should take in this draft, in place of a usual column."""
        return column


@dataclass(frozen=True, kw_only=True)
class Authoring:
    editing: Editing = field(default_factory=Editing)
    where: str = ""
    """How a message names the system: "in a chase"."""
    block: str
    """The block of a ship's record that holds its numbers. Systems may share one."""
    opening: tuple[str, ...] = ()
    """A ship's keys that say only how it opens, which a sheet leaves out mid-fight."""
    crews: Mapping[str, Keys] = field(default_factory=dict)
    """For each of `TRAININGS`, the keys of a ship that acts as one character."""

    for_numbers: Callable[[Keys, int], Keys] = lambda keys, craft: keys
    """It adjusts a crew's keys for a squadron of so many craft."""

    sides: tuple[str, str] = ("Heroes", "Raiders")
    """The names in a new scenario."""
    new_items: Mapping[str, Any] = field(default_factory=dict)
    """By a list's key, what its new item starts as."""
    spot: Callable[[int, int], Keys] = lambda column, row: {}
    """The keys that put a new piece in a column from 1 to 10, behind `row` others."""
    dropped: Callable[[Any, Keys], Keys] = lambda side, spot: spot
    """The keys for a spot in the board's terms. The side's entry is given if the ship is new."""
    displaces: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The keys that are removed from a ship or a place when this one is set."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The form's labels, for the keys whose own names will not do."""
    rare: tuple[str, ...] = ()
    """The keys that a form folds away."""
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What a text under a key is likely to be."""
    choices: Callable[[str, Any], Sequence[str]] = lambda key, ship: ()
    """All that a text under a key may be, where that depends on the entry of its ship."""
    ticks: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The lists that are shown as tick boxes, each with every word that it may hold."""
    station_skills: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The skills that have a box on the form of a character at each station."""
    pool: str = ""
    """The key of points that a side's ships share, or a named crew. The opposition starts with one
    for each player character."""

    def crew_keys(self) -> tuple[str, ...]:
        """The keys that a ship has only when it has no named crew."""
        return tuple(self.crews.get(USUAL, ()))


def skilled(*ratings: int) -> Keys:
    """A `skills` key, from ratings in the order of `RULES_SKILLS`."""
    return {"skills": dict(zip(RULES_SKILLS, ratings, strict=True))}
