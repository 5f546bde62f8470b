"""What the editor does for a table's own game: its setting, tracks and orders (F22 to F26, G17)."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final

from farway.engine.text import fold, unused
from farway.scenario.authoring import Editing
from farway.scenario.editor.changes import Append
from farway.scenario.editor.draft import Draft, refusal
from farway.scenario.editor.form import FormChoice, FormField
from farway.scenario.entry import names_of
from farway.scenario.faults import ScenarioError
from farway.scenario.inherited import at
from farway.scenario.library import find, settings
from farway.scenario.library.fitting import fitted_out
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, child, listed
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set
from farway.scenario.values import plain_data
from farway.scenario.words import match, match_name, quoted
from farway.systems.fate.presentation.orders import MOVED, grant_words
from farway.systems.fate.presentation.words import sentence_case, signed
from farway.systems.fate.schema.house import (
    REMOVABLE,
    OrderEffectEntry,
    OrderEntry,
    TrackEntry,
    named_items,
    raises,
)
from farway.systems.fate.state.effect import Grant
from farway.systems.fate.state.order import EDGE, usual_orders
from farway.systems.fate.state.sheet import ARMOR, FATE

PLAIN: Final = "The plain rules"
_TALLIES: Final = ("costs", "marks", "clears", "tracks", "marked")
"""The keys that give a number for each track."""
_AMOUNTS: Final = {"+edge": EDGE, "−edge": f"-{EDGE}"} | {
    signed(amount): amount for amount in (1, 2, 3, 4, -1, -2, -3, -4)
}
_NEW_EFFECT: Final = {"moves": "attack", "by": EDGE}
_NEW_ORDER: Final = {"skill": "Engineering", "effects": [_NEW_EFFECT]}
_HOLDERS: Final[tuple[Path, ...]] = (("setting", "options"), ("options",))


class FateEditing(Editing):
    def dress(self, draft: Draft, group: FormField, entry: Any) -> None:
        if not group.path:
            group.put("setting", _picker(draft))
            group.fields.sort(key=lambda field: field.path != ("setting",))
        group.put("cleared_by", None)
        if not (vars(entry).get("crew") or draft.typed((*group.path, "ship_skills"))):
            group.put("ship_skills", None)
        for key in _TALLIES:
            if (field := group.part(key)) and _is_tally(field.path):
                group.put(key, _tally(draft, field))
        if field := group.part("ignores"):
            names = [ARMOR, *_track_names(draft)]
            typed = [match(name, names) or name for name in draft.value(field.path) or ()]
            boxes = [FormChoice(sentence_case(n), n) for n in dict.fromkeys([*names, *typed])]
            group.put(
                "ignores", FormField(field.path, "Ignores", "ticks", ",".join(typed), choices=boxes)
            )
        if moves := group.part("moves"):
            if not _is_hostile(draft, group.path[:-2]) and not entry.given("helps"):
                group.put("helps", None)
            _dress_effect(group, moves, entry)
        elif isinstance(entry, OrderEntry):
            _dress_order(group, entry)
        elif isinstance(entry, TrackEntry) and (rest := group.part("clears")):
            rest.label = "Rest needed to clear it"
            group.value = " ".join(str(vars(entry).get(key, "")) for key in ("look", "boxes"))
        elif group.path == ("options",):
            for field in filter(None, map(group.part, ("tracks", "orders"))):
                field.label, field.rare = f"Its own {field.path[-1]}", True

    def edits(self, draft: Draft, change: Any) -> Iterable[Rewrite] | None:
        path: Path = getattr(change, "path", ())
        if path == ("setting",):
            return _choose(draft, str(getattr(change, "value", "")))
        if _is_tally(path[:-1]):
            return [_tallied(draft, change)]
        for holder in _HOLDERS:
            if path[: len(holder)] == holder:
                match path[len(holder) :], change:
                    case ("tracks", *_), _:
                        return _on_tracks(draft, (*holder, "tracks"), change)
                    case ("orders",), Append(_, value):
                        return [
                            _added(
                                draft, path, value or _named(draft, path, "New order") | _NEW_ORDER
                            )
                        ]
                    case ("orders", _, "effects"), Append():
                        by = f"-{EDGE}" if _is_hostile(draft, path[:-1]) else EDGE
                        return [_added(draft, path, _NEW_EFFECT | {"by": by})]
                    case ("orders", _, "target"), Set() | Remove():
                        return [*_turned(draft, change), change]
        return None


def _usual_target(draft: Draft, order: Path) -> str:
    name = fold(str(draft.value((*order, "name"))))
    return next((usual.target for usual in usual_orders() if fold(usual.name) == name), "self")


def _is_hostile(draft: Draft, order: Path) -> bool:
    return (draft.value((*order, "target")) or _usual_target(draft, order)) == "enemy"


def _turned(draft: Draft, change: Set | Remove) -> Iterator[Rewrite]:
    """Reverse an order's effects if, on its new target, they would all work for the enemy."""
    order = change.path[:-1]
    hostile = (getattr(change, "value", "") or _usual_target(draft, order)) == "enemy"
    effects = [vars(effect) for effect in draft.value((*order, "effects")) or ()]
    held = {n: one.get("by") for n, one in enumerate(effects) if one.get("helps") == "holder"}
    backward = all(by and raises(by) == hostile for by in held.values())
    if backward and hostile != _is_hostile(draft, order):
        for n, by in held.items():
            opposite = -by if isinstance(by, int) else f"-{EDGE}" if hostile else EDGE
            yield Set((*order, "effects", n, "by"), opposite)


def _dress_effect(group: FormField, moves: FormField, entry: Any) -> None:
    moves.choices = [FormChoice(sentence_case(MOVED[c.value]), c.value) for c in moves.choices]
    moves.value = sentence_case(MOVED.get(vars(entry).get("moves", ""), moves.value))
    if not (by := group.part("by")):
        return
    shown = next((k for k, v in _AMOUNTS.items() if v == vars(entry).get("by")), by.value)
    group.label, group.value = f"{shown} to {moves.value[:1].lower()}{moves.value[1:]}", " "
    if vars(entry).get("moves") == "thrust":
        by.label, group.label = "By, in halves", group.label.replace(EDGE, f"½ {EDGE}")
        if isinstance(steps := vars(entry).get("by"), int):
            group.label = grant_words(Grant("thrust", steps))
    if isinstance(entry, OrderEffectEntry):
        by.kind, by.value = "choice", shown
        by.choices = [FormChoice(*pair) for pair in _AMOUNTS.items()]
    if helps := group.part("helps"):
        words = {
            "holder": "Its target",
            "giver": "Our attacks on it",
            "side": "Our side’s attacks on it",
        }
        helps.choices = [FormChoice(label, word) for word, label in words.items()]
        helps.label, helps.value = (
            "Applies to",
            words.get(vars(entry).get("helps", ""), helps.value),
        )


def _dress_order(group: FormField, entry: OrderEntry) -> None:
    if vars(entry).get("remove") or match(group.label, REMOVABLE):
        keys = ("name", "remove")
        group.fields = [
            f for f in group.fields if f.path[-1] in keys or entry.given(str(f.path[-1]))
        ]
    elif entry.given("skill") and not match(group.label, [o.name for o in usual_orders()]):
        group.put("remove", None)  # One's own order is deleted instead.
    for field in group.fields:
        field.rare = field.path[-1] in ("group", "says", "text", "range")
        if field.path[-1] == "range":
            field.label = "Farthest target"
        elif field.path[-1] == "says":
            aimed = vars(entry).get("target") in ("enemy", "crewmate")
            field.example = "signals to {target}" if aimed else "gives the word"


def _picker(draft: Draft) -> FormField:
    names = list(dict.fromkeys(settings.described(file)[0] for file in settings.files()))
    choices = [FormChoice(PLAIN, ""), *(FormChoice(name, name) for name in names)]
    typed = draft.typed(("setting",))
    shown = str(child(typed, "name") or "A setting") if isinstance(typed, Keyed) else typed
    if isinstance(typed, Keyed):
        file, shown = settings.find(shown), f"{shown} (this file’s copy)"
        with suppress(ScenarioError):
            if file and plain_data(settings.keys_in(file)) == plain_data(typed):
                shown = settings.described(file)[0]
    about = "Its tracks, orders and hulls are copied into this scenario."
    return FormField(("setting",), "Setting", "choice", str(shown or PLAIN), about, choices=choices)


def _choose(draft: Draft, name: str) -> list[Rewrite]:
    file = settings.find(name)
    if name and not file:
        raise refusal(f"The library has no setting called {quoted(name)}.", "Choose another.")
    keys = settings.keys_in(file) if file else None
    kept = [fold(str(child(hull, "name"))) for hull in listed(child(keys, "hulls"))]
    for path, ship in draft.ships():
        hull = str(draft.typed((*path, "hull")))
        if settings.hull_called(draft.top, hull) and fold(hull) not in kept and not find(hull):
            cause = f"{getattr(ship, 'name', hull)} has a hull that only this setting has."
            raise refusal(cause, "Remove that ship first.")
    return [Remove(("setting",)), *([Set(("setting",), keys)] if keys else [])]


def _is_tally(path: Path) -> bool:
    """The options' `tracks` are a list, and a track's `clears` is a rest."""
    in_options = path[-2:-1] == ("options",) or path[-3:-2] == ("tracks",)
    return bool(path) and path[-1] in _TALLIES and not in_options


def _track_names(draft: Draft) -> list[str]:
    tracks = [track for holder in _HOLDERS for track in draft.value((*holder, "tracks")) or ()]
    return list(dict.fromkeys(name for name, _ in names_of(tracks)))


def _tally(draft: Draft, field: FormField) -> FormField | None:
    given = draft.value(field.path) or draft.typed(field.path)
    known = _track_names(draft) + [FATE] * (field.path[-1] == "costs")
    pairs = given.items() if isinstance(given, dict) else ()
    amounts = dict.fromkeys(known, "") | {match_name(k, known) or str(k): str(v) for k, v in pairs}
    parts = [
        FormField((*field.path, name), "Fate points" if name == FATE else name, "number", amount)
        for name, amount in amounts.items()
    ]
    label = "Boxes of each track" if field.path[-1] == "tracks" else field.label
    return FormField(field.path, label, "group", fields=parts) if parts else None


def _tallied(draft: Draft, change: Set | Remove) -> Rewrite:
    """Write the whole tally, since a ship's own takes the place of its hull's."""
    path, name = change.path[:-1], str(change.path[-1])
    given = at(fitted_out(draft.top, draft.scenario.system, []), path)
    pairs = given.items() if isinstance(given, Keyed) else ()
    tally: dict[str, Any] = {key: amount for key, amount in pairs if fold(key) != fold(name)}
    return Set(path, tally | ({name: change.value} if isinstance(change, Set) else {}))


def _named(draft: Draft, path: Path, name: str) -> dict[str, Any]:
    return {"name": unused(name, [taken for taken, _ in names_of(draft.value(path) or ())])}


def _added(draft: Draft, path: Path, value: Any) -> Rewrite:
    return Insert((*path, len(draft.value(path) or listed(draft.typed(path)))), value)


def _on_tracks(draft: Draft, tracks: Path, change: Any) -> Iterator[Rewrite]:
    """Change a track, and have all that names it follow."""
    typed = draft.typed(tracks)
    if typed and (items := named_items(typed)) is not typed:
        yield Set(tracks, items)  # A form knows a track by its place in a list.
    if isinstance(change, Append):
        yield _added(draft, tracks, _named(draft, tracks, "New track") | {"boxes": 4})
        return
    old = draft.value((*change.path[: len(tracks) + 1], "name"))
    # A scenario's track may stand in for its setting's, which then still has the name.
    if tracks[0] == "options" and old in dict(names_of(draft.value(("setting", *tracks)) or ())):
        old = ""
    match change.path[len(tracks) + 1 :], change:
        case ("name",), Set(_, name) if old and (new := str(name).strip()):
            if fold(new) != fold(old) and match(new, [*_track_names(draft), FATE, ARMOR]):
                raise refusal(f"The name {quoted(new)} is in use.", "Choose another.")
            yield from _mentions(draft.top, (), old, new)
        case ("name",), Remove():
            raise refusal("A track needs a name.", "")
        case (), Remove() if old:
            yield from _mentions(draft.top, (), old, "")
    yield change


def _mentions(node: Node, path: Path, old: str, new: str) -> Iterator[Rewrite]:
    """Rename a track wherever it is named or, with no new name, drop it."""

    def renamed(name: Any) -> str:
        return new if fold(str(name)) == fold(old) else str(name)

    if _is_tally(path) and isinstance(node, Keyed):
        if match(old, node):
            yield Set(path, {renamed(name): boxes for name, boxes in node.items() if renamed(name)})
    elif path[-1:] == ("ignores",):
        if match(old, list(map(str, listed(node)))):
            yield Set(path, [*filter(None, map(renamed, listed(node)))])
    elif not isinstance(node, Scalar):
        steps = enumerate(listed(node)) if isinstance(node, Listed) else node.items()
        for step, inner in steps:
            key = step if isinstance(step, int) else step.lower()
            yield from _mentions(inner, (*path, key), old, new)
