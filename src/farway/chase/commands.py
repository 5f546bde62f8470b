"""What can be done out of turn in a chase: by a side, and by the GM (G5)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.chase.ending import depart
from farway.chase.events import Called, HazardAhead, HazardPlaced, Overruled
from farway.chase.goal import D20, FACES, score
from farway.chase.routine import interrupt
from farway.chase.ship import ENGINEERING, Amount, ChaseShip, Hazard, Points
from farway.engine import (
    EVERYONE,
    GM,
    GM_ONLY,
    Command,
    Illegal,
    Name,
    Part,
    Referee,
    Roll,
    Seat,
    Step,
    total,
)

if TYPE_CHECKING:
    from farway.chase.battle import Chase


class Surrender(Command, frozen=True, kw_only=True):
    """The quarry heaves to, or a hunter gives up (C12)."""

    gm_only = False

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        depart(ref, [ref.battle.ships[self.ship]], "surrender")


class TakeTheHelm(Command, frozen=True, kw_only=True):
    """Stop keeping the same orders."""

    gm_only = False

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ref.put(replace(ref.battle.ships[self.ship], routine=""))


class SwapComplement(Command, frozen=True, kw_only=True):
    """Let the pilot complement the engineer, or the other way round again (C4)."""

    gm_only = False

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ship = ref.battle.ships[self.ship]
        if not _has_engineer(ship):
            raise Illegal(f"Nobody aboard {ship.name} has Engineering.")
        if _between_rolls(ship):
            raise Illegal("The complementary roll has been made. Swap next turn.")
        ref.put(replace(ship, complement="pilot" if ship.complement == "engineer" else "engineer"))


class PlaceHazard(Command, frozen=True, kw_only=True):
    """A hazard for the next turn, so that it is announced before any order (C11)."""

    name: Name
    evasion: Points
    damage: Amount

    def apply(self, ref: Referee[Chase]) -> None:
        battle = ref.battle
        in_time = battle.phase == "orders" and not any(s.helm.order for s in battle.fighting())
        turn = battle.exchange if in_time else battle.exchange + 1
        hazard = Hazard(self.name, turn, self.evasion, self.damage)
        ref.set(hazards=(*battle.hazards, hazard))
        ref.tell(HazardPlaced(GM_ONLY, hazard))
        if in_time:
            ref.tell(HazardAhead(EVERYONE, hazard))
            interrupt(ref, "a hazard", *battle.ships)


class SetDie(Command, frozen=True, kw_only=True):
    """The GM says how the goal roll in hand falls."""

    die: int

    def apply(self, ref: Referee[Chase]) -> None:
        ask = ref.withdrawn[0] if ref.withdrawn else None
        if not isinstance(ask, Roll) or ask.purpose in ("damage", "armor"):
            raise Illegal("No goal roll is being made.")
        if self.die not in FACES:
            raise Illegal("A d20 shows 1 to 20.")
        ref.withdrawn.clear()
        before = len(ref.events)
        ref.agenda.pop().rolled(ref, (self.die,))
        ref.events.insert(before, Overruled(ref.events[before].seen_by, self.die))


class Call(Struct, frozen=True):
    """A roll that the GM has called for."""

    ship: int
    hand: int
    skill: Name
    modifier: int

    def goal(self, ship: ChaseShip) -> tuple[Part, ...]:
        rating = Part(self.skill, ship.crew[self.hand].skills.get(self.skill, 0), "G4")
        return (rating, Part("The GM", self.modifier, "G5")) if self.modifier else (rating,)


class CallForGoalRoll(Command, frozen=True, kw_only=True):
    skill: Name
    modifier: Annotated[int, Meta(ge=-40, le=40)] = 0

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ship = ref.battle.ships[self.ship]
        known = {skill.casefold(): skill for hand in ship.crew for skill in hand.skills}
        skill = known.get(self.skill.strip().casefold(), self.skill)
        ref.set(
            calls=(*ref.battle.calls, Call(ship.id, ship.hand_for(skill), skill, self.modifier))
        )
        ref.then(CalledGoalRoll())


class CalledGoalRoll(Step, frozen=True):
    def run(self, ref: Referee[Chase]) -> None:
        call = ref.battle.calls[-1]
        ref.roll(self, ref.battle.ships[call.ship].side, call.ship, "called", D20, call.hand)

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        call = ref.battle.calls[-1]
        ship = ref.battle.ships[call.ship]
        goal = call.goal(ship)
        ref.set(calls=ref.battle.calls[:-1])
        scored = score(total(goal), faces[0])
        ref.tell(Called(ship.seen_by, ship, call.skill, goal, faces[0], scored, call.hand))


def offered(battle: Chase, seat: Seat) -> list[Command]:
    found: list[Command] = []
    for ship in battle.fighting():
        if seat is GM or seat == ship.side:
            if ship.routine == "keep":
                found.append(TakeTheHelm(ship=ship.id))
            if _has_engineer(ship) and not _between_rolls(ship):
                found.append(SwapComplement(ship=ship.id))
            found.append(Surrender(ship=ship.id))
    return found


def _has_engineer(ship: ChaseShip) -> bool:
    return any(ENGINEERING in hand.skills for hand in ship.crew)


def _between_rolls(ship: ChaseShip) -> bool:
    return ship.helm.help is not None and ship.helm.total is None
