"""From the first format of a party's ships, which had a whole sheet for each block and no ids.

Names serve as ids, so stunts and scars need no change.
"""

from typing import Any, Final

from msgspec import to_builtins

from farway.scenario.ship.record import Keys, ShipRecord

_OF_A_DIAGRAM: Final = ("thrust", "delta_v", "tank", "signature", "drones", "full")


def _record(sheets: Keys, shared: Keys) -> Any:
    fate = "vectors" if "delta_v" in sheets.get("fate", ()) else "zones"
    systems = {"fate": fate, "chase": "chase"}
    return to_builtins(ShipRecord.of({systems[k]: shared | v for k, v in sheets.items()}))


def ship_2(member: Keys) -> Any:
    ship = _record(member["sheets"], {"name": member["keys"]["name"]} | member["keys"])
    return ship | {"system": member["system"], "scars": member.get("scars", [])}


def papers_2(papers: Keys) -> Keys:
    ship = _record(papers.pop("sheets", {}), {"name": ""}) | {"scars": papers.pop("scars", [])}
    for weapon in ship.get("weapons", ()):
        if weapon["blocks"].get("fate", {}).get("kind") == "tractor":
            weapon["blocks"]["chase"] = None
    if "delta_v" in (own := papers.get("own", {})):  # It was fighting on range zones.
        diagram = {key: own.pop(key) for key in _OF_A_DIAGRAM if key in own}
        ship["blocks"] = ship.get("blocks", {}) | {"vectors": diagram}
    waiting = list(map(ship_2, papers.get("waiting", ())))
    return papers | {"format": 2, "ship": ship, "waiting": waiting}
