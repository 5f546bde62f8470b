"""The arguments that `forecast` and `tune` share."""

from collections.abc import Iterator
from contextlib import contextmanager

from farway.analysis.forecast.pool import MOST_WORKERS, NoCluster, Pool
from farway.api.arguments import BadInput, value_of
from farway.scenario.values import whole


@contextmanager
def workers_for(workers: int | None, cluster: str | None) -> Iterator[Pool]:
    if workers is not None and cluster is not None:
        raise BadInput("Give either workers or a cluster, which has workers of its own.")
    if cluster is not None and not cluster.strip():
        raise BadInput("The cluster's address is empty. Give one such as tcp://10.0.0.5:8786.")
    count = None if workers is None else value_of("workers", workers, whole(1, MOST_WORKERS))
    try:
        with Pool(count, cluster) as pool:
            yield pool
    except NoCluster as why:
        raise BadInput(str(why)) from None
