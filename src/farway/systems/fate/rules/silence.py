"""The end of silent running."""

from msgspec.structs import replace

from farway.engine import Referee
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.parts import follow_hosts, host_of
from farway.systems.fate.state.battle import FateBattle


def end_silence(ref: Referee[FateBattle], ship: int) -> None:
    """The caller brings the sensors up to date."""
    if ref.battle.ships[ship].silent:
        loud = replace(host_of(ref.battle, ref.battle.ships[ship]), silent=False)
        ref.put(loud)
        follow_hosts(ref)
        ref.tell(Acted(loud.watched_by(), "break_silence", loud))


def break_silence(ref: Referee[FateBattle], ship: int) -> None:
    if ref.battle.ships[ship].silent:
        end_silence(ref, ship)
        rules_of(ref.battle).detect(ref)
