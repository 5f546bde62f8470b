"""A player's dice, choices and seat are their own."""

import pytest
from msgspec.structs import replace

import farway
from farway import scenario
from farway.saves import folder
from farway.saves.record import Player
from farway.table.door import Table
from farway.table.play.seats import holders
from farway.table.play.timeline import Timeline
from tests.table.host import OneThread
from tests.table.sitting import Sitting, duel
from tests.table.test_play import to_the_actions
from tests.zones.drill import MISSILE, Drill, ship


def new_table(example):
    """As the start page leaves it."""
    encounter = Table(OneThread(), seed=1).rooms.start(farway.load(example).battle())
    return Sitting(Timeline(folder.path_of(encounter)))


def seated(table):
    return table.gm.update["desk"]["players"]


@pytest.mark.parametrize("real", [True, False])
def test_answering_for_one_player_throws_nobody_elses_dice(real):
    table = Sitting(duel())
    absent, other = table.player("Kite"), table.player("Crow", 1)
    other.send("SetDice", real=real)
    assert table.gm.send("Throw", ask=absent.prompt["id"]) is None
    assert (absent.prompts, other.prompt["topic"]) == ([], "position")


def test_a_choice_made_for_a_seat_with_real_dice_leaves_the_roll_to_it():
    table = Sitting(duel(second="rookie"))
    kite = table.player("Kite")
    to_the_actions(table, kite)
    kite.send("SetDice", real=True)
    laser = next(one for one in kite.prompt["options"] if one["odds"] and "Laser" in str(one))
    assert table.gm.send("Choose", ask=kite.prompt["id"], value=laser["answer"]) is None
    assert kite.prompt["kind"] == "roll"


def test_a_missiles_dice_are_thrown_by_whoever_fired_it():
    crew = [{"name": "Gus", "station": "gunner"}, {"name": "Pia", "station": "pilot"}]
    drill = Drill(ship("A", 5, crew=crew, weapons=[MISSILE]), ship("B", 5))
    drill.orders("A", "launch", "pass")
    [roll] = [ask for ask in drill.encounter.pending if ask.side == 0]
    gus, pia = (Player(name, name, name, 0, 1, place) for place, name in enumerate(("Gus", "Pia")))
    state = replace(Sitting(duel()).game.state, players=(gus, pia))
    assert holders(roll, drill.battle, state) == [gus]


@pytest.mark.parametrize("example", [path.stem for path in scenario.examples()])
def test_nothing_is_decided_for_a_side_before_play_is_started(example):
    table = new_table(example)
    places = table.guest().lobby["places"]
    eager = table.player(next((one for one in places if one["ship"] is None), places[0])["label"])
    # A captain may have finished a hidden ship's roll, and no more.
    assert table.game.encounter.battle.exchange <= 1
    assert not any(
        note.by == "captain" and "?invoke" not in note.draws[0] for note in table.game.notes
    )
    theirs = [ask for ask in table.game.encounter.pending if ask.side != 0]
    if not theirs:
        pytest.skip("Nothing on the other side rolls for position, so the players start play.")
    while eager.prompts:
        eager.play()
    assert all(ask in table.game.encounter.pending for ask in theirs)
    assert not eager.update["started"]
    held = table.game.state.cursor
    assert table.gm.send("GoOn") is None
    assert table.game.state.cursor > held
    assert eager.update["started"]


@pytest.mark.parametrize("seed", range(3))
def test_F14_a_hidden_ships_roll_does_not_hold_up_the_opening_prompt(seed):
    fight = duel(second="veteran")
    ghost = {"name": "Ghost", "zone": 10, "silent": True, "fate": 2, "aspects": ["Sly"]}
    fight["sides"][1]["ships"].append(ghost)
    table = Sitting(fight, seed, started=False)
    assert table.game.state.cursor == 0
    kite = table.player("Kite")
    assert (kite.prompt["topic"], kite.update["started"]) == ("position", False)


def test_the_gms_first_move_starts_play_and_so_do_players_who_have_every_side():
    table = new_table("duel")
    table.gm.play()
    assert "captain" in [note.by for note in table.game.notes]
    table = new_table("duel")
    table.gm.send("SetControl", side=1, control="players")
    first, second = table.player("Long Patience"), table.player("Red Errand", 1)
    first.play()
    assert (second.prompt["topic"], second.update["started"]) == ("burn", False)
    second.play()
    assert second.update["started"]


def test_an_export_from_before_the_start_waits_too(tmp_path):
    copy = farway.restore(farway.export(new_table("duel").game.id, tmp_path / "duel.farway"))
    assert Sitting(Timeline(folder.path_of(copy))).game.state.cursor == 0


def test_the_gm_gives_a_seat_back_with_its_real_dice_and_the_old_phone_loses_it():
    table = Sitting("gate-run")
    old = table.player("Inés")
    old.send("SetDice", real=True)
    new, impostor = table.guest(), table.guest()
    for guest in (impostor, new):
        assert guest.send("Claim", player=guest.lobby["players"][0]["id"]) is None
        assert (guest.lobby["claim"], guest.lobby["key"]) == ("waiting", "")
    false, true = table.gm.update["desk"]["claims"][::-1]
    assert table.gm.send("Grant", claim=false["id"], granted=False) is None
    assert (impostor.lobby["claim"], old.farewell) == ("refused", None)
    assert table.gm.send("Grant", claim=true["id"], granted=True) is None
    assert table.gm.send("Grant", claim=false["id"], granted=True) == "They are no longer asking."
    assert "another phone" in old.farewell["reason"]
    assert impostor.lobby["key"] == ""
    back = table.open(new.lobby["key"])
    assert (back.update["you"]["name"], back.update["you"]["real_dice"]) == ("Inés", True)
    assert back.prompts and len(seated(table)) == 1


def test_a_guest_cannot_claim_a_seat_of_another_side():
    table = Sitting(duel())
    table.player("Kite")
    enemy = table.guest(1)
    assert enemy.lobby["players"] == []
    assert enemy.send("Claim", player=seated(table)[0]["id"])
    assert table.gm.update["desk"]["claims"] == []


def test_a_newcomer_to_a_freed_seat_starts_with_digital_dice():
    table = Sitting("gate-run")
    table.player("Inés").send("SetDice", real=True)
    table.gm.send("Unseat", player=seated(table)[0]["id"])
    assert not table.player("Inés").update["you"]["real_dice"]


def test_changing_seats_needs_no_link_and_keeps_the_seat_until_another_is_taken():
    table = Sitting("gate-run")
    player, _ = table.player("Wei"), table.player("Tomasz")
    player.send("SetDice", real=True)
    table.gm.send("Revoke", side=0, link="join")
    assert player.send("Seats") is None
    places = {one["label"]: one["crew"] for one in player.reply["value"]["places"]}
    assert "has that seat" in player.send("Sit", name="Bo", ship=1, crew=places["Tomasz"])
    assert player.update["you"]["name"] == "Wei"
    assert player.send("Sit", name="Bo", ship=1, crew=places["Inés"]) is None
    assert [one["place"] for one in seated(table)] == ["Tomasz, Marigold", "Inés, Marigold"]
    assert player.prompts and player.update["you"]["real_dice"]


def test_seats_that_have_no_part_in_the_fight_say_so():
    table = Sitting("convoy")
    assert table.guest(1).lobby["idle"].startswith("A captain is playing Raiders.")
    assert table.player("Nightjar", 1).update["you"]["idle"].startswith("A captain is playing")
    escort = table.player("Steadfast")
    assert escort.update["you"]["idle"] == table.guest().lobby["idle"] == ""
    table.gm.send("Give", command={"type": "Remove", "ship": 3})
    assert escort.update["you"]["idle"].startswith("Steadfast is out of the fight.")
    assert [one["label"] for one in table.guest().lobby["places"] if one["out"]] == ["Steadfast"]
    assert seated(table)[1]["place"] == "Steadfast (out of the fight)"
