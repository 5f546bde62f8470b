"""The chase: victory-point pursuit on a d20 (C)."""

from farway.chase.bands import Band, band_at, bands
from farway.chase.battle import Chase
from farway.chase.commands import (
    CallForGoalRoll,
    PlaceHazard,
    SetDie,
    Surrender,
    SwapComplement,
    TakeTheHelm,
)
from farway.chase.goal import Score, goal_odds, mean, score
from farway.chase.options import ChaseNumbers, ChaseOptions
from farway.chase.orders import Allowance, Split
from farway.chase.ship import ChaseShip, Gun, Hand, Hazard, Limits

__all__ = [
    "Allowance", "Band", "CallForGoalRoll", "Chase", "ChaseNumbers", "ChaseOptions", "ChaseShip",
    "Gun", "Hand", "Hazard", "Limits", "PlaceHazard", "Score", "SetDie", "Split", "Surrender",
    "SwapComplement", "TakeTheHelm", "band_at", "bands", "goal_odds", "mean", "score",
]  # fmt: skip
