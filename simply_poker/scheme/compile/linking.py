"""Gathers the names, constants and sites of one top-level form, and has Python compile it."""

import ast
from types import CodeType, FunctionType

from ..data.values import Procedure
from ..expand.core import Variable
from ..run.environment import Environment
from ..run.sites import Site, Unit
from . import python_syntax as py

_FUNCTION_MARK = "λ"


class Assembly:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.unit = Unit()
        self._keys: dict[Variable, str] = {}
        self._objects: list[object] = []
        self.intact_test = py.attribute(self.constant(self.unit), "intact")

    def key(self, variable: Variable) -> str:
        """What Python calls a local variable."""
        return self._keys.setdefault(variable, f"{variable.name} {len(self._keys)}")

    def function_key(self, name: str) -> str:
        return _FUNCTION_MARK + name

    def add_site(self, site: Site) -> int:
        """The line number that stands for this site."""
        self.unit.sites.append(site)
        return len(self.unit.sites) - 1

    def constant(self, value: object) -> ast.expr:
        """Python's syntax allows only simple constants, so bytes stand in for the others."""
        if value is None or isinstance(value, int | float | str):
            return py.literal(value)
        self._objects.append(value)
        return py.literal(b"%d" % (len(self._objects) - 1))

    def link(self, body: list[ast.stmt]) -> Procedure:
        module = ast.Module([py.function(self.function_key("eval"), [], None, body)], [])
        compiled = compile(module, "<scheme>", "exec", dont_inherit=True)
        [code] = [each for each in compiled.co_consts if isinstance(each, CodeType)]
        return FunctionType(self._complete(code), self.environment.namespace)

    def _complete(self, code: CodeType) -> CodeType:
        """Put the real constants in, and give each procedure its Scheme name."""
        name = code.co_name.removeprefix(_FUNCTION_MARK)
        return code.replace(co_consts=(*map(self._real, code.co_consts), self.unit), co_name=name)

    def _real(self, constant: object) -> object:
        if isinstance(constant, tuple):  # Python folds a tuple of constants into one.
            return tuple(map(self._real, constant))
        if isinstance(constant, CodeType):
            return self._complete(constant)
        return self._objects[int(constant)] if isinstance(constant, bytes) else constant
