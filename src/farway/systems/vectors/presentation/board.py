"""The vector board and its readings, as the page draws them. Pairs are (east, north)."""

from typing import Literal

from msgspec import Struct

from farway.engine import Part
from farway.presentation.screen import Board, Cue, Hull, Preview
from farway.systems.fate.presentation.places import Scenery
from farway.systems.vectors.geometry import ZERO, Point

Leg = tuple[Point, ...]
"""One exchange's move, as points that are evenly spaced in time."""


class Craft(Struct, frozen=True):
    id: int
    side: int
    name: str
    kind: Literal["ship", "blip", "decoy", "sensor", "missile", "torpedo", "last_seen"]
    """A blip is a contact of which nothing is known but its arrow."""
    position: Point
    velocity: Point
    burn: Point = ZERO
    """Its last, which is already in its velocity."""
    plotted: Point | None = None
    trail: tuple[Point, ...] = ()
    """Oldest first."""
    size: int = 0
    note: str = ""
    hidden: bool = False
    """For a side, running silent. For the GM, undetected by every enemy."""
    target: int | None = None
    """What ordnance hunts."""
    held_by: int | None = None
    """By a tractor, or by docking."""
    hull: Hull | None = None
    arriving: bool = False
    """It is ordnance that has reached its target."""
    wake: tuple[Leg, ...] = ()
    """The moves of its trail. Empty where they are straight."""
    fall: Leg = ()
    """Its next move, if it coasts. Empty where that is its arrow."""
    host: int | None = None
    """It is a part of this ship, and is drawn on it."""


class Destination(Scenery, frozen=True, kw_only=True):
    position: Point
    radius: float
    solid: bool
    well: tuple[tuple[float, float], ...]
    """Some distances from its center, each with the pull there."""


class Ring(Struct, frozen=True):
    """The outer edge of a range band."""

    name: str
    radius: float


class VectorBoard(Board, frozen=True, tag="vectors"):
    """A burn prompt's `bounds` is the longest burn, and an option's `spot` is its burn."""

    rings: tuple[Ring, ...]
    places: tuple[Destination, ...]
    craft: tuple[Craft, ...]
    ties: tuple[Cue, ...] = ()


class Task(Struct, frozen=True):
    """One weapon, or a maneuver, against the target."""

    name: str
    difficulty: int | None
    """None if it cannot be done."""
    word: str
    parts: tuple[Part, ...] = ()
    chance: float | None = None
    note: str = ""


class PlotOffer(Struct, frozen=True):
    label: str
    detail: str
    burn: Point | None
    """None if it cannot be done."""
    grave: bool = False


class Caution(Struct, frozen=True):
    """What a course comes near, or runs into."""

    kind: Literal["nearest", "hazard", "crash"]
    spot: Point
    place: Point
    """Its center."""
    tag: str
    """A word or two for the chart."""
    text: str


class Course(Preview, frozen=True):
    """Where a burn leads, if the ship then coasts."""

    ship: int
    legs: tuple[Leg, ...]
    """A crash cuts the last one short."""
    cautions: tuple[Caution, ...]
    """The gravest first."""
    upshot: str
    """What a button that makes this burn must say of it. Empty if nothing."""
    grave: bool
    """Whether it leads to a crash, or takes the ship out of a fight that it is in to win."""


class Outlook(Preview, frozen=True):
    """What an observer reads of a target: now or, with `ahead`, after a burn."""

    observer: int
    target: int
    ahead: bool
    distance: float | None
    """None if the burn's move takes either of them off the chart."""
    words: tuple[str, ...]
    """Range first."""
    tasks: tuple[Task, ...]
    plots: tuple[PlotOffer, ...] = ()
    """The one-tap plots on this target, if the burn prompt does not list them."""
    course: Course | None = None
    """While the observer is plotting a burn."""
