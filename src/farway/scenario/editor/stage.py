"""One ship or place of a fight as a scenario's text, for the editor to change and the reader to
check, and the GM's command that takes it back into the fight (G5)."""

import json
from collections.abc import Mapping
from typing import Any, Final

from msgspec import to_builtins

from farway.engine import Battle, Illegal
from farway.engine.gm import AddShips
from farway.engine.piece import NOBODY
from farway.engine.refit import Refit
from farway.engine.text import unused
from farway.scenario.authoring import HOSTS
from farway.scenario.editor.changes import Launch, changed
from farway.scenario.editor.draft import Draft
from farway.scenario.editor.form import require_sound
from farway.scenario.entry import Unread
from farway.scenario.library import Hull, settings
from farway.scenario.plain import written
from farway.scenario.rewrite import Path
from farway.scenario.ship.blocks import keys_in, ship_entry
from farway.scenario.ship.entries import keys_of
from farway.scenario.ship.keys import filled
from farway.scenario.ship.record import Keys
from farway.scenario.wants import WANTS
from farway.systems import system_called

SHIP: Final[Path] = ("sides", 1, "ships", 0)
PLACE: Final[Path] = ("places", 0)
"""Where the text has its one ship, or the place in hand. Faults elsewhere in it do not count."""


class Stage:
    """A stage writes out parts of a battle, and reads them back. Its methods raise `Illegal`."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._system = system_called(battle.system)
        self._setting = self._system.crossing.setting(battle)
        self.hidden = [
            "count",
            "training",
            "arrives",
            "party",
            *WANTS,
            *self._system.authoring.opening,
        ]
        """A ship's keys that mean nothing once it is in the fight."""

    def hulls(self) -> list[Hull]:
        """List those that the fight's setting brings."""
        return settings.hulls_in(self._setting.get("setting"))

    def keys(self, ship: int) -> Keys:
        found = self.battle.require_ship(ship)
        if not found.crewed:
            raise Illegal("A drone has no sheet.")
        keys = keys_of(self.battle.system, found, found)
        return {key: one for key, one in keys.items() if key not in self.hidden}

    def sheet(self, ship: int, changes: Mapping[str, Any] = {}) -> str:
        keys = self._over(self.keys(ship), changes, "ship")
        if barred := [key for key in keys if key in self.hidden]:
            raise Illegal(f'A ship that is in the fight cannot be given "{barred[0]}".')
        return self._text(self.battle.require_ship(ship).side, [keys], but=ship)

    def refit(self, ship: int, opened: str, text: str) -> Refit:
        """The change from the `sheet` that was opened to the one that it has become."""
        side = self.battle.require_ship(ship).side
        before, after = (
            self._ships(Draft(opened), side),
            self._ships(require_sound(text, SHIP), side),
        )
        return Refit(ship=ship, opened=before[0], written=after[0])

    def launch(self, side: int, hull: str, training: str, spot: Keys, reserve: bool) -> AddShips:
        """A ship from the library, at a spot in the board's terms."""
        self.battle.require_side(side)
        draft = Draft(self._text(side, self._without_room(side), hosts=bool(spot.keys() & HOSTS)))
        path = (*SHIP[:-1], len(draft.value(SHIP[:-1])))
        draft = require_sound(changed(draft, Launch(1, hull, training, spot)), path)
        name = self._free(draft.value((*path, "name")))
        arrives = {"arrives": 0} if reserve else {}
        return AddShips(sheets=(self._ships(draft, side, name, path)[0] | arrives,))

    def joining(self, side: int, entry: Mapping[str, Any]) -> AddShips:
        """The ships that a scenario's entry makes."""
        keys = self._over({}, entry, "ship")
        if isinstance(hull := keys.get("hull"), str):
            keys.setdefault("name", self._free(hull.capitalize() if hull.islower() else hull))
        text = self._text(side, [keys, *self._without_room(side)])
        return AddShips(sheets=tuple(self._ships(require_sound(text, SHIP), side)))

    def place(self, name: str, changes: Mapping[str, Any] = {}) -> str:
        """Write out a place. With no `name` it is a new one, named for its kind unless told."""
        if "places" not in self._setting:
            raise Illegal("This rule system has no places.")
        places = {one["name"]: one for one in self._setting["places"]}
        if name and name not in places:
            raise Illegal("There is no such place.")
        keys = places.pop(name) | filled({"notes": self.battle.notes.get(name)}) if name else {}
        keys = self._over(keys, changes, "place")
        keys.setdefault("name", unused(str(keys.get("kind", "place")).capitalize(), places))
        return self._text(0, [], places=[keys, *places.values()])

    def set_place(self, name: str, text: str) -> Keys:
        """The command, as plain data, that puts a `place` instead of the one of this name."""
        entry = _entry(draft := require_sound(text, PLACE), PLACE)
        place = to_builtins(entry.place(draft.scenario))
        return {"type": "SetPlace", "name": name, "place": place, "notes": entry.notes}

    def _over(self, keys: Keys, changes: Mapping[str, Any], noun: str) -> Keys:
        try:
            given: Keys = json.loads(json.dumps(dict(changes)))
        except (TypeError, ValueError):
            fix = "Give a dict of text, numbers, lists and dicts."
            raise Illegal(f"That is not a {noun}'s entry. {fix}") from None
        gone = [other for key in given for other in self._system.authoring.displaces.get(key, ())]
        keys = {key: one for key, one in keys.items() if key not in gone} | given
        return {key: one for key, one in keys.items() if one is not None}

    def _free(self, name: str) -> str:
        return unused(name, [one.name for one in self.battle.roster().values()])

    def _without_room(self, side: int) -> list[Keys]:
        """The ships of a side that can have only so many, so that one more is a fault."""
        if self._system.crossing.room(self._system.crossing.side_keys(self.battle, side)) is None:
            return []
        ships = self.battle.roster().values()
        return [self.keys(one.id) for one in ships if one.side == side and one.in_play]

    def _outlines(self, but: int) -> list[tuple[int, Keys]]:
        """Give each other ship's side, and enough keys for it to be named as a host or a target."""
        system, ships = self.battle.system, self.battle.roster().values()
        if "part_of" not in keys_in(ship_entry(system)):
            return []
        named = ("name", *self._system.authoring.spot(1, 0), *HOSTS, "squadron")
        sheets = [
            (s.side, keys_of(system, s, s))
            for s in ships
            if s.id != but and s.crewed and s.takes_turns
        ]
        return [(side, {key: keys[key] for key in named if key in keys}) for side, keys in sheets]

    def _text(
        self, side: int, ships: list[Keys], but: int = NOBODY, hosts: bool = False, **more: Any
    ) -> str:
        outlines = self._outlines(but) if ships or hosts else []
        others = [keys for whose, keys in outlines if whose != side]
        ours = {
            "name": "Ours",
            **self._system.crossing.side_keys(self.battle, side),
            "ships": ships + [keys for whose, keys in outlines if whose == side],
        }
        top = {"system": self.battle.system, **filled(self._setting | more)}
        return written(top | {"sides": [{"name": "Others", "ships": others}, ours]})

    def _ships(self, draft: Draft, side: int, name: str = "", path: Path = SHIP) -> list[Keys]:
        entry, kind = _entry(draft, path), type(next(iter(self.battle.roster().values())))
        try:
            each = [
                entry.fields(draft.scenario, name or one) | entry.wants(draft.scenario)
                for one in entry.names()
            ]
        except Unread:
            raise Illegal("That sheet cannot be read.") from None
        return [to_builtins(kind(id=0, side=side, **fields)) for fields in each]


def _entry(draft: Draft, path: Path) -> Any:
    if (entry := draft.value(path)) is None:
        raise Illegal("That sheet cannot be read.")
    return entry
