"""Actors exported from Foundry's Fate Core Official system."""

from typing import Any

from farway.systems.fate.sheets.character import NOT_ABOARD, RATING, Gathered, read_or_none
from farway.systems.fate.sheets.loose import flag, get, items, plain, words


def _body(actor: Any) -> Any:
    return get(actor, "system") or get(actor, "data")


def _is_on(holder: Any, key: str) -> bool:
    return get(holder, key) is None or flag(get(holder, key))


def fits(actor: Any) -> bool:
    """An extra has the same maps as an actor, so its type must tell them apart."""
    body = _body(actor)
    if not isinstance(body, dict) or plain(get(actor, "type")).lower() == "extra":
        return False
    keys = {key.strip().lower() for key in body}
    return get(body, "details", "fatePoints") is not None or len(keys & {"stunts", "tracks"}) == 2


def gather(actor: Any) -> Gathered:
    found, body = Gathered(plain(get(actor, "name"))), _body(actor)
    for skill in items(get(body, "skills")):
        found.skill(plain(get(skill, "name")), plain(get(skill, "rank")))
    for aspect in items(get(body, "aspects")):
        found.aspect(words(get(aspect, "value")))
        if notes := words(get(aspect, "notes")):
            found.leave(f"Notes on {plain(get(aspect, 'name'))}", notes)
    for stunt in items(get(body, "stunts")):
        _stunt(found, stunt)
    for track in items(get(body, "tracks")):
        if _is_on(track, "enabled"):
            _track(found, track)
    current, refresh = (
        plain(get(body, "details", "fatePoints", k)) for k in ("current", "refresh")
    )
    if current or refresh:
        found.fate("Fate points", current or refresh)
    found.refresh(refresh)
    for key in ("description", "biography", "notes"):
        if text := words(get(body, "details", key, "value")):
            found.leave(key.capitalize(), text)
    for extra in items(get(actor, "items")):
        why = "An extra, whose skills, aspects and stunts are already counted"
        if not _is_on(_body(extra), "active"):
            why = "An extra that is switched off, and does not count"
        found.leave(plain(get(extra, "name")), "", why)
    return found


def _stunt(found: Gathered, stunt: Any) -> None:
    """Foundry adds a bonus only when the player picks the stunt, so each is a tick box."""
    name, more = plain(get(stunt, "name")), dict[str, str | int]()
    # "None" and "Special" are stored here too, in the player's language.
    if skill := found.skill_called(plain(get(stunt, "linked_skill"))):
        more["skill"] = skill[:200]
    if (bonus := read_or_none(RATING, typed := plain(get(stunt, "bonus")))) is not None:
        more["bonus"] = bonus
    elif typed:
        found.leave(f"The bonus of {name}", typed)
    found.stunt(name, words(get(stunt, "description")), **more)


def _track(found: Gathered, track: Any) -> None:
    name, boxes = plain(get(track, "name")), items(get(track, "box_values"))
    held = [words(get(track, "aspect", "name"))]
    if boxes:
        held.append(f"{sum(map(flag, boxes))} of {len(boxes)} boxes marked")
    if any(held):
        found.leave(name, ", ".join(filter(None, held)), NOT_ABOARD)
