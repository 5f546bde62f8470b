"""People's text, as Farway keeps it and compares it."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any, Final
from unicodedata import normalize

CONTROLS: Final = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
"""What a screen would obey, what turns the rest of a line round, and what is no character."""
_SEPARATORS: Final = re.compile(r"[\s_\-\u2010-\u2015]+")
_SPELLINGS: Final = {
    "armour": "armor",
    "defence": "defense",
    "manoeuvre": "maneuver",
    "manœuvre": "maneuver",
    "manoeuver": "maneuver",
    "createanadvantage": "createadvantage",
}


def without_controls(text: str) -> str:
    """With a space for each. Tabs and line feeds stay."""
    return CONTROLS.sub(" ", text)


def all_without_controls(data: Any) -> Any:
    """The same for every text in plain data."""
    if isinstance(data, str):
        return without_controls(data)
    if isinstance(data, dict):
        return {all_without_controls(key): all_without_controls(one) for key, one in data.items()}
    return [all_without_controls(one) for one in data] if isinstance(data, list | tuple) else data


def fold_name(name: str) -> str:
    """The form in which names are compared. They are always shown as typed."""
    return " ".join(normalize("NFC", name).casefold().split())


def fold(word: str) -> str:
    """The form in which keys and words are compared: `Point-Defence` is `point_defense`."""
    folded = _SEPARATORS.sub("", fold_name(normalize("NFKC", word)))
    for theirs, ours in _SPELLINGS.items():
        folded = folded.replace(theirs, ours)
    return folded


def unused(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if it is taken."""
    used = set(map(fold_name, taken))
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(free for free in tries if fold_name(free) not in used)
