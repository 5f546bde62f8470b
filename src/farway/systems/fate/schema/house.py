"""A table's own game: the keys of tracks (F22), house orders (F23) and settings (G17)."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Final, Literal

from msgspec.structs import replace
from pydantic import BeforeValidator

from farway.engine.text import fold, fold_name
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, Misread, of_the_file
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, listed
from farway.scenario.ship.crossing import Rest
from farway.scenario.values import Flag, Many, Name, Reads, Text, number, one_of, text, whole
from farway.scenario.words import match, quoted, suggest
from farway.systems.fate.rules.ladder import rating
from farway.systems.fate.schema.costs import ByTrack, Moving, tally, unknown_tracks
from farway.systems.fate.state.effect import Helps
from farway.systems.fate.state.options import BANDS_AT
from farway.systems.fate.state.order import EDGE, Order, OrderEffect, usual_orders
from farway.systems.fate.state.sheet import ARMOR, FATE, STATIONS
from farway.systems.fate.state.track import MOST_BOXES, Look, Track

MOST_TRACKS: Final = 6
MOST_ORDERS: Final = 40
MOST_EFFECTS: Final = 6
REMOVABLE: Final = {
    "Called shot": "called_shot", "Jury-rig": "jury_rig", "Repair": "repair", "Treat": "treat",
    "Demand surrender": "demand_surrender", "Cross": "cross", "Run silent": "rig_silent",
}  # fmt: skip
"""The orders that are code, which a table may remove but not change."""
Target = Literal["self", "enemy", "crewmate"]
_BY: Final = whole(-20, 20)


def _read_by(node: Node) -> int | str:
    typed = text(node).lower().replace("−", "-").replace(" ", "").removeprefix("+")
    if typed in (EDGE, f"-{EDGE}"):
        return typed
    if number(node) is None:
        raise Misread(f"{quoted(text(node))} is not an amount.", "Give a number, edge or -edge.")
    return int(_BY.read(node))


def raises(by: int | str) -> bool:
    return not str(by).startswith("-")


def _read_against(node: Node) -> int | str:
    if number(node) is not None:
        return int(_BY.read(node))
    return text(node) if (rung := rating(text(node))) is None else rung


def _read_range(node: Node) -> int:
    if number(node) is not None:
        return int(whole(0, 40).read(node))
    return BANDS_AT[one_of(BANDS_AT).read(node)]


def _at_most(most: int, noun: str) -> BeforeValidator:
    def counted(node: Node) -> Node:
        if len(listed(node)) > most:
            raise Misread(f"there are over {most} {noun}.", "Use fewer.")
        return node

    return BeforeValidator(counted)


def named_items(node: Node) -> Node:
    """Read tracks that are written as a map from each name to its keys."""
    if not isinstance(node, Keyed) or "name" in map(fold, node):
        return node
    items = Listed(node.line)
    for name, keys in node.items():
        items.append(item := Keyed(name.line))
        item[Scalar.at(name.line, "name")] = name
        item.update(keys if isinstance(keys, Keyed) else {Scalar.at(name.line, "boxes"): keys})
    return items


class TrackEntry(Entry):
    noun: ClassVar[str] = "a track"

    name: Name
    boxes: Annotated[int, whole(0, MOST_BOXES)] = 4
    """How many one-point boxes a ship has, unless its own tracks say."""
    absorbs: Flag = False
    """It takes a hit's shifts after Armor and before stress."""
    regains: Annotated[int, whole(0, MOST_BOXES)] = 0
    """So many boxes clear as each exchange ends."""
    overflow: Flag = False
    """A cost that does not fit is allowed, and the excess is a hit."""
    clears: Annotated[Rest, one_of(Rest)] = "none"
    """The least rest that clears it."""
    look: Annotated[Look, one_of(Look)] = "gauge"
    """How it is drawn."""

    def track(self) -> Track:
        return Track(**{key: getattr(self, key) for key in TrackEntry.model_fields})

    def check_name(self, scenario: Any) -> Iterator[Fault]:
        if match(self.name, (FATE, ARMOR)):
            yield self.fault(
                "name", f"The rules already use the word {quoted(self.name)}.", "Rename it."
            )


class OrderEffectEntry(Moving):
    by: Annotated[int | str, Reads(_read_by, {"anyOf": [_BY.schema, {"enum": [EDGE, f"-{EDGE}"]}]})]
    """How far it moves it: a number, edge or -edge."""
    helps: Annotated[Helps, one_of(Helps)] = "holder"
    """On an enemy, it may move the attacks on that ship by the giver, or by all its side."""

    def check_helps(self, scenario: Any) -> Iterator[Fault]:
        if self.helps != "holder" and self.moves not in ("attack", "weapon"):
            cause = "Only an effect on attack or weapon can help the giver or its side."
            yield self.fault("helps", cause, "Change what it moves, or remove this.")


class OrderEntry(Entry):
    """With the name of an order that exists, it changes the keys that it gives."""

    noun: ClassVar[str] = "an order"

    name: Name
    remove: Flag = False
    """This table does without the order of this name."""
    skill: Name | None = None
    station: Annotated[str, one_of(STATIONS)] | None = None
    """It comes first on this station's prompt, or else on that of its skill."""
    target: Annotated[Target, one_of(Target)] | None = None
    against: Annotated[int | str, Reads(_read_against, {"type": ["integer", "string"]})] | None = (
        None
    )
    """A difficulty, or the skill of an enemy target."""
    range: Annotated[int, Reads(_read_range, {"type": ["integer", "string"]})] | None = None
    """The farthest that an enemy target may be: a number of zones, or a band such as medium."""
    effects: Annotated[Many[OrderEffectEntry], _at_most(MOST_EFFECTS, "effects")] | None = None
    """What its target has until the ship's next turn."""
    marks: ByTrack | None = None
    """The boxes of its target's tracks that it marks."""
    clears: ByTrack | None = None
    """The boxes of its target's tracks that it clears."""
    costs: ByTrack | None = None
    """The boxes of each track that it marks, and any fate points, whether or not it works."""
    uses: Annotated[int, whole(1, 99)] | None = None
    """How many times a ship can give it in a fight."""
    group: Text | None = None
    """A ship gives only one order of a group in an exchange."""
    says: Text | None = None
    """What follows the character's name in the log. It may hold {target}."""
    text: Text | None = None
    """A note for its button."""

    def laid_over(self, usual: Order | None, scenario: Any) -> Order:
        keys = {
            key: value
            for key in ("station", "target", "against", "range", "uses", "group", "says", "text")
            if (value := getattr(self, key)) is not None
        }
        if self.skill:
            keys["skill"] = scenario.skill_called(self.skill)
        if isinstance(self.against, str):
            keys["against"] = scenario.skill_called(self.against)
        if self.effects is not None:
            keys["effects"] = tuple(OrderEffect(e.moves, e.by, helps=e.helps) for e in self.effects)
            keys["powers"] = ""
        if self.target and usual and self.target != usual.target:
            keys = {"button": "", "says": "", "against": None} | keys
        for key in ("marks", "clears", "costs"):
            keys |= {} if getattr(self, key) is None else {key: tally(getattr(self, key), scenario)}
        return replace(usual or Order(self.name, "", rule="F23"), **keys)

    def warnings(self, scenario: Any) -> Iterator[Fault]:
        order = self.laid_over(_called(self.name, scenario.orders_before(self)), scenario)
        if order.target != "enemy":
            return
        cause = f"{quoted(self.name)} helps the enemy that it is aimed at."
        if any(raises(effect.by) == (effect.helps == "holder") for effect in order.effects):
            yield self.fault(
                "effects", cause, "Unless you mean that, reverse or remove the effect."
            )
        if order.clears:
            yield self.fault("clears", cause, "Unless you mean that, have it mark those boxes.")

    def check_tracks(self, scenario: Any) -> Iterator[Fault]:
        yield from unknown_tracks(self, "costs", self.costs, scenario, FATE)
        for key in ("marks", "clears"):
            yield from unknown_tracks(self, key, getattr(self, key), scenario)

    def check_order(self, scenario: Any) -> Iterator[Fault]:
        earlier = scenario.orders_before(self)
        names = [*REMOVABLE, *[order.name for order in earlier]]
        usual = _called(self.name, earlier)
        if self.remove:
            if not match(self.name, [*names, *[order.name for order in usual_orders()]]):
                cause = f"There is no order called {quoted(self.name)} to remove."
                yield self.fault("name", cause, suggest(self.name, names))
            return
        order = self.laid_over(usual, scenario)
        if match(self.name, REMOVABLE) or (
            not usual and order.act in scenario.reserved_acts(earlier)
        ):
            cause = f"The rules have their own {quoted(self.name)}, which cannot be changed."
            yield self.fault("name", cause, "Give yours another name.")
        elif not order.skill:
            yield self.fault(
                "skill", 'An order needs "skill".', of_the_file("Add it.", "Fill it in.")
            )
        elif not (order.effects or order.marks or order.clears):
            yield self.fault(
                "effects",
                "This order does nothing.",
                "Give it an effect, or boxes to mark or clear.",
            )
        elif order.target != "enemy":
            aimed = {"against": isinstance(order.against, str), "range": order.range is not None}
            aimed["effects"] = any(effect.helps != "holder" for effect in order.effects)
            for key in filter(aimed.get, aimed):
                yield self.fault(
                    key,
                    "That makes sense only for an order aimed at an enemy.",
                    "Set its target to enemy, or change this.",
                )


Tracks = Annotated[Many[TrackEntry], _at_most(MOST_TRACKS, "tracks"), BeforeValidator(named_items)]
Orders = Annotated[Many[OrderEntry], _at_most(MOST_ORDERS, "orders")]


def _called(name: str, orders: Sequence[Order]) -> Order | None:
    return next(
        (order for order in orders if fold(name) in (fold(order.name), fold(order.act))), None
    )


def tracks_of(entries: Sequence[TrackEntry]) -> tuple[Track, ...]:
    """Make the tracks. A later one takes the place of an earlier one of its name."""
    return tuple({fold_name(entry.name): entry.track() for entry in entries}.values())


def orders_of(entries: Sequence[OrderEntry], scenario: Any) -> tuple[Order, ...]:
    """Make the usual orders, with each entry laid over those before it."""
    orders = list(usual_orders())
    for entry in entries:
        usual = _called(entry.name, orders)
        place = orders.index(usual) if usual else len(orders)
        orders[place : place + 1] = [] if entry.remove else [entry.laid_over(usual, scenario)]
    return tuple(orders)


def barred_by(entries: Sequence[OrderEntry]) -> tuple[str, ...]:
    names = [match(entry.name, REMOVABLE) for entry in entries if entry.remove]
    return tuple(dict.fromkeys(REMOVABLE[name] for name in names if name))
