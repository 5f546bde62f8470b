"""Every hand in a boarding (F17), and no filler among the orders."""

from random import Random

import pytest

from farway.captains import captain_for
from farway.engine import view
from tests.zones.drill import BEAM, TRACTOR, Drill, ship

POSTS = {
    "marine": ("Fight", "repel"),
    "gunner": ("Shoot", "covering_fire"),
    "engineer": ("Engineering", "seal_bulkheads"),
    "sensors": ("Notice", "track_them"),
    "captain": ("Command", "rally"),
    "medic": ("Medicine", "tend_the_wounded"),
    "pilot": ("Pilot", "throw_the_ship_about"),
}
CREW = [
    {"name": post.title(), "station": post, "skills": {skill: 2}, "fate": 0}
    for post, (skill, _) in POSTS.items()
]


def grappled(skills=None, **prize):
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 9, "Fight": 2, "Notice": 9})
    prize |= {"skills": skills} if skills else {}
    return Drill(holder, ship("B", 5, **prize), goals=["board"]).act("A", "attack").roll()


def give_orders(drill, pick):
    drill.until("action", "B")
    while drill.asking == ("action", "B"):
        pick(drill)
    return drill.until("board")


def test_F17_every_hand_adds_one_with_their_own_skill():
    drill = grappled(crew=CREW)
    assert not drill.until("action", "B").choices("seal_bulkheads")
    drill.until("board").roll()
    assert drill.until("action", "A").choices("seal_bulkheads")
    acts = [act for _, act in POSTS.values()]
    give_orders(drill, lambda drill: drill.choose(acts[drill.ask.crew]))
    assert drill.totals() == [2, 2 + 7]


def test_F17_one_hands_success_does_not_help_the_next_ones_roll():
    drill = grappled({"Fight": 2, "Notice": 2}, actions=2).until("board").roll()
    assert drill.act("B", "track_them").roll().act("B", "repel").totals() == [2]


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_F17_a_captain_sets_every_hand_to_the_fight(level):
    captain, given = captain_for("zones", level), []

    def obey(drill):
        seen = view(drill.encounter, 1)
        answer = captain(seen, seen.asks[0], Random(0)).answer
        given.append(drill.ask.choices[answer].act)
        drill.answer(answer)

    give_orders(grappled(crew=CREW).until("board").roll(), obey)
    assert set(given) == {act for _, act in POSTS.values()}


def test_F17_the_roll_that_could_settle_it_waits_for_a_tap():
    def waits(drill):
        return [not drill.screen(side).prompts[0].auto for side in (0, 1)]

    drill = grappled({"Fight": 2}).until("board")
    assert waits(drill) == [False, False]  # Style is two victories of three.
    assert waits(drill.roll(B=1).until("board")) == [True, True]


@pytest.mark.parametrize(("dice", "offered"), [({"A": 1}, True), ({}, False), ({"B": 1}, False)])
def test_F17_boarders_who_are_ahead_may_talk_terms(dice, offered):
    drill = grappled({"Fight": 2}).until("board").roll(**dice).until("action", "A")
    assert bool(drill.choices("demand_surrender")) == offered


@pytest.mark.parametrize(("size", "totals"), [(-1, [4, 1]), (1, [2, 3]), (2, [2, 5])])
def test_F17_the_larger_ship_has_two_for_each_step(size, totals):
    assert grappled({"Fight": 1}, size=size).until("board").totals() == totals


def test_F17_a_larger_ship_does_not_fall_without_a_fight():
    assert grappled({"Fight": 0}, size=1).until("board").totals() == [2, 2]


@pytest.mark.parametrize(("size", "can"), [(2, True), (3, False), (5, False)])
def test_F17_no_party_boards_a_ship_three_steps_larger(size, can):
    wreck = {
        "consequences": ["severe"],
        "damage": [{"name": "X", "severity": "severe", "system": "drive"}],
    }
    drill = Drill(ship("A", 5), ship("B", 5, size=size, **wreck), goals=["board"])
    assert bool(drill.until("action", "A").choices("cross")) == can
    held = grappled({"Fight": 0}, size=size).until("action", "A", exchange=3)
    assert bool(held["B"].boarders) == can


def test_F6_an_advantage_is_named_for_its_skill_its_place_and_its_target():
    def names(skill, *, fired, **more):
        ours = ship("A", 5, weapons=[BEAM], skills={skill: 4}, actions=2)
        drill = Drill(ours, ship("B", 5), **more)
        drill = drill.act("A", "attack").roll(A=-2) if fired else drill
        drill.act("A", "advantage", skill=skill).roll()
        return {choice.fits: choice.name for choice in drill.ask.choices}

    assert names("Pilot", fired=True)["attack"] == "On the Tail of B"
    # To name a ship that it has not fired at would tell that ship that it is detected (F14).
    assert names("Rapport", fired=False)["attack"] == "Every Eye on the Enemy"
    veil = {"name": "the Veil", "kind": "nebula", "zone": 5}
    assert names("Notice", fired=False, places=[veil])["defend"] == "Sheltered by the Veil"


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_a_captain_with_nothing_worth_doing_passes_in_silence(level):
    skills = dict.fromkeys([skill for skill, _ in POSTS.values()], -4)
    crew = [{"name": "Sage", "skills": skills | {"Lore": 5}}, CREW[-1]]
    seen = view(Drill(ship("A", 5, crew=crew), ship("B", 5)).until("action", "A").encounter, 0)
    ask = next(ask for ask in seen.asks if ask.crew == 0)
    intent = captain_for("zones", level)(seen, ask, Random(0))
    assert (ask.choices[intent.answer].act, intent.routine) == ("pass", True)


@pytest.mark.parametrize(("post", "skill"), [("medic", "Medicine"), ("marine", "Fight")])
def test_an_idle_medic_or_marine_is_offered_what_they_are_next_best_at(post, skill):
    idler = {"name": "Idler", "station": post, "skills": {skill: 4, "Engineering": 2}, "fate": 0}
    drill = Drill(ship("A", 5, crew=[idler, CREW[2]]), ship("B", 6)).until("action", "A")
    best = next(prompt.best for prompt in drill.screen(0).prompts if prompt.crew == 0)
    assert any(option.label.startswith("Power to") for option in best[:2])
