"""One scene for either Fate system. On a diagram, a band is five units along a line."""

from collections import namedtuple

import pytest

from farway.analysis.forecast.trial import Trial
from farway.engine import Edit, begin
from tests.vectors import drill as vectors
from tests.zones import drill as zones

SYSTEMS = ("zones", "vectors")
LEVELS = ("rookie", "veteran", "ace")
BEAM = zones.BEAM
Fought = namedtuple("Fought", "battle outcome events")


class Stage:
    def __init__(self, system):
        self.system, self.module = system, zones if system == "zones" else vectors

    def _apart(self, fleet):
        """No beam fires at Contact, so the first side's armed ships stand at Close range."""
        ships = fleet if isinstance(fleet, list) else [fleet]
        return [
            ship | {"position": (ship["position"][0], 2)}
            if ship.get("position") and ship.get("weapons")
            else ship
            for ship in ships
        ]

    def drill(self, first, *others, **keys):
        return self.module.Drill(self._apart(first), *others, **keys)

    def battle(self, first, *others, **keys):
        return self.module.battle(self._apart(first), *others, **keys)

    def ship(self, name, band=None, **keys):
        return self.module.ship(
            name, band if self.module is zones else band and (5 * band, 0), **keys
        )

    def place(self, name, band, **keys):
        spot = {"zone": band} if self.module is zones else {"position": (5 * band, 0)}
        return {"name": name, **spot, **keys}

    def bands(self, battle, name, other):
        return battle.distance(battle.called(name), battle.spot_called(other)) / (
            1 if self.module is zones else 5
        )

    def rename(self, drill, old, new):
        drill.command(Edit(ship=drill[old].id, path=("name",), value=new))

    def move(self, drill, name, band):
        path, value = (("zone",), band) if self.module is zones else (("position", 0), 5.0 * band)
        drill.command(Edit(ship=drill[name].id, path=path, value=value))


def fought(battle, level, seed=0, limit=30):
    """Play it between captains, of whom the first side's has this level."""
    start, events = begin(battle, limit=limit)
    end = start
    for end, more in Trial(start, (level, "rookie")).fight(seed):  # noqa: B007
        events += more
    return Fought(end.battle, end.outcome, events)


both = pytest.mark.parametrize("stage", [*map(Stage, SYSTEMS)], ids=SYSTEMS)
