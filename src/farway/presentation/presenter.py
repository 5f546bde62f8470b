"""How a system's views become a screen."""

from typing import Any, Generic

import msgspec

from farway.engine import Ask, Command, Decision, Illegal, View
from farway.engine.referee import B_co
from farway.presentation.screen import (
    Blank,
    Board,
    Card,
    Offer,
    Peek,
    Pick,
    Preview,
    Prompt,
    RollPanel,
    Standing,
    Station,
    Tag,
)


def offer(
    label: str, command: Command, *blanks: Blank, detail: str = "", ticked: bool | None = None
) -> Offer:
    # Through JSON, so that an offer read back from a save equals this one.
    sent: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(command))
    return Offer(label, sent, detail, blanks, ticked)


def secrecy(keeper: str) -> Blank:
    """For a command's `secret`. `keeper` is who sees the thing if it is one."""
    picks = Pick("Everybody", {"secret": False}), Pick(keeper, {"secret": True})
    return Blank("secret", "Who sees it", picks=picks)


class Presenter(Generic[B_co]):
    """Made for one view. It is given nothing else, so it can leak nothing."""

    def __init__(self, view: View[B_co]) -> None:
        self.view = view
        self.battle = view.battle
        self.seat = view.seat

    def board(self) -> Board:
        raise NotImplementedError

    def cards(self) -> list[Card]:
        """The GM's offers that every system shares are added afterwards."""
        raise NotImplementedError

    def prompt(self, ask: Ask) -> Prompt:
        raise NotImplementedError

    def outline(self, ask: Ask) -> Prompt | None:
        """A prompt without its options, if they are many."""
        return None

    def is_slow(self, ask: Ask) -> bool:
        """Whether even its own seat should get an outline, until a page takes it in hand."""
        return False

    def roll(self) -> RollPanel | None:
        raise NotImplementedError

    def moment(self) -> str:
        return f"Exchange {self.battle.exchange}" if self.battle.exchange else "Setting up"

    def scene(self) -> list[Tag]:
        return []

    def stations(self) -> list[Station]:
        return []

    def acting(self) -> int | None:
        return None

    def offers(self) -> list[Offer]:
        return []

    def terms(self, ship: int) -> tuple[Pick, ...]:
        """List what the GM may attach to a ship's command that needs their word, nothing first."""
        raise NotImplementedError

    def standing(self) -> list[Standing]:
        return []

    def preview(self, peek: Peek) -> Preview:
        raise Illegal("There is nothing to preview.")


def outlined(ask: Decision, text: str) -> Prompt:
    return Prompt(
        ask.id,
        "decision",
        ask.topic,
        ask.side,
        ask.piece,
        text,
        crew=ask.crew,
        bounds=ask.bounds,
        outline=True,
    )
