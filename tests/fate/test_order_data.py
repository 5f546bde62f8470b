"""An order is one record (F15). These tests add some by data alone."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from farway import presentation
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin, view
from farway.presentation.screen import Cue
from farway.saves import codec
from farway.systems.fate.presentation.orders import phrasing
from farway.systems.fate.state.order import read_orders
from tests.fate.test_buttons import button
from tests.vectors import drill as vectors
from tests.zones.drill import BEAM, Drill, battle, ship

HACK = """
- name: Hack the screens
  station: sensors
  skill: Computers
  target: enemy
  against: Engineering
  effects: [{moves: armor, by: -edge}]
  says: hacks {target}
"""
CREW = [
    {"name": "Gus", "station": "gunner", "skills": {"Shoot": 2}},
    {"name": "Sam", "station": "sensors", "skills": {"Computers": 4}},
]
THEIRS = {"armor": 2, "skills": {"Engineering": 1}}


def with_orders(text, start):
    return replace(start, orders=(*start.orders, *read_orders(text)))


def drill_with(text, system="zones"):
    if system == "zones":
        fleets, make = (ship("A", 5, crew=CREW, weapons=[BEAM]), ship("B", 5, **THEIRS)), Drill
    else:
        ours = vectors.ship("A", (0, 0), crew=CREW, weapons=[BEAM])
        fleets, make = (ours, vectors.ship("B", (1, 0), **THEIRS)), vectors.Drill
    drill = make(*fleets)
    drill.encounter = replace(drill.encounter, battle=with_orders(text, drill.battle))
    return drill.until("action", "A")


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F15_an_order_added_as_data_is_offered_worded_drawn_saved_and_chosen(system):
    drill = drill_with(HACK, system).choose("attack")

    offered = drill.screen(0).prompts[0].best[0]
    assert offered.label == "Hack the screens: B"
    assert offered.detail == "−1 to its Armor until your next turn"
    assert offered.chance == pytest.approx(80 / 81)  # Great against Average fails only on −4.

    seen = view(drill.encounter, 0)
    intent = captain_for(system, "veteran")(seen, seen.asks[0], Random(0))
    assert drill.ask.choices[intent.answer].act == "hack_the_screens"
    assert intent.reason == "Make this shot count."

    drill.answer(intent.answer)
    drill.encounter = codec.decode(codec.encode(drill.encounter))
    drill.roll(A=0)
    line = presentation.lines(drill.events, drill.battle, 0)[-1]
    assert line.text.startswith("Sam hacks B: −2 to its Armor.")
    assert line.cues == (Cue("jam", 0, 1, 2, True, "Hack the screens"),)
    [marker] = drill.screen(0).cards[1].markers
    assert (marker.icon, marker.shown, marker.note) == ("sensors", "−2", "−2 to its Armor")
    assert [part.value for part in drill.battle.contest.stakes.armor] == [2, -2]
    assert codec.decode(codec.encode(drill.encounter)) == drill.encounter


def test_F15_an_order_goes_before_the_roll_that_it_moves_whatever_its_name():
    chain = """
- {name: Focus, skill: Computers, effects: [{moves: scan, by: edge}]}
- {name: Peer, skill: Notice, effects: [{moves: attack, by: edge}]}
"""
    drill = drill_with(chain).choose("peer").choose("focus")
    assert drill.battle.contest.choice.act == "focus"
    assert drill.roll(A=0).parts() == {"Notice": 0, "Focus": 1}


def test_F15_an_order_with_no_roll_is_for_whoever_has_that_job():
    dazzle = """
- {name: Dazzle, skill: Computers, rolled: false, target: enemy, effects: [{moves: defend, by: -1}]}
"""
    drill = drill_with(dazzle)
    assert not drill.choices("dazzle")
    assert drill.choose("attack").choose("dazzle").totals() == [2, -1]
    assert drill.log(1)[-1] == "A carries out “Dazzle” on B: −1 to its defense."


def test_braces_in_an_orders_words_stay_text():
    odd = """
- {name: "{0} {x.y} {", skill: Computers, says: "{nope}", effects: [{moves: armor, by: 1}]}
"""
    drill = drill_with(odd).choose("pass")
    assert button(drill, "{0}_{x.y}_{").label == "{0} {x.y} {"
    assert drill.choose("{0}_{x.y}_{").roll(A=0).log()[-1].startswith("Sam {nope}: +1 to Armor.")


@pytest.mark.parametrize(
    "effects", ["[{moves: luck, by: 1}]", "[{moves: armor, by: lots}]", "[{moves: armor}]"]
)
def test_an_order_that_moves_nothing_is_refused(effects):
    with pytest.raises(msgspec.ValidationError):
        read_orders(f"[{{name: Odd, skill: Lore, effects: {effects}}}]")


def test_a_crew_planned_from_one_view_gives_the_orders_that_each_would_give_alone():
    crew = [*CREW, {"name": "Eng", "station": "engineer", "skills": {"Engineering": 3}}]
    fleets = [ship(name, 5, crew=crew, weapons=[BEAM], stress=3) for name in "AB"]
    veteran, views = captain_for("zones", "veteran"), []

    def together(seen, decision, rng):
        views.append(decision.topic)
        return veteran(seen, decision, rng)

    def alone(seen, decision, rng):
        return replace(together(seen, decision, rng), for_crewmate=None)

    def played(captain):
        views.clear()
        start = begin(with_orders(HACK, battle(*fleets)), limit=5)[0]
        return [now for now, _ in fight(start, [captain] * 2, 1)], views.count("action")

    (planned, few), (unplanned, many) = played(together), played(alone)
    assert planned == unplanned
    assert many == 3 * few


@pytest.mark.parametrize(
    ("says", "told"),
    [
        ("sends the code to", "sends the code to B"),
        ("sends the code", "sends the code, aimed at B"),
        ("'sends {target} the code'", "sends B the code"),
    ],
)
def test_F23_an_aimed_order_names_its_target_whatever_its_words(says, told):
    keys = "skill: Computers, target: enemy, effects: [{moves: armor, by: -1}]"
    drill = drill_with(f"- {{name: Send the code, says: {says}, {keys}}}").choose("pass")
    assert phrasing(drill.battle, "send_the_code").button == "Send the code: {target}"
    assert phrasing(drill.battle, "jam").button == "Jam {target}"
    assert drill.choose("send_the_code").roll(A=0).log()[-1].startswith(f"Sam {told}: ")
