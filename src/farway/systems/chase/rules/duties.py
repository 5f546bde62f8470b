"""Which orders a named crew may give, and what they come to in a turn (C14)."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from farway.engine import Part
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import (
    ENGINEERING,
    NOTICE,
    PILOT,
    SHOOT,
    STATIONS,
    ChaseShip,
    Cover,
    CrewOrder,
    Duty,
)

Duties = tuple[Duty, ...]

ORDERS_FOR: Final[dict[str, tuple[CrewOrder, ...]]] = {
    ENGINEERING: ("assist", "redline", "patch"),
    SHOOT: ("fire", "cripple"),
    NOTICE: ("plot", "screen"),
}
"""The orders of each station, by its skill. The usual one is first."""
SCREEN_COSTS: Final[dict[Cover, int]] = {"sand": 1, "chaff": 2}
REDLINE: Final = 2
"""What each VP of a redline adds to the total."""
_SKILL_OF: Final = {order: skill for skill, orders in ORDERS_FOR.items() for order in orders}


def posts(ship: ChaseShip) -> dict[int, str]:
    """Everyone who gives a crew order, with the skill of their station if they have one."""
    if len(ship.crew) == 1 or ship.role == "escort":
        return {}
    found = {member: "" for member, one in enumerate(ship.crew) if one.skills}
    found.pop(ship.crew_for(PILOT), None)
    for skill in ORDERS_FOR:
        member = ship.crew_for(skill)
        one = ship.crew[member]
        able = member in found and skill in one.skills and (skill != SHOOT or ship.weapons)
        if able and (not found[member] or one.station == STATIONS[skill]):
            found[member] = skill
    return found


def blown_vitality(ship: ChaseShip) -> int:
    """The vitality that a failed redline costs, which is never a ship's last."""
    return int(ship.vitality > 1)


def mendable(ship: ChaseShip) -> int:
    """The vitality that a patch could restore now."""
    return max(0, min(ship.hull - ship.vitality, spares(ship)))


def spares(ship: ChaseShip) -> int:
    return max(0, ship.hull // 2 - ship.patched)


def next_screen(ship: ChaseShip) -> Cover | None:
    """The best that it has left to put out."""
    left = [cover for cover in ship.screen if cover in SCREEN_COSTS]
    return max(left, key=SCREEN_COSTS.__getitem__, default=None)


def orders_open(ship: ChaseShip, post: str) -> list[CrewOrder]:
    """What someone at this post may order, the usual first."""
    barred = {"plot": not ship.weapons, "screen": not next_screen(ship), "patch": not spares(ship)}
    return [*(order for order in ORDERS_FOR.get(post, ()) if not barred.get(order)), "lead"]


def standing_orders(ship: ChaseShip, given: Iterable[Duty]) -> Duties:
    """Each character's order: the one given if it is still open to them, else their usual one."""
    by_member, found = {duty.member: duty for duty in given}, []
    for member, post in posts(ship).items():
        orders, duty = orders_open(ship, post), by_member.get(member)
        if duty is None or duty.order not in (*orders, "work_clock"):
            # Nobody uses up the sand unasked.
            duty = Duty(member, "lead" if orders[0] == "screen" else orders[0])
        found.append(duty)
    return tuple(found)


def settled(ship: ChaseShip, given: Iterable[Duty] = (), *, firing: bool = True) -> Duties:
    """What the crew would do this turn under these orders. With none, it is what rookies do.

    Unless the ship is `firing`, nobody leads the gunner or the plot.
    """
    if len(ship.crew) == 1:
        return ()
    duties = tuple(
        Duty(duty.member, "assist") if duty.order == "patch" and not mendable(ship) else duty
        for duty in standing_orders(ship, given)
    )
    leaders = [duty for duty in duties if duty.order == "lead"]
    # To all appearances, someone at a clock has left their station and leads nobody.
    duties = tuple(Duty(d.member, "lead") if d.order == "work_clock" else d for d in duties)
    if not leaders:
        return duties
    free, led = unhelped(ship, duties, firing=firing), {}
    for duty in sorted(leaders, key=lambda one: one.at not in free):
        theirs = [skill for skill in free if ship.crew_for(skill) != duty.member]
        led[duty.member] = duty.at if duty.at in theirs else next(iter(theirs), "")
        free = [skill for skill in free if skill != led[duty.member]]
    return tuple(replace(duty, at=led.get(duty.member, duty.at)) for duty in duties)


def unhelped(ship: ChaseShip, duties: Duties, *, firing: bool) -> list[str]:
    """The skills of this turn's rolls that only a leader would help, the weightiest first."""
    orders = {duty.order for duty in duties}
    main, helper = drive_rolls(ship, duties)
    firing = firing and bool(ship.weapons) and not away(ship, duties, SHOOT)
    rolls = (
        (ENGINEERING, bool(orders & {"redline", "patch"})),
        (main, not helper),
        (SHOOT, firing and "plot" not in orders),
        (helper or "", bool(helper)),
        (NOTICE, "screen" in orders or (firing and "plot" in orders)),
    )
    return [skill for skill, made in rolls if made]


def away(ship: ChaseShip, duties: Duties, skill: str) -> bool:
    """Whether whoever has this station has left it to lead."""
    leaders = [duty.member for duty in duties if duty.order == "lead"]
    return bool(leaders) and ship.crew_for(skill) in leaders


def ordered(duties: Duties, order: CrewOrder) -> Duty | None:
    for duty in duties:
        if duty.order == order:
            return duty
    return None


def drive_rolls(ship: ChaseShip, duties: Duties) -> tuple[str, str | None]:
    """Give the ship's `drive_skills`, but let the pilot roll alone while the engineer is busy."""
    if duties and (
        ordered(duties, "redline") or ordered(duties, "patch") or away(ship, duties, ENGINEERING)
    ):
        return PILOT, None
    return ship.drive_skills()


def skill_for(ship: ChaseShip, duty: Duty) -> str:
    """The skill that an order uses. A leader uses their best."""
    skills = ship.crew[duty.member].skills
    return _SKILL_OF.get(duty.order) or max(skills, key=skills.__getitem__)


def helper_of(duties: Duties, skill: str) -> Duty | None:
    """Whose order complements the roll of this skill, but for the pair that roll for the total."""
    for duty in duties:
        if (duty.order, duty.at) == ("lead", skill) or (duty.order, skill) == ("plot", SHOOT):
            return duty
    return None


def help_for(ship: ChaseShip, skill: str) -> tuple[Part, ...]:
    """What a crewmate has added to the goal of this turn's roll of a skill."""
    duty = helper_of(ship.helm.duties, skill)
    return (
        (Part(f"{ship.crew_name(duty.member)}'s help", duty.vp, "C14"),) if duty and duty.vp else ()
    )


def rating_for(ship: ChaseShip, duty: Duty) -> int:
    return ship.crew[duty.member].skills.get(skill_for(ship, duty), 0)


def goals_behind(ship: ChaseShip, duties: Duties, skill: str) -> tuple[int, ...]:
    """The goal of a roll, and then of each roll that helps the one before, for `goal_odds`."""
    duty = helper_of(duties, skill)
    if duty is None:
        return (ship.rating(skill),)
    behind = (
        goals_behind(ship, duties, NOTICE) if duty.order == "plot" else (rating_for(ship, duty),)
    )
    return ship.rating(skill), *behind


def screened(battle: Chase, ship: ChaseShip, duty: Duty) -> ChaseShip | None:
    """The enemy that a screen is put out against: the one named, else the nearest."""
    racing = [one for one in battle.enemies(ship) if one.racing]
    return min(racing, key=lambda one: (one.name != duty.at, one.range), default=None)


def can_be_crippled(battle: Chase, ship: ChaseShip) -> bool:
    return ship.racing and ship.lamed < min(ship.drive, battle.options.numbers.most_crippled)
