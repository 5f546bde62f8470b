"""How much one page, and all of them together, may ask of the table."""

from time import monotonic

from msgspec import Struct, field


class Limits(Struct, frozen=True):
    long_message_bytes: dict[str, int] = field(
        default_factory=lambda: {"gm": 70_000_000, "player": 600_000}
    )
    """By role: room for a file of 50 MB, and for a picture, in base 64."""
    long_jobs: int = 4
    messages_a_second: float = 20
    peeks_a_second: float = 60
    """Dragging a burn asks for a reading on every move."""
    connections: int = 64
    connections_a_link: int = 16
    unidentified: int = 32
    """Connections that have yet to show a key."""
    seconds_to_show_a_key: float = 5
    unread_replies: int = 500


class Allowance:
    """A token bucket: a rate a second, with a burst of three seconds' worth."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._left = 3 * rate
        self._when = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(3 * self._rate, self._left + (now - self._when) * self._rate)
        self._when = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
