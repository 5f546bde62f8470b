from __future__ import annotations

from typing import Annotated

from typer import Exit, Option

import farway
from farway.cli.options import Captain, File, Json, Seed, captains
from farway.cli.terminal import Bit, bar, percent, say, show_json, show_table
from farway.cli.waiting import INTERRUPTED, Cluster, Workers, waited_for


def command(
    file: File,
    runs: Annotated[
        int | None, Option(metavar="N", help="How many fights. Unless told, a few seconds' worth.")
    ] = None,
    seed: Seed = None,
    captain: Captain = None,
    no_rookies: Annotated[
        bool, Option("--no-rookies", help="Skip the fights with the players as rookies.")
    ] = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Let captains play many fights, and give each side's chance."""
    found: farway.Forecast = waited_for(
        lambda progress: farway.forecast(
            file,
            runs=runs,
            seed=seed,
            captains=captains(captain),
            rookies=not no_rookies,
            workers=workers,
            cluster=cluster,
            progress=progress,
        ),
        _remark,
    )
    if as_json:
        show_json(found.data())
    else:
        _show(found)
    if not found.complete:
        raise Exit(INTERRUPTED)


def _remark(found: farway.Forecast) -> str:
    chances = ", ".join(f"{side} {chance.p:.0%}" for side, chance in found.wins.items())
    return f"After fight {found.runs:,}: {chances}"


def _show(found: farway.Forecast) -> None:
    from farway.presentation.log import count, ending_words
    from farway.systems import system_called

    system = system_called(found.system)
    say((found.title, "bold"))
    levels = "; ".join(f"{side}: {level}" for side, level in found.captains.items())
    early = "" if found.complete else ", stopped early"
    say((f"{count(found.runs, 'fight')}{early}. {levels}. Seed {found.seed}.", "dim"))
    if found.left_out:
        say((f"Left out, as they wait for the GM's cue: {', '.join(found.left_out)}.", "dim"))
    say()
    _show_wins(found)
    say()
    show_table(
        ("How it ends", "", "", "Typical seed"),
        [
            (
                "A draw" if one["winner"] is None else one["winner"],
                _figure(one["p"]),
                ending_words(
                    found.system,
                    one["ending"],
                    one.get("deadlock", ""),
                    drawn=one["winner"] is None,
                ),
                (str(one["seed"]), "dim"),
            )
            for one in found.outcomes
        ],
    )
    soonest, latest = found.likely_exchanges
    usual = f"{soonest} to {latest}" if soonest < latest else str(latest)
    mean = f"{found.mean_exchanges:.1f} {system.battle.round_word}s"
    say("It lasts ", (mean, "bold"), f" on average, and usually {usual}.")
    say()
    show_table(
        ("Ship", system.damage.capitalize(), "Is lost", "By conceding"),
        [
            (ship["name"], *(_figure(ship[key]) for key in ("damaged", "lost", "conceded")))
            for ship in found.ships
        ],
    )
    say()
    say(("farway run, with a typical seed and the same captains, tells that fight.", "dim"))


def _show_wins(found: farway.Forecast) -> None:
    rows: list[tuple[Bit, ...]] = [
        (side, (_figure(c.p), "bold"), f"{percent(c.low)} to {percent(c.high)}", bar(c.p))
        for side, c in found.wins.items()
    ]
    if found.draws:
        rows.append(("A draw", _figure(found.draws), "", bar(found.draws)))
    show_table(("Who wins", "", "95% interval", ""), rows)
    for side in found.rookies["sides"] if found.rookies else ():
        assert found.rookies
        chance = found.rookies["wins"][side]
        interval = f" ({percent(chance.low)} to {percent(chance.high)})."
        say(f"If the players fly like rookies, {side}: ", (percent(chance.p), "bold"), interval)


def _figure(p: float) -> str:
    return percent(p).rjust(6)
