"""Captains for range zones."""

from typing import Final

from farway.captains.captain import Captain
from farway.captains.zones.ace import ace
from farway.captains.zones.rookie import rookie
from farway.captains.zones.veteran import veteran

CAPTAINS: Final[dict[str, Captain]] = {"rookie": rookie, "veteran": veteran, "ace": ace}
