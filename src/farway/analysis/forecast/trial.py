"""A position to fight from again and again, and the count of what came of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from farway.captains import captain_for, level_played
from farway.captains.fight import fight
from farway.engine import Battle, Encounter, Illegal, Outcome, Progress, Ship, begin, rules_of
from farway.engine.piece import CUE
from farway.engine.story import waiting
from farway.systems import system_called

MOST_RUNS: Final = 10_000_000


def seeds_of(seed: int) -> range:
    """The seeds of a forecast's fights, in order. No two forecasts share one."""
    return range(seed * MOST_RUNS, (seed + 1) * MOST_RUNS)


class Trial(Struct, frozen=True):
    start: Encounter
    levels: tuple[str, ...]
    """Each side's captain."""

    @classmethod
    def opening(cls, battle: Battle, controls: Sequence[str]) -> Self:
        return cls(begin(battle, limit=battle.limit)[0], ()).under(controls)

    @classmethod
    def midway(cls, encounter: Encounter, controls: Sequence[str]) -> Self:
        """Start from a fight in progress, and count its limit from the present exchange."""
        if encounter.outcome:
            raise Illegal("The fight is over, so there is nothing to forecast.")
        if encounter.playing_on and rules_of(encounter.battle).outcome(encounter.battle):
            raise Illegal("Play has gone on past a result, so no goal is left to forecast.")
        limit = encounter.battle.completed + encounter.battle.limit
        return cls(replace(encounter, limit=limit, playing_on=None), ()).under(controls)

    def under(self, controls: Sequence[str]) -> Self:
        return replace(self, levels=tuple(map(level_played, controls)))

    def ships(self) -> Sequence[Ship]:
        """List the ships that are in the fight or may yet come, but no drones."""
        left_out = [ship.name for ship in self.left_out()]
        ships = [ship for ship in self.start.battle.roster().values() if ship.takes_turns]
        return [s for s in ships if s.crewed and not {s.name, s.borne_by}.intersection(left_out)]

    def left_out(self) -> list[Ship]:
        """The reserves that only the GM's cue would bring (G7)."""
        battle = self.start.battle
        brought = {clock.brings for clock in battle.clocks if clock.left}
        return [ship for ship in waiting(battle) if ship.arrives == CUE and ship.id not in brought]

    def fight(self, seed: int) -> Iterator[Progress]:
        captains = [captain_for(self.start.battle.system, level) for level in self.levels]
        return fight(self.start, captains, seed)


@dataclass
class Tally:
    """A tally holds only counts and least seeds, so batches add up alike in any order or size."""

    fights: Counter[tuple[Outcome, int]] = field(default_factory=Counter)
    """The number of fights with each outcome and length."""
    examples: dict[tuple[Outcome, int], int] = field(default_factory=dict)
    """The first seed that gave each."""
    ships: Counter[tuple[int, bool, str]] = field(default_factory=Counter)
    """The number of fights by a ship's id, whether it was damaged, and its last status."""
    gave_in: Counter[int] = field(default_factory=Counter)
    """The number of fights in which each ship conceded."""
    seconds: float = field(default=0, compare=False)

    @property
    def runs(self) -> int:
        return self.fights.total()

    def wins(self, side: int | None) -> int:
        return sum(n for (outcome, _), n in self.fights.items() if outcome.won_by(side))

    def __add__(self, other: Tally) -> Tally:
        examples = other.examples | {
            key: min(seed, other.examples.get(key, seed)) for key, seed in self.examples.items()
        }
        fights, ships = self.fights + other.fights, self.ships + other.ships
        gave_in = self.gave_in + other.gave_in
        return Tally(fights, examples, ships, gave_in, self.seconds + other.seconds)


def play(trial: Trial, seeds: range) -> Tally:
    began, tally = perf_counter(), Tally()
    health = system_called(trial.start.battle.system).health
    before = {ship.id: health(ship) for ship in trial.ships()}
    for seed in seeds:
        end = trial.start
        try:
            for end, _ in trial.fight(seed):  # noqa: B007
                pass
        except Exception as error:
            error.add_note(f"It happened in the fight with seed {seed}.")
            raise
        assert end.outcome is not None
        kind = end.outcome, end.battle.exchange - trial.start.battle.completed
        tally.fights[kind] += 1
        tally.examples.setdefault(kind, seed)
        for number, whole in before.items():
            ship = end.battle.require_ship(number)
            tally.ships[number, health(ship) < whole, ship.status] += 1
            tally.gave_in[number] += ship.gave_in
    tally.seconds = perf_counter() - began
    return tally
