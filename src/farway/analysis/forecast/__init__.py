"""Many fights between captains. Each system's module says what counts as damage in it."""
