"""The ways in which a chase can end, for its exact odds: whose ending each is, and who wins."""

from typing import cast

from msgspec.structs import replace

from farway.systems.chase.rules.ending import departed, outcome
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, Ending


def winner_of(battle: Chase, ending: str, ships: tuple[int, ...]) -> int | None:
    """The side that wins when these ships leave so, as the table would judge it."""
    if ending == "limit":
        return None
    if ending == "survive":
        battle = replace(battle, completed=max(side.goal.exchanges for side in battle.sides))
    boarder = battle.hunters()[0].side if ending == "contact" else None
    for ship in ships:
        battle = battle.with_ship(departed(battle.ships[ship], cast(Ending, ending), boarder))
    verdict = outcome(battle)
    assert verdict
    return verdict.winner


def finish_words(battle: Chase, ending: str, ships: tuple[int, ...]) -> str:
    quarry, [hunter] = battle.ships[battle.quarry], battle.hunters()
    if len(ships) > 1:
        words = "Both reach Safety" if ending == "safety" else "Both run out of time"
    else:
        ship = battle.ships[ships[0]] if ships else quarry
        words = {
            "safety": f"{ship.name} reaches Safety",
            "contact": f"{hunter.name} catches {quarry.name}",
            "lost": f"{hunter.name} loses the trail",
            "turned_back": f"{hunter.name} turns back",
            "slipped": f"{quarry.name} slips past unseen",
            "time": f"{ship.name} runs out of {_shortest(ship)}",
            "surrender": f"{ship.name} gives in at once",
            "survive": f"{quarry.name} holds out",
            "limit": "No end in sight",
        }[ending]
    winner = winner_of(battle, ending, ships)
    if winner is None:
        return f"{words}: a draw"
    # Reaching Safety is the one ending that does not say by itself who has won.
    if ending == "safety" and ships != (quarry.id,):
        return f"{words}: a win for {battle.sides[winner].name}"
    return words


def _shortest(ship: ChaseShip) -> str:
    supplies = ship.limits.running()
    return min(supplies, key=supplies.__getitem__, default="time")
