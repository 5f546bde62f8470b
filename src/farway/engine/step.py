"""The two things that change an encounter: steps on its agenda, and commands out of turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct

from farway.engine.piece import NOBODY

if TYPE_CHECKING:
    from farway.engine.referee import Referee


def _tag_required(name: str) -> str:
    """A tag that followed the class's name would change the save format with every rename."""
    if name not in ("Step", "Command"):
        raise TypeError(f"{name} needs a tag, which is what saves know it by.")
    return name


class Step(Struct, frozen=True, gc=False, tag=_tag_required):
    """Work still to do, as plain data. Its tag and fields are part of the save format.

    A step that asks does so once and changes nothing before it asks, because a command
    withdraws the question and runs the step again. By then its ships may be gone.
    """

    at_once: ClassVar[bool] = False
    """Neighbours on the agenda that are all `at_once` are open together."""

    def run(self, ref: Referee[Any]) -> None:
        raise NotImplementedError

    def chosen(self, ref: Referee[Any], choice: Any) -> None:
        """`choice` is one of those that it offered, or else is `Valued` or `Several`."""
        raise NotImplementedError

    def rolled(self, ref: Referee[Any], faces: tuple[int, ...]) -> None:
        raise NotImplementedError


class Command(Struct, frozen=True, tag=_tag_required, kw_only=True, forbid_unknown_fields=True):
    """Something done out of turn. It raises `Illegal` if the rules do not allow it now."""

    gm_only: ClassVar[bool] = True
    """If not, a side may give it for a ship of its own."""
    after_the_end: ClassVar[bool] = False
    trusted: ClassVar[bool] = False
    """It holds data that has been checked elsewhere, such as a sheet, so no page may send it."""

    ship: int = NOBODY

    def imposes_on(self, ship: Any) -> Literal["ship", "gm"] | int | None:
        """Who has a say in it: all aboard, the GM, or the players of one of the ship's crew."""
        return None

    def apply(self, ref: Referee[Any]) -> None:
        raise NotImplementedError
