"""Outside its own folder, only the registry and the list of public names know a system."""

import ast
import re
from pathlib import Path

import pytest

import farway
from farway.systems import FOLDERS

PACKAGE = Path(farway.__file__).parent
# The upgrade names the blocks of a format that no longer changes.
LISTS = ("__init__.py", "systems/__init__.py", "scenario/ship/upgrades.py")
# Fate dice are a kind of die, like a d20, and any system may ask for them.
DICE = {"FATE_DICE", "_FATE_THROWS", ("presentation/screen.py", "fate")}
# `Game.ships` promises this attribute, and each system fills in its own.
PUBLIC = {("api/game_values.py", "zone")}
# A zone is Fate's own measure of range, before it is the name of a system.
PUBLIC |= {("systems/fate/presentation/words.py", text) for text in ("zone", "its own zone")}
# Sentences that are only shown to people.
SENTENCES = {
    "Mild scars clear too, and fate points rise to refresh.",
    "Only range zones and vector diagrams share their ships.",
    "Keep one, or run a convoy in the zones system.",
    "Give it something else to chase.",
}


def texts(source):
    """Every identifier, imported module and string, but for docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if not (isinstance(node, ast.Constant) and id(node) in docstrings):
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def names(text, folder):
    words = {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)}
    return folder in words or folder.removesuffix("s") in words


@pytest.mark.parametrize(
    "source", ["import a.zones.b", "from a.zones import b", "a.zone", "ZoneShip", "f'{a} in zones'"]
)
def test_a_name_is_found_wherever_code_has_it(source):
    assert any(names(text, "zones") for text in texts(source))


def test_no_module_outside_a_system_names_it():
    found = []
    for file in PACKAGE.rglob("*.py"):
        path = file.relative_to(PACKAGE).as_posix()
        # Any system may stand on Fate.
        own = {path.split("/")[1], "fate"} if re.match("systems/.+/", path) else set()
        for text in set() if path in LISTS else set(texts(file.read_text("utf-8"))):
            if not {text, (path, text)} & (DICE | PUBLIC | SENTENCES):
                found += [(path, text) for folder in {*FOLDERS} - own if names(text, folder)]
    assert not found
