"""Huge numbers get Python's own answers, in steps that a time limit can stop."""

import math
import random
from fractions import Fraction

import pytest

from simply_poker import Interpreter, SchemeError
from simply_poker.scheme.data import long_arithmetic
from simply_poker.scheme.data.long_arithmetic import (
    long_divmod,
    long_gcd,
    long_isqrt,
    long_product,
    long_quotient,
    ratio,
)


def test_the_answers_are_pythons(monkeypatch):
    for name, bits in {"_HUGE": 200, "_CHUNK": 30, "_WINDOW": 40}.items():
        monkeypatch.setattr(long_arithmetic, name, bits)
    rng = random.Random(0)

    def number():
        bits = rng.randrange(900)
        return rng.choice([1, -1]) * rng.choice([rng.getrandbits(bits), 2**bits, 2**bits - 1])

    for _ in range(2000):
        common = rng.choice([1, number() or 1])
        a, b = number() * common, (number() or 1) * common
        assert long_divmod(a, b) == divmod(a, b)
        assert long_gcd(a, b) == math.gcd(a, b)
        assert ratio(a, b) == Fraction(a, b)
        fraction = Fraction(number() or 1, b)
        for left, right in (a, b), (a, fraction), (fraction, b), (fraction, fraction + abs(b)):
            assert long_product(left, right) == left * right
            assert not right or long_quotient(left, right) == Fraction(left) / right
        for square in abs(a), b * b, b * b - 1:
            assert long_isqrt(square) == math.isqrt(square)


@pytest.mark.parametrize(
    "call",
    ["(sqrt a)", "(exact-integer-sqrt a)"]
    + [
        f"({name} a b)" for name in ("gcd", "lcm", "/", "quotient", "remainder", "modulo", "floor/")
    ],
)
def test_a_time_limit_stops_one_long_operation(call):
    scheme, rng = Interpreter(time_limit=0.2), random.Random(0)
    Interpreter().eval("1")  # This builds the parser, outside the limit.
    scheme.define("a", rng.getrandbits(3_200_000))
    scheme.define("b", rng.getrandbits(1_600_000))
    with pytest.raises(SchemeError, match="was still running") as caught:
        scheme.eval(f"(define (f) {call} 'done) (f)")
    assert caught.value.place.width == len(call)


@pytest.fixture
def gcd_sizes(monkeypatch):
    """The bits in the two numbers of each gcd that Python is asked for, the smaller first."""
    sizes, gcd = [], math.gcd

    def noting(a, b):
        sizes.append(sorted([a.bit_length(), b.bit_length()]))
        return gcd(a, b)

    monkeypatch.setattr(math, "gcd", noting)
    return sizes


@pytest.mark.parametrize("call", ["(* a (/ 1 b))", "(* (/ 1 b) a)", "(/ a (/ b 2))"])
def test_a_huge_number_is_not_cancelled_against_a_fraction_in_one_step(call, gcd_sizes):
    scheme, multiple = Interpreter(), 5**200_000
    scheme.define("b", 3**50_000)
    scheme.define("a", multiple * 3**50_000)
    assert scheme.eval(call) == multiple * (2 if "2" in call else 1)
    assert all(small < 100 or large < 100_000 for small, large in gcd_sizes)


def test_a_long_fraction_is_cancelled_only_against_the_short_number_that_divides_it(gcd_sizes):
    scheme = Interpreter()
    scheme.eval("(define (f n x) (if (= n 0) x (f (- n 1) (/ (* x n 2) (+ n n 1)))))")
    result = scheme.eval("(f 300 1)")
    assert result.denominator.bit_length() > 100
    assert max(small for small, _ in gcd_sizes) < 20
    assert result == math.prod(Fraction(2 * n, 2 * n + 1) for n in range(1, 301))


@pytest.mark.parametrize("sign", [1, -1])
def test_a_fraction_that_is_too_big_is_refused_before_it_is_made(sign):
    with pytest.raises(SchemeError, match="each part of a fraction"):
        ratio(2**400_000, sign * 3)
