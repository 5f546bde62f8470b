"""A place and its terrain, as a file gives them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Final

from farway.scenario.base import PlaceEntry
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault
from farway.scenario.values import Many, one_of, whole
from farway.systems.fate.schema.aspects import AspectEntry
from farway.systems.fate.schema.ratings import rated
from farway.systems.fate.state.place import Hazard, PlaceAspect, PlaceKind

_USUAL_FITS: Final = ("fly", "defend", "scan")
_ROCKS: Final = ("asteroids", "debris")


class HazardEntry(Entry):
    noun: ClassVar[str] = "a hazard"
    shorthand: ClassVar[str] = "difficulty"

    difficulty: Annotated[int, rated(-20, 20)] = 2
    """Of the Pilot roll to get through unharmed."""
    rating: Annotated[int, whole(0, 20)] = 1
    """What is added to the shifts of a failure, as a weapon's rating is."""


class FatePlaceEntry(PlaceEntry):
    usual: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """By kind, the values of the keys that are not given."""
    breadth_key: ClassVar[str]
    """The key that says how far a field extends."""

    kind: Annotated[PlaceKind, one_of(PlaceKind)] | None = None
    """Its look, and defaults for its other keys."""
    hazard: HazardEntry | None = None
    """A ship that moves through it rolls Pilot, or is hit."""
    cover: Annotated[int, whole(0, 20)] = 0
    """It adds to the defense of a ship inside, and makes that ship harder to detect."""
    aspects: Many[AspectEntry] = ()
    """Ships in it can invoke these. Unless told, they fit fly, defend and scan."""

    def fill(self, scenario: Any) -> None:
        for key, value in self.usual.get(self.kind or "", {}).items():
            if not self.given(key):
                setattr(self, key, value)
        if self.kind in _ROCKS and not self.given("hazard"):
            self.hazard = HazardEntry()

    def check_secrets(self, scenario: Any) -> Iterator[Fault]:
        for aspect in self.aspects:
            if aspect.secret:
                fix = "Put it in the place's notes, or among the aspects of the scene."
                yield aspect.fault("secret", "Everybody sees the aspects of a place.", fix)
            if aspect.trouble:
                fix = "Put it among the aspects of the scene."
                yield aspect.fault("trouble", "A place's aspects are not compelled.", fix)

    # For `farway switch`, which carries places between systems by way of a plane.

    def spot(self) -> Any:
        """Where its middle is, as the system gives a ship's spot."""
        raise NotImplementedError

    def breadth(self) -> float:
        """Give its width, in bands."""
        raise NotImplementedError

    def is_field(self) -> bool:
        """Whether it is terrain that ships fly through, so that its breadth counts."""
        return bool(self.hazard or self.cover) and self.kind not in ("planet", "moon")

    @classmethod
    def switched(cls, old: "FatePlaceEntry", spot: Any) -> dict[str, Any]:
        """The keys that say where a place of another system lies, once its middle is at a spot."""
        raise NotImplementedError

    def fields(self) -> dict[str, Any]:
        """Give the fields that every `FatePlace` has."""
        return {
            "name": self.name,
            "kind": self.kind,
            "hazard": self.hazard and Hazard(self.hazard.difficulty, self.hazard.rating),
            "cover": self.cover,
            "aspects": tuple(
                PlaceAspect(one.name, one.fits or _USUAL_FITS) for one in self.aspects
            ),
        }
