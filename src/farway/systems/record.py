"""All that the rest of Farway knows of a rule system."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from farway.analysis.tune.levers import Lever
from farway.captains.captain import Captain
from farway.engine import Battle, Rules
from farway.presentation.after.luck import Scoring
from farway.presentation.drawing import Picture
from farway.presentation.edits import EditWords
from farway.presentation.presenter import Presenter
from farway.presentation.screen import Screen
from farway.scenario.authoring import Authoring
from farway.scenario.base import Scenario
from farway.scenario.ship.crossing import Crossing

Upgrade = Callable[[dict[str, Any]], None]


@dataclass(frozen=True, kw_only=True)
class System:
    battle: type[Battle]
    upgrades: Mapping[int, Upgrade]
    """The upgrades of a saved encounter, by the format that each leads to (`saves/upgrades.py`)."""
    rules: Rules[Any]

    scenario: type[Scenario]
    """Its keys. The editor's forms and the JSON Schema are made from them."""
    authoring: Authoring
    crossing: Crossing = field(default_factory=Crossing)
    switch: Callable[[bytes, str], tuple[bytes, list[str]]] | None = None
    """Rewrites another system's file for this one, given its name, with notes on the change."""

    captains: Mapping[str, Captain]
    """A rookie, a veteran and an ace."""
    health: Callable[[Any], int]
    """A forecast counts a ship as damaged if it ends a fight with less of this."""
    damage: str
    """What that means, such as "takes damage"."""
    usual_endings: tuple[str, ...]
    """The endings that a forecast lists even if no fight came to them."""
    levers: Callable[[Any, Sequence[int]], Iterable[Lever]]
    """What `farway tune` may change in a scenario, given the sides that are the GM's."""

    presenter: type[Presenter[Any]]
    draw: Callable[[Screen, str], Picture]
    """The board as a picture, in a theme."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """The words for each ending of its own."""
    draws: Mapping[str, str] = field(default_factory=dict)
    """Other words for a draw, where those need a winner."""
    edit_words: EditWords = field(default_factory=dict)
    """How the log speaks of the fields that the GM may edit."""
    luck: Scoring | None = None
    """Without it, a report does not weigh the dice."""

    ship_facts: Callable[[Any], Mapping[str, Any]] = lambda ship: {}
    """The fields of a `farway.Game`'s ship that are the system's, such as where it is."""
