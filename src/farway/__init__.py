"""Farway: a space-combat referee for tabletop role-playing games.

>>> import farway
>>> round(farway.fate_odds("Good", difficulty="Fair")["fail"], 3)
0.185

Each name is imported when first used, so that `import farway` and every command start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from farway.api.after import after_action as after_action
    from farway.api.after import export as export
    from farway.api.after import next_encounter as next_encounter
    from farway.api.after import restore as restore
    from farway.api.arguments import BadInput as BadInput
    from farway.api.backup import back_up as back_up
    from farway.api.backup import restore_backup as restore_backup
    from farway.api.draw import draw as draw
    from farway.api.forecast import Forecast as Forecast
    from farway.api.forecast import forecast as forecast
    from farway.api.game import Game as Game
    from farway.api.hulls import hulls as hulls
    from farway.api.run import Fight as Fight
    from farway.api.run import run as run
    from farway.api.table import play as play
    from farway.api.table import resume as resume
    from farway.api.table import saved as saved
    from farway.api.tune import Tuning as Tuning
    from farway.api.tune import tune as tune
    from farway.scenario import Scenario as Scenario
    from farway.scenario import ScenarioError as ScenarioError
    from farway.scenario import examples as examples
    from farway.scenario import load as load
    from farway.scenario import parse as parse
    from farway.systems.chase.api import chase_odds as chase_odds
    from farway.systems.chase.api import goal_odds as goal_odds
    from farway.systems.fate.api import fate_odds as fate_odds
    from farway.systems.fate.api import import_sheet as import_sheet
    from farway.systems.fate.api import switch as switch
    from farway.systems.vectors.api import Assessment as Assessment
    from farway.systems.vectors.api import assess as assess

_NAMES = {
    "farway.api.after": ("after_action", "export", "next_encounter", "restore"),
    "farway.api.arguments": ("BadInput",),
    "farway.systems.vectors.api": ("Assessment", "assess"),
    "farway.systems.chase.api": ("chase_odds", "goal_odds"),
    "farway.api.backup": ("back_up", "restore_backup"),
    "farway.api.draw": ("draw",),
    "farway.systems.fate.api": ("fate_odds", "import_sheet", "switch"),
    "farway.api.forecast": ("Forecast", "forecast"),
    "farway.api.hulls": ("hulls",),
    "farway.api.game": ("Game",),
    "farway.api.run": ("Fight", "run"),
    "farway.api.table": ("play", "resume", "saved"),
    "farway.api.tune": ("Tuning", "tune"),
    "farway.scenario": ("Scenario", "ScenarioError", "examples", "load", "parse"),
}
_HOMES = {name: home for home, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'farway' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
