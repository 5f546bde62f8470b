import json
import pickle
from collections import Counter
from itertools import islice

import pytest
from msgspec.structs import replace

import farway
from farway.analysis.forecast.figures import estimate
from farway.analysis.forecast.prediction import usual_runs
from farway.analysis.forecast.trial import Trial, play, seeds_of
from farway.engine import EndFight, Illegal, PlayOn, command
from tests.forecast.scenes import DUEL, UNARMED, one_of_each_system, scene


def quick(scenario, **more):
    return farway.forecast(scenario, **{"seed": 3, "workers": 1, "captains": "rookie"} | more)


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)],
)
def test_the_interval_is_wilsons(hits, runs, low, high):
    found = estimate(hits, runs)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize("example", one_of_each_system())
def test_a_forecast_adds_up_the_fights_that_run_tells(example):
    scenario = farway.load(example)
    found = quick(scenario, runs=12)
    fights = [farway.run(scenario, seed=seed, captains="rookie") for seed in seeds_of(3)[:12]]
    winners = Counter(fight.winner for fight in fights)
    assert {side: chance.p for side, chance in found.wins.items()} == {
        side.name: winners[side.name] / 12 for side in scenario.sides
    }
    assert found.draws == winners[None] / 12
    assert found.mean_exchanges == sum(fight.exchanges for fight in fights) / 12
    for ending, p in found.endings.items():
        assert p == pytest.approx(sum(fight.ending == ending for fight in fights) / 12)
    assert [ship["name"] for ship in found.ships] == [
        ship.name for ship in scenario.battle().ships.values()
    ]
    for typical in found.outcomes:
        fight = farway.run(scenario, seed=typical["seed"], captains="rookie")
        assert (fight.winner, fight.ending, fight.exchanges) == (
            typical["winner"],
            typical["ending"],
            typical["exchanges"],
        )
    assert json.loads(json.dumps(found.data()))["runs"] == 12


def test_damage_is_a_consequence_in_fate_and_lost_vitality_in_a_chase():
    for scenario, hurt in (
        (scene(DUEL), lambda ship: any(a.kind in ("mild", "moderate") for a in ship.aspects)),
        (farway.load("wolf-pack"), lambda ship: ship.vitality < ship.hull),
    ):
        [first, *_] = quick(scenario, runs=20).ships
        ends = [
            farway.run(scenario, seed=seed, captains="rookie").encounter.battle.ships[1]
            for seed in seeds_of(3)[:20]
        ]
        out = [ship.status in ("taken_out", "conceded", "disabled", "boarded") for ship in ends]
        assert 0 < first["damaged"] == sum(map(hurt, ends)) / 20
        assert first["lost"] == sum(out) / 20
        assert first["either"] == sum(o or hurt(s) for o, s in zip(out, ends, strict=True)) / 20


def test_an_unarmed_chase_agrees_with_its_exact_odds():
    exact, found = farway.chase_odds(scene(UNARMED)), quick(scene(UNARMED), runs=600)
    assert 0.2 < exact["capture"] < 0.8
    assert found.wins["Hounds"].low < exact["capture"] < found.wins["Hounds"].high
    assert found.endings == pytest.approx(exact["endings"], abs=0.05)
    assert found.mean_exchanges == pytest.approx(exact["mean_turns"], abs=0.1)


def test_only_the_players_sides_are_compared_as_rookies():
    found = quick(scene(DUEL), runs=10, captains="random")
    assert found.rookies["sides"] == ["Ours"]
    green = quick(scene(DUEL), runs=10, captains={"Ours": "rookie", "Theirs": "random"})
    assert found.rookies["wins"] == green.wins != found.wins
    assert green.rookies is None
    assert quick(scene(DUEL), runs=2, captains="random", rookies=False).rookies is None


def test_veterans_fly_unless_told():
    assert quick(scene(DUEL), runs=1, captains=None).captains == dict.fromkeys(
        ["Ours", "Theirs"], "veteran"
    )


def test_longer_fights_get_fewer_runs():
    def usual(text):
        return usual_runs(Trial.opening(scene(text).battle(), ["rookie"] * 2))

    assert usual(UNARMED) == 1000
    assert 20 <= usual(DUEL.replace("zone:", "count: 12, zone:")) < usual(DUEL)


def test_a_tally_does_not_grow_with_its_runs_or_depend_on_its_batches():
    trial = Trial.opening(scene(UNARMED).battle(), ["rookie"] * 2)
    whole = play(trial, range(300))
    assert whole == play(trial, range(120, 300)) + play(trial, range(120))
    assert len(whole.fights) + len(whole.examples) + len(whole.ships) < 20


@pytest.mark.parametrize("example", one_of_each_system())
def test_a_trial_plays_the_same_after_its_journey_to_a_worker(example):
    trial = Trial.opening(farway.load(example).battle(), ["veteran"] * 2)
    assert list(trial.fight(1)) == list(pickle.loads(pickle.dumps(trial)).fight(1))


def midway():
    text = UNARMED.replace("{start: 20}", "{start: 60, limit: 3}").replace(
        "safety: 80", "safety: 900"
    )
    trial = Trial.opening(scene(text).battle(), ["rookie"] * 2)
    live = replace(trial, start=replace(trial.start, limit=None))
    return next(one for one, _ in islice(live.fight(1), 200) if one.battle.completed == 5)


def test_G3_the_limit_counts_from_the_present_exchange():
    trial = Trial.midway(midway(), ["players", "gm"])
    *_, (end, _) = trial.under(["rookie"] * 2).fight(1)
    assert (end.outcome.ending, end.battle.exchange) == ("limit", 8)
    assert {length for _, length in play(trial.under(["rookie"] * 2), range(5)).fights} == {3}


def test_a_fight_that_is_over_has_no_forecast_until_the_gm_plays_on():
    ended, _ = command(midway(), EndFight())
    with pytest.raises(Illegal, match="over"):
        Trial.midway(ended, ["rookie"] * 2)
    resumed, _ = command(ended, PlayOn())
    assert play(Trial.midway(resumed, ["rookie"] * 2), range(2)).runs == 2


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"runs": 0}, "runs"),
        ({"runs": 10**9}, "10,000,000"),
        ({"workers": 0}, "workers"),
        ({"cluster": "tcp://127.0.0.1:1"}, "either workers or a cluster"),
        ({"captains": "admiral"}, "captain"),
    ],
)
def test_bad_arguments_are_named(given, named):
    with pytest.raises(farway.BadInput, match=named):
        quick(scene(UNARMED), **given)


def test_a_forecast_of_the_usual_size_stops_after_a_quarter_when_the_answer_is_plain():
    rout = farway.parse(b"""
system: zones
sides:
  - {name: Fleet, ships: [{name: Might, hull: Dreadnought, zone: 5}]}
  - {name: Fort, ships: [{name: Shed, fixed: true, stress: 0, consequences: none, zone: 6}]}
""")
    assert farway.forecast(rout, seed=1, workers=1).runs == 1000 // 4
    assert farway.forecast(rout, seed=1, workers=1, runs=300).runs == 300
