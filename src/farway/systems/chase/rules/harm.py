"""Damage and armor, from guns and from hazards (C10, C11)."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Dice, Part, Referee, Step, total
from farway.engine.ask import BLANK, SCORED, Counted
from farway.systems.chase.rules.duties import can_be_crippled
from farway.systems.chase.rules.events import Harmed, HazardMet
from farway.systems.chase.rules.goal import FACES, score
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import Gun

SIDES: Final = {"d20": 20, "d6": 6}
COUNTS_UP_TO: Final = {20: 13, 6: 4}
"""By an effect die's sides, the highest face that scores a point."""

Spread = tuple[float, float]
"""A mean and a variance."""


def points(faces: tuple[int, ...], sides: int) -> int:
    most = COUNTS_UP_TO[sides]
    return len([face for face in faces if face != BLANK and face <= most])


def _as_read(faces: tuple[int, ...]) -> tuple[int, ...]:
    if isinstance(faces, Counted):
        return tuple(SCORED if face == 1 else BLANK for face in faces)
    return faces


def effect_odds(dice: int, sides: int) -> list[float]:
    """The chance that effect dice score each number of points, from 0."""
    p = COUNTS_UP_TO[sides] / sides
    return [comb(dice, n) * p**n * (1 - p) ** (dice - n) for n in range(dice + 1)]


@lru_cache(maxsize=4096)
def harm_chance(goal: int, damage: int, armor: int, sides: int) -> float:
    """The chance that a shot hits, and then does more damage than the armor stops (C10)."""
    stopped = effect_odds(armor, sides)
    hits = [scored for die in FACES if (scored := score(goal, die)).vp]
    return sum(
        p * sum(stopped[:done])
        for hit in hits
        for done, p in enumerate(effect_odds(damage + hit.dice, sides))
    ) / len(FACES)


def spread(outcomes: Iterable[tuple[int, float]]) -> Spread:
    listed = list(outcomes)
    mean = sum(value * p for value, p in listed)
    return mean, max(0.0, sum(value * value * p for value, p in listed) - mean * mean)


@lru_cache(maxsize=4096)
def harm(dice: int, armor: int, sides: int) -> Spread:
    """What gets through from so many damage dice."""
    stopped = list(enumerate(effect_odds(armor, sides)))
    done = enumerate(effect_odds(dice, sides))
    return spread((hit - less, p * q) for hit, p in done for less, q in stopped if hit > less)


@lru_cache(maxsize=4096)
def volley(goal: int, weapons: tuple[Gun, ...], armor: int, sides: int) -> Spread:
    """The damage from firing every weapon once."""
    hits = [scored for die in FACES if (scored := score(goal, die)).vp]
    mean = variance = 0.0
    for gun in weapons:
        each = [harm(gun.damage + scored.dice, armor, sides) for scored in hits]
        one = sum(m for m, _ in each) / len(FACES)
        mean += one
        variance += sum(v + m * m for m, v in each) / len(FACES) - one * one
    return mean, variance


class MeetHazards(Step, frozen=True, tag="meet_hazards"):
    def run(self, ref: Referee[Chase]) -> None:
        hazards = enumerate(ref.battle.hazards)
        due = [index for index, hazard in hazards if hazard.turn == ref.battle.exchange]
        if due:
            ships = [ship for ship in ref.battle.fighting() if ship.helm.split or not ship.racing]
            ref.then(*[MeetHazard(ship.id, index) for index in due for ship in ships])


class MeetHazard(Step, frozen=True, tag="meet_hazard"):
    ship: int
    hazard: int

    def run(self, ref: Referee[Chase]) -> None:
        ship, hazard = ref.battle.ships[self.ship], ref.battle.hazards[self.hazard]
        if ship.in_play:
            struck = not hazard.cleared_by(ref.battle.evasion_of(ship))
            ref.tell(HazardMet(EVERYONE, ship, hazard, struck))
            if struck:
                ref.then(DamageRoll(ship.id, hazard.damage, None, hazard.name))


class DamageRoll(Step, frozen=True, tag="damage_roll"):
    target: int
    dice: int
    side: int | None
    """Who rolls: the attacker, or the GM for a hazard."""
    source: str = ""
    at_the_drive: bool = False
    gunner: tuple[int, int] | None = None
    """The ship and character that hit."""

    def run(self, ref: Referee[Chase]) -> None:
        if not ref.battle.ships[self.target].in_play:
            return
        if self.dice:
            sides = SIDES[ref.battle.options.effect_dice]
            dice = Dice(self.dice, 1, sides)
            ref.roll(self, self.side, self.target, "damage", dice, thrower=self.gunner)
        else:
            self.rolled(ref, ())

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        ref.then(ArmorRoll(self.target, _as_read(faces), self.source, self.at_the_drive))


class ArmorRoll(Step, frozen=True, tag="armor_roll"):
    target: int
    damage_faces: tuple[int, ...]
    source: str = ""
    at_the_drive: bool = False

    def run(self, ref: Referee[Chase]) -> None:
        ship, sides = ref.battle.ships[self.target], SIDES[ref.battle.options.effect_dice]
        if not ship.in_play:
            return
        if ship.armor and points(self.damage_faces, sides):
            ref.roll(self, ship.side, ship.id, "armor", Dice(ship.armor, 1, sides))
        else:
            self.rolled(ref, ())

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        ship, sides = ref.battle.ships[self.target], SIDES[ref.battle.options.effect_dice]
        faces = _as_read(faces)
        parts = (
            Part("Damage dice", points(self.damage_faces, sides), "C10"),
            Part("Armor dice", -points(faces, sides), "C10"),
        )
        amount = max(0, total(parts))
        crippled = bool(amount) and self.at_the_drive and can_be_crippled(ref.battle, ship)
        needless = not ship.vitality
        if crippled:
            ship = replace(ship, lamed=ship.lamed + 1)
        else:
            ship = replace(ship, vitality=max(0, ship.vitality - amount))
        ref.put(ship)
        ref.tell(
            Harmed(
                EVERYONE,
                ship,
                sides,
                self.damage_faces,
                faces,
                parts,
                amount,
                self.source,
                crippled,
                needless,
            )
        )
