"""The veteran in range zones."""

from random import Random

from farway.captains.captain import Intent
from farway.engine import Decision, View
from farway.systems.fate.captains import Veteran
from farway.systems.fate.captains.worth import attack_worth
from farway.systems.fate.rules.ordnance import best_defended
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.zones.captains.helm import Helmsman
from farway.systems.zones.captains.rookie import rookie
from farway.systems.zones.rules.launch import loaded
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip


def veteran(view: View[ZoneBattle], decision: Decision, rng: Random) -> Intent:
    if decision.topic != "move":
        return ZoneVeteran(view.battle, decision).intent()
    helm = Helmsman.of(view.battle, decision)
    return helm.order() if helm else rookie(view, decision, rng)


class ZoneVeteran(Veteran):
    battle: ZoneBattle

    def worth(self, ship: ZoneShip, crew: int, choice: ActionChoice) -> float:
        battle, act = self.battle, choice.act
        if act == "launch":
            ordnance = loaded(battle, ship, crew, choice)
            worth = attack_worth(battle, best_defended(battle, ordnance), self.held)
            if ordnance.due != battle.exchange:
                worth *= 0.9 if ordnance.due else 0.75  # Much can happen on the way.
            return worth - 0.2
        if act == "rig_silent":
            lying_low = battle.sides[ship.side].goal.kind == "survive" and not ship.weapons
            return 6.0 if lying_low and not ship.silent else 0.0
        return super().worth(ship, crew, choice)
