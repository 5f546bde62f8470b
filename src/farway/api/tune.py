"""The least change to a scenario that gives a side a chosen chance."""

import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from typing import Any

from msgspec import to_builtins

from farway.analysis.tune.bench import Bench
from farway.analysis.tune.findings import Findings, Proposal
from farway.analysis.tune.search import Tuner
from farway.api.arguments import (
    BadInput,
    Captains,
    Source,
    controls,
    seed_from,
    side_called,
    value_of,
)
from farway.api.files import write_file
from farway.api.workers import workers_for
from farway.captains import level_played
from farway.scenario import Scenario, load, locate, parse
from farway.scenario.values import real


@dataclass(frozen=True, repr=False)
class Tuning:
    """What `tune` found. `after` and `changes` are those of the smallest offer."""

    findings: Findings
    seed: int
    captains: dict[str, str]
    name: str

    @property
    def offers(self) -> list[Proposal]:
        """Those that reach the target, the smallest first."""
        return self.findings.proposals

    @property
    def reached(self) -> bool:
        return bool(self.offers)

    @property
    def before(self) -> float:
        return self.findings.before.p

    @property
    def after(self) -> float:
        return self.offers[0].chance.p if self.offers else self.before

    @property
    def changes(self) -> list[str]:
        return self.offers[0].changes if self.offers else []

    def scenario(self, offer: int = 1) -> Scenario:
        """The scenario with an offer's changes. Offers count from 1."""
        return parse(self._file(offer), self.name)

    def save(self, out: str | PathLike[str], offer: int = 1) -> None:
        """Write the file with an offer's changes. A failed write leaves any old file whole."""
        write_file(out, self._file(offer))

    def _file(self, offer: int) -> bytes:
        if not 1 <= offer <= len(self.offers):
            raise BadInput(f"There is no offer {offer}: tune found {len(self.offers)}.")
        return self.offers[offer - 1].file

    def data(self) -> dict[str, Any]:
        found = self.findings
        return {
            "side": found.side,
            "target": found.target,
            **{key: getattr(self, key) for key in ("reached", "before", "after", "changes")},
            "offers": [_plain(offer) for offer in self.offers],
            "nearest": found.nearest and _plain(found.nearest),
            "captains": self.captains,
            "seed": self.seed,
            "runs": found.runs,
            "complete": found.done,
        }

    def __repr__(self) -> str:
        return f"Tuning(before={self.before:.3g}, after={self.after:.3g}, changes={self.changes})"


def _plain(offer: Proposal) -> dict[str, Any]:
    return {"changes": offer.changes, **to_builtins(offer.chance), "runs": offer.runs}


def _chance(target: float | str) -> float:
    typed = str(target).strip()
    number: float = value_of("target", typed.removesuffix("%"), real(0, 100))
    return number / 100 if number > 1 or typed.endswith("%") else number


def tune(
    scenario: Source,
    *,
    side: str,
    target: float | str,
    seed: int | None = None,
    captains: Captains = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[float, Callable[[], Tuning]], object] | None = None,
) -> Tuning:
    """Find the smallest changes with which `side` wins `target` of the time: 0.7, or "70%".

    It writes nothing: `save` does. Given a file, the offers keep its comments and layout.
    `progress` is called as `forecast` calls it, though the share is only a guess.
    """
    if isinstance(scenario, Scenario):
        read, name = scenario, scenario.title
        data = json.dumps(scenario.data(), indent=2).encode()
    else:
        read, name = load(scenario), str(scenario)
        data = locate(scenario).read_bytes()
    seed, chosen = seed_from(seed), controls(read, captains)
    tuner = Tuner(Bench(data, name, side_called(read, side), chosen, seed), _chance(target))
    levels = {s.name: level_played(c) for s, c in zip(read.sides, chosen, strict=True)}

    def so_far() -> Tuning:
        return Tuning(tuner.findings(), seed, levels, name)

    with workers_for(workers, cluster) as pool, closing(tuner.run(pool)) as batches:
        for _ in batches:
            if progress:
                progress(tuner.findings().progress, so_far)
    return so_far()
