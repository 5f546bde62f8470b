"""The parts of the chase."""

from farway.systems.chase.authoring import AUTHORING
from farway.systems.chase.captains.ace import ace
from farway.systems.chase.captains.rookie import rookie
from farway.systems.chase.captains.veteran import veteran
from farway.systems.chase.crossing import ChaseCrossing
from farway.systems.chase.presentation import log
from farway.systems.chase.presentation.drawing import draw
from farway.systems.chase.presentation.edits import EDIT_WORDS
from farway.systems.chase.presentation.presenter import ChasePresenter
from farway.systems.chase.presentation.rolls import LUCK
from farway.systems.chase.rules.ending import USUAL_ENDINGS
from farway.systems.chase.rules.rulebook import ChaseRules
from farway.systems.chase.schema.scenario import ChaseScenario
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.tuning import levers
from farway.systems.chase.upgrades import UPGRADES
from farway.systems.record import System

SYSTEM = System(
    battle=Chase,
    upgrades=UPGRADES,
    rules=ChaseRules(),
    scenario=ChaseScenario,
    authoring=AUTHORING,
    crossing=ChaseCrossing(),
    captains={"rookie": rookie, "veteran": veteran, "ace": ace},
    health=lambda ship: ship.vitality,
    damage="takes damage",
    usual_endings=USUAL_ENDINGS,
    levers=levers,
    presenter=ChasePresenter,
    draw=draw,
    endings=log.ENDINGS,
    draws=log.DRAWS,
    edit_words=EDIT_WORDS,
    luck=LUCK,
    ship_facts=lambda ship: {"range": ship.range},
)
