"""What the ship library and the editor know of a chase."""

from typing import Any, Final

from farway.scenario.authoring import Authoring, Keys, skilled


def _dropped(side: Any, spot: Keys) -> Keys:
    if getattr(side, "role", "") == "quarry":
        return {"safety": {"rounds": 15}}
    return {"start" if key == "range" else key: value for key, value in spot.items()}


AUTHORING: Final = Authoring(
    where="in a chase",
    block="chase",
    opening=("start",),
    crews={
        "green": skilled(9, 8, 8, 8),
        "regular": skilled(12, 11, 10, 11),
        "veteran": skilled(14, 13, 12, 13),
        "elite": skilled(16, 16, 15, 15),
    },
    sides=("Quarry", "Hunters"),
    new_items={
        "weapons": {"name": "Gun"},
        "hazards": {"name": "Debris", "turn": 5, "evasion": 6, "damage": 4},
        "screen": "sand",
        "range": "optimal",
    },
    dropped=_dropped,
    labels={
        "limits": "Turns of supply, if short",
        "turns_back": "Turns back, in VP from Safety",
        "magazine": "Full load",
        "unseen": "Unseen at first",
    },
    rare=("complement", "stealth", "screen", "turns_back", "magazine"),
)
