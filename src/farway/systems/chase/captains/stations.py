"""What a captain has a named crew do (C14): a veteran by rules of thumb, an ace by pricing them."""

from functools import lru_cache
from itertools import product
from math import sqrt
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.story import stake_in
from farway.engine import total
from farway.systems.chase.captains.averages import bearing
from farway.systems.chase.captains.reckoning import Reckoning
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.crew import SetDuty, choices_for
from farway.systems.chase.rules.goal import goal_odds, mean
from farway.systems.chase.rules.gunnery import goal_at, in_range
from farway.systems.chase.rules.harm import SIDES, harm_chance, volley
from farway.systems.chase.rules.reach import best_damage
from farway.systems.chase.rules.turn import Engines, engines, totals_for
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ENGINEERING, NOTICE, SHOOT, ChaseShip, Duty

_SPRINT: Final = 4
"""The last turns, in which a blown drive has little time to tell."""
_LAST_GASP: Final = 1.5
"""With so few turns left, speed comes before the hull."""
_TOUGH: Final = 0.6
"""Guns that will not take this share of an enemy's vitality in time do better to slow it."""
_WHY: Final = {
    "assist": "the drive must last",
    "redline": "speed now is worth the risk",
    "patch": "the hull needs it more than the drive",
    "plot": "the guns can use it",
    "screen": "every point of range counts now",
    "fire": "go for the hull",
    "cripple": "slow them down",
    "lead": "that roll needs it most",
    "work_clock": "every box brings it nearer",
}


def with_crew(helm: Intent, ship: ChaseShip, wanted: duties.Duties) -> Intent:
    """The helm's order once the crew have theirs. Until then, the next change to those."""
    now = duties.standing_orders(ship, ship.standing)
    for duty in duties.standing_orders(ship, wanted):
        if duty not in now:
            led = duty.order == "lead" and duty.at
            whom = f" {ship.crew_name(ship.crew_for(duty.at))}" if led else ""
            deed = f"work on “{duty.at}”" if duty.order == "work_clock" else duty.order
            why = f"Have {ship.crew_name(duty.member)} {deed}{whom}: {_WHY[duty.order]}."
            command = SetDuty(ship=ship.id, crew=duty.member, order=duty.order, at=duty.at)
            return Intent(helm.answer, why, command, answer_stands=True)
    return helm


def with_clock_work(battle: Chase, ship: ChaseShip, wanted: duties.Duties) -> duties.Duties:
    """With whoever is best at it put to the clock that matters most, if one is worth working."""
    clocks = battle.clocks_to_work(ship.id)
    clock = max(clocks, key=lambda one: stake_in(battle, one, ship.side), default=None)
    if not clock or not (posts := duties.posts(ship)) or stake_in(battle, clock, ship.side) <= 0:
        return wanted
    busy = [one.member for one in ship.standing if one.order == "work_clock"]
    member = max(busy or posts, key=lambda one: ship.crew[one].skills.get(clock.skill, 0))
    others = [duty for duty in wanted if duty.member != member]
    return (*others, Duty(member, "work_clock", clock.name))


class _Race(Struct, frozen=True):
    """How a ship stands against the enemy that matters most."""

    enemy: ChaseShip
    range: int
    """As this turn is likely to leave it."""
    turns: float
    """Until Contact, or until the chase ends otherwise."""
    tight: bool
    """Speed may yet decide it."""


def _race(battle: Chase, ship: ChaseShip) -> _Race | None:
    reckoning = Reckoning(battle, ship)
    left = reckoning.turns_to_run()
    threats = [one for one in reckoning.threats if ship is reckoning.quarry or one.ship is ship]
    if not threats or not battle.enemies(ship):
        return None
    threat = min(threats, key=lambda one: one.ship.range + one.drift * left / 2)
    slack, luck = threat.ship.range + threat.drift * left, 1.5 * sqrt(threat.variance * left)
    if threat.boards and threat.drift < 0:
        left = min(left, threat.ship.range / -threat.drift)
    distance = max(0, round(threat.ship.range + threat.drift))
    if ship is threat.ship:
        return _Race(reckoning.quarry, distance, left, threat.boards and slack > -luck)
    return _Race(threat.ship, distance, left, not ship.safety or (threat.boards and slack < luck))


def by_thumb(battle: Chase, ship: ChaseShip) -> duties.Duties:
    posts, race = duties.posts(ship), _race(battle, ship)
    if race is None:
        return ()
    enemy, urgent = race.enemy, race.tight and race.turns <= _LAST_GASP
    guns = bearing(ship.weapons, band_at(race.range, battle.options.numbers))
    in_danger = 2 * best_damage(battle, enemy, ship) * race.turns >= ship.vitality
    # Guns that may wreck the enemy in time are wasted on its drive.
    too_tough = best_damage(battle, ship, enemy) * race.turns < _TOUGH * enemy.vitality
    orders: dict[str, Duty] = {}
    if in_danger and duties.mendable(ship) and not urgent:
        orders[ENGINEERING] = Duty(0, "patch")
    elif race.tight and race.turns <= _SPRINT and ship.vitality > 2:
        orders[ENGINEERING] = Duty(0, "redline")
    if race.tight and race.turns > _SPRINT and too_tough and duties.can_be_crippled(battle, enemy):
        orders[SHOOT] = Duty(0, "cripple")
    if race.tight and (race.turns <= _SPRINT or not guns):
        orders[NOTICE] = Duty(0, "screen", enemy.name)
    wanted = [replace(orders[post], member=one) for one, post in posts.items() if post in orders]
    if guns and ENGINEERING not in orders:
        skill = NOTICE if NOTICE in posts.values() else SHOOT
        wanted += [Duty(one, "lead", skill) for one, post in posts.items() if not post][:1]
    return tuple(duty for duty in wanted if duty in choices_for(battle, ship, duty.member))


class _Prices(Struct, frozen=True):
    """What one point of each is worth in the chance to win, always as a gain."""

    total: float
    drive: float
    vitality: float
    their_drive: float
    their_vitality: float


def _prices(battle: Chase, ship: ChaseShip, enemy: ChaseShip) -> _Prices:
    hunter = ship if ship.role == "hunter" else enemy

    def slope(piece: ChaseShip, field: str, step: int) -> float:
        """How much the chance changes for each point, between a step down and a step up."""
        chances = []
        for by in (-step, step):
            changed = battle.with_ship(
                replace(piece, **{field: max(0, getattr(piece, field) + by)})
            )
            chances.append(Reckoning(changed, changed.ships[ship.id]).now())
        return (chances[1] - chances[0]) / (2 * step) * (1 if ship.role == "quarry" else -1)

    gap = slope(hunter, "range", 3) * (1 if ship.role == "quarry" else -1)
    home = slope(ship, "progress", 5) if ship.safety and ship.role == "quarry" else 0.0
    found = (
        gap + home,
        slope(ship, "drive", 1),
        slope(ship, "vitality", 1),
        -slope(enemy, "drive", 1),
        -slope(enemy, "vitality", 2),
    )
    return _Prices(*(max(0.0, price) for price in found))


def by_price(battle: Chase, ship: ChaseShip) -> duties.Duties:
    """The orders whose mean effects are together worth most."""
    posts, race = duties.posts(ship), _race(battle, ship)
    if race is None:
        return ()
    prices, thumb = _prices(battle, ship, race.enemy), by_thumb(battle, ship)
    each = [
        [
            duty
            for duty in choices_for(battle, ship, member)
            if (duty.order == "lead") != bool(post)
            and duty.order != "work_clock"
            and (duty.order != "screen" or duty.at == race.enemy.name)
        ]
        for member, post in posts.items()
        if post or member == min(one for one, theirs in posts.items() if not theirs)
    ]
    each = [orders for orders in each if orders]
    return max([thumb, *product(*each)], key=lambda one: _worth(battle, ship, one, race, prices))


def _worth(
    battle: Chase, ship: ChaseShip, given: duties.Duties, race: _Race, prices: _Prices
) -> float:
    orders = duties.settled(ship, given, firing=in_range(battle, ship))
    numbers, enemy = battle.options.numbers, race.enemy
    worth = prices.total * _mean_total(engines(ship, orders))
    engineer = goal_odds(*duties.goals_behind(ship, orders, ENGINEERING))
    if duties.ordered(orders, "redline"):
        worth -= float(engineer[0]) * (prices.drive + prices.vitality * duties.blown_vitality(ship))
    if duties.ordered(orders, "patch"):
        room = duties.mendable(ship)
        worth += prices.vitality * sum(min(vp, room) * float(p) for vp, p in engineer.items())
    if duties.ordered(orders, "screen") and (cover := duties.next_screen(ship)):
        vp = float(mean(goal_odds(*duties.goals_behind(ship, orders, NOTICE))))
        # With turns to spare, a screen would be worth nearly as much later.
        share = 1.0 if race.turns <= len(ship.screen) + 1 else 0.1
        worth += prices.total * (duties.SCREEN_COSTS[cover] + vp) * share

    band, sides = band_at(race.range, numbers), SIDES[battle.options.effect_dice]
    skill, *helps = duties.goals_behind(ship, orders, SHOOT)
    cripples = duties.ordered(orders, "cripple") and duties.can_be_crippled(battle, enemy)
    guns, aim = bearing(ship.weapons, band), total(goal_at(skill, band, 0, numbers.evasion_step))
    for help_, p in (goal_odds(*helps) if helps else {0: 1}).items():
        if cripples:
            goal = aim + help_ + numbers.cripple_aim
            wounds = sum(harm_chance(goal, gun.damage, enemy.armor, sides) for gun in guns)
            worth += float(p) * wounds * prices.their_drive
        else:
            worth += (
                float(p) * volley(aim + help_, guns, enemy.armor, sides)[0] * prices.their_vitality
            )
    return worth


@lru_cache(maxsize=4096)
def _mean_total(power: Engines) -> float:
    return float(mean(totals_for(*power)))
