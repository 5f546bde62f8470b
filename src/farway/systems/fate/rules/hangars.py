"""Launching craft from a carrier, and landing them (F21)."""

from msgspec.structs import replace

from farway.engine import Referee
from farway.engine.story import launch
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import GUNS, Action, Actor
from farway.systems.fate.rules.sums import witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import PILOT
from farway.systems.fate.state.ship import FateShip


class LaunchCraft(Action):
    """Its choice's `target` is the craft, whether its own people give it or the carrier's."""

    act, rule, skill, rank = "launch_craft", "F21", None, GUNS
    rivals = frozenset({act})

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        carrier = battle.called(ship.aboard) if ship.is_aboard else ship
        if self.act in carrier.activity.ordered:
            return []
        return [
            ActionChoice(self.act, craft.id)
            for craft in ((ship,) if ship.is_aboard else battle.ships.values())
            if craft.is_aboard and craft.aboard == carrier.name and craft.arrives is None
        ]

    def take(
        self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: ActionChoice
    ) -> None:
        craft = ref.battle.ships[choice.target]
        carrier = ref.battle.called(craft.aboard)
        ordered = (*carrier.activity.ordered, self.act)
        ref.put(replace(carrier, activity=replace(carrier.activity, ordered=ordered)))
        # It acts from the next exchange.
        ref.set(turns=tuple([turn for turn in ref.battle.turns if turn.ship != craft.id]))
        launch(ref, replace(craft, activity=replace(craft.activity, stood_down=True)))


class Land(Action):
    act, rule, skill, rank = "land", "F21", PILOT, GUNS + 1
    personal = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        if not (ship.aboard and actor.is_pilot) or ship.grapple or ship.boarders:
            return []
        carrier = carrier_of(battle, ship)
        near = carrier and rules_of(battle).can_land(battle, ship, carrier)
        return [ActionChoice(self.act, carrier.id)] if carrier and near else []

    def gives_away(self, choice: ActionChoice) -> bool:
        return True

    def take(
        self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: ActionChoice
    ) -> None:
        carrier = ref.battle.ships[choice.target]
        ref.tell(Acted(witnesses(ship, carrier) & ship.seen_by, self.act, ship, other=carrier))
        done = replace(ship.activity, stood_down=True)
        ref.put(replace(ship, status="aboard", landed=ref.battle.exchange, activity=done))
        ref.review()


def carrier_of(battle: FateBattle, craft: FateShip) -> FateShip | None:
    """Find the ship that a craft could land on."""
    carrier: FateShip | None = battle.called(craft.aboard) if craft.aboard else None
    return carrier if carrier and carrier.in_play and carrier.side == craft.side else None


def restock(ref: Referee[FateBattle]) -> None:
    """Refill each craft that has spent the whole of this exchange in a hangar."""
    for craft in ref.battle.ships.values():
        if craft.is_aboard and craft.landed < ref.battle.exchange and craft.restocked() != craft:
            ref.put(craft.restocked())
            ref.tell(Acted(craft.seen_by, "restocked", craft))
