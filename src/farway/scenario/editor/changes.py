"""What a GM does in the editor, as edits to the scenario's text."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final

from msgspec import Struct

from farway.engine.text import fold_name, unused
from farway.scenario import library
from farway.scenario.authoring import DECK_CREW, USUAL, Keys
from farway.scenario.editor.draft import NAME, Draft
from farway.scenario.entry import Entry, Unread
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.inherited import at, edited, hulls_value
from farway.scenario.library.fitting import fitted_out, is_deck_crew, without_deck_crew
from farway.scenario.nodes import Scalar, child, listed
from farway.scenario.plain import unfolded, written
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set
from farway.scenario.sequel.party import USUAL_HULL, Absent, Party, Placed, into
from farway.scenario.ship.blocks import block_of
from farway.scenario.ship.entries import entering, holder_at, typed_keys
from farway.scenario.words import match
from farway.systems import system_called

_COLUMNS: Final = (4, 7, 2, 9, 5)
"""Where each side's ships go, unless they are dropped somewhere."""


class Launch(Struct, frozen=True, tag="launch"):
    """Add a ship from the library, at a `spot` in a board's terms if it was dropped there."""

    side: int
    hull: str
    training: str = ""
    """With none, it has the crew that it was kept with, or else the usual one."""
    spot: Keys = {}


class Move(Struct, frozen=True, tag="move"):
    path: Path
    spot: Keys


class Append(Struct, frozen=True, tag="append"):
    """Add to a list: `value`, or with none something to start from."""

    path: Path
    value: Keys | None = None


class Transfer(Struct, frozen=True, tag="transfer"):
    path: Path
    side: int


Change = Launch | Move | Append | Transfer | Set | Remove


def blank(system: str) -> str:
    authoring = system_called(system).authoring
    ours, theirs = authoring.sides
    sides = [f"  - name: {ours}\n    control: players", f"  - name: {theirs}\n    control: veteran"]
    sides[1] += f"\n    {authoring.pool}: 0" if authoring.pool else ""
    listing = "".join(f"{side}\n    ships: []\n" for side in sides)
    return f"{written({'title': 'New encounter', 'system': system})}sides:\n{listing}"


def blank_with(party: Party, system: str, absent: Absent = ()) -> Placed:
    """A blank scenario in which a party is the players' side."""
    text = blank(system)
    for side in (0, 1):  # A party goes only into a sound scenario, in place of other ships.
        text = changed(Draft(text), Launch(side, USUAL_HULL))
    made, notes = into(party, text.encode(), NAME, 0, absent)
    edits = [Set(("sides", 1, "ships"), []), *_pools_following(Draft(text), made.decode())]
    return Placed(edited(made, edits, NAME), notes)


def changed(draft: Draft, change: Change) -> str:
    path = getattr(change, "path", ())
    edits = list(_edits(draft, change))
    edits = [*_spelled_out(draft, path), *_default_lists(draft, edits), *edits]
    text = edited(draft.data, edits, NAME).decode()
    if pools := list(_pools_following(draft, text)):
        text = edited(text.encode(), pools, NAME).decode()
    return unfolded(text, draft.text)


def _player_characters(draft: Draft) -> int:
    """Named ones, and one for each of the players' ships that has none."""
    found = 0
    for path, ship in draft.ships():
        if draft.value((*path[:2], "control")) == "players":
            named = set(_names(getattr(ship, "crew", ()))) - {DECK_CREW}
            found += (len(named) or 1) * getattr(ship, "count", 1)
    return found


def _pools_following(draft: Draft, text: str) -> Iterator[Rewrite]:
    """An opposing pool of one point for each player character stays so, as they come and go."""

    def following(one: Draft) -> set[Path]:
        return {
            ("sides", number, key)
            for number, side in enumerate(one.scenario.sides)
            if getattr(side, key, None) == before and getattr(side, "control", "") != "players"
        }

    key, before = draft.authoring.pool, _player_characters(draft)
    if following(draft):
        after = Draft(text)
        if (now := _player_characters(after)) != before:
            yield from (Set(path, now) for path in sorted(following(after)))


def _spelled_out(draft: Draft, path: Path) -> Iterator[Rewrite]:
    """An entry that is one bare word gets its keys. `rewrite` can do so only in a sound file."""
    whole = fitted_out(draft.top, draft.scenario.system, [])  # The word may be a hull's.
    for holder in (path[:end] for end in range(1, len(path))):
        typed, entry = at(whole, holder), draft.value(holder)
        if isinstance(typed, Scalar) and isinstance(entry, Entry) and isinstance(holder[-1], int):
            yield Set(holder, {entry.shorthand or "name": typed})


def _default_lists(draft: Draft, edits: list[Rewrite]) -> Iterator[Rewrite]:
    """A list that is only a default is written out, before an edit to one of its items."""
    whole = fitted_out(draft.top, draft.scenario.system, [])
    for path in dict.fromkeys(one.path[:-1] for one in edits if one.path):
        items = draft.value(path)
        if items and isinstance(items, tuple) and at(whole, path) is None:
            yield Set(path, list(items))


def _refusal(cause: str, fix: str = "Open the scenario again.") -> ScenarioError:
    return ScenarioError(NAME, [Fault(0, cause, fix)])


def _edits(draft: Draft, change: Change) -> Iterable[Rewrite]:
    match change:
        case Launch():
            return _launch(draft, change)
        case Move():
            return _move(draft, change.path, change.spot)
        case Append():
            return _append(draft, change.path, change.value)
        case Transfer():
            if (ship := draft.typed(change.path)) is None:
                raise _refusal("There is no such ship.")
            return [*_append(draft, ("sides", change.side, "ships"), ship), Remove(change.path)]
        case Set():
            return [*_following(draft, change), change]
        case Remove() if (value := hulls_value(draft.top, change.path)) is not None:
            return [] if draft.typed(change.path[:6]) is None else [Set(change.path, value)]
    return [change]


def _names(entries: Any) -> list[str]:
    return [one.name for one in entries or () if hasattr(one, "name")]


def _launch(draft: Draft, launch: Launch) -> Iterable[Rewrite]:
    system, side = draft.scenario.system, draft.value(("sides", launch.side))
    hull = library.find(launch.hull)
    keys = hull.keys_for(system) if hull else None
    if side is None or hull is None or keys is None:
        raise _refusal("That ship cannot be added to that side.")
    ships = [ship for _, ship in draft.ships() if {"name", "count"} <= vars(ship).keys()]
    ship: Keys = {"name": unused(hull.name, (n for one in ships for n in (one.name, *one.names())))}
    if hull.file:  # The GM's own are written out whole, so that the scenario opens on any machine.
        ship |= {"copy_of": hull.name} | keys
        if block_of(system) in hull.record.blocks:
            ship |= entering(hull.record, system, {}, {})[1].as_key()
    else:
        ship["hull"] = hull.name
    if launch.training or not (match("crew", keys) or match("skills", keys)):
        ship = without_deck_crew(ship, draft.authoring) | {"training": launch.training or USUAL}
    ship |= draft.authoring.spot(
        _COLUMNS[launch.side % len(_COLUMNS)], len(getattr(side, "ships", ()))
    )
    ship |= draft.authoring.dropped(side, launch.spot)
    return _append(draft, ("sides", launch.side, "ships"), ship)


def _move(draft: Draft, path: Path, spot: Keys) -> Iterator[Rewrite]:
    for key, value in draft.authoring.dropped(None, spot).items():
        yield from _following(draft, step := Set((*path, key), value))
        yield step


def _append(draft: Draft, path: Path, value: Any) -> Iterator[Rewrite]:
    if not path or not isinstance(items := draft.value(path), tuple):
        raise _refusal("Nothing can be added there until its fault is mended.", "")
    key, place = path[-1], len(items)
    if key == "sides":
        value = {"name": unused("Newcomers", _names(items)), "control": "veteran", "ships": []}
    elif key == "places":
        value = _new_place(draft, items, value or {})
    elif key == "clocks":
        value = {"name": unused("Countdown", _names(items)), "boxes": 4, **(value or {})}
    elif key == "crew":
        value = value or {"name": "New hand"}
        value = value | {"name": unused(str(value.get("name")), _names(items))}
        yield from _take_on_crew(draft, path[:-1])
        if draft.typed(path) is not None or not items:
            place = len(listed(draft.typed(path)))
    elif value is None:
        value = draft.authoring.new_items.get(str(key), "New")
        if isinstance(value, dict):
            value = value | {"name": unused(value["name"], _names(items))}
    yield Insert((*path, place), value)


def _new_place(draft: Draft, places: tuple[Any, ...], keys: Keys) -> Keys:
    """A goal goes at the far end. Terrain goes midway, off the line that ships start on."""
    end = draft.value(("options", "bands")) or 10
    column, row = ((end + 1) // 2, 5 * (len(places) + 1)) if "kind" in keys else (end, 0)
    name = unused(str(keys.get("kind", "station")).capitalize(), _names(places))
    return {"name": name, **keys, **draft.authoring.spot(column, row)} | keys


def _take_on_crew(draft: Draft, ship: Path) -> Iterator[Rewrite]:
    """A ship that acted as one character keeps its skills, as a deck crew."""
    if draft.value((*ship, "crew")):
        return
    typed, keys = draft.typed(ship), draft.authoring.crew_keys()
    if any(child(typed, key) is not None for key in keys):
        own = {key: one for key in keys if (one := draft.value((*ship, key)))}
        yield Set((*ship, "crew"), [{"name": DECK_CREW, **own}])
        yield from (Remove((*ship, key)) for key in (*keys, "training"))
    elif child(typed, "hull") and not child(typed, "training"):
        yield Set((*ship, "training"), USUAL)


def _following(draft: Draft, change: Set) -> Iterator[Rewrite]:
    """What must change with a value, so that the GM is not shown a fault for it."""
    *holder, key = change.path or ("",)
    if holder[:1] in (["sides"], ["places"]) and key in draft.authoring.displaces:
        yield from (Remove((*holder, other)) for other in draft.authoring.displaces[str(key)])
    elif key == "training":
        if not draft.value((*holder, "crew")):  # With a named crew, its points are their pool.
            yield from (Remove((*holder, other)) for other in draft.authoring.crew_keys())
        for number, one in enumerate(listed(draft.typed((*holder, "crew")))):
            if is_deck_crew(one):
                yield Remove((*holder, "crew", number))
    elif key == "goal" and isinstance(change.value, dict) and "reach" in change.value:
        if not draft.value(("places",)):
            yield from _append(draft, ("places",), {"name": change.value["reach"]})
    elif key == "name" and holder[4:5] in (["weapons"], ["crew"]) and len(holder) == 6:
        yield from _item_renamed(draft, tuple(holder), change.value)
    elif key == "name" and holder[:1] == ["places"] and (old := draft.value(change.path)):
        for number, side in enumerate(draft.scenario.sides):
            if hasattr(side, "goal") and side.goal.place == old and change.value:
                yield Set(("sides", number, "goal"), {"reach": change.value})
    elif key == "name" and holder[:1] == ["sides"] and len(holder) <= 4 and change.value:
        old = draft.value(change.path)
        yield from (_side_renamed if len(holder) == 2 else _ship_renamed)(draft, old, change.value)


def _item_renamed(draft: Draft, path: Path, new: Any) -> Iterator[Rewrite]:
    """A character or a weapon keeps its id, and the stunts and scars that name it follow."""
    ship, item = draft.value(path[:4]), draft.value(path)
    with suppress(Unread):
        keys = typed_keys(ship)
        if (ship.party or ship.copy_of) and not item.id:
            yield Set((*path, "id"), holder_at(keys, (*path[4:], "id"))["id"])
        for pointer in system_called(draft.scenario.system).crossing.pointers(keys) if new else ():
            may_name = path[4] == "weapons" or "damage" in pointer
            if may_name and fold_name(holder_at(keys, pointer)[pointer[-1]]) == fold_name(
                item.name
            ):
                yield Set((*path[:4], *pointer), new)


def _side_renamed(draft: Draft, old: str, new: Any) -> Iterator[Rewrite]:
    for number in range(len(draft.scenario.sides)):
        if old in (allies := draft.value(path := ("sides", number, "allies")) or ()):
            yield Set(path, [new if one == old else one for one in allies])
    for number in range(len(draft.value(("clocks",)) or ())):
        if draft.value(path := ("clocks", number, "then")) == ("win", old):
            yield Set(path, {"win": new})


def _ship_renamed(draft: Draft, old: str, new: Any) -> Iterator[Rewrite]:
    for number in range(len(draft.scenario.sides)):
        if (goal := draft.value(path := ("sides", number, "goal"))) and goal.ship == old:
            yield Set(path, {"protect": new})
    for number in range(len(draft.value(("clocks",)) or ())):
        if old and draft.value(path := ("clocks", number, "ship")) == old:
            yield Set(path, new)
        if draft.value(path := ("clocks", number, "then")) == ("arrive", old):
            yield Set(path, {"arrive": new})
