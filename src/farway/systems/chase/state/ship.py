"""A ship in a chase: its sheet, where it stands, and what its helm is doing."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Final, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import Illegal, Name, Ship, Text
from farway.engine.fields import CARRIED, EDITABLE, OWN, PUBLIC, RESETS, Resets
from farway.engine.piece import Address, Renumbering, relieved
from farway.systems.chase.state.options import AnyRole

PILOT: Final = "Pilot"
SHOOT: Final = "Shoot"
NOTICE: Final = "Notice"
ENGINEERING: Final = "Engineering"
STATIONS: Final = {PILOT: "pilot", SHOOT: "gunner", ENGINEERING: "engineer", NOTICE: "sensors"}

Skill = Annotated[int, Meta(ge=0, le=40)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Points = Annotated[int, Meta(ge=0, le=999)]
FURTHEST: Final = 100_000
Distance = Annotated[int, Meta(ge=0, le=FURTHEST)]

OrderName = Literal["safety", "maneuver", "close", "increase"]
Cover = Literal["sand", "chaff", "buoy"]
Complement = Literal["engineer", "pilot", "none"]
CrewOrder = Literal[
    "assist", "redline", "patch", "plot", "screen", "fire", "cripple", "lead", "work_clock"
]
BandName = Literal["contact", "close", "short", "optimal", "long", "extreme"]
Ending = Literal[
    "", "safety", "disabled", "contact", "lost", "turned_back", "time", "slipped", "surrender",
    "removed", "clock",
]  # fmt: skip
UNDECIDED: Final = -1


class CrewMember(Struct, frozen=True):
    """One of the crew. A ship without named crew has one, with the ship's name (G4)."""

    name: Annotated[Name, PUBLIC, EDITABLE, CARRIED]
    station: Annotated[Text, PUBLIC, EDITABLE, CARRIED] = ""
    skills: Annotated[Mapping[str, Skill], PUBLIC, EDITABLE, CARRIED] = {}
    picture: Annotated[Address, PUBLIC, CARRIED] = ""
    id: Annotated[Text, PUBLIC] = ""
    """It is empty while the name serves as the id. See `engine/ids.py`."""


class Gun(Struct, frozen=True):
    name: Annotated[Name, PUBLIC, EDITABLE, CARRIED]
    damage: Annotated[Amount, PUBLIC, EDITABLE, CARRIED]
    ammo: Annotated[Points | None, PUBLIC, EDITABLE, CARRIED, Resets(attrgetter("magazine"))] = None
    """The shots left, if they are counted."""
    range: Annotated[tuple[BandName, ...], PUBLIC, CARRIED] = ()
    """The bands in which it can fire, if not all."""
    magazine: Annotated[Points | None, PUBLIC, EDITABLE, CARRIED] = None
    """Its full load."""
    id: Annotated[Text, PUBLIC] = ""
    """It is empty while the name serves as the id. See `engine/ids.py`."""


class Duty(Struct, frozen=True):
    """One character's order (C14)."""

    member: Annotated[int, PUBLIC]
    order: Annotated[CrewOrder, PUBLIC]
    at: Annotated[Text, PUBLIC] = ""
    """The skill of the roll that they lead, or the name of an enemy to screen, or of a clock."""
    vp: Annotated[int | None, PUBLIC] = None
    """What their roll earned, once it is made."""


class Limits(Struct, frozen=True):
    """The turns left of whatever a ship is short of (C3)."""

    fuel: Annotated[Points | None, OWN, EDITABLE] = None
    energy: Annotated[Points | None, OWN, EDITABLE] = None
    air: Annotated[Points | None, OWN, EDITABLE] = None

    def running(self) -> dict[str, int]:
        named = (("fuel", self.fuel), ("energy", self.energy), ("air", self.air))
        return {supply: left for supply, left in named if left is not None}


class Split(Struct, frozen=True):
    range: Annotated[int, PUBLIC] = 0
    """Above 0 opens the range, below 0 closes it."""
    safety: Annotated[int, PUBLIC] = 0
    evasion: Annotated[int, PUBLIC] = 0


class Helm(Struct, frozen=True):
    """One ship's turn, filled in as it happens."""

    order: Annotated[OrderName | None, PUBLIC] = None
    help: Annotated[int | None, PUBLIC] = None
    """The VP of the complementary roll."""
    total: Annotated[int | None, PUBLIC] = None
    split: Annotated[Split | None, PUBLIC] = None
    plan: Annotated[str, PUBLIC] = ""
    """The ready-made split that it was, if any."""
    duties: Annotated[tuple[Duty, ...], PUBLIC] = ()
    """What the crew are doing, settled as the orders are shown."""
    fouled: Annotated[int, PUBLIC] = 0
    """What enemies' sand and chaff take off its total."""


IDLE: Final = Helm()
UNLIMITED: Final = Limits()


class ChaseShip(Ship, frozen=True, kw_only=True):
    role: Annotated[AnyRole, PUBLIC]
    drive: Annotated[Amount, PUBLIC, EDITABLE, CARRIED]
    lamed: Annotated[Amount, PUBLIC, EDITABLE, RESETS] = 0
    """The drive that it has lost for the rest of the chase (C14)."""
    crew: Annotated[tuple[CrewMember, ...], PUBLIC, EDITABLE, CARRIED]
    complement: Annotated[Complement, PUBLIC, EDITABLE, CARRIED] = "engineer"
    """Whose roll complements the other's (C4)."""
    vitality: Annotated[Points, PUBLIC, EDITABLE, Resets(attrgetter("hull"))] = 10
    hull: Annotated[Points, PUBLIC, EDITABLE] = 10
    """Its vitality when unharmed."""
    patched: Annotated[Points, PUBLIC, EDITABLE, RESETS] = 0
    """The vitality that patches have restored."""
    armor: Annotated[Amount, PUBLIC, EDITABLE, CARRIED] = 0
    weapons: Annotated[tuple[Gun, ...], PUBLIC, EDITABLE, CARRIED] = ()
    safety: Annotated[Annotated[int, Meta(ge=1, le=FURTHEST)] | None, PUBLIC, EDITABLE, CARRIED] = (
        None
    )
    """How far its Safety was at the start."""
    progress: Annotated[Distance, PUBLIC, EDITABLE] = 0
    limits: Annotated[Limits, OWN, EDITABLE] = UNLIMITED
    range: Annotated[Distance, PUBLIC, EDITABLE] = 0
    """A hunter's, from the quarry."""
    lurking: Annotated[bool, OWN, EDITABLE] = False
    """Its enemies have yet to see it (C8)."""
    searching: Annotated[bool, PUBLIC] = False
    """A hunter that rolls to find an unseen quarry."""
    turns_back: Annotated[Distance | None, OWN, EDITABLE, CARRIED] = None
    """A hunter leaves once the quarry is this near to Safety (C15)."""
    screen: Annotated[tuple[Cover, ...], OWN, CARRIED] = ()
    stealth: Annotated[Amount, OWN, EDITABLE, CARRIED] = 0
    trail: Annotated[tuple[int, ...], PUBLIC, RESETS] = ()
    """A hunter's range when it joined the chase, and after each turn's move since."""
    joined: Annotated[int, PUBLIC] = 0
    """The turn at which its trail begins."""
    helm: Annotated[Helm, PUBLIC, RESETS] = IDLE
    last: Annotated[Helm, PUBLIC, RESETS] = IDLE
    aims: Annotated[tuple[int, ...], RESETS] = ()
    """What each weapon was last told to fire at: a ship, NOBODY to hold, or UNDECIDED."""
    standing: Annotated[tuple[Duty, ...], OWN, RESETS] = ()
    """The orders that its crew have given, which hold until they are changed."""
    routine: Annotated[Literal["", "again", "keep"], OWN, RESETS] = ""
    """It repeats its last turn unasked: this once, or until something happens."""
    ending: Annotated[Ending, PUBLIC, RESETS] = ""
    """Why it left the chase."""

    def crew_for(self, skill: str) -> int:
        """Who rolls a skill: whoever has it at that station, else the best at it."""
        if len(self.crew) == 1:
            return 0
        post = STATIONS.get(skill)
        ranks = [
            (skill in member.skills, member.station == post, member.skills.get(skill, 0))
            for member in self.crew
        ]
        return ranks.index(max(ranks))

    @property
    def gave_in(self) -> bool:
        return self.ending == "surrender"

    @property
    def racing(self) -> bool:
        """It gives orders and rolls for a total, as an escort does not (C16)."""
        return self.status == "fighting" and self.role != "escort"

    @property
    def speed(self) -> int:
        """Its drive as it now is."""
        return max(0, self.drive - self.lamed)

    def rating(self, skill: str) -> int:
        return self.crew[self.crew_for(skill)].skills.get(skill, 0)

    def drive_skills(self) -> tuple[str, str | None]:
        """The skill of its main roll, and of the roll that complements it (C4)."""
        if self.complement != "none":
            for member in self.crew:
                if ENGINEERING in member.skills:
                    by_engineer = self.complement == "engineer"
                    return (PILOT, ENGINEERING) if by_engineer else (ENGINEERING, PILOT)
        return PILOT, None

    def characters(self) -> tuple[CrewMember, ...]:
        return () if [one.name for one in self.crew] == [self.name] else self.crew

    def crew_name(self, crew: int) -> str:
        return self.crew[crew].name

    def aim(self, weapon: int) -> int:
        return self.aims[weapon] if weapon < len(self.aims) else UNDECIDED

    def evasion(self) -> int:
        return self.helm.split.evasion if self.helm.split else 0

    def amended(self, before: Self) -> Self:
        if self.role == "escort" and (self.lurking or self.safety):
            raise Illegal("An escort flies with the quarry, and hides or gets home with it.")
        if self.role != "hunter":
            if self.range != before.range or self.turns_back is not None:
                raise Illegal("Only a hunter has a range, or turns back.")
            if self.stealth != before.stealth and not self.lurking:
                raise Illegal("The quarry has been seen, so stealth is no use to it.")
        crew = relieved(self.crew, before.crew)
        if not before.characters() and crew[0].name == before.name and len(crew) == 1:
            crew = (replace(crew[0], name=self.name),)  # It still has no named crew.
        return replace(super().amended(before), crew=crew)

    def renumbered(self, moves: Renumbering) -> Self:
        def moved(duties: tuple[Duty, ...]) -> tuple[Duty, ...]:
            kept = [(duty, moves.crew[duty.member]) for duty in duties]
            return tuple(replace(duty, member=now) for duty, now in kept if now is not None)

        aims = {now: self.aim(was) for was, now in enumerate(moves.weapons) if now is not None}
        return replace(
            self,
            helm=replace(self.helm, duties=moved(self.helm.duties)),
            last=replace(self.last, duties=moved(self.last.duties)),
            standing=moved(self.standing),
            aims=tuple(aims.get(n, UNDECIDED) for n in range(max(aims, default=-1) + 1)),
        )

    def check_sister(self) -> None:
        if self.role == "quarry":
            raise Illegal("A chase has only one quarry. Add a sister to a hunter instead.")


class Hazard(Struct, frozen=True):
    """Something in the way of every ship, on one turn (C11)."""

    name: Annotated[Name, PUBLIC]
    turn: Annotated[int, PUBLIC]
    evasion: Annotated[Points, PUBLIC]
    damage: Annotated[Amount, PUBLIC]

    def cleared_by(self, evasion: int) -> bool:
        return evasion >= self.evasion
