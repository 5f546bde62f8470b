import pytest

import farway
from farway.engine import Illegal, PlayOn, Reinforce, Remove
from farway.engine.story_gm import AddClock, BringIn, RemoveClock, SetNotes, TickClock
from farway.scenario import ScenarioError, parse
from farway.scenario.sequel import sequel
from farway.systems.fate.rules.gm import RevealAspect
from tests.story.tales import Tale, acts, scenario
from tests.zones.drill import BEAM, ship

JUMP = {"name": "Jump", "boxes": 3, "ship": "A", "skill": "crafts", "difficulty": "Good"}
SMUGGLER = ship("A", 4, fate=1, aspects=[{"name": "False Hold", "secret": True}])


def test_G7_a_ship_arrives_as_its_exchange_begins():
    fight = Tale(ship("A", 4), [ship("B", 5), ship("C", 6, arrives=3)])
    assert fight.until("action", "B", exchange=2).sees(0) == ["A", "B"]
    assert [one.when for one in fight.screen(1).reserves] == ["Arrives in exchange 3"]
    assert fight.screen(0).reserves == ()
    assert fight.until("position", exchange=3).sees(0) == ["A", "B", "C"]
    assert fight.log()[-3:] == ["Exchange 3", "C joins the fight.", "C is spotted by Side 0."]


def test_G7_a_side_is_not_beaten_while_a_numbered_arrival_is_due():
    for when, outcome in ((2, None), ("cue", (0, "defeat"))):
        fight = Tale(ship("A", 4), [ship("B", 5), ship("C", 6, arrives=when)])
        assert fight.command(Remove(ship=2)).outcome == outcome


def test_G7_an_ambush_on_cue_is_unheard_of_and_unbeaten_until_it_is_sprung():
    fight = Tale(ship("A", 4), ship("B", 5, arrives="cue")).until("action", exchange=3)
    assert [side.name for side in fight.screen(0).sides] == ["Side 0", ""]
    fight.command(BringIn(ship=2))
    assert [side.name for side in fight.screen(0).sides] == ["Side 0", "Side 1"]
    assert fight.command(Remove(ship=2)).outcome == (0, "defeat")


def test_G7_the_gm_adds_a_reserve_to_any_side_and_names_stay_unique():
    fight = Tale(ship("A", 4), ship("B", 5))
    fight.command(Reinforce(ship=1, name="Twin", side=1, reserve=True))
    assert [(one.side, one.name) for one in fight.screen().reserves] == [(1, "Twin")]
    assert "Twin" not in str(fight.log(0))
    with pytest.raises(Illegal, match="in use"):
        fight.command(Reinforce(ship=1, name="twin"))


def test_G7_a_forecast_plays_numbered_arrivals_and_names_the_cues_that_it_leaves_out():
    gun = {"weapons": [{**BEAM, "rating": 9}], "skills": {"Shoot": 8, "Pilot": 8}}
    fleets = ship("A", 4, stress=0), [ship("B", 5, arrives=2, **gun), ship("C", 5, arrives="cue")]
    found = farway.forecast(scenario(*fleets), runs=4, seed=1, workers=1, rookies=False)
    assert (found.wins["Side 1"].p, found.left_out) == (1, ["C"])
    assert [one["name"] for one in found.ships] == ["A", "B"]


@pytest.mark.parametrize(("dice", "filled"), [(-1, 0), (0, 1), (2, 1), (3, 2)])
def test_G8_the_edge_of_the_order_fills_boxes(dice, filled):
    fight = Tale(ship("A", 4, skills={"Engineering": 3}), ship("B", 5), clocks=[JUMP])
    fight.act("A", "work_clock").roll(A=dice)
    assert fight.battle.clocks[0].filled == filled
    assert "work_clock" not in acts(fight.until("action", "B"))


@pytest.mark.parametrize("goal", ["escape", {"reach": "Gate"}, {"survive": 9}])
def test_G8_a_ship_that_gets_away_by_a_clock_meets_its_goal(goal):
    keys = {"clocks": [{**JUMP, "then": "escape"}], "places": [{"name": "Gate", "zone": 9}]}
    fight = Tale(ship("A", 4), ship("B", 5), sides=[{"goal": goal}], **keys)
    assert fight.command(TickClock(name="Jump", boxes=3)).outcome == (0, "clock")


def test_G8_a_clock_with_no_skill_fills_as_each_exchange_ends():
    clocks = [
        {"name": "Call", "boxes": 1, "then": {"arrive": "C"}},
        {"name": "Nova", "boxes": 2, "then": {"win": "Side 1"}},
    ]
    fight = Tale(ship("A", 4), [ship("B", 5), ship("C", 6, arrives="cue")], clocks=clocks)
    assert fight.until("position", exchange=2).sees(0) == ["A", "B", "C"]
    assert (fight.finish().outcome, fight.battle.exchange) == ((1, "clock"), 2)


@pytest.mark.parametrize("then", ["escape", {"win": "Side 0"}])
@pytest.mark.parametrize("secret", [False, True])
def test_G8_a_win_names_its_clock_to_those_who_know_of_it(then, secret):
    spent = {"name": "Call", "boxes": 1}
    clocks = [spent, {**JUMP, "then": then, "secret": secret}]
    fight = Tale(ship("A", 4), ship("B", 5), sides=[{"goal": "escape"}], clocks=clocks)
    fight.command(TickClock(name="Call", boxes=1)).command(TickClock(name="Jump", boxes=3))
    named = "Victory for Side 0: the clock “Jump” was filled."
    theirs = "Victory for Side 0: a clock was filled." if secret else named
    for seat, said in [(None, named), (0, named), (1, theirs)]:
        assert fight.screen(seat).result == fight.log(seat)[-1] == said


DOOM = {"name": "Doom", "boxes": 1, "secret": True, "then": {"win": "Side 1"}}


def won_by_doom(fight, known_to=(None,)):
    fight.command(TickClock(name="Doom", boxes=1))
    for seat in (None, 0, 1):
        why = "the clock “Doom”" if seat in known_to else "a clock"
        said = f"Victory for Side 1: {why} was filled."
        assert fight.screen(seat).result == fight.log(seat)[-1] == said


@pytest.mark.parametrize("leaver", ["A", "B"])
def test_G8_a_win_by_a_secret_clock_is_not_put_down_to_an_earlier_escape(leaver):
    fleets = [ship("A", 4), ship("C", 4)], [ship("B", 5), ship("D", 5)]
    fight = Tale(*fleets, clocks=[{**JUMP, "ship": leaver, "then": "escape"}, DOOM])
    fight.command(TickClock(name="Jump", boxes=3))
    won_by_doom(fight)


def test_G8_a_win_is_not_put_down_to_a_clock_that_the_gm_played_on_past():
    fight = Tale(ship("A", 4), ship("B", 5), clocks=[{**JUMP, "then": DOOM["then"]}, DOOM])
    fight.command(TickClock(name="Jump", boxes=3)).command(PlayOn())
    won_by_doom(fight)


def test_G8_a_secret_escape_that_wins_is_not_put_down_to_an_earlier_one():
    clocks = [{**JUMP, "ship": "B", "then": "escape"}, {**DOOM, "ship": "D", "then": "escape"}]
    vips = [ship("B", 5, vip=True), ship("D", 5, vip=True)]
    fight = Tale(ship("A", 4), vips, sides=[{}, {"goal": "escape"}], clocks=clocks)
    fight.command(TickClock(name="Jump", boxes=3))
    won_by_doom(fight, known_to=(None, 1))  # It is their own ship's.


def test_G8_a_secret_clock_is_for_the_gm_and_its_ships_side():
    fight = Tale(ship("A", 4), ship("B", 5), clocks=[{**JUMP, "secret": True}])
    fight.command(AddClock(name="Doom", secret=True)).act("A", "work_clock").roll(A=4)
    shown = [[clock.name for clock in fight.screen(seat).clocks] for seat in (None, 0, 1)]
    assert shown == [["Jump", "Doom"], ["Jump"], []]
    assert "Jump" in str(fight.log(0))
    assert "Jump" not in str(fight.log(1))


def test_G8_a_clock_may_be_removed_while_it_is_being_worked():
    fight = Tale(ship("A", 4), ship("B", 5), clocks=[JUMP]).act("A", "work_clock")
    assert fight.command(RemoveClock(name="Jump")).roll(A=4).battle.clocks == ()


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_G8_captains_work_a_clock_that_saves_them(level):
    runner, clock = ship("A", 4, skills={"Engineering": 6}), {**JUMP, "then": "escape"}
    held = scenario(runner, ship("B", 5), sides=[{"goal": {"survive": 20}}], clocks=[clock])
    assert "The clock “Jump” is full." in farway.run(held, captains=level, seed=1).log


def test_G9_a_secret_aspect_is_out_once_it_is_invoked():
    fight = Tale(SMUGGLER, ship("B", 5, weapons=[BEAM])).act("B", "attack", "A")
    assert "False Hold" not in str(fight.screen(1))
    fight.roll(B=1).until("invoke", "A").choose("bonus")
    assert "A secret is out: A has “False Hold”." in fight.log(1)
    assert "False Hold" in str(fight.screen(1).cards)


@pytest.mark.parametrize(("dice", "found"), [(0, False), (1, True)])
def test_G9_a_scan_with_style_finds_a_secret_aspect(dice, found):
    """Notice 4 against the least difficulty, Fair, needs 1 on the dice for three shifts."""
    fight = Tale(SMUGGLER, ship("B", 5, skills={"Notice": 4})).act("B", "scan").roll(B=dice)
    assert ("False Hold" in str(fight.screen(1).cards)) == found


def test_G9_the_gm_keeps_notes_and_reveals_a_secret_of_the_scene():
    keys = {"notes": "A trap.", "aspects": [{"name": "Mines", "secret": True}]}
    fight = Tale(ship("A", 4), ship("B", 5), **keys).command(SetNotes(ship=1, text="Bribed."))
    notes = [(one.about, one.text) for one in fight.screen().notes]
    assert notes == [("", "A trap."), ("A", "Bribed.")]
    assert (fight.screen(0).notes, fight.screen(0).scene) == ((), ())
    assert [tag.name for tag in fight.command(RevealAspect(name="Mines")).screen(0).scene] == [
        "Mines"
    ]


def test_the_next_encounter_keeps_the_story():
    fleets = {**SMUGGLER, "notes": "Owes us."}, ship("B", 4, arrives=5), ship("C", 5)
    keys = {"sides": [{}, {"goal": {"protect": "A"}}], "clocks": [JUMP], "notes": "A trap."}
    fight = Tale(*fleets, **keys)
    first = fight.battle
    last = fight.command(TickClock(name="Jump")).until("action", exchange=2).battle
    after = parse(sequel(first, last).data).battle()
    assert (after.sides, after.clocks, after.notes) == (last.sides, last.clocks, {"": "A trap."})
    assert (after.reserves[2].arrives, after.ships[1].notes) == (3, "Owes us.")
    assert after.ships[1].aspects[0].secret


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"sides": [{"allies": ["Side 11"]}]}, 'no side called "Side 11"'),
        ({"sides": [{"allies": ["Side 0"]}]}, "its own ally"),
        ({"sides": [{"allies": ["Side 1"]}]}, "none has an enemy"),
        ({"sides": [{"goal": {"protect": "Z"}}]}, 'no ship called "Z"'),
        ({"sides": [{"goal": {"protect": "A"}}]}, "a ship of another side"),
        ({"sides": [{"ships": [ship("A", 4, arrives="soon")]}]}, "neither a number nor cue"),
        ({"sides": [{"ships": [ship(n, 4, arrives=2)]} for n in "AB"]}, "Every ship is in reserve"),
        ({"clocks": [JUMP, JUMP]}, "Jump"),
        ({"clocks": [{**JUMP, "filled": 3}]}, "full already"),
        ({"clocks": [{**JUMP, "skill": ""}]}, "no skill to roll"),
        ({"clocks": [{"name": "X", "then": "escape"}]}, "no ship to get away"),
        ({"clocks": [{"name": "X", "then": {"arrive": "B"}}]}, "from the start"),
        ({"clocks": [{"name": "X", "then": {"win": "Us"}}]}, 'no side called "Us"'),
    ],
)
def test_a_fault_in_the_story_is_told_once(keys, said):
    with pytest.raises(ScenarioError) as refusal:
        scenario(ship("A", 4), ship("B", 5), **keys)
    [fault] = refusal.value.faults
    assert said in fault.cause


def test_G8_a_ships_clock_runs_only_while_it_is_in_the_fight():
    fleet = [ship("B", 5), ship("C", 5), ship("D", 5, arrives=3)]
    clocks = [{"name": f"Core {name}", "boxes": 9, "ship": name} for name in "BCD"]
    fight = Tale(ship("A", 4), fleet, clocks=clocks).command(Remove(ship=3))
    assert [one.filled for one in fight.until("position", exchange=4).battle.clocks] == [3, 0, 1]


def test_G7_a_reserves_clock_is_hidden_with_it():
    fleet = [ship("B", 5), ship("C", 5, arrives="cue")]
    fight = Tale(ship("A", 4), fleet, clocks=[{"name": "Core", "boxes": 2, "ship": "C"}])
    assert [len(fight.screen(seat).clocks) for seat in (0, 1)] == [0, 1]
    assert len(fight.command(BringIn(ship=3)).screen(0).clocks) == 1


@pytest.mark.parametrize(
    ("goal", "outcome"), [("defeat", (1, "clock")), ({"survive": 1}, (0, "survive"))]
)
def test_G8_a_goal_comes_before_the_clocks_and_they_go_as_listed(goal, outcome):
    clocks = [{"name": f"Bomb {n}", "boxes": 1, "then": {"win": f"Side {n}"}} for n in (1, 0)]
    fight = Tale(ship("A", 4), ship("B", 5), sides=[{"goal": goal}], clocks=clocks)
    assert fight.finish().outcome == outcome


def test_G8_a_clock_with_no_difficulty_is_as_hard_as_an_order():
    clock = {"name": "Jump", "boxes": 3, "ship": "A", "skill": "Engineering"}
    fight = Tale(ship("A", 4), ship("B", 5), clocks=[clock]).act("A", "work_clock")
    assert fight.battle.contest.shifts() == -2
