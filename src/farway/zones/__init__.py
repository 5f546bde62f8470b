"""Range zones (Z)."""

from farway.zones.battle import ZoneBattle
from farway.zones.options import ZoneNumbers, ZoneOptions
from farway.zones.pieces import Place, ZoneShip

__all__ = ["Place", "ZoneBattle", "ZoneNumbers", "ZoneOptions", "ZoneShip"]
