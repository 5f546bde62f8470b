"""The first button is a veteran's choice, with a shortcut to it if it lies deep in a menu."""

from random import Random
from typing import Any

from msgspec.structs import replace

from farway.captains import captain_for
from farway.engine import Choice, Decision, View
from farway.fate.invokes import BONUS
from farway.report.screen import Option


def likely_first(view: View[Any], decision: Decision, options: list[Option]) -> list[Option]:
    # A veteran burns freehand, while a rookie picks one of the plots that have buttons.
    level = "rookie" if decision.bounds else "veteran"
    likely = captain_for(view.battle.system, level)(view, decision, Random(0)).answer
    option = next((one for one in options if one.answer == likely), None)
    if option is None or option.answer is None:
        return options
    if shortcut := _shortcut(option, decision.choices[option.answer]):
        return [shortcut, *options]
    return [option, *[one for one in options if one is not option]]


def _shortcut(option: Option, choice: Choice) -> Option | None:
    """Shots and shoves keep their menus, in which the board shows every target."""
    if choice.act in ("bonus", "reroll"):
        gain = f"+{BONUS}" if choice.act == "bonus" else "Reroll"
        cost = f"{option.label}: {option.detail}" if option.menu[1:] else option.detail
        return replace(option, label=f"{gain}: {choice.text}", detail=cost, menu=())
    if choice.act == "advantage":
        return replace(option, label=f"Advantage with {choice.skill}", menu=())
    if choice.act == "overcome":
        return replace(option, label=f"Overcome {choice.text}", menu=())
    return replace(option, menu=()) if option.menu and not choice.target else None
