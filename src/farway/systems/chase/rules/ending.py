"""How ships leave a chase, and who has won it (C12, G3)."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from farway.engine import Judge, Outcome, Referee, Status, Step
from farway.engine.outcome import judge
from farway.engine.piece import OUT
from farway.systems.chase.rules.events import Departed, RunningLow
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import UNLIMITED, ChaseShip, Ending, Limits

CHECKS: Final[tuple[Ending, ...]] = ("safety", "disabled", "contact", "lost", "turned_back", "time")
"""The endings, in the order in which they are tried at the end of a turn."""
USUAL_ENDINGS: Final = (*(ending for ending in CHECKS if ending != "turned_back"), "limit")
"""The endings that odds and forecasts list even when they have no chance."""

_STATUS: Final[dict[Ending, Status]] = {
    "safety": "escaped",
    "slipped": "escaped",
    "clock": "escaped",
    "disabled": "disabled",
    "contact": "boarded",
    "surrender": "conceded",
}


def boards(battle: Chase, hunter: ChaseShip) -> bool:
    """Whether a hunter at Contact has caught the quarry."""
    return battle.sides[hunter.side].goal.kind == "board"


def departed(ship: ChaseShip, ending: Ending, boarded_by: int | None = None) -> ChaseShip:
    usual: Status = "conceded" if ship.role == "quarry" else "withdrawn"
    return replace(ship, status=_STATUS.get(ending, usual), ending=ending, boarded_by=boarded_by)


def depart(
    ref: Referee[Chase], ships: Sequence[ChaseShip], ending: Ending, boarded_by: int | None = None
) -> None:
    """Take ships out of the chase at one moment, then see whether that ends it."""
    for ship in ships:
        gone = departed(ship, ending, boarded_by)
        ref.put(gone)
        ref.tell(Departed(gone.seen_by, gone))
    ref.set(ending=ending)
    ref.then(Judge(), NoteDeparture())


class NoteDeparture(Step, frozen=True, tag="note_departure"):
    def run(self, ref: Referee[Chase]) -> None:
        interrupt(ref, "a ship leaving the chase", *ref.battle.ships)


class DisableWrecks(Step, frozen=True, tag="disable_wrecks"):
    def run(self, ref: Referee[Chase]) -> None:
        if wrecks := [ship for ship in ref.battle.fighting() if not ship.vitality]:
            depart(ref, wrecks, "disabled")


class CloseTurn(Step, frozen=True, tag="close_turn"):
    """The clocks run down, and then ships leave."""

    def run(self, ref: Referee[Chase]) -> None:
        for ship in ref.battle.fighting():
            if ship.limits != UNLIMITED:
                left = {name: max(0, turns - 1) for name, turns in ship.limits.running().items()}
                ref.put(replace(ship, limits=Limits(**left)))
                for supply, turns in left.items():
                    if 0 < turns <= ref.battle.options.numbers.low_supply:
                        ref.tell(RunningLow(1 << ship.side, ship, supply, turns))
                        interrupt(ref, f"low {supply}", ship.id)
        ref.then(CheckEndings(), BetweenTurns())


class BetweenTurns(Step, frozen=True, tag="between_turns"):
    """A hunter that arrives from now on has the whole of the next turn."""

    def run(self, ref: Referee[Chase]) -> None:
        if ref.battle.reserves:
            ref.set(phase="orders")


class CheckEndings(Step, frozen=True, tag="check_endings"):
    def run(self, ref: Referee[Chase]) -> None:
        battle, quarry = ref.battle, ref.battle.ships[ref.battle.quarry]
        leaving: dict[Ending, list[ChaseShip]] = {}
        boarders = set()
        for ship in battle.fighting():
            if endings := own_endings(battle, ship):
                leaving.setdefault(endings[0], []).append(ship)
            if ship.role == "hunter" and ship.range == 0 and boards(battle, ship):
                boarders.add(ship.side)
        if boarders and quarry.in_play:
            leaving["contact"] = [quarry]
        if leaving:
            first = min(leaving, key=CHECKS.index)
            sole = _sole(battle, boarders) if first == "contact" else None
            ref.then(self)
            depart(ref, leaving[first], first, sole)


def _sole(battle: Chase, sides: set[int]) -> int | None:
    """The first of these sides, if they are all one alliance."""
    return min(sides) if len({battle.team(side) for side in sides}) == 1 else None


def own_endings(battle: Chase, ship: ChaseShip) -> list[Ending]:
    """Every reason that a ship's own numbers give for it to be gone, in the order of `CHECKS`."""
    found: list[Ending] = []
    if ship.safety is not None and ship.progress >= ship.safety:
        found.append("safety")
    if not ship.vitality:
        found.append("disabled")
    if ship.role == "hunter" and ship.range > battle.options.numbers.farway_reach:
        found.append("lost")
    if ship.turns_back is not None:
        quarry = battle.ships[battle.quarry]
        if quarry.safety and quarry.safety - quarry.progress <= ship.turns_back:
            found.append("turned_back")
    if 0 in (ship.limits.fuel, ship.limits.energy, ship.limits.air):
        found.append("time")
    return found


def outcome(battle: Chase) -> Outcome | None:
    """G3's verdict, under the name of what brought it about."""
    verdict = judge(battle.sides, battle.contenders(), battle.completed)
    found = _by_the_chase(battle, verdict)
    if found and any(side.goal.kind == "destroy" for side in battle.sides):
        return _by_name(battle, verdict, found)
    return found


def _by_name(battle: Chase, verdict: Outcome | None, found: Outcome) -> Outcome:
    """Put a result right where a side is out to destroy named ships (G12)."""
    quarry, ships = battle.ships[battle.quarry], battle.contenders()
    out = {ship.name for ship in ships if ship.status in OUT}
    goals = {n: side.goal for n, side in enumerate(battle.sides) if side.goal.kind == "destroy"}
    met = [side for side, goal in goals.items() if out.issuperset(goal.targets)]
    if verdict and met and verdict.ending in ("destroy", "draw"):
        wrecked = battle.ending == "disabled"
        return Outcome(verdict.winner, verdict.ending if wrecked else found.ending)
    if verdict and verdict.ending == "outlast" and quarry.in_play and battle.hunters():
        return Outcome(verdict.winner, "foiled")
    # To be rid of its hunters is not what such a quarry came for.
    if found.winner == quarry.side and quarry.side in goals:
        return Outcome(None, "foiled")
    return found


def _by_the_chase(battle: Chase, verdict: Outcome | None) -> Outcome | None:
    quarry, hunters = battle.ships[battle.quarry], battle.hunters()
    if quarry.in_play:
        if hunters or any(
            one.in_play and battle.hostile(one.side, quarry.side) for one in battle.contenders()
        ):
            return (
                verdict if verdict is None or verdict.ending == "survive" else _as(verdict, battle)
            )
        # A hunter's side wins by leaving only if that was its goal.
        escaped = verdict is not None and verdict.ending == "escape"
        return _as(verdict if verdict and escaped else Outcome(quarry.side, ""), battle)
    if quarry.status == "escaped":
        tied = verdict is not None and verdict.winner is None
        return Outcome(None if tied else quarry.side, quarry.ending)
    # Hunters cannot fight each other, so the quarry falls to the nearest, if any is left.
    if quarry.boarded_by is not None:
        return Outcome(quarry.boarded_by, quarry.ending)
    nearest = min([hunter.range for hunter in hunters], default=0)
    sides = {hunter.side for hunter in hunters if hunter.range == nearest}
    return Outcome(_sole(battle, sides), quarry.ending)


def _as(verdict: Outcome, battle: Chase) -> Outcome:
    return Outcome(verdict.winner, battle.ending or "outlast")
