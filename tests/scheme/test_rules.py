"""Each in-line rule does what its builtin does. The cases come from the declarations."""

import io
import random
from functools import partial
from itertools import product

import pytest

from running import mostly_slow
from simply_poker.scheme.data.errors import SchemeError
from simply_poker.scheme.data.ports import InputPort
from simply_poker.scheme.declarations import OPERANDS, Builtin, builtin_of
from simply_poker.scheme.expand.primitives import prepend
from simply_poker.scheme.run.calls import call_with
from simply_poker.scheme.text.printer import written
from simply_poker.session.state import Session
from simply_poker.topics import TOPICS

BOUNDARIES = r"""
    0 1 -1 2 -2 3 9 10 -7 999999998 999999999 -999999999 (expt_10_400) (expt_2_53)
    0.0 -0.0 1.0 -1.0 2.5 1e308 +inf.0 +nan.0 1/2 #t #f
    'a 'b 'ab 'a0 'a05 'a-1 '|aB| '- '|| '|1| "" "a" "ab" "1"
    (let_((s_(make-string_2)))_(string-set!_s_0_#\a)_s)
    #\a #\b #\A #\1 #\space (if_#f_#f) car list (delay_1) (let_((p_(delay_2)))_(force_p)_p)
    '() (list_1) (list_1_2) (list_1_2_3) (cons_1_2) (cons_1_(cons_2_3)) (se_'a_'b)
    (let_((s_(se_'a_'b)))_(set-car!_(cdr_s)_#t)_s) '((((a_b)_c)_(d)_e)_((f)_g)_(h)_i)
    (cons-stream_1_2) (let_((s_(cons-stream_1_2)))_(stream-cdr_s)_s)
    (vector) (vector_'a_'b) (values)"""
SOURCES = [word.replace("_", " ") for word in BOUNDARIES.split()]
BUILTINS = [
    each
    for topic in TOPICS
    for entry in topic.entries
    if isinstance(entry, Builtin) and entry.inlines and entry.original is entry
    for each in filter(None, [entry, entry.standard])
] + [builtin_of(prepend)]


class Trial:
    def __init__(self):
        self.session = Session(TOPICS, io.StringIO(), io.StringIO())
        self.session.environment.draft_rounds = 0
        self.makers = {source: self.scheme(f"(lambda () {source})") for source in SOURCES}
        self.is_sentence = self.scheme("sentence?")

    def scheme(self, text):
        port = InputPort.of_text("rule.scm", text)
        return self.session.run(lambda: self.session.evaluate_all(port))

    def make(self, source):
        return self.session.run(partial(call_with, self.makers[source], []))

    def outcome(self, procedure, sources):
        """Its value or its error, and what became of its arguments."""
        made = {source: self.make(source) for source in sources}
        try:
            value = self.session.run(partial(call_with, procedure, [made[s] for s in sources]))
        except SchemeError as error:
            return error.message
        return [
            (type(each), written(each), self.is_sentence(each)) for each in (value, *made.values())
        ]

    def cases(self, rule, rng, most):
        """Arguments that the rule accepts, and some that it must not."""
        types = {source: type(self.make(source)) for source in SOURCES}
        fitting = [[s for s in SOURCES if not kinds or types[s] in kinds] for kinds in rule.types]
        every = list(product(*fitting)) if len(fitting) < 3 else []
        if 0 < len(every) <= most:
            yield from every
        else:
            yield from (
                tuple(map(rng.choice, fitting))
                for _ in range(most if len(fitting) < 4 else most // 25)
            )
        strays = list(product(range(min(3, len(fitting))), SOURCES))
        for index, source in rng.sample(strays, min(most, len(strays))):
            yield tuple(source if n == index else rng.choice(s) for n, s in enumerate(fitting))


@pytest.mark.parametrize("builtin", BUILTINS, ids=lambda builtin: builtin.names[0])
@mostly_slow("most", [30, 1000])
def test_rules_agree_with_their_builtin(builtin, most):
    trial, name, rng = Trial(), builtin.names[0], random.Random(0)
    trial.session.environment.define(name, builtin.procedure)
    for rule in builtin.inlines:
        letters = " ".join(OPERANDS[: len(rule.types)])
        inline = trial.scheme(f"(define (inline {letters}) ({name} {letters})) inline")
        as_test = trial.scheme(f"(define (test {letters}) (if ({name} {letters}) 1 0)) test")
        cases = list(trial.cases(rule, rng, most))
        for sources in cases:
            wanted = trial.outcome(builtin.procedure, sources)
            assert trial.outcome(inline, sources) == wanted, sources
            if not isinstance(wanted, str):
                kinds = {type(trial.make(source)) for source in sources}
                assert not builtin.gives or wanted[0][0] in builtin.gives, sources
                assert not (builtin.is_closed and kinds <= {int, float}) or wanted[0][0] in kinds

        # With literals, the tests are decided by the compiler.
        for sources in rng.sample(cases, min(most // 40 + 5, len(cases))):
            wanted = trial.outcome(builtin.procedure, sources)
            if not isinstance(wanted, str):
                assert trial.outcome(as_test, sources)[0][1] == "10"[wanted[0][1] == "#f"], sources
            if len(set(sources)) == len(sources):
                literal = trial.scheme(f"(define (fixed) ({name} {' '.join(sources)})) fixed")
                got = trial.outcome(literal, [])
                assert got == (wanted if isinstance(wanted, str) else wanted[:1]), sources
