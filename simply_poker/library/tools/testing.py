"""Checking answers, with SRFI 78's check."""

from ...scheme.data.errors import Complaint
from ...scheme.data.values import Procedure, Value
from ...scheme.declarations import Declarations
from ...scheme.expand.building import special_form
from ...scheme.expand.core import Call, Constant, Node
from ...scheme.expand.expander import Expander
from ...scheme.run.calls import call
from ...scheme.text.printer import brief, written
from ...scheme.text.syntax import Syntax
from ...session.state import session
from ..arguments import as_procedure, expected
from ..book.word_rules import same

TESTING = Declarations(yields_keywords=True)
procedure = TESTING.procedure

_CHECK_MODES = ("off", "summary", "report-failed", "report")


@special_form(
    TESTING,
    "(check EXPRESSION => VALUE) | (check EXPRESSION (=> SAME?) VALUE)",
    "(check (bf 'oak) => 'ak) ==> (bf 'oak) => ak ; correct",
)
def _check(x: Expander, form: Syntax, parts: list[Syntax]) -> Node:
    """Reports whether an expression has the value that it should. A failure makes the exit
    status 1."""
    arrow = (parts[1].items or parts[1:2]) if len(parts) == 3 else []
    if not arrow or arrow[0].symbol != "=>" or len(arrow) > 2:
        raise Complaint("expects an expression, => and a value")
    expression, _, wanted = parts
    operands: list[Node] = [
        Constant(brief(expression.value, 1000)),
        x.procedure("check", [], None, lambda: x.expand(expression), form),
        x.expand(arrow[1]) if arrow[1:] else Constant(same),
        x.procedure("check", [], None, lambda: x.expand(wanted), form),
    ]
    return Call(Constant(check), operands, form)


def check(text: str, thunk: Procedure, is_same: Value, wanted_thunk: Procedure) -> None:
    state = session()
    if state.check_mode == "off":
        return
    try:
        wanted, result = call(wanted_thunk), call(thunk)
        passed = call(as_procedure(is_same), result, wanted) is not False
    except Exception:
        _count(False, f"{text} => an error ; *** failed ***")
        raise
    lettering = state.lettering(state.output)
    verdict = "correct" if passed else f"*** failed *** expected {written(wanted, lettering)}"
    _count(passed, line := f"{text} => {written(result, lettering)} ; {verdict}")
    if state.check_mode == "report" or (state.check_mode == "report-failed" and not passed):
        state.output.write_line(line)


def _count(passed: bool, line: str) -> None:
    state = session()
    state.checks[passed] += 1
    state.failed |= not passed
    if not passed and state.checks[False] == 1:
        state.first_failed_check = line


@procedure("check-set-mode!", "(check-set-mode! 'report-failed) (check 1 => 1) 'quiet ==> quiet")
def check_set_mode(mode: Value) -> None:
    """Sets how much check does and says: off, summary, report-failed or report."""
    if not isinstance(mode, str) or mode not in _CHECK_MODES:
        raise expected("off, summary, report-failed or report", mode)
    session().check_mode = mode


@procedure("check-report", "(check-report) ==> ; *** checks *** : 0 correct, 0 failed.")
def check_report() -> None:
    """Prints how many checks have passed and failed, and the first that failed."""
    state = session()
    if state.check_mode != "off":
        passed, failed = state.checks[True], state.checks[False]
        state.output.write_line(f"; *** checks *** : {passed} correct, {failed} failed.")
        if failed and state.check_mode != "summary":
            state.output.write_line(f"; First failure: {state.first_failed_check}")


@procedure("check-reset!", "(check-reset!) (check-passed? 0) ==> #t")
def check_reset() -> None:
    """Forgets the checks so far."""
    session().checks.clear()


@procedure("check-passed?", "(check-passed? 0) ==> #t")
def is_check_passed(count: Value) -> bool:
    """Whether this many checks have been made, and all passed."""
    return not session().checks[False] and same(count, session().checks[True])
