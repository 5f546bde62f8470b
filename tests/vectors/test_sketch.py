"""The sketch pad reads a diagram as the table does."""

import msgspec

from farway.systems.vectors.tools import AdvanceSketch, ReadSketch
from tests.vectors.drill import SPINAL, Drill, ship

ARROWS = {"A": ((1.77, -7.53), (2.92, 3.02)), "B": ((14.59, 0.61), (-3.5, -0.18))}


def asked(kind, sketch):
    request = msgspec.convert({"sketch": sketch}, kind)
    return msgspec.json.decode(msgspec.json.encode(request.run()))


def spinal(reply):
    return next(one for one in reply["outlook"]["tasks"] if "Spinal" in one["name"])["difficulty"]


def test_V8_the_pad_fires_in_passing_unless_a_ship_was_moved_by_hand():
    craft = [
        {"id": side + 1, "side": side, "name": name, "kind": "ship", "position": at, "velocity": by}
        for side, (name, (at, by)) in enumerate(ARROWS.items())
    ]
    reply = {"sketch": {"craft": craft, "exchange": 1, "observer": 1, "target": 2}}
    drill = Drill(*[ship(name, *arrow, weapons=[SPINAL]) for name, arrow in ARROWS.items()])
    for _ in range(2):
        reply = asked(AdvanceSketch, reply["sketch"])
        drill.fly()
    assert spinal(reply) == drill.peek("A", "B").tasks[0].difficulty == 4
    assert spinal(asked(ReadSketch, reply["sketch"])) == 4
    reply["sketch"]["craft"][0]["position"][0] += 0.01
    assert spinal(asked(ReadSketch, reply["sketch"])) == 6


def test_T4_the_pad_moves_as_the_table_does_and_a_crash_removes_a_ship():
    moon = {"name": "Moon", "kind": "moon", "position": [0, 0], "radius": 4}
    arrows = {"A": ((-6, 0), (0, 2)), "B": ((6, 0), (-3, 0))}
    craft = [
        {"id": side + 1, "side": side, "name": name, "kind": "ship", "position": at, "velocity": by}
        for side, (name, (at, by)) in enumerate(arrows.items())
    ]
    sketch = {"craft": craft, "places": [moon], "exchange": 1, "observer": 1, "target": 2}
    drill = Drill(*[ship(name, *arrow) for name, arrow in arrows.items()], places=[moon]).fly()
    reply = asked(AdvanceSketch, sketch)
    assert [tuple(one["position"]) for one in reply["sketch"]["craft"]] == [drill["A"].position]
    assert reply["news"] == "B crashes into Moon."
