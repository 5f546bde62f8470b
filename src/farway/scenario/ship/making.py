"""The one place where a ship gets numbers for a system that it has none for (G10)."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from farway.engine.merge import merged
from farway.scenario.ship.blocks import LISTS, SHARED, block_of, blocks_of, extra_keys
from farway.scenario.ship.record import Keys, Record, ShipRecord
from farway.scenario.words import either
from farway.systems import SYSTEMS, system_called

USUAL_HULL: Final = "Freighter"
PLACEHOLDER: Final = f"the library's {USUAL_HULL}"
"""The name of a ship that Farway puts in a scenario only for a party to replace."""


def completed(
    ship: ShipRecord, system: str, hull: ShipRecord | None, stand_in: Keys
) -> tuple[ShipRecord, list[str]]:
    """The ship with every block that a system reads, and notes on those that were made."""
    crossing, block = system_called(system).crossing, block_of(system)
    before, models = ship, hull or ShipRecord()

    def new_ship(outline: Keys) -> Keys:
        person = crossing.new_person(outline) if outline.get("skills") else {}
        return crossing.new_ship(outline) | person

    extra = extra_keys(system)
    borrowed = {key: stand_in[key] for key in crossing.borrowed if key in stand_in and not hull}
    if block not in ship.blocks:
        numbers = (_numbers(ship, hull, block, new_ship) or {}) | borrowed
        ship = ship.with_block(block, {k: v for k, v in numbers.items() if k not in extra})
        # A hull may have weapons that were no use where this ship has been.
        unused = [model for model in models.weapons if model.id not in ship.names()]
        unused = [model for model in unused if not any(map(model.blocks.get, before.blocks))]
        ship = replace(ship, weapons=(*ship.weapons, *unused))
    if extra and system not in ship.blocks:
        usual = {k: v for k, v in (crossing.new_ship({}) | borrowed).items() if k in extra}
        ship = ship.with_block(system, models.blocks.get(system, usual))
    for key, make in (("crew", crossing.new_person), ("weapons", crossing.new_weapon)):
        known = {model.id: model for model in getattr(models, key)}
        known = {k: model for k, model in known.items() if key != "crew" or model.blocks[block]}
        items = [
            item.with_block(block, _numbers(item, known.get(item.id), block, make))
            if block not in item.blocks
            else item
            for item in getattr(ship, key)
        ]
        ship = replace(ship, **{key: tuple(items)})
    notes = _notes(before, ship, system, hull, stand_in if borrowed else {})
    return _manned(ship, system), notes


def _manned(ship: ShipRecord, system: str) -> ShipRecord:
    """A ship has skills of its own only with no named crew, and a crew may come or go elsewhere."""
    record, block = system_called(system), block_of(system)
    numbers = ship.blocks[block] or {}
    if "crew" in ship.sheet(system):
        own = ("actions", *(record.authoring.crew_keys() if numbers.get("skills") else ()))
        return ship.with_block(block, {k: v for k, v in numbers.items() if k not in own})
    person = _numbers(ship, None, block, record.crossing.new_person) or {}
    unskilled = person.get("skills") and not numbers.get("skills")
    return ship.with_block(block, numbers | person) if unskilled else ship


def _numbers(
    item: Record, model: Record | None, block: str, make: Callable[[Keys], Keys]
) -> Keys | None:
    """A block by G10's sums. With a `model`, it is that one's, moved as far as the sums differ."""
    known = [name for name in SYSTEMS if item.blocks.get(block_of(name)) is not None]
    if not (system := next((name for name in known if block_of(name) != block), "")):
        return None
    source = block_of(system)

    def summed(record: Record) -> Keys | None:
        outline = system_called(system).crossing.outline(record.keys(source))
        return None if outline is None else make(outline)

    own = summed(item)
    if model is None or own is None:
        return own
    if (stock := model.blocks[block]) is None:
        return None
    stock = {key: value for key, value in stock.items() if key not in SHARED}
    if model.blocks.get(source) is not None:
        stock = merged(summed(model), own, stock, least=1)
    load = model.keys(block)
    counts = "ammo" in load and load["ammo"] != model.keys(source).get("ammo")
    return stock | ({key: load.get(key) for key in ("ammo", "magazine")} if counts else {})


def _notes(
    before: ShipRecord, ship: ShipRecord, system: str, hull: ShipRecord | None, stand_in: Keys
) -> list[str]:
    authoring, block = system_called(system).authoring, block_of(system)
    items = [
        item for key in LISTS for item in getattr(ship, key) if item not in getattr(before, key)
    ]
    if made := [name for name in blocks_of(system) if name not in before.blocks]:
        numbers = [
            f"{authoring.labels.get(key, key).lower()} {value:g}"
            for key, value in ship.keys(*made).items()
            if type(value) in (int, float)
        ]
        sources = [f"the library's {hull.name}"] if hull else ["its other sheet"] * (block in made)
        if name := stand_in.get("name"):
            sources.append(name if name == PLACEHOLDER else f"the ship that it replaces ({name})")
        source = " and ".join(sources) or "the defaults"
        listing = f": {', '.join(numbers)}" if numbers else ""
        notes = [f"{ship.name} had no numbers {authoring.where}. They come from {source}{listing}."]
    else:
        new = [item.name for item in items if item.blocks[block] is not None]
        notes = [
            f"{name} is given numbers {authoring.where}, from the other sheet." for name in new
        ]
    if idle := [item.name for item in items if item.blocks[block] is None]:
        notes.append(f"{ship.name} does not use {either(idle)} {authoring.where}.")
    return notes
