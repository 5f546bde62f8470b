"""Each character's standing order, with what the others would do."""

from msgspec.structs import replace

from farway.presentation.presenter import offer
from farway.presentation.screen import Offer, Standing
from farway.systems.chase.presentation.odds import mean_total
from farway.systems.chase.presentation.words import signed
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.crew import SetDuty, boost, choices_for
from farway.systems.chase.rules.goal import goal_odds, mean
from farway.systems.chase.rules.gunnery import in_range
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, Duty


def standing(battle: Chase, ship: ChaseShip) -> list[Standing]:
    given = duties.standing_orders(ship, ship.standing)
    found = []
    for duty in duties.settled(ship, given, firing=in_range(battle, ship)):
        # A patch waits for damage, and meanwhile is settled as an assist.
        now = next(one for one in given if one.member == duty.member)
        now = duty if now.order == "lead" else now
        offers = _offers(battle, ship, given, _aimed(battle, ship, now))
        if len(offers) > 1:
            name, note = ship.crew_name(duty.member), _note(ship, duty.member)
            found.append(Standing(ship.side, ship.id, duty.member, name, offers, note))
    return found


def _aimed(battle: Chase, ship: ChaseShip, duty: Duty) -> Duty:
    """A screen names its enemy just when there are several."""
    target = duties.screened(battle, ship, duty) if duty.order == "screen" else None
    if not target:
        return duty
    return replace(duty, at=target.name if len(battle.enemies(ship)) > 1 else "")


def _offers(battle: Chase, ship: ChaseShip, given: duties.Duties, now: Duty) -> tuple[Offer, ...]:
    """Only those that would be carried out as they are given."""
    others, found = [one for one in given if one.member != now.member], []
    for duty in choices_for(battle, ship, now.member):
        orders = duties.settled(ship, (*others, duty), firing=in_range(battle, ship))
        wasted = duty.order == "lead" and not (duty.at and duty in orders)
        if duty == now or (not wasted and duty == _aimed(battle, ship, duty)):
            command = SetDuty(ship=ship.id, crew=duty.member, order=duty.order, at=duty.at)
            detail = _detail(battle, ship, duty, orders)
            found.append(offer(_label(ship, duty), command, detail=detail, ticked=duty == now))
    return tuple(found)


def _label(ship: ChaseShip, duty: Duty) -> str:
    at = ship.crew_name(ship.crew_for(duty.at)) if duty.order == "lead" and duty.at else duty.at
    return f"Work on “{at}”" if duty.order == "work_clock" else f"{duty.order.title()} {at}".strip()


def _detail(battle: Chase, ship: ChaseShip, duty: Duty, orders: duties.Duties) -> str:
    if duty.order == "work_clock":
        return "Leave the station. A success fills a box, and 3 VP fill two"
    skill = duties.skill_for(ship, duty)
    if duty.order == "lead":
        gain = float(mean(goal_odds(duties.rating_for(ship, duty))))
        return f"About +{gain:.1f} to their {duty.at} goal" if duty.at else "Nobody needs help"
    odds = goal_odds(*duties.goals_behind(ship, orders, skill))
    vp, numbers, cover = float(mean(odds)), battle.options.numbers, duties.next_screen(ship)
    match duty.order:
        case "assist":
            return f"Help the pilot: a total of about {mean_total(ship, orders):.1f}"
        case "redline":
            gain = sum(boost(made).value * float(p) for made, p in odds.items())
            risk = f"{float(odds[0]):.0%} to lose 1 drive"
            risk += " and 1 vitality" * duties.blown_vitality(ship)
            return f"About +{gain:.1f} to the total. {risk}"
        case "patch":
            return f"Mend about {vp:.1f} vitality when hurt. Spares for {duties.spares(ship)}"
        case "plot":
            idle = "" if in_range(battle, ship) else ", once a weapon is in range"
            return f"About +{vp:.1f} to the gunner's goal{idle}"
        case "screen" if cover:
            left = sum(one in duties.SCREEN_COSTS for one in ship.screen)
            cost = duties.SCREEN_COSTS[cover] + vp
            return f"{cover.title()}: about {cost:.1f} off their total. {left} left"
        case "cripple":
            return (
                f"Goal {signed(numbers.cripple_aim)}. A wound takes 1 off their drive instead, "
                f"{numbers.most_crippled} at most"
            )
    return "Shoot to disable them"


def _note(ship: ChaseShip, member: int) -> str:
    """What last came of a character's order and, once a turn's are shown, that those stand."""
    for duty in ship.helm.duties or ship.last.duties:
        if duty.member == member:
            result = "" if duty.vp is None else f"{duty.vp} VP" if duty.vp else "failed"
            if ship.helm.duties:
                doing = ", ".join(filter(None, (_label(ship, duty), result)))
                return f"This turn: {doing}. A change counts from the next"
            return result and f"Last {duty.order}: {result}"
    return ""
