"""Checking a setting: its faults, and how veterans use its orders when they play it (G17)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin
from farway.scenario.faults import ScenarioError
from farway.scenario.library.settings import nodes_of
from farway.scenario.nodes import Scalar, child, listed, node_of
from farway.scenario.reader import interpret
from farway.systems import system_called
from farway.systems.fate.rules.events import Ordered, Settled
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.order import usual_orders
from farway.systems.fate.state.sheet import STATIONS

COMMON: Final = 0.5
"""An order that is more than this share of a station's is chosen most of the time."""
_POSTS: Final = ("pilot", "gunner", "engineer", "sensors", "captain")
_USUAL_HULL: Final = "Corvette"
_SKILL: Final = 3


def trial(data: bytes, name: str, system: str, hulls: tuple[str, str] | None = None) -> Any:
    """Make a scenario in which two crewed hulls of a setting meet. Raises `ScenarioError`.

    With no `hulls` it holds every one, so that each is checked.
    """
    setting = nodes_of(data, name)
    own = [str(child(hull, "name")) for hull in listed(child(setting, "hulls"))] or [_USUAL_HULL]
    spot = system_called(system).authoring.spot
    sides = [
        {
            "name": side,
            "ships": [
                {"name": f"{side} {n}", "hull": hull} | spot(column, n)
                for n, hull in enumerate([hulls[at]] if hulls else own)
            ],
        }
        for at, (side, column) in enumerate((("A", 4), ("B", 7)))
    ]
    top: Any = node_of({"system": system, "sides": sides}, 1)
    top[Scalar.at(1, "setting")] = setting
    scenario, faults = interpret(top, [])
    if faults:
        raise ScenarioError(name, list(dict.fromkeys(faults)))
    return scenario


def crewed(scenario: Any) -> FateBattle:
    """Give a trial's battle, with five at the stations of each ship, or a wingman for a craft."""
    keys = scenario.data()
    skills = dict.fromkeys([order.skill for order in scenario.orders])
    for ship in [ship for side in keys["sides"] for ship in side["ships"]]:
        others = {skill: _SKILL - 1 for skill in skills if skill not in STATIONS.values()}
        crew: list[dict[str, Any]] = [
            {
                "name": post.title(),
                "station": post,
                "skills": others | {STATIONS[post]: _SKILL},
                "fate": 1,
            }
            for post in _POSTS
        ]
        crew[-1]["skills"] |= {"Medicine": _SKILL - 1, "Fight": _SKILL - 1}
        solo = {"skills": others | ship["skills"], "count": 2, "id": None}
        ship |= (
            solo if ship["size"] < 0 else {"crew": crew, "skills": {}, "fate": 0, "actions": None}
        )
    scenario, faults = interpret(node_of(_without_none(keys), 1), [])
    assert not faults, faults
    battle: FateBattle = scenario.battle()
    return battle


def _without_none(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_none(value) for key, value in data.items() if value is not None}
    return list(map(_without_none, data)) if isinstance(data, list) else data


@dataclass
class Usage:
    """How often veterans gave each order, by station and then by the order's name."""

    orders: list[str]
    """The names of the orders that the setting adds or changes. Only these are judged."""
    given: dict[str, Counter[str]] = field(default_factory=dict)
    fights: int = 0

    def unchosen(self) -> list[str]:
        return [name for name in self.orders if not any(name in c for c in self.given.values())]

    def commonest(self) -> dict[str, tuple[str, float]]:
        """Give each station's commonest order, with its share. A gunner's is always to fire."""
        tops = {post: (c.most_common(1)[0], c.total()) for post, c in self.given.items()}
        return {post: (name, n / of) for post, ((name, n), of) in tops.items() if post != "gunner"}


def played(data: bytes, name: str, system: str, fights: int) -> Iterator[Usage]:
    """Have veterans fly each pair of a setting's hulls, and yield the count after each fight."""
    whole = trial(data, name, system)
    hulls = [ship.ship_class for ship in whole.sides[0].ships]
    pairs = [(ours, theirs) for ours in hulls for theirs in hulls]
    pairs.sort(key=lambda pair: (hulls.index(pair[1]) - hulls.index(pair[0])) % len(hulls))
    battles = [crewed(trial(data, name, system, pair)) for pair in pairs[:fights]]
    own = [order for order in whole.orders if not (order.boarding or order in usual_orders())]
    usage, veterans = Usage([order.name for order in own]), [captain_for(system, "veteran")] * 2
    for seed in range(fights):
        battle = battles[seed % len(battles)]
        for _, events in fight(begin(battle, limit=battle.limit)[0], veterans, seed):
            for station, order in filter(None, [_given(battle, event) for event in events]):
                usage.given.setdefault(station, Counter())[order] += 1
        usage.fights += 1
        yield usage


def _given(battle: FateBattle, event: object) -> tuple[str, str] | None:
    """Give the station and the name of the order that an event tells of, if it tells of one."""
    if isinstance(event, Settled) and (contest := event.battle.contest):
        ship, crew, act = (
            event.battle.ships.get(contest.actor.ship),
            contest.actor.crew,
            contest.choice.act,
        )
    elif isinstance(event, Ordered):
        ship, crew, act = (
            event.ship,
            event.ship.on_duty(battle.order(event.choice.act).skill),
            event.choice.act,
        )
    else:
        return None
    action = kind_of(battle, act)
    if not (ship and isinstance(action, Action)):
        return None
    names = {order.act: order.name for order in battle.orders}
    station = ship.crew[crew].station or ("gunner" if action.station == "gunner" else "pilot")
    return station, names.get(act) or act.replace("_", " ").capitalize()
