"""Cases in which the book, or our own rule, is easy to miss."""

import pytest

from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.events import Settled
from tests.fate.test_buttons import give
from tests.vectors import drill as vectors
from tests.zones.drill import BEAM, FLAK, MISSILE, TRACTOR, Drill, battle, ship

SLOTS = ["mild", "moderate", "severe"]


@pytest.mark.parametrize(("hit", "points"), [(False, 1), (True, 2)])
def test_F7_conceding_pays_only_for_the_consequences_of_this_fight(hit, points):
    scars = [{"name": "Dent", "severity": "mild"}, {"name": "Breach", "severity": "moderate"}]
    ours = ship("A", 5, stress=0, consequences=SLOTS, damage=scars)
    drill = Drill(ours, ship("B", 5, weapons=[BEAM]))
    if hit:
        drill.act("B", "attack").roll(B=2).until("position")
    assert drill.command(Concede(ship=drill["A"].id))["A"].crew[0].fate == points


@pytest.mark.parametrize(("weapon", "sums"), [(TRACTOR, [0, 0]), (BEAM, [2, 0])])
@pytest.mark.parametrize("larger", ["A", "B"])
def test_F13_scale_counts_neither_for_a_tractor_nor_against_it(weapon, sums, larger):
    sizes = {name: 2 * (name == larger) for name in "AB"}
    fleets = ship("A", 5, size=sizes["A"], weapons=[weapon]), ship("B", 5, size=sizes["B"])
    drill = Drill(*fleets, options={"scale": ["attack", "defend"]}).act("A", "attack")
    assert drill.totals() == (sums if larger == "A" else sums[::-1])


@pytest.mark.parametrize(("skill", "total"), [(0, 0), (1, 2), (2, 4), (4, 7)])
def test_F6_help_adds_no_more_than_the_skill_of_whoever_rolls(skill, total):
    helpers = [{"name": name, "skills": {"Shoot": 1}} for name in "XYZ"]
    crew = [{"name": "Gus", "station": "gunner", "skills": {"Shoot": skill}}, *helpers]
    drill = give(Drill(ship("A", 5, crew=crew, weapons=[BEAM]), ship("B", 5)), "Gus", "attack")
    for name in "XYZ":
        give(drill, name, "help")
    assert drill.totals()[0] == total


@pytest.mark.parametrize(
    ("aspect", "free"), [("Ours", (1,)), ("Theirs", (1,)), ("Dust", (1,)), ("Hush", ())]
)
def test_F6_failing_on_a_known_aspect_gives_the_enemy_a_free_invoke(aspect, free):
    ours = ship("A", 5, aspects=["Ours", {"name": "Hush", "secret": True}])
    drill = Drill(ours, ship("B", 5, aspects=["Theirs"]), aspects=["Dust"])
    drill.act("A", "exploit", aspect=aspect).roll(A=1)
    in_play = (*drill["A"].aspects, *drill["B"].aspects, *drill.battle.aspects)
    assert {held.name: held.free for held in in_play}[aspect] == free


def test_F14_a_failure_on_an_aspect_betrays_no_hidden_enemy():
    lurker = ship("B", 8, silent=True, skills={"Pilot": 8})
    drill = Drill(ship("A", 4, aspects=["Ours"]), lurker).act("A", "exploit").roll(A=-1)
    assert drill.sees(0) == ["A"]
    assert drill.free("A") == {"Ours": 0}


HACKERS = [
    {"name": "Ro", "station": "gunner", "skills": {"Shoot": 4}},
    {"name": "Zed", "skills": {"Hacking": 4}},
]


@pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
def test_G4_a_weapon_with_its_own_skill_is_left_to_whoever_has_that_skill(level):
    ion = {**BEAM, "skill": "Hacking", "rating": 1}
    start = battle(ship("A", 5, crew=HACKERS, weapons=[ion]), ship("B", 5))
    steps = fight(begin(start, limit=2)[0], [captain_for("zones", level)] * 2, 0)
    rolls = [e.battle.contest for _, events in steps for e in events if isinstance(e, Settled)]
    assert {roll.actor.crew for roll in rolls if roll.stakes} == {1}


def test_G4_point_defense_with_its_own_skill_is_worked_by_whoever_has_that_skill():
    ours = ship("A", 5, crew=HACKERS, weapons=[{**FLAK, "skill": "Hacking"}])
    drill = Drill(ours, ship("B", 7, weapons=[MISSILE])).act("B", "launch").until("defense")
    assert drill.choose("point_defense").parts(1) == {"Hacking": 4}


def test_G1_a_side_is_known_once_one_of_its_ships_has_been_detected_and_ever_after():
    lurker = vectors.ship("B", (30, 0), (-10, 0), silent=True, signature=-1)
    drill = vectors.Drill(vectors.ship("A", (0, 0)), lurker, goals=["defeat", "board"])
    known = []
    for _ in range(6):
        card = drill.screen(0).sides[1]
        known.append((len(drill.sees(0)), card.name, card.goal))
        drill.fly()
    assert known[0] == (1, "", "")
    assert known[3] == (2, "Side 1", "Board an enemy ship")
    assert known[5] == (1, "Side 1", "Board an enemy ship")


@pytest.mark.parametrize("aspect", ["Ours", "Dust"])
@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F14_a_hidden_ship_that_fails_on_an_aspect_of_its_own_stays_hidden(system, aspect):
    ours = {"silent": True, "skills": {"Pilot": 8, "Notice": 1}, "aspects": ["Ours"]}
    if system == "zones":
        drill = Drill(ship("A", 8, **ours), ship("B", 4, aspects=["Theirs"]), aspects=["Dust"])
    else:
        theirs = vectors.ship("B", (0, 0), aspects=["Theirs"], sensors=0)
        drill = vectors.Drill(
            vectors.ship("A", (15, 0), signature=-3, **ours), theirs, aspects=["Dust"]
        )
    drill.until("action", "A")
    assert len(drill.sees(0)) == 2
    before = drill.log(1), drill.screen(1).cards, drill.screen(1).scene
    drill.choose("exploit", aspect=aspect, skill="Notice").roll(A=-4)
    assert drill.sees(1) == ["B"]
    assert (drill.log(1), drill.screen(1).cards, drill.screen(1).scene) == before
