"""What a search has found."""

from msgspec import Struct

from farway.analysis.forecast.figures import Estimate


class Proposal(Struct, frozen=True):
    changes: list[str]
    chance: Estimate
    runs: int
    """The fights behind `chance`, none of which helped to choose it."""
    size: float
    file: bytes


class Findings(Struct, frozen=True):
    side: str
    target: float
    before: Estimate
    proposals: list[Proposal]
    """Those that reach the target, the smallest first. One with no changes: it already does."""
    nearest: Proposal | None
    """If the search ended with none, the best that it saw."""
    runs: int
    tried: int
    doing: str
    progress: float
    done: bool
