"""Farway: a space-combat referee for tabletop role-playing games."""
