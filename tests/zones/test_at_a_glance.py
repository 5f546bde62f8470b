"""What the screen tells apart at a glance."""

import re

from farway import presentation
from farway.engine import GM, view
from tests.zones.drill import TORPEDO, Drill, ship


def tokens(drill, seat):
    return presentation.screen(view(drill.encounter, seat)).board.tokens


def test_each_torpedo_keeps_one_number_on_the_board_and_in_the_log():
    launchers = [ship(name, 1, sensors=5, weapons=[TORPEDO]) for name in "AC"]
    drill, names = Drill(launchers, ship("B", 5, sensors=5)), []
    for launcher in "AC":
        drill.until("action", launcher).choose("launch", "B")
        names.append([one.name for one in tokens(drill, 1) if one.kind == "torpedo"])
    # It is numbered as a contact is, after the three ships.
    assert names == [["Torpedo 4"], ["Torpedo 4", "Torpedo 5"]]
    drill.until("position", exchange=3)
    for seat in (GM, 0, 1):
        log = " ".join(drill.log(seat))
        assert "A launches Torpedo 4 at B." in log
        assert set(re.findall(r"[Tt]orpedo\b ?\d*", log)) == {"Torpedo 4", "Torpedo 5"}


def test_the_gm_calls_a_torpedo_what_the_first_side_does_though_a_ship_is_hidden():
    enemy = [ship("B", 5, sensors=5), ship("Late", 9, arrives=5)]
    drill = Drill(ship("A", 1, sensors=5, weapons=[TORPEDO]), enemy).act("A", "launch")
    assert all("A launches Torpedo 3 at B." in drill.log(seat) for seat in (GM, 0))


def test_F14_a_torpedos_number_betrays_no_hidden_one():
    fleet = [
        ship(name, zone, sensors=9, weapons=[TORPEDO]) for name, zone in (("Far", 1), ("A", 4))
    ]
    drill = Drill(fleet, ship("B", 5, sensors=1))
    drill.act("Far", "launch").act("A", "launch")
    assert [one.name for one in tokens(drill, 1)] == ["B", "A", "Torpedo 3"]


def test_only_the_gm_is_shown_whether_a_silent_ship_is_detected():
    drill = Drill([ship("A", 1), ship("Far", 9, silent=True)], ship("B", 4)).roll(Far=4)
    drill.act("A", "rig_silent").roll(B=4)
    told = {
        seat: [(one.note, one.hidden) for one in tokens(drill, seat) if one.side == 0]
        for seat in (GM, 0)
    }
    assert told[GM] == [("detected, though silent", False), ("undetected, silent", True)]
    assert told[0] == [("silent", True), ("silent", True)]
