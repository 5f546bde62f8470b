"""The words for ratings, weapons and kinds."""

from typing import Final

from msgspec import Struct

from farway.presentation.screen import MORE
from farway.systems.fate.rules.ladder import LADDER
from farway.systems.fate.state.sheet import WRECKED
from farway.systems.fate.state.ship import FateShip


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def rung(value: int) -> str:
    """Such as "Great (+4)", or past the ladder's ends the number alone."""
    return f"{LADDER[value]} ({signed(value)})" if value in LADDER else signed(value)


def kind_name(kind: str) -> str:
    return "spinal mount" if kind == "spinal" else kind.replace("_", " ")


def has_crew(ship: FateShip) -> bool:
    """Whether it has named characters, rather than acting as one (G4)."""
    return bool(ship.crew[0].name)


def character(ship: FateShip, crew: int | None) -> str:
    return ship.crew[crew].name if crew is not None and has_crew(ship) else ship.name


class Phrasing(Struct, frozen=True):
    """A contest's words. They may hold {target}, {weapon}, {skill}, {aspect}, {mate}, {place}."""

    doing: str = ""
    """Follows the actor's name in the log and over the dice."""
    label: str = ""
    """On its button."""
    menu: tuple[str, ...] = ()
    detail: str = ""
    button: str = ""
    """Its label where it stands alone, outside its menu."""
    results: tuple[str, str, str, str] = (
        "It fails", "A tie: success, at a minor cost", "Success", "Success with style: a boost",
    )  # fmt: skip
    """For a failure, a tie, a success and style."""


def _order(doing: str, button: str, gives: str, fails: str, aimed: str = "") -> Phrasing:
    """`gives` has {n} for the edge. `aimed` is the menu of an order that has several targets."""
    one, two = (gives.replace("{n}", edge) for edge in "12")
    label, menu = (button.split()[-1] if aimed else button), ((aimed,) if aimed else ())
    until = "" if "next" in gives else " until your next turn"
    return Phrasing(doing, label, menu, one + until, button, (fails, one, one, two))


def _either(fails: str, succeeds: str) -> tuple[str, str, str, str]:
    return fails, succeeds, succeeds, succeeds


SYSTEM_NAMES: Final = {
    "drive": "the drive",
    "sensors": "the sensors",
    "weapon": "a weapon",
    "crew": "one of the crew",
}
PURPOSES: Final = {
    "attack": "attacks", "defend": "defense", "fly": "flying", "scan": "sensors and hiding",
    "fix": "power and repairs", "command": "command", "board": "boarding",
}  # fmt: skip


def system_name(ship: FateShip, system: str, which: int) -> str:
    """As far as the ship's sheet is known."""
    parts = ship.weapons if system == "weapon" else ship.crew
    return parts[which].name if 0 <= which < len(parts) else SYSTEM_NAMES[system]


def damage_words(system: str, level: int) -> str:
    """What a level of damage does to a system (F16)."""
    wrecked, hinders = {
        "drive": ("adrift", "flying and dodging"),
        "sensors": ("sees only what is close", "scans, locks and jamming"),
        "weapon": ("cannot fire", "its attacks"),
        "crew": ("out of the fight", "their rolls"),
    }[system]
    return wrecked if level >= WRECKED else f"−{level} to {hinders}"


OWN_IDEA: Final = "Something else"
_ADVANTAGE: Final = (OWN_IDEA, "Create an advantage")
_NEW: Final = ("It fails", "A tie: a boost", "One free invoke", "With style: two free invokes")
_FIRE: Final = "Fire {weapon} at {target}"
_NO_POWER: Final = "The reactor has none to spare"
_SHOT: Final = ("A miss", "Shot down", "Shot down", "Shot down")

PHRASES: Final[dict[str, Phrasing]] = {
    "attack": Phrasing("fires {weapon} at {target}", "{target}", ("{weapon}",), button=_FIRE),
    "called_shot": Phrasing(
        "takes careful aim at {target} with {weapon}",
        "{target}",
        ("Called shot", "{weapon}"),
        button="Called shot at {target}, with {weapon}",
    ),
    "jink": _order("jinks", "Jink", "+{n} to dodge and −1 to shoot", "Too predictable"),
    "line_up": _order(
        "lines up on {target}",
        "Line up on {target}",
        "+{n} to this ship's attacks on it",
        "It slips out of line",
        "Line up",
    ),
    "power_drive": _order(
        "sends power to the drive", "Power to the drive", "+{n} to flying", _NO_POWER
    ),
    "power_guns": _order("sends power to the guns", "Power to the guns", "+{n} Weapon", _NO_POWER),
    "power_screens": _order(
        "sends power to the screens", "Power to the screens", "+{n} Armor", _NO_POWER
    ),
    "lock": _order(
        "locks on to {target}",
        "Lock on to {target}",
        "+{n} to the side's attacks on it",
        "The lock will not hold",
        "Lock on",
    ),
    "jam": _order(
        "jams {target}", "Jam {target}", "−{n} to its attacks", "It burns through", "Jam"
    ),
    "direct": _order(
        "directs {mate}",
        "Direct {mate}",
        "+{n} to their next order",
        "Lost in the noise",
        "Direct a crewmate",
    ),
    "bluff": _order(
        "bluffs {target}", "Bluff {target}", "−{n} to its flying", "It is not fooled", "Bluff"
    ),
    "brace": _order("has all hands brace", "Brace", "−{n} to the next hit", "Too late"),
    "repel": _order(
        "rallies the fighters", "Rally the fighters", "+{n} to the fight aboard", "They hang back"
    ),
    "jury_rig": Phrasing(
        "jury-rigs “{aspect}”",
        "{aspect}",
        ("Jury-rig",),
        "It works again, for this fight",
        "Jury-rig {aspect}",
        _either("It will not hold", "It works again"),
    ),
    "treat": Phrasing(
        "treats “{aspect}”",
        "{aspect}",
        ("Treat",),
        "It stops counting, for this fight",
        "Treat {aspect}",
        _either("No better", "Back on their feet"),
    ),
    "demand_surrender": Phrasing(
        "tells {target} to surrender",
        "{target}",
        ("Demand surrender",),
        "It must yield, or pay to fight on",
        "Tell {target} to surrender",
        _either("No answer", "They waver"),
    ),
    "cross": Phrasing(
        "leads a party across to {target}",
        "{target}",
        ("Cross and board",),
        "Puts boarders aboard",
        "Cross and board {target}",
        _either("They cannot get in", "They are across"),
    ),
    "work_clock": Phrasing(
        "works on “{aspect}”",
        "Work on {aspect}",
        detail="Fills a box, or two with style",
        results=("No progress", "One box", "One box", "With style: two boxes"),
    ),
    "board": Phrasing("fights to take {target}"),
    "launch": Phrasing(
        "aims {weapon} at {target}",
        "{target}",
        ("{weapon}",),
        button="Launch {weapon} at {target}",
        results=("No firing solution", "It is away", "It is away", "It is away"),
    ),
    "shoot_down": Phrasing(
        "fires {weapon} at {target}", "{target}", ("{weapon}",), button=_FIRE, results=_SHOT
    ),
    "arrival": Phrasing("homes in on {target}"),
    "break_free": Phrasing(
        "tries to break free of {target}",
        "Break free",
        results=("Still held", "Only just breaks free", "Breaks free", "Breaks free, with a boost"),
    ),
    "evade": Phrasing("evades", "Evade", detail="Opposes every attack until the next piloting"),
    "full_defense": Phrasing(label="Full defense"),
    "repair": Phrasing("tries a repair", "Repair", detail="Clears the lowest box"),
    "outmaneuver": Phrasing(
        "tries to outmaneuver {target}", "{target}", (*_ADVANTAGE, "Outmaneuver"), results=_NEW
    ),
    "advantage": Phrasing(
        "looks for an advantage with {skill}",
        "With {skill}",
        _ADVANTAGE,
        results=_NEW,
    ),
    "exploit": Phrasing(
        "works on “{aspect}” with {skill}",
        "With {skill}",
        (*_ADVANTAGE, "On an aspect in play", "{aspect}"),
        results=("It fails", "One free invoke", *_NEW[2:]),
    ),
    "misdirect": Phrasing("throws a false echo", "False echo", _ADVANTAGE, results=_NEW),
    "overcome": Phrasing(
        "tries to overcome “{aspect}” with {skill}",
        "With {skill}",
        (OWN_IDEA, "Overcome", "{aspect}"),
        button="Overcome {aspect}",
    ),
    "help": Phrasing(
        label="With {skill}", menu=(OWN_IDEA, "Help a crewmate"), detail="+1 to their next action"
    ),
    "scan": Phrasing("scans for hidden ships", "Scan", (MORE,), "Looks for silent ships"),
    "rig_silent": Phrasing(
        "rigs for silent running", "Run silent", (MORE,), "Lasts until the ship moves or fires"
    ),
    "hazard": Phrasing("threads {place}"),
    "called": Phrasing("rolls {skill}"),
}
"""By act. A system adds its own."""
