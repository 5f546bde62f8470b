"""The next encounter: a scenario in which a fight's survivors carry on as they are."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from farway.engine import Battle, Clock, Goal, Ship
from farway.engine.fields import as_new
from farway.engine.piece import TEXT_LIMIT
from farway.engine.story import waiting
from farway.scenario.goals import written_goal
from farway.scenario.plain import written
from farway.scenario.sequel.party import Party, Placed, fleet, party_of, unique
from farway.scenario.ship.entries import keys_of
from farway.scenario.ship.keys import filled, survives
from farway.scenario.ship.record import Keys
from farway.systems import system_called


def sequel(first: Battle, last: Battle, parties: Sequence[Party] = ()) -> Placed:
    """A scenario, with each side's party where it began: unless told, as it was left.

    A side with no ship left has new ones, like those that it began with.
    """
    crossing = system_called(last.system).crossing
    setting = crossing.setting(last)
    sides, notes, taken, opening = [], [], Counter[str](), first.roster()
    for index in range(len(last.sides)):
        keys: Keys = _side(last, index) | {"ships": []} | crossing.side_keys(last, index)
        ours = [ship for ship in last.roster().values() if ship.side == index and ship.crewed]
        party = parties[index] if parties else party_of(first, last, index)
        if not party.ships:
            notes.append(f"No ship of {party.name} was left, so it has new ones.")
            ours = [ship for ship in opening.values() if ship.side == index] or ours
            fresh = replace(last, ships={ship.id: as_new(ship) for ship in ours}, reserves={})
            party, ours = party_of(fresh, fresh, index), list(fresh.ships.values())
        berths = [
            keys_of(last.system, ship, opening.get(ship.id, ship))
            | filled({"arrives": _due(ship, last)})
            for ship in list(filter(survives, ours)) or ours
        ]
        if berths:
            side, places = setting.get("options", {}) | keys, setting.get("places", ())
            tracks = [track.name for track in getattr(last, "tracks", ())]
            side |= {"track_names": tracks, "setting": setting.get("setting")}
            ships, told = fleet(party, last.system, berths, side, places)
            keys, notes = keys | ships, notes + told
        for ship in keys["ships"]:  # An old save may hold a blank name, or two alike.
            ship["name"] = unique(ship.get("name", ""), taken)
        sides.append(keys)
    kept = {key: ship.name for key, ship in last.roster().items() if survives(ship)}
    top = {"title": _next_title(last.title), "system": last.system, **setting}
    _forget_the_lost(sides, last)
    for place in top.get("places", ()):
        place |= filled({"notes": last.notes.get(place["name"])})
    top["notes"] = last.notes.get("")
    top["clocks"] = [keys for clock in last.clocks if (keys := _clock(clock, last, kept))]
    return Placed(written(filled(top) | {"sides": sides}).encode(), notes)


def _forget_the_lost(sides: list[Keys], last: Battle) -> None:
    """Write each side's goal, and let neither it nor a captain's wants name a ship that is gone."""
    ships = [ship for side in sides for ship in side["ships"]]
    names = {ship["name"] for ship in ships}
    for index, (keys, side) in enumerate(zip(sides, last.sides, strict=True)):
        goal = replace(side.goal, targets=tuple(filter(names.__contains__, side.goal.targets)))
        moot = (goal.ship and goal.ship not in names) or (
            goal.kind == "destroy" and not goal.targets
        )
        keys["goal"] = keys["goal"] or written_goal(Goal() if moot else goal)
        foes = {
            s["name"]
            for n, other in enumerate(sides)
            if last.hostile(index, n)
            for s in other["ships"]
        }
        for ship in keys["ships"]:
            if targets := [name for name in ship.pop("targets", ()) if name in foes]:
                ship["targets"] = targets
            if (post := ship.pop("guards", "")) in {*names, *last.place_names()}:
                ship["guards"] = post


def _next_title(title: str) -> str:
    part = re.fullmatch(r"(.*), part (\d{1,4})", title, re.DOTALL)
    stem, number = (part[1], int(part[2])) if part else (title, 1)
    return f"{stem[: TEXT_LIMIT - 12]}, part {number + 1}"


def _due(ship: Ship, last: Battle) -> int | str | None:
    """A reserve that has not come is as far off as the fight left it."""
    if ship.arrives is None:
        return None
    return max(ship.arrives - last.exchange, 1) if ship.arrives else "cue"


def _side(last: Battle, index: int) -> Keys:
    side = last.sides[index]
    allies = [ally.name for n, ally in enumerate(last.sides[:index]) if not last.hostile(index, n)]
    keys = {"name": side.name, "control": side.control, "goal": None}
    return keys | filled({"allies": allies})


def _clock(clock: Clock, last: Battle, kept: dict[int, str]) -> Keys:
    """Give a clock's keys, or none if it is full or has lost the ship that it needs."""
    spots = ("", *kept.values(), *last.place_names())
    stranded = (clock.ship and clock.ship not in kept) or clock.at not in spots
    if (
        not clock.left
        or stranded
        or (clock.then == "arrive" and clock.brings not in [ship.id for ship in waiting(last)])
    ):
        return {}
    whom = kept.get(clock.brings) if clock.winner is None else last.sides[clock.winner].name
    return filled({
        "name": clock.name, "boxes": clock.boxes, "filled": clock.filled or None,
        "ship": kept.get(clock.ship), "skill": clock.skill, "at": clock.at,
        "side": None if clock.side is None else last.sides[clock.side].name,
        "difficulty": clock.difficulty if clock.skill else None,
        "then": {clock.then: whom} if whom else clock.then, "secret": clock.secret or None,
    })  # fmt: skip
