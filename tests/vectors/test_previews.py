"""What a button, a dragged burn or a reading says is what then happens."""

import re
from random import Random

import pytest

import farway
from farway import presentation
from farway.engine import GM, Decision, answer, begin, view
from farway.presentation.screen import Peek
from farway.systems.vectors.geometry import toward
from tests.vectors.drill import BEAM, FLAK, MISSILE, TORPEDO, TRACTOR, Drill, ship
from tests.vectors.generate import at_random, pair, random_battle

MOON = {"name": "Tethys", "kind": "moon", "position": [0, 0]}
ROCK = MOON | {"gravity": 0}


def buttons(drill, seat=0):
    return {option.label: option for option in drill.screen(seat).prompts[0].options}


def dragged(drill, burn, target="B", seat=0):
    return drill.peek("A", target, burn, seat, drill.burn_ask("A").id)


def words(outlook):
    return [task.word for task in outlook.tasks]


def test_V11_a_ship_that_is_already_in_orbit_makes_no_burn_and_stays_silent():
    # A circle at 5 takes a speed of 1.342.
    drill = Drill(ship("A", (5, 0), (0, -1.3), silent=True), ship("B", (0, 20)), places=[MOON])
    orbit = buttons(drill)["Orbit Tethys"]
    assert (orbit.detail, orbit.spot) == ("Already there", (0, 0))
    assert drill.fly(A=orbit.answer)["A"].silent


def test_V11_any_burn_that_ends_a_silence_says_so_and_is_not_logged_as_a_coast():
    drill = Drill(ship("A", (0, 0), (0, 1), silent=True), ship("B", (0, 20)))
    assert buttons(drill)["Brake"].detail == "1 exchange, Δv 1. Ends its silence"
    assert dragged(drill, (0.001, 0)).course.upshot == "Ends its silence"
    assert "A trims its course. B coasts." in drill.fly(A=(0.001, 0)).log()


def test_V13_a_dragged_burn_that_loses_the_fight_warns_as_coasting_does():
    gate = {"name": "Gate", "position": (0, 20)}
    runner = ship("A", (0, -40), (0, -3))
    drill = Drill(runner, [ship("B", (0, 0), (0, 1))], places=[gate], goals=[{"reach": "Gate"}])
    coast, away = buttons(drill)["Coast"], dragged(drill, (0, -1)).course
    said = "Breaks off from the fight this exchange, and loses"
    assert (coast.detail, coast.grave) == (away.upshot, away.grave) == (said, True)
    assert not dragged(drill, (0, 1)).course.grave
    assert drill.fly(A=(0, -1)).finish().outcome == (1, "defeat")


def test_T3_coasting_into_a_body_is_a_grave_choice_on_the_page_and_in_python():
    drill = Drill(ship("A", (-10, 0), (3, 0)), ship("B", (-10, 15)), places=[ROCK])
    assert [label for label, option in buttons(drill).items() if option.grave] == ["Coast"]
    options = farway.Game("intercept").questions[0].options
    assert options[0].detail.startswith("9 exchanges")


@pytest.mark.parametrize("seat", [0, GM])
def test_V11_a_dragged_burn_offers_no_shot_at_a_ship_that_it_loses_sight_of(seat):
    # Signature −3 is detected within Medium, which ends at 10.
    drill = Drill(ship("A", (0, 0), weapons=[BEAM, MISSILE]), ship("B", (9, 0), signature=-3))
    assert None not in [task.chance for task in dragged(drill, (-1, 0), seat=seat).tasks]
    away = dragged(drill, (-2, 0), seat=seat)
    assert (words(away), away.course.upshot) == (["Not in sight"] * 3, "Loses sight of B")
    assert words(drill.fly(A=(-2, 0)).peek("A", "B")) == ["Not in sight"] * 3


def test_V9_a_missile_is_said_to_arrive_if_the_move_brings_its_target_into_sight():
    drill = Drill(ship("A", (0, 0), weapons=[MISSILE]), ship("B", (11, 0), signature=-3))
    # It leaves at speed 2 from 9 away, which is too far for one burn of 6.
    assert dragged(drill, (2, 0), seat=GM).tasks[0].note == "to launch; arrives in 2"


def test_V9_a_missile_is_said_to_fall_short_if_its_target_will_drift_out_of_sight():
    quarry = ship("B", (5, 0), (5, 0), signature=-3)
    drill = Drill(ship("A", (0, 0), skills={"Shoot": 9}, weapons=[MISSILE]), quarry)
    drill.fly().until("action", "A")
    [launch] = [one for one in drill.screen(0).prompts[0].options if one.menu == ("Rack",)]
    assert launch.detail.endswith("falls short")
    drill.choose("launch").roll().until("burn", exchange=5)
    assert any(line.endswith("runs out of fuel.") for line in drill.log())


def test_a_reading_gives_no_odds_for_a_weapon_that_has_fired():
    drill = Drill(ship("A", (0, 0), weapons=[BEAM]), ship("B", (3, 0)))
    drill.act("A", "attack").until("action", "B")
    assert words(drill.peek("A", "B"))[0] == "Fired this exchange"


def test_a_dragged_burns_odds_allow_for_jamming_by_an_unseen_ship():
    foes = [ship("B", (3, 0)), ship("Lurker", (0, 12), signature=-9)]
    drill = Drill(ship("A", (0, 0), weapons=[BEAM]), foes)
    clear = dragged(drill, (0, 0)).tasks[0].chance
    drill.act("Lurker", "jam").roll(Lurker=3).until("burn")
    said = dragged(drill, (0, 0)).tasks[0].chance
    assert clear > said == drill.fly().peek("A", "B").tasks[0].chance


def test_V9_a_side_expects_an_enemy_missile_to_home():
    drill = Drill(
        ship("A", (0, 0), weapons=[FLAK]), ship("B", (5, 0), skills={"Shoot": 9}, weapons=[MISSILE])
    )
    drill.act("B", "launch").roll().until("burn")
    [missile] = (seen := view(drill.encounter, 0)).battle.ordnance
    ahead = presentation.preview(seen, Peek(seen.asks[0].id, (0, 0), 1, missile))
    assert (ahead.words, ahead.tasks) == (("It reaches its target",), ())


@pytest.mark.parametrize(
    ("start", "at_its_edge"),
    [(4, "Stays there, for Δv 2"), (3.5, "There now, but moves on past it")],
)
def test_making_for_a_place_says_when_the_ship_is_there(start, at_its_edge):
    # From the very edge it turns about. From within, it is still in the place as its move begins.
    yard = {"name": "Yard", "position": (4, 0), "radius": 2, "max_speed": 1}
    drill = Drill(ship("A", (start, 0), (1, 0)), ship("B", (0, 9)), places=[yard])
    said = []
    for _ in range(3):
        option = buttons(drill.until("burn"))["Make for Yard"]
        said.append(option.detail)
        drill.fly(A=option.answer)
    assert said == ["Already there", "Already there", at_its_edge]


def test_fleeing_is_promised_only_while_there_is_an_enemy_in_sight_to_flee_from():
    # From 7 away, it goes 2 and then 4, and Medium ends at 10.
    drill = Drill(ship("A", (0, 0)), ship("B", (7, 0), signature=-3))
    assert buttons(drill)["Flee"].detail == "Leaves no enemy in sight in 2 exchanges"


def test_no_two_plots_on_the_screen_have_one_label():
    drill = Drill(ship("A", (0, 0)), [ship("B", (5, 0)), ship("C", (0, 9))])
    labels = [*buttons(drill), *[plot.label for plot in dragged(drill, (), "C").plots]]
    assert len(set(labels)) == len(labels)
    assert {"Hold B at Close", "Hold C at Close"} < set(labels)


@pytest.mark.parametrize(("far", "names"), [(8, ("A A", "A B")), (25, ("Contact 3", "Contact 4"))])
def test_V12_the_gms_log_has_the_names_that_enemies_see(far, names):
    drill = Drill(ship("A", (0, 0), drones={"decoy": 1}), ship("B", (far, 0)))
    drill.act("A", "drone").answer((0,)).fly()
    assert set(names) < {craft.name for craft in drill.screen(1).board.craft}
    log = " ".join(drill.log())
    assert "Enemies see the ship as {}, and the decoy as {}.".format(*names) in log
    assert "A ({}), B and A decoy ({}) coast.".format(*names) in log


def test_V9_two_torpedoes_are_told_apart_from_their_launch_to_their_strike():
    gunship = ship("A", (0, 0), skills={"Shoot": 4}, weapons=[TORPEDO])
    drill = Drill(gunship, ship("B", (9, 0), stress=20))
    drill.act("A", "launch").roll().until("burn").act("A", "launch").roll()
    log = " ".join(drill.until("burn", exchange=7).log(1))
    assert re.findall(r"[Tt]orpedo\b ?\d*", log) == ["Torpedo 3", "Torpedo 4"] * 2


def skirmish(rng):
    """A has a friend, and two enemies that may be hard to see, among a moon and some rocks."""

    def craft(name, **more):
        spot = toward(rng.uniform(0, 360), rng.uniform(4, spread))
        weapons = rng.sample([BEAM, MISSILE, TORPEDO, FLAK, TRACTOR], 3)
        more |= {"signature": rng.choice([-3, -2, 0, 0]), "silent": rng.random() < 0.3}
        return ship(name, spot, pair(rng, 3), {"Shoot": 9, "Pilot": 9}, weapons=weapons, **more)

    spread = rng.choice([7, 12, 32])
    gate = {"name": "Gate", "position": toward(rng.uniform(0, 360), 8), "radius": 3}
    rocks = {"name": "Rocks", "kind": "debris", "position": pair(rng, 9)}
    fleets = (
        [craft("A"), craft("F")][: rng.randint(1, 2)],
        [craft("B"), craft("C")][: rng.randint(1, 2)],
    )
    goal = rng.choice(["defeat", "escape", {"reach": "Gate"}])
    if rng.random() < 0.15:  # Alone, and on its way out.
        fleets = ship("A", (0, 60), (0, 5), weapons=[BEAM]), fleets[1]
    return Drill(*fleets, places=[MOON, gate, rocks], goals=[goal])


def test_what_a_preview_says_is_what_then_happens():
    """A plots in either way, from either seat. Its friend has burned, and its enemies coast."""
    heard = []
    for seed in range(150):
        rng = Random(seed)
        drill, seat = skirmish(rng), rng.choice([0, GM])
        if len(drill.battle.fighting()) > 1 + len(drill.battle.enemies(0)) + ("F" in drill.sees(0)):
            seat = GM  # A side cannot allow for a ship that it does not know of.
        if "F" in drill.sees(0):
            drill.plot("F", pair(rng, 1.4))
        target = drill.battle.ships[
            rng.choice([k for k, s in drill.battle.ships.items() if s.side])
        ]
        button = rng.choice([one for one in buttons(drill, seat).values() if one.spot])
        burn = button.spot if (pressed := rng.random() < 0.5) else pair(rng, 1.4)
        said = dragged(drill, burn, target.name, seat)
        text = button.detail if pressed else said.course.upshot
        was, foes = drill["A"], drill.battle.enemies(0)

        rolled = 0
        drill.fly(A=button.answer if pressed else burn)
        while not drill.outcome and drill.asking[0] not in ("action", "burn"):
            rolled += drill.asking[1] == "A" and not isinstance(drill.ask, Decision)
            drill.idle()
        now = drill["A"]
        assert drill.outcome or text.count("to get through") == rolled
        assert now.status == "arrived" or now.position == said.course.legs[0][-1]
        if not drill.outcome and now.in_play and drill[target.name].in_play:
            assert_read_alike(said, drill, target.name, seat)
        after = drill.battle.ships
        lost = [foe for foe in foes if after[foe.id].in_play and not after[foe.id].id_for(0)]
        while not drill.outcome and drill.battle.exchange == 1:
            drill.idle()
        status = drill["A"].status
        facts = {
            "Hits Tethys this": status == "taken_out",
            "Reaches its goal and leaves this": status == "arrived",
            "Breaks off from the fight this": status == "escaped",
            "this exchange, and loses": status == "escaped" and (drill.outcome or [0])[0] == 1,
            "Ends its silence": status == "fighting" and was.silent and not now.silent,
            r"Loses sight of (?!it in)": status == "fighting" and bool(lost),
        }
        assert {claim: bool(re.search(claim, text)) for claim in facts} == facts, seed
        heard += [claim for claim in facts if facts[claim]]
    assert set(heard) == set(facts)


def assert_read_alike(said, drill, name, seat):
    """The odds are for just the shots that the gunner is then offered, and for the GM are exact."""
    truth = drill.peek("A", name)
    assert (tuple(word for word in said.words if "guess" not in word), said.distance) == (
        truth.words,
        truth.distance,
    )
    assert words(said) == words(truth)
    assert seat is not GM or said.tasks == truth.tasks
    drill.until("action", "A")
    shots = {one.weapon for act in ("attack", "launch") for one in drill.choices(act, name)}
    assert shots == {n for n, task in enumerate(said.tasks[:-1]) if task.chance is not None}


@pytest.mark.parametrize("seed", range(40))
def test_any_burn_can_be_rehearsed_on_what_any_side_knows(seed):
    rng = Random(seed)
    encounter, _ = begin(random_battle(rng), limit=4)
    while not encounter.outcome:
        if getattr(ask := encounter.pending[0], "topic", "") == "burn":
            seen = view(encounter, ask.side)
            target = rng.choice([*seen.battle.ships, *seen.battle.ordnance])
            piece = seen.asks[0].piece
            peek = Peek(ask.id, (0, 0), piece, None if target == piece else target)
            assert presentation.preview(seen, peek)
            option = rng.choice(
                [o for o in presentation.prompt(seen, seen.asks[0]).options if o.spot]
            )
            encounter, _ = answer(encounter, ask.id, option.answer)
            assert encounter.battle.ships[ask.piece].plotted in (None, option.spot)
        else:
            encounter, _ = at_random(rng, encounter)
