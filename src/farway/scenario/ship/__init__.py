"""The one record of a ship, and its ways into a scenario of any system and out again (G10)."""
