"""The ace in range zones: it plays the veteran's best few ideas out, and takes the best."""

from random import Random
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.search import Search, distinct_ideas
from farway.engine import Decision, View
from farway.systems.fate.captains import Bold, worth
from farway.systems.zones.captains.helm import Helmsman
from farway.systems.zones.captains.veteran import ZoneVeteran, veteran
from farway.systems.zones.rules.ranges import way_out
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip

_PER_BAND: Final = 2.5


class ZoneAce(Bold, ZoneVeteran):
    pass


def ace(view: View[ZoneBattle], decision: Decision, rng: Random) -> Intent:
    battle, judgement = view.battle, ZoneAce(view.battle, decision)
    instinct = veteran(view, decision, rng) if decision.topic == "move" else judgement.intent()
    helm = Helmsman.of(battle, decision) if decision.topic == "move" else None
    if helm and (helm.task.reason or helm.ship.guards):
        return instinct  # What it wants is not what is likeliest to win.
    if helm:
        ranked = helm.ranked()
    elif decision.topic == "action" and not instinct.command and battle.enemies(decision.side):
        ranked = judgement.ranked()
    else:
        return instinct
    ideas = distinct_ideas(decision, ranked)
    if ideas[0] != instinct.answer:
        return instinct
    return SEARCH.improve(view, decision, ideas, rng) or instinct


def unseen(view: View[ZoneBattle], decision: Decision, rng: Random) -> list[ZoneShip]:
    """A ship like its own near each mark, and one anywhere for each side that it has never met."""
    battle = view.battle
    model, chart = battle.ships[decision.piece].sister(), battle.chart
    places = [(mark.side, rng.choice(chart.around(mark.zone))) for mark in battle.marks]
    met = {side for side, _ in places} | {ship.side for ship in battle.ships.values()}
    places += [
        (side, rng.choice(list(chart.zones)))
        for side, one in enumerate(battle.sides)
        if one.name and side not in met
    ]
    return [replace(model, side=side, zone=zone, formation="") for side, zone in places]


def prospects(battle: ZoneBattle, side: int) -> float:
    lead = 0.0
    for index, one in enumerate(battle.sides):
        zones = [ship.zone for ship in battle.fighting() if ship.side == index]
        goals, edge = battle.goal_zones(index), len(battle.chart.zones) + 1
        if one.goal.kind == "survive":
            left = one.goal.exchanges - battle.completed
        elif goals and zones:
            left = min(battle.chart.steps[goal][zone] for goal in goals for zone in zones)
        elif one.goal.kind == "escape" and zones:
            left = min(edge, *[way_out(battle, zone, ()) for zone in zones])
        else:
            continue
        lead += _PER_BAND * (edge / 2 - left) * (-1 if battle.hostile(index, side) else 1)
    return worth.prospects(battle, side, lead)


SEARCH: Final = Search(veteran, unseen, prospects, steps=1500, exchanges=2)
