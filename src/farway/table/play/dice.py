"""Digital dice that repeat after an undo, and real dice typed in."""

from collections import Counter
from random import Random
from typing import Literal

from msgspec import Struct

from farway.engine import FATE_DICE, Ask, Battle, Dice, Illegal, Roll
from farway.engine.ask import Counted


def draw_name(battle: Battle, ask: Ask) -> str:
    """What a draw is for."""
    piece = battle.piece(ask.piece)
    purpose = ask.purpose if isinstance(ask, Roll) else f"?{ask.topic}"
    name = piece.dice_name() if piece else ""
    return f"{ask.side}|{ask.crew}|{purpose}|{name}"


def generator(seed: str, exchange: int, name: str, drawn: Counter[str]) -> Random:
    """The generator for the next draw of this name in this exchange, which it counts."""
    drawn[name] += 1
    return Random(f"{seed}|{exchange}|{drawn[name]}|{name}")


def throw(dice: Dice, rng: Random) -> tuple[int, ...]:
    """Not `Dice.throw`, which is free to change for speed: a saved seed must keep its dice."""
    return tuple(
        dice.low + int(rng.random() * (dice.high - dice.low + 1)) for _ in range(dice.count)
    )


def in_a_dice_bag(dice: Dice) -> bool:
    """Lots and coins that the rules draw are always digital."""
    return dice == FATE_DICE or (dice.low, dice.high) in ((1, 6), (1, 20))


class Reading(Struct, frozen=True):
    """The one number that a person reads off real dice."""

    kind: Literal["total", "face", "count"]
    least: int
    most: int
    sides: int
    """Of each die."""


def reading(dice: Dice) -> Reading:
    sides = dice.high - dice.low + 1
    if dice == FATE_DICE:
        return Reading("total", -dice.count, dice.count, sides)
    if dice.count == 1:
        return Reading("face", dice.low, dice.high, sides)
    return Reading("count", 0, dice.count, sides)


def as_entered(dice: Dice, faces: tuple[int, ...]) -> tuple[int, ...]:
    """What `faces_for` gave, as an answer that says whether the faces were made up."""
    return Counted(faces) if reading(dice).kind == "count" else faces


def number_of(dice: Dice, faces: tuple[int, ...]) -> int:
    """The number that `faces_for` was given."""
    return faces.count(dice.low) if reading(dice).kind == "count" else sum(faces)


def faces_for(dice: Dice, number: int) -> tuple[int, ...]:
    """The answer that reads as this number. An effect die counts when it is low."""
    how = reading(dice)
    if not how.least <= number <= how.most:
        raise Illegal(f"These dice give a number from {how.least} to {how.most}.")
    if how.kind == "count":
        return (dice.low,) * number + (dice.high,) * (dice.count - number)
    return (number,)
