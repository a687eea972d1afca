"""Keeps the page's files and the folder that programs see the same as each other."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..scheme.data.decoding import decoded
from ..session.files import Folder
from .events import Event

_LARGEST = 1_000_000
_MOST_NEW = 20


class Mirror:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.texts: dict[str, str] = {}
        """These are the files as the page knows them."""
        self._refused: dict[str, int] = {}
        """These files were left out, when they had these sizes."""

    def copy_in(self, texts: dict[str, str]) -> None:
        """A file that has not changed is left alone, since a program may have it open."""
        for name in self.texts.keys() - texts.keys():
            Path(self.folder.path(name, "delete")).unlink(missing_ok=True)
        for name, text in texts.items() - self.texts.items():
            with suppress(OSError):  # If it is wanted, reading it will give the error.
                Path(self.folder.path(name, "write")).write_bytes(_encoded(text))
        # A file that could not be written must not seem to have been deleted.
        self.texts = {name: text for name, text in texts.items() if self.folder.exists(name, True)}

    def changes(self) -> Iterator[Event]:
        """Tell the page what a program has written or deleted. A deleted file has no text."""
        paths = {path.name: path for path in sorted(self.folder.root.iterdir()) if path.is_file()}
        for name in [name for name in self.texts if not (self.folder.root / name).exists()]:
            yield {"type": "file", "name": name, "text": None, "was": self.texts.pop(name)}
        room = _MOST_NEW
        for name, path in paths.items():
            was, size = self.texts.get(name), path.stat().st_size
            if self._refused.get(name) == size:
                continue
            content = path.read_bytes()
            if was is not None and content == _encoded(was):
                continue
            if size > _LARGEST or (was is None and not room):
                self._refused[name] = size
                text = f"There is no room for {name} among your files. It lasts until you leave."
                yield {"type": "note", "text": text}
            else:
                room -= was is None
                self.texts[name] = decoded(content, newline="")
                yield {"type": "file", "name": name, "text": self.texts[name], "was": was}


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
