"""A party's seats, which go from fight to fight by the ids of its ships and characters (G10).

A key keeps its secret half and takes the next encounter's id, so a page that is told only that id
can make its new key, and one that the GM has withdrawn stays withdrawn.
"""

from msgspec import Struct
from msgspec.structs import astuple

from farway.engine import Battle
from farway.engine.ids import ids_of
from farway.saves.record import Links, Player, State


def rekeyed(key: str, encounter: str) -> str:
    return f"{encounter}.{key.partition('.')[2]}"


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    player: str
    key: str
    name: str
    place: tuple[str, ...]
    """The id of a ship and of one of its characters, or just the first, or neither."""
    real_dice: bool

    def taken_in(self, battle: Battle, side: int, encounter: str) -> Player:
        """Its player in a fight. If their place is not in it, they have the whole side."""
        ship, crew = _places(battle, side).get(self.place, (None, None))
        return Player(self.player, rekeyed(self.key, encounter), self.name, side, ship, crew)


class Seats(Struct, frozen=True, forbid_unknown_fields=True):
    links: Links
    taken: tuple[Seat, ...]

    def opened_by(self, links: Links) -> bool:
        """Whether one of these links is its own, in any fight. They are revoked one at a time."""
        pairs = zip(astuple(self.links), astuple(links), strict=True)
        return any(rekeyed(ours, "") == rekeyed(theirs, "") for ours, theirs in pairs)


def _places(battle: Battle, side: int) -> dict[tuple[str, ...], tuple[int, int | None]]:
    """Each ship and character of a side, as a `Player` counts them."""
    places: dict[tuple[str, ...], tuple[int, int | None]] = {}
    for ship in battle.ships.values():
        if ship.side == side and ship.crewed:
            known = ship.lasting_id
            places[known,] = ship.id, None
            places |= {
                (known, who): (ship.id, n) for n, who in enumerate(ids_of(ship.characters()))
            }
    return places


def seats_in(state: State, battle: Battle, side: int, before: Seats | None) -> Seats | None:
    """A side's seats in a fight. Whoever has not moved since `before` keeps their own place."""
    if side >= len(state.links):
        return before
    known = {where: place for place, where in _places(battle, side).items()}
    earlier = {seat.player: seat for seat in before.taken} if before else {}
    taken = []
    for player in filter(lambda player: player.side == side, state.players):
        place = known.get((player.ship or 0, player.crew), ())
        if (seat := earlier.get(player.id)) and seat.taken_in(
            battle, side, ""
        ).place == player.place:
            place = seat.place
        taken.append(
            Seat(player.id, player.key, player.name, place, player.place in state.real_dice)
        )
    return Seats(state.links[side], tuple(taken))
