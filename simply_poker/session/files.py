"""The files that a program may use. Every builtin goes through here to reach one."""

import os
from pathlib import Path

from ..scheme.data.errors import Stop, UnreadableFile
from ..scheme.data.limits import MAX_CONFINED_LETTERS
from ..scheme.data.ports import InputPort, OutputPort, reason_for

_LETTERS_FOR_A_FILE = 4096


class Files:
    """All that the user can."""

    def path(self, name: str, verb: str) -> str:
        return name

    def reader(self, name: str) -> InputPort:
        return InputPort.of_file(self.path(name, "read"), name)

    def program(self, name: str) -> InputPort:
        return InputPort.of_program(self.path(name, "read"), name)

    def writer(self, name: str) -> OutputPort:
        return OutputPort.of_file(self.path(name, "write"), name)

    def exists(self, name: str, only_a_file: bool = False) -> bool:
        try:
            return (os.path.isfile if only_a_file else os.path.exists)(self.path(name, "find"))
        except UnreadableFile:
            return False

    def delete(self, name: str) -> None:
        try:
            os.remove(self.path(name, "delete"))
        except (OSError, ValueError) as error:
            raise UnreadableFile(f"cannot delete {name[:200]}: {reason_for(error)}") from None

    def start_form(self) -> None:
        """Is told when a top-level form starts."""


class Folder(Files):
    """Only those in one folder, and each form may write only so much."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self._folder = Path(folder).resolve()
        self._written = 0

    def path(self, name: str, verb: str) -> str:
        try:
            path = Path(os.path.realpath(self._folder / name))
        except (OSError, ValueError) as error:
            raise UnreadableFile(f"cannot {verb} {name[:200]}: {reason_for(error)}") from None
        if self._folder not in path.parents:
            raise UnreadableFile(f"cannot {verb} {name[:200]}: it is outside the program's folder")
        return str(path)

    def writer(self, name: str) -> OutputPort:
        self._count(_LETTERS_FOR_A_FILE)
        port = super().writer(name)
        port.on_write = self._count
        return port

    def start_form(self) -> None:
        self._written = 0

    def _count(self, letters: int) -> None:
        self._written += letters
        if self._written > MAX_CONFINED_LETTERS:
            raise Stop(f"wrote over {MAX_CONFINED_LETTERS:,} letters to files")
