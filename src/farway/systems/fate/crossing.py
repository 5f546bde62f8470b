"""How a ship comes into either Fate system, and leaves it (G10)."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, get_args

from msgspec.structs import replace

from farway.engine.text import fold
from farway.scenario.ship.blocks import LISTS
from farway.scenario.ship.crossing import Crossing, Path, Store
from farway.scenario.ship.keys import carried, changed, filled, options_of
from farway.scenario.ship.record import Keys, Scar, Severity
from farway.scenario.words import match
from farway.systems.fate.rules.points import side_pool
from farway.systems.fate.schema.sheet import USUAL_SLOTS
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import (
    ABSORBS,
    ARMOR,
    FATE,
    MOST,
    REFRESH,
    WHOLE,
    Aspect,
    WeaponKind,
)
from farway.systems.fate.state.ship import FateShip


def _aspect(aspect: Aspect) -> Keys | str:
    secret, trouble = aspect.secret or None, aspect.trouble or None
    keys = filled({"fits": list(aspect.fits), "secret": secret, "trouble": trouble})
    return {"name": aspect.name} | keys if keys else aspect.name


def _aspects(ship: FateShip, crew: int | None) -> Iterator[Keys | str]:
    for aspect in ship.aspects:
        if aspect.kind == "aspect" and aspect.crew == crew:
            yield _aspect(aspect)


def _damage(ship: FateShip, taken: Aspect) -> Keys:
    system: str = taken.system
    if taken.which != WHOLE:
        system = (ship.weapons if system == "weapon" else ship.crew)[taken.which].name
    return filled({"name": taken.name, "severity": taken.kind, "system": system})


def _stunts(sheet: Keys) -> Iterator[tuple[Path, Keys]]:
    crew = [(("crew", place), person) for place, person in enumerate(sheet.get("crew", ()))]
    for path, holder in [((), sheet), *crew]:
        for place, stunt in enumerate(holder.get("stunts", ())):
            yield (*path, "stunts", place), stunt


def _unarmed(sheet: Keys) -> Iterator[Keys]:
    """The stunts that are for a weapon which the ship no longer has."""
    known = [*get_args(WeaponKind), *(weapon["id"] for weapon in sheet.get("weapons", ()))]
    return (stunt for _, stunt in _stunts(sheet) if not match(stunt.get("weapon") or "beam", known))


def _within_tracks(keys: Keys, tracks: Sequence[str]) -> Keys:
    """Leave out of a ship's keys each mention of a track that this fight does not have (F22)."""
    for holder in (keys, *keys.get("weapons", ()), *[stunt for _, stunt in _stunts(keys)]):
        for key in filter(holder.get, ("tracks", "marked", "costs", "marks", "ignores")):
            kept = [name for name in holder[key] if match(name, (*tracks, FATE, ARMOR))]
            holder[key] = kept if key == "ignores" else {name: holder[key][name] for name in kept}
            if not kept:
                del holder[key]
        if holder.get("harmless") and not (holder.get("marks") or holder.get("on_hit")):
            del holder["harmless"]
    return keys


class FateCrossing(Crossing):
    berth: tuple[str, ...] = ("silent",)
    pools = ("fate",)

    def setting(self, battle: FateBattle) -> Keys:
        places = [self.place_keys(place) for place in battle.places]
        house: Keys = json.loads(battle.house or "{}")
        options = options_of(battle, battle.options, battle.numbers) | house.get("options", {})
        return house | {"options": options, "places": places}

    def game(self, battle: FateBattle) -> Keys:
        house: Keys = json.loads(battle.house or "{}")
        setting: Keys = house.get("setting") or ({"name": "House rules"} if house else {})
        for key, own in house.get("options", {}).items():
            options = setting.setdefault("options", {})
            items = {fold(item["name"]): item for item in options.get(key, ())}
            for item in own:
                usual = items.get(fold(item["name"]), {}) if key == "orders" else {}
                items[fold(item["name"])] = usual | item
            options[key] = list(items.values())
        return setting

    def place_keys(self, place: Any) -> Keys:
        """Cover is written out whenever a kind might give it another default."""
        keys = {
            "name": place.name,
            "kind": place.kind,
            "hazard": place.hazard and changed(place.hazard),
            "cover": place.cover if place.cover or place.kind else None,
            "aspects": [{"name": seen.name, "fits": list(seen.fits)} for seen in place.aspects],
        }
        return filled(keys)

    def side_keys(self, battle: FateBattle, side: int) -> Keys:
        return filled({"fate": side_pool(battle, side)})

    def ship_keys(self, ship: Any, began: Any) -> Keys:
        taken = [aspect for aspect in ship.aspects if aspect.kind in ABSORBS]
        crew = [carried(who) | {"fate": min(who.fate + who.owed, MOST)} for who in ship.crew]
        # A crippling shot takes a slot that the ship did not have.
        more = Counter(aspect.kind for aspect in taken) - Counter(ship.consequences)
        keys = {"stress": len(ship.stress), "consequences": [*ship.consequences, *more.elements()]}
        keys |= filled({"craft": ship.craft if ship.craft < ship.squadron else None})
        worn = [track for track in ship.tracks if track.marked and track.clears != "none"]
        boxes = {track.name: track.boxes for track in ship.tracks} | dict.fromkeys(ship.lacks, 0)
        keys |= filled({
            "tracks": boxes,
            "marked": {track.name: track.marked for track in worn},
            "cleared_by": {track.name: track.clears for track in worn},
        })  # fmt: skip
        keys |= {"fixed": None} if ship.part_of else {}
        keys |= filled(
            {"damage": [_damage(ship, t) for t in taken], "aspects": [*_aspects(ship, None)]}
        )
        if len(ship.crew) == 1 and not ship.crew[0].name:
            return keys | crew[0] | {"crew": None}
        named = [
            {"name": "Crew"} | who | {"aspects": [*_aspects(ship, n)]} for n, who in enumerate(crew)
        ]
        return keys | {"crew": list(map(filled, named))}

    def weapon_range(self, given: list[Any]) -> list[Any]:
        """A range of either system, in this one's terms. What is neither is left to be a fault."""
        raise NotImplementedError

    def stunt_range(self, given: str) -> str:
        raise NotImplementedError

    def pointers(self, keys: Keys) -> Iterator[Path]:
        for path, stunt in _stunts(keys):
            if stunt.get("weapon") and not match(stunt["weapon"], get_args(WeaponKind)):
                yield (*path, "weapon")
        for place, taken in enumerate(keys.get("damage", ())):
            if taken.get("system", "") not in ("", "drive", "sensors"):
                yield ("damage", place, "system")

    def reworded(self, sheet: Keys) -> Keys:
        sheet = deepcopy(sheet)
        for weapon in sheet.get("weapons", ()):
            if weapon.get("range"):
                weapon["range"] = self.weapon_range(weapon["range"])
        if sheet.get("hit_from"):
            sheet["hit_from"] = self.stunt_range(sheet["hit_from"])
        for _, stunt in _stunts(sheet):
            if stunt.get("range"):
                stunt["range"] = self.stunt_range(stunt["range"])
        return sheet

    def entering(self, sheet: Keys, scars: tuple[Scar, ...], stand_in: Keys, side: Keys) -> Keys:
        keys = deepcopy(sheet)
        if "track_names" in side:
            keys = _within_tracks(keys, side["track_names"])
        for stunt in _unarmed(keys):
            del stunt["weapon"]
            stunt.pop("action", None)
        if scars:
            aboard = [*keys.get("crew", ()), *keys.get("weapons", ())]
            parts = ["drive", "sensors", *(item["id"] for item in aboard)]
            keys["consequences"] = _slots(keys.get("consequences", USUAL_SLOTS), scars)
            keys["damage"] = [
                {"name": scar.name, "severity": scar.severity}
                | ({"system": scar.system} if scar.system in parts else {})
                for scar in scars
            ]
        return keys

    def told(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[str]:
        for scar in filter(lambda scar: scar.cost, scars):
            lost = f"{sheet['name']}'s {scar.cost} lost vitality"
            yield f"{lost} is a {scar.severity} consequence, {scar.name}."
        for stunt in _unarmed(sheet):
            yield f"{stunt['name']} is for {stunt['weapon']}, which is gone, so it is a tick box."

    def unscarred(self, ship: FateShip) -> Keys:
        return {"consequences": list(ship.consequences)}

    def scars(self, keys: Keys, before: tuple[Scar, ...], title: str) -> tuple[Scar, ...]:
        earlier = {(scar.name, scar.severity): scar for scar in before}
        aboard = ["drive", "sensors", *(i["id"] for k in LISTS for i in keys.get(k, ()))]
        scars = []
        for taken in keys.get("damage", ()):
            known = taken["name"], taken.get("severity", "mild")
            was = earlier.get(known, Scar(*known))
            left_out = "" if was.system in aboard else was.system
            scars.append(replace(was, system=taken.get("system", left_out)))
        return tuple(scars)

    def stores(self, sheet: Keys) -> Iterator[Store]:
        yield from super().stores(sheet)
        if full := sheet.get("squadron"):
            yield Store("Craft", ("craft",), sheet.get("craft") or full, full)
        for name, marked in sheet.get("marked", {}).items():
            rest = sheet.get("cleared_by", {}).get(name, "none")
            boxes = sheet.get("tracks", {}).get(name, marked)
            free = max(boxes - marked, 0)
            yield Store(f"{name} boxes free", ("marked", name), free, boxes, rest, marks=True)
        crew = sheet.get("crew", ())
        for place, person in enumerate(crew or [sheet]):
            label = f"{person['name']}'s fate" if crew else "Fate points"
            path = ("crew", place, "fate") if crew else ("fate",)
            left, full = person.get("fate", 0), person.get("refresh", REFRESH)
            yield Store(label, path, left, full, "underway")

    def outline(self, keys: Keys) -> Keys | None:
        return None if keys.get("kind") == "tractor" else keys

    def new_ship(self, outline: Keys) -> Keys:
        built = {key: outline[key] for key in ("size", "armor") if key in outline}
        return built | {"consequences": list(ABSORBS)}

    def new_person(self, outline: Keys) -> Keys:
        return {"skills": outline.get("skills", {}), "fate": REFRESH}

    def new_weapon(self, outline: Keys) -> Keys:
        return {"kind": "beam", "rating": outline.get("rating", 0)}


def _slots(own: Sequence[Severity], scars: tuple[Scar, ...]) -> list[Severity]:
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
