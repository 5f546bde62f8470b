"""An effect: something that moves a number, whenever it applies."""

from typing import Annotated, Final, Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import NOBODY, Part
from farway.engine.fields import PUBLIC
from farway.systems.fate.state.sheet import Action, Fit, Purpose
from farway.systems.fate.state.sheet import Grant as Grant
from farway.systems.fate.state.sheet import Number as Number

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
    free_rolls: Annotated[bool, PUBLIC] = False
    """Or any other roll of theirs."""


ALWAYS: Final = When()


class Edge(Struct, frozen=True, gc=False):
    """The order that an effect came from (F15). A weapon's has none (F25)."""

    order: Annotated[str, PUBLIC]
    side: Annotated[int, PUBLIC]
    phase: Annotated[str, PUBLIC]
    ship: int = NOBODY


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
    until: Annotated[int, PUBLIC] = 0
    """A compel's price ends with this exchange (F27)."""


def effect_of(grant: Grant, label: str, rule: str, source: str = "", when: When = ALWAYS) -> Effect:
    """Make the effect that a part, a stunt or a weapon's hit gives."""
    line = Part(label, grant.by, rule, source)
    if grant.moves in NUMBERS:
        return Effect(line, grant.moves, when)
    # A launch's own roll is for attacking, but is no attack (F11).
    action = when.action or ("attack" if grant.moves == "attack" else None)
    return Effect(line, when=replace(when, purpose=cast("Fit", grant.moves), action=action))
