"""The process behind one forecast at the table: an `Errand` in, lines of JSON out.

Each line is `{"news": ...}`. The last is `{"end": true}`, or `{"detail": ..., "faults": ...}`.
"""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from secrets import randbelow
from time import monotonic
from typing import Final

import msgspec

from farway import scenario
from farway.analysis.forecast.outlook import Forecaster
from farway.analysis.forecast.trial import Trial
from farway.analysis.forecast.workers import Workers
from farway.engine import Refused
from farway.report.outlook import frames, worded
from farway.table import saves
from farway.table.errands import Errand, Subject
from farway.table.errors import TableError
from farway.table.store import Store

_PAUSE: Final = 0.15
"""The least time between two reports."""


def _file(subject: Subject) -> tuple[bytes, str]:
    if subject.file is not None:
        return subject.file, subject.name
    for path in scenario.examples():
        if path.stem == subject.example:
            return path.read_bytes(), path.name
    raise Refused("There is no such example.")


def _trial(errand: Errand) -> tuple[Trial, Sequence[str]]:
    """With who controls each side."""
    subject = errand.subject
    if subject.encounter:
        # From the save, which is never behind the table, so the server does nothing for it.
        with closing(Store(saves.path_of(subject.encounter))) as store:
            controls: Sequence[str] = store.state()[0].control
            trial = Trial.midway(store.encounter(subject.step), controls)
    else:
        battle = scenario.parse(*_file(subject)).battle()
        controls = [side.control for side in battle.sides]
        trial = Trial.opening(battle, controls)
    if len(errand.captains) not in (0, len(controls)) or errand.side >= len(controls):
        raise Refused(f"This fight has {len(controls)} sides.")
    return trial.under(errand.captains or controls), controls


def _paced(batches: Iterable[object], so_far: Callable[[], object]) -> Iterator[object]:
    yield so_far()
    told = monotonic()
    for _ in batches:
        if monotonic() - told > _PAUSE:
            told = monotonic()
            yield so_far()
    yield so_far()


def _news(errand: Errand) -> Iterator[object]:
    trial, controls = _trial(errand)
    seed = randbelow(1_000_000) if errand.seed is None else errand.seed
    if errand.kind == "replay":
        yield from frames(trial.start, trial.fight(seed))
        return
    # While a fight is being played, one core is left to it.
    with Workers(-2 if errand.subject.encounter else None) as workers:
        if errand.kind == "forecast":
            forecaster = Forecaster(trial, controls, errand.runs, seed)
            yield from _paced(forecaster.run(workers), lambda: worded(forecaster.outlook()))
        else:
            from farway.analysis.tune.bench import Bench  # A forecast need not wait for these.
            from farway.analysis.tune.search import Tuner

            bench = Bench(*_file(errand.subject), errand.side, trial.levels, seed)
            tuner = Tuner(bench, errand.target)
            yield from _paced(tuner.run(workers), tuner.findings)


def _send(**message: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


def _end_with_input() -> None:
    while os.read(0, 1):
        pass
    os._exit(1)


def main() -> None:
    errand = msgspec.json.decode(sys.stdin.buffer.readline(), type=Errand)
    threading.Thread(target=_end_with_input, daemon=True).start()
    try:
        for news in _news(errand):
            _send(news=news)
    except scenario.ScenarioError as error:
        _send(detail="The scenario has faults.", faults=[one._asdict() for one in error.faults])
    except (Refused, TableError) as error:
        _send(detail=str(error))
    except Exception as error:
        _send(detail=f"The forecast broke down ({error!r}). Please report this.")
    else:
        _send(end=True)


if __name__ == "__main__":
    main()
