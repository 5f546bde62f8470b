"""Remake the goldens with `python -m scripts.goldens`, and read the diff.

A transcript has a fight's questions, answers, dice, sums and results, and none of its wording.
The test gives the same answers again, so a transcript changes only when the rules do.
`--anew` has the captains choose afresh; without it, only a fight that has gone astray is refought.
A screen is all that one seat is shown at one moment, as text.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, Final

import msgspec

import farway
from farway import presentation
from farway.captains import captain_for
from farway.engine import (
    GM,
    Ask,
    Battle,
    Decision,
    Encounter,
    Event,
    Refused,
    answer,
    begin,
    command,
    view,
)
from farway.systems import system_called
from farway.table.play.transaction import read_command

FOLDER: Final = Path(__file__).parents[1] / "tests" / "golden"
PLAYERS: Final = {1: "veteran", 2: "rookie", 3: "random"}
"""The level of the captains who give the answers, by seed."""
SCREENS: Final = {"gate-run": "action", "intercept": "burn", "wolf-pack": "order"}
"""The question at which each example's screen is taken."""
_EXCHANGES: Final = 8
_WORDING: Final = ("act", "name", "aspect")
_NUMBERS: Final = ("status", "stress", "silent", "vitality", "fuel", "delta_v")
Chooser = Callable[[Encounter], str]
"""It gives the answer to the first open question, as a transcript spells it."""


def transcript(example: str, choose: Chooser) -> Iterator[str]:
    encounter, events = begin(farway.load(example).battle(), limit=_EXCHANGES)
    known: dict[str, object] = {}
    while True:
        yield from _sums(events, encounter.battle)
        facts = _facts(encounter.battle)
        if news := [f"{key} {value}" for key, value in facts.items() if known.get(key) != value]:
            yield "  " + "; ".join(news)
        known = facts
        if outcome := encounter.outcome:
            yield f"{outcome.ending}, won by side {outcome.winner}"
            return
        given = choose(encounter)
        yield f"{_question(encounter.pending[0])} > {given}"
        encounter, events = _answered(encounter, given)


def recorded(lines: list[str]) -> Chooser:
    answers = iter([line.partition(" > ")[2] for line in lines if " > " in line])
    return lambda encounter: next(answers, "nothing")


def _question(ask: Ask) -> str:
    who = f"#{ask.piece}" + ("" if ask.crew is None else f".{ask.crew}")
    if isinstance(ask, Decision):
        return f"{who} {ask.topic}, of {len(ask.choices)}"
    return f"{who} rolls {ask.purpose}"


def _spelled(decision: Decision) -> list[str]:
    """Each choice is spelled by its values, so that its place in the list does not matter."""
    found, seen = [], Counter[str]()
    for choice in decision.choices:
        values = msgspec.to_builtins(choice).items()
        details = [f"{key}={json.dumps(value)}" for key, value in values if key not in _WORDING]
        text = " ".join([choice.act, *details])
        seen[text] += 1
        found.append(text if seen[text] == 1 else f"{text} ({seen[text]})")
    return found


def _answered(encounter: Encounter, given: str) -> tuple[Encounter, list[Event]]:
    ask = encounter.pending[0]
    if given.startswith("{"):
        sent = read_command(json.loads(given), encounter.battle.system)
        return command(encounter, sent, ask.side)
    if given.startswith("[") or not isinstance(ask, Decision):
        return answer(encounter, ask.id, tuple(json.loads(given)))
    picks = tuple(map(_spelled(ask).index, given.removeprefix("all of ").split(" + ")))
    return answer(encounter, ask.id, picks if given.startswith("all of ") else picks[0])


def _captain(level: str, seed: int) -> Chooser:
    rng = Random(seed)

    def choose(encounter: Encounter) -> str:
        ask = encounter.pending[0]
        if not isinstance(ask, Decision):
            return json.dumps(ask.dice.throw(rng))
        seen = view(encounter, ask.side)
        own = next(asked for asked in seen.asks if isinstance(asked, Decision))
        made = captain_for(encounter.battle.system, level)(seen, own, rng)
        given: Any = made.answer
        if made.command or not (isinstance(given, int) or ask.several):
            return json.dumps(msgspec.to_builtins(made.command or given))
        if isinstance(given, int):
            return _spelled(ask)[given]
        return "all of " + " + ".join(_spelled(ask)[index] for index in given)

    return choose


def _sums(events: list[Event], battle: Battle) -> Iterator[str]:
    """Each finished roll gives its totals, and every other number its parts, by rule id."""
    for line in presentation.lines(events, battle, GM):
        sums = line.roll.sums if line.roll else ()
        totals = [(party.total, party.parts) for party in sums] or [
            (sum(part.value for part in span.parts), span.parts)
            for span in line.spans
            if span.parts
        ]
        if totals:
            yield "  " + " against ".join(
                f"{total} ({' '.join(f'{part.rule}{part.value:+}' for part in parts)})"
                for total, parts in totals
            )


def _facts(battle: Battle) -> dict[str, object]:
    facts: dict[str, object] = {"exchange": battle.exchange}
    for ship in battle.ships.values():
        own = {key: getattr(ship, key) for key in _NUMBERS if hasattr(ship, key)}
        own |= system_called(battle.system).ship_facts(ship)
        own["ammo"] = [weapon.ammo for weapon in getattr(ship, "weapons", ())]
        own["fate"] = [getattr(person, "fate", 0) for person in getattr(ship, "crew", ())]
        own["consequences"] = [
            f"{aspect.kind} {aspect.system}{' mended' * aspect.mended}"
            for aspect in getattr(ship, "aspects", ())
            if aspect.system
        ]
        for key, value in own.items():
            # Rounded, as the last digits of a sine differ from one machine to the next.
            plain = json.loads(json.dumps(value), parse_float=lambda n: round(float(n), 2) + 0.0)
            facts[f"#{ship.id} {key}"] = plain
    return facts | {f"clock {n}": clock.filled for n, clock in enumerate(battle.clocks)}


def screen(example: str) -> Iterator[str]:
    """The players' screen when they are first asked the example's question in `SCREENS`."""
    encounter, _ = begin(farway.load(example).battle())
    choose = recorded(lines_of(FOLDER / "rules" / f"{example}-1.txt"))
    while not any(
        isinstance(ask, Decision) and (ask.side, ask.topic) == (0, SCREENS[example])
        for ask in encounter.pending
    ):
        encounter, _ = _answered(encounter, choose(encounter))
    yield from _outline("screen", msgspec.to_builtins(presentation.screen(view(encounter, 0))), "")


def _outline(name: str, value: Any, indent: str) -> Iterator[str]:
    """A thing's words share a line with its chance, and what it holds is indented below."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from _outline(name, item, indent)
    elif isinstance(value, dict) and name not in ("odds", "command"):
        words = [text for text in value.values() if text and isinstance(text, str)]
        words[:0] = value.get("menu", ())
        words += [f"{value['chance']:.0%}"] if value.get("chance") is not None else []
        if words:
            yield f"{indent}{name}: {' | '.join(words)}"
        for key, inner in value.items():
            yield from _outline(key, inner, indent + "  ")


def lines_of(file: Path) -> list[str]:
    return file.read_text("utf-8").splitlines() if file.exists() else []


def _write(file: Path, lines: Iterator[str]) -> None:
    file.write_bytes("".join(f"{line}\n" for line in lines).encode())


def main() -> None:
    for example in farway.examples():
        for seed, level in PLAYERS.items():
            file = FOLDER / "rules" / f"{example.stem}-{seed}.txt"
            earlier = [] if "--anew" in sys.argv else lines_of(file)
            try:
                _write(file, transcript(example.stem, recorded(earlier)))
            except (ValueError, Refused):
                _write(file, transcript(example.stem, _captain(level, seed)))
    for name in SCREENS:
        _write(FOLDER / "screens" / f"{name}.txt", screen(name))


if __name__ == "__main__":
    main()
