"""Answers, rolls and captains, as pages see them."""

import re
from collections import Counter
from random import Random

import pytest

from farway import scenario
from farway.engine import FATE_DICE, Dice, Illegal
from farway.table.play import dice
from tests.table.sitting import Sitting, duel


def to_the_actions(table, *pages):
    while not any(page.prompts and page.prompt["topic"] == "action" for page in pages):
        page = next(page for page in pages if page.prompts)
        if page.prompt["topic"] == "move":
            page.choose("Hold")
        else:
            page.play()


def last_roll(page):
    rolls = [entry["line"]["roll"] for entry in page.log if "roll" in entry["line"]]
    return page.screen["roll"] or rolls[-1]


@pytest.mark.parametrize("path", scenario.examples(), ids=lambda path: path.stem)
def test_every_example_plays_to_its_end(path):
    table, rng = Sitting(path.stem), Random(1)
    watcher = table.watcher()
    for _ in range(3000):
        if table.gm.screen["result"]:
            break
        table.gm.play(rng)
    assert watcher.screen["result"] == table.gm.screen["result"] != ""
    assert table.gm.screen["result"] in watcher.lines


def test_a_roll_shows_its_odds_and_waits_for_a_tap():
    gm = Sitting("gate-run").gm
    assert gm.prompt["kind"] == "roll"
    assert all(one["odds"] and not one["faces"] for one in gm.screen["roll"]["sums"])
    gm.play()
    assert [len(one["faces"]) for one in last_roll(gm)["sums"]] == [4, 4]


def test_an_attack_chosen_with_its_odds_needs_no_tap_to_roll():
    table = Sitting(duel(second="rookie"))
    to_the_actions(table, table.gm)
    table.gm.choose("Laser")
    shown = [table.gm.screen["roll"], *(entry["line"].get("roll") for entry in table.gm.log)]
    (attack,) = [roll for roll in shown if roll and roll["title"].startswith("Kite fires")]
    assert [len(one["faces"]) for one in attack["sums"]] == [4, 4]


def test_F8_a_tick_box_makes_a_chosen_roll_wait():
    crew = [{"name": "Ana", "skills": {"Notice": 4}, "stunts": [{"name": "Lucky", "text": "Luck"}]}]
    fight = duel(second="rookie", crew=crew)
    table = Sitting(fight)
    to_the_actions(table, table.gm)
    table.gm.choose("Laser")
    assert table.gm.prompt["kind"] == "roll"
    assert [offer["ticked"] for offer in table.gm.prompt["offers"]] == [False]


def test_F7_a_defense_rolls_itself_when_the_ship_can_take_the_hit():
    # A box and three consequences absorb 16, and Shoot 3 against Pilot 2 does 10 at most.
    table = Sitting(duel())
    kite, crow = table.player("Kite"), table.player("Crow", 1)
    to_the_actions(table, kite, crow)
    kite.choose("Laser")
    attack = last_roll(crow)
    assert "Laser" in attack["title"] and all(one["faces"] for one in attack["sums"])


def test_F7_no_die_falls_until_a_defender_in_danger_could_concede():
    table = Sitting(duel(weapons=[{"name": "Laser", "kind": "beam", "rating": 14}]))
    kite, crow = table.player("Kite"), table.player("Crow", 1)
    to_the_actions(table, kite, crow)
    kite.choose("Laser")
    assert kite.prompts == []
    assert not any(one["faces"] for one in crow.screen["roll"]["sums"])
    (concede,) = crow.prompt["offers"]
    assert crow.send("Give", command=concede["command"]) is None
    assert kite.screen["winner"] == 0


def test_the_gms_tap_rolls_for_every_side_that_no_player_holds():
    table = Sitting(duel(second="gm"))
    table.gm.play()
    assert table.gm.prompt["topic"] == "move"

    table = Sitting(duel(second="gm"))
    kite = table.player("Kite")
    table.gm.play()
    assert kite.prompt["topic"] == "position"


def test_a_moot_question_is_never_shown_and_can_be_reopened():
    # At +12, no dice and no invoke can make an advantage anything but a success with style.
    table = Sitting(duel(second="gm", fate=1, aspects=["Lucky"], skills={"Notice": 12}))
    kite = table.player("Kite")
    to_the_actions(table, kite, table.gm)
    before = kite.lines
    kite.choose("With Notice")
    assert kite.prompt["topic"] != "invoke"
    assert kite.update["can_reopen"]
    assert kite.send("Reopen") is None
    assert (kite.prompt["topic"], kite.lines) == ("invoke", before)


@pytest.mark.parametrize("total", range(-4, 5))
def test_real_fate_dice_give_the_total_typed(total):
    gm = Sitting("gate-run").gm
    assert gm.update["turns"][0]["reading"] == {"kind": "total", "least": -4, "most": 4, "sides": 3}
    assert gm.send("Throw", ask=gm.prompt["id"], number=total) is None
    ours = next(one for one in last_roll(gm)["sums"] if one["name"] == "Marigold")
    assert (ours["total"], ours["faces"]) == (4 + total, [total])  # No face is made up.


def test_real_d20s_and_counts_of_effect_dice():
    assert dice.faces_for(Dice(1, 1, 20), 17) == (17,)
    for count in range(6):
        assert sum(face <= 13 for face in dice.faces_for(Dice(5, 1, 20), count)) == count
        assert sum(face <= 4 for face in dice.faces_for(Dice(5, 1, 6), count)) == count
    for kind, number in [(FATE_DICE, 5), (Dice(1, 1, 20), 0), (Dice(3, 1, 6), 4)]:
        with pytest.raises(Illegal, match="These dice give a number from"):
            dice.faces_for(kind, number)


def test_routine_rolls_wait_only_for_real_dice():
    gm = Sitting("wolf-pack").gm
    gm.play()
    assert gm.prompt["kind"] == "decision"
    gm.send("SetDice", real=True)
    while gm.prompt["kind"] == "decision":
        gm.play()
    assert gm.prompt["auto"]
    assert gm.send("Throw", ask=gm.prompt["id"], number=20) is None


def test_C8_a_gm_with_real_dice_rolls_the_secret_sensor_rolls():
    table = Sitting("run-for-home")
    watcher, gm = table.watcher(), table.gm
    gm.send("SetDice", real=True)
    gm.send("Undo")
    assert gm.update["turns"][0]["reading"] == {"kind": "face", "least": 1, "most": 20, "sides": 20}
    heard = len(watcher.received)
    assert gm.send("Throw", ask=gm.prompt["id"], number=19) is None
    assert watcher.lines == [] and watcher.update["turns"] == []
    assert len(watcher.received) <= heard + 1  # Only that the GM is no longer stepping back.


def test_F2_digital_dice_follow_the_fate_curve():
    drawn, runs = Counter(), 16_200
    totals = Counter(
        sum(dice.throw(FATE_DICE, dice.generator("seed", run % 9, f"ship {run % 5}", drawn)))
        for run in range(runs)
    )
    ways = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))
    chi_squared = sum((totals[t] - runs * n / 81) ** 2 / (runs * n / 81) for t, n in ways.items())
    assert chi_squared < 26.1  # Exceeded once in 1,000, with 8 degrees of freedom.


def test_an_illegal_or_stale_answer_says_why_and_changes_nothing():
    table = Sitting("gate-run")
    gm, roll = table.gm, table.gm.prompt["id"]
    gm.play()
    before, ask = (table.game.encounter, table.game.state), gm.prompt["id"]
    assert gm.send("Throw", ask=roll) == "That is no longer asked."
    assert "not one of the" in gm.send("Choose", ask=ask, value=99)
    assert "needs a choice" in gm.send("Throw", ask=ask)
    assert "no such command" in gm.send("Give", command={"type": "Win"})
    edit = {"type": "Edit", "ship": 1, "path": ["armor"], "value": -1}
    assert "That value" in gm.send("Give", command=edit)
    assert (table.game.encounter, table.game.state) == before


def test_what_is_sent_twice_counts_once():
    table = Sitting("gate-run")
    gm = table.gm
    gm.play()
    ask = gm.prompt["id"]
    gm.send("Choose", ask=ask, value=0)
    once = table.game.encounter
    assert gm.send("Choose", ask=ask, value=0)
    assert table.game.encounter == once
    for _ in range(2):
        gm.send("Give", id="a", command={"type": "Reinforce", "ship": 1, "name": "Twin"})
    assert [card["name"] for card in gm.screen["cards"]].count("Twin") == 1


def test_the_gm_takes_over_a_side_and_hands_it_back():
    gm = Sitting("gate-run").gm
    gm.send("SetControl", side=1, control="gm")
    assert {prompt["side"] for prompt in gm.prompts} == {0, 1}
    gm.send("SetControl", side=1, control="rookie")
    assert {prompt["side"] for prompt in gm.prompts} == {0}
    gm.send("SetControl", side=0, control="rookie")
    assert gm.screen["result"]


def test_only_the_gm_reads_a_captains_reasons():
    table = Sitting("gate-run")
    watcher = table.watcher(1)
    table.gm.play_until("action")
    assert any(re.match("Paid in Full: .", entry.get("why", "")) for entry in table.gm.log)
    assert not any("why" in entry for entry in watcher.log)


def test_the_reason_for_a_shot_in_a_chase_is_under_that_shot():
    table = Sitting("wolf-pack")
    table.gm.send("SetControl", side=0, control="veteran")
    whys = [entry.get("why", "") for entry in table.gm.log]
    shots = {
        (line.partition(" fires ")[0], why.partition(": ")[0], why.count("\n"))
        for line, why in zip(table.gm.lines, whys, strict=True)
        if "shot costs nothing" in why or "one to stop" in why
    }
    assert len(shots) > 1
    assert all(shooter == speaker and not more for shooter, speaker, more in shots)


def test_a_page_gets_the_end_of_the_log_and_asks_for_the_rest():
    table = Sitting("convoy")
    table.gm.send("SetControl", side=0, control="rookie")
    table.gm.send("SetEyes", side=0)
    whole, late = table.game.notes[-1].logs[0], table.watcher()
    assert len(late.log) == 60 < whole
    late.send("Older", before=whole - 60)
    older = late.reply["value"]
    assert older["start"] + len(older["entries"]) == whole - 60


def test_F7_a_captain_concedes_a_lost_cause_at_the_table_and_says_why():
    fight = duel("veteran", stress=1, consequences=[], fate=0)
    fight["sides"][1]["ships"][0]["count"] = 3
    gm = Sitting(fight).gm
    assert (
        gm.send("Give", command={"type": "Edit", "ship": 1, "path": ["stress", 0], "value": True})
        is None
    )
    while not gm.screen["result"]:
        gm.play()
    assert any(line.startswith("Kite concedes") for line in gm.lines)
    assert any("This is lost" in entry.get("why", "") for entry in gm.log)


def test_G3_a_lost_vip_is_given_as_the_reason_to_every_seat():
    table = Sitting("convoy", started=False)
    vip = next(ship for ship in table.game.encounter.battle.ships.values() if ship.vip)
    pages = table.gm, table.watcher(0), table.watcher(1)
    assert table.gm.send("Give", command={"type": "Concede", "ship": vip.id}) is None
    for page in pages:
        assert page.screen["result"].endswith(f": {vip.name} had to get through, and did not.")
        assert page.lines[-1] == page.screen["result"]
