"""A chase's questions, with their buttons."""

from collections.abc import Callable
from typing import Final

from farway.engine import NOBODY, Choice, Decision, Roll, total
from farway.presentation.screen import Option, Prompt
from farway.systems.chase.presentation import words
from farway.systems.chase.presentation.odds import goal_chances, race_chances
from farway.systems.chase.presentation.rolls import pending
from farway.systems.chase.presentation.splits import outlook
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.gunnery import (
    FireChoice,
    at_the_drive,
    band_between,
    has_a_gunner,
    shot_goal,
)
from farway.systems.chase.rules.harm import COUNTS_UP_TO, SIDES, harm_chance
from farway.systems.chase.rules.orders import EVADES
from farway.systems.chase.rules.spending import SplitChoice, allowance
from farway.systems.chase.rules.spotting import searched_from, seeker_and_hider
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip

_PLANS: Final = {
    "all_out": "All out",
    "homeward": "Make for Safety",
    "as_before": "As before",
    "dodge": "Dodge the hazard",
    "weave": "Weave",
    "evade": "All on evasion",
}


def for_roll(battle: Chase, roll: Roll) -> Prompt:
    ship, counts_up_to = battle.ships[roll.piece], 0
    # An empty seat's roll goes to everyone aboard, who must be told whose it is.
    who = ship.name if roll.crew is None or len(ship.crew) < 2 else ship.crew_name(roll.crew)
    text = f"{who}: roll {pending(battle, roll).title}."
    if roll.purpose == "sensors":
        band = band_at(ship.range, battle.options.numbers).name
        seeker, hider = seeker_and_hider(battle, ship)
        text = f"Behind the screen: does {seeker.name} spot {hider.name} at {band} range?"
    elif roll.purpose == "shot":
        text = f"{ship.name}: fire {pending(battle, roll).title}."
    elif roll.purpose in ("damage", "armor"):
        text = f"Roll the {'damage to' if roll.purpose == 'damage' else 'armor of'} {ship.name}."
        counts_up_to = COUNTS_UP_TO[roll.dice.high]
    auto = roll.purpose not in ("sensors", "called")
    return Prompt(
        roll.id, "roll", roll.purpose, roll.side, ship.id, text,
        crew=roll.crew, auto=auto, counts_up_to=counts_up_to,
    )  # fmt: skip


def for_decision(battle: Chase, decision: Decision) -> Prompt:
    ship, topic = battle.ships[decision.piece], decision.topic
    if topic == "order":
        ahead = " and ".join(hazard.name for hazard in battle.hazards_now())
        text = f"{ahead} ahead! " * bool(ahead) + f"{ship.name}: what are your orders?"
    elif topic == "split":
        allowed = allowance(battle, ship)
        text = f"{ship.name} has {allowed.total} to spend under {allowed.order.title()}."
        if allowed.margin and allowed.has_safety and allowed.order != "safety":
            text += f" Its margin of {allowed.margin} may go to Safety."
    elif topic == "ambush":
        band = band_between(battle, ship, battle.ships[battle.quarry]).name
        text = f"{ship.name} is unseen at {band} range. Open fire? A hit starts the chase there."
    elif topic == "creep":
        band = band_at(searched_from(battle) or 0, battle.options.numbers).name
        text = f"{ship.name} is unseen at {band} range. Steal on, or run for it?"
    else:
        text = f"{ship.name}: fire {ship.weapons[decision.choices[0].weapon].name}?"
    builders: dict[str, Callable[..., Option]] = {"order": _order, "split": _split, "creep": _creep}
    build = builders.get(topic, _shot)
    options = [build(battle, ship, index, one) for index, one in enumerate(decision.choices)]
    if topic == "fire" and ship.aim(decision.choices[0].weapon) != decision.choices[0].target:
        options.sort(key=lambda one: -(one.chance or 0))  # With no last aim, the best shot leads.
    return Prompt(
        decision.id,
        "decision",
        topic,
        decision.side,
        ship.id,
        text,
        tuple(options),
        crew=decision.crew,
        bounds=decision.bounds,
    )


def _order(battle: Chase, ship: ChaseShip, index: int, choice: Choice) -> Option:
    odds = () if index else race_chances(battle, ship)
    if choice.act == "keep":
        detail = "Run on until something happens" + _runs_into(battle, ship.last.order)
        return Option(index, "Keep these orders", detail)
    if choice.act == "again":
        repeatable = ship.last.plan not in ("", "as_before", "dodge")
        how = _PLANS[ship.last.plan] if repeatable else "The same shares"
        guns = ", firing as before" if any(aim > NOBODY for aim in ship.aims) else ""
        guns = guns or ", holding fire" * (NOBODY in ship.aims and not has_a_gunner(ship))
        guns += ", redlining" if duties.ordered(ship.standing, "redline") else ""
        detail = how + guns + _runs_into(battle, ship.last.order)
        return Option(index, f"{str(ship.last.order).title()} again", detail, odds=odds)
    detail = words.purpose(choice.act, bool(ship.safety), battle.options.safety_opens_range)
    return Option(index, choice.act.title(), detail + _runs_into(battle, choice.act), odds=odds)


def _runs_into(battle: Chase, order: str | None) -> str:
    """The hazards that an order leaves no way to dodge."""
    return "" if order == EVADES else _hits(battle, 0)


def _hits(battle: Chase, evasion: int) -> str:
    hit = [one.name for one in battle.hazards_now() if not one.cleared_by(evasion)]
    return f". Hits {' and '.join(hit)}" if hit else ""


def _split(battle: Chase, ship: ChaseShip, index: int, choice: SplitChoice) -> Option:
    split = choice.split
    landings = outlook(battle, ship, split).landings
    results = [
        f"range {landings[0].range}" if landings else "",
        f"Safety +{split.safety}" if split.safety else "",
        f"evasion {split.evasion}" if split.evasion else "",
    ]
    detail = words.upper_first(", ".join(filter(None, results)))
    return Option(index, _PLANS[choice.act], detail + _hits(battle, split.evasion))


def _creep(battle: Chase, ship: ChaseShip, index: int, choice: Choice) -> Option:
    if choice.act == "hold":
        return Option(index, "Stay dark", "Slip past, or be found nearer")
    return Option(index, "Run for it", f"The chase begins at range {searched_from(battle)}")


def _shot(battle: Chase, ship: ChaseShip, index: int, choice: FireChoice) -> Option:
    if choice.act == "hold":
        return Option(index, "Stay hidden" if ship.lurking else "Hold fire")
    target, gun = battle.ships[choice.target], ship.weapons[choice.weapon]
    goal = total(shot_goal(battle, ship, target))
    harm = "at the drive" if at_the_drive(battle, ship, target) else f"damage {gun.damage}"
    return Option(
        index,
        f"Fire {gun.name}" if ship.lurking else f"Fire at {target.name}",
        f"Goal {goal}, {harm}" + (f", ammo {gun.ammo}" if gun.ammo else ""),
        target=target.id,
        odds=goal_chances(goal, "Miss", "Hit"),
        chance=harm_chance(goal, gun.damage, target.armor, SIDES[battle.options.effect_dice]),
    )
