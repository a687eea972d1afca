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
