"""The next encounter: a scenario in which a fight's survivors carry on as they are."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from farway.chase import Chase, ChaseShip
from farway.engine import Battle, Ship, Side
from farway.engine.piece import TEXT_LIMIT
from farway.fate.battle import FateBattle
from farway.fate.sheet import ABSORBS, MOST, Character
from farway.fate.ship import FateShip
from farway.scenario.plain import written
from farway.scenario.words import fold_name
from farway.vectors import VectorShip
from farway.zones.pieces import ZoneShip

Keys = dict[str, Any]
_LOST: Final = frozenset({"taken_out", "disabled", "boarded"})


def sequel(first: Battle, last: Battle) -> str:
    """A scenario's text. Ships stand where they began, and are as the fight left them."""
    assert isinstance(last, FateBattle | Chase)
    fleets: list[list[Keys]] = [[] for _ in last.sides]
    names = Counter[str]()
    for ship in last.ships.values():
        if ship.status not in _LOST and getattr(ship, "crewed", True):
            keys = _ship(ship, first.ships.get(ship.id, ship))
            names[fold_name(ship.name)] += 1
            if (twins := names[fold_name(ship.name)]) > 1:  # The GM may have named two alike.
                keys["name"] = f"{ship.name[: TEXT_LIMIT - 6]} ({twins})"
            fleets[ship.side].append(keys)
    sides = [_side(side) | {"ships": ships} for side, ships in zip(last.sides, fleets, strict=True)]
    options = _changed(last.options)
    if numbers := _changed(last.options.numbers if isinstance(last, Chase) else last.numbers):
        options["numbers"] = numbers
    if isinstance(last, Chase):
        sides[last.ships[last.quarry].side]["role"] = "quarry"
    title = _next_title(last.title)
    places = [_changed(place) for place in getattr(last, "places", ())]
    top = {"title": title, "system": last.system, "options": options, "places": places}
    return written(_filled(top) | {"sides": sides})


def _next_title(title: str) -> str:
    part = re.fullmatch(r"(.*), part (\d{1,4})", title, re.DOTALL)
    stem, number = (part[1], int(part[2])) if part else (title, 1)
    return f"{stem[: TEXT_LIMIT - 12]}, part {number + 1}"


def _filled(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value not in (None, "", [], {}, ())}


def _changed(values: Struct) -> Keys:
    """The fields that differ from their defaults, which have the names of a scenario's keys."""
    usual = dict(
        zip(values.__struct_fields__[::-1], values.__struct_defaults__[::-1], strict=False)
    )
    return {k: to_builtins(v) for k, v in asdict(values).items() if k not in usual or v != usual[k]}


def _side(side: Side) -> Keys:
    goal, detail = side.goal.kind, side.goal.place or side.goal.exchanges
    return {"name": side.name, "control": side.control, "goal": {goal: detail} if detail else goal}


def _ship(ship: Ship, began: Any) -> Keys:
    keys: Keys = {"name": ship.name, "class": ship.ship_class, "vip": ship.vip or None}
    if isinstance(ship, ZoneShip):
        keys |= {"zone": began.zone, "formation": began.formation}
    if isinstance(ship, VectorShip):
        keys |= {
            "position": [round(part, 2) for part in began.position],
            "velocity": [round(part, 2) for part in began.velocity],
            "thrust": ship.thrust,
            "delta_v": round(ship.delta_v, 2),
            "signature": None if ship.signature == ship.size else ship.signature,
            "drones": _filled({"decoy": ship.decoys or None, "sensor": ship.sensor_drones or None}),
        }
    if isinstance(ship, FateShip):
        return _filled(keys | dict(_fate_sheet(ship))) | {"consequences": list(ship.consequences)}
    assert isinstance(ship, ChaseShip)
    return _filled(keys | dict(_chase_sheet(ship, began)))


def _fate_sheet(ship: FateShip) -> Iterator[tuple[str, Any]]:
    def aspects(crew: int | None) -> list[str]:
        return [one.name for one in ship.aspects if one.kind == "aspect" and one.crew == crew]

    yield from {"size": ship.size, "sensors": ship.sensors, "armor": ship.armor}.items()
    yield "stress", len(ship.stress)
    yield (
        "damage",
        [{"name": a.name, "severity": a.kind} for a in ship.aspects if a.kind in ABSORBS],
    )
    yield "aspects", aspects(None)
    yield "weapons", [_filled(_changed(weapon) | {"magazine": None}) for weapon in ship.weapons]
    if len(ship.crew) == 1 and not ship.crew[0].name:
        yield from _character(ship.crew[0]).items()
    else:
        crew = [_character(one) | {"aspects": aspects(n)} for n, one in enumerate(ship.crew)]
        yield "crew", [_filled({"name": "Crew"} | one) for one in crew]


def _character(one: Character) -> Keys:
    return _filled(
        {
            "name": one.name,
            "station": one.station,
            "skills": dict(one.skills),
            "fate": min(one.fate + one.owed, MOST),
            "stunts": [_changed(stunt) for stunt in one.stunts],
        }
    )


def _chase_sheet(ship: ChaseShip, began: ChaseShip) -> Iterator[tuple[str, Any]]:
    hull = max(ship.hull, ship.vitality, 1)
    yield from {"drive": ship.drive, "vitality": hull, "armor": ship.armor}.items()
    yield "damage", hull - max(ship.vitality, 1) or None
    yield "complement", _changed(ship).get("complement")
    yield "safety", ship.safety
    yield "limits", {supply: max(left, 1) for supply, left in ship.limits.running().items()}
    yield "weapons", to_builtins(ship.weapons)
    if ship.role == "hunter":
        yield "start", None if began.lurking else began.range
        yield from {"screen": list(ship.screen), "stealth": ship.stealth or None}.items()
    if len(ship.crew) == 1 and ship.crew[0].name == began.name:
        yield "skills", dict(ship.crew[0].skills)
    else:
        yield "crew", [_filled(to_builtins(hand)) for hand in ship.crew]
