"""The page's files, as programs see them."""

from collections.abc import Iterator

from ..session.files import Files, FilesInMemory
from .events import Event

_LARGEST = 1_000_000
_MOST_NEW = 20


class PageFiles(FilesInMemory):
    def __init__(self, examples: Files) -> None:
        super().__init__({}, examples)
        self.known: dict[str, str] = {}
        """These are the files as the page knows them."""
        self._refused: dict[str, int] = {}
        """These files were left out, when they had these sizes."""

    def take(self, texts: dict[str, str]) -> None:
        """A file that has not changed is left alone, since a program may have it open."""
        for name in self.known.keys() | texts.keys():
            if texts.get(name) != self.known.get(name):
                self._texts[name] = texts.get(name)
        self.known, self._written_in_all = texts, 0

    def changes(self) -> Iterator[Event]:
        """Tell the page what a program has written or deleted. A deleted file has no text."""
        room = _MOST_NEW
        for name in sorted(self._texts):
            was, text = self.known.get(name), self._text_at(name)
            if text == was:
                continue
            if text is None:
                yield {"type": "file", "name": name, "text": None, "was": self.known.pop(name)}
            elif self._refused.get(name) == len(text):
                continue
            elif len(text) > _LARGEST or "/" in name or (was is None and not room):
                self._refused[name] = len(text)
                note = f"There is no room for {name} among your files. It lasts until you leave."
                yield {"type": "note", "text": note}
            else:
                room -= was is None
                self.known[name] = text
                yield {"type": "file", "name": name, "text": text, "was": was}
