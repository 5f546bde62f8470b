"""What publish.py makes, and what it refuses."""

import json
import re
import tarfile

import pytest
from PIL import Image

from farway.errors import TableError
from farway.table.tab import relay_address
from tests.site.stage import ROOT, publish


def facts_of(site):
    return json.loads(re.search('id="site">(.*?)</script>', (site / "index.html").read_text())[1])


def test_the_site_holds_all_that_the_package_does_and_a_home_screen_needs(site):
    facts, package = facts_of(site), ROOT / "src/farway"
    with tarfile.open(site / facts["packs"]["farway"]["file"]) as pack:
        packed = {name.partition("site-packages/farway/")[2] for name in pack.getnames()}
    packed |= {name.removesuffix("c") for name in packed if name.endswith(".pyc")}
    held = {path.relative_to(package).as_posix() for path in package.rglob("*") if path.is_file()}
    assert {
        name for name in held - packed if not re.search("__pycache__|^table/page/", name)
    } == set()
    assert {example["id"] for example in facts["examples"]} == {
        path.stem for path in (ROOT / "examples").glob("*.yaml")
    }
    assert facts["relay"] == ""

    manifest = json.loads((site / "manifest.json").read_text())
    sizes = [Image.open(site / icon["src"]).size for icon in manifest["icons"]]
    assert (manifest["start_url"], sizes) == ("./", [(192, 192), (512, 512)])
    licenses = (site / "licenses.txt").read_text("utf-8")
    assert all(name in licenses for name in ("Pyodide", "numpy", "mqtt", "hpke", "idb", "nanotar"))


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    ran = publish(tmp_path, capture_output=True)
    assert (ran.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["index.html"])
    assert "holds other things" in ran.stderr


@pytest.mark.parametrize(
    "typed",
    ["relay.example", "https://relay.example", "ws://relay.example", "ws://localhost.example"],
)
def test_a_relay_is_a_secure_websocket_unless_it_is_on_this_computer(typed):
    for fine in ("wss://ana:secret@relay.example:8884/mqtt", "ws://127.0.0.1:8080"):
        assert relay_address(f" {fine}\n") == fine
    with pytest.raises(TableError, match="must look like"):
        relay_address(typed)
