"""The quarry's allies, who fly with it and fire on its hunters (C16)."""

from msgspec.structs import replace

from farway.engine import EVERYONE, NOBODY, Goal, Illegal, Referee
from farway.systems.chase.rules.bands import bands
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import IDLE, ChaseShip


def goals(battle: Chase, side: int) -> list[Goal]:
    quarry = battle.ships[battle.quarry]
    if side == quarry.side:
        return [Goal("escape"), Goal("survive"), Goal("defeat"), Goal("destroy")]
    if battle.hostile(side, quarry.side):
        return [Goal("board"), Goal("defeat"), Goal("destroy"), Goal("escape")]
    return [Goal("protect", ship=quarry.name), Goal("defeat"), Goal("destroy")]


def part_ways(ref: Referee[Chase], ship: int) -> None:
    if ship == ref.battle.quarry:
        raise Illegal("The quarry keeps its side. Change an alliance instead.")


def take_sides(ref: Referee[Chase]) -> None:
    """Each ship hunts or escorts as its side now stands, and is seen by the allies that it has."""
    battle = ref.battle
    quarry = battle.ships[battle.quarry]
    if any(one.side == quarry.side and one is not quarry for one in battle.roster().values()):
        raise Illegal("The quarry is its side's only ship. An escort needs an allied side.")
    if NOBODY in quarry.contacts:  # Every side's view has a quarry, seen or not.
        ref.put(replace(ref.sighted(quarry, EVERYONE, False), seen_by=quarry.seen_by))
    for ship in ref.battle.fighting():
        hunts = battle.hostile(ship.side, quarry.side)
        if hunts != (ship.role == "hunter"):
            ship = _as_a_hunter(battle, ship) if hunts else _as_an_escort(battle, ship)
            ref.put(ship)
        if ship.role == "escort" or (ship.lurking and ship.seen_by != EVERYONE):
            unseen = ship.lurking or quarry.lurking
            if ship.seen_by != (seen_by := battle.team(ship.side) if unseen else EVERYONE):
                ref.put(ref.sighted(ship, seen_by, announce=bool(battle.exchange)))


def _as_a_hunter(battle: Chase, ship: ChaseShip) -> ChaseShip:
    """It turns on the quarry from Close range, where `review` will have it appear."""
    close = bands(battle.options.numbers)[1].middle
    searching = battle.ships[battle.quarry].lurking
    return replace(ship, role="hunter", range=close, searching=searching, seen_by=1 << ship.side)


def _as_an_escort(battle: Chase, ship: ChaseShip) -> ChaseShip:
    if ship.helm.order and battle.phase != "orders":
        raise Illegal(f"{ship.name} is in the middle of its turn. Wait for the next orders.")
    return replace(
        ship, role="escort", range=0, trail=(), helm=IDLE, last=IDLE, routine="", standing=(),
        lurking=False, searching=False, safety=None, turns_back=None,
    )  # fmt: skip
