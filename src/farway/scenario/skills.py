"""Which of a character's skills are the four that the rules use (G4)."""

from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar, Final

from pydantic import Field

from farway.scenario.entry import Entry
from farway.scenario.values import Many, Name
from farway.scenario.words import match, nearest, quoted

_STAND_INS: Final = {
    "Pilot": ("Piloting", "Drive"),
    "Shoot": ("Shooting", "Gunnery"),
    "Notice": (),
    "Engineering": ("Engineer", "Crafts"),
}


class SkillNames(Entry):
    """Your game's own names for the four skills that the rules use."""

    noun: ClassVar[str] = "the skill names"

    pilot: Many[Name] = Field(default=(), alias="Pilot")
    shoot: Many[Name] = Field(default=(), alias="Shoot")
    notice: Many[Name] = Field(default=(), alias="Notice")
    engineering: Many[Name] = Field(default=(), alias="Engineering")

    def _names(self, skill: str) -> tuple[str, ...]:
        """What may be read as one of the four, the first choice first."""
        return (skill, *getattr(self, skill.lower()), *_STAND_INS[skill])

    def _source(self, skill: str, typed: Collection[str]) -> str | None:
        return next((found for name in self._names(skill) if (found := match(name, typed))), None)

    def ratings(self, typed: Mapping[str, int]) -> dict[str, int]:
        """Skills under the rules' names where they have one, else as typed."""
        sources = {skill: found for skill in _STAND_INS if (found := self._source(skill, typed))}
        others = {name: value for name, value in typed.items() if name not in sources.values()}
        return {skill: typed[source] for skill, source in sources.items()} | others

    def read_as(self, name: str, typed: Collection[str]) -> list[str]:
        """What a stunt's skill is called in the `ratings` of a character with these skills."""
        own = match(name, typed)
        if own:
            return [skill for skill in _STAND_INS if self._source(skill, typed) == own] or [own]
        return [skill for skill in _STAND_INS if match(name, self._names(skill))] or [name]

    def slips(self, typed: Mapping[str, int]) -> Iterator[tuple[str, str]]:
        """A cause and a fix for each near miss, which would quietly leave a skill at 0."""
        ratings = self.ratings(typed)
        missing = [skill for skill in _STAND_INS if skill not in ratings]
        for name in ratings:
            if name not in _STAND_INS and (meant := nearest(name, missing, 0.8)):
                yield (
                    f"The skill {quoted(name)} looks like a slip for {meant}, which is missing.",
                    f'Did you mean "{meant}"? If it is another skill, give {meant} too.',
                )
