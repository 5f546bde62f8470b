"""A quick estimate of who wins a chase, if everyone runs flat out after this turn.

Capture, escape and each ship's wrecking are sums of many small rolls, so each is taken as a
normal curve, and the curves are raced against each other at a few moments ahead.
"""

from collections.abc import Mapping
from math import erfc, exp, sqrt
from typing import Final

from farway.captains.story import stake_in
from farway.engine import total
from farway.systems.chase.captains.averages import (
    bearing,
    fire_by_range,
    stride,
)
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.ending import boards
from farway.systems.chase.rules.gunnery import goal_at
from farway.systems.chase.rules.harm import SIDES, Spread, harm, volley
from farway.systems.chase.rules.orders import range_after
from farway.systems.chase.rules.reach import best_band, stands_off
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import SHOOT, ChaseShip, Split

_MOMENTS: Final = (0.08, 0.25, 0.55, 1.0)
"""As shares of the turns that are left."""
HORIZON: Final = 40.0
_HUNTERS: Final = 3
"""How many are worth thinking about, the nearest first."""
_EASINGS: Final = (0.0, 0.2, 0.4, 0.6, 0.8)
"""Shares of the turns to come that may go to Increase, where Safety opens the range less."""
_DOUBT: Final = 0.015
"""A quarry's hope, for each turn that it lasts, that a hunter is short of fuel or of nerve."""
_BOXES: Final = 0.8
"""About what a crew fills of a clock in a turn."""
_STILL: Final = Split()


def _reaches(surplus: float, variance: float) -> float:
    """The chance that a whole number with this mean and variance is 0 or more."""
    return 0.5 * erfc(-(surplus + 0.5) / sqrt(2 * variance + 0.02))


def _turns_left(ship: ChaseShip) -> float:
    return min(ship.limits.running().values(), default=HORIZON + 9)


class _Threat:
    """One hunter, as it bears on the quarry."""

    def __init__(
        self, battle: Chase, hunter: ChaseShip, opening: Spread, skill: int, armor: int
    ) -> None:
        quarry, options = battle.ships[battle.quarry], battle.options
        sides, numbers = SIDES[options.effect_dice], options.numbers
        _, opened, variance, _ = stride(hunter, options.safety_opens_range)
        self.ship, self.skill, self.boards = hunter, hunter.rating(SHOOT), boards(battle, hunter)
        self.drift, self.variance = opening[0] + opened, opening[1] + variance
        self.turns = _turns_left(hunter)
        self.nearest = best_band(battle, hunter, quarry).middle * stands_off(battle, hunter)
        """The range at which it stops closing."""
        self.deals = fire_by_range(self.skill, hunter.weapons, armor, sides, numbers)
        self.takes = fire_by_range(skill, quarry.weapons, hunter.armor, sides, numbers)
        for escort in battle.escorts():
            more = fire_by_range(escort.rating(SHOOT), escort.weapons, hunter.armor, sides, numbers)
            self.takes = [(a + c, b + d) for (a, b), (c, d) in zip(self.takes, more, strict=True)]


_Packs = list[tuple[_Threat, int, float, float, float]]
"""Each hunter, with its range and the damage to it in this turn, and the variance of both."""


class Reckoning:
    def __init__(self, battle: Chase, ship: ChaseShip | None = None) -> None:
        """A hunter that is given as `ship` is reckoned with, however far back it is."""
        self.battle, self.quarry = battle, battle.ships[battle.quarry]
        self.numbers, self.sides = battle.options.numbers, SIDES[battle.options.effect_dice]
        self.skill, self.hazards = self.quarry.rating(SHOOT), battle.hazards_now()
        opens = battle.options.safety_opens_range
        _, opened, variance, self.pace = stride(self.quarry, opens)
        self.gaits = [(self.pace, 0.0)]
        """Ways to run from here: the Safety gained in a turn, and the range opened besides."""
        if self.quarry.safety and opens != "all":
            _, further, _, slower = stride(self.quarry, opens, "increase")
            lost, won = self.pace - slower, further - opened
            self.gaits = [(self.pace - share * lost, share * won) for share in _EASINGS]
        self.doubt = _DOUBT if ship and ship.role == "quarry" else 0.0
        hunters = sorted(battle.hunters(), key=lambda hunter: hunter.range)
        seen = [one for one in hunters if not one.lurking or one is ship]
        seen = [one for n, one in enumerate(seen) if n < _HUNTERS or one is ship]
        named = [name for one in seen for name in battle.sides[one.side].goal.targets]
        marks = [one for one in (self.quarry, *battle.escorts()) if one.name in named]
        marks = [self.quarry] if self.quarry in marks or not marks else marks
        self.armor, self.vitality = marks[0].armor, sum([mark.vitality for mark in marks])
        """Of what the hunters must wreck: the quarry, or the escorts that their goal names."""
        opening = (opened, variance)
        self.threats = [_Threat(battle, one, opening, self.skill, self.armor) for one in seen]
        goal = battle.sides[self.quarry.side].goal
        self.holds_out: float = goal.exchanges - battle.completed if goal.exchanges else HORIZON + 9
        self.turns = _turns_left(self.quarry)
        for clock in battle.clocks:
            if abs(stake := stake_in(battle, clock, self.quarry.side)) == 1 and clock.left:
                full_in = clock.left / (_BOXES if clock.skill else 1)
                if stake > 0:
                    self.holds_out = min(self.holds_out, full_in)
                else:
                    self.turns = min(self.turns, full_in)
        self.margin = min([one.turns_back or 0 for one in hunters], default=0)
        """How near to Safety the quarry must come to be rid of every hunter."""

    def after(self, splits: Mapping[int, Split], unrolled: bool) -> float:
        """The quarry's chance if this turn's totals are spent so. `unrolled`: they are a guess."""
        quarry, numbers = self.quarry, self.numbers
        own = splits.get(quarry.id, _STILL)
        dealt, unsure = self._from_hazards(quarry, own)
        packs, aiming = [], bool(quarry.weapons)
        for threat in self.threats:
            hunter = threat.ship
            split = splits.get(hunter.id, _STILL)
            distance = range_after(hunter.range, own.range + split.range)
            taken, doubt = self._from_hazards(hunter, split)
            if (band := band_at(distance, numbers)).aim is not None:
                goal = total(goal_at(threat.skill, band, own.evasion, numbers.evasion_step))
                mean, variance = volley(goal, bearing(hunter.weapons, band), self.armor, self.sides)
                dealt, unsure = dealt + mean, unsure + variance
                if aiming:
                    aiming = False
                    goal = total(goal_at(self.skill, band, split.evasion, numbers.evasion_step))
                    mean, variance = volley(
                        goal, bearing(quarry.weapons, band), hunter.armor, self.sides
                    )
                    taken, doubt = taken + mean, doubt + variance
            # Not clamped at 0, as a guess that overshoots Contact is surer to make it.
            raw = hunter.range + own.range + split.range
            packs.append((threat, raw, threat.variance * unrolled, taken, doubt))
        return self._race(packs, (dealt, unsure), own.safety, 1)

    def now(self, distance: int | None = None, dealt: Spread = (0.0, 0.0)) -> float:
        """The quarry's chance before a turn begins. A hunter yet to meet it is at `distance`."""
        packs = [
            (
                t,
                distance
                if distance and (t.ship.lurking or t.ship.searching)
                else max(1, t.ship.range),
                0.0,
                0.0,
                0.0,
            )
            for t in self.threats
        ]
        return self._race(packs, dealt, 0, 0)

    def shooting(self, target: int, damage: Spread) -> float:
        """The quarry's chance if, the ranges having changed, it does this to one hunter."""
        packs = [
            (t, t.ship.range, 0.0, *(damage if t.ship.id == target else (0.0, 0.0)))
            for t in self.threats
        ]
        return self._race(packs, (0.0, 0.0), 0, 1)

    def may_end_within(self, turns: int) -> bool:
        """Whether Safety, a time limit or a boarder is that near."""
        return self.turns_to_run() <= turns or any(
            one.boards and one.ship.range + one.drift * turns <= sqrt(one.variance * turns)
            for one in self.threats
        )

    def turns_to_run(self) -> float:
        """Until Safety or a time limit ends the chase."""
        return self._ending(0, 0, self.pace)[0]

    def _from_hazards(self, ship: ChaseShip, split: Split) -> Spread:
        mean = variance = 0.0
        for hazard in self.hazards:
            if not hazard.cleared_by(split.evasion):
                one = harm(hazard.damage, ship.armor, self.sides)
                mean, variance = mean + one[0], variance + one[1]
        return mean, variance

    def _ending(self, gained: int, spent: int, pace: float) -> tuple[float, float]:
        """The turns that the chase can yet last, and the quarry's chance if it lasts them."""
        quarry, free = self.quarry, self.holds_out - spent
        if quarry.safety and pace:
            to_go = quarry.safety - self.margin - quarry.progress - gained
            free = min(free, to_go / pace + 0.5 if to_go > 0 else 0)
        free = min(free, max([threat.turns for threat in self.threats], default=0) - spent)
        doomed = self.turns - spent
        if min(free, doomed) > HORIZON:
            return HORIZON, 0.5
        return max(0, min(free, doomed)), _reaches(doomed - free, 0.02 * free) if free > 0 else 1.0

    def _race(self, packs: _Packs, dealt: Spread, gained: int, spent: int) -> float:
        return max([self._run(packs, dealt, gained, spent, gait) for gait in self.gaits])

    def _run(
        self, packs: _Packs, dealt: Spread, gained: int, spent: int, gait: tuple[float, float]
    ) -> float:
        turns, at_the_end = self._ending(gained, spent, gait[0])
        quarry, beyond = self.quarry, self.numbers.farway_reach + 1
        if quarry.safety and quarry.progress + gained >= quarry.safety:
            return 1.0
        moments = [0.0, *[turns * share for share in _MOMENTS]]
        # By each moment: the damage to the quarry, and the chance that every hunter is gone.
        means, variances, alone = [0.0] * len(moments), [0.0] * len(moments), [1.0] * len(moments)
        free, busy = 1.0, [0.0] * len(moments)
        for threat, start, blur, taken, doubt in packs:
            vitality, drift, noise = threat.ship.vitality, threat.drift + gait[1], threat.variance
            before = caught = reached = lost = 0.0
            here, begins = 1.0, start
            for index, moment in enumerate(moments):
                if index:
                    step, begins = moment - before, max(start, 0)
                    at = min(max(int(begins + drift * (before + step / 2)), threat.nearest), beyond)
                    mean, variance = threat.deals[at]
                    means[index] += mean * step * here
                    variances[index] += variance * step * here
                    # The quarry's guns turn on this hunter as the nearer ones go.
                    mean, variance = threat.takes[at]
                    share = step * (1 - busy[index])
                    taken, doubt = taken + mean * share, doubt + variance * share
                    busy[index] += (1 - busy[index]) * here
                distance, wander = begins + drift * moment, blur + noise * moment
                if distance > beyond - 40:
                    lost = max(lost, _reaches(distance - beyond, wander))
                still = (1 - lost) * (1 - _reaches(taken - vitality, doubt))
                if threat.boards and (near := _reaches(-distance, wander)) > reached:
                    caught += (near - reached) * (here + still) / 2
                    reached = near
                here = still if moment + spent < threat.turns else 0.0
                alone[index] *= 1 - here
                before = moment
            if self.doubt:
                caught *= exp(
                    -self.doubt * (min(turns, max(start, 0) / -drift) if drift < 0 else turns)
                )
            free *= 1 - caught
        (mean, variance), wrecked, so_far, hunted = dealt, 0.0, 0.0, 1.0
        for index in range(len(moments)):
            mean, variance = mean + means[index], variance + variances[index]
            by_now = _reaches(mean - self.vitality, variance)
            wrecked += max(0.0, by_now - so_far) * (hunted + 1 - alone[index]) / 2
            so_far, hunted = max(so_far, by_now), 1 - alone[index]
        return free * (1 - wrecked) * (1 - hunted * (1 - at_the_end))
