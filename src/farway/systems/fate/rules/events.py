"""What can happen in a Fate fight."""

from farway.engine import Event, Part, Piece
from farway.engine.ask import Deed
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import Aspect, Tally
from farway.systems.fate.state.ship import FateShip, Ordnance
from farway.systems.fate.state.track import Track


class Settled(Event, frozen=True):
    battle: FateBattle
    """With the finished roll still in hand."""

    def carries_out(self, deed: Deed) -> bool:
        contest = self.battle.contest
        assert contest
        doer = contest.actor.ship, contest.actor.crew, contest.choice.act
        return doer == (deed.ship, deed.crew, deed.act)


class Invoked(Event, frozen=True):
    ship: FateShip
    aspect: Aspect
    owner: FateShip | None
    payer: int | None
    reroll: bool
    skill: str
    of_a_place: bool = False

    def carries_out(self, deed: Deed) -> bool:
        return (self.ship.id, "invoke") == (deed.ship, deed.topic)


class Struck(Event, frozen=True):
    ship: FateShip
    harm: tuple[Part, ...]


class Absorbed(Event, frozen=True):
    ship: FateShip
    boxes: tuple[int, ...]
    """The worth of each that was marked."""


class Tracked(Event, frozen=True):
    """A hit or an order has changed a ship's tracks from `before` (F22, F25)."""

    ship: FateShip
    before: tuple[Track, ...]
    absorbing: bool
    """They took some of a hit's shifts. If not, the weapon marked them."""
    own: bool = False
    """The ship's own order did it."""


class Paid(Event, frozen=True):
    """A ship has met the costs of an order, a weapon or a stunt (F24)."""

    ship: FateShip
    costs: Tally
    what: str


class Regained(Event, frozen=True):
    """The end of an exchange has changed a ship's tracks from `before` (F22)."""

    ship: FateShip
    before: tuple[Track, ...]


class Thinned(Event, frozen=True):
    """A squadron has taken a hit, and has craft left."""

    ship: FateShip
    lost: int


class AspectGained(Event, frozen=True):
    """A new aspect, or more free invokes on one."""

    ship: FateShip | None
    aspect: Aspect
    new: bool
    by_gm: bool = False


class AspectLost(Event, frozen=True):
    ship: FateShip | None
    aspect: Aspect
    by_gm: bool = False


class AspectRevealed(Event, frozen=True):
    ship: FateShip | None
    aspect: Aspect


class Acted(Event, frozen=True):
    """Something simple that a ship did; `act` says what."""

    act: str
    ship: FateShip
    crew: int | None = None
    other: Piece | None = None
    text: str = ""
    amount: int = 0

    def carries_out(self, deed: Deed) -> bool:
        return (self.ship.id, self.act) == (deed.ship, deed.act)


class Ordered(Event, frozen=True):
    """An order that needs no roll has been carried out."""

    battle: FateBattle
    ship: FateShip
    choice: ActionChoice

    def carries_out(self, deed: Deed) -> bool:
        return (self.ship.id, self.choice.act) == (deed.ship, deed.act)


class Launched(Event, frozen=True):
    ship: FateShip
    ordnance: Ordnance
    target: FateShip
    delay: int | None
    """In how many exchanges it arrives, if that is fixed."""

    def carries_out(self, deed: Deed) -> bool:
        return (self.ship.id, "launch") == (deed.ship, deed.act)


class OrdnanceGone(Event, frozen=True):
    ordnance: Ordnance
    why: str
    """`destroyed`, `spent`, `lost`, `hazard` or `crash`."""
    place: str = ""
    """The name of the one that wrecked it."""


class Ruled(Event, frozen=True):
    """The GM stepped into a roll; `act` says how."""

    act: str
    text: str = ""
