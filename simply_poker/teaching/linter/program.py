"""Reads and expands some files as one program, and has it checked."""

import os
from pathlib import Path
from typing import NamedTuple

from ...library.io.headers import require_file
from ...library.io.loading import load, open_program
from ...library.tools.macros import UnrunMacro
from ...scheme.compile.compiler import Definition
from ...scheme.data.errors import Place, SchemeError
from ...scheme.data.limits import MAX_LOAD_NESTING
from ...scheme.data.ports import InputPort
from ...scheme.data.values import String
from ...scheme.expand.core import Call, Constant, Global, Lambda, Node, SetGlobal, nodes_in
from ...scheme.expand.definitions import names_defined_by, variables_defined_by
from ...scheme.expand.top_level import TopLevelForm
from ...scheme.text.dialect import Dialect
from ...scheme.text.salvage import DEFINITION, salvage
from ...scheme.text.syntax import Syntax
from ...session.state import Session
from .arguments import check_arguments
from .bodies import check_bodies
from .indentation import check_indentation
from .knowledge import Knowledge, keyword_of
from .names import check_names
from .recursion import check_recursion

_MAKES_NAMES = {"string->symbol", "symbol-append", "word", "string->word"}


class Finding(NamedTuple):
    error: SchemeError
    kind: str


def lint(files: list[InputPort], session: Session) -> list[Finding]:
    """In the order of the text. The session must be a new one, and is no use afterwards."""
    return session.run(lambda: _Linter(session).findings(files))


class _Linter:
    def __init__(self, session: Session) -> None:
        self.environment = session.environment
        self.environment.runs_macros = False
        self.known = Knowledge(self.environment)
        self.errors: list[SchemeError] = []
        self.texts: dict[str, str] = {}
        self.seen: set[str] = set()

    def findings(self, files: list[InputPort]) -> list[Finding]:
        for forms in [self._read(port) for port in files]:
            self._take(forms, depth=0)
        self._allow_for_eval()
        self.known.finish()
        checks = (check_names, check_arguments, check_bodies, check_recursion, check_indentation)
        found = [Finding(error, "error") for error in self.errors]
        found += [Finding(warning, "warning") for check in checks for warning in check(self.known)]
        order = {name: index for index, name in enumerate(self.texts)}
        nowhere = Place("", 0, 0, 0, "")
        unique = {(each.error.place or nowhere, each.error.message): each for each in found}
        return [unique[key] for key in sorted(unique, key=lambda k: (order.get(k[0].file, 0), k))]

    def _read(self, port: InputPort) -> list[Syntax]:
        name = port.lines.name
        self.texts[name] = text = port.text
        self.seen.add(os.path.realpath(name))
        found = [*salvage(name, text)]
        forms = [each for each in found if isinstance(each, Syntax)]
        self.errors += [each for each in found if isinstance(each, SchemeError)]
        if len(forms) < len(found):
            self.known.uncertain.update(name.lower() for name in DEFINITION.findall(text))
        self.environment.dialects[name] = Dialect(own_names=variables_defined_by(forms))
        return forms

    def _take(self, forms: list[Syntax], depth: int) -> None:
        for form in forms:
            self.known.forms.append(form)
            top = TopLevelForm(form, self.environment)
            x = top.expander
            try:
                while top.has_more:
                    self._note(top.expand_next(), depth)
            except SchemeError as error:
                error.place = error.place or form.place
                self.errors.append(error)
                self.known.forms.pop()
                self.known.uncertain.update(names_defined_by(form), _symbols_in(form, "define-"))
                self.known.is_whole &= form.head not in ("require", "import", "include")
            for use in x.rewrites:
                if isinstance(macro := use.parts[0][0].meaning, UnrunMacro):
                    mentioned = _symbols_in(macro.source)
                    self.known.uncertain |= _symbols_in(use)
                    if mentioned & {"define", "set!"}:
                        self.known.uncertain |= mentioned
                    self.known.is_whole &= not (mentioned & _MAKES_NAMES and "define" in mentioned)

    def _note(self, top: Node, depth: int) -> None:
        if keyword_of(self.known.forms[-1]) in ("trace", "untrace"):
            # It gives each name a new value, but the procedure takes the same arguments as before.
            self.known.nodes += [node for node in nodes_in(top) if isinstance(node, Global)]
            return
        self.known.nodes.append(top)
        for node in nodes_in(top):
            if isinstance(node, SetGlobal) and node.first:
                procedure = None
                if isinstance(node.value, Lambda):
                    procedure = Definition(node.value, self.environment).function
                self.environment.define(node.name, procedure)
            elif isinstance(node, Call) and self._is_load(node.operator) and node.operands:
                self._follow(node, node is top, depth)

    def _is_load(self, operator: Node) -> bool:
        if isinstance(operator, Global):
            return self.environment.get(operator.name) is load
        return isinstance(operator, Constant) and operator.value in (load, require_file)

    def _follow(self, call: Call, is_certain: bool, depth: int) -> None:
        file, place = call.operands[0], call.syntax.place
        name = file.value if isinstance(file, Constant) else None
        if not isinstance(name, String | str) or depth >= MAX_LOAD_NESTING:
            self.known.is_whole = False
            return
        try:
            port = open_program(getattr(name, "text", str(name)), place and Path(place.file))
        except SchemeError as error:
            error.place = error.place or place
            if is_certain:
                self.errors.append(error)
            self.known.is_whole = False
            return
        if port and os.path.realpath(port.lines.name) not in self.seen:
            self._take(self._read(port), depth + 1)

    def _allow_for_eval(self) -> None:
        """A program that uses `eval` may define what it only quotes."""
        nodes = self.known.all_nodes()
        uses_eval = any(isinstance(node, Global) and node.name == "eval" for node in nodes)
        if uses_eval and self.environment.is_built_in("eval"):
            for part in (*self.known.uses_of("quote"), *self.known.uses_of("quasiquote")):
                self.known.uncertain |= _symbols_in(part)


def _symbols_in(form: Syntax, if_head_starts: str = "") -> set[str]:
    if not (form.head or "").startswith(if_head_starts):
        return set()
    return {part.symbol for part in form.walk() if part.symbol}
