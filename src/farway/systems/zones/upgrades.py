"""Saved fights in range zones, from each format to the next."""

from typing import Any, Final

from farway.systems.fate import upgrades


def _to_format_4(encounter: dict[str, Any]) -> None:
    """A place had a first band and a width."""
    upgrades.UPGRADES[4](encounter)
    for place in encounter["battle"].get("places", ()):
        first = place.pop("zone")
        place["zones"] = list(range(first, first + place.pop("width", 1)))


UPGRADES: Final = {**upgrades.UPGRADES, 4: _to_format_4}
