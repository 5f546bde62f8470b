"""A turn: secret orders, then each ship's rolls for its total (C4, C5)."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Choice, Part, Referee, Step, total
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.clocks import clock_rolls
from farway.systems.chase.rules.crew import boost, crew_rolls
from farway.systems.chase.rules.ending import CloseTurn
from farway.systems.chase.rules.events import Complemented, Drove, HazardAhead, OrdersShown
from farway.systems.chase.rules.goal import D20, goal_odds, score
from farway.systems.chase.rules.gunnery import ManGuns, in_range
from farway.systems.chase.rules.harm import MeetHazards
from farway.systems.chase.rules.orders import ORDERS
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.rules.spending import ChangeRanges, RankTotals
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.options import ChaseNumbers
from farway.systems.chase.state.ship import ENGINEERING, IDLE, PILOT, ChaseShip, Helm, OrderName

_REPEATS: Final = (Choice("again"), Choice("keep"))
_CHOICES: Final = {order: Choice(order) for order in ORDERS}


def plain_order(ship: ChaseShip) -> OrderName:
    """The order that a ship gives when it has no better idea (C13)."""
    if ship.role == "hunter":
        return "close"
    return "safety" if ship.safety else "increase"


def goal_of(ship: ChaseShip, skill: str, help_: int | None = None) -> tuple[Part, ...]:
    rating = Part(skill, ship.rating(skill), "C4")
    if help_:
        return rating, Part("Complementary roll", help_, "C2")
    return (rating, *duties.help_for(ship, skill)) if ship.helm.duties else (rating,)


def total_of(ship: ChaseShip, vp: int) -> tuple[Part, ...]:
    parts = [Part("Drive", ship.drive, "C4"), Part("Victory points", vp, "C1")]
    if ship.lamed:
        parts.insert(1, Part("Damage to the drive", ship.speed - ship.drive, "C14"))
    if (redline := duties.ordered(ship.helm.duties, "redline")) and redline.vp:
        parts.append(boost(redline.vp))
    if ship.helm.fouled:
        parts.append(Part("Sand or chaff", -min(ship.helm.fouled, total(parts)), "C14"))
    return tuple(parts)


Engines = tuple[int, tuple[int, ...], tuple[int, ...]]
"""A drive, the goals behind its main roll, and those behind a redline if there is one."""


def engines(ship: ChaseShip, orders: duties.Duties) -> Engines:
    main, helper = duties.drive_rolls(ship, orders)
    goals = duties.goals_behind(ship, orders, helper or main)
    redline = (
        duties.goals_behind(ship, orders, ENGINEERING) if duties.ordered(orders, "redline") else ()
    )
    return ship.speed, (ship.rating(main), *goals) if helper else goals, redline


def total_odds(ship: ChaseShip, given: duties.Duties = ()) -> Mapping[int, Fraction]:
    """The chance of each total in a turn, if its crew give these orders or else their usual."""
    return totals_for(*engines(ship, duties.settled(ship, given)))


@lru_cache(maxsize=4096)
def totals_for(
    drive: int, goals: tuple[int, ...], redline: tuple[int, ...]
) -> Mapping[int, Fraction]:
    drives = {drive: Fraction(1)}
    if redline:
        boosts = goal_odds(*redline).items()
        drives = {drive + boost(vp).value if vp else max(0, drive - 1): p for vp, p in boosts}
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for made, p in drives.items():
        for vp, q in goal_odds(*goals).items():
            odds[made + vp] += p * q
    return dict(odds)


def reckoned(rounds: int, drive: int, numbers: ChaseNumbers) -> int:
    """A distance given in rounds, as VP (C3)."""
    return rounds * (drive + numbers.reckoning)


class OpenTurn(Step, frozen=True, tag="open_turn"):
    def run(self, ref: Referee[Chase]) -> None:
        ships = {
            ship.id: replace(
                ship, helm=IDLE, last=ship.helm, routine="keep" if ship.routine == "keep" else ""
            )
            for ship in ref.battle.ships.values()
        }
        ref.set(ships=ships, phase="orders")
        for hazard in ref.battle.hazards_now():
            ref.tell(HazardAhead(EVERYONE, hazard))
            interrupt(ref, "a hazard", *ships)
        ref.then(*[GiveOrder(ship.id) for ship in ref.battle.racers()])


class GiveOrder(Step, frozen=True, tag="give_order"):
    at_once = True

    ship: int

    def run(self, ref: Referee[Chase]) -> None:
        ship = ref.battle.ships[self.ship]
        if not ship.racing:
            return
        hazard = bool(ref.battle.hazards and ref.battle.hazards_now())
        first = _CHOICES["maneuver" if hazard else plain_order(ship)]
        others = [c for c in _CHOICES.values() if c is not first]
        choices = (first, *(others if ship.safety else [c for c in others if c.act != "safety"]))
        if ship.last.split and (ship.safety or ship.last.order != "safety"):
            if ship.routine == "keep":
                self.chosen(ref, Choice("keep"))
                return
            # A dodge is a detour: neither going into it nor coming out is more of the same.
            detour = hazard or ship.last.plan == "dodge"
            choices = choices + _REPEATS if detour else _REPEATS + choices
        ref.decide(self, ship.side, ship.id, "order", choices, crew=ship.crew_for(PILOT))

    def chosen(self, ref: Referee[Chase], choice: Choice) -> None:
        ship = ref.battle.ships[self.ship]
        if choice.act in _CHOICES:
            ref.put(replace(ship, helm=Helm(choice.act), routine=""))
        else:
            ref.put(replace(ship, helm=Helm(ship.last.order), routine=choice.act))


class ShowOrders(Step, frozen=True, tag="show_orders"):
    def run(self, ref: Referee[Chase]) -> None:
        ships = ref.battle.racers()
        # A hunter that joined while the orders were being given gives one too.
        if late := [GiveOrder(ship.id) for ship in ships if not ship.helm.order]:
            ref.then(*late, self)
            return
        ref.set(phase="rolls")
        clocks: list[Step] = []
        if ref.battle.clocks or any(ship.standing for ship in ships):
            clocks = [roll for ship in ref.battle.fighting() for roll in clock_rolls(ref, ship)]
            ships = ref.battle.racers()
        for place, ship in enumerate(ships):
            if orders := duties.settled(ship, ship.standing, firing=in_range(ref.battle, ship)):
                ships[place] = replace(ship, helm=replace(ship.helm, duties=orders))
                ref.put(ships[place])
        ref.tell(OrdersShown(EVERYONE, tuple(ships)))
        crews = [roll for ship in ships for roll in crew_rolls(ship, at_the_guns=False)]
        ref.then(*clocks, *crews, *[DriveRoll(ship.id) for ship in ships])


class DriveRoll(Step, frozen=True, tag="drive_roll"):
    """The complementary roll if the ship makes one, and then the main roll."""

    ship: int

    def run(self, ref: Referee[Chase]) -> None:
        ship = ref.battle.ships[self.ship]
        if ship.in_play:
            skill, helping = next_drive_roll(ship)
            purpose = "complement" if helping else "drive"
            ref.roll(self, ship.side, ship.id, purpose, D20, ship.crew_for(skill))

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        ship, die = ref.battle.ships[self.ship], faces[0]
        skill, helping = next_drive_roll(ship)
        goal = goal_of(ship, skill, ship.helm.help)
        scored = score(total(goal), die)
        if helping:
            ref.put(replace(ship, helm=replace(ship.helm, help=scored.vp)))
            ref.tell(Complemented(EVERYONE, ship, skill, goal, die, scored))
            ref.agenda.append(self)
        else:
            parts = total_of(ship, scored.vp)
            ref.put(replace(ship, helm=replace(ship.helm, total=total(parts))))
            ref.tell(Drove(EVERYONE, ship, skill, goal, die, scored, parts))


def next_drive_roll(ship: ChaseShip) -> tuple[str, bool]:
    """The skill that a ship rolls next for its total, and whether that is the complement."""
    main, helper = duties.drive_rolls(ship, ship.helm.duties)
    return (helper, True) if helper and ship.helm.help is None else (main, False)


STEPS: Final = (
    OpenTurn(), ShowOrders(), RankTotals(), ChangeRanges(), MeetHazards(), ManGuns(), CloseTurn(),
)  # fmt: skip
