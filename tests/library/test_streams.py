"""Walking a stream takes constant memory."""

import gc
import io

import pytest

from random_programs import MACROS, Programs, disagreement
from running import mostly_slow, run
from simply_poker import Interpreter
from simply_poker.scheme.data.values import Promise

DEFINITIONS = """
    (define (from n) (if (= n 300) (measure)) (cons-stream n (from (+ n 1))))
    (define (walk s n) (if (= n 0) (stream-car s) (walk (stream-cdr s) (- n 1))))
    (define (ping s n) (if (= n 0) (stream-car s) (pong (stream-cdr s) (- n 1))))
    (define (pong s n) (ping s n))
    (define (nth s n) (walk s n))"""

WALKS = [
    "(stream-ref (from 0) 400)",
    "(+ 0 (stream-ref (from 0) 400))",
    "(+ 0 (stream-ref (stream-cdr (from -1)) 400))",
    "(stream-ref (stream-map + (from 0) (stream-map (lambda (n) 0) (from 0))) 400)",
    "(stream-car (stream-filter (lambda (n) (= n 400)) (from 0)))",
    "(stream-car (stream-tail (from 0) 400))",
    "(begin (stream-for-each abs (stream-head (from 0) 400)) 400)",
    "(walk (from 0) 400)",
    "(+ 0 (nth (from 0) 400))",
    "(ping (from 0) 400)",
    "(+ 0 (let loop ((s (from 0))) (if (= (stream-car s) 400) 400 (loop (stream-cdr s)))))",
    "(do ((i 0 (+ i 1)) (s (stream-cdr (from -1)) (stream-cdr s))) ((= i 400) (stream-car s)))",
]


def promises():
    return sum(type(each) is Promise for each in gc.get_objects())


@mostly_slow("wrapping", ["{}", "(define (f) {}) (f)"])
@pytest.mark.parametrize("walk", WALKS)
def test_what_has_been_passed_is_forgotten(walk, wrapping):
    scheme, alive = Interpreter(stdout=io.StringIO()), []
    scheme.define("measure", lambda: alive.append(promises()))
    scheme.eval(DEFINITIONS)
    before = promises()
    assert scheme.eval(wrapping.format(walk)) == 400
    assert max(alive) - before < 10


@pytest.mark.parametrize("walk", ["(+ 0 (nth (from 0) 400))", "(+ 0 (via (from 0) 400))"])
def test_a_walker_that_ran_before_there_were_streams_forgets_too(walk):
    scheme, alive = Interpreter(), []
    scheme.define("measure", lambda: alive.append(promises()))
    first, walkers = DEFINITIONS.strip().split("\n", 1)
    scheme.eval(walkers + "(define (via s n) (ping s n))")
    scheme.eval("(guard (e (#t e)) (nth '(1) 1)) (guard (e (#t e)) (via '(1) 1))")
    before = promises()
    assert scheme.eval(first + walk) == 400
    assert max(alive) - before < 10


@pytest.mark.slow
def test_an_unused_stream_changes_no_message():
    programs = ["(define (down w f) (se w (f (bf w) f))) (down 'ab down)"]
    programs += [
        MACROS + Programs(seed).program() for seed in range(60) if disagreement(seed) is None
    ]
    for program in programs:
        assert run("(define (u) (cons-stream 1 2))\n" + program) == run("\n" + program)
