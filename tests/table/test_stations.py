"""A crew's seats: each gives its own order, and decides and pays for its own invokes."""

import pytest

from tests.table.sitting import Sitting, duel

CREW = [
    {"name": "Ana", "station": "pilot", "skills": {"Pilot": 12, "Notice": 4}, "fate": 2},
    {"name": "Bo", "station": "gunner", "skills": {"Shoot": 2}, "fate": 1},
    {"name": "Cy", "station": "engineer", "skills": {"Engineering": 3}, "fate": 2},
]


def at_the_orders(goal="defeat", **kite):
    fight = duel(second="gm", crew=CREW, aspects=["Bold"], **kite)
    fight["sides"][0]["goal"] = goal
    table = Sitting(fight)
    seats = [table.player(one["name"]) for one in CREW]
    while not seats[1].screen["stations"]:
        page = next(page for page in (*seats, table.gm) if page.prompts)
        page.choose("Hold") if page.prompt["topic"] == "move" else page.play()
    return table, *seats


def at_bos_invoke():
    table, ana, bo, cy = at_the_orders()
    bo.send("SetDice", real=True)
    for page, order in ((ana, "Pass"), (cy, "Pass"), (bo, "Laser")):
        page.choose(order)
    assert bo.send("Throw", ask=bo.prompt["id"], number=0) is None
    assert bo.prompt["topic"] == "invoke"
    return table, ana, bo, cy


def points(table):
    return [one.fate for one in table.game.encounter.battle.ships[1].crew]


def test_F10_a_crew_are_asked_together_and_each_sees_the_orders_given():
    table, ana, bo, cy = at_the_orders()
    enemy = table.watcher(1)
    assert [[one["crew"] for one in page.prompts] for page in (ana, bo, cy)] == [[0], [1], [2]]
    assert [page.update["you"]["speaks_for"] for page in (bo, table.gm)] == [[1], []]
    bo.choose("Laser")
    cy.choose("Pass")
    orders = [one["order"] for one in ana.screen["stations"]]
    assert orders == ["", "Fire Laser at Crow", "Passes"]
    assert enemy.screen["stations"] == []
    assert bo.send("TakeBack") is None
    assert [one["order"] for one in ana.screen["stations"]] == ["", "", "Passes"]


@pytest.mark.parametrize(
    ("kite", "why"),
    [
        ({}, []),
        ({"zone": 3, "sensors": 5}, ["No shot at Crow. 3 bands away: it reaches 2"]),
        ({"zone": 3, "sensors": 1}, ["No enemy in sight"]),
        ({"weapons": [{"name": "Laser", "kind": "beam", "ammo": 0}]}, ["Out of ammo"]),
    ],
)
def test_a_gunner_with_no_shot_is_told_why_beside_their_best_orders(kite, why):
    _, ana, bo, _ = at_the_orders(**kite)
    assert [one["detail"] for one in bo.prompt["barred"]] == why
    assert ana.prompt["barred"] == []


def test_a_gunner_is_told_who_has_taken_their_only_weapon():
    _, ana, bo, _ = at_the_orders()
    ana.choose("Laser")
    assert [one["detail"] for one in bo.prompt["barred"]] == ["Ana is seeing to that"]


def test_F10_an_order_that_has_become_impossible_is_asked_for_again_with_the_reason():
    table, ana, bo, cy = at_the_orders(weapons=[{"name": "Gun", "kind": "beam", "ammo": 1}])
    spent = {"type": "Edit", "ship": 1, "path": ["weapons", 0, "ammo"], "value": 0}
    assert bo.prompt["text"] == "Bo: give an order"
    bo.choose("Gun")
    assert table.gm.send("Give", command=spent) is None
    ana.choose("Jink")
    cy.choose("Pass")
    assert bo.prompt["text"] == "Bo: your order is no longer possible. Give another"
    told = "Bo can no longer carry out their order, and chooses again."
    assert bo.lines[-1] == table.gm.lines[-1] == told
    assert told not in table.watcher(1).lines


@pytest.mark.parametrize(
    ("goal", "why"),
    [("board", ["Needs Crow adrift in this band, or held in a tractor beam"]), ("defeat", [])],
)
def test_F17_a_marine_who_is_meant_to_board_is_told_what_that_takes(goal, why):
    _, ana, _, cy = at_the_orders(goal)
    order = {"type": "TakeStation", "ship": cy.prompt["piece"], "crew": 2, "station": "marine"}
    assert cy.send("Give", command=order) is None
    assert [one["detail"] for one in cy.prompt["barred"]] == why
    assert ana.prompt["barred"] == []


def test_reopen_says_whether_it_is_for_the_roll_in_hand_or_the_one_before():
    _, ana, bo, cy = at_the_orders()
    bo.send("SetDice", real=True)
    for page, order in ((ana, "Jink"), (cy, "Pass"), (bo, "Laser")):
        page.choose(order)
    assert "fires Laser" in ana.screen["roll"]["title"]
    assert ana.update["can_reopen"] and ana.update["reopens_finished"]
    assert ana.send("Reopen") is None
    assert ana.prompt["text"] == "Ana: invoke an aspect?"
    assert not ana.update["reopens_finished"]


def test_a_player_is_told_when_others_have_every_part():
    fight = duel(second="gm", crew=CREW[:2])
    fight["sides"][0]["ships"].append({"name": "Wren", "zone": 5})
    spare = (table := Sitting(fight)).player("The whole side")
    table.player("Ana")
    table.player("Wren")
    table.run()
    assert not spare.update["you"]["idle"]
    table.player("Bo")
    table.run()
    assert spare.update["you"]["idle"].startswith("Others have every part")


def test_a_player_cannot_reopen_a_roll_and_so_take_back_a_result():
    fight = duel(second="gm", crew=CREW, aspects=["Bold"])
    fight["sides"][0]["ships"][0]["crew"] = [CREW[1] | {"skills": {"Shoot": 20, "Notice": 9}}]
    fight["sides"][1]["ships"][0] |= {"stress": 0, "consequences": [], "fate": 0}
    bo = (table := Sitting(fight)).player("Kite")
    while not table.game.encounter.outcome:
        page = bo if bo.prompts else table.gm
        page.choose("Hold") if page.prompt["topic"] == "move" else page.play()
    assert (bo.update["can_reopen"], table.gm.update["can_reopen"]) == (False, True)


def test_F15_a_player_changes_only_their_own_station():
    _, ana, bo, _ = at_the_orders()
    change = ana.screen["stations"][0]["changes"][0]
    assert change["label"] == "Gunner, swapping with Bo"
    assert bo.send("Give", command=change["command"]) == "That is not for your seat to do."
    assert ana.send("Give", command=change["command"]) is None
    assert bo.send("Vote", motion=bo.update["motions"][0]["id"], agrees=True) is None
    assert [one["post"] for one in bo.screen["stations"]] == ["gunner", "pilot", "engineer"]


def test_F5_nobody_closes_or_pays_for_anothers_invoke():
    table, ana, bo, cy = at_bos_invoke()
    whole_ship, ask, before = table.player("Kite"), bo.prompt, table.game.encounter
    anas, cys = (offer["command"] for offer in ask["offers"])
    for other in (ana, cy, whole_ship):
        assert other.prompts == []
        for value in (0, ask["several"]["answers"][:1]):
            refused = other.send("Choose", ask=ask["id"], value=value)
            assert refused == "That is for another seat to answer."
    for other, offer in ((bo, anas), (cy, anas), (ana, cys), (whole_ship, cys)):
        assert other.send("Give", command=offer) == "That is not for your seat to do."
    assert table.game.encounter == before

    assert ana.send("Give", command=anas) is None
    assert (points(table), bo.prompt["several"]["points"]) == ([2, 1, 2], 2)
    assert bo.send("Choose", ask=bo.prompt["id"], value=bo.prompt["several"]["answers"][:1]) is None
    assert points(table) == [1, 1, 2]


def test_F5_no_point_is_offered_once_there_is_nothing_to_spend_it_on():
    table, ana, bo, _ = at_bos_invoke()
    assert len(bo.prompt["offers"]) == 2
    bo.choose("Bold")
    shown = [*ana.screen["prompts"], *ana.screen["cards"]]
    assert "OfferPoint" not in [one["command"]["type"] for each in shown for one in each["offers"]]
    assert points(table) == [2, 0, 2]


def test_F5_the_roller_is_told_whose_point_it_is_and_its_giver_can_withdraw_it():
    table, ana, bo, _ = at_bos_invoke()
    assert ana.send("Give", command=bo.prompt["offers"][0]["command"]) is None
    assert bo.prompt["several"]["costs"] == ["Ana’s fate point", "A fate point"]
    assert {one["detail"] for one in bo.prompt["options"] if one["menu"]} == {"Ana’s fate point"}
    withdraw = bo.prompt["offers"][0]
    assert withdraw["label"] == "Withdraw the fate point"
    assert ana.send("Give", command=withdraw["command"]) is None
    assert bo.lines[-1] == "Ana no longer offers Bo a fate point."
    bo.choose("Bold")
    assert points(table) == [2, 0, 2]


def test_a_reopened_question_stays_open_until_it_is_answered():
    table, ana, bo, cy = at_the_orders()
    bo.send("SetDice", real=True)
    for page, order in ((ana, "Jink"), (cy, "Pass"), (bo, "Laser")):
        page.choose(order)
    assert ana.send("Reopen") is None
    for page, kind, fields in (
        (bo, "Give", {"command": ana.prompt["offers"][0]["command"]}),
        (table.gm, "Give", {"command": {"type": "AddAspect", "name": "Glare"}}),
        (table.gm, "GivePicture", {"ship": 1}),
        (table.gm, "GoOn", {}),
    ):
        assert page.send(kind, **fields) is None
        assert [one["text"] for one in ana.prompts] == ["Ana: invoke an aspect?"]
    ana.choose("Accept")
    assert bo.prompt["kind"] == "roll"


def test_a_newcomer_to_a_seat_starts_with_digital_dice_and_the_gm_is_told_who_has_real_ones():
    table, _, bo, _ = at_the_orders()
    bo.send("SetDice", real=True)
    assert [one["players"] for one in table.gm.update["turns"] if one["real_dice"]] == [["Bo"]]
    assert bo.send("Leave") is None
    assert not table.player("Bo").update["you"]["real_dice"]


def test_a_player_whose_character_is_down_is_told_why_and_what_would_help():
    hurt = [{"name": "Burned", "severity": "severe", "system": "Bo"}]
    fight = duel(crew=CREW, damage=hurt)
    table = Sitting(fight)
    ana, bo = (table.player(name).update["you"]["idle"] for name in ("Ana", "Bo"))
    assert ana == ""
    assert bo.startswith("Bo is too badly hurt to act, until a crewmate uses Treat.")
