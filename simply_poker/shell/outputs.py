"""Writes the files that a command was asked for, each of them whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from ..scheme.data.errors import SchemeError
from ..scheme.data.ports import reason_for, trying_to


def check_outputs(outputs: Iterable[str], inputs: Iterable[str | Path]) -> None:
    """None may be another, be an input, or lie inside one. Nothing is made or changed here."""
    taken = {_identity(Path(each)): "that would replace an input" for each in inputs}
    for name in outputs:
        path = Path(os.path.realpath(name))
        with trying_to("write", name):
            if reason := taken.get(_identity(path)):
                raise ValueError(reason)
            if any(_identity(folder) in taken for folder in path.parents):
                raise ValueError("it is inside a submission")
            if path.is_dir():
                raise ValueError("it is a folder")
            if path.is_file() or not os.path.exists(name):
                TemporaryFile(dir=next(filter(Path.exists, path.parents))).close()
        taken[_identity(path)] = "two of the outputs would be one file"


def _identity(path: Path) -> object:
    """One file may have several names, even with no link, where letter case does not count."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return os.path.realpath(path).casefold()


def write_whole(name: str, text: str, encoding: str = "utf-8") -> None:
    """All of it or none, even after a Ctrl-C."""
    path = Path(os.path.realpath(name))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if os.path.exists(name) and not os.path.isfile(name):  # Such as /dev/stdout.
            Path(name).write_text(text, encoding=encoding, newline="")
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding=encoding, newline="") as file:
            if path.exists():  # Marks that were private stay so.
                shutil.copymode(path, draft)
            file.write(text)
        draft.replace(path)
    except OSError as error:
        raise SchemeError(f"cannot write {name}: {reason_for(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
