"""What the board says of terrain, and of a course through it."""

from math import dist
from xml.etree import ElementTree

import pytest

import farway
from farway import presentation
from farway.engine import GM, view
from farway.presentation.art import PAINTERS, art, seed_of
from farway.presentation.screen import Peek
from farway.systems.fate.state.place import PlaceKind
from tests.vectors.drill import BEAM, Drill, scenario, ship

MOON = {"name": "Tethys", "kind": "moon", "position": [0, 0]}
ROCK = MOON | {"gravity": 0}
FAR = ship("B", (0, 25))


def course(drill, *burn):
    peek = Peek(drill.burn_ask("A").id, burn)
    return presentation.preview(view(drill.encounter, 0), peek)


def screen(drill):
    return presentation.screen(view(drill.encounter, GM))


def buttons(drill):
    return {one.label: one for one in screen(drill).prompts[0].options}


def test_every_kind_has_a_picture_of_its_own_that_follows_its_name():
    assert set(PAINTERS) == set(PlaceKind.__args__)
    for kind in PAINTERS:
        shapes = [
            [
                one.attrib
                for one in ElementTree.fromstring(art(kind, seed_of(name))).findall(".//{*}path")
            ]
            for name in ("Tethys", "Tethys", "Dione")
        ]
        assert shapes[0] == shapes[1]
        assert kind in ("station", "gate") or shapes[0] != shapes[2]


def test_a_drawing_holds_the_same_picture_as_the_page_shows():
    drawn = farway.draw(scenario(ship("A", (-9, 0)), FAR, places=[MOON]))
    picture = ElementTree.fromstring(art("moon", seed_of("Tethys")))
    paths = [one.get("d") for one in picture.findall(".//{*}path")]
    assert paths
    assert all(path in drawn for path in paths)


def test_T4_a_course_is_the_move_and_the_wake_retraces_it():
    drill = Drill(ship("A", (-5, 0), (0, 1)), FAR, places=[MOON])
    legs = course(drill, 0.1, 0.4).legs
    assert len(legs) == 6
    for number, leg in enumerate(legs[:3]):
        drill.fly(A=0 if number else (0.1, 0.4))
        assert drill["A"].position == leg[-1]
    craft = screen(drill).board.craft[0]
    assert craft.fall == legs[3]
    for flown, foreseen in zip(craft.wake, legs[:3], strict=True):
        assert max(map(dist, flown, foreseen)) < 0.002


def test_T3_a_course_gives_its_nearest_approach_or_its_crash():
    drill = Drill(ship("A", (-10, 0), (3, 0)), FAR, places=[ROCK])
    [crash] = course(drill).cautions
    assert crash.text == buttons(drill)["Coast"].detail == "Hits Tethys in 3 exchanges"
    assert crash.spot == pytest.approx((-3, 0), abs=1e-4)
    # On a slope of 3 in 4 from 10 away, it passes 6 from the center, after 8 units at 2.5.
    [miss] = course(drill, -1, 1.5).cautions
    assert miss.text == "Nearest: 3 above Tethys, in 4 exchanges"


def test_T3_a_landing_on_the_goal_is_no_crash():
    drill = Drill(ship("A", (-10, 0), (4, 0)), FAR, places=[ROCK], goals=[{"reach": "Tethys"}])
    assert course(drill).cautions == ()


def test_T1_a_course_and_a_button_give_the_odds_of_a_hazard():
    rocks = {"name": "Rocks", "kind": "asteroids", "position": [7, 0]}
    drill = Drill(ship("A", (0, 0), (3, 0), {"Pilot": 2}), FAR, places=[rocks])
    # Speed 3 makes it Good, which Pilot 2 ties or beats on 31 throws in 81. Fair takes 50.
    [fast], [slow] = course(drill).cautions, course(drill, -1.5, 0).cautions
    assert fast.text == "Rocks this exchange: 38% to get through, against Good (+3)"
    assert slow.text == "Rocks in 2 exchanges: 62% to get through, against Fair (+2)"
    assert fast.spot == pytest.approx((2, 0))
    assert buttons(drill)["Coast"].detail == "38% to get through Rocks"


def test_T3_a_reading_names_the_body_in_the_way():
    drill = Drill(ship("A", (-4, 0), weapons=[BEAM]), ship("B", (4, 0)), places=[ROCK])
    assert drill.peek("A", "B").tasks[0].word == "Behind Tethys"


def test_the_plots_on_terrain_are_folded_away_but_making_for_a_place_is_not():
    places = [MOON, {"name": "Veil", "kind": "nebula", "position": [20, 0]}]
    options = buttons(Drill(ship("A", (-9, 0), (0, 1)), ship("B", (-9, 9)), places=places))
    assert options["Orbit Tethys"].menu == ("Use the terrain",)
    assert options["Take cover in Veil"].menu == ("Use the terrain", "Take cover")
    assert options["Make for Veil"].menu == ()
    assert len({one.menu[:1] or one.label for one in options.values()}) <= 6
