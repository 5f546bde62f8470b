"""What happens in a chase."""

from farway.engine import Event, Part
from farway.engine.ask import Deed
from farway.engine.event import Left
from farway.systems.chase.rules.bands import Band
from farway.systems.chase.rules.goal import Score
from farway.systems.chase.rules.orders import Allowance
from farway.systems.chase.state.ship import ChaseShip, Duty, Gun, Hazard, Split


class Rolled(Event, frozen=True):
    """A goal roll by one of a ship's crew."""

    ship: ChaseShip
    skill: str
    goal: tuple[Part, ...]
    die: int
    score: Score


class Complemented(Rolled, frozen=True):
    pass


class Drove(Rolled, frozen=True):
    total: tuple[Part, ...]


class Called(Rolled, frozen=True):
    member: int
    clock: str


class Worked(Rolled, frozen=True):
    """The roll of a character's order. `ship` is as it left it."""

    duty: Duty
    effect: tuple[Part, ...]
    """What it adds, restores or takes away."""
    target: ChaseShip | None


class Swept(Rolled, frozen=True):
    """A sensor roll for one unseen ship in one band."""

    hider: ChaseShip
    band: Band
    left: tuple[Part, ...]
    """Its VP, and what the hider's screen took from them."""
    result: str
    """`seen`, `buoy` or `missed`."""


class Fired(Rolled, frozen=True):
    gun: Gun
    target: ChaseShip
    at_the_drive: bool

    def carries_out(self, deed: Deed) -> bool:
        return self.ship.id == deed.ship and deed.topic in ("fire", "ambush")


class Bolted(Event, frozen=True):
    """An unseen quarry gives itself away, to run."""

    ship: ChaseShip


class Appeared(Event, frozen=True):
    """The chase begins for a hunter."""

    hunter: ChaseShip
    band: Band
    parts: tuple[Part, ...]


class HazardAhead(Event, frozen=True):
    hazard: Hazard


class HazardPlaced(Event, frozen=True):
    hazard: Hazard


class HazardMet(Event, frozen=True):
    ship: ChaseShip
    hazard: Hazard
    struck: bool


class OrdersShown(Event, frozen=True):
    ships: tuple[ChaseShip, ...]

    def carries_out(self, deed: Deed) -> bool:
        return deed.topic == "order" and any(ship.id == deed.ship for ship in self.ships)


class Spent(Event, frozen=True):
    ship: ChaseShip
    allowance: Allowance
    split: Split

    def carries_out(self, deed: Deed) -> bool:
        return (self.ship.id, "split") == (deed.ship, deed.topic)


class Moved(Event, frozen=True):
    hunter: ChaseShip
    quarry: ChaseShip
    before: int
    band: Band
    new_band: bool
    first: bool
    """It is the first of the hunters that move in this turn."""


class Harmed(Event, frozen=True):
    ship: ChaseShip
    sides: int
    """How many sides the effect dice have."""
    damage_faces: tuple[int, ...]
    armor_faces: tuple[int, ...]
    parts: tuple[Part, ...]
    amount: int
    source: str
    crippled: bool
    """It came off the drive, and not off vitality."""
    needless: bool
    """The ship had no vitality left before it."""


class RunningLow(Event, frozen=True):
    ship: ChaseShip
    supply: str
    left: int


class Interrupted(Event, frozen=True):
    """A ship's standing orders lapsed."""

    ship: ChaseShip
    why: str


class Overruled(Event, frozen=True):
    die: int


class Departed(Left, frozen=True):
    ship: ChaseShip
