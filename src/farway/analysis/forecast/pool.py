"""Fights shared out among this machine's cores, or a Dask cluster's, through joblib."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from importlib.metadata import version
from typing import Any, Final, Self

import psutil

from farway.analysis.forecast.trial import Tally, Trial, play
from farway.analysis.forecast.workers import Job

MOST_WORKERS: Final = 256
_BATCH_SECONDS: Final = 0.12
"""Long enough to outweigh the cost of sending a batch, and short enough for a chart to move."""
_HEAD_START: Final = 1.0
"""Seconds of fights to play in this process first, as workers take longer than that to start."""
_CLUSTER_SECONDS: Final = 10

Batch = tuple[int, Trial, range]


class NoCluster(Exception):
    """The message says why the cluster cannot be used."""


class Pool:
    """Workers, for use in a `with`. Unless told a `count` or a `cluster`, each core has one.

    A count of -2 is one for each core but one.
    """

    def __init__(self, count: int | None = None, cluster: str | None = None) -> None:
        self._count, self._cluster = count, cluster
        self._stack = ExitStack()
        self._batch = 1
        self._head_start = 0.0 if cluster else _HEAD_START

    def __enter__(self) -> Self:
        self._settings = self._connect(self._cluster) if self._cluster else self._local()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def _local(self) -> dict[str, Any]:
        return {
            "backend": "loky",
            "n_jobs": self._count or -1,
            "inner_max_num_threads": 1,
            "initializer": work_for,
            "initargs": (os.getpid(),),
        }

    def _connect(self, address: str) -> dict[str, Any]:
        try:
            from distributed import Client
        except ImportError:
            raise NoCluster(
                "A cluster needs Dask. Install Farway with its cluster extra."
            ) from None
        try:
            client = Client(address, timeout=_CLUSTER_SECONDS, set_as_default=False)
            self._stack.enter_context(client)
            client.wait_for_workers(1, timeout=_CLUSTER_SECONDS)
            theirs = client.run(version, "farway", on_error="return")
        except (OSError, ValueError) as error:
            raise NoCluster(f"The cluster at {address} cannot be used: {error}") from None
        if set(theirs.values()) != {ours := version("farway")}:
            raise NoCluster(f"Every worker of the cluster at {address} needs Farway {ours}.")
        return {"backend": "dask", "n_jobs": -1, "client": client}

    def play(self, jobs: Sequence[Job]) -> Generator[tuple[int, Tally]]:
        with closing(self._results(self._batches(jobs))) as results:
            for job, tally in results:
                fitting = int(_BATCH_SECONDS * tally.runs / max(tally.seconds, 1e-6))
                self._batch = max(1, min(fitting, 4 * tally.runs))
                self._head_start -= tally.seconds
                yield job, tally

    def _results(self, batches: Iterator[Batch]) -> Generator[tuple[int, Tally]]:
        while self._head_start > 0:
            if (batch := next(batches, None)) is None:
                return
            yield _play(*batch)
        from joblib import Parallel, delayed, parallel_config  # It imports numpy, which is slow.

        with parallel_config(**self._settings):
            parallel = Parallel(return_as="generator", batch_size=1)
        results = parallel(delayed(_play)(*batch) for batch in batches)
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it before the `finally`.
                yield result
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib warns of cancelled tasks.
                results.close()

    def _batches(self, jobs: Sequence[Job]) -> Iterator[Batch]:
        done = 0
        while any(seeds[done:] for _, seeds in jobs):
            part = slice(done, done := done + self._batch)
            for job, (trial, seeds) in enumerate(jobs):
                if seeds[part]:
                    yield job, trial, seeds[part]


def _play(job: int, trial: Trial, seeds: range) -> tuple[int, Tally]:
    return job, play(trial, seeds)


def work_for(parent: int) -> None:
    """From now on this process leaves Ctrl+C to that one, and ends with it however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_watch, args=[parent], daemon=True).start()


def _watch(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)
