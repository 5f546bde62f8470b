"""Watching the processes that a test's own child has started."""

import time
from contextlib import suppress

import psutil

UNYIELDING = """
import psutil
from farway.table import forecaster
forecaster.PRIORITY = psutil.Process().nice()
"""
"""A server's prelude: its forecasts do not give way, so other work cannot make a test crawl."""


def until(holds, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := holds()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return found


def busy_workers(pid):
    """All its descendants, once one has had time to play some fights."""

    def busy():
        children = psutil.Process(pid).children(recursive=True)
        with suppress(psutil.NoSuchProcess):
            return any(child.cpu_times().user > 1.5 for child in children) and children
        return False

    children = until(busy)
    assert children
    return children


def all_gone(processes):
    def alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        return False

    return until(lambda: not any(map(alive, processes)), 60)
