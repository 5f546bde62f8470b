from random import Random

import pytest

from farway import presentation
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Decision, Edit, begin, guessed_encounter, view
from farway.systems.fate.rules.commands import Concede
from farway.systems.zones.captains.ace import unseen
from tests.zones.drill import BEAM, MISSILE, TRACTOR, Drill, ship
from tests.zones.generate import random_battle


def order(drill, level="veteran"):
    seen = view(drill.encounter, drill.ask.side)
    return captain_for("zones", level)(seen, seen.asks[0], Random(1))


def chosen(drill, level="veteran"):
    return drill.ask.choices[
        given[0] if isinstance(given := order(drill, level).answer, tuple) else given
    ]


@pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
def test_every_level_steps_onto_its_goal(level):
    setting = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "zone": 6}]}
    drill = Drill(ship("A", 5), ship("B", 3), **setting).roll(A=1)
    assert drill.answer(order(drill, level).answer).outcome == (0, "reach")


def test_a_veteran_shoves_back_a_runner_that_is_about_to_arrive():
    setting = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "zone": 6}]}
    choice = chosen(Drill(ship("A", 5), ship("B", 4, weapons=[BEAM]), **setting).roll(B=1))
    assert (choice.act, choice.way) == ("shove", -1)


def test_a_veteran_that_came_to_fight_fires_on_a_runner_that_is_hard_to_hit():
    hunter = ship("A", 5, weapons=[BEAM], skills={"Notice": 1, "Shoot": 3, "Engineering": 4})
    runner = ship("B", 5, weapons=[BEAM], skills={"Pilot": 5})
    drill = Drill(hunter, runner, goals=["defeat", "escape"]).until("action", "A")
    assert chosen(drill).act == "attack"


@pytest.mark.parametrize(("vip", "act"), [(True, "attack"), (False, "full_defense")])
def test_a_rookie_on_the_run_keeps_its_head_down_unless_it_is_an_escort(vip, act):
    fleet = [ship("A", 5, weapons=[BEAM], skills={"Notice": 1}), ship("Ward", 5, vip=vip)]
    drill = Drill(fleet, ship("B", 5, weapons=[BEAM]), goals=["escape"]).until("action", "A")
    assert chosen(drill, "rookie").act == act


def test_a_veteran_keeps_out_of_a_beams_reach_while_its_missiles_last():
    drill = Drill(ship("A", 5, weapons=[MISSILE]), ship("B", 7, weapons=[BEAM])).roll(B=1).idle()
    drill.answer(order(drill).answer)
    assert drill["B"].zone - drill["A"].zone == 3


@pytest.mark.parametrize(("dice", "act"), [(1, "bonus"), (-1, "accept")])
def test_a_veteran_pays_for_a_kill_and_not_for_a_scratch(dice, act):
    attacker = ship("A", 5, weapons=[BEAM], fate=1, aspects=["Keen"], skills={"Shoot": 0})
    target = ship("B", 5, stress=2 if dice > 0 else 8, weapons=[BEAM])
    drill = Drill(attacker, target).act("A", "attack").roll(A=dice)
    assert chosen(drill).act == act


def test_a_boarder_grapples_sooner_than_shoot():
    holder = ship("A", 5, weapons=[{**BEAM, "rating": 2}, TRACTOR], skills={"Shoot": 2})
    drill = Drill(holder, ship("B", 5), goals=["board"]).until("action", "A")
    assert (chosen(drill).weapon, chosen(drill, "rookie").weapon) == (1, 1)


@pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
@pytest.mark.parametrize(("nerve", "given"), [("steady", Concede(ship=1)), ("fanatic", None)])
def test_G15_a_steady_captain_of_any_level_concedes_a_lost_cause(level, nerve, given):
    fleet = [ship(name, 5, weapons=[BEAM], skills={"Notice": 1}) for name in "AC"]
    drill = Drill(fleet, ship("B", 5, stress=1, weapons=[BEAM], nerve=nerve))
    drill.act("A", "attack").roll(A=1).until("action", "B")
    assert order(drill, level).command == given


@pytest.mark.parametrize("seed", range(40))
def test_an_imagined_encounter_fits_the_view_that_it_came_from(seed):
    start, checked = random_battle(Random(seed)), 0
    veterans = [captain_for("zones", "veteran")] * len(start.sides)
    for encounter, _ in fight(begin(start, limit=3)[0], veterans, seed):
        ask = encounter.pending[0] if encounter.pending else None
        if isinstance(ask, Decision) and ask.topic in ("move", "action"):
            seen = view(encounter, ask.side)
            decision = seen.asks[0]
            if decision.piece in seen.battle.ships:
                twin = guessed_encounter(
                    seen, decision, unseen(seen, decision, Random(seed))
                ).pending[0]
                assert (twin.topic, twin.piece, twin.crew) == (ask.topic, decision.piece, ask.crew)
                shots = {one for one in decision.choices if one.act in ("attack", "launch", "move")}
                assert shots <= set(twin.choices)
                checked += 1
    assert checked or encounter.outcome


@pytest.mark.parametrize("seed", range(4))
def test_aces_play_any_fight_and_a_seed_repeats(seed):
    start = random_battle(Random(seed))
    captains = [captain_for("zones", "ace"), *[captain_for("zones", "veteran")] * 2]
    ends = [list(fight(begin(start, limit=1)[0], captains, seed))[-1][0] for _ in range(2)]
    assert ends[0].outcome
    assert ends[0] == ends[1]


def test_a_veteran_copes_with_a_missile_that_strikes_out_of_its_sight():
    drill = Drill(ship("A", 1, sensors=2, weapons=[MISSILE]), ship("B", 5)).act("A", "launch")
    drill.command(Edit(ship=2, path=("zone",), value=7)).until("arrival").roll(Missile=3)
    assert (drill.sees(0), chosen(drill).act) == (["A"], "keep_shift")


ROCKS = {"name": "Rocks", "kind": "asteroids", "zone": 6, "hazard": {"difficulty": 2, "rating": 1}}
RACE = {"goals": [{"reach": "Gate"}], "places": [ROCKS, {"name": "Gate", "zone": 10}]}


def test_a_veteran_lets_a_runner_be_the_one_to_cross_the_rocks():
    drill = Drill(ship("A", 1), ship("B", 7, weapons=[BEAM]), **RACE).roll(B=1)
    assert (chosen(drill).act, chosen(drill).way) != ("move", -1)


@pytest.mark.parametrize(("boxes", "act"), [(None, "shove"), (20, "move")])
def test_a_runner_stops_to_shove_a_pursuer_into_the_rocks_unless_a_clock_is_running(boxes, act):
    clocks = [{"name": "Net", "boxes": boxes, "then": {"win": "Side 1"}}] if boxes else []
    runner, pursuer = ship("A", 1), ship("B", 5, weapons=[BEAM], stress=4)
    assert chosen(Drill(runner, pursuer, clocks=clocks, **RACE).roll(A=1)).act == act


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_F6_one_of_an_idle_crew_makes_an_advantage_once_it_is_hit(level):
    crew = [{"name": name, "skills": {"Lore": 4, "Art": 1}} for name in ("Al", "Bo", "Cy")]
    drill, given = Drill(ship("A", 5, crew=crew, nerve="fanatic"), ship("B", 5, weapons=[BEAM])), []
    drill.act("B", "attack").roll(B=1).until("action", "A", exchange=2)
    assert any(drill["A"].stress)
    for _ in crew:
        given.append(chosen(drill, level))
        drill.answer(order(drill, level).answer)
    assert [one.skill for one in given if one.act == "advantage"] == ["Lore"]


def test_a_veteran_does_not_fire_on_its_own_boarders():
    boarder = ship("A", 5, weapons=[{**BEAM, "rating": 2}, TRACTOR], skills={"Shoot": 3})
    prize = ship("B", 5, stress=9, skills={"Fight": 1})
    drill = Drill(boarder, prize, goals=["board"]).act("A", "attack", weapon=1).roll(A=1)
    while not drill["B"].boarders:
        drill.idle()
    assert chosen(drill.until("action", "A")).act not in ("attack", "called_shot")


def test_a_veteran_marks_a_box_and_takes_a_mild_consequence_before_a_severe_one():
    target = ship("B", 5, stress=4, consequences=["mild", "severe"])
    drill = (
        Drill(ship("A", 5, weapons=[{**BEAM, "rating": 5}]), target).act("A", "attack").roll(A=1)
    )
    assert (chosen(drill).boxes, chosen(drill).severities) == ((3,), ("mild",))


def test_a_veteran_that_lies_in_a_runners_path_stays_dark_until_it_comes():
    lurker = ship("B", 8, weapons=[BEAM], silent=True, skills={"Pilot": 9})
    setting = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "zone": 10}]}
    assert chosen(Drill(ship("A", 3), lurker, **setting).until("move", "B")).act == "hold"


def hulk(**more):
    damage = [{"name": "Dead drive", "severity": "severe", "system": "drive"}]
    return ship("B", 5, consequences=["severe"], damage=damage, skills={"Fight": 1}, **more)


def test_a_veteran_holds_fire_on_a_prize_that_can_neither_run_nor_shoot():
    def shoots(prize):
        crew = [
            {"name": "Guns", "station": "gunner", "skills": {"Shoot": 4}},
            {"name": "Blade", "station": "marine", "skills": {"Fight": 4}},
        ]
        drill = Drill(ship("A", 5, weapons=[BEAM], crew=crew), prize, goals=["board"])
        return chosen(drill.until("action", "A")).act in ("attack", "called_shot")

    assert [shoots(hulk(weapons=[BEAM])), shoots(hulk())] == [True, False]


def test_F17_a_marine_rallies_the_party_that_a_crewmate_takes_across():
    crew = [
        {"name": "Guns", "station": "gunner", "skills": {"Shoot": 4, "Fight": 2}},
        {"name": "Blade", "station": "marine", "skills": {"Fight": 4}},
    ]
    drill = Drill(ship("A", 5, crew=crew), hulk(), goals=["board"]).until("action", "A")
    for act in ("cross", "repel"):
        assert chosen(drill).act == act
        drill.choose(act)
    # Fight 4 beats Fair by 2, for an edge of 1. The defender has Fight 1.
    assert drill.until("board").totals() == [5, 1]


def test_a_veteran_does_not_patch_what_would_leave_it_adrift_all_the_same():
    slots = ["moderate", "severe"]
    damage = [{"name": one, "severity": one, "system": "drive"} for one in slots]
    wreck = ship("A", 3, consequences=slots, damage=damage, skills={"Engineering": 5})
    assert chosen(Drill(wreck, ship("B", 6)).until("action", "A")).aspect == "severe"


@pytest.mark.parametrize(
    ("goal", "told"),
    [
        ("defeat", "B cannot absorb the hit, but is crippled and not taken out."),
        ({"protect": "C"}, "B is taken out."),
    ],
)
def test_a_boarder_spares_a_prize_and_finishes_a_mere_protector(goal, told):
    boarder = ship("A", 5, weapons=[{**BEAM, "rating": 2}])
    drill = Drill(boarder, ship("B", 5, stress=0), ship("C", 6), goals=["board", goal])
    drill.act("A", "attack", "B").roll(A=1).until("mercy").answer(order(drill).answer)
    lines = presentation.lines(drill.events, drill.battle, None)
    assert told in ["".join(span.text for span in line.spans) for line in lines]
