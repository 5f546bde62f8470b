"""The record by which the rest of Farway knows this system."""

from random import Random

from farway.systems.joust.presentation import JoustPresenter, draw
from farway.systems.joust.rules import JoustRules
from farway.systems.joust.schema import JoustScenario
from farway.systems.joust.state import Joust

from farway.captains import Intent
from farway.engine import Decision, View
from farway.scenario.authoring import Authoring
from farway.systems.record import System


def captain(view: View[Joust], decision: Decision, rng: Random) -> Intent:
    return Intent(0, "It is the first enemy in line.")


SYSTEM = System(
    battle=Joust,
    upgrades={},
    rules=JoustRules(),
    scenario=JoustScenario,
    authoring=Authoring(block="joust"),
    captains={"rookie": captain, "veteran": captain, "ace": captain},
    health=lambda ship: ship.shields,
    damage="loses a shield",
    usual_endings=(),
    levers=lambda scenario, sides: (),
    presenter=JoustPresenter,
    draw=draw,
)
