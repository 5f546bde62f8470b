"""Goals that name something, work at a place, closed edges, wants and stand-offs (G12 to G16)."""

import json

import pytest

import farway
from farway.analysis.forecast.trial import Trial
from farway.captains import captain_for
from farway.engine import GM, EndFight, Illegal, Remove, begin, view
from farway.engine.event import Stalled
from farway.engine.story_gm import AddClock, SetGoal, SetWants
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.events import Settled
from tests.scenes.stage import BEAM, LEVELS, Stage, both, fought
from tests.zones.drill import TRACTOR, Drill, ship

any_level = pytest.mark.parametrize("level", LEVELS)
GUN = [BEAM | {"rating": 2}]


@both
def test_G12_destroy_is_met_when_each_named_ship_is_out_whatever_else_is_left(stage):
    foes = [stage.ship("Wasp", 6, count=2), stage.ship("Escort", 6)]
    drill = stage.drill(stage.ship("Lance", 5), foes, goals=[{"destroy": "wasp"}])
    drill.command(Concede(ship=drill["Wasp 1"].id))
    assert drill.outcome is None
    drill.command(Concede(ship=drill["Wasp 2"].id))
    assert drill.outcome == (0, "destroy")
    assert drill.log()[-1] == "Victory for Side 0: they destroyed what they came for."


def test_G12_destroy_is_impossible_once_a_named_ship_has_got_away():
    drill = Drill(
        ship("Lance", 5), [ship("Wasp", 10), ship("Escort", 6)], goals=[{"destroy": "Wasp"}]
    )
    assert drill.move("Wasp", 1).outcome == (1, "outlast")


@pytest.mark.parametrize(("held", "outcome"), [("Prize", (0, "board")), ("Decoy", None)])
def test_G12_a_named_board_is_met_only_by_that_ship(held, outcome):
    raider = ship("Raider", 5, weapons=[TRACTOR], skills={"Shoot": 4, "Notice": 1})
    drill = Drill(raider, [ship("Prize", 5), ship("Decoy", 5)], goals=[{"board": "Prize"}], limit=3)
    drill.act("Raider", "attack", held).finish()
    assert drill[held].status == "boarded"
    assert drill.outcome == (outcome or (None, "limit"))


@both
def test_G12_the_gm_names_a_target_and_it_follows_a_rename(stage):
    drill = stage.drill(stage.ship("Lance", 5), [stage.ship("Wasp", 6), stage.ship("Hive", 6)])
    with pytest.raises(Illegal, match="needs a ship of an enemy"):
        drill.command(SetGoal(side=0, kind="destroy", ship=drill["Lance"].id))
    drill.command(SetGoal(side=0, kind="destroy", ship=drill["Hive"].id))
    stage.rename(drill, "Hive", "Nest")
    assert drill.screen().sides[0].goal == "Destroy Nest"
    assert drill.command(Concede(ship=drill["Nest"].id)).outcome == (0, "destroy")


@both
@pytest.mark.parametrize("spot", ["Wreck", "Hulk"])
def test_G13_any_ship_of_the_side_works_a_clock_but_only_while_it_is_there(stage, spot):
    clock = {"name": "Rescue", "boxes": 2, "skill": "Notice", "at": spot, "side": "Side 0"}
    drill = stage.drill(
        [stage.ship("Near", 5), stage.ship("Far", 4)],
        stage.ship("Hulk", 5),
        places=[stage.place("Wreck", 5)],
        clocks=[clock | {"then": {"win": "Side 0"}}],
    )
    assert not drill.until("action", "Far").choices("work_clock")
    assert not drill.until("action", "Hulk").choices("work_clock")
    # Mediocre and +4 on the dice is 2 over Fair: a success, and one box.
    drill.act("Near", "work_clock").roll(Near=4)
    assert drill.battle.clocks[0].filled == 1
    assert drill.act("Near", "work_clock").roll(Near=2).outcome == (0, "clock")


@both
@any_level
def test_G13_a_captain_goes_to_the_work_that_wins_and_does_it(stage, level):
    clock = {"name": "Survey", "boxes": 2, "skill": "Notice", "at": "Rock", "side": "Side 0"}
    battle = stage.battle(
        stage.ship("Probe", 3, skills={"Notice": 4, "Pilot": 3}),
        stage.ship("Buoy", 7, fixed=True),
        places=[stage.place("Rock", 5)],
        clocks=[clock | {"then": {"win": "Side 0"}}],
    )
    assert fought(battle, level).outcome.ending == "clock"


def test_G13_the_gm_adds_work_at_a_place():
    drill = Drill(ship("Near", 5), ship("Foe", 7), places=[{"name": "Wreck", "zone": 5}])
    with pytest.raises(Illegal, match="no ship or place called"):
        drill.command(AddClock(name="Hack", skill="Notice", at="Nowhere", side=0))
    drill.command(AddClock(name="Hack", skill="notice", at="wreck", side=0))
    assert drill.until("action", "Near").choices("work_clock")
    assert (
        drill.screen().clocks[0].about == "Any ship of Side 0 fills it with Notice while at Wreck."
    )


@both
@pytest.mark.parametrize(("edges", "ending"), [("open", "draw"), ("closed", "limit")])
def test_G14_with_closed_edges_nobody_breaks_off_by_distance(stage, edges, ending):
    drill = stage.drill(stage.ship("A", 1), stage.ship("B", 10), options={"edges": edges}, limit=2)
    assert drill.finish().outcome == (None, ending)


def test_G14_with_closed_edges_no_move_leaves_the_map_but_a_clock_still_does():
    jump = {"name": "Jump", "boxes": 1, "ship": "A", "then": "escape"}
    drill = Drill(
        ship("A", 1), ship("B", 3), goals=["escape"], options={"edges": "closed"}, clocks=[jump]
    )
    assert [choice.way for choice in drill.until("move", "A").choices("move")] == [1]
    assert drill.finish().outcome == (0, "clock")


def shot_at(events, battle, by):
    contests = [event.battle.contest for event in events if isinstance(event, Settled)]
    shots = [c for c in contests if c.stakes and c.actor.ship == battle.called(by).id]
    return [battle.ships[shot.choice.target].name for shot in shots]


@both
@any_level
@pytest.mark.parametrize(("wants", "first"), [({"targets": ["Liner"]}, "Liner"), ({}, "Guard")])
def test_G15_a_captain_attacks_its_target_and_else_what_threatens_it(stage, level, wants, first):
    raider = stage.ship("Raider", 5, weapons=GUN, skills={"Shoot": 3, "Notice": 3}, **wants)
    convoy = [stage.ship("Guard", 5, weapons=GUN), stage.ship("Liner", 5)]
    end = fought(stage.battle(raider, convoy, options={"edges": "closed"}), level, limit=2)
    assert shot_at(end.events, end.battle, "Raider")[:1] == [first]


@both
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_G15_with_no_wants_a_captain_goes_for_the_ship_on_which_the_result_hangs(stage, level):
    raider = stage.ship("Raider", 5, weapons=GUN, skills={"Shoot": 3, "Notice": 3})
    convoy = [stage.ship("Guard", 5, weapons=GUN), stage.ship("Depot", 5, vip=True, fixed=True)]
    battle = stage.battle(
        raider, convoy, goals=["defeat", {"survive": 5}], options={"edges": "closed"}
    )
    end = fought(battle, level, limit=2)
    assert shot_at(end.events, end.battle, "Raider")[:1] == ["Depot"]


def outgunned(stage, nerve, **more):
    weak = stage.ship(
        "Weak", 5, weapons=GUN, stress=2, consequences=["mild", "moderate"], nerve=nerve
    )
    strong = stage.ship("Strong", 5, weapons=[BEAM], skills={"Shoot": 2, "Pilot": 3}, stress=20)
    return stage.battle(weak, strong, **more)


@both
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_G15_a_fanatic_never_leaves_and_a_timid_captain_leaves_once_hurt(stage, level):
    closed = {"options": {"edges": "closed"}}
    for seed in range(4):
        fanatic = fought(outgunned(stage, "fanatic", **closed), level, seed).battle.called("Weak")
        assert fanatic.status in ("taken_out", "fighting")
    timid = [fought(outgunned(stage, "timid", **closed), level, seed) for seed in range(4)]
    left = [end.battle.called("Weak") for end in timid]
    assert any(ship.status == "conceded" and ship.free_slots() for ship in left)


@both
@any_level
def test_G15_a_guard_stays_by_its_post(stage, level):
    guard = stage.ship("Guard", 3, weapons=GUN, guards="Vault")
    lure = stage.ship("Lure", 8, fixed=True, weapons=GUN)
    end = fought(stage.battle(guard, lure, places=[stage.place("Vault", 3)]), level, limit=4)
    # A beam reaches two bands, which is ten units.
    assert stage.bands(end.battle, "Guard", "Vault") <= 2


@both
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_G15_a_ship_that_can_do_no_harm_keeps_out_of_range(stage, level):
    navy = [stage.ship("Tender", 4), stage.ship("Guard", 5, weapons=GUN, stress=20)]
    wolf = stage.ship("Wolf", 6, weapons=GUN, fixed=True, stress=20)
    end = fought(stage.battle(navy, wolf), level, limit=4)
    assert end.battle.called("Tender").in_play
    assert stage.bands(end.battle, "Tender", "Wolf") > 2


@both
def test_G15_the_gm_changes_wants_mid_fight_and_enemies_are_not_told(stage):
    drill = stage.drill(
        stage.ship("Raider", 5), [stage.ship("Ferry", 5, count=2), stage.ship("Tug", 5)]
    )
    with pytest.raises(Illegal, match='no ship called "Barge"'):
        drill.command(SetWants(side=0, targets=("Barge",)))
    drill.command(SetWants(side=0, targets="tug\nferry", nerve="fanatic", guards="Tug"))
    raider = drill["Raider"]
    assert (raider.targets, raider.nerve) == (("Tug", "Ferry 1", "Ferry 2"), "fanatic")
    seen = view(drill.encounter, 1).battle.called("Raider")
    assert (seen.targets, seen.nerve, seen.guards) == ((), "steady", "")
    assert "fanatic" in drill.log()[-1]
    assert "fanatic" not in repr((drill.log(1), drill.screen(1)))


@both
@any_level
def test_G16_a_captain_that_cannot_hurt_the_enemy_leaves(stage, level):
    gnat = stage.ship("Gnat", 5, weapons=GUN, skills={"Pilot": 4})
    fort = stage.ship("Fort", 7, fixed=True, armor=20)
    end = fought(stage.battle(gnat, fort), level)
    assert (end.battle.called("Gnat").status, end.outcome.winner) == ("escaped", 1)


@both
@pytest.mark.parametrize(
    ("weapons", "apart", "why"),
    [([], 0, "harmless"), ([{"kind": "missile", "ammo": 0}], 0, "ammo"), ([BEAM], 5, "outrun")],
)
def test_G16_eight_quiet_exchanges_are_a_standoff_with_its_reason(stage, weapons, apart, why):
    forts = [
        stage.ship(name, 3 + n * apart, fixed=True, weapons=weapons) for n, name in enumerate("AB")
    ]
    end = fought(stage.battle(*forts), "veteran")
    # The first exchange has nothing to be compared with.
    assert (end.outcome.ending, end.outcome.deadlock, end.battle.completed) == ("standoff", why, 9)


def test_G16_a_ship_with_an_empty_tank_is_out_of_fuel_and_a_hidden_one_cannot_be_found():
    stage = Stage("vectors")
    dry = [stage.ship(name, at, weapons=GUN, delta_v=0) for name, at in (("A", 3), ("B", 8))]
    assert fought(stage.battle(*dry), "veteran").outcome.deadlock == "fuel"
    blind = [
        ship(name, at, weapons=GUN, fixed=True, sensors=0) for name, at in (("A", 3), ("B", 4))
    ]
    assert fought(Stage("zones").battle(*blind), "veteran").outcome.deadlock == "lost"


def test_G16_at_the_table_the_gm_is_offered_the_standoff_and_play_goes_on():
    drill = Drill(ship("A", 4), ship("B", 5)).until("move", exchange=9)
    assert "End it: a stand-off" not in [offer.label for offer in drill.screen().offers]
    drill.until("move", exchange=10)
    assert [event.exchanges for event in drill.events if isinstance(event, Stalled)] == [8]
    assert "End it: a stand-off" in [offer.label for offer in drill.screen().offers]
    assert not any("stand-off" in line for line in drill.log(0))
    assert drill.command(EndFight()).log()[-1] == "A draw: a stand-off, as no weapon can hurt."


def test_G16_harm_ends_a_lull():
    drill = Drill(ship("A", 4, weapons=GUN), ship("B", 5)).until("action", "A", exchange=5)
    assert drill.battle.quiet == 3
    drill.choose("attack").roll().until("move", exchange=6)
    assert drill.battle.quiet == 0


def test_G16_after_three_quiet_exchanges_a_veteran_leaves_cover_and_closes():
    lurker = ship("Lurker", 2, weapons=GUN, silent=True, skills={"Pilot": 4})
    fort = ship("Fort", 6, fixed=True, weapons=[BEAM | {"rating": 9}], skills={"Shoot": 4})
    drill = Drill(lurker, fort, places=[{"name": "Veil", "kind": "nebula", "zone": 2}])
    seen = view(drill.until("move", "Lurker", exchange=5).encounter, 0)
    intent = captain_for("zones", "veteran")(seen, seen.asks[0], None)
    assert (seen.asks[0].choices[intent.answer].way, intent.reason) == (
        1,
        "Enough waiting: bring them to battle.",
    )


def test_G16_a_forecast_counts_parts_and_craft_but_not_those_that_wait_for_a_cue():
    fleet = [
        ship("Ark", 5),
        ship("Wing", None, aboard="Ark"),
        ship("Boat", None, aboard="Ark", arrives="cue"),
    ]
    drill = Drill(fleet, ship("Foe", 7))
    trial = Trial.opening(Stage("zones").battle(fleet, ship("Foe", 7)), ["veteran"] * 2)
    assert [ship.name for ship in trial.ships()] == ["Ark", "Wing", "Foe"]
    assert [ship.name for ship in trial.left_out()] == ["Boat"]
    assert drill.command(Remove(ship=drill["Boat"].id), GM)["Boat"].status == "withdrawn"


def test_G16_a_silent_guard_comes_out_from_behind_its_station_in_time_to_fire():
    stage = Stage("vectors")
    lander = stage.module.ship("Lander", (-28, 0), (3, 0), thrust=1)
    guard = stage.module.ship("Guard", (3, 0), silent=True, weapons=["spinal"], skills={"Shoot": 4})
    ring = {"name": "Ring", "kind": "station", "position": (0, 0), "radius": 1.5, "solid": True}
    battle = stage.module.battle(guard, lander, goals=["defeat", {"reach": "Ring"}], places=[ring])
    end = fought(battle, "veteran", limit=4)
    assert shot_at(end.events, end.battle, "Guard")[:1] == ["Lander"]


@both
def test_G15_a_captain_spends_no_missile_on_a_hull_that_it_cannot_scratch(stage):
    raider = stage.ship("Raider", 5, weapons=["missile"], skills={"Shoot": 3}, nerve="fanatic")
    fort = stage.ship("Fort", 5, fixed=True, armor=8)  # Near enough to make out its armor.
    end = fought(stage.battle(raider, fort, goals=[{"destroy": "Fort"}, "defeat"]), "veteran", 0, 2)
    assert end.battle.called("Raider").weapons[0].ammo == 4


def test_G16_fighters_do_not_hang_back_at_a_range_where_they_can_hardly_hit():
    sides = [
        {"name": name, "ships": [{"name": name, "hull": "Fighter", "position": [east, 0]}]}
        for name, east in (("A", 0), ("B", 16))
    ]
    battle = farway.parse(json.dumps({"system": "vectors", "sides": sides}).encode()).battle()
    *_, (end, _) = Trial(begin(battle, limit=5)[0], ("veteran", "veteran")).fight(1)
    assert end.battle.distance(*end.battle.ships.values()) <= 10  # Medium
