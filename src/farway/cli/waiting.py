"""A long job in the terminal: its options, a progress bar, and Ctrl+C."""

from collections.abc import Callable
from time import monotonic
from typing import Annotated, Final, TypeVar

from typer import Exit, Option

from farway.cli.terminal import harmless, say

INTERRUPTED: Final = 130

Workers = Annotated[
    int | None, Option(metavar="N", help="How many processes play. Unless told, one a core.")
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]

T = TypeVar("T")
Progress = Callable[[float, Callable[[], T]], None]


def waited_for(job: Callable[[Progress[T]], T], remark: Callable[[T], str]) -> T:
    """The job's result or, after Ctrl+C, what it had by then."""
    from rich import progress
    from rich.console import Console
    from rich.table import Column

    console = Console(stderr=True)
    words = Column(no_wrap=True, ratio=1, overflow="ellipsis")
    bar = progress.Progress(
        progress.BarColumn(24),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.description}", markup=False, table_column=words),
        console=console,
        transient=True,
        expand=True,
        disable=not console.is_terminal,
    )
    latest: Callable[[], T] | None = None
    task, remarked = bar.add_task("Starting", total=1), 0.0

    def note(share: float, so_far: Callable[[], T]) -> None:
        nonlocal latest, remarked
        latest = so_far
        if not bar.disable and monotonic() - remarked > 0.2:
            remarked = monotonic()
            bar.update(task, completed=share, description=harmless(remark(so_far())))

    try:
        with bar:
            return job(note)
    except KeyboardInterrupt:
        if latest is None:
            say("Stopped before any fight had ended.", stderr=True)
            raise Exit(INTERRUPTED) from None
        return latest()
