"""A rookie's habits in either Fate system, for everything but movement."""

from collections.abc import Callable
from typing import Final

from farway.captains.captain import Intent
from farway.engine import Decision
from farway.systems.fate.captains.mission import first_duty, is_an_escort, off_target
from farway.systems.fate.captains.prices import Outlook, Prices
from farway.systems.fate.captains.threats import Threats
from farway.systems.fate.captains.worth import boards, box_worth, chance_of, importance, races
from farway.systems.fate.rules.advantage import has_made_an_advantage
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.rules.invokes import BONUS, affordable
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.lull import can_hurt
from farway.systems.fate.rules.mending import Mending
from farway.systems.fate.rules.orders import EffectOrder, is_dodging
from farway.systems.fate.rules.ordnance import arrival
from farway.systems.fate.rules.turns import PASSES, taken_by
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import ENGINEERING, NOTICE, Character, Weapon
from farway.systems.fate.state.ship import FateShip

_ENOUGH_INVOKES: Final = 2
_PLAIN: Final = 1.0
"""It notices a gain or a cost on a track that is worth about so much."""
_HEAVY_HIT: Final = 4
_LONG_SHOT: Final = 0.3
_LIKES: Final = {
    ("board", "holder"): 8, ("attack", "giver"): 1.5, ("attack", "side"): 1,
    ("defend", "holder"): 1, ("armor", "holder"): 1, ("fly", "holder"): 0.5,
    ("roll", "holder"): 0.5, ("weapon", "holder"): 1.2,
}  # fmt: skip
"""It likes an order so much, by what its first effect moves and whom that helps."""
_FIRST: Final = {
    "style": "A harder hit is better than a boost.",
    "absorb": "The lightest way to take it.",
    "surrender": "We have had enough.",
    "called_shot": "Stop them.",
    "compel": "A fate point is a fate point.",
}


def rookie_habit(battle: FateBattle, decision: Decision) -> Intent:
    if decision.topic == "action":
        return _action(battle, decision)
    if decision.topic == "invoke":
        return _invoke(battle, decision)
    if decision.topic == "defense":
        ordnance = battle.ordnance[decision.piece]
        totals = [arrival(battle, ordnance, way).rollers[1].total for way in decision.choices]
        return Intent(totals.index(max(totals)), "The best defense at hand.")
    if decision.topic == "advantage":
        ship, fits = battle.ships[decision.piece], [name.fits for name in decision.choices]
        wanted = "attack" if ship.weapons and not races(battle, ship.side) else "defend"
        return Intent(fits.index(wanted) if wanted in fits else 0, "It fits.", routine=True)
    if decision.topic == "surrender" and battle.ships[decision.piece].nerve == "fanatic":
        return Intent(1, "Never.")
    if decision.topic == "mercy":
        target = battle.ships.get(decision.choices[0].target)
        if battle.is_prize(target, decision.side) if target else boards(battle, decision.side):
            return Intent(0, "We want it whole.")
        return Intent(len(decision.choices) - 1, "Finish it.")
    return Intent(0, _FIRST.get(decision.topic, "It fits."), routine=decision.nameable)


def _invoke(battle: FateBattle, decision: Decision) -> Intent:
    """Free invokes go on any attack that they change; fate points on the ones that matter."""
    contest = battle.contest
    accept = Intent(0, "Good enough.", routine=True)
    if contest is None or not (
        contest.stakes or contest.choice.act in ("break_free", "hazard", "board")
    ):
        return accept
    place = [roller.ship for roller in contest.rollers].index(decision.piece)
    totals = contest.totals()
    before = contest.shifts(totals)
    bonuses = [choice for choice in decision.choices if choice.act == "bonus"]
    roller = contest.rollers[place]
    usable = affordable(battle, roller, bonuses)[: max(_ENOUGH_INVOKES - roller.invokes, 0)]
    totals[place] += BONUS * len(usable)
    after = contest.shifts(totals)
    turned = before <= 0 < after if place == 0 else after < 0 <= before
    helps = after > 0 if place == 0 else before > 0 and after < before
    harm = blow(before, contest.stakes).harm if contest.stakes else 0
    worth_a_point = turned and (place == 0 or harm != 1)
    if usable and (worth_a_point or (helps and (usable[0].free or harm >= _HEAVY_HIT))):
        reason = "It turns the roll round." if turned else "An invoke helps."
        return Intent(decision.choices.index(usable[0]), reason)
    return accept


def left_to_crewmates(
    battle: FateBattle, ship: FateShip, crew: int
) -> Callable[[ActionChoice], bool]:
    """A test of whether a choice is the job of a crewmate who has yet to choose."""
    waiting = {turn.crew for turn in battle.turns if turn.choice is None} - {crew}
    posts = {ship.crew[mate].station for mate in waiting} - {"", ship.crew[crew].station}
    guns = [gun for gun in range(len(ship.weapons)) if waiting and ship.gunner(gun) in waiting]

    def is_theirs(choice: ActionChoice) -> bool:
        if choice.weapon != NO_WEAPON:
            return choice.weapon in guns
        return bool(posts) and action_of(battle, choice.act).station in posts

    return is_theirs


def is_time_for_an_idea(threats: Threats, crew: int, choice: ActionChoice) -> bool:
    """A captain makes one advantage at most: once hit, under fire, and with a good skill."""
    ship = threats.ship
    skilled = ship.crew[crew].rating(choice.skill) > threats.battle.numbers.difficulty
    return skilled and any(ship.stress) and not has_made_an_advantage(ship) and threats.attacks > 0


def _action(battle: FateBattle, decision: Decision) -> Intent:
    ship, crew = battle.ships[decision.piece], decision.crew or 0
    best, intent = 0.0, Intent(0, "Nothing worth doing.", routine=True)
    theirs, prices = (
        left_to_crewmates(battle, ship, crew),
        Prices(battle, Outlook(Threats(battle, ship))),
    )
    if duty := first_duty(battle, decision, prices.threats):
        return duty
    astray = off_target(battle, ship, decision.choices)
    for index, choice in enumerate(decision.choices):
        if choice.act in PASSES or index in astray or theirs(choice):
            continue
        action = action_of(battle, choice.act)
        if isinstance(action, EffectOrder):
            worth, reason = _order_appeal(prices, action, crew, choice)
        else:
            worth, reason = _appeal(prices, action, crew, choice)
        if worth > best and taken_by(battle, choice) is None and prices.cost(choice) < 3 * _PLAIN:
            best, speaker = worth, ship.crew_name(crew)
            intent = Intent(index, reason, deferred=len(ship.crew) > 1, speaker=speaker)
    return intent


def _appeal(prices: Prices, action: Action, crew: int, choice: ActionChoice) -> tuple[float, str]:
    battle, ship = prices.battle, prices.ship
    act, character = choice.act, ship.crew[crew]
    if act == "break_free" and (not ship.boarders or races(battle, ship.side)):
        return 100, "Nothing else matters while we are held."
    if act == "cross" and battle.is_prize(battle.ships[choice.target], ship.side):
        return 95, "We came to board them."
    if choice.weapon != NO_WEAPON:
        weapon = ship.weapons[choice.weapon]
        if crew != ship.gunner(choice.weapon) and character.rating(weapon.skill) <= 0:
            return 0, ""
        if act == "shoot_down":
            return 40, "Stop it before it arrives."
        worth, reason = _shot(battle, ship, weapon, choice)
        if worth and prices.threats.enemies[1:]:  # Among targets, it goes by the odds.
            worth += 3 * _chance(prices, action, crew, choice)
        return worth, reason
    if act == "work_clock":
        clock = battle.clock(choice.aspect)
        came_for_it = 55 * bool(clock and clock.at)
        return (25 + came_for_it) * (
            box_worth(battle, ship, crew, choice.aspect) > 0
        ), "That is the job."
    if act == "evade":
        return 30, "Make them work for a hit."
    if act == "repair" and crew == ship.best(ENGINEERING):
        return 20, "Patch the damage while we can."
    if act == "advantage":
        timely = act not in prices.acts and is_time_for_an_idea(prices.threats, crew, choice)
        return timely * (2 + character.rating(choice.skill) / 10), "Here is an idea."
    if not prices.threats.enemies:
        keeps_watch = act == "scan" and crew == ship.best(NOTICE)
        return (15, "They are out there somewhere.") if keeps_watch else (0, "")
    return _by_the_book(6, action, character) if isinstance(action, Mending) else (0, "")


def _order_appeal(
    prices: Prices, order: EffectOrder, crew: int, choice: ActionChoice
) -> tuple[float, str]:
    ship, point, rolled = prices.ship, order.order.point, order.order.rolled
    if point is None:  # It sees to a track once that is plainly needed, and then before it fires.
        need = prices.of(order, choice).fixed
        urgent = 50 * (need > 2 * _PLAIN and not choice.target)
        return _by_the_book(3 + urgent, order, ship.crew[crew]) if need > _PLAIN else (0, "")
    racing = races(prices.battle, ship.side) and not is_an_escort(prices.battle, ship)
    dodges = is_dodging(point)
    if not prices.threats.enemies:
        return 0, ""
    if dodges and racing and len(ship.crew) == 1:
        return 61 - rolled, "Our job is to get there."
    if ship.silent and (choice.target or dodges):
        return 0, ""
    if dodges and not rolled:
        return 10, "No shot to take, so keep our heads down."
    liking = _LIKES.get((point.moves, point.helps))
    if liking is None or (choice.target and point.helps == "holder"):
        return 0, ""  # It does not think of hindering the enemy.
    if point.helps == "giver" and not prices.threats.can_reply():
        return 0, ""
    if choice.target and _chance(prices, order, crew, choice) < _LONG_SHOT:
        return 0, ""
    if point.moves in ("board", "weapon") and not prices.of(order, choice).ends:
        return 0, ""
    suits = choice.mate == (ship.pilot() if racing else ship.gunner())
    hunted = any(shot.target == ship.id for shot in prices.battle.ordnance.values())
    suits = suits or (racing and point.moves == "fly") or (dodges and (racing or hunted))
    return _by_the_book(liking + suits, order, ship.crew[crew])


def _chance(prices: Prices, action: Action, crew: int, choice: ActionChoice) -> float:
    """The odds on a button, which even a beginner reads."""
    roll = action.roll_ahead(prices.battle, prices.ship, crew, choice)
    return chance_of(roll, 0) if roll else 1.0


def _by_the_book(liking: float, action: Action, character: Character) -> tuple[float, str]:
    rating = character.rating(character.skill_for(action.skill or ""))
    at_station = character.station and character.station == action.station
    return (liking + rating + 2 * bool(at_station)) * (rating > 0), "By the book."


def _shot(
    battle: FateBattle, ship: FateShip, weapon: Weapon, choice: ActionChoice
) -> tuple[float, str]:
    target = battle.ships[choice.target]
    boarding = battle.is_prize(target, ship.side)
    if (
        boarding
        and (target.boarders or target.adrift or target.grapple)
        and weapon.kind != "tractor"
    ):
        return 0, ""
    if weapon.kind == "tractor":
        return (90, "We came to board them.") if boarding else (0, "")
    if choice.act == "called_shot":
        return 0, ""
    if choice.act == "launch" and boarding and any(aspect.system for aspect in target.aspects):
        return 0, ""  # Ordnance cannot spare a prize.
    damage = sum(target.stress) / (len(target.stress) + 1)
    thrift = 0.5 * (weapon.ammo is None)
    matters = 2 * max(importance(battle, target) - 1, target.vip)
    futile = 20 * (not can_hurt(battle, ship, target))
    return (
        50 + weapon.rating + thrift + matters + damage - futile,
        "Our heaviest weapon that bears.",
    )
