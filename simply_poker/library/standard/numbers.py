"""Arithmetic, comparison, and the kinds of number."""

import math
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeVar

from ...scheme.data.errors import Complaint
from ...scheme.data.limits import check_bits, check_fraction_bits
from ...scheme.data.long_arithmetic import long_divmod, long_product, long_quotient
from ...scheme.data.numerals import inexact, is_beyond_decimals, number_text, parse_number, simplest
from ...scheme.data.values import Number, Pair, String, Value, is_number, is_word
from ...scheme.declarations import OPERANDS, ANumber, Declarations, Effect, Inline
from ...session.state import session
from ..arguments import as_integer, as_number, as_string, expected, is_whole, number_in

NUMBERS = Declarations(first_order=True, effect=Effect.NONE)
procedure = NUMBERS.procedure

N = TypeVar("N", bound=Number)

REAL = int | float
_INT, _INTS, _REAL, _REALS = (int,), (int, int), (REAL,), (REAL, REAL)
_SHORT_DIVISOR = "0 < b < 99_999_999_999_999_999_999"
"""A longer divisor is left to `long_divmod`."""


def _chains(sign: str, most: int = 6) -> list[Inline]:
    """The rules `a + b`, `a + b + c` and so on."""
    return [Inline(_REAL * n, f" {sign} ".join(OPERANDS[:n])) for n in range(2, most + 1)]


def _small(*letters: str) -> str:
    return " and ".join(f"-999_999_999 < {letter} < 999_999_999" for letter in letters)


def tidy(number: Number) -> Number:
    """A result in its simplest type, if it is not too big."""
    if isinstance(number, int):
        check_bits(number.bit_length())
    elif isinstance(number, Fraction):
        if number.denominator > 1:
            check_fraction_bits(max(map(int.bit_length, number.as_integer_ratio())))
        return simplest(number)
    return number


@procedure("+", "(+ 1/6 1/3) ==> 1/2", *_chains("+"), is_closed=True)
def add(*numbers: ANumber) -> Number:
    """The sum of some numbers."""
    total: Number = 0
    for number in numbers:
        if type(number) is not int:
            break
        total += number
    else:
        return total
    total = as_number(numbers[0])
    for number in numbers[1:]:
        total += number if type(number) is int else as_number(number)
    return tidy(total)


@procedure("-", "(- 10 3 2) ==> 5", *_chains("-"), Inline(_REAL, "-a"), is_closed=True)
def subtract(number: ANumber, *more: ANumber) -> Number:
    """The first number less the others, or the negative of just one."""
    if type(number) is int and len(more) == 1 and type(more[0]) is int:
        return number - more[0]
    result = as_number(number)
    for each in more:
        result -= as_number(each)
    return tidy(result) if more else -result


# With one factor small, a product grows too slowly to need the size check.
@procedure(
    "*",
    "(* 1.5 4) ==> 6.0",
    Inline((int, REAL), "a * b", _small("a")),
    Inline((float, float), "a * b"),
    Inline((REAL, int), "a * b", _small("b")),
    Inline((int, int, REAL), "a * b * c", _small("a", "b")),
    Inline((float, float, float), "a * b * c"),
    Inline((int, float, float), "a * b * c", _small("a")),
    Inline((float, int, int), "a * b * c", _small("b", "c")),
    Inline((float, float, float, float), "a * b * c * d"),
    is_closed=True,
)
def multiply(*numbers: ANumber) -> Number:
    """The product of some numbers."""
    if len(numbers) == 2:
        a, b = numbers
        if type(a) is int and type(b) is int and -999_999_999 < a < 999_999_999:
            return a * b
    product: Number = 1
    for number in map(as_number, numbers):
        if isinstance(product, int) and isinstance(number, int):
            check_bits(product.bit_length() + number.bit_length() - 1)
            product = tidy(product * number)
        elif isinstance(product, float) or isinstance(number, float):
            if type(product) is not type(number) and _must_stay_exact(product, number):
                product = inexact(Fraction(product) * Fraction(number))
            else:
                product *= number
        else:
            product = tidy(long_product(product, number))
    return product


@procedure(
    "/",
    "(/ 6 8) ==> 3/4",
    Inline((float, float), "a / b", "b != 0.0"),
    Inline((float, int), "a / b", "0 < b < 999_999_999"),
    Inline((int, float), "a / b", "b != 0.0 and " + _small("a")),
    Inline(_INTS, "a // b", f"{_SHORT_DIVISOR} and a % b == 0"),
)
def divide(number: ANumber, *more: ANumber) -> Number:
    """The first number divided by the others, or the reciprocal of just one."""
    result = as_number(number) if more else 1
    for divisor in map(as_number, more or [number]):
        if type(result) is not type(divisor) and _must_stay_exact(result, divisor):
            result = inexact(Fraction(result) / Fraction(divisor))
            continue
        if isinstance(result, float) and divisor != 0:
            divisor = inexact(divisor)  # A tiny fraction becomes zero.
        if isinstance(divisor, float) and divisor == 0:
            result = inexact(result) * math.copysign(math.inf, divisor)
        elif isinstance(result, float):
            result /= nonzero(divisor)
        elif isinstance(divisor, float):
            result = result / divisor
        else:
            nonzero(divisor)
            result = tidy(long_quotient(result, divisor))
    return result


def _must_stay_exact(a: Number, b: Number) -> bool:
    """Whether one is an ordinary decimal, and the other would be lost if it became a decimal."""
    decimal, other = (a, b) if isinstance(a, float) else (b, a)
    return isinstance(decimal, float) and 0 < abs(decimal) < math.inf and is_beyond_decimals(other)


def nonzero(divisor: N) -> N:
    if divisor == 0:
        raise Complaint("cannot divide by zero")
    return divisor


@procedure(
    "quotient", "(quotient -23 5) ==> -4", Inline(_INTS, "a // b", f"a >= 0 and {_SHORT_DIVISOR}")
)
def quotient(dividend: ANumber, divisor: ANumber) -> int:
    """Whole-number division, rounding towards zero."""
    a, b = as_integer(dividend), as_integer(divisor)
    size = long_divmod(abs(a), abs(nonzero(b)))[0]
    return size if (a < 0) == (b < 0) else -size


@procedure(
    "remainder", "(remainder -23 5) ==> -3", Inline(_INTS, "a % b", f"a >= 0 and {_SHORT_DIVISOR}")
)
def remainder(dividend: ANumber, divisor: ANumber) -> int:
    """What is left after quotient. It has the sign of the dividend."""
    a, b = as_integer(dividend), as_integer(divisor)
    size = long_divmod(abs(a), abs(nonzero(b)))[1]
    return -size if a < 0 else size


@procedure("modulo", "(modulo -23 5) ==> 2", Inline(_INTS, "a % b", _SHORT_DIVISOR), is_closed=True)
def modulo(dividend: ANumber, divisor: ANumber) -> Number:
    """Like remainder, but it has the sign of the divisor."""
    _, rest = long_divmod(as_integer(dividend), nonzero(as_integer(divisor)))
    return as_exact_as(rest, dividend, divisor)


def as_exact_as(result: Number, *arguments: Value) -> Number:
    """One decimal among the arguments makes the result a decimal."""
    return inexact(result) if float in map(type, map(as_number, arguments)) else result


def _declare_comparison(
    name: str, python: str, holds: Callable[[Number, Number], bool], how: str
) -> None:
    example = f"({name} 1 2) ==> {'#t' if holds(1, 2) else '#f'}"
    summary = f"Whether each number is {how} the next."

    @procedure(name, example, *_chains(python, 3), summary=summary)
    def compare(number: ANumber, *more: ANumber) -> bool:
        if type(number) is int and len(more) == 1 and type(more[0]) is int:
            return holds(number, more[0])
        try:
            if len(more) == 1:
                return holds(as_number(number), as_number(more[0]))
            return all(holds(a, b) for a, b in pairwise([as_number(n) for n in (number, *more)]))
        except Complaint as complaint:
            if all(map(is_word, (number, *more))):
                complaint.hint = f"Use {'equal?' if name == '=' else 'before?'} to compare words."
            raise


_declare_comparison("=", "==", operator.eq, "equal to")
_declare_comparison("<", "<", operator.lt, "less than")
_declare_comparison(">", ">", operator.gt, "greater than")
_declare_comparison("<=", "<=", operator.le, "no more than")
_declare_comparison(">=", ">=", operator.ge, "no less than")


@procedure(
    "max",
    "(max 3 11 7) ==> 11",
    Inline(_INTS, "a if a > b else b"),
    Inline((float, float), "b if b > a or b != b else a"),
    is_closed=True,
)
def max_(number: ANumber, *more: ANumber) -> Number:
    """The greatest of some numbers."""
    return _extreme(max, (number, *more))


@procedure(
    "min",
    "(min 3 11 7) ==> 3",
    Inline(_INTS, "a if a < b else b"),
    Inline((float, float), "b if b < a or b != b else a"),
    is_closed=True,
)
def min_(number: ANumber, *more: ANumber) -> Number:
    """The least of some numbers."""
    return _extreme(min, (number, *more))


def _extreme(choose: Callable[[Iterable[Any]], Number], numbers: tuple[Value, ...]) -> Number:
    for number in numbers:
        if type(number) is not int:
            values = [as_number(each) for each in numbers]
            has_nan = any(isinstance(each, float) and math.isnan(each) for each in values)
            return math.nan if has_nan else as_exact_as(choose(values), *numbers)
    return choose(numbers)


@procedure("abs magnitude", "(abs -14) ==> 14", Inline(_REAL, "abs(a)"), is_closed=True)
def abs_(number: ANumber) -> Number:
    """A number without its sign."""
    result: Number = abs(as_number(number))  # type: ignore[assignment]
    return result


@procedure("add1", "(add1 4) ==> 5", Inline(_REAL, "a + 1"), is_closed=True)
def add1(number: ANumber) -> Number:
    """One more than a number."""
    return as_number(number) + 1


@procedure("sub1", "(sub1 4) ==> 3", Inline(_REAL, "a - 1"), is_closed=True)
def sub1(number: ANumber) -> Number:
    """One less than a number."""
    return as_number(number) - 1


@procedure("zero?", "(zero? 0.0) ==> #t", Inline(_REAL, "a == 0"))
def is_zero(number: ANumber) -> bool:
    """Whether a number is 0."""
    return as_number(number) == 0


@procedure("positive?", "(positive? 0) ==> #f", Inline(_REAL, "a > 0"))
def is_positive(number: ANumber) -> bool:
    """Whether a number is above 0."""
    return as_number(number) > 0


@procedure("negative?", "(negative? -3) ==> #t", Inline(_REAL, "a < 0"))
def is_negative(number: ANumber) -> bool:
    """Whether a number is below 0."""
    return as_number(number) < 0


@procedure("even?", "(even? 0) ==> #t", Inline(_INT, "a % 2 == 0"))
def is_even(number: ANumber) -> bool:
    """Whether a whole number is even."""
    return as_integer(number) % 2 == 0


@procedure("odd?", "(odd? -7) ==> #t", Inline(_INT, "a % 2 == 1"))
def is_odd(number: ANumber) -> bool:
    """Whether a whole number is odd."""
    return as_integer(number) % 2 == 1


@procedure(
    "number? complex?",
    '(number? "015") ==> #t',
    Inline(_REAL, "True"),
    Inline((str | Pair,), "False"),
)
def is_a_number(value: Value) -> bool:
    """Whether this is a number, or a string that spells one."""
    return number_in(value) is not None


@procedure("integer?", "(integer? 4.0) ==> #t", Inline(_INT, "True"))
def is_integer(value: Value) -> bool:
    """Whether this is a whole number."""
    return is_whole(number_in(value))


@procedure("rational?", "(rational? 2/3) ==> #t")
def is_rational(value: Value) -> bool:
    """Whether this is a finite number."""
    return math.isfinite(value) if isinstance(value, float) else is_number(value)


@procedure("real?", '(real? "015") ==> #f')
def is_real(value: Value) -> bool:
    """Whether this is a number. A string is not."""
    return is_number(value)


@procedure("exact?", "(exact? 1/2) ==> #t")
def is_exact(number: ANumber) -> bool:
    """Whether a number is an integer or a fraction, not a decimal."""
    return not is_inexact(number)


@procedure("inexact?", "(inexact? 0.5) ==> #t")
def is_inexact(number: ANumber) -> bool:
    """Whether a number is a decimal."""
    return isinstance(as_number(number), float)


@procedure("random", "(random 1) ==> 0", effect=Effect.ANY)
def random(limit: Value = 1.0) -> Number:
    """A random whole number, from 0 up to one less than the limit. If the limit is a decimal, so
    is the result, which is less than it."""
    size = as_number(limit)
    if isinstance(size, float) and 0 < size < math.inf:
        return min(session().random.random() * size, math.nextafter(size, 0))
    if not isinstance(size, int) or size < 1:
        raise expected("a whole number or a decimal, above 0", limit)
    return session().random.randrange(size)


def _as_radix(radix: Value) -> int:
    if as_integer(radix) not in (2, 8, 10, 16):
        raise expected("a radix of 2, 8, 10 or 16", radix)
    return as_integer(radix)


@procedure("number->string", '(number->string 255 16) ==> "ff"')
def number_to_string(number: ANumber, radix: Value = 10) -> Value:
    """A number's digits, as a string. A string is given back as it is."""
    if isinstance(number, String):
        return number
    return String(number_text(as_number(number), _as_radix(radix)))


@procedure("string->number", '(string->number "1e2") ==> 100.0')
def string_to_number(string: Value, radix: Value = 10) -> Value:
    """The number that a string spells, or #f."""
    number = parse_number(as_string(string).text, _as_radix(radix))
    return False if number is None else number


@procedure(
    "strings-are-numbers",
    '(begin (strings-are-numbers #f) (number? "015")) ==> #f',
    effect=Effect.ANY,
)
def strings_are_numbers(setting: Value) -> bool:
    """Sets whether a string such as "015" counts as a number. At the start, it does."""
    if not isinstance(setting, bool):
        raise expected("#t or #f", setting)
    if setting == session().strings_are_numbers:
        session().output.write_line(f"Strings are already {'' if setting else 'not '}numbers.")
    session().strings_are_numbers = setting
    return setting
