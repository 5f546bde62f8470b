"""Values of the engine as a scenario's keys."""

from msgspec import Struct, json, to_builtins
from msgspec.structs import asdict

from farway.engine import Battle, Ship
from farway.engine.fields import CARRIED, PAIRS, defaults, flagged, within
from farway.scenario.ship.record import Keys


def survives(ship: Ship) -> bool:
    return ship.crewed and ship.status not in ("taken_out", "disabled", "boarded")


def filled(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value not in (None, "", [], {}, ())}


def as_data(keys: Keys) -> Keys:
    """The keys with lists for tuples, as they would be after a trip through a file."""
    return json.decode(json.encode(keys), type=Keys)


def changed(values: Struct) -> Keys:
    """The fields that differ from their defaults, which have the names of a scenario's keys."""
    usual = defaults(type(values))
    return {k: to_builtins(v) for k, v in asdict(values).items() if v != usual[k]}


def carried(value: Struct) -> Keys:
    """The fields that are marked as carried, at any depth, but for those at their defaults."""
    usual = defaults(type(value))
    now = {name: getattr(value, name) for name in flagged(type(value), CARRIED)}
    now |= {key: dict(now[key]) for key in flagged(type(value), PAIRS) if now[key]}
    return filled({k: to_builtins(within(v, carried)) for k, v in now.items() if v != usual[k]})


def options_of(battle: Battle, options: Struct, numbers: Struct) -> Keys:
    skills = to_builtins(battle.skill_names)
    return changed(options) | filled({"numbers": changed(numbers), "skills": skills})
