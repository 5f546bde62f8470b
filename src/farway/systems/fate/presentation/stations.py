"""A crew at their stations, while they choose their orders (F10, F15)."""

from typing import Any

from farway.engine import Decision
from farway.presentation.presenter import offer
from farway.presentation.screen import Offer, Station
from farway.systems.fate.presentation.turn import ActionPresenter, standing_alone
from farway.systems.fate.presentation.words import has_crew
from farway.systems.fate.rules.turns import TakeStation, chosen_together
from farway.systems.fate.state.sheet import STATIONS
from farway.systems.fate.state.ship import FateShip


def stations(page: ActionPresenter[Any], movable: list[TakeStation]) -> list[Station]:
    battle = page.battle
    asked = [ask for ask in page.view.asks if isinstance(ask, Decision) and ask.topic == "action"]
    if not asked or not has_crew(ship := battle.ships[asked[0].piece]):
        return []
    turns, found = {turn.crew: turn for turn in battle.turns}, []
    for crew in ship.able() if chosen_together(battle, ship) else turns:
        hand, turn, order, detail = ship.crew[crew], turns.get(crew), "", ""
        if turn is None:
            order = "Done" if crew in ship.activity.acted else "Passes"
        elif turn.choice:
            option = page.action_option(0, turn)
            order, detail = standing_alone(page, ship, turn.choice, option).label, option.detail
        free = any((move.ship, move.crew) == (ship.id, crew) for move in movable)
        changes = _changes(ship, crew) if free else ()
        found.append(Station(ship.id, crew, hand.name, hand.station, order, detail, changes))
    return found


def _changes(ship: FateShip, crew: int) -> tuple[Offer, ...]:
    held = {hand.station: f", swapping with {hand.name}" for hand in reversed(ship.crew)}
    return tuple(
        offer(
            post.capitalize() + held.get(post, ""),
            TakeStation(ship=ship.id, crew=crew, station=post),
        )
        for post in STATIONS
        if post != ship.crew[crew].station
    )
