"""Make the static site from a clone: `python3 publish.py DIR`. See docs/site.md."""

import subprocess
import sys

from scripts.environment import PYTHON, ROOT, activated, prepare

if __name__ == "__main__":
    prepare("start")
    command = [str(PYTHON), "-P", str(ROOT / "scripts/publish/folder.py"), *sys.argv[1:]]
    sys.exit(subprocess.call(command, env=activated()))
