"""The files that a program may use. Every builtin goes through here to reach one."""

import io
import os
import posixpath
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from ..scheme.data.decoding import text_in
from ..scheme.data.errors import Stop, UnreadableFile
from ..scheme.data.limits import MAX_CONFINED_LETTERS, MAX_JUDGED_LETTERS
from ..scheme.data.ports import InputPort, Lines, OutputPort, trying_to

_LETTERS_FOR_A_FILE = 4096


class Files:
    """All that the user can."""

    def path(self, name: str, verb: str) -> str:
        return name

    def reader(self, name: str) -> InputPort:
        with trying_to("read", name):
            return InputPort(Lines(name, text_in(open(self.path(name, "read"), "rb"))))

    def program(self, name: str) -> InputPort:
        """Read the whole file first, so that none of it runs unless all of it is text."""
        lines = self.reader(name).lines
        with lines.stream:
            return InputPort.of_text(name, "".join(iter(lines.read, "")))

    def text(self, name: str) -> str:
        return self.program(name).text

    def writer(self, name: str) -> OutputPort:
        with trying_to("write", name):
            return OutputPort(name, open(self.path(name, "write"), "w", encoding="utf-8"))

    def append(self, name: str, text: str) -> None:
        with (
            trying_to("write", name),
            open(self.path(name, "write"), "a", encoding="utf-8") as file,
        ):
            file.write(text)

    def exists(self, name: str, only_a_file: bool = False) -> bool:
        try:
            return (os.path.isfile if only_a_file else os.path.exists)(self.path(name, "find"))
        except UnreadableFile:
            return False

    def delete(self, name: str) -> None:
        with trying_to("delete", name):
            os.remove(self.path(name, "delete"))

    def start_form(self) -> None:
        """Is told when a top-level form starts."""


class _Metered(Files):
    """Each form may write only so much."""

    _written = 0

    def writer(self, name: str) -> OutputPort:
        self._count(_LETTERS_FOR_A_FILE)
        port = self._open_to_write(name)
        port.on_write = self._count
        return port

    def append(self, name: str, text: str) -> None:
        self._count(_LETTERS_FOR_A_FILE + len(text))
        super().append(name, text)

    def start_form(self) -> None:
        self._written = 0

    def _open_to_write(self, name: str) -> OutputPort:
        return super().writer(name)

    def _count(self, letters: int) -> None:
        self._written += letters
        if self._written > MAX_CONFINED_LETTERS:
            raise Stop(f"wrote over {MAX_CONFINED_LETTERS:,} letters to files")


class Folder(_Metered):
    """Only those in one folder."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.root = Path(folder).resolve()

    def path(self, name: str, verb: str) -> str:
        with trying_to(verb, name):
            path = Path(os.path.realpath(self.root / name))
        if self.root not in path.parents:
            raise _outside(name, verb)
        return str(path)


class _WrittenText(io.StringIO):
    def close(self) -> None:
        """What was written must still be there to read."""


class FilesInMemory(_Metered):
    """A scratch copy of some texts. Nothing on the disk can be changed."""

    def __init__(self, texts: Mapping[str, str], originals: Files | None = None) -> None:
        """A file that is not among the texts is read from the originals."""
        self._texts: dict[str, str | _WrittenText | None] = dict(texts)
        self._originals = originals
        self._written_in_all = 0

    def path(self, name: str, verb: str) -> str:
        path = posixpath.normpath(name.replace("\\", "/"))
        leads_out = PureWindowsPath(path).anchor or path.split("/")[0] == ".."
        if leads_out and path not in self._texts:  # A file of ours may be called a:1.scm.
            raise _outside(name, verb)
        return path

    def reader(self, name: str) -> InputPort:
        path = self._existing(name, "read")
        if self._originals and path not in self._texts:
            return self._originals.program(name)
        return InputPort.of_text(name, self._text_at(path) or "")

    def exists(self, name: str, only_a_file: bool = False) -> bool:
        try:
            path = self.path(name, "find")
        except UnreadableFile:
            return False
        if self._originals and path not in self._texts:
            return self._originals.exists(name, only_a_file=True)
        return self._texts.get(path) is not None

    def append(self, name: str, text: str) -> None:
        old = self.reader(name).lines.stream.read() if self.exists(name) else ""
        self.writer(name).write(old + text)

    def delete(self, name: str) -> None:
        self._texts[self._existing(name, "delete")] = None

    def _text_at(self, path: str) -> str | None:
        text = self._texts[path]
        return text.getvalue() if isinstance(text, _WrittenText) else text

    def _existing(self, name: str, verb: str) -> str:
        path = self.path(name, verb)
        if not self.exists(name):
            raise UnreadableFile(f"cannot {verb} {name[:200]}: no such file or directory")
        return path

    def _open_to_write(self, name: str) -> OutputPort:
        self._texts[self.path(name, "write")] = text = _WrittenText()
        return OutputPort(name, text)

    def _count(self, letters: int) -> None:
        super()._count(letters)
        self._written_in_all += letters
        if self._written_in_all > MAX_JUDGED_LETTERS:
            raise Stop(f"wrote over {MAX_JUDGED_LETTERS:,} letters to files in all")


def _outside(name: str, verb: str) -> UnreadableFile:
    return UnreadableFile(f"cannot {verb} {name[:200]}: it is outside the program's folder")
