"""What holds for every builtin."""

import io
import random
from itertools import product

import pytest

from running import message, mostly_slow, run
from simply_poker import Interpreter, SchemeError
from simply_poker.library.tools.help import example_of
from simply_poker.scheme.declarations import Builtin, Effect
from simply_poker.topics import TOPICS

ENTRIES = [entry for topic in TOPICS for entry in topic.entries]
BUILTINS = [entry for entry in ENTRIES if isinstance(entry, Builtin)]

VALUES = r"""
    (let ((ring (list 1 2)))
      (set-cdr! (cdr ring) ring)
      (list 0 1 -1 2 5 (expt 10 400) (- (expt 10 30)) 1/3 (/ 1 (expt 7 500)) 2.0 -0.5 1e308
            +inf.0 +nan.0 #t #f 'a 'h4 '|| "" "015" "Two words" "a\x0;b" #\a #\ß
            '() '(a) '(3 1 2) '((a 1) (b 2)) '(a . b) '(()) ring (vector) (vector 1 'a)
            '(h4 s4 c6 s6) '(h2 s9 joker d9 ck) '((ha hk) (sq dq)) '(1/2 1/2)
            car list (lambda () 1) (lambda (a b) #f) (delay 1) (values) (if #f #f)
            (make-hash) (open-input-string "a b") (open-output-string) (cons-stream 1 nil)
            (guard (e (#t e)) (car 1)) (make-parameter 1)
            (current-input-port) (current-output-port) (read)))"""

# Right for these arguments, but not quick.
SLOW = {"check-poker-value", "equity", "hand-odds", "win-tie-lose"}
TAKES_LONG = "house-edge"
"""Any call of this that is right takes many seconds."""


def test_names_are_unique():
    names = [name for entry in ENTRIES for name in entry.names]
    assert len(names) == len(set(names))


def test_each_prints_with_its_own_name():
    for builtin in BUILTINS:
        assert run(builtin.names[0]) == f"#<procedure {builtin.names[0]}>"


def test_a_name_that_ends_in_an_exclamation_mark_declares_that_it_mutates():
    assert {each.effect for each in BUILTINS if each.names[0].endswith("!")} == {Effect.MUTATES}


def test_none_that_gives_a_tail_call_is_first_order():
    assert not [each.names for each in BUILTINS if each.gives_tail_call and each.is_first_order(0)]


@pytest.mark.parametrize("is_long", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_help_examples(is_long):
    entries = (entry for topic in TOPICS for entry in topic.entries)
    for entry in (each for each in entries if (TAKES_LONG in each.names) == is_long):
        assert entry.summary
        assert entry.result
        if entry.result.startswith("error: "):
            assert entry.result.removeprefix("error: ") in message(entry.example)
        else:
            assert run(entry.example) == entry.result
        assert example_of(entry).splitlines()[0] in run(f"(help {entry.names[0]})")


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
@mostly_slow("most", [8, 100])
def test_any_arguments_give_a_value_or_a_scheme_error(topic, most):
    rng = random.Random(topic.name)
    for builtin in (entry for entry in topic.entries if entry in BUILTINS):
        name = builtin.names[0]
        scheme = Interpreter(io.StringIO(), io.StringIO(), max_depth=1000)
        values, procedure, show = map(scheme.eval, (VALUES, name, "show"))
        values = list(values)
        pairs = rng.sample(list(product(values, values)), 5 if name in SLOW else most)
        singles = [[value] for value in (values[:25] if name in SLOW else values)]
        singles = rng.sample(singles, min(2 * most, len(singles)))
        more = [rng.choices(values, k=rng.randint(3, 4)) for _ in range(most // 4)]
        for arguments in [*([] if name == TAKES_LONG else [[]]), *singles, *pairs, *more]:
            try:
                show(procedure(*arguments))
            except SchemeError as error:
                assert "internal error" not in error.message, (name, arguments)
            except SystemExit:
                assert name in ("exit", "quit")
        scheme.eval("(close-all-ports)")
