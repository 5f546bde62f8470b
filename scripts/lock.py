"""Lock pyproject.toml's dependencies into requirements/. Pass --upgrade for newer versions."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PATH = [str(ROOT / ".venv" / folder) for folder in ("bin", "Scripts")] + os.get_exec_path()


EVERYWHERE = ["pyproject.toml", "--python-version", "3.11", "--universal"]
AS_CHECKED = ["--constraints", "requirements/check.txt"]


def lock(group: str, name: str, *more: str) -> None:
    uv = ["uv", "pip", "compile", "--quiet", "--generate-hashes", "--no-header", "--no-annotate"]
    subprocess.run(
        [*uv, "--group", group, "-o", f"requirements/{name}.txt", *more, *sys.argv[1:]],
        cwd=ROOT,
        env=os.environ | {"PATH": os.pathsep.join(PATH)},
        check=True,
    )


if __name__ == "__main__":
    lock("dev", "check", *EVERYWHERE)
    lock("build", "start", *EVERYWHERE, *AS_CHECKED)
    lock("site", "site", "--python-version", "3.14", *AS_CHECKED)
