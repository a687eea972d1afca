"""Walking a stream takes constant memory."""

import gc
import io

import pytest

from simply_poker import Interpreter
from simply_poker.scheme.data.values import Promise

DEFINITIONS = """
    (define (from n) (if (= n 3000) (measure)) (cons-stream n (from (+ n 1))))
    (define (walk s n) (if (= n 0) (stream-car s) (walk (stream-cdr s) (- n 1))))
    (define (ping s n) (if (= n 0) (stream-car s) (pong (stream-cdr s) (- n 1))))
    (define (pong s n) (ping s n))
    (define (nth s n) (walk s n))"""

WALKS = [
    "(stream-ref (from 0) 4000)",
    "(+ 0 (stream-ref (from 0) 4000))",
    "(+ 0 (stream-ref (stream-cdr (from -1)) 4000))",
    "(stream-ref (stream-map + (from 0) (stream-map (lambda (n) 0) (from 0))) 4000)",
    "(stream-car (stream-filter (lambda (n) (= n 4000)) (from 0)))",
    "(stream-car (stream-tail (from 0) 4000))",
    "(begin (stream-for-each abs (stream-head (from 0) 4000)) 4000)",
    "(walk (from 0) 4000)",
    "(+ 0 (nth (from 0) 4000))",
    "(ping (from 0) 4000)",
    "(+ 0 (let loop ((s (from 0))) (if (= (stream-car s) 4000) 4000 (loop (stream-cdr s)))))",
    "(do ((i 0 (+ i 1)) (s (stream-cdr (from -1)) (stream-cdr s))) ((= i 4000) (stream-car s)))",
]


def promises():
    return sum(type(each) is Promise for each in gc.get_objects())


@pytest.mark.parametrize("wrapping", ["{}", "(define (f) {}) (f)"])
@pytest.mark.parametrize("walk", WALKS)
def test_what_has_been_passed_is_forgotten(walk, wrapping):
    scheme, alive = Interpreter(stdout=io.StringIO()), []
    scheme.define("measure", lambda: alive.append(promises()))
    scheme.eval(DEFINITIONS)
    before = promises()
    assert scheme.eval(wrapping.format(walk)) == 4000
    assert max(alive) - before < 10
