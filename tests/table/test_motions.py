"""What one player wants that others have a say in: conceding, and taking their station."""

import pytest

from tests.table.sitting import Sitting
from tests.table.test_stations import at_the_orders

CONCEDE = {"type": "Concede", "ship": 1}
CONCEDES = "Kite concedes, and each character aboard earns 1 fate point."


def vote(page, agrees=True):
    return page.send("Vote", motion=page.update["motions"][0]["id"], agrees=agrees)


def take(crew, station):
    return {"type": "TakeStation", "ship": 1, "crew": crew, "station": station}


def posts(page):
    return [one["post"] for one in page.screen["stations"]]


def test_F7_a_ship_concedes_once_everyone_aboard_agrees_and_the_log_says_who():
    table, ana, bo, cy = at_the_orders()
    enemy, screen = table.watcher(1), table.watcher(0)
    heard = len(enemy.received)
    assert ana.send("Give", command=CONCEDE) is None
    [motion] = bo.update["motions"]
    assert (motion["mover"], motion["text"], motion["awaited"]) == ("Ana", CONCEDES, ["Bo", "Cy"])
    assert "no longer asked" in vote(ana)
    assert vote(bo) is None
    assert not table.game.encounter.outcome
    assert (len(enemy.received), screen.update["motions"]) == (heard, [])
    assert vote(cy) is None
    named = "That was Ana’s call, with the consent of Bo and Cy."
    for page in (bo, table.gm):
        assert page.lines[page.lines.index(CONCEDES) + 1] == named
        assert page.update["motions"] == []
    assert CONCEDES in enemy.lines and named not in enemy.lines
    assert not any("Ana’s call" in entry.get("why", "") for entry in table.gm.log)


def test_one_no_ends_it_and_the_gms_word_is_enough():
    table, ana, bo, cy = at_the_orders()
    ana.send("Give", command=CONCEDE)
    asked = cy.update["motions"][0]["id"]
    assert vote(bo, agrees=False) is None
    assert (ana.update["motions"][0]["refused_by"], cy.update["motions"]) == ("Bo", [])
    assert "no longer asked" in table.gm.send("Vote", motion=asked, agrees=True)
    assert vote(ana, agrees=False) is None
    assert ana.update["motions"] == []
    ana.send("Give", command=CONCEDE)
    assert vote(table.gm) is None
    assert "That was Ana’s call, with the consent of the GM." in cy.lines


def test_F15_only_the_player_whose_station_is_taken_is_asked():
    _, ana, bo, cy = at_the_orders()
    assert cy.send("Give", command=take(2, "medic")) is None
    assert ana.send("Give", command=take(0, "Gunner")) is None
    assert (posts(bo), cy.update["motions"]) == (["pilot", "gunner", "medic"], [])
    assert "no longer asked" in cy.send("Vote", motion=bo.update["motions"][0]["id"], agrees=True)
    assert vote(bo) is None
    assert posts(bo) == ["gunner", "pilot", "medic"]
    assert bo.lines[-1] == "That was Ana’s call, with the consent of Bo."


@pytest.mark.parametrize("then", ["order", "leave"])
def test_it_lapses_when_it_can_no_longer_be_done(then):
    _, ana, bo, _ = at_the_orders()
    ana.send("Give", command=take(0, "gunner"))
    assert bo.update["motions"]
    ana.choose("Pass") if then == "order" else ana.send("Leave")
    assert bo.update["motions"] == []


def test_C12_a_chase_is_not_given_up_unasked_but_a_player_alone_asks_nobody():
    table = Sitting("run-for-home")
    ship = table.guest().lobby["places"][0]
    first, second = table.player(ship["label"]), table.player(ship["label"])
    surrender = {"type": "Surrender", "ship": ship["ship"]}
    assert first.send("Give", command=surrender) is None
    assert second.update["motions"] and not table.game.encounter.outcome
    second.send("Leave")
    assert first.send("Give", command=surrender) is None
    assert f"That was {ship['label']}’s call." in first.lines
    assert table.game.encounter.outcome
