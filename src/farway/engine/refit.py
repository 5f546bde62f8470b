"""The GM rewrites a ship's sheet mid-fight, and what the fight has done to it stays (G5)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from farway.engine.battle import Battle
from farway.engine.errors import Illegal
from farway.engine.event import Alteration, Noted, Refitted
from farway.engine.gm import rename_ward, require_free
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
        opened, written = (msgspec.convert(one, type(ship)) for one in (self.opened, self.written))
        if (len(opened.crew), len(opened.weapons)) != (len(ship.crew), len(ship.weapons)):
            raise Illegal("Its crew or weapons have changed since its sheet was opened.")
        moves = Renumbering(
            paired(opened.crew, written.crew), paired(opened.weapons, written.weapons)
        )
        if moves.shifts and ship.id in ref.battle.ships:
            ref.rules.renumber(ref, ship.id, moves)
        before: Any = ref.battle.require_ship(ship.id)
        opened, now = (_in_order(one, written, moves) for one in (opened, before))
        # Others know the crew and weapons by their places, so those are merged one by one.
        lists = {
            key: tuple(map(_merged, *(getattr(one, key) for one in (opened, written, now))))
            for key in moves.__struct_fields__
        }
        made = _checked(replace(_merged(opened, written, now), **lists))
        made = made.amended(_unposted(now, moves))
        _require_names(ref.battle, ship, made)

        if ship.id in ref.battle.reserves:
            ref.set(reserves={**ref.battle.reserves, ship.id: made})
        else:
            ref.put(made)
        rename_ward(ref, ship.name, made.name)
        listed = replace(now, crew=ship.crew, weapons=ship.weapons, notes=made.notes)
        if altered := tuple(_alterations(listed, made)):
            ref.tell(Refitted(1 << ship.side, made, altered))
        if made.notes != ship.notes:
            ref.tell(Noted(GM_ONLY, made.name))
        elif not altered:
            raise Illegal(f"That would leave {ship.name} as it is.")
        ref.review()
        ref.then(Judge())


def paired(old: Sequence[Any], new: Sequence[Any]) -> tuple[int | None, ...]:
    """Where each old item is among the new: the one of its name, or else itself renamed.

    A renamed item keeps its place among the rest, and differs in nothing else. A nameless crew
    becomes the newcomer most like it.
    """

    def unlike(pair: tuple[int, int]) -> tuple[bool, int, int]:
        one, other = old[pair[0]], new[pair[1]]
        differences = sum(a != b for a, b in zip(astuple(one), astuple(other), strict=True))
        return one.name != other.name, differences, abs(pair[0] - pair[1])

    found: dict[int, int] = {}
    for was, now in sorted(product(range(len(old)), range(len(new))), key=unlike):
        if was in found or now in found.values():
            continue
        one, other = old[was], new[now]
        in_place = all((before < was) == (after < now) for before, after in found.items())
        renamed = in_place and replace(one, name=other.name) == other
        if renamed or one.name == other.name or not (one.name and other.name):
            found[was] = now
    return tuple(found.get(was) for was in range(len(old)))


def _in_order(ship: Any, written: Any, moves: Renumbering) -> Any:
    """With the written sheet's places for its crew and weapons, and with the newcomers."""
    lists = {}
    for key, places in asdict(moves).items():
        kept = dict(zip(places, getattr(ship, key), strict=True))
        lists[key] = tuple(kept.get(n, new) for n, new in enumerate(getattr(written, key)))
    return replace(ship.renumbered(moves) if moves.shifts else ship, **lists)


def _unposted(ship: Any, moves: Renumbering) -> Any:
    """Newcomers had no station before."""
    crew = [one if n in moves.crew else replace(one, station="") for n, one in enumerate(ship.crew)]
    return replace(ship, crew=tuple(crew))


def _merged(opened: Any, written: Any, now: Any) -> Any:
    """`now`, with the differences between the other two."""
    if written == opened:
        return now
    if now == opened:
        return written
    if all(isinstance(one, Struct) for one in (opened, written, now)):
        each = map(_merged, astuple(opened), astuple(written), astuple(now))
        return replace(now, **dict(zip(now.__struct_fields__, each, strict=True)))
    if isinstance(written, Mapping):
        rated = {
            key: _merged(opened.get(key), written.get(key), now.get(key)) for key in now | written
        }
        return {key: one for key, one in rated.items() if one is not None}
    if all(type(one) in (int, float) for one in (opened, written, now)):
        return max(now + written - opened, min(written, 0))
    if isinstance(written, tuple):
        items = (*opened, *written, *now)
        if isinstance(items[0], bool):  # Boxes keep their marks.
            return (*now[: len(written)], *written[len(now) :])
        if isinstance(items[0], Struct):
            return _merged_items(opened, written, now)
    return written


def _merged_items(opened: Any, written: Any, now: Any) -> tuple[Any, ...]:
    """What is on no sheet, such as an advantage, stays. What the fight has removed stays gone."""
    places, made = paired(opened, written), []
    waiting = list(zip(opened, places, strict=True))
    for item in now:
        if (pair := next((one for one in waiting if one[0].name == item.name), None)) is None:
            made.append(item)
            continue
        waiting.remove(pair)
        if pair[1] is not None:
            made.append(_merged(pair[0], written[pair[1]], item))
    return (*made, *[one for place, one in enumerate(written) if place not in places])


def _checked(ship: Any) -> Any:
    try:
        return msgspec.json.decode(msgspec.json.encode(ship), type=type(ship))
    except msgspec.ValidationError as error:
        raise Illegal(misfit(error, "That value")) from None


def _named_lists(*holders: Struct) -> list[str]:
    return [
        key
        for key in holders[0].__struct_fields__
        if any(_is_named_list(getattr(one, key)) for one in holders)
    ]


def _is_named_list(value: object) -> bool:
    return isinstance(value, tuple) and any(hasattr(one, "name") for one in value)


def _require_names(battle: Battle, ship: Ship, made: Ship) -> None:
    """A scenario may have given a ship two weapons of one name. The GM adds no such clash."""
    if made.name != ship.name:
        require_free(made.name, [one.name for one in battle.roster().values() if one.id != ship.id])
    for key in _named_lists(made):
        before, after = (Counter(one.name for one in getattr(s, key)) for s in (ship, made))
        for name in filter(None, after - before):
            require_free(name, (after - Counter([name])).elements())


def _alterations(before: Any, after: Any, owner: str = "") -> Iterator[Alteration]:
    lists = _named_lists(before, after)
    for key, was in asdict(before).items():
        now = getattr(after, key)
        if was == now:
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
            added = [one for place, one in enumerate(now) if place not in places]
            yield from (Alteration("adds", one.name, owner) for one in added)
        else:
            yield Alteration("changes", key, owner)
