"""Huge numbers get Python's own answers, in steps that a time limit can stop."""

import math
import random
from fractions import Fraction

import pytest

from simply_poker import Interpreter, SchemeError
from simply_poker.scheme.data import long_arithmetic
from simply_poker.scheme.data.long_arithmetic import long_divmod, long_gcd, long_isqrt, ratio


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


@pytest.mark.parametrize("sign", [1, -1])
def test_a_fraction_that_is_too_big_is_refused_before_it_is_made(sign):
    with pytest.raises(SchemeError, match="each part of a fraction"):
        ratio(2**400_000, sign * 3)
