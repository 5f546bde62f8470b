"""Where a veteran wants to be: each move or shove is judged by the position that it leaves."""

from functools import lru_cache
from typing import Final, Self

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.story import pressed_for_time
from farway.engine import Decision
from farway.systems.fate.captains.hazards import risk
from farway.systems.fate.captains.worth import GRAPPLE, boards, duel, races, worth_chasing
from farway.systems.fate.rules.attack import mean_harm
from farway.systems.fate.rules.effects import depends_on_range
from farway.systems.fate.rules.odds import Stance, shift_odds
from farway.systems.fate.rules.sums import stakes_of
from farway.systems.fate.state.contest import Stakes
from farway.systems.fate.state.sheet import ORDNANCE, WRECKED
from farway.systems.zones.rules.movement import Course
from farway.systems.zones.rules.ranges import BREAK_OFF, reach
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
    for gun, weapon in enumerate(ship.weapons):
        if weapon.ammo == 0 or ship.damage("weapon", gun) == WRECKED:
            continue
        least, most = reach(battle.numbers, weapon)
        harm = _harm(battle, ship, gun, target)
        for bands in range(least, min(most, BREAK_OFF) + 1):
            if varies:
                harm = _harm(battle, replace(ship, zone=target.zone + bands), gun, target)
            by_range[bands].append(harm)
    hands = ship.actions_each_exchange()
    return [sum(sorted(shots)[-hands:]) for shots in by_range]


def _harm(battle: ZoneBattle, ship: ZoneShip, gun: int, target: ZoneShip) -> float:
    weapon = ship.weapons[gun]
    if weapon.kind == "tractor":
        return GRAPPLE / 2 if battle.is_prize(target, ship.side) else 0.0
    harm = _mean_harm(*duel(battle, ship, gun, target), stakes_of(battle, ship, weapon, target))
    return 0.8 * harm if weapon.kind in ORDNANCE else harm


class Helmsman:
    @classmethod
    def of(cls, battle: ZoneBattle, decision: Decision) -> Self | None:
        """None where there is nothing to weigh: a torpedo, or no enemy in sight."""
        ship = battle.ships.get(decision.piece)
        enemies = battle.enemies(decision.side) if ship else ()
        if ship is None or not enemies:
            return None
        post = (battle.ward(ship.side) or ship).zone
        nearest = sorted(enemies, key=lambda one: abs(one.zone - post))[:_NEAREST]
        first = min(worth_chasing(battle, ship.side, enemies), key=lambda one: abs(one.zone - post))
        return cls(battle, decision, ship, [first, *[s for s in nearest if s is not first]])

    def __init__(
        self, battle: ZoneBattle, decision: Decision, ship: ZoneShip, enemies: list[ZoneShip]
    ) -> None:
        self.battle, self.decision, self.ship, self.enemies = battle, decision, ship, enemies
        self.goal, self.ward = battle.sides[ship.side].goal.kind, battle.ward(ship.side)
        boarders = any(boards(battle, one.side) for one in enemies)
        self.hurry = _WARY_PROGRESS if battle.has_hazards() and not boarders else _PROGRESS
        if pressed_for_time(battle, ship.side):
            self.hurry = 2 * _PROGRESS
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
        fighting = self.goal in ("defeat", "board", "protect")
        foe = enemies[0]
        ours, theirs = self._punch(ship, foe, foe.zone), self._punch(foe, ship, ship.zone)
        # It must come to blows, so a range at which it cannot fire is never the best.
        self.best_range = max(
            range(BREAK_OFF), key=lambda r: (ours[r] > 0 or not fighting, ours[r] - theirs[r])
        )
        if self.goal == "board":
            self.best_range = 0

    def _punch(self, ship: ZoneShip, target: ZoneShip, zone: int) -> list[float]:
        """By range, at a target that has the cover of this band."""
        key = ship.id, target.id, self.battle.cover_in(zone)
        if key not in self.punches:
            there = target if zone == target.zone else replace(target, zone=zone)
            self.punches[key] = punch(self.battle, ship, there)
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
        if races(self.battle, ship.side):
            now, then = (self._progress(ship.side, at, foe.zone) for at in (ship.zone, zone))
            return then > now
        if self._bars_the_way():
            return False  # Let them be the ones to cross.
        idle = self.goal == "board" or not self._standing(0)[1]
        closer = abs(zone - foe.zone) < abs(ship.zone - foe.zone)
        return idle and closer and self.goal != "survive"

    def _bars_the_way(self) -> bool:
        """The nearest enemy must come past it to reach its goal."""
        ship, foe = self.ship, self.enemies[0]
        goal = self.battle.goal_zone(foe.side, foe.zone)
        return goal is not None and (goal - ship.zone) * (foe.zone - ship.zone) <= 0

    def _silence(self) -> float:
        """What it would give up by moving or shoving."""
        if not self.ship.silent:
            return 0.0
        foe = self.enemies[0]
        if self._bars_the_way() and abs(foe.zone - self.ship.zone) > self.best_range + 1:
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
            return _RUINOUS if racing or not any(self.free) else self._after_waiting()
        zone = ship.zone + choice.way * (choice.act == "move")
        if not 1 <= zone <= battle.options.bands:
            return -_RUINOUS if self._may_leave() else _RUINOUS
        worth = self.hurry * self._progress(ship.side, zone, self.enemies[0].zone)
        if self.ward:
            worth -= _STRAYING * max(abs(zone - self.ward.zone) - 1, 0)
        if hazard := self._risk(ship, zone):
            worth -= min(hazard, _BRAVED) if self._in_the_way(zone) else hazard
        if choice.act != "hold":
            worth -= 0.05 + self._silence()
        for torpedo, (where, harm) in self.torpedoes.items():
            gap = abs(where + choice.way * (choice.target == torpedo) - zone)
            worth -= harm / (1 + gap)

        shots = []
        for place, enemy in enumerate(self.enemies):
            there = enemy.zone + choice.way * (choice.target == enemy.id)
            replies = (there, there - 1, there + 1) if self.free[place] else (there,)
            value, shot = min([self._facing(place, zone, reply) for reply in replies])
            worth += value - shot + self._risk(enemy, there)
            shots.append(shot)
        return worth + max(shots)

    def _may_leave(self) -> bool:
        """Getting away is surviving, but an escort stays with its charges."""
        ship = self.ship
        charges = any(one.vip and one.side == ship.side for one in self.battle.fighting())
        return self.goal == "escape" or (self.goal == "survive" and (ship.vip or not charges))

    def _after_waiting(self) -> float:
        """Its best answer to the worst that the nearest enemy may do."""
        zone, there, bands = self.ship.zone, self.enemies[0].zone, self.battle.options.bands
        others = sum(
            [value - shot for value, shot in map(self._standing, range(1, len(self.enemies)))]
        )
        replies = [
            [
                self._facing(0, mine, theirs)[0] - self._risk(self.ship, mine)
                for mine in (zone - 1, zone, zone + 1)
                if 1 <= mine <= bands
            ]
            for theirs in (there - 1, there, there + 1)
        ]
        return min(map(max, replies)) + others - 0.02

    def _standing(self, place: int) -> tuple[float, float]:
        return self._facing(place, self.ship.zone, self.enemies[place].zone)

    def _facing(self, place: int, zone: int, there: int) -> tuple[float, float]:
        """How it stands against one enemy, and how much of that is its own shot."""
        bands = min(abs(zone - there), BREAK_OFF)
        enemy = self.enemies[place]
        shot = self._punch(self.ship, enemy, there)[bands]
        value = shot - self._punch(enemy, self.ship, zone)[bands]
        value -= _PROGRESS * self._progress(enemy.side, there, zone)
        if place == 0 and self.goal in ("defeat", "board", "protect"):
            value -= (_CLOSING if self.goal == "board" else 0.3 if shot else 1.5) * abs(
                bands - self.best_range
            )
        return value, shot

    def _progress(self, side: int, zone: int, foe: int) -> float:
        battle = self.battle
        kind = battle.sides[side].goal.kind
        if kind == "reach":
            return -abs((battle.goal_zone(side, zone) or 0) - zone)
        if kind == "escape":
            return -min(zone, battle.options.bands + 1 - zone, BREAK_OFF - abs(zone - foe))
        if kind == "survive":  # Each band between them is time that the enemy must spend.
            return 0.4 * min(abs(zone - foe), BREAK_OFF)
        return 0
