"""Division, and what is built on it, for integers of any size.

Python does each of these in one step, which for a million digits takes many seconds and cannot be
stopped by a time limit. So huge numbers are worked on here in many short steps.
"""

import math
from fractions import Fraction

from .limits import check_fraction_bits

_HUGE = 200_000
"""Up to this many bits, Python's own step is short enough."""
_CHUNK = 30_000
_WINDOW = 2_000


def long_divmod(dividend: int, divisor: int) -> tuple[int, int]:
    """Do what `divmod` does, by long division with very large digits."""
    spare = dividend.bit_length() - divisor.bit_length()
    if divisor.bit_length() < _CHUNK or spare < _CHUNK:
        return divmod(dividend, divisor)
    quotient, remainder = 0, dividend
    for shift in range(spare - spare % _CHUNK, -1, -_CHUNK):
        digit, high = divmod(remainder >> shift, divisor)
        quotient += digit << shift
        remainder = (high << shift) + (remainder & ((1 << shift) - 1))
    return quotient, remainder


def long_gcd(a: int, b: int) -> int:
    """Lehmer's method runs Euclid's on the leading bits, and then applies the steps at once."""
    a, b = abs(a), abs(b)
    while min(a, b).bit_length() > _HUGE:
        a, b = max(a, b), min(a, b)
        shift = a.bit_length() - _WINDOW
        high_a, high_b = a >> shift, b >> shift
        p, q, r, s = 1, 0, 0, 1
        while high_b.bit_length() > _WINDOW // 2:
            times, rest = divmod(high_a, high_b)
            high_a, high_b = high_b, rest
            p, q, r, s = r, s, p - times * r, q - times * s
        # Euclid's steps keep the common divisor, even if the last few were wrong for the whole.
        a, b = abs(p * a + q * b), abs(r * a + s * b)
        if min(a, b):
            a, b = min(a, b), long_divmod(max(a, b), min(a, b))[1]
    a, b = max(a, b), min(a, b)
    return math.gcd(b, long_divmod(a, b)[1]) if b else a


def long_isqrt(square: int) -> int:
    """Find the root of the leading bits, and improve it by one step of Newton's method."""
    if square.bit_length() < _HUGE:
        return math.isqrt(square)
    shift = square.bit_length() // 4 - 1
    guess = long_isqrt(square >> 2 * shift) << shift
    root = (guess + long_divmod(square, guess)[0]) // 2
    while root * root > square:
        root -= 1
    return root


def ratio(top: int, bottom: int) -> int | Fraction:
    """The exact quotient, in its simplest form."""
    if max(top.bit_length(), bottom.bit_length()) > _HUGE:
        common = long_gcd(top, bottom)
        top, bottom = long_divmod(top, common)[0], long_divmod(bottom, common)[0]
        if abs(bottom) > 1:
            check_fraction_bits(max(top.bit_length(), bottom.bit_length()))
    fraction = Fraction(top, bottom)
    return fraction.numerator if fraction.denominator == 1 else fraction


def long_product(a: int | Fraction, b: int | Fraction) -> int | Fraction:
    """Python cancels common factors first. That is quick, unless a whole number is huge."""
    if _is_huge_and_whole(a) or _is_huge_and_whole(b):
        return ratio(a.numerator * b.numerator, a.denominator * b.denominator)
    return a * b


def long_quotient(a: int | Fraction, b: int | Fraction) -> int | Fraction:
    """This is to `/` as `long_product` is to `*`."""
    are_whole = isinstance(a, int) and isinstance(b, int)
    if are_whole or _is_huge_and_whole(a) or _is_huge_and_whole(b):
        return ratio(a.numerator * b.denominator, a.denominator * b.numerator)
    return Fraction(a) / b


def _is_huge_and_whole(number: int | Fraction) -> bool:
    return isinstance(number, int) and number.bit_length() > _HUGE
