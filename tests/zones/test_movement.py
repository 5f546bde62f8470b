import pytest

from farway.engine import Edit, Illegal
from farway.systems.zones.rules.position import Regroup
from tests.zones.drill import Drill, ship


def choosers(drill):
    found = []
    while drill.until("move").battle.exchange == 1:
        found.append(drill.asking[1])
        drill.idle()
    return found


def test_Z1_the_map_has_ten_bands_unless_told_otherwise():
    drill = Drill(ship("A", 10), ship("B", 9))
    assert drill.screen().board.bands == 10
    with pytest.raises(Illegal, match="bands 1 to 10"):
        drill.command(Edit(ship=1, path=("zone",), value=11))
    assert (
        Drill(ship("A", 8), ship("B", 7), options={"bands": 8}).move("A", 1)["A"].status
        == "escaped"
    )


def test_Z1_a_ship_arrives_on_entering_its_places_band_even_by_a_shove():
    setting = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "zone": 6}]}
    assert Drill(ship("A", 5), ship("B", 3), **setting).move("A", 1).outcome == (0, "reach")
    drill = Drill(ship("A", 5), ship("B", 3), **setting).roll(B=1)
    assert {drill.name(one.target) for one in drill.choices("shove")} == {"A"}
    assert drill.choose("shove", way=1).outcome == (0, "reach")


def wing():
    fleet = [
        ship("A", 5, formation="Wing", skills={"Pilot": 1}),
        ship("B", 5, formation="Wing", skills={"Pilot": 3}),
        ship("C", 4, formation="Wing"),
        ship("D", 5),
    ]
    return Drill(fleet, ship("E", 5, formation="Wing"))


def rollers(drill):
    return sorted(drill.name(ask.piece) for ask in drill.encounter.pending)


def test_Z2_one_roll_for_each_formation_by_its_best_pilot():
    assert rollers(wing()) == ["B", "C", "D", "E"]


def test_Z2_a_tie_for_first_names_the_ships_that_are_in_it():
    last = ship("C", 5, fate=1, aspects=["Quick"])
    drill = (
        Drill([ship("A", 5), ship("B", 4)], last, ask_moot=True).roll(A=3, B=3).until("invoke", "C")
    )
    said = drill.screen(1).roll.verdict
    assert said == "A and B tie for the initiative: skill, then chance, decides"


def test_Z2_ships_may_split_or_join_before_the_roll():
    drill = wing().command(Regroup(ship=2), seat=0)
    assert rollers(drill) == ["A", "B", "C", "D", "E"]
    assert rollers(drill.command(Regroup(ship=4, formation="Wing"), seat=0)) == ["A", "B", "C", "E"]


def test_Z3_the_highest_roll_chooses_first_and_ties_go_to_the_higher_skill():
    fleets = [ship("A", 5, skills={"Pilot": 2}), ship("B", 5, skills={"Pilot": 1})], ship("C", 5)
    assert choosers(Drill(*fleets).roll(A=0, B=1, C=3)) == ["C", "A", "B"]
    printed = Drill(*fleets, options={"shove": "unmoved"})
    assert choosers(printed.roll(A=0, B=1, C=3)) == ["B", "A", "C"]


def test_Z3_those_that_wait_choose_from_the_lowest_roll_up():
    drill = Drill([ship("A", 5), ship("B", 5)], ship("C", 5)).roll(A=3, B=2, C=1)
    drill.choose("wait").choose("wait")
    assert (drill.asking, drill.choices("wait")) == (("move", "C"), [])
    assert not drill.idle().choices("wait")
    assert choosers(drill) == ["B", "A"]


def test_Z3_nobody_is_offered_a_wait_for_a_ship_that_they_cannot_see():
    drill = Drill(ship("A", 1, sensors=1), ship("B", 6)).roll(A=3)
    assert (drill.asking, drill.choices("wait")) == (("move", "A"), [])


@pytest.mark.parametrize(("lot", "order"), [(3, ["A", "B"]), (1, ["B", "A"])])
def test_Z3_a_full_tie_is_settled_by_chance(lot, order):
    assert choosers(Drill(ship("A", 5), ship("B", 5)).roll().answer((lot,)).answer((2,))) == order


def test_Z3_a_formation_moves_together():
    drill = wing().move("B", 1)
    assert [drill[name].zone for name in "ABCD"] == [6, 6, 4, 5]


def test_Z3_a_ship_that_stood_still_can_be_shoved_and_one_that_moved_cannot():
    fleets = ship("A", 5), ship("B", 5)
    assert Drill(*fleets).roll(A=1).choose("hold").choose("shove", way=-1)["A"].zone == 4
    assert not Drill(*fleets).roll(A=1).choose("move").choices("shove")


def test_Z3_a_shoved_ship_keeps_its_choice_then_leaves_its_formation():
    drill = wing().roll(E=4, B=-2, C=2, D=1).choose("shove", "A", way=-1)
    assert not drill.choices("shove", "A")
    drill.move("B", -1).until("action")
    assert [(drill[name].zone, drill[name].formation) for name in "AB"] == [(3, ""), (4, "Wing")]


def test_Z3_a_shove_needs_a_detected_ship_and_stays_on_the_map():
    drill = Drill(ship("A", 8, sensors=1), [ship("Edge", 10), ship("Far", 4)]).roll(A=2, Far=1)
    assert [(drill.name(one.target), one.way) for one in drill.choices("shove")] == [("Edge", -1)]


def test_Z4_outrolled_lets_only_a_later_chooser_shove_moved_or_not():
    drill = Drill(ship("A", 5), ship("B", 5), options={"shove": "outrolled"}).roll(B=1)
    assert not drill.choices("shove")
    assert drill.choose("move", way=1).choose("shove", way=-1)["A"].zone == 5


def test_Z8_leaving_the_map_breaks_off():
    assert Drill(ship("A", 1), ship("B", 2), goals=["escape"]).move("A", -1).outcome == (
        0,
        "escape",
    )


def test_Z8_seven_bands_is_checked_when_all_have_chosen():
    fleets = ship("A", 8), ship("B", 2)
    drill = Drill(*fleets, goals=["escape"]).roll(A=1).choose("move", way=1)
    assert drill.outcome is None
    assert drill.choose("hold").outcome == (0, "escape")
    followed = Drill(*fleets, goals=["escape"]).roll(A=1).choose("move", way=1)
    assert followed.choose("move", way=1).outcome is None


def test_Z8_a_friend_nearby_keeps_a_ship_in_unless_the_whole_side_is_clear():
    def statuses(*zones):
        fleet = [ship(f"A{zone}", zone) for zone in zones]
        drill = Drill(fleet, [ship("B", 1), ship("C", 2)], limit=1).finish()
        return [drill[one["name"]].status for one in fleet]

    assert statuses(10, 3) == ["escaped", "fighting"]
    assert statuses(10, 8) == ["fighting", "fighting"]
    assert statuses(10, 9) == ["escaped", "escaped"]


@pytest.mark.parametrize(("gate", "status"), [(10, "fighting"), (1, "escaped")])
def test_Z8_a_ship_with_a_clear_run_to_its_place_stays(gate, status):
    setting = {"goals": [{"reach": "Gate"}], "places": [{"name": "Gate", "zone": gate}]}
    assert Drill(ship("A", 9), ship("B", 2), limit=1, **setting).finish()["A"].status == status


def buttons(drill):
    options = sorted(drill.screen().prompts[0].options, key=lambda one: one.answer)
    return [(one.label, one.detail) for one in options if not one.menu]


def test_a_split_formations_buttons_say_where_each_ship_goes():
    wing = [ship(name, 1, formation="Wing") for name in "ABC"]
    drill = Drill(wing, ship("X", 4), options={"shove": "unmoved"}).roll(A=2)
    drill.choose("shove", "A", way=1)
    assert buttons(drill) == [
        ("Hold position", "A in band 2. B and C in band 1"),
        ("Move toward band 10", "A to band 3. B and C to band 2"),
        (
            "Move toward band 1: 2 leave the map",
            "A to band 1. B and C off the map, out of the fight",
        ),
    ]
    drill.choose("move", way=-1)
    assert [drill[name].status for name in "ABC"] == ["fighting", "escaped", "escaped"]


def test_a_move_that_would_break_off_says_so():
    drill = Drill(ship("A", 2), ship("B", 8)).roll(B=2).until("move", "A")
    assert buttons(drill)[1:] == [
        ("Move to band 3", "Toward B"),
        ("Move to band 1", "Away from B. A will break off, unless an enemy closes"),
    ]
    assert drill.choose("move", way=-1)["A"].status == "escaped"
