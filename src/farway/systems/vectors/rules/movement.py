"""Plotting burns in secret, and moving everything at once (V2)."""

from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Illegal, Referee, Step, Valued
from farway.systems.fate.rules.edges import without_edges
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.exchange import count_as_moving
from farway.systems.fate.rules.hazards import MeetHazard
from farway.systems.fate.rules.ordnance import OrdnanceDue
from farway.systems.fate.rules.parts import follow_hosts
from farway.systems.fate.rules.shiphandling import loosen_holds
from farway.systems.fate.rules.silence import end_silence
from farway.systems.vectors.geometry import HAIR, ZERO, Point, between, capped, point, until
from farway.systems.vectors.rules.events import Flew
from farway.systems.vectors.rules.leaving import ReachPlaces, is_arriving
from farway.systems.vectors.rules.motion import Places, advance, has_gravity
from farway.systems.vectors.rules.ordnance import fly_ordnance
from farway.systems.vectors.rules.plots import Plot, burn_for, plots_for
from farway.systems.vectors.rules.ruse import unmask
from farway.systems.vectors.rules.sensors import detect
from farway.systems.vectors.rules.terrain import crash_on, hazards_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import FARTHEST, Move, Place, VectorShip, trailed

_ROUNDING: Final = 1e-6
"""A burn this much too long is cut to fit, since a page sends rounded numbers."""


def checked_burn(ship: VectorShip, values: tuple[float, ...]) -> Point:
    if len(values) != 2 or not all(abs(value) <= FARTHEST for value in values):
        raise Illegal("A burn is two numbers: east and north.")
    burn, most = complex(*values), ship.most_burn()
    if abs(burn) > most + _ROUNDING:
        limit = "thrust" if ship.usable_thrust() <= ship.delta_v else "remaining delta-v"
        raise Illegal(f"A burn of {abs(burn):.4g} is more than its {limit} of {most:.4g}.")
    return point(capped(burn, most))


def flown(places: Places, ship: VectorShip, push: Point, spent: float) -> VectorShip:
    """The ship after its move: `push` changes its velocity, and it pays `spent` for that."""
    start, velocity = complex(*ship.position), complex(*ship.velocity)
    path, velocity = advance(() if ship.is_anchored else places, start, velocity, complex(*push))
    move = Move.of(path)
    fuel = ship.delta_v - spent
    trail, tracked = trailed(ship)
    return replace(
        ship,
        position=move.end,
        velocity=point(velocity),
        burn=push,
        plotted=None,
        move=move,
        trail=trail,
        tracked=tracked,
        delta_v=fuel if fuel > HAIR else 0.0,
    )


def in_tow(places: Places, ship: VectorShip, lead: VectorShip, spent: float) -> VectorShip:
    """A docked ship after its move, given its partner after the same. Tides do not part them."""
    moved = flown(places, ship, lead.burn, spent)
    if not has_gravity(places):
        return moved
    assert lead.move
    offset = between(lead.move.start, ship.position)
    move = Move.of(tuple([spot + offset for spot in lead.move.path()]))
    return replace(moved, position=move.end, velocity=lead.velocity, move=move)


def is_moored(battle: VectorBattle, ship: VectorShip) -> bool:
    """Whether it is docked with something fixed, which no burn will move."""
    return bool(ship.dock and battle.ships[ship.dock.partner].fixed)


class CallForBurns(Step, frozen=True, tag="call_for_burns"):
    def run(self, ref: Referee[VectorBattle]) -> None:
        # A decoy that has been seen through has nothing left to do, and drifts.
        flying = [s for s in ref.battle.afloat() if s.passes_for_ship or s.drone == "sensor"]
        ref.then(*[PlotBurn(ship.id) for ship in flying if ship.plotted is None], ShowBurns())


class PlotBurn(Step, frozen=True, tag="plot_burn"):
    at_once = True

    ship: int

    def run(self, ref: Referee[VectorBattle]) -> None:
        ship = ref.battle.ships[self.ship]
        if ship.in_play and (most := ship.most_burn()) > 0 and not is_moored(ref.battle, ship):
            crew = ship.pilot() if ship.crewed else None
            plots = plots_for(ref.battle, ship)
            ref.decide(self, ship.side, ship.id, "burn", plots, crew=crew, bounds=(most,))

    def chosen(self, ref: Referee[VectorBattle], choice: Plot | Valued) -> None:
        ship = ref.battle.ships[self.ship]
        if isinstance(choice, Valued):
            burn = checked_burn(ship, choice.values)
        else:
            burn = burn_for(ref.battle, ship, choice)
        ref.put(replace(ship, plotted=burn))


class ShowBurns(Step, frozen=True, tag="show_burns"):
    def run(self, ref: Referee[VectorBattle]) -> None:
        before = ref.battle
        # Cut again, since the GM may have changed a ship after it plotted.
        burns = {
            ship.id: capped(complex(*ship.plotted or ZERO), ship.most_burn())
            for ship in before.afloat()
        }
        ships, noisy = dict(before.ships), []
        for key, burn in burns.items():
            ship = ships[key]
            push = burn + burns[ship.dock.partner] if ship.dock else burn
            if ship.fixed or is_moored(before, ship):
                ship, burn = flown((), replace(ship, velocity=ZERO), ZERO, 0), 0j
            elif ship.dock and (lead := ships[ship.dock.partner]) is not before.ships[lead.id]:
                ship = in_tow(before.places, ship, lead, abs(burn))
            else:
                ship = flown(before.places, ship, point(push), abs(burn))
            # One pilot flies a ship and its decoy, so what either does tells on both.
            if abs(burn) > HAIR or (ship.twin and abs(burns[ship.twin]) > HAIR):
                ship = count_as_moving(ship)
                if ship.effects:
                    ship = without_edges(before, ship, "move")
                if ship.silent:
                    noisy.append(key)
            ships[key] = ship
        ref.set(ships=ships)
        follow_hosts(ref)

        told = len(ref.events)
        ref.then(ReachPlaces())
        if before.ordnance and not before.options.phased:
            ref.then(OrdnanceDue())
        crashes = _meet_terrain(ref) if before.places else {}
        if before.ordnance:
            fly_ordnance(ref)
        for key in noisy:
            end_silence(ref, key)
        detect(ref, before)
        # A docked ship moves on both burns, but is told of by its own.
        flew = [
            replace(ship, burn=point(burns[ship.id])) if ship.dock else ship
            for ship in ref.battle.afloat()
            if not ship.fixed
        ]
        ref.events.insert(told, Flew(EVERYONE, tuple(flew)))
        if crashes:
            _crash(ref, crashes)
        loosen_holds(ref)


def _meet_terrain(ref: Referee[VectorBattle]) -> dict[int, Place]:
    """Call for the hazard rolls of the moves just made, and stop each ship that meets a body."""
    battle, crashes, rolls = ref.battle, {}, []
    # Twins roll by lot, so that the order does not tell which is real.
    flying = [ship for ship in battle.afloat() if not ship.fixed]
    for ship in sorted(flying, key=lambda one: (one.flown_from(), one.lot)):
        assert ship.move
        path = ship.move.path()
        crash = crash_on(battle.places, path)
        if crash and not is_arriving(battle, ship):
            crashes[ship.id] = crash.body
            move = Move.of(until(path, crash.time))
            ref.put(replace(ref.battle.ships[ship.id], position=move.end, move=move))
        else:
            met = hazards_on(battle, path, crash.time if crash else 1)
            rolls += [MeetHazard(ship.id, *one) for one in met]
    ref.then(*rolls)
    return crashes


def _crash(ref: Referee[VectorBattle], crashes: dict[int, Place]) -> None:
    """T3. Wrecks leave together, so that no side wins a crash that kills them all."""
    ships = [key for key in crashes if ref.battle.ships[key].crewed]
    for key, body in crashes.items():
        unmask(ref, key, "gone")
        ship = ref.battle.ships[key]
        ref.tell(Acted(ship.seen_by, "crash", ship, text=body.name))
        if not ship.crewed:
            ref.put(replace(ship, status="taken_out"))
    ref.leave(ships, "taken_out")
