"""Runs inside Pyodide as the site is built. Compiling at each visit would double the wait."""

import py_compile
import site
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def bytecode(source: bytes, name: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, invalidation_mode=mode)
    return Path("/tmp/module.pyc").read_bytes()


def add(archive: ZipFile, name: str, content: bytes) -> None:
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # With no date, builds are repeatable.


def precompile(library: str, new_library: str, new_bytecode: str) -> None:
    """Only the modules that have been imported are worth their weight."""
    files = {getattr(module, "__file__", None) for module in [*sys.modules.values()]}
    with ZipFile(library) as old, ZipFile(new_library, "w") as new:
        for name in old.namelist():
            if f"{library}/{name}" in files:
                add(new, name + "c", bytecode(old.read(name), name))
            else:
                add(new, name, old.read(name))
    packages = Path(site.getsitepackages()[0])
    with ZipFile(new_bytecode, "w") as new:
        for path in sorted(packages.rglob("*.py")):
            if str(path) in files:
                cached = (
                    path.parent / "__pycache__" / f"{path.stem}.{sys.implementation.cache_tag}.pyc"
                )
                add(new, str(cached.relative_to(packages)), bytecode(path.read_bytes(), str(path)))
