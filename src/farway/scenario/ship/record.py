"""A ship between fights: who it is, its people and weapons, and a block of numbers for each system.

A *sheet* is what one system sees of a record, in the keys of a scenario's ship. On a sheet, a stunt
names its weapon by id.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import Name, Text
from farway.engine.ids import ids_of
from farway.scenario.authoring import Keys as Keys
from farway.scenario.ship.blocks import LISTS, SHARED, block_of, blocks_of, extra_keys

Severity = Literal["mild", "moderate", "severe"]


class Scar(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Lasting damage, in terms that every system can read."""

    name: Name
    severity: Severity
    system: Text = ""
    """What it has damaged: drive, sensors, or the id of a weapon or of a character."""
    cost: Annotated[int, Meta(ge=0)] | None = None
    """The points of hull that it takes, if not as its severity says."""


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A character or a weapon, and what a ship has in common with them."""

    id: Text = ""
    name: Text = ""
    shared: Keys = {}
    """Its values for the keys in `SHARED`. A block that has such a key overrides it."""
    blocks: dict[str, Keys | None] = {}
    """A block that is None says that it has no part in those fights, as a tractor in a chase."""

    def keys(self, *blocks: str) -> Keys:
        found = {"name": self.name, "id": self.id} | self.shared
        for block in blocks:
            found |= self.blocks.get(block) or {}
        return {key: value for key, value in found.items() if value is not None}

    def with_block(self, block: str, numbers: Keys | None) -> Self:
        return replace(self, blocks=self.blocks | {block: numbers})

    def overrides(self, block: str) -> Keys:
        return {
            key: value for key, value in (self.blocks.get(block) or {}).items() if key in SHARED
        }

    def with_keys(self, block: str, keys: Keys, *, apart: bool) -> Self:
        """Write one block. With `apart`, a shared key that differs changes in this block only."""
        own = set(self.overrides(block))
        if apart and self.blocks:
            own |= {key for key in SHARED if keys.get(key) != self.shared.get(key)}
            own |= {"magazine"} if "ammo" in own else set()
        shared = {key: (self.shared if key in own else keys).get(key) for key in SHARED}
        numbers = {k: v for k, v in keys.items() if k not in ("name", "id", *SHARED, *LISTS)}
        return replace(
            self.with_block(block, numbers | {key: keys.get(key) for key in sorted(own)}),
            id=keys.get("id") or keys["name"],
            name=keys["name"],
            shared={key: value for key, value in shared.items() if value is not None},
        )


class ShipRecord(Record, frozen=True):
    crew: tuple[Record, ...] = ()
    weapons: tuple[Record, ...] = ()
    scars: tuple[Scar, ...] = ()
    system: str = ""
    """The one whose sheet was written last."""

    @classmethod
    def of(cls, sheets: Mapping[str, Keys]) -> Self:
        """The ship that has exactly these sheets, which go by system."""
        ship = cls()
        for system, sheet in sheets.items():
            ship = ship.with_sheet(system, sheet, apart=True)
        absent: Keys = dict.fromkeys(map(block_of, sheets))
        lists = {
            key: tuple(replace(item, blocks=absent | item.blocks) for item in getattr(ship, key))
            for key in LISTS
        }
        return replace(ship, **lists)

    def serves_in(self, system: str) -> bool:
        return all(block in self.blocks for block in blocks_of(system))

    def names(self) -> dict[str, str]:
        """The names of its weapons and its characters, by id."""
        return {item.id: item.name for item in (*self.weapons, *self.crew)}

    def sheet(self, system: str) -> Keys:
        block, sheet = block_of(system), self.keys(*blocks_of(system))
        for key in LISTS:
            aboard = [item for item in getattr(self, key) if item.blocks.get(block) is not None]
            sheet |= {key: [item.keys(block) for item in aboard]} if aboard else {}
        return sheet

    def with_sheet(self, system: str, sheet: Keys, *, apart: bool = False) -> Self:
        """Write one system's keys. A character or weapon that the sheet lacks stays."""
        block, sheet = block_of(system), identified(sheet)
        extra = [
            key for key in sheet if extra_keys(system) and key in {"full", *extra_keys(system)}
        ]
        main = {key: value for key, value in sheet.items() if key not in extra}
        ship = self.with_keys(block, main, apart=apart)
        if extra:
            ship = ship.with_block(system, {key: sheet[key] for key in extra})
        lists = {}
        for key in LISTS:
            items = {item.id: item for item in getattr(self, key)}
            order = [keys["id"] for keys in sheet.get(key, ())]
            for before, known in pairwise([None, *items]):
                if known not in order:
                    order.insert(0 if before is None else order.index(before) + 1, known)
            for keys in sheet.get(key, ()):
                item = items.get(keys["id"], Record())
                items[keys["id"]] = item.with_keys(block, keys, apart=apart)
            lists[key] = tuple(items[known] for known in order)
        return replace(ship, system=system, **lists)


def identified(keys: Keys) -> Keys:
    """A ship's keys, with the id of each character and weapon written out."""
    for key in filter(keys.get, LISTS):
        pairs = zip(keys[key], ids_of(keys[key]), strict=True)
        keys = keys | {key: [item | {"id": known} for item, known in pairs]}
    return keys
