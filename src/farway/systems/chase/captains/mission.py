"""What a captain of any level wants: when to go, where to be and whom to hit (G15, G16)."""

from typing import Final

from msgspec.structs import astuple

from farway.captains.captain import Intent
from farway.captains.story import stake_in
from farway.engine import Decision
from farway.systems.chase.captains.ideas import expected, weigh
from farway.systems.chase.captains.reckoning import Reckoning
from farway.systems.chase.rules.commands import Surrender
from farway.systems.chase.rules.ending import boards
from farway.systems.chase.rules.gunnery import band_between, bears
from farway.systems.chase.rules.reach import (
    best_band,
    best_damage,
    can_beat,
    can_hurt,
    damage_by_band,
    stands_off,
)
from farway.systems.chase.rules.spending import allowance, evasion_asked
from farway.systems.chase.rules.wants import means_to_fight
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, Split

_HOPELESS: Final = 0.0005


def first_duty(battle: Chase, decision: Decision, *, careful: bool) -> Intent | None:
    """Give the order that a captain's wants dictate, if any. One that is `careful` also evades."""
    ship = battle.ships[decision.piece]
    if not battle.enemies(ship):
        return None
    # An escort gives no orders, so it leaves when it would fire.
    opens_turn = decision.topic == ("fire" if ship.role == "escort" else "order")
    if opens_turn and (why := why_leave(battle, ship) or _why_despair(battle, ship)):
        return Intent(0, why, Surrender(ship=ship.id))
    if decision.topic not in ("order", "split") or not (station := _station(battle, ship)):
        return None
    on_range, why = station
    if decision.topic == "order":
        return Intent([choice.act for choice in decision.choices].index("maneuver"), why)
    allowed = allowance(battle, ship)
    least, most = allowed.span()
    hazard = evasion_asked(battle) * careful
    dodge = hazard if hazard <= allowed.most_evasion() else 0
    on_range = min(max(on_range, least, dodge - allowed.total), most, allowed.total - dodge)
    homeward = battle.sides[ship.side].goal.kind == "escape"
    safety = allowed.most_safety(on_range, dodge) * homeward
    weaves = careful and not is_restless(battle, ship)
    spare = min(allowed.most_evasion(), allowed.total - abs(on_range) - safety)
    split = Split(on_range, safety, max(0, spare) if weaves else dodge)
    # The GM may have changed its wants since it gave some other order.
    return None if allowed.fault(split) else Intent(astuple(split), why, routine=True)


def is_restless(battle: Chase, ship: ChaseShip) -> bool:
    """Say whether a ship's side must act, and has seen nothing happen for too long (G16)."""
    return bool(battle.restless >> ship.side & 1) and battle.sides[ship.side].goal.attacks


def _has_had_enough(ship: ChaseShip) -> bool:
    return ship.nerve == "timid" and 2 * ship.vitality <= ship.hull


def why_leave(battle: Chase, ship: ChaseShip) -> str:
    """Say why a captain gives in, whatever the range, or nothing if it does not."""
    if ship.nerve == "fanatic":
        return ""
    if _has_had_enough(ship) and ship.role != "quarry":
        return "We are hurt, and that is enough."
    if ship.role == "hunter" and not _has_a_way_to_win(battle, ship):
        dry = ship.weapons and all(gun.ammo == 0 for gun in ship.weapons)
        return "Our guns are empty." if dry else "Nothing that we have can stop them."
    return ""


def _why_despair(battle: Chase, ship: ChaseShip) -> str:
    if ship.role == "quarry" and _has_had_enough(ship) and _cannot_run(battle, ship):
        return "We are hurt, and still under their guns."
    sound = ship.vitality * 4 > ship.hull
    if sound or ship.nerve == "fanatic" or not battle.ships[battle.quarry].in_play:
        return ""
    chance = weigh(battle, ship)[0].chance if ship.racing else Reckoning(battle).now()
    return "It is hopeless, and the hull will not last." * (chance < _HOPELESS)


def _cannot_run(battle: Chase, quarry: ChaseShip) -> bool:
    """Say whether the quarry is under the guns of a ship as fast, with Safety over a turn away."""
    if quarry.safety and quarry.safety - quarry.progress <= quarry.speed:
        return False
    return any(
        hunter.speed >= quarry.speed and bears(gun, band_between(battle, hunter, quarry))
        for hunter in battle.hunters()
        for gun in hunter.weapons
    )


def _friends(battle: Chase, ship: ChaseShip) -> list[ChaseShip]:
    return [other for other in battle.fighting() if not battle.hostile(ship.side, other.side)]


def _has_a_way_to_win(battle: Chase, hunter: ChaseShip) -> bool:
    """Say whether a hunter, or any friend that it knows of, could still meet a goal."""
    friends = _friends(battle, hunter)
    goals = [battle.sides[friend.side].goal for friend in friends]
    if any(goal.kind in ("board", "escape") for goal in goals) or battle.reserves:
        return True
    if any(stake_in(battle, clock, hunter.side) > 0.25 for clock in battle.clocks if clock.left):
        return True
    # The chase is won with the quarry, whichever ships the goal names.
    names = [name for goal in goals for name in goal.targets]
    named = [enemy for enemy in battle.enemies(hunter) if enemy.name in names]
    return can_beat(battle, friends, battle.ships[battle.quarry]) or (
        bool(named) and all(can_beat(battle, friends, enemy) for enemy in named)
    )


def _ward(battle: Chase, ship: ChaseShip) -> ChaseShip | None:
    if not ship.guards:
        return None
    friends = [friend for friend in _friends(battle, ship) if friend is not ship]
    return next((friend for friend in friends if friend.name == ship.guards), None)


def _leader(battle: Chase, ship: ChaseShip) -> ChaseShip | None:
    """Find the hunter that sets a guard's pace. Those that guard each other have none."""
    line = [ship]
    while ward := _ward(battle, line[-1]):
        if ward in line:
            return None
        line.append(ward)
    return line[-1] if line[1:] else None


def _station(battle: Chase, ship: ChaseShip) -> tuple[int, str] | None:
    """Give the points of range that would put a ship where it wants to be, and why there."""
    if ship.role == "hunter" and (leader := _leader(battle, ship)):
        on_range = leader.range + expected(battle, leader).range - ship.range
        return on_range, f"Keep station on {ship.guards}."
    if not (target := _to_engage(battle, ship)):
        return None
    hunter, other = (ship, battle.ships[battle.quarry]) if ship.role == "hunter" else (target,) * 2
    band = best_band(battle, ship, target)
    drifts_to = hunter.range + expected(battle, other).range
    # A boarder takes any ship that lets it come near.
    wanted = band.high if hunter is not ship and boards(battle, hunter) else band.middle
    why = f"Bring {target.name} to {band.name} range, and fight."
    return wanted - drifts_to, "Enough of this. " * is_restless(battle, ship) + why


def _to_engage(battle: Chase, ship: ChaseShip) -> ChaseShip | None:
    """Find the enemy for which a ship leaves its usual course, to bring its guns to bear."""
    if battle.sides[ship.side].goal.kind not in ("defeat", "destroy") or _has_had_enough(ship):
        return None
    if ship.role == "quarry":
        keen = means_to_fight(battle) or is_restless(battle, ship)
    else:
        keen = stands_off(battle, ship) or is_restless(battle, ship)
    if not keen:
        return None
    enemies = sorted(battle.enemies(ship), key=lambda enemy: (not enemy.racing, enemy.range))
    if ship.role == "quarry" and ship.nerve != "fanatic":
        friends, named = _friends(battle, ship), battle.sides[ship.side].goal.targets
        beatable = [enemy for enemy in enemies if can_beat(battle, friends, enemy)]
        enemies = [enemy for enemy in beatable if enemy.name in named or not named]
    elif ship.role == "hunter":  # With nothing left to fire, no range is better than another.
        enemies = [enemy for enemy in enemies if best_damage(battle, ship, enemy)]
    return next(iter(_wanted(battle, ship, enemies)), None)


def _wanted(battle: Chase, ship: ChaseShip, enemies: list[ChaseShip]) -> list[ChaseShip]:
    """Narrow some enemies down to those that a captain most wants to hit."""
    if len(enemies) < 2:
        return enemies
    soft = [enemy for enemy in enemies if can_hurt(battle, ship, enemy)]
    if named := [enemy for name in ship.targets for enemy in soft if enemy.name == name]:
        return named[:1]
    if soft and (ward := _ward(battle, ship)):
        return [max(soft, key=lambda enemy: _danger(battle, enemy, ward))]
    goals = [side.goal for n, side in enumerate(battle.sides) if not battle.hostile(n, ship.side)]
    prizes = [enemy for enemy in soft if any(enemy.name in goal.targets for goal in goals)]
    return prizes or soft or enemies


def _danger(battle: Chase, enemy: ChaseShip, ward: ChaseShip) -> tuple[bool, float, int]:
    """A boarder that is about to catch the ward comes first, and then the heaviest fire."""
    short = battle.options.numbers.short_reach
    grappling = ward.role == "quarry" and boards(battle, enemy) and enemy.range <= short
    damage = damage_by_band(battle, enemy, ward).get(band_between(battle, enemy, ward), 0)
    return grappling, damage, -enemy.range


def wanted_shots(battle: Chase, decision: Decision) -> list[int]:
    """Give the index of each shot on offer that is at a ship which the captain wants to hit."""
    shots = {n: battle.ships[c.target] for n, c in enumerate(decision.choices) if c.act != "hold"}
    enemies = {enemy.id: enemy for enemy in shots.values()}
    wanted = _wanted(battle, battle.ships[decision.piece], list(enemies.values()))
    return [index for index, enemy in shots.items() if enemy in wanted]
