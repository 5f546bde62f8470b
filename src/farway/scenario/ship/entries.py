"""A record as a scenario's entry for one fight, and the record again from what the fight left."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from farway.engine import Refused, Ship
from farway.engine.ids import ids_of
from farway.engine.merge import merged
from farway.engine.text import fold_name
from farway.scenario.entry import Entry
from farway.scenario.ship.blocks import LISTS, berth_keys, block_of, blocks_of, keys_in, ship_entry
from farway.scenario.ship.crossing import Path
from farway.scenario.ship.keys import as_data, carried, filled
from farway.scenario.ship.papers import Papers
from farway.scenario.ship.record import Keys, Record, ShipRecord, identified
from farway.systems import system_called


def keys_of(system: str, ship: Ship, began: Ship) -> Keys:
    """A scenario's entry for a ship of a fight as it is, where it began."""
    keys: Keys = {"name": ship.name, "id": ship.lasting_id} | carried(ship)
    keys |= filled({"class": ship.ship_class}) | system_called(system).crossing.ship_keys(
        ship, began
    )
    for key in filter(keys.get, LISTS):
        pairs = zip(keys[key], ids_of(getattr(ship, key)), strict=True)
        keys[key] = [{"name": item["name"], "id": known} | item for item, known in pairs]
    return as_data({key: value for key, value in keys.items() if value is not None})


def typed_keys(entry: Entry) -> Keys:
    """The keys that a ship's entry was given, in the reader's own spelling."""
    keys = entry.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    for key in filter(keys.get, LISTS):
        pairs = zip(getattr(entry, key), keys[key], strict=True)
        keys[key] = [{"name": item.name, "id": ""} | filled(typed) for item, typed in pairs]
    return identified({key: value for key, value in keys.items() if value != ""})


def berth_of(system: str, keys: Keys) -> Keys:
    wanted = berth_keys(system) - {"count", "party"}
    return {key: value for key, value in keys.items() if key in wanted}


def holder_at(keys: Keys, path: Path) -> Any:
    """The map that holds a path's last key."""
    holder: Any = keys
    for step in path[:-1]:
        holder = holder[step] if isinstance(step, int) else holder.setdefault(step, {})
    return holder


def repointed(system: str, keys: Keys, old: str, new: str) -> Keys:
    """A ship's keys, in which what named a weapon or a character by `old` does so by `new`."""
    keys = deepcopy(keys)
    for path in list(system_called(system).crossing.pointers(keys)):
        aboard = [*keys.get("weapons", ()), *(keys.get("crew", ()) if "damage" in path else ())]
        known = {fold_name(item[old]): item[new] for item in aboard}
        holder = holder_at(keys, path)
        holder[path[-1]] = known.get(fold_name(holder[path[-1]]), holder[path[-1]])
    return keys


def entering(
    ship: ShipRecord, system: str, stand_in: Keys, side: Keys, absent: Collection[str] = ()
) -> tuple[Keys, Papers, list[str]]:
    """The keys of a ship that has all its blocks, papers that hold the rest, and notes for the GM.

    `absent` has the ids of characters who sit this fight out.
    """
    crossing, sheet = system_called(system).crossing, ship.sheet(system)
    aboard = [person for person in sheet.get("crew", ()) if person["id"] not in absent]
    if "crew" in sheet and not aboard:
        raise Refused(f"{ship.name} needs someone aboard. Leave out the ship instead.")
    manned = crossing.reworded(sheet | filled({"crew": aboard}))
    keys = crossing.entering(manned, ship.scars, stand_in, side)
    keys = {key: value for key, value in keys.items() if key in keys_in(ship_entry(system))}
    scars = () if crossing.scars(keys, (), "") == ship.scars else ship.scars
    papers = Papers(
        ship=replace(_elsewhere(ship, system), scars=scars),
        own={key: value for key, value in sheet.items() if keys.get(key) != value},
        entered={k: v for k, v in keys.items() if sheet.get(k) != v and k != "damage"},
    )
    return repointed(system, keys, "id", "name"), papers, [*crossing.told(manned, ship.scars)]


def _elsewhere(ship: ShipRecord, system: str) -> ShipRecord:
    """The record, less all that a sheet for this system holds."""

    def stripped(item: Record) -> dict[str, Keys | None]:
        blocks = {k: v for k, v in item.blocks.items() if k not in blocks_of(system) or v is None}
        return blocks | filled({block_of(system): item.overrides(block_of(system))})

    lists = {
        key: tuple(replace(item, blocks=blocks) for item in items if (blocks := stripped(item)))
        for key, items in (("crew", ship.crew), ("weapons", ship.weapons))
    }
    blocks = stripped(ship)
    return replace(ship, blocks=blocks, system="", **lists) if blocks else ShipRecord()


def recorded(
    system: str, keys: Keys, papers: Papers, began: Mapping[str, Any] = {}, title: str = ""
) -> ShipRecord:
    """The record of a ship that entered with `papers` and now has these keys.

    `began` has its keys as the fight opened, and `title` names any new scar.
    """
    crossing, block = system_called(system).crossing, block_of(system)

    def own(keys: Mapping[str, Any]) -> Keys:
        sheet = {k: v for k, v in keys.items() if k not in {"damage", *berth_keys(system)}}
        return dict(merged(papers.entered, sheet, papers.own, least=1))

    keys = repointed(system, crossing.reworded(keys), "name", "id")
    sheet, at_first = identified(own(keys)), own(began or keys)
    for key in crossing.remembered:
        if (full := at_first.get(key, {})) != sheet.get(key, {}):
            sheet["full"] = {key: full} | sheet.get("full", {})
    crew = sheet.get("crew", ())  # A newcomer may have taken the name of one who was left out.
    for person, name in zip(crew, ids_of([{"name": p["name"]} for p in crew]), strict=True):
        person["name"] = name
    ship = papers.ship.with_sheet(system, sheet)
    for key in LISTS:
        aboard = {item["id"] for item in sheet.get(key, ())}
        kept = [i for i in getattr(ship, key) if i.id in aboard or i.blocks.get(block, {}) is None]
        ship = replace(ship, **{key: tuple(kept)})
    parts = {"drive", "sensors", *ship.names()}
    scars = crossing.scars(keys, papers.ship.scars, title)
    scars = tuple(scar if scar.system in parts else replace(scar, system="") for scar in scars)
    return replace(ship, scars=scars)
