"""What the best captain would do, knowing only what the side knows."""

from msgspec import Struct

from farway.captains import LEVELS
from farway.engine import Decision, Illegal
from farway.saves.record import Given
from farway.table.play import autoplay
from farway.table.tools import Call, Tool
from farway.table.wire import PLAYING, Word


class Suggestion(Struct, frozen=True):
    value: Given | None
    """None if the captain would rather give a command, such as conceding."""
    reason: str


class Suggest(Tool[Suggestion], frozen=True):
    roles = PLAYING
    ask: Word

    async def serve(self, call: Call) -> Suggestion:
        visitor, game = call.visitor, call.visitor.room.game
        ask = game.own_ask(self.ask, visitor.badge.player)
        if not isinstance(ask, Decision):
            raise Illegal("There is nothing to choose: roll the dice.")
        if visitor.thinking:
            raise Illegal("The last suggestion is still being thought out.")
        visitor.thinking = True
        try:
            choice = await call.host.aside(autoplay.thought(game, ask, LEVELS[-1]))
        finally:
            visitor.thinking = False
        answers = choice.answer_stands or not choice.command
        return Suggestion(choice.answer if answers else None, choice.reason)
