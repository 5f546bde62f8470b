"""What a system must say for a party's ships to come into it, and to leave it (G10)."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, Literal, NamedTuple, get_args

from farway.scenario.nodes import Node, Scalar
from farway.scenario.papers import Keys, Scar

Rest = Literal["none", "underway", "port", "yard"]
RESTS: Final[tuple[Rest, ...]] = get_args(Rest)


class Store(NamedTuple):
    """Something that a ship uses up."""

    label: str
    path: tuple[str | int, ...]
    """Where its sheet says how much is left."""
    left: float
    full: float | None
    """None if the ship is not short of it at all, when full."""
    rest: Rest = "port"
    """The least that fills it."""


class Crossing:
    """A *sheet* is a ship's keys, less its damage and where it stands.

    Systems tell each other of a ship by its *outline*: a sheet whose `size`, `armor`, `skills` and
    weapons' `rating` are on the ladder.
    """

    borrowed: tuple[str, ...] = ()
    """Keys that no outline tells. A newcomer has its hull's, or those of the ship it replaces."""
    remembered: tuple[str, ...] = ()
    """Maps of stores with no key for their full amounts. A sheet keeps those under `full`."""
    pools: tuple[str, ...] = ()
    """A side's keys that go with its party."""

    def room(self, side: Keys) -> int | None:
        """How many ships a side can have, if there is a limit."""
        return None

    def beside(self, berth: Keys, place: int, places: Sequence[Keys]) -> Keys:
        """Where a ship stands, among `places`, once `place` others have taken this berth."""
        return berth

    def from_library(self, keys: dict[Scalar, Node]) -> dict[Scalar, Node]:
        """The keys of a GM's own ship, which may have been kept in a system that shares them."""
        return keys

    def unscarred(self, keys: Keys, ship: Any) -> Keys:
        return {key: one for key, one in keys.items() if key != "damage"}

    def scars(self, keys: Keys, before: tuple[Scar, ...], title: str) -> tuple[Scar, ...]:
        """Those of a ship that came into a fight with `before`, and left it with these keys."""
        return before

    def entering(self, sheet: Keys, scars: tuple[Scar, ...], stand_in: Keys, side: Keys) -> Keys:
        """Its keys for one fight. What this changes is changed back when it leaves."""
        return sheet

    def condition(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[Store]:
        """What its scars leave of it, where the system counts that."""
        return iter(())

    def stores(self, sheet: Keys) -> Iterator[Store]:
        for n, weapon in enumerate(sheet.get("weapons", ())):
            if "ammo" in weapon:
                ammo, path = weapon["ammo"], ("weapons", n, "ammo")
                yield Store(f"{weapon['name']} ammo", path, ammo, weapon.get("magazine", ammo))

    def outline(self, sheet: Keys) -> Keys:
        return sheet

    def new_sheet(self, outline: Keys) -> Keys:
        """For a ship's first fight here. Its people and its weapons are added."""
        return {}

    def new_person(self, outline: Keys) -> Keys:
        """For a character, or a ship that acts as one."""
        return {}

    def new_weapon(self, outline: Keys) -> Keys:
        return {}

    def is_gun(self, weapon: Keys) -> bool:
        """False for a weapon that other systems have no use for."""
        return True
