"""Keep a saved fight of each system in today's format: `python scripts/fixtures.py`.

The tests open every set that is kept, and fail if a saved type changes shape under its format.
`--again` remakes today's set. That is right only until a release has used this format.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

import farway
from farway.engine import Command, Step
from farway.presentation.screen import Line
from farway.saves import codec, export, folder, parties, upgrades
from farway.saves.record import Note, Settings, State
from farway.scenario import library
from farway.scenario.library import settings
from farway.scenario.library.saving import keep, keep_setting
from farway.scenario.ship.papers import Papers
from farway.systems import SYSTEMS, system_called
from farway.systems.fate.workshop.bench import begun
from farway.table.play import autoplay
from farway.table.play.timeline import Timeline

KEPT = Path(__file__).parents[1] / "tests" / "after" / "kept"
TODAY = KEPT / f"format{upgrades.FORMAT}"
EXAMPLES = {"zones": "gate-run", "vectors": "ambush", "chase": "wolf-pack"}
_STEPS = 30
_NOT_SHAPE = ("$ref", "title", "description", "discriminator")


def shapes() -> set[str]:
    """A line for each value in a save or an export: its path and what it may hold."""
    kinds: dict[str, Any] = {"state": State, "note": Note, "line": Line}
    kinds |= {"export.settings": Settings, "export.step": export.Packed}
    kinds |= {"party": parties.Kept, "papers": Papers}
    for system in SYSTEMS:
        kinds[system] = codec.Snapshot[system_called(system).battle]  # type: ignore[misc]
        kinds[f"{system}.step"] = codec.union_of(Step, system)
        kinds[f"{system}.command"] = codec.union_of(Command, system)
    schemas, named = msgspec.json.schema_components(kinds.values(), ref_template="{name}")

    def lines(path: str, schema: dict[str, Any], within: tuple[str, ...] = ()) -> Iterator[str]:
        # No class is named, as renaming one changes no save.
        if (name := schema.get("$ref", "")) and name not in within:
            schema, within = named[name] | schema, (*within, name)
        own = {key: one for key, one in schema.items() if key not in _NOT_SHAPE}
        if tag := schema.get("properties", {}).get("type", {}).get("enum"):
            path += f"({tag[0]})"
        parts = [(f".{key}", part) for key, part in own.pop("properties", {}).items()]
        parts += [(f"[{place}]", part) for place, part in enumerate(own.pop("prefixItems", ()))]
        parts += [("", part) for part in own.pop("anyOf", ())]
        parts += [("[]", own.pop(key)) for key in ("items", "additionalProperties") if own.get(key)]
        own |= {key: sorted(own[key], key=str) for key in ("required", "enum") if key in own}
        if own:
            yield f"{path} {json.dumps(own, sort_keys=True)}"
        for step, part in parts:
            yield from lines(path + step, part, within)

    return {line for root in zip(kinds, schemas, strict=True) for line in lines(*root)}


def _played(scenario: farway.Scenario) -> Timeline:
    """It is left in mid-fight, with work on the agenda."""
    game = Timeline.start(scenario.battle(), seed=1)
    people = game.state.control
    game.change(control=("rookie",) * len(people))
    while game.state.cursor < _STEPS and (upcoming := autoplay.upcoming(game)):
        if upcoming.decision:
            autoplay.obey(game, upcoming.decision, autoplay.thought(game, upcoming.decision)())
        else:
            autoplay.roll_dice(game)
    game.change(control=people)
    return game


def _party() -> bytes:
    """One that has been in every system."""
    game = _played(farway.load(EXAMPLES["zones"]))
    for system in SYSTEMS[1:]:
        parties.keep(game.id, 0)
        text = farway.next_encounter(game.id, into=EXAMPLES[system])
        game = _played(farway.parse(text.encode()))
    return parties.path_of(parties.keep(game.id, 0)).read_bytes()


def main() -> None:
    if TODAY.exists() and sys.argv[1:] != ["--again"]:
        sys.exit(f"{TODAY.name} is kept already. Raise the format or, if unreleased, add --again.")
    TODAY.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["FARWAY_HOME"] = home
        for system in SYSTEMS:
            game = _played(farway.load(EXAMPLES[system]))
            shutil.copy(folder.path_of(game.id), TODAY / f"{system}.sqlite")
            farway.export(game.id, TODAY / f"{system}{export.SUFFIX}")
        keep(farway.load(EXAMPLES["zones"]).sides[0].ships[0], "zones")
        shutil.copy(next(library.own_folder().iterdir()), TODAY / "ship.yaml")
        keep_setting(begun("line-of-battle").text.encode(), replace=True)
        shutil.copy(next(settings.own_folder().iterdir()), TODAY / "setting.yaml")
        (TODAY / f"party{parties.SUFFIX}").write_bytes(_party())
        farway.back_up(TODAY / "backup.zip")
    (TODAY / "shapes.txt").write_bytes("".join(f"{row}\n" for row in sorted(shapes())).encode())
    print(f"Wrote {TODAY}")


if __name__ == "__main__":
    main()
