"""Pack Python for the browser, as three tar files. This runs in Pyodide: see pack.js.

Whatever the table imports goes as bytecode, since compiling it would take seconds at each visit.
"""

import io
import marshal
import pkgutil
import sys
import sysconfig
import tarfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path, PurePosixPath
from typing import Final
from zipfile import ZipFile, ZipInfo

WORK: Final = Path("/work")
PACKAGES: Final = WORK / "packages"
_NEVER_RUN: Final = {
    *("tests", "testing", "typing", "f2py", "_pyinstaller", "include", "licenses", "sboms", "bin"),
    *("v1", "RECORD", "METADATA"),
}
"""Folders and files in the wheels. `v1` is the Pydantic before this one."""
_UNUSED_STANDARD: Final = {
    *("_pyrepl", "_pydatetime", "_pyio", "bdb", "doctest", "ftplib", "http", "imaplib", "mailbox"),
    *("multiprocessing", "optparse", "pdb", "pickletools", "poplib", "pydoc", "smtplib"),
    *("socketserver", "tarfile", "trace", "unittest", "wsgiref", "xmlrpc"),
}

Files = dict[str, bytes]


def warm_up() -> set[str]:
    """Import all that a table may, write out the examples, and give the files that were read."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    import msgspec

    import farway
    from farway.table.tools import every_request
    from farway.table.tools.shelf import examples

    for name in ("farway.table.tab", "icepool", "numpy", "segno"):
        import_module(name)
    every_request()
    for module in pkgutil.walk_packages(farway.__path__, "farway.", lambda _: None):
        if module.name.split(".")[1] not in ("__main__", "api", "cli"):
            with suppress(ModuleNotFoundError):  # Only the installed program needs it.
                import_module(module.name)
    (WORK / "examples.json").write_bytes(msgspec.json.encode(examples()))
    return {getattr(module, "__file__", None) or "" for module in sys.modules.values()}


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    """Make a `.pyc` file that is never checked against its source (PEP 552)."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def runtime(used: set[str]) -> Files:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(path) as whole, ZipFile(out := io.BytesIO(), "w") as kept:
        for name in whole.namelist():
            if f"{path}/{name}" in used:
                # Pyodide reads its own docstrings.
                optimize = 0 if "pyodide" in name else 2
                kept.writestr(ZipInfo(f"{name}c"), bytecode(whole.read(name), name, optimize))
            elif name.partition("/")[0].removesuffix(".py") not in _UNUSED_STANDARD:
                kept.writestr(ZipInfo(name), whole.read(name))
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
    files = {name: Path("/runtime", name).read_bytes() for name in names}
    return files | {"python_stdlib.zip": out.getvalue()}


def _files_of(model: type) -> set[str | None]:
    return {sys.modules[model.__module__].__file__}.union(*map(_files_of, model.__subclasses__()))


def packages(used: set[str], *, numpy: bool) -> Files:
    # Pydantic reads the help of each scenario key from its source.
    files, documented = {}, _files_of(import_module("pydantic").BaseModel)
    for path in sorted(PACKAGES.rglob("*")):
        name = PurePosixPath(path.relative_to(PACKAGES))
        ours = name.parts[0].startswith("farway")
        if name.parts[0].startswith("numpy") != numpy or not path.is_file():
            continue
        data = path.read_bytes()
        if str(path) not in used or name.suffix != ".py":
            if ours or not _unneeded(name):
                files[str(name)] = data
        elif ours and str(path) in documented:
            files |= {str(name): data, cache_from_source(name): bytecode(data, str(name), 0)}
        else:
            files[f"{name}c"] = bytecode(data, str(name), 0 if ours or numpy else 2)
    return {
        f"{sysconfig.get_path('purelib').lstrip('/')}/{name}": data for name, data in files.items()
    }


def _unneeded(name: PurePosixPath) -> bool:
    return name.suffix in (".pyi", ".a", ".pxd") or not _NEVER_RUN.isdisjoint(name.parts)


def write(pack: str, files: Files) -> None:
    with tarfile.open(WORK / pack, "w", format=tarfile.GNU_FORMAT) as tar:
        for name, data in files.items():
            (entry := tarfile.TarInfo(name)).size = len(data)
            tar.addfile(entry, io.BytesIO(data))


if __name__ == "__main__":
    imported = warm_up()
    write("runtime", runtime(imported))
    write("farway", packages(imported, numpy=False))
    write("numpy", packages(imported, numpy=True))
