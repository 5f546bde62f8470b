"""A fight as it is told and drawn: the log's lines, their cues, and the cards' diagrams."""

import pytest

from farway import presentation
from farway.engine import GM, total
from farway.presentation.screen import Cue, Hull
from tests.fate.test_exchange import grappled
from tests.vectors.test_sensors import SHEET, watch
from tests.zones.drill import BEAM, FLAK, MISSILE, Drill, ship

CREW = [
    {"name": "Gus", "station": "gunner", "skills": {"Shoot": 2}, "fate": 0},
    {"name": "Eve", "station": "engineer", "skills": {"Engineering": 2}, "fate": 0},
]


def lines(drill, seat=GM):
    return presentation.lines(drill.events, drill.battle, seat)


def aloud(line):
    return "".join(span.text for span in line.spans if not span.aside)


def card(drill, name, seat=GM):
    return next(one for one in drill.screen(seat).cards if one.name == name)


def test_a_crews_orders_are_a_line_each_and_the_harm_opens_into_its_parts():
    drill = Drill(ship("A", 5, crew=CREW, weapons=[BEAM]), ship("B", 5))
    drill.orders("A", "attack", "power_guns").roll(A=0).roll(A=0, B=0)
    power, shot, soaked = lines(drill)[-3:]
    assert [aloud(line) for line in (power, shot, soaked)] == [
        "Eve sends power to the guns: +1 to Weapon for direct fire.",
        "Gus fires A’s Beam at B, and hits for 3 shifts.",
        "B soaks up the hit with its 3-shift stress box.",
    ]
    assert shot.text.endswith(" Fair (+2) against Mediocre (+0).")
    assert [total(span.parts) for span in shot.spans if span.parts] == [3, 2, 0]
    assert shot.cues == (Cue("beam", 0, drill["A"].id, drill["B"].id, True, "Hit 3", 3),)
    assert [(row.name, row.edge) for row in card(drill, "A").weapons] == [("Beam", 1)]


def test_rolls_for_position_and_holding_still_fold_away_but_an_order_does_not():
    drill = Drill(ship("A", 5), ship("B", 5)).act("A", "jink").roll(A=2)
    assert [line.text[:6] for line in lines(drill) if not line.routine] == ["Exchan", "A jink"]


def test_namesakes_are_told_apart_by_their_ships():
    drill = Drill(ship("A", 5, crew=CREW, weapons=[BEAM]), ship("B", 5, crew=CREW))
    drill.orders("A", "attack", "pass").roll(A=-3, B=0)
    assert aloud(lines(drill)[-1]) == "Gus aboard A fires its Beam at B, and just misses."


def test_a_tractor_is_told_once_and_drawn_while_it_holds():
    drill = grappled()
    assert [aloud(line) for line in lines(drill) if "tractor" in line.text] == [
        "A catches B in a tractor beam."
    ]
    assert drill.screen().board.ties == (Cue("tractor", 0, drill["A"].id, drill["B"].id),)


def test_point_defense_is_told_and_drawn_in_each_sides_own_numbering():
    drill = Drill(ship("A", 4, weapons=[MISSILE]), ship("B", 6, weapons=[FLAK]))
    drill.act("A", "launch").until("defense").choose("point_defense").roll(B=1)
    for seat in (GM, 0, 1):
        line = next(one for one in lines(drill, seat) if "point defense" in one.text)
        a, b = (card(drill, name, seat).id for name in "AB")
        assert aloud(line) == "B’s point defense shoots down A’s Missile 3."
        assert line.cues == (Cue("ordnance", 0, a, b, False, "Shot down", guard=b),)


def test_a_lock_is_a_marker_and_a_tie_and_not_a_tag():
    drill = Drill(ship("A", 5, weapons=[BEAM], actions=2), ship("B", 5)).act("A", "lock").roll(A=3)
    locked = card(drill, "B")  # A tie with its sensors of 3.
    assert ([(one.icon, one.shown) for one in locked.markers], locked.tags) == (
        [("lock", "+1")],
        (),
    )
    assert [tie.kind for tie in drill.screen().board.ties] == ["lock"]


def test_a_card_shows_what_is_damaged_and_then_that_it_is_jury_rigged():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, stress=0, consequences=["moderate"]))
    drill.act("A", "attack").roll(A=2).until("consequence").answer(0)
    (broken,) = [row for row in card(drill, "B").systems if row.damage]
    assert (broken.icon, broken.damage) == (drill["B"].aspects[0].system, 2)
    drill.act("B", "jury_rig").roll(B=4)
    shown = [(row.icon, row.damage, row.state) for row in card(drill, "B").systems if row.state]
    assert shown == [(broken.icon, 0, "jury-rigged")]


@pytest.mark.parametrize(
    ("distance", "hull", "systems"),
    [(33, None, 0), (32, Hull("Cutter", 1), 0), (20, Hull("Cutter", 1), 3)],
)
def test_V3_a_hull_and_its_systems_are_drawn_only_as_far_as_they_are_known(distance, hull, systems):
    screen = watch(distance, **SHEET).screen(0)
    assert (screen.board.craft[1].hull, screen.cards[1].hull) == (hull, hull)
    assert len(screen.cards[1].systems) == systems
