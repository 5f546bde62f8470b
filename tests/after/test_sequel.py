from math import dist

import pytest
from msgspec.structs import replace

import farway
from farway.engine import Goal, begin
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import lost_by
from farway.systems.fate.state.sheet import Aspect
from farway.systems.vectors.state.pieces import Place


def carried(example, **changes):
    first = farway.load(example).battle()
    last = first.with_ship(replace(first.ships[1], **changes))
    return farway.parse(sequel(first, last).data).battle()


@pytest.mark.parametrize("path", farway.examples(), ids=lambda path: path.stem)
def test_ships_that_never_fought_carry_over_unchanged(path):
    first = farway.load(path).battle()
    again = farway.parse(sequel(first, begin(first)[0].battle).data).battle()
    for ship in first.ships.values():
        motion = {key: getattr(ship, key) for key in ("velocity", "burn") if hasattr(ship, key)}
        sooner = ship.arrives and ship.arrives - 1  # The first exchange has begun.
        assert replace(again.ships[ship.id], **motion) == replace(ship, arrives=sooner)
    assert (again.sides, again.options) == (first.sides, first.options)


def test_consequences_ammo_fuel_and_fate_points_carry_over_and_stress_does_not():
    old = farway.load("intercept").battle().ships[1]
    ship = carried(
        "intercept",
        status="conceded",
        stress=(True,) * len(old.stress),
        aspects=(Aspect("Holed", "moderate", free=(1,)), Aspect("Lucky Shot", "boost")),
        weapons=(replace(old.weapons[0], kind="missile", ammo=0, magazine=4),),
        delta_v=3.25,
        decoys=0,
        crew=(replace(old.crew[0], fate=1, owed=1),),
    ).ships[1]
    assert ship.aspects == (Aspect("Holed", "moderate"),)
    assert "moderate" not in ship.free_slots()
    assert (ship.weapons[0].ammo, ship.delta_v, ship.decoys, ship.crew[0].fate) == (0, 3.25, 0, 2)
    assert (ship.weapons[0].magazine, ship.tank) == (4, old.delta_v)
    assert not any(ship.stress)


def test_a_chase_carries_its_damage():
    ship = carried("run-for-home", status="escaped", vitality=3).ships[1]
    assert (ship.vitality, ship.hull) == (3, farway.load("run-for-home").battle().ships[1].hull)


def test_hunters_whose_safety_is_gone_are_out_to_board():
    first = farway.load("run-for-home").battle()
    quarry, hunters = first.sides
    last = replace(first, sides=(quarry, replace(hunters, goal=Goal("escape"))))
    last = last.with_ship(replace(last.ships[2], safety=None))
    assert farway.parse(sequel(first, last).data).battle().sides[1].goal == Goal("board")


def test_G10_a_side_with_no_ship_left_has_new_ones_like_those_it_began_with():
    new = carried("gate-run", status="taken_out", armor=9).ships[1]
    assert new == farway.load("gate-run").battle().ships[1]


def test_G10_a_ship_that_is_taken_out_is_named_as_lost_with_its_people():
    first = farway.load("gate-run").battle()
    last = first.with_ship(replace(first.ships[1], status="taken_out"))
    people = ", ".join(one.name for one in first.ships[1].crew)
    assert (lost_by(first, last, 0), lost_by(first, first, 0)) == (
        [f"Marigold (with {people})"],
        [],
    )


def test_G10_a_ship_that_began_where_the_gm_has_put_a_moon_begins_beside_it():
    first = farway.load("duel").battle()
    moon = Place(name="Luna", kind="moon", position=first.ships[1].position, radius=3, solid=True)
    again = farway.parse(sequel(first, replace(first, places=(moon,))).data).battle()
    assert 3 < dist(again.ships[1].position, moon.position) <= 6
