"""Real dice that have been entered, and wait for the others to fall."""

from farway.engine import FATE_DICE, Dice
from farway.engine.ask import BLANK, SCORED
from farway.table.play import dice
from tests.table.sitting import Sitting, duel
from tests.table.test_play import last_roll
from tests.table.test_undo import reopened


def entered(page):
    return [turn["entered"] for turn in page.update["turns"]]


def two_players():
    table = Sitting(duel())
    return table, table.player("Kite"), table.player("Crow", 1)


def test_every_number_reads_back_as_it_was_entered():
    for kind in (FATE_DICE, Dice(1, 1, 20), Dice(5, 1, 6)):
        how = dice.reading(kind)
        for number in range(how.least, how.most + 1):
            assert dice.number_of(kind, dice.faces_for(kind, number)) == number


def test_a_total_is_shown_to_its_side_and_can_be_corrected_until_the_dice_fall():
    table, kite, crow = two_players()
    ask = kite.prompt["id"]
    kite.send("Throw", ask=ask, number=0)
    assert (entered(kite), entered(crow), entered(table.gm)) == ([0], [None], [0, None])
    assert kite.send("Throw", ask=ask) == "Those dice are already thrown."
    assert kite.send("Throw", ask=ask, number=-3) is None
    crow.play()
    assert next(s["total"] for s in last_roll(table.gm)["sums"] if s["name"] == "Kite") == 2 - 3
    assert kite.send("Throw", ask=ask, number=4) == "That is no longer asked."


def test_undo_takes_back_an_entered_total_and_nothing_before_it():
    table, kite, crow = two_players()
    kite.play()
    crow.play()
    for page in (kite, crow):
        page.send("SetDice", real=True)
    while not (kite.prompts and crow.prompts and kite.prompt["kind"] == "roll"):
        (kite if kite.prompts else crow).play()
    before = table.game.encounter
    kite.send("Throw", ask=kite.prompt["id"], number=4)
    assert table.gm.send("Undo") is None
    assert (table.game.encounter, entered(kite), len(kite.prompts)) == (before, [None], 1)


def test_undo_stops_at_a_real_die_that_fell_with_routine_ones():
    table = Sitting("run-for-home")
    gm = table.gm
    gm.send("SetControl", side=1, control="gm")
    player = table.player(table.guest().lobby["places"][0]["label"])
    player.send("SetDice", real=True)
    while not (player.prompts and player.prompt["kind"] == "roll"):
        (player if player.prompts else gm).play()
    before = table.game.encounter
    player.send("Throw", ask=player.prompt["id"], number=14)
    assert table.game.encounter != before
    gm.send("Undo")
    assert table.game.encounter == before


def test_a_typed_count_is_shown_with_no_faces_that_nobody_rolled():
    hare = {"name": "Hare", "drive": 9, "armor": 3}
    sides = [
        {"name": "Prey", "control": "gm", "ships": [hare]},
        {"name": "Pack", "control": "rookie", "ships": [{"name": "Hound", "drive": 9}]},
    ]
    hazards = [{"name": "Rocks", "turn": 1, "evasion": 40, "damage": 2}]
    fight = {"system": "chase", "options": {"start": 60}, "hazards": hazards, "sides": sides}
    gm = Sitting(fight).gm
    gm.send("SetDice", real=True)
    for topic, count in [("damage", 2), ("armor", 1)]:
        gm = reopened(gm.table).gm if topic == "armor" else gm
        gm.play_until(topic)
        assert gm.send("Throw", ask=gm.prompt["id"], number=count) is None
    line = next(n for n, text in enumerate(gm.lines) if text.startswith("Hare takes 1 damage"))
    shown = [(one["total"], one["faces"]) for one in gm.log[line]["line"]["roll"]["sums"]]
    assert shown == [(2, [SCORED, SCORED]), (1, [SCORED, BLANK, BLANK])]


def two_gunners():
    """Al, aboard Hound, is about to roll a shot, and then Bo, aboard Cur."""

    def hound(name, gunner):
        crew = [
            {"name": f"{name}’s pilot", "station": "pilot", "skills": {"Pilot": 10}},
            {"name": gunner, "station": "gunner", "skills": {"Shoot": 15}},
        ]
        return {"name": name, "drive": 9, "crew": crew, "weapons": [{"name": "Laser", "damage": 2}]}

    pack = [hound("Hound", "Al"), hound("Cur", "Bo")]
    sides = [
        {"name": "Prey", "control": "rookie", "ships": [{"name": "Hare", "drive": 9}]},
        {"name": "Pack", "control": "players", "ships": pack},
    ]
    table = Sitting({"system": "chase", "options": {"start": 25}, "sides": sides})
    al, bo = table.player("Al", 1), table.player("Bo", 1)
    pages = al, bo, table.player("Hound’s pilot", 1), table.player("Cur’s pilot", 1)
    for page in (al, bo):
        page.send("SetDice", real=True)
    while not al.prompts or al.prompt["topic"] != "shot":
        next(page for page in pages if page.prompts).play()
    return table, pages


def test_C10_a_hit_is_finished_by_its_side_if_the_ship_that_fired_goes_over():
    table, (al, bo, *_) = two_gunners()
    assert al.send("Throw", ask=al.prompt["id"], number=1) is None
    assert table.gm.send("Give", command={"type": "AddSide", "name": "Turncoats"}) is None
    assert table.gm.send("Give", command={"type": "ChangeSide", "ship": 2, "side": 2}) is None
    assert bo.prompt["topic"] == "damage"


def test_C10_a_gunner_is_named_and_rolls_the_damage_of_their_own_hit():
    _, pages = two_gunners()
    al, bo, *_ = pages
    for gunner, name, ship in [(al, "Al", "Hound"), (bo, "Bo", "Cur")]:
        assert gunner.send("Throw", ask=gunner.prompt["id"], number=1) is None
        assert gunner.lines[-1].startswith(f"{name} fires {ship}’s Laser at Hare, 1 against")
        assert [page for page in pages if page.prompts] == [gunner]
        assert gunner.prompt["topic"] == "damage"
        assert gunner.send("Throw", ask=gunner.prompt["id"], number=0) is None
        assert f"Hare takes no damage from {name}’s Laser." in gunner.lines


def test_an_empty_seats_chase_roll_names_whose_it_is():
    table = Sitting("toll-road")
    player = table.player("Honest Weight")
    player.send("SetDice", real=True)
    player.play_until("complement")
    assert player.prompt["text"] == "Sister Anh: roll Engineering, complementary."
