"""What is written on a Fate ship's sheet: weapons, crew, stunts and aspects."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from farway.engine import Name, Text
from farway.engine.fields import CARRIED, EDITABLE, PAIRS, PUBLIC, RESETS, SHEET, Resets
from farway.engine.piece import Address
from farway.engine.text import fold_name

PILOT: Final = "Pilot"
SHOOT: Final = "Shoot"
NOTICE: Final = "Notice"
ENGINEERING: Final = "Engineering"
COMMAND: Final = "Command"
WILL: Final = "Will"
MEDICINE: Final = "Medicine"
FIGHT: Final = "Fight"
_LEADING: Final = ("Leadership", "Rapport", "Provoke", "Deceive")
FALLBACKS: Final = {COMMAND: _LEADING, WILL: (COMMAND, *_LEADING), MEDICINE: ("Science", "Lore")}
"""F15: a character who lacks one of these rolls the best of the others."""

STATIONS: Final = {
    "pilot": PILOT, "gunner": SHOOT, "engineer": ENGINEERING, "sensors": NOTICE,
    "captain": COMMAND, "medic": MEDICINE, "marine": FIGHT,
}  # fmt: skip
"""Each with the skill of its orders."""

Rating = Annotated[int, Meta(ge=-20, le=20)]
MOST: Final = 999
Amount = Annotated[int, Meta(ge=0, le=MOST)]

Action = Literal["attack", "defend", "overcome", "create_advantage"]
WeaponKind = Literal["point_defense", "tractor", "beam", "spinal", "missile", "torpedo"]
ORDNANCE: Final = frozenset({"missile", "torpedo"})

Severity = Literal["mild", "moderate", "severe"]
ABSORBS: Final[Mapping[Severity, int]] = {"mild": 2, "moderate": 4, "severe": 6}
Fit = Literal["attack", "defend", "fly", "scan", "fix", "command", "board"]
Purpose = Literal[Fit, "story"]
"""What a roll is for (F5). Only an aspect that fits everything fits `story`."""
System = Literal["", "drive", "weapon", "sensors", "crew"]
WHOLE: Final = -1
"""In place of an index, for a system that a ship has just one of."""
LEVELS: Final[Mapping[str, int]] = {"mild": 1, "moderate": 2, "severe": 3}
WRECKED: Final = 3
"""The level of damage at which a system stops working (F16)."""


def systems_aboard(weapons: Sequence[Any], crew: Sequence[Any]) -> list[str]:
    """The name of all that a consequence may damage (F16), on a ship or in its entry."""
    named = [getattr(one, "name", "") for one in (*weapons, *crew)]
    return list(dict.fromkeys(["drive", "sensors", *filter(None, named)]))


def system_named(
    typed: str, weapons: Sequence[Any], crew: Sequence[Any]
) -> tuple[System, int] | None:
    """One of `systems_aboard`, and its index. A weapon also answers to its kind."""
    found: dict[str, tuple[System, int]] = {}
    for index, weapon in reversed(list(enumerate(weapons))):
        found[fold_name(weapon.kind)] = found["weapon"] = ("weapon", index)
    found |= {fold_name(one.name): ("weapon", n) for n, one in enumerate(weapons)}
    found |= {fold_name(one.name): ("crew", n) for n, one in enumerate(crew)}
    found |= {"drive": ("drive", WHOLE), "sensors": ("sensors", WHOLE), "": ("", WHOLE)}
    return found.get(fold_name(typed))


Number = Literal["roll", "weapon", "armor", "thrust", "sensors"]
Tally = tuple[tuple[str, int], ...]
"""So many boxes of each track that it names. In a cost, the name may be `FATE`."""
FATE: Final = "fate"
ARMOR: Final = "armor"
Uses = Annotated[int, Meta(ge=1, le=99)] | None
"""How many times in a fight. None is without limit."""


class Grant(Struct, frozen=True):
    """It moves a number, or the rolls with a purpose: for a part, a stunt or a weapon's hit."""

    moves: Annotated[Literal[Fit, Number], PUBLIC, CARRIED]
    by: Annotated[Rating, PUBLIC, CARRIED]


class Weapon(Struct, frozen=True, gc=False):
    name: Annotated[Name, PUBLIC, EDITABLE, CARRIED]
    kind: Annotated[WeaponKind, PUBLIC, CARRIED]
    rating: Annotated[Amount, PUBLIC, EDITABLE, CARRIED] = 0
    """0 is no rating."""
    ammo: Annotated[Amount | None, SHEET, EDITABLE, CARRIED, Resets(attrgetter("magazine"))] = None
    """None never runs out."""
    magazine: Annotated[Amount | None, SHEET, EDITABLE, CARRIED] = None
    """Its full load."""
    skill: Annotated[Name, PUBLIC, CARRIED] = SHOOT
    defend: Annotated[Name, PUBLIC, CARRIED] = PILOT
    """The skill with which its target defends."""
    range: Annotated[tuple[str, ...], PUBLIC, CARRIED] = ()
    """Each range at which it fires, in the system's words, if not those of its kind (F12)."""
    id: Annotated[Text, PUBLIC] = ""
    """If it is not its name. See `engine/ids.py`."""
    costs: Annotated[Tally, SHEET, CARRIED, PAIRS] = ()
    uses: Annotated[Uses, SHEET, CARRIED] = None
    ignores: Annotated[tuple[str, ...], PUBLIC, CARRIED] = ()
    """`ARMOR`, or the names of tracks (F25)."""
    on_hit: Annotated[tuple[Grant, ...], PUBLIC, CARRIED] = ()
    marks: Annotated[Tally, PUBLIC, CARRIED, PAIRS] = ()
    harmless: Annotated[bool, PUBLIC, CARRIED] = False
    blast: Annotated[bool, PUBLIC, CARRIED] = False

    @property
    def key(self) -> str:
        """What its uses are counted under, whatever its name becomes."""
        return f"weapon {self.id or self.name}"


class Stunt(Struct, frozen=True):
    """With a skill and an action it applies by itself; else it is a tick box (F8)."""

    name: Annotated[Name, PUBLIC, EDITABLE, CARRIED]
    skill: Annotated[str, PUBLIC, CARRIED] = ""
    action: Annotated[Action | None, PUBLIC, EDITABLE, CARRIED] = None
    weapon: Annotated[str, PUBLIC, CARRIED] = ""
    """A weapon's kind or name."""
    range: Annotated[str, PUBLIC, CARRIED] = ""
    """A range in the system's words: "2" for two zones, "very_long" for a band."""
    bonus: Annotated[Rating, PUBLIC, EDITABLE, CARRIED] = 2
    text: Annotated[Text, PUBLIC, EDITABLE, CARRIED] = ""
    effects: Annotated[tuple[Grant, ...], PUBLIC, CARRIED] = ()
    """If it has any, they take the place of its bonus (F24)."""
    costs: Annotated[Tally, PUBLIC, CARRIED, PAIRS] = ()
    uses: Annotated[Uses, PUBLIC, CARRIED] = None

    @property
    def key(self) -> str:
        return f"stunt {self.name}"

    @property
    def is_limited(self) -> bool:
        return bool(self.costs or self.uses)


REFRESH: Final = 3
"""The fate points that a rest brings a character up to, unless they have their own (G10)."""


class Character(Struct, frozen=True, gc=False):
    """A ship without named crew has one of these, with no name (G4)."""

    name: Annotated[Text, PUBLIC, EDITABLE, CARRIED]
    station: Annotated[Text, PUBLIC, EDITABLE, CARRIED] = ""
    """One of `STATIONS`, or else a label."""
    skills: Annotated[Mapping[str, Rating], PUBLIC, EDITABLE, CARRIED] = {}
    fate: Annotated[Amount, SHEET, EDITABLE] = 0
    stunts: Annotated[tuple[Stunt, ...], PUBLIC, EDITABLE, CARRIED] = ()
    owed: Annotated[Amount, SHEET, RESETS] = 0
    """Fate points that arrive after the encounter (F5)."""
    refresh: Annotated[Amount, SHEET, CARRIED] = REFRESH
    picture: Annotated[Address, PUBLIC, CARRIED] = ""
    id: Annotated[Text, PUBLIC] = ""
    """If it is not its name. See `engine/ids.py`."""

    def rating(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    def skill_for(self, skill: str) -> str:
        """What they roll when the rules ask for this skill."""
        if skill in self.skills or skill not in FALLBACKS:
            return skill
        if skill == WILL and COMMAND in self.skills:
            return COMMAND
        stand_ins = _stand_ins(skill, tuple(self.skills))
        return max(stand_ins, key=self.rating) if stand_ins else skill


@lru_cache(maxsize=1024)
def _stand_ins(skill: str, known: tuple[str, ...]) -> list[str]:
    return [name for name in known if name.capitalize() in FALLBACKS[skill]]


class Aspect(Struct, frozen=True, gc=False):
    name: Annotated[Name, PUBLIC, EDITABLE]
    kind: Annotated[
        Literal["aspect", "advantage", "boost", "mild", "moderate", "severe"], PUBLIC
    ] = "aspect"
    """A consequence's kind is its severity."""
    crew: Annotated[int | None, SHEET] = None
    """The character whose aspect it is, if not the ship's."""
    free: Annotated[tuple[int, ...], PUBLIC, RESETS] = ()
    """The side that holds each free invoke."""
    made_by: Annotated[int | None, PUBLIC] = None
    """The side that created an advantage."""
    fits: Annotated[tuple[Purpose, ...], PUBLIC] = ()
    """With none, F5 says by its kind and place."""
    strength: Annotated[int, PUBLIC] = 0
    """Of an advantage: the skill that made it, which opposes clearing it (F6)."""
    until: Annotated[int | None, PUBLIC] = None
    """The exchange at whose end a boost lapses."""
    system: Annotated[System, PUBLIC] = ""
    """What a consequence has damaged (F16)."""
    which: Annotated[int, SHEET] = WHOLE
    """The index of that weapon or character."""
    mended: Annotated[bool, PUBLIC] = False
    """It has been jury-rigged or treated, and does not count in this fight."""
    secret: Annotated[bool, PUBLIC] = False
    """Only its ship's side knows of it, or for the scene's only the GM (G9)."""
    fresh: Annotated[bool, PUBLIC] = False
    """It is a consequence of this fight, and no scar of an earlier one (F7)."""
    trouble: Annotated[Text, SHEET] = ""
    """How it could go wrong (F27)."""
