"""The least change that gives a side a chosen chance. Each system's module lists its `levers`."""
