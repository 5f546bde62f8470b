"""Undo, redo, the GM's rewinds, and a player's taking back."""

from random import Random

import pytest

from farway.saves import folder
from farway.table.play.timeline import Timeline
from tests.table.sitting import Sitting, duel
from tests.table.test_play import last_roll, to_the_actions


@pytest.mark.parametrize("example", ["gate-run", "convoy", "run-for-home"])
def test_undo_and_redo_pass_through_every_answer_even_after_a_restart(example):
    table, rng, stops = Sitting(example), Random(2), []
    while len(stops) < 25 and not table.gm.screen["result"]:
        stops.append(table.game.encounter)
        table.gm.play(rng)
    end = table.game.encounter
    table = Sitting(Timeline(folder.path_of(table.game.id)))
    for stop in reversed(stops):
        assert table.gm.send("Undo") is None
        assert table.game.encounter == stop
    while table.gm.update["desk"]["can_undo"]:
        table.gm.send("Undo")
    assert all(note.by in ("start", "moot") for note in table.game.notes[: table.game.state.cursor])
    assert table.gm.send("Undo") == "There is nothing to undo."
    passed = [table.game.encounter]
    while table.gm.send("Redo") is None:
        passed.append(table.game.encounter)
    assert passed[-len(stops) - 1 :] == [*stops, end]


def test_captains_wait_while_the_gm_steps_through():
    table = Sitting(duel("rookie", "rookie"))
    result = table.gm.screen["result"]
    table.gm.send("Undo")
    assert table.game.state.cursor == 0
    assert table.gm.update["stepped_back"]
    table.gm.send("GoOn")
    assert table.gm.screen["result"] == result != ""


def test_players_see_an_undo_and_lose_its_lines():
    table = Sitting("gate-run")
    player = table.player("Marigold")
    before = list(player.lines)
    player.play()
    assert player.lines != before
    table.gm.send("Undo")
    assert (player.lines, player.update["undone"]) == (before, 1)


def test_an_id_is_never_used_twice():
    gm = Sitting("gate-run").gm
    first = gm.prompt["id"]
    gm.play()
    gm.send("Undo")
    assert gm.prompt["id"] != first
    assert gm.send("Throw", ask=first) == "That is no longer asked."


@pytest.mark.parametrize("example", ["gate-run", "intercept", "wolf-pack"])
def test_any_answer_undone_and_given_again_has_the_same_result(example):
    table = Sitting(example)
    for _ in range(15):
        if table.gm.screen["result"]:
            break
        table.gm.play()
        first = table.game.encounter
        table.gm.send("Undo")
        table.gm.play()
        assert table.game.encounter == first


def test_an_undone_roll_repeats_unless_the_gm_asks_for_new_dice():
    gm = Sitting("gate-run").gm
    gm.play()
    first = last_roll(gm)
    gm.send("Undo")
    gm.send("Give", command={"type": "Edit", "ship": 1, "path": ["armor"], "value": 2})
    gm.play()
    assert last_roll(gm) == first
    gm.send("Undo")
    gm.send("NewDice")
    gm.play()
    assert last_roll(gm) != first
    assert "The GM calls for new dice." in gm.lines


def overrule(gm, start="Kite fires"):
    number = next(n for n, line in enumerate(gm.lines) if line.startswith(start))
    command, epoch = gm.log[number]["line"]["rewinds"][-1]["command"], gm.update["desk"]["epoch"]
    assert gm.send("Rewind", line=number, epoch=epoch, command=command) is None
    assert "no longer" in gm.send("Rewind", line=number, epoch=epoch, command=command)
    return number


def reopened(table):
    return Sitting(Timeline(folder.path_of(table.game.id)))


def position(table):
    return table.game.encounter, table.game.log(None), table.game.log(0), table.game.log(1)


def test_G5_overruling_goes_back_to_the_line_and_undo_brings_all_the_later_play_back():
    table = Sitting(duel(second="gm"))
    gm = table.gm
    to_the_actions(table, gm)
    gm.choose("Laser")
    for _ in range(12):
        gm.play()
    played, before = position(table), gm.lines
    number = overrule(gm)
    assert gm.lines[:number] == before[:number]
    assert "GM" in gm.lines[number]
    overruled = position(table)
    table = reopened(table)
    for _ in range(2):
        assert table.gm.send("Undo") is None
        assert position(table) == played
        assert table.gm.lines == before
        assert table.gm.send("Redo") is None
        assert position(table) == overruled


@pytest.mark.parametrize("how", ["a player's answer", "an edit", "Let them play"])
def test_what_could_have_been_redone_is_set_aside_and_can_be_brought_back(how):
    table = Sitting("gate-run")
    player = table.player("Marigold")
    for _ in range(8):
        player.play()
    played = position(table)
    for _ in range(6):
        table.gm.send("Undo")
    if how == "a player's answer":
        player.play()
    elif how == "an edit":
        table.gm.send("Give", command={"type": "Edit", "ship": 1, "path": ["armor"], "value": 2})
    else:
        table.gm.send("GoOn")
    desk = table.gm.update["desk"]
    assert not desk["can_redo"]
    assert (
        table.gm.send("BringBack", aside=desk["asides"][0]["number"], epoch=desk["epoch"]) is None
    )
    assert position(table) == played
    assert player.lines == [line.text for line in played[2]]


def test_every_course_of_play_can_still_be_reached_however_they_fork():
    table, rng, ends = Sitting(duel("gm", "gm")), Random(4), []
    for forward, back in [(12, 3), (6, 10), (5, 2), (4, 0)]:
        for _ in range(forward):
            table.gm.play(rng)
        ends.append(position(table))
        for _ in range(back):
            table.gm.send("Undo")
    table, reached = reopened(table), []
    for _ in range(40):
        desk = table.gm.update["desk"]
        number = rng.choice(desk["asides"])["number"]
        assert table.gm.send("BringBack", aside=number, epoch=desk["epoch"]) is None
        reached.append(position(table))
    assert all(end in reached for end in ends)
    assert all(one in ends for one in reached)


def test_no_line_outlives_the_course_of_play_that_wrote_it():
    table = Sitting(duel("gm", "gm"))
    game = table.game
    table.gm.play_until("action")
    before = game.log_length(0)
    table.gm.choose("Jink")
    table.gm.play_until("action")
    jinked = game.lines(0, before, before + 1)
    while game.log_length(0) > before:
        table.gm.send("Undo")
    table.gm.send("Give", command={"type": "EndFight"})
    assert game.lines(0, before, before + 1) != jinked
    desk = table.gm.update["desk"]
    table.gm.send("BringBack", aside=desk["asides"][0]["number"], epoch=desk["epoch"])
    assert game.lines(0, before, before + 1) == jinked


def scanner(order="With Notice", zone=1, control="players", **kite):
    """Red's ship, unseen in band 1, has made a roll that no invoke could change."""
    fight = duel(second=control, sensors=1, **kite)
    skills = {"Notice": 12, "Pilot": 12, "Shoot": -12}
    ghost = {"zone": zone, "skills": skills, "fate": 1, "aspects": ["Lucky"]}
    fight["sides"][1]["ships"][0] |= ghost
    table = Sitting(fight)
    kite = table.player("Kite")
    crow = table.player("Crow", 1) if control == "players" else table.gm
    while not crow.prompts or crow.prompt["topic"] != "action":
        page = crow if crow.prompts else kite
        page.choose("Hold") if page.prompt["topic"] == "move" else page.play()
    crow.choose(order)
    assert ("Crow" in [card["name"] for card in kite.screen["cards"]]) == (zone != 1)
    return table, kite, crow


def test_F14_a_side_is_not_told_that_a_hidden_step_was_taken_back():
    table, kite, crow = scanner()
    assert table.gm.send("Undo") is None
    assert (kite.update["undone"], kite.update["stepped_back"]) == (0, False)
    assert crow.update["undone"] == 1


@pytest.mark.parametrize("control", ["players", "gm"])
def test_F14_a_hidden_ship_cannot_reopen_and_so_withdraw_the_enemys_prompt(control):
    table, kite, crow = scanner("Jink", control=control)
    heard = len(kite.received)
    assert kite.prompts and table.game.notes[-1].by == "moot"
    for page in (crow, table.gm):
        assert not page.update["can_reopen"]
        assert "moved on" in page.send("Reopen")
    assert len(kite.received) == heard


def test_F14_the_offer_to_reopen_does_not_tell_a_side_that_it_is_detected():
    table, _, crow = scanner("Jink", zone=6)
    assert (crow.update["can_reopen"], table.gm.update["can_reopen"]) == (False, True)


def test_F14_a_roll_that_players_opposed_can_be_reopened_until_they_answer():
    _, kite, crow = scanner("Laser", zone=6, actions=2)
    assert crow.update["can_reopen"]
    kite.choose("Pass")  # Which writes no line, so Crow has seen nothing since its roll.
    heard = len(kite.received)
    assert not crow.update["can_reopen"]
    assert "moved on" in crow.send("Reopen")
    assert len(kite.received) == heard


def test_F14_new_dice_for_a_hidden_roll_are_told_to_its_own_side_alone():
    table, kite, crow = scanner()
    table.gm.send("Undo")
    table.gm.send("NewDice")
    crow.choose("With Notice")
    for _ in range(3):
        (crow if crow.prompts else kite).play()
    told = [page.lines.count("The GM calls for new dice.") for page in (kite, crow, table.gm)]
    assert told == [0, 1, 1]


def three_secret_orders():
    crews = {"quarry": ["Hare"], "hunter": ["Hound", "Whippet"]}
    sides = [
        {
            "name": role,
            "role": role,
            "control": "players",
            "ships": [{"name": n, "drive": 9} for n in names],
        }
        for role, names in crews.items()
    ]
    table = Sitting({"system": "chase", "options": {"start": 60}, "sides": sides})
    return [table.player("Hare"), table.player("Hound", 1), table.player("Whippet", 1)]


def test_a_player_takes_back_a_secret_order_and_the_enemy_is_not_told():
    quarry, first, second = three_secret_orders()
    quarry.play()
    first.play()
    heard = len(first.received), len(second.received)
    assert quarry.update["can_take_back"]
    assert quarry.send("TakeBack") is None
    assert (len(first.received), len(second.received)) == heard
    assert [bool(page.prompts) for page in (quarry, first, second)] == [True, False, True]


def test_an_answer_that_has_been_seen_cannot_be_taken_back():
    players = three_secret_orders()
    for player in players:
        player.play()
    assert not any(player.update["can_take_back"] for player in players)
    assert "has been seen" in players[0].send("TakeBack")


@pytest.mark.parametrize("example", ["gate-run", "ambush", "thin-air"])
def test_taking_back_leaves_every_other_question_its_id(example):
    table = Sitting(example)
    table.gm.send("SetControl", side=1, control="gm")
    player = table.player(table.guest().lobby["places"][-1]["label"])
    while not player.update["can_take_back"]:
        before = [one["id"] for one in table.gm.screen["prompts"]], player.lines
        (player if player.prompts else table.gm).play()
    assert player.send("TakeBack") is None
    assert ([one["id"] for one in table.gm.screen["prompts"]], player.lines) == before
