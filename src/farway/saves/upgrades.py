"""From each format to the next. An upgrade changes plain JSON data in place.

It uses no class of today's, as those go on changing. A system's own upgrades are in its folder,
and run after the one here to the same format. One that cannot make sense of the steps empties
`agenda`, and the fight goes on from the next exchange.
"""

import re
from collections.abc import Mapping
from typing import Any, Final

from farway.presentation.screen import Line
from farway.saves.record import Note, Settings, State
from farway.systems.record import Upgrade

FORMAT: Final = 4
"""Of snapshots, stores and exports. Raise it when a saved type changes after a release."""


def _encounter_2(encounter: dict[str, Any]) -> None:
    for step in (*encounter["agenda"], *encounter["askers"]):
        step["type"] = re.sub(r"(?<=.)(?=[A-Z])", "_", step["type"]).lower()
    encounter["pending"] = [
        {"id": ask["id"], "side": ask["side"], "piece": ask["piece"], "kind": ask["type"]}
        for ask in encounter["pending"]
    ]
    # Format 1 did not keep the result that was set aside.
    draw = {"winner": None, "ending": "draw"}
    aside = {"outcome": draw, "exchange": encounter["battle"]["exchange"]}
    encounter["playing_on"] = aside if encounter["playing_on"] else None


def _encounter_3(encounter: dict[str, Any]) -> None:
    """Format 2 did not keep which clock ended a fight, but often only one can have."""
    outcome, clocks = encounter["outcome"], encounter["battle"].get("clocks", ())
    if outcome and outcome["ending"] == "clock":
        full = [c for c in clocks if c["filled"] >= c["boxes"] and c["then"] in ("win", "escape")]
        outcome["clock"] = full[0]["name"] if len(full) == 1 else ""


def _state_2(state: dict[str, Any]) -> None:
    places = {p["id"]: f"{p['side']}/{p['ship']}/{p['crew']}" for p in state["players"]} | {"": ""}
    state["real_dice"] = [places[one] for one in state["real_dice"] if one in places]
    state["new_dice_untold"] = -1 if state.pop("dice_set_told") != state["dice_set"] else 0
    del state["undone"]
    state.pop("primed", None)


ENCOUNTERS: Final[Mapping[int, Upgrade]] = {2: _encounter_2, 3: _encounter_3}
"""By the format that each leads to."""
RECORDS: Final[Mapping[type, Mapping[int, Upgrade]]] = {
    State: {2: _state_2},
    Settings: {},
    Note: {},
    Line: {},
}
"""The same for what a store or an export holds beside its snapshots."""
