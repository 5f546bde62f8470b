"""The examples reward good orders, and captains give orders that a GM would."""

from random import Random

import pytest

from benchmarks.chase_examples import played
from benchmarks.chase_strength import drawn
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin, view
from farway.systems.chase.rules.events import Spent
from farway.systems.chase.state.ship import CrewMember, Gun, Split
from tests.chase.build import Table, hunter, quarry

VETERAN = captain_for("chase", "veteran")


@pytest.mark.parametrize("example", ["toll-road", "wolf-pack"])
def test_a_veteran_crew_wins_more_and_varies_its_orders(example):
    veteran = played(example, "veteran", 60)
    assert veteran.wins >= played(example, "rookie", 60).wins + 0.1
    # Whether to cripple depends on the enemy, which an example does not vary.
    for shares in [shares for shares in veteran.orders.values() if "fire" not in shares]:
        assert sum(share >= 0.1 for share in shares.values()) >= 2, veteran.orders


@pytest.mark.parametrize(("vitality", "cripples"), [(10, False), (80, True)])
def test_a_veteran_cripples_only_an_enemy_that_it_cannot_wreck_in_time(vitality, cripples):
    crew = CrewMember("Ann", "pilot", {"Pilot": 10}), CrewMember("Bo", "gunner", {"Shoot": 14})
    hare = quarry(crew=crew, safety=200, weapons=(Gun("Laser", 4),))
    table = Table(hare, hunter(drive=19, vitality=vitality))
    seen = view(table.encounter, 0)
    order = VETERAN(seen, seen.asks[0], Random(1))
    assert (order.command is not None and order.command.order == "cripple") == cripples


def test_with_the_hunter_in_the_way_safety_maneuver_and_increase_all_have_a_use():
    veteran = played("picket-line", "veteran", 40)
    assert all(veteran.orders["helm"][order] > 0.03 for order in ("safety", "maneuver", "increase"))
    assert veteran.wins >= played("picket-line", "rookie", 40).wins + 0.1


def test_a_veteran_boarder_always_presses_on_and_its_quarry_always_runs():
    for seed in range(60):
        for _, events in fight(begin(drawn("guns", seed), limit=30)[0], [VETERAN] * 2, seed):
            for spent in (event for event in events if isinstance(event, Spent)):
                split = spent.split
                if spent.ship.role == "hunter":
                    assert split.range <= 0
                    assert split.evasion - split.range == spent.allowance.total
                else:
                    assert split.range >= 0
                    assert split.safety > 0 or split.range == spent.allowance.total


def test_a_veteran_hunter_that_opens_the_range_says_which_band_it_wants():
    gun = (Gun("Lance", 8, range=("optimal",)),)
    table = Table(
        quarry(drive=5, safety=60), hunter(range=2, weapons=gun), goals=("escape", "defeat")
    )
    table.choose("safety", "maneuver")
    table.roll(19, 19)
    table.send(0)
    seen = view(table.encounter, 1)
    order = VETERAN(seen, seen.asks[0], Random(1))
    assert Split(*order.answer).range == 15  # All that it has, toward the middle of the band.
    assert order.reason == "Bring Hare to Optimal range, and fight."
