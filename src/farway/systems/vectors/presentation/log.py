"""The events of a vector diagram as sentences."""

from typing import Final

from farway.presentation.log import Reader, deed, listed, spans, tell
from farway.presentation.screen import Line, Span
from farway.presentation.telling import MOVES, clause, orders_of
from farway.presentation.words import in_a_list
from farway.systems.fate.presentation.log import just_won
from farway.systems.vectors.geometry import HAIR
from farway.systems.vectors.presentation.words import burn_words, units
from farway.systems.vectors.rules.events import DroneLaunched, DroneLost, Flew, Incoming, Unmasked
from farway.systems.vectors.state.pieces import VectorShip

_SLIGHT: Final = 0.5
_GIVEN_AWAY: Final = {
    "close": "At Close range the trick fails: ",
    "scan": "The scan settles it: ",
    "hit": "The hit settles it: ",
    "act": "The real ship shows its hand: ",
    "gone": "The trick is over: ",
}


def _burns(ship: VectorShip) -> str:
    burn = complex(*ship.burn)
    before = complex(*ship.velocity) - burn
    # The burn, turned so that its real part is along the old course and its imaginary to port.
    way = burn * before.conjugate()
    if abs(burn) <= _SLIGHT + HAIR:
        return "trims its course"
    if abs(before) < _SLIGHT:  # A drift, or the pull of a moon, is no course to change.
        return "gets under way"
    if abs(way.real) >= abs(way.imag):
        slower = abs(before + burn) < abs(before)
        return "speeds up" if way.real > 0 else "brakes" if slower else "comes about"
    return "veers to port" if way.imag > 0 else "veers to starboard"


@tell.register
def _flew(event: Flew, reader: Reader) -> Line | None:
    seen = [ship for ship in event.ships if reader.among(ship.seen_by)]
    seen.sort(key=lambda ship: ship.id_for(reader.seat))
    bits: list[str | Span] = []
    carried: list[str | Span] = []
    coasting, gist = [], []
    burning = {ship.id for ship in seen if abs(complex(*ship.burn)) > HAIR}
    for ship in seen:
        if ship.id in burning:
            verb = _burns(ship)
            how = (
                ""
                if units(abs(complex(*ship.burn))) == "0"
                else f", burning {burn_words(ship.burn)}"
            )
            bits += [" " if bits else "", reader.name(ship), f" {verb}{how}."]
            gist.append(clause(reader.name(ship), verb))
        elif ship.dock and ship.dock.partner in burning:
            carried += [" ", reader.name(ship), " is carried along."]
        else:
            coasting.append(reader.name(ship))
    bits += carried
    if coasting:
        bits += [" " if bits else "", *listed(coasting), " coast." if coasting[1:] else " coasts."]
    gist = gist or [clause(name, "coasts") for name in coasting]
    return Line(spans(*bits), rule="V2", gist=tuple(gist), thread=MOVES) if bits else None


@tell.register
def _incoming(event: Incoming, reader: Reader) -> Line | None:
    if reader.is_gm:
        return None  # The GM saw the launch itself.
    ship, target = reader.name(event.ship), reader.name(event.target)
    told = spans(ship, " launches ", reader.name(event.ordnance), " at ", target, ".")
    gist = clause(ship, f"launches a {event.ordnance.weapon.kind} at ", target)
    return Line(told, rule="V9", gist=(gist,), thread=orders_of(event.ship.side))


@tell.register
def _drone_launched(event: DroneLaunched, reader: Reader) -> Line:
    ship, drone = reader.name(event.ship), event.pair[1]
    if drone.drone == "sensor":
        return deed(ship, "launches a sensor drone", thread=orders_of(drone.side), rule="V12")
    if reader.is_gm and drone.aliases():
        real, decoy = (in_a_list(twin.aliases()) for twin in event.pair)
        passes = f" launches a decoy. Enemies see the ship as {real}, and the decoy as {decoy}."
        return Line(spans(ship, passes), rule="V12")
    if reader.seat in (None, drone.side):
        return deed(ship, "launches a decoy", thread=orders_of(drone.side), rule="V12")
    twins = [reader.name(twin) for twin in sorted(event.pair, key=lambda twin: twin.lot)]
    return Line(spans(ship, " splits in two: ", *listed(twins), "."), rule="V12")


@tell.register
def _unmasked(event: Unmasked, reader: Reader) -> Line:
    known = reader.seat in (None, event.decoy.side)
    verdict = " fools nobody now." if known else " is a decoy."
    return Line(spans(_GIVEN_AWAY[event.why], reader.name(event.decoy), verdict), rule="V12")


@tell.register
def _drone_lost(event: DroneLost, reader: Reader) -> Line | None:
    if (roll := just_won(reader)) and roll.choice.act == "shoot_down":
        return None
    what = "A decoy" if event.drone.drone == "decoy" else "A sensor drone"
    return Line(
        spans(f"{what} of ", reader.side(event.drone.side), " is destroyed."), "harm", "V12"
    )
