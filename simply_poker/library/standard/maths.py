"""Rounding, powers, fractions and trigonometry."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from ...scheme.data.errors import Complaint
from ...scheme.data.limits import check_bits, check_fraction_bits
from ...scheme.data.long_arithmetic import long_divmod, long_gcd, long_isqrt
from ...scheme.data.numerals import inexact, is_beyond_decimals, simplest
from ...scheme.data.values import Number, Value
from ...scheme.declarations import ANumber, Declarations, Effect, Inline
from ...scheme.text.printer import brief
from ..arguments import as_integer, as_number, expected, is_whole
from .numbers import as_exact_as, divide, multiply, nonzero

MATHS = Declarations(first_order=True, effect=Effect.NONE)
procedure = MATHS.procedure

MATHS.value("pi", math.pi, "A circle's circumference over its diameter.", "(round pi) ==> 3")


def as_fraction(value: Value) -> Fraction:
    number = as_number(value)
    if isinstance(number, float) and not math.isfinite(number):
        raise expected("a finite number", value)
    return Fraction(number)


def _complex(*arguments: Value) -> Complaint:
    shown = " and ".join(map(brief, arguments))
    return Complaint(f"of {shown} would be complex, and complex numbers are not supported")


@procedure("round", "(round 7.5) ==> 8")
def round_(number: ANumber) -> int:
    """The nearest integer. A tie goes to the even one."""
    return round(number if type(number) is float and math.isfinite(number) else as_fraction(number))


def _whole(rounding: Callable[[Number], int], value: Value) -> Number:
    number = as_number(value)
    if isinstance(number, float):
        return math.copysign(rounding(number), number) if math.isfinite(number) else number
    return rounding(number)


@procedure("floor", "(floor 7/2) ==> 3")
def floor(number: ANumber) -> Number:
    """The nearest whole number that is no greater."""
    return _whole(math.floor, number)


@procedure("ceiling", "(ceiling 6.2) ==> 7.0")
def ceiling(number: ANumber) -> Number:
    """The nearest whole number that is no less."""
    return _whole(math.ceil, number)


@procedure("truncate", "(truncate -6.8) ==> -6.0")
def truncate(number: ANumber) -> Number:
    """The nearest whole number towards zero."""
    return _whole(math.trunc, number)


@procedure(
    "exact->inexact",
    "(exact->inexact 1/8) ==> 0.125",
    Inline((float,), "a"),
    Inline((int,), "float(a)", "-999_999_999 < a < 999_999_999"),
)
def exact_to_inexact(number: ANumber) -> float:
    """A number as a decimal."""
    return inexact(as_number(number))


@procedure("inexact->exact", "(inexact->exact 0.25) ==> 1/4")
def inexact_to_exact(number: ANumber) -> Number:
    """A number as an integer or a fraction."""
    if type(number) is float and number.is_integer():
        return int(number)
    return simplest(as_fraction(number))


@procedure("numerator", "(numerator 6/8) ==> 3")
def numerator(number: ANumber) -> Number:
    """The top of a fraction in its lowest terms."""
    return as_exact_as(as_fraction(number).numerator, number)


@procedure("denominator", "(denominator 6/8) ==> 4")
def denominator(number: ANumber) -> Number:
    """The bottom of a fraction in its lowest terms."""
    return as_exact_as(as_fraction(number).denominator, number)


@procedure("rationalize", "(rationalize 3/10 1/10) ==> 1/3")
def rationalize(number: ANumber, tolerance: Value) -> Number:
    """The simplest fraction that is within the tolerance of a number."""
    middle, margin = as_fraction(number), abs(as_fraction(tolerance))
    result = _simplest_between(max(abs(middle) - margin, Fraction(0)), abs(middle) + margin)
    return as_exact_as(simplest(-result if middle < 0 else result), number, tolerance)


def _simplest_between(low: Fraction, high: Fraction) -> Fraction:
    if math.ceil(low) <= high:
        return Fraction(math.ceil(low))
    whole = math.floor(low)
    return whole + 1 / _simplest_between(1 / (high - whole), 1 / (low - whole))


@procedure("gcd", "(gcd 12 18) ==> 6")
def gcd(*numbers: ANumber) -> Number:
    """The greatest common divisor of some whole numbers."""
    return as_exact_as(reduce(long_gcd, map(as_integer, numbers), 0), *numbers)


@procedure("lcm", "(lcm 4 6) ==> 12")
def lcm(*numbers: ANumber) -> Number:
    """The least common multiple of some whole numbers."""
    result = 1
    for number in map(as_integer, numbers):
        result = long_divmod(result, long_gcd(result, number))[0] * abs(number) if number else 0
        check_bits(result.bit_length())
    return as_exact_as(result, *numbers)


@procedure(
    "sqr",
    "(sqr 7) ==> 49",
    Inline((int,), "a * a", "-999_999_999 < a < 999_999_999"),
    Inline((float,), "a * a"),
    is_closed=True,
)
def sqr(number: ANumber) -> Number:
    """A number times itself."""
    return multiply(number, number)


@procedure("sqrt", "(sqrt 4/9) ==> 2/3")
def sqrt(number: ANumber) -> Number:
    """The square root, exact if it can be."""
    square = number if type(number) is float else as_number(number)
    if square < 0:
        raise _complex(square)
    if isinstance(square, float):
        return math.sqrt(square)
    top = long_isqrt(square.numerator)
    root = top if type(square) is int else Fraction(top, long_isqrt(square.denominator))
    if root * root == square:
        return simplest(root)
    return _scaled_power(square, 0.5) if is_beyond_decimals(square) else math.sqrt(square)


def _scaled_power(base: Number, power: Number) -> float:
    """Raise a positive number that is beyond decimals, by taking its powers of two out first."""
    top, bottom = base.as_integer_ratio()
    twos = (top.bit_length() - bottom.bit_length()) // 2 * 2  # An even number has an exact half.
    rest = top / (bottom << twos) if twos > 0 else (top << -twos) / bottom
    whole, part = divmod(twos * Fraction(power), 1)
    try:
        return math.ldexp(math.pow(rest, power) * math.pow(2, part), whole)
    except OverflowError:
        return math.inf


@procedure("expt", "(expt 2 -3) ==> 1/8")
def expt(base: Value, power: Value) -> Number:
    """The base raised to the power."""
    x, n = as_number(base), as_number(power)
    if n < 0:
        nonzero(x)
    if isinstance(n, int) and not isinstance(x, float):
        largest = max(abs(x.numerator), x.denominator)
        check = check_bits if x.denominator == 1 and n >= 0 else check_fraction_bits
        check(math.log2(largest) * min(abs(n), 2**60))
        return simplest((x if n >= 0 else Fraction(x)) ** n)
    if x < 0:
        if not is_whole(n):
            raise _complex(x, n)
        # The sign is settled here, since a long odd power would become even as a decimal.
        size = _decimal_power(-x, n)
        return -size if n % 2 else size
    return _decimal_power(x, n)


def _decimal_power(base: Number, power: Number) -> float:
    """Raise a number that is not negative."""
    if -2 < power < 2 and is_beyond_decimals(base):  # A greater power is beyond them too.
        return _scaled_power(base, power)
    try:
        return math.pow(inexact(base), inexact(power))
    except (OverflowError, ValueError):  # The second is for a base so small that it became zero.
        return math.inf


@procedure("exp", "(exp 1) ==> 2.718281828459045")
def exp(number: ANumber) -> float:
    """The number e raised to this power."""
    try:
        return math.exp(exact_to_inexact(number))
    except OverflowError:
        return math.inf


@procedure("log", "(log 1) ==> 0.0")
def log(number: ANumber, base: Value = None) -> float:
    """The natural logarithm, or that to another base."""
    if base is not None:
        exact = {2: math.log2, 10: math.log10}.get(base) if type(base) is int else None
        if exact and type(number) in (int, float) and as_number(number) > 0:
            return exact(as_number(number))
        return inexact(divide(log(number), log(base)))
    x = as_number(number)
    if x < 0:
        raise _complex(x)
    if isinstance(x, Fraction) and is_beyond_decimals(x):
        return math.log(x.numerator) - math.log(x.denominator)
    return math.log(x) if x else -math.inf


def _declare_trigonometry(name: str, function: Callable[[float], float], summary: str) -> None:
    @procedure(name, f"({name} 0) ==> {function(0)}", summary=summary)
    def trigonometry(number: ANumber) -> float:
        try:
            return function(number if type(number) is float else exact_to_inexact(number))
        except ValueError:
            if name.startswith("a"):
                raise _complex(number) from None
            return math.nan


_declare_trigonometry("sin", math.sin, "The sine of an angle in radians.")
_declare_trigonometry("cos", math.cos, "The cosine of an angle in radians.")
_declare_trigonometry("tan", math.tan, "The tangent of an angle in radians.")
_declare_trigonometry("asin", math.asin, "The angle that has this sine.")
_declare_trigonometry("acos", math.acos, "The angle that has this cosine.")


@procedure("atan", "(atan 0 1) ==> 0.0")
def atan(y: Value, x: Value = 1) -> float:
    """The angle that has the tangent Y, or the angle of the point X, Y."""
    rise, run = as_number(y), as_number(x)
    larger = max(rise, -rise, run, -run)
    if (is_beyond_decimals(rise) or is_beyond_decimals(run)) and larger < math.inf:
        rise, run = divide(rise, larger), divide(run, larger)
    return math.atan2(inexact(rise), inexact(run))


@procedure("real-part", "(real-part 5) ==> 5")
def real_part(number: ANumber) -> Number:
    """The number itself, since every number here is real."""
    return as_number(number)


@procedure("imag-part", "(imag-part 5) ==> 0")
def imag_part(number: ANumber) -> int:
    """Zero, since every number here is real."""
    as_number(number)
    return 0


@procedure("angle", "(angle 5) ==> 0")
def angle(number: ANumber) -> Number:
    """Pi for a negative number, and otherwise 0."""
    return math.pi if as_number(number) < 0 else 0


@procedure("make-rectangular make-polar", "(make-rectangular 1 2) ==> error: would be complex")
def make_complex(a: Value, b: Value) -> Number:
    """Complex numbers are not supported, so B must be 0."""
    if as_number(b) != 0:
        raise _complex(a, b)
    return as_number(a)
