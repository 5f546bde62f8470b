"""What a split would do, for the sliders and the ready-made buttons."""

from typing import Final, Literal

from msgspec.structs import astuple

from farway.engine import Decision, Illegal
from farway.systems.chase.presentation.board import Dial, Landing, SplitPreview
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.ending import boards
from farway.systems.chase.rules.gunnery import spoiled_by
from farway.systems.chase.rules.orders import range_after
from farway.systems.chase.rules.spending import allowance, opened_by, split_of
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, Split

_SLIDERS: Final[tuple[Literal["range", "safety", "evasion"], ...]] = ("range", "safety", "evasion")


def dial(battle: Chase, decision: Decision) -> Dial:
    ship = battle.ships[decision.piece]
    least, opening, safety, evasion = map(int, decision.bounds)
    ready = tuple(outlook(battle, ship, choice.split) for choice in decision.choices)
    most = (opening, safety, evasion)
    return Dial(ship.id, least, most, ready)


def slid(battle: Chase, ship: ChaseShip, values: tuple[float, ...]) -> SplitPreview:
    if len(values) != 4 or values[3] not in (0, 1, 2):
        raise Illegal("Give the range, Safety and evasion, and which of them was moved.")
    wanted, moved = split_of(values[:3]), _SLIDERS[int(values[3])]
    return outlook(battle, ship, allowance(battle, ship).nearest(wanted, moved))


def outlook(battle: Chase, ship: ChaseShip, split: Split) -> SplitPreview:
    quarry, numbers = battle.ships[battle.quarry], battle.options.numbers
    hunters = battle.hunters() if ship is quarry else [ship]
    waiting = []

    def opens(other: ChaseShip) -> int:
        if other is ship:
            return split.range
        if other.helm.split or other.helm.total is None or not other.in_play:
            return opened_by(other)
        waiting.append(other)
        return allowance(battle, other).all_out().range

    by_quarry = opens(quarry)
    ranges = {hunter.id: range_after(hunter.range, by_quarry + opens(hunter)) for hunter in hunters}
    landings = [Landing(hunter, at, band_at(at, numbers).name) for hunter, at in ranges.items()]
    who = "each hunter" if len(waiting) > 1 else "the hunter" if ship is quarry else "the quarry"
    notes = []
    if ship.safety and ship.progress + split.safety >= ship.safety:
        notes.append("Reaches Safety")
    elif any(not ranges[hunter.id] and boards(battle, hunter) for hunter in hunters):
        notes.append("That means capture!")
    if spoiled := spoiled_by(split.evasion, numbers.evasion_step):
        notes.append(f"Their guns −{spoiled}")
    for hazard in battle.hazards_now():
        notes.append(f"{'Clears' if hazard.cleared_by(split.evasion) else 'Hits'} {hazard.name}")
    return SplitPreview(
        astuple(split),
        tuple(sorted(landings, key=lambda landing: landing.range)),
        f"if {who} goes all out" if waiting else "",
        tuple(notes),
    )
