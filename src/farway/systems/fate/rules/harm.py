"""Absorbing a hit with stress and consequences (F4)."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

from msgspec import Struct

from farway.systems.fate.rules.squadrons import BOX, boxes_left
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import AbsorbChoice
from farway.systems.fate.state.sheet import ABSORBS, Severity
from farway.systems.fate.state.ship import FateShip
from farway.systems.fate.state.track import Track


class Soak(Struct, frozen=True, gc=False, cache_hash=True):
    """The boxes and slots that a ship has left to absorb a hit with."""

    core: bool
    stress: tuple[bool, ...]
    slots: tuple[Severity, ...]
    shields: int = 0
    """So many shifts go to its tracks first (F22)."""

    def worth(self, box: int) -> int:
        return box + 1 if self.core else 1


def soak_of(battle: FateBattle, ship: FateShip, ignores: Collection[str] = ()) -> Soak:
    shields = sum([track.left for track in shielding(ship, ignores)]) if ship.tracks else 0
    if ship.squadron:  # It stands any hit short of the one that destroys its last craft.
        return Soak(False, (False,) * ((boxes_left(ship) - 1) * BOX), (), shields)
    return Soak(battle.options.stress == "core", ship.stress, tuple(ship.free_slots()), shields)


def shielding(ship: FateShip, ignores: Collection[str] = ()) -> list[Track]:
    return [track for track in ship.tracks if track.absorbs and track.name not in ignores]


def most_absorbed(soak: Soak) -> int:
    clear = [soak.worth(box) for box, marked in enumerate(soak.stress) if not marked]
    boxes = max(clear, default=0) if soak.core else sum(clear)
    return soak.shields + boxes + sum([ABSORBS[slot] for slot in soak.slots])


def box_worth(battle: FateBattle, box: int) -> int:
    return Soak(battle.options.stress == "core", (), ()).worth(box)


@lru_cache(maxsize=4096)
def ways_to_absorb(soak: Soak, hit: int) -> tuple[AbsorbChoice, ...]:
    """Every way that wastes nothing, lightest first."""
    clear = [box for box, marked in enumerate(soak.stress) if not marked]
    ways, hit = [], max(hit - soak.shields, 0)
    for counts in product(*[range(soak.slots.count(severity) + 1) for severity in ABSORBS]):
        taken = [slot for slot, count in zip(ABSORBS, counts, strict=True) for _ in range(count)]
        soaked = sum([ABSORBS[slot] for slot in taken])
        rest = max(hit - soaked, 0)
        if soak.core:
            boxes = [box for box in clear if soak.worth(box) >= rest][: min(rest, 1)]
        else:
            boxes = clear[:rest]
        absorbed = soaked + sum([soak.worth(box) for box in boxes])
        needless = taken and absorbed - ABSORBS[taken[0]] >= hit
        if absorbed >= hit and not needless:
            ways.append(AbsorbChoice(boxes=tuple(boxes), severities=tuple(taken)))
    return tuple(sorted(ways, key=lambda way: sum(ABSORBS[one] for one in way.severities)))
