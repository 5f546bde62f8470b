"""The GM's commands that every system shares (G3, G5)."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from farway.engine.battle import Battle
from farway.engine.errors import Illegal
from farway.engine.event import Edited, GoalSet, PlayedOn, Reserved
from farway.engine.fields import EDITABLE, flagged
from farway.engine.ids import keeping_ids
from farway.engine.lull import STANDOFF
from farway.engine.misfits import misfit
from farway.engine.outcome import Outcome, SetAside
from farway.engine.piece import CUE, SHIP_LIMIT, Name, Ship, renamed
from farway.engine.referee import Judge, Referee
from farway.engine.side import EVERYONE, Goal
from farway.engine.step import Command
from farway.engine.story import join
from farway.engine.text import fold_name


class Edit(Command, frozen=True, kw_only=True, tag="Edit"):
    """Change one value of a ship, such as `("crew", 0, "fate")` or `("zone",)`."""

    after_the_end = True

    path: tuple[str | int, ...]
    value: bool | int | float | str | tuple[float, ...] | None

    def apply(self, ref: Referee[Battle]) -> None:
        ship = ref.battle.ships.get(self.ship)
        if ship is None:
            raise Illegal("There is no such ship.")
        if not _may_edit(ship, self.path):
            raise Illegal("That cannot be edited.")
        value = self.value.strip() if isinstance(self.value, str) else self.value
        # Through JSON and back, so that the ship's own types check the value.
        sheet = msgspec.json.decode(msgspec.json.encode(ship))
        holder: Any = sheet
        peers: Any = [{"name": one.name} for one in ref.battle.roster().values()]
        try:
            if any(isinstance(key, int) and key < 0 for key in self.path):
                raise IndexError
            for key in self.path[:-1]:
                peers, holder = holder, holder[key]
            before = holder[self.path[-1]]
            if self.path[-1] == "name" and isinstance(value, str) and isinstance(peers, list):
                names = [one["name"] for one in peers]
                names.remove(before)
                require_free(value, names)
            holder[self.path[-1]] = value
            edited = msgspec.json.decode(msgspec.json.encode(sheet), type=type(ship))
        except (LookupError, TypeError):
            raise Illegal(f"{ship.name} has no such value.") from None
        except msgspec.ValidationError as error:
            raise Illegal(misfit(error, "That value")) from None
        if isinstance(before, list | dict) and not _is_point(before):
            raise Illegal("Change one value at a time.")
        if (key := self.path[0]) in ("crew", "weapons"):
            old, new = getattr(ship, key), getattr(edited, key)
            edited = replace(edited, **{key: keeping_ids(old, new, range(len(old)))})
        ref.put(edited := edited.amended(ship))
        rename_everywhere(ref, ship.name, edited.name)
        ref.tell(Edited(1 << ship.side, edited, self.path, before, value))
        ref.review()
        ref.then(Judge())


def rename_everywhere(ref: Referee[Battle], old: str, new: str) -> None:
    """Make all that names a ship or a place follow it to its new name. With "", it is gone."""
    if old == new:
        return
    battle = ref.battle

    def goal(was: Goal) -> Goal:
        names: dict[str, Any] = {key: new for key in ("ship", "place") if getattr(was, key) == old}
        return replace(was, targets=renamed(was.targets, old, new), **names)

    clocks = [replace(clock, at=new) if clock.at == old else clock for clock in battle.clocks]
    ref.set(
        sides=tuple([replace(side, goal=goal(side.goal)) for side in battle.sides]),
        ships={key: ship.naming(old, new) for key, ship in battle.ships.items()},
        reserves={key: ship.naming(old, new) for key, ship in battle.reserves.items()},
        clocks=tuple([clock for clock in clocks if clock.at or clock.side is None]),
    )


def require_free(name: str, taken: Iterable[str]) -> None:
    if not fold_name(name):
        raise Illegal("A name cannot be blank.")
    for one in taken:
        if fold_name(one) == fold_name(name):
            raise Illegal(f'The name "{one}" is in use. Give each its own name.')


def _may_edit(holder: Any, path: tuple[str | int, ...]) -> bool:
    """Whether every field on the way is marked so. A key that is not there is found out later."""
    for key in path:
        if isinstance(holder, Struct) and key not in flagged(type(holder), EDITABLE):
            return False
        with suppress(LookupError, TypeError):
            holder = getattr(holder, str(key)) if isinstance(holder, Struct) else holder[key]
    return bool(path)


def _is_point(value: Collection[object]) -> bool:
    return len(value) == 2 and all(type(part) in (int, float) for part in value)


class Reinforce(Command, frozen=True, kw_only=True, tag="Reinforce"):
    """Bring in an unharmed sister of a ship in its place, on its side unless told."""

    after_the_end = True

    name: Name
    side: int | None = None
    reserve: bool = False
    """It waits for the GM's cue."""

    def apply(self, ref: Referee[Battle]) -> None:
        model = ref.battle.require_ship(self.ship)
        side, arrives = (
            model.side if self.side is None else self.side,
            CUE if self.reserve else None,
        )
        _bring_in(ref, replace(model.sister(), name=self.name, side=side, arrives=arrives))


class AddShips(Command, frozen=True, kw_only=True, tag="AddShips"):
    """Bring in new ships."""

    after_the_end = True
    trusted = True

    sheets: tuple[dict[str, Any], ...]
    """Each a ship of the battle's own type, as plain data. Its id is ignored, and with
    `arrives` it is a reserve."""

    def apply(self, ref: Referee[Battle]) -> None:
        ship_type = type(next(iter(ref.battle.roster().values())))
        for sheet in self.sheets:
            _bring_in(ref, msgspec.convert(sheet, ship_type))


def _bring_in(ref: Referee[Battle], ship: Ship) -> None:
    battle = ref.battle
    battle.require_side(ship.side)
    if len(battle.roster()) >= SHIP_LIMIT:
        raise Illegal(f"An encounter holds at most {SHIP_LIMIT} ships.")
    require_free(ship.name, [one.name for one in battle.roster().values()])
    ship = replace(ship, id=ref.new_id(), seen_by=0, contacts=())
    if ship.borne_by:
        due = any(one.name == ship.borne_by for one in battle.ships.values())
        ship = replace(ship, arrives=None) if ship.part_of else ship
    else:
        due = ship.arrives is None or 0 < ship.arrives <= battle.exchange
    if due:
        join(ref, ship, by_gm=True)
    else:
        ref.set(reserves={**battle.reserves, ship.id: ship})
        ref.tell(Reserved(1 << ship.side, ship, True))
        ref.review()


class Remove(Command, frozen=True, kw_only=True, tag="Remove"):
    """Take a ship out of the fight, or strike off a reserve and the clocks that are its own."""

    def apply(self, ref: Referee[Battle]) -> None:
        if ship := ref.battle.reserves.get(self.ship):
            gone = {one.id: one.name for one in (ship, *ref.battle.borne(ship))}
            reserves = {key: one for key, one in ref.battle.reserves.items() if key not in gone}
            clocks = [one for one in ref.battle.clocks if one.ship not in gone]
            ref.set(reserves=reserves, clocks=tuple(clocks))
            for name in gone.values():
                rename_everywhere(ref, name, "")
            ref.tell(Reserved(1 << ship.side, ship, False))
            settle_sides(ref)
            return
        if not ref.battle.require_ship(self.ship).is_aboard:
            ref.battle.require_fighting(self.ship)
        ref.leave([self.ship], "withdrawn")


def set_goal(ref: Referee[Battle], side: int, goal: Goal) -> None:
    sides = list(ref.battle.sides)
    sides[side] = replace(sides[side], goal=goal)
    ref.set(sides=tuple(sides))
    ref.tell(GoalSet(ref.battle.aware_of(side), side))


def makes_sense(ref: Referee[Battle], side: int, goal: Goal) -> bool:
    battle = ref.battle
    foes = [
        ship.name
        for ship in battle.roster().values()
        if battle.hostile(side, ship.side) and ref.rules.can_name(battle, goal.kind, side, ship)
    ]
    named = set(goal.targets) <= set(foes) and bool(goal.targets or goal.kind != "destroy")
    return named and replace(goal, exchanges=0, targets=()) in ref.rules.goals(battle, side)


def settle_sides(ref: Referee[Battle]) -> None:
    """A goal that the change has made senseless gives way to the side's usual one."""
    for index, side in enumerate(ref.battle.sides):
        if not makes_sense(ref, index, side.goal):
            set_goal(ref, index, ref.rules.goals(ref.battle, index)[0])
    ref.review()
    ref.then(Judge())


class EndFight(Command, frozen=True, kw_only=True, tag="EndFight"):
    """End the fight. A draw is a stand-off if nothing has happened for long enough (G16)."""

    winner: int | None = None

    def apply(self, ref: Referee[Battle]) -> None:
        if self.winner is not None:
            ref.battle.require_side(self.winner)
        elif ref.battle.quiet >= STANDOFF:
            return ref.end(Outcome(None, "standoff", deadlock=ref.rules.deadlock(ref.battle)))
        return ref.end(Outcome(self.winner, "called"))


class PlayOn(Command, frozen=True, kw_only=True, tag="PlayOn"):
    """Set the result aside, for as long as enemies face each other (G3)."""

    after_the_end = True

    def apply(self, ref: Referee[Battle]) -> None:
        if ref.outcome is None:
            raise Illegal("The fight is not over.")
        if not ref.battle.fighting():
            raise Illegal("No ship is left in the fight.")
        ref.playing_on = SetAside(ref.outcome, ref.battle.exchange)
        ref.outcome = None
        ref.set(lulls=())
        ref.tell(PlayedOn(EVERYONE))
