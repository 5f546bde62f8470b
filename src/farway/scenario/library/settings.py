"""Settings (G17): those that come with Farway, the GM's own, and laying one under a scenario."""

from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from farway.engine.text import fold
from farway.home import home
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.library import SHIP_FILE_LIMIT, Hull, hull_in, library_keys
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, child, listed, node_of
from farway.scenario.words import quoted, suggest

FORMAT: Final = 1
"""The format of a setting's file."""
MOST_HULLS: Final = 50
_BY_NAME: Final = ("tracks", "orders")
"""A scenario's own are laid over the setting's one by one, once both are read."""


def own_folder() -> Path:
    return home() / "settings"


def shipped() -> list[Path]:
    return sorted(Path(__file__).with_name("settings").glob("*.yaml"))


def files() -> list[Path]:
    """List Farway's settings and then the GM's. Each goes by its own name, or its file's."""
    return [*shipped(), *sorted(own_folder().glob("*.yaml"))]


def find(name: str) -> Path | None:
    """The GM's own come first, so that a later release's new setting changes no scenario."""
    named = (f for f in reversed(files()) if fold(name) in map(fold, (f.stem, described(f)[0])))
    return next(named, None)


def described(file: Path) -> tuple[str, str]:
    """Give a setting's name and its line about itself, or else its file's name and its fault."""
    try:
        keys = keys_in(file)
    except ScenarioError as error:
        return file.stem, str(error)
    return str(child(keys, "name") or file.stem), str(child(keys, "about") or "")


def keys_in(file: Path) -> Keyed:
    """Read a setting's file as far as its nodes. Raises `ScenarioError`."""
    try:
        with file.open("rb") as opened:
            return nodes_of(opened.read(SHIP_FILE_LIMIT + 1), file.name)
    except OSError as error:
        cause = f"It cannot be read: {error.strerror}."
        raise ScenarioError(file.name, [Fault(0, cause, "")]) from None


@lru_cache(maxsize=32)
def nodes_of(data: bytes, name: str) -> Keyed:
    return library_keys(data, name, "a setting")


def under(top: Node, faults: list[Fault]) -> tuple[Node, list[Hull]]:
    """Give a scenario's nodes with its setting whole and that setting's options, and its hulls."""
    given = child(top, "setting")
    if not isinstance(top, Keyed) or given is None or isinstance(given, Listed):
        return top, []
    made = Keyed(top.line)
    made.update({key: value for key, value in top.items() if fold(key) != "setting"})
    if not (setting := _named(given, faults) if isinstance(given, Scalar) else given):
        return made, []
    made[Scalar.at(given.line, "setting")] = setting
    if isinstance(usual := child(setting, "options"), Keyed):
        key = next((key for key in top if fold(key) == "options"), Scalar.at(given.line, "options"))
        made[key] = _laid_over(top.get(key), usual, _BY_NAME)
    hulls = listed(child(setting, "hulls"))[:MOST_HULLS]
    return made, [hull_in(keys, Path("the setting")) for keys in hulls if isinstance(keys, Keyed)]


def hulls_of(top: Node) -> list[Hull]:
    """List the hulls that a scenario's setting brings."""
    return under(top, [])[1]


def hulls_in(*whole: Any) -> list[Hull]:
    """List the hulls of settings that are given as plain data. Any may be empty."""
    return [hull for keys in whole if keys for hull in hulls_of(node_of({"setting": keys}, 0))]


def hull_called(top: Node, name: str) -> Hull | None:
    return next((hull for hull in hulls_of(top) if fold(hull.name) == fold(name)), None)


def _named(name: Scalar, faults: list[Fault]) -> Node | None:
    if name.is_null or not name.strip():
        return None
    if (file := find(name)) is None:
        fix = suggest(name, [described(file)[0] for file in files()])
        faults.append(Fault(name.line, f"setting: the library has no {quoted(name)}.", fix))
        return None
    try:
        return node_of(keys_in(file), name.line)
    except ScenarioError as error:
        faults.append(Fault(name.line, f"setting: {str(error).strip()}", "Mend that file."))
        return None


def _laid_over(own: Node | None, usual: Keyed, but: tuple[str, ...] = ()) -> Node:
    if not (own is None or isinstance(own, Keyed) or (isinstance(own, Scalar) and own.is_null)):
        return own
    made = Keyed(usual.line if own is None else own.line)
    made.update(own if isinstance(own, Keyed) else {})
    for key, value in usual.items():
        mine = next((typed for typed in made if fold(typed) == fold(key)), None)
        if mine is None and fold(key) not in but:
            made[key] = value
        elif mine is not None and isinstance(value, Keyed) and fold(key) not in but:
            made[mine] = _laid_over(made[mine], value)
    return made
