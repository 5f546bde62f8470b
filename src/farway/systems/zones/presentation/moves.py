"""The buttons to hold, move and shove. Each says where every ship ends up, and who leaves."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from farway.engine import Decision
from farway.presentation.log import listed, spans, told_apart
from farway.presentation.screen import Menu, Option, Span
from farway.systems.fate.presentation.places import getting_through
from farway.systems.fate.presentation.questions import Question
from farway.systems.fate.state.contest import Contest
from farway.systems.zones.presentation.rolls import formation_name
from farway.systems.zones.rules.movement import Course, destinations, zone_of
from farway.systems.zones.rules.ranges import breaking_off
from farway.systems.zones.rules.terrain import hazard_contests
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Formation, ZoneOrdnance, ZoneShip

Mover = ZoneShip | ZoneOrdnance


def move_question(battle: ZoneBattle, formation: Formation, decision: Decision) -> Question:
    members = [found for piece in formation.pieces if (found := battle.afloat(piece))]
    pieces = [*battle.ships.values(), *battle.ordnance.values()]
    names = told_apart([one.name for one in pieces])
    labels = {one.id: name for one, name in zip(pieces, names, strict=True)}
    options = []
    for index, choice in enumerate(decision.choices):
        if choice.act == "shove":
            options.append(_shove(battle, index, choice, labels[choice.target]))
        elif choice.act == "wait":
            options.append(Option(index, "Wait", "Choose after the lower rolls, who may shove you"))
        else:
            options.append(_move(battle, index, choice.way, members))
    shoves = any(choice.act == "shove" for choice in decision.choices)
    text = f"{formation_name(battle, formation)}: {'move or shove' if shoves else 'move or hold'}"
    shove = Menu("Shove", f"Move another ship one {step_word(battle)}")
    return Question(text, options, [shove] if shoves else [])


def step_word(battle: ZoneBattle) -> str:
    return "zone" if battle.map else "band"


def _shove(battle: ZoneBattle, index: int, choice: Course, name: str) -> Option:
    piece = battle.afloat(choice.target)
    assert piece
    zone = zone_of(piece) + choice.way
    detail = _sentences(
        _hazards(battle, [piece], {piece.id: zone}) or _places(battle, zone),
        _break_off(battle, {piece.id: zone}),
    )
    label = f"Into {battle.chart.zones[zone].name}"
    return Option(index, label, detail, ("Shove", name), piece.id, spot=(zone,))


def _move(battle: ZoneBattle, index: int, way: int, members: Sequence[Mover]) -> Option:
    """A shove can leave a formation spread over several zones, and each ship moves from its own."""
    lead, names = members[0], {number: zone.name for number, zone in battle.chart.zones.items()}
    zones = destinations(battle, members, way)
    zone, together = zones[lead.id], len(set(zones.values())) == 1
    if not way:
        label, detail = "Hold position", f"Stay in {names[zone]}"
    elif zone in names:
        label = f"Move to {names[zone]}"
        detail = _places(battle, zone) or _toward(battle, lead.side, zone_of(lead), zone)
    else:
        label, detail = "Leave the map", "Break off from the fight"
    spot: tuple[int, ...] = (zone,)
    hazards = _hazards(battle, members, zones)
    if hazards and together:
        detail = ""  # The warning names the place.
    if not together:
        groups: dict[str | None, list[Mover]] = {}
        for one in members:
            groups.setdefault(names.get(zones[one.id]), []).append(one)
        word = "to" if way else "in"
        detail = _sentences(
            *[
                f"{_names(group)} {f'{word} {to}' if to else 'off the map, out of the fight'}"
                for to, group in groups.items()
            ]
        )
        if way and not battle.map:
            label = f"Move toward {names[len(names) if way > 0 else 1]}"
        if leaving := groups.get(None):
            label += f": {len(leaving)} {'leave' if leaving[1:] else 'leaves'} the map"
            spot = ()  # A bare arrow on the board would not warn of that.
    return Option(index, label, _sentences(detail, hazards, _break_off(battle, zones)), spot=spot)


def _hazards(battle: ZoneBattle, pieces: Sequence[Mover], zones: Mapping[int, int]) -> str:
    rolls: dict[str, list[Contest]] = {}
    for piece in [piece for piece in pieces if piece.zone != zones[piece.id]]:
        for contest in hazard_contests(battle, piece, zones[piece.id]):
            rolls.setdefault(contest.choice.place, []).append(contest)
    return _sentences(*map(getting_through, rolls.values()))


def _break_off(battle: ZoneBattle, zones: Mapping[int, int]) -> str:
    """Which of these ships Z8 takes out of the fight if they go there and nobody else moves."""
    ships = dict(battle.ships)
    for piece in zones.keys() & ships.keys():
        if zones[piece] in battle.chart.zones:
            ships[piece] = replace(ships[piece], zone=zones[piece])
        else:
            del ships[piece]
    gone = [ships[one] for one in breaking_off(replace(battle, ships=ships)) if one in zones]
    return f"{_names(gone)} will break off, unless an enemy closes" if gone else ""


def _names(pieces: Sequence[Mover]) -> str:
    return "".join(span.text for span in spans(*listed([Span(one.name) for one in pieces])))


def _sentences(*texts: str) -> str:
    return ". ".join(filter(None, texts))


def _places(battle: ZoneBattle, zone: int) -> str:
    return ", ".join(place.name for place in battle.places if zone in place.zones)


def _toward(battle: ZoneBattle, side: int, start: int, end: int) -> str:
    steps = battle.chart.steps
    goal, name = battle.goal_zone(side, start), battle.sides[side].goal.place
    if goal is None:
        nearest = min(
            battle.enemies(side), key=lambda enemy: steps[start][enemy.zone], default=None
        )
        if nearest is None:
            return ""
        goal, name = nearest.zone, nearest.name
    gained = steps[start][goal] - steps[end][goal]
    return f"{'Toward' if gained > 0 else 'Away from' if gained else 'No nearer to'} {name}"
