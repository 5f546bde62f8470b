"""Captains for the chase."""

from typing import Final

from farway.captains.captain import Captain
from farway.captains.chase.ace import ace
from farway.captains.chase.rookie import rookie
from farway.captains.chase.veteran import veteran

CAPTAINS: Final[dict[str, Captain]] = {"rookie": rookie, "veteran": veteran, "ace": ace}
