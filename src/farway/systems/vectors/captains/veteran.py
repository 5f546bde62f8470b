"""The veteran on a vector diagram."""

from math import dist
from random import Random
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.engine import Decision, Part, View, total
from farway.systems.fate.captains import Veteran
from farway.systems.fate.captains.mission import is_an_escort
from farway.systems.fate.captains.threats import Threats
from farway.systems.fate.captains.worth import (
    GRAPPLE,
    SHOTS,
    attack_worth,
    chance_of,
    races,
    toll,
)
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.rules.ordnance import best_defended
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import SHOOT
from farway.systems.fate.state.ship import FateShip, numbers_bonus
from farway.systems.vectors.captains.helm import steer
from farway.systems.vectors.captains.rookie import keeps_quiet
from farway.systems.vectors.captains.terrain import may_join
from farway.systems.vectors.rules.drones import DECOY
from farway.systems.vectors.rules.foresight import flight_time
from farway.systems.vectors.rules.maneuvers import is_being_boarded, ram_harm
from farway.systems.vectors.rules.ordnance import loaded
from farway.systems.vectors.rules.stealth import shifts_to_see_through
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import EVERYTHING, VectorShip

_ATTACK: Final = 1.5
"""About what an enemy's attack costs."""
_REASONS: Final = {
    "match": "Come alongside.",
    "dock": "We can take them by boarding.",
    "undock": "Shake the boarders off.",
    "ram": "The crash will hurt them more than us.",
    "scan_contact": "One of those two is a decoy.",
    "drone": "Give them something else to shoot at.",
}


def veteran(view: View[VectorBattle], decision: Decision, rng: Random) -> Intent:
    if decision.topic == "burn":
        return steer(view.battle, view.battle.ships[decision.piece])
    return VectorVeteran(view.battle, decision).intent()


class VectorThreats(Threats):
    battle: VectorBattle

    def menace(self, enemy: FateShip, gun: int) -> float:
        """To a ship that came to fight, a shot that V7 makes hard is less to fear.

        It takes an unknown gunner to be as good as its own.
        """
        battle = self.battle
        ours, theirs = battle.ships[self.ship.id], battle.ships[enemy.id]
        if not battle.sides[ours.side].goal.attacks:
            return super().menace(enemy, gun)
        hard = total(rules_of(battle).difficulty(battle, theirs, enemy.weapons[gun], ours) or ())
        gunner = theirs if theirs.learned[ours.side] == EVERYTHING else ours
        skill = gunner.best_rating(SHOOT) + numbers_bonus(enemy.craft)
        return super().menace(enemy, gun) * min(max(1 + 0.3 * (skill - hard), 0.1), 1)

    def is_near(self, enemy: FateShip) -> bool:
        ours, theirs = self.battle.ships[self.ship.id], self.battle.ships[enemy.id]
        return dist(ours.position, theirs.position) <= self.battle.numbers.close


class VectorVeteran(Veteran):
    battle: VectorBattle
    threats_type = VectorThreats

    def reason(self, choice: ActionChoice) -> str:
        return _REASONS.get(choice.act) or super().reason(choice)

    @property
    def danger(self) -> float:
        """What the attacks that it must expect would cost."""
        return _ATTACK * self.threats.attacks

    def worth(self, ship: VectorShip, crew: int, choice: ActionChoice) -> float:
        battle, act = self.battle, choice.act
        if act in SHOTS:
            return self._shot(ship, crew, choice)
        if act in ("match", "dock", "undock", "ram"):
            return self._maneuver(ship, crew, choice)
        if act == "scan_contact" and battle.ships[choice.target].doubled_for >> ship.side & 1:
            look = self.contest(ship, crew, choice)
            return 3.0 * chance_of(look, shifts_to_see_through(battle, look))
        if act == "rig_silent" and self._only_running(ship) and not ship.activity.moved:
            gunner_may_fire = len(ship.crew) > 1 and self.threats.can_reply()
            return 0.0 if gunner_may_fire else 0.6 * self.danger + 0.3
        if act == "drone" and choice == DECOY and not ship.twin:
            hunted = [shot for shot in battle.ordnance.values() if shot.target == ship.id]
            soak = soak_of(battle, ship)
            drawn_off = 0.25 * sum([toll(soak, shot.weapon.rating + 1) for shot in hunted])
            return drawn_off + (1.2 * self.danger if self._only_running(ship) else 0.0)
        if act == "shoot_down" and (drone := battle.ships.get(choice.target)):
            return 0.6 * self.chance(ship, crew, choice) * (drone.drone == "sensor")
        return super().worth(ship, crew, choice)

    def _only_running(self, ship: VectorShip) -> bool:
        goal = self.battle.sides[ship.side].goal
        return not (goal.attacks or goal.kind == "protect" or is_an_escort(self.battle, ship))

    def _shot(self, ship: VectorShip, crew: int, choice: ActionChoice) -> float:
        target = self.battle.ships[choice.target]
        if keeps_quiet(self.battle, ship, choice):
            return 0.0
        if choice.act != "launch":
            worth = super().worth(ship, crew, choice)
        else:
            worth = self._launch(ship, crew, choice)
        if self._looks_escorted(ship, target):
            worth *= 3
        if target.doubled_for >> ship.side & 1:
            worth *= 0.7  # It may be the decoy, though even that hit would end the trick.
        return worth - (0.6 * self.danger if ship.twin else 0.0)

    def _looks_escorted(self, ship: VectorShip, target: VectorShip) -> bool:
        """Until it is near enough to tell, it takes the largest of a convoy to be what matters."""
        if target.learned[ship.side] == EVERYTHING or not races(self.battle, target.side):
            return False
        return any(
            other.side == target.side and other.size < target.size for other in self.threats.enemies
        )

    def _launch(self, ship: VectorShip, crew: int, choice: ActionChoice) -> float:
        battle, solution = self.battle, self.contest(ship, crew, choice)
        chance = chance_of(solution, 0)
        if chance < 0.1:
            return 0.0
        locks = [(shifts, p) for shifts, p in contest_odds(solution).items() if shifts >= 0]
        usual = total(solution.difficulty or ()) + round(sum([n * p for n, p in locks]) / chance)
        ordnance = replace(loaded(battle, ship, choice), attack=(Part("Attack", usual, "V9"),))
        worth = attack_worth(battle, best_defended(battle, ordnance), self.held)
        # Much can happen on the way. A solution that fails costs no ammo.
        worth = chance * (0.8 * worth - 0.3)
        # Flying it there is the dearest sum, so it is done last, and only for a shot worth taking.
        return worth if worth > 0.15 and flight_time(battle, ship, choice) else 0.0

    def _maneuver(self, ship: VectorShip, crew: int, choice: ActionChoice) -> float:
        battle, other = self.battle, self.battle.ships[choice.target]
        if choice.act == "undock":
            if not battle.hostile(ship.side, other.side):
                return GRAPPLE / 2
            return 2 * GRAPPLE if is_being_boarded(battle, ship) else 0.0
        if not battle.hostile(ship.side, other.side) or self._only_running(ship):
            return 0.0
        if choice.act != "ram" and not may_join(battle, ship, other):
            return 0.0
        if choice.act == "ram":
            if battle.is_prize(other, ship.side):
                return 0.0
            theirs, ours = (
                toll(soak_of(battle, hit), max(total(ram_harm(battle, hit, by)), 0))
                for hit, by in ((other, ship), (ship, other))
            )
            prize = theirs - 1.2 * ours
        elif choice.act == "dock":
            prize = self.prize(ship, other)
        else:
            prize = GRAPPLE * battle.is_prize(other, ship.side)
        return prize * self.chance(ship, crew, choice) if prize > 0 else 0.0
