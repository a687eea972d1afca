"""Takes what is raised to the handlers that `guard` and `with-exception-handler` have set up.

An error is a Python exception, so it costs nothing until it happens. R7RS calls a handler before
anything is unwound. To look the same, each call that has something to unwind offers the exception
to the handlers first.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..scheme.data.errors import Escape, InternalError, SchemeError
from ..scheme.data.values import NIL, ErrorObject, Procedure, String, Value
from ..scheme.explain.diagnosis import EXHAUSTION, diagnose
from ..scheme.run.calls import call, call_with
from ..scheme.run.environment import Environment
from ..scheme.text.printer import brief


class Handler(NamedTuple):
    procedure: Procedure
    is_guard: bool
    """A guard's procedure only chooses a clause, which it gives as a thunk, or else gives #f."""
    outer: "Handler | None"


class Raised(SchemeError):
    """A value on its way to a handler. If none takes it, it is reported like any error."""

    def __init__(self, value: Value) -> None:
        if isinstance(value, ErrorObject):
            super().__init__(value.error.message, value.error.place, value.error.hint)
            self.kind = value.error.kind
        else:
            super().__init__(f"{brief(value, 200)} was raised, and nothing caught it")
        self.value = value
        self.is_offered = False
        """Whether it has been to every handler that comes before the next guard."""
        self.guard: Handler | None = None


class Handlers:
    def __init__(self, environment: Environment) -> None:
        self.innermost: Handler | None = None
        self._environment = environment
        self._is_in_use = False

    def protect(self, procedure: Procedure, *arguments: Value) -> Value:
        """Call a procedure, and let the handlers see any error before the caller does."""
        try:
            return call_with(procedure, arguments)
        except Exception as exception:
            raised = self._offer(exception)
            if raised is exception:
                raise
        raise raised

    def handling(self, procedure: Procedure, thunk: Procedure) -> Value:
        with self._at(Handler(procedure, False, self.innermost)):
            return self.protect(thunk)

    def guarding(self, choose: Procedure, thunk: Procedure) -> tuple[Value, Value]:
        """The thunk's value and #f, or else no value and the clause that was chosen."""
        guard = Handler(choose, True, self.innermost)
        try:
            with self._at(guard):
                return self.protect(thunk), False
        except Escape as escape:
            if escape.target is not guard:
                raise
            return None, escape.value  # type: ignore[return-value]
        except Raised as raised:
            if raised.guard is not guard:  # It comes from a handler that is outside this guard.
                raise
            if (clause := call(choose, raised.value)) is not False:
                return None, clause
            raised.is_offered = False
            raise

    def raise_continuable(self, value: Value) -> Value:
        handler = self.innermost
        while handler:
            with self._at(handler.outer):
                result = self.protect(handler.procedure, value)
            if not handler.is_guard:
                return result
            if result is not False:
                raise Escape(handler, result)
            handler = handler.outer
        raise Raised(value)

    def _offer(self, exception: Exception) -> Exception:
        """Run the handlers up to the next guard. Gives what is to be raised after that."""
        handler = self.innermost
        raised = self._as_raised(exception) if self._is_in_use else exception
        if not isinstance(raised, Raised) or raised.is_offered:
            return raised
        while handler and not handler.is_guard:
            with self._at(handler.outer):
                self.protect(handler.procedure, raised.value)
            raised, handler = self._not_continuable(raised), handler.outer
        raised.is_offered, raised.guard = True, handler
        return raised

    def _as_raised(self, exception: Exception) -> Exception:
        """Some things are no mistake that a program could recover from, and stay as they are."""
        if isinstance(exception, (Raised, BrokenPipeError, *EXHAUSTION)):
            return exception
        error = diagnose(exception, self._environment)
        if isinstance(error, InternalError):
            return error
        raised = Raised(ErrorObject(error, String(error.message), NIL))
        raised.callers = error.callers
        return raised

    def _not_continuable(self, first: Raised) -> Raised:
        value, place = first.value, diagnose(first, self._environment).place
        what = value.error.message if isinstance(value, ErrorObject) else brief(value)
        hint = "To go on after an error, use guard. Only raise-continuable takes a handler's value."
        error = SchemeError(f"a handler returned, but this cannot go on: {what}", place, hint)
        return Raised(ErrorObject(error, String(error.message), NIL))

    @contextmanager
    def _at(self, handler: Handler | None) -> Iterator[None]:
        before = self.innermost, self._is_in_use
        self.innermost, self._is_in_use = handler, True
        try:
            yield
        finally:
            self.innermost, self._is_in_use = before
