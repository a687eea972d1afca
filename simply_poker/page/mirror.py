"""Keeps the page's files and the folder that programs see the same as each other."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..session.files import Folder
from .events import Event

_LARGEST = 1_000_000
_MOST_NEW = 20


class Mirror:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.texts: dict[str, str] = {}
        """These are the files as the page knows them."""
        self._too_much: set[str] = set()

    def copy_in(self, texts: dict[str, str]) -> None:
        """A file that has not changed is left alone, since a program may have it open."""
        for name in self.texts.keys() - texts.keys():
            Path(self.folder.path(name, "delete")).unlink(missing_ok=True)
        for name, text in texts.items() - self.texts.items():
            with suppress(OSError):  # If it is wanted, reading it will give the error.
                Path(self.folder.path(name, "write")).write_bytes(_encoded(text))
        self.texts = texts

    def changes(self) -> Iterator[Event]:
        """Tell the page what a program has written or deleted. A deleted file has no text."""
        paths = {path.name: path for path in sorted(self.folder.root.iterdir()) if path.is_file()}
        for name in self.texts.keys() - paths.keys():
            yield {"type": "file", "name": name, "text": None, "was": self.texts.pop(name)}
        new = [name for name in paths if name not in self.texts and name not in self._too_much]
        for name, path in paths.items():
            was, content = self.texts.get(name), path.read_bytes()
            if name in self._too_much or (was is not None and content == _encoded(was)):
                continue
            if len(content) > _LARGEST or name in new[_MOST_NEW:]:
                self._too_much.add(name)
                text = f"There is no room for {name} among your files. It lasts until you leave."
                yield {"type": "note", "text": text}
            else:
                self.texts[name] = content.decode(errors="replace")
                yield {"type": "file", "name": name, "text": self.texts[name], "was": was}


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
