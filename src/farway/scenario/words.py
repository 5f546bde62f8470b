"""Matching what people type: any letter case, any separator, either spelling."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Final

from farway.engine.text import fold as fold
from farway.engine.text import fold_name as fold_name

_LISTED_AT_MOST: Final = 24
_COMPARED_AT_MOST: Final = 200


def match(word: str, known: Iterable[str]) -> str | None:
    folded = fold(word)
    return next((one for one in known if fold(one) == folded), None)


def match_name(name: str, known: Iterable[str]) -> str | None:
    folded = fold_name(name)
    return next((one for one in known if fold_name(one) == folded), None)


def nearest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    by_fold = {fold(one): one for one in islice(known, _COMPARED_AT_MOST)}
    close = get_close_matches(fold(word)[:80], by_fold, 1, likeness)
    return by_fold[close[0]] if close else None


def suggest(word: str, known: Collection[str]) -> str:
    """A fix for a word that is none of those known."""
    close = nearest(word, known)
    return f"Did you mean {quoted(close)}?" if close else f"Use {either(known)}."


def either(words: Collection[str]) -> str:
    *most, last = islice(words, _LISTED_AT_MOST)
    return f"{', '.join(most)} or {last}" if most else last


def quoted(text: str) -> str:
    """Someone's text inside a message, on one line and cut short."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
