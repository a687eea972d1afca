"""Builtins that are written in Scheme.

Each is declared by the comment above its definition: lines that start with three semicolons give
its help, and the last of them, after a ">", its example. The file itself is not run until one of
them is called. It runs in an environment of its own, so a program's definitions cannot disturb it,
and has no places, so an error points at the program's call.
"""

import re
from pathlib import Path

from ..scheme.data.ports import InputPort
from ..scheme.data.procedures import Parameters
from ..scheme.data.values import Procedure, TailCall, Value
from ..scheme.declarations import Declarations
from ..scheme.evaluator import evaluate
from ..scheme.run.calls import releasing_tail_call
from ..scheme.run.environment import Environment
from ..scheme.text.reader import read
from ..scheme.text.syntax import Syntax
from ..session.state import session
from .arguments import as_procedure

_DOCUMENTED = re.compile(r"((?:;;; [^>].*\n)+);;; > (.*)\n\(define \(([^)]*)\)")
_OTHER_NAME = re.compile(r"\n\(define ([^\s(]+) ([^\s()]+)\)")


class SchemeFile:
    def __init__(self, path: Path) -> None:
        self._path, self._text = path, path.read_text(encoding="utf-8")

    def declare(self, group: Declarations) -> None:
        other_names = _OTHER_NAME.findall(self._text)
        for comment, example, header in _DOCUMENTED.findall(self._text):
            front, _, rest = header.partition(" . ")
            name, *required = front.split()
            names = " ".join([name, *(new for new, old in other_names if old == name)])
            parameters = Parameters(required, [], rest or None)
            summary, example = comment.replace(";;;", ""), example.replace("\\n", "\n")
            group.procedure(names, example, summary=summary, parameters=parameters)(
                self._stand_in(name)
            )

    def procedure(self, name: str) -> Procedure:
        """One that the file defines."""
        state = session()
        if self._path not in state.scheme_libraries:
            library = Environment(state.environment.topics, state.warn)
            library.fast_paths = state.environment.fast_paths
            port = InputPort.of_text(self._path.name, self._text)
            while syntax := read(port):
                evaluate(Syntax(syntax.value), library)
            state.scheme_libraries[self._path] = library  # After a Ctrl-C, it is loaded afresh.
        return as_procedure(state.scheme_libraries[self._path].get(name))

    def _stand_in(self, name: str) -> Procedure:
        def stand_in(*arguments: Value) -> TailCall:
            return releasing_tail_call(self.procedure(name), *arguments)

        return stand_in
