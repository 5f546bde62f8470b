"""Orders that make a damaged system work again for this fight (F15, F16)."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from farway.engine import Part, Referee
from farway.systems.fate.rules.kinds import Actor
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import ENGINEERING, LEVELS, MEDICINE, Aspect
from farway.systems.fate.state.ship import FateShip


class Mending(CrewOrder):
    """Its choice's `aspect` names the consequence that it mends."""

    systems: ClassVar[tuple[str, ...]]

    def _broken(self, ship: FateShip) -> list[Aspect]:
        return [hurt for hurt in ship.aspects if hurt.system in self.systems and not hurt.mended]

    def consequence(self, ship: FateShip, choice: ActionChoice) -> Aspect | None:
        return next((hurt for hurt in self._broken(ship) if hurt.name == choice.aspect), None)

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return [ActionChoice(self.act, aspect=hurt.name) for hurt in self._broken(actor.ship)]

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        aspect = self.consequence(ship, choice)
        assert aspect
        return (Part(f"A {aspect.kind} consequence", 2 * LEVELS[aspect.kind], "F15"),)

    def mended(self, ship: FateShip, choice: ActionChoice) -> FateShip:
        """The ship once this has worked. Other damage to the same system still counts (F16)."""
        aspects = list(ship.aspects)
        if hurt := self.consequence(ship, choice):
            aspects[aspects.index(hurt)] = replace(hurt, mended=True)
        return replace(ship, aspects=tuple(aspects))

    def after(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, shifts: int
    ) -> FateBattle:
        return battle.with_ship(self.mended(ship, choice)) if shifts >= 0 else battle

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        if contest.shifts() >= 0:
            ref.put(self.mended(ref.battle.ships[contest.actor.ship], contest.choice))
            ref.review()


class JuryRig(Mending):
    act, skill, systems = "jury_rig", ENGINEERING, ("drive", "weapon", "sensors")


class Treat(Mending):
    act, skill, systems = "treat", MEDICINE, ("crew",)
