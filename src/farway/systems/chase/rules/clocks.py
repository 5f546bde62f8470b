"""Working a clock in a chase (G8)."""

from msgspec.structs import replace

from farway.engine import Referee, Step
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.commands import CalledGoalRoll
from farway.systems.chase.state.battle import Call, Chase
from farway.systems.chase.state.ship import ChaseShip


def clock_rolls(ref: Referee[Chase], ship: ChaseShip) -> list[Step]:
    """List this turn's rolls at clocks. Work stops if its clock is done, or its worker must fly."""
    clocks, posts = [one.name for one in ref.battle.clocks_to_work(ship.id)], duties.posts(ship)
    kept = [
        one
        for one in ship.standing
        if one.order != "work_clock" or (one.at in clocks and one.member in posts)
    ]
    if len(kept) < len(ship.standing):
        ref.put(replace(ship, standing=tuple(kept)))
    if not posts:
        return [WorkClock(ship.id, None, name) for name in clocks[:1]]
    return [WorkClock(ship.id, one.member, one.at) for one in kept if one.order == "work_clock"]


class WorkClock(Step, frozen=True, tag="work_clock"):
    ship: int
    member: int | None
    """The character who works it, or None for whoever is best at its skill."""
    clock: str

    def run(self, ref: Referee[Chase]) -> None:
        ship, clock = ref.battle.ships[self.ship], ref.battle.clock(self.clock)
        if ship.in_play and clock and clock.left:
            member = ship.crew_for(clock.skill) if self.member is None else self.member
            call = Call(ship.id, member, clock.skill, -(clock.difficulty or 0), clock.name)
            ref.set(calls=(*ref.battle.calls, call))
            ref.then(CalledGoalRoll())
