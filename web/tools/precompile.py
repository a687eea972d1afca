"""Runs inside Pyodide as the site is built. Compiling at each visit would double the wait."""

import py_compile
import site
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def bytecode(source: bytes, name: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    level = 0 if name.startswith("simply_poker/") else 2  # Only our docstrings are ever shown.
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, level, mode)
    return Path("/tmp/module.pyc").read_bytes()


def add(archive: ZipFile, name: str, content: bytes, is_compiled: bool) -> None:
    if is_compiled:
        name, content = name + "c", bytecode(content, name)
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # With no date, builds are repeatable.


def precompile(library: str, folder: str) -> None:
    """Of other people's modules, only those that have been imported are worth their weight.

    The snapshot has those in its memory, so a visit that starts from it needs only rest.zip.
    """
    files = {getattr(module, "__file__", None) for module in [*sys.modules.values()]}
    with ZipFile(library) as old, ZipFile(f"{folder}/python_stdlib.zip", "w") as new:
        for name in old.namelist():
            add(new, name, old.read(name), f"{library}/{name}" in files)
    packages = Path(site.getsitepackages()[0])
    with (
        ZipFile(f"{folder}/imported.zip", "w") as imported,
        ZipFile(f"{folder}/rest.zip", "w") as rest,
    ):
        for path in sorted(each for each in packages.rglob("*.*") if each.is_file()):
            name = str(path.relative_to(packages))
            is_ours = name.startswith("simply_poker/") and name.endswith(".py")
            if str(path) in files:
                add(imported, name, path.read_bytes(), True)
            elif not any(part in name for part in ("__pycache__", ".dist-info", "/shell/")):
                add(rest, name, path.read_bytes(), is_ours)
