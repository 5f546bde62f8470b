"""A chase under rookie orders (C13) as a walk on a grid.

A cell is the range, the quarry's progress toward Safety and the hunter's. The two ships roll
apart, so a turn is two short sums of shifted grids rather than one over every pair of totals.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from farway.systems.chase.captains.mission import why_leave
from farway.systems.chase.rules.ending import CHECKS, boards
from farway.systems.chase.rules.orders import Allowance, range_after
from farway.systems.chase.rules.turn import plain_order, total_odds
from farway.systems.chase.rules.wants import means_to_fight
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip

Grid = NDArray[np.float64]
Cell = tuple[int, int, int]

MOST_WORK: Final = 3_000_000_000
"""Additions, which take a few seconds."""


class NotExact(ValueError):
    """The chase is not one whose odds can be worked out. The message says why."""


class Finish(NamedTuple):
    """An ending, and the ships that leave the chase by it."""

    ending: str
    ships: tuple[int, ...]


class Stride:
    """One ship's moves: each is a shift of the grid, counted from its least."""

    def __init__(
        self, battle: Chase, ship: ChaseShip, axis: int, turns: int, early: int = 0
    ) -> None:
        """The chase ends once the ship is within `early` of its Safety."""
        order, opens = plain_order(ship), battle.options.safety_opens_range
        splits = [
            (Allowance(order, total, 0, ship.safety is not None, opens).all_out(), chance)
            for total, chance in total_odds(ship).items()
        ]
        # Progress toward a Safety that is out of reach changes nothing, so it is not counted.
        to_go = (ship.safety or 0) - ship.progress
        counted = bool(ship.safety) and turns * max(s.safety for s, _ in splits) >= to_go - early
        self.to_go, self.to_end = (to_go, to_go - early) if counted else (1, 1)
        moves: dict[Cell, float] = defaultdict(float)
        for split, chance in splits:
            gain = split.safety if counted else 0
            moves[split.range, gain * (axis == 1), gain * (axis == 2)] += float(chance)
        self.least = [min(move[i] for move in moves) for i in range(3)]
        self.spread = [max(move[i] for move in moves) - self.least[i] for i in range(3)]
        self.shifts = [
            ([move[i] - self.least[i] for i in range(3)], chance) for move, chance in moves.items()
        ]
        self.axis = axis

    def progress_after(self, turns: int) -> range:
        """The progress that it may have made, with the chase still running."""
        least = turns * self.least[self.axis]
        most = least + turns * self.spread[self.axis]
        return range(least, min(most + 1, self.to_end) if turns else 1)

    def home_after(self, turns: int) -> slice:
        """The part of its axis that has reached Safety."""
        return slice(max(0, self.to_go - turns * self.least[self.axis]), None)

    def spread_out(self, grid: Grid) -> Grid:
        """Where the chances in a grid go."""
        after = np.zeros([size + more for size, more in zip(grid.shape, self.spread, strict=True)])
        for window, chance in self._windows(grid.shape):
            after[window] += chance * grid
        return after

    def gather(self, after: Grid) -> Grid:
        """The mean, over its moves from each cell, of the values in the grid that they reach."""
        grid = np.zeros([size - more for size, more in zip(after.shape, self.spread, strict=True)])
        for window, chance in self._windows(grid.shape):
            grid += chance * after[window]
        return grid

    def _windows(self, shape: tuple[int, ...]) -> Iterator[tuple[tuple[slice, ...], float]]:
        deep, wide, high = shape
        for (i, j, k), chance in self.shifts:
            yield (slice(i, i + deep), slice(j, j + wide), slice(k, k + high)), chance


class Pursuit:
    """One quarry and one hunter, with no gunfire and no hazards."""

    def __init__(self, battle: Chase, limit: int) -> None:
        hunters = battle.hunters()
        if battle.escorts() or battle.reserves or any(clock.then for clock in battle.clocks):
            raise NotExact("Exact odds leave out escorts, reserves and clocks. Use a forecast.")
        if len(hunters) != 1:
            raise NotExact(f"Exact odds are for one hunter, and this chase has {len(hunters)}.")
        if means_to_fight(battle):
            raise NotExact(
                "Exact odds are for a quarry that runs, and this one fights. Use a forecast."
            )
        quarry, self.hunter = battle.ships[battle.quarry], hunters[0]
        self.boards = boards(battle, self.hunter)
        self.quarry = quarry
        self.farway = battle.options.numbers.farway_reach

        own, other = (min(s.limits.running().values(), default=None) for s in (quarry, self.hunter))
        deadlines = [(own, "time"), (other, "time")]
        deadlines += [(side.goal.exchanges or None, "survive") for side in battle.sides]
        due = [(max(1, turn), ending) for turn, ending in deadlines if turn is not None]
        self.turns, self.deadline = min([*due, (limit, "limit")], key=lambda one: one[0])
        clocks = ((quarry, own), (self.hunter, other))
        self.out_of_time = tuple(
            ship.id for ship, turns in clocks if turns is not None and turns <= self.turns
        )

        self.gives_in = [ship.id for ship in battle.racers() if why_leave(battle, ship)][:1]
        if self.gives_in:
            self.turns = 1

        self.strides = [
            Stride(battle, quarry, 1, self.turns, self.hunter.turns_back or 0),
            Stride(battle, self.hunter, 2, self.turns),
        ]
        self.spread = [sum(stride.spread[i] for stride in self.strides) for i in range(3)]
        nearest = sum(stride.least[0] for stride in self.strides)
        rows = range(nearest, nearest + self.farway + 1 + self.spread[0])
        self.ranges = np.array([range_after(0, row) for row in rows])
        """The range in each row of a grid that has been spread out."""

        work = 0
        for turn in range(self.turns):
            if not (cells := int(np.prod(self.shape(turn)))):
                self.turns, self.deadline = turn, "limit"
                break
            work += cells * sum(len(stride.shifts) for stride in self.strides)
            if work > MOST_WORK:
                raise NotExact("This chase is too long to work out exactly. Bring Safety nearer.")

    def shape(self, turn: int) -> Cell:
        """Give the shape of the grid of chases that are still running after so many turns."""
        quarry, hunter = (len(stride.progress_after(turn)) for stride in self.strides)
        return self.farway + 1, quarry, hunter

    def endings(self, turn: int) -> list[tuple[Finish, tuple[slice, ...]]]:
        """The parts of a grid spread out in this turn that end the chase, in order (C12)."""
        quarry, hunter = (stride.home_after(turn) for stride in self.strides)
        whole = slice(None)
        if self.gives_in:
            return [(Finish("surrender", tuple(self.gives_in)), (whole,))]
        contact = int(np.searchsorted(self.ranges, 0, "right")) if self.boards else 0
        lost = int(np.searchsorted(self.ranges, self.farway, "right"))
        runner, chaser = self.quarry.id, self.hunter.id
        found: list[tuple[Finish, tuple[slice, ...]]] = [
            (Finish("safety", (runner, chaser)), (whole, quarry, hunter)),
            (Finish("safety", (runner,)), (whole, quarry)),
            (Finish("safety", (chaser,)), (whole, whole, hunter)),
            (Finish("contact", (runner,)), (slice(contact),)),
            (Finish("lost", (chaser,)), (slice(lost, None),)),
        ]
        if self.hunter.turns_back:
            too_near = slice(self.shape(turn)[1], None)
            found.append((Finish("turned_back", (chaser,)), (whole, too_near)))
        found.sort(key=lambda one: CHECKS.index(one[0].ending))
        last = Finish(self.deadline, self.out_of_time if self.deadline == "time" else ())
        return [*found, (last, (whole,))] if turn == self.turns else found

    def captures(self, finish: Finish) -> bool:
        caught = finish.ending in ("contact", "time", "surrender")
        return caught and finish.ships == (self.quarry.id,)
