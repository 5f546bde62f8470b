"""How a ship comes into a chase, and leaves it (G10)."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import Final

from msgspec.structs import replace

from farway.scenario.ship.crossing import Crossing, Store
from farway.scenario.ship.keys import filled, options_of, survives
from farway.scenario.ship.record import Keys, Scar, Severity
from farway.systems.chase.schema.sheet import USUAL_DICE, USUAL_VITALITY, with_usual_skills
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import NOTICE, ChaseShip

_STEPS: Final[dict[Severity, int]] = {"mild": 1, "moderate": 2, "severe": 3}
"""The eighths of its vitality that a scar costs a ship, and what it takes off a damaged system."""
_NAMES: Final = {"mild": "Scorched", "moderate": "Holed", "severe": "Gutted"}

# A ship of size 0, with no armor, a Mediocre crew and an unrated weapon.
_DRIVE: Final = 15
_VITALITY: Final = 14
_ARMOR: Final = 3
_GOAL: Final = 8
_DICE: Final = 2
_VITALITY_A_SIZE: Final = 7
_GOAL_A_RUNG: Final = 2


def _vitality(sheet: Keys) -> int:
    return int(sheet.get("vitality", USUAL_VITALITY))


def _share(severity: Severity, sheet: Keys) -> int:
    return ceil(_vitality(sheet) * _STEPS[severity] / 8)


def _cost(scar: Scar, sheet: Keys) -> int:
    return _share(scar.severity, sheet) if scar.cost is None else scar.cost


def _lost(scars: tuple[Scar, ...], sheet: Keys) -> int:
    return min(sum(_cost(scar, sheet) for scar in scars), _vitality(sheet) - 1)


def _within(least: int, value: float, most: int) -> int:
    return max(least, min(int(value // 1), most))


class ChaseCrossing(Crossing):
    berth = ("safety", "start", "turns_back")
    borrowed = ("drive",)
    remembered = ("limits", "screen")

    def setting(self, battle: Chase) -> Keys:
        return {"options": options_of(battle, battle.options, battle.options.numbers)}

    def side_keys(self, battle: Chase, side: int) -> Keys:
        # For a side that was wiped out, the battle holds only that side's new ships.
        if any(ship.side == side and ship.role == "quarry" for ship in battle.ships.values()):
            return {"role": "quarry"}
        ships = [ship for ship in battle.ships.values() if ship.side == side and survives(ship)]
        stranded = battle.sides[side].goal.kind == "escape" and not any(
            ship.safety for ship in ships
        )
        return {"goal": "board"} if stranded else {}

    def ship_keys(self, ship: ChaseShip, began: ChaseShip) -> Keys:
        hull = max(ship.hull, ship.vitality, 1)
        # One that joined later has no opening range, and may by now be beyond Farway.
        placed = (
            ship.role == "hunter" and began is not ship and not (began.lurking or began.searching)
        )
        keys = {
            "vitality": hull,
            "damage": hull - max(ship.vitality, 1) or None,
            "limits": {supply: max(left, 1) for supply, left in ship.limits.running().items()}
            or None,
            "start": began.range if placed else None,
        }
        if len(ship.crew) == 1 and ship.crew[0].name in (ship.name, began.name):
            return keys | {"crew": None, "skills": dict(ship.crew[0].skills)}
        return keys

    def room(self, side: Keys) -> int | None:
        return 1 if side.get("role") == "quarry" else None

    def scars(self, keys: Keys, before: tuple[Scar, ...], title: str) -> tuple[Scar, ...]:
        if (lost := keys.get("damage", 0)) == _lost(before, keys):
            return before
        scars = []
        for scar in sorted(before, key=lambda scar: -_STEPS[scar.severity]):
            cost = min(_cost(scar, keys), lost)  # What has been patched comes off the mildest.
            lost -= cost
            if cost or scar.cost is None or scar.system:
                scars.append(scar if cost == _cost(scar, keys) else replace(scar, cost=cost))
        if lost:
            holding = (severity for severity in _STEPS if lost <= _share(severity, keys))
            severity: Severity = next(holding, "severe")
            scars.append(Scar(f"{_NAMES[severity]} in {title[:100]}", severity, cost=lost))
        return tuple(scars)

    def entering(self, sheet: Keys, scars: tuple[Scar, ...], stand_in: Keys, side: Keys) -> Keys:
        harm = Counter[str]()
        for scar in scars:
            harm[scar.system] += _STEPS[scar.severity]

        def hurt(skills: Keys, steps: int) -> Keys:
            return {
                skill: max(0, goal - steps - harm["sensors"] * (skill == NOTICE))
                for skill, goal in skills.items()
            }

        crew = sheet.get("crew", [])
        skills = [person.get("skills", {}) for person in crew or [sheet]]
        skills = with_usual_skills(skills, [person.get("station", "") for person in crew])
        own, imposed = sheet.get("limits", {}), stand_in.get("limits", {})
        changed = {
            "drive": max(0, sheet["drive"] - harm["drive"]),
            "damage": _lost(scars, sheet) or None,
            "skills": None if crew else hurt(skills[0], 0),
            "crew": [
                person | filled({"skills": hurt(known, harm[person["id"]])})
                for person, known in zip(crew, skills, strict=False)
            ],
            "weapons": [
                gun | {"damage": max(0, gun.get("damage", USUAL_DICE) - harm[gun["id"]])}
                for gun in sheet.get("weapons", ())
            ],
            "limits": imposed | {k: min(left, imposed.get(k, left)) for k, left in own.items()},
            "screen": sheet.get("screen") or stand_in.get("screen"),
        }
        keys = sheet | filled(changed)
        if side.get("role") == "quarry" and side.get("unseen") != "quarry":
            keys.pop("stealth", None)
            if not crew:  # There is nobody to put it out.
                keys.pop("screen", None)
        return keys

    def told(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[str]:
        if lost := _lost(scars, sheet):
            these = f"{len(scars)} scars are" if len(scars) > 1 else "scar is"
            yield f"{sheet['name']}'s {these} {lost} lost vitality, of {_vitality(sheet)}."
        parts = {"drive": "the drive", "sensors": "every Notice"}
        parts |= {gun["id"]: f"the dice of {gun['name']}" for gun in sheet.get("weapons", ())}
        parts |= {person["id"]: f"{person['name']}'s goals" for person in sheet.get("crew", ())}
        for scar in scars:
            if scar.system in parts:
                yield f"{scar.name} takes {_STEPS[scar.severity]} off {parts[scar.system]}."

    def condition(self, sheet: Keys, scars: tuple[Scar, ...]) -> Iterator[Store]:
        yield Store("Vitality", (), _vitality(sheet) - _lost(scars, sheet), _vitality(sheet))

    def stores(self, sheet: Keys) -> Iterator[Store]:
        yield from super().stores(sheet)
        full = sheet | sheet.get("full", {})
        for supply, left in sheet.get("limits", {}).items():
            yield Store(f"Turns of {supply}", ("limits", supply), left, full["limits"].get(supply))
        if (screens := full.get("screen")) or sheet.get("screen"):
            left = len(sheet.get("screen", ()))
            yield Store("Screens", ("screen",), left, len(screens) or None, filling=screens)

    def outline(self, keys: Keys) -> Keys:
        size = _within(-2, (_vitality(keys) - _VITALITY) / _VITALITY_A_SIZE + 0.5, 8)
        goals = keys.get("skills", {}).items()
        return {
            "size": size,
            "armor": _within(0, keys.get("armor", 0) - _ARMOR - size, 4),
            "skills": {name: _within(-2, (goal - _GOAL) / _GOAL_A_RUNG, 8) for name, goal in goals},
            "rating": _within(0, keys.get("damage", USUAL_DICE) - _DICE, 20),
        }

    def new_ship(self, outline: Keys) -> Keys:
        size = outline.get("size", 0)
        return {
            "drive": 0 if outline.get("fixed") else _DRIVE,
            "vitality": _within(4, _VITALITY + _VITALITY_A_SIZE * size, 999),
            "armor": _within(0, _ARMOR + size + outline.get("armor", 0), 100),
        }

    def new_person(self, outline: Keys) -> Keys:
        ratings = outline.get("skills", {}).items()
        return {"skills": {name: _within(1, _GOAL + _GOAL_A_RUNG * n, 40) for name, n in ratings}}

    def new_weapon(self, outline: Keys) -> Keys:
        return {"damage": _within(1, _DICE + outline.get("rating", 0), 100)}
