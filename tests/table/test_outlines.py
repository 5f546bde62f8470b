"""Slow prompts go out as outlines, and are filled in when a page takes one in hand."""

import json

import msgspec

from farway import presentation
from farway.engine import GM, view
from tests.table.sitting import Sitting, duel
from tests.vectors.drill import ship


def fleets_by_a_moon(control="players"):
    sides = [
        {
            "name": name,
            "control": control,
            "ships": [ship(f"{name} {n}", (x, 3 * n)) for n in range(5)],
        }
        for name, x in (("Lark", -9), ("Crow", 9))
    ]
    moon = {"name": "Tethys", "kind": "moon", "position": [0, -6]}
    return {"title": "Moon", "system": "vectors", "places": [moon], "sides": sides}


def test_an_outline_is_filled_in_for_its_own_side_and_the_gm():
    table = Sitting(fleets_by_a_moon())
    for page, seat, ships in ((table.gm, GM, 10), (table.watcher(1), 1, 5)):
        sent = page.screen["prompts"]
        assert [bool(one["options"]) for one in sent] == [True] + [False] * (ships - 1)
        whole = presentation.screen(view(table.game.encounter, seat)).prompts[-1]
        whole = json.loads(msgspec.json.encode(whole)) | {"id": sent[-1]["id"]}
        assert sent[-1] == whole | {"options": [], "menus": [], "outline": True}
        assert page.send("FillIn", ask=whole["id"]) is None
        assert page.reply["value"] == whole
    assert table.watcher(0).send("FillIn", ask=whole["id"]) == "That is no longer asked."


def test_the_gm_has_an_outline_of_orders_for_just_as_long_as_a_player_is_to_give_them():
    table = Sitting(duel())
    table.gm.play_until("action")
    whole = table.gm.prompt
    player = table.player("Kite")
    table.run()
    assert player.prompt["best"] == whole["best"] != []
    outline = table.gm.screen["prompts"][0]
    assert (outline["outline"], outline["text"]) == (True, "Kite: give an order")
    assert table.gm.send("FillIn", ask=outline["id"]) is None
    assert table.gm.reply["value"] == whole

    assert player.send("Leave") is None
    table.run()
    assert table.gm.prompt == whole
