"""Which aspects fit, who pays (F5), and advantages (F6)."""

import json

import pytest

from farway.engine import Illegal, begin, view
from farway.scenario import parse
from farway.systems.fate.rules.gm import SetPool
from farway.systems.fate.rules.invokes import OfferPoint
from tests.zones.drill import BEAM, Drill, ship

CREW = [
    {"name": "Gus", "station": "gunner", "fate": 1, "aspects": ["Sharp", "Tall"]},
    {"name": "Pia", "station": "pilot", "fate": 2, "aspects": ["Quick"]},
]


def fitting(drill):
    return [one.aspect for one in drill.choices("bonus", fits=True)]


def shot(a, b=None, **more):
    drill = Drill(ship("A", 5, weapons=[BEAM], **a), ship("B", 5, **(b or {})), **more)
    return drill.orders("A", "attack", *["pass"] * ("crew" in a)).roll(A=-1)


def test_F5_an_aspect_must_fit():
    aspects = [
        "Warhorse",
        "Hold",
        {"name": "Guns", "fits": "attack"},
        {"name": "Drive", "fits": ["fly"]},
    ]
    enemy = {"aspects": ["Proud"], "consequences": ["mild"], "damage": [{"name": "Holed"}]}
    scene = ["Dark", {"name": "Glare", "fits": ["attack"]}]
    drill = shot({"crew": CREW, "aspects": aspects}, enemy, aspects=scene)
    assert fitting(drill) == ["Warhorse", "Guns", "Sharp", "Glare", "Holed"]
    others = [
        one.label
        for one in drill.screen(0).prompts[0].options
        if one.menu == ("Invoke for +2", "Another aspect")
    ]
    assert others == ["Hold", "Drive", "Tall", "Quick", "Dark", "Proud"]


def test_F5_nobody_is_asked_when_nothing_fits():
    assert shot({"fate": 3}, {"aspects": ["Proud"]}).asking == ("action", "B")


def test_F5_a_boost_lapses_at_the_end_of_the_next_exchange():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5)).act("A", "attack").roll()
    assert drill.until("action", "B", 2).boosts("A") == 1
    assert drill.until("position").boosts("A") == 0


def test_F5_one_answer_takes_several_invokes_and_the_prompt_says_what_each_does():
    drill = shot({"fate": 2, "aspects": ["Keen", {"name": "Guns", "fits": "attack"}, "Old"]})
    several = drill.screen(0).prompts[0].several
    assert several.outcomes == ("A hit for 1", "A hit for 3, with style")
    with pytest.raises(Illegal, match="too few fate points"):
        drill.answer(several.answers)
    drill.answer(several.answers[:2]).choose("keep_shift")
    assert (drill.marked("B"), drill["A"].crew[0].fate) == ([3], 0)


def test_F5_whoever_rolls_decides_and_pays_and_a_crewmate_may_offer_one_point():
    drill = shot({"crew": CREW, "aspects": ["Warhorse"]})
    assert (drill.ask.crew, drill.screen(0).prompts[0].several.points) == (0, 1)
    drill.command(OfferPoint(ship=1, crew=1), seat=0)
    with pytest.raises(Illegal, match="no crewmate's roll"):
        drill.command(OfferPoint(ship=1, crew=0), seat=0)
    assert [one.fate for one in drill["A"].crew] == [1, 2]
    drill.answer((1, 2))
    assert [one.fate for one in drill["A"].crew] == [0, 1]


@pytest.mark.parametrize(("boxes", "asked"), [(0, True), (3, False)])
def test_F5_a_defender_with_no_points_is_asked_if_a_crewmates_could_save_the_ship(boxes, asked):
    crew = [{"name": "Pia", "station": "pilot", "fate": 0}, {"name": "Eve", "fate": 1}]
    target = ship("B", 5, crew=crew, aspects=["Warhorse"], stress=boxes, consequences=[])
    drill = Drill(ship("A", 5, weapons=[BEAM]), target).act("A", "attack").roll(A=1, B=0)
    assert (drill.outcome is None and drill.asking == ("invoke", "B")) == asked
    if asked:
        assert [offer.label for offer in drill.screen(1).prompts[0].offers] == [
            "Offer a fate point"
        ]
        drill.command(OfferPoint(ship=drill["B"].id, crew=1)).choose("bonus")
        assert (drill["B"].status, drill["B"].crew[1].fate) == ("fighting", 0)


def test_F5_a_ships_pool_pays_once_the_rollers_own_points_are_gone():
    drill = shot({"crew": CREW, "fate": 4, "aspects": ["Warhorse"]}).answer((1, 2))
    assert ([one.fate for one in drill["A"].crew], drill["A"].fate) == ([0, 2], 3)


def test_F5_a_side_with_a_pool_gets_no_points_from_training_and_keeps_it_secret():
    sides = [
        {"name": name, "ships": [{"name": name, "hull": "Cutter", "zone": 5}], **pool}
        for name, pool in (("A", {"fate": 3}), ("B", {}))
    ]
    battle = parse(json.dumps({"system": "zones", "sides": sides}).encode()).battle()
    assert [one.crew[0].fate for one in battle.ships.values()] == [0, 1]
    drill = Drill(ship("A", 5), ship("B", 5))
    drill._take(begin(battle)).roll(A=-1).choose("bonus")
    assert drill.battle.pools == (2, None)
    assert view(drill.encounter, 1).battle.pools == (None, None)


def advantage(drill, fits):
    drill.act("A", "advantage").roll(A=4).until("advantage")
    return drill.answer((drill.ask.choices.index(drill.choices("name", fits=fits)[0]), "Idea"))


def test_F6_the_player_says_what_an_advantage_fits():
    drill = advantage(Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, weapons=[BEAM])), "defend")
    assert fitting(drill.act("B", "attack").roll(B=1)) == ["Idea"]
    assert drill.act("A", "attack").roll(A=-1).asking == ("action", "B")


def test_F6_each_advantage_that_a_ship_has_made_costs_it_two_on_the_next():
    drill = advantage(Drill(ship("A", 5), ship("B", 5)), "attack")
    assert drill.act("B", "advantage").totals() == [0]
    assert drill.roll().act("A", "advantage").totals() == [-2]
    assert drill.roll().act("A", "exploit").totals() == [-2]  # A failure adds nothing.
    assert drill.roll(A=4).act("A", "outmaneuver").totals()[0] == -4
    assert drill.roll().act("A", "overcome").totals() == [0]


def test_F6_spending_its_invokes_makes_the_next_advantage_no_easier():
    drill = advantage(Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, stress=9)), "attack")
    drill.act("A", "attack").roll(A=-1).choose("bonus")
    assert drill.act("A", "advantage").totals() == [-2]


def test_F6_clearing_an_advantage_is_against_its_makers_skill():
    drill = advantage(Drill(ship("A", 5, skills={"Lore": 4}), ship("B", 5)), "attack")
    assert drill.act("B", "overcome", "A").battle.contest.shifts() == -4


def test_F5_an_enemys_consequence_fits_no_order():
    enemy = ship("B", 5, consequences=["mild"], damage=[{"name": "Holed"}])
    drill = Drill(ship("A", 5, fate=1, aspects=["Warhorse"]), enemy).act("A", "jam").roll(A=2)
    assert fitting(drill) == ["Warhorse"]


def test_F5_a_ships_pool_pays_before_its_sides():
    drill = shot({"crew": CREW, "fate": 4, "aspects": ["Warhorse"]})
    drill.command(SetPool(side=0, points=2)).answer((1, 2))
    assert (drill["A"].fate, drill.battle.pools[0]) == (3, 2)
