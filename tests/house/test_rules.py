"""A table's own game: tracks, house orders, costs, what weapons do and ship skills (F22 to F26)."""

import pytest

from farway.captains import captain_for
from farway.engine import Edit, Illegal, view
from farway.systems.fate.presentation.orders import what_it_does
from farway.systems.fate.rules.commands import TickStunt
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.order import Order, OrderEffect
from tests.scenes.stage import BEAM, Stage, both
from tests.scenes.test_pieces import FIRST, acts, hit
from tests.zones.drill import MISSILE, Drill, ship

TRACKS = {
    "Shields": {"boxes": 4, "absorbs": True, "regains": 1, "look": "shield"},
    "Heat": {"boxes": 4, "overflow": True, "clears": "underway"},
    "Power": {"boxes": 2},
}
VENT = {
    "name": "Vent heat",
    "skill": "Engineering",
    "clears": {"Heat": 2},
    "effects": [{"moves": "defend", "by": -1}],
}
HACK = {
    "name": "Hack", "skill": "Computers", "target": "enemy", "against": "Engineering", "range": 1,
    "effects": [{"moves": "armor", "by": "-edge"}], "marks": {"Power": 1}, "says": "hacks {target}",
}  # fmt: skip


def duel(stage=None, gun=(), ours=(), theirs=(), orders=(VENT, HACK), **options):
    stage = stage or Stage("zones")
    first = stage.ship("A", 5, **{"weapons": [BEAM | dict(gun)], "skills": FIRST, **dict(ours)})
    house = {"tracks": TRACKS, "orders": list(orders), **options}
    return stage.drill(first, stage.ship("B", 5, **dict(theirs)), options=house)


def marks(drill, name):
    return {track.name: track.marked for track in drill[name].tracks if track.marked}


def button(drill, label):
    return next(
        way for way in drill.screen().prompts[0].options if label in (way.label, *way.menu[:1])
    )


@both
@pytest.mark.parametrize(("shifts", "shields", "stress"), [(2, 1, []), (5, 4, []), (7, 4, [2])])
def test_F22_a_track_absorbs_after_armor_and_before_stress_with_no_question(
    stage, shifts, shields, stress
):
    drill = hit(duel(stage, theirs={"armor": 1}), "A", "B", shifts)
    assert (marks(drill, "B"), drill.marked("B")) == ({"Shields": shields}, stress)


def test_F22_it_regains_as_each_exchange_ends_and_its_failing_is_drawn_and_told():
    drill = hit(duel(), "A", "B", 4)
    assert drill.log()[-1] == "B takes 4 on its Shields, and has no Shields left."
    assert marks(drill.until("move", exchange=3), "B") == {"Shields": 2}


def test_F22_a_ship_may_have_more_boxes_or_none_and_a_part_has_only_its_own():
    fleet = [
        ship("B", 5, tracks={"shields": 6, "Heat": 0}),
        ship("Gun", None, part_of="B", tracks={"Heat": 1}),
    ]
    drill = Drill(ship("A", 5), fleet, options={"tracks": TRACKS})
    boxes = [{track.name: track.boxes for track in drill[name].tracks} for name in ("B", "Gun")]
    assert boxes == [{"Shields": 6, "Power": 2}, {"Heat": 1}]


@both
def test_F22_overflow_is_a_hit_that_shields_and_armor_do_not_stop(stage):
    drill = duel(stage, {"costs": {"Heat": 3}}, {"marked": {"Heat": 3}, "armor": 5}).until(
        "action", "A"
    )
    assert "Costs 3 Heat, which overflows: a hit of 2" in button(drill, "Beam").detail
    hit(drill, "A", "B", -1)
    assert (marks(drill, "A"), drill.marked("A")) == ({"Heat": 4}, [2])


@pytest.mark.parametrize("first", ["attack", "cycle"])
def test_F22_whoever_gives_the_order_that_overflows_is_warned_whichever_is_carried_out_first(first):
    cycle = {
        "name": "Cycle",
        "skill": "Engineering",
        "costs": {"Heat": 2},
        "clears": {"Shields": 2},
    }
    crew = [
        {"name": name, "skills": {"Shoot": 2, "Engineering": 2, "Notice": 4}}
        for name in ("Al", "Bo")
    ]
    gunship = ship("A", 5, crew=crew, weapons=[BEAM | {"costs": {"Heat": 2}}])
    gunship["marked"] = {"Heat": 1, "Shields": 2}
    drill = Drill(gunship, ship("B", 5), options={"tracks": TRACKS, "orders": [cycle]})
    second = "Cycle" if first == "attack" else "Beam"
    assert not button(drill.until("action", "A"), second).grave
    warned = button(drill.choose(first), second)
    assert (warned.grave, warned.detail.endswith("overflows: a hit of 1")) == (True, True)


def test_F23_the_log_gives_the_level_that_an_order_leaves_its_own_track_at():
    drill = duel(ours={"marked": {"Heat": 1}}).act("A", "vent_heat").roll(A=4)
    assert drill.log()[-1] == "A now has Heat at 0 of 4."


def test_F22_the_gm_marks_a_track_and_range_hides_its_marks_on_a_diagram():
    stage = Stage("vectors")
    drill = duel(stage)
    drill.command(Edit(ship=drill["B"].id, path=("tracks", 1, "marked"), value=9))
    assert [track.marked for track in drill.seen(0, "B").tracks] == [0, 4, 0]
    stage.move(drill, "B", 9)
    assert [track.marked for track in drill.seen(0, "B").tracks] == [0, 0, 0]


@both
@pytest.mark.parametrize(("dice", "heat", "dodge"), [(1, 3, 0), (2, 1, -1)])
def test_F23_a_tie_or_better_does_all_that_an_order_says(stage, dice, heat, dodge):
    drill = duel(stage, ours={"marked": {"Heat": 3}}, theirs={"weapons": [BEAM]})
    drill.act("A", "vent_heat").roll(A=dice)
    assert marks(drill, "A") == {"Heat": heat}
    assert sum(drill.act("B", "attack").parts(1).values()) == dodge
    assert not drill.until("action", "A")["A"].effects


def test_F22_a_gauge_reads_as_what_is_left_unless_it_overflows():
    hack = HACK | {"marks": {"Power": 2, "Heat": 1}}
    drill = duel(ours={"skills": FIRST | {"Computers": 9}}, orders=[hack])
    drill.until("action", "A").choose("hack").roll(A=0)
    assert drill.log()[-1] == "B is left with Heat at 1 of 4 and Power at 0 of 2."
    rows = drill.screen().cards[1].hull.tracks
    assert [row.name for row in rows if row.drains] == ["Shields", "Power"]


@both
def test_F23_an_order_at_an_enemy_has_its_range_difficulty_words_and_edge(stage):
    drill = duel(
        stage,
        ours={"skills": FIRST | {"Computers": 3}},
        theirs={"skills": {"Engineering": 1}, "armor": 2},
    )
    stage.move(drill, "B", 7)
    assert "hack" not in acts(drill, "A")
    stage.move(drill, "B", 5)
    # Good against Average needs -2 on the dice, which 76 throws of 81 reach.
    assert button(drill, "Hack").chance == pytest.approx(76 / 81)
    drill.choose("hack").roll(A=1)
    rolled, left = drill.log()[-2:]
    assert rolled.startswith("A hacks B: marks 1 of its Power, and −2 to its Armor.")
    assert left == "B is left with Power at 1 of 2."
    assert ([effect.part.value for effect in drill["B"].effects], marks(drill, "B")) == (
        [-2],
        {"Power": 1},
    )


def test_F23_an_order_with_a_built_in_name_changes_or_removes_it():
    orders = [
        {"name": "brace", "remove": True},
        {"name": "Called shot", "remove": True},
        {"name": "Jink", "against": 4},
    ]
    assert {"brace", "called_shot", "jink"} <= acts(duel(), "A")
    drill = duel(orders=orders)
    assert acts(drill, "A") & {"brace", "called_shot", "jink"} == {"jink"}
    assert [part.value for part in drill.choose("jink").battle.contest.difficulty] == [4]


@both
def test_F24_a_cost_is_paid_whether_or_not_it_works_and_what_cannot_be_paid_is_not_offered(stage):
    drill = duel(stage, {"costs": {"Power": 2}}, orders=[{"name": "Jink", "costs": {"Power": 1}}])
    assert marks(hit(drill, "A", "B", -1), "A") == {"Power": 2}
    assert not acts(drill, "A") & {"attack", "jink"}
    assert (button(drill, "Jink").answer, button(drill, "Jink").detail) == (
        None,
        "Not enough Power",
    )


def test_F24_uses_run_out_and_a_fate_point_can_be_a_cost():
    drill = duel(gun={"uses": 2}, ours={"fate": 1}, orders=[{"name": "Jink", "costs": {"fate": 1}}])
    hit(hit(drill, "A", "B", -1), "A", "B", -1)
    assert "attack" not in acts(drill, "A")
    assert drill.choose("jink")["A"].crew[0].fate == 0
    assert "jink" not in acts(drill, "A")


def test_F24_two_of_a_crew_cannot_spend_the_same_power():
    crew = [
        {"name": "Guns", "station": "gunner", "skills": FIRST},
        {"name": "Helm", "station": "pilot"},
    ]
    first = ship("A", 5, crew=crew, weapons=[BEAM | {"costs": {"Power": 2}}])
    drill = Drill(
        first,
        ship("B", 5),
        options={"tracks": TRACKS, "orders": [{"name": "Jink", "costs": {"Power": 1}}]},
    )
    drill.orders("A", "attack", "jink").roll()
    assert drill.log()[-1] == "Guns can no longer carry out their order, and chooses again."


def test_F24_a_stunt_with_a_cost_is_a_tick_box_that_is_paid_for_as_the_dice_fall():
    stunt = {
        "name": "Overload",
        "effects": [{"moves": "weapon", "by": 3}],
        "costs": {"Heat": 1},
        "uses": 1,
    }
    drill = duel(ours={"stunts": [stunt]}).act("A", "attack")
    tick = TickStunt(ship=drill["A"].id, stunt="Overload")
    assert drill.command(tick).command(tick).battle.contest.stakes.weapon == ()
    assert marks(drill.command(tick), "A") == {}
    drill.roll()
    assert (marks(drill, "A"), marks(drill, "B")) == ({"Heat": 1}, {"Shields": 3})
    with pytest.raises(Illegal, match="cannot be ticked"):
        drill.act("A", "attack").command(tick)


@both
def test_F24_a_stunts_effects_with_no_cost_always_apply(stage):
    effects = [{"moves": "attack", "by": 1}, {"moves": "weapon", "by": 2}]
    drill = duel(stage, ours={"stunts": [{"name": "Tuned", "effects": effects}]}).act("A", "attack")
    assert (
        drill.parts()["Tuned"],
        [part.value for part in drill.battle.contest.stakes.weapon],
    ) == (1, [2])


@both
@pytest.mark.parametrize(
    ("ignores", "shields", "stress"),
    [([], {"Shields": 3}, []), (["Armour"], {"Shields": 4}, [1]), (["shields"], {}, [3])],
)
def test_F25_a_weapon_ignores_armor_or_a_track(stage, ignores, shields, stress):
    drill = hit(duel(stage, {"ignores": ignores}, theirs={"armor": 2}), "A", "B", 5)
    assert (marks(drill, "B"), drill.marked("B")) == (shields, stress)


@both
def test_F25_a_harmless_hit_only_marks_and_gives_effects_until_the_attackers_next_turn(stage):
    ion = {
        "harmless": True,
        "rating": 5,
        "marks": {"Power": 1},
        "on_hit": [{"moves": "attack", "by": -2}],
    }
    drill = hit(duel(stage, ion, theirs={"weapons": [BEAM]}), "A", "B", 0)
    assert (marks(drill, "B"), drill.marked("B")) == ({"Power": 1}, [])
    assert [marker.note for marker in drill.screen().cards[1].markers] == ["−2 to attacks"]
    assert drill.act("B", "attack").parts()["Beam"] == -2
    assert not drill.until("action", "A")["B"].effects


def test_F25_ordnance_carries_what_it_does():
    drill = duel(gun=MISSILE | {"rating": 2, "ignores": ["Shields"], "marks": {"Heat": 2}})
    drill.act("A", "launch").roll()
    assert (marks(drill, "B"), drill.marked("B")) == ({"Heat": 2}, [2])


@pytest.mark.parametrize(("blast", "craft", "left"), [(False, 6, 5), (True, 6, 3), (True, 2, 0)])
def test_F25_a_blast_strikes_up_to_three_craft_with_the_whole_hit(blast, craft, left):
    wing = {"squadron": craft, "stress": 1, "tracks": {"Shields": 0}}
    assert hit(duel(gun={"blast": blast}, theirs=wing), "A", "B", 3)["B"].craft == left


@pytest.mark.parametrize(("own", "moved"), [(2, 1), (3, 0), (4, -1)])
def test_F26_a_ships_skill_helps_a_worse_character_and_hinders_a_better(own, moved):
    crew = [{"name": "Ada", "skills": {"Gunnery": own} | FIRST}]
    drill = Drill(ship("A", 5, crew=crew, weapons=[BEAM], ship_skills={"Gunnery": 3}), ship("B", 5))
    assert drill.act("A", "attack").totals()[0] == own + moved


def choice_of(drill, level):
    seen = view(drill.until("action", "A").encounter, 0)
    return seen.asks[0].choices[
        captain_for(drill.battle.system, level)(seen, seen.asks[0], None).answer
    ]


@both
@pytest.mark.parametrize("level", ["rookie", "veteran"])
@pytest.mark.parametrize(("heat", "act"), [(0, "attack"), (4, "vent_heat")])
def test_F23_a_captain_vents_before_it_overheats(stage, level, heat, act):
    ours = {"marked": {"Heat": heat}, "skills": FIRST | {"Shoot": 3, "Engineering": 4}, "stress": 1}
    assert choice_of(duel(stage, {"rating": 2, "costs": {"Heat": 2}}, ours), level).act == act


@both
@pytest.mark.parametrize(("shields", "weapon"), [(20, 1), (0, 0)])
def test_F25_a_veteran_picks_the_weapon_that_gets_through(stage, shields, weapon):
    guns = [BEAM | {"rating": 3}, BEAM | {"name": "Lance", "rating": 2, "ignores": ["Shields"]}]
    drill = duel(
        stage,
        ours={"weapons": guns, "skills": FIRST | {"Shoot": 3}},
        theirs={"tracks": {"Shields": shields}, "stress": 3},
    )
    assert choice_of(drill, "veteran").weapon == weapon


@pytest.mark.parametrize(("pilot", "weapon"), [(6, -1), (0, 0)])
def test_F24_a_veteran_saves_a_last_use_for_a_shot_that_is_likely_to_tell(pilot, weapon):
    theirs = {"skills": {"Pilot": pilot}, "tracks": {"Shields": 0}}
    drill = duel(gun={"rating": 3, "uses": 1}, ours={"skills": FIRST | {"Shoot": 3}}, theirs=theirs)
    assert choice_of(drill, "veteran").weapon == weapon


def test_F23_two_effects_on_one_number_are_told_as_their_sum():
    effects = (OrderEffect("weapon", "edge"), OrderEffect("weapon", 1))
    order = Order("Overcharge", "Engineering", effects=effects)
    assert what_it_does(order, FateNumbers(), 2, "our") == "+3 to Weapon for direct fire"
    assert what_it_does(order, FateNumbers(), None, "our") == "+edge +1 to Weapon for direct fire"
