"""What the editor does for a map of zones (Z11)."""

from collections.abc import Iterable
from typing import Any

from farway.engine.text import fold_name
from farway.scenario.editor.changes import Append
from farway.scenario.editor.draft import Draft, path_of, refusal
from farway.scenario.editor.form import FormChoice, FormField, pick
from farway.scenario.rewrite import Path, Remove, Rewrite, Set
from farway.scenario.words import quoted
from farway.systems.fate.editing import FateEditing
from farway.systems.zones.editing import maps
from farway.systems.zones.editing.maps import BeginMap, Link, PutZone


class ZoneEditing(FateEditing):
    def dress(self, draft: Draft, group: FormField, entry: Any) -> None:
        super().dress(draft, group, entry)
        if not maps.zone_names(draft):
            group.put("map", None)  # One is begun on the board.
            return
        group.put("bands", None)
        for key in ("zone", "zones", "next"):
            if field := group.part(key):
                group.put(key, _on_the_map(draft, field.path, field.label))

    def edits(self, draft: Draft, change: Any) -> Iterable[Rewrite] | None:
        names = maps.zone_names(draft)
        match change:
            case BeginMap():
                return maps.begun(draft)
            case PutZone():
                return maps.put(draft, change)
            case Append(("map",)):
                return maps.put(draft, None)
            case Link(zone, other):
                return maps.linked(draft, zone, sorted({*maps.links_of(draft, zone)} ^ {other}))
            case Set(("map", int(number), "next"), list(ticked)):
                return maps.linked(draft, number + 1, _zones(names, ticked))
            case Set(("places", _, "zones"), list(ticked)) if names:
                return maps.stood(change.path[:2], [names[z - 1] for z in _zones(names, ticked)])
            case Set(("map", int(number), "name"), name) if name:
                if fold_name(str(name)) in map(fold_name, names[:number] + names[number + 1 :]):
                    raise refusal(f"The name {quoted(str(name))} is in use.", "Choose another.")
                return [*maps.renamed(draft, number + 1, str(name)), change]
            case Remove(("map",)) if names:
                return maps.ended(draft)
            case Remove(("map", int(number))):
                return maps.removed(draft, number + 1)
        return super().edits(draft, change)

    def verify(self, draft: Draft, change: Any, text: str) -> None:
        """A map with a fault cannot be drawn, so no stroke may give it one."""
        if isinstance(change, Link | PutZone) or getattr(change, "path", ())[::2] == (
            "map",
            "next",
        ):
            was, now = (
                [fault for fault in read.faults if path_of(fault)[:1] == ("map",)]
                for read in (draft, Draft(text))
            )
            if now and not was:
                raise refusal(now[0].cause, "So the map stays as it was.")

    def column(self, draft: Draft, column: int) -> int:
        """The first two sides start at a map's ends."""
        if not (names := maps.zone_names(draft)):
            return column
        return 1 + round(min(max((column - 4) / 3, 0), 1) * (len(names) - 1))


def _zones(names: list[str], ticked: list[Any]) -> list[int]:
    """Read tick boxes, whose values are the zones' numbers."""
    return [zone for zone in range(1, len(names) + 1) if str(zone) in map(str, ticked)]


def _on_the_map(draft: Draft, path: Path, label: str) -> FormField | None:
    """A ship is in one zone. A place may be in several, and a zone next to several."""
    names, zones = maps.zone_names(draft), maps.zones_of(draft, path[:-1])
    if path[0] == "sides":
        return pick(path, label, names[zones[0] - 1] if zones else draft.value(path), names)
    if path[-1] == "zone":
        return None
    own = int(path[1]) + 1 if path[0] == "map" else 0
    ticked = ",".join(map(str, maps.links_of(draft, own) if own else zones))
    boxes = [FormChoice(name, str(n)) for n, name in enumerate(names, 1) if n != own]
    return FormField(path, label if own else "Zones", "ticks", ticked, choices=boxes)
