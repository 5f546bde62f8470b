"""How a party's ship comes into either Fate system, and leaves it (G10)."""

from collections.abc import Iterator
from typing import Any

from farway.scenario.nodes import Keyed, Listed, Node, Scalar, listed, node_of
from farway.scenario.papers import Keys, Scar, Severity
from farway.scenario.sequel.crossing import Crossing, Store
from farway.scenario.sequel.keys import filled
from farway.scenario.words import fold
from farway.systems.fate.state.sheet import ABSORBS, REFRESH


class FateCrossing(Crossing):
    pools = ("fate",)

    def weapon_range(self, given: list[Any]) -> list[Any]:
        """In this system's terms, from those of either. What is neither is left to be a fault."""
        raise NotImplementedError

    def stunt_range(self, given: str) -> str:
        raise NotImplementedError

    def from_library(self, keys: dict[Scalar, Node]) -> dict[Scalar, Node]:
        return {key: self._reworded(one, fold(key)) for key, one in keys.items()}

    def _reworded(self, node: Node, under: str, owner: str = "") -> Node:
        """With every weapon's and stunt's range in this system's terms."""
        if under == "range" and owner == "weapons" and (given := listed(node)):
            return node_of(self.weapon_range(given), node.line)
        if under == "range" and owner == "stunts" and isinstance(node, Scalar):
            return node_of(self.stunt_range(node), node.line)
        if isinstance(node, Keyed):
            made = {key: self._reworded(one, fold(key), under) for key, one in node.items()}
            return node_of(made, node.line)
        if isinstance(node, Listed):
            return node_of([self._reworded(one, under) for one in node], node.line)
        return node

    def unscarred(self, keys: Keys, ship: Any) -> Keys:
        return super().unscarred(keys, ship) | {"consequences": list(ship.consequences)}

    def scars(self, keys: Keys, before: tuple[Scar, ...], title: str) -> tuple[Scar, ...]:
        costs = {(scar.name, scar.severity): scar.cost for scar in before}
        return tuple(
            Scar(name, severity, one.get("system", ""), costs.get((name, severity)))
            for one in keys.get("damage", ())
            for name, severity in [(one["name"], one["severity"])]
        )

    def entering(self, sheet: Keys, scars: tuple[Scar, ...], stand_in: Keys, side: Keys) -> Keys:
        crew, weapons = sheet.get("crew", []), sheet.get("weapons", [])
        systems = ["drive", "sensors", *(one["name"] for one in (*crew, *weapons))]
        damage = [
            {"name": scar.name, "severity": scar.severity}
            | ({"system": scar.system} if scar.system in systems else {})
            for scar in scars
        ]
        weapons = [
            one | {"range": self.weapon_range(one["range"])} if "range" in one else one
            for one in weapons
        ]
        changed = {"weapons": weapons, "crew": list(map(self._ranged, crew)), "damage": damage}
        slots = _slots(sheet["consequences"], scars)
        return self._ranged(sheet) | filled(changed) | {"consequences": slots}

    def _ranged(self, person: Keys) -> Keys:
        stunts = [
            one | {"range": self.stunt_range(one["range"])} if "range" in one else one
            for one in person.get("stunts", ())
        ]
        return person | filled({"stunts": stunts})

    def stores(self, sheet: Keys) -> Iterator[Store]:
        yield from super().stores(sheet)
        crew = sheet.get("crew", ())
        for n, one in enumerate(crew or [sheet]):
            label = f"{one['name']}'s fate" if crew else "Fate points"
            path = ("crew", n, "fate") if crew else ("fate",)
            yield Store(label, path, one.get("fate", 0), one.get("refresh", REFRESH), "underway")

    def outline(self, sheet: Keys) -> Keys:
        return sheet | {"weapons": list(filter(self.is_gun, sheet.get("weapons", ())))}

    def new_sheet(self, outline: Keys) -> Keys:
        built = {key: outline[key] for key in ("size", "armor") if key in outline}
        return built | {"consequences": list(ABSORBS)}

    def new_person(self, outline: Keys) -> Keys:
        return {"skills": outline.get("skills", {}), "fate": REFRESH}

    def new_weapon(self, outline: Keys) -> Keys:
        return {"kind": "beam", "rating": outline.get("rating", 0)}

    def is_gun(self, weapon: Keys) -> bool:
        return bool(weapon["kind"] != "tractor")


def _slots(own: list[Severity], scars: tuple[Scar, ...]) -> list[Severity]:
    """A scar with no slot of its own severity takes the place of the worst that is free."""
    slots, free, unplaced = list(own), list(own), []
    for scar in scars:
        if scar.severity in free:
            free.remove(scar.severity)
        else:
            unplaced.append(scar.severity)
    free.sort(key=list(ABSORBS).index)
    for severity in unplaced:
        if free:
            slots.remove(free.pop())
        slots.append(severity)
    return slots
