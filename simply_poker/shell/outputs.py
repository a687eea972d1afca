"""Writes the files that a command was asked for, each of them whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from ..scheme.data.errors import SchemeError, UnreadableFile
from ..scheme.data.ports import reason_for


def check_writable(name: str, originals: set[Path]) -> None:
    """Now, and not after all the work."""
    path = Path(os.path.realpath(name))
    try:
        if path.exists() and (path.suffix == ".scm" or path in originals):
            raise ValueError("that would replace the tests or a submission")
        if path.is_dir():
            raise ValueError("it is a folder")
        if os.path.isfile(name) or not os.path.exists(name):
            TemporaryFile(dir=path.parent).close()
    except (OSError, ValueError) as error:
        raise UnreadableFile(f"cannot write {name}: {reason_for(error)}") from None


def make_folder(name: str) -> None:
    try:
        Path(name).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise UnreadableFile(f"cannot make the folder {name}: {reason_for(error)}") from None


def write_whole(name: str, text: str, encoding: str = "utf-8") -> None:
    """All of it or none, even after a Ctrl-C."""
    path = Path(os.path.realpath(name))
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if os.path.exists(name) and not os.path.isfile(name):  # Such as /dev/stdout.
            Path(name).write_text(text, encoding=encoding, newline="")
        else:
            draft.write_text(text, encoding=encoding, newline="")
            draft.replace(path)
    except OSError as error:
        raise SchemeError(f"cannot write {name}: {reason_for(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
