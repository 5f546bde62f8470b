"""Fixed things, parts, squadrons and hangars (F18 to F21), in both Fate systems."""

import pytest

from farway.engine import Illegal, view
from farway.engine.story_gm import BringIn, ChangeSide
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.gm import Overrule
from tests.scenes.stage import BEAM, LEVELS, Stage, both, fought
from tests.vectors import drill as vectors
from tests.zones.drill import MISSILE, TRACTOR, Drill, ship

FIRST = {"Notice": 4}


def hit(drill, who, target, shifts):
    """Fire the first weapon, for exactly so many shifts, and keep them all."""
    drill.act(who, "attack", target).command(Overrule(shifts=shifts)).roll()
    if drill.encounter.pending and drill.asking[0] == "style":
        drill.choose("keep_shift")
    return drill


def acts(drill, who):
    return {choice.act for choice in drill.until("action", who).ask.choices}


def asked_of(drill, name, exchanges=2):
    topics = set()
    while drill.battle.exchange <= exchanges:
        topics |= {drill.asking[0]} if drill.asking[1] == name else set()
        drill.idle()
    return topics


@both
def test_F18_a_fixed_ship_does_not_roll_for_position_move_or_give_a_pilots_order(stage):
    fort = stage.ship("Fort", 5, fixed=True, weapons=[BEAM], skills={"Pilot": 3, "Shoot": 2})
    drill = stage.drill(stage.ship("Raider", 5, weapons=[BEAM]), fort)
    assert asked_of(drill, "Fort") == {"action"}
    assert "attack" in acts(drill, "Fort")
    assert not acts(drill, "Fort") & {
        "jink",
        "line_up",
        "full_defense",
        "rig_silent",
        "power_drive",
        "outmaneuver",
        "ram",
    }


def test_F18_it_cannot_be_shoved_or_grappled_but_can_be_boarded():
    raider = ship("Raider", 5, weapons=[TRACTOR], skills={"Fight": 3, **FIRST})
    drill = Drill(raider, ship("Fort", 5, fixed=True), goals=["board"])
    assert not drill.until("move", "Raider").choices("shove")
    assert not drill.until("action", "Raider").choices("attack")
    assert drill.choose("cross", "Fort").roll().outcome == (0, "board")


def test_F18_its_defense_and_cover_are_the_difficulty_and_it_rolls_no_dice():
    fort = ship("Fort", 6, fixed=True, defense=3, skills={"Pilot": 6})
    cloud = [{"name": "Cloud", "zone": 6, "cover": 2}]
    drill = Drill(ship("Raider", 5, weapons=[BEAM], skills=FIRST), fort, places=cloud)
    drill.act("Raider", "attack")
    assert (drill.parts(1), len(drill.encounter.pending)) == ({"Defense": 3, "Cover": 2}, 1)


@pytest.mark.parametrize(("system", "reach"), [("zones", 0), ("vectors", "close")])
def test_F18_hit_from_is_the_farthest_that_it_can_be_attacked_from(system, reach):
    stage = Stage(system)
    raider = stage.ship("Raider", 4, weapons=[BEAM, MISSILE], skills=FIRST)
    drill = stage.drill(raider, stage.ship("Vent", 6, fixed=True, hit_from=reach))
    assert not acts(drill, "Raider") & {"attack", "launch"}
    assert "It can be hit only from" in repr(drill.screen().prompts[0].barred)
    stage.move(drill, "Raider", 6)
    assert "attack" in acts(drill, "Raider")


def test_F18_on_a_diagram_it_stands_on_a_planets_rim_whatever_the_gravity():
    planet = {"name": "World", "position": (0, 0), "radius": 3, "solid": True, "gravity": 1}
    drill = vectors.Drill(
        vectors.ship("Bunker", (3, 0), fixed=True), vectors.ship("Far", (25, 0)), places=[planet]
    )
    bunker = drill.fly().fly().until("burn")["Bunker"]
    assert (bunker.position, bunker.velocity, bunker.status) == ((3, 0), (0, 0), "fighting")


def flagship(stage, *parts, **keys):
    raider = stage.ship("Raider", 5, weapons=[BEAM], skills=FIRST)
    return stage.drill(
        raider,
        [
            stage.ship("Ark", 5, **keys),
            *[stage.ship(part_of="Ark", **{"stress": 1, **part}) for part in parts],
        ],
    )


@both
def test_F19_a_part_is_where_its_host_is_is_detected_with_it_and_is_out_with_it(stage):
    drill = flagship(stage, {"name": "Turret", "weapons": [BEAM], "size": -3})
    stage.move(drill, "Ark", 9)
    assert stage.bands(drill.battle, "Turret", "Ark") == 0
    assert drill["Turret"].seen_by == drill["Ark"].seen_by == 0b11
    with pytest.raises(Illegal, match="concedes only with Ark"):
        drill.command(Concede(ship=drill["Turret"].id))
    drill.command(Concede(ship=drill["Ark"].id))
    assert (drill["Turret"].status, drill.outcome) == ("conceded", (0, "defeat"))


@both
@pytest.mark.parametrize(("vital", "host"), [(True, "taken_out"), (False, "fighting")])
def test_F19_a_vital_part_takes_its_host_with_it(stage, vital, host):
    drill = hit(flagship(stage, {"name": "Core", "vital": vital}), "Raider", "Core", 2)
    assert (drill["Core"].status, drill["Ark"].status) == ("taken_out", host)


@both
def test_F19_what_a_part_grants_goes_to_the_host_and_other_parts_while_it_stands(stage):
    shield = {"name": "Shield", "grants": [{"moves": "armor", "by": 4}]}
    drill = flagship(stage, shield, {"name": "Turret"})

    def armor(target):
        stakes = drill.act("Raider", "attack", target).battle.contest.stakes
        drill.command(Overrule(shifts=-1)).roll()
        return [(part.label, part.value) for part in stakes.armor]

    assert (armor("Ark"), armor("Turret"), armor("Shield")) == (
        [("Shield", 4)],
        [("Shield", 4)],
        [],
    )
    hit(drill, "Raider", "Shield", 2)
    assert armor("Ark") == []


@both
def test_F19_a_part_with_no_named_crew_only_fires(stage):
    drill = flagship(stage, {"name": "Turret", "weapons": [BEAM]}, {"name": "Vent"})
    assert acts(drill, "Turret") - {"pass", "all_pass"} == {"attack", "called_shot"}
    assert asked_of(drill, "Vent") == set()


@both
def test_F19_parts_follow_a_rename_and_a_change_of_sides(stage):
    drill = flagship(stage, {"name": "Turret"})
    stage.rename(drill, "Ark", "Barque")
    with pytest.raises(Illegal, match="Turret goes with Barque"):
        drill.command(ChangeSide(ship=drill["Turret"].id, side=0))
    drill.until("action").command(ChangeSide(ship=drill["Barque"].id, side=0))
    assert (drill["Turret"].part_of, drill["Turret"].side) == ("Barque", 0)


@both
@pytest.mark.parametrize("level", LEVELS)
def test_F19_a_captain_breaks_the_shield_and_then_hits_the_weak_point(stage, level):
    fort = [
        stage.ship("Fort", 6, fixed=True, armor=20),
        stage.ship("Shield", part_of="Fort", stress=1, grants=[{"moves": "armor", "by": 15}]),
        stage.ship(
            "Vent",
            part_of="Fort",
            stress=1,
            vital=True,
            hit_from=0 if stage.system == "zones" else "close",
        ),
    ]
    wing = stage.ship("Wing", 4, weapons=[BEAM | {"rating": 2}], skills={"Shoot": 4, "Pilot": 3})
    assert (
        fought(stage.battle(wing, fort, goals=[{"destroy": "Fort"}]), level).outcome.ending
        == "destroy"
    )


@both
@pytest.mark.parametrize(("craft", "bonus"), [(2, 1), (3, 1), (4, 2), (7, 2), (8, 3), (24, 4)])
def test_F20_a_squadron_gains_attack_and_weapon_at_each_doubling(stage, craft, bonus):
    wing = stage.ship("Wing", 5, squadron=craft, weapons=[BEAM], skills=FIRST)
    drill = stage.drill(wing, stage.ship("Foe", 5)).act("Wing", "attack")
    assert drill.parts()["Numbers"] == bonus
    assert [part.value for part in drill.battle.contest.stakes.weapon] == [bonus]


@pytest.mark.parametrize(("shifts", "armor", "harm"), [(1, 3, 0), (1, 1, 4), (2, 0, 7)])
def test_F20_what_gets_through_armor_is_doubled_by_at_most_one_for_each_other_craft(
    shifts, armor, harm
):
    wing = ship("Wing", 5, squadron=4, weapons=[BEAM], skills=FIRST)
    drill = Drill(wing, ship("Foe", 5, armor=armor, stress=20), options={"stress": "condensed"})
    assert len(hit(drill, "Wing", "Foe", shifts).marked("Foe")) == harm


@pytest.mark.parametrize(
    ("kind", "size", "wingmen"),
    [("beam", 1, 3), ("beam", 2, 0), ("missile", 2, 0), ("torpedo", 2, 3)],
)
def test_F20_only_torpedoes_are_doubled_against_a_ship_two_sizes_larger(kind, size, wingmen):
    wing = ship("Wing", 5, squadron=4, weapons=[{"name": "Gun", "kind": kind}], skills=FIRST)
    drill = Drill(wing, ship("Foe", 5, size=size))
    drill.act("Wing", "attack" if kind == "beam" else "launch")
    assert drill.battle.contest.stakes.wingmen == wingmen


@both
@pytest.mark.parametrize(
    ("boxes", "harm", "craft", "marked"),
    [(2, 1, 4, [1]), (2, 3, 4, [1]), (2, 4, 3, []), (2, 13, 2, [1]), (0, 4, 2, [])],
)
def test_F20_each_box_absorbs_three_and_the_rest_passes_to_the_next_craft(
    stage, boxes, harm, craft, marked
):
    wing = stage.ship("Wing", 5, squadron=4, stress=boxes, consequences=["mild"])
    drill = hit(
        stage.drill(stage.ship("Gun", 5, weapons=[BEAM], skills=FIRST), wing), "Gun", "Wing", harm
    )
    assert (drill["Wing"].craft, drill.marked("Wing"), drill["Wing"].harm_taken()) == (
        craft,
        marked,
        (),
    )
    assert drill.asking[0] != "absorb"


def test_F20_it_is_out_with_its_last_craft_and_ammo_counts_salvos():
    wing = ship("Wing", 5, squadron=2, stress=1, weapons=[MISSILE], skills=FIRST)
    drill = (
        Drill(wing, ship("Gun", 5, weapons=[BEAM], skills={"Pilot": 8}))
        .act("Wing", "launch")
        .roll()
    )
    assert drill["Wing"].weapons[0].ammo == 1
    assert hit(drill, "Gun", "Wing", 4).outcome == (1, "defeat")


@pytest.mark.parametrize(
    ("keys", "marked"),
    [
        ({}, [4]),
        ({"vip": True}, []),
        ({"consequences": ["mild", "moderate"]}, []),
        ({"zone": 8}, []),
    ],
)
def test_F20_what_is_left_of_a_squadrons_hit_passes_to_a_nameless_ship_near_by(keys, marked):
    wing = ship("Wing", 5, squadron=4, weapons=[BEAM], skills=FIRST)
    drill = Drill(wing, [ship("One", 5, stress=2), ship("Two", 5) | keys])
    # 2 shifts, Weapon 2 and 3 for the other craft are 7, of which it takes 3 to put the first out.
    hit(drill, "Wing", "One", 2)
    assert (drill["One"].status, drill.marked("Two")) == ("taken_out", marked)


@both
@pytest.mark.parametrize("fixed", [True, False])
def test_F18_a_fixed_thing_has_no_flying_for_a_bluff_to_spoil(stage, fixed):
    captain = stage.ship("Ship", 5, skills=FIRST)
    drill = stage.drill(captain, stage.ship("Fort", 6, fixed=fixed)).until("action", "Ship")
    assert bool(drill.choices("bluff")) != fixed


@pytest.mark.parametrize(("dice", "fatal"), [(3, False), (4, True)])
def test_F20_a_squadron_is_warned_of_a_hit_that_would_destroy_its_last_craft(dice, fatal):
    wing = ship("Wing", 5, squadron=2, stress=1, fate=1, aspects=["Nimble"])
    drill = Drill(ship("Gun", 5, weapons=[BEAM], skills=FIRST), wing)
    drill.act("Gun", "attack").roll(Gun=dice, Wing=0)
    assert drill.asking == ("invoke", "Wing")
    assert ("A fatal hit" in repr(drill.screen(1))) == fatal


def test_F20_training_gives_a_squadron_a_point_at_each_doubling():
    wing = {"name": "Wing", "hull": "Fighter", "training": "veteran", "squadron": 8, "zone": 5}
    assert Drill(wing, ship("Foe", 7))["Wing"].crew[0].fate == 2 + 3


def carrier(stage, *craft, **keys):
    fleet = [stage.ship("Ark", 5, skills=FIRST, actions=2, **keys)]
    fleet += [stage.ship(aboard="Ark", **each) for each in craft]
    return stage.drill(fleet, stage.ship("Foe", 6))


@both
def test_F21_only_its_side_knows_of_a_craft_until_it_launches_where_the_carrier_is(stage):
    drill = carrier(stage, {"name": "Wing"})
    assert "Wing" not in repr((view(drill.encounter, 1), drill.screen(1)))
    stage.move(drill, "Ark", 6)
    drill.act("Ark", "launch_craft", "Wing")
    assert (drill["Wing"].status, stage.bands(drill.battle, "Wing", "Ark")) == ("fighting", 0)
    assert drill.log(1)[-1] == "Ark launches Wing."
    assert drill.until("action", "Wing").battle.exchange == 2


def test_F21_on_a_diagram_it_has_the_carriers_velocity():
    drill = carrier(Stage("vectors"), {"name": "Wing"}, velocity=(0, 2)).act("Ark", "launch_craft")
    assert (drill["Wing"].position, drill["Wing"].velocity) == ((25, 2), (0, 2))


@both
def test_F21_a_carrier_launches_one_an_exchange_by_its_own_order_or_the_crafts(stage):
    drill = carrier(stage, {"name": "Red"}, {"name": "Blue"}).act("Ark", "launch_craft", "Red")
    assert "launch_craft" not in acts(drill, "Ark") | acts(drill, "Blue")
    drill.until("action", "Blue", exchange=2).choose("launch_craft")
    assert drill["Blue"].in_play


@both
def test_F21_a_pilot_who_is_still_aboard_can_make_ready_but_not_fight(stage):
    drill = carrier(stage, {"name": "Wing", "weapons": [BEAM], "arrives": 3})
    assert acts(drill, "Wing") - {"pass"} == {"advantage"}
    assert drill.until("action", "Foe", exchange=2)["Wing"].is_aboard
    assert drill.until("action", "Foe", exchange=3)["Wing"].in_play


@both
def test_F21_a_craft_lands_beside_its_carrier_and_is_refilled_after_a_whole_exchange(stage):
    drill = carrier(
        stage, {"name": "Wing", "weapons": [MISSILE | {"ammo": 0, "magazine": 2}], "arrives": "cue"}
    )
    drill.command(BringIn(ship=drill["Wing"].id))
    stage.move(drill, "Wing", 4)
    assert "land" not in acts(drill, "Wing")
    stage.move(drill, "Wing", 5)
    drill.act("Wing", "land")
    assert "Wing" not in drill.sees(1)
    assert drill.until("action", "Foe", exchange=2)["Wing"].weapons[0].ammo == 0
    assert drill.until("action", "Foe", exchange=3)["Wing"].weapons[0].ammo == 2


@both
def test_F21_what_is_aboard_shares_the_carriers_fate(stage):
    drill = carrier(stage, {"name": "Wing"})
    drill.command(Concede(ship=drill["Ark"].id))
    assert (drill["Wing"].status, drill.outcome) == ("conceded", (1, "defeat"))
    assert not any("Wing" in line for line in drill.log(1))


@both
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_F21_a_captain_launches_fires_its_last_salvo_and_lands_for_more(stage, level):
    bomber = stage.ship(
        "Wing", aboard="Ark", weapons=[MISSILE | {"ammo": 1, "rating": 2}], skills={"Shoot": 5}
    )
    battle = stage.battle(
        [stage.ship("Ark", 4, fixed=True), bomber],
        stage.ship("Fort", 7, fixed=True, stress=20, nerve="fanatic"),
    )
    acted = [getattr(event, "act", "") for event in fought(battle, level, limit=14).events]
    assert {"land", "restocked"} <= set(acted)
