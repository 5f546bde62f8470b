"""How a ship comes onto range zones, and leaves them (G10)."""

from typing import Any

from farway.scenario.ship.keys import carried, filled
from farway.scenario.ship.record import Keys
from farway.scenario.words import match
from farway.systems.fate.crossing import FateCrossing
from farway.systems.fate.state.options import BANDS_AT
from farway.systems.zones.state.pieces import ZoneShip


class ZoneCrossing(FateCrossing):
    berth = (*FateCrossing.berth, "zone", "formation")

    def setting(self, battle: Any) -> Keys:
        names = [zone.name for zone in battle.map]
        zones = [
            {"name": zone.name, "next": [names[to - 1] for to in zone.links if to > number]}
            | {"exit": zone.exit or None, "at": list(zone.at)}
            for number, zone in enumerate(battle.map, 1)
        ]
        setting = super().setting(battle) | filled(
            {"map": list(map(filled, zones)), "backdrop": battle.backdrop}
        )
        for keys, place in zip(setting["places"], battle.places, strict=True):
            ends = (
                [names[zone - 1] for zone in place.zones]
                if names
                else [*place.zones[:: len(place.zones) - 1 or 1]]
            )
            keys |= {"zones": ends} if ends[1:] else {"zone": ends[0]}
        return setting

    def ship_keys(self, ship: ZoneShip, began: ZoneShip) -> Keys:
        weapons = [carried(weapon) for weapon in ship.weapons]
        for keys in weapons:
            if "range" in keys:
                keys["range"] = [int(keys["range"][0]), int(keys["range"][-1])]
        return filled({"zone": began.zone, "weapons": weapons}) | super().ship_keys(ship, began)

    def weapon_range(self, given: list[Any]) -> list[Any]:
        reaches = [self.stunt_range(str(reach)) for reach in given]
        if not all(reach.isdecimal() for reach in reaches):
            return given
        far = [int(reach[:9]) for reach in reaches]
        nearer = [bands for bands in BANDS_AT.values() if bands < min(far)]
        return far if str(given[0]).isdecimal() else [max(nearer, default=-1) + 1, max(far)]

    def stunt_range(self, given: str) -> str:
        return str(BANDS_AT.get(match(given, BANDS_AT) or "", given))
