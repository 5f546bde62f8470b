"""Going to a ship or a place and staying by it: to work, to land or to stand guard."""

from math import dist

from farway.systems.fate.captains.mission import Mission
from farway.systems.vectors.geometry import between, is_closing
from farway.systems.vectors.rules.flight import Flight
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.navigation import navigate, solids
from farway.systems.vectors.rules.plots import Plot, first_burn, flight_of
from farway.systems.vectors.rules.steering import rendezvous
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import CLOSE
from farway.systems.vectors.state.pieces import Place, VectorShip


def to_its_post(
    battle: VectorBattle, ship: VectorShip, task: Mission, shunned: Places = ()
) -> tuple[complex, str] | None:
    """Give a burn and its reason. It is None with no post, or with a threat to meet beside it."""
    post, numbers = task.post, battle.numbers
    if post is None:
        return None
    rim = post.radius if isinstance(post, Place) else 0
    if task.kind == "protect" and dist(post.position, ship.position) - rim <= numbers.medium:
        gaps = [dist(post.position, foe.position) - rim for foe in battle.enemies(ship.side)]
        if gaps and min(gaps) <= numbers.long:
            return None
    reason = task.reason or f"Stay with {post.name}."
    if isinstance(post, Place):
        within = 0.8 * (rim + numbers.close * (post.solid or task.kind == "protect"))
        return drawing_up(
            battle,
            ship,
            Flight((), post.center, 0j),
            max(within, rim * post.solid + 0.5 * numbers.close * post.solid),
            shunned,
        ), reason
    plot = (
        Plot("match_course", post.id)
        if task.kind == "attend"
        else Plot("hold_range", post.id, CLOSE)
    )
    return first_burn(battle, ship, plot, ship.delta_v, shunned) or 0j, reason


def drawing_up(
    battle: VectorBattle,
    ship: VectorShip,
    lead: Flight,
    within: float,
    shunned: Places = (),
    share: float = 1.0,
) -> complex:
    """Give the burn that brings a ship to rest near something, on this share of its fuel."""
    flight = flight_of(battle, ship)

    def law(r: complex, w: complex) -> complex | None:
        return rendezvous(r, w, flight.thrust, flight.fuel * share, within)

    return navigate(flight, lead.move(), law, solids(battle.places) + shunned) or 0j


def is_out_of_reach(battle: VectorBattle, ship: VectorShip, task: Mission) -> bool:
    """Whether a ship that is only keeping clear, and not leaving, is far enough off."""
    for enemy in battle.enemies(ship.side):
        r, w = between(ship.position, enemy.position), between(ship.velocity, enemy.velocity)
        if abs(r) <= battle.numbers.long or is_closing(r, w):
            return False
    return task.kind == "survive"
