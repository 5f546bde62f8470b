"""Random answers and GM commands among terrain, with every seat shown every moment."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from farway import presentation
from farway.engine import GM, Illegal, begin, command, view
from farway.systems.fate.state.place import Hazard, PlaceAspect
from farway.systems.vectors.rules.terrain import buried_in
from farway.systems.vectors.state.pieces import Place
from farway.systems.zones.state.pieces import Place as Band
from tests.vectors import generate as vectors
from tests.zones import generate as zones

ROCKS = {"hazard": Hazard(2, 1), "cover": 1, "aspects": (PlaceAspect("Grit", ("fly", "defend")),)}


def among_rocks(system, rng):
    battle = system.random_battle(rng)
    if system is zones:
        return replace(battle, places=(*battle.places, Band("Rocks", (3, 4, 5, 6), **ROCKS)))
    spots = [complex(*ship.position) for ship in battle.ships.values()]
    while True:
        moon = Place("Moon", vectors.pair(rng, 7), 2.0, solid=True, gravity=1.0)
        if not any(buried_in((moon,), spot) for spot in spots):
            rocks = Place("Rocks", (0.0, 0.0), 5.0, **ROCKS)
            return replace(battle, places=(*battle.places, moon, rocks))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("system", [zones, vectors], ids=["zones", "vectors"])
def test_a_fight_among_rocks_can_be_played_and_shown_to_its_end(system, seed):
    rng = Random(seed)
    encounter, events = begin(among_rocks(system, rng), limit=3)
    while not encounter.outcome:
        seat = rng.choice([GM, 0, 1])
        presentation.lines(events, encounter.battle, seat)
        if encounter.battle.phase == "movement":
            presentation.screen(view(encounter, seat))
        if rng.random() < 0.03:
            with suppress(Illegal):
                encounter, events = command(encounter, system.random_command(rng, encounter), GM)
        else:
            encounter, events = vectors.at_random(rng, encounter)
    assert encounter.battle.exchange <= 3
    if system is vectors:
        afloat = [complex(*ship.position) for ship in encounter.battle.afloat()]
        assert not any(buried_in(encounter.battle.places, spot) for spot in afloat)
