"""The words for ratings, weapons and kinds."""

from typing import Final

from msgspec import Struct

from farway.presentation.screen import MORE, CueKind
from farway.presentation.words import count
from farway.systems.fate.rules.ladder import LADDER
from farway.systems.fate.state.sheet import WRECKED, System
from farway.systems.fate.state.ship import FateShip


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def rung(value: int) -> str:
    """Such as "Great (+4)", or past the ladder's ends the number alone."""
    return f"{LADDER[value]} ({signed(value)})" if value in LADDER else signed(value)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def kind_name(kind: str) -> str:
    return "spinal mount" if kind == "spinal" else kind.replace("_", " ")


def range_name(word: str) -> str:
    """Name a range of either system: "2" is "2 zones", and "very_long" is "Very Long"."""
    if not word.isdecimal():
        return word.replace("_", " ").title()
    return count(int(word), "zone") if int(word) else "its own zone"


def has_crew(ship: FateShip) -> bool:
    """Whether it has named characters, rather than acting as one (G4)."""
    return bool(ship.crew[0].name)


def character(ship: FateShip, crew: int | None) -> str:
    return ship.crew[crew].name if crew is not None and has_crew(ship) else ship.name


class Phrasing(Struct, frozen=True):
    """A contest's words. They may hold the fields of `names_in`, and `told` those of `sentence`."""

    doing: str = ""
    """It follows the actor's name over the dice."""
    label: str = ""
    """This is on its button, within its menu."""
    menu: tuple[str, ...] = ()
    detail: str = ""
    button: str = ""
    """This is its label where it stands alone."""
    results: tuple[str, str, str, str] = (
        "It fails", "A tie: success, at a minor cost", "Success", "Success with style: a boost",
    )  # fmt: skip
    """These are for a failure, a tie, a success and style."""
    told: tuple[str, str] = ("{who} {doing}, but fails.", "{who} {doing}, and succeeds.")
    """The log tells of a failure or a success so."""
    cue: tuple[CueKind, str, str] = ("pulse", "", "")
    """The board draws this, with a word for a failure or a success. With no word, nothing is."""
    brief: str = ""
    """A routine deed's success is told so, among its side's others. Without, it has a line."""
    answered: bool = False
    """It is told just before its target's answer, and so apart from its side's other deeds."""


def _either(fails: str, succeeds: str) -> tuple[str, str, str, str]:
    return fails, succeeds, succeeds, succeeds


SYSTEM_NAMES: Final = {
    "drive": "the drive",
    "sensors": "the sensors",
    "weapon": "a weapon",
    "crew": "one of the crew",
}
PURPOSES: Final[dict[str, str]] = {
    "attack": "attacks", "defend": "defense", "fly": "flying", "scan": "sensors and hiding",
    "fix": "power and repairs", "command": "command", "board": "boarding",
}  # fmt: skip


def system_name(ship: FateShip, system: str, which: int) -> str:
    """As far as the ship's sheet is known."""
    parts = ship.weapons if system == "weapon" else ship.crew
    return parts[which].name if 0 <= which < len(parts) else SYSTEM_NAMES[system]


def damage_words(ship: FateShip, system: System, which: int) -> str:
    """What the damage to one of a ship's systems does (F16)."""
    level = ship.damage(system, which)
    sight = "sees less far" if ship.sensor_rating() else "all but blind"
    wrecked, hindered = {
        "drive": ("adrift", f"−{level} to flying and dodging"),
        "sensors": ("blind, but for what is close", f"{sight}, and −{level} to sensor rolls"),
        "weapon": ("cannot fire", f"−{level} to its attacks"),
        "crew": ("out of the fight", f"−{level} to their rolls"),
    }[system]
    return wrecked if level >= WRECKED else hindered


OWN_IDEA: Final = "Something else"
_ADVANTAGE: Final = (OWN_IDEA, "Create an advantage")
_NEW: Final = ("It fails", "A tie: a boost", "One free invoke", "With style: two free invokes")
_FIRE: Final = "Fire {weapon} at {target}"

PHRASES: Final[dict[str, Phrasing]] = {
    "attack": Phrasing("fires {weapon} at {target}", "{target}", ("{weapon}",), button=_FIRE),
    "called_shot": Phrasing(
        "takes careful aim at {target} with {weapon}", "{target}", ("Called shot", "{weapon}"),
        button="Called shot at {target}, with {weapon}",
    ),
    "jury_rig": Phrasing(
        "jury-rigs “{aspect}”", "{aspect}", ("Jury-rig",), "For this fight only. {mended}",
        "Jury-rig {aspect}", _either("It will not hold", "{mended}"),
        ("{who} tries to patch “{aspect}”, but it will not hold.",
         "{who} jury-rigs “{aspect}” for this fight. {mended}."),
        ("pulse", "", "Jury-rigged"), "jury-rigs “{aspect}”",
    ),
    "treat": Phrasing(
        "treats “{aspect}”", "{aspect}", ("Treat",), "For this fight only. {mended}",
        "Treat {aspect}", _either("No better", "{mended}"),
        ("{who} treats “{aspect}”, to no avail.", "{who} treats “{aspect}”. {mended}."),
        brief="treats “{aspect}”",
    ),
    "demand_surrender": Phrasing(
        "tells {target} to surrender", "{target}", ("Demand surrender",),
        "It must yield, or pay to fight on", "Tell {target} to surrender",
        _either("No answer", "They waver"),
        ("{who} {doing}, and gets no answer.", "{who} {doing}, and its crew wavers."),
        ("hail", "No answer", "Wavers"), "shakes {target} with a call to surrender",
        answered=True,
    ),
    "cross": Phrasing(
        "leads a party across to {target}", "{target}", ("Cross and board",),
        "Puts boarders aboard", "Cross and board {target}",
        _either("They cannot get in", "They are across"),
        ("{who} {doing}, but cannot get in.", "{who} {doing}, and gets in."),
        ("boarding", "Kept out", ""),
    ),
    "work_clock": Phrasing(
        "works on “{aspect}”", "Work on “{aspect}”", detail="Fills a box, or two with style",
        results=("No progress", "One box", "One box", "With style: two boxes"),
        brief="makes headway with “{aspect}”",
    ),
    "launch_craft": Phrasing(
        label="{target}", menu=("Launch",), detail="It acts from the next exchange",
        button="Launch {target}",
    ),
    "land": Phrasing(
        label="Land on {target}", detail="A whole exchange aboard refills its ammo and fuel"
    ),
    "board": Phrasing("fights to take {target}", cue=("boarding", "Fight aboard", "Fight aboard")),
    "launch": Phrasing(
        "aims {weapon} at {target}", "{target}", ("{weapon}",),
        button="Launch {weapon} at {target}", results=_either("No firing solution", "It is away"),
        told=("{who} cannot get a firing solution on {target}.",
              "{who} gets a firing solution on {target}."),
        cue=("lock", "No solution", ""), brief="gets a firing solution on {target}",
    ),
    "shoot_down": Phrasing(
        "fires {weapon} at {target}", "{target}", ("{weapon}",),
        button=_FIRE, results=_either("A miss", "Shot down"),
        told=("{who} fires {gun} at {target}, and misses.",
              "{who} shoots down {target} with {gun}."),
        cue=("flak", "Miss", "Shot down"),
    ),
    "arrival": Phrasing("homes in on {target}"),
    "break_free": Phrasing(
        "tries to break free of {target}", "Break free",
        results=("Still held", "Only just breaks free", "Breaks free", "Breaks free, with a boost"),
        told=("{who} strains against the tractor beam, but {target} holds on.",
              "{who} tears free of {target}’s tractor beam."),
        cue=("pulse", "Still held", "Breaks free"),
    ),
    "evade": Phrasing("evades", "Evade", detail="Opposes every attack until the next piloting"),
    "repair": Phrasing(
        "tries a repair", "Repair", detail="Clears the lowest box",
        told=("{who} {doing}, but it does not take.", "{who} makes a repair."),
        cue=("pulse", "", "Repaired"), brief="makes a repair",
    ),
    "outmaneuver": Phrasing(
        "tries to outmaneuver {target}", "{target}", (*_ADVANTAGE, "Outmaneuver"), results=_NEW
    ),
    "advantage": Phrasing(
        "looks for an advantage with {skill}", "With {skill}", _ADVANTAGE, results=_NEW,
        told=("{who} {doing}, but finds none.", "{who} {doing}, and finds one."),
    ),
    "exploit": Phrasing(
        "works on “{aspect}” with {skill}", "With {skill}",
        (*_ADVANTAGE, "On an aspect in play", "{aspect}"),
        results=("It fails: a free invoke for the enemy", "One free invoke", *_NEW[2:]),
    ),
    "misdirect": Phrasing("throws a false echo", "False echo", _ADVANTAGE, results=_NEW),
    "overcome": Phrasing(
        "tries to overcome “{aspect}” with {skill}", "With {skill}",
        (OWN_IDEA, "Overcome", "{aspect}"), button="Overcome {aspect}",
        told=("{who} cannot get past “{aspect}”.", "{who} gets past “{aspect}”."),
        brief="puts an end to “{aspect}”",
    ),
    "help": Phrasing(
        label="With {skill}", menu=(OWN_IDEA, "Help a crewmate"),
        detail="+1 to their next roll of it, up to their own skill",
    ),
    "scan": Phrasing(
        "scans for hidden ships", "Scan", (MORE,), "Looks for silent ships",
        cue=("pulse", "Scans", "Scans"), brief="scans for hidden ships",
    ),
    "rig_silent": Phrasing(
        "rigs for silent running", "Run silent", (MORE,),
        "Lasts until the ship moves, fires or aims an order at an enemy",
    ),
    "hazard": Phrasing(
        "threads {place}",
        told=("{who} misjudges the way through {place}.", "{who} threads {place} unharmed."),
        cue=("pulse", "Struck", ""),
    ),
    "called": Phrasing("rolls {skill}"),
    "position": Phrasing(),
}  # fmt: skip
"""These are for the actions and rolls that are code, by act. A system adds its own."""
