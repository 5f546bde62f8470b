"""How a party's ship comes onto range zones (G10)."""

from typing import Any

from farway.systems.fate.crossing import FateCrossing
from farway.systems.zones.schema import ZoneScenario


class ZoneCrossing(FateCrossing):
    def weapon_range(self, given: list[Any]) -> list[Any]:
        if None in (ZoneScenario.switched_range(str(one)) for one in given):
            return given
        return ZoneScenario.switched_reach([str(one) for one in given])

    def stunt_range(self, given: str) -> str:
        bands = ZoneScenario.switched_range(given)
        return given if bands is None else str(bands)
