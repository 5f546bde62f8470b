"""Keeping every mention of a ship, a place or a side in step with its entry."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from farway.engine import Goal
from farway.engine.piece import SHIP_LIMIT
from farway.engine.side import among, only
from farway.engine.text import fold_name
from farway.scenario.editor.draft import Draft
from farway.scenario.entry import Unread
from farway.scenario.goals import written_goal
from farway.scenario.rewrite import Path, Remove, Rewrite, Set


class Renaming(NamedTuple):
    """An entry's name and those of its numbered ships, before and after. Empty means gone."""

    kind: str
    """It is "ship", "place" or "side"."""
    old: str
    new: str = ""
    olds: Sequence[str] = ()
    news: Sequence[str] = ()

    def one(self, name: str) -> str:
        """Give what a mention of a single thing becomes."""
        news = self.news or [self.new]
        for number, old in enumerate(self.olds or [self.old]):
            if fold_name(old) == fold_name(name):
                return news[number] if number < len(news) else ""
        return name

    def several(self, names: Sequence[str]) -> list[str]:
        """Give what a list becomes. There, an entry's own name stands for all its ships."""
        folded = set(map(fold_name, names))
        whole = {fold_name(self.old)}
        if folded >= set(map(fold_name, self.olds)):
            whole |= set(map(fold_name, self.olds))
        made = (self.new if fold_name(name) in whole else self.one(name) for name in names)
        return list(dict.fromkeys(filter(None, made)))


def renaming(draft: Draft, path: Path, **changes: Any) -> Renaming | None:
    """Describe a new `name` or `count` for an entry or, with neither, its removal."""
    kind = {("sides", 2): "side", ("sides", 4): "ship", ("places", 2): "place"}.get(
        (str(path[0]), len(path)) if path else ("", 0)
    )
    entry = draft.value(path)
    if not kind or not (old := getattr(entry, "name", "")):
        return None
    new = str(changes.get("name", old)) if changes else ""
    if kind != "ship" or not hasattr(entry, "count"):
        return Renaming(kind, old, new)
    after = entry.model_copy(update={**changes, "name": new})
    return Renaming(kind, old, new, entry.names(), after.names() if new else ())


def mentions_following(draft: Draft, change: Renaming) -> Iterator[Rewrite]:
    """Rewrite each mention. One of something gone is dropped, and so is a clock that needs it."""
    sides: list[Path] = [("sides", number) for number in range(len(draft.scenario.sides))]
    is_ship = change.kind == "ship"
    for side in sides:
        yield from _goal(draft, (*side, "goal"), change)
        if change.kind == "side":
            yield from _list(draft, (*side, "allies"), change)
    for holder in (*sides, *dict(draft.ships())) if change.kind != "side" else ():
        for key in ("guards", "part_of", "aboard") if is_ship else ("guards",):
            yield from _name(draft, (*holder, key), change)
        if is_ship:
            yield from _list(draft, (*holder, "targets"), change)
    for number in reversed(range(len(draft.value(("clocks",)) or ()))):
        yield from _clock(draft, ("clocks", number), change)


def _name(draft: Draft, path: Path, change: Renaming) -> Iterator[Rewrite]:
    if (old := draft.value(path)) and (new := change.one(old)) != old:
        yield Set(path, new) if new else Remove(path)


def _list(draft: Draft, path: Path, change: Renaming) -> Iterator[Rewrite]:
    if (old := draft.value(path)) and (new := change.several(old)) != list(old):
        yield Set(path, new) if new else Remove(path)


def _goal(draft: Draft, path: Path, change: Renaming) -> Iterator[Rewrite]:
    goal: Goal | None = draft.value(path)
    if goal is None or change.kind == "side":
        return
    if change.kind == "place":
        now = replace(goal, place=change.one(goal.place))
    else:
        now = replace(goal, ship=change.one(goal.ship), targets=tuple(change.several(goal.targets)))
    if now != goal:
        yield Set(path, written_goal(now)) if now.detail or now.kind == "board" else Remove(path)


def _clock(draft: Draft, path: Path, change: Renaming) -> Iterator[Rewrite]:
    keys = {"ship": ("ship", "at"), "place": ("at",), "side": ("side",)}[change.kind]
    edits = [edit for key in keys for edit in _name(draft, (*path, key), change)]
    if any(isinstance(edit, Remove) for edit in edits):
        yield Remove(path)
        return
    yield from edits
    upshot, whom = draft.value(then := (*path, "then")) or ("", "")
    if upshot == {"ship": "arrive", "side": "win"}.get(change.kind) and change.one(whom) != whom:
        yield Set(then, {upshot: change.one(whom)}) if change.one(whom) else Remove(then)


def ship_names(draft: Draft) -> list[tuple[Path, str, Any]]:
    """List each ship's name that can be read, with its entry's path and its entry."""
    named = [(at, ship) for at, ship in draft.ships() if {"name", "count"} <= vars(ship).keys()]
    return [(at, name, ship) for at, ship in named for name in ship.names()][:SHIP_LIMIT]


def enemies(draft: Draft, path: Path) -> list[str]:
    """List the names that a side, or a ship of it, may aim at. A `count` comes before its ships."""
    side = int(path[1])
    team = only(side)
    with suppress(Unread):
        team |= draft.scenario.alliances()[side].allies
    foes = [(name, ship) for at, name, ship in ship_names(draft) if not among(int(at[1]), team)]
    return list(dict.fromkeys(name for own, ship in foes for name in (ship.name, own)))
