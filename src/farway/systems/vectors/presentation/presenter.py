"""The screen of a fight on a vector diagram."""

from math import dist
from typing import TypeGuard

from msgspec.structs import replace

from farway.engine import Ask, Decision, Illegal, Roll, Seat, View, total
from farway.presentation.presenter import outlined
from farway.presentation.screen import Card, Offer, Option, Peek, Prompt, Tone
from farway.systems.fate.presentation.presenter import FatePresenter
from farway.systems.fate.presentation.questions import Question
from farway.systems.fate.presentation.rolls import RollWords
from farway.systems.fate.presentation.turn import ENDS_SILENCE, span_of
from farway.systems.fate.presentation.words import rung
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.rules.orders import EffectOrder
from farway.systems.fate.rules.plan import Rolls
from farway.systems.fate.rules.surrender import DemandSurrender
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import Weapon
from farway.systems.vectors.captains.veteran import VectorVeteran
from farway.systems.vectors.geometry import HAIR, ZERO
from farway.systems.vectors.presentation import cards
from farway.systems.vectors.presentation.board import Course, Outlook, VectorBoard
from farway.systems.vectors.presentation.courses import course
from farway.systems.vectors.presentation.layout import board
from farway.systems.vectors.presentation.outlook import (
    GUESSED,
    arrives,
    is_guessed,
    outlook,
    outlook_after,
    why_not,
)
from farway.systems.vectors.presentation.plots import burn_question, burn_text, plot_offer
from farway.systems.vectors.presentation.words import units
from farway.systems.vectors.rules.difficulty import BAND_NAMES, blocked_by, reach
from farway.systems.vectors.rules.foresight import flight_times, rehearse, staged
from farway.systems.vectors.rules.maneuvers import ram_harm
from farway.systems.vectors.rules.movement import checked_burn
from farway.systems.vectors.rules.plots import plots_on
from farway.systems.vectors.rules.reading import band
from farway.systems.vectors.rules.stealth import CloseLook
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Body, VectorShip

_WHOLE_PROMPTS = 4
"""Up to so many burns are all worked out at once."""


def _is_burn(ask: Ask) -> TypeGuard[Decision]:
    return isinstance(ask, Decision) and ask.topic == "burn"


class VectorRollWords(RollWords):
    battle: VectorBattle

    def verdict(self, contest: Contest, totals: list[int]) -> tuple[str, Tone]:
        text, tone = super().verdict(contest, totals)
        scan = contest.choice.act == CloseLook.act
        if scan and CloseLook().worth(self.battle, contest, 0, totals)[1]:
            text += ", and no decoy would fool it"
        return text, tone


class VectorPresenter(FatePresenter[VectorBattle]):
    roll_words = VectorRollWords
    veteran = VectorVeteran
    to_board = "Needs {target} alongside as the turn begins: at Proximity, on a matched course"

    def __init__(self, view: View[VectorBattle]) -> None:
        super().__init__(view)
        self._flights: dict[int, dict[ActionChoice, int]] = {}

    def _flight_times(self, ship: VectorShip) -> dict[ActionChoice, int]:
        if ship.id not in self._flights:
            self._flights[ship.id] = flight_times(staged(self.battle, self.seat, None), ship)
        return self._flights[ship.id]

    def board(self) -> VectorBoard:
        return board(self.battle, self.seat)

    def reach(self, weapon: Weapon) -> tuple[float, ...]:
        return reach(self.battle.numbers, weapon)

    def out_of_range(self, ship: VectorShip, weapon: Weapon, target: Body) -> str:
        if body := blocked_by(self.battle.places, ship, target):
            return f"Behind {body.name}"
        at = BAND_NAMES[band(self.battle.numbers, self.battle.distance(ship, target))]
        return f"{why_not(self.battle, ship, weapon, target)}: {at} range"

    @staticmethod
    def card(battle: VectorBattle, ship: VectorShip, seat: Seat, offers: list[Offer]) -> Card:
        return cards.completed(FatePresenter.card(battle, ship, seat, offers), battle, ship, seat)

    def setting(self) -> VectorBattle:
        return replace(super().setting(), marks=())

    def tied_to(self, ship: VectorShip) -> list[int | None]:
        return [*super().tied_to(ship), ship.dock.partner if ship.dock else None]

    def question(self, decision: Decision) -> Question:
        if decision.topic == "burn":
            return burn_question(staged(self.battle, self.seat, decision.side), decision)
        return super().question(decision)

    def is_slow(self, ask: Ask) -> bool:
        """Each plot is flown to its end, and a page shows one ship's at a time."""
        asks = self.view.asks
        return len(asks) > _WHOLE_PROMPTS and ask is not asks[0] and _is_burn(ask)

    def outline(self, ask: Ask) -> Prompt | None:
        if _is_burn(ask):
            return outlined(ask, burn_text(self.battle.ships[ask.piece]))
        return super().outline(ask)

    def prompt(self, ask: Ask) -> Prompt:
        if isinstance(ask, Roll) and ask.purpose == "decoy":
            text = "A hidden coin settles which contact is the decoy"
            return Prompt(ask.id, "roll", ask.purpose, ask.side, ask.piece, text, auto=True)
        return super().prompt(ask)

    def own_words(
        self, option: Option, ship: VectorShip, choice: ActionChoice, rolls: Rolls
    ) -> Option:
        if choice.act == "drone":
            option = _drone_option(option, ship, choice.kind)
        elif detail := self._detail(ship, choice, rolls):
            option = replace(option, detail=detail)
        if choice.act == "ram":
            hurts = total(ram_harm(self.battle, ship, self.battle.ships[choice.target])) > 0
            option = replace(option, grave=hurts)
        target = self.battle.ships.get(choice.target)
        if target and is_guessed(target, self.seat) and self._rests_on_its_sheet(choice, rolls):
            detail = ". ".join(filter(None, (option.detail, GUESSED.capitalize())))
            option = replace(option, detail=detail)
        if ship.twin and action_of(self.battle, choice.act).gives_away(choice):
            return replace(option, detail=f"{option.detail}. Gives the decoy away")
        return option

    def _rests_on_its_sheet(self, choice: ActionChoice, rolls: Rolls) -> bool:
        """Whether an action's odds depend on more of its target than where that is going."""
        action = action_of(self.battle, choice.act)
        if isinstance(action, EffectOrder):
            return isinstance(action.order.against, str)
        opposed = any(roll.rollers[1:] or roll.stakes for _, roll in rolls)
        return opposed or isinstance(action, DemandSurrender)

    def _detail(self, ship: VectorShip, choice: ActionChoice, rolls: Rolls) -> str:
        battle = self.battle
        if choice.act == "rig_silent":
            until = "until it burns, fires, launches or aims an order at an enemy"
            return f"Signature −{battle.numbers.silence} {until}"
        if choice.act == "dock" and battle.hostile(ship.side, battle.ships[choice.target].side):
            return "Hold it through the next exchange, and boarders cross"
        if choice.act not in ("launch", "match", "ram", "scan_contact"):
            return ""
        other = battle.ships[choice.target]
        if choice.act == "match":
            burn = dist(ship.velocity, other.velocity)
            loud = f"{ENDS_SILENCE}. " * (ship.silent and burn > HAIR)
            return f"{loud}Comes alongside, for Δv {units(burn)}"
        if choice.act == "ram":
            theirs, ours = (
                max(total(ram_harm(battle, *way)), 0) for way in ((other, ship), (ship, other))
            )
            return f"Hits it for {theirs}, and us for {ours}"
        hard = [total(roll.difficulty or ()) for _, roll in rolls]
        against = f"Against {span_of(hard, rung)}" if hard else "No longer in reach"
        if choice.act == "launch":
            return f"{against} to launch; {arrives(self._flight_times(ship).get(choice))}"
        return f"{against}. {rung(battle.numbers.decoy_difficulty)} sees through a decoy"

    def preview(self, peek: Peek) -> Outlook | Course:
        """With a burn's `ask`, it has the course that `values` or a coast leads to, and plots.

        With `values`, the reading is for after that burn. With no target, the course comes alone.
        """
        battle = self.battle
        ship = battle.ships.get(peek.observer or 0)
        target = battle.ships.get(peek.target or 0) or battle.ordnance.get(peek.target or 0)
        asked = self._burn_asked(peek.ask)
        plotter = battle.ships[asked.piece] if asked else ship
        burn = checked_burn(plotter, peek.values) if plotter and peek.values else ZERO
        stage = staged(battle, self.seat, plotter.side if plotter else None)
        path = course(stage, asked.piece, burn) if asked else None
        if path and peek.target is None:
            return path
        if ship is None or target is None or ship is target:
            raise Illegal("Choose a ship, and another contact for it to look at.")
        in_sight = target in battle.afloat() and target.id_for(ship.side)
        plots = [
            plot_offer(stage, ship, plot)
            for plot in plots_on(target.id)
            if asked and ship is plotter and in_sight and plot not in asked.choices
        ]
        # Where ordnance that hunts an unseen ship will steer cannot be known.
        if peek.values and ship is plotter and ship.in_play and stage.piece(target.id):
            seen = outlook_after(rehearse(stage, ship.id, burn), ship.id, target.id, self.seat)
        else:
            seen = outlook(battle, ship, target, self.seat)
        return replace(seen, plots=tuple(plots), course=path)

    def _burn_asked(self, ask: str) -> Decision | None:
        decisions = [one for one in self.view.asks if isinstance(one, Decision)]
        return next((one for one in decisions if (one.id, one.topic) == (ask, "burn")), None)


def _drone_option(option: Option, ship: VectorShip, kind: str) -> Option:
    if kind == "decoy":
        return replace(option, label="Launch a decoy", detail=f"{ship.decoys} left")
    return replace(option, label="Launch a sensor drone", detail=f"{ship.sensor_drones} left")
