"""A long job in a process of its own, at a low priority, for the installed program.

The process is sent the job, and sends back each report as JSON, then an error or None. All are
pickled. Its argument is the id of the process that it must not outlive.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Final

import msgspec
import psutil

from farway.analysis.forecast.pool import Pool, work_for
from farway.errors import TableError
from farway.home import home, home_at
from farway.table import jobs
from farway.table.host import LongJob

PRIORITY: Final = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
"""Well below the table's, yet not so low that a busy computer starves it."""


async def reports(job: LongJob, *, beside_play: bool) -> AsyncGenerator[object]:
    # -P keeps the folder that the GM started in from shadowing our modules.
    command = [sys.executable, "-P", "-m", __name__, str(os.getpid())]
    child = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    assert child.stdin
    assert child.stdout
    # A thread waits on the pipes, as the table's event loop cannot on Windows.
    thread, loop = ThreadPoolExecutor(1), asyncio.get_running_loop()
    try:
        with suppress(psutil.Error):
            psutil.Process(child.pid).nice(PRIORITY)  # Its workers inherit this.
        thread.submit(_send, child.stdin, (job, home(), beside_play))
        while told := await loop.run_in_executor(thread, pickle.load, child.stdout):
            if isinstance(told, Exception):
                raise told
            yield msgspec.Raw(told)
    except (EOFError, pickle.UnpicklingError):
        raise TableError(jobs.CUT_SHORT) from None
    finally:
        child.kill()
        thread.submit(child.__exit__, None, None, None)
        thread.shutdown(wait=False)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def main() -> None:
    # Not by waiting for the input to close: on Windows, importing numpy hangs while another
    # thread reads it (numpy#24290).
    work_for(int(sys.argv[1]))
    job, folder, beside_play = pickle.load(sys.stdin.buffer)
    with home_at(folder), Pool(-2 if beside_play else None) as pool:
        for message in jobs.told(job, pool):
            _send(sys.stdout.buffer, message)


if __name__ == "__main__":
    main()
