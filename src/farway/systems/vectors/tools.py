"""The geometry behind the sketch pad: a vector diagram with no sheets and no dice."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import Refused
from farway.engine.piece import SHIP_LIMIT
from farway.systems.fate.state.place import PlaceKind
from farway.systems.vectors.geometry import ZERO, point
from farway.systems.vectors.presentation.board import Craft, Destination, Outlook, Ring
from farway.systems.vectors.presentation.courses import curved, retraced
from farway.systems.vectors.presentation.layout import rings
from farway.systems.vectors.presentation.outlook import bare_outlook
from farway.systems.vectors.presentation.places import destination
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.movement import flown
from farway.systems.vectors.rules.terrain import crash_on
from farway.systems.vectors.schema import MOST, VectorPlaceEntry
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import FARTHEST, Arrow, Move, VectorShip
from farway.table.tools import Tool


class SketchPlace(Struct, frozen=True):
    name: str
    kind: PlaceKind
    position: Arrow
    radius: Annotated[float, Meta(ge=0.1, le=MOST)] | None = None
    """If this is None, the place has the usual radius of its kind."""


class Sketch(Struct, frozen=True):
    craft: Annotated[tuple[Craft, ...], Meta(max_length=SHIP_LIMIT)]
    exchange: int
    observer: int | None
    target: int | None
    places: Annotated[tuple[SketchPlace, ...], Meta(max_length=20)] = ()


class Sketched(Struct, frozen=True):
    sketch: Sketch
    rings: tuple[Ring, ...]
    outlook: Outlook | None
    places: tuple[Destination, ...]
    craft: tuple[Craft, ...]
    """The sketch's, with their curves."""
    news: str
    """Who crashed."""


class ReadSketch(Tool[Sketched], frozen=True):
    sketch: Sketch

    def run(self) -> Sketched:
        return _reading(self.sketch)


class AdvanceSketch(Tool[Sketched], frozen=True):
    sketch: Sketch

    def run(self) -> Sketched:
        places, flying, news = _places(self.sketch), [], []
        for craft in self.sketch.craft:
            ship = flown(places, _ship(places, craft), craft.plotted or ZERO, 0)
            if ship.move and (crash := crash_on(places, ship.move.path())):
                news.append(f"{craft.name} crashes into {crash.body.name}.")
            else:
                moved = {"position": ship.position, "velocity": ship.velocity, "burn": ship.burn}
                flying.append(replace(craft, **moved, plotted=None, trail=ship.trail))
        sketch = replace(self.sketch, craft=tuple(flying), exchange=self.sketch.exchange + 1)
        return _reading(sketch, " ".join(news))


def _places(sketch: Sketch) -> Places:
    """Each place has what a scenario gives its kind."""
    places = []
    for place in sketch.places:
        entry = VectorPlaceEntry.model_construct(
            name=place.name, kind=place.kind, position=place.position
        )
        entry.fill(None)
        entry.radius = place.radius or entry.radius
        places.append(entry.place())
    return tuple(places)


def _ship(places: Places, craft: Craft) -> VectorShip:
    pairs = (craft.position, craft.velocity, craft.burn, craft.plotted or ZERO, *craft.trail)
    if any(abs(value) > FARTHEST for pair in pairs for value in pair):
        raise Refused("That is too far off the page.")
    return VectorShip(
        id=craft.id, side=craft.side, name=craft.name, crew=(), position=craft.position,
        velocity=craft.velocity, burn=craft.burn, signature=craft.size,
        trail=craft.trail, move=_last_move(places, craft),
    )  # fmt: skip


def _last_move(places: Places, craft: Craft) -> Move | None:
    """As at the table, a ship that has been put somewhere by hand passed nothing (V8)."""
    found = retraced(places, craft.trail[-1], craft.position) if craft.trail else None
    fits = found and abs(found[1] - complex(*craft.velocity)) < 1e-6
    return Move.of(found[0]) if found and fits else None


def _curved(places: Places, craft: Craft) -> Craft:
    """A craft's fall allows for the burn that it has plotted."""
    velocity = complex(*craft.velocity) + complex(*craft.plotted or ZERO)
    return curved(places, replace(craft, velocity=point(velocity)))


def _reading(sketch: Sketch, news: str = "") -> Sketched:
    places = _places(sketch)
    ships = {craft.id: _ship(places, craft) for craft in sketch.craft}
    battle = VectorBattle(title="", sides=(), ships=ships, places=places)
    observer, target = ships.get(sketch.observer or 0), ships.get(sketch.target or 0)
    outlook = bare_outlook(battle, observer, target) if observer and target else None
    shown = tuple(destination(battle, place) for place in places)
    craft = tuple(_curved(places, craft) for craft in sketch.craft)
    return Sketched(sketch, rings(battle), outlook, shown, craft, news)
