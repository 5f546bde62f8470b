import pytest

from farway import presentation
from farway.engine import (
    GM,
    Edit,
    EndFight,
    Goal,
    Illegal,
    PlayOn,
    Reinforce,
    Remove,
    Ship,
    Side,
    total,
)
from farway.engine.outcome import judge
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.gm import AddAspect, CallForRoll, Overrule, RemoveAspect, SetTotal
from tests.zones.drill import BEAM, TRACTOR, Drill, ship


def verdict(*sides, completed=0):
    """Each side is its goal and its ships' statuses; `!` marks a vip."""
    ships = [
        Ship(
            id=1,
            side=index,
            name="S",
            status=word.strip("!"),
            vip="!" in word,
            boarded_by=1 - index,
        )
        for index, (_, fleet) in enumerate(sides)
        for word in fleet.split()
    ]
    outcome = judge([Side("S", Goal(kind, exchanges=3)) for kind, _ in sides], ships, completed)
    return outcome and (outcome.winner, outcome.ending)


def test_G1_ships_of_every_other_side_are_enemies():
    drill = Drill([ship("A", 5, weapons=[BEAM]), ship("F", 5)], ship("B", 5), ship("C", 5))
    assert [drill.name(one.target) for one in drill.until("action", "A").choices("attack")] == [
        "B",
        "C",
    ]
    assert drill.command(Concede(ship=3)).outcome is None


@pytest.mark.parametrize("gone", ["taken_out", "conceded", "disabled", "escaped"])
def test_G2_defeat_needs_every_enemy_out_of_the_fight(gone):
    assert verdict(("defeat", "fighting"), ("defeat", f"{gone} fighting")) is None
    assert verdict(("defeat", "fighting"), ("defeat", f"{gone} {gone}")) == (0, "defeat")


@pytest.mark.parametrize(("goal", "done"), [("escape", "escaped"), ("reach", "arrived")])
def test_G2_a_goal_needs_every_vip_or_with_none_any_one_ship(goal, done):
    enemy = ("defeat", "fighting")
    assert verdict((goal, f"{done} taken_out fighting"), enemy) == (0, goal)
    assert verdict((goal, f"{done} !fighting"), enemy) is None
    assert verdict((goal, f"!{done} !fighting"), enemy) is None
    assert verdict((goal, f"!{done} !{done} taken_out"), enemy) == (0, goal)


def test_G2_survive_is_met_after_its_exchanges():
    sides = ("survive", "!fighting taken_out"), ("defeat", "fighting")
    assert verdict(*sides, completed=2) is None
    assert verdict(*sides, completed=3) == (0, "survive")
    assert Drill(ship("A", 5), ship("B", 5), goals=[{"survive": 2}]).finish().battle.exchange == 2


def test_G2_raiders_cannot_defeat_a_convoy_by_running_from_it():
    assert verdict(("survive", "escaped"), ("defeat", "escaped")) == (0, "survive")


def test_G2_board_is_met_by_one_boarding():
    assert verdict(("board", "fighting"), ("defeat", "boarded fighting")) == (0, "board")


def test_G3_goals_met_together_go_escape_reach_survive_board_defeat():
    assert verdict(("reach", "arrived"), ("escape", "escaped")) == (1, "escape")
    assert verdict(("survive", "fighting"), ("reach", "arrived"), completed=3) == (1, "reach")
    assert verdict(("defeat", "fighting"), ("escape", "escaped")) == (1, "escape")
    assert verdict(("board", "escaped"), ("defeat", "boarded fighting")) == (0, "board")


def test_G3_surviving_an_exchange_outranks_a_boarding_at_its_end():
    holder = ship("A", 5, weapons=[TRACTOR])
    drill = Drill(holder, [ship("B", 5), ship("C", 5)], goals=["board", {"survive": 2}])
    drill.act("A", "attack", "B").roll(A=1).finish()
    assert (drill["B"].status, drill.outcome) == ("boarded", (1, "survive"))


def test_G3_a_side_that_cannot_meet_its_goal_or_has_no_ship_has_lost():
    assert verdict(("survive", "!conceded fighting"), ("board", "fighting")) == (1, "outlast")
    assert verdict(("reach", "!escaped fighting"), ("board", "fighting")) == (1, "outlast")
    assert verdict(("reach", "fighting"), ("board", "taken_out")) == (0, "outlast")
    assert verdict(("reach", "taken_out"), ("defeat", "fighting"), ("defeat", "fighting")) is None


def test_G3_a_boarder_that_leaves_nothing_to_board_has_not_won():
    assert verdict(("board", "fighting"), ("defeat", "taken_out taken_out")) == (None, "draw")
    assert verdict(("board", "fighting"), ("reach", "taken_out")) == (None, "draw")
    assert verdict(("board", "fighting"), ("defeat", "taken_out conceded")) == (0, "outlast")


def test_G3_winning_or_losing_together_is_a_draw():
    assert verdict(("escape", "escaped"), ("escape", "escaped")) == (None, "draw")
    assert verdict(("board", "taken_out"), ("board", "taken_out")) == (None, "draw")


@pytest.mark.parametrize("goal", ["defeat", "escape", "reach", "board", "survive"])
def test_G3_nobody_wins_when_the_last_ships_die_together(goal):
    assert verdict((goal, "taken_out"), ("defeat", "taken_out")) == (None, "draw")


@pytest.mark.parametrize("goal", ["defeat", "reach", "board"])
def test_G3_nobody_wins_when_everybody_breaks_off(goal):
    assert verdict((goal, "escaped taken_out"), ("defeat", "escaped")) == (None, "draw")


def test_G3_a_side_that_has_left_wins_only_if_it_got_away_from_a_beaten_enemy():
    assert verdict(("defeat", "escaped"), ("defeat", "taken_out")) == (0, "defeat")
    assert verdict(("defeat", "escaped"), ("reach", "!taken_out fighting")) == (0, "outlast")
    assert verdict(("defeat", "taken_out"), ("reach", "!taken_out fighting")) == (None, "draw")


def test_G2_ships_that_get_away_have_survived():
    raiders = ("defeat", "fighting")
    assert verdict(("survive", "escaped"), raiders) == (0, "survive")
    assert verdict(("survive", "!escaped taken_out"), raiders) == (0, "survive")
    assert verdict(("survive", "!escaped !fighting"), raiders) is None


def test_G3_only_a_fight_with_a_limit_is_drawn_at_it():
    drill = Drill(ship("A", 5), ship("B", 5), limit=6).finish()
    assert (drill.outcome, drill.battle.exchange) == ((None, "limit"), 6)
    assert Drill(ship("A", 5), ship("B", 5)).until("position", exchange=40).outcome is None


def test_G3_the_gm_may_play_on_past_a_result():
    drill = Drill(ship("A", 5), ship("B", 5), goals=[{"survive": 1}]).finish().command(PlayOn())
    assert drill.until("position", exchange=3).outcome is None
    assert drill.command(EndFight(winner=1)).outcome == (1, "called")


def test_G3_with_no_enemy_left_playing_on_lasts_through_the_next_exchange():
    drill = Drill(ship("A", 5), ship("B", 5)).command(Concede(ship=2)).command(PlayOn())
    assert drill.outcome is None
    assert (drill.finish().outcome, drill.battle.completed) == ((0, "defeat"), 2)


def test_G3_playing_on_stops_at_the_limit_and_the_result_stands():
    drill = Drill(ship("A", 5), ship("B", 5)).command(EndFight(winner=1)).command(PlayOn())
    assert (drill.finish().outcome, drill.battle.completed) == ((1, "called"), 31)


def test_G3_playing_on_can_give_a_new_winner_but_never_turns_a_win_into_a_draw():
    def won():
        return Drill(ship("A", 1), ship("B", 1), goals=[{"survive": 1}]).finish().command(PlayOn())

    assert won().command(Concede(ship=1)).finish().outcome == (1, "defeat")
    assert won().command(Concede(ship=1)).command(Concede(ship=2)).outcome == (0, "survive")


def test_G4_a_crews_pilot_defends_and_a_ship_without_crew_acts_as_one():
    crew = [
        {"name": "Pia", "station": "pilot", "skills": {"Drive": 2}, "fate": 0},
        {"name": "Gus", "skills": {"Pilot": 4, "Lore": 3}, "fate": 0},
    ]
    drill = Drill(ship("A", 5, weapons=[BEAM], skills={"Gunnery": 3}), ship("B", 5, crew=crew))
    assert drill.act("A", "attack").totals() == [3, 2]
    assert drill.roll(A=-2).act("B", "pass").choose("overcome", skill="Lore").totals() == [3]


def test_G5_the_gm_changes_numbers_and_moves_ships_and_the_log_says_so():
    drill = Drill(ship("A", 1, weapons=[BEAM]), ship("B", 5)).until("action", "A")
    assert not drill.choices("attack")
    drill.command(Edit(ship=2, path=("zone",), value=3))
    drill.command(Edit(ship=1, path=("crew", 0, "fate"), value=4))
    assert (len(drill.choices("attack")), drill["A"].crew[0].fate) == (1, 4)
    assert drill.log()[-2:] == [
        "The GM changes B's zone from 5 to 3.",
        "The GM changes A's fate points from 0 to 4.",
    ]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("side",), 1), (("armor",), -1), (("armor",), "x"), (("name",), ""),
        (("crew", 3, "fate"), 1),
        (("zone",), 0), (("stress", "x"), True), ((), 1), (("crew",), ()),
        (("weapons",), ()),
        (("aspects", 0, "crew"), 5), (("aspects", 0, "free"), (7,)), (("stress", -1), True),
    ],
)  # fmt: skip
def test_G5_an_edit_that_makes_no_sense_is_refused(path, value):
    drill = Drill(ship("A", 1, aspects=["Old"], weapons=[BEAM]), ship("B", 5))
    with pytest.raises(Illegal):
        drill.command(Edit(ship=1, path=path, value=value))


def test_G5_the_gm_adds_and_removes_ships():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5)).act("A", "attack").roll(A=2)
    drill.command(Reinforce(ship=2, name="C")).command(Remove(ship=2))
    assert (drill.outcome, drill.marked("C"), drill.sees(0)) == (None, [], ["A", "B", "C"])
    assert drill.until("action", "C").command(Remove(ship=3)).outcome == (0, "defeat")


def test_G5_the_gm_sets_a_result_aside():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5)).act("A", "attack")
    assert drill.command(Overrule(shifts=2)).roll(A=-4).marked("B") == [2]


def test_G5_the_gm_overrules_a_roll_for_position():
    drill = Drill(ship("A", 5, aspects=["Quick"], fate=1), ship("B", 5))
    drill.command(SetTotal(ship=1, total=-1)).roll(B=0)
    assert drill.asking == ("move", "B")  # A is not asked to invoke, and B has the initiative.
    assert drill.log()[-1] == "Rolls for position: A Poor (−1), B Mediocre (+0)."
    offers = presentation.lines(drill.events, drill.battle, GM)[-1].rewinds
    assert [one.label for one in offers] == ["Overrule the total of A", "Overrule the total of B"]


def test_G5_the_gm_overrules_an_evade_and_a_roll_to_run_silent():
    drill = Drill(ship("A", 5), ship("B", 5), options={"phased": True}).act("A", "evade")
    assert total(drill.command(SetTotal(ship=1, total=6))["A"].evade) == 6
    drill = Drill(ship("A", 2), ship("B", 6)).act("A", "rig_silent")
    assert drill.command(SetTotal(ship=1, total=5)).roll(B=4).sees(1) == ["B"]


def test_G5_the_gm_calls_for_a_roll_and_play_resumes():
    drill = Drill(ship("A", 5, skills={"Lore": 3}), ship("B", 5)).until("action", "B")
    drill.command(CallForRoll(ship=1, skill="lore", difficulty=4)).roll(A=2)
    assert drill.log(0)[-1] == "A rolls Lore, and succeeds. Superb (+5) against Great (+4)."
    assert drill.asking == ("action", "B")


def test_G5_the_gm_adds_and_removes_aspects():
    drill = Drill(ship("A", 5), ship("B", 5)).command(AddAspect(ship=1, name="On Fire"))
    assert drill.free("A") == {"On Fire": 0}
    assert drill.command(RemoveAspect(ship=1, name="On Fire")).free("A") == {}
