"""Before the first turn: the range closes until the unseen are seen (C8, C9)."""

from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Choice, Part, Referee, Step, total
from farway.systems.chase.rules.bands import Band, band_at, bands
from farway.systems.chase.rules.duties import SCREEN_COSTS
from farway.systems.chase.rules.ending import DisableWrecks, depart
from farway.systems.chase.rules.events import Bolted, Swept
from farway.systems.chase.rules.goal import D20, Score, score
from farway.systems.chase.rules.gunnery import HOLD, FireChoice, FireShot, can_fire
from farway.systems.chase.rules.review import appear, flush
from farway.systems.chase.rules.wants import drop_senseless
from farway.systems.chase.state.battle import Chase, Shot
from farway.systems.chase.state.options import ChaseNumbers
from farway.systems.chase.state.ship import FURTHEST, NOTICE, PILOT, ChaseShip

POINT_BLANK: Final = 1
"""The range at which a hunter that was never seen begins."""


def sweep_bands(numbers: ChaseNumbers) -> tuple[Band, ...]:
    """List the bands in which sensors are rolled, from Farway in to Close."""
    return bands(numbers)[:0:-1]


def seeker_and_hider(battle: Chase, hunter: ChaseShip) -> tuple[ChaseShip, ChaseShip]:
    quarry = battle.ships[battle.quarry]
    if hunter.searching:
        return hunter, quarry
    return max([quarry, *battle.escorts()], key=lambda one: one.rating(NOTICE)), hunter


def sensor_goal(seeker: ChaseShip) -> tuple[Part, ...]:
    return (Part(NOTICE, seeker.rating(NOTICE), "C8"),)


def vp_left(scored: Score, hider: ChaseShip) -> tuple[Part, ...]:
    """A sensor roll's VP, less the screens of the ship that it looks for."""
    costs = [Part(n.title(), -cost, "C8") for n, cost in SCREEN_COSTS.items() if n in hider.screen]
    if hider.stealth:
        costs.append(Part("Stealth", -hider.stealth, "C8"))
    return (Part("Sensor roll", scored.vp, "C1"), *costs)


def sweep_result(scored: Score, hider: ChaseShip) -> str:
    """`seen`, `missed`, or `buoy` if the roll is wasted on one."""
    if total(vp_left(scored, hider)) < 1:
        return "missed"
    return "buoy" if "buoy" in hider.screen and not scored.critical else "seen"


def without_buoy(hider: ChaseShip) -> ChaseShip:
    return replace(hider, screen=tuple(cover for cover in hider.screen if cover != "buoy"))


def sighting_range(
    band: Band, left: int, numbers: ChaseNumbers, seeker: ChaseShip
) -> tuple[Part, ...]:
    """Where in a band the chase begins. Each VP left moves that the seeker's way."""
    full = numbers.full_sighting
    gain = (band.high - band.low) * min(left, full) // full
    if seeker.role == "hunter":
        return _far_edge(band), Part(f"{left} VP left", -gain, "C8")
    return Part(f"Near edge of {band.name}", band.low, "C7"), Part(f"{left} VP left", gain, "C8")


def _far_edge(band: Band) -> Part:
    return Part(f"Far edge of {band.name}", band.high, "C7")


def set_up(ref: Referee[Chase]) -> None:
    drop_senseless(ref)
    unseen = ref.battle.ships[ref.battle.quarry].lurking
    for ship in ref.battle.ships.values():
        if ship.role == "quarry":
            # Even an unseen one has an id for every side, as each side's view has a quarry.
            seen = ref.sighted(ship, EVERYONE, announce=False)
            ref.put(replace(seen, seen_by=ref.battle.team(ship.side)) if unseen else seen)
        elif ship.role == "escort":
            ref.put(ref.sighted(ship, 1 << ship.side if unseen else EVERYONE, announce=False))
        elif ship.lurking or unseen:
            ref.put(ref.sighted(ship, 1 << ship.side if ship.lurking else EVERYONE, announce=False))
        else:
            appear(ref, ship.id, Part("Set by the GM", ship.range, "C3"))
    ref.then(*sweeps_within(ref.battle, FURTHEST))


def sweeps_within(battle: Chase, distance: int) -> list[Step]:
    """The rest of the spotting, in the bands that are wholly nearer than this."""
    nearer = [band for band in sweep_bands(battle.options.numbers) if band.high < distance]
    return [*(SweepBand(band.middle) for band in nearer), SlipPast(), SpringOut()]


class SweepBand(Step, frozen=True, tag="sweep_band"):
    middle: int

    def run(self, ref: Referee[Chase]) -> None:
        nearing = [hunter for hunter in ref.battle.hunters() if hunter.lurking or hunter.searching]
        for hunter in nearing:
            ref.put(replace(hunter, range=self.middle))
        if self.middle > ref.battle.options.numbers.close_reach:
            ref.then(Creep())
        ref.then(*[SensorRoll(hunter.id, self.middle) for hunter in nearing])


class SensorRoll(Step, frozen=True, tag="sensor_roll"):
    hunter: int
    middle: int

    def run(self, ref: Referee[Chase]) -> None:
        # Behind the screen: to be asked for the roll would tell the seeker what is near.
        if _unmet(ref.battle, self.hunter):
            ref.roll(self, None, self.hunter, "sensors", D20)

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        battle, numbers = ref.battle, ref.battle.options.numbers
        seeker, hider = seeker_and_hider(battle, battle.ships[self.hunter])
        band = band_at(self.middle, numbers)
        goal = sensor_goal(seeker)
        scored = score(total(goal), faces[0])
        left, result = vp_left(scored, hider), sweep_result(scored, hider)
        seen_by = EVERYONE if result == "seen" else battle.team(hider.side)
        ref.tell(Swept(seen_by, seeker, NOTICE, goal, faces[0], scored, hider, band, left, result))
        if result == "seen":
            start = sighting_range(band, total(left), numbers, seeker)
            if hider.role == "hunter":
                appear(ref, hider.id, *start)
            else:
                others = {one.id: (_far_edge(band),) for one in battle.hunters() if one.searching}
                flush(ref, {**others, seeker.id: start})
            return
        if result == "buoy":
            ref.put(without_buoy(hider))
        if hider.role == "hunter":
            ref.then(Ambush(hider.id))


class Ambush(Step, frozen=True, tag="ambush"):
    hunter: int

    def run(self, ref: Referee[Chase]) -> None:
        battle, hunter = ref.battle, ref.battle.ships[self.hunter]
        if _unmet(battle, hunter.id):
            shots = [
                FireChoice("fire", battle.quarry, gun)
                for gun in range(len(hunter.weapons))
                if can_fire(battle, hunter, gun, battle.ships[battle.quarry])
            ]
            ref.decide(self, hunter.side, hunter.id, "ambush", (HOLD, *shots))

    def chosen(self, ref: Referee[Chase], choice: FireChoice) -> None:
        if choice.act == "fire":
            ref.set(shots=(Shot(self.hunter, choice.weapon, choice.target),))
            ref.then(FireShot(), DisableWrecks())


class Creep(Step, frozen=True, tag="creep"):
    """An unseen quarry steals on into the next band, or runs while it has the room."""

    def run(self, ref: Referee[Chase]) -> None:
        quarry = ref.battle.ships[ref.battle.quarry]
        if quarry.lurking and quarry.in_play and searched_from(ref.battle) is not None:
            choices = (Choice("hold"), Choice("bolt"))
            ref.decide(self, quarry.side, quarry.id, "creep", choices, crew=quarry.crew_for(PILOT))

    def chosen(self, ref: Referee[Chase], choice: Choice) -> None:
        if choice.act == "bolt":
            quarry = ref.battle.ships[ref.battle.quarry]
            ref.tell(Bolted(EVERYONE, replace(quarry, seen_by=EVERYONE)))
            flush(ref, {})


def searched_from(battle: Chase) -> int | None:
    """The range of the nearest hunter that is looking for the quarry."""
    return min((one.range for one in battle.hunters() if one.searching), default=None)


class SlipPast(Step, frozen=True, tag="slip_past"):
    def run(self, ref: Referee[Chase]) -> None:
        quarry = ref.battle.ships[ref.battle.quarry]
        if quarry.lurking and quarry.in_play:
            depart(ref, [replace(quarry, lurking=False, seen_by=EVERYONE)], "slipped")


class SpringOut(Step, frozen=True, tag="spring_out"):
    """Nothing is unseen once the turns begin."""

    def run(self, ref: Referee[Chase]) -> None:
        if ref.battle.ships[ref.battle.quarry].lurking:
            flush(ref, {})
        for hunter in ref.battle.hunters():
            if hunter.lurking:
                appear(ref, hunter.id, Part("Unseen to the last", POINT_BLANK, "C8"))


def _unmet(battle: Chase, hunter: int) -> bool:
    """Whether one of a hunter and the quarry has yet to see the other."""
    seeker, hider = seeker_and_hider(battle, battle.ships[hunter])
    return hider.lurking and hider.in_play and seeker.in_play
