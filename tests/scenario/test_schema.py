import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from farway.scenario import examples, load
from farway.scenario.library import settings
from farway.scenario.reader import locate
from farway.scenario.schema import schema
from tests.scenario.files import duel

PUBLISHED = json.loads((Path(__file__).parents[2] / "docs/scenario.schema.json").read_bytes())
EDITOR = Draft202012Validator(PUBLISHED)


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(PUBLISHED)
    assert schema() == PUBLISHED, "Run: python -m farway.scenario.schema docs/scenario.schema.json"


@pytest.mark.parametrize("path", examples(), ids=lambda path: path.stem)
def test_the_schema_accepts_the_examples(path):
    EDITOR.validate(YAML(typ="safe").load(path))
    EDITOR.validate(load(path).data())


@pytest.mark.parametrize(
    ("keys", "valid"),
    [("weapons: [beam]", True), ("size: Good", True), ("armr: 1", False), ("stress: 21", False)],
)
def test_the_schema_flags_slips(keys, valid):
    assert EDITOR.is_valid(YAML(typ="safe").load(duel(keys))) is valid


@pytest.mark.parametrize("file", settings.shipped(), ids=lambda file: file.stem)
def test_the_schema_accepts_a_setting_that_is_written_out_whole(file):
    keys = YAML(typ="safe").load(locate("gate-run")) | {"setting": YAML(typ="safe").load(file)}
    assert list(EDITOR.iter_errors(keys)) == []
