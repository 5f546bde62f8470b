"""Arrows, readings and actions in words."""

from farway.presentation.screen import MORE
from farway.systems.fate.presentation.log import DOINGS, SEQUELS
from farway.systems.fate.presentation.words import PHRASES, Phrasing
from farway.systems.vectors.geometry import Point, heading
from farway.systems.vectors.rules.difficulty import BAND_NAMES
from farway.systems.vectors.rules.reading import Reading
from farway.systems.vectors.state.numbers import BANDS

_FLY = "Maneuver"
_SCAN = "Scan a contact"

PHRASES.update(
    match=Phrasing(
        "tries to match course with {target}", "{target}", (_FLY, "Match course"),
        button="Match course with {target}",
        told=("{who} {doing}, but cannot close.",
              "{who} matches course, and comes alongside {target}."),
    ),
    dock=Phrasing(
        "tries to dock with {target}", "{target}", (_FLY, "Dock"), button="Dock with {target}",
        told=("{who} {doing}, but drifts wide.", "{who} docks with {target}."),
    ),
    undock=Phrasing(
        "tries to undock from {target}", "Undock",
        told=("{who} tries to undock, but {target} holds on.", "{who} undocks from {target}."),
    ),
    ram=Phrasing(
        "tries to ram {target}", "{target}", (_FLY, "Ram"), button="Ram {target}",
        told=("{who} {doing}, and misses.", "{who} rams {target}."),
    ),
    scan_contact=Phrasing(
        "scans {target}", "{target}", (MORE, _SCAN), button="Scan {target}",
        results=("Nothing more shows", "A closer look", "A closer look", "A closer look"),
        told=("{who} {doing}, but nothing more shows.", "{who} {doing}."), brief="scans {target}",
    ),
    drone=Phrasing(),
)  # fmt: skip
DOINGS.update(
    match=("{ship} matches course, and comes alongside {other}.", "V10"),
    dock=("{ship} docks with {other}.", "V10"),
    undock=("{ship} undocks from {other}.", "V10"),
    ram=("{ship} rams {other}.", "V10"),
    rig_silent=("{ship} rigs for silent running.", "V11"),
    scan_contact=("{ship} has a fix on {other} until the end of the next exchange.", "V11"),
)
SEQUELS.update({(act, act): "" for act in ("match", "dock", "undock", "ram")})
SEQUELS["scan_contact", "scan_contact"] = "The fix holds until the end of the next exchange."


def units(value: float) -> str:
    """To a tenth, and finer for what would else read as nothing."""
    return f"{round(value, 1 if abs(value) >= 0.095 else 2) + 0.0:g}"


def bearing(arrow: Point) -> str:
    return f"{round(heading(arrow)) % 360:03d}°"


def burn_words(burn: Point) -> str:
    return f"{units(abs(complex(*burn)))} toward {bearing(burn)}"


def reading_words(reading: Reading) -> tuple[str, ...]:
    """Such as Long range, faster, decelerating, intercept course, overtaking."""
    return (
        f"{BAND_NAMES[BANDS.index(reading.range)]} range",
        "matched speed" if reading.speed == "matched" else reading.speed,
        reading.trend,
        f"{reading.course} course",
        *([reading.approach] if reading.approach else []),
    )
