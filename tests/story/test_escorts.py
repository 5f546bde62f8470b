import pytest

import farway
from farway.engine import Decision, Illegal, Reinforce, Remove, view
from farway.engine.story_gm import SetAlliance
from farway.scenario import ScenarioError, parse
from farway.scenario.sequel import sequel
from farway.systems.chase.rules.commands import PlaceHazard
from farway.systems.chase.rules.crew import SetDuty
from farway.systems.chase.rules.gunnery import shot_goal
from tests.story.tales import Tale, scenario

GUN = [{"name": "Gun", "damage": 3}]
CREW = [{"name": "Wren", "skills": {"Pilot": 12}}, {"name": "Osei", "skills": {"Engineering": 14}}]
JUMP = {"name": "Jump", "boxes": 3, "ship": "Q", "skill": "Engineering", "difficulty": 2}


def ship(name, **more):
    return {"name": name, "drive": 15, "weapons": GUN, **more}


def keys(**more):
    return {"system": "chase", "options": {"start": 25}, **more}


class Run(Tale):
    def __init__(self, quarry=None, hunter=None, **more):
        fleets = quarry or ship("Q", safety=900), hunter or ship("H"), ship("E")
        super().__init__(*fleets, **keys(sides=[{}, {}, {"allies": ["Side 0"]}], **more))

    def idle(self):
        """The first choice, or a 19, which fails."""
        dice = None if isinstance(self.ask, Decision) else self.ask.dice
        return self.answer((19,) * dice.count if dice else 0)


def test_C16_an_escort_gives_no_orders_and_trades_fire_with_hunters():
    run = Run()
    assert [run.name(ask.piece) for ask in run.encounter.pending] == ["Q", "H"]
    assert run.screen(2).sides[2].goal == "Protect Q"
    targets = {
        run.name(ask.piece): {run.name(one.target) for one in ask.choices if one.target}
        for ask in run.until("fire").encounter.pending
    }
    assert targets == {"Q": {"H"}, "H": {"Q", "E"}, "E": {"H"}}


def test_C16_an_escort_has_the_quarrys_range_and_evasion():
    run = Run().choose("maneuver").until("split", "Q").answer((0, 0, 12)).until("fire")
    goals = [shot_goal(run.battle, run["H"], run[name]) for name in "QE"]
    assert goals[0] == goals[1]
    assert goals[1][-1].label == "Evasion of 12"


def test_C16_an_escort_hides_with_the_quarry():
    run = Run(options={"unseen": "quarry"})
    assert (run.sees(1), run.sees(2)) == (["H", "Unseen ship"], ["E", "H", "Q"])


def test_C16_an_escort_wins_with_the_quarry_and_its_loss_decides_nothing():
    run = Run().command(Remove(ship=3))
    assert run.outcome is None
    assert run.command(Remove(ship=2)).encounter.outcome.won_by(2)


def test_C16_an_escort_that_breaks_with_the_quarry_hunts_it_from_close():
    run = Run().command(SetAlliance(side=2))
    assert (run["E"].role, run.battle.sides[2].goal.kind) == ("hunter", "board")
    assert run.log()[-1].endswith("(Close).")
    assert run.command(SetAlliance(side=2, ally=0))["E"].role == "escort"
    with pytest.raises(Illegal, match="needs an allied side"):
        run.command(Reinforce(ship=3, name="Twin", side=0))


def test_C16_a_chase_goes_on_until_a_hunter_that_is_due_has_come():
    run = Run(hunter=ship("H", arrives=3)).until("order", exchange=2)
    assert [one.name for one in view(run.encounter, 0).battle.ships.values()] == ["Q", "E"]
    run.until("order", exchange=3)
    assert [run.name(ask.piece) for ask in run.encounter.pending] == ["Q", "H"]
    assert (run["H"].range, run["H"].joined) == (25, 2)


@pytest.mark.parametrize(("die", "filled"), [(13, 0), (3, 1), (9, 2)])
def test_C16_work_on_a_clock_fills_one_box_or_two(die, filled):
    """The goal is 14 less 2. A 3 earns 1 VP, and a 9 earns 3."""
    run = Run(ship("Q", safety=900, crew=CREW), clocks=[{**JUMP, "secret": True}])
    run.command(SetDuty(ship=1, crew=1, order="work_clock", at="Jump"))
    run.until("work_clock").answer((die,))
    assert run.battle.clocks[0].filled == filled
    assert run.asking == ("drive", "Q")  # The engineer has left the station.
    assert "Jump" not in str([run.log(1), run.screen(1)])


@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_C16_captains_get_away_by_a_clock(level):
    fleets = ship("Q", safety=9000, crew=CREW, weapons=[]), ship("H", weapons=[], drive=14)
    fight = scenario(*fleets, **keys(clocks=[{**JUMP, "then": "escape"}]))
    ended = farway.run(fight, captains=level, seed=1)
    assert (ended.winner, ended.ending) == ("Side 0", "clock")


def test_C16_an_escort_carries_on_into_the_next_chase():
    battle = Run().battle
    assert parse(sequel(battle, battle).data).battle().sides == battle.sides


@pytest.mark.parametrize(
    ("side", "said"),
    [
        ({"role": "escort", "goal": "board"}, "An escort cannot have the goal board"),
        ({"role": "hunter", "allies": ["Side 0"]}, "cannot be the quarry's ally"),
        ({"role": "escort", "ships": [ship("E", start=5)]}, 'it has no "start"'),
    ],
)
def test_C16_faults(side, said):
    with pytest.raises(ScenarioError, match=said):
        scenario(ship("Q"), ship("H"), ship("E"), **keys(sides=[{}, {}, side]))


def test_C16_an_escort_meets_the_quarrys_hazards():
    run = Run().command(PlaceHazard(name="Rocks", evasion=99, damage=2))
    run.until("damage", "E").answer((1, 1))
    assert run["E"].vitality == run["E"].hull - 2


def test_C16_one_character_at_a_time_works_a_clock():
    crew = [*CREW, {"name": "Mo", "skills": {"Engineering": 9}}]
    run = Run(ship("Q", safety=900, crew=crew), clocks=[JUMP])
    run.command(SetDuty(ship=1, crew=1, order="work_clock", at="Jump"))
    with pytest.raises(Illegal, match="cannot give that order"):
        run.command(SetDuty(ship=1, crew=2, order="work_clock", at="Jump"))


def test_C16_an_escort_works_its_clock_unasked():
    run = Run(clocks=[JUMP | {"ship": "E"}]).until("work_clock", "E").answer((1,))
    assert run.battle.clocks[0].filled == 1


def test_C16_the_best_notice_among_quarry_and_escorts_makes_the_sensor_rolls():
    fleets = ship("Q", skills={"Notice": 3}), ship("H"), ship("E", skills={"Notice": 15})
    run = Tale(*fleets, sides=[{}, {}, {"allies": ["Side 0"]}], system="chase")
    assert run.asking == ("sensors", "H")
    assert not run.answer((10,))["H"].lurking
