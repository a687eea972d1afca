"""What is remembered of the files that were loaded last, for `reload`."""

from ..scheme.data.values import Value
from ..scheme.text.syntax import Syntax


class Program:
    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.forms: list[Syntax] = []
        """Those of the files that they loaded too."""
        self.definitions: dict[str, Value] = {}
