"""What was typed at the REPL, kept between runs."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prompt_toolkit.history import FileHistory


def history_file() -> Path:
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Application Support"}
    folder = os.environ.get("XDG_DATA_HOME") or usual.get(sys.platform, "~/.local/share")
    return Path(os.path.expanduser(folder), "simply-poker", "history")


class History(FileHistory):
    """Where the file cannot be used, the history lasts for this run alone."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(os.fsdecode(self.filename)).parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)
