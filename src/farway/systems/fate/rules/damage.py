"""Taking a hit (F4), and what its consequences break (F16)."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Dice, Part, Referee, Step, only, total
from farway.systems.fate.rules.aspects import gain
from farway.systems.fate.rules.events import Absorbed, Acted, Struck, Thinned, Tracked
from farway.systems.fate.rules.harm import (
    box_worth,
    most_absorbed,
    shielding,
    soak_of,
    ways_to_absorb,
)
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.names import damage_names
from farway.systems.fate.rules.squadrons import thinned
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import AbsorbChoice, DamageChoice
from farway.systems.fate.state.sheet import WHOLE, WRECKED, Aspect, Severity, System
from farway.systems.fate.state.ship import FateShip

LOT: Final = Dice(1, 1, 1_000_000)
Spot = tuple[System, int]
"""A system, and which weapon or character."""
_ON_EVERY_SHIP: Final[tuple[Spot, ...]] = (("drive", WHOLE), ("sensors", WHOLE))
"""A fixed thing lacks the first (F18)."""
FINISH: Final = DamageChoice(act="finish", name="", system="")


class Aimed(Struct, frozen=True):
    """A shot whose gunner may cripple a ship rather than take it out."""

    side: int
    ship: int
    gunner: int
    called: bool
    """They also pick what any consequence damages."""


def spots(ship: FateShip) -> list[Spot]:
    """Every system that the ship has and that is not wrecked already."""
    every: list[Spot] = list(_ON_EVERY_SHIP[ship.fixed :])
    every += [("weapon", index) for index in range(len(ship.weapons))]
    every += [("crew", index) for index, one in enumerate(ship.crew) if one.name]
    return [spot for spot in every if ship.damage(*spot) < WRECKED] or every


def drawn(ship: FateShip, lot: int) -> tuple[Spot, ...]:
    """Two systems of different sorts, so that a large crew does not take every hit."""
    rng, every = Random(lot), spots(ship)
    sorts = list(dict.fromkeys(system for system, _ in every))
    found: list[Spot] = []
    while sorts and len(found) < 2:
        sort = sorts.pop(int(rng.random() * len(sorts)))
        alike = [spot for spot in every if spot[0] == sort]
        found.append(alike[int(rng.random() * len(alike))])
    return tuple(found)


def _made_out(ship: FateShip, side: int) -> Sequence[Spot]:
    """The systems that a side can aim at."""
    return spots(ship) if ship.sheet_seen_by() >> side & 1 else _ON_EVERY_SHIP[ship.fixed :]


def _to_cripple(ship: FateShip, side: int) -> list[DamageChoice]:
    return [
        DamageChoice(act="cripple", target=ship.id, name="", system=system, which=which)
        for system, which in _made_out(ship, side)
        if system in ("drive", "weapon") and ship.damage(system, which) < WRECKED
    ]


def strike(
    ref: Referee[FateBattle],
    target: int,
    harm: tuple[Part, ...],
    by_side: int | None,
    aimed: Aimed | None = None,
    *,
    ignores: Collection[str] = (),
) -> None:
    """`by_side` is None for a hazard. Tracks that absorb take what they can, with no question."""
    before, hit = ref.battle.ships[target], total(harm)
    ship, seen_by = before, before.sheet_seen_by() | (0 if by_side is None else only(by_side))
    for track in shielding(before, ignores):
        taken = min(track.left, hit)
        ship, hit = ship.marking(((track.name, taken),)), hit - taken
    ref.put(ship := replace(ship, struck=bool(hit)))
    ref.tell(Struck(seen_by, ship, harm))
    if hit < total(harm):
        ref.tell(Tracked(ship.sheet_seen_by(), ship, before.tracks, absorbing=True))
    if hit:
        ref.then(Absorb(target, hit, by_side, aimed))


def strafing(battle: FateBattle, target: int, hit: int, by_side: int) -> list[Step]:
    """Pass what is left of a squadron's hit to another nameless ship like its target (F20)."""
    first, rules = battle.ships[target], rules_of(battle)
    left = hit - most_absorbed(soak_of(battle, first)) - 1
    for ship in battle.enemies(by_side) if left > 0 else ():
        nameless = not (ship.vip or ship.fixed or ship.characters() or ship.consequences[1:])
        alike = ship is not first and (ship.side, ship.size) == (first.side, first.size)
        if nameless and alike and ship.crewed and rules.within(battle, first, ship, rules.strafes):
            return [Strafe(ship.id, left, by_side)]
    return []


class Strafe(Step, frozen=True, tag="strafe"):
    ship: int
    hit: int
    by_side: int

    def run(self, ref: Referee[FateBattle]) -> None:
        if ref.battle.ships[self.ship].in_play:
            ref.then(*strafing(ref.battle, self.ship, self.hit, self.by_side))
            if rules_of(ref.battle).takes_hit(ref, self.ship):
                strike(ref, self.ship, (Part("Left of the hit", self.hit, "F20"),), self.by_side)


class Absorb(Step, frozen=True, tag="absorb"):
    ship: int
    hit: int
    by_side: int | None
    aimed: Aimed | None = None

    def run(self, ref: Referee[FateBattle]) -> None:
        ship = ref.battle.ships[self.ship]
        if not ship.in_play:
            return
        if ship.squadron:
            self._thin(ref, ship)
        elif ways := ways_to_absorb(replace(soak_of(ref.battle, ship), shields=0), self.hit):
            ref.decide(self, ship.side, ship.id, "absorb", ways, facts=(self.hit,))
        elif (
            (aimed := self.aimed) and not ship.part_of and (spared := _to_cripple(ship, aimed.side))
        ):
            choices = (*spared, replace(FINISH, target=ship.id))
            ref.decide(self, aimed.side, aimed.ship, "mercy", choices, aimed.gunner)
        else:
            ref.leave([ship.id], "taken_out")

    def _thin(self, ref: Referee[FateBattle], squadron: FateShip) -> None:
        ref.put(left := replace(thinned(squadron, self.hit), struck=False))
        if left.craft:
            seen_by = left.sheet_seen_by() | (0 if self.by_side is None else only(self.by_side))
            ref.tell(Thinned(seen_by, left, squadron.craft - left.craft))
        else:
            ref.leave([left.id], "taken_out")

    def chosen(self, ref: Referee[FateBattle], choice: AbsorbChoice | DamageChoice) -> None:
        ship = ref.battle.ships[self.ship]
        if isinstance(choice, DamageChoice):
            if choice.act == FINISH.act:
                ref.leave([ship.id], "taken_out")
            else:
                assert self.aimed
                ref.tell(Acted(ship.sheet_seen_by() | 1 << self.aimed.side, "spared", ship))
                wrecked = ((choice.system, choice.which),)
                ref.then(TakeConsequences(ship.id, ("severe",), self.by_side, wrecked))
            return
        stress = tuple([marked or box in choice.boxes for box, marked in enumerate(ship.stress)])
        ref.put(replace(ship, stress=stress, struck=bool(choice.severities)))
        if choice.boxes:
            worths = tuple([box_worth(ref.battle, box) for box in choice.boxes])
            ref.tell(Absorbed(ship.sheet_seen_by(), ref.battle.ships[ship.id], worths))
        if choice.severities:
            taking = TakeConsequences(ship.id, choice.severities, self.by_side)
            aimed = self.aimed
            ref.then(
                CallSystem(taking, aimed.ship, aimed.gunner) if aimed and aimed.called else taking
            )


class TakeConsequences(Step, frozen=True, tag="take_consequences"):
    ship: int
    severities: tuple[Severity, ...]
    by_side: int | None
    spots: tuple[Spot, ...] = ()
    """What the first may damage, once the lot is drawn."""
    called: bool = False
    """All of them damage that."""

    def run(self, ref: Referee[FateBattle]) -> None:
        ship, severity = ref.battle.ships[self.ship], self.severities[0]
        if not ship.in_play:
            return
        if not self.spots:
            ref.roll(self, None, ship.id, "damage_lot", LOT)
            return
        named = [
            DamageChoice(name=name, system=system, which=which)
            for system, which in self.spots
            for name in damage_names(ship, severity, system, which)
        ]
        ref.decide(
            self, ship.side, ship.id, "consequence", tuple(named), facts=(severity,), nameable=True
        )

    def rolled(self, ref: Referee[FateBattle], faces: tuple[int, ...]) -> None:
        ref.then(replace(self, spots=drawn(ref.battle.ships[self.ship], faces[0])))

    def chosen(self, ref: Referee[FateBattle], choice: DamageChoice) -> None:
        taken = Aspect(
            choice.name,
            self.severities[0],
            free=() if self.by_side is None else (self.by_side,),
            system=choice.system,
            which=choice.which,
        )
        gain(ref, self.ship, taken)
        if self.severities[1:]:
            ref.then(replace(self, severities=self.severities[1:], spots=self.spots * self.called))
        else:
            ref.put(replace(ref.battle.ships[self.ship], struck=False))
        ref.review()


class CallSystem(Step, frozen=True, tag="call_system"):
    """The attacker picks what a called shot damages, among the systems that it can make out."""

    then: TakeConsequences
    ship: int
    gunner: int

    def run(self, ref: Referee[FateBattle]) -> None:
        target, side = ref.battle.ships[self.then.ship], self.then.by_side
        if target.in_play and side is not None:
            choices = [
                DamageChoice(act="aim", target=target.id, name="", system=system, which=which)
                for system, which in _made_out(target, side)
            ]
            facts = self.then.severities if target.sheet_seen_by() >> side & 1 else ()
            ref.decide(self, side, self.ship, "called_shot", tuple(choices), self.gunner, facts)

    def chosen(self, ref: Referee[FateBattle], choice: DamageChoice) -> None:
        ref.then(replace(self.then, spots=((choice.system, choice.which),), called=True))
