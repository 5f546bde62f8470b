"""The lock files keep up with pyproject.toml. `python3 scripts/lock.py` remakes them."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize(("lock", "group"), [("start", "build"), ("check", "dev")])
def test_a_lock_holds_every_dependency(lock, group):
    text = (ROOT / "requirements" / f"{lock}.txt").read_text("utf-8")
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", text, re.MULTILINE))
    wanted = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"][group]
    for need in [Requirement(line) for line in wanted if isinstance(line, str)]:
        pinned = pins.get(canonicalize_name(need.name))
        assert pinned, f"{need} is not locked: run python3 scripts/lock.py"
        assert pinned in need.specifier


@pytest.mark.parametrize("lock", ["requirements/*.txt", "web/package-lock.json"])
def test_a_lock_names_no_registry(lock):
    text = "".join(file.read_text("utf-8") for file in ROOT.glob(lock))
    assert text
    assert not re.findall(r'index-url|find-links|"resolved"', text)
