"""The seats that a side offers, and what is said of each."""

from typing import Final

from farway.saves.record import Player
from farway.table import wire
from farway.table.play.timeline import Timeline

_MOVE: Final = "You can change seats in the menu."


def place_of(game: Timeline, player: Player) -> str:
    battle = game.encounter.battle
    ship = battle.ships.get(player.ship or 0)
    if ship is None:
        return battle.sides[player.side].name if player.ship is None else "A ship that is gone"
    name = ship.name if ship.takes_turns else f"{ship.name} (out of the fight)"
    return name if player.crew is None else f"{ship.crew_name(player.crew)}, {name}"


def idle(game: Timeline, side: int, ship: int | None = None, crew: int | None = None) -> str:
    """Why a seat has no part in the fight, if it has none."""
    battle, control = game.encounter.battle, game.state.control[side]
    if control != "players":
        who = "The GM" if control == "gm" else "A captain"
        return f"{who} is playing {battle.sides[side].name}. Ask the GM to hand it to the players."
    if ship is None or game.encounter.outcome:
        return ""
    if (own := battle.ships.get(ship)) and own.side == side and own.takes_turns:
        known, cards = own.id_for(side), game.screen(side).cards
        down = [row.is_wrecked for card in cards if card.id == known for row in card.crew]
        if down and all(down):
            return f"Everyone aboard {own.name} is too badly hurt to act. {_MOVE}"
        if crew is not None and any(down[crew : crew + 1]):
            name = own.crew_name(crew)
            return f"{name} is too badly hurt to act, until a crewmate uses Treat. {_MOVE}"
        return ""
    name = own.name if own and own.side == side else "Your ship"
    return f"{name} is out of the fight. {_MOVE}"


def left_out(game: Timeline, side: int) -> str:
    """Say so if others have every part, as a player whose ship sits this fight out may find."""
    battle = game.encounter.battle
    taken = {(one.ship, one.crew) for one in game.state.players if one.side == side}
    ships = [
        *filter(lambda ship: ship.takes_turns, battle.ships.values()),
        *battle.reserves.values(),
    ]
    free = (
        (ship.id, None) not in taken and (ship.id, crew) not in taken
        for ship in ships
        if ship.side == side and ship.crewed
        for crew in range(len(ship.characters()) or 1)
    )
    return "" if game.encounter.outcome or any(free) else f"Others have every part. {_MOVE}"


def lobby_for(game: Timeline, side: int) -> wire.Lobby:
    screen, battle = game.screen(side), game.encounter.battle
    players = [
        wire.Sitter(p.id, p.name, p.ship and battle.id_for(p.ship, side), p.crew)
        for p in game.state.players
        if p.side == side
    ]
    own = {
        ship.id_for(side): ship
        for ship in battle.ships.values()
        if ship.side == side and ship.flown_from() == ship.id
    }

    def place(label: str, detail: str, ship: int | None, crew: int | None) -> wire.Place:
        names = ", ".join(p.name for p in players if (p.ship, p.crew) == (ship, crew))
        return wire.Place(
            label, detail, ship, crew, names, bool(ship and not own[ship].takes_turns)
        )

    cards = [card for card in screen.cards if card.id in own]
    places = []
    for card in cards:
        people = own[card.id].characters()
        alone = people[0].name if len(people) == 1 else ""  # The ship's seat is theirs.
        detail = " · ".join(filter(None, (alone, card.subtitle)))
        places.append(place(card.name, detail, card.id, None))
        if len(card.crew) > 1:
            places += [
                place(row.name, "Too badly hurt to act" if row.is_wrecked else row.note, card.id, n)
                for n, row in enumerate(card.crew)
            ]
    if len(cards) > 1 or screen.reserves:
        places.append(place("The whole side", "Every ship that nobody else takes", None, None))
    ours = screen.sides[side]
    return wire.Lobby(
        title=screen.title,
        intro=screen.intro,
        side=side,
        side_name=ours.name,
        goal=ours.goal,
        briefing=ours.briefing,
        idle=idle(game, side),
        places=places,
        players=players,
    )
