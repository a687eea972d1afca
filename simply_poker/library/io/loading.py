"""Running other files, and the libraries that they ask for."""

import os
from pathlib import Path, PureWindowsPath

from ...scheme.data.errors import SchemeError
from ...scheme.data.ports import InputPort
from ...scheme.data.values import String, Value
from ...scheme.declarations import Declarations
from ...scheme.evaluator import evaluate_all
from ...scheme.expand.core import UNSPECIFIED, Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import special_form
from ...scheme.text.printer import brief, displayed
from ...scheme.text.syntax import Syntax
from ...session.state import session
from .files import NOTE, path_of

LOADING = Declarations()


def is_the_books_library(path: str) -> bool:
    """All that it defines is built in, and running it would only replace that."""
    name = PureWindowsPath(path).name  # This takes either kind of slash.
    return name in ("simply", "simply.scm", "simply_redef.scm")


@LOADING.procedure("load", f'{NOTE} (load "note.scm") ==> 42')
def load(file: Value) -> None:
    """Runs a file. It is looked for beside the file that loads it, then in the working folder."""
    state, name = session(), path_of(file)
    if is_the_books_library(name):
        return
    folders = [*(path.parent for path in state.loads[-1:]), Path()]
    paths = (str(folder / (name + ending)) for ending in ("", ".scm") for folder in folders)
    path = next(filter(os.path.isfile, paths), name)
    port = InputPort.of_program(path)
    with state.loading(path):
        evaluate_all(port, state.environment)


# What the first lines of readers' files ask for. All of it is built in.
_LIBRARIES = {
    *("racket", "racket/base", "scheme", "r5rs", "simply-scheme"),
    *("srfi-78", "srfi/78", "(srfi 78)", "trace", "racket/trace"),
}


@special_form(LOADING, "(require LIBRARY ...)", "(require simply-scheme) 'ok ==> ok", "import")
def _require(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Accepts the libraries that readers' files ask for, which are all built in. A #lang line
    means the same."""
    if not x.at_top_level:
        return x.call(form)  # The program may yet define a procedure of this name.
    for part in parts:
        name = displayed(part.value)
        if not (name in _LIBRARIES or "dyoo/simply-scheme" in name or is_the_books_library(name)):
            is_file = isinstance(part.value, String)
            hint = (
                f"To run a file of your own, use (load {brief(part.value)})." if is_file else None
            )
            raise SchemeError(f"the library {name[:60]} is not available", part.place, hint)
    return UNSPECIFIED
