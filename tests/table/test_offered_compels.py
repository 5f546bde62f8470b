"""A player's offer of a compel (F27)."""

import pytest

import farway
from tests.fate.test_compels import ADA, BO, CREW
from tests.table.sitting import Sitting, duel


def at_the_table():
    data = duel(crew=CREW) | {"clocks": [{"name": "Doom", "boxes": 9, "secret": True}]}
    table = Sitting(data)
    ada = table.player("Ada")
    [offer] = next(tag for tag in ada.screen["cards"][0]["tags"] if tag["name"] == "Rash")["offers"]
    return table, ada, offer["command"] | {"trouble": "I go straight at them"}


def test_F27_a_player_offers_a_compel_and_the_gm_accepts_it_at_a_price():
    table, ada, command = at_the_table()
    bo = table.player("Bo")
    assert ada.send("Give", command=command | {"price": "tick", "on": "Nothing"}) is None
    [motion] = table.gm.update["motions"]
    assert "I go straight at them" in motion["text"]
    assert bo.update["motions"] == []
    assert ada.send("Vote", motion=motion["id"], agrees=True)
    assert bo.send("Vote", motion=motion["id"], agrees=True)
    term = motion["terms"].index("“Doom” gains a box")
    assert table.gm.send("Vote", motion=motion["id"], agrees=True, term=term) is None
    battle = table.game.encounter.battle
    assert (battle.ships[1].crew[ADA].fate, battle.clocks[0].filled) == (1, 1)
    assert ada.lines[-1] == (
        "Ada lets “Rash” make trouble, and earns a fate point. I go straight at them."
    )
    assert b"Doom" not in b"".join(ada.received)


def test_F27_an_offer_that_is_declined_or_not_the_players_own_earns_nothing():
    table, ada, command = at_the_table()
    table.player("Bo")
    before = table.game.encounter
    assert ada.send("Give", command=command | {"aspect": "Calm"})
    assert ada.send("Give", command=command | {"aspect": "Calm", "crew": BO})
    ada.send("Give", command=command)
    table.gm.send("Vote", motion=table.gm.update["motions"][0]["id"], agrees=False)
    assert ada.update["motions"][0]["refused_by"] == "The GM"
    assert table.game.encounter is before


@pytest.mark.parametrize("into", ["duel", "intercept"])
def test_F27_a_trouble_goes_with_the_party(into):
    table, _, _ = at_the_table()
    scenario = farway.parse(farway.next_encounter(table.game.id, into=into).encode())
    kite = next(ship for ship in scenario.battle().ships.values() if ship.name == "Kite")
    assert [aspect.trouble for aspect in kite.aspects] == ["", "She charges in", ""]
