"""The burn prompt, and what each one-tap plot promises."""

from collections.abc import Sequence

from farway.engine import Decision
from farway.presentation.screen import Menu, Option
from farway.presentation.words import count
from farway.systems.fate.presentation.questions import Question
from farway.systems.vectors.presentation.board import PlotOffer
from farway.systems.vectors.presentation.courses import crash_ahead, hazard_odds
from farway.systems.vectors.presentation.words import units
from farway.systems.vectors.rules.difficulty import BAND_NAMES
from farway.systems.vectors.rules.plots import Plot, burn_for
from farway.systems.vectors.rules.promises import dock_prevents, promise
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import VectorShip

_HOLD = "Hold a range, or flee"
_TERRAIN = {"orbit": "orbit", "take_cover": "take cover", "slingshot": "slingshot"}
_ON_A_SHIP = {"intercept": "Intercept", "match_course": "Match"}
_MENUS = {
    "make_for": Menu("Make for a place"),
    "orbit": Menu("Orbit", "Settle into a circle"),
    "take_cover": Menu("Take cover", "Behind a body, or in terrain"),
    "slingshot": Menu("Slingshot", "Let gravity turn the ship"),
}
"""For the plots of which there are several."""
_CUT_SHORT = {
    "breaks_off": "Breaks off from the fight",
    "arrives": "Reaches its goal and leaves",
    "target_leaves": "The target gets away",
    "target_crashes": "If it coasts, the target crashes",
    "crashes": "Crashes",
}


def burn_text(ship: VectorShip) -> str:
    return f"{ship.name}: plot a burn"


def burn_question(battle: VectorBattle, decision: Decision) -> Question:
    ship, options = battle.ships[decision.piece], []
    menus: dict[Menu, None] = {}
    for index, plot in enumerate(decision.choices):
        offer, within = plot_offer(battle, ship, plot), _menus(battle, ship, plot, decision.choices)
        label = offer.label
        if plot.act in _ON_A_SHIP:
            label = f"{_ON_A_SHIP[plot.act]} {battle.ships[plot.target].name}"
        answer, path = None if offer.burn is None else index, tuple(one.label for one in within)
        options.append(Option(answer, label, offer.detail, path, spot=offer.burn or ()))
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
    return [terrain] * bool(crowded) + [_MENUS[plot.act]] * (len(alike) > 1)


def _is_home(battle: VectorBattle, ship: VectorShip, plot: Plot) -> bool:
    return plot.act == "make_for" and battle.places[plot.place] == battle.goal_place(ship.side)


def plot_offer(battle: VectorBattle, ship: VectorShip, plot: Plot) -> PlotOffer:
    if plot.act == "make_for":
        label = f"Make for {battle.places[plot.place].name}"
    elif plot.act == "orbit":
        label = f"Orbit {battle.places[plot.body].name}"
    elif plot.act == "take_cover":
        body = battle.places[plot.body]
        label = f"Take cover {'behind' if body.solid else 'in'} {body.name}"
    elif plot.act == "slingshot":
        to = battle.ships[plot.target] if plot.target else battle.places[plot.place]
        label = f"Slingshot round {battle.places[plot.body].name} to {to.name}"
    elif plot.act == "hold_range":
        label = f"Hold at {BAND_NAMES[plot.band]}"
    else:
        label = plot.act.replace("_", " ").capitalize()
    kept = promise(battle, ship, plot)
    if kept is None:
        docked = dock_prevents(battle, ship, plot)
        return PlotOffer(label, "Not while docked" if docked else "Cannot be done", None)
    if kept.end != "done":
        when = "this exchange" if kept.exchanges == 1 else f"in {kept.exchanges} exchanges"
        detail = f"{_CUT_SHORT[kept.end]} {when}"
    elif plot.act == "coast":
        detail = "No burn, and stays silent" if ship.silent else "No burn"
    elif kept.exchanges:
        detail = f"{count(kept.exchanges, 'exchange')}, Δv {units(kept.delta_v)}"
    else:
        detail = "Already there"
    burn = burn_for(battle, ship, plot)
    if plot.act == "coast":
        detail = crash_ahead(battle, ship) or detail
    return PlotOffer(label, ". ".join([detail, *hazard_odds(battle, ship, burn)]), burn)
