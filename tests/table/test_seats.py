"""Who may do what: every message, from every kind of link."""

from random import Random

import pytest

from farway import scenario
from farway.engine import Command
from farway.saves.codec import kinds_of
from farway.table import tools
from tests.table.sitting import Sitting, duel
from tests.table.test_play import to_the_actions

PEEK = {"observer": 1, "target": 2}
END = {"type": "EndFight"}
GM, PLAYER, WATCHER, GUEST = ROLES = ("gm", "player", "watcher", "guest")
MESSAGES = {
    "Ping": ({}, ROLES),
    "Older": ({"before": 1}, (GM, PLAYER, WATCHER)),
    "FillIn": ({"ask": "0:9.9"}, (GM, PLAYER, WATCHER)),
    "Look": ({"peek": PEEK}, (GM, PLAYER, WATCHER)),
    "Sit": ({"name": "", "ship": 1, "crew": 0}, (GUEST, PLAYER)),
    "Claim": ({"player": "x"}, (GUEST,)),
    "Seats": ({}, (PLAYER,)),
    "Grant": ({"claim": "x", "granted": True}, (GM,)),
    "BringBack": ({"aside": 1, "epoch": 0}, (GM,)),
    "Leave": ({}, (PLAYER,)),
    "TakeBack": ({}, (PLAYER,)),
    "Choose": ({"ask": "0:1.1", "value": 0}, (GM, PLAYER)),
    "Throw": ({"ask": "0:1.1"}, (GM, PLAYER)),
    "Give": ({"command": END}, (GM, PLAYER)),
    "Vote": ({"motion": "x", "agrees": True}, (GM, PLAYER)),
    "Say": ({"text": "Hello"}, (GM, PLAYER)),
    "StrikeOut": ({"remark": "x"}, (GM,)),
    "ShowOwnGame": ({}, (GM, PLAYER, WATCHER)),
    "SetDice": ({"real": True}, (GM, PLAYER)),
    "Suggest": ({"ask": "0:1.1"}, (GM, PLAYER)),
    "GivePicture": ({"ship": 1}, (GM, PLAYER)),
    "FetchPicture": ({"address": "x"}, (GM, PLAYER, WATCHER)),
    "FetchArt": ({"kind": "moon", "seed": 1}, (GM, PLAYER, WATCHER)),
    "Reopen": ({}, (GM, PLAYER)),
    "Undo": ({}, (GM,)),
    "Redo": ({}, (GM,)),
    "Rewind": ({"line": 0, "epoch": 0, "command": END}, (GM,)),
    "NewDice": ({}, (GM,)),
    "Pause": ({}, (GM,)),
    "GoOn": ({}, (GM,)),
    "SetPace": ({"pace": 2}, (GM,)),
    "SetControl": ({"side": 1, "control": "players"}, (GM,)),
    "SetEyes": ({"side": 1}, (GM,)),
    "Unseat": ({"player": "x"}, (GM,)),
    "Revoke": ({"side": 1, "link": "join"}, (GM,)),
}


@pytest.mark.parametrize("kind", MESSAGES)
def test_each_message_is_open_to_just_the_links_that_need_it(kind):
    fields, allowed = MESSAGES[kind]
    table = Sitting("gate-run")
    pages = {
        WATCHER: table.watcher(),
        GUEST: table.guest(),
        PLAYER: table.player("Marigold"),
        GM: table.gm,
    }
    for role, page in pages.items():
        before = table.game.state, table.game.encounter, page.visitor.seat
        refused = page.send(kind, **fields) == "Your link does not allow that."
        assert refused == (role not in allowed)
        if refused:
            assert (table.game.state, table.game.encounter, page.visitor.seat) == before


def test_every_other_request_is_a_tool_of_the_gms_alone(monkeypatch):
    table = Sitting("gate-run")
    pages = table.watcher(), table.guest(), table.player("Marigold")
    others = [kind for kind in tools.every_request() if kind.__name__ not in MESSAGES]
    assert {"ShowShelf", "Forecast", "RenewKey", "ReadSketch"} <= {k.__name__ for k in others}
    for kind in others:
        assert issubclass(kind, tools.Tool)
        # Whatever its fields are, it is well formed.
        blank = kind(**dict.fromkeys(kind.__struct_fields__, ""))
        monkeypatch.setattr("tests.table.sitting.read", lambda _, blank=blank: blank)
        assert {page.send("") for page in pages} == {"Your link does not allow that."}


def test_a_player_can_give_none_of_the_gms_commands(monkeypatch):
    table = Sitting("gate-run")
    player, before = table.player("Marigold"), table.game.encounter
    kinds = [kind for kind in kinds_of(Command) if kind.gm_only]
    assert {"Edit", "EndFight", "Compel"} <= {kind.__name__ for kind in kinds}
    for kind in kinds:
        # Whatever its fields are, it is well formed and names the player's own ship.
        blank = dict.fromkeys(kind.__struct_fields__, 1)
        monkeypatch.setattr(
            "farway.table.play.timeline.read_command", lambda *_, k=kind, b=blank: k(**b)
        )
        assert player.send("Give", command={}) == "That is not for your seat to do."
    assert table.game.encounter == before


def test_no_seat_answers_for_another_side_or_learns_what_it_is_asked():
    table = Sitting(duel())
    kite, crow = table.player("Kite"), table.player("Crow", 1)
    for kind, fields in [("Throw", {}), ("Choose", {"value": 0}), ("Suggest", {})]:
        assert kite.send(kind, ask=crow.prompt["id"], **fields) == kite.send(kind, ask="", **fields)
    assert kite.send("Look", peek={"ask": crow.prompt["id"]}) == "That is no longer asked."
    assert "not for your seat" in kite.send("Give", command={"type": "Concede", "ship": 2})
    assert kite.prompts and crow.prompts


def test_a_question_goes_to_the_nearest_seat_and_the_gm_can_answer_it():
    table = Sitting("gate-run")
    gunner = table.player("Tomasz")
    assert gunner.prompts and not table.gm.prompts
    ship = table.player("Marigold")
    assert ship.prompts and not gunner.prompts
    pilot = table.player("Inés")
    assert pilot.prompts and not ship.prompts
    for other in (ship, gunner):
        assert other.send("Throw", ask=pilot.prompt["id"]) == "That is for another seat to answer."
    waited = [one["name"] for one in table.gm.update["desk"]["players"] if one["awaited"]]
    assert waited == ["Inés"]
    assert table.gm.send("Throw", ask=pilot.prompt["id"]) is None


@pytest.mark.parametrize("path", scenario.examples(), ids=lambda path: path.stem)
def test_with_every_seat_taken_each_question_has_one_of_its_own_side(path):
    table, rng = Sitting(path.stem), Random(3)
    places = [place["label"] for place in table.guest().lobby["places"] if place["ship"]]
    players = [table.player(place) for place in places]
    for _ in range(60):
        if not table.gm.screen["result"]:
            assert table.gm.prompts == []
            next(player for player in players if player.prompts).play(rng)


def test_F12_a_defense_against_ordnance_is_the_targets_to_choose_and_needs_no_second_tap():
    fight = duel(weapons=[{"name": "Flak", "kind": "point_defense"}], second="gm")
    fight["sides"][1]["ships"][0]["weapons"] = [{"name": "Dart", "kind": "missile", "ammo": 1}]
    table = Sitting(fight)
    kite = table.player("Kite")
    to_the_actions(table, kite, table.gm)
    kite.choose("Pass")
    table.gm.choose("Dart")
    while not kite.prompts:
        table.gm.play()
    assert (kite.prompt["topic"], table.gm.prompts) == ("defense", [])
    kite.choose("Dodge")
    assert [prompt for prompt in kite.prompts if prompt["kind"] == "roll"] == []


def test_a_player_commands_only_their_own_ship():
    table = Sitting("convoy")
    escort = table.player("Steadfast")
    hauler = next(card["id"] for card in escort.screen["cards"] if "hauler" in card["name"])
    assert "not for your seat" in escort.send("Give", command={"type": "Concede", "ship": hauler})


def test_players_cannot_play_a_side_that_the_gm_has_taken_over():
    table = Sitting("gate-run")
    player = table.player("Marigold")
    ask = player.prompt["id"]
    table.gm.send("SetControl", side=0, control="gm")
    assert player.send("Throw", ask=ask) == "That is for another seat to answer."
    assert player.send("Give", command={"type": "Concede", "ship": 1})


def test_a_taken_seat_is_refused_until_the_gm_frees_it():
    table = Sitting("gate-run")
    first, guest = table.player("Wei"), table.guest()
    assert guest.send("Sit", name="Bo", ship=1, crew=2) == "Wei has that seat. The GM can free it."
    assert guest.send("Sit", name="Bo", ship=2, crew=None) == "There is no such seat."
    table.gm.send("Unseat", player=table.gm.update["desk"]["players"][0]["id"])
    assert first.farewell["reason"] == "The GM has freed your seat."
    assert first.send("SetDice", real=True)
    assert guest.send("Sit", name="Bo", ship=1, crew=2) is None


def test_revoking_a_link_closes_its_pages_and_no_others():
    table = Sitting("gate-run")
    player, guest, watcher = table.player("Wei"), table.guest(), table.watcher()
    table.gm.send("Revoke", side=0, link="watch")
    assert [bool(page.farewell) for page in (player, guest, watcher)] == [False, False, True]
    table.gm.send("Revoke", side=0, link="join")
    assert [bool(page.farewell) for page in (player, guest)] == [False, True]


def test_only_the_gm_is_sent_keys_and_nobody_the_seed():
    table = Sitting("gate-run", seed=987654321)
    player, watcher = table.player("Wei"), table.watcher()
    player.play()
    assert not any(table.game.id.encode() in sent for sent in player.received + watcher.received)
    assert not any(b"987654321" in sent for page in table.pages for sent in page.received)


def test_F14_the_gm_looks_through_a_sides_eyes():
    table = Sitting("convoy")
    watcher = table.watcher()
    table.gm.play()
    assert table.gm.screen != watcher.screen
    table.gm.send("SetEyes", side=0)
    assert (table.gm.screen, table.gm.log) == (watcher.screen, watcher.log)


def test_two_players_may_share_a_ship_and_either_answers():
    table = Sitting("run-for-home")
    first, guest = table.player("Patient Margin"), table.guest()
    assert guest.send("Sit", name="Bo", ship=1, crew=None) is None
    second = table.open(guest.reply["value"])
    assert first.prompt["id"] == second.prompt["id"]
    assert table.guest().lobby["places"][0]["taken_by"] == "Patient Margin, Bo"


def test_a_player_cannot_end_the_turn_of_a_crewmate_whom_another_plays():
    table = Sitting("gate-run")
    ship = table.player("Marigold")
    ship.play_until("action")
    choices = table.game.encounter.pending[0].choices
    everyone = [choice.act for choice in choices].index("stand_down")
    assert everyone in [option["answer"] for option in ship.prompt["options"]]
    table.player("Wei")
    assert everyone not in [option["answer"] for option in ship.prompt["options"]]
    refusal = ship.send("Choose", ask=ship.prompt["id"], value=everyone)
    assert refusal == "That would pass for another player."
    assert table.gm.send("Choose", ask=ship.prompt["id"], value=everyone) is None
