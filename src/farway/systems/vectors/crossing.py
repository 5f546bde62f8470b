"""How a party's ship comes onto a vector diagram (G10)."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import dist
from typing import Any, Final

from farway.scenario.papers import Keys
from farway.scenario.sequel.crossing import Store
from farway.systems.fate.crossing import FateCrossing
from farway.systems.vectors.schema import VectorScenario

_GAP: Final = 2


class VectorCrossing(FateCrossing):
    borrowed = ("thrust", "delta_v", "tank")
    remembered = ("drones",)

    def beside(self, berth: Keys, place: int, places: Sequence[Keys]) -> Keys:
        """In a row to west and east, and none much nearer a solid body than the berth is."""
        east, north = start = berth["position"]
        bodies = [(one["position"], one.get("radius", 1)) for one in places if one.get("solid")]
        margins = [(at, min(radius + _GAP, dist(at, start))) for at, radius in bodies]
        row = ([east + _GAP * ((n + 1) // 2) * (-1) ** n, north] for n in count())
        clear = (spot for spot in row if all(dist(at, spot) >= least for at, least in margins))
        return berth | {"position": next(islice(clear, place, None))}

    def weapon_range(self, given: list[Any]) -> list[Any]:
        if not all(str(one).isdecimal() for one in given):
            return given
        least, most = (int(str(one)[:2]) for one in (0, *given)[-2:])
        return VectorScenario.switched_reach([str(one) for one in range(least, most + 1)]) or given

    def stunt_range(self, given: str) -> str:
        return VectorScenario.switched_range(given) or given

    def stores(self, sheet: Keys) -> Iterator[Store]:
        yield from super().stores(sheet)
        if "delta_v" in sheet:
            left = sheet["delta_v"]
            yield Store("Delta-v", ("delta_v",), left, sheet.get("tank", left))
        drones = sheet.get("drones", {})
        for kind, full in (drones | sheet.get("full", {}).get("drones", {})).items():
            yield Store(f"{kind.title()} drones", ("drones", kind), drones.get(kind, 0), full)
