"""From what a seat knows of a zone fight to its board."""

from farway.engine import Seat
from farway.presentation.log import STATUS_WORDS
from farway.presentation.words import count
from farway.systems.fate.presentation.cues import ties
from farway.systems.fate.presentation.pieces import hangars, host_id, hull, stealth
from farway.systems.fate.presentation.places import scenery, terrain_facts
from farway.systems.zones.presentation.board import Chooser, Landmark, Missile, Token, ZoneBoard
from farway.systems.zones.presentation.moves import step_word
from farway.systems.zones.presentation.rolls import formation_name
from farway.systems.zones.rules.ranges import sensor_reach
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Place, ZoneOrdnance, ZoneShip


def board(battle: ZoneBattle, seat: Seat, over: bool) -> ZoneBoard:
    ordnance, carried = battle.ordnance.values(), hangars(battle)
    tokens = [_ship(battle, ship, seat, carried.get(ship.name, "")) for ship in battle.fighting()]
    tokens += [_torpedo(battle, one, one.zone) for one in ordnance if one.zone is not None]
    if seat is not None:
        tokens += [
            Token(
                mark.contact,
                mark.side,
                mark.name,
                mark.zone,
                "last_seen",
                note=_when(mark.exchange),
            )
            for mark in battle.marks
        ]
    tokens += [
        Token(
            one.id,
            one.side,
            one.name,
            one.zone,
            "last_seen",
            note=STATUS_WORDS[one.status],
            hull=hull(one),
        )
        for one in battle.ships.values()
        if over and not (one.takes_turns or one.part_of)
    ]
    missiles = [
        Missile(
            one.id, one.side, one.name, one.launcher or None, one.target or None,
            max(one.due - battle.exchange, 0),
        )
        for one in ordnance
        if one.zone is None and one.due is not None
    ]  # fmt: skip
    places = [_landmark(battle, place) for place in battle.places]
    return ZoneBoard(
        len(battle.chart.zones),
        tuple(places),
        tuple(tokens),
        tuple(missiles),
        tuple(_order(battle)),
        ties=ties(battle),
        map=battle.map,
        closed=battle.options.edges == "closed",
        ranges=tuple(
            tuple(map(steps.__getitem__, battle.chart.zones))
            for steps in battle.chart.steps.values()
        ),
        backdrop=battle.backdrop,
    )


def _landmark(battle: ZoneBattle, place: Place) -> Landmark:
    hides = f"is detected from {count(place.cover, step_word(battle))} less"
    facts = terrain_facts(place, "A ship that moves or is shoved into it rolls Pilot.", hides)
    return Landmark(**scenery(battle, place, facts), zones=place.zones)


def _when(exchange: int) -> str:
    return f"last seen in exchange {exchange}"


def _ship(battle: ZoneBattle, ship: ZoneShip, seat: Seat, carried: str) -> Token:
    hiding, faint = stealth(battle, ship, seat)
    in_force = dict.fromkeys(
        battle.order(held.edge.order) for held in ship.effects if held.edge and held.edge.order
    )
    notes = [
        (hiding, hiding),
        (ship.grapple, "grappled"),
        (carried, carried),
        *[(order.until == "move", order.name.lower()) for order in in_force],
    ]
    bands = max(sensor_reach(ship, ship.size), 0)
    return Token(
        ship.id,
        ship.side,
        ship.name,
        ship.zone,
        "ship",
        ship.size,
        ship.formation,
        ", ".join(note for holds, note in notes if holds),
        faint,
        held_by=ship.grapple.holder if ship.grapple else None,
        senses=tuple(sorted(z for z, far in battle.chart.steps[ship.zone].items() if far <= bands)),
        host=host_id(battle, ship),
        hull=hull(ship),
    )


def _torpedo(battle: ZoneBattle, torpedo: ZoneOrdnance, zone: int) -> Token:
    moves = torpedo.spent_after - battle.exchange
    note = f"{count(moves, 'more exchange')}" if torpedo.spent_after and moves else ""
    return Token(
        torpedo.id, torpedo.side, torpedo.name, zone, "torpedo",
        note="attacking" if torpedo.due else note, target=torpedo.target or None,
    )  # fmt: skip


def _order(battle: ZoneBattle) -> list[Chooser]:
    now = battle.chooser
    if now is None:
        return []
    return [
        Chooser(
            formation_name(battle, one),
            one.side,
            one.pieces,
            one.total,
            "done" if place < now else "now" if place == now else "later",
        )
        for place, one in enumerate(battle.formations)
    ]
