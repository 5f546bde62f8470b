"""Ready-made splits, so that most turns need no sliders."""

from farway.systems.chase.rules.orders import Allowance
from farway.systems.chase.state.ship import ChaseShip, Split


def plans(ship: ChaseShip, allowed: Allowance, hazard: int = 0) -> dict[Split, str]:
    """Sensible splits with their names, the likeliest first. `hazard` is the evasion it asks."""
    named: dict[str, Split] = {}
    if allowed.order == "maneuver":
        named = _maneuvers(allowed, 1 if ship.role == "quarry" else -1, hazard)
    else:
        named["all_out"] = allowed.all_out()
        if allowed.order == "safety":
            named["homeward"] = Split(0, allowed.total)
        elif allowed.has_safety:
            named["homeward"] = allowed.best_for_safety()
        # Only a hunter that runs for Safety has a reason to keep points off the range.
        hangs_back = ship.role != "quarry" and allowed.order == "safety"
        home = named.get("homeward")
        if home and home.safety <= named["all_out"].safety and not hangs_back:
            named["homeward"] = named["all_out"]

    last = ship.last
    if last.order == allowed.order and last.split and not (hazard and "dodge" in named):
        if last.plan in named:
            named = {last.plan: named[last.plan], **named}
        else:
            named = {"as_before": _scaled(last.split, last.total or 1, allowed), **named}
    found: dict[Split, str] = {}
    for name, split in named.items():
        found.setdefault(split, name)
    return found


def _maneuvers(allowed: Allowance, way: int, hazard: int) -> dict[str, Split]:
    """`way` is 1 for a ship that would open the range, and -1 for one that would close it."""
    points = allowed.total
    if 0 < hazard <= points:
        named = {"dodge": Split(way * (points - hazard), 0, hazard)}
    else:
        evasion = points // 3
        safety = allowed.most_safety(0, evasion)
        named = {"weave": Split(way * (points - evasion - safety), safety, evasion)}
    named["evade"] = Split(0, 0, points)
    named["all_out"] = Split(way * points)
    return named


def _scaled(split: Split, was: int, allowed: Allowance) -> Split:
    """The same shares of a new total."""
    now = allowed.total
    evasion, safety = split.evasion * now // was, split.safety * now // was
    on_range = round(split.range * now / was)
    return allowed.nearest(Split(on_range, safety, evasion), "evasion")
