"""Which of a character's skills are the four that the rules use (G4)."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, Final

from pydantic import Field

from farway.engine.skills import STAND_INS, meanings
from farway.scenario.entry import Entry
from farway.scenario.values import Many, Name
from farway.scenario.words import fold, nearest, quoted

RULES_SKILLS: Final = tuple(STAND_INS)[:4]
"""The four skills that every ship uses."""
_APPROACHES: Final = frozenset({"careful", "clever", "flashy", "forceful", "quick", "sneaky"})


def are_approaches(names: Iterable[str]) -> bool:
    """Say whether these are the approaches of Fate Accelerated, which has no skills."""
    return len(_APPROACHES.intersection(map(fold, names))) > 1


class SkillNames(Entry):
    """Your game's own names for the skills that the rules use."""

    noun: ClassVar[str] = "the skill names"

    pilot: Many[Name] = Field(default=(), alias="Pilot")
    shoot: Many[Name] = Field(default=(), alias="Shoot")
    notice: Many[Name] = Field(default=(), alias="Notice")
    engineering: Many[Name] = Field(default=(), alias="Engineering")
    command: Many[Name] = Field(default=(), alias="Command")
    will: Many[Name] = Field(default=(), alias="Will")
    medicine: Many[Name] = Field(default=(), alias="Medicine")
    fight: Many[Name] = Field(default=(), alias="Fight")

    def names(self) -> dict[str, tuple[str, ...]]:
        return {skill: own for skill in STAND_INS if (own := getattr(self, skill.lower()))}

    @cached_property
    def meanings(self) -> dict[str, dict[str, int]]:
        return meanings(self.names())

    def known(self) -> list[str]:
        """Every name that is read as one of the rules' skills."""
        return [
            name
            for skill in RULES_SKILLS
            for name in (skill, *getattr(self, skill.lower()), *STAND_INS[skill])
        ]

    def ratings(self, typed: Mapping[str, int]) -> dict[str, int]:
        return SkillList(typed, self).ratings

    def slips(self, typed: Mapping[str, int]) -> Iterator[tuple[str, str]]:
        """A cause and a fix for all that would quietly leave a skill unused."""
        ratings = self.ratings(typed)
        missing = [skill for skill in RULES_SKILLS if skill not in ratings]
        if are_approaches(ratings) and len(missing) == len(RULES_SKILLS):
            yield (
                "These are approaches, and none of them is used to fly or to shoot.",
                'Say which are with the option "skills", such as Quick for Pilot and Forceful for '
                "Shoot. Or rate Pilot and Shoot too.",
            )
        for name in ratings:
            if name not in RULES_SKILLS and (meant := nearest(name, missing, 0.8)):
                yield (
                    f"The skill {quoted(name)} looks like a slip for {meant}, which is missing.",
                    f'Did you mean "{meant}"? If it is another skill, give {meant} too.',
                )


class SkillList:
    """One character's skills, under the rules' names where they have one, and else as typed."""

    def __init__(self, typed: Mapping[str, int], names: SkillNames) -> None:
        self._meanings = names.meanings
        self._typed = {fold(name): name for name in typed}
        choices = [
            (rank, skill, name)
            for folded, name in self._typed.items()
            for skill, rank in self._meanings.get(folded, {}).items()
        ]
        best = {skill: name for _, skill, name in sorted(choices, reverse=True)}
        self.sources = {skill: best[skill] for skill in STAND_INS if skill in best}
        others = {name: value for name, value in typed.items() if name not in best.values()}
        self.ratings = {skill: typed[name] for skill, name in self.sources.items()} | others

    def read_as(self, name: str) -> list[str]:
        """What a stunt's skill is called in `ratings`."""
        if own := self._typed.get(fold(name)):
            return [skill for skill, source in self.sources.items() if source == own] or [own]
        return list(self._meanings.get(fold(name), [name]))
