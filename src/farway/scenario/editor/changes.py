"""What a GM does in the editor, as edits to the scenario's text."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine.piece import SHIP_LIMIT
from farway.engine.text import fold_name, unused
from farway.scenario import library
from farway.scenario.authoring import DECK_CREW, HOSTS, USUAL, Keys
from farway.scenario.editor.draft import NAME, Draft, refusal
from farway.scenario.editor.hosts import bearers_spot, borne, standing_alone
from farway.scenario.editor.names import Renaming, enemies, mentions_following, renaming, ship_names
from farway.scenario.entry import Entry, Unread, names_of
from farway.scenario.inherited import at, edited, hulls_value
from farway.scenario.library import settings
from farway.scenario.library.fitting import fitted_out, is_deck_crew, without_deck_crew
from farway.scenario.nodes import Scalar, listed
from farway.scenario.plain import unfolded, written
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set
from farway.scenario.sequel.party import Absent, Party, Placed, into
from farway.scenario.ship.blocks import block_of
from farway.scenario.ship.entries import entering, holder_at, typed_keys
from farway.scenario.ship.making import PLACEHOLDER, USUAL_HULL
from farway.scenario.words import match, quoted
from farway.systems import system_called

_COLUMNS: Final = (4, 7, 2, 9, 5)
"""Where each side's ships go, unless they are dropped somewhere."""


class Launch(Struct, frozen=True, tag="launch"):
    """Add a ship from the library, at a `spot` in a board's terms if it was dropped there."""

    side: int
    hull: str
    training: str = ""
    """If this is empty, the ship has the crew that it was kept with, or else the usual one."""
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
    usual = system_called(system).authoring.sides[1]
    enemy = "Enemy" if fold_name(usual) == fold_name(party.name) else usual
    names = [Set(("sides", side, "name"), name) for side, name in enumerate((party.name, enemy))]
    names.append(Set(("sides", 0, "ships", 0, "name"), PLACEHOLDER))
    made, notes = into(party, edited(text.encode(), names, NAME), NAME, 0, absent)
    edits = [Set(("sides", 1, "ships"), []), *_pools_following(Draft(text), made.decode())]
    return Placed(edited(made, edits, NAME), notes)


def changed(draft: Draft, change: Any) -> str:
    """Make a `Change`, or one of a kind that only the system's `Editing` knows."""
    path, editing = getattr(change, "path", ()), draft.authoring.editing
    if isinstance(change, Remove) and renaming(draft, path):
        text = _without(draft, path)
    else:
        own = editing.edits(draft, change)
        edits = list(_edits(draft, change) if own is None else own)
        edits = [*_spelled_out(draft, path, edits), *_default_lists(draft, edits), *edits]
        text = edited(draft.data, edits, NAME).decode()
    editing.verify(draft, change, text)
    if pools := list(_pools_following(draft, text)):
        text = edited(text.encode(), pools, NAME).decode()
    return unfolded(text, draft.text)


def self_contained(draft: Draft) -> Draft:
    """Write out a setting that a draft only names, so that it opens on any machine (G17)."""
    named = draft.typed(("setting",))
    if not (isinstance(named, Scalar) and draft.value(("setting",))):
        return draft
    whole = at(fitted_out(draft.top, draft.scenario.system, []), ("setting",))
    text = edited(draft.data, [Set(("setting",), whole)], NAME).decode()
    return Draft(unfolded(text, draft.text))


def swept_away(before: Draft, text: str, change: Change) -> list[str]:
    """Tell of the parts and clocks that went with something that was removed."""
    if not (isinstance(change, Remove) and (removed := renaming(before, change.path))):
        return []
    was, now = (
        _names([*(ship for _, ship in one.ships()), *(one.value(("clocks",)) or ())])
        for one in (before, Draft(text))
    )
    gone = [name for name in was if name not in (*now, removed.old)]
    return [f"Removed with {removed.old}: {', '.join(gone)}."] if gone else []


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


def _spelled_out(draft: Draft, path: Path, edits: list[Rewrite]) -> Iterator[Rewrite]:
    """An entry that is one bare word gets its keys. `rewrite` can do so only in a sound file."""
    whole = fitted_out(draft.top, draft.scenario.system, [])  # The word may be a hull's.
    mapped = [edit.path[:2] for edit in edits if edit.path[:1] == ("map",) and edit.path[2:]]
    for holder in dict.fromkeys([*(path[:end] for end in range(1, len(path))), *mapped]):
        typed, entry = at(whole, holder), draft.value(holder)
        bare = isinstance(typed, Scalar) and not typed.is_null and isinstance(entry, Entry)
        if bare and (entry.shorthand or isinstance(holder[-1], int)):
            yield Set(holder, {entry.shorthand or "name": typed})


def _default_lists(draft: Draft, edits: list[Rewrite]) -> Iterator[Rewrite]:
    """A list that is only a default is written out, before an edit to one of its items."""
    whole = fitted_out(draft.top, draft.scenario.system, [])
    for path in dict.fromkeys(one.path[:-1] for one in edits if one.path):
        items = draft.value(path)
        if items and isinstance(items, tuple) and at(whole, path) is None:
            yield Set(path, list(items))


def _edits(draft: Draft, change: Change) -> Iterable[Rewrite]:
    match change:
        case Launch():
            return _launch(draft, change)
        case Move():
            return _move(draft, change.path, change.spot)
        case Append():
            return _append(draft, change.path, change.value)
        case Transfer():
            return _transfer(draft, change.path, change.side)
        case Set():
            return [*_following(draft, change), change]
        case Remove() if (value := hulls_value(draft.top, change.path)) is not None:
            return [] if draft.typed(change.path[:6]) is None else [Set(change.path, value)]
    return _remove(draft, change.path)


def _remove(draft: Draft, path: Path) -> Iterable[Rewrite]:
    match path:
        case ("sides", _, "ships", _, "part_of" | "aboard") if draft.value(path):
            return [*_cast_off(draft, path[:4]), Remove(path)]
        case ("sides", _, "ships", _, "count"):
            return [*_renamed(draft, path[:4], "count", 1), Remove(path)]
    return [Remove(path)]


def _cast_off(draft: Draft, ship: Path) -> list[Rewrite]:
    return [*bearers_spot(draft, ship), *standing_alone(draft, ship)]


def _without(draft: Draft, path: Path) -> str:
    """Remove a side, a ship or a place, with its parts, and leave no mention of any of them."""
    ships = [ship for ship, _ in draft.ships() if ship[: len(path)] == path]
    gone = {path, *ships, *(part for ship in ships for part in borne(draft, ship, ("part_of",)))}
    stranded = {craft for ship in gone if len(ship) == 4 for craft in borne(draft, ship)} - gone
    data = edited(draft.data, [e for s in sorted(stranded) for e in bearers_spot(draft, s)], NAME)
    now = Draft(data.decode())
    for change in filter(None, (renaming(draft, entry) for entry in sorted(gone))):
        if edits := list(mentions_following(now, change)):
            now = Draft(edited(now.data, edits, NAME).decode())
    outermost = [entry for entry in gone if entry[:2] not in gone or len(entry) == 2]
    return edited(now.data, map(Remove, sorted(outermost, reverse=True)), NAME).decode()


def _transfer(draft: Draft, path: Path, side: int) -> Iterator[Rewrite]:
    """A ship takes along all that it bears, and comes last in its new side."""
    if draft.typed(path) is None or len(path) != 4:
        raise refusal("There is no such ship.")
    carried = borne(draft, path)
    carried += [craft for bay in carried for craft in borne(draft, bay)]
    going, to = list(dict.fromkeys([*carried, path])), ("sides", side, "ships")
    [end] = _append(draft, to, draft.typed(path))
    for number, ship in enumerate(going):
        yield Insert(landed := (*to, int(end.path[-1]) + number), draft.typed(ship))
    if any(draft.value((*path, key)) for key in HOSTS):
        for edit in [*_cast_off(draft, path), *(Remove((*path, key)) for key in HOSTS)]:
            yield replace(edit, path=(*landed, *edit.path[4:]))
    yield from map(Remove, sorted(going, reverse=True))


def _names(entries: Any) -> list[str]:
    return [name for name, _ in names_of(entries or ())]


def _launch(draft: Draft, launch: Launch) -> Iterable[Rewrite]:
    system, side = draft.scenario.system, draft.value(("sides", launch.side))
    brought = settings.hull_called(draft.top, launch.hull)
    hull = brought or library.find(launch.hull)
    keys = hull.keys_for(system) if hull else None
    if side is None or hull is None or keys is None:
        raise refusal("That ship cannot be added to that side.")
    taken = [name for _, own, entry in ship_names(draft) for name in (entry.name, own)]
    ship: Keys = {"name": unused(hull.name, taken)}
    # The GM's own are written out whole, so that the scenario opens on any machine.
    if hull.file and not brought:
        ship |= {"copy_of": hull.name} | keys
        if block_of(system) in hull.record.blocks:
            ship |= entering(hull.record, system, {}, {})[1].as_key()
    else:
        ship["hull"] = hull.name
    if launch.training or not (match("crew", keys) or match("skills", keys)):
        ship = without_deck_crew(ship, draft.authoring) | {"training": launch.training or USUAL}
    if not launch.spot.keys() & set(HOSTS):
        column = draft.authoring.editing.column(draft, _COLUMNS[launch.side % len(_COLUMNS)])
        ship |= draft.authoring.spot(column, len(getattr(side, "ships", ())))
    ship = _placed(draft, ship | draft.authoring.dropped(side, launch.spot))
    return _append(draft, ("sides", launch.side, "ships"), ship)


def _placed(draft: Draft, keys: Keys) -> Keys:
    with suppress(Unread):
        return draft.scenario.placed(keys)
    return keys


def _move(draft: Draft, path: Path, spot: Keys) -> Iterator[Rewrite]:
    for key, value in _placed(draft, draft.authoring.dropped(None, spot)).items():
        yield from _following(draft, step := Set((*path, key), value))
        yield step


def _append(draft: Draft, path: Path, value: Any) -> Iterator[Rewrite]:
    if not path or not isinstance(items := draft.value(path), tuple):
        raise refusal("Nothing can be added there until its fault is mended.", "")
    key, place = path[-1], len(items)
    if key == "targets":
        if not (left := [name for name in enemies(draft, path) if name not in items]):
            raise refusal("There is no other enemy ship to name.", "Add one first.")
        value = left[0]
    elif key == "sides":
        value = {"name": unused("Newcomers", _names(items)), "control": "veteran", "ships": []}
    elif key == "places":
        value = _new_place(draft, items, value or {})
    elif key == "clocks":
        value = {"name": unused("Countdown", _names(items)), "boxes": 4, **(value or {})}
    elif key == "crew":
        value = value or {"name": "New hand", **draft.authoring.new_items.get("crew", {})}
        value = value | {"name": unused(str(value.get("name")), _names(items))}
        if not items:
            yield from _first_aboard(draft, path[:-1], value)
            return
        if draft.typed(path) is not None:
            place = len(listed(draft.typed(path)))
    elif value is None:
        value = draft.authoring.new_items.get(str(key), "New")
        if isinstance(value, dict) and "name" in value:
            value = value | {"name": unused(value["name"], _names(items))}
    yield Insert((*path, place), value)


def _new_place(draft: Draft, places: tuple[Any, ...], keys: Keys) -> Keys:
    """A goal goes at the far end. Terrain goes midway, off the line that ships start on."""
    end = draft.value(("options", "bands")) or 10
    column, row = ((end + 1) // 2, 5 * (len(places) + 1)) if "kind" in keys else (end, 0)
    name = unused(str(keys.get("kind", "station")).capitalize(), _names(places))
    spot = draft.authoring.spot(draft.authoring.editing.column(draft, column), row)
    return _placed(draft, {"name": name, **keys, **spot} | keys)


def _first_aboard(draft: Draft, ship: Path, person: Keys) -> Iterator[Rewrite]:
    """Put a character in place of a ship's nameless crew. One with no skills takes theirs."""
    keys = draft.authoring.crew_keys()
    theirs = {key: value for key in keys if (value := draft.value((*ship, key)))}
    yield from (Remove((*ship, key)) for key in (*keys, "training", "actions"))
    yield Set((*ship, "crew"), [person if "skills" in person else person | theirs | person])


def _following(draft: Draft, change: Set) -> Iterator[Rewrite]:
    """What must change with a value, so that the GM is not shown a fault for it."""
    *holder, key = change.path or ("",)
    if holder[:1] in (["sides"], ["places"]) and key in draft.authoring.displaces:
        if "part_of" in (displaced := draft.authoring.displaces[str(key)]):
            yield from standing_alone(draft, tuple(holder))
        yield from (Remove((*holder, other)) for other in displaced)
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
    elif key in ("name", "count"):
        yield from _renamed(draft, tuple(holder), str(key), change.value)


def _renamed(draft: Draft, path: Path, key: str, value: Any) -> Iterator[Rewrite]:
    sound = value in range(1, SHIP_LIMIT + 1) if key == "count" else str(value or "").strip()
    given = int(value) if sound and key == "count" else sound
    if sound and (change := renaming(draft, path, **{key: given})):
        edits = list(mentions_following(draft, change))
        namesake = mentions_following(draft, Renaming(change.kind, change.new))
        # Two of one name are an ordinary fault, unless mentions of them would be mixed up.
        if key == "name" and _is_taken(draft, path, change.new) and (edits or list(namesake)):
            raise refusal(f"The name {quoted(change.new)} is in use.", "Choose another.")
        yield from edits


def _is_taken(draft: Draft, path: Path, name: str) -> bool:
    """Whether another entry of the kind has this name."""
    if len(path) == 4:
        others = [ship for other, ship in draft.ships() if other != path]
    else:
        others = [entry for n, entry in enumerate(draft.value(path[:1])) if n != path[1]]
    return fold_name(name) in map(fold_name, _names(others))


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
