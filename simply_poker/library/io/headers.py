"""The first lines of readers' files, which ask for libraries and for other files."""

import re
from pathlib import Path

from ...scheme.data.errors import SchemeError
from ...scheme.data.values import String, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.building import Code, code, special_form, splicing_form
from ...scheme.expand.core import Node
from ...scheme.expand.expander import Expander
from ...scheme.expand.special_forms import malformed
from ...scheme.text.dialect import Dialect, language_of
from ...scheme.text.printer import displayed
from ...scheme.text.syntax import Syntax
from ...session.state import session
from ..extra.system import FEATURES
from .files import NOTE, path_of
from .loading import open_program, run_program

REQUIRE = Declarations(yields_keywords=True)
HEADERS = Declarations(is_extra=True)

_BOOKS = re.compile(r"simply-scheme|berkeley|simply|.*dyoo/simply-scheme.*")
_STANDARD = re.compile(
    r"sicp|r7rs|.*neil/sicp.*|\(scheme (base|case-lambda|char|complex|cxr|eval|file|inexact|lazy"
    r"|load|process-context|r5rs|read|repl|time|write)\)"
)
_OTHERS = re.compile(
    r"racket(/(base|trace|list|include))?|scheme(/base)?|r5rs|trace|compatibility/defmacro"
    r"|mzlib/(defmacro|trace)|srfi[-/](6|8|9|11|16|23|39|78)|\(srfi (6|8|9|11|16|23|39|78)\)"
)
_PICTURES = re.compile(r"pict|2htdp|htdp/|gui|draw|graphics|turtle|soegaard/sicp|plot")
_SUBSETS = ("only", "except", "only-in", "except-in")


@special_form(REQUIRE, "(require LIBRARY ...)", "(require simply-scheme) 'ok ==> ok", "import")
def _require(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Accepts the libraries that readers' files ask for, which are all built in. A #lang line
    means the same. A name in double quotes is a file, which is loaded unless it has been."""
    if not x.at_top_level:
        raise SchemeError(f"{form.head} belongs at the top level", form.place)
    dialect = x.environment.dialect_at(form.place)
    dialect.is_standard |= language_of(form) is not None
    return x.sequence([code(x, part, step) for part in parts for step in _steps_for(part, dialect)])


def _steps_for(library: Syntax, dialect: Dialect) -> list[Code]:
    inside = (library.items or [])[1:]
    if library.head in (*_SUBSETS, "file", "rename", "rename-in") and inside:
        steps = _steps_for(inside[0], dialect)
        if renamings := [each for each in inside[1:] if each.symbol is None]:
            steps.append(_renaming(renamings))
        return steps
    if library.head in ("prefix", "prefix-in"):
        raise SchemeError("a prefix on a library's names is not supported", library.place)
    name = displayed(library.value)
    if isinstance(library.value, String) and not _is_built_in(name):
        return [[require_file, library]]
    if _BOOKS.fullmatch(name):
        dialect.is_standard = False
    elif _STANDARD.fullmatch(name):
        dialect.is_standard = True
    if _is_built_in(name):
        return []
    hint = "Pictures and windows are not planned." if _PICTURES.search(name) else None
    raise SchemeError(f"the library {name[:60]} is not available", library.place, hint)


def _is_built_in(library: str) -> bool:
    return any(each.fullmatch(library) for each in (_BOOKS, _STANDARD, _OTHERS))


def _renaming(pairs: list[Syntax]) -> Code:
    for names in pairs:
        if len(names.items or ()) != 2:
            raise malformed("an old name and a new one in parentheses", names)
    old, new = zip(*(names.parts[0] for names in pairs), strict=True)
    return ["define-values", new, ["values", *old]]


def require_file(file: Value) -> None:
    state = session()
    if port := open_program(path_of(file), state.loads[-1] if state.loads else None):
        path = Path(session().files.path(port.lines.name, "read")).resolve()
        if path not in state.required and path not in map(Path.resolve, state.loads):
            run_program(port)
            state.required.add(path)


@splicing_form(HEADERS, "(provide NAME ...)", "(provide deal) 'ok ==> ok")
def _provide(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Does nothing, since every definition in a file is seen by a file that requires it."""
    return []


@splicing_form(HEADERS, '(include "FILE" ...)', f'{NOTE} (include "note.scm") ==> 42', "include-ci")
def _include(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Stands for the forms in some files, as if they were written here."""
    forms: list[Syntax] = []
    for file in parts:
        if not isinstance(file.value, String):
            raise malformed("the name of a file in double quotes", file)
        if x.at_top_level:
            forms.append(code(x, form, ["load", file]))
            continue
        try:
            port = open_program(file.value.text, form.place and Path(form.place.file))
        except SchemeError as error:
            error.place = error.place or file.place
            raise
        while port and (syntax := session().read(port)):
            forms.append(syntax)
    return forms


@splicing_form(
    HEADERS,
    "(cond-expand (REQUIREMENT FORM ...) ...)",
    "(cond-expand (chicken 'coop) (else 'table)) ==> table",
)
def _cond_expand(x: Expander, form: Syntax, parts: list[Syntax]) -> list[Syntax]:
    """Stands for the forms of the first clause that is meant for this Scheme. A requirement is
    else, one of the (features), a (library NAME), or an and, or or not of others."""
    for clause in parts:
        if not clause.items:
            raise malformed("a clause in parentheses", clause)
        if _is_met(clause.items[0]):
            return clause.items[1:]
    return []


def _is_met(requirement: Syntax) -> bool:
    parts = (requirement.items or [])[1:]
    match requirement.head:
        case None if requirement.symbol:
            return requirement.symbol in (*FEATURES, "else")
        case "and" | "or":
            verdicts = [_is_met(part) for part in parts]
            return all(verdicts) if requirement.head == "and" else any(verdicts)
        case "not" if len(parts) == 1:
            return not _is_met(parts[0])
        case "library" if len(parts) == 1:
            return _is_built_in(displayed(parts[0].value))
    raise malformed("a requirement", requirement)
