"""What makes a procedure a parameter, which `parameterize` can change."""

from collections.abc import Callable
from typing import NamedTuple

from ..scheme.data.values import Procedure, Value


class Setting(NamedTuple):
    convert: Procedure
    change: Callable[[Value], None]

    def attach_to(self, procedure: Procedure) -> None:
        vars(procedure)["setting"] = self

    @staticmethod
    def of(value: Value) -> "Setting | None":
        return getattr(value, "setting", None)
