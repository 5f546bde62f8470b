from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farway.engine import Illegal
from farway.systems.fate.rules.commands import Concede, TickStunt
from farway.systems.fate.rules.compels import Compel
from farway.systems.fate.rules.gm import AddAspect, Overrule, Veto
from farway.systems.fate.rules.ladder import grade, rating, word
from farway.systems.fate.rules.odds import outcome_odds
from tests.zones.drill import BEAM, FLAK, MISSILE, TRACTOR, Drill, ship


def duel(a=None, b=None, **more):
    """A is about to roll an attack on B."""
    attacker = ship("A", 5, **{"weapons": [BEAM], **(a or {})})
    return Drill(attacker, ship("B", 5, **(b or {})), **more).act("A", "attack", "B")


def gun(weapon_rating):
    return {"weapons": [{**BEAM, "rating": weapon_rating}]}


def test_F1_the_ladder_names_minus_four_to_eight_and_numbers_the_rest():
    assert [word(n) for n in range(-5, 10)] == [
        "-5", "Horrifying", "Catastrophic", "Terrible", "Poor", "Mediocre", "Average", "Fair",
        "Good", "Great", "Superb", "Fantastic", "Epic", "Legendary", "+9",
    ]  # fmt: skip
    assert rating(" sUPERB ") == 5


def test_F1_a_missing_skill_is_zero():
    assert duel(b={"skills": {"Shoot": 4}}).totals() == [0, 0]


def test_F2_shifts_give_four_outcomes():
    assert [grade(n) for n in range(-1, 5)] == [
        "fail",
        "tie",
        "succeed",
        "succeed",
        "style",
        "style",
    ]


def test_F2_a_total_is_four_dice_plus_a_skill():
    drill = duel({"skills": {"Shoot": 3}}).answer((1, 1, -1, 0))
    assert drill.totals()[0] == 4


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(-4, 8), st.integers(-4, 8), st.booleans())
def test_F2_odds_agree_with_counting_every_throw(skill, against, rolled):
    throws = [sum(dice) for dice in product((-1, 0, 1), repeat=4)]
    shifts = [skill + a - against - b for a in throws for b in (throws if rolled else [0])]
    counts = {
        "fail": sum(n < 0 for n in shifts),
        "tie": shifts.count(0),
        "succeed": shifts.count(1) + shifts.count(2),
        "style": sum(n >= 3 for n in shifts),
    }
    odds = outcome_odds(skill, **{"defense" if rolled else "difficulty": against})
    assert odds == pytest.approx({name: n / len(shifts) for name, n in counts.items()})


@pytest.mark.parametrize(
    ("shifts", "weapon", "armor", "harm", "attacker_boosts", "defender_boosts"),
    [
        (2, 0, 0, 2, 0, 0),
        (2, 3, 1, 4, 0, 0),
        (0, 0, 0, 0, 1, 0),
        (0, 2, 0, 2, 0, 0),
        (0, 2, 1, 1, 0, 0),
        (0, 2, 2, 0, 1, 0),
        (1, 1, 4, 0, 1, 0),
        (-1, 4, 0, 0, 0, 0),
        (-2, 0, 0, 0, 0, 0),
        (-3, 0, 0, 0, 0, 1),
    ],
)
def test_F3_what_an_attack_does(shifts, weapon, armor, harm, attacker_boosts, defender_boosts):
    drill = duel(gun(weapon), {"armor": armor}).roll(A=shifts)
    assert drill.marked("B") == ([harm] if harm else [])
    assert (drill.boosts("A"), drill.boosts("B")) == (attacker_boosts, defender_boosts)


@pytest.mark.parametrize(("act", "harm", "boosts"), [("keep_shift", 3, 0), ("trade_shift", 2, 1)])
@pytest.mark.parametrize("fate", [0, 1])
def test_F3_style_may_trade_a_shift_for_a_boost_in_one_answer(act, harm, boosts, fate):
    drill = duel({"fate": fate, "aspects": ["Keen"]}).roll(A=3).choose(act)
    assert (drill.marked("B"), drill.boosts("A")) == ([harm], boosts)


def ways(drill):
    return [([box + 1 for box in way.boxes], " ".join(way.severities)) for way in drill.ask.choices]


def test_F4_core_stress_takes_one_box_and_any_consequences():
    target = {"stress": 3, "consequences": ["mild", "moderate", "severe"]}
    drill = duel(gun(3), target).roll(A=2)
    assert ways(drill) == [([3], "mild"), ([1], "moderate"), ([], "severe"), ([], "mild moderate")]


def test_F4_two_core_boxes_cannot_share_a_hit():
    drill = duel(gun(2), {"stress": 3}).roll(A=2)
    assert drill["B"].status == "taken_out"


def test_F4_a_marked_box_sends_the_hit_to_the_next():
    drill = duel().roll(A=2).act("A", "attack").roll(A=2)
    assert drill.marked("B") == [2, 3]


def test_F4_condensed_boxes_are_worth_one_each():
    target = {"stress": 3, "consequences": ["mild"]}
    drill = duel(gun(1), target, options={"stress": "condensed"}).roll(A=2)
    assert ways(drill) == [([1, 2, 3], ""), ([1], "mild")]
    assert duel(gun(4), target, options={"stress": "condensed"}).roll(A=2).outcome == (0, "defeat")


def test_F4_a_consequence_is_named_by_its_owner_and_free_for_the_attacker():
    drill = duel(gun(4), {"stress": 0, "consequences": ["mild", "moderate"]}).roll(A=2).idle()
    assert drill.ask.side == 1
    drill.answer("Holed").idle().answer(0)
    taken = [(one.kind, one.free) for one in drill["B"].aspects]
    assert taken == [("mild", (0,)), ("moderate", (0,))]
    assert drill["B"].aspects[0].name == "Holed"
    assert drill.act("A", "attack").roll(A=1)["B"].status == "taken_out"


RICH = {"fate": 2, "aspects": ["Keen"]}


def test_F5_invokes_go_back_and_forth_until_both_pass():
    drill = duel(
        {"fate": 2, "aspects": ["Keen", {"name": "Mean", "fits": "attack"}]},
        {"fate": 2, "aspects": ["Nimble"]},
    ).roll(A=-1)
    drill.choose("bonus", aspect="Keen").choose("accept")
    assert (drill.asking, drill.totals()) == (("invoke", "B"), [1, 0])
    drill.choose("bonus", aspect="Nimble")
    assert (drill.asking, drill.totals()) == (("invoke", "A"), [1, 2])
    drill.choose("accept")
    assert drill.battle.contest is None
    assert (drill["A"].crew[0].fate, drill["B"].crew[0].fate, drill.marked("B")) == (1, 1, [])


def test_F5_a_reroll_replaces_the_dice():
    assert duel({**RICH, "fate": 1}).roll(A=-4).choose("reroll").roll(A=2).marked("B") == [2]


def test_F5_an_aspect_is_paid_for_once_a_roll_but_free_invokes_stack():
    drill = Drill(ship("A", 5, weapons=[BEAM], **RICH), ship("B", 5))
    drill.act("A", "exploit", aspect="Keen").roll(A=4).choose("bonus").until("action", "A", 2)
    assert drill.free("A") == {"Keen": 2}
    drill.choose("attack").roll(A=-4)
    drill.choose("bonus", free=False)
    assert not drill.choices("bonus", free=False)
    drill.choose("bonus", free=True).choose("bonus", free=True)
    assert (drill.marked("B"), drill.free("A")) == ([2], {"Keen": 0})


def test_F5_a_boost_vanishes_when_used():
    drill = duel().roll().act("A", "attack").roll().choose("bonus")
    assert (drill.marked("B"), drill["A"].aspects) == ([2], ())


def test_F5_a_point_paid_for_an_enemys_aspect_reaches_it_only_after_the_encounter():
    drill = (
        duel({"fate": 1}, {"damage": [{"name": "Slow"}], "consequences": ["mild"]}, limit=1)
        .roll()
        .choose("bonus", "B")
    )
    assert drill["B"].crew[0].fate == 0
    assert drill.finish()["B"].crew[0].fate == 1


def test_F5_the_gm_may_veto_an_aspect():
    drill = duel({**RICH, "aspects": ["Keen", "Tall"]}).roll()
    drill.command(Veto(ship=drill["A"].id, aspect="Tall"))
    assert [choice.aspect for choice in drill.choices("bonus")] == ["Keen"]


def test_F5_an_invoke_that_cannot_matter_is_asked_only_on_request():
    hopeless = {"skills": {"Pilot": 9, "Notice": -1}}
    assert duel(RICH, hopeless).roll().asking == ("action", "B")
    assert duel(RICH, hopeless, ask_moot=True).roll().ask.moot


@pytest.mark.parametrize(
    ("dice", "aspects"), [(-1, {}), (0, {"Opening": 1}), (2, {"Lock": 1}), (3, {"Lock": 2})]
)
def test_F6_a_new_advantage_against_fair(dice, aspects):
    drill = Drill(ship("A", 5, skills={"Notice": 2}), ship("B", 5)).act("A", "advantage")
    if drill.roll(A=dice).asking[0] == "advantage":
        drill.answer("Lock")
    assert drill.free("A") == aspects


@pytest.mark.parametrize(("dice", "invokes"), [(-1, (1,)), (0, (0,)), (2, (0,)), (3, (0, 0))])
def test_F6_an_advantage_on_an_existing_aspect(dice, invokes):
    drill = Drill(ship("A", 5, skills={"Notice": 2}), ship("B", 5), aspects=["Dust"])
    assert drill.act("A", "exploit").roll(A=dice).battle.aspects[0].free == invokes


@pytest.mark.parametrize(
    ("dice", "cleared", "boosts"), [(-1, False, 0), (0, True, 0), (3, True, 1)]
)
def test_F6_overcoming_an_enemys_advantage(dice, cleared, boosts):
    drill = Drill(ship("A", 5, skills={"Notice": 3}), ship("B", 5, skills={"Notice": 2}))
    drill.act("A", "outmaneuver", "B").roll(A=1).answer("Boxed In")
    drill.act("B", "overcome", aspect="Boxed In").roll(B=dice)
    assert ("Boxed In" not in drill.free("B"), drill.boosts("B")) == (cleared, boosts)


def test_F6_the_gm_may_let_a_failure_succeed_at_a_major_cost():
    drill = duel().roll(A=1).act("B", "repair").command(Overrule(shifts=1, at_a_cost=True))
    assert drill.roll(B=-4).marked("B") == []
    assert "The GM lets it succeed, at a major cost." in drill.log(1)


def test_F6_a_crewmate_at_average_or_better_may_spend_an_action_to_help():
    crew = [
        {"name": "Gus", "station": "gunner", "skills": {"Shoot": 3}},
        {"name": "Hal", "skills": {"Shoot": 1, "Notice": 0}},
    ]
    drill = Drill(ship("A", 5, crew=crew, weapons=[BEAM]), ship("B", 5)).orders("A", "attack")
    assert [choice.skill for choice in drill.choices("help")] == ["Shoot"]
    assert drill.choose("help").totals() == [4, 0]
    assert drill.roll(A=-4).until("action").asking == ("action", "B")


def test_F7_conceding_earns_a_point_and_one_more_for_each_consequence():
    crew = [{"name": "Pia", "fate": 0}, {"name": "Gus", "fate": 0}]
    drill = duel(b={"crew": crew, "stress": 0, "consequences": ["mild"]}).roll(A=2).idle().answer(0)
    drill.act("A", "attack").command(Concede(ship=1, terms="They keep the cargo."), seat=1)
    assert [one.fate for one in drill["B"].crew] == [2, 2]
    assert (drill["B"].status, drill.outcome) == ("conceded", (0, "defeat"))
    assert any("They keep the cargo." in line for line in drill.log(0))


def test_F7_a_consequence_of_any_severity_earns_its_point():
    drill = duel(b={"consequences": ["moderate", "severe"]})
    for severity in ("moderate", "severe"):
        drill.command(AddAspect(ship=2, name=severity, kind=severity))
    assert drill.command(Concede(ship=2))["B"].crew[0].fate == 3


def test_F7_it_is_too_late_to_concede_once_the_dice_are_rolled():
    drill = duel(b={"consequences": ["mild"]}).answer((1, 1, 0, 0))
    for _ in ("the attacker has rolled", "the hit is to be absorbed"):
        with pytest.raises(Illegal, match="too late"):
            drill.command(Concede(ship=2))
        drill.idle()


@pytest.mark.parametrize(("act", "fate"), [("accept_compel", 2), ("refuse_compel", 0)])
def test_F7_a_compel_pays_or_costs_a_point_and_play_resumes(act, fate):
    drill = duel({"fate": 1}).command(Compel(ship=1, aspect="Rash")).choose(act)
    assert (drill["A"].crew[0].fate, drill.asking) == (fate, ("attack", "A"))


@pytest.mark.parametrize(
    ("stunt", "bonus"),
    [
        ({}, 2),
        ({"bonus": 1}, 1),
        ({"skill": "Pilot"}, 0),
        ({"action": "defend"}, 0),
        ({"weapon": "beam"}, 2),
        ({"weapon": "point_defense"}, 0),
        ({"range": 0}, 2),
        ({"range": 1}, 0),
    ],
)
def test_F8_a_stunt_applies_when_all_that_it_names_match(stunt, bonus):
    stunts = [{"name": "Ace", "skill": "Shoot", "action": "attack", **stunt}]
    assert duel({"stunts": stunts, "weapons": [BEAM, FLAK]}).totals()[0] == bonus


def test_F8_a_stunt_that_is_only_text_is_a_tick_box():
    drill = duel({"stunts": [{"name": "Grudge"}]})
    assert [(box.label, box.ticked) for box in drill.screen(0).prompts[0].offers] == [
        ("Grudge +2", False)
    ]
    tick = TickStunt(ship=1, stunt="Grudge")
    assert [drill.command(tick, seat=0).totals()[0] for _ in range(3)] == [2, 0, 2]


def test_F9_by_default_each_step_of_size_gives_one_to_attack_weapon_two_and_armor_two():
    assert duel({"size": 2}).roll(A=-1).marked("B") == [5]
    assert duel(gun(4), {"size": 2}).roll(A=1).marked("B") == [1]
    assert duel({"size": 2}).totals() == [2, 0]
    assert duel({}, {"size": 2}).totals() == [0, 0]


def test_F9_the_smaller_ship_gets_plus_one_to_maneuver():
    fleets = ship("A", 5), ship("B", 5, size=2)
    assert Drill(*fleets).act("A", "outmaneuver").totals() == [2, 0]
    assert Drill(*fleets).act("B", "outmaneuver").totals() == [0, 2]


def test_F9_the_gm_may_pick_attack_and_defense_instead():
    options = {"scale": ["attack", "defend"]}
    assert duel(b={"size": 2}, options=options).totals() == [0, 2]
    assert duel({"size": 2}, options=options).roll().marked("B") == [2]


def test_F9_scale_to_defend_counts_against_ordnance_too():
    fleets = ship("A", 5, weapons=[MISSILE]), ship("B", 5, size=2)
    assert Drill(*fleets, options={"scale": ["defend"]}).act("A", "launch").totals() == [0, 2]


def test_F9_the_smaller_ship_has_its_edge_in_breaking_a_grapple():
    drill = Drill(ship("A", 5, size=2, weapons=[TRACTOR]), ship("B", 5))
    assert drill.act("A", "attack").roll(A=1).act("B", "break_free").totals() == [2, 0]
