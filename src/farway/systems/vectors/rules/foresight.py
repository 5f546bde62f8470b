"""What would happen if every other ship coasted."""

from msgspec.structs import replace

from farway.systems.fate.rules.exchange import count_as_moving
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.vectors.geometry import ZERO, Point
from farway.systems.vectors.rules.movement import flown, in_tow
from farway.systems.vectors.rules.ordnance import homed, journey, loaded
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place, VectorShip


def after_burn(battle: VectorBattle, ship: VectorShip, burn: Point) -> VectorBattle:
    """The diagram after this exchange's move, with nothing newly detected or lost."""
    pushed = (ship.id, ship.dock and ship.dock.partner)
    ships = dict(battle.ships)
    for one in battle.afloat():
        ships[one.id] = flown(battle.places, one, burn if one.id in pushed else ZERO, 0)
        if one.dock and (lead := ships.get(one.dock.partner)) and lead is not battle.ships[lead.id]:
            ships[one.id] = in_tow(battle.places, one, lead, 0)
    if burn != ZERO:
        ships[ship.id] = replace(count_as_moving(ships[ship.id]), silent=False)
    ordnance = {
        key: homed(battle, one, ships[one.target]) if one.target in ships else one
        for key, one in battle.ordnance.items()
    }
    return replace(battle, ships=ships, ordnance=ordnance)


def flight_time(battle: VectorBattle, ship: VectorShip, launch: ActionChoice) -> int | None:
    """In how many exchanges a launch would arrive, or None if it would run out or crash first."""
    ordnance, target = loaded(battle, ship, launch), battle.ships[launch.target]
    for exchanges in range(1, ordnance.endurance + 1):
        target = flown(battle.places, target, ZERO, 0)
        ordnance = homed(battle, ordnance, target)
        match journey(battle, ordnance, target)[0]:
            case "arrives":
                return exchanges
            case Place():
                return None
    return None
