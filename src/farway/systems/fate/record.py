"""The parts that both Fate systems have alike."""

from functools import partial
from typing import Final

from farway.systems.fate.presentation.rolls import LUCK
from farway.systems.fate.switch import switch
from farway.systems.fate.upgrades import UPGRADES
from farway.systems.record import System

fate_system: Final = partial(
    System,
    upgrades=UPGRADES,
    switch=switch,
    health=lambda ship: len(ship.free_slots()) + ship.craft,
    damage="takes a consequence",
    usual_endings=(),
    luck=LUCK,
)
