"""The GM's commands that change the map mid-fight (G5)."""

from typing import Any, get_type_hints

import msgspec

from farway.engine import EVERYONE, GM_ONLY, Command, Event, Illegal, Name, Referee, Text
from farway.engine.event import Noted
from farway.engine.gm import rename_everywhere, require_free, settle_sides
from farway.systems.fate.rules.hazards import MeetHazard
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.place import FatePlace


class PlaceSet(Event, frozen=True):
    """Its names. One is empty if it is new, or gone."""

    before: str
    after: str


class SetPlace(Command, frozen=True, kw_only=True, tag="SetPlace"):
    """Put a place on the map, instead of the one that is named, if any is."""

    after_the_end = True
    trusted = True

    name: Text = ""
    place: dict[str, Any]
    """Of the battle's own type, as plain data."""
    notes: Text = ""

    def apply(self, ref: Referee[FateBattle]) -> None:
        battle, places = ref.battle, list(ref.battle.places)
        [place] = msgspec.convert([self.place], get_type_hints(type(battle))["places"])
        require_free(place.name, [one.name for one in places if one.name != self.name])
        index = _index(battle, self.name) if self.name else len(places)
        notes = {key: text for key, text in battle.notes.items() if not key or key != self.name}
        ref.set(notes=notes | ({place.name: self.notes} if self.notes else {}))
        if self.notes != (battle.notes.get(self.name, "") if self.name else ""):
            ref.tell(Noted(GM_ONLY, place.name))
        if [place] == places[index : index + 1]:
            if not ref.events:
                raise Illegal(f"That would leave {place.name} as it is.")
            return
        rules_of(battle).require_room(battle, place)
        places[index : index + 1] = [place]
        if self.name:
            rename_everywhere(ref, self.name, place.name)
        _redraw(ref, places, self.name, place.name)


class RemovePlace(Command, frozen=True, kw_only=True, tag="RemovePlace"):
    """Take a place off the map. A side that was bound for it has its usual goal instead."""

    after_the_end = True

    name: Name

    def apply(self, ref: Referee[FateBattle]) -> None:
        places = list(ref.battle.places)
        del places[_index(ref.battle, self.name)]
        ref.set(notes={key: text for key, text in ref.battle.notes.items() if key != self.name})
        rename_everywhere(ref, self.name, "")
        _redraw(ref, places, self.name, "")


def _index(battle: FateBattle, name: str) -> int:
    if name not in battle.place_names():
        raise Illegal("There is no such place.")
    return battle.place_names().index(name)


def _redraw(ref: Referee[FateBattle], places: list[FatePlace], before: str, after: str) -> None:
    contest = ref.battle.contest
    threading = contest and contest.choice.place
    if before and (threading or any(isinstance(step, MeetHazard) for step in ref.agenda)):
        raise Illegal("Finish the rolls for hazards first.")
    ref.set(places=tuple(places))
    ref.tell(PlaceSet(EVERYONE, before, after))
    settle_sides(ref)
