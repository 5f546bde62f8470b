"""The keys of a range-zone scenario."""
