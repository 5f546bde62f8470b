"""The GM rewrites a ship's sheet mid-fight, and what the fight has done to it stays (G5)."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from farway.engine.battle import Battle
from farway.engine.errors import Illegal
from farway.engine.event import Alteration, Noted, Refitted
from farway.engine.gm import rename_everywhere, require_free
from farway.engine.ids import keeping_ids, paired
from farway.engine.merge import merged
from farway.engine.misfits import misfit
from farway.engine.piece import Renumbering, Ship
from farway.engine.referee import Judge, Referee
from farway.engine.side import GM_ONLY
from farway.engine.step import Command


class Refit(Command, frozen=True, kw_only=True, tag="Refit"):
    """Make on a ship, or a reserve, the changes that lead from one sheet to another."""

    after_the_end = True
    trusted = True

    opened: dict[str, Any]
    """A ship of the battle's own type, as plain data."""
    written: dict[str, Any]

    def apply(self, ref: Referee[Battle]) -> None:
        ship: Any = ref.battle.require_ship(self.ship)
        opened, written = msgspec.convert((self.opened, self.written), tuple[type(ship), ...])  # type: ignore[misc]
        if (len(opened.crew), len(opened.weapons)) != (len(ship.crew), len(ship.weapons)):
            raise Illegal("Its crew or weapons have changed since its sheet was opened.")
        moves = Renumbering(
            paired(opened.crew, written.crew), paired(opened.weapons, written.weapons)
        )
        if moves.shifts and ship.id in ref.battle.ships:
            ref.rules.renumber(ref, ship.id, moves)
        before: Any = ref.battle.require_ship(ship.id)
        opened, now = (_in_order(sheet, written, moves) for sheet in (opened, before))
        made = _merged(opened, written, now)
        lists = {
            key: keeping_ids(getattr(ship, key), getattr(made, key), places)
            for key, places in asdict(moves).items()
        }
        made = replace(made, **lists).amended(_unposted(now, moves))
        _require_names(ref.battle, ship, made)

        if ship.id in ref.battle.reserves:
            ref.set(reserves={**ref.battle.reserves, ship.id: made})
        else:
            ref.put(made)
        rename_everywhere(ref, ship.name, made.name)
        listed = replace(now, crew=ship.crew, weapons=ship.weapons, notes=made.notes)
        if altered := tuple(dict.fromkeys(_alterations(listed, made))):
            ref.tell(Refitted(1 << ship.side, made, altered))
        if made.notes != ship.notes:
            ref.tell(Noted(GM_ONLY, made.name))
        elif not altered:
            raise Illegal(f"That would leave {ship.name} as it is.")
        ref.review()
        ref.then(Judge())


def _in_order(ship: Any, written: Any, moves: Renumbering) -> Any:
    """With the written sheet's places for its crew and weapons, and with the newcomers."""
    lists = {}
    for key, places in asdict(moves).items():
        kept = dict(zip(places, getattr(ship, key), strict=True))
        lists[key] = tuple(kept.get(n, new) for n, new in enumerate(getattr(written, key)))
    return replace(ship.renumbered(moves) if moves.shifts else ship, **lists)


def _unposted(ship: Any, moves: Renumbering) -> Any:
    """Newcomers had no station before."""
    crew = [
        person if place in moves.crew else replace(person, station="")
        for place, person in enumerate(ship.crew)
    ]
    return replace(ship, crew=tuple(crew))


def _merged(*ships: Ship) -> Any:
    """`merged` for three ships, whose crew and weapons are already in the same order."""
    sheets = msgspec.to_builtins(ships)
    lists = {
        key: list(map(merged, *(sheet.pop(key) for sheet in sheets)))
        for key in Renumbering.__struct_fields__
    }
    try:
        return msgspec.convert(merged(*sheets) | lists, type(ships[0]))
    except msgspec.ValidationError as error:
        raise Illegal(misfit(error, "That value")) from None


def _named_lists(*holders: Struct) -> list[str]:
    return [
        key
        for key in holders[0].__struct_fields__
        if any(_is_named_list(getattr(holder, key)) for holder in holders)
    ]


def _is_named_list(value: object) -> bool:
    return isinstance(value, tuple) and any(hasattr(item, "name") for item in value)


def _require_names(battle: Battle, ship: Ship, made: Ship) -> None:
    """A scenario may have given a ship two weapons of one name. The GM adds no such clash."""
    if made.name != ship.name:
        others = [other.name for other in battle.roster().values() if other.id != ship.id]
        require_free(made.name, others)
    for key in _named_lists(made):
        before, after = (Counter(item.name for item in getattr(s, key)) for s in (ship, made))
        for name in filter(None, after - before):
            require_free(name, (after - Counter([name])).elements())


def _alterations(before: Any, after: Any, owner: str = "") -> Iterator[Alteration]:
    lists = _named_lists(before, after)
    for key, was in asdict(before).items():
        now = getattr(after, key)
        if was == now or key in ("id", "record_id"):
            continue
        if key == "name":
            yield Alteration("renames", was or "the crew", now or "a nameless crew")
        elif key in lists:
            places = paired(was, now)
            for item, place in zip(was, places, strict=True):
                if place is None:
                    yield Alteration("removes", item.name, owner)
                else:
                    yield from _alterations(item, now[place], now[place].name)
            added = [item for place, item in enumerate(now) if place not in places]
            yield from (Alteration("adds", item.name, owner) for item in added)
        else:
            yield Alteration("changes", key, owner)
