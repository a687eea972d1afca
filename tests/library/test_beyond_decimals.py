"""An exact number that no decimal can hold still gives the right decimal, where there is one."""

import math
import random
from decimal import Decimal, localcontext
from fractions import Fraction

import pytest

from simply_poker import Interpreter


def as_decimal(number):
    top, bottom = number.as_integer_ratio()
    return Decimal(top) / Decimal(bottom)


@pytest.mark.parametrize(
    ("call", "plain"),
    [
        ("(sqrt x)", lambda x, d, p: x.sqrt()),
        ("(expt x p)", lambda x, d, p: x**p),
        ("(log x)", lambda x, d, p: x.ln()),
        ("(/ d x)", lambda x, d, p: d / x),
        ("(/ x d)", lambda x, d, p: x / d),
        ("(* d (/ x 7919))", lambda x, d, p: d * x / 7919),
        ("(* (/ x 7919) d)", lambda x, d, p: d * x / 7919),
        ("(atan x (* 2 x))", lambda x, d, p: math.atan(0.5)),
    ],
)
def test_it_agrees_with_pythons_long_decimals(call, plain):
    scheme, rng = Interpreter(), random.Random(0)
    for _ in range(60):
        huge = Fraction(rng.randrange(10 ** rng.randrange(312, 700), 10**700), rng.randrange(1, 9))
        huge /= 10 ** rng.choice([0, 300, 380])
        x, d = rng.choice([huge, 1 / huge]), rng.uniform(-9, 9) * 10.0 ** rng.randrange(-300, 300)
        p = rng.choice([rng.uniform(-1.2, 1.2), Fraction(1, rng.randrange(2, 300))])
        for name, value in {"x": x, "d": d, "p": p}.items():
            scheme.define(name, value)
        with localcontext(prec=40):
            wanted = float(plain(*map(as_decimal, (x, d, p))))
        assert scheme.eval(call) == pytest.approx(wanted, rel=1e-14, abs=1e-320), (x, d, p)


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        ("(expt -1.0 (+ (expt 2 60) 1))", -1.0),
        ("(expt -1.0 (+ (expt 10 400) 1))", -1.0),
        ("(expt -1.0 (expt 10 400))", 1.0),
        ("(expt -2.0 (+ (expt 10 400) 1))", -math.inf),
        ("(expt (- (expt 10 310)) -1.0)", -1e-310),
        ("(expt (- (expt 10 -400)) -3.0)", -math.inf),
        ("(expt (- (expt 10 -400)) -2.0)", math.inf),
    ],
)
def test_an_odd_power_of_a_negative_number_is_negative(call, wanted):
    assert Interpreter().eval(call) == pytest.approx(wanted, rel=1e-12, abs=0)
