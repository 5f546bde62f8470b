"""What the marks on fields promise, tried on every struct that a real fight holds."""

from functools import cache, reduce
from operator import or_
from random import Random
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
import pytest
from msgspec import Struct
from msgspec.structs import replace

from farway.engine import GM, Decision, Edit, Illegal, answer, begin, view
from farway.engine.fields import SETTINGS, defaults, flagged, within
from farway.scenario.ship.keys import carried
from tests.chase.generate import random_chase
from tests.vectors import generate as vectors
from tests.zones import generate as zones
from tests.zones.drill import MISSILE, Drill, ship

SECRET = "dear diary"


@cache
def with_a_diary(hint):
    """A type in which every struct has gained a field with no mark."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return hint if SETTINGS in inner else Annotated[with_a_diary(inner[0]), *inner[1:]]
    if origin in (Union, UnionType):
        return reduce(or_, map(with_a_diary, inner))
    if origin and origin is not Literal:
        return origin[*map(with_a_diary, inner)]
    if not (isinstance(hint, type) and issubclass(hint, Struct)):
        return hint
    hints = get_type_hints(hint, include_extras=True)
    fields = [
        (name, with_a_diary(hints[name]), msgspec.field(default_factory=lambda kept=default: kept))
        if default is not msgspec.NODEFAULT
        else (name, with_a_diary(hints[name]))
        for name, default in defaults(hint).items()
    ]
    fields.append(("diary", str, ""))
    return msgspec.defstruct(hint.__name__, fields, bases=(hint,), frozen=True, kw_only=True)


def written_in(value):
    fields = {
        name: one if name in flagged(type(value), SETTINGS) else within(one, written_in)
        for name, one in msgspec.structs.asdict(value).items()
    }
    return with_a_diary(type(value))(**fields, diary=SECRET)


@pytest.mark.parametrize(
    "random_battle", [zones.random_battle, vectors.random_battle, random_chase]
)
def test_a_new_field_at_any_depth_is_secret(random_battle):
    for seed in range(12):
        rng = Random(seed)
        encounter, _ = begin(random_battle(rng), limit=4)
        while encounter.pending:
            if rng.random() < 0.2:
                grown = replace(encounter, battle=written_in(encounter.battle))
                assert SECRET.encode() in msgspec.json.encode(view(grown, GM).battle)
                for side in range(len(grown.battle.sides)):
                    assert SECRET not in msgspec.json.encode(view(grown, side).battle).decode()
            ask = encounter.pending[0]
            chooses = isinstance(ask, Decision)
            given = rng.randrange(len(ask.choices)) if chooses else ask.dice.throw(rng)
            encounter, _ = answer(encounter, ask.id, given)


def test_a_sister_has_what_resets_put_back_at_any_depth():
    drill = Drill(ship("A", 5, weapons=[MISSILE], vip=True, aspects=["Old"]), ship("B", 5))
    drill.act("A", "launch").command(Edit(ship=1, path=("stress", 0), value=True))
    assert (drill["A"].weapons[0].ammo, drill["A"].activity.fired) == (1, (0,))
    sister = drill["A"].sister()
    assert (sister.weapons[0].ammo, sister.activity.fired) == (2, ())
    assert (any(sister.stress), sister.vip, sister.zone) == (False, False, 5)
    assert [aspect.name for aspect in sister.aspects] == ["Old"]


@pytest.mark.parametrize("path", [("side",), ("weapons", 0, "kind"), ("aspects", 0, "made_by"), ()])
def test_only_a_marked_field_can_be_edited(path):
    drill = Drill(ship("A", 5, weapons=[MISSILE], aspects=["Old"]), ship("B", 5))
    with pytest.raises(Illegal, match="cannot be edited"):
        drill.command(Edit(ship=1, path=path, value=1))


def test_only_a_marked_field_is_carried():
    drill = Drill(ship("A", 5, weapons=[MISSILE], armor=2), ship("B", 5))
    keys = carried(written_in(drill["A"]))
    assert keys == {"name": "A", "armor": 2, "weapons": (MISSILE | {"magazine": 2},)}
