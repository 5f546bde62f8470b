"""Reading a skill's name, wherever it is typed (G4)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from farway.engine.text import fold

STAND_INS: Final = {
    "Pilot": ("Piloting", "Drive"),
    "Shoot": ("Shooting", "Gunnery"),
    "Notice": (),
    "Engineering": ("Engineer", "Crafts"),
    "Command": (),
    "Will": (),
    "Medicine": (),
    "Fight": ("Fighting",),
}
"""Each skill that the rules use, and the other names that it has at any table."""
TableNames = Mapping[str, Sequence[str]]
"""By a skill of the rules, what one table calls it."""


def meanings(names: TableNames) -> dict[str, dict[str, int]]:
    """Map each folded name to the skills that it may be read as, with its rank as a choice."""
    found: dict[str, dict[str, int]] = {}
    for skill, stand_ins in STAND_INS.items():
        for rank, name in enumerate((skill, *names.get(skill, ()), *stand_ins)):
            found.setdefault(fold(name), {}).setdefault(skill, rank)
    return found


def skill_called(typed: str, names: TableNames, own: Iterable[str], others: Iterable[str]) -> str:
    """Return the name that a typed skill has on the sheets, once they are read.

    `own` are the skills of whoever will roll it, and `others` those of anyone in the fight.
    """
    wanted = fold(typed)
    meant = meanings(names).get(wanted, {})
    mine, theirs = ([skill for skill in rated if fold(skill) == wanted] for rated in (own, others))
    return [*mine, *sorted(meant, key=meant.__getitem__), *theirs, typed.strip()][0]
