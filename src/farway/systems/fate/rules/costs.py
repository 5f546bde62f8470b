"""What an order, a weapon or a stunt costs, and how often it can be used (F24)."""

from typing import Protocol

from msgspec.structs import replace

from farway.engine import Part, Referee, Step
from farway.systems.fate.rules.damage import strike
from farway.systems.fate.rules.events import Paid, Regained, Tracked
from farway.systems.fate.rules.points import pay, points_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Roller
from farway.systems.fate.state.sheet import FATE, Stunt, Tally, Uses
from farway.systems.fate.state.ship import FateShip


class Priced(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def costs(self) -> Tally: ...
    @property
    def uses(self) -> Uses: ...


def uses_left(ship: FateShip, thing: Priced) -> int | None:
    return thing.uses and max(thing.uses - ship.used.get(thing.key, 0), 0)


def cannot_afford(ship: FateShip, thing: Priced, points: int) -> str:
    """Say why someone with so many fate points cannot pay for it. It is empty if they can."""
    if uses_left(ship, thing) == 0:
        return "No uses left"
    for name, amount in thing.costs:
        if name == FATE:
            if amount > points:
                return "Too few fate points"
        elif not (track := ship.track(name)) or (amount > track.left and not track.overflow):
            return f"Not enough {name}"
    return ""


def can_pay(battle: FateBattle, ship: FateShip, crew: int, thing: Priced) -> bool:
    if not (thing.costs or thing.uses):
        return True
    return not cannot_afford(ship, thing, points_of(battle, ship, crew))


def overflow(ship: FateShip, costs: Tally) -> tuple[Part, ...]:
    """Give the hit that a ship would take for the costs that do not fit (F22)."""
    over = [(name, amount - track.left) for name, amount in costs if (track := ship.track(name))]
    return tuple([Part(f"Too much {name}", excess, "F22") for name, excess in over if excess > 0])


def pay_for(
    ref: Referee[FateBattle], ship_id: int, crew: int, thing: Priced, later: int = 0
) -> None:
    """Any overflow strikes after the next so many steps, which should settle the roll."""
    if not (thing.costs or thing.uses):
        return
    held = points_of(ref.battle, ref.battle.ships[ship_id], crew)
    for _ in range(min(dict(thing.costs).get(FATE, 0), held)):
        pay(ref, ref.battle.ships[ship_id], crew)
    ship = ref.battle.ships[ship_id]
    if harm := overflow(ship, thing.costs):
        ref.agenda.insert(len(ref.agenda) - later, Overflow(ship.id, harm))
    used = {**ship.used, thing.key: ship.used.get(thing.key, 0) + 1} if thing.uses else ship.used
    ref.put(replace(ship.marking(thing.costs), used=used))
    if thing.costs:
        ref.tell(Paid(ship.sheet_seen_by(), ship, thing.costs, thing.name))


def tell_tracks(ref: Referee[FateBattle], before: FateShip, *, own: bool = False) -> None:
    """Tell what a weapon or an order has left a ship's tracks at, if it has changed them."""
    if (after := ref.battle.ships[before.id]).tracks != before.tracks:
        ref.tell(Tracked(after.sheet_seen_by(), after, before.tracks, absorbing=False, own=own))


def ticked(battle: FateBattle, roller: Roller) -> list[Stunt]:
    if not (roller.tickable and roller.ship):
        return []
    names = {part.label for part in roller.parts if part.source == "stunt"} & set(roller.tickable)
    stunts = battle.ships[roller.ship].stunts_of(roller.crew)
    return list({stunt.name: stunt for stunt in reversed(stunts) if stunt.name in names}.values())


def can_pay_for_ticks(battle: FateBattle, roller: Roller) -> bool:
    ship = battle.ships[roller.ship]
    points = points_of(battle, ship, roller.crew)
    for stunt in ticked(battle, roller):
        if cannot_afford(ship, stunt, points):
            return False
        ship, points = ship.marking(stunt.costs), points - dict(stunt.costs).get(FATE, 0)
    return True


class Overflow(Step, frozen=True, tag="overflow"):
    ship: int
    harm: tuple[Part, ...]

    def run(self, ref: Referee[FateBattle]) -> None:
        if (ship := ref.battle.ships[self.ship]).in_play:
            strike(ref, ship.id, self.harm, None, ignores=[track.name for track in ship.tracks])


def regain(ref: Referee[FateBattle]) -> None:
    """Clear what each track regains as an exchange ends."""
    for ship in ref.battle.hands():
        tally = tuple(
            [(own.name, own.regains) for own in ship.tracks if own.regains and own.marked]
        )
        if tally:
            ref.put(rested := ship.marking(tally, -1))
            ref.tell(Regained(ship.sheet_seen_by(), rested, ship.tracks))
