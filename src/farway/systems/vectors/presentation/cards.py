"""What a vector diagram adds to a ship's card, and what range hides from it (V3)."""

from msgspec.structs import replace

from farway.engine import Seat
from farway.presentation.screen import Card, Row, Tag, Value
from farway.systems.fate.presentation.words import signed
from farway.systems.fate.state.sheet import PILOT
from farway.systems.vectors.presentation.words import bearing, units
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import DETAILS, EVERYTHING, FEATURES, SHAPE, VectorShip


def completed(card: Card, battle: VectorBattle, ship: VectorShip, seat: Seat) -> Card:
    if seat is not None and ship.shown[seat] < EVERYTHING:
        return _known_only(card, ship, seat)
    fuel = Value(
        "Delta-v", round(ship.delta_v, 2), units(ship.delta_v), max(ship.tank, ship.delta_v),
        ("delta_v",),
    )  # fmt: skip
    stats = (Value("Thrust", ship.thrust, units(ship.thrust), path=("thrust",)), *_motion(ship))
    if seat is None:
        stats += _motion_fields(ship)
    if ship.drone:
        kind = "Decoy" if ship.drone == "decoy" else "Sensor drone"
        return Card(ship.id, ship.side, ship.name, kind, gauges=(fuel,), stats=stats)
    stock = (("Decoys", "decoys"), ("Sensor drones", "sensor_drones"))
    drones = [Value(label, getattr(ship, key), path=(key,)) for label, key in stock]
    return replace(
        card,
        gauges=(*card.gauges, *[fuel] * (not ship.fixed), *[one for one in drones if one.value]),
        tags=(*_conditions(battle, ship), *card.tags),
        stats=(*card.stats, *stats, *[one for one in drones if not one.value and seat is None]),
    )


def _motion(ship: VectorShip) -> tuple[Value, ...]:
    speed = abs(complex(*ship.velocity))
    return (
        Value("Speed", units(speed)),
        Value("Heading", bearing(ship.velocity) if units(speed) != "0" else "at rest"),
        Value("Signature", ship.signature, signed(ship.signature), path=("signature",)),
    )


def _motion_fields(ship: VectorShip) -> tuple[Value, ...]:
    """Let the GM type what dragging would set."""
    pairs = (("Position", "position", ship.position), ("Velocity", "velocity", ship.velocity))
    return (
        *[
            Value(f"{label} {axis}", round(pair[index], 2), units(pair[index]), path=(key, index))
            for label, key, pair in pairs
            for index, axis in enumerate(("east", "north"))
        ],
        Value("Silent", ship.silent, "yes" if ship.silent else "no", path=("silent",)),
    )


def _conditions(battle: VectorBattle, ship: VectorShip) -> list[Tag]:
    found = ["Decoy out"] if ship.twin else []
    if ship.dock:
        found.append(f"Docked with {battle.ships[ship.dock.partner].name}")
    return [Tag(name, "condition") for name in found if ship.in_play]


def _known_only(card: Card, ship: VectorShip, seat: int) -> Card:
    """The card without the stand-ins that a view holds for unknown values."""
    shown, learned = ship.shown[seat], ship.learned[seat]
    known = {"Size": learned >= SHAPE, "Open consequences": shown >= DETAILS}
    known |= dict.fromkeys(("Armor", "Sensors"), learned == EVERYTHING)
    stats = [one for one in card.stats if known.get(one.label) and not ship.drone]
    crew = tuple(
        replace(row, values=tuple(one for one in row.values if one.label != "Fate"))
        for row in card.crew
    )
    if ship.drone:
        crew = ()
    elif learned == EVERYTHING:
        stats.append(Value("Thrust", ship.thrust, units(ship.thrust)))
    else:
        pilot = ship.crew[0].rating(PILOT)
        note = "" if ship.flown_for else "A guess, until it is seen to roll"
        crew = (Row("Skills", note, (Value(PILOT, pilot, signed(pilot)),)),)
    subtitle = card.subtitle or ("" if learned >= SHAPE else "Too far off to make out")
    boxes = card.boxes if shown >= DETAILS and not ship.drone else ()
    stats += _motion(ship)
    return replace(
        card,
        subtitle=subtitle,
        boxes=boxes,
        gauges=tuple(gauge for gauge in card.gauges if gauge.label == "Craft"),
        crew=crew,
        stats=tuple(stats),
        hull=card.hull if learned >= SHAPE and not ship.drone else None,
        systems=card.systems if shown >= FEATURES and not ship.drone else (),
    )
