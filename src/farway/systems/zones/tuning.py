"""What tune may change in range zones."""

from collections.abc import Iterator, Sequence

from farway.analysis.tune.levers import Dial, Lever, fleet, turned
from farway.systems.fate import tuning
from farway.systems.zones.schema.scenario import ZoneScenario


def levers(scenario: ZoneScenario, sides: Sequence[int]) -> Iterator[Lever]:
    yield from tuning.levers(scenario, sides)
    if scenario.map:  # Its zones lie in no order, so none is a step farther.
        return
    moved: dict[tuple[str, int], list[Dial]] = {}
    for side in sides:  # Ships that start together stay together.
        whole = fleet(scenario, side)
        for zone in sorted(
            {ship.zone for _, ship in whole.ships if not (ship.part_of or ship.aboard)}
        ):
            there = [(path, ship) for path, ship in whole.ships if ship.zone == zone]
            name = there[0][1].name if len(there) == 1 else whole.name
            moved[f"{name}: starts in", zone] = [Dial((*path, "zone"), zone) for path, _ in there]
    sought = {side.goal.place for side in scenario.sides}
    for index, place in enumerate(scenario.places):
        if place.name in sought and isinstance(place.zone, int):
            moved[f"{place.name}: lies in", place.zone] = [
                Dial(("places", index, "zone"), place.zone)
            ]
    for (label, _), dials in moved.items():
        yield turned(
            label,
            dials,
            size=0.7,
            favors=None,
            notches=4,
            within=(1, scenario.options.bands),
            shown=lambda zone: f"zone {zone}",
        )
