from math import dist
from random import Random

import pytest

from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Decision, begin, guessed_encounter, view
from farway.systems.vectors.captains.ace import guesses
from tests.vectors.drill import BEAM, MISSILE, SPINAL, Drill, battle, ship
from tests.vectors.generate import at_random, random_battle


def order(drill, level):
    seen = view(drill.encounter, drill.ask.side)
    return captain_for("vectors", level)(seen, seen.asks[0], Random(1))


def play(start, *levels, limit=30):
    captains = [captain_for("vectors", level) for level in levels]
    return [step for step, _ in fight(begin(start, limit=limit)[0], captains, 1)]


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_a_captain_flies_in_under_the_speed_limit(level):
    depot = {"name": "Depot", "position": (9, 48), "radius": 1, "max_speed": 1}
    courier, watcher = ship("A", (0, 0), (0, 4), thrust=1), ship("B", (5, 24), thrust=0)
    start = battle(courier, watcher, goals=[{"reach": "Depot"}], places=[depot])
    assert play(start, level, "rookie")[-1].outcome.ending == "reach"


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_a_captain_boards_a_drifting_ship(level):
    boarder, hulk = ship("A", (0, 0), skills={"Pilot": 4}), ship("B", (15, 5), (1, -1), thrust=0)
    end = play(battle(boarder, hulk, goals=["board"]), level, "rookie")[-1]
    assert (end.outcome.winner, end.outcome.ending) == (0, "board")


def test_a_veteran_keeps_a_spinal_mount_out_of_a_beams_best_range_and_spares_its_fuel():
    gunship = ship("A", (0, 0), skills={"Shoot": 3}, weapons=[SPINAL])
    knife = ship("B", (3, 0), skills={"Shoot": 3}, weapons=[BEAM], thrust=0, stress=20)
    ships = play(battle(gunship, knife), "veteran", "random", limit=5)[-1].battle.ships
    assert ships[1].position[0] < -1
    assert ships[1].delta_v > 10


def test_a_veteran_escort_stays_with_its_slower_vip():
    convoy = [ship("Ox", (0, 0), (2, 0), vip=True, thrust=0), ship("Dog", (0, 3), (2, 0))]
    more = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "position": (40, 0)}]}
    start = battle(convoy, ship("B", (9, 20), thrust=0), **more)
    ships = play(start, "veteran", "rookie", limit=6)[-1].battle.ships
    assert dist(ships[1].position, ships[2].position) <= 4


def test_a_silent_veteran_lies_in_wait():
    raider = ship("A", (0, 0), skills={"Shoot": 4}, silent=True, weapons=[BEAM])
    drill = Drill(raider, ship("B", (20, 0), (-2, 0)))
    assert order(drill, "veteran").answer == 0
    assert drill.fly().choices("attack")
    assert drill.answer(order(drill, "veteran").answer).until("burn")["A"].silent


@pytest.mark.parametrize("seed", range(30))
def test_veterans_finish_any_fight(seed):
    start = random_battle(Random(seed))
    steps = play(start, *["veteran"] * len(start.sides), limit=8)
    assert not steps or steps[-1].outcome


@pytest.mark.parametrize("seed", range(25))
def test_an_imagined_fight_asks_the_same_question_and_plays_on(seed):
    rng = Random(seed)
    encounter, _ = begin(random_battle(rng), limit=4)
    while encounter.pending:
        ask = encounter.pending[0]
        if isinstance(ask, Decision) and ask.topic in ("burn", "action") and rng.random() < 0.3:
            seen = view(encounter, ask.side)
            decision = seen.asks[0]
            if seen.battle.ships[decision.piece].crewed:
                dream = guessed_encounter(seen, decision, guesses(seen, decision, rng))
                assert (decision.piece, ask.topic) in [(a.piece, a.topic) for a in dream.pending]
                for _ in range(30):
                    dream = at_random(rng, dream)[0] if dream.pending else dream
        encounter, _ = at_random(rng, encounter)


def test_an_ace_repeats_itself():
    drill = Drill(ship("A", (0, 0), skills={"Shoot": 3}, weapons=[BEAM]), ship("B", (3, 0))).fly()
    assert order(drill, "ace") == order(drill, "ace")
    assert drill.ask.choices[order(drill, "ace").answer].act in ("attack", "advantage")


@pytest.mark.parametrize(("weapon", "away"), [(SPINAL, True), (BEAM, False)])
def test_a_veteran_with_the_longer_reach_makes_the_enemy_come_to_it(weapon, away):
    gunship = ship("A", (0, 0), skills={"Shoot": 3}, weapons=[weapon])
    drill = Drill(gunship, ship("B", (22, 0), (-1, 0), weapons=[BEAM]))
    assert (order(drill, "veteran").answer[0] < 0) == away


@pytest.mark.parametrize("level", ["rookie", "veteran"])
@pytest.mark.parametrize(("weapon", "fires"), [(MISSILE, True), (SPINAL, False)])
def test_a_lurker_launches_at_long_range_and_holds_its_guns(level, weapon, fires):
    lurker = ship("A", (0, 0), skills={"Shoot": 7}, weapons=[{**weapon, "rating": 3}], silent=True)
    drill = Drill(lurker, ship("B", (18, 0), (-4, 0))).fly().until("action", "A")
    assert (drill.ask.choices[order(drill, level).answer].weapon == 0) == fires


def test_a_veteran_takes_the_largest_of_a_distant_convoy_for_the_one_that_matters():
    raider = ship("A", (0, 0), skills={"Shoot": 7}, weapons=[SPINAL])
    convoy = [ship("Escort", (18, 1)), ship("Hauler", (18, 0), size=1)]
    drill = Drill(raider, convoy, goals=["defeat", "escape"]).fly().until("action", "A")
    assert drill.name(drill.ask.choices[order(drill, "veteran").answer].target) == "Hauler"


def test_a_veteran_closes_faster_when_a_clock_runs_against_it():
    def gap(winner):
        hunter = ship("A", (0, 0), skills={"Shoot": 3}, weapons=[BEAM], thrust=3, delta_v=10)
        clocks = [{"name": "Net", "boxes": 9, "then": {"win": winner}}]
        start = battle(hunter, ship("B", (24, 0), thrust=0, stress=20), clocks=clocks)
        ships = play(start, "veteran", "rookie", limit=3)[-1].battle.ships
        return dist(ships[1].position, ships[2].position)

    assert gap("Side 1") < gap("Side 0")


def test_an_ace_among_three_sides_plays_ahead_with_a_missile_from_an_unseen_ship():
    lurker = ship("A", (0, 0), skills={"Shoot": 9, "Notice": 3}, weapons=[MISSILE], signature=-3)
    drill = Drill(lurker, ship("B", (19, 0), weapons=[BEAM]), ship("C", (19, 3), weapons=[BEAM]))
    drill.fly().act("A", "launch", "B").roll().until("action", "B", exchange=2)
    seen = view(drill.encounter, 1).battle
    assert [shot.launcher for shot in seen.ordnance.values()] == [0]
    assert order(drill, "ace").answer in range(len(drill.ask.choices))


def test_a_veteran_spends_a_point_to_turn_a_firing_solution():
    keys = {"skills": {"Shoot": 3}, "fate": 1, "aspects": ["Keen"], "weapons": [MISSILE]}
    drill = Drill(ship("A", (0, 0), **keys), ship("B", (15, 0))).fly()
    drill.act("A", "launch", "B").roll(A=-2)
    drill.answer(order(drill, "veteran").answer)
    assert len(drill.battle.ordnance) == 1


def test_veteran_fighters_close_and_settle_their_duel_before_their_fuel_is_gone():
    spots = {"A": (0, 0), "B": (16, 0)}
    start = battle(*[{"name": n, "hull": "Fighter", "position": at} for n, at in spots.items()])
    captains = [captain_for("vectors", "veteran")] * 2
    for seed in range(10):
        *_, (end, _) = fight(begin(start, limit=30)[0], captains, seed)
        assert end.battle.exchange <= 14
        assert "taken_out" in [ship.status for ship in end.battle.ships.values()]
