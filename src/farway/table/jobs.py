"""A long job that runs away from the table, and what it sends back."""

from collections.abc import Iterator

import msgspec

from farway.analysis.forecast.workers import Workers
from farway.engine import Refused
from farway.errors import TableError
from farway.scenario import ScenarioError
from farway.table.host import LongJob

CUT_SHORT = "The forecast was cut short. Try it again."


def told(job: LongJob, workers: Workers) -> Iterator[bytes | Exception | None]:
    """Yield each report as JSON, then an error that can be pickled, or None."""
    try:
        for report in job(workers):
            yield msgspec.json.encode(report)
    except (ScenarioError, Refused, TableError) as error:
        yield error
    except Exception as error:
        yield TableError(f"The forecast broke down ({error!r}). Please report this.")
    else:
        yield None
