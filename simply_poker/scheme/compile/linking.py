"""Gathers the names, constants and sites of one unit, and has Python compile it.

Python's syntax has no way to write a Scheme value, so each is kept on the unit:

    '(a b)   becomes   b"unit".c0,   and once it is compiled, the unit takes the place of b"unit"
"""

import ast
from types import CodeType

from ..data.errors import SchemeError
from ..data.procedures import with_info
from ..expand.core import Lambda
from ..expand.scopes import Variable
from ..run.environment import Environment
from ..run.sites import Compiled, Site, Unit
from . import python_syntax as py

_UNIT = b"unit"


class Linker:
    def __init__(self, environment: Environment, unit: Unit) -> None:
        self.environment, self.unit = environment, unit
        self._keys: dict[Variable, str] = {}
        self.is_valid = py.attribute(py.literal(_UNIT), "is_valid")
        self.count_round = py.attribute(py.literal(_UNIT), "count_round")

    def key(self, variable: Variable) -> str:
        """Give the Python name of a local variable. A number keeps two of one name apart."""
        if variable not in self._keys:
            self._keys[variable] = f"{variable.name} {len(self._keys)}"
            self.unit.variables[self._keys[variable]] = variable
        return self._keys[variable]

    def add_site(self, site: Site) -> int:
        """Give the line number that stands for this site from now on."""
        self.unit.sites.append(site)
        return len(self.unit.sites) - 1

    def site(self, line: int) -> ast.expr:
        return self.constant(self.unit.sites[line])

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | float) or type(value) is str:
            return py.literal(value)
        field = f"c{len(vars(self.unit))}"
        setattr(self.unit, field, value)
        return py.attribute(py.literal(_UNIT), field)

    def link(self, definition: ast.stmt) -> CodeType:
        try:
            module = compile(ast.Module([definition], []), "<scheme>", "exec", dont_inherit=True)
        except SyntaxError as error:
            if "nested" not in error.msg:
                raise
            raise SchemeError("this code is nested too deeply") from None
        [code] = [each for each in module.co_consts if isinstance(each, CodeType)]
        return self._complete(code)

    def _complete(self, code: CodeType) -> CodeType:
        """Put the unit in, and give each procedure its Scheme name and its info."""
        name = code.co_name.removeprefix(py.FUNCTION_MARK)
        code = code.replace(co_consts=tuple(map(self._real, code.co_consts)), co_name=name)
        site = self.unit.sites[code.co_firstlineno]
        if site and isinstance(site.node, Lambda):
            return with_info(code, Compiled(site.node, self.unit))
        return code

    def _real(self, constant: object) -> object:
        if isinstance(constant, CodeType):
            return self._complete(constant)
        return self.unit if isinstance(constant, bytes) else constant
