"""Fari characters. Versions are told apart by shape, as the number that they carry can be wrong."""

import html
import re
from collections.abc import Iterator
from typing import Any, Final

from farway.scenario.words import fold
from farway.systems.fate.sheets.character import NOT_ABOARD, RATING, Gathered, read_or_none
from farway.systems.fate.sheets.labels import Kind, is_hint, is_slot, kinds
from farway.systems.fate.sheets.loose import flag, get, items, paragraphs, plain, words

_OLD_LISTS: Final = ("skills", "aspects", "stunts", "consequences", "stressTracks")
_OLD_BOOKKEEPING: Final = {
    *map(str.lower, _OLD_LISTS), "id", "name", "version", "lastupdated", "fatepoints", "refresh",
    "faritype", "group", "playedduringturn", "template",
}  # fmt: skip
_SIGNED: Final = re.compile(r"(?<!\w)[+−-]\d\b")
_COMMAS: Final = re.compile(r"[,;、，]")
_TITLED: Final = re.compile(r"(.{1,60}?)(?::| [-–—]) (.+)")


def fits(sheet: Any) -> bool:
    if str(get(sheet, "fariType") or "character").strip().lower() != "character":
        return False
    if isinstance(pages := get(sheet, "pages"), list):
        paged = any(get(page, key) is not None for page in pages for key in ("sections", "rows"))
        return paged or bool(get(sheet, "fariType"))
    old = [get(sheet, key) for key in _OLD_LISTS]
    shaped = [
        all(get(row, "name") is not None for row in rows) for rows in old if type(rows) is list
    ]
    valued = any(get(row, "value") is not None for rows in old for row in items(rows))
    return bool(shaped) and all(shaped) and (valued or bool(get(sheet, "fariType")))


def gather(sheet: Any) -> Gathered:
    found = Gathered(plain(html.unescape(plain(get(sheet, "name")).removesuffix("<br>"))))
    if isinstance(get(sheet, "pages"), list):
        _paged(found, sheet)
    else:
        _old(found, sheet)
    return found


def _old(found: Gathered, sheet: Any) -> None:
    def rows(key: str) -> list[tuple[str, Any]]:
        return [(words(get(row, "name")), get(row, "value")) for row in items(get(sheet, key))]

    for label, value in rows("skills"):
        _skill(found, label, value)
    for label, value in rows("aspects"):
        _text(found, "aspect", label, value)
    for label, value in rows("stunts"):
        _text(found, "stunt", label, value)
    for label, value in rows("consequences"):
        _text(found, "consequence", label, value)
    for label, value in rows("stressTracks"):
        _track(found, label, value)
    if points := plain(get(sheet, "fatePoints")) or plain(get(sheet, "refresh")):
        found.fate("Fate points", points)
    found.refresh(plain(get(sheet, "refresh")))
    for key, value in sheet.items():
        name = key.strip().lower()
        if name not in _OLD_BOOKKEEPING and not name.endswith("label") and words(value):
            found.leave(plain(key), words(value))


def _sections(sheet: Any) -> Iterator[Any]:
    for page in items(get(sheet, "pages")):
        columns = [one for row in items(get(page, "rows")) for one in items(get(row, "columns"))]
        for holder in (page, *columns):
            for section in items(get(holder, "sections")):
                yield from section if isinstance(section, list) else [section]  # left and right


def _type(block: Any) -> str:
    return fold(plain(get(block, "type"))).strip(".")


def _paged(found: Gathered, sheet: Any) -> None:
    sections = [(words(get(one, "label")), items(get(one, "blocks"))) for one in _sections(sheet)]
    meanings = _meanings(found, sections)
    counters = []
    for (title, blocks), meant in zip(sections, meanings, strict=True):
        for block in blocks:
            label, value = words(get(block, "label")), get(block, "value")
            match _type(block):
                case "skill":
                    _skill(found, label, value)
                case "numeric" | "dicepool" if "skill" in meant and plain(value):
                    _skill(found, label, value)
                case "slottracker":
                    _track(found, label or title, value)
                case "pointcounter":
                    counters.append((title, label or title, block))
                case "numeric" if "fate" in kinds(label):
                    counters.append((title, label, block))
                case "text" | "richtext":
                    _text(found, _kind_of(block, label, meant), label, value, title)
                case _ if held := words(value) or ", ".join(filter(None, map(words, items(value)))):
                    found.leave(label or title, held)
    _counters(found, counters)


def _meanings(found: Gathered, sections: list[tuple[str, list[Any]]]) -> list[list[Kind]]:
    """What each section holds: by its label or, in a language that is not listed, by its shape."""
    meanings: list[list[Kind]] = [[k for k in kinds(title) if k != "fate"] for title, _ in sections]
    labels = [[words(get(block, "label")) for block in blocks] for _, blocks in sections]
    named = {kind for row in labels for kind in kinds(" ".join(row))}.union(*meanings)
    for (title, blocks), meant, row in zip(sections, meanings, labels, strict=True):
        texts = all(_type(one) == "text" and get(one, "meta", "checked") is None for one in blocks)
        if meant or not texts or len(blocks) < 2:
            continue
        guess: Kind = "stunt" if all(re.search(r"\d", label) for label in row) else "aspect"
        if guess not in named and (guess == "stunt" or len(blocks) > 2):
            named.add(guess)
            meant.append(guess)
            found.warn(f'The section "{title}" is taken to hold {guess}s, from its shape.')
    return meanings


def _kind_of(block: Any, label: str, section: list[Kind]) -> Kind | None:
    own = [kind for kind in kinds(label) if kind != "fate"]
    if own and (is_slot(label) or len(section) != 1):
        return own[0]
    if get(block, "meta", "checked") is not None and (not section or "consequence" in section):
        return "consequence"
    return section[0] if section else None


def _text(found: Gathered, kind: Kind | None, label: str, value: Any, title: str = "") -> None:
    lines = [] if is_hint(words(value)) else paragraphs(value)
    text = " ".join(lines)
    if kind == "stunt" and not is_slot(label) and not re.search(r"#\s*\d+$", label):
        found.stunt(label, text)
    elif not text:
        return
    elif kind == "stunt":
        if titled := _TITLED.fullmatch(text if len(lines) == 1 else ""):
            found.stunt(titled[1], titled[2])
        elif len(lines) > 1 and len(lines[0]) <= 60:
            found.stunt(lines[0].rstrip(":"), " ".join(lines[1:]))
        else:
            found.stunt("", text)
    elif kind == "aspect":
        found.aspect(text)
    elif kind == "skill":
        _skill(found, label, value)
    elif kind == "consequence":
        found.leave(label or title, text, NOT_ABOARD)
    else:
        found.leave(label or title, text)


def _skill(found: Gathered, label: str, value: Any) -> None:
    """A skill, or a rung of the ladder with its skills listed in its label or in its value."""
    head, _, listed = label.partition(":")
    signed, rating = _SIGNED.search(head), words(value)
    rung = signed[0] if signed else head if read_or_none(RATING, head) is not None else ""
    if not rung:
        found.skill(label.rstrip(": "), rating)
        return
    names = [listed]
    if read_or_none(RATING, rating) is None:
        names, rating = [listed, *paragraphs(value)], rung
    beside = _SIGNED.sub("", head).strip(" ()")
    if not "".join(names).strip() and not kinds(beside) and read_or_none(RATING, beside) is None:
        names = [beside]  # Such as "+4 Pilot".
    skills = [name for some in names for name in map(str.strip, _COMMAS.split(some)) if name]
    for name in skills:
        found.skill(name, rating)
    if not skills:
        found.leave(label, "", "A rung of the ladder that names no skill")


def _track(found: Gathered, label: str, boxes: Any) -> None:
    marked = sum(flag(get(box, "checked")) or box is True for box in items(boxes))
    found.leave(label, f"{marked} of {len(items(boxes))} boxes marked", NOT_ABOARD)


def _counters(found: Gathered, counters: list[tuple[str, str, Any]]) -> None:
    """The fate points are the counter that says so. The flag for the main one is less reliable."""

    def claim(counter: tuple[str, str, Any]) -> tuple[bool, bool, bool]:
        title, label, block = counter
        main = flag(get(block, "meta", "isMainPointCounter"))
        return "fate" in kinds(label), "fate" in kinds(title), main

    best = max(counters, key=claim, default=None)
    for counter in counters:
        _, label, block = counter
        points = words(get(block, "value"))
        if counter is best and any(claim(counter)):
            found.fate(label, points)
            found.refresh(words(get(block, "meta", "max")))
            if not claim(counter)[0]:
                found.warn(f'"{label}" is taken for fate points.')
        else:
            found.leave(label, points)
