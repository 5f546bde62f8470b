"""Goals that name ships, what captains want, and chases that go nowhere."""

from collections import Counter
from random import Random

import pytest

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import GM, Edit, EndFight, Goal, Illegal, Remove, begin, view
from farway.engine.event import Stalled
from farway.engine.story_gm import SetAlliance, SetGoal, SetWants
from farway.presentation import screen
from farway.scenario.faults import ScenarioError
from farway.scenario.sequel import sequel
from farway.systems.chase.rules.commands import Surrender
from farway.systems.chase.rules.events import Fired
from farway.systems.chase.state.ship import Gun, Limits
from tests.chase.build import HUNTER, QUARRY, Table, hunter, quarry
from tests.chase.generate import random_scene

LEVELS = pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
GUN = "weapons: [{damage: 5}]"
SHIELD, HOUND, PUP = 2, 3, 4


def scene(hare="", shield=GUN, hound=GUN, pup=GUN, runners="", escort="", hunters="", rival=False):
    pup = f"{{name: Pup, drive: 15, start: 30, {pup}}}"
    return f"""system: chase
options: {{start: 20}}
sides:
  - {{name: Runners, ships: [{{name: Hare, drive: 15, {hare}}}], {runners}}}
  - {{name: Escort, role: escort, ships: [{{name: Shield, drive: 15, {shield}}}], {escort}}}
  - {{name: Hunters, ships: [{{name: Hound, drive: 15, {hound}}}, {pup * (not rival)}], {hunters}}}
  {f"- {{name: Rivals, ships: [{pup}]}}" * rival}
""".encode()


def table_of(**parts):
    table = Table(quarry(), hunter())
    table.encounter, table.events = begin(farway.parse(scene(**parts)).battle())
    return table


def wreck(table, *ships):
    for ship in ships:
        table.command(Edit(ship=ship, path=("vitality",), value=0))


def played(battle, level, seed=0, limit=100):
    """Give the last encounter, and every event."""
    end, events = begin(battle, limit=limit)
    for end, told in fight(end, [captain_for("chase", level)] * len(battle.sides), seed):  # noqa: B007, B020
        events += told
    return end, events


def first_order(table, side, level):
    seen = view(table.encounter, side)
    return captain_for("chase", level)(seen, seen.asks[0], Random(1))


def shot_at(level, name, **parts):
    """Name the ships at which one fires in the first turn."""
    _, events = played(farway.parse(scene(**parts)).battle(), level, limit=1)
    return {e.target.name for e in events if isinstance(e, Fired) and e.ship.name == name}


def test_G12_to_destroy_an_escort_wins_while_the_quarry_still_runs():
    table = table_of(hunters="goal: {destroy: Shield}")
    wreck(table, SHIELD)
    assert table[QUARRY].in_play
    assert table.result == (2, "destroy")


def test_G12_every_named_ship_must_be_out():
    table = table_of(hare=GUN, runners="goal: {destroy: [Hound, Pup]}")
    wreck(table, HOUND)
    assert table.result is None
    wreck(table, PUP)
    assert table.result == (0, "destroy")


def test_G12_the_goal_is_lost_once_a_named_ship_has_got_away():
    table = table_of(hunters="goal: {destroy: Shield}")
    table.command(Remove(ship=SHIELD))
    assert table.result == (0, "foiled")


def test_C17_a_quarry_that_came_to_destroy_does_not_win_by_getting_away():
    goals = Goal("destroy", targets=("Hound",)), "board"
    table = Table(quarry(drive=99), hunter(range=100), goals=goals)
    table.turn("increase", "close")
    assert table.result == (None, "foiled")


def test_G12_a_wreck_goes_to_the_side_that_named_it_and_not_to_a_nearer_rival():
    table = table_of(hound="start: 90", hunters="goal: {destroy: Hare}", rival=True)
    wreck(table, QUARRY)
    assert table.result == (2, "destroy")


@pytest.mark.parametrize(("kind", "result"), [("board", (1, "contact")), ("destroy", None)])
def test_G12_contact_meets_only_a_goal_to_board(kind, result):
    goals = "escape", Goal(kind, targets=("Hare",))
    table = Table(quarry(), hunter(drive=30, range=5), goals=goals)
    table.turn("increase", "close")
    assert table.result == result


@LEVELS
def test_G12_captains_fire_on_what_they_must_destroy(level):
    assert shot_at(level, "Hound", hunters="goal: {destroy: Shield}") == {"Shield"}
    assert shot_at(level, "Shield", hare=GUN, runners="goal: {destroy: Pup}") == {"Pup"}


@LEVELS
def test_G12_a_faster_quarry_stays_to_destroy_its_hunter(level):
    hare = quarry(drive=30, weapons=(Gun("Lance", 8),))
    table = Table(hare, hunter(range=100), goals=(Goal("destroy", targets=("Hound",)), "board"))
    assert played(table.encounter.battle, level)[0].outcome.winner == 0


def test_G12_the_gm_is_offered_only_the_ships_that_a_goal_can_name():
    table = table_of(rival=True)
    offers = {offer.label: offer for offer in screen(view(table.encounter, GM)).offers}
    picks = [pick.label for pick in offers["A new goal for Hunters"].blanks[0].picks]
    named = [label for label in picks if label.split()[-1] in ("Hare", "Shield", "Pup")]
    assert named == ["Board Hare", "Destroy Hare", "Destroy Shield"]
    with pytest.raises(Illegal):
        table.command(SetGoal(side=2, kind="board", ship=SHIELD))


@pytest.mark.parametrize(
    ("parts", "line", "cause"),
    [
        ({"hunters": "goal: {board: Shield}"}, 6, "Only the quarry can be caught"),
        ({"hunters": "goal: {destroy: Pup}", "rival": True}, 6, "cannot fight each other"),
        ({"runners": "goal: {board: Hound}"}, 4, "cannot have the goal board"),
        ({"hunters": "targets: Pup", "rival": True}, 6, "cannot fight each other"),
        ({"hunters": "targets: Pup"}, 6, "is not an enemy"),
        ({"hare": "targets: Hound"}, 4, "no weapon has no targets"),
        ({"hare": "guards: Shield"}, 4, "The quarry guards nobody"),
        ({"hound": "guards: Hare"}, 6, 'cannot guard "Hare"'),
        ({"hound": "guards: Hound"}, 6, 'cannot guard "Hound"'),
        ({"shield": "guards: Hare"}, 5, "guards with its weapons"),
        ({"shield": "nerve: timid"}, 5, "cannot be timid"),
    ],
)
def test_G12_G15_a_key_that_can_mean_nothing_is_a_fault(parts, line, cause):
    with pytest.raises(ScenarioError) as raised:
        farway.parse(scene(**parts))
    [fault] = raised.value.faults
    assert (fault.line, cause in fault.cause, bool(fault.fix)) == (line, True, True)


@LEVELS
def test_G15_a_captain_fires_on_the_first_target_that_it_can_hurt(level):
    assert shot_at(level, "Shield") == {"Hound"}
    assert shot_at(level, "Shield", escort="targets: [Pup, Hound]") == {"Pup"}
    assert shot_at(level, "Shield", escort="targets: [Pup, Hound]", pup="armor: 40") == {"Hound"}
    assert shot_at(level, "Hound", hunters="targets: Shield") == {"Shield"}


@LEVELS
@pytest.mark.parametrize(("vitality", "leaves"), [(6, False), (5, True)])
def test_G15_the_timid_leave_at_half_vitality(level, vitality, leaves):
    table = Table(quarry(), hunter(nerve="timid", vitality=vitality, hull=10))
    assert isinstance(first_order(table, 1, level).command, Surrender) == leaves


@LEVELS
@pytest.mark.parametrize(
    ("hare", "distance", "heaves_to"),
    [({}, 40, True), ({}, 100, False), ({"drive": 16}, 40, False), ({"safety": 15}, 40, False)],
)
def test_G15_a_timid_quarry_heaves_to_only_if_it_cannot_run(level, hare, distance, heaves_to):
    hound = hunter(range=distance, weapons=(Gun("Slug", 3),))
    table = Table(quarry(nerve="timid", vitality=5, hull=10, **hare), hound)
    assert isinstance(first_order(table, 0, level).command, Surrender) == heaves_to


@LEVELS
def test_G15_a_timid_escort_breaks_off(level):
    battle = farway.parse(scene(shield=f"{GUN}, nerve: timid, damage: 5")).battle()
    assert played(battle, level, limit=1)[0].battle.ships[SHIELD].ending == "surrender"


@LEVELS
@pytest.mark.parametrize(("nerve", "leaves"), [("steady", True), ("fanatic", False)])
def test_G15_a_fanatic_stays_when_it_is_hopeless(level, nerve, leaves):
    hound = hunter(range=100, drive=5, vitality=1, hull=10, nerve=nerve)
    table = Table(quarry(drive=30, weapons=(Gun("Lance", 8),)), hound)
    assert isinstance(first_order(table, 1, level).command, Surrender) == leaves


@LEVELS
def test_G15_a_guard_keeps_its_wards_range_though_it_is_faster(level):
    text = scene(hare="vitality: 99", shield="", hunters="guards: Hound").replace(
        b"Pup, drive: 15", b"Pup, drive: 40"
    )
    ships = played(farway.parse(text).battle(), level, limit=3)[0].battle.ships
    assert ships[PUP].trail[1:] == ships[HOUND].trail[1:]
    assert len(ships[PUP].trail) == 4


@LEVELS
def test_G15_an_escort_that_guards_fires_on_the_worst_threat_to_its_ward(level):
    parts = {"hound": "", "hunters": "goal: defeat", "escort": "guards: Hare"}
    assert shot_at(level, "Shield", **parts) == {"Pup"}


def test_G15_enemies_are_not_told():
    table = table_of(hound=f"{GUN}, targets: Shield, nerve: fanatic, guards: Pup")
    assert view(table.encounter, 0) == view(table_of().encounter, 0)
    table.command(SetWants(side=2, nerve="timid"))
    assert table[PUP].nerve == "timid"
    assert view(table.encounter, 0).battle == view(table_of().encounter, 0).battle


def test_G15_the_gm_cannot_set_a_senseless_want_and_a_change_of_sides_drops_one():
    table = table_of(escort="guards: Hare, targets: Hound")
    with pytest.raises(Illegal, match="The quarry guards nobody"):
        table.command(SetWants(ship=QUARRY, guards="Shield"))
    table.command(SetAlliance(side=1))
    assert (table[SHIELD].role, table[SHIELD].guards, table[SHIELD].targets) == ("hunter", "", ())


@LEVELS
@pytest.mark.parametrize(
    ("gun", "armor", "goal", "leaves"),
    [
        (Gun("Slug", 5, ammo=0), 0, "defeat", True),
        (Gun("Slug", 1), 30, "defeat", True),
        (Gun("Slug", 5, ammo=1), 0, "defeat", False),
        (Gun("Slug", 5, ammo=0), 0, "board", False),
    ],
)
def test_G16_a_hunter_that_can_do_nothing_leaves(level, gun, armor, goal, leaves):
    table = Table(quarry(armor=armor), hunter(weapons=(gun,)), goals=("escape", goal))
    assert isinstance(first_order(table, 1, level).command, Surrender) == leaves


@LEVELS
def test_G16_after_three_quiet_turns_a_quarry_that_must_fight_turns_on_its_hunter(level):
    hare = quarry(weapons=(Gun("Lance", 8),))
    table = Table(hare, hunter(range=100), goals=("defeat", "board"))
    for _ in range(4):  # The first turn only sets the marks to beat.
        assert not table.encounter.battle.restless & 1
        table.turn("increase", "close")
    order = first_order(table, 0, level)
    assert order.reason == "Enough of this. Bring Hound to Optimal range, and fight."


@pytest.mark.parametrize(
    ("hound", "why"),
    [
        ({}, "harmless"),
        ({"weapons": (Gun("Slug", 5, ammo=0),)}, "ammo"),
        ({"weapons": (Gun("Slug", 5),), "range": 100}, "outrun"),
    ],
)
def test_G16_eight_quiet_turns_are_a_standoff_with_its_reason(hound, why):
    live, captains = (
        Table(quarry(), hunter(**hound), goals=("escape", "defeat"), limit=limit)
        for limit in (None, 100)
    )
    for _ in range(9):
        assert not (captains.result or live.told(Stalled))
        live.turn("increase", "close")
        captains.turn("increase", "close")
    assert (captains.result, captains.encounter.outcome.deadlock) == ((None, "standoff"), why)
    assert (live.result, len(live.told(Stalled))) == (None, 1)
    live.command(EndFight())
    assert live.encounter.outcome == captains.encounter.outcome


@pytest.mark.parametrize(
    ("hare", "goal"),
    [({}, "board"), ({"limits": Limits(air=30)}, "defeat"), ({"safety": 900}, "defeat")],
)
def test_C17_a_chase_that_dice_or_time_may_yet_decide_is_no_standoff(hare, goal):
    table = Table(quarry(**hare), hunter(), goals=("escape", goal), limit=100)
    for _ in range(12):
        table.turn("safety" if "safety" in hare else "increase", "close")
    assert (table.result, table[HUNTER].range) == (None, 40)


@LEVELS
def test_G16_a_hunter_does_not_save_its_ammo_for_ever(level):
    hound = hunter(drive=21, range=3, skills={"Shoot": 14}, weapons=(Gun("Slug", 5, ammo=6),))
    table = Table(quarry(drive=18, vitality=12, armor=3), hound, goals=("defeat", "defeat"))
    ends = [played(table.encounter.battle, level, seed)[0] for seed in range(5)]
    assert {end.outcome.ending for end in ends} <= {"disabled", "surrender"}


def test_G16_generated_chases_come_to_an_end():
    ends = [played(random_scene(Random(seed)), "veteran", seed)[0] for seed in range(150)]
    endings = Counter(end.outcome.ending for end in ends)
    assert endings["limit"] <= 2, endings
    assert endings["standoff"] <= 7, endings


def test_G16_exact_odds_know_who_gives_in_and_who_will_not_run():
    text = "system: chase\nsides:\n- {name: A, ships: {name: Hare, drive: 9}, goal: %s}\n"
    text += "- {name: B, ships: {name: Hound, drive: 9}, goal: defeat}"
    [end] = farway.chase_odds(farway.parse((text % "escape").encode()))["outcomes"]
    assert (end["words"], end["winner"]) == ("Hound gives in at once", "A")
    with pytest.raises(ValueError, match="this one fights"):
        farway.chase_odds(farway.parse((text % "{destroy: Hound}").encode()))


@LEVELS
def test_C17_a_hunter_holds_the_band_that_its_guns_need(level):
    hound = hunter(drive=40, weapons=(Gun("Lance", 8, range=("short",)),))
    table = Table(quarry(vitality=99), hound, goals=("escape", "defeat"))
    trail = played(table.encounter.battle, level, limit=6)[0].battle.ships[HUNTER].trail
    assert all(6 <= distance <= 15 for distance in trail[3:]), trail


@pytest.mark.parametrize("lost", [(), (SHIELD,), (HOUND,), (HOUND, PUP), (QUARRY,)])
def test_G15_wants_go_on_into_the_next_chase_whoever_was_lost(lost):
    table = table_of(escort="guards: Hare", hunters="guards: Hound, targets: Shield, nerve: timid")
    first = table.encounter.battle
    wreck(table, *lost)
    pup = farway.parse(sequel(first, table.encounter.battle).data).battle().called("Pup")
    assert (pup.nerve, pup.targets) == ("timid", ("Shield",))
    assert pup.guards == ("" if lost == (HOUND,) else "Hound")
