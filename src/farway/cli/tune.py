from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

import farway
from farway.cli.options import Captain, File, Json, Seed, captains
from farway.cli.terminal import percent, say, show_json
from farway.cli.waiting import INTERRUPTED, Cluster, Workers, waited_for

if TYPE_CHECKING:
    from farway.analysis.forecast.figures import Estimate


def command(
    file: File,
    side: Annotated[str, Option(metavar="NAME", help="The side whose chance to set.")],
    target: Annotated[str, Option(metavar="P", help="Its chance to win: 0.7, or 70%.")],
    out: Annotated[
        str | None, Option("-o", "--out", metavar="OUT", help="Write the changed scenario here.")
    ] = None,
    offer: Annotated[int, Option(min=1, max=3, metavar="N", help="Which offer to write.")] = 1,
    seed: Seed = None,
    captain: Captain = None,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Find the least change that gives a side a chosen chance to win."""
    if out is not None:
        _check_writable(out)
    found: farway.Tuning = waited_for(
        lambda progress: farway.tune(
            file,
            side=side,
            target=target,
            seed=seed,
            captains=captains(captain),
            workers=workers,
            cluster=cluster,
            progress=progress,
        ),
        lambda so_far: f"{len(so_far.offers)} found. {so_far.findings.doing}",
    )
    if not as_json:
        _show(found)
    written = None
    if out is not None and found.reached and found.findings.done:
        found.save(written := out, offer)
    if as_json:
        picked = found.offers[offer - 1] if written else None
        chosen = {"after": picked.chance.p, "changes": picked.changes} if picked else {}
        show_json(found.data() | chosen | {"file": written})
    elif written:
        say(f"Wrote {out}", f", with offer {offer}." if found.changes else ", unchanged.")
    elif out is not None:
        say("Nothing was written.")
    elif found.changes:
        say((f"To write one, add: --seed {found.seed} --offer 1 -o NEW.yaml", "dim"))
    if not found.findings.done:
        raise Exit(INTERRUPTED)


def _check_writable(out: str) -> None:
    """Say so before the search, not after it."""
    path = Path(out)
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise farway.BadInput(f"{path} is a folder. Give -o a file's name.")
    if not os.access(path if os.access(path, os.F_OK) else path.parent, os.W_OK):
        raise farway.BadInput(
            f"{out} cannot be written. Check that its folder exists and is yours."
        )


def _chance(chance: Estimate) -> str:
    return f"{percent(chance.p)} ({percent(chance.low)} to {percent(chance.high)})"


def _show(found: farway.Tuning) -> None:
    findings, target = found.findings, f"{found.findings.target * 100:g}%"
    say(f"As it is, the chance of {findings.side} is ", (_chance(findings.before), "bold"), ".")
    levels = "; ".join(f"{side}: {level}" for side, level in found.captains.items())
    early = "" if findings.done else ", stopped early"
    say((f"{findings.runs:,} fights{early}. {levels}. Seed {found.seed}.", "dim"))
    say()
    if found.reached and not found.changes:
        say((f"That is already about {target}, so nothing needs to change.", "bold"))
        return
    for number, offer in enumerate(found.offers, 1):
        fresh = f" in {offer.runs:,} fresh fights"
        say((f"Offer {number}: {_chance(offer.chance)}", "bold"), (fresh, "dim"))
        for change in offer.changes:
            say(f"  {change}")
        say()
    if not found.reached:
        nothing = "Nothing reaches" if findings.done else "Nothing has yet reached"
        say((f"{nothing} {target}", "bold"), f", of {findings.tried} changes that were tried.")
    if nearest := findings.nearest:
        say(f"The nearest is {_chance(nearest.chance)}:")
        for change in nearest.changes:
            say(f"  {change}")
