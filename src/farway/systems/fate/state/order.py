"""An order as data (F15): who rolls what, against what, and which numbers it moves."""

from functools import cache
from pathlib import Path
from typing import Final, Literal

import msgspec
from msgspec import Struct
from ruamel.yaml import YAML

from farway.engine import Name, Text
from farway.systems.fate.state.effect import Helps, Number
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.sheet import Action, Fit, Rating, Tally, Uses

EDGE: Final = "edge"
"""As an amount, it is what the order's roll wins. It is also the source of such a part."""
Until = Literal["turn", "hit", "move"]


class OrderEffect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An effect that the order's target holds, or else the ship that gave it."""

    moves: Literal[Fit, Number]
    """The purpose of the rolls that it moves, `roll` for any, or a number."""
    by: Rating | str
    """A number, `edge` or the name of one of the battle's numbers. A name may follow a minus."""
    skill: Text = ""
    action: Action | None = None
    """With `skill`, this narrows the rolls that it moves."""
    helps: Helps = "holder"
    lasting: bool = False
    """It stays for the rest of the fight."""
    label: Text = ""
    """Its line in a sum has the order's name, unless this is given."""

    def __post_init__(self) -> None:
        names = (EDGE, *FateNumbers.__struct_fields__)
        if isinstance(self.by, str) and self.by.removeprefix("-") not in names:
            raise ValueError(f"An effect cannot move a number by {self.by!r}.")


class Order(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """A tie or better does all that it says."""

    name: Name
    skill: Name
    effects: tuple[OrderEffect, ...] = ()
    kind: Text = ""
    """Programs and saves know it by its name in lower case, unless this is given."""
    rule: Text = "F15"
    station: Text = ""
    """It comes first on this station's prompt, or else on that of its skill."""
    target: Literal["self", "enemy", "crewmate"] = "self"
    against: Rating | str | None = None
    """A difficulty, or the skill of an enemy target. With none it is as hard as any order."""
    rolled: bool = True
    """An order with no roll always works, and is only for whoever has the job of its skill."""
    until: Until = "turn"
    """Its effects end with the ship's next turn, or sooner if the holder is hit, or moves."""
    group: Text = ""
    """A ship gives only one order of a group in an exchange."""
    boarding: bool = False
    """It is given only while the ship's people are in a fight aboard (F17)."""

    button: Text = ""
    says: Text = ""
    """It follows a character's name in the log. Like `button`, it may hold {target} or {mate}."""
    fails: Text = "nothing comes of it"
    icon: Text = ""
    powers: Literal["", "drive", "weapon", "screens", "crew"] = ""
    """A card shows its edge on this system, in place of a marker."""
    marks: Tally = ()
    clears: Tally = ()
    """These two are boxes of its target's tracks (F23)."""
    costs: Tally = ()
    uses: Uses = None
    range: int | None = None
    """The most zones to an enemy target. A diagram has its own measure of a zone."""
    text: Text = ""

    @property
    def key(self) -> str:
        return f"order {self.act}"

    @property
    def point(self) -> OrderEffect | None:
        """Its first effect, unless it is given for what it does to tracks."""
        return self.effects[0] if self.effects and not (self.marks or self.clears) else None

    @property
    def act(self) -> str:
        return self.kind or "_".join(self.name.lower().split())


def read_orders(text: str) -> tuple[Order, ...]:
    return msgspec.convert(YAML(typ="safe").load(text), tuple[Order, ...])


@cache
def usual_orders() -> tuple[Order, ...]:
    return read_orders(Path(__file__).with_name("orders.yaml").read_text("utf-8"))
