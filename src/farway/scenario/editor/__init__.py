"""A scenario that is being built: its text as a form, and the changes that a form makes."""
