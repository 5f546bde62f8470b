"""How a party's ship comes onto range zones (G10)."""

from typing import Any

from farway.systems.fate.crossing import FateCrossing
from farway.systems.zones.schema import ZoneScenario


class ZoneCrossing(FateCrossing):
    def weapon_range(self, given: list[Any]) -> list[Any]:
        found = [ZoneScenario.switched_range(str(one)) for one in given]
        bands = [one for one in found if one is not None]
        return [min(bands), max(bands)] if bands == found else given

    def stunt_range(self, given: str) -> str:
        bands = ZoneScenario.switched_range(given)
        return given if bands is None else str(bands)
