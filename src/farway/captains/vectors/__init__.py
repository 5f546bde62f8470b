"""Captains for vector diagrams."""

from typing import Final

from farway.captains.captain import Captain
from farway.captains.vectors.ace import ace
from farway.captains.vectors.rookie import rookie
from farway.captains.vectors.veteran import veteran

CAPTAINS: Final[dict[str, Captain]] = {"rookie": rookie, "veteran": veteran, "ace": ace}
