"""One fight between captains."""

from dataclasses import dataclass
from typing import Any

import farway
from farway.api.arguments import Captains, Source, controls, refusals, scenario_from, seed_from
from farway.captains import captain_for, level_played
from farway.captains.fight import orders
from farway.engine import GM, Decision, Encounter
from farway.presentation.screen import Line
from farway.presentation.telling import told
from farway.saves.record import Note
from farway.table.play import autoplay
from farway.table.play.timeline import Timeline


@dataclass(frozen=True, repr=False)
class Fight:
    """A fight that has ended. `print` it to read the log."""

    winner: str | None
    """A side's name, or None for a draw."""
    ending: str
    exchanges: int
    seed: int
    captains: dict[str, str]
    """The level that played each side."""
    lines: tuple[Line, ...]
    encounter: Encounter
    """The last position."""
    id: str | None = None
    """That of the saved encounter, if it was saved."""

    @property
    def log(self) -> list[str]:
        return [line.text for line in self.lines]

    @property
    def telling(self) -> list[str]:
        """The log as it is read aloud, in a few lines for each exchange."""
        return [passage.text for passage in told(self.lines)]

    def data(self) -> dict[str, Any]:
        keys = ("winner", "ending", "exchanges", "seed", "captains", "log", "telling")
        return {key: getattr(self, key) for key in keys} | ({"id": self.id} if self.id else {})

    def _repr_svg_(self) -> str:
        """Its last position, in a notebook."""
        return farway.draw(self.encounter)

    def __str__(self) -> str:
        return "\n".join(self.log)

    def __repr__(self) -> str:
        return f"Fight(winner={self.winner!r}, ending={self.ending!r}, exchanges={self.exchanges})"


def run(
    scenario: Source, *, seed: int | None = None, captains: Captains = None, save: bool = False
) -> Fight:
    """Let captains play a scenario to its end, or to its `limit`. A seed repeats the fight.

    With `save`, it joins the saved encounters, and the `Fight` has its `id`.
    """
    scenario = scenario_from(scenario)
    seed = seed_from(seed)
    levels = [level_played(one) for one in controls(scenario, captains)]
    order_for = orders([captain_for(scenario.system, level) for level in levels], seed)
    timeline = Timeline.in_memory(scenario.battle(), seed, scenario.limit)
    while timeline.encounter.pending:
        ask, order = timeline.encounter.pending[0], order_for(timeline.encounter)
        if isinstance(ask, Decision):
            autoplay.obey(timeline, ask, order)
        else:
            timeline.give(Note("dice", ask.side, ask=ask.id, given=order.answer))
    with refusals():
        saved = timeline.save() if save else None
    encounter = timeline.encounter
    outcome, names = encounter.outcome, [side.name for side in scenario.sides]
    assert outcome is not None
    return Fight(
        winner=None if outcome.winner is None else names[outcome.winner],
        ending=outcome.ending,
        exchanges=encounter.battle.exchange,
        seed=seed,
        captains=dict(zip(names, levels, strict=True)),
        lines=tuple(timeline.log(GM)),
        encounter=encounter,
        id=saved,
    )
