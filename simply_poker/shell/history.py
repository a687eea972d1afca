"""What was typed at the REPL, kept between runs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from prompt_toolkit.history import FileHistory


def history_file() -> Path:
    chosen = Path(os.path.expanduser(os.environ.get("XDG_DATA_HOME", "")))
    folder = chosen if chosen.is_absolute() else user_data_path()
    return folder / "simply-poker" / "history"


class History(FileHistory):
    """Where the file cannot be used, the history lasts for this run alone."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(os.fsdecode(self.filename)).parent.mkdir(0o700, parents=True, exist_ok=True)
            super().store_string(string)
