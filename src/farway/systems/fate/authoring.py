"""What the ship library and the editor know of both Fate systems."""

from collections.abc import Sequence
from typing import Any, Final, get_args

from farway.scenario.authoring import Authoring, skilled
from farway.systems.fate.state.sheet import REFRESH, STATIONS, WILL, Fit, systems_aboard
from farway.systems.fate.state.ship import numbers_bonus

_SKILLS: Final = (*STATIONS.values(), WILL)


def _crew(main: int, other: int, fate: int) -> dict[str, Any]:
    return {
        "skills": skilled(main, main, other, other)["skills"] | {"Command": other, "Fight": other},
        "fate": fate,
    }


def displaces(spot: str) -> dict[str, tuple[str, ...]]:
    """A ship stands at a spot, or is part of another, or is in its hangar."""
    keys = (spot, "part_of", "aboard")
    return {key: tuple(other for other in keys if other != key) for key in keys}


def _choices(key: str, ship: Any) -> Sequence[str]:
    aboard = getattr(ship, "weapons", ()), getattr(ship, "crew", ())
    return systems_aboard(*aboard) if key == "system" else ()


AUTHORING: Final = Authoring(
    block="fate",
    crews={
        "green": _crew(1, 0, 0),
        "regular": _crew(2, 1, 1),
        "veteran": _crew(3, 2, 2),
        "elite": _crew(4, 3, 3),
    },
    for_numbers=lambda keys, craft: keys | {"fate": keys["fate"] + numbers_bonus(craft)},
    opening=("silent", "aboard"),
    new_items={
        "weapons": {"name": "Laser", "kind": "beam"},
        "crew": {"fate": REFRESH},
        "aspects": "New aspect",
        "stunts": {"name": "New stunt"},
        "consequences": "mild",
        "damage": {"name": "Old wound", "severity": "mild"},
        "scale": "attack",
        "grants": {"moves": "armor", "by": 2},
        "on_hit": {"moves": "attack", "by": -1},
        "effects": {"moves": "attack", "by": 1},
    },
    labels={
        "fate": "Fate points",
        "pool": "Fate pool",
        "magazine": "Full load",
        "consequences": "Consequence slots",
        "fits": "Can be invoked to",
        "system": "What it damages",
        "defend": "Defended with",
        "actions": "Actions an exchange",
        "aboard": "In the hangar of",
        "vital": "Its host is lost with it",
        "hit_from": "Can be hit only from",
        "squadron": "Squadron of",
        "craft": "Craft left",
        "grants": "Grants its host",
        "marked": "Boxes marked at the start",
        "marks": "Marks on its target",
        "clears": "Clears on its target",
        "uses": "Uses in a fight",
        "on_hit": "A hit gives its target",
        "harmless": "A hit does no harm",
        "blast": "Strikes three craft",
        "absorbs": "Takes hits before stress",
        "regains": "Regains an exchange",
        "overflow": "A cost may overflow, as a hit",
        "remove": "Do without this order",
        "says": "In the log, after a name",
    },
    suggestions={
        "station": tuple(STATIONS),
        "skill": _SKILLS,
        "defend": _SKILLS,
        "against": ("1", "2", "3", "4", *_SKILLS),
    },
    choices=_choices,
    ticks={"fits": get_args(Fit)},
    station_skills={post: (skill,) for post, skill in STATIONS.items()}
    | {"captain": (STATIONS["captain"], WILL)},
    pool="fate",
    rare=(
        "magazine",
        "refresh",
        "silent",
        "consequences",
        "scale",
        "range",
        "weapon",
        "text",
        "defend",
        "marines",
        "craft",
        "hit_from",
        "edges",
        "costs",
        "uses",
        "ignores",
        "on_hit",
        "marks",
        "harmless",
        "blast",
        "effects",
        "marked",
        "ship_skills",
        "actions",
    ),
)
