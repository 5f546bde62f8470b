"""The chances that a chase shows before its dice fall."""

from collections import Counter
from math import ceil, prod

from farway.presentation.screen import Chance, Tone
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.goal import FACES, goal_odds, score
from farway.systems.chase.rules.gunnery import in_range
from farway.systems.chase.rules.harm import effect_odds
from farway.systems.chase.rules.orders import Allowance
from farway.systems.chase.rules.spotting import sweep_result
from farway.systems.chase.rules.turn import total_odds
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import NOTICE, ChaseShip


def _share(counted: Counter[str], *labels: tuple[str, Tone]) -> tuple[Chance, ...]:
    return tuple(
        Chance(label, counted[label] / counted.total(), tone)
        for label, tone in labels
        if counted[label]
    )


def goal_chances(goal: int, bad: str = "Fail", good: str = "Succeed") -> tuple[Chance, ...]:
    scores = [score(goal, die) for die in FACES]
    counted = Counter("Critical" if s.critical else good if s.vp else bad for s in scores)
    return _share(counted, (bad, "bad"), (good, "good"), ("Critical", "great"))


def sweep_chances(goal: int, hider: ChaseShip) -> tuple[Chance, ...]:
    words = {"missed": "Unseen", "buoy": "Finds the buoy", "seen": "Spotted"}
    counted = Counter(words[sweep_result(score(goal, die), hider)] for die in FACES)
    return _share(counted, ("Unseen", "bad"), ("Finds the buoy", "even"), ("Spotted", "good"))


def effect_chances(dice: int, sides: int) -> tuple[Chance, ...]:
    """The points that effect dice may score, in four groups at most."""
    each = effect_odds(dice, sides)
    width = ceil(len(each) / 4)
    groups = [(low, min(low + width - 1, dice)) for low in range(0, dice + 1, width)]
    return tuple(
        Chance(f"for {low} to {high}" if low < high else f"for {low}", sum(each[low : high + 1]))
        for low, high in groups
    )


def race_chances(battle: Chase, ship: ChaseShip) -> tuple[Chance, ...]:
    """How a ship's total will compare with the best of its enemies'."""
    rivals = [
        _behind_the_screen(battle, ship, other)
        for other in battle.racers()
        if battle.hostile(ship.side, other.side)
    ]
    if not rivals:
        return ()

    def all_within(most: int) -> float:
        return prod(sum(p for total, p in rival if total <= most) for rival in rivals)

    own = _totals(ship, ship.standing)
    ahead = sum(p * all_within(total - 1) for total, p in own)
    level = sum(p * all_within(total) for total, p in own) - ahead
    chances = (
        Chance("Outpaced", 1 - ahead - level, "bad"),
        Chance("Level", level, "even"),
        Chance("Faster", ahead, "good"),
    )
    return tuple(chance for chance in chances if chance.p > 1e-12)


def _behind_the_screen(battle: Chase, ship: ChaseShip, other: ChaseShip) -> list[tuple[int, float]]:
    """An enemy's totals under its usual orders, less any screen that this ship will put out."""
    orders = duties.settled(ship, ship.standing, firing=in_range(battle, ship))
    cover = duties.next_screen(ship)
    screen = duties.ordered(orders, "screen")
    if not screen or not cover or duties.screened(battle, ship, screen) is not other:
        return _totals(other)
    vps = goal_odds(*duties.goals_behind(ship, orders, NOTICE))
    return [
        (max(0, total - duties.SCREEN_COSTS[cover] - vp), p * float(q))
        for total, p in _totals(other)
        for vp, q in vps.items()
    ]


def mean_total(ship: ChaseShip, given: duties.Duties = ()) -> float:
    return sum(total * p for total, p in _totals(ship, given))


def turns_to_safety(ship: ChaseShip) -> int | None:
    """About how many more turns a ship needs under Safety orders."""
    pace = sum(Allowance("safety", total).most_safety() * p for total, p in _totals(ship))
    return ceil(max(0, ship.safety - ship.progress) / pace) if ship.safety else None


def _totals(ship: ChaseShip, given: duties.Duties = ()) -> list[tuple[int, float]]:
    return [(total, float(p)) for total, p in total_odds(ship, given).items()]
