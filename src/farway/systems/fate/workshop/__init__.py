"""Making and checking a setting (G17)."""
