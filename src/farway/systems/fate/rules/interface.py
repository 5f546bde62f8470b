"""What the shared Fate rules ask of a system: its geometry, its sensors and its actions."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, TypeVar, cast

from farway import engine
from farway.engine import Part, Referee, Rules, Step
from farway.systems.fate.rules.kinds import Action, ContestKind
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.sheet import Weapon

B = TypeVar("B", bound=FateBattle)


class FateInterface(Rules[B]):
    actions: ClassVar[tuple[Action, ...]]
    """These are the ones that are code. The rest are the battle's `orders`."""
    other_rolls: ClassVar[tuple[ContestKind, ...]] = ()
    movement: ClassVar[tuple[Step, ...]]
    ordnance_rolls: ClassVar[bool]
    """Whether ordnance rolls on arrival, or keeps the total of its launch."""
    strafes: ClassVar[int]
    """A squadron's hit passes between ships that are at most so many zones apart (F20)."""
    stride: ClassVar[float] = 1
    """To come this much nearer a goal is to make headway (G16)."""

    @abstractmethod
    def kinds(self, orders: tuple[Order, ...]) -> Mapping[str, ContestKind]:
        """Every action in the order in which it is offered, and every other roll, by `act`."""

    @abstractmethod
    def in_range(self, battle: B, ship: Any, weapon: Weapon, target: Any) -> bool: ...

    @abstractmethod
    def range_word(self, battle: B, ship: Any, other: Any) -> str:
        """What an effect's `range` is matched against."""

    @abstractmethod
    def detect(self, ref: Referee[B], /) -> None:
        """Bring every piece's `seen_by` up to date."""

    @abstractmethod
    def can_cross(self, battle: B, ship: Any, target: Any) -> bool:
        """Whether a party could spacewalk from one ship to the other (F17)."""

    @abstractmethod
    def can_land(self, battle: B, ship: Any, carrier: Any) -> bool:
        """Whether a craft is near enough to its carrier to come aboard (F21)."""

    @abstractmethod
    def within(self, battle: B, ship: Any, other: Any, steps: int) -> bool:
        """Whether two ships are at most so many zones apart, in the system's own measure."""

    @abstractmethod
    def way_out(self, battle: B, ship: Any, enemies: Sequence[Any]) -> float:
        """Measure, in strides, how far a ship is from breaking off."""

    def has_a_way_out(self, battle: B) -> bool:
        """Whether a ship could break off at all (G14, Z11)."""
        return battle.options.edges == "open"

    def is_dry(self, ship: Any) -> bool:
        """Whether it has too little fuel left to go after anyone."""
        return False

    @abstractmethod
    def shake_off(self, ref: Referee[B], ship: int, by: int) -> None:
        """End whatever hold one enemy has on a ship."""

    def is_held(self, battle: B, ship: Any) -> bool:
        """Whether an enemy has a hold on it, by which boarders may come (F17)."""
        return ship.grapple is not None

    @abstractmethod
    def destroy(self, ref: Referee[B], piece: int) -> None:
        """One of the battle's `small_targets` has been shot down."""

    def difficulty(
        self, battle: B, ship: Any, task: str | Weapon, target: Any
    ) -> tuple[Part, ...] | None:
        """The least opposition to a weapon, or to `maneuver`, if the system sets one."""
        return None

    def can_maneuver(self, battle: B, ship: Any, target: Any) -> bool:
        return True

    def can_scan(self, battle: B, ship: Any, target: Any, /) -> bool:
        """Whether a ship's own sensors can be brought to bear on what its side detects."""
        return True

    def require_room(self, battle: B, place: Any) -> None:
        """Refuse a place that the GM would put where it cannot be."""

    def close_exchange(self, ref: Referee[B]) -> None:
        """The system's own business at the end of an exchange."""

    def give_away(self, ref: Referee[B], ship: int) -> None:
        """A ship is about to do something that shows plainly where it is."""

    def takes_hit(self, ref: Referee[B], ship: int) -> bool:
        """A ship has been hit. False if the system has dealt with that itself."""
        return True

    def learn_from(self, ref: Referee[B], contest: Contest) -> None:
        """A roll has been settled in front of its witnesses."""


rules_of = cast("Callable[[FateBattle], FateInterface[Any]]", engine.rules_of)


_last_kinds: list[tuple[object, type, Mapping[str, ContestKind]]] = [(None, object, {})]
"""A fight keeps the very same orders, and to hash them at each look-up would be slow."""


def kind_of(battle: FateBattle, act: str) -> ContestKind:
    orders, system, kinds = _last_kinds[0]
    if orders is not battle.orders or system is not type(battle):
        kinds = rules_of(battle).kinds(battle.orders)
        _last_kinds[0] = battle.orders, type(battle), kinds
    return kinds[act]


action_of = cast("Callable[[FateBattle, str], Action]", kind_of)
"""It finds the action of a choice that a character was offered, other than a pass."""
