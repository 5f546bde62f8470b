"""Captains' judgement in either Fate system, for everything but movement."""

from farway.systems.fate.captains.ace import Bold
from farway.systems.fate.captains.rookie import rookie_habit
from farway.systems.fate.captains.veteran import Veteran

__all__ = ["Bold", "Veteran", "rookie_habit"]
