"""What stands on a board, and the ids by which each side knows it."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine.fields import (
    ARMAMENT,
    BODY,
    BUILD,
    BY_SIDE,
    CARRIED,
    EDITABLE,
    OUTLINE,
    OWN,
    PUBLIC,
    RESETS,
    as_new,
)
from farway.engine.side import Seat

NOBODY: Final = 0
"""In place of a piece's id: none, or one that the viewer does not detect."""

CUE: Final = 0
"""In place of the exchange in which a reserve arrives: when the GM or a clock says."""

TEXT_LIMIT: Final = 5000
SHIP_LIMIT: Final = 200
Name = Annotated[str, Meta(min_length=1, max_length=TEXT_LIMIT)]
Text = Annotated[str, Meta(max_length=TEXT_LIMIT)]
ADDRESS: Final = "picture-[0-9a-f]{32}"
Address = Annotated[str, Meta(pattern=f"^({ADDRESS})?$")]
"""Where a picture is kept, or empty (G11)."""

Status = Literal[
    "fighting", "aboard", "taken_out", "conceded", "disabled", "boarded", "escaped", "arrived",
    "withdrawn",
]  # fmt: skip
Nerve = Literal["timid", "steady", "fanatic"]
OUT: Final = frozenset({"taken_out", "conceded", "disabled", "boarded"})


class Piece(Struct, frozen=True, gc=False, kw_only=True):
    id: Annotated[int, BODY]
    side: Annotated[int, PUBLIC, BODY]
    name: Annotated[Name, EDITABLE, CARRIED, BODY]
    seen_by: Annotated[int, BODY] = 0
    """The sides that detect it now, its own included."""
    contacts: Annotated[tuple[int, ...], BODY, BY_SIDE] = ()
    """Its id in each side's view, or NOBODY. True ids would betray hidden ships by their gaps."""

    @property
    def in_play(self) -> bool:
        return True

    @property
    def is_aboard(self) -> bool:
        """Whether it is in a hangar, where only its own side knows of it (F21)."""
        return False

    def id_for(self, seat: Seat) -> int:
        if seat is None:
            return self.id
        return self.contacts[seat] if self.seen_by >> seat & 1 else NOBODY

    def name_for(self, seat: Seat) -> str | None:
        """What a seat calls it, or None if the seat does not detect it."""
        return self.name if seat is None or self.seen_by >> seat & 1 else None

    def flown_from(self) -> int:
        """The ship whose people fly it: its launcher, or else itself."""
        return self.id

    def dice_name(self) -> str:
        """What the table draws its dice under. Ids would shift with ships that may be hidden."""
        return self.name


class Renumbering(Struct, frozen=True):
    """The new index of each of a ship's characters and weapons, or None for one that is gone."""

    crew: tuple[int | None, ...]
    weapons: tuple[int | None, ...]

    @property
    def shifts(self) -> bool:
        return any(was != now for each in (self.crew, self.weapons) for was, now in enumerate(each))


def renamed(names: Sequence[str], old: str, new: str) -> tuple[str, ...]:
    return tuple(filter(None, [new if name == old else name for name in names]))


def relieved(crew: tuple[Any, ...], before: tuple[Any, ...]) -> tuple[Any, ...]:
    """When one character has been made the pilot, the old pilot has the station that they left."""
    pilots = [(one, was) for one, was in zip(crew, before, strict=True) if one.station == "pilot"]
    left = [was.station for _, was in pilots if was.station != "pilot"]
    old = [one for one, was in pilots if was.station == "pilot" and left]
    return tuple(replace(one, station=left[0]) if one in old[:1] else one for one in crew)


class Ship(Piece, frozen=True, kw_only=True):
    ship_class: Annotated[Text, OUTLINE, EDITABLE] = ""
    vip: Annotated[bool, BUILD, EDITABLE, CARRIED] = False
    status: Annotated[Status, PUBLIC, RESETS, BODY] = "fighting"
    boarded_by: Annotated[int | None, PUBLIC, RESETS, BODY] = None
    record_id: Annotated[Text, RESETS, BODY] = ""
    """Its id from fight to fight, if that is not its name. See `ids.py`."""
    copy_of: Annotated[Text, CARRIED] = ""
    """The ship in the library that it was built from (G10)."""
    party: Annotated[str, RESETS, BODY] = ""
    """What a party's ship keeps for other fights, as JSON. No rule reads it (G10)."""
    arrives: Annotated[int | None, OWN, RESETS, BODY] = None
    """While it is in reserve: an exchange, or `CUE` (G7)."""
    notes: Annotated[Text, RESETS, CARRIED, BODY] = ""
    """The GM's (G9)."""
    picture: Annotated[Address, OWN, CARRIED] = ""
    """Other sides are told it by `picture_for`."""
    part_of: Annotated[Text, CARRIED, BODY] = ""
    """The name of the ship that it is fixed to (F19)."""
    vital: Annotated[bool, ARMAMENT, CARRIED, BODY] = False
    """That ship is taken out with it."""
    aboard: Annotated[Text, OWN, CARRIED, BODY] = ""
    """The name of its carrier, whether or not it is in the hangar now (F21)."""
    targets: Annotated[tuple[str, ...], OWN, CARRIED] = ()
    """The names of the ships that its captain wants to attack, the chief one first (G15)."""
    nerve: Annotated[Nerve, OWN, CARRIED] = "steady"
    guards: Annotated[Text, OWN, CARRIED] = ""
    """The name of a ship or a place."""

    @property
    def in_play(self) -> bool:
        """False once it has left the fight, in whatever way."""
        return self.status == "fighting"

    @property
    def is_aboard(self) -> bool:
        return self.status == "aboard"

    @property
    def takes_turns(self) -> bool:
        """Whether it is in play, or waits in a hangar."""
        return self.status == "fighting" or self.status == "aboard"

    @property
    def lasting_id(self) -> str:
        """What it is known by from fight to fight, whatever its name becomes."""
        return self.record_id or self.name

    @property
    def borne_by(self) -> str:
        """The name of the ship whose place and fate it shares, if there is one."""
        return self.part_of or (self.aboard if self.status == "aboard" else "")

    @property
    def known_as(self) -> str:
        """The name under which a goal or a captain's wish would know it."""
        return self.name

    def naming(self, old: str, new: str) -> Self:
        """Return it with a ship's or place's new name wherever it held the old. "" forgets it."""
        keys = ("part_of", "aboard", "guards")
        names: dict[str, Any] = {key: new for key in keys if getattr(self, key) == old}
        return replace(self, targets=renamed(self.targets, old, new), **names)

    @property
    def gave_in(self) -> bool:
        """It chose to concede, and was not driven to it."""
        return self.status == "conceded"

    @property
    def crewed(self) -> bool:
        """False for a drone, which takes no turns and counts toward no goal."""
        return True

    def watched_by(self) -> int:
        """The sides that can tell that it is this ship which acts."""
        return self.seen_by

    def picture_for(self, side: int) -> str:
        """Empty unless the side knows its name (G11)."""
        return self.picture if self.name_for(side) == self.name else ""

    def characters(self) -> Sequence[Any]:
        """Its `crew`, if they are named. Each has a `name` and a `picture`."""
        return ()

    def skills(self) -> list[str]:
        """List every skill that anyone aboard has."""
        return [skill for person in getattr(self, "crew", ()) for skill in person.skills]

    def crew_name(self, crew: int) -> str:
        raise NotImplementedError

    def amended(self, before: Any) -> Self:
        """With what follows from the GM's edit of `before`, which it may refuse as `Illegal`."""
        first = before.lasting_id
        return replace(self, record_id="" if first == self.name else first)

    def renumbered(self, moves: Renumbering) -> Self:
        """With what it keeps by a character's or weapon's index moved, but not those lists."""
        return self

    def check_sister(self) -> None:
        """Raise `Illegal` if there can be no other like it."""

    def sister(self) -> Self:
        """An unharmed ship of the same build, in the same place."""
        self.check_sister()
        return replace(as_new(self), vip=False)
