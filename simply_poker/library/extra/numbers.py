"""More procedures on numbers."""

import math

from ...scheme.data.long_arithmetic import long_divmod, long_isqrt
from ...scheme.data.values import Number, Value, Values
from ...scheme.declarations import ANumber, Declarations, Effect
from ...session.state import session
from ..arguments import as_count, as_integer, as_number
from ..standard.maths import exact_to_inexact, inexact_to_exact, sqr
from ..standard.numbers import add1, as_exact_as, modulo, nonzero, quotient, remainder, sub1

MORE_NUMBERS = Declarations(first_order=True, is_extra=True, effect=Effect.NONE)
procedure = MORE_NUMBERS.procedure

MORE_NUMBERS.same_as(sqr, "square", "(square 7) ==> 49")
MORE_NUMBERS.same_as(add1, "1+ inc", "(1+ 4) ==> 5")
MORE_NUMBERS.same_as(sub1, "-1+ 1- dec", "(-1+ 4) ==> 3")
MORE_NUMBERS.same_as(inexact_to_exact, "exact", "(exact 0.25) ==> 1/4")
MORE_NUMBERS.same_as(exact_to_inexact, "inexact", "(inexact 1/4) ==> 0.25")
MORE_NUMBERS.same_as(modulo, "floor-remainder", "(floor-remainder -23 5) ==> 2")


@procedure("floor-quotient", "(floor-quotient -23 5) ==> -5")
def floor_quotient(dividend: Value, divisor: Value) -> Number:
    """Whole-number division, rounding down."""
    whole, _ = long_divmod(as_integer(dividend), nonzero(as_integer(divisor)))
    return as_exact_as(whole, dividend, divisor)


@procedure("floor/", "(floor/ -23 5) ==> -5\n2")
def floor_divide(dividend: Value, divisor: Value) -> Values:
    """Two values: floor-quotient and floor-remainder."""
    return Values([floor_quotient(dividend, divisor), modulo(dividend, divisor)])


@procedure("truncate-quotient", "(truncate-quotient -23.0 5) ==> -4.0")
def truncate_quotient(dividend: Value, divisor: Value) -> Number:
    """Like quotient, but a decimal argument gives a decimal."""
    return as_exact_as(quotient(dividend, divisor), dividend, divisor)


@procedure("truncate-remainder", "(truncate-remainder -23.0 5) ==> -3.0")
def truncate_remainder(dividend: Value, divisor: Value) -> Number:
    """Like remainder, but a decimal argument gives a decimal."""
    return as_exact_as(remainder(dividend, divisor), dividend, divisor)


@procedure("truncate/", "(truncate/ -23 5) ==> -4\n-3")
def truncate_divide(dividend: Value, divisor: Value) -> Values:
    """Two values: truncate-quotient and truncate-remainder."""
    return Values([truncate_quotient(dividend, divisor), truncate_remainder(dividend, divisor)])


@procedure("exact-integer-sqrt", "(exact-integer-sqrt 52) ==> 7\n3")
def exact_integer_sqrt(number: ANumber) -> Values:
    """Two values: the whole part of a square root, and what is left over."""
    root = long_isqrt(as_count(number))
    return Values([root, as_count(number) - root * root])


@procedure("exact-integer?", "(exact-integer? 4.0) ==> #f")
def is_exact_integer(value: Value) -> bool:
    """Whether this is a whole number, and not a decimal."""
    return type(value) is int


@procedure("nan?", "(nan? +nan.0) ==> #t")
def is_nan(number: ANumber) -> bool:
    """Whether a number is +nan.0, the result of a sum that has no answer."""
    return isinstance(x := as_number(number), float) and math.isnan(x)


@procedure("infinite?", "(infinite? -inf.0) ==> #t")
def is_infinite(number: ANumber) -> bool:
    """Whether a number is +inf.0 or -inf.0."""
    return isinstance(x := as_number(number), float) and math.isinf(x)


@procedure("finite?", "(finite? 1e300) ==> #t")
def is_finite(number: ANumber) -> bool:
    """Whether a number is neither infinite nor +nan.0."""
    return not (is_nan(number) or is_infinite(number))


@procedure(
    "random-seed",
    "(define (roll) (random-seed 7) (random 1000)) (= (roll) (roll)) ==> #t",
    effect=Effect.ANY,
)
def random_seed(seed: Value) -> None:
    """Makes the random numbers and deals that follow the same on every run."""
    session().random.seed(as_integer(seed))
