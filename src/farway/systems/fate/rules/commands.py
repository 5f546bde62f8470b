"""What a side can do out of turn in a Fate fight (F7, F8, F13)."""

from typing import Literal

from msgspec.structs import replace

from farway.engine import Command, Illegal, Name, Part, Referee, Text
from farway.systems.fate.rules.costs import can_pay_for_ticks, ticked
from farway.systems.fate.rules.effects import stunt_part
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.points import with_fate
from farway.systems.fate.rules.shiphandling import release
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import Stunt
from farway.systems.fate.state.ship import FateShip


def may_concede(battle: FateBattle, ship: FateShip) -> bool:
    contest = battle.contest
    if ship.borne_by:
        return False
    if contest and contest.stakes and contest.choice.target == ship.id:
        return not any(one.thrown for one in contest.rollers) and any(
            one.dice is None for one in contest.rollers
        )
    return not ship.struck


class Concede(Command, frozen=True, kw_only=True, tag="Concede"):
    gm_only = False

    terms: Text = ""

    def imposes_on(self, ship: FateShip) -> Literal["ship"]:
        return "ship"

    def apply(self, ref: Referee[FateBattle]) -> None:
        ref.battle.require_crew(self.ship)
        ship = ref.battle.ships[self.ship]
        if ship.borne_by:
            raise Illegal(f"{ship.name} concedes only with {ship.borne_by}.")
        if not may_concede(ref.battle, ship):
            raise Illegal("The dice have been rolled: it is too late to concede.")
        concede(ref, ship, "concede", self.terms.strip())


def concede(ref: Referee[FateBattle], ship: FateShip, how: str, terms: str = "") -> None:
    points = 1 + sum(aspect.fresh for aspect in ship.aspects)
    for crew in range(len(ship.crew)):
        ship = with_fate(ship, crew, points)
    ref.put(ship)
    ref.tell(Acted(ship.seen_by, how, ship, text=terms, amount=points))
    ref.leave([ship.id], "conceded")


class LetGo(Command, frozen=True, kw_only=True, tag="LetGo"):
    gm_only = False

    def apply(self, ref: Referee[FateBattle]) -> None:
        held = [s for s in ref.battle.fighting() if s.grapple and s.grapple.holder == self.ship]
        if not held:
            raise Illegal("It is not holding anything.")
        for ship in held:
            release(ref, ship.id)


class TickStunt(Command, frozen=True, kw_only=True, tag="TickStunt"):
    """Tick or untick a stunt that is only text, for the roll in hand."""

    gm_only = False

    stunt: Name

    def apply(self, ref: Referee[FateBattle]) -> None:
        contest = ref.battle.contest
        for index, one in enumerate(contest.rollers if contest else ()):
            if contest and one.ship == self.ship and self.stunt in one.tickable and not one.thrown:
                ship = ref.battle.ships[one.ship]
                if stunt := next(
                    (s for s in ship.stunts_of(one.crew) if s.name == self.stunt), None
                ):
                    ref.set(contest=_toggled(ref.battle, contest, index, stunt))
                    return
        raise Illegal("That stunt cannot be ticked now.")


def _toggled(battle: FateBattle, contest: Contest, index: int, stunt: Stunt) -> Contest:
    roller, stakes = contest.rollers[index], contest.stakes
    ticking = stunt not in ticked(battle, roller)

    def changed(parts: tuple[Part, ...], part: Part) -> tuple[Part, ...]:
        others = tuple(
            [other for other in parts if (other.label, other.source) != (stunt.name, "stunt")]
        )
        return (*others, part) if ticking else others

    parts = changed(roller.parts, stunt_part(stunt, roller.purpose))
    contest = contest.with_roller(index, replace(roller, parts=parts))
    if ticking and not can_pay_for_ticks(battle, contest.rollers[index]):
        raise Illegal("The ship cannot pay for all of those at once.")
    number = "armor" if index else "weapon"
    if stakes and (by := sum([grant.by for grant in stunt.effects if grant.moves == number])):
        lines = changed(getattr(stakes, number), Part(stunt.name, by, "F24", "stunt"))
        return replace(contest, stakes=replace(stakes, **{number: lines}))
    return contest
