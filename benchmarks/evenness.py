"""What it costs to write one loop in other ways."""

from simply_poker import Interpreter

from .timing import Trial, heading, in_process, race, row

ROUNDS = 1_000_000
LOOP = """
(define v (make-vector 1 0))
(define (loop n a) (cond ((= n 0) a) (else {step})))
"""
PLAIN = "(loop (- n 1) (+ a 2))"
# Each way's step, what is done before the run, and what `a` starts as.
WAYS = {
    "after `trace` and `untrace`": (PLAIN, "(loop 1 0) (trace loop) (untrace loop)", "0"),
    "`case`": (f"(case n ((-1) a) (else {PLAIN}))", "", "0"),
    "decimals": ("(loop (- n 1) (+ a 2.0))", "", "0.0"),
    "`(+ a 1 1)`": ("(loop (- n 1) (+ a 1 1))", "", "0"),
    "`vector-set!`": (f"(vector-set! v 0 n) {PLAIN}", "", "0"),
    "mentioning a `lambda`": (f"(if (< n 0) (lambda () a) {PLAIN})", "", "0"),
}


def evenness(rounds: int) -> None:
    trials = {name: _trial(*way) for name, way in WAYS.items()}
    times = race({"plain": _trial(PLAIN, "", "0"), **trials}, rounds)
    heading(*WAYS)
    row(*(f"{times[name] / times['plain']:.2f}" for name in WAYS))


def _trial(step: str, before: str, start: str) -> Trial:
    scheme = Interpreter()
    scheme.eval(LOOP.format(step=step) + before)
    call = f"(loop {ROUNDS} {start})"
    return in_process(lambda: scheme.eval(call), lambda answer: answer == 2 * ROUNDS)
