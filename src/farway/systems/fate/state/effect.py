"""An effect: something that moves a number, whenever it applies."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from farway.engine import NOBODY, Part
from farway.engine.fields import CARRIED, PUBLIC
from farway.systems.fate.state.sheet import Action, Fit, Purpose, Rating

Number = Literal["roll", "weapon", "armor", "thrust", "sensors"]
NUMBERS: Final[tuple[Number, ...]] = ("roll", "weapon", "armor", "thrust", "sensors")
THRUST_STEP: Final = 0.5
"""Each point of an effect moves thrust by so much."""
Helps = Literal["holder", "giver", "side"]


class When(Struct, frozen=True, gc=False, omit_defaults=True):
    """What a roll must be for an effect to apply. What is left empty may be anything."""

    skill: Annotated[str, PUBLIC] = ""
    action: Annotated[Action | None, PUBLIC] = None
    weapon: Annotated[str, PUBLIC] = ""
    """A weapon's kind or name."""
    range: Annotated[str, PUBLIC] = ""
    """In the system's words."""
    purpose: Annotated[Purpose | None, PUBLIC] = None
    crew: Annotated[int | None, PUBLIC] = None
    """It must be this character's action."""


ALWAYS: Final = When()


class Edge(Struct, frozen=True, gc=False):
    """The order that an effect came from (F15)."""

    order: Annotated[str, PUBLIC]
    side: Annotated[int, PUBLIC]
    phase: Annotated[str, PUBLIC]
    ship: int = NOBODY


class Grant(Struct, frozen=True):
    """What a part does for its host (F19): it moves a number, or the rolls with a purpose."""

    moves: Annotated[Literal[Fit, Number], PUBLIC, CARRIED]
    by: Annotated[Rating, PUBLIC, CARRIED]


class Effect(Struct, frozen=True, gc=False, omit_defaults=True):
    part: Annotated[Part, PUBLIC]
    """The line that it adds to a sum."""
    moves: Annotated[Number, PUBLIC] = "roll"
    when: Annotated[When, PUBLIC] = ALWAYS
    tick: Annotated[bool, PUBLIC] = False
    """It is a tick box before the roll, and does not apply by itself."""
    edge: Edge | None = None
    helps: Annotated[Helps, PUBLIC] = "holder"
    """Whose number it moves: the ship's that holds it, or attacks on that ship by the one that gave
    the order, or by all its side."""
