"""What a system must say for a ship to come into it, and to leave it (G10)."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, Literal, NamedTuple, get_args

from farway.scenario.ship.record import Keys, Scar

Rest = Literal["none", "underway", "port", "yard"]
RESTS: Final[tuple[Rest, ...]] = get_args(Rest)
Path = tuple[str | int, ...]


class Store(NamedTuple):
    """Something that a ship uses up."""

    label: str
    path: Path
    """Where its sheet says what is left."""
    left: float
    full: float | None
    """The full amount, or None if a ship that is full has no such key."""
    rest: Rest = "port"
    """The least that fills it."""
    filling: Any = None
    """What the key holds when full, if that is not a number."""
    marks: bool = False
    """The key counts what is used instead, so a ship that is full has none."""


class Crossing:
    """Any key of a system's ship is kept in its record, unless it is listed in `berth`.

    Systems tell each other of a ship, a character or a weapon by its *outline*: keys in which
    `size`, `armor`, `skills` and `rating` are on the ladder.
    """

    berth: tuple[str, ...] = ()
    """The keys that belong to one fight, such as where a ship stands."""
    borrowed: tuple[str, ...] = ()
    """Keys that no outline tells. With no hull, a first block has those of the ship it replaces."""
    remembered: tuple[str, ...] = ()
    """Stores with no key for their full amounts. A sheet keeps those under `full`."""
    pools: tuple[str, ...] = ()
    """A side's keys that go with its party."""

    def setting(self, battle: Any) -> Keys:
        """The keys of a scenario like this fight that are the system's own, such as `options`."""
        return {}

    def game(self, battle: Any) -> Keys:
        """Give one whole setting that holds all of this fight's house rules, if it has any."""
        return {}

    def side_keys(self, battle: Any, side: int) -> Keys:
        return {}

    def ship_keys(self, ship: Any, began: Any) -> Keys:
        """A ship's keys, beyond its fields that are marked as carried. None leaves one out."""
        return {}

    def room(self, side: Keys) -> int | None:
        """How many ships a side can have, if there is a limit."""
        return None

    def beside(self, berth: Keys, place: int, places: Sequence[Keys]) -> Keys:
        """Where a ship stands, among `places`, once `place` others have taken this berth."""
        return berth

    def pointers(self, keys: Keys) -> Iterator[Path]:
        """Where a ship's keys name one of its weapons or characters."""
        return iter(())

    def reworded(self, sheet: Keys) -> Keys:
        """A sheet that another system with this block may have written, in this one's terms."""
        return sheet

    def entering(self, sheet: Keys, scars: tuple[Scar, ...], stand_in: Keys, side: Keys) -> Keys:
        """A ship's keys for one fight. What this changes is changed back when it leaves."""
        return sheet

    def told(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[str]:
        """What the GM should hear of `entering`."""
        return iter(())

    def unscarred(self, ship: Any) -> Keys:
        """The keys of a ship in a fight that its damage has changed, as they would be without."""
        return {}

    def scars(self, keys: Keys, before: tuple[Scar, ...], title: str) -> tuple[Scar, ...]:
        """The scars of a ship that came into a fight with `before`, and left with these keys."""
        return before

    def condition(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[Store]:
        """What a ship's scars leave of it, where the system counts that."""
        return iter(())

    def stores(self, sheet: Keys) -> Iterator[Store]:
        for place, weapon in enumerate(sheet.get("weapons", ())):
            if "ammo" in weapon:
                ammo, path = weapon["ammo"], ("weapons", place, "ammo")
                yield Store(f"{weapon['name']} ammo", path, ammo, weapon.get("magazine", ammo))

    def outline(self, keys: Keys) -> Keys | None:
        """Give an outline of these keys, or None for a weapon that other systems cannot use."""
        return keys

    def new_ship(self, outline: Keys) -> Keys:
        return {}

    def new_person(self, outline: Keys) -> Keys:
        """The numbers of a character, or of a ship that acts as one."""
        return {}

    def new_weapon(self, outline: Keys) -> Keys:
        return {}
