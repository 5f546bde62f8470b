"""Range zones (Z)."""
