"""Range zones in words."""
