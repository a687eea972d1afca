"""The loop of editing a file and trying it again."""

import os

from ...scheme.data.errors import SchemeError
from ...scheme.data.procedures import untraced
from ...scheme.data.values import Value
from ...scheme.declarations import Declarations
from ...scheme.run.sites import source_of
from ...scheme.text.syntax import Syntax
from ...session.program import Program
from ...session.state import session
from ..io.files import NOTE, path_of
from ..io.loading import program_at, run_forms
from .tracing import keeping_traces

EDITING = Declarations()


@EDITING.procedure("reload", f'{NOTE} (load "note.scm") (reload) ==> 42\n42')
def reload() -> None:
    """Loads again the file that you loaded last, or those that you started with. Traces stay on."""
    _reload(_last_files("reload"))


@EDITING.procedure("edit", "(edit) ==> error: no file has been loaded")
def edit(file: Value = None) -> None:
    """Opens the file that you loaded last, or another, in the editor that VISUAL or EDITOR names.
    When the editor ends, the file is loaded again."""
    state = session()
    path = _last_files("edit")[-1] if file is None else path_of(file)
    state.flush()
    state.display.edit(path)
    is_known = os.path.abspath(path) in map(os.path.abspath, state.program.paths)
    _reload(state.program.paths if is_known else [path])


def _last_files(who: str) -> list[str]:
    if not session().program.paths:
        hint = f'Give the name of one, as in ({"edit" if who == "edit" else "load"} "answers.scm").'
        raise SchemeError(f"no file has been loaded, so there is nothing to {who}", hint=hint)
    return session().program.paths


def _reload(paths: list[str]) -> None:
    state = session()
    before = state.program if paths == state.program.paths else Program(paths)
    ports = [program_at(path, state.files) for path in paths]
    state.required.clear()
    try:
        with keeping_traces(state.environment), state.starting_program(paths) as program:
            for port in ports:
                run_forms(port)
        _warn_of_leftovers(before, program)
    finally:
        state.program.definitions = before.definitions | state.program.definitions


def _warn_of_leftovers(before: Program, now: Program) -> None:
    """A definition that has left the file still works here, and will not in a fresh start."""
    environment = session().environment
    gone = {
        name
        for name, value in before.definitions.items()
        if name not in now.definitions and untraced(environment.get(name)) is untraced(value)
    }
    if not gone:
        return
    sources = (source_of(untraced(environment.get(name))) for name in {*environment} - gone)
    forms: list[Syntax] = [*now.forms, *(source.syntax for source in sources if source)]
    for part in (part for form in forms for part in form.walk()):
        if isinstance(name := part.meaning, str) and name in gone:
            gone.remove(name)
            message = f"{name} is no longer in the file, but its old definition is still in use"
            hint = "It will be missing the next time that you start."
            session().warn(SchemeError(message, part.place, hint))
