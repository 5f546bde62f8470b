"""The pictures that were given during a fight. They are not steps, so undo leaves them (G11)."""

from collections.abc import Mapping
from typing import Any, Final, TypeVar

from msgspec.structs import replace

from farway.engine import Battle, Illegal, Ship
from farway.engine.ids import ids_of

B = TypeVar("B", bound=Battle)
Pictures = Mapping[str, str]
"""By `frame_of`, an address. An empty one removes the picture that the scenario gave."""
BACKDROP: Final = "backdrop"
"""The frame of the image behind a map, and the battle's field for it."""


def frame_of(ship: Ship, crew: int | None = None) -> str:
    """Name a ship or a character in a way that outlasts a rename, an undo and a change of crew."""
    frame = f"{ship.id}/{ship.lasting_id}"
    if crew is None:
        return frame
    if crew not in range(len(ship.characters())):
        raise Illegal("There is no such character.")
    return f"{frame}/{ids_of(ship.characters())[crew]}"


def pictured(battle: B, pictures: Pictures) -> B:
    """Return the battle with each picture on the ship or character that it was given to."""
    if not pictures:
        return battle

    def framed(ship: Any) -> Ship:
        if ship.characters():
            crew = [
                replace(person, picture=pictures.get(frame_of(ship, place), person.picture))
                for place, person in enumerate(ship.characters())
            ]
            ship = replace(ship, crew=tuple(crew))
        made: Ship = replace(ship, picture=pictures.get(frame_of(ship), ship.picture))
        return made

    if BACKDROP in pictures:
        battle = replace(battle, **{BACKDROP: pictures[BACKDROP]})
    for ship in list(battle.ships.values()):
        if (now := framed(ship)) != ship:
            battle = battle.with_ship(now)  # Its decoy, if it has one, follows suit.
    return replace(battle, reserves={key: framed(ship) for key, ship in battle.reserves.items()})
