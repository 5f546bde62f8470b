"""The art of places, and the pictures of ships, characters and maps (G11)."""

from farway.engine import Illegal
from farway.presentation.art import PAINTERS, art
from farway.presentation.screen import Screen
from farway.saves import pictures
from farway.saves.pictured import BACKDROP
from farway.table.tools import Call, Tool
from farway.table.wire import LOOKING, PLAYING, Word


class FetchArt(Tool[bytes], frozen=True):
    """The reply is an SVG file, which is the same for every fight."""

    roles, frequent = LOOKING, True
    kind: Word
    seed: int

    def run(self) -> bytes:
        if self.kind not in PAINTERS:
            raise Illegal("There is no such kind of place.")
        return art(self.kind, self.seed).encode()


class FetchPicture(Tool[bytes], frozen=True):
    """A picture that is not on a seat's screen is refused like one that does not exist."""

    roles, frequent = LOOKING, True
    address: Word

    async def serve(self, call: Call) -> bytes:
        allowed = call.caller.badge.role == "gm" or self._is_on(
            call.visitor.room.game.screen(call.visitor.seat)
        )
        if allowed and (picture := pictures.load(self.address)):
            return picture
        raise Illegal("There is no such picture.")

    def _is_on(self, screen: Screen) -> bool:
        return self.address == getattr(screen.board, BACKDROP, None) or any(
            self.address in (card.picture, *(row.picture for row in card.crew))
            for card in screen.cards
        )


class GivePicture(Tool[None], frozen=True):
    roles = PLAYING
    ship: int
    crew: int | None = None
    picture: bytes | None = None
    """As the page has shrunk it. With none, the picture is removed."""

    async def serve(self, call: Call) -> None:
        room, player = call.visitor.room, call.visitor.badge.player
        battle = room.game.encounter.battle
        ship = (
            room.game.ship_of(player, self.ship, self.crew)
            if player
            else battle.require_ship(self.ship)
        )
        if ship is None:
            raise Illegal("Only the GM, or its own player, can change that picture.")
        address = "" if self.picture is None else pictures.keep(self.picture)
        room.game.give_picture(ship, self.crew, address)
        room.changed()


class KeepBackdrop(Tool[str], frozen=True):
    """The reply is the address by which a scenario names the image."""

    picture: bytes

    def run(self) -> str:
        return pictures.keep(self.picture, pictures.BACKDROP_SIDE)


class GiveBackdrop(Tool[None], frozen=True):
    picture: bytes | None = None
    """With none, the image behind the map is removed."""

    async def serve(self, call: Call) -> None:
        room = call.visitor.room
        if not hasattr(room.game.encounter.battle, BACKDROP):
            raise Illegal("This board cannot have an image behind it.")
        address = pictures.keep(self.picture, pictures.BACKDROP_SIDE) if self.picture else ""
        room.game.frame_picture(BACKDROP, address)
        room.changed()
