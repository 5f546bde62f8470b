"""Patches, applied as the page applies them."""

from functools import reduce


def screen_after(screen, update):
    """What a page that held `screen` holds after an update."""
    return reduce(_patched, update["patches"], update["screen"] or screen)


def _patched(old, patch, depth=0):
    new, key = old.copy(), patch["path"][depth]
    if patch["path"][depth + 1 :]:
        new[key] = _patched(old[key], patch, depth + 1)
    elif patch["replaces"] is None:
        new[key] = patch["value"]
    else:
        new[key : key + patch["replaces"]] = patch["value"]
    return new
