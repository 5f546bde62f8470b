"""How a ship comes onto a vector diagram, and leaves it (G10)."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import dist
from typing import Any, Final

from farway.scenario.ship.crossing import Store
from farway.scenario.ship.keys import changed, filled
from farway.scenario.ship.record import Keys
from farway.systems.fate.crossing import FateCrossing
from farway.systems.vectors.schema import VectorShipEntry
from farway.systems.vectors.state.numbers import BANDS
from farway.systems.vectors.state.pieces import Place, VectorShip

_GAP: Final = 2
_AT_BANDS: Final = (
    "close",
    "medium",
    "medium",
    "long",
    "long",
    "very_long",
    "very_long",
    "extreme",
)


class VectorCrossing(FateCrossing):
    berth = (*FateCrossing.berth, "position", "speed", "heading", "velocity", "orbit", "burn")
    borrowed = ("thrust", "delta_v", "tank")
    remembered = ("drones",)

    def place_keys(self, place: Place) -> Keys:
        body = {"radius": place.radius, "solid": place.solid, "gravity": place.gravity}
        return changed(place) | (body if place.kind else {}) | super().place_keys(place)

    def ship_keys(self, ship: VectorShip, began: VectorShip) -> Keys:
        keys = {
            "position": [round(part, 2) for part in began.position],
            "velocity": [round(part, 2) for part in began.velocity],
            "delta_v": round(ship.delta_v, 2),
            "tank": round(ship.tank, 2) if ship.tank > ship.delta_v else None,
            "signature": None if ship.signature == ship.size else ship.signature,
            "drones": filled({"decoy": ship.decoys or None, "sensor": ship.sensor_drones or None}),
        }
        return filled(keys) | super().ship_keys(ship, began)

    def beside(self, berth: Keys, place: int, places: Sequence[Keys]) -> Keys:
        """Line ships up to west and east, outside every solid body and not much nearer to one."""
        east, north = start = berth["position"]
        margins = []
        for body in filter(lambda keys: keys.get("solid"), places):
            radius, off = body.get("radius", 1), dist(body["position"], start)
            margins.append((body["position"], off if 0 <= off - radius < _GAP else radius + _GAP))
        row = ([east + _GAP * ((n + 1) // 2) * (-1) ** n, north] for n in count())
        clear = (spot for spot in row if all(dist(at, spot) >= least for at, least in margins))
        return berth | {"position": next(islice(clear, place, None))}

    def weapon_range(self, given: list[Any]) -> list[Any]:
        if not all(str(reach).isdecimal() for reach in given):
            return given
        least, most = (int(str(reach)[:2]) for reach in (0, *given)[-2:])
        reached = {self.stunt_range(str(bands)) for bands in range(least, most + 1)}
        reached |= set() if least else {"contact", "proximity"}
        return [band for band in BANDS if band in reached] or given

    def stunt_range(self, given: str) -> str:
        return _AT_BANDS[min(int(given[:3]), len(_AT_BANDS) - 1)] if given.isdecimal() else given

    def new_ship(self, outline: Keys) -> Keys:
        usual = VectorShipEntry.model_fields
        return super().new_ship(outline) | {
            key: usual[key].default for key in ("thrust", "delta_v")
        }

    def stores(self, sheet: Keys) -> Iterator[Store]:
        yield from super().stores(sheet)
        if "delta_v" in sheet:
            left = sheet["delta_v"]
            yield Store("Delta-v", ("delta_v",), left, sheet.get("tank", left))
        drones = sheet.get("drones", {})
        for kind, full in (drones | sheet.get("full", {}).get("drones", {})).items():
            yield Store(f"{kind.title()} drones", ("drones", kind), drones.get(kind, 0), full)
