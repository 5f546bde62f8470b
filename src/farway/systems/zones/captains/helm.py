"""Where a veteran wants to be: each move or shove is judged by the position that it leaves."""

from functools import lru_cache
from typing import Final, Self

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.story import pressed_for_time
from farway.engine import Decision
from farway.systems.fate.captains.hazards import risk
from farway.systems.fate.captains.mission import (
    Mission,
    charges,
    is_restless,
    mission,
    with_parts,
    worth_chasing,
)
from farway.systems.fate.captains.tracks import payload_worth
from farway.systems.fate.captains.worth import GRAPPLE, boards, duel, races
from farway.systems.fate.rules.attack import mean_harm
from farway.systems.fate.rules.effects import depends_on_range
from farway.systems.fate.rules.odds import Stance, shift_odds
from farway.systems.fate.rules.squadrons import BOX
from farway.systems.fate.rules.sums import stakes_of
from farway.systems.fate.state.contest import Stakes
from farway.systems.fate.state.sheet import ORDNANCE, WRECKED
from farway.systems.zones.captains.rookie import leash
from farway.systems.zones.rules.movement import Course
from farway.systems.zones.rules.ranges import BREAK_OFF, breaks_off_by_distance, reach_at, way_out
from farway.systems.zones.rules.terrain import hazard_contests
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip

_NEAREST: Final = 3
"""Enemies that are weighed. More would slow big fights and change little."""
_PROGRESS: Final = 4.0
"""A band gained toward a place, or an edge, by whoever wants it."""
_WARY_PROGRESS: Final = 1.5
"""The same among hazards, where it may pay to stop and shove pursuers in."""
_CLOSING: Final = 3.0
"""A band nearer, to a ship that wants to board."""
_STRAYING: Final = 2.0
"""Each band beyond the first between an escort and its ward."""
_DESERTING: Final = 12.0
"""Each band by which a guard leaves its post out of its guns' reach."""
_FIGHTING: Final = ("defeat", "board", "protect")
_AMBUSH: Final = 6.0
"""Staying unseen by an enemy that is coming into range."""
_BRAVED: Final = 1.0
"""The most that it counts a hazard which there is no way round."""
_RUINOUS: Final = -1000.0


@lru_cache(maxsize=4096)
def _mean_harm(attack: int, defense: Stance, stakes: Stakes) -> float:
    return mean_harm(shift_odds((attack, True), (defense,)), stakes)


def punch(battle: ZoneBattle, ship: ZoneShip, target: ZoneShip) -> list[float]:
    """The harm to expect from the shots that it has hands for, at each range up to breaking off."""
    by_range: list[list[float]] = [[] for _ in range(BREAK_OFF + 1)]
    varies = depends_on_range(ship) or depends_on_range(target) or battle.cover_of(target)
    zone_at = {far: zone for zone, far in battle.chart.steps[target.zone].items()} if varies else {}
    for gun, weapon in enumerate(ship.weapons):
        if weapon.ammo == 0 or ship.damage("weapon", gun) == WRECKED:
            continue
        least, most = reach_at(battle, weapon, target)
        harm = _harm(battle, ship, gun, target)
        for bands in range(least, min(most, BREAK_OFF) + 1):
            if bands in zone_at:
                harm = _harm(battle, replace(ship, zone=zone_at[bands]), gun, target)
            by_range[bands].append(harm)
    hands = ship.actions_each_exchange()
    return [sum(sorted(shots)[-hands:]) for shots in by_range]


def _harm(battle: ZoneBattle, ship: ZoneShip, gun: int, target: ZoneShip) -> float:
    weapon = ship.weapons[gun]
    if weapon.kind == "tractor":
        return GRAPPLE / 2 if battle.is_prize(target, ship.side) else 0.0
    harm = _mean_harm(*duel(battle, ship, gun, target), stakes_of(battle, ship, weapon, target))
    harm += 0.5 * payload_worth(battle, weapon, target) if weapon.on_hit or weapon.marks else 0
    harm /= BOX if target.squadron else 1
    return 0.8 * harm if weapon.kind in ORDNANCE else harm


class Helmsman:
    @classmethod
    def of(cls, battle: ZoneBattle, decision: Decision) -> Self | None:
        """None where there is nothing to weigh: a torpedo, or no enemy in sight."""
        ship = battle.ships.get(decision.piece)
        enemies = battle.enemies(decision.side) if ship else ()
        if ship is None or not enemies:
            return None
        task = mission(battle, ship)

        def gap(enemy: ZoneShip) -> int:
            return battle.distance(
                enemy, task.post if task.kind == "protect" and task.post else ship
            )

        nearest = sorted(enemies, key=lambda enemy: (gap(enemy), not enemy.weapons))[:_NEAREST]
        hunting = task.kind in _FIGHTING
        first = min(worth_chasing(battle, ship, enemies), key=gap) if hunting else nearest[0]
        return cls(battle, decision, task, [first, *[s for s in nearest if s is not first]])

    def __init__(
        self, battle: ZoneBattle, decision: Decision, task: Mission, enemies: list[ZoneShip]
    ) -> None:
        self.battle, self.decision, self.task, self.enemies = battle, decision, task, enemies
        self.ship = ship = battle.ships[decision.piece]
        self.goal, self.chart = task.kind, battle.chart
        self.restless = is_restless(battle, ship.side) and task.kind in _FIGHTING
        boarders = any(boards(battle, one.side) for one in enemies)
        self.hurry = _WARY_PROGRESS if battle.has_hazards() and not boarders else _PROGRESS
        self.closing = _CLOSING
        if pressed_for_time(battle, ship.side):
            self.hurry, self.closing = 2 * _PROGRESS, 2 * _CLOSING
        self.may_lose_them = breaks_off_by_distance(battle) and not races(battle, enemies[0].side)
        self.punches: dict[tuple[int, int, int], list[float]] = {}
        self.risks: dict[tuple[int, int], float] = {}
        later = battle.formations[(battle.chooser or 0) + 1 :]
        yet_to_choose = {piece for formation in later for piece in formation.pieces}
        self.free = [
            enemy.id in yet_to_choose and not (enemy.grapple or enemy.adrift) for enemy in enemies
        ]
        hunting = [
            one for one in battle.ordnance.values() if one.target == ship.id and one.due is None
        ]
        self.torpedoes = {one.id: (one.zone or 0, 0.4 * (one.weapon.rating + 1)) for one in hunting}
        fighting = self.goal in _FIGHTING
        foe = enemies[0]
        ours, theirs = self._punch(ship, foe, foe.zone), self._punch(foe, ship, ship.zone)
        # It must come to blows, so a range at which it cannot fire is never the best.
        self.best_range = max(
            range(min(BREAK_OFF, max(self.chart.steps[foe.zone].values()) + 1)),
            key=lambda r: (ours[r] > 0 or not fighting, ours[r] - theirs[r] * (not self.restless)),
        )
        if self.goal == "board":
            self.best_range = 0

    def _punch(self, ship: ZoneShip, target: ZoneShip, zone: int) -> list[float]:
        """By range, at a target that has the cover of this band."""
        key = ship.id, target.id, self.battle.cover_in(zone)
        if key not in self.punches:
            there = target if zone == target.zone else replace(target, zone=zone)
            guns = with_parts(self.battle, ship) if ship is self.ship else [ship]
            each = [punch(self.battle, own, there) for own in guns]
            self.punches[key] = list(map(sum, zip(*each, strict=True)))
        return self.punches[key]

    def _risk(self, ship: ZoneShip, zone: int) -> float:
        """What the hazards would cost a ship that ended the move in this band."""
        if zone == ship.zone or not self.battle.places:
            return 0.0
        if (ship.id, zone) not in self.risks:
            self.risks[ship.id, zone] = risk(self.battle, hazard_contests(self.battle, ship, zone))
        return self.risks[ship.id, zone]

    def _in_the_way(self, zone: int) -> bool:
        """Whether it must enter a band sooner or later, to do what it came for."""
        ship, foe = self.ship, self.enemies[0]
        if self.goal in ("reach", "escape", "attend"):
            return self._own_progress(zone) > self._own_progress(ship.zone)
        if self._bars_the_way() and not self.restless:
            return False  # Let them be the ones to cross.
        idle = self.goal == "board" or self.restless or not self._standing(0)[1]
        closer = self.battle.steps_to(zone, foe) < self.battle.distance(ship, foe)
        return idle and closer and self.goal != "survive"

    def _bars_the_way(self) -> bool:
        """The nearest enemy must come past it to reach its goal."""
        ship, foe = self.ship, self.enemies[0]
        goal = self.battle.goal_zone(foe.side, foe.zone)
        return goal is not None and self.chart.is_between(foe.zone, ship.zone, goal)

    def _silence(self) -> float:
        """What it would give up by moving or shoving."""
        if not self.ship.silent or self.restless:
            return 0.0
        foe = self.enemies[0]
        if self._bars_the_way() and self.battle.distance(self.ship, foe) > self.best_range + 1:
            return _AMBUSH
        return 2.0 * (self.goal == "survive")

    def order(self) -> Intent:
        index = self.ranked()[0][1]
        return Intent(index, self.reason(self.decision.choices[index]))

    def reason(self, choice: Course) -> str:
        if choice.act == "wait":
            return "See what they do first."
        target = self.battle.ships.get(choice.target)
        if target and self._risk(target, target.zone + choice.way):
            return "Let the hazard do the work."
        if choice.act == "shove":
            return "Moving them does more for us than moving ourselves."
        if self.task.reason:
            return self.task.reason
        if self.restless:
            return "Enough waiting: bring them to battle."
        if self.goal in ("reach", "escape"):
            return "Make for our goal." if choice.act == "move" else "Moving would cost too much."
        if self.battle.cover_in(self.ship.zone + choice.way):
            return "We have cover here." if choice.act == "hold" else "There is cover there."
        return (
            "This range suits us best." if choice.act == "hold" else "That range suits us better."
        )

    def ranked(self) -> list[tuple[float, int]]:
        weighed = {*self.torpedoes, *[enemy.id for enemy in self.enemies]}
        found = [
            (self._worth(choice), index)
            for index, choice in enumerate(self.decision.choices)
            if choice.act != "shove" or choice.target in weighed
        ]
        return sorted(found, key=lambda pair: -pair[0])

    def _worth(self, choice: Course) -> float:
        battle, ship = self.battle, self.ship
        if choice.act == "wait":
            # Whoever has a race to run or to stop must not be shoved first. Others like to react.
            racing = any(races(battle, one.side) for one in (ship, *self.enemies))
            racing = racing or self.restless or self.goal not in (*_FIGHTING, "survive")
            return _RUINOUS if racing or not any(self.free) else self._after_waiting()
        zone = ship.zone + choice.way * (choice.act == "move")
        if zone not in self.chart.zones:
            return -_RUINOUS if self._may_leave() else _RUINOUS
        worth = self.hurry * self._own_progress(zone)
        if self.goal == "protect" and self.task.post:
            astray = max(battle.steps_to(zone, self.task.post) - leash(battle, ship), 0)
            worth -= astray * (_DESERTING if ship.guards else _STRAYING)
        if hazard := self._risk(ship, zone):
            worth -= min(hazard, _BRAVED) if self._in_the_way(zone) else hazard
        if choice.act != "hold":
            worth -= 0.05 + self._silence()
        for torpedo, (where, harm) in self.torpedoes.items():
            gap = self.chart.steps[zone][where + choice.way * (choice.target == torpedo)]
            worth -= harm / (1 + gap)

        shots = []
        for place, enemy in enumerate(self.enemies):
            there = enemy.zone + choice.way * (choice.target == enemy.id)
            replies = self.chart.around(there) if self.free[place] else (there,)
            value, shot = min([self._facing(place, zone, reply) for reply in replies])
            worth += value - shot + self._risk(enemy, there)
            shots.append(shot)
        return worth + max(shots)

    def _may_leave(self) -> bool:
        """Getting away is surviving, but an escort stays with its charges."""
        lasting = self.goal == "survive" and not self.task.reason
        return self.goal == "escape" or (lasting and not charges(self.battle, self.ship))

    def _after_waiting(self) -> float:
        """Its best answer to the worst that the nearest enemy may do."""
        others = sum(
            [value - shot for value, shot in map(self._standing, range(1, len(self.enemies)))]
        )
        replies = [
            [
                self._facing(0, mine, theirs)[0] - self._risk(self.ship, mine)
                for mine in self.chart.around(self.ship.zone)
            ]
            for theirs in self.chart.around(self.enemies[0].zone)
        ]
        return min(map(max, replies)) + others - 0.02

    def _standing(self, place: int) -> tuple[float, float]:
        return self._facing(place, self.ship.zone, self.enemies[place].zone)

    def _facing(self, place: int, zone: int, there: int) -> tuple[float, float]:
        """How it stands against one enemy, and how much of that is its own shot."""
        bands = min(self.chart.steps[zone][there], BREAK_OFF)
        enemy = self.enemies[place]
        shot = self._punch(self.ship, enemy, there)[bands]
        value = shot - self._punch(enemy, self.ship, zone)[bands] * (not self.restless)
        value -= _PROGRESS * self._progress(
            self.battle.sides[enemy.side].goal.kind, enemy.side, there, zone
        )
        if place == 0 and self.goal in _FIGHTING:
            eager = (
                self.goal == "board"
                or self.restless
                or enemy.hit_from
                or enemy.known_as in self.ship.targets
            )
            far = self.chart.steps[zone][there]
            value -= (self.closing if eager else 0.3 if shot else 1.5) * abs(far - self.best_range)
            value -= _DESERTING * (far >= BREAK_OFF - 1 and self.may_lose_them)
        return value, shot

    def _own_progress(self, zone: int) -> float:
        if self.goal == "attend":
            return -2 * self.battle.steps_to(zone, self.task.post)
        return self._progress(self.goal, self.ship.side, zone, self.enemies[0].zone)

    def _progress(self, kind: str, side: int, zone: int, foe: int) -> float:
        battle, steps = self.battle, self.chart.steps[zone]
        if kind == "reach":
            return -steps[battle.goal_zone(side, zone) or zone]
        if kind == "escape":
            return -way_out(battle, zone, [foe])
        if kind == "survive":  # Each band between them is time that the enemy must spend.
            return 0.4 * min(steps[foe], BREAK_OFF)
        return 0
