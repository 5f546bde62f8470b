"""The burn prompt, and what each one-tap plot promises."""

from collections.abc import Sequence

from msgspec.structs import replace

from farway.engine import Decision
from farway.presentation.screen import Menu, Option
from farway.presentation.words import count
from farway.systems.fate.presentation.questions import Question
from farway.systems.vectors.geometry import HAIR, ZERO
from farway.systems.vectors.presentation.board import PlotOffer
from farway.systems.vectors.presentation.courses import (
    course,
    is_grave,
    is_lost,
    leaving,
    loses,
    upshot,
    when,
)
from farway.systems.vectors.presentation.words import units
from farway.systems.vectors.rules.difficulty import BAND_NAMES
from farway.systems.vectors.rules.plots import Plot, burn_for
from farway.systems.vectors.rules.promises import Promise, dock_prevents, promise
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import VectorShip

_HOLD = "Hold a range, or flee"
_TERRAIN = {"orbit": "orbit", "take_cover": "take cover", "slingshot": "slingshot"}
_LABELS = {
    "coast": "Coast",
    "brake": "Brake",
    "flee": "Flee",
    "intercept": "Intercept {to}",
    "match_course": "Match {to}",
    "hold_range": "Hold {to} at {band}",
    "make_for": "Make for {to}",
    "orbit": "Orbit {body}",
    "take_cover": "Take cover {by} {body}",
    "slingshot": "Slingshot round {body} to {to}",
}
_MENUS = {
    "make_for": Menu("Make for a place"),
    "orbit": Menu("Orbit", "Settle into a circle"),
    "take_cover": Menu("Take cover", "Behind a body, or in terrain"),
    "slingshot": Menu("Slingshot", "Let gravity turn the ship"),
}
"""For the plots of which there are several."""
_TARGET_GONE = {
    "target_leaves": "The target gets away",
    "target_crashes": "If it coasts, the target crashes",
    "blind": "Leaves no enemy in sight",
}


def burn_text(ship: VectorShip) -> str:
    return f"{ship.name}: plot a burn"


def burn_question(battle: VectorBattle, decision: Decision) -> Question:
    """Word the burn prompt. `battle` is `staged`."""
    ship, options = battle.ships[decision.piece], []
    menus: dict[Menu, None] = {}
    for index, plot in enumerate(decision.choices):
        offer, within = plot_offer(battle, ship, plot), _menus(battle, ship, plot, decision.choices)
        answer, path = None if offer.burn is None else index, tuple(one.label for one in within)
        option = Option(answer, offer.label, offer.detail, path, spot=offer.burn or ())
        options.append(replace(option, grave=offer.grave))
        menus |= dict.fromkeys(within[:1])
    return Question(burn_text(ship), options, list(menus))


def _menus(battle: VectorBattle, ship: VectorShip, plot: Plot, plots: Sequence[Plot]) -> list[Menu]:
    """Those that lead to a plot. With both an enemy and terrain, more are folded away to fit."""
    foe = next((battle.ships[one.target] for one in plots if one.target), None)
    crowded = foe and any(one.act in _TERRAIN for one in plots)
    if foe and (plot.act in ("hold_range", "flee") or (crowded and plot.act == "brake")):
        return [Menu("Hold, brake or flee" if crowded else _HOLD, f"From {foe.name}")]
    if plot.act not in _MENUS or _is_home(battle, ship, plot):
        return []
    alike = [one for one in plots if one.act == plot.act and not _is_home(battle, ship, one)]
    kinds = [word for act, word in _TERRAIN.items() if any(one.act == act for one in plots)]
    terrain = Menu("Use the terrain", ", ".join(kinds).capitalize())
    folded = crowded and plot.act in _TERRAIN
    return [terrain] * bool(folded) + [_MENUS[plot.act]] * (len(alike) > 1)


def _is_home(battle: VectorBattle, ship: VectorShip, plot: Plot) -> bool:
    return plot.act == "make_for" and battle.places[plot.place] == battle.goal_place(ship.side)


def _label(battle: VectorBattle, plot: Plot) -> str:
    names = {"band": BAND_NAMES[plot.band]}
    if battle.places:
        body, to = battle.places[plot.body], battle.places[plot.place]
        names |= {"body": body.name, "by": "behind" if body.solid else "in", "to": to.name}
    if plot.target:
        names["to"] = battle.ships[plot.target].name
    return _LABELS[plot.act].format_map(names)


def plot_offer(battle: VectorBattle, ship: VectorShip, plot: Plot) -> PlotOffer:
    """Say what a plot comes to, and the upshot of its first burn. `battle` is `staged`."""
    label = _label(battle, plot)
    if plot.act == "coast":
        ahead = course(battle, ship.id, ZERO)
        plain = "No burn, and stays silent" if ship.silent else "No burn"
        return PlotOffer(label, ahead.upshot or plain, ZERO, ahead.grave)
    kept = promise(battle, ship, plot)
    if kept is None:
        docked = dock_prevents(battle, ship, plot)
        return PlotOffer(label, "Not while docked" if docked else "Cannot be done", None)
    first, *later = kept.moves
    said = upshot(first, ship.id)
    if first.closed.ships[ship.id].in_play:
        said.insert(0, _comes_to(kept, ship))
    if plot.target and not is_lost(first, plot.target, ship.side):
        blind = [n for n, move in enumerate(later, 2) if is_lost(move, plot.target, ship.side)]
        said += [f"Loses sight of it {when(exchanges)}" for exchanges in blind[:1]]
    burn = burn_for(battle, ship, plot)
    return PlotOffer(label, ". ".join(said), burn, is_grave(kept.moves, ship.id))


def _comes_to(kept: Promise, ship: VectorShip) -> str:
    exchanges, last = len(kept.moves), kept.moves[-1]
    spent = ship.delta_v - last.closed.ships[ship.id].delta_v
    match kept.end:
        case "done":
            cost = f"{count(exchanges, 'exchange')}, Δv {units(spent)}"
            return cost + ", and loses the fight" * loses(last, ship.id)
        case "stays":
            return f"Stays there, for Δv {units(spent)}" if spent > HAIR else "Already there"
        case "passes":
            return "There now, but moves on past it"
        case "leaves":
            return leaving(kept.moves, ship.id)
    return f"{_TARGET_GONE[kept.end]} {when(exchanges)}"
