"""Small scenario files for the tests."""

import pytest

from farway.scenario import ScenarioError, parse

DUEL = """\
system: zones
{top}
sides:
  - name: Blue
    {side}
    ships:
      - {{name: {name}, zone: 2, {ship}}}
  - name: Red
    ships:
      - {{name: Anvil, zone: 5}}
"""
TOP_LINE, SIDE_LINE, SHIP_LINE = 2, 5, 7


def duel(ship="", *, name="Hammer", top="", side=""):
    return DUEL.format(ship=ship, name=name, top=top, side=side).encode()


def battle(*args, **keys):
    return parse(duel(*args, **keys)).battle()


def first_ship(*args, **keys):
    return battle(*args, **keys).ships[1]


def faults(data):
    with pytest.raises(ScenarioError) as caught:
        parse(data, "test.yaml")
    return caught.value.faults


def only_fault(data):
    [fault] = faults(data)
    return fault
