"""The GM's edits, as sentences to read aloud."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from msgspec import Struct

from farway.engine import Battle
from farway.engine.event import Edited, Refitted
from farway.presentation.words import in_a_list


class Said(NamedTuple):
    """How a field is spoken of. In a phrase, `{who}` has it and `{number}` counts from 1."""

    noun: str = ""
    on: str = ""
    """What the GM does in making it true."""
    off: str = ""
    """What the GM does in making it false, or empty."""
    value: Callable[[Any, Any], Any] = lambda battle, value: value
    """What one of its values is called in a battle."""


EditWords = Mapping[str, Said]
"""By field. One that is left out goes by its own name."""

SHIP: Final = "\0"
"""Where the ship's name goes. No name holds it."""

_SHARED: Final[EditWords] = {
    "ship_class": Said("class"),
    "vip": Said(
        "importance", on="makes {who} vital to its side's goal", off="makes {who} an ordinary ship"
    ),
}


def edit_sentence(battle: Battle, event: Edited, words: EditWords) -> str:
    holder: Any = event.ship
    who, field, before, after = SHIP, "", event.before, event.after
    said, number = Said(), 0
    for key in event.path:
        if isinstance(holder, Mapping):
            field, said = "", Said(f"{key} skill")
        elif isinstance(key, str):
            name = getattr(holder, "name", "")
            who = name if name and name != event.ship.name else SHIP
            field, said = key, {**_SHARED, **words}.get(key, Said(key.replace("_", " ")))
        elif isinstance(holder[key], float):  # Half of a point is told as the whole.
            before, after = (*holder[:key], before, *holder[key + 1 :]), holder
        else:
            number = key + 1
        holder = getattr(holder, str(key)) if isinstance(holder, Struct) else holder[key]

    if event.path == ("name",):
        return f"The GM renames {before} to {SHIP}."
    if field == "name":
        deed = f"renames {before} to {after}" if before else f"names the crew {after}"
        return f"Aboard {SHIP}, the GM {deed}."
    if after in (None, "") or after is False:
        deed = said.off or "removes {who}'s {noun}"
    elif after is True:
        deed = said.on
    elif before in (None, ""):
        deed = "sets {who}'s {noun} to {after}"
    else:
        deed = "changes {who}'s {noun} from {before} to {after}"
    before, after = said.value(battle, before), said.value(battle, after)
    deed = deed.format(
        who=who, noun=said.noun, number=number, before=_spoken(before), after=_spoken(after)
    )
    deed = deed.replace(f"{who}'s", f"{who}'") if who.endswith("s") and who != SHIP else deed
    return f"The GM {deed}." if who == SHIP else f"Aboard {SHIP}, the GM {deed}."


def refit_words(event: Refitted, words: EditWords) -> str:
    """Such as "adds Bo; changes its armor and Ada's skills"."""
    by_deed: dict[str, list[str]] = {}
    for deed, what, whose in event.alterations:
        if deed == "changes":
            noun = {**_SHARED, **words}.get(what, Said()).noun or what.replace("_", " ")
            what = f"{whose}'s {noun}" if whose else f"its {noun}"
        elif whose:
            what = f"{what} {'from' if deed == 'removes' else 'to'} {whose}"
        by_deed.setdefault(deed, []).append(what)
    return "; ".join(f"{deed} {in_a_list(things)}" for deed, things in by_deed.items())


def _spoken(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_spoken, value))})"
    if isinstance(value, float):
        return f"{round(value, 2):.12g}"
    # A choice such as `create_advantage` is said as words. People's own text is left alone.
    return re.sub(r"^([a-z]+)_([a-z]+)$", r"\1 \2", str(value))
