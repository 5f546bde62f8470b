"""The few ways of spending a turn that are worth weighing, and how each looks."""

from collections.abc import Iterator
from math import sqrt
from typing import Final

from msgspec import Struct

from farway.systems.chase.captains.averages import bearing, stride
from farway.systems.chase.captains.reckoning import Reckoning
from farway.systems.chase.rules.bands import band_at, bands
from farway.systems.chase.rules.ending import boards
from farway.systems.chase.rules.orders import Allowance, range_after
from farway.systems.chase.rules.reach import can_hurt
from farway.systems.chase.rules.spending import allowance, evasion_asked
from farway.systems.chase.rules.turn import plain_order
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, OrderName, Split

_HABIT: Final = 0.05
"""What an idea must gain over the usual one, in standard deviations of the result."""


class Idea(Struct, frozen=True):
    chance: float
    """Of winning, for the ship that has it."""
    order: OrderName
    split: Split
    range: int
    """To its nearest enemy, as it expects the turn to leave it."""


def weigh(battle: Chase, ship: ChaseShip) -> list[Idea]:
    """A ship's ideas for its order or, once it has rolled, for its split. The best is first."""
    reckoning, rolled = Reckoning(battle, ship), ship.helm.total is not None
    others = [reckoning.quarry, *(threat.ship for threat in reckoning.threats)]
    splits = {other.id: expected(battle, other) for other in others if other is not ship}
    rival = others[1] if ship.role == "quarry" and len(others) > 1 else reckoning.quarry
    distance = (ship if ship.role == "hunter" else rival).range
    drifts_to = distance + splits.get(rival.id, Split()).range

    ideas: list[Idea] = []
    for allowed in [allowance(battle, ship)] if rolled else _likely(battle, ship):
        for split in dict.fromkeys(_splits(battle, ship, allowed, drifts_to, rolled)):
            splits[ship.id] = split
            escape = reckoning.after(splits, unrolled=not rolled)
            chance = escape if ship.role == "quarry" else 1 - escape
            ideas.append(Idea(chance, allowed.order, split, range_after(drifts_to, split.range)))
    usual = ideas[0]
    habit = _HABIT * sqrt(max(0.0, usual.chance * (1 - usual.chance))) + 1e-4
    return sorted(ideas, key=lambda idea: -idea.chance - habit * (idea is usual))


def _likely(battle: Chase, ship: ChaseShip) -> list[Allowance]:
    """Each order worth giving, with an average total."""
    opens = battle.options.safety_opens_range
    total, orders = round(stride(ship, opens)[0]), [plain_order(ship)]
    if orders == ["safety"] and opens != "all":
        orders.append("increase")
    if battle.hazards_now() or ship.weapons or any(one.weapons for one in battle.enemies(ship)):
        orders.append("maneuver")
    return [Allowance(order, total, 0, bool(ship.safety), opens) for order in orders]


def expected(battle: Chase, ship: ChaseShip) -> Split:
    """What another ship has spent, or probably will."""
    if ship.helm.split:
        return ship.helm.split
    if ship.helm.total is None:
        return _likely(battle, ship)[0].all_out()
    allowed = allowance(battle, ship)
    if allowed.order != "maneuver":
        return allowed.all_out()
    evasion = min(evasion_asked(battle) or allowed.total // 2, allowed.total)
    return Split((allowed.total - evasion) * (1 if ship.role == "quarry" else -1), 0, evasion)


def _splits(
    battle: Chase, ship: ChaseShip, allowed: Allowance, drifts_to: int, rolled: bool
) -> Iterator[Split]:
    """`drifts_to` is the range if this ship spends nothing on it.

    Only in a duel does a ship pick a range for its guns. A boarder keeps closing and its quarry
    keeps running, however the estimate reads, as captains at the table would.
    """
    total, quarry = allowed.total, ship.role == "quarry"
    stops = _gun_ranges(battle, ship, allowed, drifts_to) if rolled else []
    if allowed.order != "maneuver":
        yield allowed.all_out()
        if quarry and allowed.order != "safety":
            yield allowed.best_for_safety()
        for on_range in stops:
            yield Split(on_range, allowed.most_safety(on_range) * quarry)
        return

    way, hazard = 1 if quarry else -1, evasion_asked(battle)
    floor = hazard if hazard <= total else 0
    step = battle.options.numbers.evasion_step
    evasions = [floor or min(2 * step, total)]
    if quarry or _duels(battle, ship) or ship.vitality * 2 <= ship.hull:
        evasions.append(max(floor, total - total % step))
    elif not floor:
        # A sound boarder weaves only with what it can spare and still gain.
        spare = total - max(0, drifts_to - ship.range) - 1
        evasions = [min(evasions[0], spare - spare % step)] if spare >= step else []
    for evasion in evasions:
        if floor or _duels(battle, ship) or not (quarry and allowed.has_safety):
            yield Split(way * (total - evasion), 0, evasion)
        if quarry and allowed.has_safety:
            safety = allowed.most_safety(0, floor or min(step, total))
            kept = min(evasion, total - safety)
            yield Split(total - safety - kept, safety, kept)
    if rolled or not evasions:
        yield Split(way * total)
    for on_range in stops:
        if total - abs(on_range) >= floor:
            yield Split(on_range, 0, total - abs(on_range))


def _duels(battle: Chase, ship: ChaseShip) -> bool:
    """Whether guns are what it is about: it is out to wreck its enemy, or they to wreck it."""
    if ship.role == "quarry" and not any(boards(battle, one) for one in battle.enemies(ship)):
        return True
    return battle.sides[ship.side].goal.kind in ("defeat", "destroy")


def _gun_ranges(battle: Chase, ship: ChaseShip, allowed: Allowance, drifts_to: int) -> list[int]:
    """Points of range that stop at the edge of a band where its guns do better than flat out."""
    if not ship.weapons or not _duels(battle, ship):
        return []
    if not any(can_hurt(battle, ship, enemy) for enemy in battle.enemies(ship)):
        return []
    numbers, (least, most) = battle.options.numbers, allowed.span()

    def fire(on_range: int) -> tuple[int, int]:
        band = band_at(range_after(drifts_to, on_range), numbers)
        return len(bearing(ship.weapons, band)), band.aim or 0

    flat_out = fire(most if ship.role == "quarry" else least)
    edges = {edge - drifts_to for band in bands(numbers) for edge in (band.low, band.high)}
    # Against the grain, it must also beat spending nothing.
    way = 1 if ship.role == "quarry" else -1
    stops = [
        on_range
        for on_range in sorted({0, *edges})
        if least <= on_range <= most and fire(on_range) > flat_out
        if on_range * way >= 0 or fire(on_range) > fire(0)
    ]
    return sorted(stops, key=fire, reverse=True)[:3]
