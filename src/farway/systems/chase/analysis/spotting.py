"""The exact chance of each range at which a chase may begin (C8)."""

from collections import defaultdict
from fractions import Fraction

from farway.engine import total
from farway.systems.chase.rules.bands import band_at, bands
from farway.systems.chase.rules.goal import FACES, score
from farway.systems.chase.rules.spotting import (
    POINT_BLANK,
    seeker_and_hider,
    sensor_goal,
    sighting_range,
    sweep_bands,
    sweep_result,
    vp_left,
    without_buoy,
)
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip


def starting_ranges(battle: Chase, hunter: ChaseShip) -> dict[int, Fraction]:
    """Give the chance of each starting range, if the unseen stay dark. The rest slip past."""
    seeker, hider = seeker_and_hider(battle, hunter)
    if not hider.lurking:
        return {} if seeker.lurking else {hunter.range: Fraction(1)}
    numbers, goal = battle.options.numbers, total(sensor_goal(seeker))
    starts: dict[int, Fraction] = defaultdict(Fraction)
    # Unseen so far: as it set out, or with its buoy used up.
    unseen = [Fraction(1), Fraction(0)]
    for band in sweep_bands(numbers):
        later = [Fraction(0), Fraction(0)]
        for index, ship in enumerate((hider, without_buoy(hider))):
            chance = unseen[index] / len(FACES)
            for scored in (score(goal, die) for die in FACES):
                result = sweep_result(scored, ship)
                if result == "seen":
                    left = total(vp_left(scored, ship))
                    starts[total(sighting_range(band, left, numbers, seeker))] += chance
                else:
                    later[1 if result == "buoy" else index] += chance
        unseen = later
    if hider is hunter:
        starts[POINT_BLANK] += sum(unseen)
    return {start: chance for start, chance in sorted(starts.items()) if chance}


def starting_bands(battle: Chase, hunter: ChaseShip) -> dict[str, Fraction]:
    """Give the chance of starting in each band, from Contact outward."""
    numbers = battle.options.numbers
    found = {band.name: Fraction() for band in bands(numbers)}
    for start, chance in starting_ranges(battle, hunter).items():
        found[band_at(start, numbers).name] += chance
    return found
