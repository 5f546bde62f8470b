"""Aspects and consequences, as a file gives them."""

from typing import Annotated, ClassVar

from farway.scenario.entry import Entry
from farway.scenario.values import Flag, Many, Name, Text, one_of
from farway.systems.fate.state.sheet import Aspect, Fit, Severity


class AspectEntry(Entry):
    noun: ClassVar[str] = "an aspect"
    shorthand: ClassVar[str] = "name"

    name: Name
    fits: Many[Annotated[Fit, one_of(Fit)]] = ()
    """The rolls that it can be invoked on. Unless told, a first aspect fits all and others none."""
    secret: Flag = False
    """Only its own side knows of it, until it is invoked or an enemy's scan finds it."""
    trouble: Text = ""
    """How it could go wrong. A compel starts from these words."""

    def aspect(self, crew: int | None = None) -> Aspect:
        return Aspect(
            self.name, crew=crew, fits=self.fits, secret=self.secret, trouble=self.trouble
        )


class DamageEntry(Entry):
    noun: ClassVar[str] = "a consequence"

    name: Name
    severity: Annotated[Severity, one_of(Severity)] = "mild"
    system: Text = ""
    """What it has damaged: drive, sensors, or the name of a weapon or of a crew member."""
