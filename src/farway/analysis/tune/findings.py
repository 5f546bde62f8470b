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
    """The offers that reach the target, smallest first. One with no changes is the file itself."""
    nearest: Proposal | None
    """The nearest miss, if the search ended with no offer."""
    runs: int
    tried: int
    doing: str
    progress: float
    done: bool
