"""Setting up a clone, on computers and in folders that make it hard."""

import os
import platform
import site
import subprocess
import sys
import venv

import pytest

from scripts import environment


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """`clone(name)` points the set-up at a new folder of that name."""

    def make(name):
        root = tmp_path / name
        (root / "src").mkdir(parents=True)
        (root / "src" / "ours.py").touch()
        monkeypatch.delenv("PYTHONPATH", raising=False)
        monkeypatch.setattr(environment, "ROOT", root)
        monkeypatch.setattr(environment, "VENV", root / ".venv")
        return root

    return make


@pytest.mark.parametrize(
    ("folder", "macos", "told"),
    [
        ("Games #2", "", 'its path has a "#"'),
        ("farway", "13.4.1", "macOS 13.5 or later, and this is 13.4.1"),
    ],
)
def test_what_cannot_work_is_named_at_once(clone, monkeypatch, folder, macos, told):
    root = clone(folder)
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, (), ""))
    with pytest.raises(SystemExit, match=told):
        environment.prepare("start")
    assert not (root / ".venv").exists()


@pytest.mark.parametrize("macos", ["", "13.5", "26.0.1", "10.16"])
def test_a_later_macos_is_no_obstacle(clone, monkeypatch, macos):
    clone("farway")
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, (), ""))
    assert environment._obstacle() == ""


@pytest.mark.parametrize(
    ("said", "offline"),
    [
        ("WARNING: Retrying after connection broken by 'NewConnectionError(...)'", True),
        ("npm error code ENOTFOUND", True),
        ("ERROR: [Errno 28] No space left on device", False),
    ],
)
def test_only_a_failed_connection_is_blamed_on_the_internet(clone, monkeypatch, said, offline):
    clone("farway")
    failed = subprocess.CompletedProcess([], 1, "", said)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit) as exited:
        environment._install("start", "Installing", bytes)
    assert said in exited.value.code
    assert ("internet" in exited.value.code) == offline


def test_the_source_is_found_though_the_pth_file_is_skipped(clone):
    clone("iCloud Drive")
    subprocess.run([sys.executable, "-Sc", "import ours"], env=environment.activated(), check=True)


def test_the_pth_file_reads_alike_in_every_code_page(clone, monkeypatch):
    root = clone("Łukasz")  # Its UTF-8 holds a byte that cp1252 does not have.
    venv.create(root / ".venv")
    (packages,) = {path.resolve() for path in root.rglob("site-packages")}
    pth = packages / "_editable_impl_farway.pth"
    pth.write_text(str(root / "src"), "utf-8")
    environment._respell_source()
    assert pth.read_bytes().isascii()
    monkeypatch.setattr(sys, "path", [])
    site.addsitedir(str(packages))
    assert str(root / "src") in sys.path


def test_an_environment_is_made_anew_once_its_python_is_upgraded(clone, monkeypatch):
    root = clone("farway")
    venv.create(root / ".venv", symlinks=os.name != "nt")
    python = root / ".venv" / environment.PYTHON.relative_to(environment.BIN.parent)
    monkeypatch.setattr(environment, "PYTHON", python)
    (home := root / ".venv" / "farway-home").write_bytes(bytes(root))
    (packages,) = {path.resolve() for path in root.rglob("site-packages")}
    (packages / "pip.py").touch()
    assert not environment._is_stale(home)
    packages.rename(packages.with_name("of-the-old-version"))
    assert environment._is_stale(home)
