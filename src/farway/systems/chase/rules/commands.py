"""What can be done out of turn in a chase: by a side, and by the GM (G5)."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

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
from farway.engine.story import fill_clock
from farway.systems.chase.rules.ending import depart
from farway.systems.chase.rules.events import Called, HazardAhead, HazardPlaced, Overruled
from farway.systems.chase.rules.goal import D20, FACES, score
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.state.battle import Call, Chase
from farway.systems.chase.state.ship import ENGINEERING, Amount, ChaseShip, Hazard, Points


class Surrender(Command, frozen=True, kw_only=True, tag="Surrender"):
    """The quarry heaves to, or a hunter gives up (C12)."""

    gm_only = False

    def imposes_on(self, ship: ChaseShip) -> Literal["ship"]:
        return "ship"

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        depart(ref, [ref.battle.ships[self.ship]], "surrender")


class TakeTheHelm(Command, frozen=True, kw_only=True, tag="TakeTheHelm"):
    """Stop keeping the same orders."""

    gm_only = False

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ref.put(replace(ref.battle.ships[self.ship], routine=""))


class SwapComplement(Command, frozen=True, kw_only=True, tag="SwapComplement"):
    """Let the pilot complement the engineer, or the other way round again (C4)."""

    gm_only = False

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ship = ref.battle.ships[self.ship]
        if not _has_engineer(ship):
            raise Illegal(f"Nobody aboard {ship.name} has Engineering.")
        if _between_rolls(ship):
            raise Illegal("This turn's rolls have begun. Swap next turn.")
        ref.put(replace(ship, complement="pilot" if ship.complement == "engineer" else "engineer"))


class PlaceHazard(Command, frozen=True, kw_only=True, tag="PlaceHazard"):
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


class SetDie(Command, frozen=True, kw_only=True, tag="SetDie"):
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


def called_goal(call: Call, ship: ChaseShip) -> tuple[Part, ...]:
    rating = Part(call.skill, ship.crew[call.member].skills.get(call.skill, 0), "G4")
    label, rule = ("Difficulty", "G8") if call.clock else ("The GM", "G5")
    return (rating, Part(label, call.modifier, rule)) if call.modifier else (rating,)


class CallForGoalRoll(Command, frozen=True, kw_only=True, tag="CallForGoalRoll"):
    skill: Name
    modifier: Annotated[int, Meta(ge=-40, le=40)] = 0

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ship, skill = ref.battle.ships[self.ship], ref.battle.skill_called(self.skill, self.ship)
        ref.set(
            calls=(*ref.battle.calls, Call(ship.id, ship.crew_for(skill), skill, self.modifier))
        )
        ref.then(CalledGoalRoll())


class CalledGoalRoll(Step, frozen=True, tag="called_goal_roll"):
    def run(self, ref: Referee[Chase]) -> None:
        call = ref.battle.calls[-1]
        purpose = "work_clock" if call.clock else "called"
        ref.roll(self, ref.battle.ships[call.ship].side, call.ship, purpose, D20, call.member)

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        call = ref.battle.calls[-1]
        ship = ref.battle.ships[call.ship]
        goal = called_goal(call, ship)
        ref.set(calls=ref.battle.calls[:-1])
        scored = score(total(goal), faces[0])
        clock, seen_by = ref.battle.clock(call.clock), ship.seen_by
        if call.clock:
            seen_by &= ref.battle.watching(clock) if clock else 1 << ship.side
        ref.tell(Called(seen_by, ship, call.skill, goal, faces[0], scored, call.member, call.clock))
        if clock and clock.left and scored.vp:
            fill_clock(ref, clock, boxes_for(scored.vp))


def boxes_for(vp: int) -> int:
    """What a roll fills of a clock (G8)."""
    return (vp > 0) + (vp >= 3)


def offered(battle: Chase, seat: Seat) -> list[Command]:
    found: list[Command] = []
    for ship in battle.fighting():
        if seat is GM or seat == ship.side:
            if ship.routine == "keep":
                found.append(TakeTheHelm(ship=ship.id))
            if ship.racing and _has_engineer(ship) and not _between_rolls(ship):
                found.append(SwapComplement(ship=ship.id))
            found.append(Surrender(ship=ship.id))
    return found


def _has_engineer(ship: ChaseShip) -> bool:
    return any(ENGINEERING in member.skills for member in ship.crew)


def _between_rolls(ship: ChaseShip) -> bool:
    begun = ship.helm.help is not None or bool(ship.helm.duties)
    return begun and ship.helm.total is None
