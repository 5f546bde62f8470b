"""A named crew's orders being given and carried out (C14)."""

from msgspec.structs import replace

from farway.engine import EVERYONE, Command, Illegal, Part, Referee, Step, Text, total
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.events import Worked
from farway.systems.chase.rules.goal import D20, score
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import NOTICE, SHOOT, STATIONS, ChaseShip, CrewOrder, Duty


class SetDuty(Command, frozen=True, kw_only=True, tag="SetDuty"):
    """A character's order, from the next time that orders are shown until they change it."""

    gm_only = False

    crew: int
    order: CrewOrder
    at: Text = ""

    def apply(self, ref: Referee[Chase]) -> None:
        ref.battle.require_fighting(self.ship)
        ship, duty = ref.battle.ships[self.ship], Duty(self.crew, self.order, self.at)
        if self.crew not in duties.posts(ship):
            raise Illegal("Only a named character other than the pilot gives such an order.")
        if duty not in choices_for(ref.battle, ship, self.crew):
            raise Illegal(f"{ship.crew_name(self.crew)} cannot give that order.")
        others = [one for one in ship.standing if one.member != self.crew]
        ref.put(replace(ship, standing=(*others, duty)))


def choices_for(battle: Chase, ship: ChaseShip, member: int) -> list[Duty]:
    """Every order that a character may give. One with no `at` leaves that to the rules."""
    led = [s for s in STATIONS if ship.crew_for(s) != member and ship.rating(s)]
    seen = [one.name for one in battle.enemies(ship) if one.racing and one.name_for(ship.side)]
    taken = any(one.order == "work_clock" and one.member != member for one in ship.standing)
    clocks = () if taken else battle.clocks_to_work(ship.id)
    aims = {"lead": led, "screen": seen}
    return [
        Duty(member, order, at)
        for order in duties.orders_open(ship, duties.posts(ship)[member])
        for at in ("", *aims.get(order, ()))
    ] + [Duty(member, "work_clock", clock.name) for clock in clocks]


def crew_rolls(ship: ChaseShip, *, at_the_guns: bool) -> list[Step]:
    """List the crew's rolls before the Pilot roll, or else before the shots. Leaders go first."""
    orders = ship.helm.duties
    if not orders:
        return []
    gunnery = (SHOOT, NOTICE) if duties.ordered(orders, "plot") else (SHOOT,)
    leads = [d for d in orders if d.order == "lead" and d.at and (d.at in gunnery) == at_the_guns]
    own = ("plot",) if at_the_guns else ("redline", "patch", "screen")
    rolls = [*leads, *(duty for duty in orders if duty.order in own)]
    return [CrewRoll(ship.id, duty.member) for duty in rolls if duty.vp is None]


def duty_of(ship: ChaseShip, member: int | None) -> Duty:
    return next(duty for duty in ship.helm.duties if duty.member == member)


def duty_goal(ship: ChaseShip, duty: Duty) -> tuple[Part, ...]:
    skill = duties.skill_for(ship, duty)
    rating = Part(skill, duties.rating_for(ship, duty), "C14")
    return (rating,) if duty.order == "lead" else (rating, *duties.help_for(ship, skill))


class CrewRoll(Step, frozen=True, tag="crew_roll"):
    ship: int
    member: int

    def run(self, ref: Referee[Chase]) -> None:
        ship = ref.battle.ships[self.ship]
        if ship.in_play:
            ref.roll(self, ship.side, ship.id, duty_of(ship, self.member).order, D20, self.member)

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        ship = ref.battle.ships[self.ship]
        duty = duty_of(ship, self.member)
        goal = duty_goal(ship, duty)
        scored = score(total(goal), faces[0])
        done = replace(duty, vp=scored.vp)
        orders = tuple(done if one is duty else one for one in ship.helm.duties)
        ship = replace(ship, helm=replace(ship.helm, duties=orders))
        effect, target = scored.parts, None
        blown = duty.order == "redline" and not scored.vp
        if blown:
            lamed = min(ship.lamed + 1, ship.drive)
            ship = replace(ship, vitality=ship.vitality - duties.blown_vitality(ship), lamed=lamed)
        elif duty.order == "redline":
            effect = (boost(scored.vp),)
        elif duty.order == "patch":
            mended = min(scored.vp, duties.mendable(ship))
            effect += (Part("No more to mend", mended - scored.vp, "C14"),) * (mended < scored.vp)
            ship = replace(ship, vitality=ship.vitality + mended, patched=ship.patched + mended)
        elif duty.order == "screen":
            cover, target = duties.next_screen(ship), duties.screened(ref.battle, ship, duty)
            if not cover or not target:
                ref.put(ship)
                return
            used = ship.screen.index(cover)
            ship = replace(ship, screen=ship.screen[:used] + ship.screen[used + 1 :])
            effect = (Part(cover.title(), duties.SCREEN_COSTS[cover], "C14"), *effect)
            fouled = target.helm.fouled + total(effect)
            ref.put(replace(target, helm=replace(target.helm, fouled=fouled)))
        ref.put(ship)
        skill = duties.skill_for(ship, duty)
        ref.tell(Worked(EVERYONE, ship, skill, goal, faces[0], scored, done, effect, target))
        if blown:
            interrupt(ref, "a failed redline", ship.id)


def boost(vp: int) -> Part:
    return Part(f"Redline of {vp} VP, doubled", duties.REDLINE * vp, "C14")
