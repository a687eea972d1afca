"""Numbers as text, and text as numbers."""

import decimal
import math
import re
import sys
from fractions import Fraction

from .limits import check_digits
from .long_arithmetic import ratio
from .values import Number

_RADIXES = {"b": 2, "o": 8, "d": 10, "x": 16}
_PREFIXED = re.compile(r"(?:#([bodx])(?:#([ei]))?|#([ei])(?:#([bodx]))?)?(.*)", re.DOTALL)
_RATIO = re.compile(r"([+-]?)([0-9a-f]+)(?:/([0-9a-f]+))?")
_DECIMAL = re.compile(r"([+-]?)(?=\.?[0-9])([0-9]*+)\.?([0-9]*+)(?:[esfdl]([+-]?[0-9]{1,18}))?")
_NOT_FINITE = {"+inf.0": math.inf, "-inf.0": -math.inf, "+nan.0": math.nan, "-nan.0": math.nan}
_UNKNOWN_DIGITS = re.compile(
    r"[+-]?(?:[0-9a-f]+#*(?:/[0-9a-f]+#*|\.#*)?|[0-9]*\.[0-9]+#*)(?:[esfdl][+-]?[0-9]+)?"
)
_RADIX_POINT = re.compile(r"([+-]?[0-9a-f]*)\.([0-9a-f]*)")
NUMBER_STARTS = frozenset("0123456789+-.#")

# Python converts longer integers slowly, and past 4,300 digits not at all.
_SHORT = 600
_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)


def parse_number(text: str, radix: int = 10) -> Number | None:
    """The number that this text spells in Scheme's full syntax, if any."""
    if radix == 10 and text[:1] not in NUMBER_STARTS:
        return None
    prefixed = _PREFIXED.fullmatch(text.lower())
    assert prefixed
    radix = _RADIXES.get(prefixed[1] or prefixed[4], radix)
    exactness, text = prefixed[2] or prefixed[3], prefixed[5]
    if "#" in text and _UNKNOWN_DIGITS.fullmatch(text):
        exactness, text = exactness or "i", text.replace("#", "0")

    if (parts := _RATIO.fullmatch(text)) and int(max(parts[2] + (parts[3] or "")), 16) < radix:
        top, bottom = parse_digits(parts[2], radix), parse_digits(parts[3] or "1", radix)
        if bottom == 0:
            return None
        top = -top if parts[1] == "-" else top
        number = top if bottom == 1 else ratio(top, bottom)
        return inexact(number) if exactness == "i" else number
    if radix == 10 and (parts := _DECIMAL.fullmatch(text)):
        if exactness != "e":
            return float(f"{parts[1]}{parts[2]}.{parts[3]}e{parts[4] or 0}")
        exponent = int(parts[4] or 0) - len(parts[3])
        check_digits(abs(exponent))
        exact = parse_digits(parts[2] + parts[3]) * Fraction(10) ** exponent
        return simplest(-exact if parts[1] == "-" else exact)
    if radix != 10 and (parts := _RADIX_POINT.fullmatch(text)):
        scaled = f"{parts[1]}{parts[2]}/1{'0' * len(parts[2])}"
        return parse_number(f"#{exactness or 'i'}{scaled}", radix)
    return _NOT_FINITE.get(text)


def parse_digits(digits: str, radix: int = 10) -> int:
    if len(digits) <= _SHORT:
        return int(digits, radix)
    check_digits(len(digits))
    half = len(digits) // 2
    scale: int = radix**half
    return parse_digits(digits[:-half], radix) * scale + parse_digits(digits[-half:], radix)


def number_text(number: Number, radix: int = 10) -> str:
    if isinstance(number, int):
        if radix != 10:
            return format(number, {2: "b", 8: "o", 16: "x"}[radix])
        return str(number if number.bit_length() < _SHORT else _to_decimal(number))
    if isinstance(number, Fraction):
        return f"{number_text(number.numerator, radix)}/{number_text(number.denominator, radix)}"
    if not math.isfinite(number):
        return "+nan.0" if math.isnan(number) else f"{number:+}.0"
    if radix != 10:  # Each radix is a power of two, so the digits end.
        top, bottom = abs(number).as_integer_ratio()
        places = max(1, -(-(bottom.bit_length() - 1) // (radix.bit_length() - 1)))
        digits = number_text(top * radix**places // bottom, radix).zfill(places + 1)
        sign = "-" if math.copysign(1, number) < 0 else ""
        return f"{sign}{digits[:-places]}.{digits[-places:]}"
    digits, _, exponent = repr(number).partition("e")
    return f"{digits}e{int(exponent)}" if exponent else digits


def simplest(number: Number) -> Number:
    """A whole fraction is an integer."""
    if type(number) is Fraction and number.denominator == 1:
        return number.numerator
    return number


def inexact(number: Number) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def is_beyond_decimals(number: Number) -> bool:
    """Whether an exact number is too big to be a decimal, or too small to keep all its digits."""
    if isinstance(number, float) or number == 0:
        return False
    return not sys.float_info.min <= abs(inexact(number)) < math.inf


def _to_decimal(number: int) -> decimal.Decimal:
    half = number.bit_length() // 2
    if half < _SHORT:
        return decimal.Decimal(number)
    high, low = _to_decimal(number >> half), _to_decimal(number & (1 << half) - 1)
    return _EXACT.fma(high, _EXACT.power(2, half), low)
